//! Reading and writing tours.
//!
//! There is one reader, and no format to choose. It streams, and goes through the text once:
//!
//! ```text
//! bytes ─text→ lines ─lex, delimited or json→ tokens ─rows→ a sheet of rows
//!       ─layout→ lists or grids ─split→ the rows of each route ─list, grid or sequence→ a reading
//! ```
//!
//! No stage drops a number or a square that stands within a route. One that cannot be a cell or a
//! move's number is carried along as unfit, and becomes the route's flaw.

mod account;
mod context;
#[cfg(test)]
mod damage_tests;
mod delimited;
mod document;
mod flaw;
mod frame;
mod grid;
mod header;
mod how;
mod infer;
mod json;
mod json_bytes;
mod layout;
mod lex;
pub mod link;
mod list;
mod margins;
mod moves;
mod numbering;
mod pairs;
#[cfg(all(test, not(target_arch = "wasm32")))] // proptest needs the system's randomness
mod property_tests;
#[cfg(test)]
mod rarer_tests;
mod reader;
mod routes;
mod rows;
mod sequence;
mod sheet;
#[cfg(test)]
mod solver_tests;
mod spelling;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod token;
pub mod write;

pub use account::{Account, Entry, Role};
pub use flaw::{Flaw, GridEntry};
pub use how::{AxisOrder, Form, GridLayout, How, Order};
pub use text::decode;

use crate::board::{Board, Cell, Piece};
use crate::error::{Error, ReadError, Result};
use crate::tour::{Route, View};
use context::Context;
use reader::Reader;
use serde::{Deserialize, Serialize};
use std::io::Read;
use std::ops::Range;
use text::Text;

/// The longest text of one route. The numbered grid of a 4096×4096 board takes 151 MB.
pub const MAX_BYTES: usize = 256_000_000;

/// The longest input, of any number of routes. Its offsets fit in 32 bits.
pub const MAX_INPUT_BYTES: usize = 2_000_000_000;

/// A run of fewer values than this, beside a longer one, is part of a title or a remark.
const FEW: usize = 9;

/// The user's corrections to what the reader would work out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hints {
    pub board: Option<Board>,
    pub piece: Option<Piece>,
    pub euclidean: bool,
    /// `Some(true)`: every cell without a number is a hole. `Some(false)`: none is. `None`: those
    /// marked as holes are.
    pub blanks_are_holes: Option<bool>,
    pub numbers: Option<Numbers>,
}

/// What plain numbers stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    /// Each is the number of the move that reaches its cell.
    Moves,
    /// The same, and a 0 is the start.
    MovesFromZero,
    /// Each is the index of a cell.
    Cells,
    /// Each is the index of the cell that comes after its own.
    Successors,
}

impl Numbers {
    fn are_moves(self) -> bool {
        matches!(self, Self::Moves | Self::MovesFromZero)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub route: Route,
    pub how: How,
    /// `None` exactly when the input is a tour.
    pub flaw: Option<Flaw>,
    /// Only for a grid that is unreadable or has gaps or repeats: each cell's number, counted from
    /// 1, and 0 for a blank. The route then takes the cells in the order of their numbers.
    pub numbers: Option<Vec<u32>>,
    /// How a link shows its route.
    pub view: Option<View>,
}

impl Reading {
    fn new(route: Route, how: How, flaw: Option<Flaw>) -> Self {
        Self { route, how, flaw, numbers: None, view: None }
    }

    /// A part of the input, among others, that cannot be made out.
    pub fn unreadable(error: Error) -> Self {
        let route = Route { board: Board::chess(), piece: Piece::knight(), cells: Vec::new() };
        let numbers = Some(vec![0; route.board.size() as usize]);
        let flaw = Some(Flaw::Unreadable(error));
        Self { numbers, ..Self::new(route, How::plain(Form::Unreadable), flaw) }
    }

    /// Whether the route holds all that the text said, so that it has the same verdict by itself.
    pub fn is_whole(&self) -> bool {
        matches!(self.flaw, None | Some(Flaw::Route { .. }))
    }

    pub fn flaw_kind(&self) -> Option<&'static str> {
        self.flaw.as_ref().map(Flaw::kind)
    }

    /// The cells that the flaw is about; none for a tour.
    pub fn lit_cells(&self) -> Vec<Cell> {
        self.flaw.as_ref().map(|flaw| flaw.cells(&self.route)).unwrap_or_default()
    }

    /// Whether it is not a tour, and might be one if its blanks were holes.
    pub fn may_have_holes(&self) -> bool {
        self.flaw.is_some() && self.how.doubtful_blanks
    }
}

/// Every route in the input, in order, faulty or not. Never empty.
pub fn read(mut bytes: &[u8], hints: &Hints) -> Result<Vec<Reading>> {
    let mut readings = Vec::new();
    read_each(&mut bytes, hints, |reading| readings.push(reading))?;
    Ok(readings)
}

/// Hands over each route as soon as it is read. Unless there is a refusal, there is at least one.
pub fn read_each(
    source: &mut dyn Read,
    hints: &Hints,
    mut take: impl FnMut(Reading),
) -> Result<()> {
    run(source, hints, false, &mut |reading, _| take(reading)).map(drop)
}

/// As [`read_each`], with what became of each number and square.
pub fn read_with_account(
    bytes: &[u8],
    hints: &Hints,
    mut take: impl FnMut(Reading),
) -> Result<Account> {
    let mut uses = Vec::new();
    let spans = run(&mut &*bytes, hints, true, &mut |reading, used| {
        take(reading);
        uses.push(used);
    })?;
    Ok(Account::new(decode(bytes)?, spans, uses))
}

/// Gives where each token lies, if an account is kept.
fn run(
    source: &mut dyn Read,
    hints: &Hints,
    keeps_account: bool,
    sink: routes::Sink,
) -> Result<Vec<Range<u32>>> {
    let mut reader = Reader::new(hints, keeps_account, sink);
    reader.read(&mut Text::new(source))?;
    if reader.routes.count == 0 {
        let nothing = reader.empty_json.unwrap_or(ReadError::NoTourInText);
        return Err(reader.routes.first_refusal().unwrap_or(nothing.into()));
    }
    Ok(reader.lexer.spans.unwrap_or_default())
}

/// Places a refusal on a line of the text.
fn on_line(line: u32) -> impl Fn(Error) -> Error {
    move |error| ReadError::OnLine { line, error: Box::new(error) }.into()
}
