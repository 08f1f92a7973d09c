//! Half-tours with given ends, counted and numbered without being listed.
//!
//! Knowing how many walks finish from each state after each file, walk number k is found by taking,
//! at each file, the step whose block of numbers holds k.

use super::automaton::{Automaton, Step, Transition};
use super::halves::HalfTour;
use crate::run::{Control, Outcome};
use dashu_int::IBig;

/// The files of a half-tour's ends. `None` leaves the outer end free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ends {
    pub inner: u32,
    pub outer: Option<u32>,
}

impl Ends {
    pub fn mirrored(self, files: u32) -> Self {
        Self { inner: files - 1 - self.inner, outer: self.outer.map(|outer| files - 1 - outer) }
    }

    fn allow(self, file: u32, step: Step) -> bool {
        step.inner_end == (file == self.inner)
            && self.outer.is_none_or(|outer| step.outer_end == (file == outer))
    }
}

pub struct Walks<'a> {
    automaton: &'a Automaton,
    pub ends: Ends,
    /// By file, and then by the state on reaching it.
    finishing: Vec<Vec<IBig>>,
}

impl<'a> Walks<'a> {
    pub fn new(
        automaton: &'a Automaton,
        files: u32,
        ends: Ends,
        control: &Control,
    ) -> Outcome<Self> {
        let mut finishing = vec![vec![IBig::ZERO; automaton.states]; files as usize + 1];
        finishing[files as usize][automaton.finish] = IBig::ONE;
        for file in (0..files).rev() {
            control.check()?;
            let [here, next, ..] = &mut finishing[file as usize..] else {
                unreachable!("there is a row past the last file")
            };
            for &Transition { from, to, step } in &automaton.transitions {
                if ends.allow(file, step) && !next[to].is_zero() {
                    here[from] += &next[to];
                }
            }
        }
        Ok(Self { automaton, ends, finishing })
    }

    pub fn count(&self) -> IBig {
        self.automaton.starts.iter().map(|&start| &self.finishing[0][start]).sum()
    }

    /// `index` is from 0, and below the count.
    pub fn half_tour(&self, mut index: IBig) -> HalfTour {
        let starts = self.automaton.starts.iter();
        let mut state =
            *choose(&mut index, starts.map(|start| (start, &self.finishing[0][*start])));
        let transitions = &self.automaton.transitions;
        let steps = (0..).zip(&self.finishing[1..]).map(|(file, next)| {
            let leaving = transitions[transitions.partition_point(|t| t.from < state)..].iter();
            let taken = choose(
                &mut index,
                leaving.filter(|t| self.ends.allow(file, t.step)).map(|t| (t, &next[t.to])),
            );
            state = taken.to;
            taken.step
        });
        trace(&steps.collect::<Vec<_>>())
    }
}

/// The option whose block holds `index`, which becomes the place within that block.
pub fn choose<'a, T>(index: &mut IBig, options: impl IntoIterator<Item = (T, &'a IBig)>) -> T {
    for (option, count) in options {
        if *index < *count {
            return option;
        }
        *index -= count;
    }
    unreachable!("the index is below the total")
}

/// Follows the moves from the outer end.
fn trace(steps: &[Step]) -> HalfTour {
    // For the outer and then the inner cell of each file, the exclusive-or of the files that it is
    // joined to.
    let mut joins = vec![[0; 2]; steps.len()];
    for (file, step) in steps.iter().enumerate() {
        for (kind, moves) in [step.from_outer, step.from_inner].into_iter().enumerate() {
            for target in (file + 1..=file + 2).filter(|target| moves[target - file - 1]) {
                joins[file][kind] ^= target;
                joins[target][1 - kind] ^= file;
            }
        }
    }
    let mut last = 0;
    let mut file = steps.iter().position(|step| step.outer_end).unwrap_or(0);
    let files = (0..2 * steps.len()).map(|place| {
        (last, file) = (file, joins[file][place % 2] ^ last);
        last as u32
    });
    HalfTour(files.collect())
}
