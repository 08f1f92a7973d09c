//! One of the counted tours, at random.

use crate::count::list::{self, List, Pick};
use crate::count::{CountError, Reason, Request};
use crate::error::refuse;
use crate::run::{Control, Outcome};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};

/// Draw one of the counted tours, each with the same chance. Of a range, the longest board is
/// taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub request: Request,
    pub seed: u32,
}

pub fn sample(Sample { request, seed }: &Sample, control: &Control) -> Outcome<Tour> {
    let request = &Request { from: None, ..request.clone() };
    let task = List { request: request.clone(), pick: Pick::Random(*seed), limit: 1 };
    let mut page = list::page(&task, control)?;
    match page.members.pop() {
        Some(member) => Ok(member.tour),
        None => {
            refuse!(CountError::NoTourToDraw {
                reason: page.reason.unwrap_or(Reason::SweepExhausted)
            })
        }
    }
}
