//! Games in PGN, and positions in FEN. Rust's readers of PGN are under the GPL, or play by the rules
//! of chess, which a lone knight does not.

use crate::notation::scan::Reader;
use crate::notation::scan::sheet::{Gap, Kind};
use crate::notation::scan::text::Place;
use crate::notation::scan::token::{Cue, Value};
use std::borrow::Cow;

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// How far a game has got.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Game {
    #[default]
    None,
    Tags,
    /// Within so many variations.
    Moves {
        depth: u32,
    },
    /// Within braces, which opened on this line.
    Comment {
        depth: u32,
        line: u32,
    },
}

/// Whether the text opens as `12. Nb3` does.
fn opens_with_move(text: &str) -> bool {
    let after_number = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let Some(rest) = after_number.strip_prefix('.') else { return false };
    let square = rest.trim_start_matches(['.', ' ']).trim_start_matches(['N', 'K', 'x']);
    matches!(square.as_bytes(), [b'a'..=b'z', b'1'..=b'9', ..])
}

impl Game {
    pub fn is_in_comment(self) -> bool {
        matches!(self, Self::Comment { .. })
    }

    /// An empty line ends the moves.
    pub fn end_paragraph(&mut self) {
        if *self == (Self::Moves { depth: 0 }) {
            *self = Self::None;
        }
    }

    /// The line with spaces in the place of its comments, variations, glyphs and result.
    pub fn main_line<'a>(&mut self, line: &'a str, number: u32) -> Cow<'a, str> {
        let opens = match *self {
            Self::Tags => opens_with_move(line) || line.trim_start().starts_with(['{', ';', 'N']),
            Self::None => opens_with_move(line),
            Self::Moves { .. } | Self::Comment { .. } => false,
        };
        if opens {
            *self = Self::Moves { depth: 0 };
        }
        if matches!(self, Self::None | Self::Tags) {
            return line.into();
        }
        let mut kept = String::with_capacity(line.len());
        let mut rest = line;
        while !rest.is_empty() {
            let (length, is_move) = self.pass(rest, number);
            let passed;
            (passed, rest) = rest.split_at(length);
            if is_move {
                kept += passed;
            } else {
                kept.extend(std::iter::repeat_n(' ', length));
            }
        }
        kept.into()
    }

    /// Gives the length of what comes next, and whether it belongs to the main line.
    fn pass(&mut self, text: &str, line: u32) -> (usize, bool) {
        let depth = match *self {
            Self::None | Self::Tags => return (text.len(), true),
            Self::Comment { depth, .. } => {
                let Some(end) = text.find('}') else { return (text.len(), false) };
                *self = Self::Moves { depth };
                return (end + 1, false);
            }
            Self::Moves { depth } => depth,
        };
        let is_mark = |c: char| matches!(c, ' ' | '{' | '(' | ')' | ';');
        let word = &text[..text.find(is_mark).unwrap_or(text.len())];
        let (next, length) = match text.as_bytes()[0] {
            b'{' => (Self::Comment { depth, line }, 1),
            b'(' => (Self::Moves { depth: depth + 1 }, 1),
            b')' => (Self::Moves { depth: depth.saturating_sub(1) }, 1),
            // A list that is no PGN may have semicolons between its moves.
            b';' if !opens_with_move(&text[1..]) => (*self, text.len()),
            b'$' => (*self, word.len()),
            _ if depth == 0 && RESULTS.contains(&word) => (Self::None, word.len()),
            _ => return (word.len().max(1), depth == 0),
        };
        *self = next;
        (length, false)
    }
}

/// Takes the line, if it is a game's tag or a position. Only a position matters, if it has one
/// knight: the route starts there.
pub fn read_tag(reader: &mut Reader, line: &str, place: Place) -> bool {
    let is_tag = matches!(line.trim().as_bytes(), [b'[', b'A'..=b'Z', .., b'"', b']']);
    let position = if line.contains('/') {
        line.split([' ', '"']).find(|word| is_position(word))
    } else {
        None
    };
    if !is_tag && position.is_none() {
        return false;
    }
    reader.game = Game::Tags;
    reader.sheet.widen_gap(Gap::Text);
    let Some(position) = position else { return true };
    let Some(square) = only_knight(position) else { return true };
    let start = place.offset + line.find(position).unwrap_or_default() as u32;
    let end = start + position.len() as u32;
    reader.lexer.spans.iter_mut().for_each(|spans| spans.push(start..end));
    let sheet = &mut reader.sheet;
    let next = sheet.next;
    sheet.next.kind = Kind::Square;
    sheet.next.cue = Cue::Start;
    sheet.next.aside = true;
    sheet.add(None, square.map(|number| Value { number, end }), &[]);
    sheet.next = next;
    true
}

/// The number of files that a rank of FEN, or the start of one, covers.
fn length(rank: &str) -> u32 {
    let is_digit = |c: char| c.is_ascii_digit();
    let gaps = rank.split(|c| !is_digit(c)).filter_map(|gap| gap.parse::<u16>().ok());
    gaps.fold(rank.matches(|c| !is_digit(c)).count() as u32, |sum, gap| {
        sum.saturating_add(gap.into())
    })
}

/// Whether it is three or more ranks of one length, with a knight on them.
fn is_position(word: &str) -> bool {
    const LEAST_RANKS: usize = 3;
    let first = length(word.split('/').next().unwrap_or_default());
    word.contains(['N', 'n'])
        && word.split('/').count() >= LEAST_RANKS
        && word.chars().all(|c| c.is_ascii_digit() || "/KQRBNPkqrbnp".contains(c))
        && word.split('/').all(|rank| length(rank) == first)
}

/// Its file from 0, and its rank from 1.
fn only_knight(position: &str) -> Option<[u32; 2]> {
    let knight = if position.contains('N') { 'N' } else { 'n' };
    let (above, below) = position.split_once(knight)?;
    let file = length(above.rsplit('/').next().unwrap_or_default());
    (!below.contains(knight)).then(|| [file, below.matches('/').count() as u32 + 1])
}
