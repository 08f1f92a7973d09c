//! What is said of a route wherever it is shown.

use super::{legend, link};
use crate::model::address::Screen;
use quarte::atlas::{Known, Original, recognise};
use quarte::diagram::Scene;
use quarte::magic::QuarteKind;
use quarte::records::published::{Record, reached_by};
use quarte::tour::historic::HISTORIC;
use quarte::tour::{Route, Verdict};
use yew::prelude::*;

/// "An open tour of the knight on the 8×8 board."
pub fn describe(route: &Route, verdict: Verdict) -> String {
    format!("{} of {}.", kind_of_route(verdict), route.setting())
}

pub fn kind_of_route(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict { closed: true, .. } => "A closed tour",
        Verdict { fault: None, .. } => "An open tour",
        Verdict { legal: true, .. } => "An unfinished route",
        Verdict { .. } => "A faulty route",
    }
}

pub fn halves_legend() -> Html {
    let entries = Scene::HALVES.into_iter().zip(["first half-tour", "second half-tour", "link"]);
    legend(entries.map(|(ink, name)| (ink, name.into())).collect())
}

pub fn quarte_legend(kinds: &[QuarteKind]) -> Html {
    let entry = |kind: QuarteKind| {
        let count = kinds.iter().filter(|&&other| other == kind).count();
        (count > 0).then(|| (kind.ink(), format!("{count} {}", kind.name())))
    };
    legend(QuarteKind::ALL.into_iter().filter_map(entry).collect())
}

pub fn known_as(known: Known) -> Html {
    let place = match known.original {
        Original::Historic(place) => Screen::Historic.with("tour", HISTORIC[place].id),
        Original::Magic(number) => Screen::Catalogue.with("tour", number),
    };
    html! {
        <p class="known" data-testid="known" data-value={known.original.id()}>
            {format!("This is {known}. ")}{link("", place, "See it in the Atlas")}
        </p>
    }
}

/// A line for each published record that the route equals or beats.
pub fn records_reached(route: &Route) -> Html {
    let line = |(record, value): (Record, u32)| {
        html! {
            <p class="known" data-testid="record" data-value={record.query()}>
                {record.beside(value)}{" "}
                {link("", Screen::Records.with("record", record.query()), "See the records")}
            </p>
        }
    };
    reached_by(route).into_iter().map(line).collect()
}

/// Nothing, unless the route is a tour of the Atlas, or reaches a record.
pub fn recognition(route: &Route) -> Html {
    html! { <>{recognise(route).map(known_as).unwrap_or_default()}{records_reached(route)}</> }
}

/// In the order of [`quarte::tour::Style::ALL`].
pub const STYLE_NAMES: [&str; 4] = ["Line", "Numbered", "Quartes", "Colour"];
