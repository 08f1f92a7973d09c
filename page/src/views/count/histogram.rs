//! How many tours have each value of a measure, as bars that lead to those tours.

use crate::widgets::{abridged, capitalised, link, table};
use quarte::diagram::decimal;
use quarte::tour::Measure;
use yew::prelude::*;

/// The values are written under at most this many of the bars.
const MOST_TICKS: u32 = 9;
/// A longer count is abridged in the table.
const MOST_DIGITS: usize = 40;

#[derive(Clone, PartialEq)]
pub struct Bar {
    pub value: u32,
    /// Of all the tours.
    pub share: f64,
    /// The least and the most that the share may be, if it is not exact.
    pub doubt: Option<[f64; 2]>,
    /// How many tours, as it is to be read.
    pub count: String,
    /// Where its tours are.
    pub address: String,
}

/// Exact bars, from their counts in decimal.
pub fn exact(counts: &[(u32, String)], address: impl Fn(u32) -> String) -> Vec<Bar> {
    let longest = counts.iter().map(|(_, count)| count.len()).max().unwrap_or(0);
    // Each is scaled down, since a count may be beyond any float.
    let size = |count: &str| format!("{count}e-{longest}").parse().unwrap_or(0.0);
    let total = counts.iter().map(|(_, count)| size(count)).sum::<f64>();
    let bar = |(value, count): &(u32, String)| Bar {
        value: *value,
        share: size(count) / total,
        doubt: None,
        count: abridged(count, MOST_DIGITS),
        address: address(*value),
    };
    counts.iter().map(bar).collect()
}

/// A share as a percentage. It is never rounded to nothing, or to the whole.
pub fn percentage(share: f64) -> String {
    match 100.0 * share {
        percent if percent > 0.0 && percent < 0.01 => "under 0.01%".into(),
        percent if percent < 100.0 && percent > 99.99 => "over 99.99%".into(),
        percent => format!("{}%", decimal((100.0 * percent).round() / 100.0)),
    }
}

/// The bars ascend by their values. `marked` is the value of a tour that is being compared.
pub fn histogram(measure: Measure, bars: &[Bar], marked: Option<u32>) -> Html {
    let values = || bars.iter().map(|bar| bar.value).chain(marked);
    let (Some(least), Some(most)) = (values().min(), values().max()) else {
        return Html::default();
    };
    let tallest =
        bars.iter().map(|bar| bar.doubt.map_or(bar.share, |it| it[1])).fold(0.0, f64::max);
    let height = |share: f64| format!("{}%", decimal(100.0 * share / tallest));
    let step = crate::counts::plot::tick(most - least + 1, MOST_TICKS);
    let column = |value: u32| {
        let bar = bars.binary_search_by_key(&value, |bar| bar.value).ok().map(|place| &bars[place]);
        let is_marked = marked == Some(value);
        let contents = html! { <>
            if value.is_multiple_of(step) { <span class="tick" aria-hidden="true">{value}</span> }
            if is_marked { <span class="this">{"This tour"}</span> }
        </> };
        let class = classes!("column", is_marked.then_some("marked"));
        let Some(bar) = bar else { return html! { <span {class}>{contents}</span> } };
        let words = format!("{}: {}", measure.counted(value), bar.count);
        let whisker = bar
            .doubt
            .map(|[low, high]| format!("bottom:{};height:{}", height(low), height(high - low)));
        html! {
            <a {class} href={bar.address.clone()} aria-label={words.clone()} data-value={value.to_string()}>
                <span class="bar" style={format!("height:{}", height(bar.share))} />
                if let Some(style) = whisker { <span class="whisker" {style} /> }
                <span class="tip" aria-hidden="true">{words}</span>
                {contents}
            </a>
        }
    };
    let row = |bar: &Bar| {
        let count = link("", &bar.address, &bar.count);
        vec![bar.value.into(), count, percentage(bar.share).into()]
    };
    let name = capitalised(&measure.plural());
    let caption = format!("Tours by their {}", measure.plural());
    html! { <>
        <figure class="histogram" data-testid="histogram">
            <div class="columns" role="group" aria-label="The histogram">{ for (least..=most).map(column) }</div>
            <figcaption>{&name}{". Choose a bar to see its tours."}</figcaption>
        </figure>
        <details>
            <summary>{"As a table"}</summary>
            {table(&caption, &[&name, "Tours", "Share"], bars.iter().map(row).collect())}
        </details>
    </> }
}
