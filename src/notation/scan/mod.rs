//! Takes the text line by line, and hands each line to whatever reads its syntax.

pub mod delimited;
mod lex;
mod rows;
pub mod sheet;
mod spelling;
pub mod text;
pub mod token;

use crate::board::{Board, Piece};
use crate::error::{Result, refuse};
use crate::notation::context::{Context, corrected};
use crate::notation::grammar::document::Document;
use crate::notation::grammar::{header, json};
use crate::notation::tours::{Routes, Sink};
use crate::notation::write::HEADER;
use crate::notation::{Form, Hints, MAX_BYTES, ReadError, Reading, link, on_line};
use delimited::{
    Heading, MOST_EMPTY_FIELDS, Splitter, delimiter, empty_fields, has_too_many_empty_fields,
};
use lex::Lexer;
use sheet::{Gap, Kind, Setting, Sheet};
use std::cell::RefCell;
use text::{Place, Text};
use token::{Cue, NOTHING, Token, Value};

/// A longer line is taken in pieces, where it can be cut between two cells.
pub const WINDOW_BYTES: usize = 1 << 16;

/// The sheet is looked through whenever it has doubled, and has at least so many values.
const LEAST_BATCH: usize = 1 << 15;

pub struct Reader<'a> {
    pub hints: &'a Hints,
    pub lexer: Lexer,
    pub sheet: Sheet,
    pub routes: Routes<'a>,
    pub context: Context,
    /// Why the JSON, if there was any, may have held no tour.
    pub empty_json: Option<ReadError>,
    splitter: Splitter,
    heading: Option<Heading>,
    batch: usize,
    /// How far the text has been looked through for long files, and for JSON in vain.
    files_seen: u32,
    not_json: u32,
    packed_ranks: usize,
    barred_lines: usize,
    /// In a TSPLIB file, where −1 ends each tour.
    tour_section: bool,
}

impl<'a> Reader<'a> {
    pub fn new(hints: &'a Hints, keeps_account: bool, sink: Sink<'a>) -> Self {
        let mut lexer = Lexer::default();
        lexer.spans = keeps_account.then(Vec::new);
        let mut context = Context::new(None, None, hints);
        context.uses = keeps_account.then(RefCell::default);
        Self {
            hints,
            lexer,
            sheet: Sheet::default(),
            routes: Routes::new(sink),
            context,
            empty_json: None,
            splitter: Splitter::default(),
            heading: None,
            batch: LEAST_BATCH,
            files_seen: 0,
            not_json: 0,
            packed_ranks: 0,
            barred_lines: 0,
            tour_section: false,
        }
    }

    pub fn read(&mut self, text: &mut Text) -> Result<()> {
        let mut is_blank = true;
        let mut opens_line = true;
        loop {
            let place = text.place;
            let ahead = text.ahead(WINDOW_BYTES)?;
            if ahead.is_empty() {
                break;
            }
            if opens_line && place.offset >= self.not_json && self.lexer.tokens.is_empty() {
                if let Some(length) = self.document(ahead)? {
                    text.advance(length);
                    is_blank = false;
                    continue;
                }
                match json::probe(ahead, place)? {
                    Ok(()) => {
                        json::read(text, self)?;
                        is_blank = false;
                        opens_line = false;
                        continue;
                    }
                    Err(length) => self.not_json = place.offset + length as u32,
                }
            }
            let length = line_length(text)?;
            let ahead = text.ahead(length)?;
            let piece = &ahead[..length];
            let line = piece.trim_end_matches('\n');
            // Looking ahead from each of many lines without a figure would take quadratic time.
            if line.contains(|c: char| c.is_ascii_digit()) {
                self.learn_spelling(ahead, place);
            }
            is_blank &= line.trim().is_empty();
            if opens_line || !line.trim_matches([',', ' ']).is_empty() {
                self.line(line, place)?;
            }
            opens_line = piece.ends_with('\n');
            if opens_line {
                self.sheet.widen_gap(Gap::Line);
            }
            text.advance(length);
        }
        if is_blank {
            refuse!(ReadError::InputEmpty);
        }
        self.end_line()?;
        if self.empty_json.is_some() {
            self.routes.drain(&mut self.sheet, &self.context, true);
        }
        if !matches!(self.empty_json, Some(ReadError::JsonWithoutTour { outcome: Some(_) })) {
            self.routes.end_section(&mut self.sheet, &self.context);
        }
        Ok(())
    }

    /// Reads one of our own JSON lines the quick way, if one comes next, and gives its length.
    fn document(&mut self, ahead: &str) -> Result<Option<usize>> {
        let is_plain =
            ahead.starts_with(r#"{"format":"quarte-tour""#) && self.context.uses.is_none();
        let Some(length) = is_plain.then(|| ahead.find('\n')).flatten() else { return Ok(None) };
        let Some(reading) = Document::read_whole(&ahead[..length], self.hints)? else {
            return Ok(None);
        };
        self.routes.drain(&mut self.sheet, &self.context, true);
        self.routes.add(Ok(reading), Vec::new());
        Ok(Some(length + 1))
    }

    fn learn_spelling(&mut self, ahead: &str, place: Place) {
        let board = self.context.board.as_ref();
        if place.offset >= self.files_seen {
            let window = &ahead[..ahead.floor_char_boundary(WINDOW_BYTES)];
            self.files_seen = place.offset + window.len() as u32 * 7 / 8;
            self.lexer.long_files = match board.and_then(Board::flat) {
                Some((_, files)) => files > 26,
                None => self.lexer.long_files || spelling::has_long_files(window),
            };
        }
        if self.sheet.next.gap >= Gap::Space || self.sheet.next.words != 0 {
            self.lexer.word_length = spelling::word_length(ahead, board);
        }
        self.packed_ranks = self.packed_ranks.saturating_sub(1);
        if self.packed_ranks == 0 && self.lexer.word_length.is_none() {
            self.packed_ranks = spelling::packed_ranks(ahead);
        }
        self.lexer.packed = self.packed_ranks > 0;
    }

    /// Takes a line, or a piece of a long one.
    pub fn line(&mut self, line: &str, place: Place) -> Result<()> {
        let trimmed = line.trim();
        let has = |mark: u8| line.bytes().fold(false, |found, byte| found | (byte == mark));
        let has_hash = has(b'#');
        self.barred_lines = if has(b'|') { self.barred_lines + 1 } else { 0 };
        if trimmed.is_empty() {
            self.lexer.end_paragraph();
            if !self.lexer.is_within_row() {
                self.end_line()?;
                self.sheet.widen_gap(Gap::Space);
            }
            return Ok(());
        }
        if self.lexer.tokens.is_empty() {
            self.begin_line(place);
            if let Some(fields) = empty_fields(line) {
                self.sheet.add_void(fields);
                return Ok(());
            }
        }
        if line.len() > MOST_EMPTY_FIELDS && has_too_many_empty_fields(line) {
            refuse!(ReadError::TooManyEmptyFields { line: place.line });
        }
        if let Some((_, fields)) = has_hash.then(|| line.split_once(HEADER)).flatten() {
            let (board, piece) = header::parse(fields).map_err(on_line(place.line))?;
            return self.declare(Some(board), Some(piece));
        }
        let links = if has_hash || line.contains("t1.") { link::find(line) } else { Vec::new() };
        if !links.is_empty() {
            return links.iter().try_for_each(|fragment| self.link(fragment));
        }
        let is_markdown_rule =
            self.barred_lines == 2 && trimmed.trim_matches(['|', '-', ':', ' ']).is_empty();
        if is_markdown_rule {
            return Ok(());
        }
        if matches!(trimmed.as_bytes(), [b'[', b'A'..=b'Z', .., b'"', b']']) {
            self.game_tag(line, place);
            return Ok(());
        }
        self.tour_section |= trimmed == "TOUR_SECTION";
        let ended = trimmed.strip_suffix("-1").filter(|_| self.tour_section);
        if !self.headed_row(line, place) {
            let rows = self.sheet.rows.len();
            self.lex_fields(
                if ended.is_some() { &line[..line.trim_end().len() - 2] } else { line },
                place,
            );
            let is_worded = self.lexer.tokens.iter().any(Token::is_word);
            if !self.lexer.is_within_row() {
                self.end_line()?;
            }
            if is_worded && self.sheet.rows.len() == rows {
                self.heading = Heading::of(line, &mut self.splitter).or(self.heading.take());
            }
        }
        if ended.is_some() {
            self.sheet.widen_gap(Gap::Text);
        }
        self.drain_if_due()
    }

    pub fn begin_line(&mut self, place: Place) {
        self.sheet.next.line = place.line;
        self.sheet.next.origin = place.offset;
    }

    fn lex_fields(&mut self, line: &str, place: Place) {
        let Some(delimiter) = delimiter(line) else { return self.lexer.lex(line, place.offset) };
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

    /// Makes rows of the tokens so far.
    pub fn end_line(&mut self) -> Result<()> {
        // A square is two values, and a row takes at least two tokens with its delimiter.
        let tokens = self.lexer.tokens.len();
        let Sheet { values, rows, .. } = &mut self.sheet;
        let reserved = values.try_reserve(2 * tokens).and(rows.try_reserve(tokens / 2));
        reserved.map_err(|_| ReadError::InputExceedsMemory)?;
        for (i, tokens) in self.lexer.tokens.split_mut(|&token| token == Token::RowEnd).enumerate()
        {
            self.sheet.widen_gap(if i > 0 { Gap::Line } else { Gap::None });
            if !tokens.is_empty() {
                rows::add_line(&mut self.sheet, tokens);
            }
        }
        self.lexer.tokens.clear();
        self.sheet.unfit.extend(std::mem::take(&mut self.lexer.unfit));
        Ok(())
    }

    pub fn drain_if_due(&mut self) -> Result<()> {
        if self.sheet.values.len() >= self.batch {
            self.routes.drain(&mut self.sheet, &self.context, false);
            self.batch = LEAST_BATCH.max(2 * self.sheet.values.len());
        }
        match self.sheet.rows.first() {
            Some(first) if (self.sheet.next.origin - first.origin) as usize > MAX_BYTES => {
                refuse!(ReadError::RouteTooLong { line: first.line })
            }
            _ => Ok(()),
        }
    }

    /// Ends the section, and starts one in which the board and the piece are as given.
    pub fn declare(&mut self, board: Option<Board>, piece: Option<Piece>) -> Result<()> {
        self.end_line()?;
        self.routes.end_section(&mut self.sheet, &self.context);
        let uses = self.context.uses.take();
        self.context = Context::new(board, piece, self.hints);
        self.context.uses = uses;
        self.files_seen = 0;
        self.heading = None;
        self.sheet.widen_gap(Gap::Text);
        Ok(())
    }

    pub fn link(&mut self, fragment: &str) -> Result<()> {
        self.end_line()?;
        self.routes.drain(&mut self.sheet, &self.context, true);
        self.sheet.widen_gap(Gap::Text);
        let reading = link::decode(fragment).and_then(|(route, view)| {
            Ok(Reading { view: Some(view), ..corrected(route, Form::Link, self.hints)? })
        });
        self.routes.add(reading, Vec::new());
        Ok(())
    }

    /// A tag of PGN. Only the position matters, if it has one knight: the route starts there.
    fn game_tag(&mut self, line: &str, place: Place) {
        self.sheet.widen_gap(Gap::Text);
        let Some((before, rest)) = line.split_once("[FEN \"") else { return };
        let position = rest.split([' ', '"']).next().unwrap_or_default();
        let knight = if position.contains('N') { 'N' } else { 'n' };
        let Some((above, below)) = position.split_once(knight).filter(|(_, b)| !b.contains(knight))
        else {
            return;
        };
        let left = above.rsplit('/').next().unwrap_or_default();
        let file = left.chars().map(|c| c.to_digit(10).unwrap_or(1)).sum();
        let rank = below.matches('/').count() as u32 + 1;
        let end = place.offset + (before.len() + "[FEN \"".len() + position.len()) as u32;
        self.lexer.spans.iter_mut().for_each(|spans| spans.push(end - position.len() as u32..end));
        let next = self.sheet.next;
        self.sheet.next.kind = Kind::Square;
        self.sheet.next.cue = Cue::Start;
        self.sheet.next.aside = true;
        self.sheet.add(None, [file, rank].map(|number| Value { number, end }), &[]);
        self.sheet.next = next;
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
        let lexer = &mut self.lexer;
        let mut only_token = |field: std::ops::Range<usize>| {
            lexer.lex(&line[field.clone()], place.offset + field.start as u32);
            let token = lexer.tokens.first().copied().filter(|_| lexer.tokens.len() == 1);
            lexer.tokens.clear();
            token
        };
        let tokens = Vec::from_iter(fields.into_iter().map(&mut only_token));
        let value = |&field: &usize| match tokens[field] {
            Some(Token::Value(value)) => value,
            _ => NOTHING,
        };
        let step = heading.step.as_ref().map(value).filter(Value::is_numeral);
        let coords = Vec::from_iter(heading.axes.iter().map(value));
        self.sheet.next.words = 0;
        self.sheet.next.setting = Setting::Named;
        self.sheet.unfit.extend(std::mem::take(&mut self.lexer.unfit));
        if let Some(Token::Square { file, rank, dashed }) = heading.square.and_then(|i| tokens[i]) {
            self.sheet.next.kind = Kind::Square;
            self.sheet.next.setting = if dashed { Setting::Dashed } else { Setting::Named };
            self.sheet.add(step, [Value { number: file, ..rank }, rank], &coords);
        } else {
            self.sheet.next.kind = Kind::Numbers;
            self.sheet.add(step, coords, &[]);
        }
        true
    }
}

/// The length of the next line with its end, or of as much of a long list as ends with a cell.
fn line_length(text: &mut Text) -> Result<usize> {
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
