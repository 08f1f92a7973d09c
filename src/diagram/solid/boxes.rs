//! A box of cubes, seen through, and the surface of a box, which hides its far side.

use super::eye::Eye;
use super::{Body, Patch, RULE_WIDTH, Sight, Stack};
use crate::board::surface::Surface;
use crate::board::{Board, Cell};
use crate::diagram::net::{self, Face, Spot};
use crate::diagram::{Ink, Point, Shape};

/// Depths that are behind and before every spot.
const BEHIND: f64 = -1.5;
const BEFORE: f64 = 1.5;
const EDGE_WIDTH: f64 = 0.03;
/// Of the far walls of a box of cubes, by their axes.
const WALLS: [Ink; 3] = [Ink::LightCell, Ink::Shade(40), Ink::Shade(8)];

/// What both kinds have: a box, and an eye on it.
#[derive(Clone, Copy)]
struct Block {
    sides: [u32; 3],
    eye: Eye,
}

impl Block {
    fn new(sides: [u32; 3], angles: (f64, f64)) -> Self {
        Self { sides, eye: Eye::on_box(angles, sides) }
    }

    fn faces() -> impl Iterator<Item = Face> {
        (0..6).map(|face| Face { axis: face / 2, sign: [-1.0, 1.0][face % 2] })
    }

    /// The middle of a face, which is also at right angles to it.
    fn middle(self, face: Face) -> Spot {
        let mut spot = [0.0; 3];
        spot[face.axis] = face.sign * f64::from(self.sides[face.axis]) / 2.0;
        spot
    }

    fn is_in_front(self, face: Face) -> bool {
        self.eye.is_before(self.middle(face), self.middle(face))
    }

    /// The corners of a rectangle on a face, given its middle and its size along each axis.
    fn corners(self, face: Face, middle: Spot, size: Spot) -> [Point; 4] {
        [[-0.5, -0.5], [-0.5, 0.5], [0.5, 0.5], [0.5, -0.5]].map(|shares| {
            let mut spot = middle;
            for (later, share) in (1..).zip(shares) {
                let axis = (face.axis + later) % 3;
                spot[axis] += share * size[axis];
            }
            self.eye.see(spot).at
        })
    }

    fn whole(self, face: Face) -> [Point; 4] {
        self.corners(face, self.middle(face), self.sides.map(f64::from))
    }

    fn edges(self, face: Face, width: f64, ink: Ink) -> Shape {
        let corners = self.whole(face);
        Shape::Line { points: [&corners[..], &corners[..1]].concat(), width, ink, dashed: false }
    }
}

/// Its far walls are ruled, to give the line a room to hang in.
pub struct Lattice {
    block: Block,
}

impl Lattice {
    pub fn new(sides: [u32; 3], angles: (f64, f64)) -> Self {
        Self { block: Block::new(sides, angles) }
    }

    /// Layer 0 is in front.
    fn spot(&self, cell: Cell) -> Spot {
        let [layers, ranks, files] = self.block.sides;
        let centred = |at: u32, side: u32| f64::from(at % side) - f64::from(side - 1) / 2.0;
        [
            -centred(cell / (ranks * files), layers),
            centred(cell / files, ranks),
            centred(cell, files),
        ]
    }
}

impl Body for Lattice {
    fn radius(&self) -> f64 {
        self.block.eye.radius
    }

    fn is_seen_through(&self) -> bool {
        true
    }

    fn lay(&self, _: &dyn Fn(Cell) -> Option<Ink>, stack: &mut Stack) {
        let block = self.block;
        for face in Block::faces().filter(|&face| !block.is_in_front(face)) {
            let (points, fill) = (block.whole(face).into(), WALLS[face.axis]);
            stack.push(BEHIND, Shape::Polygon { points, fill, rim: fill, width: RULE_WIDTH });
            // Each rule is a rectangle with no breadth.
            for axis in [1, 2].map(|later| (face.axis + later) % 3) {
                let (mut middle, mut size) = (block.middle(face), block.sides.map(f64::from));
                let half = std::mem::take(&mut size[axis]) / 2.0;
                for rule in 1..block.sides[axis] {
                    middle[axis] = f64::from(rule) - half;
                    let [from, _, to, _] = block.corners(face, middle, size);
                    let (points, ink) = (vec![from, to], Ink::Grid);
                    stack.push(
                        BEHIND,
                        Shape::Line { points, width: RULE_WIDTH, ink, dashed: false },
                    );
                }
            }
        }
        for face in Block::faces().filter(|&face| !block.is_in_front(face)) {
            stack.push(BEHIND, block.edges(face, RULE_WIDTH, Ink::Muted));
        }
    }

    fn place(&self, cell: Cell) -> Sight<Point> {
        let seen = self.block.eye.see(self.spot(cell));
        (seen.at, Some(seen.depth))
    }

    fn track(&self, ends: [Cell; 2]) -> Vec<Sight<[Point; 2]>> {
        let [from, to] = ends.map(|cell| self.block.eye.see(self.spot(cell)));
        vec![([from.at, to.at], Some(from.depth.midpoint(to.depth)))]
    }
}

pub struct Shell<'a> {
    board: &'a Board,
    block: Block,
}

impl<'a> Shell<'a> {
    pub fn new(board: &'a Board, sides: [u32; 3], angles: (f64, f64)) -> Self {
        Self { board, block: Block::new(sides, angles) }
    }

    fn depth_on(&self, face: Face) -> Option<f64> {
        self.block.is_in_front(face).then_some(BEFORE)
    }
}

impl Body for Shell<'_> {
    fn radius(&self) -> f64 {
        self.block.eye.radius
    }

    fn lay(&self, colour: &dyn Fn(Cell) -> Option<Ink>, stack: &mut Stack) {
        let block = self.block;
        for cell in self.board.cells() {
            let (spot, face) = net::spot(Surface(block.sides), cell);
            if block.is_in_front(face) {
                let corners = block.corners(face, spot, [1.0; 3]);
                let fill = colour(cell).unwrap_or(block.eye.shade(spot, block.middle(face)));
                stack.push_patch(BEHIND, Patch { corners, cell }, fill, Ink::Seam);
            }
        }
        for face in Block::faces().filter(|&face| block.is_in_front(face)) {
            stack.push(BEHIND, block.edges(face, EDGE_WIDTH, Ink::Muted));
        }
    }

    fn place(&self, cell: Cell) -> Sight<Point> {
        let (spot, face) = net::spot(Surface(self.block.sides), cell);
        (self.block.eye.see(spot).at, self.depth_on(face))
    }

    fn track(&self, ends: [Cell; 2]) -> Vec<Sight<[Point; 2]>> {
        let legs = net::legs(Surface(self.block.sides), ends).into_iter();
        legs.map(|(face, leg)| (leg.map(|spot| self.block.eye.see(spot).at), self.depth_on(face)))
            .collect()
    }
}
