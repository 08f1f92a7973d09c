//! How a search for one tour has ended.

use super::captions::recognition;
use super::extremes::LEFT_OUT;
use super::{counted, legend, note, typeset};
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

/// What the colours of [`ruled_out`], or of a longest path, mean, if the marks have any.
pub fn lit_key(marks: &Marks) -> Option<Html> {
    let cells = |ink| marks.washes.iter().filter(|wash| wash.1 == Ink::Series(ink)).count();
    let mut entries = Vec::new();
    if cells(0) > 0 {
        entries.push((Ink::Series(1), "the lit part; each other part has another colour".into()));
    } else {
        if cells(1) > 0 {
            entries.push((Ink::Series(1), format!("{} at fault", counted(cells(1), "lit cell"))));
        }
        if cells(5) > 0 {
            let others = counted(cells(5), "other cell");
            entries.push((Ink::Series(5), format!("{others} in the argument")));
        }
    }
    if marks.washes.iter().any(|wash| wash.1 == LEFT_OUT) {
        entries.push((LEFT_OUT, "not visited".into()));
    }
    (!entries.is_empty()).then(|| html! { <div class="buttons">{legend(entries)}</div> })
}
