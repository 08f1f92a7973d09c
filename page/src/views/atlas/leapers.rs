//! The longest uncrossed paths that Quarte has found for other leapers.

use crate::model::address::Screen;
use crate::widgets::{capitalised, link, note, table, topic};
use quarte::records::ours::{Leaper, leapers};
use yew::prelude::*;

const TITLE: &str = "Uncrossed paths of other leapers";

fn length(leaper: &Leaper) -> Html {
    let sign = if leaper.moves() < leaper.bound { "≥\u{a0}" } else { "" };
    link("", Screen::Longest.with_query(leaper.query), &format!("{sign}{}", leaper.moves()))
}

/// A row for each board, so that it fits a phone.
fn tabled(caption: &str, leapers: &[&Leaper]) -> Html {
    let columns = Vec::from_iter(leapers.chunk_by(|a, b| a.route.piece == b.route.piece));
    let names =
        Vec::from_iter(columns.iter().map(|column| capitalised(&column[0].route.piece.title())));
    let head = Vec::from_iter([caption].into_iter().chain(names.iter().map(String::as_str)));
    let row = |place: usize| {
        let board = html! { {columns[0][place].route.board.title()} };
        [board].into_iter().chain(columns.iter().map(|column| length(column[place]))).collect()
    };
    let rows = columns.iter().map(|column| column.len()).min().unwrap_or(0);
    table(caption, &head, (0..rows).map(row).collect())
}

#[component]
pub fn OtherLeapers() -> Html {
    let all = use_memo((), |()| leapers());
    let (circuits, paths): (Vec<_>, Vec<_>) = all.iter().partition(|leaper| leaper.is_closed);
    let contents = html! { <div class="group" data-testid="leapers">
        {note("Choose a number to search for its path again. Each is in moves, and is proved to be \
            the longest unless it has ≥. These are Quarte’s own, and were not compared with \
            published ones.")}
        <div class="pair">{tabled("Paths", &paths)}{tabled("Circuits", &circuits)}</div>
    </div> };
    topic(TITLE, contents)
}
