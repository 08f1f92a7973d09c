//! The step from one file of a narrow board to the next, as a linear map that is worked out once.
//!
//! Away from a board's ends every file is swept alike. So the counts on all the longer boards are
//! `finish · Tᵏ · start`, for one matrix T. It is never written out: `states` finds its factors, one
//! for each cell of a file; `network` makes them smaller; and `program` turns them into a list of
//! additions.

mod network;
mod program;
mod states;

pub use program::Transfer;

use super::budget::Budget;
use super::counter::list_moves;
use super::order::Order;
use super::rows::directions;
use super::slices::{self, Slicing};
use crate::count::Request;
use crate::run::{Control, Outcome};
use network::Network;

/// A board with just one file between its two ends. Longer boards have more files like that one.
pub struct Model {
    /// Its symmetry is not looked at.
    pub request: Request,
    /// The files before the one that repeats.
    pub head: u32,
}

impl Transfer {
    /// `None` if the frontier is too wide, or some layer has over `most_states`.
    pub fn new(model: &Model, most_states: usize, control: &Control) -> Outcome<Option<Self>> {
        let request = &model.request;
        let question = &request.question;
        let board = &question.board;
        let shortest = board.length() - 1;
        let moves = list_moves(request, control)?;
        let ends = question.end.zip(question.start).filter(|_| question.closed);
        if ends.is_some_and(|(end, start)| !question.allows(end, start)) {
            return Ok(Some(Self::of(&Network::empty(), shortest, 1)));
        }
        let problem = moves.problem();
        let vertices = Vec::from_iter(0..moves.cells.len() as u32);
        let mut orders = Vec::new();
        for slicing in Slicing::all(board, true) {
            let cells = slicing.arrange(board, &moves.cells, |cell| cell);
            let sequence = slices::folded(&cells, &vertices, problem.vertices);
            orders.extend(Order::new(&problem, &sequence, &[], control)?);
        }
        let work = |order: &Order| order.weights().sum::<f64>();
        let Some(order) = orders.into_iter().min_by(|a, b| work(a).total_cmp(&work(b))) else {
            return Ok(None);
        };
        let turns_before =
            |file| moves.cells.iter().filter(|&&cell| cell % board.length() < file).count();
        let repeated = turns_before(model.head)..turns_before(model.head + 1);
        let room = states::Room { most_states, budget: Budget::of(request) };
        let Some(mut network) = states::network(&order, repeated, room, control)? else {
            return Ok(None);
        };
        let each = directions(request, request.families[0]);
        network.start.iter_mut().for_each(|count| *count *= each);

        network = network.reduced(control)?;
        for skipped in 0..2 {
            if network.in_pairs(1 - skipped).is_empty() {
                let pairs = network.in_pairs(skipped).reduced(control)?;
                return Ok(Some(Self::of(&pairs, shortest + skipped, 2)));
            }
        }
        Ok(Some(Self::of(&network, shortest, 1)))
    }
}
