//! The best value so far, round by round, and the bound that it makes for.

use crate::widgets::ink_style;
use quarte::diagram::{Ink, decimal};
use quarte::records::Extreme;
use quarte::words::thousands;
use yew::prelude::*;

/// The bound is drawn if it is within this many times the gains, which it would otherwise flatten.
const NEAR: u32 = 5;

/// Coordinates are percentages, so that the plot stretches while its text and dots keep their size.
pub fn climb(Extreme { history, bound, value, .. }: &Extreme) -> Html {
    // The first route is any route, and its value would dwarf the gains that follow.
    let has_gains = history.iter().any(|point| point.1 != history[0].1);
    let points = &history[usize::from(has_gains)..];
    let Some(&(last_round, _)) = points.last() else { return Html::default() };
    let first_value = points[0].1;
    let is_bound_near = value.abs_diff(*bound) <= NEAR * first_value.abs_diff(*value).max(1);
    let far_value = if is_bound_near { *bound } else { *value };
    let least = first_value.min(far_value);
    let span = first_value.abs_diff(far_value);
    // Rounds are on a logarithmic scale, since most gains come early.
    let x = |round: u32| {
        let share = f64::from(round.max(1)).ln() / f64::from(last_round.max(2)).ln();
        format!("{}%", decimal(100.0 * share))
    };
    let y = |value: u32| {
        let share = if span == 0 { 0.5 } else { f64::from(value - least) / f64::from(span) };
        format!("{}%", decimal(100.0 - 100.0 * share))
    };
    let step = |pair: &[(u32, u32)]| {
        let [(from, before), (to, after)] = [pair[0], pair[1]];
        html! { <>
            <line x1={x(from)} x2={x(to)} y1={y(before)} y2={y(before)} />
            <line x1={x(to)} x2={x(to)} y1={y(before)} y2={y(after)} />
        </> }
    };
    let dot =
        |&(round, value): &(u32, u32)| html! { <circle cx={x(round)} cy={y(value)} r="2.5" /> };
    let level =
        |value: u32| html! { <text class="level" x="-8" y={y(value)}>{thousands(value)}</text> };
    // Labels any nearer than an eighth of the plot would touch.
    let is_clear = [first_value, far_value].iter().all(|end| 8 * end.abs_diff(*value) > span);
    let label =
        format!("From {first_value} to {value} by round {last_round}. The bound is {bound}.");
    html! {
        <svg class="climb" role="img" aria-label={label} data-testid="climb">
            if is_bound_near {
                <line class="bound" x1="0" x2="100%" y1={y(*bound)} y2={y(*bound)} />
                <text class="aside" x="100%" dx="8" y={y(*bound)}>{"bound"}</text>
            }
            {level(far_value)}
            if span > 0 { {level(first_value)} }
            if is_clear { {level(*value)} }
            <text x="0" y="100%" dy="20">{"round 1"}</text>
            if last_round > 1 { <text x="100%" y="100%" dy="20">{thousands(last_round)}</text> }
            <g class="inked" style={ink_style(Ink::Accent)}>
                { for points.windows(2).map(step) }{ for points.iter().map(dot) }
            </g>
        </svg>
    }
}
