//! Tours by starting cell: one sweep for each cell, up to symmetry.

use super::estimate::cost;
use super::meter::Share;
use super::rows::row;
use crate::board::{Cell, Symmetry};
use crate::count::{CountError, Family, Request};
use crate::error::refuse;
use crate::question::Question;
use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};

/// The most cells on a board whose tours are counted by starting cell.
pub const MAX_BY_START_CELLS: u32 = 100;
/// The most states in a sweep of the whole board with no fixed start. It admits the knight's 7×7 board.
pub const MAX_BY_START_STATES: u64 = 1_000_000_000;

/// Count the directed tours that start on each cell. The request's own start, range and families
/// are ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByStart(pub Request);

/// One count for each place of the board, 0 for a hole. Hands over each cell with its count.
pub fn by_start(ByStart(request): &ByStart, control: &Control) -> Outcome<Vec<String>> {
    let board = &request.question.board;
    if !request.question.clues.is_empty() {
        refuse!(CountError::CluesWithMore);
    }
    if board.size() > MAX_BY_START_CELLS {
        refuse!(CountError::TooLargeToCountByStart { board: Box::new(board.clone()) });
    }
    let starting_on = |start| Request {
        question: Question { start, ..request.question.clone() },
        from: None,
        families: vec![Family::Directed],
        ..*request
    };
    if !cost(&starting_on(None), control)?.allows_starts() {
        refuse!(CountError::TooWideToCountByStart { board: Box::new(board.clone()) });
    }
    let classes = equivalent_starts(request);

    control.stage("Sweeping from each cell");
    let mut counts = vec![String::from("0"); board.size() as usize];
    for (class, share) in classes.iter().zip(Share::WHOLE.divided(classes.iter().map(|_| 1.0))) {
        let row = row(&starting_on(Some(class[0])), share, control)?;
        for &cell in class {
            counts[cell as usize] = row.counts[0].clone();
            control.hand_over(&(cell, &row.counts[0]));
        }
    }
    Ok(counts)
}

/// The possible starts, in classes whose members begin as many tours as each other.
fn equivalent_starts(request: &Request) -> Vec<Vec<Cell>> {
    let Question { board, end, .. } = &request.question;
    if request.question.closed && end.is_none() {
        // A circuit may be started anywhere.
        return vec![board.cells().collect()];
    }
    let keeps_the_end =
        |symmetry: &Symmetry| end.is_none_or(|end| symmetry.cell(board, end) == end);
    let mut symmetries = Vec::new();
    if request.question.has_only(&["start", "end", "symmetry"]) && !request.question.is_one_way() {
        symmetries.extend(Symmetry::of(board).filter(keeps_the_end));
    }
    let least_image = |cell| {
        let images = symmetries.iter().map(|symmetry| symmetry.cell(board, cell));
        images.fold(cell, Cell::min)
    };
    let starts = board.cells().filter(|&cell| Some(cell) != *end || board.cell_count() == 1);
    let leaders = starts.filter(|&cell| least_image(cell) == cell);
    let class = |leader| board.cells().filter(|&cell| least_image(cell) == leader).collect();
    leaders.map(class).collect()
}
