//! A route as an object of the `quarte-tour` format.

use super::write::{JSON_FORMAT, JSON_VERSION, wrapped_sides};
use crate::board::{Board, Cell, MAX_DIMENSIONS};
use crate::tour::Route;
use serde::{Serialize, Serializer};

/// The `quarte-tour` format.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Route"))]
pub struct RouteObject {
    #[cfg_attr(test, ts(type = "\"quarte-tour\""))]
    format: &'static str,
    version: u64,
    sides: Vec<u32>,
    /// The sides that wrap round, counted from 0.
    wraps: Vec<u32>,
    #[cfg_attr(test, ts(type = "Cell[]"))]
    holes: Cells,
    piece: String,
    #[cfg_attr(test, ts(type = "\"classical\" | \"euclidean\""))]
    rule: &'static str,
    #[cfg_attr(test, ts(type = "Cell[]"))]
    path: Cells,
}

impl From<Route> for RouteObject {
    fn from(Route { board, piece, cells }: Route) -> Self {
        Self {
            format: JSON_FORMAT,
            version: JSON_VERSION,
            sides: board.sides().to_vec(),
            wraps: wrapped_sides(&board).collect(),
            holes: Cells { board: board.plain(), cells: board.holes().to_vec() },
            piece: piece.to_string(),
            rule: if piece.is_euclidean() { "euclidean" } else { "classical" },
            path: Cells { board: board.plain(), cells },
        }
    }
}

/// There may be millions, so each becomes its coordinates only as it is written.
struct Cells {
    board: Board,
    cells: Vec<Cell>,
}

struct Coordinates<'a>(&'a Board, Cell);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells.iter().map(|&cell| Coordinates(&self.board, cell)))
    }
}

impl Serialize for Coordinates<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(board, mut rest) = *self;
        let mut coords = [0; MAX_DIMENSIONS];
        let coords = &mut coords[..board.sides().len()];
        for (coord, side) in coords.iter_mut().zip(board.sides()).rev() {
            *coord = rest % side;
            rest /= side;
        }
        coords.serialize(serializer)
    }
}
