//! Which moves of a flat board cross which.

use crate::board::{Board, Cell};
use crate::control::{Control, Outcome};
use crate::error::{RecordError, refuse};
use crate::tour::measure::{moves_cross, point};

/// A search slows in proportion, and so does making the lists.
const MAX_PAIRS: usize = 1 << 22;

/// The files of a board on which moves can cross.
pub fn files_of(board: &Board) -> Outcome<u32> {
    match board.flat() {
        Some((_, files)) if board.wraps() == 0 => Ok(files),
        _ => refuse!(RecordError::NoPlaneToMeasureIn { board: board.clone() }),
    }
}

/// For each move, the places of those that cross it. The moves are ascending, each with its lesser
/// cell first.
pub fn crossers(moves: &[[Cell; 2]], files: u32, control: &Control) -> Outcome<Vec<Vec<u32>>> {
    let lines = Vec::from_iter(moves.iter().map(|ends| ends.map(|cell| point(cell, files))));
    let mut crossers = vec![Vec::new(); moves.len()];
    let mut pairs = 0;
    for (first, ends) in moves.iter().enumerate() {
        control.check()?;
        let later = (first + 1..moves.len()).take_while(|&second| moves[second][0] < ends[1]);
        for second in later.filter(|&second| moves_cross(lines[first], lines[second])) {
            crossers[first].push(second as u32);
            crossers[second].push(first as u32);
            pairs += 1;
        }
        if pairs > MAX_PAIRS {
            refuse!(RecordError::TooManyPairsOfMoves { most: MAX_PAIRS });
        }
    }
    Ok(crossers)
}

/// Refuses a graph with more pairs of moves at its cells than can be tabulated.
pub fn afford_corners(degrees: impl Iterator<Item = usize>) -> Outcome<()> {
    if degrees.map(|degree| (degree as u64).pow(2)).sum::<u64>() > MAX_PAIRS as u64 {
        refuse!(RecordError::TooManyPairsOfMoves { most: MAX_PAIRS });
    }
    Ok(())
}
