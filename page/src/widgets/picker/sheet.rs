//! The sheet: the chosen board with the piece's moves on it, and the pictures to choose from.

use super::{Subject, pictures};
use crate::model::Model;
use crate::model::address::Address;
use crate::model::picking::{self, KINDS, PIECES};
use crate::widgets::board::BoardView;
use crate::widgets::onward::MAX_STUDIED_CELLS;
use crate::widgets::reducer::use_model;
use crate::widgets::{button_if, capitalised, counted, note, problem, switch, toggle};
use gloo::events::EventListener;
use gloo::utils::window;
use quarte::board::{Board, Cell, Piece};
use quarte::diagram::Marks;
use quarte::question::{WHIRLING, piece_in};
use quarte::tour::View;
use std::rc::Rc;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub draft: Address,
    pub subject: Subject,
    /// Given the draft, unless it is to be dropped.
    pub on_close: Callback<Option<Address>>,
}

#[derive(Clone, PartialEq)]
struct Choosing {
    draft: Address,
    subject: Subject,
    /// Where the visitor has put the piece.
    place: Option<Cell>,
}

enum Choice {
    Draft(Address),
    Subject(Subject),
    /// It paints the board, or places the piece.
    Cell(Cell),
}

impl Model for Choosing {
    type Action = Choice;

    fn apply(&mut self, choice: Choice) {
        match (choice, self.subject) {
            (Choice::Draft(draft), Subject::Board) => (self.draft, self.place) = (draft, None),
            (Choice::Draft(draft), Subject::Piece) => self.draft = draft,
            (Choice::Subject(subject), _) => self.subject = subject,
            (Choice::Cell(cell), Subject::Piece) => self.place = Some(cell),
            (Choice::Cell(cell), Subject::Board) => {
                if let Some(painted) = picking::with_hole_toggled(&self.draft, cell) {
                    self.draft = painted;
                }
            }
        }
    }
}

/// A button that leads to another draft, if there is one.
fn leads_to(draft: Option<Address>, choose: &Callback<Choice>) -> Option<Callback<MouseEvent>> {
    draft.map(|draft| choose.reform(move |_| Choice::Draft(draft.clone())))
}

fn tile(
    label: &str,
    picture: Html,
    is_chosen: bool,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    html! {
        <button type="button" aria-pressed={is_chosen.to_string()} disabled={onclick.is_none()} {onclick}>
            {picture}{label}
        </button>
    }
}

fn boards(draft: &Address, board: Option<&Board>, choose: &Callback<Choice>) -> Html {
    let tiles = KINDS.iter().map(|kind| {
        let is_chosen = board.is_some_and(|board| kind.includes(board));
        let next = if is_chosen { draft.clone() } else { picking::with_kind(draft, kind) };
        tile(
            kind.name,
            html! { <pictures::OfKind board={kind.specimen()} /> },
            is_chosen,
            leads_to(Some(next), choose),
        )
    });
    let measure = |(place, (name, length)): (usize, (&'static str, u32))| {
        let step = |sign, word, length| {
            let onclick = leads_to(picking::with_measure(draft, place, length), choose);
            html! {
                <button type="button" aria-label={format!("{name}: {word}")}
                    disabled={onclick.is_none()} {onclick}>{sign}</button>
            }
        };
        html! {
            <div class="measure">
                <span>{name}</span>
                {step("−", "less", length - 1)}<b>{length}</b>{step("+", "more", length + 1)}
            </div>
        }
    };
    let measures = board.map(picking::measures).unwrap_or_default();
    html! { <>
        <div class="measures">{Html::from_iter(measures.into_iter().enumerate().map(measure))}</div>
        <div class="pictures" role="group" aria-label="Boards">{ for tiles }</div>
    </> }
}

fn pieces(draft: &Address, board: Option<&Board>, choose: &Callback<Choice>) -> Html {
    let current = piece_in(draft).ok().map(|piece| piece.to_string());
    let if_suited = |next: Address| Some(next).filter(|next| picking::setting(next).is_ok());
    let tiles = PIECES.iter().map(|&(label, name)| {
        let piece: Piece = name.parse().unwrap_or_default();
        let next = if_suited(picking::with_piece(draft, name));
        let has_squares = next.is_none() || board.is_none_or(Board::has_squares);
        let picture = pictures::of_piece(piece, has_squares);
        tile(label, picture, current.as_deref() == Some(name), leads_to(next, choose))
    });
    let whirls = draft.flag(WHIRLING.name);
    let toggled = picking::with_whirling_toggled(draft);
    let toggled = if whirls { Some(toggled) } else { if_suited(toggled) };
    html! {
        <div class="pictures" role="group" aria-label="Pieces">
            { for tiles }
            {tile(WHIRLING.label, pictures::of_whirling(), whirls, leads_to(toggled, choose))}
        </div>
    }
}

/// The board, and what is said of it.
fn preview(choosing: &Choosing, choose: &Callback<Choice>) -> (Html, Html) {
    let Choosing { draft, subject, place } = choosing;
    let setting = picking::setting(draft);
    let (board, piece) = match (&setting, picking::board(draft)) {
        (Ok(setting), _) => (setting.board.clone(), Some(setting.piece.clone())),
        (_, Ok(board)) => (board, None),
        (_, Err(error)) => return (Html::default(), problem(&error.to_string())),
    };
    let name = capitalised(&board.in_full());
    if board.size() > MAX_STUDIED_CELLS {
        return (Html::default(), note(format!("{name} is too large to be shown here.")));
    }
    let paints = *subject == Subject::Board;
    let (marks, words) = match piece.as_ref().filter(|_| !paints) {
        Some(piece) => {
            let place = place.filter(|&cell| cell < board.size() && !board.is_hole(cell));
            let from = place.unwrap_or_else(|| pictures::middle(&board, piece));
            let moves = counted(pictures::targets(&board, piece, from).len(), "move");
            let words = format!(
                "The {} has {moves} from {}. Tap another cell to put it there.",
                piece.title(),
                board.name(from)
            );
            (pictures::moves(&board, piece, from), words)
        }
        None => {
            let words =
                format!("{name}. Tap or drag over cells to take them out, or put them back.");
            (Marks::default(), words)
        }
    };
    let said = match setting {
        Ok(_) => note(words.clone()),
        Err(error) => problem(&error.to_string()),
    };
    let route = Rc::new(pictures::empty(board, piece.unwrap_or_default()));
    let picture = html! {
        <BoardView {route} view={View::of(&[])} marks={Rc::new(marks)} {paints}
            description={format!("{words} Enter picks the lit cell.")}
            on_pick={choose.reform(Choice::Cell)} />
    };
    (picture, said)
}

#[component]
pub fn Sheet(SheetProps { draft, subject, on_close }: &SheetProps) -> Html {
    let dialog = use_node_ref();
    let (choosing, choose) =
        use_model(|| Choosing { draft: draft.clone(), subject: *subject, place: None });
    // Closing it first gives the focus back to its button.
    let close = Callback::from({
        let (dialog, on_close) = (dialog.clone(), on_close.clone());
        move |chosen| {
            dialog.cast().inspect(HtmlDialogElement::close);
            on_close.emit(chosen);
        }
    });
    use_effect_with((), {
        let (dialog, on_close) = (dialog.clone(), on_close.clone());
        move |()| {
            let dialog = dialog.cast::<HtmlDialogElement>();
            dialog.iter().for_each(|dialog| _ = dialog.show_modal());
            let back = EventListener::new(&window(), "popstate", move |_| on_close.emit(None));
            move || drop(back)
        }
    });
    let Choosing { draft, subject, .. } = &*choosing;
    let board = picking::board(draft).ok();
    let tabs = [(Subject::Board, "Board"), (Subject::Piece, "Piece")].map(|(tab, label)| {
        toggle(label, tab == *subject, choose.reform(move |_| Choice::Subject(tab)))
    });
    let (picture, said) = preview(&choosing, &choose);
    let is_sound = picking::setting(draft).is_ok();
    let whole = picking::without_holes(draft);
    let refill = leads_to(Some(whole).filter(|whole| whole != draft), &choose);
    let chosen = draft.clone();
    // The screen behind it has keys of its own.
    let onkeydown = |event: KeyboardEvent| event.stop_propagation();
    html! {
        <dialog ref={dialog} class="picking" aria-label="Pick a board and a piece" {onkeydown}
            onclose={on_close.reform(|_| None)}>
            {switch("What to pick", tabs.into())}
            <div class="shown">{picture}</div>
            <div class="told" role="status" data-testid="picked">{said}</div>
            <div class="choices">
                {match subject {
                    Subject::Board => boards(draft, board.as_ref(), &choose),
                    Subject::Piece => pieces(draft, board.as_ref(), &choose),
                }}
            </div>
            <div class="buttons asks">
                if let Some(refill) = refill { {button_if(true, "Fill the holes", refill)} }
                {button_if(true, "Cancel", close.reform(|_| None))}
                <button type="button" class="primary" disabled={!is_sound}
                    onclick={close.reform(move |_| Some(chosen.clone()))}>{"Use these"}</button>
            </div>
        </dialog>
    }
}
