//! The names of cells: `a1` on a flat board, a binary word on {0,1}^k, a tuple elsewhere.

use super::{Board, Cell, Corner};
use crate::board::BoardError;
use crate::error::{Result, refuse};

/// The letters of a 0-based file: a to z, then aa, ab and so on.
pub fn file_name(column: u32) -> String {
    let letter = char::from(b'a' + (column % 26) as u8);
    if column < 26 { letter.into() } else { format!("{}{letter}", file_name(column / 26 - 1)) }
}

/// The 0-based file and the 1-based rank of a square such as `a1` or `AB12`.
pub fn file_and_rank(square: &str) -> Option<(u32, u32)> {
    let (letters, digits) = square.split_at(square.find(|c: char| !c.is_ascii_alphabetic())?);
    let file = letters
        .bytes()
        .try_fold(0u32, |file, letter| file.checked_mul(26)?.checked_add(u32::from(letter & 31)))?
        .checked_sub(1)?;
    digits.bytes().all(|digit| digit.is_ascii_digit()).then_some((file, digits.parse().ok()?))
}

impl Board {
    pub fn name(&self, cell: Cell) -> String {
        if let Some((ranks, files)) = self.flat() {
            return format!("{}{}", file_name(cell % files), ranks - cell / files);
        }
        let coords: Vec<String> = self.coords(cell).iter().map(u32::to_string).collect();
        if self.is_hypercube() { coords.concat() } else { format!("({})", coords.join(",")) }
    }

    /// The cell or hole with this name. 0-based coordinates in brackets are accepted on every
    /// board, and a [`Corner`] on a flat one.
    pub fn parse_square(&self, text: &str) -> Result<Cell> {
        let text = text.trim();
        if let Some(cell) = Corner::named(text).and_then(|corner| corner.cell(self)) {
            return Ok(cell);
        }
        let coords =
            if let (Some((ranks, _)), Some((file, rank))) = (self.flat(), file_and_rank(text)) {
                Some(vec![ranks.wrapping_sub(rank), file])
            } else if self.is_hypercube()
                && !text.is_empty()
                && text.bytes().all(|bit| matches!(bit, b'0' | b'1'))
            {
                Some(text.bytes().map(|bit| u32::from(bit - b'0')).collect())
            } else {
                let inside =
                    text.strip_prefix(['(', '[']).and_then(|text| text.strip_suffix([')', ']']));
                inside.and_then(|inside| inside.split(',').map(|x| x.trim().parse().ok()).collect())
            };
        match coords.map(|coords| self.cell_at(&coords)) {
            Some(Some(cell)) => Ok(cell),
            Some(None) => {
                refuse!(BoardError::SquareOffBoard { text: text.into(), board: self.plain() })
            }
            None => refuse!(BoardError::NotASquare { text: text.into(), board: self.plain() }),
        }
    }

    /// Names separated by commas, semicolons or spaces; those inside brackets do not separate.
    pub fn square_names(text: &str) -> impl Iterator<Item = &str> {
        let mut inside = false;
        let separator = move |c: char| {
            inside = matches!(c, '(' | '[') || inside && !matches!(c, ')' | ']');
            !inside && (matches!(c, ',' | ';') || c.is_whitespace())
        };
        text.split(separator).filter(|name| !name.is_empty())
    }

    pub fn parse_squares(&self, text: &str) -> Result<Vec<Cell>> {
        Self::square_names(text).map(|name| self.parse_square(name)).collect()
    }
}
