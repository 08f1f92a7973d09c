//! What a sweep will take, worked out before it starts; and the dense engine's forecast.
//!
//! On the knight's rectangles, away from the edges, nearly every possible state occurs. Near the
//! edges fewer do. The constants called fitted were fitted to those sweeps.

use super::dense::{LIMB_BITS, Spec, Step};
use super::order::Order;
use super::possible;
use serde::{Deserialize, Serialize};

/// Times here are those of one native thread. A browser takes this many times as long.
const SLOWNESS: f64 = if cfg!(target_arch = "wasm32") { 1.6 } else { 1.0 };
/// The time that the dense engine spends on a state.
const STATE_SECONDS: f64 = 4e-9;

/// The cost of merging and linking a pattern, in states. Fitted.
const PATTERN_WORK: f64 = 25.0;
/// A pattern's share of the plans, the links and the lists of viable patterns. Fitted.
const PATTERN_BYTES: f64 = 150.0;
const WORD_BYTES: f64 = 8.0;
/// A turn reads one layer and writes another.
pub const LAYERS_HELD: f64 = 2.0;

/// A digit has three values, so a step back from the goal at most triples the patterns.
const MOST_GROWTH_BACKWARDS: f64 = 3.0;
/// The states fill out, as the power 3/2 of the distance from the near edge, until this many
/// frontier widths from it. Fitted.
const FILLING_WIDTHS: f64 = 1.9;
/// They thin out as the cube of the distance to the far edge, from 2.6 widths before it. This is
/// that cube. Fitted.
const THINNING_WIDTHS_CUBED: f64 = 17.5;

/// The bits that the partial tours gain from each further way of choosing a cell's moves. Fitted.
const BITS_PER_WAY: f64 = 0.3;
/// Ways beyond this many more than one mostly meet full cells, and add nothing. Fitted.
const MOST_FURTHER_WAYS: f64 = 4.0;
/// The partial tours are spread over the states, so the largest count has this many bits fewer
/// than their total. Fitted.
const SPREAD_BITS: f64 = 20.0;
/// Below this total, every count fits in half a word: [`SPREAD_BITS`] and 32, with a margin.
const HALF_WORD_TOTAL_BITS: f64 = 50.0;

/// A sweep at its largest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Size {
    /// The cells on the frontier.
    pub width: usize,
    pub states: f64,
    pub bytes: f64,
}

/// Its numbers are sums and products of finite ones, and never NaN.
impl Eq for Size {}

/// A time on one thread, in milliseconds. Where the forecast is sure, the two are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duration {
    pub likely: u64,
    pub shortest: u64,
    pub longest: u64,
}

impl Duration {
    /// From the likely, the shortest and the longest time, in native seconds.
    pub fn new(seconds: [f64; 3]) -> Self {
        let [likely, shortest, longest] = seconds.map(|s| (s * SLOWNESS * 1000.0).ceil() as u64);
        Self { likely, shortest, longest }
    }
}

/// What is expected before one turn, and of the turn.
#[derive(Clone, Copy)]
pub struct Layer {
    pub states: f64,
    pub seconds: f64,
    /// Of its counts.
    pub bytes: f64,
    /// All that the turn holds.
    pub held_bytes: f64,
}

/// What is expected of a whole sweep.
pub struct Outlook {
    /// One for each cell's turn.
    pub layers: Vec<Layer>,
    pub size: Size,
    pub seconds: f64,
    /// The least and the most that the time may be multiplied by.
    pub doubt: [f64; 2],
}

impl Outlook {
    pub fn new(order: &Order, layers: Vec<Layer>) -> Self {
        Self::of_width(order.width(), layers)
    }

    pub fn of_width(width: usize, layers: Vec<Layer>) -> Self {
        let most = |of: fn(&Layer) -> f64| layers.iter().map(of).fold(0.0, f64::max);
        let states = most(|layer| layer.states);
        let size = Size { width, states, bytes: most(|layer| layer.held_bytes) };
        let seconds = layers.iter().map(|layer| layer.seconds).sum();
        Self { layers, size, seconds, doubt: [1.0; 2] }
    }

    /// What keeping every layer takes.
    pub fn history_bytes(&self) -> f64 {
        self.layers.iter().map(|layer| layer.held_bytes - layer.bytes).sum()
    }
}

/// Below both numbers, and the further the smaller the softness is.
pub fn soft_minimum(a: f64, b: f64, softness: f64) -> f64 {
    (a.max(1.0).powf(-softness) + b.max(1.0).powf(-softness)).powf(-1.0 / softness)
}

/// The words in each count before each turn, given the most choices that a state has at each.
pub fn words(ways: impl Iterator<Item = f64>) -> impl Iterator<Item = f64> {
    ways.scan(0.0, |total_bits, ways| {
        let words = words_per_count(*total_bits);
        *total_bits += (ways - 1.0).min(MOST_FURTHER_WAYS) * BITS_PER_WAY;
        Some(words)
    })
}

/// Unless it `thins` near the edges as the knight's sweep in slices does, every possible state is
/// given room.
pub fn dense(order: &Order, spec: &Spec, colours: &[i8], thins: bool) -> Outlook {
    let steps = &spec.steps;
    let width = order.width().max(1) as f64;
    let ways_ahead = ways_ahead(steps);
    let mut ways_behind = 1.0;
    let possible = possible::layers(order, colours, spec.pairings);
    let layer = |(turn, (possible, words)): (usize, (possible::Possible, f64))| {
        // No more patterns occur than there are ways to reach them, or to complete them.
        let ways = f64::min(ways_behind, ways_ahead[turn]);
        ways_behind *= ways_at(&steps[turn]);
        let reached = (ways / possible.patterns.max(1.0)).min(1.0);
        let fill = if thins {
            fill((turn + 1) as f64 / width, (steps.len() - turn) as f64 / width)
        } else {
            1.0
        };
        let patterns = possible.patterns * reached.min(fill);
        // The states fall off more slowly than the patterns; the square root is fitted.
        let states = possible.states * reached.sqrt().min(fill);
        let bytes = WORD_BYTES * states * words;
        Layer {
            states,
            // Even an empty layer costs something.
            seconds: STATE_SECONDS * (1.0 + patterns * PATTERN_WORK + states * words.max(1.0)),
            bytes,
            held_bytes: LAYERS_HELD * bytes + PATTERN_BYTES * patterns,
        }
    };
    let words = words(steps.iter().map(ways_at));
    Outlook::new(order, possible.zip(words).enumerate().map(layer).collect())
}

/// The most choices that any one pattern has at this step, and at least 1.
fn ways_at(step: &Step) -> f64 {
    let of_degree = |degree| step.choices.iter().filter(|choice| choice.degree == degree).count();
    (0..=2).map(of_degree).fold(1, usize::max) as f64
}

/// For each step, a bound on the patterns that can be completed from it.
fn ways_ahead(steps: &[Step]) -> Vec<f64> {
    let mut ways = vec![1.0; steps.len() + 1];
    for (turn, step) in steps.iter().enumerate().rev() {
        ways[turn] = ways[turn + 1] * (1.0 + ways_at(step)).min(MOST_GROWTH_BACKWARDS);
    }
    ways
}

/// The share of the possible states that occur, so many frontier widths from the two edges.
fn fill(widths_behind: f64, widths_ahead: f64) -> f64 {
    let filled = widths_behind / FILLING_WIDTHS;
    let near = filled * filled.sqrt();
    let far = widths_ahead * widths_ahead * widths_ahead / THINNING_WIDTHS_CUBED;
    near.min(1.0) * far.min(1.0)
}

fn words_per_count(total_bits: f64) -> f64 {
    if total_bits < HALF_WORD_TOTAL_BITS {
        return 0.5;
    }
    ((total_bits - SPREAD_BITS) / LIMB_BITS as f64).ceil()
}
