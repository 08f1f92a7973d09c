//! Counts of half-tours by the file of the inner end, from one sweep of the automaton in each
//! direction.

use super::automaton::{Automaton, Transition};
use crate::run::{Control, Outcome};
use dashu_int::IBig;

/// Counts of walks that do not take in the inner end, by number of steps and then by state.
pub struct Sweep {
    /// From a start to the state.
    pub before: Vec<Vec<IBig>>,
    /// From the state to the finish.
    after: Vec<Vec<IBig>>,
    inner_ends: Vec<Transition>,
    outer: Option<usize>,
}

/// Whether a step on `file` agrees with where the outer end must be.
fn fits(transition: &Transition, file: usize, outer: Option<usize>) -> bool {
    outer.is_none_or(|outer| transition.step.outer_end == (file == outer))
}

impl Sweep {
    /// Enough for up to `files` files on either side of the inner end.
    pub fn new(automaton: &Automaton, files: usize, control: &Control) -> Outcome<Self> {
        Self::with_outer_end(automaton, files, None, control)
    }

    /// With `outer` given, it serves only the board of `files + 1` files, and has the outer end on
    /// that file.
    fn with_outer_end(
        automaton: &Automaton,
        files: usize,
        outer: Option<usize>,
        control: &Control,
    ) -> Outcome<Self> {
        let (inner_ends, others): (Vec<Transition>, Vec<_>) =
            automaton.transitions.iter().partition(|t| t.step.inner_end);
        let sweep = |origins: &[usize],
                     outer: Option<usize>,
                     direction: fn(&Transition) -> (usize, usize)|
         -> Outcome<_> {
            let mut walks = vec![vec![IBig::ZERO; automaton.states]];
            origins.iter().for_each(|&origin| walks[0][origin] = IBig::ONE);
            for file in 0..files {
                control.check()?;
                let mut next = vec![IBig::ZERO; automaton.states];
                for (from, to) in others
                    .iter()
                    .filter(|t| fits(t, file, outer))
                    .map(direction)
                    .filter(|&(from, _)| !walks[file][from].is_zero())
                {
                    next[to] += &walks[file][from];
                }
                walks.push(next);
            }
            Ok(walks)
        };
        let before = sweep(&automaton.starts, outer, |t| (t.from, t.to))?;
        let after =
            sweep(&[automaton.finish], outer.map(|outer| files - outer), |t| (t.to, t.from))?;
        Ok(Self { before, after, inner_ends, outer })
    }

    /// The half-tours with `left` files before the inner end and `right` after it: H(left + 1),
    /// counted oriented.
    pub fn half_tours(&self, left: usize, right: usize) -> IBig {
        let before = &self.before[left];
        let after = &self.after[right];
        self.inner_ends
            .iter()
            .filter(|t| fits(t, left, self.outer))
            .map(|t| &before[t.from] * &after[t.to])
            .sum()
    }
}

/// H(1), …, H(n) from a count of half-tours like [`Sweep::half_tours`], which is asked only for
/// `left ≤ right`.
pub fn by_inner_end(n: usize, half_tours: impl Fn(usize, usize) -> IBig) -> Vec<IBig> {
    let mut counts: Vec<IBig> =
        (0..n.div_ceil(2)).map(|left| half_tours(left, n - 1 - left)).collect();
    counts.extend_from_within(..n / 2);
    counts[n.div_ceil(2)..].reverse();
    counts
}

/// Σ H(i)·H(i+2): the tours whose link slopes one given way, which is half of all the diagrams.
pub fn linked(by_inner_end: &[IBig]) -> IBig {
    by_inner_end.windows(3).map(|h| &h[0] * &h[2]).sum()
}

/// The distinct symmetric tours. Their link crosses the centre of an odd board, and either half
/// fixes the other.
pub fn symmetric(by_inner_end: &[IBig]) -> IBig {
    match by_inner_end.len() {
        n if n >= 3 && n % 2 == 1 => by_inner_end[n / 2 - 1].clone(),
        _ => IBig::ZERO,
    }
}

/// H(1), …, H(n); or, with the outer end on a given file, that row of H(i,j).
pub fn row(
    automaton: &Automaton,
    files: u32,
    outer: Option<u32>,
    control: &Control,
) -> Outcome<Vec<IBig>> {
    let last = files as usize - 1;
    let sweep = Sweep::with_outer_end(automaton, last, outer.map(|outer| outer as usize), control)?;
    (0..=last).map(|left| control.check().map(|()| sweep.half_tours(left, last - left))).collect()
}
