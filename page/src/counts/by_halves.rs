//! The count of a 4×n board by its half-tours, with every family.

use super::family::{self, FAMILIES};
use super::range::Range;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::onward::open_button;
use crate::widgets::{abridged, group, link, note, table};
use quarte::count::four::browse::MAX_BUILT_FILES;
use quarte::count::list::{List, Pick};
use quarte::count::{Family, Request, Row};
use quarte::error::Result;
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

/// Up to this length, the other families cost little, and are counted too.
const MAX_FILES_FOR_ALL: u32 = 1500;
/// On a longer board, building a tour would take longer than the count.
const MAX_DRAWN_FILES: u32 = 200;
/// Up to this length, a range has a column for each family.
const MAX_RANGE_FOR_ALL: u32 = 200;

fn request(address: &Address) -> Result<Request> {
    let mut request = super::request(address)?;
    if request.from.is_some() && request.question.board.size() / 4 <= MAX_RANGE_FOR_ALL {
        let chosen = request.families[0];
        request
            .families
            .extend(FAMILIES.iter().map(|named| named.family).filter(|&family| family != chosen));
    }
    Ok(request)
}

#[derive(Properties, PartialEq)]
pub struct ByHalvesProps {
    pub address: Address,
    /// Shown under the count, once that is known.
    pub children: Html,
}

#[component]
pub fn ByHalves(ByHalvesProps { address, children }: &ByHalvesProps) -> Html {
    let request = request(address);
    let job = use_job(request.clone());
    let (Some(rows), Ok(request)) = (job.answer(), request) else {
        return html! { <div class="answer">{job.status()}</div> };
    };
    let row = &rows[0];
    let chosen = request.families[0];
    if request.from.is_some() {
        let address = address.clone();
        return html! { <>
            <Range {rows} {request} {address} elapsed={job.elapsed()} />
            {children.clone()}
        </> };
    }
    let what = request.subject(row.counts[0] == "1");
    let browse = is_browsable(row, &row.counts[0])
        .then(|| link("button", tours_link(address, &request, row, chosen), "Browse them"));
    let is_drawn = row.n <= MAX_DRAWN_FILES && row.counts[0] != "0";
    html! { <>
        <div class="answer">
            {super::headline(row, &what, &job.elapsed(), browse.unwrap_or_default())}
        </div>
        <div class="stage">
            if is_drawn { <Specimen request={request.clone()} /> }
            if row.n <= MAX_FILES_FOR_ALL && !request.question.closed {
                <EveryFamily address={address.clone()} {request} />
            }
        </div>
        if row.n <= MAX_BUILT_FILES { {children.clone()} }
    </> }
}

#[derive(Properties, PartialEq)]
struct SpecimenProps {
    request: Request,
}

/// One of the tours counted.
#[component]
fn Specimen(SpecimenProps { request }: &SpecimenProps) -> Html {
    let task = List { request: request.clone(), pick: Pick::Random(0), limit: 1 };
    let page = use_job(Ok(task)).answer();
    let Some(member) = page.as_ref().and_then(|page| page.members.first()) else {
        return Html::default();
    };
    let route = Rc::new(Route::clone(&member.tour));
    let view = View::of(&[Layer::Path, Layer::Numbers]);
    html! { <>
        <BoardView route={route.clone()} {view} description="One of the tours counted." />
        <div class="buttons">{note("One of the tours counted.")}{open_button(&route, view)}</div>
    </> }
}

/// The chapter's gallery draws every board with four ranks, and the list draws it as it was given.
fn tours_link(address: &Address, request: &Request, row: &Row, family: Family) -> String {
    if request.question.board.sides()[0] != 4 {
        return family::list_link(address, family).to_string();
    }
    family::browse_link(row.n, family)
}

fn is_browsable(row: &Row, count: &str) -> bool {
    count != "0" && row.n <= MAX_BUILT_FILES
}

#[derive(Properties, PartialEq)]
struct EveryFamilyProps {
    address: Address,
    request: Request,
}

/// A job of its own, so that the count that was asked for does not wait for the others.
#[component]
fn EveryFamily(EveryFamilyProps { address, request }: &EveryFamilyProps) -> Html {
    let job = use_job(Ok(Request {
        families: FAMILIES.map(|named| named.family).into(),
        ..request.clone()
    }));
    let Some(rows) = job.answer() else { return Html::default() };
    let line = |(named, count): (&family::Named, &String)| {
        let row = &rows[0];
        let shown = abridged(count, 24);
        let shown = if is_browsable(row, count) {
            link("", tours_link(address, request, row, named.family), &shown)
        } else {
            shown.into()
        };
        vec![named.parameter.label.into(), shown, note(format!("{}.", named.parameter.help))]
    };
    group(
        "Every family",
        table(
            "Counts by family",
            &["Family", "Count", "Meaning"],
            FAMILIES.iter().zip(&rows[0].counts).map(line).collect(),
        ),
    )
}
