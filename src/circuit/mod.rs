//! Tours as circuits of a graph: the one problem that every counting engine solves.
//!
//! A question's [`Moves`] become a [`Problem`]. The tours that a [`Group`] of symmetries leaves
//! unchanged become a few smaller ones, its [`Fold`]s.

pub mod branch;
mod fold;
mod group;
mod moves;
pub mod numbering;
mod partial;
mod problem;

pub use fold::Fold;
pub use group::{Action, Group, Permutation};
pub use moves::Moves;
pub use partial::{Fate, Partial};
pub use problem::{Edge, Problem, Rows, Vertex};
