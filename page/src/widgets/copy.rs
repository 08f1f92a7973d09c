//! A button that copies a text.

use crate::browser;
use gloo::timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;

/// "Copied" stays for this many milliseconds after the latest copy.
const CONFIRMED_FOR: u32 = 1500;

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub label: &'static str,
    #[prop_or_default]
    pub class: &'static str,
    /// Asked for at the click, since it may be large or may have just changed.
    pub text: Callback<(), Rc<str>>,
}

/// Where the clipboard is out of reach, it shows the text selected instead.
#[component]
pub fn CopyButton(CopyProps { label, class, text }: &CopyProps) -> Html {
    let copied = use_state(|| false);
    let fallback = use_state(|| None::<Rc<str>>);
    let fading = use_mut_ref(|| None::<Timeout>);
    let onclick = {
        let text = text.clone();
        let copied = copied.clone();
        let fallback = fallback.clone();
        move |_| {
            let text = text.emit(());
            let copied = copied.clone();
            let fallback = fallback.clone();
            let done = Callback::from({
                let text = text.clone();
                let fading = fading.clone();
                move |succeeded: bool| {
                    fallback.set((!succeeded).then(|| text.clone()));
                    copied.set(succeeded);
                    let copied = copied.clone();
                    fading.replace(Some(Timeout::new(CONFIRMED_FOR, move || copied.set(false))));
                }
            });
            browser::copy(&text, done);
        }
    };
    let onfocus =
        |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
    html! { <>
        <span class="copy">
            <button type="button" class={*class} {onclick}>{*label}</button>
            <span class="copied" role="status">{if *copied { "Copied" } else { "" }}</span>
        </span>
        if let Some(text) = (*fallback).clone() {
            <label class="field wide">{"The clipboard is blocked here; copy this by hand"}
                <input readonly=true value={text} {onfocus} />
            </label>
        }
    </> }
}
