//! Whatever is stopped keeps what it has finished.

use super::Command;
use super::report::{Stopped, Tours, halted, json};
use crate::error::Error;
use crate::run::{Control, Halt, Outcome, Progress};
use crate::tour::Route;
use serde::de::DeserializeOwned;
use std::sync::{Mutex, PoisonError};

/// A command that ended without its answer.
pub struct Stop<A> {
    pub halt: Halt,
    pub kept: Kept<A>,
}

pub enum Kept<A> {
    Nothing,
    /// Those that a search had met. There may be others.
    Tours(Vec<Route>),
    /// The answer as far as it goes: some of its rows, shards or tours.
    Part(Box<A>),
}

pub type Ended<A> = Result<A, Stop<A>>;

impl<A> From<Halt> for Stop<A> {
    fn from(halt: Halt) -> Self {
        Self { halt, kept: Kept::Nothing }
    }
}

impl<A> From<Error> for Stop<A> {
    fn from(error: Error) -> Self {
        Halt::from(error).into()
    }
}

impl<A> Stop<A> {
    pub fn keeping(halt: Halt, part: Option<A>) -> Self {
        Self { halt, kept: part.map_or(Kept::Nothing, |part| Kept::Part(Box::new(part))) }
    }

    pub fn json<C: Command<Answer = A>>(self, command: &C) -> String {
        match (&self.halt, self.kept) {
            (Halt::Undecided(why), Kept::Tours(routes)) => {
                let tours = Tours { tours: routes.into_iter().map(Route::into).collect() };
                json(&Stopped::new(why, Some(tours)))
            }
            (Halt::Undecided(why), Kept::Part(part)) => {
                json(&Stopped::new(why, Some(command.report(*part))))
            }
            (halt, _) => halted(halt),
        }
    }
}

/// What a job has said that stands however it ends.
pub struct Finished(Vec<Progress>);

impl Finished {
    /// Does the work, and listens.
    pub fn during<T>(
        control: &Control,
        work: impl FnOnce(&Control) -> Outcome<T>,
    ) -> (Outcome<T>, Self) {
        let finished = Mutex::new(Vec::new());
        let listener = |news: Progress| {
            if news.is_finished_work() {
                finished.lock().unwrap_or_else(PoisonError::into_inner).push(news.clone());
            }
            control.tell(news);
        };
        let outcome = work(&control.heard_by(&listener));
        (outcome, Self(finished.into_inner().unwrap_or_else(PoisonError::into_inner)))
    }

    pub fn tours<A>(&self) -> Kept<A> {
        let route = |news: &Progress| match news {
            Progress::Found(route) => route.open(),
            _ => None,
        };
        let routes = Vec::from_iter(self.0.iter().filter_map(route));
        if routes.is_empty() { Kept::Nothing } else { Kept::Tours(routes) }
    }

    /// Each length of a range, with its count.
    pub fn counts(&self) -> impl Iterator<Item = (u32, String)> {
        self.0.iter().filter_map(|news| match news {
            Progress::Counted { n, count } => Some((*n, count.clone())),
            _ => None,
        })
    }

    /// `T` is the type that the task hands over.
    pub fn parts<T: DeserializeOwned>(&self) -> impl Iterator<Item = T> {
        self.0.iter().filter_map(|news| match news {
            Progress::Part(part) => part.open(),
            _ => None,
        })
    }
}
