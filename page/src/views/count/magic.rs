//! Semi-magic and magic tours of other boards, counted and browsed.

use crate::browser::history;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::board::figure;
use crate::widgets::form::{self, Form};
use crate::widgets::onward::analysis_link;
use crate::widgets::pager::Pager;
use crate::widgets::sorting::in_order;
use crate::widgets::travel::unless_refused;
use crate::widgets::{
    Props, collection, counted, examples, gallery, heading, how_it_works, link, note, prose,
    sentence, toggle,
};
use quarte::command::Command;
use quarte::command::magic_count::{BOARD, LINES, MagicCount};
use quarte::diagram::Marks;
use quarte::error::Result;
use quarte::magic::Grade;
use quarte::magic::semi::{Lines, Request, Tally};
use quarte::question::Question;
use quarte::tour::{Layer, Route, View};
use quarte::words::thousands;
use std::rc::Rc;
use yew::prelude::*;

const TOURS_A_PAGE: usize = 24;
const EXAMPLES: [(&str, &str); 4] = [
    ("4×8, short lines", "board=4x8&lines=short"),
    ("4×8, long lines", "board=4x8&lines=long"),
    ("6×6", "board=6x6&lines=short"),
    ("4×18, fully magic", "board=4x18&lines=both"),
];

fn request(address: &Address) -> Result<Request> {
    MagicCount::spec().allow(&address.own_options(), &["grade"])?;
    MagicCount::request(address)
}

fn subject(Request { board, lines }: &Request) -> String {
    let lines = match lines {
        Lines::Short => "the short lines",
        Lines::Long => "the long lines",
        Lines::Both => "ranks and files",
    };
    format!("{}, magic along {lines}", Question::new(board.clone()).in_words("tours"))
}

fn card(tour: &Route, caption: &str) -> Html {
    html! {
        <div class="card">
            {figure(tour, View::of(&[Layer::Path]), Marks::default(), caption.into())}
            {link("", analysis_link(tour), "Analyse")}
        </div>
    }
}

fn tile(tour: Option<&Route>) -> u32 {
    tour.and_then(|tour| tour.board.flat()).map_or(10, |(ranks, files)| (files * 7 / ranks).max(10))
}

#[component]
pub fn MagicCounter(Props { address }: &Props) -> Html {
    let address = address.or("board=4x8&lines=short");
    let address =
        if address.get("lines").is_some() { address } else { address.with("lines", "both") };
    let request = request(&address);
    let subject = request.as_ref().map(subject).unwrap_or_default();
    let job = use_job(request);
    let answered = |tally: &Tally| {
        let only = tally
            .by_grade
            .iter()
            .map(|entry| entry.0)
            .find(|grade| address.get("grade") == Some(grade.name()));
        let grade = |&(grade, count): &(Grade, u64)| {
            let pressed = only == Some(grade);
            let next = if pressed {
                address.without("grade")
            } else {
                address.with("grade", grade.name())
            };
            let label = format!("{} {}", thousands(count), grade.name());
            toggle(&label, pressed, Callback::from(move |_| history::navigate(&next)))
        };
        let tours: Vec<_> =
            tally.tours.iter().filter(|tour| only.is_none_or(|grade| grade == tour.0)).collect();
        let pager = Pager::in_address(&address, tours.len(), TOURS_A_PAGE);
        let tours = in_order(tours, |sort, (_, tour)| sort.key(tour, tour.returns_to_start()));
        let cards = pager.shown(&tours).map(|(grade, tour)| card(tour, grade.name()));
        html! { <>
            <p class="count" data-testid="result" data-value={tally.count.to_string()}>
                <strong>{thousands(tally.count)}</strong>
                {format!(" {subject}, in {}", job.elapsed())}
            </p>
            if let Some(reason) = &tally.reason { {prose(&sentence(&reason.to_string()))} }
            <div class="buttons">
                { for tally.by_grade.iter().filter(|grade| grade.1 > 0).map(grade) }
                {pager.buttons("Page")}
                if (tally.tours.len() as u64) < tally.count {
                    {note(format!("{} of them are listed.", thousands(tally.tours.len())))}
                }
            </div>
            {collection(&address.collection(), tile(tours.first().map(|tour| &*tour.1)), cards.collect())}
        </> }
    };
    let so_far = || {
        let found = job.found();
        let pager = Pager::in_address(&address, found.len(), TOURS_A_PAGE);
        let card = |(number, tour): (usize, &Rc<Route>)| card(tour, &format!("Find {number}"));
        let sorted =
            in_order((1..).zip(&found), |sort, (_, tour)| sort.key(tour, tour.returns_to_start()));
        let cards = pager.shown(sorted).map(card).collect();
        html! { if !found.is_empty() {
            <div class="buttons">
                {note(format!("{} to look at so far.", counted(found.len(), "tour")))}
                {pager.buttons("Page")}
            </div>
            {gallery(tile(found.first().map(|tour| &**tour)), cards)}
        } }
    };
    html! {
        <div class="sheet">
            {heading("Count the magic tours", "Count the tours of a small board that are *magic*, \
                or *semi-magic*, and browse them.")}
            <Form address={address.clone()} submit="Count">
                {form::question(&address, &BOARD, "", &[])}
                {form::field(&address, &LINES)}
            </Form>
            {unless_refused(&address, job.status())}
            if let Some(tally) = job.answer() {
                {answered(&tally)}
            } else {
                {so_far()}
            }
            {examples(&address, &EXAMPLES)}
            {how_it_works("A semi-magic tour is *quasi-magic* if its other lines have just two \
                sums, and *near-magic* if they have the magic sum and two others. As in Awani \
                Kumar’s counts, rotations and reflections count once, and a tour’s reversal counts \
                again.")}
        </div>
    }
}
