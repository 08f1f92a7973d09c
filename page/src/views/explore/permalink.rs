//! Getting tours into Explore, and keeping the address a permalink to what it shows.

use crate::browser::history;
use crate::model::PageError;
use crate::model::address::{Address, Place, Screen};
use crate::widgets::onward::{Shown, handed_over};
use quarte::error::Result;
use quarte::notation::link::{self, Spelling};
use quarte::tour::{Route, View, beverley};
use std::cell::RefCell;
use std::rc::Rc;

thread_local! {
    static LATEST_SHOWN: RefCell<Option<Shown>> = const { RefCell::new(None) };
    static UNLINKED_SHOWN: RefCell<Option<Shown>> = const { RefCell::new(None) };
}

pub fn open(place: &Place) -> Result<Shown> {
    let example = || (Rc::new(beverley()), View::default());
    match place {
        Place::Tour(fragment) => link::decode(fragment).map(|(route, view)| (Rc::new(route), view)),
        Place::Screen(Address { screen: Screen::Explore, .. }) => {
            Ok(LATEST_SHOWN.with_borrow(Clone::clone).unwrap_or_else(example))
        }
        // Anywhere but in the tab that held the tour, this must not open another.
        Place::Screen(Address { screen: Screen::Unlinked, .. }) => {
            let held = handed_over().or_else(|| UNLINKED_SHOWN.with_borrow(Clone::clone));
            held.ok_or(PageError::TourNotHeld.into())
        }
        _ => Ok(example()),
    }
}

/// Keeps the address a permalink to what is shown. Each new picture is an entry in the history, so
/// that Back undoes it, but not each step of playback, nor each turn of a projection.
pub struct Recorder {
    /// The fragment as it was opened or last written. If that has changed, the visitor has left.
    fragment: String,
    recorded: Option<(Shown, Option<Spelling>)>,
}

impl Recorder {
    pub fn new(fragment: String) -> Self {
        Self { fragment, recorded: None }
    }

    pub fn note(&mut self, route: &Rc<Route>, view: View) {
        let shown = (route.clone(), view);
        LATEST_SHOWN.set(Some(shown.clone()));
        if history::fragment() != self.fragment {
            return;
        }
        let (is_new_picture, spelling) = match self.recorded.take() {
            Some(((old, seen), spelling)) if old == *route => {
                (seen.layers != view.layers, spelling)
            }
            before => (before.is_some(), Spelling::of(route).ok()),
        };
        self.fragment = match &spelling {
            Some(spelling) => spelling.link(view),
            None => {
                UNLINKED_SHOWN.set(Some(shown.clone()));
                Address::from(Screen::Unlinked).to_string()
            }
        };
        history::record(&self.fragment, is_new_picture && spelling.is_some());
        self.recorded = Some((shown, spelling));
    }
}
