//! Each published record, beside what Quarte's own search found.

use super::computed::LongCounts;
use super::leapers::OtherLeapers;
use crate::browser::scroll;
use crate::model::address::{Address, Screen};
use crate::widgets::board::figure;
use crate::widgets::extremes;
use crate::widgets::{Props, capitalised, collection, heading, link, note, problem, topic};
use quarte::records::ours::{Entry, entries};
use quarte::records::published::Contest;
use web_sys::ScrollLogicalPosition;
use yew::prelude::*;

/// Titles, and what is said under them.
const TOPICS: [(&str, &str); 4] = [
    (
        "Closed tours of the chessboard",
        "Dots mark what is counted; for turns, the cells that have none. The published 47 \
         obtuse angles are possible only if straight ones count; without them the most is 46.",
    ),
    (
        "Fewest turns on larger boards",
        "For 12×12 the published table has only bounds, of 76 and 80.",
    ),
    ("Longest uncrossed paths", "In moves."),
    ("Longest uncrossed circuits", "In moves, the closing one too."),
];

fn topic_of(Entry { record, .. }: &Entry) -> usize {
    match record.contest {
        Contest::Best(_) => usize::from(record.side != 8),
        Contest::Uncrossed { closed } => 2 + usize::from(closed),
    }
}

/// The option that marks a record, by its question.
const CHOSEN: &str = "record";

fn card(entry: &Entry, chosen: Option<&str>) -> Html {
    let Entry { record, query, route, value, bound } = entry;
    let board = format!("{0}×{0}", record.side);
    let (screen, caption, drawn) = match record.contest {
        Contest::Best(goal) => {
            let caption = if record.side == 8 { capitalised(&goal.to_string()) } else { board };
            (Screen::Best, caption, extremes::lit(route.clone(), goal.measure))
        }
        Contest::Uncrossed { closed } => {
            (Screen::Longest, board, extremes::drawn(route.clone(), closed, true))
        }
    };
    let margin = record.margin(*value);
    let remark = match (value == bound, margin) {
        (true, _) => ", proved".into(),
        (_, ..0) => format!(", {} short", -margin),
        _ => String::new(),
    };
    let again: Address = screen.with_query(query);
    let is_chosen = chosen == Some(&record.query());
    html! {
        <div class={classes!("card", "record", is_chosen.then_some("chosen"))}
            data-testid="record" data-value={record.query()}>
            {figure(&drawn.route, drawn.view, drawn.marks, caption)}
            <dl class="facts">
                <dt>{"Published"}</dt><dd>{record.value}</dd>
                <dt>{"Ours"}</dt><dd class={(margin > 0).then_some("yes")}>{value}{remark}</dd>
            </dl>
            <a class="button" href={again.to_string()}
                aria-label={format!("Search again for the {}", record.title())}>{"Search again"}</a>
        </div>
    }
}

#[component]
pub fn Records(Props { address }: &Props) -> Html {
    let entries = use_memo((), |()| entries());
    let chosen = address.get(CHOSEN);
    use_effect_with(chosen.map(str::to_owned), |_| {
        scroll::later(".record.chosen", ScrollLogicalPosition::Center);
    });
    if let Err(error) = address.allow_only(&[CHOSEN]) {
        return problem(&error.to_string());
    }
    let section = |(place, (title, text)): (usize, &(&str, &str))| {
        let entries = Vec::from_iter(entries.iter().filter(|entry| topic_of(entry) == place));
        let source = entries.first()?.record.source();
        let contents = html! { <>
            {note(format!("Published values: {source}. {text}"))}
            {collection(title, 11, entries.into_iter().map(|entry| card(entry, chosen)).collect())}
        </> };
        Some(topic(title, contents))
    };
    html! {
        <div class="sheet records">
            {heading("Records", "The knight’s extremes as they are published, beside what Quarte \
                finds. Choose a picture to explore it, or watch the search again. Last \
                come counts that were not found in the OEIS.")}
            { for TOPICS.iter().enumerate().filter_map(section) }
            <p>{link("", Address::from(Screen::Open), "Open a tour of your own")}
                {", and you are told if it equals or beats one of these."}</p>
            <OtherLeapers />
            <LongCounts />
        </div>
    }
}
