//! A puzzle as a word for an address. It holds the clues, and nothing of the solution's route.
//! `docs/methods/links.md` describes the format.
//!
//! Version 2 adds walls, checkpoints, letters and words. Version 3 holds any board and piece. A puzzle
//! keeps the earliest version that can hold it, since a stored game is known by its link.

use super::{LinkError, envelope};
use crate::board::{Board, Cell, Piece};
use crate::error::{Result, refuse};
use crate::notation::needs_later_version;
use crate::question::{Clue, Question};
use crate::run::scrambled;

const PREFIXES: [&str; 3] = ["p1.", "p2.", "p3."];

/// Sides, wrapping, holes, leaps, whether they are Euclidean, whether it is closed, and clues.
type Fields = (Vec<u32>, u32, Vec<u32>, Vec<(u32, u32)>, bool, bool, Vec<(u32, u32)>);
/// Walls, checkpoints, letters, and the [`masked`] words.
type LaterFields = (Vec<[Cell; 2]>, Vec<Cell>, Vec<String>, Vec<u8>);

/// What version 3 has in the place of [`Fields`].
#[derive(serde::Serialize, serde::Deserialize)]
struct NamedFields {
    board: String,
    wraps: u32,
    is_twisted: bool,
    holes: Vec<Cell>,
    piece: String,
    is_euclidean: bool,
    whirls: bool,
    closed: bool,
    clues: Vec<Clue>,
    avoid_one_way: Vec<[Cell; 2]>,
}

impl NamedFields {
    fn new(puzzle: &Question, clues: Vec<Clue>) -> Self {
        let Question { board, piece, .. } = puzzle;
        Self {
            board: board.to_string(),
            wraps: board.wraps(),
            is_twisted: board.is_twisted(),
            holes: board.taken_out(),
            piece: piece.to_string(),
            is_euclidean: piece.is_euclidean(),
            whirls: piece.whirls(),
            closed: puzzle.closed,
            clues,
            avoid_one_way: puzzle.avoid_one_way.clone(),
        }
    }

    fn puzzle(self) -> Result<Question> {
        let board = self.board.parse::<Board>()?.with_wraps(self.wraps)?;
        let board = board.with_twist(self.is_twisted)?.with_holes(self.holes)?;
        let piece = self.piece.parse::<Piece>()?;
        let piece = piece.with_euclidean(self.is_euclidean).with_whirling(self.whirls);
        let numbered = Question::clued(board, piece, self.closed, self.clues);
        Ok(Question { avoid_one_way: self.avoid_one_way, ..numbered })
    }
}

fn puzzle_of(fields: Fields) -> Result<Question> {
    let (sides, wraps, holes, leaps, is_euclidean, closed, clues) = fields;
    let board = Board::new(sides)?.with_wraps(wraps)?.with_holes(holes)?;
    let piece = Piece::new(leaps)?.with_euclidean(is_euclidean);
    Ok(Question::clued(board, piece, closed, clues))
}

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
        clues.clone(),
    );
    let later: LaterFields =
        (avoid.clone(), checkpoints.clone(), letters.clone(), masked(words.as_bytes(), letters));
    let (prefix, bytes) = if needs_later_version(board, piece) || puzzle.has_direction() {
        (PREFIXES[2], postcard::to_allocvec(&(NamedFields::new(puzzle, clues), later)))
    } else if later == LaterFields::default() {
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
        Some((1, body)) => unsealed(body).map(|fields| (puzzle_of(fields), LaterFields::default())),
        Some((2, body)) => unsealed(body).map(|(fields, later)| (puzzle_of(fields), later)),
        Some((3, body)) => {
            unsealed(body).map(|(fields, later)| (NamedFields::puzzle(fields), later))
        }
        Some((version @ 4.., _)) => refuse!(LinkError::LaterPuzzleVersion { version }),
        _ => None,
    };
    let (numbered, later) = fields.ok_or(LinkError::DamagedPuzzleLink)?;
    let (avoid, checkpoints, letters, words) = later;
    let words =
        String::from_utf8(masked(&words, &letters)).map_err(|_| LinkError::DamagedPuzzleLink)?;
    let puzzle = Question { avoid, checkpoints, letters, words, ..numbered? };
    if puzzle.named_moves().flatten().any(|cell| cell >= puzzle.board.size()) {
        refuse!(LinkError::DamagedPuzzleLink);
    }
    crate::puzzle::check(&puzzle)?;
    Ok(puzzle)
}

fn unsealed<T: serde::de::DeserializeOwned>(body: &str) -> Option<T> {
    postcard::from_bytes(&envelope::unseal(body)?).ok()
}
