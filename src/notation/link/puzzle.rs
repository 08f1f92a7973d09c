//! A puzzle as a word for an address. It holds the clues, and nothing of the solution.
//! `docs/methods/links.md` describes the format.

use super::{LinkError, envelope};
use crate::board::{Board, Piece};
use crate::error::{Result, refuse};
use crate::question::Question;

const VERSION: u32 = 1;

/// Sides, wrapping, holes, leaps, whether they are Euclidean, whether it is closed, and clues.
type Fields = (Vec<u32>, u32, Vec<u32>, Vec<(u32, u32)>, bool, bool, Vec<(u32, u32)>);

/// Moves to make or avoid are not kept.
pub fn encode(puzzle: &Question) -> String {
    let Question { board, piece, closed, clues, .. } = puzzle;
    let mut clues = clues.clone();
    clues.sort_by_key(|clue| clue.1);
    clues.dedup();
    let fields: Fields = (
        board.sides().into(),
        board.wraps(),
        board.holes().into(),
        piece.leaps().into(),
        piece.is_euclidean(),
        *closed,
        clues,
    );
    let bytes = postcard::to_allocvec(&fields).expect("the fields are plain data");
    format!("p{VERSION}.{}", envelope::seal(bytes))
}

/// The puzzle whose link a text holds, as an address's option or as its first word.
pub fn find(text: &str) -> Option<Result<Question>> {
    let text = envelope::unescaped(text.trim_start());
    if text.starts_with("p1.") {
        return Some(decode(&text));
    }
    let mut options = text.match_indices("link=").map(|(at, name)| text.split_at(at + name.len()));
    let is_ours = |(before, value): &(&str, &str)| {
        before.ends_with("/puzzle?link=") || value.starts_with("p1.")
    };
    options.find(is_ours).map(|(_, value)| decode(value))
}

/// The link may be escaped, broken over lines, or followed by other text.
pub fn decode(text: &str) -> Result<Question> {
    let text = envelope::unescaped(text);
    let parts = text.trim().strip_prefix('p').and_then(|rest| rest.split_once('.'));
    let body = match parts.and_then(|(version, body)| Some((version.parse().ok()?, body))) {
        Some((VERSION, body)) => body,
        Some((version, _)) if version > VERSION => {
            refuse!(LinkError::LaterPuzzleVersion { version })
        }
        _ => refuse!(LinkError::DamagedPuzzleLink),
    };
    let (sides, wraps, holes, leaps, is_euclidean, closed, clues) =
        fields(body).ok_or(LinkError::DamagedPuzzleLink)?;
    let board = Board::new(sides)?.with_wraps(wraps)?.with_holes(holes)?;
    let puzzle =
        Question::clued(board, Piece::new(leaps)?.with_euclidean(is_euclidean), closed, clues);
    crate::puzzle::check(&puzzle)?;
    Ok(puzzle)
}

fn fields(body: &str) -> Option<Fields> {
    postcard::from_bytes(&envelope::unseal(body)?).ok()
}
