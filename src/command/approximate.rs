//! `count --approximate`: its options and its report.

use super::count::BY;
use super::report::{AnyReason, OrNull, TourObject, reports};
use crate::count::approximate::{Approximate, Approximation, Figure, Finding, Sampled};
use crate::count::{Reason, Request};
use crate::error::Result;
use crate::options::{Input, Options, Parameter};

/// A hundredth of the usual error.
pub const MAX_EFFORT: u32 = 10_000;

pub const APPROXIMATE: Parameter = Parameter::new(
    "approximate",
    Input::Flag,
    "Estimate the count by sampling, with a 95% interval, however wide the board is",
)
.labelled("Estimate by sampling", "");

pub const SEED: Parameter = Parameter::new(
    "seed",
    Input::Number("N"),
    "The same seed gives the same estimate, on any machine [default: 0]",
);

pub const EFFORT: Parameter = Parameter::new(
    "effort",
    Input::Number("N"),
    "Take this many times the usual samples: four times as many halve the interval [default: 1]",
);

/// The estimate that the options would ask for, whether or not they do.
pub fn task(options: &Options, request: &Request) -> Result<Approximate> {
    Ok(Approximate {
        by: options.parsed(BY.name, str::parse)?,
        seed: options.seed()?,
        effort: options.positive(EFFORT.name, 1, MAX_EFFORT)?,
        ..Approximate::new(request.clone())
    })
}

/// Refuses the options of an estimate, where none is asked for.
pub(super) fn refuse_strays(options: &Options) -> Result<()> {
    if options.has(&SEED) || options.has(&EFFORT) {
        options.required(APPROXIMATE.name, options.has(&APPROXIMATE).then_some(()))?;
    }
    Ok(())
}

reports! {
    pub struct Approximated {
        #[serde(flatten)]
        interval: Interval,
        /// If so, all three numbers are the count, with every digit.
        exact: bool,
        n: u32,
        samples: u64,
        /// Each value of the measure that some sample had, ascending.
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<Vec<SampledBar>>,
        #[serde(flatten)]
        reason: AnyReason,
    }

    /// An estimate such as "1.327e13", and its 95% interval.
    pub struct Interval {
        about: String,
        low: OrNull<String>,
        high: OrNull<String>,
        /// Why there is no interval.
        #[serde(skip_serializing_if = "Option::is_none")]
        doubt: Option<String>,
    }

    pub struct SampledBar {
        value: u32,
        #[serde(flatten)]
        interval: Interval,
        example: OrNull<TourObject>,
    }
}

impl Approximated {
    pub fn new(Approximation { n, finding }: Approximation, has_bars: bool) -> Self {
        match finding {
            Finding::Exact { count, reason } => {
                let [low, high] = [0; 2].map(|_| OrNull(Some(count.clone())));
                let reason = AnyReason::of(reason.as_ref(), Reason::kind);
                let interval = Interval { about: count, low, high, doubt: None };
                Self { interval, exact: true, n, samples: 0, by: has_bars.then(Vec::new), reason }
            }
            Finding::Sampled(sampled) => Self {
                interval: sampled.tally.figure().into(),
                exact: false,
                n,
                samples: sampled.samples(),
                by: has_bars.then(|| bars(sampled)),
                reason: AnyReason::of(None, Reason::kind),
            },
        }
    }
}

fn bars(Sampled { tally, mut examples, .. }: Sampled) -> Vec<SampledBar> {
    let bar = |(value, figure): (u32, Figure)| SampledBar {
        value,
        interval: figure.into(),
        example: OrNull(examples.remove(&value).map(TourObject::from)),
    };
    tally.figures().map(bar).collect()
}

impl From<Figure> for Interval {
    fn from(figure: Figure) -> Self {
        let [low, high] = [0, 1].map(|end| OrNull(figure.ends().map(|ends| ends[end].to_string())));
        let doubt = figure.error.err().map(|doubt| doubt.to_string());
        Self { about: figure.rounded().to_string(), low, high, doubt }
    }
}
