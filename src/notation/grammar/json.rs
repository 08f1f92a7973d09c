//! JSON of any shape, as a stream. An object with `sides` and a `path` is one of our documents; all
//! other values go to the sheet as tokens, so a route may lie under any key.

use super::document::Document;
use super::json_bytes::{Bytes, Shared};
use super::picture;
use crate::error::{Error, Result};
use crate::notation::account::{Role, Use};
use crate::notation::scan::sheet::Gap;
use crate::notation::scan::text::{Place, Text};
use crate::notation::scan::token::{Axis, NULL, Token, Value};
use crate::notation::scan::{Reader, WINDOW_BYTES};
use crate::notation::{NARROWEST, Purpose, ReadError, link};
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use std::fmt;

/// A list with more elements than this is no single cell or move.
const MOST_IN_TUPLE: usize = 6;

/// Whether a JSON list or object comes next, on lines of its own. If not, for how many bytes the
/// text only seemed to be one.
pub fn probe(ahead: &str, place: Place) -> Result<Result<(), usize>> {
    if !ahead.trim_start_matches([' ', '\t']).starts_with(['{', '[']) {
        return Ok(Err(0));
    }
    let mut values = serde_json::Deserializer::from_str(ahead).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Err(error)) if error.is_eof() && ahead.len() >= WINDOW_BYTES => Ok(Ok(())),
        Some(Err(error)) => {
            let seen: usize = ahead.split_inclusive('\n').take(error.line()).map(str::len).sum();
            let is_ours = ["\"quarte-", "\"sides\""].iter().any(|key| ahead[..seen].contains(key));
            if is_ours { Err(damaged(&error, place)) } else { Ok(Err(seen)) }
        }
        _ => {
            let rest = ahead[values.byte_offset()..].trim_start_matches([' ', '\t', ',', ']', '}']);
            let ends = rest.is_empty() || rest.starts_with('\n') || rest.starts_with("{\"format");
            Ok(if ends { Ok(()) } else { Err(values.byte_offset()) })
        }
    }
}

fn damaged(error: &serde_json::Error, start: Place) -> Error {
    let words = error.to_string();
    let cause = words.split(" at line").next().unwrap_or_default();
    let line = start.line as usize + error.line().saturating_sub(1);
    ReadError::JsonDamaged { cause: format!("{cause} at line {line} column {}", error.column()) }
        .into()
}

/// Reads one value from the text.
pub fn read(text: &mut Text, reader: &mut Reader) -> Result<()> {
    let start = text.place;
    let mut state = State {
        reader,
        start,
        ours: false,
        in_path: false,
        key: None,
        members: Vec::new(),
        links: Vec::new(),
        labels: Vec::new(),
        sides: None,
    };
    state.walk(text)?;
    state.end_line(false)?;
    state.reader.empty_json.get_or_insert(ReadError::JsonWithoutTour { outcome: None });
    std::mem::take(&mut state.links).iter().try_for_each(|link| state.reader.link(link))
}

struct State<'r, 'a> {
    reader: &'r mut Reader<'a>,
    start: Place,
    /// One of our documents has been met, so the rest is only about it.
    ours: bool,
    /// A `path` is being read as any other value, so no key within it is ours.
    in_path: bool,
    /// Where in the line the key stands whose value is in hand, until that proves to be long.
    key: Option<usize>,
    /// Where in the line each member starts.
    members: Vec<usize>,
    links: Vec<String>,
    labels: Vec<Use>,
    /// The sides that the enclosing object gives to its `tours`.
    sides: Option<Vec<u32>>,
}

impl State<'_, '_> {
    fn walk(&mut self, text: &mut Text) -> Result<()> {
        let start = text.place;
        let shared = Shared::default();
        let mut json = serde_json::Deserializer::from_reader(Bytes { text, shared: &shared });
        let outcome = Walk { state: self, shared: &shared }.deserialize(&mut json);
        outcome
            .map(drop)
            .map_err(|error| shared.refusal.take().unwrap_or_else(|| damaged(&error, start)))
    }

    fn push(&mut self, token: Token, place: Place) {
        if self.reader.lexer.tokens.is_empty() {
            self.reader.begin_line(Place { offset: place.offset.saturating_sub(1), ..place });
        }
        self.reader.lexer.tokens.push(token);
    }

    /// If the line is an `aside`, each of its members is a remark of its own.
    fn end_line(&mut self, aside: bool) -> Result<()> {
        let line = std::mem::take(&mut self.reader.lexer.tokens);
        let members = std::mem::take(&mut self.members);
        let mut cuts = if aside { members } else { Vec::new() };
        cuts.push(line.len());
        if self.ours {
            cuts.clear();
        }
        let rows = self.reader.sheet.rows.len();
        let mut start = 0;
        for end in cuts {
            self.reader.lexer.tokens.extend(&line[start..end.min(line.len())]);
            self.reader.end_line()?;
            self.reader.sheet.widen_gap(Gap::Line);
            start = end.min(line.len());
        }
        self.reader.sheet.rows[rows..].iter_mut().for_each(|row| row.aside |= aside);
        self.key = None;
        self.reader.drain_if_due()
    }

    /// The value under the key in hand is long, so what came before it is only about it.
    fn set_apart(&mut self) -> Result<()> {
        let Some(key) = self.key else { return Ok(()) };
        let value = self.reader.lexer.tokens.split_off(key);
        self.end_line(true)?;
        self.reader.sheet.widen_gap(Gap::Text);
        self.reader
            .lexer
            .tokens
            .extend(value.into_iter().skip_while(|&token| token != Token::Open));
        Ok(())
    }

    /// Enters the numbers of a field that describes the board in the account, if one is kept.
    fn declare(&mut self, raw: &str, end: Place) {
        let lexer = &mut self.reader.lexer;
        if lexer.spans.is_some() {
            let line = lexer.tokens.len();
            lexer.lex(raw, end.offset.saturating_sub(raw.len() as u32));
            let values = lexer.tokens.drain(line..).filter_map(|token| token.value());
            self.labels.extend(values.map(|value| (value.end, Role::Label)));
        }
    }

    /// Reads an object's `path`, which ended at `end`.
    fn read_path(
        &mut self,
        document: &Document,
        sides: Option<Vec<u32>>,
        end: Place,
    ) -> Result<()> {
        let Some(path) = document.raw("path").map(|raw| raw.get()) else { return Ok(()) };
        let lines = path.matches('\n').count() as u32;
        let start = Place { offset: end.offset - path.len() as u32, line: end.line - lines };
        let board = sides.map(|sides| document.board(sides)).transpose()?;
        let hints = self.reader.hints;
        let reading =
            board.as_ref().map(|board| document.reading(board, hints)).transpose()?.flatten();
        self.end_line(true)?;
        let Reader { sheet, asker, context, lexer, .. } = &mut *self.reader;
        sheet.widen_gap(Gap::Text);
        if let Some(reading) = reading {
            sheet.rows.retain(|row| row.origin < self.start.offset);
            asker.drain(sheet, context, true);
            self.links.clear();
            self.ours = true;
            let mut uses = std::mem::take(&mut self.labels);
            if lexer.spans.is_some() {
                lexer.lex(path, start.offset);
                let width = reading.route.board.sides().len();
                let cells =
                    reading.route.cells.iter().flat_map(|&cell| std::iter::repeat_n(cell, width));
                let values = lexer.tokens.drain(..).filter_map(|token| token.value());
                uses.extend(values.zip(cells).map(|(value, cell)| (value.end, Role::Cell(cell))));
            }
            asker.add(Ok(reading), uses);
            return Ok(());
        }
        if board.is_some() {
            let piece = document.field::<String>("piece")?.map(|name| name.parse()).transpose()?;
            self.reader.declare(board.clone(), piece)?;
        }
        let ours = std::mem::take(&mut self.ours);
        let mut bytes = path.as_bytes();
        let mut text = Text::new(&mut bytes);
        text.place = start;
        self.in_path = true;
        self.walk(&mut text)?;
        self.in_path = false;
        self.end_line(false)?;
        self.ours = ours;
        self.reader.sheet.widen_gap(Gap::Text);
        if board.is_some() { self.reader.declare(None, None) } else { Ok(()) }
    }
}

struct Walk<'s, 'r, 'a> {
    state: &'s mut State<'r, 'a>,
    shared: &'s Shared,
}

/// Whether a value is long: more than one cell or move.
type Long = bool;

impl<'r, 'a> Walk<'_, 'r, 'a> {
    fn inner(&mut self) -> Walk<'_, 'r, 'a> {
        Walk { state: self.state, shared: self.shared }
    }

    fn push(&mut self, token: Token) {
        self.state.push(token, self.shared.place.get());
    }

    /// Lexes a number, a key or a string that ended one byte ago.
    fn lex(&mut self, text: &str) {
        let end = self.shared.place.get().offset.saturating_sub(1);
        self.state.reader.lexer.lex(text, end.saturating_sub(text.len() as u32));
    }

    fn open<E: de::Error>(&mut self) -> Result<(), E> {
        let outcome = match self.state.reader.lexer.tokens.last() {
            Some(Token::Open) => self.state.set_apart(),
            Some(Token::Close) => self.state.end_line(false),
            _ => Ok(()),
        };
        self.push(Token::Open);
        self.shared.pass(outcome)
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_, '_, '_> {
    type Value = Long;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<Long, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_, '_, '_> {
    type Value = Long;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_u64<E>(mut self, number: u64) -> Result<Long, E> {
        self.lex(&number.to_string());
        Ok(false)
    }

    fn visit_i64<E>(mut self, number: i64) -> Result<Long, E> {
        self.lex(&number.to_string());
        Ok(false)
    }

    fn visit_f64<E>(mut self, number: f64) -> Result<Long, E> {
        self.lex(&format!("{number:?}").replace('e', "e+").replace("+-", "-"));
        Ok(false)
    }

    fn visit_bool<E: de::Error>(self, _: bool) -> Result<Long, E> {
        self.visit_unit()
    }

    fn visit_unit<E>(mut self) -> Result<Long, E> {
        self.push(Token::Value(Value::mark(NULL, 1, self.shared.place.get().offset)));
        Ok(false)
    }

    fn visit_str<E: de::Error>(mut self, text: &str) -> Result<Long, E> {
        let links = link::find(text);
        let is_long = text.matches(|c: char| c.is_ascii_digit()).nth(MOST_IN_TUPLE / 2).is_some()
            && text.len() > MOST_IN_TUPLE;
        if self.state.ours {
            return Ok(false);
        }
        if !links.is_empty() {
            self.state.links.extend(links);
            return Ok(false);
        }
        if text.trim().is_empty() {
            return self.visit_unit();
        }
        // A puzzle's rank may have no figure in it.
        let is_for_clues = self.state.reader.lexer.purpose == Purpose::Clues;
        let place = self.shared.place.get();
        let start = Place { offset: place.offset.saturating_sub(text.len() as u32 + 1), ..place };
        if is_for_clues && picture::read_rank(self.state.reader, text, start) {
            return Ok(false);
        }
        let has_cells = text.split_whitespace().count() >= NARROWEST
            && !text.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
        let is_rank = is_for_clues && (text.contains('\n') || has_cells);
        if !is_long && !is_rank {
            self.lex(text);
            return Ok(false);
        }
        self.shared.pass(self.state.set_apart())?;
        self.shared.pass(self.state.end_line(false))?;
        let mut place = self.shared.place.get();
        // Each line break took two bytes in the JSON.
        place.offset =
            place.offset.saturating_sub((text.len() + text.matches('\n').count() + 1) as u32);
        let mut ahead = text;
        for line in text.split('\n') {
            self.shared.pass(self.state.reader.line(line, ahead, place))?;
            ahead = ahead.get(line.len() + 1..).unwrap_or_default();
            self.state.reader.sheet.widen_gap(Gap::Line);
            place.offset += line.len() as u32 + 2;
        }
        Ok(true)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<Long, A::Error> {
        self.open()?;
        let mut count = 0;
        let mut is_long = false;
        let mut nests = false;
        while let Some(long) = elements.next_element_seed(self.inner())? {
            count += 1;
            nests |= self.state.reader.lexer.tokens.last().is_none_or(|&last| last == Token::Close);
            is_long |= long || count > MOST_IN_TUPLE || (nests && count > 2);
            if is_long {
                self.shared.pass(self.state.set_apart())?;
            }
        }
        self.push(Token::Close);
        if is_long && nests {
            self.shared.pass(self.state.end_line(false))?;
            self.state.reader.sheet.widen_gap(Gap::Space);
        }
        Ok(is_long)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Long, A::Error> {
        self.open()?;
        let outer_sides = self.state.sides.take();
        let mut document = Document::default();
        let mut path_end = Place::default();
        let mut is_long = false;
        while let Some(key) = members.next_key::<String>()? {
            if let Some(slot) = document.slot(&key)
                && !self.state.in_path
            {
                let raw = slot.insert(members.next_value()?);
                match key.as_str() {
                    "path" => path_end = self.shared.place.get(),
                    "sides" | "wraps" | "holes" => {
                        self.state.declare(raw.get(), self.shared.place.get())
                    }
                    _ => {}
                }
                continue;
            }
            self.state.sides =
                if key == "tours" { document.field("sides").ok().flatten() } else { None };
            self.state.key = Some(self.state.reader.lexer.tokens.len());
            self.state.members.extend(self.state.key);
            let names_cell = key.contains(char::is_numeric) && !key.starts_with(['x', 'y', 'r']);
            match Axis::named(&key) {
                Some(axis) => self.push(Token::Axis(axis)),
                None if names_cell => self.lex(&key),
                None => self.push(Token::word(&key, 0)),
            }
            if Axis::named(&key).is_none() {
                self.push(Token::Colon);
            }
            if members.next_value_seed(self.inner())? {
                is_long = true;
                self.shared.pass(self.state.end_line(false))?;
                self.state.reader.sheet.widen_gap(Gap::Text);
            }
        }
        self.state.key = None;
        self.push(Token::Close);
        self.shared.pass(document.check_version())?;
        let has_path = document.raw("path").is_some_and(|path| path.get() != "null");
        if let Ok(outcome @ Some(_)) = document.field("outcome") {
            self.state.reader.empty_json = Some(ReadError::JsonWithoutTour { outcome });
        }
        if has_path {
            let sides = self.shared.pass(document.field("sides"))?.or(outer_sides.clone());
            self.shared.pass(self.state.read_path(&document, sides, path_end))?;
        } else if is_long {
            self.shared.pass(self.state.end_line(true))?;
        }
        self.state.sides = outer_sides;
        Ok(is_long || has_path)
    }
}
