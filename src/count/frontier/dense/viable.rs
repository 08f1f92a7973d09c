//! The far edge prunes: the patterns alone are swept backwards from the goal, to list those that
//! can be completed. Far from the edge nearly all can, and the lists would cost more than they
//! save.

use super::plan::retreat;
use super::spec::{Pattern, Spec};
use crate::run::{Control, Outcome};

/// The patterns that can be completed after the last step, after the one before, and so on.
pub struct Viable {
    lists: Vec<Vec<Pattern>>,
}

impl Viable {
    /// Goes back `horizon` steps, or as far as fits in `room` bytes. After each of the `stops`, a
    /// finished circuit is kept too.
    pub fn new(
        spec: &Spec,
        stops: &[usize],
        horizon: usize,
        mut room: u64,
        control: &Control,
    ) -> Outcome<Self> {
        let mut lists = vec![vec![spec.goal]];
        for (turn, step) in spec.steps.iter().enumerate().skip(1).rev().take(horizon) {
            let mut patterns = retreat(&lists[lists.len() - 1], step, control)?;
            if stops.binary_search(&turn).is_ok()
                && let Err(place) = patterns.binary_search(&spec.goal)
            {
                patterns.try_reserve_exact(1)?;
                patterns.insert(place, spec.goal);
            }
            let Some(left) = room.checked_sub(bytes_of(&patterns)) else { break };
            room = left;
            lists.push(patterns);
        }
        Ok(Self { lists })
    }

    /// How many of the last steps have a list that is not yet taken.
    pub fn steps(&self) -> usize {
        self.lists.len()
    }

    /// The list for the next step, if it has one. `steps_left` includes that step.
    pub fn take(&mut self, steps_left: usize) -> Option<Vec<Pattern>> {
        if steps_left <= self.lists.len() { self.lists.pop() } else { None }
    }

    pub fn bytes(&self) -> u64 {
        self.lists.iter().map(|patterns| bytes_of(patterns)).sum()
    }
}

fn bytes_of(patterns: &[Pattern]) -> u64 {
    size_of_val(patterns) as u64
}
