//! Choosing among the ways that a text of clues could be read.

use super::Clues;
use super::decision::Decision;
use crate::error::{Error, Result, refuse};
use crate::notation::account::Use;
use crate::notation::shape::split::distinct;
use crate::notation::{Context, Mark, ReadError};

/// One way to read the text, with which all its sizes and labels agree.
pub struct Candidate {
    pub clues: Clues,
    /// The highest clue that is written as a number.
    pub highest: u32,
    /// It is taken only if no other is possible.
    pub is_last_resort: bool,
    /// The refusal, unless the highest clue is the last cell.
    pub doubt: Option<Error>,
    /// The marks that it takes one way and its rivals another.
    pub doubtful_marks: Vec<Mark>,
    pub uses: Vec<Use>,
}

impl Candidate {
    pub fn new(clues: Clues, uses: Vec<Use>) -> Self {
        let highest = clues.highest();
        Self {
            clues,
            highest,
            is_last_resort: false,
            doubt: None,
            doubtful_marks: Vec::new(),
            uses,
        }
    }

    fn ends_on_highest(&self) -> bool {
        self.highest == self.clues.board.cell_count()
    }

    fn repeats(&self) -> bool {
        let entries = &self.clues.entries;
        distinct(entries.iter().map(|entry| entry.number)) < entries.len()
    }

    fn is_possible(&self) -> bool {
        !self.repeats() && self.highest <= self.clues.board.cell_count()
    }
}

/// The plainest reading comes first. If none will do, its refusal or its fault is the answer.
pub fn choose(readings: Vec<Result<Candidate>>, context: &Context) -> Result<Clues> {
    let proved = |candidate: Candidate| match &candidate.doubt {
        Some(doubt) if !candidate.ends_on_highest() => Err(doubt.clone()),
        _ => Ok(candidate),
    };
    let readings = Vec::from_iter(readings.into_iter().map(|reading| reading.and_then(proved)));
    let first_refusal = readings.iter().find_map(|reading| reading.as_ref().err()).cloned();
    let (mut last_resorts, mut rivals): (Vec<_>, Vec<_>) =
        readings.into_iter().flatten().partition(|candidate| candidate.is_last_resort);
    last_resorts.retain(Candidate::is_possible);
    if !rivals.iter().any(Candidate::is_possible) && !last_resorts.is_empty() {
        rivals = last_resorts;
    }
    if !rivals.iter().all(Candidate::repeats) {
        rivals.retain(|candidate| !candidate.repeats());
    }
    let mut ending = (0..rivals.len()).filter(|&i| rivals[i].ends_on_highest());
    let (chosen, is_settled) = match (&rivals[..], ending.next(), ending.next()) {
        ([], ..) => return Err(first_refusal.unwrap_or(ReadError::NoCluesInText.into())),
        ([only], ..) => (0, only.doubt.is_some()),
        (_, Some(one), None) => (one, true),
        // Whichever is meant, a repeated number is its fault.
        ([first, ..], ..) if first.repeats() => (0, false),
        ([first, others @ ..], ..) => refuse!(ambiguity(first, others)),
    };
    let Candidate { mut clues, highest, uses, .. } = rivals.swap_remove(chosen);
    if is_settled {
        clues.decisions.push(Decision::Settled { highest });
    }
    if let Some(noted) = &context.uses {
        noted.replace(uses);
    }
    Ok(clues)
}

fn ambiguity(first: &Candidate, others: &[Candidate]) -> ReadError {
    let board = first.clues.board.plain();
    match others.iter().find(|other| other.clues.board.sides() != board.sides()) {
        Some(other) => {
            ReadError::BoardAmbiguous { boards: Box::new([board, other.clues.board.plain()]) }
        }
        None if first.doubtful_marks.is_empty() => ReadError::OriginAmbiguous,
        None => ReadError::MarksAmbiguous { marks: first.doubtful_marks.clone() },
    }
}
