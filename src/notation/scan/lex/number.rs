//! Numbers, and what only begins like one.

use super::Scan;
use crate::notation::scan::token::{MAX_NUMBER, Token, UNFIT};
use std::ops::RangeInclusive;

/// From 1/12/2026 to 2026-12-01. A time of day has 8 characters.
const DATE_LENGTHS: RangeInclusive<usize> = 8..=10;

impl Scan<'_> {
    /// Passes an unsigned number, and gives it or [`UNFIT`].
    #[inline(always)] // With `number`, it is most of the work on most texts.
    pub(super) fn digits(&mut self) -> u32 {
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
    pub(super) fn number(&mut self) -> Option<Token> {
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
            // It may be 20, or 2 and the square e1.
            [b'e' | b'E', b'0'..=b'9', ..] => {
                self.at += 1;
                self.digits();
                UNFIT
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
        let run = text
            .iter()
            .take(DATE_LENGTHS.end() + 1)
            .take_while(|&&byte| byte == mark || byte.is_ascii_digit());
        let marks = run.clone().filter(|&&byte| byte == mark).count();
        DATE_LENGTHS.contains(&run.count()) && marks == 2 && before.last() != Some(&mark)
    }
}
