//! Where an answer of Find leads: the same question, put to the other searches.

use crate::model::address::{Address, Screen};
use crate::widgets::link;
use quarte::command::find::{POSTER, TILES};
use quarte::command::records::{Best, FEWEST, Longest};
use quarte::question::Question;
use quarte::records::{best, longest};
use quarte::search::{Answer, Look, Request};
use quarte::tour::Measure;
use yew::prelude::*;

/// A smaller board has too few cells for a pattern.
const LEAST_POSTER_CELLS: u32 = 144;

/// Beside a tour, the best, the magic ones and a poster. Beside a reason for none, the longest path.
pub fn links(address: &Address, request: &Request, answer: &Answer) -> Html {
    let Question { board, piece, .. } = &request.question;
    let mut links = Vec::new();
    if let Answer::Found { .. } = answer {
        let mut measures = [Measure::Crossings, Measure::Turns].into_iter();
        let measure = measures.find(|measure| measure.applies_to(board, piece));
        // A box may have too many pairs of moves, which only the search can tell.
        let is_measured = board.flat().is_some() && board.size() <= best::MAX_CELLS;
        if let Some(name) = measure.filter(|_| is_measured).map(Measure::name) {
            let fewest = address.carried_to(Screen::Best).with(FEWEST.name, &name);
            if Best::from_options(&fewest).is_ok() {
                links.push(link("button", fewest, &format!("With the fewest {name}")));
            }
        }
        if piece.is_knight() && board.is_plain() && board.flat().is_some() {
            links.push(link(
                "button",
                address.carried_to(Screen::MagicFind),
                "Is there a magic one?",
            ));
        }
        let is_roomy = board.is_planar() && board.cell_count() >= LEAST_POSTER_CELLS;
        if is_roomy && request.look != Look::Poster {
            let poster = address.without(TILES.name).with(POSTER.name, "");
            links.push(link("button", poster, "As a poster"));
        }
    } else if request.look == Look::Poster {
        links.push(link("button", address.without(POSTER.name), "Find any tour"));
    } else {
        let path = address.carried_to(Screen::Longest);
        if board.size() <= longest::MAX_CELLS && Longest::from_options(&path).is_ok() {
            links.push(link("button", path, "How near can one come?"));
        }
    }
    html! { if !links.is_empty() { <div class="buttons" data-testid="further">{links}</div> } }
}
