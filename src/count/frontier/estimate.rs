//! What a count would take, without counting.

use super::admission::{first_length, kind};
use super::budget::Budget;
use super::by_start::MAX_BY_START_STATES;
use super::counter::Counter;
use super::course::{BRANCHING_DOUBT, Course};
use super::forecast::{Duration, Outlook, Size};
use super::listed::MOST_NUMBERED_BYTES;
use super::range::{of_length, single_sweep};
use super::split::{self, Divisible};
use crate::count::{Reason, Request, Sequence};
use crate::graph::Problem;
use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};

/// Say what a count would take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate(pub Request);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    pub cost: Cost,
    /// The sequence that holds the first family's counts.
    pub oeis: Option<Sequence>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cost {
    /// There is no tour, and so no work.
    Nothing(Reason),
    /// The knight's tours of four ranks, which take very little memory.
    HalfTours,
    /// A search among the clues, which is not forecast.
    Clues,
    /// A count with the value of a measure, which is not forecast either.
    Measured,
    /// The tours are met one by one, in very little memory.
    Branching { time: Duration },
    Sweep {
        /// Of the largest, if there are several.
        size: Size,
        time: Duration,
        /// The memory cap in megabytes, if the sweep is expected to pass it.
        exceeded_cap: Option<u32>,
        /// Whether it will then be run in parts.
        is_split: bool,
        /// What it would take with all the memory that it wants.
        uncapped_time: Duration,
        /// Whether there is room for every layer, so that a tour can be found by its number.
        is_numbered: bool,
        /// Whether it would be too wide with a fixed start, which no meeting in the middle takes.
        bars_starts: bool,
    },
}

impl Cost {
    /// Whether the count by starting cell is within its limit.
    pub fn allows_starts(&self) -> bool {
        !matches!(self, Self::Clues | Self::Sweep { bars_starts: true, .. })
    }

    /// The cap in megabytes, if keeping within it makes the count slower.
    pub fn slowing_cap(&self) -> Option<u32> {
        if let Self::Sweep { exceeded_cap, is_split: true, .. } = self {
            *exceeded_cap
        } else {
            None
        }
    }

    /// Whether the list can be entered anywhere, and drawn from at random.
    pub fn is_numbered(&self) -> bool {
        !matches!(self, Self::Sweep { is_numbered: false, .. })
    }

    /// The time and the bytes, where they are forecast.
    pub fn figures(&self) -> Option<(Duration, f64)> {
        match self {
            Self::Nothing(_) | Self::HalfTours | Self::Clues | Self::Measured => None,
            Self::Branching { time } => Some((*time, 0.0)),
            Self::Sweep { time, size, .. } => Some((*time, size.bytes)),
        }
    }

    pub fn milliseconds(&self) -> u64 {
        self.figures().map_or(0, |(time, _)| time.likely)
    }

    pub fn kind(&self) -> &'static str {
        self.into()
    }

    /// Of all these courses, each run so many times.
    fn of<'a>(
        courses: impl Iterator<Item = (&'a Problem, &'a Course)>,
        times: f64,
        budget: Budget,
        control: &Control,
    ) -> Outcome<Self> {
        let mut bill = Bill::new(budget);
        for (problem, course) in courses {
            match course {
                Course::Branching { seconds } => {
                    bill.add_time(times * seconds, times * seconds, [1.0, BRANCHING_DOUBT])
                }
                Course::Sweep { whole, .. } => {
                    bill.history_bytes += whole.outlook.history_bytes();
                    bill.bars_starts |= whole.outlook.size.states > MAX_BY_START_STATES as f64;
                }
            }
            if let Some(sweep) = course.sweep() {
                bill.add_sweep(problem, sweep, times, control)?;
            }
        }
        Ok(bill.cost())
    }
}

/// A cost that is being added up.
pub(super) struct Bill {
    budget: Budget,
    /// The likely, the shortest and the longest.
    seconds: [f64; 3],
    /// The same, if no sweep had to be run in parts.
    uncapped_seconds: [f64; 3],
    history_bytes: f64,
    bars_starts: bool,
    /// The largest sweep, and whether it may be run in parts.
    largest: Option<(Size, bool)>,
}

impl Bill {
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            seconds: [0.0; 3],
            uncapped_seconds: [0.0; 3],
            history_bytes: 0.0,
            bars_starts: false,
            largest: None,
        }
    }

    fn add_time(&mut self, likely: f64, uncapped: f64, [least, most]: [f64; 2]) {
        for (place, factor) in [1.0, least, most].into_iter().enumerate() {
            self.seconds[place] += factor * likely;
            self.uncapped_seconds[place] += factor * uncapped;
        }
    }

    pub fn add_sweep(
        &mut self,
        problem: &Problem,
        sweep: &dyn Divisible,
        times: f64,
        control: &Control,
    ) -> Outcome<()> {
        let Outlook { size, doubt, seconds, .. } = *sweep.outlook();
        let capped = split::seconds(problem, sweep, self.budget, control)?;
        self.add_time(times * capped, times * seconds, doubt);
        if self.largest.is_none_or(|largest| largest.0.bytes <= size.bytes) {
            self.largest = Some((size, split::is_worthwhile(sweep, self.budget)));
        }
        Ok(())
    }

    pub fn cost(self) -> Cost {
        let time = Duration::new(self.seconds);
        let Some((size, is_split)) = self.largest else { return Cost::Branching { time } };
        Cost::Sweep {
            size,
            time,
            exceeded_cap: (size.bytes > self.budget.cap() as f64).then_some(self.budget.megabytes),
            is_split,
            uncapped_time: Duration::new(self.uncapped_seconds),
            is_numbered: self.history_bytes <= MOST_NUMBERED_BYTES,
            bars_starts: self.bars_starts,
        }
    }
}

pub fn estimate(Estimate(request): &Estimate, control: &Control) -> Outcome<Forecast> {
    Ok(Forecast { cost: cost(request, control)?, oeis: Sequence::of(request) })
}

pub(super) fn cost(request: &Request, control: &Control) -> Outcome<Cost> {
    if request.four_by_n().is_some() {
        request.four_by_n_range()?;
        return Ok(Cost::HalfTours);
    }
    let first = first_length(request)?;
    if !request.question.clues.is_empty() {
        return Ok(Cost::Clues);
    }
    let budget = Budget::of(request);
    if request.is_plain_count()
        && let Some(sweeping) = single_sweep(request, control)?
    {
        // A range is never split, so its problem is not looked at.
        let whole = (&Problem::default(), &Course::from(sweeping));
        return Cost::of([whole].into_iter(), 1.0, budget, control);
    }
    // A range is judged by its longest board that has tours, as if the work grew with the length.
    let mut n = request.last_side();
    loop {
        let single = of_length(request, n)?;
        // Beside the largest square, the others cost next to nothing.
        let shortest = if request.grows_every_side { n } else { first };
        let times = crate::count::sum_of_lengths(shortest, n) as f64 / f64::from(n);
        let planned = match Counter::new(&single, control)? {
            Ok(mut counter) => {
                let terms = counter.terms(kind(request, request.families[0])?, control)?;
                terms.map(|terms| (counter, terms))
            }
            Err(reason) => Err(reason),
        };
        match planned {
            Ok(_) if !request.question.with.is_empty() => return Ok(Cost::Measured),
            Ok((counter, terms)) => {
                let places = counter.places(&terms).into_iter();
                let cases = places.map(|(place, _)| &counter.cases[place]);
                let courses =
                    cases.filter_map(|case| Some((&case.fold.problem, case.course.as_ref()?)));
                return Cost::of(courses, times, budget, control);
            }
            Err(reason) if n == first => return Ok(Cost::Nothing(reason)),
            Err(_) => n -= 1,
        }
    }
}
