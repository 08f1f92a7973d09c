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

/// [`typeset`], with a link at the first use of each term of art that is not among those `met`.
fn linking(text: &str, met: &mut Vec<&'static str>) -> Html {
    let is_of_a_word = |c: char| c.is_alphabetic() || c == '-';
    let mut parts = Vec::new();
    let (mut set_up_to, mut start) = (0, 0);
    for piece in text.split_inclusive(|c| !is_of_a_word(c)) {
        let word = piece.trim_end_matches(|c| !is_of_a_word(c));
        if let Some(found) = glossary::jargon(word).filter(|found| !met.contains(&found.name)) {
            met.push(found.name);
            parts.extend([typeset(&text[set_up_to..start]), term(word)]);
            set_up_to = start + word.len();
        }
        start += piece.len();
    }
    parts.push(typeset(&text[set_up_to..]));
    parts.into_iter().collect()
}

/// [`typeset`], with each term of art linked to its definition. It is safe for any text.
pub fn with_terms(text: &str) -> Html {
    linking(text, &mut Vec::new())
}

/// Sets formulae and marked terms, and leaves what lies between them to `plain`.
fn set(text: &str, plain: &mut dyn FnMut(&str) -> Html) -> Html {
    let mut parts = Vec::new();
    for (part, is_formula) in text.split('$').zip([false, true].into_iter().cycle()) {
        if is_formula {
            parts.push(html! { <span class="formula">{formula(part)}</span> });
            continue;
        }
        for (words, is_term) in part.split('*').zip([false, true].into_iter().cycle()) {
            parts.push(if is_term { term(words) } else { plain(words) });
        }
    }
    parts.into_iter().collect()
}

/// For the project's own prose, never for users' text. Each `*term*` is a link to its definition,
/// or is stressed if it has none, and `$a + b$` is a formula.
pub fn marked(text: &str) -> Html {
    set(text, &mut typeset)
}

/// [`marked`], with links at the terms of art that have no mark.
pub fn marked_with_terms(text: &str) -> Html {
    let with_marks = text.split('*').skip(1).step_by(2).filter_map(glossary::term);
    let mut met = Vec::from_iter(with_marks.map(|term| term.name));
    set(text, &mut |words| linking(words, &mut met))
}
