//! The Rust library. Its types wrap the core's, so that the core stays free to change.

pub mod answer;
pub mod board;
pub mod control;
pub mod counting;
pub mod error;
pub mod extremes;
pub mod measure;
pub mod output;
pub mod puzzles;
pub mod question;
pub mod tour;
