//! A count by symmetry, as a table. Each entry opens its tours.

use crate::browser;
use crate::counts::family::FAMILIES;
use crate::counts::range::{at_length, counts_alone};
use crate::counts::tours::list_address;
use crate::model::address::Address;
use crate::solver::{Run, use_job};
use crate::widgets::pager::Pager;
use crate::widgets::{abridged, button, capitalised, link, note, table, typeset};
use quarte::count::frontier::{BySymmetry, Column, SymmetryRow};
use quarte::count::{Request, Sequence, listing};
use std::collections::BTreeMap;
use yew::prelude::*;

const ROWS_A_PAGE: usize = 50;

#[derive(Properties, PartialEq)]
pub struct SymmetriesProps {
    pub address: Address,
    pub task: BySymmetry,
}

/// The address with no symmetry and no family.
pub fn unsorted(address: &Address) -> Address {
    let is_family = |name: &str| FAMILIES.iter().any(|named| named.parameter.name == name);
    let address = &counts_alone(address);
    Address { options: address.filtered(|name| name != "symmetry" && !is_family(name)), ..*address }
}

/// The address narrowed to one column's tours.
fn narrowed(address: &Address, column: Column) -> Address {
    let address = unsorted(address).without("by-symmetry");
    match column {
        Column::All => address,
        Column::Having(_) => address.with("symmetry", column.key()),
        Column::Distinct => address.with(column.key(), ""),
    }
}

fn entry(address: &Address, column: Column, count: Option<&Option<String>>, room: usize) -> Html {
    let list = list_address(&narrowed(address, column));
    let Some(count) = count else { return note("not yet") };
    match count.as_deref() {
        None => "too wide to count".into(),
        Some("0") => "0".into(),
        Some(count) => link("", list, &abridged(count, room)),
    }
}

fn sequences(request: &Request, columns: &[Column]) -> Html {
    let named = |column: &Column| {
        let sequence = Sequence::of(&column.request(request))?;
        Some(format!("{}: OEIS {sequence}.", column.title().0))
    };
    let sentences = Vec::from_iter(columns.iter().filter_map(named));
    html! { if !sentences.is_empty() { {note(sentences.join(" "))} } }
}

/// The finished rows, and those that have only their first column.
fn so_far(job: &Run<BySymmetry>) -> Vec<SymmetryRow> {
    let begun = job.rows().into_iter().map(|row| (row.n, vec![row.counts.into_iter().next()]));
    let finished = job.parts().into_iter().map(|SymmetryRow { n, counts }| (n, counts));
    let mut rows = BTreeMap::new();
    rows.extend(begun.chain(finished));
    rows.into_iter().map(|(n, counts)| SymmetryRow { n, counts }).collect()
}

#[component]
pub fn Symmetries(SymmetriesProps { address, task }: &SymmetriesProps) -> Html {
    let job = use_job(Ok(task.clone()));
    let rows = job.answer().unwrap_or_else(|| so_far(&job).into());
    html! { <>
        {job.status()}
        if !rows.is_empty() {
            {contents(address, &task.request, &rows)}
            {downloads(&task.request, &rows)}
        }
    </> }
}

fn downloads(request: &Request, rows: &[SymmetryRow]) -> Html {
    let file = |label, extension, is_for_spreadsheet| {
        let name = format!("{}.{extension}", listing::symmetry_stem(request, rows));
        let (request, rows) = (request.clone(), rows.to_vec());
        button(label, move || {
            let text = listing::symmetry_csv(&request, &rows, is_for_spreadsheet);
            browser::download(&name, text.as_bytes());
        })
    };
    html! {
        <div class="buttons">
            {file("Download for a spreadsheet", "spreadsheet.csv", true)}
            {file("Download CSV", "csv", false)}
        </div>
    }
}

fn contents(address: &Address, request: &Request, rows: &[SymmetryRow]) -> Html {
    const CAPTION: &str = "Counts by symmetry";
    let columns = Column::of(request);
    let of_a_box = html! { if request.question.board.flat().is_none() {
        {note("In a box, each symmetry listed turns or reflects every layer where it lies. The box \
            has others too, and Distinct allows for them all.")}
    } else if !request.question.board.is_square_lattice() {
        {note("The board may have other symmetries than those listed. Distinct allows for them all.")}
    } };
    if request.from.is_none() {
        let line = |(place, &column): (usize, &Column)| {
            let (title, meaning) = column.title();
            let count = rows[0].counts.get(place);
            vec![title.into(), entry(address, column, count, 36), note(meaning)]
        };
        let lines = columns.iter().enumerate().map(line).collect();
        return html! { <>
            {table(CAPTION, &["Symmetry", "Tours", "Meaning"], lines)}
            {of_a_box}
            {sequences(request, &columns)}
        </> };
    }
    let line = |row: &SymmetryRow| {
        let address = at_length(address, request, row.n);
        let entry = |(place, &column)| entry(&address, column, row.counts.get(place), 18);
        let entries = columns.iter().enumerate().map(entry);
        [row.n.into()].into_iter().chain(entries).collect()
    };
    let head = Vec::from_iter(["n"].into_iter().chain(columns.iter().map(|c| c.title().0)));
    let alone = |&column: &Column| link("button", narrowed(address, column), column.title().0);
    let pager = Pager::in_address(address, rows.len(), ROWS_A_PAGE);
    html! { <>
        <h2 data-testid="subject">{typeset(&capitalised(&request.range_subject()))}</h2>
        {table(CAPTION, &head, pager.shown(rows.iter()).map(line).collect())}
        {pager.buttons("Page")}
        {of_a_box}
        <div class="buttons">{note("A plot and a b-file of:")}{ for columns.iter().map(alone) }</div>
        {sequences(request, &columns)}
    </> }
}
