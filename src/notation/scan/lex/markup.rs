//! LaTeX, HTML, BBCode and a terminal's colours.

use super::Scan;
use crate::notation::scan::token::{NULL, Token};

/// Room for a cell's attributes. A `<` with no `>` so near is no tag.
const LONGEST_TAG: usize = 200;
/// `&thetasym;` is the longest in HTML 4.
const LONGEST_ENTITY: usize = 9;

impl Scan<'_> {
    /// What follows a backslash.
    pub(super) fn command(&mut self) -> Option<Token> {
        if let Some(length) = ["[UndirectedEdge]", "[DirectedEdge]", "[Rule]"]
            .iter()
            .find_map(|name| self.rest().starts_with(name).then_some(name.len()))
        {
            self.at += length;
            return Some(Token::Arrow);
        }
        if self.rest().starts_with('%') {
            self.at += 1;
            return self.stray();
        }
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
            "cdot" => self.mark('.'),
            "to" | "rightarrow" => Some(Token::Arrow),
            "frac" | "tfrac" | "sqrt" | "pm" | "mp" | "approx" | "sim" => self.stray(),
            _ => None,
        }
    }

    /// What follows an `&`, which also parts the cells in LaTeX.
    pub(super) fn entity(&mut self) -> Option<Token> {
        let rest = self.rest();
        let length = rest.bytes().take(LONGEST_ENTITY + 1).position(|byte| byte == b';');
        let name = &rest[..length.unwrap_or(0)];
        let is_name = name.starts_with(|c: char| c == '#' || c.is_ascii_alphabetic())
            && name.bytes().skip(1).all(|byte| byte.is_ascii_alphanumeric());
        if !is_name {
            return Some(Token::Delimiter);
        }
        self.at += name.len() + 1;
        match name {
            "nbsp" | "#160" | "ensp" | "emsp" | "thinsp" | "quot" => None,
            "rarr" | "gt" => Some(Token::Arrow),
            _ => self.stray(),
        }
    }

    /// What follows an escape.
    pub(super) fn colour(&mut self) -> Option<Token> {
        self.take(|c| c.is_ascii_digit() || matches!(c, '[' | ';'));
        self.skip(self.rest().starts_with('m').into())
    }

    pub(super) fn is_bbcode(&self) -> bool {
        ["td]", "/td]", "tr]", "/tr]"].iter().any(|tag| self.rest().starts_with(tag))
    }

    /// What follows an opening bracket, if it is a tag of HTML or BBCode.
    pub(super) fn tag(&mut self, close: char) -> Option<Token> {
        let rest = self.rest();
        let length = rest.bytes().take(LONGEST_TAG).position(|b| b == close as u8 || b == b'<');
        let named = rest.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic());
        let Some(length) = length.filter(|&length| named && rest[length..].starts_with(close))
        else {
            return self.stray();
        };
        self.at += length + 1;
        let name = rest[..length].split(' ').next()?;
        let within = self.lexer.in_table_row && !matches!(name, "/tr" | "/table");
        self.lexer.in_table_row = name == "tr" || within;
        match name {
            "NA" => self.mark(NULL),
            // Like bars, they stand at both ends of a row.
            "/td" | "/th" => Some(Token::Bar),
            "tr" => {
                self.lexer.tokens.push(Token::RowEnd);
                Some(Token::Bar)
            }
            "/tr" | "br" | "br/" => Some(Token::RowEnd),
            _ => None,
        }
    }
}
