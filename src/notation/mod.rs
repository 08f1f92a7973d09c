//! Reading and writing tours, puzzles and boards.
//!
//! There is one reader, and no format to choose. It streams, and goes through the text once:
//!
//! ```text
//!              ┌─ grammar: JSON, PGN, data files, … ─┐                    ┌─ tours → `Reading`
//! bytes → text ┤                                     ├→ sheet → shape ────┤
//!              └─ scan: tokens, boxes, rows ─────────┘                    └─ clues → `Clues`
//! ```
//!
//! `shape` has the structures that rows may make: a table with its empty cells, a list, or edges. A
//! board is clues without a number.
//!
//! No stage drops a number or a square that stands within a route. One that cannot be a cell or a
//! move's number is carried along as unfit, and becomes the route's flaw. A route proves its own
//! reading by its moves, so `tours` may infer much. Clues prove nothing, so `clues` takes only what
//! the text settles, and accounts for every line.

mod account;
mod clues;
mod context;
mod error;
mod flaw;
mod grammar;
mod hints;
mod how;
pub mod library;
pub mod link;
mod not_text;
mod object;
mod reading;
mod scan;
mod shape;
mod share;
#[cfg(test)]
mod tests;
mod tours;
pub mod write;

pub use account::{Account, Entry, Role};
pub use clues::{Clues, read_clues, read_clues_with_account, read_letters};
pub use error::{ReadError, WrittenCell};
pub use flaw::{Flaw, GridEntry};
pub use hints::{Axes, Hints, Mark, Numbers};
pub use how::{AxisOrder, Form, GridLayout, How, Order};
pub use object::RouteObject;
pub use reading::Reading;
pub use scan::text::decode;
#[cfg(test)]
pub use tests::puzzle_in;

use crate::board::{Board, Piece, Shape};
use crate::error::{Error, Result};
use context::Context;
use scan::Reader;
use scan::text::Text;
use std::io::Read;
use std::ops::Range;
use tours::Routes;

/// The longest text of one route. The numbered grid of a 4096×4096 board takes 151 MB.
pub const MAX_BYTES: usize = 256_000_000;

/// The longest input, of any number of routes. Its offsets fit in 32 bits.
pub const MAX_INPUT_BYTES: usize = 2_000_000_000;

/// A run of fewer values than this, beside a longer one, is part of a title or a remark: it
/// would not fill 3×3.
const FEW: usize = 9;

/// The cells of the least tour: the ring of 3×3.
const RING: usize = 8;

/// The fewest ranks, or files, that the knight can tour. Anything narrower may be a list.
const NARROWEST: usize = 3;

/// What a text is asked for. A few spellings differ by it: `o` is a word beside a tour, and a blank
/// among clues.
#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    #[default]
    Tours,
    Clues,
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
    sink: tours::Sink,
) -> Result<Vec<Range<u32>>> {
    let source = &mut library::without_names(source)?;
    let mut turned = |reading: Reading, mut uses: Vec<account::Use>| match hints.axes {
        Some(axes) => {
            account::turn(&mut uses, axes, &reading.route.board);
            sink(reading.turned(axes), uses);
        }
        None => sink(reading, uses),
    };
    let mut routes = Routes::new(&mut turned);
    let hints = hints.as_written();
    let mut reader = Reader::new(&hints, Purpose::Tours, keeps_account, &mut routes);
    reader.read(&mut Text::new(source))?;
    let Reader { empty_json, lexer, .. } = reader;
    if routes.count == 0 {
        let nothing = empty_json.unwrap_or(ReadError::NoTourInText);
        return Err(routes.first_refusal().unwrap_or(nothing.into()));
    }
    Ok(lexer.spans.unwrap_or_default())
}

/// Whether they are more than a box with no twist and a leaper, which is all that the first
/// versions of the links and of the JSON can hold.
fn needs_later_version(board: &Board, piece: &Piece) -> bool {
    board.shape() != Shape::Box || board.is_twisted() || !piece.is_leaper()
}

/// Places a refusal on a line of the text.
fn on_line(line: u32) -> impl Fn(Error) -> Error {
    move |error| ReadError::OnLine { line, error: Box::new(error) }.into()
}
