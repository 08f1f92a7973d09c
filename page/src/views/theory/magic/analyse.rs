//! Paste a numbered grid, and see whether it is a tour and whether it is magic.

use super::findings::Findings;
use crate::browser;
use crate::browser::{history, pasting};
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::pager::Pager;
use crate::widgets::reading::verdict;
use crate::widgets::{Props, dead_end, heading};
use quarte::error::Result;
use quarte::job::Read;
use quarte::notation::{Hints, link, write};
use quarte::tour::{View, beverley};
use std::rc::Rc;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// Holds the address that stood for what was last typed, then a new line and the text, so that
/// leaving loses nothing.
const KEY: &str = "quarte-magic-1";

fn opening_text(address: &Address) -> Result<AttrValue> {
    let typed = browser::recall(KEY).unwrap_or_default();
    Ok(match (typed.split_once('\n'), address.get("tour")) {
        (Some((place, text)), tour) if tour.is_none() || place == address.to_string() => {
            text.to_owned().into()
        }
        (_, Some(tour)) => write::grid(&link::decode(&format!("#{tour}"))?.0).into(),
        (_, None) => write::grid(&beverley()).into(),
    })
}

#[component]
pub fn Analyser(Props { address }: &Props) -> Html {
    let text = use_state(|| opening_text(address));
    let which = use_state(|| Pager::place_in(address));
    let job = use_job(
        (*text).clone().map(|text| Read { bytes: text.as_bytes().into(), hints: Hints::default() }),
    );
    let readings = job.latest().unwrap_or_default();
    let pager = Pager::in_state(address, &which, readings.len());
    let reading = pager.shown(readings.iter()).next();
    let route = reading.map(|reading| Rc::new(reading.route.clone()));
    let faithful = job.answer().is_some() && reading.is_some_and(|reading| reading.is_whole());
    let opened = address.clone();
    let page = *which;
    use_effect_with(
        ((*text).clone(), route.clone().filter(|_| faithful), !job.is_running()),
        move |(text, route, read)| {
            let Ok(text) = text else { return };
            let mut place = opened;
            if *read {
                let tour =
                    route.as_ref().and_then(|route| link::encode(route, View::default()).ok());
                place = tour
                    .map_or_else(|| place.without("tour"), |tour| place.with("tour", &tour[1..]));
                if page > 0 {
                    place = place.with("page", page + 1);
                }
                history::amend(&place);
            }
            browser::remember(KEY, &format!("{place}\n{text}"));
        },
    );
    let value = match &*text {
        Ok(value) => value.clone(),
        Err(error) => return dead_end(&error.to_string()),
    };
    let first = which.setter();
    let oninput = move |event: InputEvent| {
        if pasting::is_new_text(&event) {
            first.set(0);
        }
        text.set(Ok(event.target_unchecked_into::<HtmlTextAreaElement>().value().into()));
    };
    html! {
        <div class="spread follows pinned">
            <div class="heading">
                {heading("Is it a tour? Is it magic?", "Paste a tour to have it analysed in \
                    Murray’s terms. Point at a finding to see it on the board.")}
                <label class="field wide">{"Paste a numbered grid, or a list of squares"}
                    <textarea rows="8" wrap="off" spellcheck="false"
                        data-testid="input" data-sample={write::grid(&beverley())} {value} {oninput} />
                </label>
                {job.status()}
                if let (Some(reading), Some(_)) = (reading, job.answer()) { {verdict(reading)} }
                {pager.buttons("Tour")}
            </div>
            if let Some(reading) = reading {
                <Findings reading={Rc::new(reading.clone())} stale={job.answer().is_none()} />
            }
        </div>
    }
}
