//! One piece of the text round the clues, and what its words are.

use super::size::{Size, letters, size_word};
use crate::board::{Board, Piece};
use crate::notation::Purpose;
use crate::notation::scan::lex::Lexer;
use crate::notation::scan::token::{MINUS_ONE, Token};
use std::ops::Range;

/// A line with no word so long is a line of settings, such as `H,C,4,4`, and no title.
const SHORTEST_PROSE: usize = 3;

/// Each is also the name of its piece.
const GAMES: [&str; 4] = ["hidato", "hidoku", "numbrix", "knight"];
// The stems of words that change which cells there are, or which are neighbours.
pub const OTHER_CELLS: [&str; 4] = ["hex", "honeycomb", "beehive", "triang"];
pub const JOINED_EDGES: [&str; 7] =
    ["torus", "toroid", "cylind", "wrap", "mobius", "möbius", "klein"];
const HOLES: [&str; 5] = ["hole", "blocked", "wall", "obstacle", "forbidden"];

/// Words that say nothing beside a size or a grid.
const BINDING: [&str; 23] = [
    "a", "with", "of", "by", "x", "s", "const", "param", "int", "data", "end", "puzzle", "tour",
    "board", "grid", "cells", "clues", "row", "col", "column", "value", "np", "array",
];

/// A line that is no rank, or what stands beside a rank on its line.
pub struct Remark<'a> {
    pub line: u32,
    pub span: Range<u32>,
    pub text: &'a str,
    pub is_whole_line: bool,
    /// It stands to the left of a rank.
    pub opens_rank: bool,
    /// Its words in lower case, and its numbers.
    pub words: Vec<String>,
    pub sizes: Vec<Size>,
}

pub fn tokens(text: &str) -> Vec<Token> {
    let mut lexer = Lexer::default();
    lexer.purpose = Purpose::Clues;
    lexer.lex(text, 0);
    lexer.tokens
}

/// Whether it is only a frame, markup, a Markdown fence, the end of a Prolog fact, or Excel's
/// naming of the delimiter.
pub fn is_silent(text: &str) -> bool {
    let speaks = |token: &Token| {
        matches!(
            token,
            Token::Value(_) | Token::Word { .. } | Token::Square { .. } | Token::Axis(_)
        )
    };
    let is_wrapping = ["```", "sep=", "\"sep="].iter().any(|opening| text.starts_with(opening));
    let ends_fact = text.trim_start_matches([']', ')']) == "." && text.ends_with(").");
    // A rank of a picture looks like a rule.
    is_wrapping
        || ends_fact
        || !(tokens(text).iter().any(speaks) || (text.contains("...") && !text.contains(' ')))
}

impl Remark<'_> {
    pub fn has(&self, stems: &[&str]) -> bool {
        self.words.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    }

    pub fn has_prose(&self) -> bool {
        self.words
            .iter()
            .any(|word| word.chars().filter(|c| c.is_alphabetic()).count() >= SHORTEST_PROSE)
    }

    pub fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with(['%', '#', '/']) && self.has_prose()
    }

    /// Whether it can be told what it is, beside a grid of so many files.
    pub fn is_understood(&self, files: u32) -> bool {
        // A word that stands just before a rank's first cell may be in the place of one.
        let is_in_rank = self.opens_rank && self.text.trim_end().ends_with(char::is_alphanumeric);
        self.is_spent() || (self.is_title() && !self.has_cells(files) && !is_in_rank)
    }

    /// Whether it may be a rank of so many files that something has spoilt, or name a cell.
    fn has_cells(&self, files: u32) -> bool {
        let tokens = tokens(self.text);
        let count =
            |is_one: fn(&Token) -> bool| tokens.iter().filter(|&token| is_one(token)).count();
        let values = count(|token| token.value().is_some());
        let blanks = count(|token| {
            token.value().is_some_and(|value| {
                value.symbol().is_some() || matches!(value.number, 0 | MINUS_ONE)
            })
        });
        let words = count(Token::is_word) + count(|token| matches!(token, Token::Square { .. }));
        let fields =
            count(|token| matches!(token, Token::Delimiter | Token::Joint | Token::Semicolon));
        // HTML's bars are tags, and drawn ones that touch are one token.
        let bars = count(|token| *token == Token::Bar);
        let bars = bars.max(self.text.matches(['|', '│', '║']).count());
        let is_boxed = bars > files as usize && words < files as usize;
        let is_set_as_rank = blanks > 0 || values > 2 || (fields > 0 && self.sizes.is_empty());
        let is_as_long = values + 1 >= files as usize && values >= words && is_set_as_rank;
        is_boxed || is_as_long || (blanks > 1 && values > words)
    }

    /// Whether it is words about the puzzle, and no data.
    fn is_title(&self) -> bool {
        let has_number = self.words.iter().any(|word| word.parse::<u32>().is_ok());
        let has_word = self.words.iter().any(|word| word.contains(char::is_alphabetic));
        let lists_holes = self.has(&HOLES) && has_number && self.text.contains(['(', '[', ',']);
        let is_settings = has_number && !self.has_prose() && self.text.contains([',', ';', '\t']);
        let is_date = matches!(tokens(self.text)[..], [Token::Word { .. }, ..]);
        let is_numbered = self.text.trim_start().starts_with(['#', '№']) && self.words.len() == 1;
        (has_word || is_numbered || is_date) && !lists_holes && !is_settings
    }

    /// Whether it has nothing but a size, a game and the words that bind them; or only names what
    /// follows it, as `grid =` does.
    pub fn is_spent(&self) -> bool {
        let is_spent = |word: &String| {
            let is_size = word.parse::<u32>().is_ok() && !self.sizes.is_empty();
            is_size
                || size_word(word).is_some()
                || BINDING.contains(&word.as_str())
                || GAMES.contains(&word.as_str())
        };
        let name = self.text.trim_end_matches([' ', '[', '(', '{', '"', '\'']);
        let is_name = self.words.len() <= 2 && name.ends_with(['=', ':']) && self.sizes.is_empty();
        let is_letter = |word: &String| word.len() == 1 && word.parse::<u32>().is_err();
        let is_label = self.opens_rank && matches!(&self.words[..], [word] if is_letter(word));
        let has_size = !self.sizes.is_empty()
            && (self.has_prose()
                || !self.text.contains(',')
                || self.text.contains('=')
                || matches!(self.sizes[..], [Size::Bare(_) | Size::Sides(_)]));
        let is_bound = (has_size || self.has_prose()) && self.words.iter().all(is_spent);
        is_name || is_label || is_bound || letters(&self.words).is_some()
    }
}

pub fn is_blank(field: &str) -> bool {
    matches!(tokens(field)[..], [Token::Value(value)] if !value.is_positive())
}

/// `5x5` is three words, and `h8` and `5.0` are one. A terminal's colours are none.
pub fn words(text: &str) -> Vec<String> {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default().to_owned();
    let uncoloured =
        parts.fold(first, |text, part| text + part.split_once('m').unwrap_or_default().1);
    let text = format!("{} ", uncoloured.to_lowercase().replace('×', "x"));
    let text = [".0 ", ".0,", ".0;"].iter().fold(text, |text, whole| text.replace(whole, " "));
    let mut words = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        if word.trim_start_matches('x').starts_with(|c: char| c.is_ascii_digit()) {
            let runs = Vec::from_iter(word.chars());
            let runs = runs.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            words.extend(runs.map(String::from_iter));
        } else {
            words.push(word.into());
        }
    }
    words
}

pub fn game(words: &[String]) -> Option<Piece> {
    GAMES.iter().find(|game| words.iter().any(|word| word == *game))?.parse().ok()
}

/// Hidato goes to any cell that touches, which among hexagons is the wazir's move.
pub fn game_on(board: &Board, words: &[String]) -> Option<Piece> {
    let piece = game(words)?;
    if board.has_squares() || piece.is_knight() { Some(piece) } else { Piece::new([(0, 1)]).ok() }
}
