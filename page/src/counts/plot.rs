//! Counts against length, on a logarithmic scale.

use crate::widgets::{ink_style, note};
use quarte::board::Shape;
use quarte::count::{Family, Request, Row};
use quarte::diagram::{Ink, decimal};
use quarte::words::thousands;
use yew::prelude::*;

/// The common logarithm of a count in decimal, unless it is 0.
fn logarithm(digits: &str) -> Option<f64> {
    let (head, tail) = digits.split_at(digits.len().min(9));
    head.parse::<u32>()
        .ok()
        .filter(|&head| head > 0)
        .map(|head| f64::from(head).log10() + tail.len() as f64)
}

/// Colours for these counts on a logarithmic scale, and none for 0. The far end of the ramp is left
/// out, to keep text legible on it in both themes.
pub fn heat_scale<'a>(counts: impl Iterator<Item = &'a String>) -> impl Fn(&str) -> Option<Ink> {
    let (least, most) = counts
        .filter_map(|count| logarithm(count))
        .fold((f64::MAX, 0.0), |(least, most), log| (log.min(least), log.max(most)));
    move |count| {
        logarithm(count)
            .map(|log| Ink::Heat((150.0 * (log - least) / (most - least).max(0.01)) as u8))
    }
}

/// A round step that cuts `span` into at most `most` parts.
pub fn tick(span: u32, most: u32) -> u32 {
    (0..9)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)))
        .find(|step| step * most >= span)
        .unwrap_or(span)
}

/// Coordinates are percentages, so that the plot stretches while its text and dots keep their size.
/// `name` is that of the first column.
pub fn growth(rows: &[Row], families: &[Family], name: &str, request: &Request) -> Html {
    let board = &request.question.board;
    let is_box = board.shape() == Shape::Box;
    let measures = if is_box { board.sides().to_vec() } else { board.shape().measures().to_vec() };
    let across = &measures[..measures.len() - 1];
    let label = |n: u32| {
        let side = |&side: &u32| format!("{}×", if request.grows_every_side { n } else { side });
        String::from_iter(across.iter().map(side)) + &thousands(n)
    };
    let step = if is_box { "file" } else { "size" };
    let first = rows[0].n;
    let last = rows[rows.len() - 1].n;
    let digits = rows.iter().flat_map(|row| &row.counts).map(String::len).max().unwrap_or(1) as u32;
    let x = |n: u32| {
        format!("{}%", decimal(100.0 * f64::from(n - first) / f64::from((last - first).max(1))))
    };
    let y = |power: f64| format!("{}%", decimal(100.0 - 100.0 * power / f64::from(digits)));
    let across = tick(last - first, 6);
    let up = tick(digits, 6);
    // An odd stride keeps both odd and even lengths in the sample.
    let sample = || rows.iter().step_by((rows.len() / 150) | 1);
    let series = |(column, &family): (usize, &Family)| {
        let dot = |row: &Row| {
            Some(html! { <circle cx={x(row.n)} cy={y(logarithm(&row.counts[column])?)} r="3" /> })
        };
        html! {
            <g class="inked" style={ink_style(Ink::Series(family as u8))}>
                { for sample().filter_map(dot) }
            </g>
        }
    };
    let level = |power: u32| {
        let y = y(f64::from(power));
        html! { <>
            <line x1="0" x2="100%" y1={y.clone()} y2={y.clone()} />
            <text class="level" x="-8" {y}>{"10"}<tspan dy="-5">{power}</tspan></text>
        </> }
    };
    let rate = || {
        let [earlier, later] = [rows.len().checked_sub(5)?, rows.len() - 1]
            .map(|index| logarithm(&rows[index].counts[0]));
        let factor = (10f64.powf((later? - earlier?) / 4.0) * 100.0).round() / 100.0;
        Some(note(format!(
            "Over the last four {step}s, the number of {name} grows about {}-fold a {step}, on \
             average.",
            decimal(factor)
        )))
    };
    html! { <>
        <svg class="plot" role="img" aria-label="The counts in the table below, against the \
            length of the board">
            { for (0..=digits).step_by(up as usize).map(level) }
            { for (first.next_multiple_of(across)..=last).step_by(across as usize).map(|n| html! {
                <text x={x(n)} y="100%" dy="20">{label(n)}</text>
            }) }
            { for families.iter().enumerate().rev().map(series) }
        </svg>
        {rate().filter(|_| !request.grows_every_side).unwrap_or_default()}
    </> }
}
