//! Which measures a board and a piece have.

use super::{Angle, Measure, MeasureError, Slope, angles_of, has_angles, shortest_wrap};
use crate::board::{Board, Cell, Piece, Shape};
use crate::error::{Result, refuse};
use std::collections::BTreeSet;

/// A route is measured on a board of up to this size.
pub const MAX_MEASURED_CELLS: u32 = 1 << 16;
/// On a board of up to this size, any piece's moves can be compared for crossings.
const MAX_CROSSED_CELLS: u32 = 1 << 12;
/// Of moves that meet or cross. A search slows in proportion, and so does making the lists.
pub const MAX_PAIRS: usize = 1 << 22;

impl Measure {
    pub fn applies_to(self, board: &Board, piece: &Piece) -> bool {
        match self {
            Self::Crossings => board.is_planar(),
            Self::Slope(_) => board.is_planar() && board.has_squares(),
            _ => has_angles(board, piece),
        }
    }

    /// Refuses it unless every tour of the board has a value.
    pub fn check_on(self, board: &Board, piece: &Piece) -> Result<()> {
        match self {
            _ if self.applies_to(board, piece) => {}
            Self::Crossings => refuse!(MeasureError::NoPlaneToMeasureIn { board: board.clone() }),
            Self::Slope(_) => refuse!(MeasureError::NoSlopesHere { board: board.clone() }),
            _ if matches!(board.shape(), Shape::Surface(_)) || piece.has_rides() => {
                refuse!(MeasureError::NoAnglesHere { piece: piece.clone(), board: board.in_full() })
            }
            _ => {
                let least = shortest_wrap(piece);
                refuse!(MeasureError::WrapsTooTightly { piece: piece.clone(), least })
            }
        }
        let most = if self == Self::Crossings { MAX_CROSSED_CELLS } else { MAX_MEASURED_CELLS };
        if board.size() > most {
            refuse!(MeasureError::TooLargeToMeasure { measure: self, most });
        }
        match self {
            Self::Angle(degrees) => {
                let angles = angles_on(board, piece)?;
                if !angles.contains(&degrees) {
                    refuse!(MeasureError::NoSuchAngle { degrees, piece: piece.clone(), angles });
                }
            }
            Self::Slope(slope) if !Slope::all(piece).contains(&slope) => {
                refuse!(MeasureError::NoSuchSlope { slope, piece: piece.clone() })
            }
            _ => {}
        }
        Ok(())
    }

    /// Those to choose from: the named ones, and on a flat board of squares each other angle and
    /// each slope.
    pub fn offered(board: &Board, piece: &Piece) -> Vec<Self> {
        let mut measures = Vec::from_iter(Self::NAMED.map(|named| named.0));
        if has_plain_angles(board, piece) {
            let angles = angles_of(piece).into_iter().filter(|degrees| degrees % 90 != 0);
            measures.extend(angles.map(Self::Angle));
        }
        measures.extend(Slope::all(piece).into_iter().map(Self::Slope));
        measures.retain(|measure| measure.applies_to(board, piece));
        measures
    }
}

fn has_plain_angles(board: &Board, piece: &Piece) -> bool {
    board.flat().is_some() && board.has_squares() && piece.is_leaper()
}

/// In degrees, and ascending. In a box they depend on the sides, as some moves may not fit together.
fn angles_on(board: &Board, piece: &Piece) -> Result<Vec<u32>> {
    if has_plain_angles(board, piece) {
        return Ok(angles_of(piece));
    }
    let mut angles = BTreeSet::new();
    let mut pairs = 0;
    let mut targets = Vec::new();
    for corner in board.cells() {
        targets.clear();
        piece.neighbours(board, corner, &mut targets);
        pairs += (targets.len() as u64).pow(2);
        afford_pairs(pairs)?;
        for (place, &before) in targets.iter().enumerate() {
            let degrees = |&after: &Cell| Angle::at(board, [before, corner, after]).degrees();
            angles.extend(targets[..place].iter().map(degrees));
        }
    }
    Ok(Vec::from_iter(angles))
}

/// Refuses more pairs of moves than can be tabulated.
pub fn afford_pairs(pairs: u64) -> Result<()> {
    if pairs > MAX_PAIRS as u64 {
        refuse!(MeasureError::TooManyPairsOfMoves { most: MAX_PAIRS });
    }
    Ok(())
}
