//! What the sweep of one half will take, from a short trial of its patterns.
//!
//! A layer has fewer states than are possible, and fewer than there are ways to reach them. The
//! constants were fitted to the knight's rectangles.

use super::block::WORD;
use super::layer::PATTERN_BYTES;
use super::sieve::{Sieve, hub_surplus};
use crate::count::frontier::dense::{Choice, Pairings, Pattern, Step, overflows};
use crate::count::frontier::forecast::{Layer, Outlook, soft_minimum};
use crate::count::frontier::order::Order;
use crate::count::frontier::possible::{self, Possible};
use crate::run::Random;

/// The trial follows this many partial tours.
const FOLLOWED: usize = 1000;
const STATE_SOFTNESS: f64 = 0.31;
const PATTERN_SOFTNESS: f64 = 0.5;
/// With ends to place, more ways lead to each state. Until the layers fill up, the states are this
/// share of the geometric mean of the ways and the possible states.
const OPEN_STATES: f64 = 0.047;
const OPEN_PATTERNS: f64 = 0.6;
/// A count is stored in this many more bits than the mean count has.
const SPREAD_BITS: f64 = 7.0;
/// The most that a state takes to tell its matching.
const KEY_BYTES: f64 = 1.5;
const STATE_SECONDS: f64 = 8e-9;
const PATTERN_SECONDS: f64 = 60e-9;
/// The time to join a state of the last layer.
const JOIN_SECONDS: f64 = 25e-9;
/// A step holds its new layer, what is left of the old one, and the gaps between their chunks.
const LAYERS_HELD: f64 = 1.5;

/// With a layer before each step.
pub fn half(order: &Order, steps: &[Step], sieves: &[Sieve], colours: &[i8]) -> Outlook {
    let layer = |(possible, ways): (Possible, f64)| {
        let mut states = soft_minimum(ways, possible.states, STATE_SOFTNESS);
        let mut patterns = soft_minimum(ways, possible.patterns, PATTERN_SOFTNESS).min(states);
        if order.has_hub {
            let reached = OPEN_STATES * (ways * possible.states).sqrt();
            states = soft_minimum(reached, possible.states, 1.0).min(ways.max(1.0));
            patterns = states.min(OPEN_PATTERNS * patterns);
        }
        let marks = possible.states * patterns / possible.patterns.max(1.0) / 8.0;
        let marks = marks.min(states * KEY_BYTES);
        let width = ((ways / states).log2() + SPREAD_BITS) / 8.0;
        let bytes = marks + states * width.max(1.0) + patterns * (PATTERN_BYTES + WORD) as f64;
        let seconds = (1.0 + states) * STATE_SECONDS + patterns * PATTERN_SECONDS;
        Layer { states, seconds, bytes, held_bytes: LAYERS_HELD * bytes }
    };
    let possible = possible::sieved(order, colours, Pairings::All, Some(hub_surplus(colours)));
    Outlook::new(order, possible.zip(ways(steps, sieves)).map(layer).collect())
}

pub fn join_seconds(half: &Outlook) -> f64 {
    half.layers.last().map_or(0.0, |layer| layer.states * JOIN_SECONDS)
}

/// Roughly how many partial tours there are before each step.
fn ways(steps: &[Step], sieves: &[Sieve]) -> Vec<f64> {
    let mut random = Random::new(0);
    let mut followed: Vec<Pattern> = vec![0];
    let mut ways = vec![1.0];
    for (pair, sieve) in steps.windows(2).zip(sieves) {
        let onward = |&pattern: &Pattern| {
            let degree = pattern >> pair[0].top;
            let choices = pair[0].choices.iter().filter(move |c| degree == Pattern::from(c.degree));
            let target = move |choice: &Choice| pattern + choice.change;
            choices.filter(move |choice| sieve.allows(choice, target(choice))).map(target)
        };
        let legal = followed.iter().flat_map(onward).filter(|&pattern| !overflows(pattern));
        let widened = legal.map(|pattern| pair[1].widen(pattern));
        let next = Vec::from_iter(widened.filter(|&p| !pair[1].bans(p) && !sieve.bans(p)));
        ways.push(ways[ways.len() - 1] * next.len() as f64 / followed.len().max(1) as f64);
        followed = match next.len() {
            ..=FOLLOWED => next,
            _ => (0..FOLLOWED).map(|_| random.pick(&next)).collect(),
        };
    }
    ways
}
