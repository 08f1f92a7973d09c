//! A board as a solid that can be turned: a box, its surface, or a rectangle bent until its joins
//! meet. Its shapes are painted from the back, so every renderer can draw it.

mod bent;
mod boxes;
mod eye;
mod skin;
#[cfg(test)]
mod tests;

use super::{Ink, Plot, Point, Rect, Scene, Shape, between, chevron};
use crate::board::{self, Cell};
use crate::tour::{Layer, Route, View};
use bent::Bent;
use boxes::{Lattice, Shell};
use skin::Skin;
use std::rc::Rc;

/// Room round the solid, as a share of its radius. Perspective takes a little of it.
const MARGIN: f64 = 0.04;
const RULE_WIDTH: f64 = 0.015;
/// Of the route, in cells; but it is at most this share of the solid's radius.
const LINE_WIDTH: f64 = 0.055;
const BOLDEST_LINE: f64 = 0.02;
/// In widths of the line: the radii of the dots on the route's ends, and on the cells of a box.
const END_RADIUS: f64 = 2.6;
const CELL_RADIUS: f64 = 1.3;
const ARROW_SIZE: f64 = 2.4;

/// While a box is played, only so many of its latest moves are bold, since all are in sight.
const BOLD_MOVES: usize = 24;

/// Something on the page, with its depth unless it is on the far side.
type Sight<T> = (T, Option<f64>);

trait Body {
    /// Of a ball that holds it.
    fn radius(&self) -> f64;

    /// If so, depth is shown by fading, since nothing is hidden.
    fn is_seen_through(&self) -> bool {
        false
    }

    /// Adds the board, on which some cells have a `colour` of their own.
    fn lay(&self, colour: &dyn Fn(Cell) -> Option<Ink>, stack: &mut Stack);

    fn place(&self, cell: Cell) -> Sight<Point>;

    /// A move, in straight parts.
    fn track(&self, ends: [Cell; 2]) -> Vec<Sight<[Point; 2]>>;
}

/// A cell, or a part of one, as it is seen.
pub(super) struct Patch {
    pub corners: [Point; 4],
    pub cell: Cell,
}

impl Patch {
    pub fn covers(&self, (x, y): Point) -> bool {
        let is_left = |side: usize| {
            let (from, to) = (self.corners[side], self.corners[(side + 1) % 4]);
            (to.0 - from.0) * (y - from.1) < (to.1 - from.1) * (x - from.0)
        };
        (1..4).all(|side| is_left(side) == is_left(0))
    }
}

/// Shapes in any order. Of two at one depth, the later is on top.
#[derive(Default)]
struct Stack {
    /// Each has its depth above the index of its shape.
    keys: Vec<u64>,
    shapes: Vec<Option<(Shape, Option<Patch>)>>,
}

impl Stack {
    fn add(&mut self, depth: f64, shape: Shape, patch: Option<Patch>) {
        let level = ((depth + 2.0) * f64::from(1 << 20)) as u64;
        self.keys.push(level << 32 | self.shapes.len() as u64);
        self.shapes.push(Some((shape, patch)));
    }

    fn push(&mut self, depth: f64, shape: Shape) {
        self.add(depth, shape, None);
    }

    fn push_patch(&mut self, depth: f64, patch: Patch, fill: Ink, rim: Ink) {
        let points = patch.corners.into();
        self.add(depth, Shape::Polygon { points, fill, rim, width: RULE_WIDTH }, Some(patch));
    }

    fn bounds(&self, margin: f64) -> Rect {
        let (mut near, mut far) = ((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));
        for (shape, _) in self.shapes.iter().flatten() {
            if let Shape::Polygon { points, .. } | Shape::Line { points, .. } = shape {
                for &(x, y) in points {
                    near = (near.0.min(x - margin), near.1.min(y - margin));
                    far = (far.0.max(x + margin), far.1.max(y + margin));
                }
            }
        }
        Rect { x: near.0, y: near.1, width: far.0 - near.0, height: far.1 - near.1 }
    }

    fn paint(mut self, plot: &mut Plot) {
        self.keys.sort_unstable();
        for key in self.keys {
            if let Some((shape, patch)) = self.shapes[key as u32 as usize].take() {
                plot.shapes.push(shape);
                plot.patches.extend(patch);
            }
        }
    }
}

/// The board must [have a solid](View::has_solid).
pub(super) fn of(route: &Route, view: View) -> Plot {
    let scene = Scene::new(Rc::new(route.clone()), false);
    let (board, angles) = (&route.board, view.viewpoint.radians());
    let body: Box<dyn Body> = match (board.shape(), Bent::of(board)) {
        (board::Shape::Surface(sides), _) => Box::new(Shell::new(board, sides, angles)),
        (_, Some(bent)) => Box::new(Skin::new(&scene, bent, angles)),
        _ => Box::new(Lattice::new([0, 1, 2].map(|axis| board.sides()[axis]), angles)),
    };
    let shown = &route.cells[..view.shown(route)];
    let mut painter = Painter {
        scene: &scene,
        view,
        body: &*body,
        width: LINE_WIDTH.min(BOLDEST_LINE * body.radius()),
        stack: Stack::default(),
    };
    body.lay(&|cell| heat(&scene, view, cell), &mut painter.stack);
    // Of the board alone, so that every frame of an animation has the same.
    let snug_bounds = painter.stack.bounds(2.0 * MARGIN * body.radius());
    let closing = scene.shows_closing_move(view).then(|| [shown[shown.len() - 1], shown[0]]);
    let moves = shown.windows(2).map(|ends| [ends[0], ends[1]]).chain(closing);
    let tracks = moves.zip(1..).map(|(ends, number)| painter.one_move(ends, number)).collect();
    board.cells().for_each(|cell| painter.dot(cell));
    let bounds = Rect::around((0.0, 0.0), 2.0 * body.radius() * (1.0 + MARGIN));
    let places = shown.iter().map(|&cell| body.place(cell).0).collect();
    let mut plot = Plot::new(Layer::Solid, bounds, Vec::new(), 0..shown.len(), places);
    (plot.tracks, plot.snug_bounds) = (tracks, snug_bounds);
    painter.stack.paint(&mut plot);
    plot
}

fn heat(scene: &Scene, view: View, cell: Cell) -> Option<Ink> {
    let number = scene.number(cell, view).filter(|_| view.shows(Layer::Heat))?;
    Some(Ink::heat(number, scene.route.cells.len()))
}

/// Puts the route on a body.
struct Painter<'a> {
    scene: &'a Scene,
    view: View,
    body: &'a dyn Body,
    width: f64,
    stack: Stack,
}

impl Painter<'_> {
    /// Of the cell with this number, or the move from it. In a body that is seen through, it goes
    /// from 0 at the back, or long ago, to 1 at the front. On any other it is 1.
    fn boldness(&self, depth: f64, number: usize) -> f64 {
        let is_old = |step: u32| number + BOLD_MOVES < step as usize;
        match self.view.step {
            _ if !self.body.is_seen_through() => 1.0,
            Some(step) if is_old(step) => 0.0,
            Some(_) => (0.8 + 0.3 * depth).min(1.0),
            None => (0.5 + 0.75 * depth).clamp(0.0, 1.0),
        }
    }

    fn width_at(&self, boldness: f64) -> f64 {
        self.width * (0.4 + 0.6 * boldness)
    }

    fn faded(ink: Ink, boldness: f64) -> Ink {
        // In steps, since each is a colour that TikZ must define.
        let far = (12.0 * (1.0 - boldness)) as u8 * 16;
        if ink == Ink::Path && far > 0 { Ink::Far(far) } else { ink }
    }

    /// Returns all its parts, hidden or not.
    fn one_move(&mut self, ends: [Cell; 2], number: usize) -> Vec<[Point; 2]> {
        let route = &self.scene.route;
        let track = self.body.track(ends);
        let ink = Scene::ink_of_move(route, &ends);
        let line = |points: [Point; 2], width, ink| Shape::Line {
            points: points.into(),
            width,
            ink,
            dashed: false,
        };
        for (place, &(part, depth)) in track.iter().enumerate() {
            let Some(depth) = depth else { continue };
            let boldness = self.boldness(depth, number);
            let (width, ink) = (self.width_at(boldness), Self::faded(ink, boldness));
            if self.body.is_seen_through() && boldness > 0.4 {
                // A pale casing shows which of two moves passes in front.
                let middle = [0.15, 0.85].map(|share| between(part[0], part[1], share));
                self.stack.push(depth, line(middle, 2.4 * width, Ink::LightCell));
            }
            self.stack.push(depth, line(part, width, ink));
            if route.piece.is_one_way() && place == track.len() / 2 {
                let points = chevron(part, 0.5, ARROW_SIZE * width);
                self.stack
                    .push(depth, Shape::Polygon { points, fill: ink, rim: ink, width: RULE_WIDTH });
            }
        }
        track.into_iter().map(|part| part.0).collect()
    }

    /// On the ends of the route, and on each cell of a body that has no patches.
    fn dot(&mut self, cell: Cell) {
        let number = self.scene.number(cell, self.view);
        let is_open = !self.scene.shows_closing_move(self.view);
        let is_last = is_open && number == Some(self.view.shown(&self.scene.route) as u32);
        if number != Some(1) && !is_last && !self.body.is_seen_through() {
            return;
        }
        let (centre, Some(depth)) = self.body.place(cell) else { return };
        let boldness = number.map_or(0.0, |number| self.boldness(depth, number as usize));
        let width = self.width_at(boldness);
        let line = Self::faded(Ink::Path, boldness);
        let (radius, fill, rim) = match (number, heat(self.scene, self.view, cell)) {
            (Some(1), _) => (END_RADIUS * self.width, Ink::Accent, Ink::Paper),
            _ if is_last => (END_RADIUS * self.width, Ink::Path, Ink::Paper),
            (_, Some(heat)) => (END_RADIUS * width, heat, line),
            (Some(_), None) => (CELL_RADIUS * width, line, line),
            (None, None) => (width, line, line),
        };
        // It stands before the moves that come to it, whose depths are those of their middles.
        let lift = if self.body.is_seen_through() { 1.0 } else { 0.3 } / self.body.radius();
        self.stack.push(depth + lift, Shape::Dot { centre, radius, fill, rim });
    }
}
