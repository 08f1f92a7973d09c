//! Lists of moves, of clues and of values, as they are typed.

use crate::board::{Board, Cell, Corner};
use crate::error::Result;
use crate::question::{QuestionError, Value};
use crate::tour::measure::MeasureError;

/// What may stand between the two cells of a move.
const DASHES: [char; 3] = ['-', '–', '—'];
/// The same for a move in one direction. The first is what is written, since it needs no quoting.
pub(super) const ARROWS: [&str; 4] = ["-to-", "->", ">", "→"];

/// Those in either direction, as [`moves`] gives them, and those in one.
pub fn named_moves(board: &Board, text: &str) -> Result<[Vec<[Cell; 2]>; 2]> {
    let mut either_way = Vec::new();
    let mut one_way = Vec::new();
    for name in Board::square_names(text) {
        match ARROWS.iter().find_map(|arrow| name.split_once(arrow)) {
            Some((from, to)) => one_way.push([board.parse_square(from)?, board.parse_square(to)?]),
            None => either_way.push(name),
        }
    }
    one_way.sort_unstable();
    one_way.dedup();
    Ok([moves(board, &either_way.join(","))?, one_way])
}

/// `a1-b3,c2-d4`. Each move has its lesser cell first, and none is repeated.
pub fn moves(board: &Board, text: &str) -> Result<Vec<[Cell; 2]>> {
    let parse = |text: &str| {
        let (from, to) = two_cells(text).ok_or(QuestionError::BadMove { text: text.into() })?;
        let from = board.parse_square(from)?;
        let to = board.parse_square(to)?;
        Ok([from.min(to), from.max(to)])
    };
    let mut moves = Board::square_names(text).map(parse).collect::<Result<Vec<_>>>()?;
    moves.sort_unstable();
    moves.dedup();
    Ok(moves)
}

/// A corner's name has a dash of its own.
fn two_cells(text: &str) -> Option<(&str, &str)> {
    let halves = |(at, dash): (usize, &str)| (&text[..at], &text[at + dash.len()..]);
    let mut cuts = text.match_indices(DASHES).map(halves);
    let first = cuts.next()?;
    Some(cuts.next().filter(|cut| Corner::named(cut.0).is_some()).unwrap_or(first))
}

/// `a1:1,c5:9`.
pub fn clues(board: &Board, text: &str) -> Result<Vec<(Cell, u32)>> {
    let cells = board.cell_count();
    let parse = |text: &str| {
        let bad = || QuestionError::BadClue { text: text.into(), cells };
        let (square, number) = text.split_once([':', '=']).ok_or_else(bad)?;
        let number = number.parse().ok().filter(|number| (1..=cells).contains(number));
        Ok((board.parse_square(square)?, number.ok_or_else(bad)?))
    };
    Board::square_names(text).map(parse).collect()
}

/// `crossings=52, turns=32`. They come in one order, and none is repeated.
pub fn values(text: &str) -> Result<Vec<Value>> {
    let parse = |text: &str| {
        let bad = || MeasureError::NoValueOfMeasure { text: text.into() };
        let (measure, value) = text.split_once('=').ok_or_else(bad)?;
        Ok((measure.parse()?, value.trim().parse().map_err(|_| bad())?))
    };
    let texts = text.split([',', ';']).map(str::trim).filter(|text| !text.is_empty());
    let mut values = texts.map(parse).collect::<Result<Vec<_>>>()?;
    values.sort_unstable();
    values.dedup();
    Ok(values)
}
