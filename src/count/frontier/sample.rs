//! One of the counted tours, at random.

use super::budget::Budget;
use super::counter::{Case, Counter};
use super::listed::{is_first, tour_along};
use super::rows::directions;
use super::terms::Terms;
use crate::count::approximate::{self, Sampler};
use crate::count::list::{self, List, Member, Pick, Visit};
use crate::count::{CountError, Reason, Request};
use crate::error::refuse;
use crate::run::{Control, Outcome, Random};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// Draw one of the counted tours, each with the same chance, or nearly so where they are too many to
/// number. Of a range, the longest board is taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub request: Request,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    pub tour: Tour,
    /// Whether each tour had exactly the same chance.
    pub is_uniform: bool,
}

pub fn sample(Sample { request, seed }: &Sample, control: &Control) -> Outcome<Drawn> {
    let request = &Request { from: None, ..request.clone() };
    let task = List { request: request.clone(), pick: Pick::Random(*seed), limit: 1 };
    let mut page = list::page(&task, control)?;
    match page.members.pop() {
        Some(member) => Ok(Drawn { tour: member.tour, is_uniform: page.total.is_some() }),
        None => {
            refuse!(CountError::NoTourToDraw {
                reason: page.reason.unwrap_or(Reason::SweepExhausted)
            })
        }
    }
}

/// Visits tours from the sampler, which are nearly uniform, until told to stop. False if they are too
/// rare for it.
pub(super) fn nearly_uniform(
    Counter { request, moves, cases, .. }: &Counter,
    terms: &Terms,
    seed: u32,
    visit: Visit,
    control: &Control,
) -> Outcome<bool> {
    let question = &request.question;
    let mut sampler = Sampler::new(question, moves, Budget::of(request), seed).keeping_tours(true);
    for Case { group, fold, .. } in cases {
        if terms.alternatives.contains(group) && terms.admits(fold) {
            sampler.add(group, fold, 1.0, control)?;
        }
    }
    control.stage("Sampling the tours");
    let directions = directions(request, request.families[0]);
    let mut random = Random::new(seed);
    let mut offer = |sample: &approximate::Sample| {
        if !is_first(&moves.diagram(&sample.labels(), sample.group()), sample.group(), terms) {
            return Ok(ControlFlow::Continue(()));
        }
        let is_backwards = random.below(directions.into()) == 1;
        let tour = tour_along(question, &sample.cells(), is_backwards)?;
        Ok(visit(Member { number: None, tour }))
    };
    approximate::draw(&sampler, seed, &mut offer, control)
}
