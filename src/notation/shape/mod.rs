//! The structure of rows: a table, a list, or moves with both their ends.

pub mod edges;
pub mod layout;
pub mod moves;
pub mod pairs;
pub mod split;
pub mod table;
