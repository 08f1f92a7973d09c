//! Recurrences in remainders. `rule` has one modulus of any kind, and `lifting` goes from its
//! rules to whole numbers. This file gives distant coefficients of a rational function exactly.
//!
//! By the method of Bostan and Mori, Q(x)·Q(−x) is a polynomial V(x²) with V of the same degree as Q, so 1/Q(x) = Q(−x)/V(x²): a
//! stretch of coefficients of 1/Q comes from a stretch of 1/V half as far along. This is done
//! modulo many primes, in parallel and in little memory, and the Chinese remainder theorem gives
//! the whole numbers.

mod lanes;
mod lifting;
mod modulus;
mod prime;
mod rule;
mod whole;

pub use lifting::Lifting;
pub use modulus::Modulus;
pub use rule::Rule;
pub use whole::decimal;

use crate::run::{Control, Outcome};
use dashu_int::IBig;
use lanes::{Digits, LANES, Lanes, Moduli, ONE, ZERO, each, negated};
use prime::Prime;
use rayon::prelude::*;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use whole::Remainders;

/// The coefficients at `places` of `numerator / denominator`, all known to be from 0 to below
/// 2^`bits`. The denominator starts with 1.
pub fn coefficients(
    numerator: &[IBig],
    denominator: &[IBig],
    places: Range<usize>,
    bits: f64,
    control: &Control,
) -> Outcome<Vec<IBig>> {
    if places.is_empty() {
        return Ok(Vec::new());
    }
    let mut primes = Vec::new();
    let mut held = 0.0;
    let mut supply = Prime::descending();
    while held <= bits + 1.0 || !primes.len().is_multiple_of(LANES) {
        control.check()?;
        let prime = supply.next().expect(
            "the primes hold twelve million bits, far more than any count within the limit",
        );
        primes.push(prime);
        held += f64::from(prime.0).log2();
    }
    let (batches, _) = primes.as_chunks();
    let mut residues = Vec::new();
    residues.try_reserve_exact(batches.len() * places.len())?;
    residues.resize(batches.len() * places.len(), [0; LANES]);

    let numerator = Digits::new(numerator);
    let denominator = Digits::new(denominator);
    let stretch = places.len() + numerator.len();
    let lowest = places.start as isize - numerator.len() as isize;
    let levels = places.end.ilog2() as usize + 2;
    let space = || vec![ZERO; 3 * stretch + levels * (3 * denominator.len() + 16)];
    let done = AtomicU32::new(0);
    let work =
        |space: &mut Vec<Lanes>, (residues, batch): (&mut [[u32; LANES]], _)| -> Outcome<()> {
            control.check()?;
            let moduli = Moduli::new(batch);
            let space = &mut &mut space[..];
            let [top, bottom, slice] =
                [numerator.len(), denominator.len(), stretch].map(|size| take(space, size));
            numerator.reduce(&moduli, top);
            denominator.reduce(&moduli, bottom);
            reciprocal(bottom, lowest, slice, space, &moduli);
            top.reverse();
            for (place, residues) in residues.iter_mut().enumerate() {
                *residues = moduli.whole(moduli.dot(top, &slice[place + 1..]));
            }
            control.advance(u64::from(done.fetch_add(1, Relaxed)) + 1, batches.len() as u64);
            Ok(())
        };
    residues
        .par_chunks_mut(places.len())
        .zip(batches)
        .with_min_len(16)
        .try_for_each_init(space, work)?;

    control.stage("Putting the remainders together");
    let remainders = Remainders::new(&primes, control)?;
    let whole = |place: usize| {
        let number =
            remainders.combine(|i| residues[i / LANES * places.len() + place][i % LANES], control);
        control.advance(place as u64 + 1, places.len() as u64);
        number
    };
    (0..places.len()).map(whole).collect()
}

fn take<'a>(space: &mut &'a mut [Lanes], size: usize) -> &'a mut [Lanes] {
    space.split_off_mut(..size).expect("the working space has room for every level")
}

/// Fills `slice` with the coefficients of 1/`q` from place `lowest` on; those at negative places
/// are 0. The slice must reach place 0 or beyond, and `q` is used up.
fn reciprocal(
    q: &mut [Lanes],
    lowest: isize,
    slice: &mut [Lanes],
    space: &mut &mut [Lanes],
    moduli: &Moduli,
) {
    let end = (lowest + slice.len() as isize) as usize;
    let degree = q.len() - 1;
    if end <= q.len() * 3 / 2 + 1 {
        let series = take(space, end);
        q.reverse();
        series[0] = ONE;
        for n in 1..end {
            let reach = n.min(degree);
            series[n] = negated(moduli.dot(&q[degree - reach..degree], &series[n - reach..n]));
        }
        for (place, coefficient) in (lowest..).zip(slice) {
            *coefficient = usize::try_from(place).map_or(ZERO, |place| series[place]);
        }
        return;
    }

    // Q(x) = E(x²) + x·O(x²), so V(y) = E(y)² − y·O(y)².
    let half = degree / 2 + 1;
    let [even, odd] = [0, 1].map(|parity| {
        let forwards = take(space, half);
        let backwards = take(space, half);
        for (i, (a, b)) in forwards.iter_mut().zip(backwards.iter_mut().rev()).enumerate() {
            *a = q.get(2 * i + parity).copied().unwrap_or(ZERO);
            *b = *a;
        }
        (&*forwards, &*backwards)
    });
    for (k, coefficient) in q.iter_mut().enumerate().skip(1) {
        *coefficient = moduli.reduce(each(
            &square_at(even, k, moduli),
            &square_at(odd, k - 1, moduli),
            |e, o| e - o,
        ));
    }

    let inner_lowest = (lowest >> 1) - (half as isize - 1);
    let inner = take(space, ((end as isize - 1) / 2 - inner_lowest + 1) as usize);
    reciprocal(q, inner_lowest, inner, space, moduli);
    for (even_place, window) in (lowest & !1..).step_by(2).zip(inner.windows(half)) {
        let [at_even, at_odd] = moduli.dots(even.1, odd.1, window);
        for (place, value) in [(even_place, at_even), (even_place + 1, negated(at_odd))] {
            if let Some(coefficient) =
                usize::try_from(place - lowest).ok().and_then(|i| slice.get_mut(i))
            {
                *coefficient = value;
            }
        }
    }
}

/// Coefficient k, not reduced, of the square of a polynomial that is given both forwards and
/// backwards.
#[inline]
fn square_at((forwards, backwards): (&[Lanes], &[Lanes]), k: usize, moduli: &Moduli) -> Lanes {
    let degree = forwards.len() - 1;
    if k > 2 * degree {
        return ZERO;
    }
    let first = k.saturating_sub(degree);
    let pairs = moduli.dot(&forwards[first..k.div_ceil(2)], &backwards[degree + first - k..]);
    let middle = if k.is_multiple_of(2) { &forwards[k / 2] } else { &ZERO };
    each(&pairs, middle, |pairs, middle| 2.0 * pairs + middle * middle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coefficients_match_long_division() {
        let control = Control::silent();
        // The longest denominator makes inner products that need a reduction on the way.
        for degree in (0..8).chain([260]) {
            let numerator: Vec<IBig> = (0..degree + 2).map(|i| IBig::from(i + 1) << 70).collect();
            let denominator: Vec<IBig> =
                (0..=degree).map(|i| IBig::from(if i == 0 { 1 } else { -1 - i % 3 })).collect();
            let mut series: Vec<IBig> = Vec::new();
            for n in 0..1200 {
                let known: IBig = denominator[1..]
                    .iter()
                    .zip(series.iter().rev())
                    .map(|(q, term)| q * term)
                    .sum();
                series.push(numerator.get(n).cloned().unwrap_or_default() - known);
            }
            for places in [0..1, 0..40, 1..3, 16..17, 511..513, 1023..1024, 1190..1200] {
                let found =
                    coefficients(&numerator, &denominator, places.clone(), 2500.0, &control)
                        .unwrap();
                assert_eq!(found, series[places], "degree {degree}");
            }
        }
    }

    #[test]
    fn long_numbers_keep_their_inner_zeros() {
        let number = IBig::from(10).pow(100_000) + 7;
        assert_eq!(
            decimal(&number, &Control::silent()).unwrap(),
            format!("1{}7", "0".repeat(99_999))
        );
    }
}
