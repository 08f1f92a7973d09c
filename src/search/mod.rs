//! Finding a tour, or the reason that there is none.
//!
//! The cheapest method that applies decides: first [`ruling_out`] by the board's shape, then
//! [`constructing`], and last [`searching`]. Every budget is counted in steps, so the answer
//! depends on the request alone.

mod answer;
mod constructing;
mod graph;
mod memory;
mod random;
mod request;
pub mod retreat;
pub mod rules;
pub mod ruling_out;
mod searching;
pub mod sizes;
#[cfg(test)]
mod tests;
mod turn;

pub use answer::{Answer, Method};
pub use constructing::cube;
pub(crate) use graph::Graph;
pub use graph::{MAX_MOVES, MAX_VERTICES};
pub(crate) use memory::{filled, reserved, zeroed};
pub(crate) use random::Random;
pub use request::{End, Request};
pub use ruling_out::Obstruction;
pub(crate) use ruling_out::rule_out;
pub use searching::exact::MAX_EDGES;
pub(crate) use searching::folded::symmetric_cells;
pub use turn::Turn;

use crate::control::{Control, Outcome};
use searching::{Effort, begun, clued, folded, queue, symmetric};

pub fn find(request: &Request, control: &Control) -> Outcome<Answer> {
    request.validate_begun()?;
    let start = request.begun.first().copied().or(request.start);
    let request = &Request { start, ..request.clone() };
    request.validate()?;
    control.check()?;
    let obstruction = ruling_out::by_route_begun(request).or_else(|| ruling_out::by_shape(request));
    if let Some(obstruction) = obstruction {
        return Ok(Answer::None(obstruction));
    }
    if !request.clues.is_empty() {
        return clued::find(request, control);
    }
    if folded::applies_to(request) {
        return folded::find(request, control);
    }
    if let Some(turn) = request.symmetry
        && let Some(answer) = symmetric::find(request, turn, control)?
    {
        return Ok(answer);
    }
    // A route of one cell is only a start.
    if request.begun.len() > 1 {
        return begun::finish(request, control);
    }
    if let Some(answer) = constructing::construct(request, control)? {
        return Ok(answer);
    }
    if let Some(answer) = queue::search(request, control)? {
        return Ok(answer);
    }
    searching::search(request, None, Effort::FULL, control)
}
