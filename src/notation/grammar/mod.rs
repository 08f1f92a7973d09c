//! The forms that have a grammar. Each is recognised by its syntax and parsed as what it is, and
//! gives the sheet its rows, or the reader a route. Inference is only for what they leave.

pub mod data;
pub mod directions;
pub mod document;
pub mod game_id;
pub mod header;
pub mod json;
mod json_bytes;
pub mod outline;
pub mod pgn;
pub mod picture;
pub mod tsplib;
