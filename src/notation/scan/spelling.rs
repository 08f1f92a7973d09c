//! The few spellings that one word cannot settle, and the words round it can.

use crate::board::{Board, MAX_DIMENSIONS};
use crate::notation::share::MOST;
use std::collections::BTreeSet;

/// How far ahead a spelling is judged.
pub const SAMPLE_BYTES: usize = 4096;

/// Files up to z have one letter.
pub const LETTERS: u32 = 26;

/// What may stand before a square for the piece that moves there.
pub const PIECE_PREFIXES: [&str; 6] = ["n", "nx", "kt", "s", "x", "К"];

/// The length of the binary words that the text goes on with, if it does. Each may have a move's
/// number beside it.
pub fn word_length(ahead: &str, board: Option<&Board>) -> Option<usize> {
    /// Up to this length, ordinary numbers such as 10 and 101 look like words.
    const LONGEST_LIKE_NUMBERS: usize = 3;
    /// Half of them without a word settle it.
    const SAMPLE_NUMBERS: usize = 32;
    /// Those of the square.
    const LEAST_WORDS: usize = 4;
    let head = &ahead.as_bytes()[..ahead.len().min(SAMPLE_BYTES)];
    let runs = head.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut words = [0; MAX_DIMENSIONS + 1];
    let mut total = 0;
    let mut last = None;
    for digits in runs.take(SAMPLE_NUMBERS) {
        let is_word = (2..=MAX_DIMENSIONS).contains(&digits.len())
            && digits.iter().all(|&digit| digit <= b'1');
        // The same digits again and again are decimals, as in 1.00 2.00.
        if is_word && (last.replace(digits) != Some(digits) || board.is_some()) {
            words[digits.len()] += 1;
        }
        total += 1;
        if total == SAMPLE_NUMBERS / 2 && last.is_none() {
            return None;
        }
    }
    let prevails = |length: usize| {
        let others = total - words[length];
        if length > LONGEST_LIKE_NUMBERS {
            MOST.is_met(words[length], others)
        } else {
            words[length] >= others
        }
    };
    match board {
        Some(board) => Some(board.sides().len())
            .filter(|&length| board.is_hypercube() && words[length] > 0 && prevails(length)),
        None => (2..=MAX_DIMENSIONS).rev().find(|&k| words[k] >= LEAST_WORDS && prevails(k)),
    }
}

/// Whether there are files beyond z, so that `nb3` is not a knight on b3.
pub fn has_long_files(text: &str) -> bool {
    /// Fewer words such as `run2` are no files.
    const LEAST_FILES: usize = 4;
    let letter = |byte: u8| byte.is_ascii_alphabetic();
    let is_long = |w: &[u8]| letter(w[0]) & letter(w[1]) & w[2].is_ascii_digit();
    if !text.as_bytes().windows(3).fold(false, |found, window| found | is_long(window)) {
        return false;
    }
    let names = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|name| name.len() > 2);
    let files = names.filter_map(|name| {
        let file = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let one_case = file.bytes().all(|letter| letter.is_ascii_lowercase())
            || file.bytes().all(|letter| letter.is_ascii_uppercase());
        let is_file = one_case && file.len() < name.len() && (2..=3).contains(&file.len());
        (is_file && !is_piece(&file[..file.len() - 1])).then_some(file)
    });
    let files = BTreeSet::from_iter(files);
    files.contains("aa") || files.contains("AA") || files.len() >= LEAST_FILES
}

pub fn is_piece(letters: &str) -> bool {
    PIECE_PREFIXES.iter().any(|known| known.eq_ignore_ascii_case(letters))
}

/// How many of the lines ahead are ranks of a grid printed two characters to a cell, with nothing
/// between the cells.
pub fn packed_ranks(ahead: &str) -> usize {
    /// From three files to ten, after which the numbers have three digits.
    const LENGTHS: std::ops::RangeInclusive<usize> = 6..=20;
    /// Of three files, and with numbers of two digits.
    const MOST_RANKS: usize = 33;
    let mut lines = ahead.as_bytes().split(|&byte| byte == b'\n').peekable();
    let length = lines.peek().map_or(0, |line| line.len());
    let is_rank = |line: &&[u8]| {
        let is_cell = |cell: &[u8]| matches!(cell, [b' ' | b'0'..=b'9', b'0'..=b'9']);
        line.len() == length && LENGTHS.contains(&length) && line.chunks(2).all(is_cell)
    };
    let ranks = Vec::from_iter(lines.take_while(is_rank).take(MOST_RANKS));
    let runs_together = |rank: &&[u8]| rank.split(|&byte| byte == b' ').any(|run| run.len() > 2);
    if ranks.len() > 2 && ranks.iter().any(runs_together) { ranks.len() } else { 0 }
}

/// Whether the line is numbers padded with dots, as in `..1.30.47`.
pub fn is_padded_with_dots(line: &str) -> bool {
    let line = line.trim();
    line.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
        && line.split('.').filter(|number| !number.is_empty()).count() > 2
}

/// Whether some line is a rank with blanks as wide as its numbers of three digits.
pub fn has_wide_blanks(text: &str) -> bool {
    const BLANKS: [&str; 3] = ["___", "---", "???"];
    let is_rank = |line: &str| {
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let words = line.split([' ', '|', ',', ';', '\t']).filter(|word| !word.is_empty());
        let is_blank = |word: &str| BLANKS.contains(&word);
        words.clone().any(is_number)
            && words.clone().any(is_blank)
            && words.clone().all(|word| is_blank(word) || !word.contains(char::is_alphabetic))
    };
    text.lines().any(is_rank)
}
