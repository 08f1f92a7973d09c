//! Which cells without a number are blanks, and which are holes.

use crate::error::{Result, refuse};
use crate::notation::scan::token::Value;
use crate::notation::{Context, Mark, NARROWEST, Numbers, ReadError};
use std::collections::BTreeMap;

/// With more marks than these, a chance agreement with the highest clue is too likely.
pub const MOST_DOUBTFUL: usize = 3;

/// One meaning of a table's marks.
#[derive(Clone, Default)]
pub struct Meaning {
    pub blanks: Vec<Mark>,
    pub holes: Vec<Mark>,
    /// Its 0 is the first clue.
    pub counts_from_zero: bool,
    /// It goes against the usual meaning, so only the highest clue can show it.
    pub is_unusual: bool,
    /// The marks that another meaning takes otherwise.
    pub doubtful: Vec<Mark>,
}

impl Meaning {
    /// `None` if it is a clue.
    pub fn mark(&self, value: Value) -> Option<Mark> {
        let mark = if value.number == 1 { Mark::One } else { Mark::of(value)? };
        (self.blanks.contains(&mark) || self.holes.contains(&mark)).then_some(mark)
    }
}

/// Whether they are a picture in 0s and 1s.
pub fn are_all_ones(values: impl Iterator<Item = Value> + Clone) -> bool {
    let mut numbers = values.filter(Value::is_positive);
    numbers.clone().count() >= NARROWEST && numbers.all(|value| value.number == 1)
}

/// Every meaning that the values allow, the usual one first.
pub fn meanings(values: &[Value], context: &Context) -> Result<Vec<Meaning>> {
    let mut counts = BTreeMap::new();
    for mark in values.iter().filter_map(|&value| Mark::of(value)) {
        *counts.entry(mark).or_insert(0) += 1;
    }
    if are_all_ones(values.iter().copied()) {
        counts.insert(Mark::One, NARROWEST);
    }
    let marks = Vec::from_iter(counts.keys().copied());
    if let Some(mark) = context.hole_mark.filter(|mark| !marks.contains(mark)) {
        refuse!(ReadError::MarkNotInGrid { mark });
    }
    let from_zero = || {
        let marks = Vec::from_iter(marks.iter().copied().filter(|&mark| mark != Mark::Zero));
        let all = of_marks(&marks, context).into_iter();
        all.map(|meaning| Meaning { counts_from_zero: true, ..meaning })
    };
    let has_lone_zero = counts.get(&Mark::Zero) == Some(&1) && !marks.contains(&Mark::One);
    Ok(match context.numbers {
        Some(Numbers::MovesFromZero) => from_zero().collect(),
        None if has_lone_zero && context.hole_mark != Some(Mark::Zero) => {
            let as_mark = of_marks(&marks, context).into_iter();
            from_zero()
                .chain(as_mark.map(|meaning| Meaning { is_unusual: true, ..meaning }))
                .collect()
        }
        _ => of_marks(&marks, context),
    })
}

fn of_marks(marks: &[Mark], context: &Context) -> Vec<Meaning> {
    let with_holes = |is_hole: &dyn Fn(Mark) -> bool| {
        let (holes, blanks) = marks.iter().partition(|&&mark| is_hole(mark));
        Meaning { blanks, holes, ..Meaning::default() }
    };
    if let Some(are_holes) = context.blanks_are_holes {
        return vec![with_holes(&|_| are_holes)];
    }
    let is_named = |mark: Mark| context.hole_mark.map_or(mark.is_usual_hole(), |own| own == mark);
    let free = marks.iter().copied().filter(|&mark| !is_named(mark) && mark != Mark::SPACE);
    let free = Vec::from_iter(free);
    // Where blanks have a mark, a space is no cell.
    let is_hole = |mark: Mark| is_named(mark) || (mark == Mark::SPACE && !free.is_empty());
    let usual = with_holes(&is_hole);
    if context.hole_mark.is_some() || free.len() == 1 {
        return vec![usual];
    }
    if free.is_empty() {
        let crossed = with_holes(&|mark| is_hole(mark) && mark != Mark::Symbol('X'));
        let is_other = crossed.holes != usual.holes;
        let crossed = is_other.then_some(Meaning { is_unusual: true, ..crossed });
        return [usual].into_iter().chain(crossed).collect();
    }
    // Each set of them may be the holes, but not all.
    let sets = if free.len() > MOST_DOUBTFUL { 1 } else { (1 << free.len()) - 1 };
    let of_set = |set: usize| {
        let is_in_set =
            |mark: Mark| free.iter().position(|&m| m == mark).is_some_and(|i| set >> i & 1 == 1);
        Meaning { doubtful: free.clone(), ..with_holes(&|mark| is_hole(mark) || is_in_set(mark)) }
    };
    (0..sets).map(of_set).collect()
}
