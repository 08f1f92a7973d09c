//! A text with what became of each number and square in it, linked to the cells of the board.

use crate::widgets::{group, note};
use quarte::board::Cell;
use quarte::notation::{Account, Entry, Role};
use web_sys::Element;
use yew::prelude::*;

/// More tokens than this would make pointing slow.
const MOST_TOKENS: usize = 2500;

const LEGEND: [(&str, &str); 4] =
    [("cell", "on the board"), ("label", "label"), ("fault", "fault"), ("passed", "passed over")];

/// The lines from the route before the `shown` one to the route after it. `faulty` are its cells at
/// fault, and `lit` the one that is pointed at, here or on the board.
pub fn account(
    account: &Account,
    shown: u32,
    faulty: &[Cell],
    lit: Option<Cell>,
    on_point: Callback<Option<Cell>>,
) -> Html {
    let Account { text, tokens } = account;
    let owner = |entry: &Entry| entry.taken.map(|(reading, _)| reading);
    let is_own = |entry: &Entry| owner(entry) == Some(shown);
    let is_other = |entry: &Entry| owner(entry).is_some_and(|reading| reading != shown);
    let (Some(first), Some(last)) =
        (tokens.iter().position(is_own), tokens.iter().rposition(is_own))
    else {
        return Html::default();
    };
    let before = tokens[..first].iter().rposition(is_other);
    let after = tokens[last..].iter().position(is_other).map(|place| last + place);
    let part = &tokens[before.map_or(0, |place| place + 1)..after.unwrap_or(tokens.len())];
    if part.len() > MOST_TOKENS {
        return group("What was read", note("This route is too long to show number by number."));
    }
    let mut at = before.map_or(0, |place| tokens[place].span.end as usize);
    let end = after.map_or(text.len(), |place| tokens[place].span.start as usize);
    let mut pieces = Vec::new();
    let mut roles = Vec::new();
    for entry in part {
        let span = entry.span.start as usize..entry.span.end as usize;
        let (Some(between), Some(written)) = (text.get(at..span.start), text.get(span.clone()))
        else {
            continue;
        };
        let between = if pieces.is_empty() { between.trim_start_matches('\n') } else { between };
        let (role, cell) = match entry.taken {
            Some((reading, _)) if reading != shown => ("other", None),
            Some((_, Role::Cell(cell))) if faulty.contains(&cell) => ("fault", Some(cell)),
            Some((_, Role::Cell(cell))) => ("cell", Some(cell)),
            Some((_, role)) => (role.into(), None),
            None => ("passed", None),
        };
        roles.push(role);
        let is_lit = cell.is_some() && cell == lit;
        pieces.push(html! { <>
            {between}
            <span class={classes!(role, is_lit.then_some("lit"))} data-role={role}
                data-cell={cell.map(|cell| cell.to_string())}>{written}</span>
        </> });
        at = span.end;
    }
    let keys = LEGEND.into_iter().filter(|(role, _)| roles.contains(role));
    let pointed = |event: PointerEvent| {
        event.target_dyn_into::<Element>()?.get_attribute("data-cell")?.parse().ok()
    };
    group(
        "What was read",
        html! { <>
            <pre class="account" data-testid="account" tabindex="0" role="group"
                aria-label="The text, with what was read from it"
                onpointerover={on_point.reform(pointed)} onpointerleave={on_point.reform(|_| None)}>
                { for pieces }{text.get(at..end).unwrap_or_default().trim_end()}
            </pre>
            <p class="account roles">
                { for keys.map(|(role, name)| html! { <span class={role}>{name}</span> }) }
            </p>
        </> },
    )
}
