//! A question as a graph. No solver lists a piece's moves for itself, so a new board or piece is a
//! new [`Graph`], and never a new engine.
//!
//! | From | Comes | For |
//! |---|---|---|
//! | A board and a piece | [`Graph`]: each vertex's neighbours, and its cell | Ruling out, merging circuits, the longest path, magic |
//! | The graph, the ends and the named moves | [`Moves`], and their [`Problem`]: the circuits of a graph with forced edges | Counting, the best tour, [`branch`]ing |
//! | The moves and a [`Group`] of symmetries | [`Fold`]s, each a smaller problem | Every verb that takes a symmetry |
//! | A problem and a measure | [`Weights`], or on a whole board [`priced`] branching | Counting by a measure, its values, the best tour |
//! | The graph and the clues | A [`numbering::Grid`] | Puzzles, and every verb that takes clues |
//!
//! Past the first step, nothing here knows that cells are squares. A problem's vertices need not be
//! cells at all: the hub and the pivots are not, and nor are the [`Halves`] of a cell.

mod adjacency;
mod bits;
pub mod branch;
pub mod crossers;
mod fold;
mod group;
mod halves;
mod moves;
pub mod numbering;
mod partial;
pub mod priced;
mod problem;
mod weights;

pub use adjacency::{
    Graph, MAX_MOVES, MAX_VERTICES, NONE, Survey, Vertex, estimate_moves, vertex_among,
};
pub use bits::Bits;
pub use fold::Fold;
pub use group::{Action, Group, Permutation};
pub use halves::Halves;
pub use moves::{Moves, link};
pub use partial::{Fate, Partial};
pub use problem::{Edge, Problem, Rows};
pub use weights::{Wanted, Weights};
