//! The cap on a sweep's memory. Each part asks before it allocates.

use crate::count::Request;
use crate::question::Question;
use crate::run::memory::{self, MEGABYTE};
use crate::run::{Control, Outcome, Undecided};

/// What the graph, the orders that are tried and their forecasts take, before any layer is made. A
/// move is counted in both directions.
const PLANNED_CELL_BYTES: u64 = 1100;
const PLANNED_MOVE_BYTES: u64 = 120;
/// A cap, and how much of it is taken by what the asker cannot see.
#[derive(Clone, Copy)]
pub struct Budget {
    pub megabytes: u32,
    /// In bytes.
    pub held: u64,
    /// Whether every layer is kept, to draw a tour.
    pub drawing: bool,
}

impl Budget {
    pub fn of(request: &Request) -> Self {
        Self { megabytes: memory::cap(request.memory), held: 0, drawing: false }
    }

    /// In bytes.
    pub fn cap(self) -> u64 {
        u64::from(self.megabytes) * MEGABYTE
    }

    /// The budget that is left beside so many more bytes.
    pub fn beside(self, bytes: u64) -> Self {
        Self { held: self.held + bytes, ..self }
    }

    /// Ends the job unless there is room to list the question's moves, and to plan their sweep.
    pub fn afford_graph(self, question: &Question, control: &Control) -> Outcome<()> {
        let Question { board, piece, .. } = question;
        let moves = crate::graph::estimate_moves(board, piece, control)?.unwrap_or(0) as u64;
        self.afford(u64::from(board.cell_count()) * PLANNED_CELL_BYTES + moves * PLANNED_MOVE_BYTES)
    }

    /// Ends the job unless there is room for so many bytes.
    pub fn afford(self, bytes: u64) -> Outcome<()> {
        if self.held + bytes <= self.cap() {
            return Ok(());
        }
        Err(Undecided::MemoryCap { megabytes: self.megabytes, drawing: self.drawing }.into())
    }
}
