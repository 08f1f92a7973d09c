//! The forms that have a grammar.

pub mod document;
pub mod header;
pub mod json;
mod json_bytes;
