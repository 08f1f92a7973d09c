//! The mean of independent runs, and its 95% interval.

use super::large::Large;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An interval is given only if the weight is spread as evenly as over this many equal runs.
const FEWEST_EFFECTIVE_RUNS: f64 = 20.0;
/// Of the normal distribution, for 95%.
const QUANTILE: f64 = 1.96;
/// Student's quantile is more by about this, over the degrees of freedom.
const STUDENT: f64 = 2.6;
/// No interval is narrower than this share either way, since the chances are rounded.
const LEAST_ERROR: f64 = 1e-4;

/// Of the runs' estimates of one number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moments {
    sum: Large,
    squares: Large,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub runs: u64,
    pub total: Moments,
    /// For each value of the measure that some sample had.
    pub bars: BTreeMap<u32, Moments>,
}

/// An estimate of a count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub about: Large,
    /// Half the width of the interval, as a share of the estimate.
    pub error: Result<f64, Doubt>,
}

/// Why there is no interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    NoTourSampled,
    TooFewRuns,
    FewCarryTheWeight,
}

impl Moments {
    pub fn add(&mut self, estimate: Large) {
        self.sum = self.sum + estimate;
        self.squares = self.squares + estimate * estimate;
    }

    /// As many equal runs as would spread the weight so evenly.
    fn effective_runs(self) -> f64 {
        if self.sum.is_positive() { (self.sum * self.sum).over(self.squares) } else { 0.0 }
    }

    /// Of one run, over the square of the mean. It is not finite unless two runs tell something.
    pub fn variance(self, runs: u64) -> f64 {
        let runs = runs as f64;
        if runs < 2.0 {
            return f64::INFINITY;
        }
        (runs / self.effective_runs() - 1.0).max(0.0) * runs / (runs - 1.0)
    }

    pub fn figure(self, runs: u64) -> Figure {
        if !self.sum.is_positive() {
            return Figure { about: Large::ZERO, error: Err(Doubt::NoTourSampled) };
        }
        let effective = self.effective_runs();
        let error = if runs as f64 <= FEWEST_EFFECTIVE_RUNS {
            Err(Doubt::TooFewRuns)
        } else if effective < FEWEST_EFFECTIVE_RUNS {
            Err(Doubt::FewCarryTheWeight)
        } else {
            let quantile = QUANTILE + STUDENT / (effective - 1.0);
            Ok((quantile * (self.variance(runs) / runs as f64).sqrt()).max(LEAST_ERROR))
        };
        Figure { about: self.sum / runs as f64, error }
    }

    /// How many runs of this kind would give an interval with this error.
    pub fn runs_for(self, runs: u64, error: f64) -> f64 {
        self.variance(runs) * (QUANTILE / error) * (QUANTILE / error)
    }
}

impl Tally {
    pub fn figure(&self) -> Figure {
        self.total.figure(self.runs)
    }

    /// Each value with its estimate, ascending.
    pub fn figures(&self) -> impl Iterator<Item = (u32, Figure)> {
        let bars = self.bars.iter().filter(|(_, bar)| bar.sum.is_positive());
        bars.map(|(&value, bar)| (value, bar.figure(self.runs)))
    }

    pub fn tallest_bar(&self) -> Option<Moments> {
        let is_taller = |one: &Moments, other: &Moments| one.sum.over(other.sum) > 1.0;
        let bars = self.bars.values().copied().filter(|bar| bar.sum.is_positive());
        bars.reduce(|best, bar| if is_taller(&bar, &best) { bar } else { best })
    }
}

impl Figure {
    /// The low end and the high. Weights are skewed upwards, so the two are the same factor from the
    /// estimate, and not the same distance.
    pub fn interval(self) -> Option<[Large; 2]> {
        let factor = self.error.ok().map(|error| error + (1.0 + error * error).sqrt())?;
        Some([self.about / factor, self.about * factor])
    }
}
