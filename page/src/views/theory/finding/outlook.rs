//! Whether a learner's route can be finished, by the solver.

use crate::model::PageError;
use crate::model::methods::Method;
use crate::solver::use_job;
use quarte::board::Cell;
use quarte::error::Result;
use quarte::question::Question;
use quarte::search::retreat::Retreat;
use quarte::search::{Answer, Request};
use quarte::tour::Route;
use yew::prelude::*;

pub enum Outlook {
    Unasked,
    /// The job's progress, or why it has no answer.
    Waiting(Html),
    /// A tour goes on by this cell.
    Leads(Cell),
    /// It can be finished only if all but so many cells are taken back.
    Lost {
        kept: usize,
    },
}

fn question(route: Option<&Route>) -> Result<Question> {
    let Route { board, piece, cells } = route.ok_or(PageError::NotReady)?.clone();
    Ok(Question { begun: cells, ..Question::tours(board, piece, false) })
}

fn request(route: Option<&Route>) -> Result<Request> {
    Ok(Request::new(question(route)?))
}

/// The move with the fewest exits is tried first, so that a hint agrees with the lesson if it can.
#[hook]
pub fn use_outlook(route: Option<&Route>) -> Outlook {
    let ruled = route.and_then(|route| {
        let next = Method::Warnsdorff.choice(route)?;
        Some(route.with_cells([&route.cells[..], &[next]].concat()))
    });
    let has_failed = |answer: Option<&Answer>| matches!(answer, Some(Answer::None(_)));
    let by_rule = use_job(request(ruled.as_ref()));
    let needs_any = ruled.is_none() || has_failed(by_rule.answer().as_deref());
    let by_any = use_job(request(route.filter(|_| needs_any)));
    let is_lost = has_failed(by_any.answer().as_deref());
    let retreat = use_job(question(route.filter(|_| is_lost)).map(Retreat));
    let Some(route) = route else { return Outlook::Unasked };
    if is_lost {
        let lost = retreat.answer().map(|kept| Outlook::Lost { kept: kept.unwrap_or(0) });
        return lost.unwrap_or_else(|| Outlook::Waiting(retreat.status()));
    }
    let job = if needs_any { by_any } else { by_rule };
    match job.answer().as_deref() {
        Some(Answer::Found { tour, .. }) => {
            tour.cells.get(route.cells.len()).map_or(Outlook::Unasked, |&cell| Outlook::Leads(cell))
        }
        _ => Outlook::Waiting(job.status()),
    }
}
