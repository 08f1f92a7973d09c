//! Text, and the blocks that hold it.

use super::typeset::marked_with_terms;
use super::{fold, in_view, link, typeset};
use quarte::words::thousands;

use crate::model::address::{Address, Screen};
use yew::prelude::*;

/// A clause from the core, as a sentence.
pub fn sentence(clause: &str) -> String {
    // A square's name keeps its lower case.
    let starts_with_square =
        clause.split(' ').next().is_some_and(|word| word.contains(|c: char| c.is_ascii_digit()));
    let mut text = if starts_with_square { clause.to_owned() } else { capitalised(clause) };
    if !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}

/// The core names a flag in brackets after the thing that it sets. The page has a field instead.
fn without_flags(clause: &str) -> String {
    let mut parts = clause.split(" (--");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_name = |name: &str| name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        match part.split_once(')').filter(|(name, _)| is_name(name)) {
            Some((_, rest)) => text += rest,
            None => text += &format!(" (--{part}"),
        }
    }
    text
}

pub fn problem(clause: &str) -> Html {
    let clause = &without_flags(clause);
    in_view(html! { <p class="problem" role="alert" data-testid="error">{sentence(clause)}</p> })
}

pub fn note(text: impl Into<AttrValue>) -> Html {
    html! { <p class="note">{typeset(&text.into())}</p> }
}

/// A paragraph, [marked](super::marked) up.
pub fn prose(text: &str) -> Html {
    html! { <p class="prose">{marked_with_terms(text)}</p> }
}

/// A view's title, and the paragraph that says what can be done there.
pub fn heading(title: &str, text: &str) -> Html {
    html! { <header class="heading"><h1>{typeset(title)}</h1>{prose(text)}</header> }
}

pub fn how_it_works(text: &str) -> Html {
    fold("How it works", prose(text))
}

/// A name that may start in lower case, as a title.
pub fn capitalised(name: &str) -> String {
    let mut text = name.to_owned();
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// A section of a sheet.
pub fn topic(title: &str, contents: Html) -> Html {
    html! { <section class="topic"><h2>{typeset(title)}</h2>{contents}</section> }
}

/// Statements, each ticked or crossed.
pub fn verdicts(statements: Vec<(bool, String)>) -> Html {
    let item = |(holds, text): (bool, String)| {
        html! { <li class={if holds { "yes" } else { "no" }}>{typeset(&text)}</li> }
    };
    html! { <ul class="verdicts">{ for statements.into_iter().map(item) }</ul> }
}

/// A titled group of controls or findings.
pub fn group(title: &str, contents: Html) -> Html {
    html! { <section class="group"><h2>{title}</h2>{contents}</section> }
}

/// A table whose first column names its rows.
pub fn table(caption: &str, head: &[&str], rows: Vec<Vec<Html>>) -> Html {
    let row = |cells: Vec<Html>| {
        let cell = |(i, cell)| {
            if i == 0 {
                html! { <th scope="row">{cell}</th> }
            } else {
                html! { <td>{cell}</td> }
            }
        };
        html! { <tr>{ for cells.into_iter().enumerate().map(cell) }</tr> }
    };
    html! {
        <div class="scrolls" tabindex="0" role="group" aria-label={caption.to_owned()}>
            <table>
                <thead>
                    <tr>{ for head.iter().map(|&name| html! { <th scope="col">{name}</th> }) }</tr>
                </thead>
                <tbody>{ for rows.into_iter().map(row) }</tbody>
            </table>
        </div>
    }
}

/// A count of any length in at most about `room` digits: whole, or its ends and its length.
pub fn abridged(digits: &str, room: usize) -> String {
    let end = room / 3;
    // With its length in words, a short count would only get longer.
    let words = "… (99 digits)".chars().count();
    if digits.len() <= room || digits.len() + digits.len() / 3 <= 2 * end + words {
        return thousands(digits);
    }
    let last = &digits[digits.len() - end..];
    format!("{}…{last} ({} digits)", &digits[..end], thousands(digits.len()))
}

/// [`abridged`], set large. If it must take two lines, it breaks after a comma.
pub fn large_count(digits: &str, room: usize) -> Html {
    let text = abridged(digits, room);
    let group = |group: &str| html! { <>{group}<wbr /></> };
    html! { <strong>{ for text.split_inclusive(',').map(group) }</strong> }
}

/// A page for an address that cannot be shown. It shows no tour, which could be taken for the one
/// meant.
pub fn dead_end(message: &str) -> Html {
    html! {
        <section class="dead-end">
            <h1>{"This link does not open"}</h1>
            {problem(message)}
            <p>{link("", Address::from(Screen::Home), "Start from Beverley’s tour instead")}</p>
        </section>
    }
}
