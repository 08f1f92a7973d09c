//! Why a text holds no tour, clues or board that can be read. Lines count from 1.

use super::flaw::undecoded;
use super::scan::delimited::MOST_EMPTY_FIELDS;
use super::write::JSON_VERSION;
use super::{MAX_BYTES, MAX_INPUT_BYTES, Mark};
use crate::board::{Board, file_name};
use crate::error::{Error, Refusal};
use crate::notation::not_text::NotText;
use crate::words::{quote, thousands};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ReadError {
    InputTooLong,
    /// The text of one route, which starts on this line, is over its limit.
    RouteTooLong {
        line: u32,
    },
    /// `cause` is the system's own message.
    InputFailed {
        cause: String,
    },
    TooManyEmptyFields {
        line: u32,
    },
    InputExceedsMemory,
    InputEmpty,
    NotText(NotText),
    NoTourInText,
    /// Another refusal, with the line that caused it.
    OnLine {
        line: u32,
        error: Box<Error>,
    },
    UnknownHeaderField {
        text: String,
    },
    /// The header is that of a word tour, and no text was given.
    LettersWithoutWords,
    /// The header's `wraps=` lists something that is not a number.
    WrapsNotASide {
        text: String,
    },
    GridTooLarge {
        line: u32,
    },
    /// A rank has `cells` where most have `usual`.
    GridRagged {
        line: u32,
        cells: usize,
        usual: usize,
    },
    RowDoesNotFit {
        line: u32,
        cells: usize,
        wanted: usize,
        board: Board,
    },
    AxesDoNotFit {
        board: Board,
    },
    JsonOutlineDiffers {
        board: Board,
    },
    GridDoesNotFit {
        line: u32,
        ranks: u32,
        files: u32,
        board: Board,
    },
    NumbersFitNoBoard {
        line: u32,
    },
    NumbersFitTwoBoards {
        line: u32,
        boards: Box<[Board; 2]>,
    },
    /// They make different routes as move numbers, as indices of cells, or as successors.
    NumbersAmbiguous {
        line: u32,
    },
    /// A cell has `count` coordinates where the others have `usual`.
    CoordinatesRagged {
        line: u32,
        count: usize,
        usual: usize,
    },
    SquaresNeedFlatBoard {
        board: Board,
    },
    ListedCellOffBoard {
        cell: WrittenCell,
        board: Box<Board>,
    },
    /// `cause` is the parser's own message.
    JsonDamaged {
        cause: String,
    },
    JsonVersionUnknown {
        version: u64,
    },
    /// `outcome` is that of the command that printed it, if it has one.
    JsonWithoutTour {
        outcome: Option<String>,
    },
    JsonRuleUnknown {
        text: String,
    },
    CommentNotClosed {
        line: u32,
    },
    DirectionsDoNotFit {
        line: u32,
        ranks: u32,
        files: u32,
        board: Board,
    },
    /// The line declares `size` values, and `cells` follow.
    SizeDiffers {
        line: u32,
        size: u64,
        cells: usize,
    },
    /// A line of empty fields beside this one is not as wide as it is.
    #[strum(serialize = "grid-ragged")]
    EmptyRankRagged {
        line: u32,
    },
    LabelsOutOfOrder {
        line: u32,
    },
    NotAMark {
        text: String,
    },
    MarkNotInGrid {
        mark: Mark,
    },
    /// Each stands for cells without a number.
    MarksAmbiguous {
        marks: Vec<Mark>,
    },
    BoardAmbiguous {
        boards: Box<[Board; 2]>,
    },
    OriginAmbiguous,
    NoCluesInText,
    /// In bytes.
    TooLongForGrid {
        limit: usize,
    },
    SeveralGrids {
        count: usize,
    },
    /// A size, a title or labels give another board than the grid's.
    SizeContradicted {
        line: u32,
        text: String,
        board: Board,
    },
    StrayWordInGrid {
        line: u32,
        text: String,
    },
    LineNotUnderstood {
        line: u32,
        text: String,
    },
    /// The line speaks of hexagons or triangles.
    CellsNotSquare {
        line: u32,
        text: String,
    },
    WrappingNotGiven {
        line: u32,
        text: String,
    },
    RanksStaggered {
        line: u32,
    },
    /// The values stand one to a line, or all on one.
    ValuesNotInRanks {
        line: u32,
    },
    /// Clues are listed, or their blanks are spaces.
    BoardNotShown {
        line: u32,
    },
    /// A route whose text has a `flaw` that clues cannot show.
    #[strum(serialize = "no-order")]
    RouteWithoutOrder {
        flaw: String,
    },
}

impl Refusal for ReadError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

/// A cell as the input gives it, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WrittenCell {
    /// The file counts from 0, and the rank is as written.
    Square {
        line: u32,
        file: u32,
        rank: u32,
    },
    Coordinates {
        line: u32,
        coords: Vec<u32>,
    },
    /// An entry, counted from 1, of a list in JSON.
    Entry {
        field: String,
        number: usize,
        coords: Vec<u32>,
    },
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InputTooLong => {
                write!(f, "the input is over the limit of {} GB", MAX_INPUT_BYTES / 1_000_000_000)
            }
            Self::RouteTooLong { line } => write!(
                f,
                "the route that starts on line {line} is over the limit of {} MB",
                MAX_BYTES / 1_000_000
            ),
            Self::InputFailed { cause } => write!(f, "the input could not be read: {cause}"),
            Self::TooManyEmptyFields { line } => {
                let limit = thousands(MOST_EMPTY_FIELDS);
                write!(f, "line {line} is over the limit of {limit} empty fields")
            }
            Self::InputExceedsMemory => {
                f.write_str("there is not enough memory to read so long a text")
            }
            Self::InputEmpty => {
                f.write_str("the input is empty: give a numbered grid or a list of squares")
            }
            Self::NotText(file) => write!(f, "{file}: {}", advice(*file)),
            Self::NoTourInText => f.write_str(
                "no tour was found: give a numbered grid, a list of squares such as a1 b3 c5, \
                 or a list of coordinates",
            ),
            Self::OnLine { line, error } => write!(f, "on line {line}, {error}"),
            Self::UnknownHeaderField { text } => {
                let fields = "piece=, euclidean, whirling, wraps=, twisted, holes=, closed, \
                              in-order, walls= and given=";
                write!(f, "{} is not one of {fields}", quote(text))
            }
            Self::LettersWithoutWords => {
                f.write_str("given= belongs to a word tour: give the text that its letters spell")
            }
            Self::WrapsNotASide { text } => write!(f, "{} is not a side", quote(text)),
            Self::GridTooLarge { line } => {
                write!(
                    f,
                    "the grid that starts on line {line} is over the limit of 2^24 = 16,777,216 \
                     cells"
                )
            }
            Self::GridRagged { line, cells, usual } => write!(
                f,
                "line {line} has {cells} cells where most lines have {usual}: add what is \
                 missing, with a dot for a blank cell, or take out what is extra"
            ),
            Self::RowDoesNotFit { line, cells, wanted, board } => write!(
                f,
                "line {line} has {cells} cells where that row of {} has {wanted}: write a dot for \
                 each blank cell, and # for each hole",
                board.in_full()
            ),
            Self::AxesDoNotFit { board } => {
                write!(f, "{} cannot be turned that way: leave out the axes", board.in_full())
            }
            Self::JsonOutlineDiffers { board } => {
                write!(f, "the JSON’s sides are not those of its outline, {board}")
            }
            Self::GridDoesNotFit { line, ranks, files, board } => write!(
                f,
                "the grid that starts on line {line} has {ranks} ranks of {files} cells, \
                 so it does not fit the {} board",
                board.title()
            ),
            Self::NumbersFitNoBoard { line } => write!(
                f,
                "the numbers that start on line {line} follow no piece's moves on any \
                 rectangle: give the board and the piece, or lay them out as a grid"
            ),
            Self::NumbersFitTwoBoards { line, boards } => write!(
                f,
                "the numbers on line {line} fit both {} and {}: give the board",
                boards[0].title(),
                boards[1].title()
            ),
            Self::NumbersAmbiguous { line } => write!(
                f,
                "the numbers on line {line} could be move numbers, or could name cells: \
                 say what the numbers are"
            ),
            Self::CoordinatesRagged { line, count, usual } => {
                write!(
                    f,
                    "on line {line}, a cell has {count} coordinates where the others have {usual}"
                )
            }
            Self::SquaresNeedFlatBoard { board } => {
                write!(f, "squares such as a1 need a flat board, not {}", board.title())
            }
            Self::ListedCellOffBoard { cell, board } => {
                write!(f, "{} is off the {} board", subject(cell), board.title())
            }
            Self::JsonDamaged { cause } => write!(f, "the JSON cannot be read: {cause}"),
            Self::JsonVersionUnknown { version } => write!(
                f,
                "this is version {version} of the format, and the latest known is {JSON_VERSION}: \
                 update Quarte"
            ),
            Self::JsonWithoutTour { outcome: Some(outcome) } => {
                write!(f, "the JSON holds no tour: its outcome is {}", quote(outcome))
            }
            Self::JsonWithoutTour { outcome: None } => {
                f.write_str("the JSON holds no tour: it needs a grid or a list of cells")
            }
            Self::CommentNotClosed { line } => {
                write!(f, "the comment that opens on line {line} is never closed: add its }}")
            }
            Self::DirectionsDoNotFit { line, ranks, files, board } => write!(
                f,
                "the directions that start on line {line} span {ranks} ranks and {files} files, so \
                 they do not show where on the {} board they lie",
                board.title()
            ),
            Self::SizeDiffers { line, size, cells } => {
                write!(f, "line {line} declares {size} entries, but {cells} follow")
            }
            Self::EmptyRankRagged { line } => write!(
                f,
                "an empty row beside line {line} has not as many cells as the others: mend it, or take \
                 it out"
            ),
            Self::LabelsOutOfOrder { line } => write!(
                f,
                "the labels of the ranks from line {line} on do not count them: one may be missing \
                 or repeated"
            ),
            Self::NotAMark { text } => write!(
                f,
                "{} is not a mark: give a symbol such as . or #, or 0, -1, 1, x, null, empty or space",
                quote(text)
            ),
            Self::MarkNotInGrid { mark } => write!(f, "no cell is written as “{mark}”"),
            Self::MarksAmbiguous { marks } => write!(
                f,
                "{} {} stand for cells without a number, and the text does not say which is a \
                 hole: give the hole mark (--hole-mark), or if there is none, set blanks to \
                 unvisited",
                Mark::listed(marks),
                if marks.len() == 2 { "both" } else { "all" }
            ),
            Self::BoardAmbiguous { boards } => write!(
                f,
                "the text could mean a board of {} or of {}: give the board (--board)",
                boards[0].title(),
                boards[1].title()
            ),
            Self::OriginAmbiguous => f.write_str(
                "the clues’ rows and columns could count from 0 or from 1: give the origin (--origin)",
            ),
            Self::TooLongForGrid { limit } => {
 write!(f, "the text is over the limit of {} kB for a grid", limit / 1000)
}
            Self::NoCluesInText => f.write_str(
                "no grid was found: give a line for each rank, with a dot for a blank and # for a hole",
            ),
            Self::SeveralGrids { count } => write!(f, "the input holds {count} grids: give one"),
            Self::SizeContradicted { line, text, board } => write!(
                f,
                "line {line}, {}, does not agree with the grid, which is {}: mend the one that is \
                 wrong, or take the line out",
                quote(text),
                board.title()
            ),
            Self::StrayWordInGrid { line, text } => write!(
                f,
                "{} on line {line} is not a number of a move, a blank or a hole: mend it, or take \
                 the line out if it is no rank{}",
                quote(text),
                undecoded(text)
            ),
            Self::LineNotUnderstood { line, text } => write!(
                f,
                "line {line}, {}, was not understood, and may change what the grid means: take it \
                 out if it does not",
                quote(text)
            ),
            Self::CellsNotSquare { line, text } => write!(
                f,
                "line {line}, {}, declares cells that are not squares: for hexagons, give the board \
                 (--board), such as hexagon:4",
                quote(text)
            ),
            Self::WrappingNotGiven { line, text } => write!(
                f,
                "line {line}, {}, speaks of joined edges: say which they are (--wrap), or take the \
                 line out",
                quote(text)
            ),
            Self::RanksStaggered { line } => write!(
                f,
                "the ranks from line {line} on are shifted by half a cell, as hexagons are: if the \
                 cells are squares, line them up. For hexagons, give the board (--board), such as \
                 hexagon:4, or rhombus:4x5 with each row to the right of the last"
            ),
            Self::ValuesNotInRanks { line } => write!(
                f,
                "the values from line {line} on stand one to a line, or all on one, so the board \
                 cannot be made out: give a line for each rank, or the board (--board) and nothing \
                 but its cells"
            ),
            Self::BoardNotShown { line } => write!(
                f,
                "the clues from line {line} on do not show where the board ends: give the board \
                 (--board), or a grid with a dot for each blank"
            ),
            Self::RouteWithoutOrder { flaw } => write!(f, "this has no one order of cells: {flaw}"),
            Self::JsonRuleUnknown { text } => {
                write!(f, "the rule {} is neither “classical” nor “euclidean”", quote(text))
            }
        }
    }
}

/// What to do with such a file, if it was meant to hold tours.
fn advice(file: NotText) -> &'static str {
    match file {
        NotText::SpreadsheetOrArchive => "save the tour as CSV, or copy and paste its cells",
        NotText::Gzip => "unpack it first",
        NotText::PictureOrPdf => "type or paste the tour's numbers",
        NotText::UnmarkedUtf16 => "save it as UTF-8",
    }
}

/// The start of a clause about the cell.
fn subject(cell: &WrittenCell) -> String {
    match cell {
        WrittenCell::Square { line, file, rank } => {
            format!("on line {line}, {}{rank}", file_name(*file))
        }
        WrittenCell::Coordinates { line, coords } => format!("on line {line}, {coords:?}"),
        WrittenCell::Entry { field, number, coords } => {
            format!("entry {number} of “{field}”, {coords:?},")
        }
    }
}
