//! Counts over a range of lengths: a plot, a table and downloads.

use super::recurrence::{self, RECURRENCE, Recurrence};
use super::{plot, twice};
use crate::browser;
use crate::counts::family::{list_link, named};
use crate::model::address::Address;
use crate::widgets::pager::Pager;
use crate::widgets::{
    abridged, button, capitalised, counted, legend, link, note, table, with_terms,
};
use quarte::command::count_more::TWICE;
use quarte::command::recurrence::PROVE;
use quarte::count::four::browse::MAX_BUILT_FILES;
use quarte::count::listing::{self, BFile};
use quarte::count::second::Recount;
use quarte::count::{Family, Request, Row};
use quarte::diagram::Ink;
use std::rc::Rc;
use yew::prelude::*;

const ROWS_A_PAGE: usize = 50;

/// The same question, on one board of its range.
pub fn at_length(address: &Address, range: &Request, length: u32) -> Address {
    let address = counts_alone(address);
    range.board_at(length).map_or(address.clone(), |board| address.with("board", board))
}

/// Without what has been asked about the counts.
pub fn counts_alone(address: &Address) -> Address {
    address.without(RECURRENCE).without(PROVE.name).without(TWICE.name)
}

#[derive(Properties, PartialEq)]
pub struct RangeProps {
    pub rows: Rc<Vec<Row>>,
    /// With the chosen family first.
    pub request: Request,
    pub address: Address,
    /// `None` while the range is unfinished.
    pub elapsed: Option<String>,
}

#[component]
pub fn Range(RangeProps { rows, request, address, elapsed }: &RangeProps) -> Html {
    let families = &request.families;
    let pager = Pager::in_address(address, rows.len(), ROWS_A_PAGE);
    let last = &rows[rows.len() - 1];
    let name = |&family: &Family| request.column_name(named(family).parameter.label);
    let names = Vec::from_iter(families.iter().map(name));
    let file = |label, extension, write: fn(&Request, &[Row]) -> String| {
        let name = format!("{}.{extension}", listing::file_stem(request, rows));
        let request = request.clone();
        let rows = rows.clone();
        button(label, move || browser::download(&name, write(&request, &rows).as_bytes()))
    };
    let b_file = |request: &Request, rows: &[Row]| {
        listing::comments(request) + &BFile::new(request, rows).to_string()
    };
    let recurrence = recurrence::task(address, request).filter(|_| elapsed.is_some());
    let is_offered = recurrence.is_some() && !address.flag(RECURRENCE);
    let room = if families.len() == 1 { 36 } else { 18 };
    let line = |row: &Row| {
        let single = at_length(address, request, row.n);
        let is_listed = request.four_by_n().is_none() || row.n <= MAX_BUILT_FILES;
        let entry = |(count, &family): (&String, _)| {
            if count != "0" && is_listed {
                link("", list_link(&single, family), &abridged(count, room))
            } else {
                abridged(count, room).into()
            }
        };
        let entries = row.counts.iter().zip(families).map(entry);
        [link("", &single, &row.n.to_string())].into_iter().chain(entries).collect()
    };
    let head: Vec<&str> =
        ["n"].into_iter().chain(names.iter().map(|name| name.trim_end_matches(" tours"))).collect();
    html! { <>
        <h2 data-testid="subject">{with_terms(&capitalised(&request.range_subject()))}</h2>
        <div class="buttons">
            <p class="count" data-testid={if elapsed.is_some() { "result" } else {
                "rows"
            }} data-value={last.counts[0].clone()}>
                {counted(rows.len(), "board")}
                {elapsed.as_ref().map_or(" so far".into(),
                    |elapsed| format!(" counted in {elapsed}"))}
            </p>
            if is_offered { {link("button", address.with(RECURRENCE, ""), "Recurrence and growth")} }
        </div>
        if let Some(task) = recurrence.filter(|_| !is_offered) {
            <Recurrence address={address.clone()} {task} />
        }
        if rows.iter().flat_map(|row| &row.counts).any(|count| count != "0") {
            {plot::growth(rows, families, &names[0], request)}
        }
        if families.len() > 1 {
            {legend(families.iter().zip(&names)
                .map(|(&family, name)| (Ink::Series(family as u8), name.clone())).collect())}
        }
        {table("Counts by length", &head, pager.shown(rows.iter()).map(line).collect())}
        {pager.buttons("Page")}
        <div class="buttons">
            {file("Download for a spreadsheet", "spreadsheet.csv", listing::spreadsheet)}
            {file("Download CSV", "csv", listing::csv)}
            {file("Download b-file", "b-file.txt", b_file)}
            {note(BFile::new(request, rows).description(&names[0]))}
            if listing::is_rounded_by_spreadsheets(rows) {
                {note("The CSV has plain digits, for programs. A spreadsheet would round them.")}
            }
        </div>
        if elapsed.is_some() { {twice::offer(address, Recount::of(request, rows))} }
    </> }
}
