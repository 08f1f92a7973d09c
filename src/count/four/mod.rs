//! Knight's tours of the 4×n board, after C. Flye Sainte-Marie (1877) as set out by G. P. Jelliss.
//!
//! The board splits into two domino sets, mirror images of each other. No tour is closed, and an
//! open one is a half-tour of each set, from an outer cell to an inner cell, joined by one link
//! between inner cells two files apart. So if H(i) half-tours have their inner end on file i, there
//! are 2·Σ H(i)·H(i+2) diagrams.

mod automaton;
pub mod browse;
pub mod constructions;
pub mod halves;
mod recurrence;
mod restriction;
mod sweep;
pub mod tables;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod theory_tests;
mod walks;

use super::{Family, Reason, Row};
use crate::run::{Control, Outcome};
use automaton::Automaton;
use dashu_int::IBig;
use recurrence::{Recurrences, half_tour_bits};
use restriction::Restriction;
use std::ops::RangeInclusive;
use sweep::Sweep;

/// The sweep answers directly up to this length, and up to this product of length and number of
/// boards. Beyond either, deriving the recurrences is quicker.
const SWEEP_FILES: usize = 1500;
const SWEEP_AREA: usize = 15_000;

/// The counts for every length in a range that is not empty and starts from 1 or more.
pub fn rows(
    lengths: RangeInclusive<u32>,
    families: &[Family],
    closed: bool,
    control: &Control,
) -> Outcome<Vec<Row>> {
    let blank = |n| Row { n, counts: vec!["0".into(); families.len()], reason: None };
    let mut rows: Vec<Row> = lengths.clone().map(blank).collect();
    let rows_are_told = rows.len() > 1;
    let lengths = *lengths.start() as usize..=*lengths.end() as usize;
    for restriction in
        [Restriction::Free, Restriction::EdgeHugging, Restriction::SquaresAndDiamonds]
    {
        let columns = || {
            families.iter().enumerate().filter(|(_, family)| family.restriction() == restriction)
        };
        if closed || columns().next().is_none() {
            continue;
        }
        let wanted = Wanted::by(columns().map(|(_, &family)| family));
        let automaton = Automaton::new(restriction);
        let tallies = if *lengths.end() <= SWEEP_FILES && rows.len() * lengths.end() <= SWEEP_AREA {
            by_sweep(&automaton, lengths.clone(), control)?
        } else {
            by_recurrence(&automaton, lengths.clone(), wanted, control)?
        };
        control.stage("Writing out the digits");
        for (done, (row, tally)) in rows.iter_mut().zip(&tallies).enumerate() {
            for (column, &family) in columns() {
                row.counts[column] = super::modular::decimal(&tally.count(family), control)?;
            }
            if rows_are_told && families[0].restriction() == restriction {
                control.counted(row.n, row.counts[0].clone());
            }
            control.advance(done as u64 + 1, tallies.len() as u64);
        }
    }
    for row in rows.iter_mut().filter(|row| row.counts.iter().all(|count| count == "0")) {
        row.reason = if closed {
            Some(Reason::ClosedOnFourRanks)
        } else {
            families.iter().find_map(|&family| why_none(row.n, family))
        };
    }
    Ok(rows)
}

/// The counts from 4×1 on, and a bound: they obey a recurrence that so many first terms fix. There
/// are twice that many.
pub fn series(family: Family, closed: bool, control: &Control) -> Outcome<(Vec<IBig>, usize)> {
    if closed {
        return Ok((Vec::new(), 0));
    }
    control.stage("Deriving the recurrence");
    let automaton = Automaton::new(family.restriction());
    let recurrences = Recurrences::derive(&automaton, control)?;
    let bound = recurrences.bound();
    let wanted = Wanted::by([family].into_iter());
    let tallies = from_recurrences(&automaton, &recurrences, 1..=2 * bound, wanted, control)?;
    Ok((tallies.iter().map(|tally| tally.count(family)).collect(), bound))
}

impl Family {
    fn restriction(self) -> Restriction {
        match self {
            Self::EdgeHugging => Restriction::EdgeHugging,
            Self::SquaresAndDiamonds => Restriction::SquaresAndDiamonds,
            Self::Diagrams | Self::Directed | Self::Geometric | Self::Symmetric => {
                Restriction::Free
            }
        }
    }
}

/// The two numbers that give every count on one board under one restriction.
#[derive(Clone, Debug, Default, PartialEq)]
struct Tally {
    /// See [`sweep::linked`].
    linked: IBig,
    /// See [`sweep::symmetric`].
    symmetric: IBig,
}

/// The parts of a [`Tally`] that are needed; the others may be left at zero.
#[derive(Clone, Copy)]
struct Wanted {
    linked: bool,
    symmetric: bool,
}

impl Wanted {
    fn by(mut families: impl Iterator<Item = Family> + Clone) -> Self {
        Self {
            linked: families.clone().any(|family| family != Family::Symmetric),
            symmetric: families.any(|it| !matches!(it, Family::Diagrams | Family::Directed)),
        }
    }
}

impl Tally {
    fn count(&self, family: Family) -> IBig {
        match family {
            Family::Diagrams => &self.linked * 2,
            Family::Directed => &self.linked * 4,
            Family::Symmetric => self.symmetric.clone(),
            // A reflection reverses the slope of the link, so a tour is linked in two positions, or
            // one if symmetric.
            Family::Geometric | Family::EdgeHugging | Family::SquaresAndDiamonds => {
                (&self.linked + &self.symmetric) / 2
            }
        }
    }
}

fn by_sweep(
    automaton: &Automaton,
    lengths: RangeInclusive<usize>,
    control: &Control,
) -> Outcome<Vec<Tally>> {
    control.stage("Sweeping the files");
    let sweep = Sweep::new(automaton, lengths.end() - 1, control)?;
    let tally = |n| {
        control.check()?;
        let counts = sweep::by_inner_end(n, |left, right| sweep.half_tours(left, right));
        Ok(Tally { linked: sweep::linked(&counts), symmetric: sweep::symmetric(&counts) })
    };
    lengths.map(tally).collect()
}

fn by_recurrence(
    automaton: &Automaton,
    lengths: RangeInclusive<usize>,
    wanted: Wanted,
    control: &Control,
) -> Outcome<Vec<Tally>> {
    control.stage("Deriving the recurrence");
    let recurrences = Recurrences::derive(automaton, control)?;
    from_recurrences(automaton, &recurrences, lengths, wanted, control)
}

fn from_recurrences(
    automaton: &Automaton,
    recurrences: &Recurrences,
    lengths: RangeInclusive<usize>,
    wanted: Wanted,
    control: &Control,
) -> Outcome<Vec<Tally>> {
    let (first, last) = lengths.into_inner();
    let bits = half_tour_bits(automaton, last);
    let mut tallies = vec![Tally::default(); last - first + 1];
    if wanted.linked {
        let series = recurrences.linked(control)?;
        control.stage("Counting the tours");
        // The sum of products is at most the square of the total.
        let terms = series.terms(first..last + 1, 2.0 * bits, control)?;
        tallies.iter_mut().zip(terms).for_each(|(tally, term)| tally.linked = term);
    }
    let halves = first / 2..last.div_ceil(2);
    if wanted.symmetric && !halves.is_empty() {
        control.stage("Counting the symmetric tours");
        let terms = recurrences.symmetric(control)?.terms(halves.clone(), bits, control)?;
        halves.zip(terms).for_each(|(k, term)| tallies[2 * k + 1 - first].symmetric = term);
    }
    Ok(tallies)
}

/// Why a family has no open tour on so many files, if a theorem says that it has none.
fn why_none(files: u32, family: Family) -> Option<Reason> {
    match (files, family) {
        (1, _) => Some(Reason::SingleFile),
        (2, _) => Some(Reason::TwoFiles),
        (4, _) => Some(Reason::FourByFour),
        (_, Family::Symmetric) if files.is_multiple_of(2) => Some(Reason::SymmetricNeedsOddFiles),
        (_, Family::SquaresAndDiamonds) if !files.is_multiple_of(4) => {
            Some(Reason::SquaresAndDiamondsNeedBlocks)
        }
        _ => None,
    }
}
