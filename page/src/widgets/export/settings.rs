//! How a figure is to look. All but the plotter outlast a reload, and go from one figure to the next.

use crate::browser;
use crate::widgets::{switch, toggle};
use quarte::diagram::{Theme, Width};
use quarte::error::Result;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const WIDTH_KEY: &str = "quarte-figure-width";
const MILLIMETRES_KEY: &str = "quarte-figure-millimetres";
const PRINT_KEY: &str = "quarte-figure-print";

#[derive(Clone, PartialEq)]
pub struct Settings {
    /// As typed; empty for what suits.
    width: String,
    is_in_millimetres: bool,
    is_black: bool,
    /// Only the line, for a plotter.
    pub is_bare: bool,
}

impl Settings {
    fn recalled() -> Self {
        let flag = |key| browser::recall(key).is_some_and(|kept| kept == "true");
        Self {
            width: browser::recall(WIDTH_KEY).unwrap_or_default(),
            is_in_millimetres: flag(MILLIMETRES_KEY),
            is_black: flag(PRINT_KEY),
            is_bare: false,
        }
    }

    fn remember(&self) {
        browser::remember(WIDTH_KEY, &self.width);
        browser::remember(MILLIMETRES_KEY, &self.is_in_millimetres.to_string());
        browser::remember(PRINT_KEY, &self.is_black.to_string());
    }

    pub fn theme(&self) -> Theme {
        if self.is_black { Theme::Print } else { Theme::Light }
    }

    pub fn width(&self) -> Result<Width> {
        let typed = self.width.trim();
        let lacks_unit =
            self.is_in_millimetres && typed.ends_with(|last: char| last.is_ascii_digit());
        Width::parse(&format!("{typed}{}", if lacks_unit { "mm" } else { "" }))
    }
}

/// The settings, and the controls that change them.
pub struct Controls(UseStateHandle<Settings>);

#[hook]
pub fn use_settings() -> Controls {
    Controls(use_state(Settings::recalled))
}

impl Controls {
    pub fn now(&self) -> Settings {
        Settings::clone(&self.0)
    }

    fn offer(&self, label: &str, is_on: bool, next: Settings) -> Html {
        let setter = self.0.setter();
        let choose = move |_| {
            next.remember();
            setter.set(next.clone());
        };
        toggle(label, is_on, Callback::from(choose))
    }

    pub fn black(&self, label: &str) -> Html {
        let now = self.now();
        self.offer(label, now.is_black, Settings { is_black: !now.is_black, ..now })
    }

    pub fn plotter(&self) -> Html {
        let now = self.now();
        self.offer("Line for a plotter", now.is_bare, Settings { is_bare: !now.is_bare, ..now })
    }

    pub fn width(&self) -> Html {
        let state = self.0.clone();
        let oninput = move |event: InputEvent| {
            let width = event.target_unchecked_into::<HtmlInputElement>().value();
            let next = Settings { width, ..Settings::clone(&state) };
            next.remember();
            state.set(next);
        };
        let unit = |label, is_in_millimetres| {
            let is_on = self.0.is_in_millimetres == is_in_millimetres;
            self.offer(label, is_on, Settings { is_in_millimetres, ..self.now() })
        };
        html! {
            <div class="buttons width">
                <label class="field inline">{"Width"}
                    <input inputmode="decimal" placeholder="auto" value={self.0.width.clone()} {oninput} />
                </label>
                {switch("Unit", vec![unit("pixels", false), unit("mm", true)])}
            </div>
        }
    }
}
