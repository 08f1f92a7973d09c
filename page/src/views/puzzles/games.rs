//! The stored games, and the one that this tab plays.

use super::keeping::{self, Keeping, use_other_tabs};
use crate::model::game::Move;
use crate::model::kept::Kept;
use crate::model::progress::Progress;
use crate::model::sitting::Sitting;
use quarte::question::Question;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

const KEY: &str = "quarte-puzzles";

/// `None` if the text cannot be read.
fn stored() -> Option<Progress> {
    keeping::read(KEY).map_or(Some(Progress::default()), |text| Progress::from_text(&text))
}

pub fn progress() -> Progress {
    stored().unwrap_or_default()
}

pub struct Seat {
    pub sitting: Sitting,
    pub keeping: Keeping,
}

impl Seat {
    fn new(puzzle: Rc<Question>, query: &str) -> Self {
        let sitting = Sitting::new(puzzle, query, &progress());
        let mut seat = Self { sitting, keeping: Keeping::Stored };
        seat.change(|sitting| sitting.refiled());
        seat
    }

    /// Catches up with storage, makes the change, and stores the game that it returns.
    fn change(&mut self, change: impl FnOnce(&mut Sitting) -> Option<Kept>) {
        let Some(mut progress) = stored() else {
            change(&mut self.sitting);
            self.keeping = Keeping::Unreadable;
            return;
        };
        self.sitting.catch_up(&progress);
        let Some(game) = change(&mut self.sitting) else { return };
        progress.keep(game);
        self.keeping = keeping::write(KEY, &progress.to_text());
        if self.keeping == Keeping::Stored {
            self.sitting.has_stored(&progress);
            keeping::make_lasting();
        }
    }
}

/// The game, and the callback that takes its moves.
#[hook]
pub fn use_seat(puzzle: &Rc<Question>, query: &str) -> (Rc<RefCell<Seat>>, Callback<Move>) {
    let seat = use_mut_ref(|| Seat::new(puzzle.clone(), query));
    let redraw = use_force_update();
    let act = use_callback((), {
        let seat = seat.clone();
        move |action: Option<Move>, ()| {
            seat.borrow_mut().change(|sitting| sitting.play(action?));
            redraw.force_update();
        }
    });
    let catch_up = use_callback(act.clone(), |(), act| act.emit(None));
    use_other_tabs(catch_up);
    let play = use_callback(act, |action, act| act.emit(Some(action)));
    (seat, play)
}
