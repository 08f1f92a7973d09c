//! Buttons and links.

use super::{Fold, typeset, typing};
use crate::browser::pass_over_second_click;
use crate::model::address::Address;
use yew::prelude::*;

/// Of more examples than this, all but the first few are folded.
const MOST_UNFOLDED: usize = 4;
const SHOWN_OF_MANY: usize = 3;

pub fn link(class: &'static str, to: impl ToString, label: &str) -> Html {
    html! { <a {class} href={to.to_string()}>{typeset(label)}</a> }
}

/// One link of a row, which may lead to where we are.
pub fn choice(label: &str, to: &Address, is_current: bool) -> Html {
    let current = is_current.then_some("true");
    html! { <a href={to.to_string()} aria-current={current}>{typeset(label)}</a> }
}

/// Whether a click on a link asks for a new tab or window.
pub fn opens_elsewhere(click: &MouseEvent) -> bool {
    click.ctrl_key() || click.meta_key() || click.shift_key()
}

/// Other questions for this screen, each a label and its options.
pub fn examples(here: &Address, examples: &[(&str, &str)]) -> Html {
    let example = |&(label, query): &(&str, &str)| {
        let to = here.screen.with_query(query);
        choice(label, &to, to == *here)
    };
    let links = |examples: &[(&str, &str)]| example_links(examples.iter().map(example).collect());
    if examples.len() <= MOST_UNFOLDED {
        return links(examples);
    }
    let (first, others) = examples.split_at(SHOWN_OF_MANY);
    let starts_open = others.iter().any(|(_, query)| here.screen.with_query(query) == *here);
    html! { <>{links(first)}<Fold summary="More examples" {starts_open}>{links(others)}</Fold></> }
}

/// Each is a whole question, and replaces whatever is typed in the form.
pub fn example_links(links: Vec<Html>) -> Html {
    let onclick = |event: MouseEvent| {
        let link = event.target_unchecked_into::<web_sys::Element>().closest("a");
        if matches!(link, Ok(Some(_))) && !opens_elsewhere(&event) {
            typing::discard();
        }
    };
    html! { <nav class="buttons asks" aria-label="Examples" {onclick}>{ for links }</nav> }
}

pub fn button(label: &str, action: impl Fn() + 'static) -> Html {
    button_if(true, label, Callback::from(move |_| action()))
}

/// For a button that changes or goes when it is pressed. The second click of a double click is
/// passed over, since it was not meant for what is there by then.
pub fn once(action: impl Fn() + 'static) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if event.detail() <= 1 {
            pass_over_second_click();
            action();
        }
    })
}

pub fn button_if(enabled: bool, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" disabled={!enabled} {onclick}>{label}</button> }
}

pub fn file_button(label: &str, on_file: Callback<web_sys::File>) -> Html {
    file_chooser(true, false, label, on_file.reform(|mut files: Vec<_>| files.remove(0)))
}

/// A button that chooses one file or several.
pub fn files_button(enabled: bool, label: &str, on_files: Callback<Vec<web_sys::File>>) -> Html {
    file_chooser(enabled, true, label, on_files)
}

fn file_chooser(
    enabled: bool,
    multiple: bool,
    label: &str,
    on_files: Callback<Vec<web_sys::File>>,
) -> Html {
    let onchange = move |event: Event| {
        let input: web_sys::HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files().filter(|files| files.length() > 0) {
            on_files.emit((0..files.length()).filter_map(|i| files.get(i)).collect());
        }
        // So that the same file can be chosen again after it has been mended.
        input.set_value("");
    };
    html! {
        <label class="button file">
            {label}<input type="file" disabled={!enabled} {multiple} {onchange} />
        </label>
    }
}

/// A button that stays pressed.
pub fn toggle(label: &str, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    let pressed = pressed.to_string();
    html! { <button type="button" class="toggle" aria-pressed={pressed} {onclick}>{label}</button> }
}

/// Toggles or choices of which one is on, joined in a row.
pub fn switch(name: &'static str, parts: Vec<Html>) -> Html {
    html! { <div class="switch" role="group" aria-label={name}>{ for parts }</div> }
}

/// A switch for one option of the address. Each choice is a value and its label.
pub fn option_switch(
    name: &'static str,
    address: &Address,
    option: &str,
    choices: &[(&str, &str)],
    current: &str,
) -> Html {
    let part = |&(value, label): &(&str, &str)| {
        choice(label, &address.with(option, value), value == current)
    };
    switch(name, choices.iter().map(part).collect())
}
