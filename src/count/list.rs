//! The tours that a count counts: in a fixed order from any number, or at random.

use super::four::browse::{self, MAX_BUILT_FILES};
use super::{Reason, Request, clued, frontier, sorted};
use crate::count::CountError;
use crate::error::{Result, refuse};
use crate::run::{Control, Outcome, Random};
use crate::tour::{Goal, Tour};
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    /// In order, from this number (from 1, in decimal).
    From(String),
    /// Each independently, by this seed: uniformly if the list has a total, and otherwise nearly so.
    Random(u32),
    /// In order of a measure, from this number.
    Sorted(Goal, String),
}

impl Pick {
    /// The number to start from, unless it is at random.
    pub fn first(&self) -> Option<&str> {
        match self {
            Self::From(first) | Self::Sorted(_, first) => Some(first),
            Self::Random(_) => None,
        }
    }

    pub fn order(&self) -> Option<Goal> {
        if let Self::Sorted(goal, _) = self { Some(*goal) } else { None }
    }

    /// In the same order, from the first tour.
    pub fn rewound(&self) -> Self {
        self.order().map_or(Self::From("1".into()), |goal| Self::Sorted(goal, "1".into()))
    }
}

/// Up to `limit` tours of the request's first family.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub request: Request,
    pub pick: Pick,
    pub limit: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Its place in the order, from 1. One drawn at random may have none that is known.
    pub number: Option<String>,
    pub tour: Tour,
}

/// Takes each tour, and says whether another is wanted.
pub type Visit<'a> = &'a mut dyn FnMut(Member) -> ControlFlow<()>;

/// How a list ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct End {
    /// How many tours it has, if that is known.
    pub total: Option<String>,
    /// Whether it was told to stop.
    pub has_more: bool,
    /// Whether any of its numbers is quick to reach.
    pub can_jump: bool,
    /// Why it is empty.
    pub reason: Option<Reason>,
}

impl End {
    pub(super) fn empty(reason: Reason) -> Self {
        Self { total: Some("0".into()), has_more: false, can_jump: true, reason: Some(reason) }
    }
}

/// Numbers are in decimal, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub members: Vec<Member>,
    pub total: Option<String>,
    pub reason: Option<Reason>,
    /// Where the pages before and after this one start, and the last unless this is it.
    pub previous: Option<String>,
    pub next: Option<String>,
    pub last: Option<String>,
}

pub fn list(request: &Request, pick: &Pick, visit: Visit, control: &Control) -> Outcome<End> {
    let mut end = visit_members(request, pick, visit, control)?;
    end.reason = end.reason.map(|why| why.or_only_closed(request, control)).transpose()?;
    Ok(end)
}

impl End {
    /// With its total, if the list was stopped before it needed one and yet can be numbered.
    pub fn counted(self, request: &Request, pick: &Pick, control: &Control) -> Outcome<Self> {
        let is_plain = request.is_plain_count() && request.question.clues.is_empty();
        if self.total.is_some() || !is_plain || !matches!(pick, Pick::From(_)) {
            return Ok(self);
        }
        let total = frontier::total(request, control)?.map(|total| total.to_string());
        Ok(Self { can_jump: total.is_some(), total, ..self })
    }
}

fn visit_members(request: &Request, pick: &Pick, visit: Visit, control: &Control) -> Outcome<End> {
    if request.from.is_some() {
        refuse!(CountError::RangeNotListed);
    }
    if let Pick::Sorted(goal, from) = pick {
        request.check_measure(goal.measure)?;
        return if request.is_only_listed() {
            sorted::whole(request, (*goal, from), visit, control)
        } else {
            frontier::list(request, pick, visit, control)
        };
    }
    let has_four_ranks = request.question.board.sides()[0] == 4;
    match request.four_by_n() {
        Some(_) if request.question.closed => Ok(End::empty(Reason::ClosedOnFourRanks)),
        Some(files) if files <= MAX_BUILT_FILES || has_four_ranks => {
            let mut visit = |mut member: Member| {
                if !has_four_ranks {
                    member.tour = member.tour.transposed();
                }
                visit(member)
            };
            browse::list(files, request.families[0], pick, &mut visit, control)
        }
        _ if !request.question.clues.is_empty() => clued::list(request, pick, visit, control),
        _ => frontier::list(request, pick, visit, control),
    }
}

/// Hands over each [`Member`].
pub fn page(List { request, pick, limit }: &List, control: &Control) -> Outcome<Page> {
    let mut members = Vec::new();
    let mut keep = |member| {
        control.hand_over(&member);
        members.push(member);
        control.advance(members.len() as u64, (*limit).into());
        if members.len() < *limit as usize {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let End { total, has_more, can_jump, reason } =
        list(request, pick, &mut keep, control)?.counted(request, pick, control)?;
    let mut page = Page { members, total, reason, previous: None, next: None, last: None };
    if let (Some(text), None) = (pick.first(), &page.reason) {
        let total = page.total.as_ref().and_then(|total| total.parse::<UBig>().ok());
        let first = first_index(text, None)?;
        let limit = UBig::from(*limit);
        let number = |index: UBig| (index + 1u8).to_string();
        let next = Some(&first + &limit).filter(|next| total.as_ref().is_none_or(|all| next < all));
        page.previous = (!first.is_zero()).then(|| number(first.max(limit.clone()) - &limit));
        page.next = next.filter(|_| has_more).map(number);
        page.last =
            total.filter(|_| can_jump && page.next.is_some()).map(|total| number(total - limit));
    }
    Ok(page)
}

/// The index, from 0, of the tour whose number was typed.
pub(super) fn first_index(text: &str, total: Option<&UBig>) -> Result<UBig> {
    let digits: String = text.chars().filter(|&c| c != ',' && !c.is_whitespace()).collect();
    match (digits.parse::<UBig>(), total) {
        (Ok(number), Some(total)) if number > *total => {
            refuse!(CountError::TourNumberTooLarge { text: text.into(), total: total.to_string() })
        }
        (Ok(number), _) if !number.is_zero() => Ok(number - 1u8),
        _ => refuse!(CountError::BadTourNumber { text: text.into() }),
    }
}

/// Draws as many bits as the bound has until the number falls below it.
pub(super) fn below(bound: &UBig, random: &mut Random) -> UBig {
    loop {
        let bits = 0..bound.bit_len();
        let number = bits.fold(UBig::ZERO, |number, _| (number << 1) + random.below(2));
        if number < *bound {
            return number;
        }
    }
}
