//! What Quarte's own searches found for each published record, and for other leapers.
//! `scripts/records.mjs` writes `ours.txt` and `leapers.txt` by running them.

use super::published::{Record, records};
use crate::board::{Board, Cell, Piece};
use crate::options::Options;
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

/// The longest uncrossed path or circuit that was found for a leaper on a square.
pub struct Leaper {
    pub query: &'static str,
    pub route: Route,
    pub is_closed: bool,
    pub bound: u32,
}

impl Leaper {
    pub fn moves(&self) -> u32 {
        (self.route.cells.len() as u32).saturating_sub(u32::from(!self.is_closed))
    }
}

/// The options, the bound and the cells of each search.
fn searches(text: &'static str) -> impl Iterator<Item = Option<(&'static str, u32, Vec<Cell>)>> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let mut words = line.split(' ').skip(1);
        let (query, bound) = (words.next()?, words.next()?.parse().ok()?);
        Some((query, bound, words.map(|word| word.parse().ok()).collect::<Option<_>>()?))
    })
}

/// In the order of the records.
pub fn entries() -> Vec<Entry> {
    let entry = |(record, search): (Record, Option<_>)| {
        let (query, bound, cells) = search?;
        let board = Board::rectangle(record.side, record.side).ok()?;
        let route = Route { board, piece: Piece::knight(), cells };
        Some(Entry { record, query, value: record.value_of(&route)?, route, bound })
    };
    records().into_iter().zip(searches(include_str!("ours.txt"))).filter_map(entry).collect()
}

/// By piece, the paths before the circuits, and then by size.
pub fn leapers() -> Vec<Leaper> {
    let leaper = |(query, bound, cells)| {
        let options = Options::from_query(query);
        let (board, piece) =
            (options.get("board")?.parse().ok()?, options.get("piece")?.parse().ok()?);
        let is_closed = options.get("closed").is_some();
        Some(Leaper { query, route: Route { board, piece, cells }, is_closed, bound })
    };
    searches(include_str!("leapers.txt")).flatten().filter_map(leaper).collect()
}
