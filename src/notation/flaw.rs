//! Why something that was read is not a tour.

use super::{AxisOrder, Form, How};
use crate::board::Cell;
use crate::error::Error;
use crate::tour::{Fault, Route};
use serde::{Deserialize, Serialize};

/// A grid's numbers are given as the text has them, so they may count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    /// The cells are in one order, which is not a tour. `line` holds the cell at fault.
    Route {
        fault: Fault,
        line: Option<u32>,
    },
    NumberRepeated {
        first: GridEntry,
        second: GridEntry,
        missing: Option<u32>,
    },
    NumberTooGreat {
        entry: GridEntry,
        missing: u32,
    },
    /// `next` has the least number above the missing one.
    NumberMissing {
        missing: u32,
        next: GridEntry,
    },
    /// A number that is negative, not whole or huge, on its cell if it has one.
    NumberUnfit {
        written: String,
        cell: Option<Cell>,
        line: u32,
    },
    /// A listed cell lies outside the board that the others make.
    OffBoard {
        written: String,
        line: u32,
    },
    /// Among moves that each name both their ends, the one from `cell` does not fit.
    MoveApart {
        cell: Cell,
        line: u32,
    },
    /// A row's square and its coordinates are different cells.
    SpellingsDiffer {
        cell: Cell,
        line: u32,
    },
    /// A part of the text, among others that could be read.
    Unreadable(Error),
}

/// A number in a grid, with its place on the board and in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridEntry {
    pub number: u32,
    pub cell: Cell,
    pub line: u32,
}

impl Flaw {
    /// For something in a list that is no cell of the board.
    pub(super) fn of_stray_cell(written: String, line: u32) -> Self {
        let is_whole = written.chars().all(|c| c.is_ascii_alphanumeric() || "-(), ".contains(c));
        if is_whole {
            Self::OffBoard { written, line }
        } else {
            Self::NumberUnfit { written, cell: None, line }
        }
    }

    /// A stable name, in lower case with hyphens.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Route { fault, .. } => fault.kind(),
            other => other.into(),
        }
    }

    /// Every cell that it holds.
    pub(super) fn cells_mut(&mut self) -> Vec<&mut Cell> {
        match self {
            Self::Route { fault: Fault::Missed { cell }, .. }
            | Self::NumberUnfit { cell: Some(cell), .. }
            | Self::MoveApart { cell, .. }
            | Self::SpellingsDiffer { cell, .. } => vec![cell],
            Self::NumberRepeated { first, second, .. } => vec![&mut first.cell, &mut second.cell],
            Self::NumberTooGreat { entry, .. } | Self::NumberMissing { next: entry, .. } => {
                vec![&mut entry.cell]
            }
            Self::Route { .. }
            | Self::NumberUnfit { cell: None, .. }
            | Self::OffBoard { .. }
            | Self::Unreadable(_) => Vec::new(),
        }
    }

    /// The cells to light, on the route that was read with it.
    pub fn cells(&self, route: &Route) -> Vec<Cell> {
        match self {
            Self::Route { fault, .. } => fault.cells(route),
            Self::NumberRepeated { first, second, .. } => vec![first.cell, second.cell],
            Self::NumberTooGreat { entry, .. } => vec![entry.cell],
            Self::NumberMissing { next, .. } => vec![next.cell],
            Self::NumberUnfit { cell, .. } => Vec::from_iter(*cell),
            Self::MoveApart { cell, .. } | Self::SpellingsDiffer { cell, .. } => vec![*cell],
            Self::OffBoard { .. } | Self::Unreadable(_) => Vec::new(),
        }
    }

    /// A clause in the text's own numbers, which names the line where there is one.
    pub fn describe(&self, route: &Route, how: &How) -> String {
        let name = |cell: Cell| match how.axes {
            Some(_) => route.board.name(cell),
            None => as_written(route, cell, how.form),
        };
        let place =
            |entry: &GridEntry| format!("{} (line {})", route.board.name(entry.cell), entry.line);
        match self {
            Self::Route { fault, line: None } => fault.describe_as(route, how.first_number, name),
            Self::Route { fault, line: Some(line) } => {
                format!("on line {line}, {}", fault.describe_as(route, how.first_number, name))
            }
            Self::NumberRepeated { first, second, missing } => format!(
                "{} stands on both {} and {}{}",
                first.number,
                place(first),
                place(second),
                missing.map(|missing| format!(", and {missing} is missing")).unwrap_or_default()
            ),
            Self::NumberUnfit { written, cell: Some(cell), line } => {
                format!(
                    "on line {line}, {written} on {} cannot be the number of a move{}",
                    name(*cell),
                    undecoded(written)
                )
            }
            Self::NumberUnfit { written, cell: None, line } => {
                let advice = undecoded(written);
                format!(
                    "on line {line}, {written} is no cell, since it is not in whole numbers{advice}"
                )
            }
            Self::OffBoard { written, line } => {
                format!("on line {line}, {written} is off the {} board", route.board.title())
            }
            Self::MoveApart { cell, line } => {
                format!(
                    "on line {line}, the move from {} does not join the others in one route",
                    name(*cell)
                )
            }
            Self::SpellingsDiffer { cell, line } => {
                format!(
                    "on line {line}, the row and column are not those of {}",
                    route.board.name(*cell)
                )
            }
            Self::NumberTooGreat { entry, missing } => {
                format!(
                    "{} on {} is too great for the board, and {missing} is missing",
                    entry.number,
                    place(entry)
                )
            }
            Self::NumberMissing { missing, next } => {
                format!(
                    "{missing} is missing: the numbers go on with {} on {}",
                    next.number,
                    place(next)
                )
            }
            Self::Unreadable(error) => error.to_string(),
        }
    }
}

pub(super) fn undecoded(written: &str) -> &'static str {
    if written.contains(char::REPLACEMENT_CHARACTER) {
        " (� is a character that could not be read: save the file as UTF-8)"
    } else {
        ""
    }
}

/// A cell's name on the board, and beside it the text's name for it, if that is another.
fn as_written(Route { board, .. }: &Route, cell: Cell, form: Form) -> String {
    let name = board.name(cell);
    match form {
        Form::Coordinates { order: AxisOrder::RankFile, .. } => name,
        Form::Coordinates { order, base } if board.flat().is_some() || base == 1 => {
            let mut coords =
                Vec::from_iter(board.coords(cell).iter().map(|x| (x + base).to_string()));
            if order == AxisOrder::ColumnRow {
                coords.reverse();
            }
            let written = format!("({})", coords.join(", "));
            if board.flat().is_some() { format!("{name} {written}") } else { written }
        }
        Form::Indices { base } | Form::Successors { base } => {
            format!("{name} (cell {})", cell + base)
        }
        _ => name,
    }
}
