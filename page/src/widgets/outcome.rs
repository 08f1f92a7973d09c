//! How a search for one tour has ended.

use super::captions::recognition;
use super::{legend, note, typeset};
use quarte::diagram::{Ink, Marks};
use quarte::search::Obstruction;
use quarte::tour::Route;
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

/// What the colours of [`ruled_out`] mean, if the marks have any.
pub fn lit_key(marks: &Marks) -> Option<Html> {
    let has = |ink| marks.washes.iter().any(|wash| wash.1 == Ink::Series(ink));
    let lit =
        if has(0) { "the lit part; each other part has another colour" } else { "the lit cells" };
    let mut entries = Vec::from_iter(has(1).then(|| (Ink::Series(1), lit.into())));
    if has(5) && !has(0) {
        entries.push((Ink::Series(5), "the other cells in the argument".into()));
    }
    (!entries.is_empty()).then(|| html! { <div class="buttons">{legend(entries)}</div> })
}
