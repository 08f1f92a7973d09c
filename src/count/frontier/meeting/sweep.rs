//! The sweep of one half. Its steps are the dense engine's, on layers that leave out the zeros.

use super::block::{Room, Shape, WORD};
use super::layer::{Chunk, Layer};
use super::leg::Half;
use super::sieve::Sieve;
use super::splices::Splices;
use crate::count::frontier::budget::Budget;
use crate::count::frontier::dense::{Pattern, Piece, Step, ends};
use crate::count::frontier::meter::{Load, Meter};
use crate::run::{Control, Outcome, reserved};
use rayon::prelude::*;
use std::cell::RefCell;
use std::sync::{Arc, Weak};

/// After this many pieces for each thread, the part of the old layer that they have used up is
/// freed. So a step holds little more than one layer.
const BATCH_PIECES: usize = 48;
/// A thread takes no more pieces than this, since their work differs widely.
const MOST_AT_ONCE: usize = 4;

/// Sweeps halves, within one budget.
pub struct Sweeper<'a> {
    splices: &'a Splices,
    budget: Budget,
    pub control: &'a Control<'a>,
    /// The last layer of each sweep so far. Those that are still held count against the budget.
    results: RefCell<Vec<Weak<Layer>>>,
}

impl<'a> Sweeper<'a> {
    pub fn new(splices: &'a Splices, budget: Budget, control: &'a Control) -> Self {
        Self { splices, budget, control, results: RefCell::default() }
    }

    /// Takes a half's turns from a layer, which is freed on the way unless another holds it too.
    pub fn sweep(
        &self,
        half: &Half,
        mut layer: Arc<Layer>,
        mut meter: Meter,
    ) -> Outcome<Arc<Layer>> {
        let Self { splices, control, .. } = *self;
        let (steps, sieves) = (&half.steps, &half.sieves);
        for (turn, (pair, sieve)) in steps.windows(2).zip(sieves).enumerate() {
            // A layer that is held here alone stops being a result.
            let old = Arc::try_unwrap(layer).map_or_else(|shared| shared, Arc::new);
            let budget = self.budget.beside(self.held_bytes());
            let stride = Stride { step: &pair[0], next: &pair[1], sieve, splices, control };
            layer = Arc::new(stride.take(old, budget)?);
            let held_bytes = budget.held + layer.bytes() + splices.bytes();
            meter.record(&Load { turn, states: layer.states, held_bytes }, control);
        }
        if !sieves.is_empty() {
            self.results.borrow_mut().push(Arc::downgrade(&layer));
        }
        Ok(layer)
    }

    fn held_bytes(&self) -> u64 {
        self.results.borrow().iter().filter_map(Weak::upgrade).map(|layer| layer.bytes()).sum()
    }
}

/// One step, with all that it needs.
pub struct Stride<'a> {
    pub step: &'a Step,
    pub next: &'a Step,
    pub sieve: &'a Sieve,
    pub splices: &'a Splices,
    pub control: &'a Control<'a>,
}

impl Stride<'_> {
    pub fn take(&self, mut old: Arc<Layer>, budget: Budget) -> Outcome<Layer> {
        let pieces = Piece::of_step(&old.patterns, self.step);
        let batch = BATCH_PIECES * rayon::current_num_threads();
        let mut new = Layer::default();
        for (turn, pieces_now) in pieces.chunks(batch).enumerate() {
            let fill = |bench: &mut Bench, piece| self.fill(piece, &old, bench);
            let chunks =
                pieces_now.par_iter().with_max_len(MOST_AT_ONCE).map_init(Bench::default, fill);
            for chunk in chunks.collect::<Outcome<Vec<Chunk>>>()? {
                new.append(chunk)?;
            }
            // A layer that is held for other parts is not this sweep's to pay for, or to free.
            let own = Arc::get_mut(&mut old);
            let old_bytes = own.as_deref().map_or(0, Layer::bytes);
            budget.afford(old_bytes + new.bytes() + self.splices.bytes())?;
            if let Some((own, upcoming)) = own.zip(pieces.get((turn + 1) * batch)) {
                self.free(own, &pieces[0], upcoming);
            }
        }
        Ok(new)
    }

    /// The choices for one degree of the swept cell read one run of patterns, each at its own pace.
    fn free(&self, old: &mut Layer, first: &Piece, upcoming: &Piece) {
        for degree in 0..=2 {
            let slowest = |piece: &Piece| {
                let starts = piece.starts().zip(&self.step.choices);
                starts.filter(|(_, choice)| choice.degree == degree).map(|(start, _)| start).min()
            };
            if let Some((start, end)) = slowest(first).zip(slowest(upcoming)) {
                old.free(start..end);
            }
        }
    }

    fn fill(&self, piece: &Piece, old: &Layer, bench: &mut Bench) -> Outcome<Chunk> {
        let mut patterns = Vec::new();
        let mut outcome = Ok(());
        piece.merge(&old.patterns, 0, |target, sources| {
            let widened = self.next.widen(target);
            if outcome.is_ok() && !self.next.bans(widened) && !self.sieve.bans(widened) {
                let shape = self.add_block(target, sources, old, bench);
                outcome = shape.map(|shape| patterns.extend(shape.map(|shape| (widened, shape))));
            }
        });
        outcome?;
        bench.finish(patterns)
    }

    /// The sources are choices, each with a place in the old layer.
    #[inline]
    fn add_block(
        &self,
        target: Pattern,
        sources: &[(u32, u32)],
        old: &Layer,
        bench: &mut Bench,
    ) -> Outcome<Option<Shape>> {
        self.control.check()?;
        let count = ends(target);
        let link = |&(choice, source): &(u32, u32)| {
            let choice = &self.step.choices[choice as usize];
            let is_allowed = self.sieve.allows(choice, target);
            is_allowed.then(|| (choice.splice(target, count), old.block(source as usize)))
        };
        let mut links = sources.iter().filter_map(link).peekable();
        let Some((splice, block)) = links.next() else { return Ok(None) };
        if links.peek().is_none() && splice.is_none() {
            bench.bytes.try_reserve(block.shape.bytes())?;
            bench.bytes.extend_from_slice(&block.bytes[..block.shape.bytes()]);
            return Ok(Some(block.shape));
        }
        let mut sums = bench.room.sums(count / 2)?;
        for (splice, block) in [(splice, block)].into_iter().chain(links) {
            // A stretch that leaves no end has closed a circuit, which the other half cannot join.
            if count > 0 || splice.is_none() {
                self.splices.apply(splice, block, |matching, count| sums.add(matching, count));
            }
        }
        sums.pack(&mut bench.bytes)
    }
}

/// What one thread makes its chunks with.
#[derive(Default)]
struct Bench {
    room: Room,
    /// The blocks of the chunk so far.
    bytes: Vec<u8>,
}

impl Bench {
    fn finish(&mut self, patterns: Vec<(Pattern, Shape)>) -> Outcome<Chunk> {
        let mut bytes = reserved(self.bytes.len() + WORD)?;
        bytes.append(&mut self.bytes);
        bytes.extend([0; WORD]);
        Ok(Chunk { patterns, bytes })
    }
}

/// Before the first step: one state, with an empty frontier.
pub fn start() -> Outcome<Layer> {
    let mut bench = Bench::default();
    let mut sums = bench.room.sums(0)?;
    sums.add(0, 1);
    let patterns = Vec::from_iter(sums.pack(&mut bench.bytes)?.map(|shape| (0, shape)));
    let mut layer = Layer::default();
    layer.append(bench.finish(patterns)?)?;
    Ok(layer)
}
