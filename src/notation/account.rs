//! What became of each number and square in a text.

use super::Axes;
use crate::board::{Board, Cell};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    /// It names this cell of the route, or stands on it.
    Cell(Cell),
    /// It belongs to the route, and cannot be a cell or a move's number.
    Fault,
    /// It numbers a move, a rank or a file, or is a sum.
    Label,
}

/// A token that a reading took, known by the offset at which it ends.
pub type Use = (u32, Role);

/// Puts the cells of the `board` as it is written where the axes take them.
pub fn turn(uses: &mut [Use], axes: Axes, board: &Board) {
    for (_, role) in uses {
        if let Role::Cell(cell) = role {
            *cell = axes.turn().cell(board, *cell);
        }
    }
}

/// A text as the reader saw it, with each of its numbers and squares.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub text: String,
    pub tokens: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub span: Range<u32>,
    /// Which reading took it, counted from 0, and as what. `None` if it was passed over.
    pub taken: Option<(u32, Role)>,
}

impl Account {
    /// `uses` has a list for each reading. In a list, the last word on a token stands.
    pub fn new(text: String, mut spans: Vec<Range<u32>>, uses: Vec<Vec<Use>>) -> Self {
        let numbered = (0..).zip(uses).flat_map(|(reading, uses)| {
            uses.into_iter().map(move |(end, role)| (end, (reading, role)))
        });
        spans.sort_by_key(|span| span.end);
        let roles: BTreeMap<u32, (u32, Role)> = numbered.collect();
        let entry = |span: Range<u32>| Entry { taken: roles.get(&span.end).copied(), span };
        Self { text, tokens: spans.into_iter().map(entry).collect() }
    }

    /// Adds another file's account, whose first reading has the number `first`.
    pub fn append(&mut self, other: Self, first: u32) {
        self.text += if self.text.is_empty() { "" } else { "\n" };
        let offset = self.text.len() as u32;
        self.text += &other.text;
        self.tokens.extend(other.tokens.into_iter().map(|Entry { span, taken }| Entry {
            span: span.start + offset..span.end + offset,
            taken: taken.map(|(reading, role)| (first + reading, role)),
        }));
    }

    pub fn written(&self, entry: &Entry) -> &str {
        self.text.get(entry.span.start as usize..entry.span.end as usize).unwrap_or_default()
    }
}
