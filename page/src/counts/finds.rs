//! The magic tours that a search of the chessboard finds, and their number.

use crate::solver::Run;
use crate::widgets::board::figure;
use crate::widgets::{counted, gallery, note};
use quarte::diagram::Marks;
use quarte::job::Portable;
use quarte::magic::Entry;
use quarte::tour::{Layer, Route, View};
use yew::prelude::*;

/// A search's tours: as they are found, and then in order.
pub fn finds<T: Portable<Answer = Vec<Entry>>>(job: &Run<T>, test_id: &'static str) -> Html {
    let thumbnail = |route: &Route, caption| {
        figure(route, View::of(&[Layer::Path, Layer::Quartes]), Marks::default(), caption)
    };
    let listed = |entry: &Entry| {
        let forms = if entry.forms.len() > 1 {
            format!(" · {} forms", entry.forms.len())
        } else {
            String::new()
        };
        thumbnail(&entry.forms[0], format!("Class {}{forms}", entry.class))
    };
    let Some(entries) = job.answer() else {
        let found = job.found();
        let figures =
            (1..).zip(&found).map(|(i, route)| thumbnail(route, format!("Find {i}"))).collect();
        return html! {
            <>{job.status()}{note(format!("{} so far.", counted(found.len(), "tour")))}
                {gallery(10, figures)}</>
        };
    };
    let forms = counted(entries.iter().map(|entry| entry.forms.len()).sum(), "form");
    html! { <>
        <div class="buttons">
            <p class="count" data-testid={test_id} data-value={entries.len().to_string()}>
                <strong>{entries.len()}</strong>
                {format!(" tours, in {forms}, found in {}", job.elapsed())}
            </p>
            {job.again("Search again")}
        </div>
        {gallery(10, entries.iter().map(listed).collect())}
    </> }
}
