//! Puzzles: playing, solving, setting and printing them, and watching a search.

mod grid;
mod hint;
mod ladder;
mod pen;
mod play;
mod set;
mod solve;
mod verdict;
mod watch;
mod worksheet;

pub use play::Player;
pub use set::Setter;
pub use solve::Solver;
pub use watch::Watcher;
pub use worksheet::Worksheet;
