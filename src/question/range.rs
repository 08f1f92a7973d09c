//! A range of boards, such as `4x1..500`, or the squares `1..9^2`.

use crate::board::{Board, Cell, Corner, MAX_CELLS, parse_positive};
use crate::error::{Result, refuse};
use crate::question::{Question, QuestionError};

/// Reads a board or a range: the longest board, and the length to start from.
pub fn parse_range(text: &str) -> Result<(Board, Option<u32>)> {
    let Some((shortest, last)) = text.split_once("..").or_else(|| text.split_once('…')) else {
        // 4xn and 4x1-30 are how people first try to write a range.
        let is_named = text.trim_start().starts_with(char::is_alphabetic);
        let measures = text.split_once(':').filter(|_| is_named).map_or(text, |parts| parts.1);
        let looks_like_a_range = measures.contains(['n', 'N', '-', '–', ':']);
        return match text.parse() {
            Ok(board) => Ok((board, None)),
            Err(cause) if looks_like_a_range => {
                refuse!(QuestionError::NotARange { cause: Box::new(cause) })
            }
            Err(cause) => Err(cause),
        };
    };
    if last.contains(['x', 'X', '×', '*']) {
        refuse!(QuestionError::RangeNotOnLastSide { text: text.into() });
    }
    if let Some((side, power)) = last.split_once('^') {
        if shortest.contains(['x', 'X', '×', '*', '^', ':']) {
            refuse!(QuestionError::RangeNotOnLastSide { text: text.into() });
        }
        let first = parse_positive(shortest, "the start of the range", MAX_CELLS)?;
        let last = parse_positive(side.trim_start_matches('='), "the end of the range", MAX_CELLS)?;
        if first > last {
            refuse!(QuestionError::RangeBackwards { text: text.into() });
        }
        return Ok((format!("{last}^{power}").parse()?, Some(first)));
    }
    let shortest: Board = shortest.parse()?;
    let last = parse_positive(last.trim_start_matches('='), "the end of the range", MAX_CELLS)?;
    let from = Some(shortest.length());
    if from > Some(last) {
        refuse!(QuestionError::RangeBackwards { text: text.into() });
    }
    Ok((shortest.with_length(last)?, from))
}

/// Whether a sound range is of squares or cubes.
pub fn grows_every_side(text: &str) -> bool {
    text.rsplit_once(['.', '…']).is_some_and(|(_, last)| last.contains('^'))
}

impl Question {
    /// The same conditions on another board of a range, which has no holes yet. An end or a hole at a
    /// corner stays at that corner, and any other is lost.
    pub fn on_board(&self, board: Board) -> Result<Self> {
        let moved = |cell: Cell| Corner::at(&self.board, cell)?.cell(&board);
        let [start, end] = [self.start, self.end].map(|end| end.and_then(moved));
        let holes = self.board.taken_out().into_iter().filter_map(moved).collect();
        Self { board: board.with_holes(holes)?, start, end, ..self.clone() }.without_centre()
    }

    /// A text about it, with each corner called by the name that it has on every board of a range.
    pub fn naming_corners(&self, text: &str) -> String {
        let renamed = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
            let cell = self.board.parse_square(word).ok().filter(|&it| self.board.name(it) == word);
            let corner = cell.and_then(|cell| Corner::at(&self.board, cell));
            corner.map_or(word, |corner| corner.name()).to_owned() + &piece[word.len()..]
        };
        text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).map(renamed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_its_longest_board_and_its_first_length() {
        assert_eq!(parse_range("4x1..500"), Ok(("4x500".parse().unwrap(), Some(1))));
        assert_eq!(parse_range("8x4"), Ok(("8x4".parse().unwrap(), None)));
        assert_eq!(parse_range("2..9^2"), Ok(("9x9".parse().unwrap(), Some(2))));
        assert!(grows_every_side("2..9^2") && !grows_every_side("2^3..9"));
        for (text, cause) in [
            ("3x1..9^2", "last side"),
            ("9..1^2", "backwards"),
            ("4xn", "like 4x1..30"),
            ("3x1-10", "like 4x1..30"),
            ("1..5x4", "last side"),
            (" ", "board is missing"),
            ("4x9..3", "backwards"),
            ("4x1..", "missing"),
            ("4x0..3", "at least 1"),
        ] {
            assert!(parse_range(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
