//! The drawing in storage and in the address, and the earlier ones.

use super::keeping::{self, Keeping, use_other_tabs};
use crate::browser::history;
use crate::model::Model;
use crate::model::address::Screen;
use crate::model::sketch::{Edit, Link, Sketch};
use crate::model::steps::Steps;
use crate::widgets::{button_if, counted, fold, group, once};
use quarte::board::{Board, Piece};
use quarte::notation::link;
use quarte::tour::{Route, View};
use std::rc::Rc;
use yew::prelude::*;

const KEY: &str = "quarte-drawing";
/// The option that shows the sum of each rank and file.
pub const SUMS: &str = "sums";
const EXAMPLE: &str = "a1 c2 e1 g2";
/// So many earlier drawings are in sight, and the rest are folded.
const MOST_EARLIER: usize = 12;

pub fn kept() -> Option<Sketch> {
    Sketch::from_text(&keeping::read(KEY)?)
}

pub fn example() -> Route {
    let cells = Board::chess().parse_squares(EXAMPLE).unwrap_or_default();
    Route { board: Board::chess(), piece: Piece::knight(), cells }
}

struct Easel {
    sketch: Rc<Sketch>,
    /// The stored text, as this tab last read or wrote it.
    seen: Option<String>,
    keeping: Keeping,
}

impl Easel {
    fn new(sketch: Sketch) -> Self {
        let seen = keeping::read(KEY);
        let mut easel = Self { sketch: sketch.into(), seen, keeping: Keeping::Stored };
        easel.store();
        easel
    }

    fn catch_up(&mut self) {
        let text = keeping::read(KEY);
        if text != self.seen
            && let Some(stored) = text.as_deref().and_then(Sketch::from_text)
        {
            Rc::make_mut(&mut self.sketch).catch_up(stored);
        }
        self.seen = text;
    }

    fn store(&mut self) {
        if self.seen.as_deref().is_some_and(|text| Sketch::from_text(text).is_none()) {
            self.keeping = Keeping::Unreadable;
            return;
        }
        // The example is not the visitor's work, until it is changed.
        if self.sketch.steps == Steps::default() && *self.sketch.route == example() {
            return;
        }
        let text = self.sketch.to_text();
        self.keeping = keeping::write(KEY, &text);
        if self.keeping == Keeping::Stored {
            self.seen = Some(text);
        }
    }
}

/// The sketch, whether storage has it, and the callback that takes its edits.
#[hook]
pub fn use_sketch(opening: &Sketch, shows_sums: bool) -> (Rc<Sketch>, Keeping, Callback<Edit>) {
    let easel = use_mut_ref(|| Easel::new(opening.clone()));
    let redraw = use_force_update();
    let act = use_callback((), {
        let easel = easel.clone();
        move |edit: Option<Edit>, ()| {
            easel.borrow_mut().catch_up();
            if let Some(edit) = edit {
                let easel = &mut *easel.borrow_mut();
                Rc::make_mut(&mut easel.sketch).apply(edit);
                easel.store();
                keeping::make_lasting();
            }
            redraw.force_update();
        }
    });
    let catch_up = use_callback(act.clone(), |(), act| act.emit(None));
    use_other_tabs(catch_up);
    let edit = use_callback(act, |edit, act| act.emit(Some(edit)));
    let (sketch, keeping) = (easel.borrow().sketch.clone(), easel.borrow().keeping);
    let flags = [("closed", sketch.closed), (SUMS, shows_sums)];
    use_effect_with((sketch.route.clone(), flags), |(route, flags)| {
        if let Ok(link) = link::encode(route, View::default()) {
            let mut address = Screen::Draw.with("tour", &link[1..]);
            for (name, _) in flags.iter().filter(|flag| flag.1) {
                address = address.with(name, "");
            }
            history::amend(&address);
        }
    });
    (sketch, keeping, edit)
}

#[derive(Properties, PartialEq)]
pub struct EarlierProps {
    pub links: Vec<Link>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Earlier(EarlierProps { links, edit }: &EarlierProps) -> Html {
    let item = |link: &Link| {
        let route = Rc::new(link::decode(link).ok()?.0);
        let cells = counted(route.cells.len(), "cell");
        let label = format!("{cells} of {}, {}", route.board.description(), route.piece.title());
        let edit = edit.clone();
        Some(button_if(true, &label, once(move || edit.emit(Edit::Open(route.clone())))))
    };
    let mut items = Vec::from_iter(links.iter().filter_map(item));
    let older = items.split_off(MOST_EARLIER.min(items.len()));
    html! { if !items.is_empty() {
        {group("Earlier drawings", html! { <>
            <div class="buttons asks" data-testid="earlier">{ for items }</div>
            if !older.is_empty() {
                {fold("Older drawings", html! { <div class="buttons asks">{ for older }</div> })}
            }
        </> })}
    } }
}
