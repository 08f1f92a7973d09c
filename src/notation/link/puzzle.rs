//! A puzzle as a word for an address. It holds the clues, and nothing of the solution's route.
//! `docs/methods/links.md` describes the format.
//!
//! Version 2 adds walls, checkpoints, letters and words. A puzzle with none of them keeps version 1,
//! since a stored game is known by its link.

use super::{LinkError, envelope};
use crate::board::{Board, Cell, Piece};
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::run::scrambled;

const PREFIXES: [&str; 2] = ["p1.", "p2."];

/// Sides, wrapping, holes, leaps, whether they are Euclidean, whether it is closed, and clues.
type Fields = (Vec<u32>, u32, Vec<u32>, Vec<(u32, u32)>, bool, bool, Vec<(u32, u32)>);
/// Walls, checkpoints, letters, and the [`masked`] words.
type LaterFields = (Vec<[Cell; 2]>, Vec<Cell>, Vec<String>, Vec<u8>);

/// Play needs the words, to give hints and to know when it is won. This hides them from whoever
/// looks into the link, though it is no cipher. A second masking undoes the first.
fn masked(bytes: &[u8], letters: &[String]) -> Vec<u8> {
    let key = letters.concat().bytes().fold(0, |key, byte| scrambled(key ^ u64::from(byte)));
    bytes.iter().zip(0..).map(|(byte, place)| byte ^ scrambled(key ^ place) as u8).collect()
}

/// Moves to make are not kept.
pub fn encode(puzzle: &Question) -> String {
    const PLAIN_DATA: &str = "the fields are plain data";
    let Question { board, piece, closed, clues, avoid, checkpoints, letters, words, .. } = puzzle;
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
    let later: LaterFields =
        (avoid.clone(), checkpoints.clone(), letters.clone(), masked(words.as_bytes(), letters));
    let (prefix, bytes) = if later == LaterFields::default() {
        (PREFIXES[0], postcard::to_allocvec(&fields))
    } else {
        (PREFIXES[1], postcard::to_allocvec(&(fields, later)))
    };
    format!("{prefix}{}", envelope::seal(bytes.expect(PLAIN_DATA)))
}

fn has_prefix(text: &str) -> bool {
    PREFIXES.iter().any(|prefix| text.starts_with(prefix))
}

/// The puzzle whose link a text holds, as an address's option or as its first word.
pub fn find(text: &str) -> Option<Result<Question>> {
    let text = envelope::unescaped(text.trim_start());
    if has_prefix(&text) {
        return Some(decode(&text));
    }
    let mut options = text.match_indices("link=").map(|(at, name)| text.split_at(at + name.len()));
    let is_ours =
        |(before, value): &(&str, &str)| before.ends_with("/puzzle?link=") || has_prefix(value);
    options.find(is_ours).map(|(_, value)| decode(value))
}

/// The link may be escaped, broken over lines, or followed by other text.
pub fn decode(text: &str) -> Result<Question> {
    let text = envelope::unescaped(text);
    let parts = text.trim().strip_prefix('p').and_then(|rest| rest.split_once('.'));
    let fields = match parts.and_then(|(version, body)| Some((version.parse().ok()?, body))) {
        Some((1, body)) => unsealed::<Fields>(body).map(|fields| (fields, LaterFields::default())),
        Some((2, body)) => unsealed::<(Fields, LaterFields)>(body),
        Some((version @ 3.., _)) => refuse!(LinkError::LaterPuzzleVersion { version }),
        _ => None,
    };
    let (fields, later) = fields.ok_or(LinkError::DamagedPuzzleLink)?;
    let (sides, wraps, holes, leaps, is_euclidean, closed, clues) = fields;
    let (avoid, checkpoints, letters, words) = later;
    let words =
        String::from_utf8(masked(&words, &letters)).map_err(|_| LinkError::DamagedPuzzleLink)?;
    let board = Board::new(sides)?.with_wraps(wraps)?.with_holes(holes)?;
    if avoid.as_flattened().iter().any(|&cell| cell >= board.size()) {
        refuse!(LinkError::DamagedPuzzleLink);
    }
    let piece = Piece::new(leaps)?.with_euclidean(is_euclidean);
    let numbered = Question::clued(board, piece, closed, clues);
    let puzzle = Question { avoid, checkpoints, letters, words, ..numbered };
    crate::puzzle::check(&puzzle)?;
    Ok(puzzle)
}

fn unsealed<T: serde::de::DeserializeOwned>(body: &str) -> Option<T> {
    postcard::from_bytes(&envelope::unseal(body)?).ok()
}
