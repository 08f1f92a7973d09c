//! `list`.

use super::count::{Count, MEMORY};
use super::find::{BOARD, SEED};
use super::report::{AnyReason, OrNull, TourObject, reports};
use super::stop::{Ended, Stop};
use super::{Command, File, Operand, Spec, family};
use crate::count::list::{self, End, Member, Pick};
use crate::count::{CountError, Reason, Request};
use crate::error::{Result, refuse};
use crate::options::{Input, Options, Parameter};
use crate::question::Verb;
use crate::run::{Control, Outcome, Task};
use std::ops::ControlFlow;

/// An answer that is held whole has at most this many cells in its tours.
const MOST_HELD_CELLS: u32 = 4_000_000;

pub const FROM: Parameter = Parameter::new(
    "from",
    Input::Number("K"),
    "Start with this tour, counting from 1 [default: 1]",
)
.labelled("From number", "1");

pub const LIMIT: Parameter = Parameter::new(
    "limit",
    Input::Number("N"),
    "Give at most this many tours [default: all, or one at random]",
)
.labelled("Tours a page", "24");

pub const RANDOM: Parameter = Parameter::new(
    "random",
    Input::Flag,
    "Draw each tour at random, all with the same chance, or nearly so on a wide board",
);

pub const SORT: Parameter = Parameter::new(
    "sort",
    Input::Text("M"),
    "Put the tours in order of a measure, with the fewest first; or as --sort=-M, the most",
);

pub struct List {
    pub request: Request,
    pub pick: Pick,
    pub limit: Option<u32>,
}

impl List {
    /// Visits the tours, up to the limit.
    pub fn each(
        &self,
        mut visit: impl FnMut(Member) -> ControlFlow<()>,
        control: &Control,
    ) -> Outcome<End> {
        let is_random = matches!(self.pick, Pick::Random(_));
        let limit = self.limit.or(is_random.then_some(1)).map(u64::from);
        let mut visited = 0;
        let mut counted = |member| {
            visit(member)?;
            visited += 1;
            if Some(visited) == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        list::list(&self.request, &self.pick, &mut counted, control)
    }

    /// See [`End::counted`].
    pub fn counted(&self, end: End, control: &Control) -> Outcome<End> {
        end.counted(&self.request, &self.pick, control)
    }
}

reports! {
    pub struct Listed {
        pub tours: Vec<ListedTour>,
        #[serde(flatten)]
        pub end: ListEnd,
    }

    pub struct ListedTour {
        /// From 1, in decimal. A tour drawn at random may have none.
        number: OrNull<String>,
        #[serde(flatten)]
        tour: TourObject,
    }

    pub struct ListEnd {
        /// How many the whole list has; null if they were not counted.
        count: OrNull<String>,
        #[serde(flatten)]
        reason: AnyReason,
    }
}

impl From<Member> for ListedTour {
    fn from(Member { number, tour }: Member) -> Self {
        Self { number: OrNull(number), tour: tour.into() }
    }
}

impl From<End> for ListEnd {
    fn from(End { total, reason, .. }: End) -> Self {
        Self { count: OrNull(total), reason: AnyReason::of(reason.as_ref(), Reason::kind) }
    }
}

impl Task for List {
    type Answer = (Vec<Member>, End);

    fn run(&self, control: &Control) -> Outcome<Self::Answer> {
        self.run_keeping(control).map_err(|stop| stop.halt)
    }
}

impl Command for List {
    type Report = Listed;

    fn spec() -> Spec {
        Spec {
            name: "list",
            about: "List the tours that count counts: in a fixed order, by number or at random",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Count),
            parameters: [vec![FROM, LIMIT, SORT, RANDOM, SEED, MEMORY], family::flags()].concat(),
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        options.at_most_one(&[FROM, RANDOM])?;
        options.at_most_one(&[SORT, RANDOM])?;
        if options.has(&SEED) {
            options.required(RANDOM.name, options.has(&RANDOM).then_some(()))?;
        }
        let from = options.get(FROM.name).unwrap_or("1").into();
        let pick = match options.parsed(SORT.name, str::parse)? {
            Some(goal) => Pick::Sorted(goal, from),
            None if options.has(&RANDOM) => Pick::Random(options.seed()?),
            None => Pick::From(from),
        };
        let limit = options.number(LIMIT.name, u32::MAX)?;
        Ok(Self { request: Count::request(options)?, pick, limit })
    }

    fn report(&self, (members, end): Self::Answer) -> Listed {
        Listed { tours: members.into_iter().map(ListedTour::from).collect(), end: end.into() }
    }

    fn run_keeping(&self, control: &Control) -> Ended<Self::Answer> {
        let most = (MOST_HELD_CELLS / self.request.question.board.size()).max(1);
        let mut members = Vec::new();
        let keep = |member| {
            members.push(member);
            if members.len() > most as usize {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let outcome = self.each(keep, control).and_then(|end| self.counted(end, control));
        if members.len() > most as usize {
            refuse!(CountError::TooManyToList { most });
        }
        match outcome {
            Ok(end) => Ok((members, end)),
            Err(halt) => {
                let end = End { total: None, has_more: true, can_jump: false, reason: None };
                Err(Stop::keeping(halt, (!members.is_empty()).then_some((members, end))))
            }
        }
    }
}
