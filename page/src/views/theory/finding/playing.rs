//! An attempt on the page: its board, and its place in the address.

use crate::browser::{self, history};
use crate::model::Model;
use crate::model::address::Address;
use crate::model::attempt::{Attempt, Step};
use crate::widgets::board::BoardView;
use crate::widgets::button_if;
use quarte::board::Cell;
use quarte::diagram::Marks;
use quarte::error::Error;
use std::rc::Rc;
use yew::prelude::*;

/// The option that says that the route is someone else's. It goes at the first step.
pub const SHARED: &str = "shared";
pub const MISTAKES: &str = "mistakes";

/// The options in which an attempt is kept.
#[derive(Clone, Copy)]
pub struct Slot {
    pub route: &'static str,
    pub counts_mistakes: bool,
}

#[derive(Clone)]
pub struct Playing {
    pub attempt: Attempt,
    /// Why the address's route was not taken up.
    pub refusal: Option<Error>,
    pub act: Callback<Step>,
}

struct Held {
    opening: Attempt,
    /// The address's word for the route, when it was last drawn.
    seen: Option<String>,
    attempt: Attempt,
    refusal: Option<Error>,
}

impl Held {
    fn new(opening: &Attempt, address: &Address, slot: Slot) -> Self {
        let seen = address.get(slot.route).map(str::to_owned);
        let resumed = seen.as_ref().map(|word| opening.resumed(word)).transpose();
        let refusal = resumed.clone().err();
        let mut attempt = resumed.ok().flatten().unwrap_or_else(|| opening.clone());
        attempt.mistakes = address.get(MISTAKES).and_then(|text| text.parse().ok()).unwrap_or(0);
        Self { opening: opening.clone(), seen, attempt, refusal }
    }

    /// `None` while the route is as it opened.
    fn word(&self) -> Option<String> {
        (self.attempt.route != self.opening.route).then(|| self.attempt.word())
    }

    fn follow(&mut self, opening: &Attempt, address: &Address, slot: Slot) {
        let word = address.get(slot.route).map(str::to_owned);
        let is_news = word != self.seen && word != self.word();
        if is_news || *opening != self.opening {
            *self = Self::new(opening, address, slot);
        }
        self.seen = word;
    }

    fn written_in(&self, address: &Address, slot: Slot) -> Address {
        let mut address = address.without(SHARED).without(slot.route);
        if let Some(word) = self.word() {
            address = address.with(slot.route, word);
        }
        match self.attempt.mistakes {
            _ if !slot.counts_mistakes => address,
            0 => address.without(MISTAKES),
            mistakes => address.with(MISTAKES, mistakes),
        }
    }
}

/// Changes the address, and has the screen's links drawn again from it.
pub fn adjust(address: &Address) {
    history::amend(address);
    browser::announce(history::ADJUSTED);
}

/// An attempt that the address keeps, so that it outlasts a reload and can be sent.
#[hook]
pub fn use_attempt(opening: &Attempt, address: &Address, slot: Slot) -> Playing {
    let held = use_mut_ref(|| Held::new(opening, address, slot));
    held.borrow_mut().follow(opening, address, slot);
    let redraw = use_force_update();
    let act = use_callback(address.screen, {
        let held = held.clone();
        move |step, screen| {
            let Some(address) = history::address().filter(|now| now.screen == *screen) else {
                return;
            };
            // A tap on a finished tour changes nothing, and so leaves a shared one its finder's.
            if held.borrow().attempt.is_won() && matches!(step, Step::Pick(_)) {
                return;
            }
            held.borrow_mut().attempt.apply(step);
            held.borrow_mut().refusal = None;
            let address = held.borrow().written_in(&address, slot);
            adjust(&address);
            redraw.force_update();
        }
    });
    let held = held.borrow();
    Playing { attempt: held.attempt.clone(), refusal: held.refusal.clone(), act }
}

impl Playing {
    pub fn board(&self, marks: Marks) -> Html {
        self.board_with(marks, self.act.reform(Step::Pick))
    }

    pub fn board_with(&self, marks: Marks, on_pick: Callback<Cell>) -> Html {
        let route = self.attempt.route.clone();
        let place =
            route.cells.last().map(|&end| format!("The knight is on {}. ", route.board.name(end)));
        let description = format!(
            "The {} board. {}Enter jumps to the lit square.",
            route.board.title(),
            place.unwrap_or_default()
        );
        html! {
            <BoardView {route} view={self.attempt.view()} marks={Rc::new(marks)} {description}
                {on_pick} />
        }
    }

    pub fn button(&self, enabled: bool, label: &str, step: Step) -> Html {
        button_if(enabled, label, self.act.reform(move |_| step.clone()))
    }

    pub fn undo(&self) -> Html {
        self.button(self.attempt.can_go_back(), "Undo", Step::Back)
    }

    pub fn restart(&self) -> Html {
        self.button(self.attempt.can_go_back(), "Start again", self.attempt.restart())
    }
}

/// Ctrl Z takes a move back.
#[hook]
pub fn use_undo_key(act: Callback<Step>) {
    use_effect_with(act, |act| {
        let act = act.clone();
        let keys = browser::on_shortcut(move |key, is_command| {
            let is_undo = is_command && key == "z";
            if is_undo {
                act.emit(Step::Back);
            }
            is_undo
        });
        move || drop(keys)
    });
}
