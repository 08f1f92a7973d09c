//! A short trial of a sweep. It is exact while the layers are small, and then follows a sample.

use super::key::Key;
use super::step::Steps;
use crate::run::{Control, Outcome, Random};
use rustc_hash::FxHashMap;

/// What the trial found before one turn.
pub struct Sounding {
    pub turn: usize,
    /// The states, if none had yet been left out.
    pub states: Option<f64>,
    /// The ways of choosing the edges so far. From a sample, this is an unbiased estimate.
    pub ways: f64,
    /// The mean number of states that a state leads to.
    pub branches: f64,
}

/// No layer is followed with more than `most` states while it is exact, or `sample` after that.
pub fn trial(
    steps: &Steps,
    most: usize,
    sample: usize,
    control: &Control,
) -> Outcome<Vec<Sounding>> {
    let mut random = Random::new(0);
    let mut layer = vec![(Key::default(), 1.0)];
    let mut next = FxHashMap::default();
    let mut is_exact = true;
    let mut soundings = Vec::new();
    for step in &steps.steps {
        control.check()?;
        let states = is_exact.then_some(layer.len() as f64);
        let ways = layer.iter().map(|state| state.1).sum();
        if layer.len() > if is_exact { most } else { sample } {
            layer = thinned(&layer, ways / sample as f64, &mut random);
            is_exact = false;
        }
        let mut branches = 0.0;
        for &(key, ways) in &layer {
            step.successors(key, |key, _| {
                *next.entry(key.0).or_insert(0.0) += ways;
                branches += 1.0;
            });
        }
        let branches = branches / layer.len().max(1) as f64;
        soundings.push(Sounding { turn: step.turn, states, ways, branches });
        layer.clear();
        layer.extend(next.drain().map(|(words, ways)| (Key(words), ways)));
        // A table's own order differs between machines.
        layer.sort_unstable_by_key(|state| state.0);
    }
    Ok(soundings)
}

/// Keeps each state that has at least `unit` ways, and any other with a chance in proportion.
fn thinned(layer: &[(Key, f64)], unit: f64, random: &mut Random) -> Vec<(Key, f64)> {
    const STEPS: usize = 1 << 30;
    let mut is_kept = |ways: f64| (random.below(STEPS) as f64) < ways / unit * STEPS as f64;
    layer
        .iter()
        .filter(|state| is_kept(state.1))
        .map(|&(key, ways)| (key, ways.max(unit)))
        .collect()
}
