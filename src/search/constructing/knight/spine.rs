//! The spine: a path through a chain of blocks from the start's to the end's, from which all
//! detours branch.
//!
//! Unless both ends are fixed, it is a tour of the root alone.

use super::blocks::Problem;
use super::stencil::{StencilId, Stencils};
use super::tiling::{Block, Point, Tiling, WHOLE, half};
use crate::run::{Control, Outcome, Random, reserved};
use rustc_hash::FxHashMap;

/// A path placed on a block.
#[derive(Clone, Copy)]
pub struct Visit {
    pub block: Block,
    pub stencil: StencilId,
    /// The halves of the block that it covers, as bits.
    pub halves: u8,
}

/// `None` if this tiling or these random choices lead to a block that has no path.
pub fn lay(
    tiling: &Tiling,
    ends: [Option<Point>; 2],
    closed: bool,
    stencils: &mut Stencils,
    random: &mut Random,
    control: &Control,
) -> Outcome<Option<Vec<Visit>>> {
    let mut block = tiling.block_of(ends[0].unwrap_or([0, 0]));
    let last = ends[1].map_or(block, |end| tiling.block_of(end));
    let [mut entry, end] = ends.map(|end| end.map(|point| tiling.within(point)));
    let finish =
        |entry| Problem { sides: tiling.sides(last), ends: [entry, end], closed, half: None };
    let halves = ends[0].map_or(WHOLE, |start| tiling.halves_with(start));

    let mut spine =
        reserved((block[0].abs_diff(last[0]) + block[1].abs_diff(last[1])) as usize + 1)?;
    let mut known = FxHashMap::default();
    while let Some(from) = entry
        && let Some(axis) = (0..2).find(|&axis| block[axis] != last[axis])
        && let Some(next) = tiling.beside(block, axis, block[axis] < last[axis])
    {
        control.check()?;
        let border = Border {
            sides: [block, next].map(|block| tiling.sides(block)),
            axis,
            forwards: block < next,
        };
        let key = (border, from, next == last);
        if !known.contains_key(&key) {
            for [to, onward] in random.rotation(&border.crossings()) {
                if let Some(stencil) =
                    stencils.solve(Problem::passage(border.sides[0], from, to))?
                    && (next != last || stencils.solve(finish(Some(onward)))?.is_some())
                {
                    known.insert(key, (stencil, onward));
                    break;
                }
            }
        }
        let Some(&(stencil, onward)) = known.get(&key) else { return Ok(None) };
        spine.push(Visit { block, stencil, halves });
        block = next;
        entry = Some(onward);
    }
    let Some(stencil) = stencils.solve(finish(entry))? else { return Ok(None) };
    spine.push(Visit { block, stencil, halves: WHOLE });
    Ok(Some(spine))
}

/// The way from one block into the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Border {
    sides: [Point; 2],
    axis: usize,
    forwards: bool,
}

impl Border {
    /// The moves across it, each cell placed within its own block. On four ranks, only those that
    /// keep to one half.
    fn crossings(self) -> Vec<[Point; 2]> {
        let Self { sides, axis, forwards } = self;
        let length = sides[0][1 - axis];
        let place = |which: usize, along: u32, depth: u32| {
            let across =
                if forwards == (which == 0) { sides[which][axis] - 1 - depth } else { depth };
            if axis == 1 { [along, across] } else { [across, along] }
        };
        let mut crossings = Vec::new();
        for (near, far) in [(0, 0), (0, 1), (1, 0)] {
            let leap = near + far + 1;
            let shift = 2 - near - far;
            for (a, b) in (shift..length).flat_map(|i| [(i, i - shift), (i - shift, i)]) {
                if length != 4 || half([a, 0]) == half([b, leap]) {
                    crossings.push([place(0, a, near), place(1, b, far)]);
                }
            }
        }
        crossings
    }
}
