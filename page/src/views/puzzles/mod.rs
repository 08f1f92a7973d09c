//! Puzzles: playing, solving, setting and printing them, drawing a tour, and watching a search.

mod adviser;
mod chooser;
mod draw;
mod drawings;
mod examples;
mod figure;
mod games;
mod grid;
mod guides;
mod hint;
mod keeping;
mod ladder;
mod pen;
mod play;
mod set;
mod solve;
mod table;
mod timer;
mod undo;
mod verdict;
mod watch;
mod worksheet;

pub use draw::Draw;
pub use play::Player;
pub use set::Setter;
pub use solve::Solver;
pub use watch::Watcher;
pub use worksheet::Worksheet;
