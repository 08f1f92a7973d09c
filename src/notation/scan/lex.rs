//! Cuts text into tokens. Markup is left out here, but no number and no square is.

use super::spelling;
use super::token::{Axis, Token, Value};
use super::token::{BLANK, END, HOLE, MAX_NUMBER, MINUS_ONE, PIECE, START, UNFIT};
use crate::board::file_and_rank;
use std::collections::BTreeMap;
use std::ops::Range;

/// The longest part of an unfit number that a message quotes.
const QUOTED_BYTES: usize = 24;

/// The tokens of a line, and what the lexer carries from one line to the next.
#[derive(Default)]
pub struct Lexer {
    pub tokens: Vec<Token>,
    /// How each [`UNFIT`] value is written, by its end.
    pub unfit: BTreeMap<u32, String>,
    /// Where each number and square lies, if that is wanted.
    pub spans: Option<Vec<Range<u32>>>,
    pub word_length: Option<usize>,
    pub long_files: bool,
    /// Numbers have two digits at most, and may touch.
    pub packed: bool,
    depth: u32,
    /// No bracket has closed since the last one opened.
    innermost: bool,
    in_table_row: bool,
}

impl Lexer {
    /// Adds the tokens of a piece of a line, which begins at `offset` in the text.
    pub fn lex(&mut self, text: &str, offset: u32) {
        let dotted = spelling::is_padded_with_dots(text);
        let mut scan = Scan { lexer: self, text, offset, dotted, start: 0, at: 0 };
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

    fn mark(&self, number: u32) -> Option<Token> {
        Some(Token::Value(Value { number, end: self.end() }))
    }

    /// The value that has just been passed, entered among the spans.
    fn value(&mut self, number: u32) -> Value {
        let end = self.end();
        if let Some(spans) = &mut self.lexer.spans {
            spans.push(self.offset + self.start as u32..end);
        }
        if number == UNFIT {
            let written = self.text[self.start..self.at].chars().take(QUOTED_BYTES);
            self.lexer.unfit.insert(end, written.collect());
        }
        Value { number, end }
    }

    /// Passes an unsigned number, and gives it or [`UNFIT`].
    #[inline(always)] // With `number`, it is most of the work on most texts.
    fn digits(&mut self) -> u32 {
        let bytes = self.text.as_bytes();
        let first = self.at;
        let mut number = 0;
        while let Some(digit) = bytes.get(self.at).filter(|byte| byte.is_ascii_digit()) {
            number = (number * 10 + u64::from(digit - b'0')).min(UNFIT.into());
            self.at += 1;
            if self.lexer.packed && self.at.is_multiple_of(2) {
                break;
            }
        }
        let whole = self.at;
        if number <= MAX_NUMBER.into() && !matches!(bytes.get(whole), Some(b'.' | b'e' | b'E')) {
            return number as u32;
        }
        if matches!(bytes[self.at..], [b'.', b'0'..=b'9', ..]) && !self.dotted {
            self.at += 1;
            self.take(|c| c.is_ascii_digit());
        }
        // In `a1-e3` and `b2e4` the e is a file.
        if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[self.at..] {
            self.at += 2;
            self.take(|c| c.is_ascii_digit());
        }
        if self.at > whole {
            let real = self.text[first..self.at].parse().unwrap_or(f64::NAN);
            number = if real.fract() == 0.0 { real as u64 } else { UNFIT.into() };
        }
        u32::try_from(number).ok().filter(|&number| number <= MAX_NUMBER).unwrap_or(UNFIT)
    }

    #[inline(always)]
    fn number(&mut self) -> Option<Token> {
        let number = self.digits();
        let written = &self.text[self.start..self.at];
        if self.lexer.word_length == Some(written.len())
            && let Ok(bits) = u32::from_str_radix(written, 2)
        {
            return Some(Token::Bits(self.value(bits), written.len() as u8));
        }
        let number = match *self.rest().as_bytes() {
            [b' ', ..] | [] => number,
            [mark @ (b'-' | b'/' | b':'), b'0'..=b'9', ..] if self.is_date(mark) => {
                self.take(|c| c.is_ascii_digit() || c == char::from(mark));
                return Some(Token::word("date", self.value(0).end));
            }
            [file @ (b'a'..=b'z' | b'A'..=b'Z'), ref after @ ..]
                if !after.first().is_some_and(u8::is_ascii_alphanumeric) =>
            {
                self.at += 1;
                return Some(self.square(u32::from(file & 31) - 1, number, false));
            }
            _ => number,
        };
        Some(Token::Value(self.value(number)))
    }

    /// Whether the token in hand is a date or a time: just three numbers, joined by `mark`.
    fn is_date(&self, mark: u8) -> bool {
        let (before, text) = self.text.as_bytes().split_at(self.start);
        let run = text.iter().take(12).take_while(|&&byte| byte == mark || byte.is_ascii_digit());
        let marks = run.clone().filter(|&&byte| byte == mark).count();
        (8..=10).contains(&run.count()) && marks == 2 && before.last() != Some(&mark)
    }

    fn square(&mut self, file: u32, rank: u32, dashed: bool) -> Token {
        Token::Square { file: file.min(MAX_NUMBER), rank: self.value(rank), dashed }
    }

    #[inline(never)]
    fn other(&mut self) -> Option<Token> {
        let before = self.text[..self.at].chars().next_back();
        let c = self.rest().chars().next()?;
        let next = &self.rest()[c.len_utf8()..];
        let digit_follows =
            next.strip_prefix('-').unwrap_or(next).starts_with(|c: char| c.is_ascii_digit());
        let between_digits = digit_follows && before.is_some_and(|c| c.is_ascii_digit());
        let after_number = self.lexer.tokens.last().is_some_and(Token::is_numeral);
        if between_digits && after_number && matches!(c, ',' | ':' | 'x' | 'X' | '×' | '_') {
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
        let is_bbcode =
            || ["td]", "/td]", "tr]", "/tr]"].iter().any(|t| self.rest().starts_with(t));
        Some(match c {
            '&' if self.rest().starts_with("nbsp;") => return self.skip("nbsp;".len()),
            // A terminal's colours.
            '\x1b' => {
                self.take(|c| c.is_ascii_digit() || matches!(c, '[' | ';'));
                return self.skip(self.rest().starts_with('m').into());
            }
            // A wiki's line between rows.
            '|' if self.text == "|-" => {
                self.at += 1;
                Token::Rule
            }
            '[' if is_bbcode() => return self.tag(']'),
            ',' | '&' => Token::Delimiter,
            ';' => Token::Semicolon,
            '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' if before != Some('|') => Token::Bar,
            ':' if self.rest().starts_with('-') && !self.is_sign_at(1) => Token::Rule,
            ':' => Token::Colon,
            '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '↦' => Token::Arrow,
            '(' | '[' | '{' => {
                self.lexer.depth += 1;
                self.lexer.innermost = true;
                Token::Open
            }
            ')' | ']' | '}' => {
                self.lexer.depth = self.lexer.depth.saturating_sub(1);
                self.lexer.innermost = false;
                Token::Close
            }
            '\\' => return self.command(),
            '<' if self.rest().starts_with("- ") && before == Some(' ') => {
                self.at += 1;
                Token::Colon
            }
            '<' => return self.tag('>'),
            '♘' | '♞' if is_edge(self.rest().chars().next()) => return self.mark(PIECE),
            _ => return None,
        })
    }

    fn is_sign_at(&self, ahead: usize) -> bool {
        self.rest().as_bytes().get(ahead).is_some_and(u8::is_ascii_digit)
    }

    /// A square, the name of an axis, a word that stands for a cell, or any other word.
    fn word(&mut self) -> Option<Token> {
        let letters = self.take(char::is_alphabetic);
        if let [b'r' | b'R'] = letters.as_bytes()
            && let [b'c' | b'C', b'0'..=b'9', ..] =
                self.rest().trim_start_matches(|c: char| c.is_ascii_digit()).as_bytes()
        {
            return Axis::named(letters).map(Token::Axis);
        }
        if let [.., Token::Axis(_), Token::Value(row)] = self.lexer.tokens[..]
            && row.end == self.offset + self.start as u32
        {
            return Axis::named("c").map(Token::Axis);
        }
        let follows_x = matches!(self.lexer.tokens[..], [.., Token::Axis(_), Token::Value(_)]);
        let y_follows = || {
            self.rest().trim_start_matches(|c: char| c == ' ' || c.is_numeric()).starts_with("y ")
        };
        if (letters == "x" && y_follows()) || (letters == "y" && follows_x) {
            return Axis::named(letters).map(Token::Axis);
        }
        if let Some(square) = self.square_after(letters) {
            return Some(square);
        }
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(letters));
        let next = self.rest().trim_start_matches([' ', '"', '\'']);
        let assigned = next.starts_with([':', '=']);
        if let Some(axis) = Axis::named(letters).filter(|_| assigned || letters.len() > 1)
            && (letters != "Column"
                || !self.lexer.tokens.is_empty()
                || next.contains(char::is_alphabetic))
            && next.trim_start_matches([':', '=', ' ', '-']).starts_with(|c: char| c.is_numeric())
        {
            self.at = self.text.len() - next.len() + usize::from(assigned);
            return Some(Token::Axis(axis));
        }
        match letters {
            _ if assigned || self.rest().starts_with(['_', '[']) => {
                Some(Token::word(letters, self.end()))
            }
            _ if is(&["to", "then"]) => Some(Token::Arrow),
            _ if is(&["na", "nan", "none", "null", "nil"]) => self.mark(BLANK),
            _ if is(&["x", "xx", "xxx"]) => self.mark(HOLE),
            _ if is(&["start"]) || letters == "S" => self.mark(START),
            _ if is(&["end"]) || matches!(letters, "E" | "F") => self.mark(END),
            "N" | "K" | "Kt" => self.mark(PIECE),
            _ => Some(Token::word(letters, self.end())),
        }
    }

    /// `b3`, `Nb3`, `Nxb3`, or `ab3` on a wide board; or with its rank apart, as in `("b", 3)`.
    fn square_after(&mut self, letters: &str) -> Option<Token> {
        let rest = self.rest();
        let apart = rest.trim_start_matches(['"', '\'']);
        let apart = apart.strip_prefix([',', ';', '-']).unwrap_or(apart).trim_start_matches(' ');
        let after = apart.trim_start_matches(|c: char| c.is_ascii_digit());
        if after.len() == apart.len() {
            return None;
        }
        let gap = rest.len() - apart.len();
        let dashed = gap == 1 && rest.starts_with('-');
        // More numbers after it would make the letter a grid's label.
        let goes_on = |c: char| c.is_ascii_digit() || ".-#_*?".contains(c);
        let is_label = after.trim_start_matches([' ', ',', ';', '\t', '|']).starts_with(goes_on)
            && !after.trim_start().starts_with("->");
        if gap > 0 && !dashed && (letters.len() > 1 || is_label || letters == "x") {
            return None;
        }
        let mixed_case = matches!(letters.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        let is_long_file = self.lexer.long_files && !mixed_case && letters.len() <= 6;
        let (piece, file) =
            letters.split_at_checked(if is_long_file { 0 } else { letters.len() - 1 })?;
        let named =
            piece.is_empty() || spelling::is_piece(piece) || (mixed_case && piece.len() == 1);
        let file = match file.as_bytes() {
            &[letter] => Some(u32::from(letter & 31) - 1),
            _ => file_and_rank(&format!("{file}1")).map(|square| square.0),
        };
        let Some(file) = file.filter(|_| named) else {
            // The digits of `run2` are part of the word.
            self.at += if gap == 0 { apart.len() - after.len() } else { 0 };
            return None;
        };
        self.at += gap;
        let rank = self.digits();
        Some(self.square(file, rank, dashed))
    }

    /// Dashes, dots and the like: a sign before a number, a blank or a hole if they stand alone,
    /// and otherwise an arrow, a rule or nothing.
    fn stroke(&mut self, before: Option<char>) -> Option<Token> {
        let run = self.take(is_stroke);
        let rest = self.rest();
        if rest.starts_with('>') {
            return Some(Token::Arrow);
        }
        let opens = is_edge(before) || matches!(before, Some(':' | 'x'));
        let signed = matches!(run.trim_start_matches(['=', '*']), "-" | "−" | "–" | "." | "-.");
        if signed && (opens || run.starts_with('=')) && self.is_sign_at(0) {
            let number = self.digits();
            // Some books set the ends of a tour between dashes.
            let framed = self.rest().strip_prefix(run).is_some_and(|r| is_edge(r.chars().next()));
            return Some(Token::Value(self.value(match number {
                _ if framed || number == 0 => number,
                1 if !run.ends_with('.') => MINUS_ONE,
                _ => UNFIT,
            })));
        }
        let length = run.chars().count();
        let alone = is_edge(before) && is_edge(rest.chars().next());
        match run.chars().next()? {
            '#' | '■' | '█' | '▓' | '▒' | '░' if alone && length <= 4 => self.mark(HOLE),
            '=' | '+' | '─' | '━' | '═' => (length > 1).then_some(Token::Rule),
            _ if length > 2 && run != "..." => Some(Token::Rule),
            _ if alone => self.mark(BLANK),
            _ => None,
        }
    }

    /// What follows a backslash in LaTeX.
    fn command(&mut self) -> Option<Token> {
        let row_ends = self.rest().starts_with('\\');
        self.at += usize::from(row_ends);
        let name = if row_ends { "\\" } else { self.take(|c| c.is_ascii_alphabetic()) };
        if matches!(name, "\\" | "begin" | "end" | "cline" | "rule" | "cellcolor") {
            while self.rest().starts_with('[') || (!row_ends && self.rest().starts_with('{')) {
                self.take(|c| !matches!(c, '}' | ']'));
                self.take(|c| matches!(c, '}' | ']'));
            }
        }
        match name {
            "\\" | "cr" => Some(Token::RowEnd),
            "cdot" => self.mark(BLANK),
            "to" | "rightarrow" => Some(Token::Arrow),
            _ => None,
        }
    }

    /// What follows an opening bracket, if it is a tag of HTML or BBCode.
    fn tag(&mut self, close: char) -> Option<Token> {
        const LONGEST_TAG: usize = 200;
        let rest = self.rest();
        let length = rest.bytes().take(LONGEST_TAG).position(|b| b == close as u8 || b == b'<')?;
        let named = rest.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic());
        if !named || !rest[length..].starts_with(close) {
            return None;
        }
        self.at += length + 1;
        let name = rest[..length].split(' ').next()?;
        let within = self.lexer.in_table_row && !matches!(name, "/tr" | "/table");
        self.lexer.in_table_row = name == "tr" || within;
        match name {
            "NA" => self.mark(BLANK),
            "/td" | "/th" => Some(Token::Delimiter),
            "tr" | "/tr" | "br" | "br/" => Some(Token::RowEnd),
            _ => None,
        }
    }
}

fn is_stroke(c: char) -> bool {
    matches!(c, '-' | '.' | '_' | '*' | '?' | '=' | '+' | '#' | '·' | '•' | '–' | '—' | '−' | '□')
        || matches!(c, '─' | '━' | '═' | '■' | '█' | '▓' | '▒' | '░')
}

/// Whether a cell can end at this character.
fn is_edge(c: Option<char>) -> bool {
    c.is_none_or(|c| c.is_whitespace() || ",;&|│┃║\"'()[]{}<>".contains(c))
}
