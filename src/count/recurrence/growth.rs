//! How fast counts grow: the largest root of their recurrence.
//!
//! Counts are never negative, so by Pringsheim's theorem no root is further from 0 than the largest
//! real one. Newton's method from above therefore never passes it, even if it is repeated.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

/// The bits after the point. A repeated root leaves few of them to the polynomial's value.
const PRECISION: usize = 768;
/// The same for the reciprocal of the root, and for a step.
const SHORT: usize = 96;
const LEAST_STEP: f64 = 1e-13;
/// The answer is rounded to five places.
const ROUNDING: f64 = 1e5;

/// `denominator` is 1 + q₁y + q₂y² + …, with no 0 at its end. Its terms are one file apart, or two.
pub fn growth(denominator: &[IBig], stride: u32) -> f64 {
    let order = (denominator.len() - 1) as f64;
    let bits = Vec::from_iter(denominator.iter().map(|q| q.unsigned_abs().bit_len()));
    // Fujiwara's bound, as a power of 2.
    let Some(above) = (1..bits.len()).map(|power| bits[power].div_ceil(power) + 1).max() else {
        return 0.0;
    };
    let scale = (1u128 << SHORT) as f64;
    let mut root = (1u128 << above.min(SHORT / 2)) as f64;
    loop {
        // The high powers of a small y are lost in the rounding, and are left out.
        let shrinking = (root as u64).max(1).ilog2() as usize;
        let matters = |&power: &usize| bits[power] + PRECISION > power * shrinking;
        let last = (0..bits.len()).rfind(matters).unwrap_or(0);
        let (value, slope) = evaluate(&denominator[..=last], &IBig::from((scale / root) as u128));
        if value <= IBig::ZERO {
            break;
        }
        let step = 1.0 / (order - ((slope << SHORT) / value).to_f64().value() / scale);
        if !(LEAST_STEP..1.0).contains(&step) {
            break;
        }
        root -= root * step;
    }
    let for_a_file = if stride == 2 { root.sqrt() } else { root };
    (for_a_file * ROUNDING).round() / ROUNDING
}

/// Q(y) and y·Q′(y), by Horner's rule in fixed point.
fn evaluate(polynomial: &[IBig], y: &IBig) -> (IBig, IBig) {
    polynomial.iter().rev().fold((IBig::ZERO, IBig::ZERO), |(value, slope), coefficient| {
        let slope = ((slope + &value) * y) >> SHORT;
        (((value * y) >> SHORT) + (coefficient << PRECISION), slope)
    })
}
