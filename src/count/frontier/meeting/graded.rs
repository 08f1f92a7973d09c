//! A meeting that carries a weight on single edges, such as a slope. The half is swept as one layer
//! for each weight so far, a **grade**, and each two grades are joined. The symmetry that exchanges
//! the halves must keep the weights.

use super::block::{Room, WORD};
use super::cut::Cut;
use super::join;
use super::layer::{Chunk, Layer};
use super::rings::Joiner;
use super::splices::Splices;
use super::sweep::{Stride, start};
use crate::count::frontier::budget::Budget;
use crate::count::frontier::dense::{Choice, Step, ends};
use crate::count::frontier::measured::Bars;
use crate::count::frontier::meter::Share;
use crate::count::frontier::order::Turn;
use crate::graph::Weights;
use crate::run::{Control, Outcome};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The parts of the work that go to the sweep and to the joins, roughly.
const STAGES: [f64; 2] = [1.0, 2.0];
/// A layer's work grows about this much at each turn.
const GROWTH: f64 = 1.4;
/// The patterns in one piece of a sum of layers.
const PIECE: usize = 2048;

type Grades = BTreeMap<u32, Layer>;

/// The weights must have no pairs.
pub fn bars(
    cut: &Cut,
    weights: &Weights,
    (budget, share): (Budget, Share),
    control: &Control,
) -> Outcome<Bars> {
    let splices = Splices::new(budget);
    let stages = share.divided(STAGES);
    let grades = swept(cut, weights, &splices, (budget, stages[0]), control)?;
    let joiner = Joiner::new(&splices, control);
    let pairs =
        Vec::from_iter(grades.iter().flat_map(|near| grades.iter().map(move |far| (near, far))));
    let shares =
        stages[1].divided(pairs.iter().map(|(near, far)| near.1.states.min(far.1.states) as f64));
    let mut bars = Bars::new();
    for ((near, far), share) in pairs.into_iter().zip(shares) {
        let count = join::circuits([near.1, far.1], &cut.middle, &joiner, share, control)?;
        *bars.entry(near.0 + far.0).or_default() += count;
    }
    bars.retain(|_, count| !count.is_zero());
    Ok(bars)
}

fn swept(
    cut: &Cut,
    weights: &Weights,
    splices: &Splices,
    (budget, share): (Budget, Share),
    control: &Control,
) -> Outcome<Grades> {
    let orders = cut.orders(&[], control)?.unwrap_or_default();
    let Some((order, spec)) = orders.first().and_then(|order| Some((order, cut.spec(order)?)))
    else {
        return Ok(Grades::new());
    };
    let sieves = cut.sieves(order);
    let shares = share.divided((0..sieves.len()).map(|turn| GROWTH.powi(turn as i32)));
    let mut grades = Grades::from([(0, start()?)]);
    for (turn, (sieve, share)) in sieves.iter().zip(shares).enumerate() {
        let parts = by_weight(&spec.steps[turn], &order.turns[turn], weights);
        let mut later = Grades::new();
        while let Some((grade, layer)) = grades.pop_first() {
            let layer = Arc::new(layer);
            for (weight, step) in &parts {
                let held = grades.values().chain(later.values()).chain([&*layer]).map(Layer::bytes);
                let stride = Stride { step, next: &spec.steps[turn + 1], sieve, splices, control };
                let mut new = stride.take(layer.clone(), budget.beside(held.sum()))?;
                if let Some(other) = later.remove(&(grade + weight)) {
                    new = sum([&other, &new], control)?;
                }
                later.extend((new.states > 0).then_some((grade + weight, new)));
            }
        }
        grades = later;
        share.report(1.0, control);
    }
    Ok(grades)
}

/// The step with only the choices of each weight.
fn by_weight(step: &Step, turn: &Turn, weights: &Weights) -> BTreeMap<u32, Step> {
    let mut parts = BTreeMap::new();
    for choice in &step.choices {
        let is_chosen =
            |place| *choice != Choice::LEFT_OUT && choice.neighbours().any(|it| it == place);
        // A bead's two edges are one move.
        let chosen = turn.forward.iter().filter(|to| is_chosen(to.0));
        let labels = BTreeSet::from_iter(chosen.map(|to| to.1.label));
        let weight = labels.into_iter().map(|label| weights.own(label)).sum();
        let part =
            parts.entry(weight).or_insert_with(|| Step { choices: Vec::new(), ..step.clone() });
        part.choices.push(*choice);
    }
    parts
}

fn sum(layers: [&Layer; 2], control: &Control) -> Outcome<Layer> {
    let mut patterns = layers.map(|layer| &layer.patterns[..]).concat();
    patterns.sort();
    patterns.dedup();
    let add = |room: &mut Room, patterns: &[_]| {
        control.check()?;
        let mut chunk = Chunk { patterns: Vec::with_capacity(patterns.len()), bytes: Vec::new() };
        let mut places = layers.map(|layer| layer.patterns.partition_point(|it| *it < patterns[0]));
        for &pattern in patterns {
            let mut sums = room.sums(ends(pattern) / 2)?;
            for (layer, place) in layers.iter().zip(&mut places) {
                if layer.patterns.get(*place) == Some(&pattern) {
                    layer.block(*place).each(|matching, count| sums.add(matching, count));
                    *place += 1;
                }
            }
            chunk.patterns.extend(sums.pack(&mut chunk.bytes)?.map(|shape| (pattern, shape)));
        }
        chunk.bytes.extend([0; WORD]);
        chunk.bytes.shrink_to_fit();
        Ok(chunk)
    };
    let chunks = patterns.par_chunks(PIECE).map_init(Room::default, add);
    let mut total = Layer::default();
    chunks.collect::<Outcome<Vec<_>>>()?.into_iter().try_for_each(|chunk| total.append(chunk))?;
    Ok(total)
}
