//! The number that the next cell will get. It can be typed without leaving the board.

use crate::browser;
use js_sys::Date;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Digits typed within so many milliseconds of each other are one number.
const TYPING_PAUSE: f64 = 1500.0;

#[derive(Properties, PartialEq)]
pub struct PenProps {
    pub number: u32,
    pub last: u32,
    pub on_change: Callback<u32>,
}

#[component]
pub fn Pen(PenProps { number, last, on_change }: &PenProps) -> Html {
    // The digits so far and when the last came, while the pen still shows them.
    let typed = use_mut_ref(|| (0, 0.0));
    if typed.borrow().0 != *number {
        typed.replace((0, 0.0));
    }
    let last = *last;
    use_effect_with((on_change.clone(), last), move |(on_change, _)| {
        let on_change = on_change.clone();
        let keys = browser::on_shortcut(move |key, is_command| {
            let Some(digit) = key.parse::<u32>().ok().filter(|_| !is_command) else { return false };
            let (before, then) = *typed.borrow();
            let longer = 10 * before + digit;
            let goes_on = Date::now() - then < TYPING_PAUSE && longer <= last;
            let number = if goes_on { longer } else { digit };
            if (1..=last).contains(&number) {
                typed.replace((number, Date::now()));
                on_change.emit(number);
            }
            true
        });
        move || drop(keys)
    });
    // So that the field can be emptied on the way to another number.
    let draft = use_state_eq(|| None::<(u32, String)>);
    let value = match &*draft {
        Some((of, text)) if of == number => text.clone(),
        _ => number.to_string(),
    };
    let oninput = {
        let (on_change, draft, number) = (on_change.clone(), draft.setter(), *number);
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            let typed = text.parse().ok().filter(|typed| (1..=last).contains(typed));
            draft.set(typed.is_none().then_some((number, text)));
            typed.into_iter().for_each(|typed| on_change.emit(typed));
        }
    };
    html! {
        <label class="field inline">{"Number"}
            <input type="number" min="1" max={last.to_string()} {value} data-testid="pen" {oninput}
                onblur={move |_| draft.set(None)} />
        </label>
    }
}
