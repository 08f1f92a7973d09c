//! The words for the core's results. Solvers return values, and only this module makes
//! sentences of them.

mod board;
pub mod command;
mod control;
mod count;
mod count_error;
mod count_forecast;
mod count_table;
mod figure;
mod known;
mod link;
mod magic;
pub mod magic_boards;
pub mod magic_census;
mod magic_error;
mod options;
mod page;
mod puzzle;
mod records;
mod search;
mod search_cube;
mod search_obstruction;
mod tour;
