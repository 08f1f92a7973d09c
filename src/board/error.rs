//! Boards, pieces, cells and numbers that cannot be read.

use crate::board::{
    Board, COMPOUNDS, Cell, LEAPERS, Leap, MAX_CELLS, MAX_DIMENSIONS, MAX_LEAP, MAX_LEAPS,
    OTHER_PIECES, Piece, Shape, Sides,
};
use crate::error::{Error, Refusal};
use crate::words::{quote, thousands};
use std::fmt;

/// `text` is what the user typed, and `what` is the caller's name for a number, such as "the side".
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardError {
    BoardMissing,
    NotABoard {
        text: String,
    },
    /// One of the numbers in a board's text is wrong.
    BadSide {
        text: String,
        cause: Box<Error>,
    },
    /// There is no side, or one of length 0.
    EmptyBoard,
    TooManyDimensions {
        dimensions: usize,
    },
    BoardTooLarge {
        sides: Vec<u32>,
    },
    /// A shape's name is followed by too few numbers, or too many.
    WrongMeasures {
        example: &'static str,
    },
    ShapeTooLarge {
        shape: Shape,
    },
    ShapeCannotWrap {
        shape: Shape,
    },
    NoRanksToWrap {
        board: Board,
    },
    NothingToTwist {
        board: Board,
    },
    CannotTakeTurns,
    TurnsShareMove {
        cells: [Cell; 2],
        board: Board,
    },
    PieceDoesNotSuit {
        piece: Box<Piece>,
        board: Board,
        why: &'static str,
    },
    HoleOffBoard {
        board: Board,
    },
    OnlyHoles {
        board: Board,
    },
    NoSuchSideToWrap {
        board: Board,
    },
    NotAPiece {
        text: String,
    },
    /// It has the leap (0,0), or no leap.
    PieceNeverMoves,
    LeapTooLong {
        leap: Leap,
    },
    TooManyLeaps {
        leaps: usize,
    },
    NotASquare {
        text: String,
        board: Board,
    },
    SquareOffBoard {
        text: String,
        board: Board,
    },
    NumberMissing {
        what: String,
    },
    NotAWholeNumber {
        what: String,
        text: String,
    },
    NumberIsZero {
        what: String,
    },
    NumberTooLarge {
        what: String,
        text: String,
        limit: u32,
    },
}

impl Refusal for BoardError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoardMissing => write!(f, "the board is missing: {HOW_TO_WRITE}"),
            Self::NotABoard { text } => write!(f, "{} is not a board: {HOW_TO_WRITE}", quote(text)),
            Self::BadSide { text, cause } => write!(f, "in the board {}, {cause}", quote(text)),
            Self::EmptyBoard => f.write_str("every side of a board must be at least 1"),
            Self::TooManyDimensions { dimensions } => {
                write!(
                    f,
                    "a board of {dimensions} dimensions is over the limit of {MAX_DIMENSIONS}"
                )
            }
            Self::BoardTooLarge { sides } => write!(
                f,
                "the board {} is over the limit of 2^{} = {} cells",
                Sides(sides),
                MAX_CELLS.ilog2(),
                thousands(MAX_CELLS)
            ),
            Self::WrongMeasures { example } => write!(f, "the shape is written like {example}"),
            Self::ShapeTooLarge { shape } => write!(
                f,
                "the board {shape} is laid out in a rectangle that is over the limit of {} places",
                thousands(MAX_CELLS)
            ),
            Self::ShapeCannotWrap { shape } => {
                write!(f, "only a box has edges to join, and {shape} is none: leave out the wrap")
            }
            Self::NoRanksToWrap { board } => {
                write!(f, "the board {} has only files to wrap", board.title())
            }
            Self::NothingToTwist { board } => write!(
                f,
                "a Möbius strip or a Klein bottle is made from a rectangle, and not from {}",
                board.title()
            ),
            Self::CannotTakeTurns => f.write_str(
                "just two pieces can take turns, like knight/wazir, and neither may be one-way",
            ),
            Self::TurnsShareMove { cells, board } => {
                let [from, to] = cells.map(|cell| board.name(cell));
                write!(f, "two pieces by turns must share no move, but both can make {from}-{to}")
            }
            Self::PieceDoesNotSuit { piece, board, why } => {
                write!(f, "the {} cannot tour {}: {why}", piece.title(), board.in_full())
            }
            Self::HoleOffBoard { board } => write!(f, "a hole lies off the board {board}"),
            Self::OnlyHoles { board } => write!(f, "every cell of the board {board} is a hole"),
            Self::NoSuchSideToWrap { board } => {
                write!(f, "the board {board} has only {} sides to wrap", board.sides().len())
            }
            Self::NotAPiece { text } => write!(
                f,
                "{} is not a piece: give two whole numbers like 2,3, a sum like knight+wazir, or \
                 one of {}",
                quote(text),
                piece_names()
            ),
            Self::PieceNeverMoves => f.write_str(
                "the (0,0)-leaper never moves, so it has no tour: one of its two numbers must be \
                 at least 1",
            ),
            Self::LeapTooLong { leap: (a, b) } => {
                write!(f, "the leap ({a},{b}) is over the limit of {MAX_LEAP} cells along a side")
            }
            Self::TooManyLeaps { leaps } => {
                write!(f, "a piece of {leaps} leaps is over the limit of {MAX_LEAPS}")
            }
            Self::NotASquare { text, board } => {
                write!(
                    f,
                    "{} is not a square: the {} board runs {}",
                    quote(text),
                    board.title(),
                    extent(board)
                )
            }
            Self::SquareOffBoard { text, board } => {
                write!(
                    f,
                    "{} is off the {} board, which runs {}",
                    quote(text),
                    board.title(),
                    extent(board)
                )
            }
            Self::NumberMissing { what } => write!(f, "{what} is missing"),
            Self::NotAWholeNumber { what, text } => {
                write!(f, "{what} must be a whole number from 1 up, not {}", quote(text))
            }
            Self::NumberIsZero { what } => write!(f, "{what} must be at least 1, not 0"),
            Self::NumberTooLarge { what, text, limit } => {
                write!(f, "{what} {} is over the limit of {}", quote(text), thousands(limit))
            }
        }
    }
}

const HOW_TO_WRITE: &str = "write its sides like 4x8, 3x4x5 or 2^10, or a shape like hexagon:4, \
    triangle:6, rhombus:4x5, surface:3x3x3, cross:7 or diamond:7";

fn piece_names() -> String {
    let simple = LEAPERS.iter().map(|named| named.0);
    let compound = COMPOUNDS.iter().map(|named| named.0);
    let others = OTHER_PIECES.iter().map(|named| named.0);
    Vec::from_iter(simple.chain(compound).chain(others)).join(", ")
}

/// "from a1 to h8".
fn extent(board: &Board) -> String {
    let [first, last] = match board.flat() {
        Some((_, files)) => [board.size() - files, files - 1],
        None => [0, board.size() - 1],
    };
    format!("from {} to {}", board.name(first), board.name(last))
}
