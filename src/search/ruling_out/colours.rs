//! Arguments from colouring the cells.
//!
//! A leap with a + b even keeps the colour of the cell and any other changes it, under either rule
//! (Di Pietro and Ripà). The argument for four ranks is Sainte-Marie's.

use super::{Lines, Obstruction, Reason};
use crate::board::{Board, Cell};
use crate::question::Question;

/// The chessboard colouring, which survives wrapping only round even sides.
pub fn by_chequering(question: &Question) -> Option<Obstruction> {
    let Question { board, piece, .. } = question;
    if !board.is_square_lattice() || !piece.is_leaper() {
        return None;
    }
    if board.sides().iter().enumerate().any(|(axis, side)| board.wraps_on(axis) && side % 2 == 1) {
        return None;
    }
    let odd_holes = board.holes().iter().filter(|&&hole| is_odd(board, hole)).count() as u32;
    let odd_cells = board.size() / 2 - odd_holes;
    let has_both_colours = odd_cells != 0 && odd_cells != board.cell_count();
    if piece.squared_lengths().all(|length| length % 2 == 1) {
        by_alternation(question, odd_cells, |cell| is_odd(board, cell))
    } else if piece.squared_lengths().all(|length| length % 2 == 0) && has_both_colours {
        Some(Obstruction::dividing(question, Reason::KeepsColour, |cell| !is_odd(board, cell)))
    } else {
        None
    }
}

/// What follows when every move changes `colour`, which is true of `count` cells.
pub fn by_alternation(
    question: &Question,
    count: u32,
    colour: impl Fn(Cell) -> bool,
) -> Option<Obstruction> {
    let others = question.board.cell_count() - count;
    let more = count.max(others);
    let fewer = count.min(others);
    let in_majority = |cell| colour(cell) == (count > others);
    if more - fewer > u32::from(!question.closed) {
        let reason = Reason::UnequalColours { more, fewer, closed: question.closed };
        return Some(Obstruction::dividing(question, reason, in_majority));
    }
    if more > fewer {
        let (end, cell) = question.fixed_ends().find(|&(_, cell)| !in_majority(cell))?;
        let reason = Reason::EndOnRarerColour { more, fewer, end, cell };
        return Some(Obstruction::misplacing(question, reason, vec![cell], in_majority));
    }
    let start = question.start?;
    let end = question.end.filter(|&end| colour(end) == colour(start))?;
    let reason = Reason::EndsOfOneColour { start, end };
    let is_opposite = |cell| colour(cell) != colour(start);
    Some(Obstruction::misplacing(question, reason, vec![start, end], is_opposite))
}

/// Half the cells are outer and no two of those are joined, so unless both its ends are outer, a
/// tour alternates.
pub fn by_four_ranks(question: &Question) -> Option<Obstruction> {
    let (ranks, files) =
        question.knight_rectangle().filter(|&(ranks, files)| ranks.min(files) >= 3)?;
    let argue = |lines: Lines| {
        let line = |cell: Cell| if lines == Lines::Ranks { cell / files } else { cell % files };
        let is_outer = |cell: Cell| matches!(line(cell), 0 | 3);
        if question.closed {
            let reason = Reason::FourRanks { lines, inner_end: None };
            return Some(Obstruction::dividing(question, reason, is_outer));
        }
        let (end, cell) = question.fixed_ends().find(|&(_, cell)| !is_outer(cell))?;
        let reason = Reason::FourRanks { lines, inner_end: Some((end, cell)) };
        Some(Obstruction::misplacing(question, reason, vec![cell], is_outer))
    };
    let ways = [(ranks, Lines::Ranks), (files, Lines::Files)];
    ways.into_iter().filter(|&(count, _)| count == 4).find_map(|(_, lines)| argue(lines))
}

/// Whether the cell's coordinates have an odd sum.
pub fn is_odd(board: &Board, mut cell: Cell) -> bool {
    let mut sum = 0;
    for side in board.sides().iter().rev() {
        sum += cell % side;
        cell /= side;
    }
    sum % 2 == 1
}
