//! A range of boards, such as `4x1..500`.

use crate::board::{Board, MAX_CELLS, parse_positive};
use crate::error::{Result, refuse};
use crate::question::QuestionError;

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
    let shortest: Board = shortest.parse()?;
    let last = parse_positive(last.trim_start_matches('='), "the end of the range", MAX_CELLS)?;
    let from = Some(shortest.length());
    if from > Some(last) {
        refuse!(QuestionError::RangeBackwards { text: text.into() });
    }
    Ok((shortest.with_length(last)?, from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_its_longest_board_and_its_first_length() {
        assert_eq!(parse_range("4x1..500"), Ok(("4x500".parse().unwrap(), Some(1))));
        assert_eq!(parse_range("8x4"), Ok(("8x4".parse().unwrap(), None)));
        for (text, cause) in [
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
