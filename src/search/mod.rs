//! Finding a tour, or the reason that there is none.
//!
//! The cheapest method that applies decides: first [`ruling_out`] by the board's shape, then
//! [`constructing`], and last [`searching`]. Every budget is counted in steps, so the answer
//! depends on the question and the seed alone.

mod answer;
mod constructing;
mod error;
mod limit;
mod poster;
pub mod retreat;
pub mod rules;
pub mod ruling_out;
mod searching;
pub mod sizes;
#[cfg(test)]
mod tests;
mod words;

pub use answer::{Answer, Method};
pub use constructing::cube;
pub use error::SearchError;
pub use ruling_out::Obstruction;
pub(crate) use ruling_out::rule_out;
pub use searching::clued;
pub(crate) use searching::folded::{Sought, symmetric_cells};

use crate::graph::Problem;
use crate::question::{Question, Verb};
use crate::run::{Control, Halt, Outcome, Random, Undecided};
use answer::accept;
use searching::{Effort, begun, folded, queue};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub question: Question,
    #[serde(default)]
    pub seed: u32,
    #[serde(default)]
    pub look: Look,
}

/// What a large tour is to look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Look {
    /// With no pattern, on any board of up to [`MOST_TANGLED_CELLS`].
    #[default]
    Tangled,
    /// Of repeated blocks wherever they can be used, which is quicker.
    Tiled,
    Poster,
}

/// On a larger board a move is too small to see, and a search takes far longer than blocks.
pub const MOST_TANGLED_CELLS: u32 = 1 << 16;

impl Request {
    pub fn new(question: Question) -> Self {
        Self { question, seed: 0, look: Look::default() }
    }

    pub fn find(&self, control: &Control) -> Outcome<Answer> {
        match self.look {
            Look::Poster => poster::find(&self.question, self.seed, control),
            look => find_with(&self.question, self.seed, look, Effort::FULL, control),
        }
    }
}

/// Without `closed`, any tour is an answer, whether or not it could close. It is found in the
/// quickest way, and so may be [`Look::Tiled`].
pub fn find(question: &Question, seed: u32, control: &Control) -> Outcome<Answer> {
    find_with(question, seed, Look::Tiled, Effort::FULL, control)
}

/// [`find`], for a question on the side: it is silent, and `None` if it is not soon decided.
pub fn find_briefly(question: &Question, control: &Control) -> Outcome<Option<Answer>> {
    let answer = find_with(question, 0, Look::Tiled, Effort::BRIEF, &control.quiet());
    control.check()?;
    Ok(answer.ok())
}

fn find_with(
    question: &Question,
    seed: u32,
    look: Look,
    effort: Effort,
    control: &Control,
) -> Outcome<Answer> {
    question.check(Verb::Find)?;
    control.check()?;
    let mut question = Question { start: question.first_cell(), ..question.clone() };
    // A route of one cell is only a start.
    if question.begun.len() == 1 {
        question.begun.clear();
    }
    if let Some(plain) = question.without_clues().filter(|plain| plain.check(Verb::Find).is_ok()) {
        match find_with(&plain, seed, look, effort, control) {
            // The search among the clues has no limit.
            Err(Halt::Undecided(Undecided::Limit(_)))
                if clued::check_size(&plain.board).is_ok() => {}
            answer => return answer,
        }
    }
    let question = &question;
    if let Some(why) =
        ruling_out::by_route_begun(question).or_else(|| ruling_out::by_shape(question))
    {
        return Ok(Answer::None(why));
    }
    let is_plain = |names: &[&str]| question.has_only(names) && !question.has_direction();
    if is_plain(&["start", "end"]) {
        let is_tangled = look == Look::Tangled && is_roomy_rectangle(question);
        if !is_tangled && let Some(answer) = constructing::construct(question, seed, control)? {
            return Ok(answer);
        }
        if let Some(answer) = queue::search(question, seed, control)? {
            return Ok(answer);
        }
        searching::search(question, None, seed, effort, control)
    } else if let Some(answer) = built_by_luck(question, seed, control)? {
        Ok(answer)
    } else if is_plain(&["start", "end", "begun"]) && !question.piece.has_rides() {
        // Its cells become holes, which would stop a rider.
        begun::finish(question, seed, effort, control)
    } else if question.clues.is_empty() {
        folded::find(question, seed, effort, control)
    } else {
        clued::find(question, seed, control)
    }
}

/// On a large board, many tours can be built in the time of one search, and one of them is likely to
/// meet a few named moves.
fn built_by_luck(question: &Question, seed: u32, control: &Control) -> Outcome<Option<Answer>> {
    const TRIES: u32 = 12;
    let is_large = question.board.size() > MOST_TANGLED_CELLS;
    if !is_large
        || !question.has_only(&["start", "end", "through", "avoid"])
        || question.piece.has_direction()
    {
        return Ok(None);
    }
    let free = question.without_named_moves();
    for turn in 0..TRIES {
        let seed = seed.wrapping_mul(TRIES).wrapping_add(turn);
        match constructing::construct(&free, seed, control)? {
            Some(Answer::Found { tour, .. }) if !question.admits(&tour) => {}
            built @ Some(Answer::Found { .. }) => return Ok(built),
            _ => break,
        }
    }
    Ok(None)
}

/// The labels of some circuit of a problem, if one is soon found.
pub(crate) fn some_circuit(problem: &Problem, control: &Control) -> Outcome<Option<Vec<u32>>> {
    let found =
        searching::simple::circuit(problem, Effort::BRIEF, &mut Random::new(0), &control.quiet());
    control.check()?;
    Ok(found.ok().flatten().map(|(labels, _)| labels))
}

/// Whether a search is sure to be quick. On a narrow strip it is not, and blocks hardly show there.
fn is_roomy_rectangle(question: &Question) -> bool {
    const LEAST_SIDE: u32 = 8;
    let is_roomy = |(ranks, files): (u32, u32)| ranks.min(files) >= LEAST_SIDE;
    question.knight_rectangle().is_some_and(is_roomy) && question.board.size() <= MOST_TANGLED_CELLS
}
