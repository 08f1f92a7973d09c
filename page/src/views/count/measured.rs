//! A count by a measure, and where one tour stands in it.

use super::approximate;
use super::histogram::{Bar, exact, histogram, percentage};
use super::sampled_bars::SampledBars;
use crate::counts::tours::list_address;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::form;
use crate::widgets::{capitalised, choice, link, note, prose, sentence, switch, with_terms};
use quarte::command::count::BY;
use quarte::command::find::BOARD;
use quarte::count::frontier::ByMeasure;
use quarte::diagram::decimal;
use quarte::notation::link::decode;
use quarte::question::{Question, WITH};
use quarte::tour::{Measure, Route};
use yew::prelude::*;

/// The option that holds the link of a tour, whose place among the others is shown.
pub const TOUR: &str = "tour";
/// The measures that are offered without opening the list of them all.
const USUAL: [Measure; 3] = [Measure::Crossings, Measure::Turns, Measure::Right];

fn compared(address: &Address) -> Option<Route> {
    decode(&format!("#{}", address.get(TOUR)?)).ok().map(|(route, _)| route)
}

/// A tour with no question beside it is compared with all those of its board and piece.
pub fn with_its_question(address: &Address) -> Address {
    let Some(route) = compared(address).filter(|_| !address.has(&BOARD)) else {
        return address.clone();
    };
    let address = address.asking_about(&route.board, &route.piece);
    if route.returns_to_start() { address.with("closed", "") } else { address }
}

/// Links to the usual measures of a count.
pub fn offers(address: &Address, question: &Question) -> Html {
    let address = address.without("seed").without("by-start");
    let offer = |measure: &Measure| {
        let label = capitalised(&measure.plural());
        let is_current = address.get(BY.name) == Some(&measure.name());
        choice(&label, &address.with(BY.name, measure.name()), is_current)
    };
    let usual = USUAL.iter().filter(|it| it.applies_to(&question.board, &question.piece));
    html! { <div class="asks">{switch("Count by", usual.map(offer).collect())}</div> }
}

/// The choice of every measure that the question has.
pub fn field(address: &Address, chosen: Option<Measure>) -> Html {
    let question = address.question();
    let mut measures = question.map_or(USUAL.into(), |it| Measure::offered(&it.board, &it.piece));
    measures.extend(chosen.filter(|measure| !measures.contains(measure)));
    let named = Vec::from_iter(measures.iter().map(|measure| (measure.name(), measure.plural())));
    let named = named.iter().map(|(name, label)| (name.as_str(), label.as_str()));
    let choices = Vec::from_iter(named.chain([("", "nothing")]));
    let address = chosen.map_or(address.clone(), |measure| address.with(BY.name, measure.name()));
    html! { <>
        {form::select(&address, BY.name, "Count by", &choices)}
        if let Some(tour) = address.get(TOUR) { <input type="hidden" name={TOUR} value={tour.to_owned()} /> }
    </> }
}

/// The address narrowed to the tours of one bar.
pub fn narrowed(address: &Address, measure: Measure, value: u32) -> Address {
    let own = format!("{}={value}", measure.name());
    let others = address.get(WITH.name).into_iter().flat_map(|values| values.split(','));
    let values = Vec::from_iter(others.filter(|&other| other != own).chain([own.as_str()]));
    address.without(BY.name).without(TOUR).with(WITH.name, values.join(","))
}

/// The value of the tour that is being compared, if it is one of those counted.
pub fn marked(address: &Address, ByMeasure { request, measure }: &ByMeasure) -> Option<u32> {
    let question = &request.question;
    let route = compared(address).filter(|it| it.check().fault.is_none() && question.admits(it))?;
    measure.of(&route, question.closed)
}

/// What the bars come to, and where a marked value stands among them.
pub fn summary(measure: Measure, bars: &[Bar], marked: Option<u32>) -> Html {
    let is_sampled = bars.iter().any(|bar| bar.doubt.is_some());
    let about = if is_sampled { "about " } else { "" };
    let mean = bars.iter().map(|bar| f64::from(bar.value) * bar.share).sum::<f64>();
    let share = |is_counted: &dyn Fn(u32) -> bool| {
        let shares = bars.iter().filter(|bar| is_counted(bar.value)).map(|bar| bar.share);
        let share = shares.sum::<f64>().abs();
        // Samples cannot tell that no tour is beyond this one, or that all are.
        match (100.0 * share).round() as u32 {
            _ if !is_sampled => percentage(share),
            0 => "under 1%".into(),
            100.. => "over 99%".into(),
            percent => format!("about {percent}%"),
        }
    };
    let standing = marked.map(|own| {
        format!(
            "This tour has {}. Of them all, {} have fewer and {} have more.",
            measure.counted(own),
            share(&|value| value < own),
            share(&|value| value > own)
        )
    });
    html! { <>
        if let Some(standing) = standing { <p data-testid="standing"><b>{standing}</b></p> }
        <p>{format!("The mean is {about}{}.", decimal((10.0 * mean).round() / 10.0))}</p>
    </> }
}

#[derive(Properties, PartialEq)]
pub struct MeasuredProps {
    pub address: Address,
    pub task: ByMeasure,
}

#[component]
pub fn Measured(MeasuredProps { address, task }: &MeasuredProps) -> Html {
    let job = use_job(Ok(task.clone()));
    let ByMeasure { request, measure } = task;
    if let Some(why) = approximate::out_of_reach(&job) {
        return html! { <SampledBars address={address.clone()} exact={task.clone()}>{why}</SampledBars> };
    }
    let Some(distribution) = job.answer() else {
        return html! {
            <div class="answer">
                {job.status()}
                if !job.is_refused() { <div class="buttons">{approximate::instead(address)}</div> }
            </div>
        };
    };
    let tours_of = |value| list_address(&narrowed(address, *measure, value)).to_string();
    let bars = exact(&distribution.bars, tours_of);
    let (Some(first), Some(last)) = (bars.first(), bars.last()) else {
        let reason = distribution.reason.as_ref().map(|reason| sentence(&reason.to_string()));
        return html! { <div class="answer" data-testid="result">{prose(&reason.unwrap_or_default())}</div> };
    };
    let range = match [first.value, last.value] {
        [least, most] if least == most => format!("all have {}", measure.counted(most)),
        [least, most] => format!("have from {least} to {}", measure.counted(most)),
    };
    let marked = marked(address, task);
    html! { <>
        <div class="stage measured-stage">{histogram(*measure, &bars, marked)}</div>
        <div class="answer measured-stage">
            <p class="outcome" data-testid="result">
                <span>{with_terms(&format!("The {} {range}.", request.subject(false)))}</span>
            </p>
            {summary(*measure, &bars, marked)}
            if !request.question.closed {
                {note("A path that could close is measured without its closing move.")}
            }
            <div class="buttons">
                {link("button", address.without(BY.name).without(TOUR), "The total")}
                {note(format!("Exact, in {}.", job.elapsed()))}
            </div>
        </div>
    </> }
}
