//! The table of the rectangles that a piece can tour.

use super::searching::{Effort, search};
use super::{Answer, Look, find_with, ruling_out};
use crate::board::{Board, Piece};
use crate::error::refuse;
use crate::question::Question;
use crate::run::{Control, Halt, Outcome, Undecided};
use crate::search::SearchError;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub const NONE: u32 = 1;
pub const FOUND: u32 = 2;
pub const UNDECIDED: u32 = 3;
/// The longest side in a table.
pub const LARGEST: u32 = 64;

/// Every board has the first effort before any has the second, so that hard boards hold up no easy
/// ones.
const EFFORTS: [Effort; 2] = [Effort { longest_turn: 1 << 16, alone: false }, Effort::BRIEF];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub piece: Piece,
    pub closed: bool,
    pub largest: u32,
}

/// The entry for each board is at `(ranks - 1) * largest + files - 1`, and is also reported as soon
/// as it is known.
pub fn tabulate(request: &Request, control: &Control) -> Outcome<Vec<u32>> {
    let largest = request.largest;
    if !(1..=LARGEST).contains(&largest) {
        refuse!(SearchError::TableSideOutOfRange { side: largest });
    }
    control.stage("Trying each board");
    // A board on its side has the same tours, unless the piece knows which way is up.
    let can_be_turned = request.piece.upward().is_empty();
    let mut boards = Vec::from_iter((1..=largest).flat_map(|n| (1..=n).map(move |m| (m, n))));
    if !can_be_turned {
        boards = boards.into_iter().flat_map(|(m, n)| [(m, n), (n, m)]).collect();
        boards.dedup();
    }
    let table: Vec<AtomicU32> = (0..largest * largest).map(|_| AtomicU32::new(0)).collect();
    let index = |ranks: u32, files: u32| (ranks - 1) * largest + files - 1;
    let total = boards.len() as u64;
    let done = AtomicU32::new(0);
    for (round, effort) in EFFORTS.into_iter().enumerate() {
        boards.iter().par_bridge().try_for_each(|&(ranks, files)| -> Outcome<()> {
            let value = entry(request, Board::rectangle(ranks, files)?, effort, control)?;
            if value != UNDECIDED || round == EFFORTS.len() - 1 {
                let turned = can_be_turned.then(|| index(files, ranks));
                for index in turned.into_iter().chain([index(ranks, files)]) {
                    if table[index as usize].swap(value, Relaxed) == 0 {
                        control.entry(index, value);
                    }
                }
                control.advance(u64::from(done.fetch_add(1, Relaxed)) + 1, total);
            }
            Ok(())
        })?;
        boards.retain(|&(ranks, files)| table[index(ranks, files) as usize].load(Relaxed) == 0);
    }
    Ok(table.into_iter().map(AtomicU32::into_inner).collect())
}

fn entry(request: &Request, board: Board, effort: Effort, control: &Control) -> Outcome<u32> {
    control.check()?;
    let question = Question::tours(board, request.piece.clone(), request.closed);
    // A whirling piece leaves nothing of a single cell.
    let Ok(question) = question.without_centre() else { return Ok(NONE) };
    if ruling_out::by_shape(&question).is_some() {
        return Ok(NONE);
    }
    let answer = if question.has_direction() {
        find_with(&question, 0, Look::Tiled, effort, &control.quiet())
    } else {
        search(&question, None, 0, effort, control)
    };
    match answer {
        Ok(Answer::Found { .. }) => Ok(FOUND),
        Ok(Answer::None(_)) => Ok(NONE),
        Err(Halt::Undecided(Undecided::Limit(_))) => Ok(UNDECIDED),
        Err(halt) => Err(halt),
    }
}
