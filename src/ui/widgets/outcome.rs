//! How a search for one tour has ended.

use super::captions::recognition;
use super::{note, typeset};
use crate::diagram::{Ink, Marks};
use crate::search::Obstruction;
use crate::tour::Route;
use yew::prelude::*;

/// The tour was found, or there is none. `text` says how, or why.
pub fn decided(tour: Option<&Route>, headline: &str, text: &str, elapsed: &str) -> Html {
    let (outcome, class) = if tour.is_some() { ("found", "yes") } else { ("none", "no") };
    html! {
        <div class="outcome" role="status" data-testid="result" data-outcome={outcome}>
            <h2 {class}>{typeset(headline)}</h2>
            <p>{typeset(text)}</p>
            {tour.map(recognition).unwrap_or_default()}
            {note(format!("Decided in {elapsed}."))}
        </div>
    }
}

/// The cells that the reason for no tour speaks of.
pub fn ruled_out(obstruction: &Obstruction) -> Marks {
    let mut marks = Marks { chequered: true, ..Marks::default() };
    // The lit part has the second colour of the series, and the others the rest.
    let other_inks = (0..8).filter(|&ink| ink != 1).cycle();
    let parts = [(&obstruction.lit, 1), (&obstruction.contrast, 5)];
    for (cells, ink) in parts.into_iter().chain(obstruction.other_parts.iter().zip(other_inks)) {
        marks.washes.extend(cells.iter().map(|&cell| (cell, Ink::Series(ink))));
    }
    marks
}
