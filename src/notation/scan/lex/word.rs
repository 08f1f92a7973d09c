//! Squares, the names of axes, words that stand for a cell, and other words.

use super::Scan;
use crate::board::file_and_rank;
use crate::notation::Purpose;
use crate::notation::scan::spelling;
use crate::notation::scan::token::{Axis, END, NULL, PIECE, START, Token};

/// The files of the widest board have so many letters.
const LONGEST_FILE: usize = 6;

impl Scan<'_> {
    pub(super) fn word(&mut self) -> Option<Token> {
        let letters = self.take(|c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER);
        if let Some(axis) = self.unspaced_axis(letters) {
            return Some(Token::Axis(axis));
        }
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(letters));
        if matches!(self.touched(), Some(Token::Value(_))) && !is(&["st", "nd", "rd", "th"]) {
            self.spoil();
        }
        if is(&["n"]) && self.rest().starts_with(['/']) && self.rest()[1..].starts_with(['a', 'A'])
        {
            self.at += "/a".len();
            return self.mark(NULL);
        }
        if self.passes_prompt(letters) {
            return None;
        }
        let is_for_clues = self.lexer.purpose == Purpose::Clues;
        // Among clues, `S 12` is two cells, and `b 12` a label and a cell.
        let is_cell = is_for_clues && self.rest().starts_with(' ');
        if !is_cell && let Some(square) = self.square_after(letters) {
            return Some(square);
        }
        let next = self.rest().trim_start_matches([' ', '"', '\'']);
        let assigned = next.starts_with([':', '=']);
        if let Some(axis) = Axis::named(letters)
            && (assigned || letters.len() > 1)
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
            _ if is(&["na", "nan", "none", "null", "nil"]) => self.mark(NULL),
            _ if is_for_clues && is(&["o", "blank", "empty"]) => self.mark('o'),
            _ if is_for_clues && is(&["hole", "wall"]) => self.mark('#'),
            _ if is(&["x", "xx", "xxx"]) => self.mark('X'),
            _ if is(&["start"]) || letters == "S" => self.sign(START),
            _ if is(&["end"]) || matches!(letters, "E" | "F") => self.sign(END),
            "N" | "K" | "Kt" => self.sign(PIECE),
            _ => Some(Token::word(letters, self.end())),
        }
    }

    /// Passes the rest of a notebook's `Out[3]=`, whose number is none of the route's.
    fn passes_prompt(&mut self, letters: &str) -> bool {
        let label = self.rest().trim_start_matches(' ').strip_prefix('[');
        let after = label.map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
        match after.and_then(|rest| rest.strip_prefix(']')) {
            Some(rest) if matches!(letters, "In" | "Out") => {
                self.at = self.text.len() - rest.trim_start_matches([':', '=']).len();
                true
            }
            _ => false,
        }
    }

    /// An axis that neither its name nor an `=` shows to be one: as in `r2c3` and `x 2 y 3`.
    fn unspaced_axis(&self, letters: &str) -> Option<Axis> {
        let is_digit = |c: char| c.is_ascii_digit();
        let follows_axis = matches!(self.lexer.tokens[..], [.., Token::Axis(_), Token::Value(_)]);
        let is_axis = match letters {
            "r" | "R" => matches!(
                self.rest().trim_start_matches(is_digit).as_bytes(),
                [b'c' | b'C', b'0'..=b'9', ..]
            ),
            "x" => self.rest().trim_start_matches(|c| c == ' ' || is_digit(c)).starts_with("y "),
            "y" => follows_axis,
            _ => follows_axis && self.touched().is_some(),
        };
        if is_axis { Axis::named(letters) } else { None }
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
        let follows_cell = matches!(self.lexer.tokens.last(), Some(Token::Value(_)));
        let is_hole = letters == "x" || (letters == "X" && follows_cell);
        if gap > 0 && !dashed && (letters.len() > 1 || is_label || is_hole) {
            return None;
        }
        let mixed_case = matches!(letters.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        let is_long_file = self.lexer.long_files && !mixed_case && letters.len() <= LONGEST_FILE;
        let last_letter = letters.floor_char_boundary(letters.len() - 1);
        let (piece, file) = letters.split_at(if is_long_file { 0 } else { last_letter });
        let named =
            piece.is_empty() || spelling::is_piece(piece) || (mixed_case && piece.len() == 1);
        let file = match file.as_bytes() {
            &[letter] => Some(u32::from(letter & 31) - 1),
            _ => file_and_rank(&format!("{file}1")).map(|square| square.0),
        };
        // In `b3 = [[1, 4, …` it is a variable's name.
        let value = after.trim_start_matches(' ').strip_prefix(['=', ':']).unwrap_or_default();
        let value = value.trim_start_matches(['=', ' ']);
        let list = value.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
        let is_variable = matches!(
            list.as_bytes(),
            [b'(' | b'[' | b'{', b'(' | b'[' | b'{', ..] | [b'[', ..] | [b'(' | b'{']
        );
        let (Some(file), true) = (file, named && !is_variable) else {
            // The digits of `run2` are part of the word.
            self.at += if gap == 0 { apart.len() - after.len() } else { 0 };
            return None;
        };
        self.at += gap;
        let rank = self.digits();
        Some(self.square(file, rank, dashed))
    }
}
