//! A ring of layers, whose walks are counted; and smaller rings that have as many walks.

use crate::run::{Control, Outcome};
use dashu_int::UBig;
use rustc_hash::FxHashMap;
use std::hash::Hash;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub from: u32,
    /// A state of the next layer.
    pub to: u32,
}

#[derive(Clone, Default)]
pub struct Layer {
    pub states: usize,
    /// Two states may have several.
    pub links: Vec<Link>,
}

/// The last layer leads back to the first. Term k is the number of walks that go k times round,
/// each weighted at both its ends.
#[derive(Clone)]
pub struct Network {
    pub layers: Vec<Layer>,
    /// For each state of the first layer.
    pub start: Vec<UBig>,
    pub finish: Vec<UBig>,
}

/// For each state of each layer, its number in a smaller network, if it is kept.
type Renumbering = Vec<Vec<Option<u32>>>;

impl Layer {
    /// The counts on the next layer, which has so many states.
    pub fn forwards(&self, counts: &[UBig], states: usize) -> Vec<UBig> {
        let mut sums = vec![UBig::ZERO; states];
        self.links.iter().for_each(|link| sums[link.to as usize] += &counts[link.from as usize]);
        sums
    }

    pub fn backwards(&self, counts: &[UBig]) -> Vec<UBig> {
        let mut sums = vec![UBig::ZERO; self.states];
        self.links.iter().for_each(|link| sums[link.from as usize] += &counts[link.to as usize]);
        sums
    }

    /// Where each state's links begin, and where the last end. They must be sorted.
    fn starts(&self) -> Vec<usize> {
        let mut starts = vec![0; self.states + 1];
        self.links.iter().for_each(|link| starts[link.from as usize + 1] += 1);
        (0..self.states).for_each(|state| starts[state + 1] += starts[state]);
        starts
    }
}

impl Network {
    pub fn empty() -> Self {
        Self { layers: vec![Layer::default()], start: Vec::new(), finish: Vec::new() }
    }

    /// Of a trimmed network: whether every term is 0.
    pub fn is_empty(&self) -> bool {
        self.start.is_empty()
    }

    fn size(&self) -> usize {
        self.layers.iter().map(|layer| layer.states).sum()
    }

    fn after(&self, layer: usize) -> usize {
        (layer + 1) % self.layers.len()
    }

    /// Trimmed, and with states merged that have the same future or the same past.
    pub fn reduced(self, control: &Control) -> Outcome<Self> {
        /// Another round is not worth its time unless this one took off one state in so many.
        const LEAST_GAIN: usize = 100;
        let mut network = self.trimmed();
        loop {
            let size = network.size();
            network = network.lumped(control)?.reversed().lumped(control)?.reversed();
            if (size - network.size()) * LEAST_GAIN <= size {
                return Ok(network);
            }
        }
    }

    /// The trimmed network of every second term, after none or one is skipped.
    pub fn in_pairs(&self, skipped: u32) -> Self {
        let mut start = self.start.clone();
        for (place, layer) in self.layers.iter().enumerate().filter(|_| skipped == 1) {
            start = layer.forwards(&start, self.layers[self.after(place)].states);
        }
        let layers = [&self.layers[..], &self.layers].concat();
        Self { layers, start, finish: self.finish.clone() }.trimmed()
    }

    /// With every link turned round, which changes no term.
    fn reversed(self) -> Self {
        let turned = |(place, layer): (usize, &Layer)| Layer {
            states: self.layers[self.after(place)].states,
            links: layer.links.iter().map(|link| Link { from: link.to, to: link.from }).collect(),
        };
        let layers = self.layers.iter().enumerate().rev().map(turned).collect();
        Self { layers, start: self.finish, finish: self.start }
    }

    /// Without the states that lie on no walk.
    fn trimmed(self) -> Self {
        self.reachable().reversed().reachable().reversed()
    }

    fn reachable(&self) -> Self {
        let mut marks = Vec::from_iter(self.layers.iter().map(|layer| vec![false; layer.states]));
        marks[0] = self.start.iter().map(|count| !count.is_zero()).collect();
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for (place, layer) in self.layers.iter().enumerate() {
                let next = self.after(place);
                for link in &layer.links {
                    if marks[place][link.from as usize] && !marks[next][link.to as usize] {
                        (marks[next][link.to as usize], is_growing) = (true, true);
                    }
                }
            }
        }
        let numbered = |marks: &Vec<bool>| {
            let mut numbers = 0..;
            marks.iter().map(|&is_kept| is_kept.then(|| numbers.next()).flatten()).collect()
        };
        self.renumbered(&marks.iter().map(numbered).collect())
    }

    /// Two states are merged if they finish alike, and have as many links to each merged state. The
    /// classes start as coarse as they can be, and are split until that is so.
    fn lumped(mut self, control: &Control) -> Outcome<Self> {
        self.layers.iter_mut().for_each(|layer| layer.links.sort_unstable());
        let starts = Vec::from_iter(self.layers.iter().map(Layer::starts));
        let mut classes = vec![Vec::new(); self.layers.len()];
        classes[0] = classify(self.finish.iter());
        loop {
            let before = classes[0].clone();
            for (place, layer) in self.layers.iter().enumerate().rev() {
                control.check()?;
                let next = &classes[self.after(place)];
                let mut targets = Vec::from_iter(layer.links.iter().map(|to| next[to.to as usize]));
                let spans = starts[place].windows(2).map(|ends| ends[0]..ends[1]);
                spans.clone().for_each(|span| targets[span].sort_unstable());
                let earlier = |state: usize| if place == 0 { before[state] } else { 0 };
                let keys = spans.enumerate().map(|(state, span)| (earlier(state), &targets[span]));
                classes[place] = classify(keys);
            }
            if classes[0] == before {
                let kept = |classes: Vec<u32>| classes.into_iter().map(Some).collect();
                return Ok(self.renumbered(&classes.into_iter().map(kept).collect()));
            }
        }
    }

    /// The numbers must first appear in order. Of the states that share one, the first gives its
    /// links and its finish, and all give their starts.
    fn renumbered(&self, numbers: &Renumbering) -> Self {
        let leaders = |numbers: &Vec<Option<u32>>| {
            let mut next = 0;
            let leads = |&number: &Option<u32>| {
                let leads = number == Some(next);
                next += u32::from(leads);
                leads
            };
            Vec::from_iter(numbers.iter().map(leads))
        };
        let leaders = Vec::from_iter(numbers.iter().map(leaders));
        let smaller = |(place, layer): (usize, &Layer)| {
            let link = |link: &Link| {
                let from = numbers[place][link.from as usize]?;
                let to = numbers[self.after(place)][link.to as usize]?;
                leaders[place][link.from as usize].then_some(Link { from, to })
            };
            let states = leaders[place].iter().filter(|&&leads| leads).count();
            Layer { states, links: layer.links.iter().filter_map(link).collect() }
        };
        let layers = Vec::from_iter(self.layers.iter().enumerate().map(smaller));
        let mut start = vec![UBig::ZERO; layers[0].states];
        for (number, count) in numbers[0].iter().zip(&self.start) {
            number.inspect(|&number| start[number as usize] += count);
        }
        let finish = self.finish.iter().zip(&leaders[0]).filter(|(_, leads)| **leads);
        Self { layers, start, finish: finish.map(|(count, _)| count.clone()).collect() }
    }
}

/// Equal keys get equal numbers, which first appear in order.
fn classify<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Vec<u32> {
    let mut numbers = FxHashMap::default();
    let number = |key| {
        let next = numbers.len() as u32;
        *numbers.entry(key).or_insert(next)
    };
    keys.map(number).collect()
}
