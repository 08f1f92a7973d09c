//! An estimate of a count: asked for, or in place of an exact count that is out of reach.

use super::{extras, measured};
use crate::counts::headline;
use crate::counts::tours::list_address;
use crate::model::address::Address;
use crate::solver::{Run, use_job};
use crate::widgets::{
    CopyButton, abridged, button, fold, link, note, problem, prose, sentence, table, topic,
    with_terms,
};
use quarte::command::approximate::{APPROXIMATE, EFFORT, MAX_EFFORT, task};
use quarte::command::list::RANDOM;
use quarte::count::approximate::{
    Approximate, Approximation, Figure, Finding, Rounded, Sampled, is_out_of_reach,
};
use quarte::count::{Reason, Request, Row};
use quarte::error::Result;
use quarte::job::Portable;
use quarte::tour::Measure;
use quarte::words::thousands;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// So many times the samples halve the interval.
const NARROWING: u32 = 4;
/// The interval's picture is at least this wide either way, as a share of the estimate.
const NARROWEST_SCALE: f64 = 0.05;
/// Of an exact count in a table.
const MOST_DIGITS: usize = 24;

/// A task that goes on from what it has found, and does not begin again.
#[derive(Default)]
struct Continued {
    task: Option<Approximate>,
    found: Vec<Approximation>,
}

thread_local! {
    /// It outlasts its screen, so that Back comes to the estimate as it was left.
    static LATEST: Rc<RefCell<Continued>> = Rc::default();
}

pub struct Sampling {
    pub job: Run<Approximate>,
    /// The answer, or what there is of it.
    pub found: Vec<Approximation>,
    continued: Rc<RefCell<Continued>>,
    redraw: UseForceUpdateHandle,
}

impl Continued {
    fn follow(&mut self, wanted: Approximate) -> Approximate {
        let is_alike = |task: &Approximate| {
            (&task.request, task.by, task.seed) == (&wanted.request, wanted.by, wanted.seed)
        };
        let earlier = match self.task.take().filter(is_alike) {
            Some(task) if task.effort == wanted.effort => task.earlier,
            Some(task) if task.effort < wanted.effort => self.found.clone(),
            _ => Vec::new(),
        };
        self.task.insert(Approximate { earlier, ..wanted }).clone()
    }
}

#[hook]
pub fn use_sampling(wanted: Result<Approximate>) -> Sampling {
    let continued = LATEST.with(Rc::clone);
    let task = wanted.map(|wanted| continued.borrow_mut().follow(wanted));
    let job = use_job(task.clone());
    let found = match job.answer() {
        Some(answer) => answer.to_vec(),
        None => task.map(|task| task.so_far(job.parts())).unwrap_or_default(),
    };
    continued.borrow_mut().found = found.clone();
    Sampling { job, found, continued, redraw: use_force_update() }
}

impl Sampling {
    /// Progress and Stop, or why there is no estimate.
    pub fn status(&self) -> Html {
        if self.job.was_cancelled() && !self.found.is_empty() {
            return Html::default();
        }
        self.job.status_with("Stop")
    }

    /// The way to more samples, unless they are being taken.
    pub fn onward(&self, address: &Address) -> Html {
        let Some(task) = self.continued.borrow().task.clone() else { return Html::default() };
        let is_sampled = |found: &Approximation| matches!(found.finding, Finding::Sampled(_));
        if self.job.was_cancelled() && task.earlier == self.found {
            self.job.again("Go on")
        } else if self.job.was_cancelled() {
            let (continued, redraw) = (self.continued.clone(), self.redraw.clone());
            let task = Approximate { earlier: self.found.clone(), ..task };
            button("Go on", move || {
                continued.borrow_mut().task = Some(task.clone());
                redraw.force_update();
            })
        } else if self.job.answer().is_some()
            && self.found.iter().any(is_sampled)
            && task.effort < MAX_EFFORT
        {
            let effort = (task.effort * NARROWING).min(MAX_EFFORT);
            link("button", address.with(EFFORT.name, effort), "Narrow it")
        } else {
            Html::default()
        }
    }
}

/// The link from an exact count to its estimate.
pub fn instead(address: &Address) -> Html {
    let address = address.without("by-start").without("bfile").without("recurrence");
    link("button", address.with(APPROXIMATE.name, ""), "Estimate instead")
}

/// Why the exact count ended, if an estimate is to take its place.
pub fn out_of_reach<T: Portable>(job: &Run<T>) -> Option<Html> {
    let halt = job.halt().filter(is_out_of_reach)?;
    Some(why_not_exact(&halt.to_string()))
}

pub fn why_not_exact(reason: &str) -> Html {
    fold("Why is it not exact?", note(sentence(reason)))
}

fn typeset(number: Rounded) -> Html {
    html! { <span class="scientific">{number.digits()}{" × 10"}<sup>{number.power}</sup></span> }
}

/// The estimate, large, with its interval or the reason that it has none.
pub fn estimated(sampled: &Sampled, what: &str) -> Html {
    let figure = sampled.tally.figure();
    let [low, high] = [0, 1].map(|end| figure.ends().map(|ends| ends[end].to_string()));
    let samples = thousands(sampled.samples());
    html! { <>
        <p class="count" data-testid="result" data-about={figure.rounded().to_string()}
            data-low={low} data-high={high} data-outcome="undecided">
            if figure.about.is_zero() {
                {"No sample is one of the "}
            } else {
                {"About "}<strong>{typeset(figure.rounded())}</strong>{" "}
            }
            {with_terms(what)}
        </p>
        {interval(figure)}
        <p class="note" data-testid="samples">
            {format!("An estimate from {samples} samples, and not an exact count.")}
        </p>
    </> }
}

fn interval(figure: Figure) -> Html {
    let (Ok(error), Some([low, high]), Some(margin)) =
        (figure.error, figure.ends(), figure.margin())
    else {
        return figure.error.err().map(|doubt| prose(&doubt.to_string())).unwrap_or_default();
    };
    let width = (100.0 * error / error.max(NARROWEST_SCALE)).ceil() as u32;
    html! {
        <div class="interval" data-testid="interval">
            <div aria-hidden="true"><span style={format!("width: {width}%")} /></div>
            <p>
                <strong>{margin}</strong>{": between "}{typeset(low)}{" and "}{typeset(high)}
                {", with 95% confidence."}
            </p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ApproximatedProps {
    pub address: Address,
    pub request: Request,
    /// Why there is no exact count, if one was tried.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Approximated(ApproximatedProps { address, request, children }: &ApproximatedProps) -> Html {
    let wanted = task(address, request);
    let sampling = use_sampling(wanted.clone());
    if let Err(error) = wanted {
        return html! { <div class="answer">{problem(&error.to_string())}</div> };
    }
    if request.from.is_some() {
        return html! { <>{range(&sampling, address, request)}{children.clone()}</> };
    }
    let finding = sampling.found.first().map(|found| &found.finding);
    let answer = match finding {
        None => Html::default(),
        Some(Finding::Exact { count, reason }) => {
            let row =
                Row { n: request.last_side(), counts: vec![count.clone()], reason: reason.clone() };
            headline(&row, &request.subject(count == "1"), &sampling.job.elapsed(), Html::default())
        }
        Some(Finding::Sampled(sampled)) => single(&sampling, sampled, address, request),
    };
    let has_tours = match finding {
        None => false,
        Some(Finding::Exact { count, .. }) => count != "0",
        Some(Finding::Sampled(sampled)) => !sampled.tally.figure().about.is_zero(),
    };
    let question = &request.question;
    let is_measured = Measure::Turns.check_on(&question.board, &question.piece).is_ok();
    html! { <>
        <div class="answer">{answer}{sampling.status()}{children.clone()}</div>
        <div class="stage">
            if let Some(Finding::Exact { reason: Some(Reason::RuledOut { obstruction, .. }), .. }) = finding {
                {extras::why_none(request, obstruction)}
            } else if has_tours && address.get("seed").is_some() && !sampling.job.is_running() {
                <extras::Random request={request.clone()} seed={address.seed()} />
            } else {
                <extras::Specimen request={request.clone()} {has_tours} />
            }
        </div>
        if has_tours && is_measured {
            <div class="below">{topic("By a measure", measured::offers(address, question))}</div>
        }
    </> }
}

fn single(sampling: &Sampling, sampled: &Sampled, address: &Address, request: &Request) -> Html {
    let figure = sampled.tally.figure();
    let text: Rc<str> = figure.to_string().into();
    html! { <>
        {estimated(sampled, &request.subject(false))}
        if !sampling.job.is_running() {
            <div class="buttons">
                {sampling.onward(address)}
                if !figure.about.is_zero() {
                    {link("button", list_address(address).with(RANDOM.name, ""), "Draw some at random")}
                    <CopyButton label="Copy the estimate" text={move |()| text.clone()} />
                }
            </div>
        }
    </> }
}

fn range(sampling: &Sampling, address: &Address, request: &Request) -> Html {
    let row = |Approximation { n, finding }: &Approximation| match finding {
        Finding::Exact { count, .. } => {
            vec![(*n).into(), abridged(count, MOST_DIGITS).into(), "exact".into()]
        }
        Finding::Sampled(sampled) => {
            let figure = sampled.tally.figure();
            let about = if figure.about.is_zero() {
                "none sampled".into()
            } else {
                html! { <>{"about "}{typeset(figure.rounded())}</> }
            };
            vec![(*n).into(), about, figure.margin().unwrap_or("no interval".into()).into()]
        }
    };
    html! { <>
        {sampling.status()}
        if !sampling.found.is_empty() {
            <p data-testid="estimates">{with_terms(&format!("Estimates of the {}.", request.range_subject()))}</p>
            <div class="buttons">{sampling.onward(address)}</div>
            {table("Estimated counts", &["n", "Tours", "95% interval"], sampling.found.iter().map(row).collect())}
            {note("Each is from samples, unless it is marked as exact.")}
        }
    </> }
}
