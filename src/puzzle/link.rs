//! A puzzle as a word for an address. It holds the clues, and nothing of the solution.
//! `docs/puzzles.md` describes the format.

use super::Puzzle;
use crate::board::{Board, Piece};
use crate::error::{PuzzleError, Result, refuse};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const VERSION: u32 = 1;
const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

/// Sides, wrapping, holes, leaps, whether they are Euclidean, whether it is closed, and clues.
type Fields = (Vec<u32>, u32, Vec<u32>, Vec<(u32, u32)>, bool, bool, Vec<(u32, u32)>);

/// Moves to make or avoid are not kept.
pub fn encode(puzzle: &Puzzle) -> String {
    let Puzzle { board, piece, closed, clues, .. } = puzzle;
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
    let mut bytes = postcard::to_allocvec(&fields).expect("the fields are plain data");
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    format!("p{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub fn decode(word: &str) -> Result<Puzzle> {
    let parts = word.trim().strip_prefix('p').and_then(|rest| rest.split_once('.'));
    let body = match parts.and_then(|(version, body)| Some((version.parse().ok()?, body))) {
        Some((VERSION, body)) => body,
        Some((version, _)) if version > VERSION => {
            refuse!(PuzzleError::LaterPuzzleVersion { version })
        }
        _ => refuse!(PuzzleError::DamagedPuzzleLink),
    };
    let (sides, wraps, holes, leaps, is_euclidean, closed, clues) =
        fields(body).ok_or(PuzzleError::DamagedPuzzleLink)?;
    let board = Board::new(sides)?.with_wraps(wraps)?.with_holes(holes)?;
    let puzzle =
        Puzzle::clued(board, Piece::new(leaps)?.with_euclidean(is_euclidean), closed, clues);
    puzzle.validate()?;
    Ok(puzzle)
}

fn fields(body: &str) -> Option<Fields> {
    let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (bytes, checksum) = bytes.split_last_chunk()?;
    (CRC.checksum(bytes).to_le_bytes() == *checksum).then(|| postcard::from_bytes(bytes).ok())?
}
