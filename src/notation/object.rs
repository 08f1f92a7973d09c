//! A route as an object of the `quarte-tour` format.

use super::needs_later_version;
use super::write::{JSON_FORMAT, JSON_VERSION, outline, wrapped_sides};
use crate::board::{Board, Cell, MAX_DIMENSIONS};
use crate::tour::Route;
use serde::{Serialize, Serializer};

/// The `quarte-tour` format.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Route", optional_fields))]
pub struct RouteObject {
    #[cfg_attr(test, ts(type = "\"quarte-tour\""))]
    format: &'static str,
    /// 1 for a leaper on a box with no twist, and otherwise 2.
    version: u64,
    sides: Vec<u32>,
    /// A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    outline: Option<String>,
    /// The sides that wrap round, counted from 0.
    wraps: Vec<u32>,
    /// It is there, and true, for a Möbius strip or a Klein bottle.
    #[serde(skip_serializing_if = "Option::is_none")]
    twisted: Option<bool>,
    #[cfg_attr(test, ts(type = "Cell[]"))]
    holes: Cells,
    piece: String,
    #[cfg_attr(test, ts(type = "\"classical\" | \"euclidean\""))]
    rule: &'static str,
    /// It is there, and true, if every move must go anticlockwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    whirling: Option<bool>,
    #[cfg_attr(test, ts(type = "Cell[]"))]
    path: Cells,
}

impl From<Route> for RouteObject {
    fn from(Route { board, piece, cells }: Route) -> Self {
        Self {
            format: JSON_FORMAT,
            version: if needs_later_version(&board, &piece) { JSON_VERSION } else { 1 },
            sides: board.sides().to_vec(),
            outline: outline(&board),
            wraps: wrapped_sides(&board).collect(),
            twisted: board.is_twisted().then_some(true),
            holes: Cells { board: board.plain(), cells: board.taken_out() },
            piece: piece.to_string(),
            rule: if piece.is_euclidean() { "euclidean" } else { "classical" },
            whirling: piece.whirls().then_some(true),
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
