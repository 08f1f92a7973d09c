//! How a route's own moves are told apart: by their piece, their direction, and the layer they go to.

use super::{Ink, Point, Scene, Shape, Stroke, between, chevron, distance};
use crate::board::Cell;
use crate::tour::Route;

/// Of the wedge that stands for a move to another layer. It stays on its cell.
const STUB_LENGTH: f64 = 0.45;
/// Half its base, as a share of its length. It is pointed, so that two never look like one move.
const STUB_TAPER: f64 = 0.3;
const RIM_WIDTH: f64 = 0.01;
const ARROW_SIZE: f64 = 0.11;
/// How far along a move its arrow is. Moves often cross at their middles.
const ARROW_PLACE: f64 = 0.6;
/// Pixels to a cell, below which arrows only blur the line.
const LEAST_ARROW_SCALE: f64 = 14.0;

impl Scene {
    /// The inks of two pieces by turns.
    pub const TURNS: [Ink; 2] = [Ink::Path, Ink::Series(1)];
    /// The inks of a stub towards an earlier layer, and towards a later one.
    pub const STUBS: [Ink; 2] = [Ink::Series(5), Ink::Series(4)];

    pub(super) fn ink_of_move(Route { board, piece, .. }: &Route, ends: &[Cell]) -> Ink {
        let is_second =
            piece.by_turns().is_some_and(|two| two[1].connects(board, ends[0], ends[1]));
        Self::TURNS[usize::from(is_second)]
    }

    /// A stroke of the route itself.
    pub(super) fn moves(&self, stroke: &Stroke, scale: f64, shapes: &mut Vec<Shape>) {
        if let (&[_, ranks, files], &[from, to]) = (self.route.board.sides(), &stroke.cells[..])
            && from / (ranks * files) != to / (ranks * files)
        {
            return shapes
                .extend([[from, to], [to, from]].map(|ends| self.stub(ends, ranks * files)));
        }
        shapes.extend(self.lines(stroke));
        if self.route.piece.is_one_way() && scale >= LEAST_ARROW_SCALE {
            for piece in stroke.cells.windows(2).flat_map(|ends| self.pieces(ends)) {
                shapes.extend(arrow([piece[0], piece[1]], stroke.ink));
            }
        }
    }

    /// Whole, a move between layers would cross the picture and its labels. The stub points to
    /// where the move ends in its own layer, or aslant if that is straight above or below.
    fn stub(&self, [from, to]: [Cell; 2], layer: u32) -> Shape {
        let start = self.layout.centre(from);
        let aslant = if to > from { 1.0 } else { -1.0 };
        let towards = match from - from % layer + to % layer {
            same if same == from => (start.0 + aslant, start.1 + aslant),
            other => self.layout.centre(other),
        };
        let tip = between(start, towards, STUB_LENGTH / distance(start, towards));
        let aside = (STUB_TAPER * (start.1 - tip.1), STUB_TAPER * (tip.0 - start.0));
        let [left, right] =
            [1.0, -1.0].map(|side| (start.0 + side * aside.0, start.1 + side * aside.1));
        let ink = Self::STUBS[usize::from(to > from)];
        Shape::Polygon { points: vec![left, tip, right], fill: ink, rim: ink, width: RIM_WIDTH }
    }
}

/// `None` on a scrap of a move.
fn arrow(ends: [Point; 2], ink: Ink) -> Option<Shape> {
    let length = distance(ends[0], ends[1]);
    // A single step has room only at its middle.
    let points = chevron(ends, if length < 2.0 { 0.5 } else { ARROW_PLACE }, ARROW_SIZE);
    (length > 0.7).then_some(Shape::Polygon { points, fill: ink, rim: ink, width: RIM_WIDTH })
}
