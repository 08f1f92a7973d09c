//! Paths through blocks, made ready to copy anywhere on the board.
//!
//! A detour replaces the corner move from `A` to `B`. It enters the next block at an `a` and
//! returns from a `b`:
//!
//! ```text
//! . A | . .
//! . . | b a
//! B . | a .
//! . . | b .
//! ```
//!
//! The eight corner moves of a block are the eight reflections of this picture, so one path serves
//! them all.

use super::blocks::{Blocks, Problem};
use super::tiling::Point;
use crate::board::Cell;
use crate::run::Outcome;
use rustc_hash::FxHashMap;
use std::ops::Index;

/// The pairs of an `a` and a `b`.
const DETOUR_ENDS: [[Point; 2]; 4] =
    [[[1, 1], [3, 0]], [[2, 0], [1, 0]], [[1, 1], [1, 0]], [[2, 0], [3, 0]]];

/// A corner move, at which a detour may leave the block.
#[derive(Clone, Copy)]
pub struct Exit {
    /// The number of cells before the move.
    pub after: usize,
    pub corner: Point,
    /// The axis along which the next block lies.
    pub axis: usize,
    /// Whether the move is from `B` to `A`.
    inwards: bool,
}

pub struct Stencil {
    /// The path's cells, less the block's top left one.
    pub offsets: Vec<Cell>,
    pub exits: Vec<Exit>,
}

#[derive(Clone, Copy)]
pub struct StencilId(u32);

pub struct Stencils<'a> {
    blocks: Blocks<'a>,
    /// What a step along each axis adds to a cell.
    strides: Point,
    stencils: Vec<Stencil>,
    /// By the block's sides, and the exit's corner, axis and direction.
    detours: FxHashMap<(Point, [bool; 2], usize, bool), Option<StencilId>>,
}

impl<'a> Stencils<'a> {
    pub fn new(blocks: Blocks<'a>, strides: Point) -> Self {
        Self { blocks, strides, stencils: Vec::new(), detours: FxHashMap::default() }
    }

    pub fn offset(&self, [row, column]: Point) -> Cell {
        row * self.strides[0] + column * self.strides[1]
    }

    pub fn solve(&mut self, problem: Problem) -> Outcome<Option<StencilId>> {
        Ok(self.blocks.solve(problem)?.map(|path| self.add(problem.sides, &path)))
    }

    /// The detour from an exit through the next block, which has these sides.
    pub fn detour(&mut self, exit: Exit, sides: Point) -> Outcome<Option<StencilId>> {
        let Exit { corner, axis, inwards, .. } = exit;
        let far = corner.map(|coordinate| coordinate > 0);
        if let Some(&known) = self.detours.get(&(sides, far, axis, inwards)) {
            return Ok(known);
        }
        let turn =
            |[along, across]: Point| if axis == 1 { [along, across] } else { [across, along] };
        let reflect = |point: Point| {
            [0, 1].map(|i| if far[i] == (i == axis) { point[i] } else { sides[i] - 1 - point[i] })
        };
        let mut stencil = None;
        for [from, to] in DETOUR_ENDS {
            if let Some(path) = self.blocks.solve(Problem::passage(turn(sides), from, to))? {
                let mut path: Vec<Point> = path.iter().map(|&point| reflect(turn(point))).collect();
                if inwards {
                    path.reverse();
                }
                stencil = Some(self.add(sides, &path));
                break;
            }
        }
        self.detours.insert((sides, far, axis, inwards), stencil);
        Ok(stencil)
    }

    fn add(&mut self, sides: Point, path: &[Point]) -> StencilId {
        let is_corner =
            |point: Point| (0..2).all(|axis| point[axis] == 0 || point[axis] == sides[axis] - 1);
        let exits = (1..path.len()).filter_map(|after| {
            let from = path[after - 1];
            let to = path[after];
            let corner = [from, to].into_iter().find(|&point| is_corner(point))?;
            Some(Exit {
                after,
                corner,
                axis: usize::from(from[1].abs_diff(to[1]) == 1),
                inwards: corner == to,
            })
        });
        let offsets = path.iter().map(|&point| self.offset(point)).collect();
        self.stencils.push(Stencil { offsets, exits: exits.collect() });
        StencilId(self.stencils.len() as u32 - 1)
    }
}

impl Index<StencilId> for Stencils<'_> {
    type Output = Stencil;

    fn index(&self, id: StencilId) -> &Stencil {
        &self.stencils[id.0 as usize]
    }
}
