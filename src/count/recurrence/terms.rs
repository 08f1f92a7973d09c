//! The counts of a strip as a sequence, from whichever method gives the most of them.

use super::{RecurrenceError, Strip};
use crate::count::four;
use crate::count::frontier::transfer::Transfer;
use crate::count::frontier::{Budget, kind};
use crate::count::modular::{Lifting, Modulus, Rule};
use crate::count::series::Recurrence;
use crate::error::refuse;
use crate::run::{Control, Halt, Outcome};
use dashu_int::IBig;
use rayon::prelude::*;
use std::array::from_fn;

/// The primes that are swept side by side: a line of the cache to each count.
const LANES: usize = 8;
/// More states than this give an order, and coefficients, that would take hours to find.
const MAX_LIFTED_STATES: usize = 30_000;
/// The most states in a layer of the sweep, before any are merged.
pub const MAX_LAYER_STATES: usize = 250_000;
/// Where each board must be counted alone: the most states of the plain tours, and the most boards.
const MAX_FOLDED_STATES: usize = 1000;
const MAX_COUNTED_BOARDS: usize = 1000;
/// There a recurrence must fit so many more terms than it takes to fix it.
const SPARE_TERMS: usize = 48;

/// Term k is the count on the length `first + stride·k`.
pub struct Terms {
    pub first: u32,
    pub stride: u32,
    /// The first terms, or all that there are.
    known: Vec<IBig>,
    /// What gives the later ones.
    transfer: Option<Transfer>,
    /// They are sure to obey a recurrence that so many first terms fix.
    pub bound: Option<usize>,
    /// The longest board that is no term and yet has tours, or 0.
    pub stray: u32,
    /// The longest board on which the conditions mean nothing, or 0. Its term is 0.
    pub undefined: u32,
    budget: Budget,
}

impl Terms {
    /// `None` if no sweep gives them all, and so each must be [counted](Self::counted).
    pub fn bounded(strip: &Strip, most_states: usize, control: &Control) -> Outcome<Option<Self>> {
        let request = &strip.specimen;
        if request.four_by_n().is_some() {
            let (known, bound) =
                four::series(request.families[0], request.question.closed, control)?;
            return Ok(Some(Self { known, bound: Some(bound), ..Self::none(strip) }));
        }
        kind(request, request.families[0])?;
        request.is_plain_count().then(|| Self::swept(strip, most_states, control)).transpose()
    }

    /// Of the diagrams or the directed tours. The boards that are all ends are counted alone.
    pub fn swept(strip: &Strip, most_states: usize, control: &Control) -> Outcome<Self> {
        let mut terms = Self::none(strip);
        let transfer = transfer(strip, most_states, control)?;
        terms.stride = transfer.stride;
        terms.first = (transfer.first - 1) % transfer.stride + 1;
        for length in 1..transfer.first {
            terms.count(strip, length, control)?;
        }
        let bound = Some(terms.known.len() + transfer.states());
        Ok(Self { bound, transfer: Some(transfer), ..terms })
    }

    /// Counts one board after another, until a recurrence fits with terms to spare.
    pub fn counted(strip: &Strip, control: &Control) -> Outcome<Self> {
        let plain = transfer(strip, MAX_LAYER_STATES, control)?;
        if plain.states() > MAX_FOLDED_STATES {
            refuse!(RecurrenceError::too_wide(strip));
        }
        control.stage("Counting one board after another");
        let mut terms = Self::none(strip);
        for length in 1..=MAX_COUNTED_BOARDS {
            terms.count(strip, length as u32, control)?;
            control.note(format!("Length {length}"));
            if length % SPARE_TERMS == 0
                && length >= plain.first as usize + SPARE_TERMS
                && 2 * terms.rule(length, control)?.length() + SPARE_TERMS <= length
            {
                return Ok(terms);
            }
        }
        Err(Halt::at_limit(RecurrenceError::NoRecurrenceFits { lengths: MAX_COUNTED_BOARDS }))
    }

    fn none(strip: &Strip) -> Self {
        let budget = Budget::of(&strip.specimen);
        let (known, transfer, bound) = (Vec::new(), None, None);
        Self { first: 1, stride: 1, known, transfer, bound, stray: 0, undefined: 0, budget }
    }

    /// Takes in the next length.
    fn count(&mut self, strip: &Strip, length: u32, control: &Control) -> Outcome<()> {
        let count = strip.count(length, control)?.unwrap_or_else(|| {
            self.undefined = length;
            IBig::ZERO
        });
        if length % self.stride == self.first % self.stride {
            self.known.push(count);
        } else if !count.is_zero() {
            self.stray = length;
        }
        Ok(())
    }

    pub fn length_of(&self, place: usize) -> u32 {
        self.first + self.stride * place as u32
    }

    /// So many terms fix the recurrence, if any number is sure to.
    pub fn enough(&self) -> usize {
        self.bound.map_or(self.known.len(), |bound| 2 * bound)
    }

    /// The additions that one more term takes.
    pub fn work(&self) -> f64 {
        self.transfer.as_ref().map_or(0.0, Transfer::work)
    }

    /// Ends the job unless there is room for the sweep's counts, at so many bytes each.
    pub fn afford(&self, bytes: u64) -> Outcome<()> {
        self.budget.afford(self.transfer.as_ref().map_or(0, Transfer::numbers_held) * bytes)
    }

    /// The first terms, for each modulus. Only a sweep goes beyond [`Self::enough`].
    pub fn residues<const N: usize>(
        &self,
        moduli: [Modulus; N],
        count: usize,
        control: &Control,
    ) -> Outcome<[Vec<u64>; N]> {
        let later = count.saturating_sub(self.known.len());
        let swept = self.transfer.as_ref().map(|it| it.residues(moduli, later, control));
        let swept = swept.transpose()?.unwrap_or_default();
        Ok(from_fn(|lane| {
            let known = self.known.iter().take(count).map(|term| moduli[lane].residue(term));
            known.chain(swept.iter().map(|term| term[lane])).collect()
        }))
    }

    /// The first terms in whole numbers.
    pub fn exact(&self, count: usize, control: &Control) -> Outcome<Vec<IBig>> {
        let mut terms = self.known[..count.min(self.known.len())].to_vec();
        if let Some(transfer) = &self.transfer {
            transfer.each_term(count - terms.len(), |term| {
                terms.push(term.into());
                // A term's work grows with its digits.
                control.advance((terms.len() as u64).pow(2), (count as u64).pow(2));
                control.check()
            })?;
        }
        Ok(terms)
    }

    /// The shortest rule of the first terms, modulo the first prime.
    fn rule(&self, count: usize, control: &Control) -> Outcome<Rule> {
        let prime = Modulus::primes().next().expect("there are primes");
        let [residues] = self.residues([prime], count, control)?;
        Ok(Rule::shortest(&residues, prime, control)?.expect("a prime has no factors"))
    }

    /// The least recurrence, with the number of primes that it was lifted from. The first prime
    /// shows its length, and so how few terms the others need.
    pub fn recurrence(&self, strip: &Strip, control: &Control) -> Outcome<(Recurrence, usize)> {
        if self.transfer.as_ref().is_some_and(|it| it.states() > MAX_LIFTED_STATES) {
            refuse!(RecurrenceError::too_wide(strip));
        }
        control.stage("Finding the order");
        let rule = self.rule(self.enough(), control)?;
        let needed = self.enough().min(2 * rule.length());
        let mut lifting = Lifting::new();
        lifting.take(&rule);

        control.stage("Finding the coefficients");
        let batch_bytes = (LANES * size_of::<u64>()) as u64;
        self.afford(batch_bytes)?;
        let fits = |&batches: &usize| self.afford(batches as u64 * batch_bytes).is_ok();
        let at_once = (1..=rayon::current_num_threads()).rfind(fits).unwrap_or(1);
        let mut primes = Modulus::primes().skip(1);
        // No root is larger than a count can grow, so only fractions, which never settle, pass this.
        let most_bits = u64::BITS as usize * (rule.length() + LANES);
        while lifting.bits() <= most_bits {
            let batch = |_| from_fn(|_| primes.next().expect("there are primes enough"));
            let batches: Vec<[Modulus; LANES]> = (0..at_once).map(batch).collect();
            let rules = batches.into_par_iter().map(|batch| self.rules(batch, needed, control));
            for rule in rules.collect::<Outcome<Vec<_>>>()?.iter().flatten() {
                control.check()?;
                lifting.take(rule);
                if lifting.is_settled() {
                    return Ok((Recurrence::padded(lifting.coefficients), lifting.primes));
                }
            }
            let order = rule.length() * self.stride as usize;
            control.note(format!("Order about {order} · {} primes", lifting.primes));
        }
        Err(Halt::at_limit(RecurrenceError::NoRecurrenceFits { lengths: self.enough() }))
    }

    fn rules(
        &self,
        primes: [Modulus; LANES],
        count: usize,
        control: &Control,
    ) -> Outcome<Vec<Rule>> {
        let residues = self.residues(primes, count, &control.quiet())?;
        let rule =
            |(terms, prime): (&Vec<u64>, _)| Rule::shortest(terms, prime, control).transpose();
        residues.iter().zip(primes).filter_map(rule).collect()
    }
}

/// Of the strip's tours with any symmetry or none.
fn transfer(strip: &Strip, most_states: usize, control: &Control) -> Outcome<Transfer> {
    control.stage("Working out the step from file to file");
    let transfer = Transfer::new(&strip.model()?, most_states, control)?;
    transfer.ok_or_else(|| Halt::Refused(RecurrenceError::too_wide(strip).into()))
}
