//! The long counts that Quarte has made, each added up from its stored shards.

use crate::browser;
use crate::widgets::{button, large_count, note, prose, topic, typeset};
use quarte::count::computed::{COMPUTED, Computed};
use yew::prelude::*;

/// Every digit is shown.
const ROOM: usize = usize::MAX;

fn entry(computed: &'static Computed) -> Option<Html> {
    let count = computed.count()?;
    let (name, text) = computed.files[0];
    let label = format!("Download the shards of {}", computed.board);
    let save = button(&label, move || browser::download(name, text.as_bytes()));
    Some(html! {
        <div class="computed" data-testid="computed" data-value={count.clone()}>
            <h3>{typeset(computed.title)}</h3>
            <p class="count">{large_count(&count, ROOM)}</p>
            {note(format!("{} {}", computed.sequel, computed.checks))}
            <div class="buttons">{save}</div>
        </div>
    })
}

#[component]
pub fn LongCounts() -> Html {
    let contents = html! { <>
        {prose("Quarte computed these, and they were not found in the OEIS. Nobody else is known \
            to have checked them. A tour and its reversal count as one.")}
        { for COMPUTED.iter().filter_map(entry) }
        {note("The knight’s closed tours of 10×10 are not counted. Forecasts for ten of a thousand \
            shards put them at about 1,500 core-hours, with up to 330 GB for a shard.")}
    </> };
    topic("Counted here", contents)
}
