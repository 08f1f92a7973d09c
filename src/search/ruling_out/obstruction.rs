//! A reason that there is no tour, with the cells that show it.

use super::Reason;
use crate::board::{Board, Cell, Piece};
use crate::question::Question;
use serde::{Deserialize, Serialize};

/// A board with more places than this is not drawn cell by cell, so long lists are of no use.
const LARGE_BOARD: u32 = 1 << 16;
/// The most cells that are listed on such a board.
const SHORT_LIST: usize = 1024;

/// Why there is no tour. On a board of over 2^16 cells, long lists are left empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstruction {
    pub reason: Reason,
    /// The offending cells.
    pub lit: Vec<Cell>,
    /// A second group, where the argument sets one against another.
    pub contrast: Vec<Cell>,
    /// Where the argument divides the board, each part but the lit one.
    pub other_parts: Vec<Vec<Cell>>,
    /// It took a search to show that this rectangle has no closed knight's tour.
    pub is_schwenk_exception: bool,
    pub subject: Box<Subject>,
}

/// What an obstruction is about, as far as is needed to name it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// Without its holes, which may be millions, and its wrapping.
    pub board: Board,
    pub piece: Piece,
}

impl Obstruction {
    pub fn kind(&self) -> &'static str {
        self.reason.kind()
    }

    pub(in crate::search) fn lighting(
        question: &Question,
        reason: Reason,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Self {
        let subject = Subject { board: question.board.plain(), piece: question.piece.clone() };
        Self {
            reason,
            lit: listed(&question.board, cells),
            contrast: Vec::new(),
            other_parts: Vec::new(),
            is_schwenk_exception: false,
            subject: subject.into(),
        }
    }

    /// Sets the cells that are lit against all the others.
    pub(super) fn dividing(
        question: &Question,
        reason: Reason,
        is_lit: impl Fn(Cell) -> bool,
    ) -> Self {
        Self {
            lit: selected(&question.board, &is_lit),
            contrast: selected(&question.board, |cell| !is_lit(cell)),
            ..Self::lighting(question, reason, [])
        }
    }

    /// Sets some of the tour's ends against the cells where they would have to be.
    pub(super) fn misplacing(
        question: &Question,
        reason: Reason,
        ends: Vec<Cell>,
        is_allowed: impl Fn(Cell) -> bool,
    ) -> Self {
        let contrast = selected(&question.board, is_allowed);
        Self { lit: ends, contrast, ..Self::lighting(question, reason, []) }
    }
}

fn selected(board: &Board, wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
    if board.size() > LARGE_BOARD {
        return Vec::new();
    }
    board.cells().filter(|&cell| wanted(cell)).collect()
}

/// The cells in ascending order, or none if they are too many.
pub(super) fn listed(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let most = if board.size() > LARGE_BOARD { SHORT_LIST } else { LARGE_BOARD as usize };
    let mut cells: Vec<Cell> = cells.into_iter().take(most + 1).collect();
    if cells.len() > most {
        return Vec::new();
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}
