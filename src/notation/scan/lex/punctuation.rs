//! Delimiters, brackets and arrows, and the dots and dashes that may be signs, blanks or rules.

use super::{Scan, is_edge};
use crate::notation::scan::token::{MINUS_ONE, NULL, PIECE, Token, UNFIT, Value};

/// A longer run of one stroke is a rule, and not a cell as wide as its numbers.
const WIDEST_HOLE: usize = 4;
const WIDEST_BLANK: usize = 2;

impl Scan<'_> {
    /// Anything but a space or a digit.
    #[inline(never)]
    pub(super) fn other(&mut self) -> Option<Token> {
        let before = self.text[..self.at].chars().next_back();
        let c = self.rest().chars().next()?;
        let next = &self.rest()[c.len_utf8()..];
        let digit_follows =
            next.strip_prefix('-').unwrap_or(next).starts_with(|c: char| c.is_ascii_digit());
        let between_digits = digit_follows && before.is_some_and(|c| c.is_ascii_digit());
        let after_number = self.lexer.tokens.last().is_some_and(Token::is_numeral);
        if between_digits && after_number && matches!(c, ',' | ':' | '/' | 'x' | 'X' | '×' | '_') {
            self.at += c.len_utf8();
            return Some(Token::Joint);
        }
        if c.is_alphabetic() {
            return self.word();
        }
        if is_stroke(c) {
            return self.stroke(before);
        }
        self.at += c.len_utf8();
        Some(match c {
            '&' => return self.entity(),
            '\x1b' => return self.colour(),
            '\\' => return self.command(),
            '[' if self.is_bbcode() => return self.tag(']'),
            '<' => return self.angle(before),
            '>' if std::mem::take(&mut self.lexer.in_angles) => self.close(),
            '>' if self.touched().is_some() && next.starts_with(char::is_alphanumeric) => {
                Token::Arrow
            }
            // A wiki's line between rows.
            '|' if self.text == "|-" => {
                self.at += 1;
                Token::Rule
            }
            ',' if self.ends_empty_element() => {
                self.lexer.tokens.push(Token::Value(Value::mark(NULL, 0, self.end() - 1)));
                Token::Delimiter
            }
            '"' | '\'' if is_edge(before) && self.passes_empty_string(c) => return self.mark(NULL),
            ',' | '、' => Token::Delimiter,
            ';' => Token::Semicolon,
            '|' if before == Some('|') && !self.lexer.hollow_bars => return None,
            '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' => Token::Bar,
            ':' if next.starts_with('-') && !digit_follows => Token::Rule,
            ':' => Token::Colon,
            // An edge's length, as NetworkX prints it.
            '{' if next.starts_with("'weight':") => {
                self.take(|c| !matches!(c, '}' | ')' | '('));
                self.lexer.tokens.pop_if(|last| *last == Token::Delimiter);
                return self.skip(self.rest().starts_with('}').into());
            }
            '(' | '[' | '{' => self.open(),
            ')' | ']' | '}' => self.close(),
            '♘' | '♞' if is_edge(next.chars().next()) => return self.sign(PIECE),
            _ if is_arrow(c) => Token::Arrow,
            _ if is_silent(c) => return None,
            _ => return self.stray(),
        })
    }

    /// Whether the comma that has just been passed follows nothing in a list. R heads its columns
    /// `[,1]`.
    fn ends_empty_element(&self) -> bool {
        let is_heading =
            self.rest().trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(']');
        match self.lexer.tokens.last() {
            Some(Token::Delimiter) => self.lexer.innermost && self.lexer.depth > 1,
            Some(Token::Open) => self.lexer.depth > 1 && !is_heading,
            _ => false,
        }
    }

    /// Passes the rest of `''` or `' '`, if that is an element of a list.
    fn passes_empty_string(&mut self, quote: char) -> bool {
        let opens = matches!(self.lexer.tokens.last(), Some(Token::Delimiter | Token::Open));
        match self.rest().trim_start_matches(' ').strip_prefix(quote) {
            Some(rest) if opens && self.lexer.depth > 0 && rest.starts_with([',', ']', ')']) => {
                self.at = self.text.len() - rest.len();
                true
            }
            _ => false,
        }
    }

    fn open(&mut self) -> Token {
        self.lexer.depth += 1;
        self.lexer.innermost = true;
        Token::Open
    }

    fn close(&mut self) -> Token {
        self.lexer.depth = self.lexer.depth.saturating_sub(1);
        self.lexer.innermost = false;
        Token::Close
    }

    /// What follows a `<`.
    fn angle(&mut self, before: Option<char>) -> Option<Token> {
        let rest = self.rest();
        let is_in_tuple = |c: char| c.is_ascii_digit() || matches!(c, ',' | ' ');
        if rest.starts_with("->") {
            None
        } else if rest.starts_with("- ") && before == Some(' ') {
            self.at += 1;
            Some(Token::Colon)
        } else if self.digit_follows() && rest.trim_start_matches(is_in_tuple).starts_with('>') {
            self.lexer.in_angles = true;
            Some(self.open())
        } else {
            self.tag('>')
        }
    }

    /// Dashes, dots and the like: a sign before a number, a blank or a hole if they stand alone,
    /// and otherwise an arrow, a rule or nothing.
    fn stroke(&mut self, before: Option<char>) -> Option<Token> {
        let run = self.take(is_stroke);
        if self.rest().starts_with('>') {
            self.take(|c| c == '>');
            return Some(Token::Arrow);
        }
        let opens = is_edge(before) || matches!(before, Some(':' | 'x'));
        let sign = run.trim_start_matches(['=', '*']);
        if self.digit_follows() && (opens || run.starts_with('=')) {
            if matches!(sign, "-" | "−" | "–" | "." | "-.") {
                return Some(self.signed(run));
            }
            if sign.ends_with(['-', '−', '–', '—', '?', '·']) {
                return self.stray();
            }
        }
        let ends = is_edge(self.rest().chars().next());
        if self.touched().is_some() && (run.starts_with('?') || (run == "+" && ends)) {
            return self.stray();
        }
        let length = run.chars().count();
        let ends_statement = run == "." && before == Some(')');
        let alone = is_edge(before) && ends && !ends_statement;
        match run.chars().next()? {
            hole @ ('#' | '■' | '█' | '▓' | '▒' | '░') if alone && length <= WIDEST_HOLE => {
                self.mark(hole)
            }
            '=' | '+' | '─' | '━' | '═' => (length > 1).then_some(Token::Rule),
            blank if alone && length <= WIDEST_HOLE && self.lexer.wide_blanks => self.mark(blank),
            _ if length > WIDEST_BLANK && run != "..." => Some(Token::Rule),
            blank if alone => self.mark(blank),
            _ => None,
        }
    }

    /// The number after a sign or a decimal point.
    fn signed(&mut self, sign: &str) -> Token {
        let number = self.digits();
        // Some books set the ends of a tour between dashes.
        let framed = self.rest().strip_prefix(sign).is_some_and(|r| is_edge(r.chars().next()));
        Token::Value(self.value(match number {
            _ if framed || number == 0 => number,
            1 if !sign.ends_with('.') => MINUS_ONE,
            _ => UNFIT,
        }))
    }
}

fn is_stroke(c: char) -> bool {
    matches!(c, '-' | '.' | '_' | '*' | '?' | '=' | '+' | '#' | '·' | '•' | '–' | '—' | '−' | '□')
        || matches!(c, '─' | '━' | '═' | '■' | '█' | '▓' | '▒' | '░')
}

/// The last two are Mathematica's edges.
fn is_arrow(c: char) -> bool {
    matches!(c, '→' | '↔' | '⇒' | '⇨' | '⟶' | '⟷' | '⟹' | '➔'..='➾' | '↦' | '▶' | '►')
        || matches!(c, '\u{f3d4}' | '\u{f3d5}')
}

/// Whether it may touch a number and say nothing of its value: a space, a quotation mark, a piece
/// of a drawn box, a chessman or the end of a sentence.
fn is_silent(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '─'..='╿' | '♔'..='♟')
        || "\"'`$/“”„‘’«»。…".contains(c)
}
