//! The table of leapers as a picker, and a piece's moving rules.

use crate::model::address::Address;
use crate::widgets::{fold, form, group, note, prose, switch};
use quarte::board::{LEAPERS, Piece};
use quarte::question::piece_in;
use quarte::search::rules::Rule;
use yew::prelude::*;

/// The pieces that are offered before the table is unfolded.
const BEST_KNOWN: [(&str, &str); 5] = [
    ("Knight", "knight"),
    ("King", "king"),
    ("Camel", "camel"),
    ("Zebra", "zebra"),
    ("Giraffe", "giraffe"),
];

pub fn picker(address: &Address) -> Html {
    let current = piece_in(address).ok();
    let entry = |a: u32, b: u32| {
        let Some(&(name, _)) = LEAPERS.iter().find(|leaper| leaper.1 == (a, b)) else {
            return html! { <td /> };
        };
        let chosen = current.as_ref().is_some_and(|piece| piece.to_string() == name);
        html! { <td>{form::choice(name, address, ("piece", name), chosen)}</td> }
    };
    let known = |(label, name): (&str, &'static str)| {
        let chosen = current.as_ref().is_some_and(|piece| piece.to_string() == name);
        form::choice(label, address, ("piece", name), chosen)
    };
    let others = fold(
        "Other leapers",
        html! { <>
            <div class="scrolls"><table class="picker">
                <tr><th scope="col">{"b"}</th>{ for (0..=4).map(|a| html! {
                    <th scope="col">{"a = "}{a}</th>
                }) }</tr>
                { for (1..=4).map(|b| html! {
                    <tr><th scope="row">{b}</th>{ for (0..=4).map(|a| entry(a, b)) }</tr>
                }) }
            </table></div>
            {note("Or type any pair, such as 2,7, or a compound, such as fiveleaper or \
                knight+wazir.")}
        </> },
    );
    group("The piece", html! { <>{switch("Pieces", BEST_KNOWN.map(known).into())}{others}</> })
}

pub fn rules(piece: &Piece, rules: &[Rule]) -> Html {
    let rule = |rule: &Rule| {
        let steps: Vec<String> = rule.steps.iter().map(u32::to_string).collect();
        let (class, remark) = match (rule.fits, rule.classical || piece.is_euclidean()) {
            (false, _) => ("idle", " does not fit this board"),
            (true, false) => ("idle", " fits, under the Euclidean rule"),
            (true, true) => ("yes", " fits"),
        };
        html! {
            <li {class}>{format!("({})", steps.join(","))}<span class="note">{remark}</span></li>
        }
    };
    fold(
        "The piece’s moves",
        html! { <>
            {prose("An $(a, b)$ *leaper* jumps $a$ cells along one side and $b$ along another. \
                Under the *Euclidean* rule it may make any of these jumps, which have the same \
                length.")}
            <ul class="verdicts rules" data-testid="rules" tabindex="0">
                { for rules.iter().map(rule) }
            </ul>
        </> },
    )
}
