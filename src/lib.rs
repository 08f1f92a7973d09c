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
//! The same question can be given to [`list`], [`count_by`], [`best`], [`longest`], [`find_magic`],
//! [`solve`] and [`puzzle()`].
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
// The hidden modules are read in the source, and point to their own parts.
#![allow(rustdoc::private_intra_doc_links)]

// All that is promised to other programs, in every later release.
pub use api::{
    answer::{Answer, Lines, Reason, find, find_magic},
    board::{Board, Piece},
    control::{Control, Progress},
    counting::{Count, count, count_by, list},
    error::Error,
    extremes::{Extreme, Goal, Paths, best, longest},
    measure::Measure,
    output::{Figure, Form, draw, write},
    puzzles::{Level, Puzzle, puzzle, solve},
    question::{Question, Symmetry},
    tour::{Flaw, Reading, Tour, check, read},
};

mod api;
mod graph;

// These are public only for the workspace's other crates, and change freely.
#[doc(hidden)]
pub mod atlas;
#[doc(hidden)]
pub mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod command;
#[doc(hidden)]
pub mod count;
#[doc(hidden)]
pub mod diagram;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod magic;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod question;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod tour;
#[doc(hidden)]
pub mod words;
