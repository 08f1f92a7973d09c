//! A list that no graph can put in order: it is made whole, and then sorted.

use super::list::{End, Member, Pick, Visit, first_index, list};
use super::{CountError, Request};
use crate::error::refuse;
use crate::run::{Control, Outcome};
use crate::tour::Goal;
use std::ops::ControlFlow::{Break, Continue};

/// In all its tours.
const MOST_SORTED_CELLS: u32 = 20_000_000;

pub fn whole(
    request: &Request,
    (goal, from): (Goal, &str),
    visit: Visit,
    control: &Control,
) -> Outcome<End> {
    let most = MOST_SORTED_CELLS / request.question.board.size();
    let mut tours = Vec::new();
    let mut keep = |Member { tour, .. }| {
        let value = goal.measure.of(&tour, request.question.closed).unwrap_or(0);
        tours.push((i64::from(goal.sign()) * i64::from(value), tour));
        if tours.len() > most as usize { Break(()) } else { Continue(()) }
    };
    let end = list(request, &Pick::From("1".into()), &mut keep, control)?;
    if end.has_more {
        refuse!(CountError::TooManyToSort { most });
    }
    if tours.is_empty() {
        return Ok(end);
    }
    tours.sort_by_key(|tour| tour.0);
    let total = tours.len();
    let first = usize::try_from(first_index(from, Some(&total.into()))?).unwrap_or(total);
    let member =
        |(number, (_, tour)): (usize, _)| Member { number: Some(number.to_string()), tour };
    let has_more = (1..).zip(tours).skip(first).map(member).try_for_each(visit).is_break();
    Ok(End { total: Some(total.to_string()), has_more, can_jump: true, reason: None })
}
