//! What the page's views know, as plain values that change only by actions. Nothing here needs a
//! browser.

pub mod address;
pub mod attempt;
pub mod brought;
pub mod census;
pub mod clues;
mod error;
pub mod explore;
pub mod game;
pub mod glossary;
pub mod kept;
pub mod ladder;
pub mod lessons;
pub mod library;
pub mod methods;
pub mod objection;
pub mod pack;
pub mod picking;
pub mod progress;
pub mod rules;
pub mod sections;
pub mod sitting;
pub mod sketch;
pub mod steps;
pub mod survey;
pub mod ticks;
pub mod times;
pub mod travel;
pub mod worksheet;

pub trait Model: Clone {
    type Action;

    fn apply(&mut self, action: Self::Action);
}

pub use error::{PageError, StorageFailure};
