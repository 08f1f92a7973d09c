//! One line: a part of a drawing, a form with a grammar, a row under a heading, or tokens.

use super::boxes::{self, Drawing, Part};
use super::delimited::{self, Heading, MOST_EMPTY_FIELDS, empty_fields, has_too_many_empty_fields};
use super::sheet::Gap;
use super::text::{Place, Text};
use super::token::Token;
use super::{Reader, WINDOW_BYTES, rows};
use crate::error::{Result, refuse};
use crate::notation::grammar::pgn::{self, Game};
use crate::notation::grammar::{game_id, header};
use crate::notation::write::HEADER;
use crate::notation::{MAX_BYTES, ReadError, link, on_line};

impl Reader<'_> {
    /// Takes a line, or a piece of a long one. `ahead` begins with it.
    pub fn line(&mut self, line: &str, ahead: &str, place: Place) -> Result<()> {
        if self.lexer.tokens.is_empty() {
            self.begin_line(place);
        }
        if self.heading.is_none()
            && self.game == Game::None
            && is_plain(line)
            && !line.trim().is_empty()
        {
            return self.plain_line(line, place);
        }
        if self.is_frame(line, ahead, place) {
            return Ok(());
        }
        if line.trim().is_empty() {
            return self.end_paragraph();
        }
        if line.len() > MOST_EMPTY_FIELDS && has_too_many_empty_fields(line) {
            refuse!(ReadError::TooManyEmptyFields { line: place.line });
        }
        if !self.game.is_in_comment() && self.parsed_line(line, place)? {
            return Ok(());
        }
        let line = self.game.main_line(line, place.line);
        let last_of_tour = self.tsplib.last_line(&line);
        if !self.headed_row(&line, place) {
            let rows = self.sheet.rows.len();
            self.lex_fields(last_of_tour.unwrap_or(&line), place);
            let is_worded = self.lexer.tokens.iter().any(Token::is_word);
            if !self.lexer.is_within_row() {
                self.end_line()?;
            }
            if is_worded && self.sheet.rows.len() == rows {
                self.heading = Heading::of(&line, &mut self.splitter).or(self.heading.take());
            }
        }
        if last_of_tour.is_some() {
            self.sheet.widen_gap(Gap::Text);
        }
        self.drain_if_due()
    }

    /// Numbers and spaces can be nothing else, so they go the short way.
    fn plain_line(&mut self, line: &str, place: Place) -> Result<()> {
        self.drawing = None;
        self.follows_rule = false;
        self.sheet.next.is_boxed = false;
        self.lexer.lex(line, place.offset);
        if !self.lexer.is_within_row() {
            self.end_line()?;
        }
        self.drain_if_due()
    }

    /// Takes the line, if it holds nothing but the table's bars, rules and delimiters.
    fn is_frame(&mut self, line: &str, ahead: &str, place: Place) -> bool {
        let is_rule = boxes::is_rule(line);
        let follows_rule = std::mem::replace(&mut self.follows_rule, is_rule);
        if boxes::has_bar(line) {
            self.drawing
                .get_or_insert_with(|| Drawing::of(ahead, follows_rule, self.lexer.purpose));
        } else if !is_rule {
            self.drawing = None;
        }
        self.sheet.next.is_boxed = self.drawing.as_ref().is_some_and(|drawing| drawing.is_boxed);
        self.lexer.hollow_bars = self.drawing.as_ref().is_some_and(|d| d.has_hollow_bars);
        let fields = match self.drawing.as_mut().map(|drawing| drawing.part(line)) {
            _ if !self.lexer.tokens.is_empty() => None,
            Some(Part::Frame) => Some(0),
            Some(Part::EmptyRank(boxes)) => Some(boxes),
            Some(Part::Rank) | None => empty_fields(line),
        };
        let Some(fields) = fields else { return false };
        self.sheet.add_void(fields);
        self.note_parsed(place.offset..place.offset + line.len() as u32);
        true
    }

    fn end_paragraph(&mut self) -> Result<()> {
        self.game.end_paragraph();
        self.lexer.end_paragraph();
        if !self.lexer.is_within_row() {
            self.end_line()?;
            self.sheet.widen_gap(Gap::Space);
        }
        Ok(())
    }

    /// Parses the line, if it is by itself a form with a grammar.
    fn parsed_line(&mut self, line: &str, place: Place) -> Result<bool> {
        let has_hash = line.contains('#');
        if has_hash && let Some((_, fields)) = line.split_once(HEADER) {
            let header = header::parse(fields).map_err(on_line(place.line))?;
            if !header.given.is_empty() {
                return Err(on_line(place.line)(ReadError::LettersWithoutWords.into()));
            }
            self.declare(Some(header.board), Some(header.piece))?;
            self.context.closed = header.closed;
            self.context.is_in_order = header.is_in_order;
            self.context.walls = header.walls;
            self.note_parsed(place.offset..place.offset + line.len() as u32);
            return Ok(true);
        }
        if has_hash || link::has_prefix_in(line) {
            let links = link::find(line);
            links.iter().try_for_each(|fragment| self.link(fragment))?;
            if !links.is_empty() {
                return Ok(true);
            }
        }
        Ok(pgn::read_tag(self, line, place) || game_id::read(self, line, place))
    }

    fn lex_fields(&mut self, line: &str, place: Place) {
        let Some(delimiter) = delimited::delimiter(line) else {
            return self.lexer.lex(line, place.offset);
        };
        for (i, field) in self.splitter.fields(line, delimiter).into_iter().enumerate() {
            self.lexer.tokens.extend((i > 0).then_some(Token::Delimiter));
            self.lexer.lex(&line[field.clone()], place.offset + field.start as u32);
        }
        if delimiter != b',' || line.contains('"') {
            let unfit = &mut self.lexer.unfit;
            rows::join_decimals(&mut self.lexer.tokens, |whole, part| {
                unfit.insert(whole.end, format!("{},{}", whole.number, part.number));
            });
        }
    }

    /// Takes the line as a row under the heading, if it is one. Any other line of figures ends the
    /// table.
    fn headed_row(&mut self, line: &str, place: Place) -> bool {
        let Some(heading) = &self.heading else { return false };
        let fields = self.splitter.fields(line, heading.delimiter);
        if !line.contains(char::is_numeric) {
            return false;
        }
        if fields.len() != heading.fields {
            self.heading = None;
            return false;
        }
        heading.add_row(line, &fields, place, &mut self.lexer, &mut self.sheet);
        true
    }
}

/// Whether it is only numbers and spaces, as most lines of a long file are.
pub fn is_plain(line: &str) -> bool {
    line.bytes().fold(true, |is_plain, byte| is_plain & (byte == b' ' || byte.is_ascii_digit()))
}

/// The length of the next line with its end, or of as much of a long list as ends with a cell.
pub fn line_length(text: &mut Text) -> Result<usize> {
    let line = text.place.line;
    let mut wanted = WINDOW_BYTES;
    loop {
        let ahead = text.ahead(wanted)?;
        if let Some(end) = ahead.find('\n') {
            return Ok(end + 1);
        }
        if ahead.len() < wanted {
            return Ok(ahead.len());
        }
        let after_square = || {
            let is_square =
                |w: &[u8]| w[0].is_ascii_lowercase() && w[1].is_ascii_digit() && w[2] == b' ';
            Some(ahead.as_bytes().windows(3).rposition(is_square)? + 2)
        };
        if let Some(end) = ahead.rfind([')', ']', '}']).or_else(after_square) {
            return Ok(end + 1);
        }
        if ahead.len() > MAX_BYTES {
            refuse!(ReadError::RouteTooLong { line });
        }
        wanted = (2 * ahead.len()).min(MAX_BYTES + 1);
    }
}
