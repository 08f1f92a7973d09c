//! The solver's reports on the page: findings, tables and figures.

use crate::widgets::board::figure;
use crate::widgets::onward::analysis_link;
use crate::widgets::{self, gallery, prose, topic};
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::magic::report::{Drawing, Figure, Finding, Report, Section, Table};
use quarte::tour::{Layer, View};
use yew::prelude::*;

/// A section whose findings run to more characters than this shows its first few, and folds the
/// rest.
const FOLD_BEYOND: usize = 1000;
const SHOWN_OF_MANY: usize = 6;

/// A finding, by the number of its section and its own number there.
pub type Place = (usize, usize);

pub fn marks(drawing: &Drawing) -> Marks {
    // Under chains that cover the board, washes would only muddy them.
    let covered = drawing.chains.iter().map(|chain| chain.0.len()).sum::<usize>() >= 32;
    Marks {
        washes: drawing
            .washes
            .iter()
            .filter(|_| !covered)
            .map(|&(cell, colour)| (cell, Ink::Wash(colour)))
            .collect(),
        strokes: drawing
            .chains
            .iter()
            .map(|(cells, colour)| Stroke::heavy(cells, Ink::Series(*colour)))
            .collect(),
        labels: drawing.labels.clone(),
        ..Marks::default()
    }
}

pub fn picture(Figure { route, drawing, caption }: &Figure) -> Html {
    let bare =
        2 * drawing.chains.iter().map(|chain| chain.0.len()).sum::<usize>() < route.cells.len();
    figure(
        route,
        View::of(if bare { &[Layer::Path] } else { &[] }),
        marks(drawing),
        caption.clone(),
    )
}

fn table(Table { caption, head, rows }: &Table) -> Html {
    let head: Vec<&str> = head.iter().map(String::as_str).collect();
    let rows = rows.iter().map(|row| row.iter().map(Html::from).collect()).collect();
    html! { <div class="reported"><h3>{caption}</h3>{widgets::table(caption, &head, rows)}</div> }
}

fn text(finding: &Finding) -> Html {
    html! {
        <span class={finding.holds.map(|holds| if holds { "yes" } else { "no" })}>
            {&finding.text}
        </span>
    }
}

fn body(section: &Section, findings: Html) -> Html {
    html! { <>
        if !section.intro.is_empty() { {prose(&section.intro)} }
        {findings}
        if !section.tables.is_empty() {
            <div class="pair">{ for section.tables.iter().map(table) }</div>
        }
        if !section.figures.is_empty() {
            {gallery(13, section.figures.iter().map(picture).collect())}
        }
    </> }
}

/// A report that stands by itself, down the page.
pub fn sheet(report: &Report) -> Html {
    let section = |section: &Section| {
        let findings = section.findings.iter().map(|finding| html! { <li>{text(finding)}</li> });
        topic(&section.title, body(section, html! { <ul class="stated">{ for findings }</ul> }))
    };
    report.sections.iter().map(section).collect()
}

/// How a report beside a board is tied to it.
pub struct Linked {
    /// The cell under the pointer; the findings that draw on it are lit.
    pub lit: Option<Cell>,
    pub pinned: Option<Place>,
    pub on_hover: Callback<Option<Place>>,
    pub on_pin: Callback<Place>,
}

/// Whether a drawing picks the cell out. One that covers the whole board picks out nothing.
fn picks_out(drawing: &Drawing, cell: Cell, cells: usize) -> bool {
    let chained = || drawing.chains.iter().flat_map(|chain| &chain.0);
    let washed = drawing.washes.len() < cells && drawing.washes.iter().any(|wash| wash.0 == cell);
    washed || chained().count() < cells && chained().any(|&other| other == cell)
}

/// A report beside a board of so many cells.
pub fn panel(report: &Report, cells: usize, linked: &Linked) -> Html {
    let finding = |place: Place, finding: &Finding| {
        let Drawing { washes, chains, labels } = &finding.drawing;
        let lit = linked.lit.is_some_and(|cell| picks_out(&finding.drawing, cell, cells));
        let hover = &linked.on_hover;
        html! {
            <li>
                if washes.len() + chains.len() + labels.len() == 0 {
                    {text(finding)}
                } else {
                    <button type="button" class={classes!("finding", lit.then_some("lit"))}
                        aria-pressed={(linked.pinned == Some(place)).to_string()}
                        onclick={linked.on_pin.reform(move |_| place)}
                        onmouseenter={hover.reform(move |_| Some(place))}
                        onmouseleave={hover.reform(|_| None)}
                        onfocus={hover.reform(move |_| Some(place))}
                        onblur={hover.reform(|_| None)}>
                        {text(finding)}
                    </button>
                }
                {finding.opens.as_ref().map(|route| widgets::link("",
                    analysis_link(route), "Open")).unwrap_or_default()}
            </li>
        }
    };
    let section = |(i, section): (usize, &Section)| {
        let mut shown: Vec<Html> =
            section.findings.iter().enumerate().map(|(j, each)| finding((i, j), each)).collect();
        let length: usize = section.findings.iter().map(|finding| finding.text.len()).sum();
        let folded = shown.split_off(if length > FOLD_BEYOND {
            SHOWN_OF_MANY.min(shown.len())
        } else {
            shown.len()
        });
        widgets::group(
            &section.title,
            body(
                section,
                html! { <>
                    <ul class="findings">{ for shown }</ul>
                    if !folded.is_empty() {
                        <details>
                            <summary>{format!("{} more", folded.len())}</summary><ul
                                class="findings">{ for folded }</ul>
                        </details>
                    }
                </> },
            ),
        )
    };
    report.sections.iter().enumerate().map(section).collect()
}
