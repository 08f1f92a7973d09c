//! What the reader decided about a text of clues, each with the sentence that says so.

use crate::board::Piece;
use crate::notation::{Axes, Mark};
use crate::words::{counted, quote};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decision {
    SizeAgrees {
        line: u32,
    },
    PieceNamed {
        line: u32,
        piece: Piece,
    },
    /// The numbers round the grid count its ranks or files.
    Labels,
    /// Its blanks are marked, so its empty rows and columns are no cells.
    EmptyLinesLeftOut,
    /// So many empty rows only set the grid off from the text beside it.
    Spacers(usize),
    Marks {
        blanks: Vec<Mark>,
        holes: Vec<Mark>,
    },
    /// Of several readings, only this makes the highest clue the last cell.
    Settled {
        highest: u32,
    },
    PassedOver {
        line: u32,
        text: String,
    },
    MorePassedOver(usize),
    Turned(Axes),
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SizeAgrees { line } => write!(f, "Line {line} agrees with its size."),
            Self::PieceNamed { line, piece } => {
                write!(f, "Line {line} names the {}’s game.", piece.title())
            }
            Self::Labels => f.write_str("The numbers along its edges are labels."),
            Self::EmptyLinesLeftOut => f.write_str("Its empty rows and columns are left out."),
            Self::Spacers(count) => {
                write!(f, "Left out beside it: {}.", counted(*count, "empty row"))
            }
            Self::Marks { blanks, holes } => {
                let kinds = [("Blanks", blanks), ("Holes", holes)];
                let used = kinds.iter().filter(|kind| !kind.1.is_empty());
                let said = used.map(|(name, marks)| format!("{name} are {}.", Mark::listed(marks)));
                f.write_str(&Vec::from_iter(said).join(" "))
            }
            Self::Settled { highest } => {
                write!(f, "Only this reading makes the highest clue, {highest}, the last cell.")
            }
            Self::PassedOver { line, text } => {
                write!(f, "On line {line}, {} was passed over.", quote(text))
            }
            Self::MorePassedOver(count) => {
                write!(
                    f,
                    "So {} {}.",
                    if *count == 1 { "was" } else { "were" },
                    counted(*count, "more remark")
                )
            }
            Self::Turned(axes) => f.write_str(axes.describe()),
        }
    }
}
