//! The counts on boards of one width and any length: their recurrence, and a distant one modulo a
//! number.
//!
//! If a sweep has S states between files, its counts obey a recurrence of order S. So does what any
//! other recurrence leaves over, which is thus 0 for ever once it is 0 for S terms running.

mod error;
mod growth;
mod remainder;
mod strip;
mod terms;
#[cfg(test)]
mod tests;
mod words;

pub use error::RecurrenceError;
pub(super) use remainder::by_plain_sweep;
pub use remainder::{
    Boards, MAX_LENGTH, MAX_MODULUS, Reduction, Remainder, Remainders, remainders,
};
pub use strip::{SPECIMEN_LENGTH, Strip};

use super::series::Recurrence;
use crate::error::refuse;
use crate::run::{Control, Halt, Outcome, Undecided};
use dashu_int::IBig;
use serde::{Deserialize, Serialize};
use terms::{MAX_LAYER_STATES, Terms};

/// A proof that takes no more additions of a word than this is made unasked: about a second's worth.
const MOST_UNASKED_WORK: f64 = 1e9;
/// What it takes to make a number at all, in such additions.
const NUMBER_WORK: f64 = 30.0;

/// Find the least recurrence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub strip: Strip,
    /// Whether to prove it, if that can be done, however long it takes.
    pub must_prove: bool,
}

/// a(n) = c₁·a(n − 1) + c₂·a(n − 2) + …, where n is the length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// In decimal, from c₁. The last is not 0.
    pub coefficients: Vec<String>,
    /// The least length from which it holds.
    pub from: u32,
    /// The factor by which a file multiplies the count, in the long run.
    pub growth: f64,
    pub standing: Standing,
}

/// `longest` is the last length on which it was checked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// It holds for `bound` terms running.
    ProvedBySize { bound: u32, longest: u32 },
    /// A proof was possible, but long.
    FitsRemainders { primes: u32, longest: u32 },
    /// No bound on the order is known.
    FitsCounts { longest: u32 },
}

impl Standing {
    pub fn is_proof(self) -> bool {
        matches!(self, Self::ProvedBySize { .. })
    }
}

pub fn find(Request { strip, must_prove }: &Request, control: &Control) -> Outcome<Found> {
    let terms = match Terms::bounded(strip, MAX_LAYER_STATES, control)? {
        Some(terms) => terms,
        None if *must_prove => refuse!(RecurrenceError::unbounded(strip)),
        None => Terms::counted(strip, control)?,
    };
    let (recurrence, primes) = terms.recurrence(strip, control)?;
    let stride = terms.stride as usize;
    let mut denominator = vec![IBig::ZERO; recurrence.order() * stride + 1];
    let places = denominator.iter_mut().step_by(stride);
    places.zip(recurrence.coefficients()).for_each(|(place, q)| place.clone_from(q));
    let growth = growth::growth(recurrence.coefficients(), terms.stride);

    let order = denominator.len() as u32 - 1;
    // It fails at the term before its length, unless that term reaches back before the first.
    let last_failure = recurrence.length().checked_sub(1).map_or(0, |place| terms.length_of(place));
    Ok(Found {
        coefficients: denominator[1..].iter().map(|q| (-q).to_string()).collect(),
        from: last_failure.max(order + terms.stray.max(terms.undefined)) + 1,
        growth,
        standing: standing(&terms, &recurrence, (growth, primes), *must_prove, control)?,
    })
}

/// Checks it in whole numbers, unless that takes too long.
fn standing(
    terms: &Terms,
    recurrence: &Recurrence,
    (growth, primes): (f64, usize),
    must_prove: bool,
    control: &Control,
) -> Outcome<Standing> {
    let count = terms.bound.map_or(terms.enough(), |bound| recurrence.length() + bound);
    let longest = terms.length_of(count.saturating_sub(1));
    let bits_a_file = (growth as u64).max(1).ilog2() + 1;
    let words = f64::from(longest) * f64::from(bits_a_file) / f64::from(u64::BITS);
    if count as f64 * terms.work() * (NUMBER_WORK + words / 2.0) > MOST_UNASKED_WORK && !must_prove
    {
        let longest = terms.length_of((2 * recurrence.length()).saturating_sub(1));
        return Ok(Standing::FitsRemainders { primes: primes as u32, longest });
    }
    control.stage("Checking it in whole numbers");
    terms.afford(2 * words as u64 * size_of::<u64>() as u64)?;
    if !recurrence.holds_for(&terms.exact(count, control)?, control)? {
        return Err(unsound());
    }
    Ok(match terms.bound {
        Some(bound) => Standing::ProvedBySize { bound: bound as u32, longest },
        None => Standing::FitsCounts { longest },
    })
}

fn unsound() -> Halt {
    Undecided::Crashed("a recurrence that was found modulo primes does not hold".into()).into()
}
