//! The button beside a board's field or a piece's, and the sheet of pictures that it opens.
//!
//! The sheet changes a draft of its form's question, which is asked when the visitor is done.

pub mod pictures;
mod sheet;

use super::{form, typing};
use crate::browser::{self, history};
use crate::model::address::{Address, Screen};
use crate::model::picking;
use gloo::utils::body;
use sheet::Sheet;
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Board,
    Piece,
}

/// The screens that take any board and any piece.
const SCREENS: [Screen; 10] = [
    Screen::Find,
    Screen::Best,
    Screen::Longest,
    Screen::Count,
    Screen::List,
    Screen::Draw,
    Screen::Play,
    Screen::Solve,
    Screen::SetPuzzle,
    Screen::Worksheet,
];

/// Outlines in a box of 16 by 16.
const BOARD_ICON: &str = "M2 2h12v12H2zM2 6h12M2 10h12M6 2v12M10 2v12";
const PIECE_ICON: &str = "M4 14.5h9C13 8 12 4 7.8 3L7.2 1.5 6 3C4.5 4.2 3.2 6.5 2.5 \
                          8.2l.7 1.3L7.6 7.6C7.5 10 4.5 11 4 14.5z";

pub fn is_offered(screen: Screen) -> bool {
    SCREENS.contains(&screen)
}

/// It must stand in a [`form::Form`].
pub fn button(screen: Screen, subject: Subject) -> Html {
    html! { if is_offered(screen) { <Opener {screen} {subject} /> } }
}

#[derive(Properties, PartialEq)]
struct OpenerProps {
    screen: Screen,
    subject: Subject,
}

#[component]
fn Opener(&OpenerProps { screen, subject }: &OpenerProps) -> Html {
    let button = use_node_ref();
    // The form's question, while the sheet is open.
    let typed = use_state(|| None::<Address>);
    let onclick = {
        let (button, typed) = (button.clone(), typed.setter());
        move |_| typed.set(button.cast::<Element>().and_then(|it| form::typed_around(&it, screen)))
    };
    let sheet = typed.as_ref().map(|question| {
        let draft = picking::opened(question);
        let (question, typed) = (question.clone(), typed.setter());
        let on_close = Callback::from(move |chosen: Option<Address>| {
            typed.set(None);
            if let Some(chosen) = chosen {
                typing::discard();
                history::navigate(&picking::settled(&question, &chosen));
                browser::announce(history::ASKED_AGAIN);
            }
        });
        create_portal(html! { <Sheet {draft} {subject} {on_close} /> }, body().into())
    });
    let (label, icon) = match subject {
        Subject::Board => ("Pick a board", BOARD_ICON),
        Subject::Piece => ("Pick a piece", PIECE_ICON),
    };
    html! { <>
        <button ref={button} type="button" class="pick" title={label} aria-haspopup="dialog" {onclick}>
            <svg viewBox="0 0 16 16" aria-hidden="true"><path d={icon} /></svg>
            <span>{label}</span>
        </button>
        {sheet.unwrap_or_default()}
    </> }
}
