//! Conditions that cannot be met, whatever the rest of the tour does: the ends, the route begun and
//! the symmetry.

use super::{Obstruction, Reason};
use crate::board::Cell;
use crate::question::{Question, Turn};

/// Two fixed ends that do not go together, on a board of more than one cell.
pub fn by_ends(question: &Question) -> Option<Obstruction> {
    let start = question.start?;
    let end = question.end?;
    if start == end {
        Some(Obstruction::lighting(question, Reason::SameEnds { cell: start }, [start]))
    } else if question.closed && !question.piece.connects(&question.board, end, start) {
        Some(Obstruction::lighting(question, Reason::EndsApart { start, end }, [start, end]))
    } else {
        None
    }
}

/// A circuit by two pieces in turn has as many moves of one as of the other.
pub fn by_turns(question: &Question) -> Option<Obstruction> {
    let cells = question.board.cell_count();
    let is_odd = question.closed && question.piece.by_turns().is_some() && cells % 2 == 1;
    is_odd.then(|| Obstruction::lighting(question, Reason::OddCellsByTurns { cells }, []))
}

/// A route that has used up the cells where the tour could end.
pub fn by_route_begun(question: &Question) -> Option<Obstruction> {
    let Question { board, end, begun, .. } = question;
    let &[start, .., last] = &begun[..] else { return None };
    let is_complete = begun.len() == board.cell_count() as usize;
    if let Some(end) = end.filter(|&end| begun.contains(&end) && !(is_complete && end == last)) {
        return Some(Obstruction::lighting(question, Reason::EndVisitedEarly { end }, [end]));
    }
    let is_shut_out = closing_cells(question)?.is_empty();
    is_shut_out.then(|| Obstruction::lighting(question, Reason::NoWayBack { start }, [start]))
}

/// The cells where a closed tour can still end, after the route begun, which must not be empty.
/// `None` if the tour need not be closed.
pub fn closing_cells(Question { board, piece, closed, begun, .. }: &Question) -> Option<Vec<Cell>> {
    closed.then(|| {
        let mut cells = Vec::new();
        piece.neighbours(board, begun[0], &mut cells);
        cells.retain(|&cell| piece.connects(board, cell, begun[0]));
        let mut used = begun[..begun.len().min(board.cell_count() as usize - 1)].to_vec();
        used.sort_unstable();
        cells.retain(|cell| used.binary_search(cell).is_err());
        cells
    })
}

/// A board that a half or a quarter turn changes.
pub fn by_turn(question: &Question, turn: Turn) -> Option<Obstruction> {
    let board = &question.board;
    if !turn.symmetries().iter().any(|way| way.fits(board)) {
        return Some(Obstruction::lighting(question, Reason::BoardLacksSymmetry { turn }, []));
    }
    let is_square = match *board.sides() {
        [.., ranks, files] => ranks == files,
        _ => board.size() == 1,
    };
    if turn == Turn::Quarter && board.is_square_lattice() && !is_square {
        return Some(Obstruction::lighting(question, Reason::NotSquare, []));
    }
    let [symmetry] = turn.symmetries() else { return None };
    let image = |hole| symmetry.cell(board, hole);
    let mut unmatched = board.holes().iter().copied().filter(|&hole| !board.is_hole(image(hole)));
    let hole = unmatched.next()?;
    let images = unmatched.chain([hole]).map(image);
    Some(Obstruction::lighting(question, Reason::AsymmetricHoles { turn, hole }, images))
}
