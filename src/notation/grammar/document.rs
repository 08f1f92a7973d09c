//! The `quarte-tour` format, which is also what the command line prints about a tour.

use super::header;
use crate::board::{Board, Cell, Piece};
use crate::error::{Error, Result, refuse};
use crate::notation::context::{Context, corrected};
use crate::notation::write::{JSON_FORMAT, JSON_VERSION};
use crate::notation::{Form, Hints, ReadError, Reading, WrittenCell};
use crate::tour::Route;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::fmt;

const FIELDS: [&str; 12] = [
    "format", "version", "sides", "outline", "wraps", "twisted", "holes", "piece", "rule",
    "whirling", "path", "outcome",
];

/// The fields of an object that the format gives a meaning to. They stay unparsed until the version
/// is known, since a later one may change their types.
#[derive(Default)]
pub struct Document([Option<Box<RawValue>>; FIELDS.len()]);

impl Document {
    /// `None` unless the text is one sound object with its sides and its path.
    pub fn read_whole(text: &str, hints: &Hints) -> Result<Option<Reading>> {
        let fields: BTreeMap<&str, Box<RawValue>> = serde_json::from_str(text).unwrap_or_default();
        let mut document = Self::default();
        for (key, raw) in fields {
            document.slot(key).map(|slot| slot.insert(raw));
        }
        document.check_version()?;
        let Some(sides) = document.field("sides")? else { return Ok(None) };
        document.reading(&document.board(sides)?, hints)
    }

    pub fn slot(&mut self, key: &str) -> Option<&mut Option<Box<RawValue>>> {
        Some(&mut self.0[FIELDS.iter().position(|&field| field == key)?])
    }

    pub fn raw(&self, key: &str) -> Option<&RawValue> {
        self.0[FIELDS.iter().position(|&field| field == key)?].as_deref()
    }

    pub fn field<'a, T: Deserialize<'a>>(&'a self, key: &str) -> Result<Option<T>> {
        let parsed = self.raw(key).map(|raw| serde_json::from_str::<Option<T>>(raw.get()));
        let damaged = |error: serde_json::Error| {
            let cause = error.to_string();
            let cause =
                format!("in “{key}”, {}", cause.split(" at line").next().unwrap_or_default());
            Error::from(ReadError::JsonDamaged { cause })
        };
        Ok(parsed.transpose().map_err(damaged)?.flatten())
    }

    pub fn check_version(&self) -> Result<()> {
        let is_ours = self.field::<&str>("format").is_ok_and(|format| format == Some(JSON_FORMAT));
        match self.field("version") {
            Ok(Some(version)) if is_ours && version > JSON_VERSION => {
                refuse!(ReadError::JsonVersionUnknown { version })
            }
            _ => Ok(()),
        }
    }

    pub fn board(&self, sides: Vec<u32>) -> Result<Board> {
        let wraps: Vec<u32> = self.field("wraps")?.unwrap_or_default();
        let board = match self.field::<String>("outline")? {
            Some(outline) => outline.parse()?,
            None => Board::new(sides.clone())?,
        };
        if board.sides() != sides {
            refuse!(ReadError::JsonOutlineDiffers { board });
        }
        let is_twisted = self.field("twisted")?.unwrap_or(false);
        let board = header::with_wraps(board, &wraps)?.with_twist(is_twisted)?;
        let holes = self.field::<Tuples>("holes")?.unwrap_or_default().cells(&board, "holes")?;
        board.with_holes(holes)
    }

    /// `None` if the path is not lists of whole numbers.
    pub fn reading(&self, board: &Board, hints: &Hints) -> Result<Option<Reading>> {
        let Ok(Some(path)) = self.field::<Tuples>("path") else { return Ok(None) };
        let cells = path.cells(board, "path")?;
        let piece: Piece = match self.field::<String>("piece")? {
            Some(name) => name.parse()?,
            None => Context::new(None, None, hints).piece(board, &cells),
        };
        let euclidean = match self.field::<String>("rule")?.as_deref() {
            None => piece.is_euclidean(),
            Some("classical") => false,
            Some("euclidean") => true,
            Some(rule) => refuse!(ReadError::JsonRuleUnknown { text: rule.into() }),
        };
        let whirls = self.field("whirling")?.unwrap_or(false);
        let piece = piece.with_euclidean(euclidean).with_whirling(whirls);
        let route = Route { board: board.clone(), piece, cells };
        corrected(route, Form::Json, hints).map(Some)
    }
}

/// Lists of coordinates, laid end to end, since there may be millions.
#[derive(Default)]
struct Tuples {
    coords: Vec<u32>,
    lengths: Vec<u8>,
}

impl Tuples {
    fn cells(&self, board: &Board, field: &str) -> Result<Vec<Cell>> {
        let mut rest = &self.coords[..];
        let cell = |(i, &length): (usize, &u8)| {
            let coords = rest.split_off(..usize::from(length)).unwrap_or_default();
            board.cell_at(coords).ok_or_else(|| {
                let field = field.into();
                let cell = WrittenCell::Entry { field, number: i + 1, coords: coords.into() };
                ReadError::ListedCellOffBoard { cell, board: board.clone().into() }.into()
            })
        };
        self.lengths.iter().enumerate().map(cell).collect()
    }
}

impl<'de> Deserialize<'de> for Tuples {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Tuples {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of lists of coordinates")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut tuples: A) -> Result<Self, A::Error> {
        while let Some(length) = tuples.next_element_seed(Tuple(&mut self.coords))? {
            self.lengths.push(length);
        }
        Ok(self)
    }
}

/// Adds one cell's coordinates to the others, and gives their number.
struct Tuple<'a>(&'a mut Vec<u32>);

impl<'de> DeserializeSeed<'de> for Tuple<'_> {
    type Value = u8;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<u8, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Tuple<'_> {
    type Value = u8;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of coordinates")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut coords: A) -> Result<u8, A::Error> {
        let before = self.0.len();
        while let Some(coordinate) = coords.next_element()? {
            self.0.push(coordinate);
        }
        Ok((self.0.len() - before).try_into().unwrap_or(u8::MAX))
    }
}
