//! How many tours have each value of a measure.

use super::admission::{first_length, kind};
use super::counter::Counter;
use super::measured::Bars;
use super::meter::Share;
use super::rows::{directions, why_none};
use crate::count::list::{self, Member, Pick};
use crate::count::{CountError, Reason, Request};
use crate::error::refuse;
use crate::run::{Control, Outcome};
use crate::tour::Measure;
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// Count the tours of the request's first family, by their values of a measure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByMeasure {
    pub request: Request,
    pub measure: Measure,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// Each value that some tour has, ascending, with how many do in decimal.
    pub bars: Vec<(u32, String)>,
    /// Why there is no tour at all.
    pub reason: Option<Reason>,
}

impl ByMeasure {
    /// Refuses what has no distribution.
    pub fn check(&self) -> Outcome<()> {
        let Self { request, measure } = self;
        if request.from.is_some() {
            refuse!(CountError::RangeByMeasure);
        }
        Ok(request.check_measure(*measure)?)
    }
}

pub fn by_measure(task: &ByMeasure, control: &Control) -> Outcome<Distribution> {
    task.check()?;
    let request = &task.request;
    let way = if request.is_only_listed() { listed } else { swept };
    let (bars, reason) = way(task, control)?;
    let reason = reason.filter(|_| bars.is_empty());
    let reason = reason.map(|why| why.or_only_closed(request, control)).transpose()?;
    let bars = bars.into_iter().map(|(value, count)| (value, count.to_string())).collect();
    Ok(Distribution { bars, reason })
}

/// With the reason that holds if there are no bars.
fn swept(task: &ByMeasure, control: &Control) -> Outcome<(Bars, Option<Reason>)> {
    let ByMeasure { request, measure } = task;
    first_length(request)?;
    let mut counter = match Counter::new(request, control)? {
        Ok(counter) => counter.by(*measure),
        Err(reason) => return Ok((Bars::new(), Some(reason))),
    };
    let terms = match counter.terms(kind(request, request.families[0])?, control)? {
        Ok(terms) => terms,
        Err(reason) => return Ok((Bars::new(), Some(reason))),
    };
    control.stage("Measuring the tours");
    let mut bars = counter.bars(&terms, Share::WHOLE, control)?;
    bars.values_mut().for_each(|count| *count *= directions(request, request.families[0]));
    Ok((bars, Some(why_none(request))))
}

/// For the tours that no graph counts.
fn listed(task: &ByMeasure, control: &Control) -> Outcome<(Bars, Option<Reason>)> {
    let ByMeasure { request, measure } = task;
    let mut bars = Bars::new();
    let mut tally = |Member { tour, .. }| {
        let value = measure.of(&tour, request.question.closed);
        value.into_iter().for_each(|value| *bars.entry(value).or_default() += 1u8);
        ControlFlow::Continue(())
    };
    let end = list::list(request, &Pick::From("1".into()), &mut tally, control)?;
    Ok((bars, end.reason))
}
