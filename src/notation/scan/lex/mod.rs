//! Cuts text into tokens. Markup is left out here, but no number and no square is, and a number
//! that a character of unknown meaning touches is unfit.

mod markup;
mod number;
mod punctuation;
mod word;

use super::spelling;
use super::token::{Token, UNFIT, Value};
use crate::notation::Purpose;
use std::collections::BTreeMap;
use std::ops::Range;

/// The longest part of an unfit number that a message quotes.
const QUOTED_CHARACTERS: usize = 24;

/// The tokens of a line, and what the lexer carries from one line to the next.
#[derive(Default)]
pub struct Lexer {
    pub tokens: Vec<Token>,
    /// How each [`UNFIT`] value is written, by its end.
    pub unfit: BTreeMap<u32, String>,
    /// Where each number and square lies, if that is wanted.
    pub spans: Option<Vec<Range<u32>>>,
    pub purpose: Purpose,
    /// `___` and `---` are blanks, and no rules.
    pub wide_blanks: bool,
    /// `||` holds an empty cell, and is no thick bar.
    pub hollow_bars: bool,
    pub word_length: Option<usize>,
    pub long_files: bool,
    /// Numbers have two digits at most, and may touch.
    pub packed: bool,
    depth: u32,
    /// No bracket has closed since the last one opened.
    innermost: bool,
    in_table_row: bool,
    /// Within `<1, 2>`.
    in_angles: bool,
}

impl Lexer {
    /// Adds the tokens of a piece of a line, which begins at `offset` in the text.
    pub fn lex(&mut self, text: &str, offset: u32) {
        let dotted = spelling::is_padded_with_dots(text);
        let mut scan = Scan { lexer: self, text, offset, dotted, start: 0, at: 0, last_start: 0 };
        while let Some(&byte) = text.as_bytes().get(scan.at) {
            scan.start = scan.at;
            let token = match byte {
                b' ' => scan.skip(1),
                b'.' if dotted => scan.skip(1),
                b'0'..=b'9' => scan.number(),
                // The commonest way to write a square.
                b'a'..=b'z'
                    if scan.at > 0
                        && let [b' ', _, b'0'..=b'9', b' ', ..] =
                            text.as_bytes()[scan.at - 1..] =>
                {
                    scan.at += 1;
                    let rank = scan.digits();
                    Some(scan.square((byte - b'a').into(), rank, false))
                }
                _ => scan.other(),
            };
            scan.lexer.tokens.extend(token);
        }
    }

    /// Whether a line break here means nothing: within an inner list, or a row of HTML.
    pub fn is_within_row(&self) -> bool {
        let opens_member = matches!(self.tokens[..], [.., Token::Colon, Token::Open]);
        self.in_table_row || (self.innermost && self.depth >= 2 && !opens_member)
    }

    /// Forgets brackets that were never closed.
    pub fn end_paragraph(&mut self) {
        self.depth = 0;
    }
}

struct Scan<'a> {
    lexer: &'a mut Lexer,
    text: &'a str,
    offset: u32,
    /// Dots are padding.
    dotted: bool,
    /// Where the token in hand begins.
    start: usize,
    at: usize,
    /// Where the last number or square began.
    last_start: usize,
}

impl<'a> Scan<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn end(&self) -> u32 {
        self.offset + self.at as u32
    }

    fn skip(&mut self, length: usize) -> Option<Token> {
        self.at += length;
        None
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// What has just been passed stands for a cell, and has this meaning.
    fn sign(&self, number: u32) -> Option<Token> {
        Some(Token::Value(Value { number, end: self.end() }))
    }

    /// What has just been passed stands for a cell without a number.
    fn mark(&self, symbol: char) -> Option<Token> {
        let width = self.text[self.start..self.at].chars().count();
        Some(Token::Value(Value::mark(symbol, width, self.end())))
    }

    fn quoted(&self, start: usize) -> String {
        let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        self.text[start..self.at]
            .chars()
            .take(QUOTED_CHARACTERS)
            .map(printable)
            .collect::<String>()
            .trim()
            .into()
    }

    /// The value that has just been passed, entered among the spans.
    fn value(&mut self, number: u32) -> Value {
        let end = self.end();
        self.last_start = self.start;
        if let Some(spans) = &mut self.lexer.spans {
            spans.push(self.offset + self.start as u32..end);
        }
        if number == UNFIT {
            self.lexer.unfit.insert(end, self.quoted(self.start));
        }
        Value { number, end }
    }

    fn square(&mut self, file: u32, rank: u32, dashed: bool) -> Token {
        Token::Square { file: file.min(super::token::MAX_NUMBER), rank: self.value(rank), dashed }
    }

    /// The number, square or binary word that ends where the token in hand begins.
    fn touched(&self) -> Option<Token> {
        let last = *self.lexer.tokens.last()?;
        let (Token::Value(value) | Token::Square { rank: value, .. } | Token::Bits(value, _)) =
            last
        else {
            return None;
        };
        let touches = self.start > 0 && value.end == self.offset + self.start as u32;
        (touches && value.is_numeral()).then_some(last)
    }

    /// Makes [`Self::touched`] unfit.
    fn spoil(&mut self) {
        let written = self.quoted(self.last_start);
        if let Some(
            Token::Value(value) | Token::Square { rank: value, .. } | Token::Bits(value, _),
        ) = self.lexer.tokens.last_mut()
        {
            value.number = UNFIT;
            self.lexer.unfit.insert(value.end, written);
        }
    }

    /// What has just been passed has no meaning here. It may change the value of a number on either
    /// side of it, and if it could not be decoded, or is a figure such as ½, it may be a number.
    fn stray(&mut self) -> Option<Token> {
        let is_figure = |c: char| c == char::REPLACEMENT_CHARACTER || c.is_numeric();
        self.take(|c| is_figure(c) && !c.is_ascii());
        let passed = &self.text[self.start..self.at];
        // A mixed number may be written 2 ½.
        if passed.starts_with(char::is_numeric) && self.text[..self.start].ends_with(' ') {
            self.start -= 1;
        }
        let touched = self.touched();
        match touched {
            // Chess comments on a move so.
            Some(Token::Square { .. }) if passed.starts_with(['!', '?', '+']) => {}
            Some(_) => self.spoil(),
            None => {}
        }
        if self.digit_follows() {
            self.digits();
        } else if touched.is_some() || !passed.starts_with(is_figure) {
            return None;
        }
        Some(Token::Value(self.value(UNFIT)))
    }

    fn digit_follows(&self) -> bool {
        self.rest().starts_with(|c: char| c.is_ascii_digit())
    }
}

/// Whether a cell can end at this character.
fn is_edge(c: Option<char>) -> bool {
    c.is_none_or(|c| c.is_whitespace() || ",;&|│┃║\"'()[]{}<>".contains(c))
}
