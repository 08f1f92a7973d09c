//! A circuit from its number: the sweep is walked backwards, and each state hands over to the one
//! that fed it that number (the recursive method of Nijenhuis and Wilf).

use super::counts::Counts;
use super::matching::Tables;
use super::plan::Plan;
use super::spec::{Choice, Pattern, Spec, ends, overflows};
use crate::run::{Control, Outcome, Undecided};
use dashu_int::UBig;
use std::sync::Arc;

/// Every layer of a sweep, each as it stood before its step.
pub struct History<'a> {
    pub(super) spec: &'a Spec,
    pub(super) layers: Vec<(Arc<Plan>, Counts)>,
    pub(super) tables: Tables,
}

/// One partial circuit: a state, and a number below that state's count.
struct Partial {
    pattern: Pattern,
    matching: usize,
    number: UBig,
}

impl History<'_> {
    /// The choice at each step of the circuit with this number, which is from 0 and below the
    /// count.
    pub fn trace(&self, number: UBig, control: &Control) -> Outcome<Vec<Choice>> {
        let mut partial = Partial { pattern: self.spec.goal, matching: 0, number };
        let mut choices = Vec::new();
        for turn in (0..self.layers.len()).rev() {
            control.check()?;
            let choice = self.undo(turn, &mut partial);
            choices
                .push(choice.ok_or_else(|| Undecided::Crashed("its counts do not add up".into()))?);
        }
        choices.reverse();
        Ok(choices)
    }

    /// Takes the partial circuit back to before this turn, and gives the choice that it made there.
    fn undo(&self, turn: usize, partial: &mut Partial) -> Option<Choice> {
        let step = &self.spec.steps[turn];
        let (plan, counts) = &self.layers[turn];
        let Partial { pattern, matching, .. } = *partial;
        for choice in &step.choices {
            let source = pattern - choice.change;
            let was_finished = choice.degree == 0 && !step.is_first && ends(source) == 0;
            if overflows(source) || was_finished {
                continue;
            }
            let Some(block) = plan.layer.block(source) else { continue };
            let table = self.tables.of(choice.splice(pattern, ends(pattern)));
            for earlier in (0..table.len()).filter(|&earlier| table[earlier] as usize == matching) {
                let count = counts.of(block + earlier);
                if partial.number < count {
                    partial.pattern = step.narrow(source);
                    partial.matching = earlier;
                    return Some(*choice);
                }
                partial.number -= count;
            }
        }
        None
    }
}
