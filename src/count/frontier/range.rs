//! The boards of a range, and the one sweep that counts them all where there is one.

use super::counter::{list_moves, too_wide};
use super::course::{Course, Setting};
use super::sweeping::Sweeping;
use crate::board::Shape;
use crate::count::Request;
use crate::error::Result;
use crate::run::{Control, Halt, Outcome, Undecided};

/// Away from the knight and the wazir the dense engine wastes its room. Up to this much, that
/// costs less than counting each board alone.
const MOST_WASTED_BYTES: f64 = 300e6;
/// As for a single board.
const HOPELESS_STATES: f64 = 8e9;

/// The request for one board of its range.
pub fn of_length(request: &Request, n: u32) -> Result<Request> {
    let whole = &request.question;
    let question = if n == request.last_side() { whole.clone() } else { request.question_at(n)? };
    Ok(Request { from: None, grows_every_side: false, ..request.varied(|_| question) })
}

/// A range that meets a board beyond the limits ends as undecided, and so keeps its rows.
pub fn ended_at(request: &Request, n: u32, halt: Halt) -> Halt {
    match halt {
        Halt::Refused(error) if request.from.is_some_and(|first| first < n) => {
            Undecided::Limit(error.into()).into()
        }
        halt => halt,
    }
}

/// A sweep along the last side: after each slice, the state with no loose ends holds the count of
/// the board so far. `None` if the boards are better counted one by one.
pub fn single_sweep(request: &Request, control: &Control) -> Outcome<Option<Sweeping>> {
    let board = &request.question.board;
    // Each board must be the beginning of the next, with a vertex to a cell.
    let grows_at_its_end = matches!(board.shape(), Shape::Box | Shape::Rhombus(_))
        && !board.wraps_on(board.sides().len() - 1)
        && !request.grows_every_side
        && board.holes().is_empty()
        && request.question.fixed_ends().next().is_none();
    // Each board of a short range of wide ones is better swept the other way.
    let is_long = request.last_side() >= board.size() / request.last_side();
    if !request.is_range() || !grows_at_its_end || !is_long || request.question.has_direction() {
        return Ok(None);
    }
    let moves = list_moves(request, control)?;
    let problem = moves.problem();
    let setting = Setting::whole(request, &moves, &problem);
    let (sweeping, suits) = match setting.uncrossed(true, control)? {
        Some(sweeping) => (Some(sweeping), true),
        None => (setting.in_slices(true, control)?, setting.is_knights_rectangle()),
    };
    let fits = |sweeping: &Sweeping| {
        if suits {
            sweeping.outlook.size.states <= HOPELESS_STATES
        } else {
            sweeping.outlook.size.bytes <= MOST_WASTED_BYTES
        }
    };
    match sweeping {
        Some(sweeping) if fits(&sweeping) => Ok(Some(sweeping)),
        _ if suits => Err(too_wide(request, sweeping.map(Course::from).as_ref()).into()),
        _ => Ok(None),
    }
}
