//! How a text was read: each choice that the reader made, so that the user can correct it.

use super::Axes;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct How {
    pub form: Form,
    pub order: Order,
    /// The number that the text gives to the first cell.
    pub first_number: u32,
    /// The list leaves out its first or last cell, which a title or a footnote names.
    pub ends_from_titles: bool,
    /// The grid's one 0 was taken as a blank, but might be the start.
    pub lone_zero: bool,
    /// The list names its first cell again at its end, where it was left out.
    pub repeats_start: bool,
    /// The grid has blanks, which were taken as unvisited cells but might be holes.
    pub doubtful_blanks: bool,
    pub axes: Option<Axes>,
}

impl How {
    /// The form, with nothing to add.
    pub fn plain(form: Form) -> Self {
        Self {
            form,
            order: Order::AsWritten,
            first_number: 1,
            ends_from_titles: false,
            lone_zero: false,
            repeats_start: false,
            doubtful_blanks: false,
            axes: None,
        }
    }

    /// The form's stable name, in lower case with hyphens.
    pub fn kind(&self) -> &'static str {
        self.form.into()
    }
}

/// What puts a list's cells in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    AsWritten,
    /// The number beside each.
    Numbered,
    /// They are the ends of moves, each of which starts where the last one ended.
    ChainedMoves,
    /// They are the ends of moves that come in no order.
    ShuffledMoves,
}

/// A `base` is the number that the text counts from: 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    /// Each cell holds the number of its move.
    Grid {
        layout: GridLayout,
        base: u32,
    },
    /// Names such as a1. The base is that of the ranks.
    Squares {
        base: u32,
    },
    Coordinates {
        order: AxisOrder,
        base: u32,
    },
    /// The cells' places in reading order.
    Indices {
        base: u32,
    },
    /// For each cell in reading order, the index of the next.
    Successors {
        base: u32,
    },
    BinaryWords,
    /// A letter, a word or an arrow for each step.
    Directions,
    /// The clues of a puzzle, each with its cell.
    ListedClues {
        base: u32,
    },
    /// The clues of a puzzle, each with its square.
    ClueSquares,
    /// A header with no cell under it.
    EmptyList,
    Json,
    Link,
    /// A part of the text, among others that could be read.
    Unreadable,
    /// A word tour's letters or syllables, each on its cell.
    Letters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GridLayout {
    Ranks,
    /// A box's layers, one under another.
    Layers,
    /// One run of numbers, whose lines are not ranks.
    ReadingOrder,
    /// One character to a cell, with nothing between.
    Picture,
    /// A data file of MiniZinc or AMPL.
    Data,
    GameId,
    /// The rows of a shape, with nothing outside its outline.
    Outline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AxisOrder {
    RowColumn,
    ColumnRow,
    /// The rank counts from the bottom.
    RankFile,
    /// The order of the board's sides, when they are not two.
    Sides,
}

/// What the text was read as: "a grid numbered from 1". [`super::Reading::how_text`] says the rest.
impl fmt::Display for How {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = if self.repeats_start { " that ends by repeating its start" } else { "" };
        let order = match self.order {
            Order::AsWritten => return write!(f, "{}{ending}", self.form),
            Order::Numbered => "in the order of the numbers beside them",
            Order::ChainedMoves => "paired as moves",
            Order::ShuffledMoves => "paired as moves in no order",
        };
        write!(f, "{}, {order}", self.form)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Grid { layout, base } => {
                let renumbered = if base == 0 { " (and renumbered from 1)" } else { "" };
                write!(f, "{layout} numbered from {base}{renumbered}")
            }
            Self::Squares { base: 0 } => f.write_str("a list of squares with ranks from 0"),
            Self::Squares { .. } => f.write_str("a list of squares"),
            Self::Coordinates { order, base } => {
                let items = match order {
                    AxisOrder::RowColumn => "(row, column) pairs",
                    AxisOrder::ColumnRow => "(column, row) pairs",
                    AxisOrder::RankFile => "ranks and files",
                    AxisOrder::Sides => "coordinates",
                };
                write!(f, "a list of {items} from {base}")
            }
            Self::Indices { base } => {
                write!(f, "cell indices from {base}, counted along the ranks from the top left")
            }
            Self::Successors { base } => {
                write!(f, "the index of each cell's successor, counted from {base}")
            }
            Self::BinaryWords => f.write_str("a list of binary words"),
            Self::Directions => f.write_str("the direction of each step"),
            Self::ListedClues { base } => {
                write!(f, "a list of clues, with rows and columns from {base}")
            }
            Self::ClueSquares => f.write_str("a list of clues on their squares"),
            Self::Letters => f.write_str("a grid of letters"),
            Self::EmptyList => f.write_str("an empty list"),
            Self::Json => f.write_str("JSON"),
            Self::Link => f.write_str("a link"),
            Self::Unreadable => f.write_str("unreadable text"),
        }
    }
}

impl fmt::Display for GridLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ranks => "a grid",
            Self::Layers => "a grid in layers",
            Self::ReadingOrder => "a grid in reading order",
            Self::Picture => "a picture with one character to a cell",
            Self::Data => "a data file’s grid",
            Self::GameId => "a game id",
            Self::Outline => "a shaped grid",
        })
    }
}
