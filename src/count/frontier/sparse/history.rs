//! A circuit from its number: the sweep is walked backwards, and each state hands over to the one
//! that fed it that number (the recursive method of Nijenhuis and Wilf).

use super::key::Key;
use super::layer::{Layer, count_of, key_of};
use super::step::Steps;
use crate::run::{Control, Outcome, Undecided};
use dashu_int::UBig;
use rustc_hash::FxHashMap;

/// The sources of this many states are remembered. Neighbouring numbers share most of them.
const MOST_REMEMBERED: usize = 1 << 17;

/// A state that feeds another, by the choice of these edges.
struct Source {
    key: Key,
    labels: Vec<u32>,
    count: UBig,
}

/// Every layer of a sweep, each as it stood before its turn.
pub struct History<'a> {
    steps: &'a Steps,
    layers: Vec<Layer>,
    sources: FxHashMap<(usize, Key), Vec<Source>>,
}

impl<'a> History<'a> {
    pub(super) fn new(steps: &'a Steps, layers: Vec<Layer>) -> Self {
        Self { steps, layers, sources: FxHashMap::default() }
    }

    /// The labels of the edges of the circuit with this number, which is from 0 and below the count.
    pub fn circuit(&mut self, mut number: UBig, control: &Control) -> Outcome<Vec<u32>> {
        if self.sources.len() > MOST_REMEMBERED {
            self.sources.clear();
        }
        let mut key = self.steps.goal;
        let mut labels = Vec::new();
        for turn in (0..self.layers.len()).rev() {
            control.check()?;
            let holds_number = |source: &&Source| {
                let holds = number < source.count;
                if !holds {
                    number -= &source.count;
                }
                holds
            };
            let source = self.sources(turn, key).iter().find(holds_number);
            let source =
                source.ok_or_else(|| Undecided::Crashed("its counts do not add up".into()))?;
            labels.extend(&source.labels);
            key = source.key;
        }
        Ok(labels)
    }

    /// In an order that does not depend on how the layer was dealt.
    fn sources(&mut self, turn: usize, key: Key) -> &[Source] {
        self.sources.entry((turn, key)).or_insert_with(|| {
            let step = &self.steps.steps[turn];
            let degrees = key.degrees(step.untouched);
            let is_alike = |entry: &&[u64]| key_of(entry).degrees(step.untouched) == degrees;
            let mut sources = Vec::new();
            for entry in self.layers[turn].beside(key, Some(step)).filter(is_alike) {
                step.successors(key_of(entry), |next, choice| {
                    if next == key {
                        let labels = choice.labels.clone();
                        sources.push(Source { key: key_of(entry), labels, count: count_of(entry) });
                    }
                });
            }
            sources.sort_by_key(|source| source.key);
            sources
        })
    }
}
