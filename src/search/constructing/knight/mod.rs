//! Knight's tours of large rectangles, in linear time.
//!
//! The board is cut into small blocks, as by Conrad, Hindrichs, Morsy and Wegener. A corner has
//! only two moves, so a path through a block makes both, unless it ends there. Either move can give
//! way to a detour through the whole of the next block, whose corners offer further detours. Few
//! blocks differ, and the general search solves those.
//!
//! On four ranks no detour can cover a block, since a tour finishes one of Sainte-Marie's two
//! halves before it begins the other. There each half of a block is a detour of its own.

mod blocks;
mod spine;
mod stencil;
#[cfg(test)]
mod tests;
mod tiling;

use crate::board::Cell;
use crate::question::Question;
use crate::run::{Control, Outcome, Random, filled, reserved};
use crate::search::{Answer, Method, accept};
use blocks::Blocks;
use spine::Visit;
use stencil::Stencils;
use tiling::{Point, Tiling};

/// Up to this many cells the general search is as quick, and its tours are more varied. No block is
/// larger.
const SMALL: u32 = 900;
/// Tilings tried before the question is left to the general search.
const ATTEMPTS: u32 = 32;
/// Progress is reported after so many cells.
const CELLS_PER_REPORT: usize = 1 << 16;

/// Builds a tour if the question is for a knight on a large plain rectangle. `None` proves nothing.
/// [`crate::search::ruling_out::by_shape`] must have passed the question.
pub fn construct(question: &Question, seed: u32, control: &Control) -> Outcome<Option<Answer>> {
    let Question { board, start, end, .. } = question;
    let Some((ranks, files)) = question.knight_rectangle() else { return Ok(None) };
    if ranks.min(files) < 3 || board.size() <= SMALL {
        return Ok(None);
    }
    // Everything below sees the board with its short side upright.
    let upright = |[row, column]: Point| if ranks <= files { [row, column] } else { [column, row] };
    let sides = upright([ranks, files]);
    let strides = upright([files, 1]);
    let closed = board.size() % 2 == 0 && sides[0] != 4 && (start.is_none() || end.is_none());
    let ends = if closed { [None; 2] } else { [start.or(*end), start.and(*end)] };
    let ends = ends.map(|end| end.map(|cell| upright([cell / files, cell % files])));

    control.stage("Joining blocks");
    let mut random = Random::new(seed);
    let mut stencils = Stencils::new(Blocks::new(seed, control), strides);
    let mut cells = reserved(board.size() as usize)?;
    for attempt in 0..ATTEMPTS {
        let Some(tiling) = Tiling::around(sides, ends[0].unwrap_or([0, 0]), attempt, &mut random)?
        else {
            continue;
        };
        let Some(spine) = spine::lay(&tiling, ends, closed, &mut stencils, &mut random, control)?
        else {
            continue;
        };
        cells.clear();
        walk(&tiling, &spine, &mut stencils, &mut cells, control)?;
        if cells.len() == board.size() as usize {
            let cells = Question { closed, ..question.clone() }.numbered(cells);
            return accept(question, cells, Method::JoinedBlocks, control).map(Some);
        }
    }
    Ok(None)
}

/// Appends the cells of the spine, making every detour that leads to a block not yet taken.
fn walk(
    tiling: &Tiling,
    spine: &[Visit],
    stencils: &mut Stencils,
    cells: &mut Vec<Cell>,
    control: &Control,
) -> Outcome<()> {
    // A bit for each half of each block.
    let mut taken = filled(0u8, tiling.len())?;
    for visit in spine {
        taken[tiling.index(visit.block)] = visit.halves;
    }
    // Each visit under way, with the number of its exits already passed.
    let mut stack: Vec<(Visit, u8)> = Vec::new();
    for &visit in spine {
        stack.push((visit, 0));
        while let Some((visit, passed)) = stack.pop() {
            control.check()?;
            let origin = tiling.origin(visit.block);
            let from = passed
                .checked_sub(1)
                .map_or(0, |last| stencils[visit.stencil].exits[last as usize].after);
            let mut to = stencils[visit.stencil].offsets.len();
            for index in passed as usize..stencils[visit.stencil].exits.len() {
                let exit = stencils[visit.stencil].exits[index];
                let Some(block) = tiling.beside(visit.block, exit.axis, exit.corner[exit.axis] > 0)
                else {
                    continue;
                };
                let halves =
                    tiling.halves_with([origin[0] + exit.corner[0], origin[1] + exit.corner[1]]);
                if taken[tiling.index(block)] & halves == 0
                    && let Some(stencil) = stencils.detour(exit, tiling.sides(block))?
                {
                    taken[tiling.index(block)] |= halves;
                    stack.try_reserve(2)?;
                    stack.extend([(visit, index as u8 + 1), (Visit { block, stencil, halves }, 0)]);
                    to = exit.after;
                    break;
                }
            }
            let base = stencils.offset(origin);
            let before = cells.len();
            cells.extend(
                stencils[visit.stencil].offsets[from..to].iter().map(|offset| base + offset),
            );
            if before / CELLS_PER_REPORT != cells.len() / CELLS_PER_REPORT {
                control.advance(cells.len() as u64, cells.capacity() as u64);
            }
        }
    }
    Ok(())
}
