//! Conditions that cannot be read, or that no tour could be asked to meet.

use crate::board::{Board, Cell};
use crate::error::{Error, Refusal};
use crate::question::End;
use crate::question::text::{self, Cut};
use crate::tour::{Fault, Route};
use crate::words::{counted, quote, thousands};
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum QuestionError {
    ConditionNotHonoured {
        verb: String,
        condition: String,
    },
    NotARange {
        cause: Box<Error>,
    },
    RangeNotOnLastSide {
        text: String,
    },
    RangeBackwards {
        text: String,
    },
    BadMove {
        text: String,
    },
    BadClue {
        text: String,
        cells: u32,
    },
    /// Or on a hole.
    ClueOffBoard {
        board: Board,
        cell: Cell,
        number: u32,
    },
    ClueOutOfRange {
        board: Board,
        cell: Cell,
        number: u32,
        line: Option<u32>,
    },
    /// Each cell comes with its line.
    ClueRepeated {
        board: Board,
        number: u32,
        cells: [(Cell, Option<u32>); 2],
    },
    TwoCluesOnCell {
        board: Board,
        cell: Cell,
        numbers: [u32; 2],
    },
    EndOffBoard {
        end: End,
        board: Board,
    },
    EndOnHole {
        end: End,
        cell: Cell,
        board: Board,
    },
    ClosedTourEndsOnStart,
    BegunOffBoard {
        index: usize,
        board: Board,
    },
    BegunIllegal {
        route: Box<Route>,
        fault: Fault,
    },
    /// The route begun has another `first` cell than the start.
    BegunElsewhere {
        start: Cell,
        first: Cell,
        board: Board,
    },
    /// The route is the two cells of a move to make or avoid.
    NotAMove {
        route: Box<Route>,
    },
    MoveMadeAndAvoided {
        cells: [Cell; 2],
        board: Board,
    },
    OneWayByTurns,
    OneWayWall,
    /// Where moves are one-way, a move to make could be made either way.
    MoveNeedsDirection {
        cells: [Cell; 2],
        board: Board,
    },
    QuarterTurnOfCylinder,
    CheckpointRepeated {
        board: Board,
        cell: Cell,
    },
    NoWords,
    TextTooLong,
    LettersDoNotFit {
        board: Board,
        letters: usize,
    },
    /// Cut as it seems to be meant, the text has `count` parts.
    TextDoesNotFit {
        board: Board,
        cut: Cut,
        count: usize,
    },
}

impl Refusal for QuestionError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for QuestionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ConditionNotHonoured { verb, condition } => {
                write!(f, "{verb} cannot honour the condition {}: leave it out", quote(condition))
            }
            Self::NotARange { cause } => write!(f, "{cause}; write a range like 4x1..30"),
            Self::RangeNotOnLastSide { text } => {
                write!(
                    f,
                    "in {}, only the last side may be a range, or all at once: write it like 4x1..30 or \
                     1..8^2",
                    quote(text)
                )
            }
            Self::RangeBackwards { text } => {
                write!(
                    f,
                    "the range {} runs backwards: write the shorter length first",
                    quote(text)
                )
            }
            Self::BadMove { text } => {
                let how = "join two cells with a dash, like a1-b3, or for one direction a1-to-b3";
                write!(f, "{} is not a move: {how}", quote(text))
            }
            Self::BadClue { text, cells } => write!(
                f,
                "{} is not a clue: write a cell and a number from 1 to {cells}, like a1:1",
                quote(text)
            ),
            Self::ClueOffBoard { board, cell, number } => {
                let hole = if board.is_hole(*cell) { ", which is a hole" } else { "" };
                write!(f, "{number} cannot stand on {}{hole}", place(board, *cell, None))
            }
            Self::ClueOutOfRange { board, cell, number, line } => write!(
                f,
                "{number} on {} is too {}: the numbers of this board run from 1 to {}",
                place(board, *cell, *line),
                if *number == 0 { "small" } else { "large" },
                board.cell_count()
            ),
            Self::ClueRepeated { board, number, cells } => {
                let [first, second] = cells.map(|(cell, line)| place(board, cell, line));
                write!(f, "{number} is repeated: it stands on both {first} and {second}")
            }
            Self::TwoCluesOnCell { board, cell, numbers: [first, second] } => {
                write!(f, "{} cannot be both {first} and {second}", board.name(*cell))
            }
            Self::EndOffBoard { end, board } => {
                write!(f, "the {end} is off the {} board", board.title())
            }
            Self::EndOnHole { end, cell, board } => {
                write!(f, "the {end} {} is a hole", board.name(*cell))
            }
            Self::ClosedTourEndsOnStart => f.write_str(
                "a closed tour returns to its start by itself: leave out the end, or name the \
                 cell visited last",
            ),
            Self::BegunOffBoard { index, board } => {
                write!(
                    f,
                    "in the route begun, number {} is off the {} board",
                    index + 1,
                    board.title()
                )
            }
            Self::BegunIllegal { route, fault } => {
                write!(f, "in the route begun, {}", fault.describe(route))
            }
            Self::BegunElsewhere { start, first, board } => {
                write!(
                    f,
                    "the start is {}, but the route begun starts on {}",
                    board.name(*start),
                    board.name(*first)
                )
            }
            Self::NotAMove { route } => {
                let Route { board, piece, cells } = &**route;
                let [from, to] = [0, 1].map(|end| board.name(cells[end]));
                match cells.iter().find(|&&cell| board.is_hole(cell)) {
                    Some(&hole) => {
                        write!(f, "{from}-{to} is no move: {} is a hole", board.name(hole))
                    }
                    None => write!(f, "{from}-{to} is not a move of the {}", piece.title()),
                }
            }
            Self::MoveMadeAndAvoided { cells, board } => {
                let [from, to] = cells.map(|cell| board.name(cell));
                write!(f, "the move {from}-{to} cannot be both made and avoided")
            }
            Self::OneWayByTurns => f.write_str(
                "a move in one direction cannot be named for two pieces by turns: write it like a1-b3",
            ),
            Self::OneWayWall => {
                f.write_str("a puzzle's wall bars a move in both directions: write it like a1-b3")
            }
            Self::MoveNeedsDirection { cells, board } => {
                let [one, other] = cells.map(|cell| board.name(cell));
                write!(
                    f,
                    "where moves are one-way, a move to make needs its direction: write \
                     {one}-to-{other} or {other}-to-{one}"
                )
            }
            Self::QuarterTurnOfCylinder => f.write_str(
                "a quarter turn changes a cylinder: wrap both the ranks and the files, or neither",
            ),
            Self::CheckpointRepeated { board, cell } => {
                write!(f, "{} is a checkpoint twice, but is visited once", board.name(*cell))
            }
            Self::NoWords => f.write_str("the words are missing: give the text to be spelt"),
            Self::TextTooLong => {
                write!(f, "the text is over the limit of {} bytes", thousands(text::MAX_BYTES))
            }
            Self::LettersDoNotFit { board, letters } => write!(
                f,
                "a text is spelt by a letter on each cell, but {} has {} and {}",
                board.in_full(),
                counted(board.cell_count() as usize, "cell"),
                counted(*letters, "letter")
            ),
            Self::TextDoesNotFit { board, cut, count } => {
                let cells = board.cell_count() as usize;
                let mend = if *count < cells { "add" } else { "take out" };
                write!(
                    f,
                    "the text has {}, but {} has {}: {mend} {}, or choose another board",
                    counted(*count, cut.noun()),
                    board.in_full(),
                    counted(cells, "cell"),
                    thousands(count.abs_diff(cells))
                )
            }
        }
    }
}

fn place(board: &Board, cell: Cell, line: Option<u32>) -> String {
    match line {
        _ if cell >= board.size() => "a cell off the board".into(),
        Some(line) => format!("{} (line {line})", board.name(cell)),
        None => board.name(cell),
    }
}
