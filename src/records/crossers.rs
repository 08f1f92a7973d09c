//! Pairs of moves: which of them cross on a flat board, and at what angles they meet in a box.

use crate::board::{Board, Cell, Piece};
use crate::error::refuse;
use crate::records::RecordError;
use crate::run::{Control, Outcome};
use crate::tour::measure::{Angle, moves_cross, point};
use std::collections::BTreeSet;

/// A search slows in proportion, and so does making the lists.
const MAX_PAIRS: usize = 1 << 22;

/// The files of a board on which moves can cross.
pub fn files_of(board: &Board) -> Outcome<u32> {
    match board.flat() {
        Some((_, files)) if board.is_planar() => Ok(files),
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

/// In degrees, and ascending. They depend on the box, in which some moves may not fit together.
pub fn angles_in_box(board: &Board, piece: &Piece) -> Outcome<Vec<u32>> {
    let mut neighbours = Vec::new();
    for cell in board.cells() {
        let mut targets = Vec::new();
        piece.neighbours(board, cell, &mut targets);
        neighbours.push(targets);
    }
    afford_corners(neighbours.iter().map(Vec::len))?;
    let mut angles = BTreeSet::new();
    for (corner, targets) in board.cells().zip(&neighbours) {
        for (place, &before) in targets.iter().enumerate() {
            let degrees = |&after: &Cell| Angle::at(board, [before, corner, after]).degrees();
            angles.extend(targets[..place].iter().map(degrees));
        }
    }
    Ok(Vec::from_iter(angles))
}

/// Refuses a graph with more pairs of moves at its cells than can be tabulated.
pub fn afford_corners(degrees: impl Iterator<Item = usize>) -> Outcome<()> {
    if degrees.map(|degree| (degree as u64).pow(2)).sum::<u64>() > MAX_PAIRS as u64 {
        refuse!(RecordError::TooManyPairsOfMoves { most: MAX_PAIRS });
    }
    Ok(())
}
