//! What can be said of a route at a glance.

use crate::widgets::captions::{kind_of_route, known_as, records_reached};
use crate::widgets::{self, capitalised, counted, note};
use quarte::atlas::recognise;
use quarte::magic::{Diagonals, Sums};
use quarte::tour::{Route, Verdict};
use yew::prelude::*;

/// The route's name, which can stand alone, and the heading above it. `is_circuit` is for a legal
/// route that is closed, though it leaves cells out.
pub fn heading(route: &Route, verdict: Verdict, is_circuit: bool) -> (String, Html) {
    let known = recognise(route);
    let title = match known {
        Some(known) => capitalised(&known.original.to_string()),
        None if is_circuit => format!("A circuit of {}", route.board.description()),
        None => format!("{} of {}", kind_of_route(verdict), route.board.description()),
    };
    let piece = route.piece.title();
    let name = if known.is_some() { title.clone() } else { format!("{title} by the {piece}") };
    let mut text = match verdict.fault {
        None => format!("The {piece} visits every cell once. "),
        Some(_) if is_circuit => {
            format!("The {piece} returns to its start in {}. ", counted(route.cells.len(), "move"))
        }
        Some(_) => format!("A route of the {piece}. "),
    };
    if verdict.closed {
        text += "The tour is *closed*: one more move leads back to the start. ";
    }
    if let Some(sums) = Sums::of(route).filter(|sums| verdict.fault.is_none() && sums.is_magic()) {
        let rank = sums.ranks[0].sum();
        let file = sums.files[0].sum();
        text += &if rank == file {
            format!("The tour is *magic*: every rank and file adds up to {rank}.")
        } else {
            format!("The tour is *magic*: every rank adds up to {rank}, and every file to {file}.")
        };
        text.extend(Diagonals::of(route).map(|diagonals| format!(" {diagonals}")));
    }
    // The title and the text say all that there is to say of a plain board's tour.
    let is_plain = verdict.fault.is_none() && route.board.taken_out().is_empty();
    let heading = html! {
        <div class="heading">
            {widgets::heading(&title, &text)}
            {known.map(known_as).unwrap_or_default()}
            {records_reached(route)}
            if !is_plain { {note(route.verdict())} }
        </div>
    };
    (name, heading)
}
