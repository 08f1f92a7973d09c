//! The OEIS sequences of squares, of the king and of the wazir.

use super::Family::{self, Diagrams, Directed};
use super::Lengths::{self, Even, Every, From, OddFromZero};
use super::{Request, Sequence};
use crate::board::{Corner, Join, Shape};
use crate::question::Question;
use Tours::*;

/// Which of a piece's tours.
#[derive(Clone, Copy, PartialEq)]
enum Tours {
    Open(Family),
    Closed(Family),
    OpenOnTorus,
    ClosedOnTorus,
    FromCorner,
    ToOppositeCorner,
    ToNextCorner,
}

const SQUARES: Option<u32> = None;

/// The piece, the tours, the width, the A-number and the lengths. Where the OEIS gives the 1×1 board a
/// circuit, or denies it a path, that term is not claimed.
const TABLE: [(&str, Tours, Option<u32>, u32, Lengths); 26] = [
    ("knight", Open(Diagrams), SQUARES, 308_131, From(2)),
    ("knight", Open(Directed), SQUARES, 165_134, Every),
    ("knight", Closed(Diagrams), SQUARES, 1230, Even),
    ("king", Open(Diagrams), SQUARES, 308_129, Every),
    ("king", Open(Directed), SQUARES, 158_651, Every),
    ("king", Closed(Diagrams), SQUARES, 140_519, From(2)),
    ("king", Closed(Directed), SQUARES, 140_521, From(2)),
    ("king", ToOppositeCorner, SQUARES, 272_445, Every),
    ("king", Open(Diagrams), Some(3), 339_761, Every),
    ("king", Open(Diagrams), Some(4), 339_762, Every),
    ("king", Closed(Diagrams), Some(3), 339_200, From(2)),
    ("king", Closed(Diagrams), Some(4), 339_201, From(2)),
    ("wazir", Open(Diagrams), SQUARES, 120_443, Every),
    ("wazir", Open(Directed), SQUARES, 96_969, Every),
    ("wazir", Closed(Diagrams), SQUARES, 3763, Even),
    ("wazir", FromCorner, SQUARES, 145_157, Every),
    ("wazir", ToOppositeCorner, SQUARES, 1184, OddFromZero),
    ("wazir", ToNextCorner, SQUARES, 532, Every),
    ("wazir", OpenOnTorus, SQUARES, 268_838, Every),
    ("wazir", ClosedOnTorus, SQUARES, 222_199, From(3)),
    ("wazir", Open(Diagrams), Some(3), 3685, Every),
    ("wazir", Open(Diagrams), Some(4), 3695, Every),
    ("wazir", Closed(Diagrams), Some(4), 6864, Every),
    ("wazir", Closed(Diagrams), Some(6), 145_401, Every),
    ("wazir", ClosedOnTorus, Some(3), 194_952, From(3)),
    ("wazir", ClosedOnTorus, Some(4), 216_588, From(3)),
];

/// A single square is a term of the squares' sequence, unless it is the knight's: those have been
/// promised the sequence of their width, or none.
pub fn look_up(request: &Request) -> Option<Sequence> {
    let Question { board, piece, .. } = &request.question;
    let (ranks, files) = board.flat().filter(|_| board.shape() == Shape::Box)?;
    let tours = tours(request)?;
    let is_square =
        request.grows_every_side || request.from.is_none() && ranks == files && !piece.is_knight();
    let fits = |width| {
        if width == SQUARES { is_square } else { !request.grows_every_side && width == Some(ranks) }
    };
    let is_piece = |name: &str| name.parse().as_ref() == Ok(piece);
    let row = TABLE.into_iter().find(|row| row.1 == tours && fits(row.2) && is_piece(row.0))?;
    Some(Sequence { number: row.3, width: row.2, lengths: row.4 })
}

fn tours(request: &Request) -> Option<Tours> {
    let question = &request.question;
    let board = &question.board;
    if !request.is_plain_count()
        || !question.has_only(&["start", "end"])
        || !board.holes().is_empty()
    {
        return None;
    }
    let family = *request.families.first()?;
    let corners = question.fixed_ends().map(|(_, cell)| Corner::at(board, cell));
    let corners = corners.collect::<Option<Vec<_>>>()?;
    Some(match (board.join(), question.closed, &corners[..]) {
        (None, false, []) => Open(family),
        (None, true, []) => Closed(family),
        (None, false, [_]) => FromCorner,
        (None, false, &[start, end]) if end == start.opposite() => ToOppositeCorner,
        (None, false, &[start, end]) if end != start => ToNextCorner,
        (Some(Join::Both), false, []) if family == Diagrams => OpenOnTorus,
        (Some(Join::Both), true, []) if family == Diagrams => ClosedOnTorus,
        _ => return None,
    })
}
