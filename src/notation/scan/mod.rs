//! Takes the text line by line. A form that has a grammar goes to its parser, and all else through
//! the lexer. Both put their values on one sheet, which is then asked for what it holds.

mod boxes;
pub mod delimited;
pub mod lex;
mod line;
mod rows;
pub mod sheet;
mod spelling;
pub mod text;
pub mod token;

use crate::board::{Board, Piece};
use crate::error::{Result, refuse};
use crate::notation::account::Use;
use crate::notation::context::{Context, corrected};
use crate::notation::grammar::document::Document;
use crate::notation::grammar::pgn::Game;
use crate::notation::grammar::tsplib::Tsplib;
use crate::notation::grammar::{data, directions, json, outline, picture};
use crate::notation::{Form, GridLayout, Hints, MAX_BYTES, Purpose, ReadError, Reading, link};
use boxes::Drawing;
use delimited::{Heading, Splitter};
use lex::Lexer;
use line::{is_plain, line_length};
use rustc_hash::FxHashMap;
use sheet::{Gap, Kind, Setting, Sheet};
use std::cell::RefCell;
use std::ops::Range;
use text::{Place, Text};
use token::{Token, Value};

/// So much of the text ahead is in view. A longer line is taken in pieces, where it can be cut
/// between two cells.
pub const WINDOW_BYTES: usize = 1 << 16;

/// Windows overlap by this part, so that a route is seen before most of it is read.
const OVERLAP: usize = 8;

/// The sheet is looked through whenever it has doubled, and has at least so many values.
const LEAST_BATCH: usize = 1 << 15;

/// A data file names a few sizes. A log that names more than this is none.
const MOST_CONSTANTS: usize = 64;

/// What is asked of the sheet: its tours, or its clues.
pub trait Asker {
    /// Reads and forgets the rows that are over: all of them, if the text is `ended`.
    fn drain(&mut self, sheet: &mut Sheet, context: &Context, ended: bool);

    /// Reads the whole sheet, whose header holds no further.
    fn end_section(&mut self, sheet: &mut Sheet, context: &Context);

    /// Takes a route that a grammar has read whole, or its refusal.
    fn add(&mut self, result: Result<Reading>, uses: Vec<Use>);
}

pub struct Reader<'a> {
    pub hints: &'a Hints,
    pub lexer: Lexer,
    pub sheet: Sheet,
    pub asker: &'a mut dyn Asker,
    pub context: Context,
    /// Why the JSON, if there was any, may have held no tour.
    pub empty_json: Option<ReadError>,
    pub game: Game,
    /// What a data file has said so far, as in `side = 5;`.
    pub constants: FxHashMap<String, u32>,
    tsplib: Tsplib,
    splitter: Splitter,
    heading: Option<Heading>,
    drawing: Option<Drawing>,
    follows_rule: bool,
    batch: usize,
    packed_ranks: usize,
    // How far the text has been looked through for each of these, so that it is only once.
    spelling_known_before: u32,
    no_json_before: u32,
    pub no_outline_before: u32,
    pub no_picture_before: u32,
    pub no_directions_before: u32,
}

impl<'a> Reader<'a> {
    pub fn new(
        hints: &'a Hints,
        purpose: Purpose,
        keeps_account: bool,
        asker: &'a mut dyn Asker,
    ) -> Self {
        let mut lexer = Lexer::default();
        lexer.purpose = purpose;
        lexer.spans = keeps_account.then(Vec::new);
        let mut context = Context::new(None, None, hints);
        context.uses = keeps_account.then(RefCell::default);
        Self {
            hints,
            lexer,
            sheet: Sheet::default(),
            asker,
            context,
            empty_json: None,
            game: Game::None,
            constants: FxHashMap::default(),
            tsplib: Tsplib::default(),
            splitter: Splitter::default(),
            heading: None,
            drawing: None,
            follows_rule: false,
            batch: LEAST_BATCH,
            packed_ranks: 0,
            spelling_known_before: 0,
            no_json_before: 0,
            no_outline_before: 0,
            no_picture_before: 0,
            no_directions_before: 0,
        }
    }

    pub fn read(&mut self, text: &mut Text) -> Result<()> {
        if let Some(given) = self.context.board.clone() {
            self.context.joined(given)?;
        }
        let mut is_blank = true;
        let mut opens_line = true;
        loop {
            let place = text.place;
            let ahead = text.ahead(WINDOW_BYTES)?;
            if ahead.is_empty() {
                break;
            }
            let is_fresh = opens_line && self.lexer.tokens.is_empty() && !self.game.is_in_comment();
            if is_fresh && place.offset >= self.no_json_before {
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
                    Err(length) => self.no_json_before = place.offset + length as u32,
                }
            }
            if is_fresh && outline::read(self, text)? {
                self.sheet.widen_gap(Gap::Line);
                is_blank = false;
                continue;
            }
            let mut length = line_length(text)?;
            let ahead = text.ahead(length)?;
            let line = ahead[..length].trim_end_matches('\n');
            is_blank &= line.trim().is_empty();
            let parsed = if is_fresh { self.block(line, ahead, place) } else { None };
            if let Some(parsed) = parsed {
                length = parsed;
            } else if opens_line || !line.trim_matches([',', ' ']).is_empty() {
                self.learn_spelling(line, ahead, place);
                self.line(line, ahead, place)?;
            }
            opens_line = ahead[..length].ends_with('\n');
            if opens_line {
                self.sheet.widen_gap(Gap::Line);
            }
            text.advance(length);
        }
        if is_blank {
            refuse!(ReadError::InputEmpty);
        }
        if let Game::Comment { line, .. } = self.game {
            refuse!(ReadError::CommentNotClosed { line });
        }
        self.end_line()?;
        if self.empty_json.is_some() {
            self.asker.drain(&mut self.sheet, &self.context, true);
        }
        if !matches!(self.empty_json, Some(ReadError::JsonWithoutTour { outcome: Some(_) })) {
            self.asker.end_section(&mut self.sheet, &self.context);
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
        self.add_route(Ok(reading));
        Ok(Some(length + 1))
    }

    /// Parses the lines that come next, if they are a form with a grammar, and gives their length.
    fn block(&mut self, line: &str, ahead: &str, place: Place) -> Option<usize> {
        if self.lexer.purpose == Purpose::Clues
            && place.offset >= self.no_picture_before
            && let Some(length) = picture::read(self, ahead, place)
        {
            return Some(length);
        }
        if is_plain(line) {
            return None;
        }
        if self.constants.len() < MOST_CONSTANTS && line.ends_with(';') {
            self.constants.extend(data::constants(line).map(|(name, value)| (name.into(), value)));
        }
        if self.lexer.purpose == Purpose::Tours
            && place.offset >= self.no_directions_before
            && let Some(length) = directions::read(self, line, ahead, place)
        {
            return Some(length);
        }
        data::read(self, line, ahead, place)
    }

    fn learn_spelling(&mut self, line: &str, ahead: &str, place: Place) {
        let board = self.context.board.as_ref();
        if place.offset >= self.spelling_known_before {
            let window = &ahead[..ahead.floor_char_boundary(WINDOW_BYTES)];
            self.spelling_known_before =
                place.offset + (window.len() - window.len() / OVERLAP) as u32;
            self.lexer.long_files = match board.and_then(Board::flat) {
                Some((_, files)) => files > spelling::LETTERS,
                None => self.lexer.long_files || spelling::has_long_files(window),
            };
            self.lexer.wide_blanks =
                self.lexer.purpose == Purpose::Clues && spelling::has_wide_blanks(window);
        }
        // Looking ahead from each of many lines without a figure would take too long.
        if !line.contains(|c: char| c.is_ascii_digit()) {
            return;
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

    pub fn begin_line(&mut self, place: Place) {
        self.sheet.next.line = place.line;
        self.sheet.next.origin = place.offset;
    }

    /// Adds a grid that a grammar has parsed. Each value comes with the place of its line.
    pub fn add_grid(&mut self, cells: &[(Value, Place)], files: usize, layout: GridLayout) {
        for rank in cells.chunks(files.max(1)) {
            self.begin_line(rank[0].1);
            self.sheet.widen_gap(Gap::Line);
            self.sheet.next.kind = Kind::Numbers;
            self.sheet.next.setting = Setting::Parsed(layout);
            self.sheet.next.words = 0;
            self.sheet.add(None, rank.iter().map(|cell| cell.0), &[]);
        }
        self.sheet.unfit.extend(std::mem::take(&mut self.lexer.unfit));
    }

    /// Adds a route that a grammar has parsed, after those of the rows so far.
    pub fn add_route(&mut self, result: Result<Reading>) {
        self.asker.drain(&mut self.sheet, &self.context, true);
        self.asker.add(result, Vec::new());
    }

    pub fn refuse_part(&mut self, error: ReadError) {
        self.add_route(Err(error.into()));
    }

    pub fn note_parsed(&mut self, span: Range<u32>) {
        if self.lexer.purpose == Purpose::Tours {
            return;
        }
        match self.sheet.parsed.last_mut() {
            // The next line.
            Some(last) if last.end + 1 == span.start => last.end = span.end,
            _ => self.sheet.parsed.push(span),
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
                rows::add_line(&mut self.sheet, tokens, self.lexer.purpose);
            }
        }
        self.lexer.tokens.clear();
        self.sheet.unfit.extend(std::mem::take(&mut self.lexer.unfit));
        Ok(())
    }

    pub fn drain_if_due(&mut self) -> Result<()> {
        if self.sheet.values.len() >= self.batch {
            self.asker.drain(&mut self.sheet, &self.context, false);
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
        self.asker.end_section(&mut self.sheet, &self.context);
        let uses = self.context.uses.take();
        self.context = Context::new(board, piece, self.hints);
        self.context.uses = uses;
        self.spelling_known_before = 0;
        self.heading = None;
        self.sheet.widen_gap(Gap::Text);
        Ok(())
    }

    pub fn link(&mut self, fragment: &str) -> Result<()> {
        self.end_line()?;
        self.sheet.widen_gap(Gap::Text);
        let reading = link::decode(fragment).and_then(|(route, view)| {
            Ok(Reading { view: Some(view), ..corrected(route, Form::Link, self.hints)? })
        });
        self.add_route(reading);
        Ok(())
    }
}
