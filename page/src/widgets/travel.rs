//! Links that put the same question to another screen, and what is said if it cannot take it.

use super::{form, link, opens_elsewhere, problem, typeset, typing};
use crate::browser::{history, scroll};
use crate::model::address::{Address, Screen};
use quarte::command::find::BOARD;
use quarte::question::parse_range;
use quarte::words::{listed_all, quote};
use yew::prelude::*;

/// The address, with anything that is typed in its form and not yet sent.
fn as_typed() -> Option<Address> {
    let address = history::address()?;
    if typing::is_waiting() { form::typed(address.screen) } else { Some(address) }
}

/// A tab, or a section's link. `current` is its `aria-current`.
pub fn tab(label: &str, here: &Address, to: Screen, current: Option<&'static str>) -> Html {
    let href = here.carried_to(to);
    let onclick = {
        let href = href.clone();
        move |click: MouseEvent| {
            let Some(meant) = as_typed().map(|typed| typed.carried_to(to)) else { return };
            let has_changed = meant != href && !meant.options.is_empty();
            if has_changed && !opens_elsewhere(&click) {
                click.prevent_default();
                history::navigate(&meant);
            }
        }
    };
    html! {
        <a href={href.to_string()} aria-current={current} {onclick}>
            {typeset(label)}
            if current.is_some() { <KeptInSight /> }
        </a>
    }
}

/// On a phone, the tabs are one row that scrolls.
#[component]
fn KeptInSight() -> Html {
    use_effect_with((), |()| scroll::centre_in_row(".tabs [aria-current]"));
    Html::default()
}

/// Names what the screen cannot take of its question, if anything, with a way on without it. It
/// stands above the screen, where it is in sight on arrival.
pub fn refusal(address: &Address) -> Html {
    let Some((clause, way_on, label)) = mend(address) else { return Html::default() };
    html! { <section class="refusal asks">{problem(&clause)}{link("button", way_on, &label)}</section> }
}

/// A job's status, unless the [`refusal`] has already said why there is no job.
pub fn unless_refused(address: &Address, status: Html) -> Html {
    if mend(address).is_some() { Html::default() } else { status }
}

/// What is wrong, an address that mends it, and the label of the link to that.
type Mend = (String, Address, String);

fn mend(address: &Address) -> Option<Mend> {
    let undertaking = address.screen.undertaking()?;
    let (clause, way_on, label) = unhonoured(address).or_else(|| range(address))?;
    Some((format!("{undertaking} {clause}"), way_on, label))
}

fn unhonoured(address: &Address) -> Option<Mend> {
    let conditions = address.unhonoured();
    let label = match conditions.len() {
        0 => return None,
        1 => "Leave it out",
        _ => "Leave them out",
    };
    let names = listed_all(conditions.iter().map(|condition| quote(condition.label)));
    Some((format!("cannot honour {names}"), address.honoured(), label.into()))
}

fn range(address: &Address) -> Option<Mend> {
    if matches!(address.screen, Screen::Count | Screen::Sizes) {
        return None;
    }
    let (longest, Some(_)) = parse_range(address.get(BOARD.name)?).ok()? else { return None };
    let way_on = address.with(BOARD.name, &longest);
    Some(("takes one board, not a range".into(), way_on, format!("Use {}", longest.title())))
}
