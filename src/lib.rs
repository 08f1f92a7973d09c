//! Quarte finds, counts, checks and draws knight's and fairy-leaper tours.
//!
//! Ask a [`Question`] about a [`Board`] and a [`Piece`]; then [`find`] a [`Tour`] that answers it,
//! or [`count()`] them all.
//!
//! ```
//! use quarte::{Answer, Board, Control, Question};
//!
//! let question = Question::new(Board::new(3, 4)?).start([0, 0])?.end([2, 3])?;
//! assert_eq!(quarte::count(&question, &Control::new())?.to_string(), "1");
//!
//! let Answer::Found(tour) = quarte::find(&question, 0, &Control::new())? else {
//!     panic!("there is one");
//! };
//! assert_eq!(
//!     Vec::from_iter(tour.to_string().lines()),
//!     [
//!         " 1  4  7 10",
//!         " 8 11  2  5",
//!         " 3  6  9 12",
//!     ]
//! );
//! # Ok::<(), quarte::Error>(())
//! ```
//!
//! [`check`] and [`read`] tell whether someone else's route is a tour; [`write()`] and [`draw`]
//! give a tour as text or as a picture.
//!
//! A cell is its coordinates from 0, in the order of the board's sides: `[row, column]` on a
//! rectangle, with row 0 on top.
//!
//! The solvers run on [rayon](https://docs.rs/rayon)'s current pool, and their answers do not
//! depend on its size. The default feature, `cli`, is the `quarte` command. A library needs none of
//! it: set `default-features = false`.

#![deny(missing_docs)]
// Each front end uses a part of the core, so only a build of all three can tell what is unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "ui", feature = "worker")),
    allow(dead_code, unused_imports, unused_macros)
)]

// All that is exported. Each item is a promise to every later release.
#[cfg(not(feature = "site"))]
pub use api::{
    board::{Board, Piece},
    control::{Control, Progress},
    error::Error,
    output::{Figure, Form, draw, write},
    question::Question,
    solve::{Answer, Count, Reason, count, find},
    tour::{Flaw, Reading, Tour, check, read},
};

#[cfg(not(feature = "site"))]
mod api;
mod atlas;
mod board;
mod count;
mod diagram;
mod error;
mod export;
mod graph;
mod job;
mod magic;
mod notation;
mod options;
mod puzzle;
mod question;
mod records;
mod run;
mod search;
mod tour;
mod words;

#[cfg(feature = "cli")]
mod cli;
#[cfg(any(feature = "cli", feature = "web"))]
mod command;
#[cfg(all(feature = "worker", not(feature = "threads")))]
mod javascript;
#[cfg(any(test, feature = "ui"))]
mod model;
#[cfg(feature = "ui")]
mod ui;

/// The entry points of this package's own executables. They are no promise to other programs.
#[doc(hidden)]
pub mod executables {
    #[cfg(all(feature = "worker", not(feature = "threads")))]
    pub use crate::javascript::{call, describe, last_fault};
    #[cfg(feature = "worker")]
    pub use crate::job::worker::{WatchedAllocator, serve};
    #[cfg(feature = "ui")]
    pub use crate::ui::{app, views};
    #[cfg(feature = "cli")]
    pub use crate::{cli::main as command_line, command::call::answer, job::benchmark};
}
