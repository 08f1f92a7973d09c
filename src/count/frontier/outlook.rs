//! The sparse engine's forecast, from a short trial of the graph itself.
//!
//! A layer has no more states than are possible, and no more than there are ways to reach them. The
//! trial counts the early layers, and estimates the ways to all. The later layers are taken to stay
//! as far below the two bounds as the last that were counted.

use super::dense::Pairings;
use super::forecast::{self, LAYERS_HELD, Layer, Outlook, soft_minimum};
use super::order::Order;
use super::possible;
use super::sparse::{Sounding, Steps, trial};
use crate::run::{Control, Outcome};

/// The trial counts layers up to this size, and then follows this many states.
const COUNTED_STATES: usize = 30_000;
const SAMPLED_STATES: usize = 1000;
/// The last few layers that were counted set the softness.
const CALIBRATING_LAYERS: usize = 3;
/// The softness may be out by this factor.
const SOFTNESS_DOUBT: f64 = 1.4;
/// Beyond these, a soft minimum is nothing, or the plain one.
const SOFTNESS_RANGE: (f64, f64) = (0.05, 4.0);

/// The time for a state, and for each state that it leads to.
const STATE_SECONDS: f64 = 30e-9;
const BRANCH_SECONDS: f64 = 25e-9;
/// Without a trial, a state is taken to lead to this many.
const USUAL_BRANCHES: f64 = 2.0;
const KEY_BYTES: f64 = 16.0;

/// As if every possible state occurred.
pub fn at_most(order: &Order, colours: &[i8]) -> Outlook {
    let turns = bounds(order, colours).into_iter().map(|states| (states, USUAL_BRANCHES));
    outlook(order, turns)
}

pub fn tried(order: &Order, steps: &Steps, colours: &[i8], control: &Control) -> Outcome<Outlook> {
    let bounds = bounds(order, colours);
    let soundings = trial(steps, COUNTED_STATES, SAMPLED_STATES, control)?;
    let counted = soundings.iter().filter_map(|at| Some((at.states?, at.ways, bounds[at.turn])));
    let last = Vec::from_iter(counted.rev().take(CALIBRATING_LAYERS).map(softness));
    let softness = last.iter().sum::<f64>() / last.len().max(1) as f64;
    let [likely, least, most] = [1.0, 1.0 / SOFTNESS_DOUBT, SOFTNESS_DOUBT].map(|factor| {
        let mut turns = vec![(0.0, 0.0); bounds.len()];
        for &Sounding { turn, states, ways, branches } in &soundings {
            let foreseen = || soft_minimum(ways, bounds[turn], factor * softness);
            turns[turn] = (states.unwrap_or_else(foreseen), branches);
        }
        outlook(order, turns.into_iter())
    });
    Ok(Outlook { doubt: [least, most].map(|other| other.seconds / likely.seconds), ..likely })
}

fn bounds(order: &Order, colours: &[i8]) -> Vec<f64> {
    let parities = if order.wants_odd { 2.0 } else { 1.0 };
    possible::layers(order, colours, Pairings::All).map(|layer| parities * layer.states).collect()
}

/// From the states before each turn, and how many each leads to.
fn outlook(order: &Order, turns: impl Iterator<Item = (f64, f64)>) -> Outlook {
    let words = forecast::words(order.turns.iter().map(|turn| turn.forward.len().max(1) as f64));
    let layer = |((states, branches), words): ((f64, f64), f64)| {
        let bytes = states * (KEY_BYTES + 8.0 * words.max(1.0));
        let seconds = (1.0 + states) * (STATE_SECONDS + branches * BRANCH_SECONDS);
        Layer { states, seconds, bytes, held_bytes: LAYERS_HELD * bytes }
    };
    Outlook::new(order, turns.zip(words).map(layer).collect())
}

/// The softness that would have foretold a counted layer, by bisection.
fn softness((states, ways, bound): (f64, f64, f64)) -> f64 {
    const HALVINGS: u32 = 12;
    let (mut low, mut high) = SOFTNESS_RANGE;
    for _ in 0..HALVINGS {
        let middle = low.midpoint(high);
        *if soft_minimum(ways, bound, middle) < states { &mut low } else { &mut high } = middle;
    }
    low
}
