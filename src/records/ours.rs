//! What Quarte's own searches found for each published record. `scripts/records.mjs` writes
//! `ours.txt` by running them.

use super::published::{Record, records};
use crate::board::{Board, Piece};
use crate::tour::Route;

pub struct Entry {
    pub record: Record,
    /// The options of the search: the record's own, and perhaps more.
    pub query: &'static str,
    pub route: Route,
    /// Measured afresh.
    pub value: u32,
    pub bound: u32,
}

/// In the order of the records.
pub fn entries() -> Vec<Entry> {
    let lines = include_str!("ours.txt").lines().filter(|line| !line.starts_with('#'));
    let entry = |(record, line): (Record, &'static str)| {
        let mut words = line.split(' ').skip(1);
        let query = words.next()?;
        let bound = words.next()?.parse().ok()?;
        let cells = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let board = Board::rectangle(record.side, record.side).ok()?;
        let route = Route { board, piece: Piece::knight(), cells };
        Some(Entry { record, query, value: record.value_of(&route)?, route, bound })
    };
    records().into_iter().zip(lines).filter_map(entry).collect()
}
