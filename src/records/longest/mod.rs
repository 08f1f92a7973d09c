//! The longest path or circuit of a piece, whether [`crossing`] itself or [`uncrossed`].

mod crossing;
mod exhaust;
mod graph;
mod uncrossed;
mod wander;

use super::{Budget, Ending, Extreme, Tracker, fault};
use crate::board::Cell;
use crate::error::refuse;
use crate::question::{Question, Verb};
use crate::records::RecordError;
use crate::run::{Control, Outcome};
use crate::search::{self, Answer};
use crate::tour::{Facts, Measure, Route};
use graph::Graph;
use serde::{Deserialize, Serialize};

pub const MAX_CELLS: u32 = 1 << 16;
pub const MAX_UNCROSSED_CELLS: u32 = 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// If it is `closed`, the answer is a circuit, whose closing move counts.
    pub question: Question,
    #[serde(default)]
    pub uncrossed: bool,
    #[serde(default)]
    pub seed: u32,
    #[serde(default)]
    pub budget: Budget,
}

/// The shape of the path. If only one end is fixed, it is the start.
#[derive(Clone, Copy)]
struct Wanted {
    is_closed: bool,
    start: Option<Cell>,
    end: Option<Cell>,
}

struct Search<'a> {
    request: &'a Request,
    graph: &'a Graph,
    wanted: Wanted,
    tracker: Tracker<'a>,
    control: &'a Control<'a>,
}

impl Request {
    fn validate(&self) -> Outcome<()> {
        self.question.check(Verb::Longest)?;
        let Question { board, start, end, .. } = &self.question;
        let most = if self.uncrossed { MAX_UNCROSSED_CELLS } else { MAX_CELLS };
        if board.size() > most {
            refuse!(RecordError::TooLargeToImprove { board: board.plain(), most });
        }
        if self.uncrossed {
            Measure::Crossings.check_on(board, &self.question.piece)?;
            if self.question.has_direction() {
                refuse!(RecordError::UncrossedWithDirection { piece: self.question.piece.clone() });
            }
            if start.or(*end).is_some() {
                refuse!(RecordError::UncrossedWithEnds);
            }
        }
        Ok(())
    }

    /// On a path or circuit of so many cells.
    fn moves(&self, cells: usize) -> u32 {
        (cells as u32).saturating_sub(u32::from(!self.question.closed))
    }

    fn is_answered_by(&self, route: &Route) -> bool {
        let crossings =
            || Facts::with_closing(route, self.question.closed)?.value(Measure::Crossings);
        route.check().legal
            && self.question.admits(route)
            && (!self.uncrossed || crossings() == Some(0))
    }
}

/// A path with only its end fixed is grown from there.
fn is_grown_backwards(question: &Question) -> bool {
    question.start.is_none() && question.end.is_some()
}

/// Its value is the number of moves. Its route is empty if no such path was found.
pub fn longest(request: &Request, control: &Control) -> Outcome<Extreme> {
    request.validate()?;
    let Request { ref question, budget, .. } = *request;
    let Question { closed, start, end, .. } = *question;
    // Two cells have a circuit only where they are the whole board, and then it is their tour.
    if closed
        && question.board.cell_count() == 2
        && let Answer::Found { tour, .. } = search::find(question, request.seed, control)?
    {
        return Tracker::new((tour.into_route(), 2), 2, true, budget, control)
            .finish(Ok(Ending::BoundMet));
    }
    let graph = Graph::new(question, control)?;
    let wanted = Wanted { is_closed: closed, start: start.or(end), end: start.and(end) };
    // A single cell is a path.
    let first = wanted.start.or(question.board.cells().next());
    let first = first.filter(|&first| !closed && wanted.end.is_none_or(|end| end == first));
    let regions = crossing::regions(&question.board, &graph, wanted);
    let bound = request.moves(regions[0].most);
    let first = (question.route(first.into_iter().collect()), 0);
    let tracker = Tracker::new(first, bound, true, budget, control);
    let mut search = Search { request, graph: &graph, wanted, tracker, control };
    let ending =
        if request.uncrossed { search.uncrossed(regions) } else { search.crossing(regions) };
    search.tracker.finish(ending)
}

impl Search<'_> {
    /// On the best path so far.
    fn cells(&self) -> usize {
        self.tracker.best.route.cells.len()
    }

    fn offer(&mut self, mut cells: Vec<Cell>) -> Outcome<()> {
        if cells.len() <= self.cells() {
            return Ok(());
        }
        if is_grown_backwards(&self.request.question) {
            cells.reverse();
        }
        let moves = self.request.moves(cells.len());
        let route = self.request.question.route(cells);
        if !self.request.is_answered_by(&route) {
            return Err(fault("its path does not answer the question"));
        }
        self.tracker.offer(route, moves);
        Ok(())
    }

    /// No path has more cells than the best so far, or than one of these.
    fn tighten(&mut self, cells: impl Iterator<Item = usize>) {
        let most = cells.fold(self.cells(), usize::max);
        self.tracker.tighten(self.request.moves(most));
    }
}
