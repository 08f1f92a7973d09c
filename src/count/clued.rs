//! Counts and lists of the tours that fit some clues. A clue gives a tour its direction, so each
//! numbering counts once.

use super::list::{self, End, Member, Pick, Visit, below, first_index};
use super::{Family, Reason, Request, Row};
use crate::count::CountError;
use crate::error::refuse;
use crate::question::{Question, Verb};
use crate::run::{Control, Outcome, Random};
use crate::search::clued;
use dashu_int::UBig;
use std::ops::ControlFlow::{Break, Continue};

/// Random numbers are drawn this many at a time, and all found in one search.
const DRAWN_AT_ONCE: usize = 256;
/// The search among the clues meets so many tours in under a second.
const MOST_MET: u32 = 20_000;

/// Refuses what a search among the clues cannot count.
pub fn check(request: &Request) -> Outcome<()> {
    let is_plain = |family: &Family| matches!(family, Family::Diagrams | Family::Directed);
    if request.from.is_some() || !request.families.iter().all(is_plain) {
        refuse!(CountError::CluesWithMore);
    }
    if without_clues(&request.question).is_none() {
        clued::check_size(&request.question.board)?;
    }
    Ok(())
}

/// The same tours as a count that a sweep can make, if the clues say no more than other conditions can.
fn without_clues(question: &Question) -> Option<Request> {
    let plain = question.without_clues().filter(|plain| plain.check(Verb::Count).is_ok())?;
    Some(Request { families: vec![Family::Directed], ..Request::new(plain) })
}

/// How many numbered tours fit. A tour and its reverse are two, if both do.
pub fn count(question: &Question, memory: Option<u32>, control: &Control) -> Outcome<UBig> {
    if let Some(plain) = without_clues(question) {
        match super::count(&Request { memory, ..plain }, control) {
            Ok(rows) => return Ok(rows[0].counts[0].parse().expect("a count is in decimal")),
            // The search among the clues is never refused for its width, and needs no memory.
            Err(_) if !control.stopped() && clued::check_size(&question.board).is_ok() => {}
            Err(halt) => return Err(halt),
        }
    }
    clued::count(question, control).map(UBig::from)
}

fn why_none(question: &Question) -> Reason {
    if question.with.is_empty() {
        Reason::CluesUnmet
    } else {
        Reason::ValuesUnmet(question.with.clone())
    }
}

pub fn row(request: &Request, control: &Control) -> Outcome<Row> {
    let count = count(&request.question, request.memory, control)?;
    let counts = vec![count.to_string(); request.families.len()];
    Ok(Row {
        n: request.last_side(),
        counts,
        reason: count.is_zero().then(|| why_none(&request.question)),
    })
}

pub fn list(request: &Request, pick: &Pick, visit: Visit, control: &Control) -> Outcome<End> {
    request.question.check(Verb::Count)?;
    check(request)?;
    let question = &request.question;
    control.stage("Listing the tours");
    match pick {
        Pick::From(text) | Pick::Sorted(_, text) => walk(question, text, visit, control),
        Pick::Random(seed) => match swept(request, pick, control)? {
            // Its tours are in another order, so their numbers do not hold here.
            Some(plain) => {
                let mut visit = |member| visit(Member { number: None, ..member });
                Ok(End { can_jump: false, ..list::list(&plain, pick, &mut visit, control)? })
            }
            None => draw(question, *seed, visit, control),
        },
    }
}

/// The list without clues to draw from, if the tours are too many to meet one by one.
fn swept(request: &Request, pick: &Pick, control: &Control) -> Outcome<Option<Request>> {
    let Some(plain) = without_clues(&request.question) else { return Ok(None) };
    let plain = Request { memory: request.memory, ..plain };
    let can_be_met = clued::check_size(&request.question.board).is_ok();
    let is_few = |total: String| total.parse().is_ok_and(|total: u32| total <= MOST_MET);
    match list::list(&plain, pick, &mut |_| Break(()), control) {
        Ok(end) => Ok((!can_be_met || !end.total.is_some_and(is_few)).then_some(plain)),
        Err(_) if can_be_met && !control.stopped() => Ok(None),
        Err(halt) => Err(halt),
    }
}

fn walk(question: &Question, from: &str, visit: Visit, control: &Control) -> Outcome<End> {
    let first = first_index(from, None)?;
    let mut met = UBig::ZERO;
    let mut has_more = false;
    clued::visit(question, control, &mut |tour| {
        met += 1u8;
        has_more = met > first && visit(Member { number: Some(met.to_string()), tour }).is_break();
        if has_more { Break(()) } else { Continue(()) }
    })?;
    if met.is_zero() {
        return Ok(End::empty(why_none(question)));
    }
    first_index(from, Some(&met))?;
    Ok(End { total: (!has_more).then(|| met.to_string()), has_more, can_jump: false, reason: None })
}

fn draw(question: &Question, seed: u32, visit: Visit, control: &Control) -> Outcome<End> {
    let total = UBig::from(clued::count(question, control)?);
    if total.is_zero() {
        return Ok(End::empty(why_none(question)));
    }
    let mut random = Random::new(seed);
    loop {
        let numbers = (0..DRAWN_AT_ONCE).map(|turn| (below(&total, &mut random) + 1u8, turn));
        let mut wanted = Vec::from_iter(numbers);
        wanted.sort_by(|a, b| b.cmp(a));
        let mut members = Vec::new();
        let mut met = UBig::ZERO;
        clued::visit(question, control, &mut |tour| {
            met += 1u8;
            while let Some((number, turn)) = wanted.pop_if(|next| next.0 == met) {
                members
                    .push((turn, Member { number: Some(number.to_string()), tour: tour.clone() }));
            }
            if wanted.is_empty() { Break(()) } else { Continue(()) }
        })?;
        members.sort_by_key(|member| member.0);
        if members.into_iter().any(|(_, member)| visit(member).is_break()) {
            let total = Some(total.to_string());
            return Ok(End { total, has_more: true, can_jump: false, reason: None });
        }
    }
}
