//! The screens, filed by their sections. Each takes an address and shows what it asks for.

pub mod about;
pub mod atlas;
pub mod count;
pub mod explore;
pub mod find;
pub mod puzzles;
pub mod theory;
pub mod yours;
