//! The counts of one board: each term's folds, the course for each, and their sums.

use super::admission::MAX_CELLS;
use super::budget::Budget;
use super::course::{Course, Setting};
use super::measured::{Asked, Bars, Way};
use super::meter::Share;
use super::split;
use super::terms::{Kind, Terms};
use crate::count::{CountError, Reason, Request};
use crate::error::{Error, refuse};
use crate::graph::branch::{self, Branching};
use crate::graph::{Fold, Group, Moves};
use crate::question::Question;
use crate::run::{Control, Halt, Outcome, Undecided};
use crate::search;
use crate::tour::Measure;
use dashu_int::ops::{DivRem, UnsignedAbs};
use dashu_int::{IBig, UBig};
use std::collections::BTreeMap;

/// A sweep that is expected to need more than this, and more than the cap, is not begun.
const HOPELESS_BYTES: f64 = 100e9;
/// A layer holds 2^32 states, and a forecast may be out by a factor of two.
const HOPELESS_STATES: f64 = 8e9;
/// Nor is branching that is expected to take more than about a day.
const HOPELESS_SECONDS: f64 = 1e5;
/// On a hopeless board up to this size, the search is asked whether there is any tour.
const MAX_SEARCHED_CELLS: u32 = 200;

/// The tours of one fold of one group.
pub struct Case {
    pub group: Group,
    pub fold: Fold,
    /// `None` if no engine can count them.
    pub course: Option<Course>,
    pub count: Option<UBig>,
}

impl Case {
    pub fn seconds(&self) -> f64 {
        self.course.as_ref().filter(|_| self.count.is_none()).map_or(0.0, Course::seconds)
    }

    fn is_hopeless(&self, budget: Budget) -> bool {
        match &self.course {
            None => true,
            Some(Course::Branching { seconds }) => *seconds > HOPELESS_SECONDS,
            Some(course) => course.size().is_some_and(|size| {
                size.bytes > HOPELESS_BYTES.max(budget.cap() as f64)
                    || size.states > HOPELESS_STATES
            }),
        }
    }
}

pub struct Counter<'a> {
    pub request: &'a Request,
    pub moves: Moves,
    /// Those of every group in `planned`.
    pub cases: Vec<Case>,
    planned: Vec<Group>,
    asked: Asked<'a>,
}

/// A value, or why the board has no tour at all.
pub type OrNone<T> = Outcome<Result<T, Reason>>;

pub fn list_moves(request: &Request, control: &Control) -> Outcome<Moves> {
    let board = &request.question.board;
    if board.size() > MAX_CELLS {
        refuse!(CountError::TooLargeToCount { board: Box::new(board.clone()) });
    }
    Budget::of(request).afford_graph(&request.question, control)?;
    let moves = Moves::new(&request.question, control)?;
    moves.ok_or_else(|| too_wide(request, None).into())
}

pub fn too_wide(request: &Request, course: Option<&Course>) -> Error {
    let size = course.and_then(Course::size);
    let board = Box::new(request.question.board.clone());
    CountError::TooWideToCount { board, piece: Box::new(request.question.piece.clone()), size }
        .into()
}

impl<'a> Counter<'a> {
    /// Of the request's board, whatever its range, its families and its symmetry.
    pub fn new(request: &'a Request, control: &Control) -> OrNone<Self> {
        if !request.question.clues.is_empty() {
            refuse!(CountError::CluesWithMore);
        }
        let question = &request.question;
        question.piece.check_on(&question.board)?;
        // The arguments from the moves must list them, which the cap may forbid.
        let has_room = Budget::of(request).afford_graph(question, control).is_ok();
        let most_cells = if has_room { MAX_CELLS } else { 0 };
        if let Some(obstruction) = search::rule_out(question, most_cells, control)? {
            return Ok(Err(Reason::ruled_out(obstruction, question.board.clone())));
        }
        let moves = list_moves(request, control)?;
        let asked = Asked { by: None, request };
        Ok(Ok(Self { request, moves, cases: Vec::new(), planned: Vec::new(), asked }))
    }

    /// For [`Self::bars`].
    pub fn by(self, measure: Measure) -> Self {
        Self { asked: Asked { by: Some(measure), ..self.asked }, ..self }
    }

    /// The first of a group's cases that the terms add up and that cannot be counted.
    fn hopeless(&self, terms: &Terms, group: &Group, control: &Control) -> Outcome<Option<&Case>> {
        let is_own = |case: &&Case| case.group == *group && terms.admits(&case.fold);
        for case in self.cases.iter().filter(is_own).filter(|case| case.count.is_none()) {
            let is_hopeless = if self.asked.is_anything() {
                Way::best(self.asked, &self.moves, case, control)?.is_none()
            } else {
                case.is_hopeless(Budget::of(self.request))
            };
            if is_hopeless {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    pub fn beyond_measuring(&self) -> Error {
        CountError::TooWideToMeasure { board: Box::new(self.request.question.board.clone()) }.into()
    }

    /// Chooses a course for each of the group's folds.
    pub fn plan(&mut self, group: &Group, control: &Control) -> Outcome<()> {
        if !self.planned.contains(group) {
            for fold in self.moves.folds(group, control)? {
                let course = Course::best(&Setting::of(self.request, &self.moves, &fold), control)?;
                self.cases.push(Case { group: group.clone(), fold, course, count: None });
            }
            self.planned.push(group.clone());
        }
        Ok(())
    }

    /// Takes the count of all the diagrams as known.
    pub fn know(&mut self, count: UBig, control: &Control) -> Outcome<()> {
        let group = Group::generated(self.moves.cells.len(), &[]);
        let case = |fold| Case { group: group.clone(), fold, course: None, count: Some(count) };
        self.cases.extend(self.moves.folds(&group, control)?.pop().map(case));
        self.planned.push(group);
        Ok(())
    }

    /// The terms of a count, each planned. One that has no hope is refused, unless the search shows
    /// that it is 0.
    pub fn terms(&mut self, kind: Kind, control: &Control) -> OrNone<Terms> {
        let terms = Terms::new(&self.request.question, &self.moves, kind)?;
        for (group, _) in &terms.groups {
            self.plan(group, control)?;
            let Some(case) = self.hopeless(&terms, group, control)? else { continue };
            let board = &self.request.question.board;
            let question = self.request.question.clone();
            let question = Question { symmetry: kind.symmetry, with: Vec::new(), ..question };
            if board.cell_count() <= MAX_SEARCHED_CELLS
                && let Ok(search::Answer::None(why)) = search::find(&question, 0, &control.quiet())
            {
                return Ok(Err(Reason::ruled_out(why, question.board)));
            }
            control.check()?;
            if self.asked.is_anything() {
                return Err(self.beyond_measuring().into());
            }
            return Err(too_wide(self.request, case.course.as_ref()).into());
        }
        Ok(Ok(terms))
    }

    /// The places in [`Self::cases`] of those that the terms add up, each with its multiple.
    pub fn places(&self, terms: &Terms) -> Vec<(usize, i64)> {
        let multiple = |(place, case): (usize, &Case)| {
            let term = terms.groups.iter().find(|term| term.0 == case.group);
            Some((place, term.filter(|_| terms.admits(&case.fold))?.1))
        };
        self.cases.iter().enumerate().filter_map(multiple).collect()
    }

    /// The count by the measure, or in one bar if there is none to count by.
    pub fn bars(&self, terms: &Terms, share: Share, control: &Control) -> Outcome<Bars> {
        let places = self.places(terms);
        let shares = share.divided(places.iter().map(|&(place, _)| self.cases[place].seconds()));
        let mut sums = BTreeMap::<u32, IBig>::new();
        for ((place, multiple), share) in places.into_iter().zip(shares) {
            for (value, count) in self.bars_of(&self.cases[place], share, control)? {
                *sums.entry(value).or_default() += IBig::from(count) * multiple;
            }
        }
        sums.retain(|_, sum| !sum.is_zero());
        sums.into_iter().map(|(value, sum)| Ok((value, mean(sum, terms)?))).collect()
    }

    fn bars_of(&self, case: &Case, share: Share, control: &Control) -> Outcome<Bars> {
        let way = Way::best(self.asked, &self.moves, case, control)?;
        let way = way.ok_or_else(|| self.beyond_measuring())?;
        way.bars(self.asked, (&self.moves, case), (Budget::of(self.request), share), control)
    }

    pub fn count(&mut self, terms: &Terms, share: Share, control: &Control) -> Outcome<UBig> {
        let places = self.places(terms);
        let shares = share.divided(places.iter().map(|&(place, _)| self.cases[place].seconds()));
        let budget = Budget::of(self.request);
        let mut sum = IBig::ZERO;
        for ((place, multiple), share) in places.into_iter().zip(shares) {
            if self.asked.is_anything() && self.cases[place].count.is_none() {
                let bars = self.bars_of(&self.cases[place], share, control)?;
                self.cases[place].count = Some(bars.into_values().sum());
            }
            let case = &mut self.cases[place];
            let problem = &case.fold.problem;
            let count = match (case.count.take(), case.course.as_ref().and_then(Course::sweep)) {
                (Some(count), _) => count,
                (None, Some(sweep)) => split::count(problem, sweep, budget, share, control)?,
                (None, _) => {
                    let is_tour = |walk: &Branching| {
                        !case.fold.is_sifted
                            || self.moves.unfolds_whole(&walk.circuit(), &case.group)
                    };
                    let report = |done| share.report(done, control);
                    branch::count_those(problem, &is_tour, &report, control)?.into()
                }
            };
            sum += IBig::from(case.count.insert(count).clone()) * multiple;
        }
        share.report(1.0, control);
        mean(sum, terms)
    }
}

/// Over the symmetries under which tours count as one.
fn mean(sum: IBig, terms: &Terms) -> Outcome<UBig> {
    let (count, remainder) = sum.div_rem(IBig::from(terms.alike.len()));
    if !remainder.is_zero() || count < IBig::ZERO {
        let fault = "its symmetric counts do not add up";
        return Err(Halt::from(Undecided::Crashed(fault.into())));
    }
    Ok(count.unsigned_abs())
}
