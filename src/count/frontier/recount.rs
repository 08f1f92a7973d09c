//! Each board's count once more, by the least like engine that can be afforded.

use super::admission::{first_length, kind};
use super::budget::Budget;
use super::counter::{Case, Counter};
use super::course::{BRANCHING_DOUBT, Course, Setting};
use super::dense::Pairings;
use super::meter::Share;
use super::range::{of_length, single_sweep};
use super::rows::directions;
use super::split::{self, Divisible};
use super::sweeping::{Dense, Engine, Sweeping};
use crate::count::Request;
use crate::count::second::{Comparison, Method};
use crate::graph::branch::{self, Branching};
use crate::graph::{Moves, Problem};
use crate::run::{Control, Outcome};
use dashu_int::UBig;

/// Another engine may take so many times as long as the first, or else so many seconds.
const SLOWER: f64 = 20.0;
const AMPLE_SECONDS: f64 = 3.0;
const MOST_BYTES: f64 = 2e9;
/// As for the first count.
const WALKED_NODES: u64 = 10_000;
const NODE_SECONDS: f64 = 0.8e-6;
const MAX_BRANCHED_VERTICES: u32 = 200;

/// The first family's count on each board, and how each fold of each was counted.
pub fn recount(request: &Request, control: &Control) -> Outcome<(Vec<String>, Vec<Comparison>)> {
    let lengths = first_length(request)?..=request.last_side();
    let was_one_sweep = request.is_plain_count() && single_sweep(request, control)?.is_some();
    let mut counts = Vec::new();
    let mut comparisons = Vec::new();
    for (n, share) in lengths.clone().zip(Share::WHOLE.divided(lengths.map(f64::from))) {
        let single = of_length(request, n)?;
        let made = comparisons.len();
        let count = of_board(&single, was_one_sweep, share, &mut comparisons, control)?;
        if comparisons.len() == made {
            comparisons.push(Comparison { first: Method::Argument, second: Method::Argument });
        }
        counts.push((count * directions(&single, request.families[0])).to_string());
    }
    Ok((counts, comparisons))
}

fn of_board(
    request: &Request,
    was_one_sweep: bool,
    share: Share,
    comparisons: &mut Vec<Comparison>,
    control: &Control,
) -> Outcome<UBig> {
    let Ok(mut counter) = Counter::new(request, control)? else { return Ok(UBig::ZERO) };
    let Ok(terms) = counter.terms(kind(request, request.families[0])?, control)? else {
        return Ok(UBig::ZERO);
    };
    let places = counter.places(&terms);
    let shares = share.divided(places.iter().map(|&(place, _)| counter.cases[place].seconds()));
    for ((place, _), share) in places.into_iter().zip(shares) {
        let case = &counter.cases[place];
        let course = case.course.as_ref().expect("a case with no course is refused");
        let is_swept = was_one_sweep && request.question.board.cell_count() > 2;
        let first = if is_swept { Method::DenseSweep } else { method(course) };
        let again = Again { request, moves: &counter.moves, case, share, control };
        let (count, second) = again.count(course, first)?;
        comparisons.push(Comparison { first, second });
        counter.cases[place].count = Some(count);
    }
    counter.count(&terms, share, control)
}

fn method(course: &Course) -> Method {
    match course {
        Course::Branching { .. } => Method::Branching,
        Course::Sweep { halves: Some(_), .. } => Method::Meeting,
        Course::Sweep { whole, .. } => engine_of(whole),
    }
}

fn engine_of(sweeping: &Sweeping) -> Method {
    if sweeping.is_dense() { Method::DenseSweep } else { Method::SparseSweep }
}

/// The second count of one fold.
struct Again<'a> {
    request: &'a Request,
    moves: &'a Moves,
    case: &'a Case,
    share: Share,
    control: &'a Control<'a>,
}

impl Again<'_> {
    fn count(&self, course: &Course, first: Method) -> Outcome<(UBig, Method)> {
        let fold = &self.case.fold;
        let problem = &fold.problem;
        let seconds = AMPLE_SECONDS.max(SLOWER * course.seconds());
        if fold.is_sifted || fold.orbits.is_empty() {
            return Ok((self.visit(&renumbered(problem))?, Method::Renumbered));
        }
        if first != Method::Branching && problem.vertices <= MAX_BRANCHED_VERTICES {
            let nodes = branch::nodes(problem, &problem.rows(), WALKED_NODES, self.control)?;
            if BRANCHING_DOUBT * nodes * NODE_SECONDS <= seconds {
                return Ok((self.visit(problem)?, Method::Branching));
            }
        }

        let planned;
        let whole = match course {
            Course::Sweep { whole, .. } => Some(&**whole),
            Course::Branching { .. } => {
                planned = Setting::of(self.request, self.moves, fold).sweep(self.control)?;
                planned.as_ref()
            }
        };
        let twin = whole.map(|whole| self.twin(whole)).transpose()?.flatten();
        let sweeps = whole.into_iter().chain(&twin).map(|it| (it as &dyn Divisible, engine_of(it)));
        let mut sweeps = course.sweep().map(|own| (own, method(course))).into_iter().chain(sweeps);
        let suits = |(sweep, method): &(&dyn Divisible, Method)| {
            let outlook = sweep.outlook();
            *method != first && outlook.seconds <= seconds && outlook.size.bytes <= MOST_BYTES
        };
        if let Some((sweep, method)) = sweeps.find(suits) {
            return Ok((self.sweep(sweep, self.share)?, method));
        }

        if let Some(count) = course.sweep().map(|own| self.in_parts(own)).transpose()?.flatten() {
            let own = method(course);
            return Ok((count, if own == first { Method::InParts } else { own }));
        }
        let second =
            if first == Method::Branching { Method::Renumbered } else { Method::Branching };
        Ok((self.visit(&renumbered(problem))?, second))
    }

    /// The other engine, in the same order. The dense one takes no fold.
    fn twin(&self, sweeping: &Sweeping) -> Outcome<Option<Sweeping>> {
        let sequence = sweeping.sequence.clone();
        let engine = if sweeping.is_dense() {
            Engine::Sparse { is_tried: true }
        } else if self.case.group.members().len() == 1 {
            let period = sequence.len();
            Engine::Dense(Dense { pairings: Pairings::All, period, is_range: false, thins: false })
        } else {
            return Ok(None);
        };
        Sweeping::new(&self.case.fold.problem, engine, sequence, Vec::new(), self.control)
    }

    fn sweep(&self, sweep: &dyn Divisible, share: Share) -> Outcome<UBig> {
        split::count(&self.case.fold.problem, sweep, Budget::of(self.request), share, self.control)
    }

    /// `None` if it cannot be divided.
    fn in_parts(&self, sweep: &dyn Divisible) -> Outcome<Option<UBig>> {
        let problem = &self.case.fold.problem;
        let Some(parts) = sweep.thirds(problem, sweep.gates(), self.control)? else {
            return Ok(None);
        };
        let shares = self.share.divided(parts.iter().map(|part| part.1));
        let mut count = UBig::ZERO;
        for ((gates, _), share) in parts.into_iter().zip(shares) {
            count += self.sweep(&*sweep.gated(problem, gates, self.control)?, share)?;
        }
        Ok(Some(count))
    }

    fn visit(&self, problem: &Problem) -> Outcome<UBig> {
        let Case { fold, group, .. } = self.case;
        let Self { moves, share, control, .. } = *self;
        let is_tour =
            |walk: &Branching| !fold.is_sifted || moves.unfolds_whole(&walk.circuit(), group);
        let report = |done| share.report(done, control);
        Ok(branch::count_those(problem, &is_tour, &report, control)?.into())
    }
}

/// The same circuits, met in another order. Any hub stays last.
fn renumbered(problem: &Problem) -> Problem {
    let others = problem.vertices - u32::from(problem.has_hub);
    let mut turned = problem.clone();
    turned.edges.reverse();
    for end in turned.edges.iter_mut().flat_map(|edge| &mut edge.ends).filter(|end| **end < others)
    {
        *end = others - 1 - *end;
    }
    turned
}
