//! The screens. Each takes an address and shows what it asks for.

pub mod about;
pub mod atlas;
pub mod compare;
pub mod count;
pub mod explore;
pub mod four;
pub mod leapers;
pub mod magic;
pub mod puzzles;
pub mod records;
pub mod theory;
pub mod yours;
