//! A count's progress: how far it has got by its forecast, and the size of its sweep.

use super::forecast::Outlook;
use crate::run::Control;
use crate::run::memory::MEGABYTE;
use crate::words::thousands;

/// A smaller layer passes too quickly for its size to be read.
const FEWEST_NOTED_STATES: u64 = 200_000;
/// The steps in which progress is reported: far finer than any bar.
const RESOLUTION: u64 = 1_000_000;
/// The forecast is trusted as much as this share of the work, once it is done.
const TRUST: f64 = 0.03;

/// The size of a sweep after one turn.
pub struct Load {
    /// Which turn, from 0.
    pub turn: usize,
    pub states: u64,
    /// Everything that the turn held.
    pub held_bytes: u64,
}

/// A stretch of the progress bar, as fractions of the whole.
#[derive(Clone, Copy)]
pub struct Share {
    start: f64,
    length: f64,
}

impl Share {
    pub const WHOLE: Self = Self { start: 0.0, length: 1.0 };

    /// Its parts in order, in proportion to the weights.
    pub fn divided(self, weights: impl IntoIterator<Item = f64>) -> Vec<Self> {
        let weights = Vec::from_iter(weights);
        let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let mut start = self.start;
        let part = |weight: &f64| {
            let length = self.length * weight / total;
            start += length;
            Self { start: start - length, length }
        };
        weights.iter().map(part).collect()
    }

    pub fn report(self, fraction: f64, control: &Control) {
        let done = self.start + self.length * fraction;
        control.advance((done * RESOLUTION as f64).round() as u64, RESOLUTION);
    }
}

/// The work that is left is the forecast's, scaled by how the forecast has fared so far.
pub struct Meter<'a> {
    outlook: &'a Outlook,
    share: Share,
    turns: usize,
    /// For the turns so far, in seconds: by the forecast's states, and by those that there were.
    foreseen: f64,
    done: f64,
}

impl<'a> Meter<'a> {
    pub fn new(outlook: &'a Outlook, share: Share) -> Self {
        Self { outlook, share, turns: 0, foreseen: 0.0, done: 0.0 }
    }

    pub fn record(&mut self, load: &Load, control: &Control) {
        let layers = &self.outlook.layers;
        let foreseen: f64 = layers[self.turns..=load.turn].iter().map(|layer| layer.seconds).sum();
        let states = layers.get(load.turn + 1).map_or(1.0, |layer| layer.states);
        self.turns = load.turn + 1;
        self.foreseen += foreseen;
        self.done += foreseen * (load.states as f64 + 1.0) / (states + 1.0);

        let total = self.outlook.seconds;
        let scale = (self.done + TRUST * total) / (self.foreseen + TRUST * total);
        let left = (total - self.foreseen).max(0.0) * scale;
        self.share.report(self.done / (self.done + left), control);
        if load.states >= FEWEST_NOTED_STATES {
            let megabytes = thousands(load.held_bytes.div_ceil(MEGABYTE));
            control.note(format!("{} states · {megabytes} MB", thousands(load.states)));
        }
    }
}
