//! Mathematics and terms, within a line of text.

use crate::model::address::Screen;
use crate::model::glossary;
use yew::prelude::*;

/// Raises the power in 2^10, and leans the n of 4×n. It is safe for any text.
pub fn typeset(text: &str) -> Html {
    let mut parts = Vec::new();
    let mut rest = text;
    while let Some(at) = rest.find(['^', '×']) {
        let (before, from_sign) = rest.split_at(at);
        let is_power = from_sign.starts_with('^');
        let (sign, after) = from_sign.split_at(if is_power { 1 } else { '×'.len_utf8() });
        let length = after.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(after.len());
        let (operand, after) = after.split_at(length);
        parts.push(Html::from(before));
        parts.push(match operand {
            // The sign stays for those who hear the text, or copy it.
            _ if is_power && length > 0 => html! {
                <><span class="unseen">{sign}</span><sup>{formula(operand)}</sup></>
            },
            "n" => html! { <>{sign}<var>{operand}</var></> },
            _ => html! { <>{sign}{operand}</> },
        });
        rest = after;
    }
    parts.push(Html::from(rest));
    parts.into_iter().collect()
}

/// Each small letter is a variable.
fn formula(text: &str) -> Html {
    let part = |part: &str| match part.split_at_checked(part.len() - 1) {
        Some((before, letter)) if letter.as_bytes()[0].is_ascii_lowercase() => {
            html! { <>{before}<var>{letter}</var></> }
        }
        _ => Html::from(part),
    };
    text.split_inclusive(|c: char| c.is_ascii_lowercase()).map(part).collect()
}

fn term(word: &str) -> Html {
    let Some(term) = glossary::term(word) else { return html! { <dfn>{typeset(word)}</dfn> } };
    let href = Screen::About.with("term", term.spellings[0]).to_string();
    html! { <a class="term" {href} title={term.definition.replace('$', "")}>{word}</a> }
}

/// Calls `inside` on what stands between each pair of marks, and `outside` on the rest.
fn between(text: &str, mark: char, inside: fn(&str) -> Html, outside: fn(&str) -> Html) -> Html {
    text.split(mark)
        .zip([outside, inside].into_iter().cycle())
        .map(|(part, set)| set(part))
        .collect()
}

/// For the project's own prose, never for users' text. Each `*term*` is a link to its definition,
/// or is stressed if it has none, and `$a + b$` is a formula.
pub fn marked(text: &str) -> Html {
    let mathematics = |text: &str| html! { <span class="formula">{formula(text)}</span> };
    between(text, '$', mathematics, |text| between(text, '*', term, typeset))
}
