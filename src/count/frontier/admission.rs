//! The requests that the engines take.

use super::range::of_length;
use super::terms::Kind;
use crate::count::{CountError, Family, RangeLimit, Request, clued};
use crate::error::{Result, refuse};
use crate::question::{Question, Turn, Verb};
use crate::run::Outcome;

/// The most places, holes included, on a board that is counted.
pub const MAX_CELLS: u32 = 100_000;
/// The most places on all the boards of a range, which holds an answer to some 40 MB.
pub const MAX_RANGE_CELLS: u64 = 160_000_000;

/// So many boards of a range are checked before any is counted. The others are when their turn comes.
const SHORT_BOARDS: usize = 16;

/// The diagrams that a family of the request is made of.
pub fn kind(request: &Request, family: Family) -> Result<Kind> {
    let symmetry = request.question.symmetry;
    match family {
        Family::Diagrams | Family::Directed => Ok(Kind { symmetry, is_distinct: false }),
        Family::Geometric => Ok(Kind { symmetry, is_distinct: true }),
        Family::Symmetric if !matches!(symmetry, Some(Turn::Quarter | Turn::Mirror)) => {
            Ok(Kind { symmetry: symmetry.or(Some(Turn::Half)), is_distinct: true })
        }
        _ => refuse!(CountError::FamilyNotCounted { family }),
    }
}

/// The first length to count, if the request is sound and its range within the limits.
pub fn first_length(request: &Request) -> Outcome<u32> {
    let Request { question, families, .. } = request;
    let board = &question.board;
    let last = request.last_side();
    let first = request.first(last)?;
    families.iter().try_for_each(|&family| kind(request, family).map(drop))?;
    question.check(Verb::Count)?;
    // Only on its square is a range refused a quarter turn.
    if let [.., ranks, _] = *board.sides()
        && (first..last).contains(&ranks)
        && question.has_only(&["symmetry"])
        && board.holes().is_empty()
        && board.wraps() != 0
    {
        of_length(request, ranks)?.question.check(Verb::Count)?;
    }
    if request.memory == Some(0) {
        refuse!(CountError::MemoryCapZero);
    }

    if !request.question.clues.is_empty() {
        clued::check(request)?;
    }
    if request.is_range()
        && !(question.has_only(&["start", "end", "symmetry", "with"])
            && request.question_at(last)? == *question)
    {
        refuse!(CountError::RangeNotUniform);
    }
    // What suits the longest board may not suit a shorter, on which moves and corners coincide.
    for n in (first..last).take(SHORT_BOARDS) {
        // An angle that it lacks is only made no times.
        let unmeasured = |question| Question { with: Vec::new(), ..question };
        let shorter = request.question_at(n).and_then(|it| unmeasured(it).check(Verb::Count));
        shorter.map_err(|error| error.within(format_args!("the range’s board of length {n}")))?;
    }

    let cells = crate::count::sum_of_lengths(first, last) * u64::from(board.size() / last);
    if cells.saturating_mul(families.len() as u64) > MAX_RANGE_CELLS {
        refuse!(CountError::RangeTooLong { first, last, limit: RangeLimit::Cells });
    }
    Ok(first)
}
