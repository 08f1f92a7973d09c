//! Finding a tour by hand: the first lessons, the chapter, and practice.

mod chapter;
mod lessons;
mod outlook;
mod playing;
mod practice;
mod winning;

pub use chapter::Chapter;
pub use lessons::Lessons;
pub use practice::Practice;
