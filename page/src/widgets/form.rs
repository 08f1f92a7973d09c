//! Forms whose fields are the options of an address. Submitting one goes to that address, which
//! runs the job.

use super::board_field::board_field;
use super::picker::{self, Subject};
use crate::browser;
use crate::browser::history;
use crate::model::address::{Address, Screen};
use crate::widgets::{Fold, opens_elsewhere, typing};
use gloo::utils::document;
use quarte::board::{COMPOUNDS, LEAPERS, OTHER_PIECES};
use quarte::command::find::BOARD;
use quarte::command::input::AS_READ;
use quarte::options::{Input, Options, Parameter};
use quarte::question::{CONDITIONS, Condition, EUCLIDEAN, PIECE, Verb, WHIRLING, WRAP};
use wasm_bindgen::JsCast;
use web_sys::{Element, FormData, HtmlFormElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub address: Address,
    /// The button's label; a form whose fields act by themselves has none.
    #[prop_or_default]
    pub submit: Option<&'static str>,
    pub children: Html,
}

#[component]
pub fn Form(FormProps { address, submit, children }: &FormProps) -> Html {
    let form = use_node_ref();
    use_effect_with((address.clone(), form.clone()), |(_, form)| {
        form.cast().inspect(typing::follow_address);
    });
    let screen = address.screen;
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let form: HtmlFormElement = event.target_unchecked_into();
        typing::release(&form);
        history::navigate(&address_in(&form, screen));
        browser::announce(history::ASKED_AGAIN);
    };
    let oninput = |event: InputEvent| typing::mark(&event.target_unchecked_into());
    html! {
        <form ref={form} class="fields" {onsubmit} {oninput}>
            {children.clone()}
            if let Some(label) = submit { <button class="primary">{*label}</button> }
        </form>
    }
}

fn address_in(form: &HtmlFormElement, screen: Screen) -> Address {
    let mut options = Options::default();
    for entry in FormData::new_with_form(form).iter().flat_map(FormData::entries).flatten() {
        let part = |i| js_sys::Array::from(&entry).get(i).as_string().unwrap_or_default();
        let typed = part(1);
        // In a grid, the blanks that open the first line are cells.
        let value = if typed.trim().contains('\n') {
            typed.trim_end_matches(['\n', ' '])
        } else {
            typed.trim()
        };
        match (part(0), value) {
            (_, "") => {}
            (name, flag) if name == FLAG => options.push(flag, ""),
            (name, pair) if name == PAIR => {
                let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
                options.push(name, value);
            }
            (name, value) => options.push(name, value),
        }
    }
    Address { screen, options }
}

/// Where the screen's form would go now. A click elsewhere starts from this, to keep what is typed.
pub fn typed(screen: Screen) -> Option<Address> {
    let form = document().query_selector("form.fields").ok()??;
    Some(address_in(form.unchecked_ref(), screen))
}

/// The same for the form that holds an element, on a screen that may have several.
pub(super) fn typed_around(element: &Element, screen: Screen) -> Option<Address> {
    Some(address_in(element.closest("form").ok()??.unchecked_ref(), screen))
}

const LEAPER_LIST: &str = "leapers";

/// The name of a control whose value is the name of a flag.
pub const FLAG: &str = "flag";
/// The name of a control whose value is an option with its own value, as `most=turns`.
pub const PAIR: &str = "pair";

/// `example` is shown greyed in an empty field; `list` is the id of a `datalist`, or empty.
pub fn text(
    address: &Address,
    name: &'static str,
    label: &str,
    example: &'static str,
    list: &'static str,
) -> Html {
    html! {
        <label class="field">{label}
            <input {name} ~defaultValue={address.get(name).unwrap_or_default()}
                placeholder={example} list={Some(list).filter(|list| !list.is_empty())}
                autocomplete="off" autocapitalize="off" spellcheck="false" />
        </label>
    }
}

pub fn checkbox(address: &Address, name: &'static str, label: &str) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" name={FLAG} value={name} ~defaultChecked={address.flag(name)} />
            {label}
        </label>
    }
}

/// Each choice is a value and its label. Under the name [`FLAG`], the values are flags.
pub fn select(
    address: &Address,
    name: &'static str,
    label: &str,
    choices: &[(&str, &str)],
) -> Html {
    let chosen =
        |value| if name == FLAG { address.flag(value) } else { address.get(name) == Some(value) };
    html! {
        <label class="field">{label}
            <select {name}>
                { for choices.iter().map(|&(value, label)| html! {
                    <option value={value.to_owned()} ~defaultSelected={chosen(value)}>
                        {label}
                    </option>
                }) }
            </select>
        </label>
    }
}

/// The field that suits an option.
pub fn field(address: &Address, parameter: &Parameter) -> Html {
    let &Parameter { name, label, example, .. } = parameter;
    match parameter.input {
        _ if name == PIECE.name => {
            let field = text(address, name, label, example, LEAPER_LIST);
            html! { <>{pictured(address, field, Subject::Piece)}{leaper_list()}</> }
        }
        _ if label == BOARD.label && name == BOARD.name && example != AS_READ => {
            board_field(address, parameter)
        }
        Input::Flag => checkbox(address, name, label),
        Input::Text(_) | Input::Number(_) | Input::List(_) => {
            text(address, name, label, example, "")
        }
        Input::Choice(choices) if example.is_empty() => select(address, name, label, choices),
        Input::Choice(choices) => {
            select(address, name, label, &[&[("", example)], choices].concat())
        }
    }
}

/// With the button that opens its pictures, if the screen has them.
fn pictured(address: &Address, field: Html, subject: Subject) -> Html {
    if !picker::is_offered(address.screen) {
        return field;
    }
    html! { <div class="field pictured">{field}{picker::button(address.screen, subject)}</div> }
}

/// The field for a board, on a screen where a pasted text is something else.
pub fn typed_board(address: &Address, example: &'static str) -> Html {
    pictured(address, text(address, BOARD.name, BOARD.label, example, ""), Subject::Board)
}

/// The rest of what says which moves there are, for a form that takes no other condition.
pub fn holes_and_edges(address: &Address) -> Html {
    let names = ["holes", WRAP.name, WHIRLING.name, EUCLIDEAN.name];
    let shown = CONDITIONS.iter().filter(|each| names.contains(&each.parameter.name));
    fields_of(&Vec::from_iter(shown), address, "Holes, edges and more", &[], Rarity::default())
}

fn leaper_list() -> Html {
    let option = |&(name, (a, b)): &(&'static str, (u32, u32))| {
        html! { <option value={name}>{format!("{name} ({a},{b})")}</option> }
    };
    html! {
        <datalist id={LEAPER_LIST}>
            { for COMPOUNDS.iter().map(|(name, _)| html! { <option value={*name} /> }) }
            { for LEAPERS.iter().map(option) }
            { for OTHER_PIECES.iter().map(|(name, _)| html! { <option value={*name} /> }) }
        </datalist>
    }
}

/// The fields of a screen's question: its board, and its [`asked_conditions`].
pub fn question(address: &Address, board: &Parameter, summary: &str, extra: &[Parameter]) -> Html {
    html! { <>{field(address, board)}{asked_conditions(address, summary, extra)}</> }
}

/// A field for a form's fold that is no [`Parameter`]'s.
#[derive(Default)]
pub struct Rarity {
    pub field: Html,
    /// What it is set to, unless that is the usual.
    pub in_use: Option<&'static str>,
}

/// [`question`], with one more field in its fold.
pub fn question_with(
    address: &Address,
    board: &Parameter,
    summary: &str,
    extra: &[Parameter],
    rarity: Rarity,
) -> Html {
    let conditions = fields_of(&asked(address), address, summary, extra, rarity);
    html! { <>{field(address, board)}{conditions}</> }
}

/// The conditions that the screen honours. Any other that has come with the question keeps its
/// field too, so that it can be cleared, or taken on to the next screen.
fn asked(address: &Address) -> Vec<&'static Condition> {
    CONDITIONS.iter().filter(|each| address.screen.honours(each) || address.sets(each)).collect()
}

/// A field for each condition that is [`asked`].
pub fn asked_conditions(address: &Address, summary: &str, extra: &[Parameter]) -> Html {
    fields_of(&asked(address), address, summary, extra, Rarity::default())
}

/// A field for each condition that the verb honours.
pub fn conditions(address: &Address, verb: Verb, summary: &str, extra: &[Parameter]) -> Html {
    fields_of(&Vec::from_iter(verb.conditions()), address, summary, extra, Rarity::default())
}

/// The rare conditions, and then the `extra` options, are folded under `summary`, which gives way
/// to their names when they are in use.
fn fields_of(
    shown: &[&Condition],
    address: &Address,
    summary: &str,
    extra: &[Parameter],
    rarity: Rarity,
) -> Html {
    // Every question about a hypercube sets the Euclidean rule, and should not unfold the rest.
    let is_folded = |condition: &Condition| {
        let name = condition.parameter.name;
        if name == EUCLIDEAN.name { !address.flag(name) } else { condition.is_rare }
    };
    let of_kind = |is_rare| {
        let conditions = shown.iter().filter(move |condition| is_folded(condition) == is_rare);
        conditions.map(|condition| &condition.parameter)
    };
    let common = |is_flag| {
        of_kind(false).filter(move |parameter| (parameter.input == Input::Flag) == is_flag)
    };
    let field = |each: &Parameter| html! { <key={each.name}>{field(address, each)}</> };
    let has_fold = of_kind(true).chain(extra).next().is_some();
    // "Another tour" sets the seed, and should not unfold anything.
    let in_use = of_kind(true).chain(extra).filter(|each| each.name != "seed" && address.has(each));
    let uncapitalised = |label: &str| label[..1].to_ascii_lowercase() + &label[1..];
    // Nor should a histogram's bar, whose tours would be pushed out of sight.
    let is_set_by_a_bar = |parameter: &Parameter| matches!(parameter.name, "with" | "limit");
    let starts_open = rarity.in_use.is_some() || !in_use.clone().all(is_set_by_a_bar);
    let in_use = in_use.map(|parameter| parameter.label).chain(rarity.in_use);
    let in_use = Vec::from_iter(in_use.map(uncapitalised));
    let summary =
        if in_use.is_empty() { summary.into() } else { format!("Set: {}", in_use.join(", ")) };
    html! { <>
        { for common(false).map(field) }
        if has_fold {
            <Fold {summary} {starts_open}>
                <div class="fields">
                    {rarity.field}{Html::from_iter(of_kind(true).chain(extra).map(field))}
                </div>
            </Fold>
        }
        {Html::from_iter(common(true).map(field))}
    </> }
}

/// A condition that has a screen of its own. Changing it puts the whole question, as it is typed, to
/// the `other` screen. The options that are this screen's `own` stay behind.
pub fn crossing(label: &str, is_on: bool, other: Screen, own: &'static [Parameter]) -> Html {
    let onchange = move |_| {
        let Some(typed) = typed(other) else { return };
        browser::pass_over_second_click();
        history::navigate(&own.iter().fold(typed, |address, own| address.without(own.name)));
    };
    html! {
        <label class="check">
            <input type="checkbox" ~defaultChecked={is_on} {onchange} />{label}
        </label>
    }
}

/// Sets one field of the screen's form and submits it, so that whatever else was typed is sent too.
fn submit_with(name: &str, value: &str) -> Option<()> {
    let field = document().query_selector(&format!("form [name={name}]")).ok()??;
    js_sys::Reflect::set(&field, &"value".into(), &value.into()).ok()?;
    field.closest("form").ok()??.unchecked_into::<HtmlFormElement>().request_submit().ok()
}

/// A link that gives one option a value, in the question as it is typed.
pub fn choice(
    label: &str,
    address: &Address,
    (name, value): (&'static str, &'static str),
    is_current: bool,
) -> Html {
    let href = address.with(name, value).to_string();
    let onclick = move |event: MouseEvent| {
        if !opens_elsewhere(&event) && submit_with(name, value).is_some() {
            event.prevent_default();
        }
    };
    html! { <a {href} {onclick} aria-current={is_current.then_some("true")}>{label}</a> }
}
