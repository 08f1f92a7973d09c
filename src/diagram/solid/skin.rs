//! A [`Bent`] board as small flat patches, painted from the back, with the route among them.

use super::bent::Bent;
use super::eye::{self, Eye};
use super::{Body, Patch, RULE_WIDTH, Sight, Stack};
use crate::board::Cell;
use crate::diagram::net::Spot;
use crate::diagram::{Ink, Point, Scene, Shape, between};

/// The fewest patches round the board and across it that look smooth.
const LEAST_PATCHES: [f64; 2] = [48.0, 24.0];
const EDGE_WIDTH: f64 = 0.03;

#[derive(Clone, Copy)]
struct Facet {
    corners: [Point; 4],
    depth: f64,
    is_face_up: bool,
    shade: Ink,
}

pub struct Skin<'a> {
    scene: &'a Scene,
    bent: Bent,
    eye: Eye,
    /// Patches to a cell, and in all: round, and across.
    fineness: [usize; 2],
    counts: [usize; 2],
    /// Row by row, with one more on every side.
    facets: Vec<Facet>,
}

impl<'a> Skin<'a> {
    pub fn new(scene: &'a Scene, bent: Bent, (yaw, pitch): (f64, f64)) -> Self {
        let cells = [bent.round, bent.across];
        let least =
            [LEAST_PATCHES[0], if bent.is_straight_across() { 1.0 } else { LEAST_PATCHES[1] }];
        let fineness = [0, 1].map(|way| (least[way] / cells[way]).ceil() as usize);
        let counts = [0, 1].map(|way| fineness[way] * cells[way] as usize);
        let share = |line: usize, way: usize| (line as f64 - 1.0) / counts[way] as f64;
        let width = counts[0] + 3;
        let mut spots = Vec::new();
        let mut radius = 0f64;
        for row in 0..counts[1] + 3 {
            for column in 0..width {
                spots.push(bent.spot((share(column, 0), share(row, 1))));
                if (1..counts[1] + 2).contains(&row) {
                    radius = radius.max(eye::length(spots[spots.len() - 1]));
                }
            }
        }
        let eye = Eye::new((yaw, pitch + bent.tilt()), radius);
        let mut facets = Vec::new();
        for first in (0..spots.len() - width).filter(|first| first % width < width - 1) {
            facets.push(facet(eye, [0, 1, width + 1, width].map(|offset| spots[first + offset])));
        }
        Self { scene, bent, eye, fineness, counts, facets }
    }

    /// Counted from the extra row and column.
    fn facet(&self, column: usize, row: usize) -> &Facet {
        &self.facets[row * (self.counts[0] + 2) + column]
    }

    /// A depth that puts a mark over the patch that it is on, and over the neighbours that it may
    /// stray on to, but not over those that fold back to hide it.
    fn depth_at(&self, (round, across): Point) -> Option<f64> {
        let index = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
        let (column, row) = (index(round, self.counts[0]), index(across, self.counts[1]));
        let own = self.facet(column + 1, row + 1);
        let near = (0..9).map(|place| self.facet(column + place % 3, row + place / 3));
        let alike = near.filter(|facet| facet.is_face_up == own.is_face_up);
        (!self.is_hidden(own)).then(|| alike.map(|facet| facet.depth).fold(own.depth, f64::max))
    }

    /// The inside of a torus is never seen, unless through a hole.
    fn is_hidden(&self, facet: &Facet) -> bool {
        let board = &self.scene.route.board;
        !facet.is_face_up
            && self.bent.is_closed()
            && !board.is_twisted()
            && board.holes().is_empty()
    }

    fn see(&self, shares: Point) -> Point {
        self.eye.see(self.bent.spot(shares)).at
    }
}

fn facet(eye: Eye, spots: [Spot; 4]) -> Facet {
    let diagonal = |from: usize| [0, 1, 2].map(|axis| spots[from + 2][axis] - spots[from][axis]);
    let (one, other) = (diagonal(1), diagonal(0));
    let normal = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| one[i] * other[j] - one[j] * other[i]);
    let seen = spots.map(|spot| eye.see(spot));
    Facet {
        corners: seen.map(|corner| corner.at),
        depth: seen[0].depth.midpoint(seen[2].depth),
        is_face_up: eye.is_before(spots[0], normal),
        shade: eye.shade(spots[0], normal),
    }
}

impl Body for Skin<'_> {
    fn radius(&self) -> f64 {
        self.eye.radius
    }

    fn lay(&self, colour: &dyn Fn(Cell) -> Option<Ink>, stack: &mut Stack) {
        let [columns, rows] = self.counts;
        for (column, row) in (0..columns * rows).map(|place| (place % columns, place / columns)) {
            let facet @ &Facet { corners, depth, .. } = self.facet(column + 1, row + 1);
            let shares = ((column as f64 + 0.5) / columns as f64, (row as f64 + 0.5) / rows as f64);
            let cell = self.scene.layout.cell_at(self.bent.flat(shares));
            let is_shown =
                |&cell: &Cell| !self.is_hidden(facet) && !self.scene.route.board.is_hole(cell);
            let Some(cell) = cell.filter(is_shown) else { continue };
            let fill = colour(cell).unwrap_or(facet.shade);
            stack.push_patch(depth, Patch { corners, cell }, fill, fill);
            // Its sides in the order of its corners, each with the line of patches that it lies on.
            for (side, (line, way)) in
                [(row, 1), (column + 1, 0), (row + 1, 1), (column, 0)].into_iter().enumerate()
            {
                if line % self.fineness[way] == 0 {
                    let is_edge = way == 1 && line % rows == 0 && !self.bent.is_closed();
                    let (width, ink) =
                        if is_edge { (EDGE_WIDTH, Ink::Muted) } else { (RULE_WIDTH, Ink::Seam) };
                    let points = vec![corners[side], corners[(side + 1) % 4]];
                    stack.push(depth, Shape::Line { points, width, ink, dashed: false });
                }
            }
        }
    }

    fn place(&self, cell: Cell) -> Sight<Point> {
        let shares = self.bent.shares(self.scene.layout.centre(cell));
        (self.see(shares), self.depth_at(shares))
    }

    fn track(&self, ends: [Cell; 2]) -> Vec<Sight<[Point; 2]>> {
        let mut track = Vec::new();
        for piece in self.scene.pieces(&ends) {
            let [from, to] = [piece[0], piece[1]].map(|point| self.bent.shares(point));
            let patches = |gap: f64, way: usize| gap.abs() * self.counts[way] as f64;
            let steps = patches(to.0 - from.0, 0).max(patches(to.1 - from.1, 1)).ceil();
            for step in (0..steps as u32).map(f64::from) {
                let at = |part: f64| between(from, to, (step + part) / steps);
                track.push(([self.see(at(0.0)), self.see(at(1.0))], self.depth_at(at(0.5))));
            }
        }
        track
    }
}
