//! What the page says and shows of a text that has been read.

use crate::widgets::captions::{recognition, records_reached};
use crate::widgets::{note, verdicts};
use quarte::diagram::Marks;
use quarte::magic::Sums;
use quarte::notation::Reading;
use quarte::tour::{Layer, View};
use yew::prelude::*;

/// The most cells on which a grid's own numbers are written.
const MAX_LABELS: u32 = 1024;

/// The fault is lit. Where a text's numbers have gaps or repeats, or its fault is told in numbers
/// from 0, they are shown as typed, in place of the `usual` view.
pub fn shown(reading: &Reading, usual: View) -> (View, Marks) {
    let marks = Marks::faults(&reading.lit_cells());
    let is_told_from_zero = reading.flaw.is_some() && reading.how.first_number == 0;
    let numbers = (reading.route.board.size() <= MAX_LABELS).then(|| {
        reading.numbers.clone().or_else(|| is_told_from_zero.then(|| reading.route.numbers()))
    });
    let Some(numbers) = numbers.flatten() else {
        // Sums would be those of a part of the text.
        let bare = !reading.is_whole() && usual.shows(Layer::Sums);
        return (if bare { usual.toggled(Layer::Sums) } else { usual }, marks);
    };
    let labels = (0..)
        .zip(numbers)
        .filter(|cell| cell.1 > 0)
        .map(|(cell, number)| (cell, (number - 1 + reading.how.first_number).to_string()));
    (View::of(&[Layer::Path]), Marks { labels: labels.collect(), ..marks })
}

/// Whether it is a tour, whether it is magic, and how it was read.
pub fn verdict(reading: &Reading) -> Html {
    let verdict = reading.route.check();
    let tour = (reading.flaw.is_none(), reading.verdict());
    let sums = Sums::of(&reading.route).filter(|_| verdict.complete && reading.is_whole());
    let failure = sums.as_ref().and_then(Sums::first_failure);
    let magic = sums.filter(|_| failure.is_none()).map(|sums| {
        let (rank, file) = (sums.ranks[0].sum(), sums.files[0].sum());
        (true, format!("Magic: every rank adds up to {rank}, and every file to {file}."))
    });
    let is_magic = magic.is_some();
    html! { <>
        <div role="status" data-testid="result"
            data-tour={tour.0.to_string()} data-magic={is_magic.to_string()}>
            {verdicts([tour.clone()].into_iter().chain(magic).collect())}
            // Few tours are magic, and it is no fault.
            if let Some(failure) = failure { {note(format!("Not magic: {failure}."))} }
        </div>
        if tour.0 {
            {recognition(&reading.route)}
        } else if reading.is_whole() {
            {records_reached(&reading.route)}
        }
        {note(reading.how_text())}
    </> }
}
