//! The parts of a chapter: ideas in order, each with its figure beside it.

use super::{heading, link, marked, prose};
use crate::model::address::{Address, Screen};
use crate::model::sections::Role;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Links to a chapter's tools.
pub fn tools(address: &Address) -> Html {
    let chapter = address.screen;
    let tool = |screen: Screen| link("", address.carried_to(screen), screen.label());
    html! {
        <nav class="buttons tools" aria-label={format!("Tools of {}", chapter.label())}>
            { for Role::Tool(chapter).screens().map(tool) }
        </nav>
    }
}

#[derive(Properties, PartialEq)]
struct InTurnProps {
    turn: u32,
    children: Html,
}

/// Yew starts sibling components from the last. This starts them from the first, so that the figure
/// in view is at the head of the solver's queue.
#[component]
fn InTurn(InTurnProps { turn, children }: &InTurnProps) -> Html {
    let is_due = use_state(|| *turn == 0);
    let setter = is_due.setter();
    use_memo(*turn, |&turn| Timeout::new(turn, move || setter.set(true)));
    html! { if *is_due { {children.clone()} } }
}

pub fn chapter(address: &Address, lead: &str, ideas: Vec<Html>, next: Screen) -> Html {
    html! {
        <article class="chapter">
            {heading(address.screen.label(), lead)}
            { for (0..).zip(ideas).map(|(turn, idea)| html! { <InTurn {turn}>{idea}</InTurn> }) }
            <footer>
                <h2>{"The tools of this chapter"}</h2>
                {tools(address)}
                {link("button primary", Address::from(next), &format!("Next: {}", next.label()))}
            </footer>
        </article>
    }
}

/// `onward` leads to the tool that goes further.
pub fn idea(
    title: &str,
    paragraphs: &[&str],
    figure: Html,
    onward: Option<(&str, Address)>,
) -> Html {
    html! {
        <section class="idea">
            <div class="words">
                <h2>{marked(title)}</h2>
                { for paragraphs.iter().map(|text| prose(text)) }
                {onward.map(|(label, to)| link("onward", to, label)).unwrap_or_default()}
            </div>
            <div class="figure">{figure}</div>
        </section>
    }
}

/// The value of an option if it is one of the choices, and otherwise the first choice.
pub fn chosen<'a>(address: &Address, option: &str, choices: &[(&'a str, &str)]) -> &'a str {
    choices.iter().find(|choice| address.get(option) == Some(choice.0)).unwrap_or(&choices[0]).0
}

/// A switch for an option that [`chosen`] reads.
pub fn chooser(
    name: &'static str,
    address: &Address,
    option: &str,
    choices: &[(&str, &str)],
) -> Html {
    super::option_switch(name, address, option, choices, chosen(address, option, choices))
}

/// How many times [`another`] has been asked for.
pub fn turn(address: &Address, option: &str) -> u32 {
    address.get(option).and_then(|turn| turn.parse().ok()).unwrap_or(0)
}

pub fn another(address: &Address, option: &str, label: &str) -> Html {
    link("button", address.with(option, turn(address, option).wrapping_add(1)), label)
}
