//! Undo and Redo, by button and by key.

use crate::browser;
use crate::model::steps::{Steps, Way};
use crate::widgets::button_if;
use yew::prelude::*;

pub fn buttons<T>(steps: &Steps<T>, on_travel: Callback<Way>) -> Html {
    let [can_undo, can_redo] = [&steps.past, &steps.future].map(|states| !states.is_empty());
    html! { <Undo {can_undo} {can_redo} {on_travel} /> }
}

#[derive(Properties, PartialEq)]
struct UndoProps {
    can_undo: bool,
    can_redo: bool,
    on_travel: Callback<Way>,
}

#[component]
fn Undo(UndoProps { can_undo, can_redo, on_travel }: &UndoProps) -> Html {
    use_effect_with(on_travel.clone(), |on_travel| {
        let on_travel = on_travel.clone();
        let keys = browser::on_shortcut(move |key, is_command| {
            match key {
                "z" if is_command => on_travel.emit(Way::Undo),
                "Z" | "y" if is_command => on_travel.emit(Way::Redo),
                _ => return false,
            }
            true
        });
        move || drop(keys)
    });
    html! { <>
        {button_if(*can_undo, "Undo", on_travel.reform(|_| Way::Undo))}
        {button_if(*can_redo, "Redo", on_travel.reform(|_| Way::Redo))}
    </> }
}
