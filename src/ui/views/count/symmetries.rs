//! A count by symmetry, as a table. Each entry opens its tours.

use crate::board::Sides;
use crate::count::frontier::{BySymmetry, Column, SymmetryRow};
use crate::count::{Request, Sequence};
use crate::model::address::Address;
use crate::ui::counts::family::FAMILIES;
use crate::ui::counts::tours::list_address;
use crate::ui::solver::use_job;
use crate::ui::widgets::pager::Pager;
use crate::ui::widgets::{abridged, link, note, table};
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

fn entry(address: &Address, column: Column, count: &Option<String>, room: usize) -> Html {
    let list = list_address(&narrowed(address, column));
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

#[component]
pub fn Symmetries(SymmetriesProps { address, task }: &SymmetriesProps) -> Html {
    const CAPTION: &str = "Counts by symmetry";
    let job = use_job(Ok(task.clone()));
    let Some(rows) = job.answer() else { return job.status() };
    let request = &task.request;
    let columns = Column::of(request);
    let of_a_box = html! { if request.question.board.flat().is_none() {
        {note("In a box, each symmetry listed turns or reflects every layer where it lies. The box \
            has others too, and Distinct allows for them all.")}
    } };
    if request.from.is_none() {
        let line = |(&column, count): (&Column, _)| {
            let (title, meaning) = column.title();
            vec![title.into(), entry(address, column, count, 36), note(meaning)]
        };
        let lines = columns.iter().zip(&rows[0].counts).map(line).collect();
        return html! { <>
            {table(CAPTION, &["Symmetry", "Tours", "Meaning"], lines)}
            {of_a_box}
            {sequences(request, &columns)}
        </> };
    }
    let across = &request.question.board.sides()[..request.question.board.sides().len() - 1];
    let line = |row: &SymmetryRow| {
        let address = address.with("board", Sides(&[across, &[row.n]].concat()));
        let entries = columns.iter().zip(&row.counts).map(|(&c, n)| entry(&address, c, n, 18));
        [row.n.into()].into_iter().chain(entries).collect()
    };
    let head = Vec::from_iter(["n"].into_iter().chain(columns.iter().map(|c| c.title().0)));
    let alone = |&column: &Column| link("button", narrowed(address, column), column.title().0);
    let pager = Pager::in_address(address, rows.len(), ROWS_A_PAGE);
    html! { <>
        {table(CAPTION, &head, pager.shown(rows.iter()).map(line).collect())}
        {pager.buttons("Page")}
        {of_a_box}
        <div class="buttons">{note("A plot and a b-file of:")}{ for columns.iter().map(alone) }</div>
        {sequences(request, &columns)}
    </> }
}
