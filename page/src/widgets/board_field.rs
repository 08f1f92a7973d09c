//! The field for a board, which also takes a picture of one: pasted, dropped or chosen as a file.

use super::picker::{self, Subject};
use super::{file_button, form, problem, typing};
use crate::browser::{self, history, pasting};
use crate::model::address::{Address, Screen};
use crate::model::brought;
use quarte::error::Result;
use quarte::options::Parameter;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BoardFieldProps {
    pub address: Address,
    pub example: &'static str,
}

/// What became of the last picture, and the address that it is said at.
type Said = Option<(Address, Result<String>)>;

fn take(screen: Screen, picture: Result<Vec<u8>>, said: &UseStateSetter<Said>) {
    let here = history::address().unwrap_or(screen.into());
    let typed = form::typed(screen).unwrap_or(here.clone());
    match picture.and_then(|picture| brought::on_picture(&typed, &picture)) {
        Ok((there, how)) => {
            typing::discard();
            history::navigate(&there);
            said.set(Some((there, Ok(how))));
        }
        Err(error) => said.set(Some((here, Err(error)))),
    }
}

pub fn board_field(address: &Address, parameter: &Parameter) -> Html {
    html! { <BoardField address={address.clone()} example={parameter.example} /> }
}

#[component]
fn BoardField(BoardFieldProps { address, example }: &BoardFieldProps) -> Html {
    let screen = address.screen;
    let said = use_state(Said::default);
    let setter = said.setter();
    let arrivals = pasting::use_arrivals();
    use_effect_with(arrivals, move |_| {
        if let Some((_, picture)) = pasting::take_brought(screen).and_then(|mut files| files.pop())
        {
            take(screen, Ok(picture), &setter);
        }
    });
    let setter = said.setter();
    let onpaste = move |event: Event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        // No board's name has two lines.
        if text.trim().contains('\n') {
            event.prevent_default();
            take(screen, Ok(text.into()), &setter);
        }
    };
    let setter = said.setter();
    let on_file = Callback::from(move |file| {
        let setter = setter.clone();
        yew::platform::spawn_local(async move {
            let files = browser::all_contents(vec![file]).await;
            take(screen, files.map(|mut files| files.remove(0).1), &setter);
        });
    });
    let here = history::address();
    let said = said.as_ref().filter(|said| {
        here.as_ref().is_some_and(|here| here.own_options() == said.0.own_options())
    });
    html! { <>
        <div class="field board-field" {onpaste}
            title="Or paste a picture of the board, with a dot for a cell and # for a hole">
            {form::text(address, "board", "Board", example, "")}
            {picker::button(screen, Subject::Board)}
            {file_button("File…", on_file)}
        </div>
        <div class="said" hidden={said.is_none()}>
            {match said {
                Some((_, Ok(how))) => html! { <p class="note" data-testid="how">{how}</p> },
                Some((_, Err(error))) => problem(&error.to_string()),
                None => Html::default(),
            }}
        </div>
    </> }
}
