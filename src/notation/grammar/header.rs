//! The line that [`crate::notation::write`] puts above a route whose cells alone do not tell its board and
//! piece:
//!
//! ```text
//! # quarte board=5x6 piece=knight+wazir euclidean wraps=1 holes=a1,b2
//! # quarte board=hexagon:3 piece=knight whirling
//! ```

use crate::board::{Board, Cell, Piece};
use crate::error::{Result, refuse};
use crate::notation::ReadError;
use crate::notation::context::without_centre;
use crate::notation::write::{CLOSED, GIVEN, IN_ORDER, TWISTED, WALLS, WHIRLING};
use crate::question::{Clue, lists};

pub struct Header {
    pub board: Board,
    pub piece: Piece,
    /// It is a condition of a puzzle. A route's own cells show whether it closes.
    pub closed: bool,
    /// A puzzle's numbers are checkpoints.
    pub is_in_order: bool,
    /// In either direction, and in one.
    pub walls: [Vec<[Cell; 2]>; 2],
    /// The numbers of a word tour, whose cells hold letters.
    pub given: Vec<Clue>,
}

/// Reads what follows [`crate::notation::write::HEADER`]. A spreadsheet may have quoted the line and added empty fields to
/// it.
pub fn parse(header: &str) -> Result<Header> {
    let mut fields = header.trim_end_matches([',', ';', '"', '\t', '\r', ' ']).split_whitespace();
    let mut board: Board = fields.next().unwrap_or_default().parse()?;
    let mut piece = Piece::knight();
    let mut euclidean = false;
    let mut whirls = false;
    let mut is_twisted = false;
    let mut closed = false;
    let mut is_in_order = false;
    let mut walls = Default::default();
    let mut given = Vec::new();
    for field in fields {
        match field.split_once('=').unwrap_or((field, "")) {
            ("piece", name) => piece = name.parse()?,
            ("euclidean", "") => euclidean = true,
            (WHIRLING, "") => whirls = true,
            (TWISTED, "") => is_twisted = true,
            (CLOSED, "") => closed = true,
            (IN_ORDER, "") => is_in_order = true,
            (WALLS, moves) => walls = lists::named_moves(&board, moves)?,
            (GIVEN, clues) => given = lists::clues(&board, clues)?,
            ("holes", names) => board = board.clone().with_holes(board.parse_squares(names)?)?,
            ("wraps", sides) => {
                let side = |text: &str| {
                    text.parse().map_err(|_| ReadError::WrapsNotASide { text: text.into() })
                };
                let sides: Result<Vec<u32>, _> = sides.split(',').map(side).collect();
                board = with_wraps(board, &sides?)?;
            }
            _ => refuse!(ReadError::UnknownHeaderField { text: field.into() }),
        }
    }
    let piece = piece.with_euclidean(euclidean).with_whirling(whirls);
    let board = board.with_twist(is_twisted)?;
    let board = if whirls { without_centre(board)? } else { board };
    Ok(Header { board, piece, closed, is_in_order, walls, given })
}

/// The board with these sides, counted from 0, wrapping round.
pub fn with_wraps(board: Board, sides: &[u32]) -> Result<Board> {
    board.with_wraps(sides.iter().fold(0, |wraps, &side| wraps | 1 << side.min(31)))
}
