//! The edges of a flat picture that are joined, with arrows that meet when they are.

use super::{Ink, Point, Scene, Shape, between, chevron, distance, net};
use crate::board::Shape::Surface as SurfaceShape;
use crate::board::surface::Surface;

const JOIN_WIDTH: f64 = 0.04;

impl Scene {
    pub(super) fn has_joins(&self) -> bool {
        self.route.board.flat().is_some() && !self.route.board.is_planar()
    }

    /// The room that the arrows, and a net's letters, take beyond the cells.
    pub(super) fn join_margin(&self) -> f64 {
        match self.route.board.shape() {
            SurfaceShape(_) => 2.2 * self.mark_size(),
            _ if self.has_joins() => 0.7 * self.mark_size(),
            _ => 0.0,
        }
    }

    fn mark_size(&self) -> f64 {
        (self.layout.longer_side() / 50.0).max(0.22)
    }

    pub(super) fn joins(&self, shapes: &mut Vec<Shape>) {
        let board = &self.route.board;
        if let SurfaceShape(sides) = board.shape() {
            return self.cuts(Surface(sides), shapes);
        } else if !self.has_joins() {
            return;
        }
        let (width, height) = (self.layout.width, self.layout.height);
        let mut upright = [0.0, width].map(|x| [(x, height), (x, 0.0)]);
        if board.is_twisted() {
            upright[1].reverse();
        }
        let level = [0.0, height].map(|y| [(0.0, y), (width, y)]);
        let pairs = [(1, upright), (0, level)].into_iter().filter(|pair| board.wraps_on(pair.0));
        for ((_, edges), arrows) in pairs.zip(1..) {
            for edge in edges {
                self.joined_edge(edge, arrows, Ink::Series(2), shapes);
            }
        }
    }

    /// The two sides of each cut have the same letter.
    fn cuts(&self, surface: Surface, shapes: &mut Vec<Shape>) {
        let size = self.mark_size() * 1.2;
        for (edges, letter) in net::cuts(surface).into_iter().zip(b'A'..) {
            for edge @ [from, to] in edges {
                self.joined_edge(edge, 1, Ink::Series(2), shapes);
                let (x, y) = between(from, to, 0.5);
                let share = 1.1 * size / distance(from, to);
                let aside = ((to.1 - from.1) * share, (from.0 - to.0) * share);
                let is_inside = self.layout.cell_at((x + aside.0, y + aside.1)).is_some();
                let at =
                    between((x, y), (x + aside.0, y + aside.1), if is_inside { -1.0 } else { 1.0 });
                let text = char::from(letter).into();
                shapes.push(Shape::Text { at, text, size, ink: Ink::Series(2), bold: true });
            }
        }
    }

    /// It is drawn broken, in place of the border.
    fn joined_edge(&self, edge: [Point; 2], arrows: u32, ink: Ink, shapes: &mut Vec<Shape>) {
        let size = self.mark_size();
        let width = JOIN_WIDTH.max(size / 6.0);
        for (ink, width, dashed) in [(Ink::Paper, 1.5 * width, false), (ink, width, true)] {
            shapes.push(Shape::Line { points: edge.into(), width, ink, dashed });
        }
        for arrow in 0..arrows {
            let ahead = size * 0.7 * (f64::from(arrow) - f64::from(arrows - 1) / 2.0);
            let points = chevron(edge, 0.5 + ahead / distance(edge[0], edge[1]), size / 2.0);
            shapes.push(Shape::Polygon { points, fill: ink, rim: ink, width });
        }
    }
}
