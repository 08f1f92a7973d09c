//! One round of a network as a list of additions, run in whole numbers or modulo several at once.

use super::network::Network;
use crate::count::modular::Modulus;
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use fearless_simd::{Level, Simd, dispatch};
use rustc_hash::FxHashMap;
use std::array::from_fn;

/// So many products of two residues, and one residue more, fit in 128 bits.
const RUN: usize = 255;
/// In bytes.
const CACHE_LINE: usize = 64;

/// Term k is the count on the board of length `first + stride·k`. The lengths between have no tour.
pub struct Transfer {
    pub first: u32,
    pub stride: u32,
    start: Vec<UBig>,
    finish: Vec<UBig>,
    /// The slot of a sum, and those of its parts. The states come first, and then a slot with 0.
    additions: Vec<[u32; 3]>,
    /// The slot in which each state's next count is left.
    results: Vec<u32>,
    slots: usize,
}

impl Transfer {
    pub(super) fn of(network: &Network, first: u32, stride: u32) -> Self {
        let states = network.start.len() as u32;
        let (sums, mut results) = sums(network);
        let (additions, slots) = in_slots(&sums, &mut results, states as usize + 1);
        let Network { start, finish, .. } = network.clone();
        Self { first, stride, start, finish, additions, results, slots }
    }

    /// The terms obey a recurrence of at most this order, from the first.
    pub fn states(&self) -> usize {
        self.start.len()
    }

    /// The additions for one term, and the work that is like them.
    pub fn work(&self) -> f64 {
        (self.additions.len() + 2 * self.states()) as f64
    }

    /// What a run holds at once.
    pub fn numbers_held(&self) -> u64 {
        (self.slots + 2 * self.states()) as u64
    }

    /// Visits the first terms.
    pub fn each_term(
        &self,
        count: usize,
        mut visit: impl FnMut(UBig) -> Outcome<()>,
    ) -> Outcome<()> {
        let mut slots = self.start.clone();
        for _ in 0..count {
            visit(slots.iter().zip(&self.finish).map(|(count, weight)| count * weight).sum())?;
            slots.resize(self.slots, UBig::ZERO);
            for &[sum, a, b] in &self.additions {
                slots[sum as usize] = &slots[a as usize] + &slots[b as usize];
            }
            slots = self.results.iter().map(|&slot| slots[slot as usize].clone()).collect();
        }
        Ok(())
    }

    /// The first terms, modulo each of the moduli.
    pub fn residues<const LANES: usize>(
        &self,
        moduli: [Modulus; LANES],
        count: usize,
        control: &Control,
    ) -> Outcome<Vec<[u64; LANES]>> {
        let reduced = |count: &UBig| moduli.map(|modulus| modulus.of_count(count));
        let finish = Vec::from_iter(self.finish.iter().map(reduced));
        let mut states = Vec::from_iter(self.start.iter().map(reduced));
        let mut space = vec![0u64; self.slots * LANES + CACHE_LINE];
        // A slot that lay across two lines of the cache would take twice as long.
        let skipped = space.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        let (slots, _) = space[skipped..].as_chunks_mut();
        let mut terms = Vec::new();
        terms.try_reserve_exact(count)?;
        let level = Level::new();
        while terms.len() < count {
            control.check()?;
            terms.push(weighted(&states, &finish, moduli));
            dispatch!(level, simd => self.step(simd, &mut states, slots, moduli));
            control.advance(terms.len() as u64, count as u64);
        }
        Ok(terms)
    }

    /// It is compiled for each kind of vector unit, and the compiler finds the lanes.
    #[inline(never)]
    fn step<const LANES: usize>(
        &self,
        simd: impl Simd,
        states: &mut [[u64; LANES]],
        slots: &mut [[u64; LANES]],
        moduli: [Modulus; LANES],
    ) {
        simd.vectorize(
            #[inline(always)]
            move || {
                slots[..states.len()].copy_from_slice(states);
                slots[states.len()] = [0; LANES];
                for &[sum, a, b] in &self.additions {
                    let (mut a, b) = (slots[a as usize], slots[b as usize]);
                    for lane in 0..LANES {
                        a[lane] = moduli[lane].add(a[lane], b[lane]);
                    }
                    slots[sum as usize] = a;
                }
                for (state, &slot) in states.iter_mut().zip(&self.results) {
                    *state = slots[slot as usize];
                }
            },
        );
    }
}

#[inline(never)]
fn weighted<const LANES: usize>(
    states: &[[u64; LANES]],
    weights: &[[u64; LANES]],
    moduli: [Modulus; LANES],
) -> [u64; LANES] {
    states.chunks(RUN).zip(weights.chunks(RUN)).fold([0; LANES], |sums, (states, weights)| {
        from_fn(|lane| {
            let pairs = states.iter().zip(weights);
            let products = pairs.map(|(a, b)| u128::from(a[lane]) * u128::from(b[lane]));
            moduli[lane].reduce(products.sum::<u128>() + u128::from(sums[lane]))
        })
    })
}

/// Values are numbered: the states, then 0, then the sums. Returns the two parts of each sum, and the
/// value that each state has next. No sum is made twice.
fn sums(network: &Network) -> (Vec<[u32; 2]>, Vec<u32>) {
    let zero = network.start.len() as u32;
    let mut sums = Vec::new();
    let mut known = FxHashMap::default();
    let mut values = Vec::from_iter(0..zero);
    for (layer, next) in network.layers.iter().zip(network.layers.iter().cycle().skip(1)) {
        let mut parts =
            Vec::from_iter(layer.links.iter().map(|link| (link.to, values[link.from as usize])));
        parts.sort_unstable();
        values = vec![zero; next.states];
        for (state, part) in parts {
            let value = &mut values[state as usize];
            let pair = [*value, part];
            let new = || {
                sums.push(pair);
                zero + sums.len() as u32
            };
            *value = if pair[0] == zero { part } else { *known.entry(pair).or_insert_with(new) };
        }
    }
    (sums, values)
}

/// Gives each value a slot that is used again once the value is spent, so that the work stays in the
/// cache. Returns the additions and the number of slots, and puts slots in place of the `results`.
fn in_slots(sums: &[[u32; 2]], results: &mut [u32], given: usize) -> (Vec<[u32; 3]>, usize) {
    let mut uses = vec![0u32; given + sums.len()];
    sums.iter().flatten().chain(&*results).for_each(|&value| uses[value as usize] += 1);
    let mut slot_of = Vec::from_iter(0..given as u32);
    let mut slots = given as u32;
    let mut free = Vec::new();
    let mut additions = Vec::new();
    for parts in sums {
        for &part in parts {
            uses[part as usize] -= 1;
            if uses[part as usize] == 0 {
                free.push(slot_of[part as usize]);
            }
        }
        let slot = free.pop().unwrap_or(slots);
        slots = slots.max(slot + 1);
        additions.push([slot, slot_of[parts[0] as usize], slot_of[parts[1] as usize]]);
        slot_of.push(slot);
    }
    results.iter_mut().for_each(|value| *value = slot_of[*value as usize]);
    (additions, slots as usize)
}
