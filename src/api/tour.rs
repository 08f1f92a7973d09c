//! Tours, and the two ways to make one from someone else's route.

use super::board::{Board, Piece};
use super::error::Error;
use crate::magic::Sums;
use crate::notation::{self, Form, Hints, How};
use crate::tour::{self, Route};
use std::fmt;

/// A route that visits every cell of its board once, by moves of its piece. There is no way to make
/// one that does not.
///
/// It displays as a grid of move numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tour(pub(super) tour::Tour);

impl Tour {
    /// The board that it covers.
    pub fn board(&self) -> Board {
        Board(self.0.board.clone())
    }

    /// The piece that makes it.
    pub fn piece(&self) -> Piece {
        Piece(self.0.piece.clone())
    }

    /// Its cells in order. A closed tour does not repeat its first.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = Vec<u32>> + ExactSizeIterator {
        self.0.cells.iter().map(|&cell| self.0.board.coords(cell))
    }

    /// Whether one more move leads from the last cell to the first.
    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    /// Whether the move numbers have one sum in every rank, and one in every file.
    pub fn is_magic(&self) -> bool {
        Sums::of(&self.0).is_some_and(|sums| sums.is_magic())
    }
}

impl fmt::Display for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation::write::grid(&self.0))
    }
}

/// Checks that a path is a tour of exactly this board by exactly this piece. Nothing is guessed.
///
/// ```
/// # use quarte::{Board, Piece};
/// // 1 4 7
/// // 6 # 2
/// // 3 8 5
/// let ring = Board::new(3, 3)?.with_holes([[1, 1]])?;
/// let mut path = [[0, 0], [1, 2], [2, 0], [0, 1], [2, 2], [1, 0], [0, 2], [2, 1]];
/// assert!(quarte::check(&ring, &Piece::knight(), path)?.is_closed());
///
/// path.swap(3, 4);
/// let flaw = quarte::check(&ring, &Piece::knight(), path).unwrap_err();
/// assert_eq!((flaw.kind(), flaw.index()), ("illegal-move", Some(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(
    board: &Board,
    piece: &Piece,
    path: impl IntoIterator<Item = impl AsRef<[u32]>>,
) -> Result<Tour, Flaw> {
    let centre = board.0.central_cell().filter(|_| piece.0.whirls());
    let holes = board.0.holes().iter().copied().chain(centre).collect();
    let board = &Board(board.0.clone().with_holes(holes).unwrap_or_else(|_| board.0.clone()));
    let off_board = board.0.size();
    // One cell more than the board has must be a fault, so even an endless path has a verdict.
    let path = path.into_iter().take(board.cell_count() + 1);
    let cells = path.map(|cell| board.0.cell_at(cell.as_ref()).unwrap_or(off_board)).collect();
    if let Err(misfit) = piece.0.check_on(&board.0) {
        return Err(Flaw { kind: misfit.kind(), index: None, words: misfit.to_string() });
    }
    checked(Route { board: board.0.clone(), piece: piece.0.clone(), cells })
}

fn checked(route: Route) -> Result<Tour, Flaw> {
    tour::Tour::checked(route).map(Tour).map_err(|faulty| {
        Flaw::new(
            &notation::Flaw::Route { fault: faulty.fault, line: None },
            &faulty.route,
            &How::plain(Form::Json),
        )
    })
}

/// The first thing that keeps a route from being a tour. It displays as a clause that names the
/// cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    kind: &'static str,
    index: Option<usize>,
    words: String,
}

impl Flaw {
    fn new(flaw: &notation::Flaw, route: &Route, how: &How) -> Self {
        let index = match flaw {
            notation::Flaw::Route { fault, .. } => fault.index(),
            _ => None,
        };
        Self { kind: flaw.kind(), index, words: flaw.describe(route, how) }
    }

    /// The `kind` that the command's JSON gives. [`check`] gives `illegal-move`, `revisit`,
    /// `on-hole`, `off-board` or `missed`, or the kind of the refusal if the piece does not suit the board.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The place in the path of the cell at fault, from 0, if one cell is.
    pub fn index(&self) -> Option<usize> {
        self.index
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

impl std::error::Error for Flaw {}

/// Reads every route in a text, as `quarte check` does: grids, lists of squares or coordinates,
/// CSV, JSON or links. The board and the piece are worked out from the text; where you know them,
/// give the path to [`check`] instead. A text without any route is an [`Error`], so the list is
/// never empty.
///
/// ```
/// let readings = quarte::read(
///     "1  4  7 10
///      8 11  2  5
///      3  6  9 12",
/// )?;
/// let tour = readings[0].tour().unwrap();
/// assert_eq!(tour.board().sides(), [3, 4]);
/// assert_eq!(tour.piece(), quarte::Piece::knight());
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn read(text: impl AsRef<[u8]>) -> Result<Vec<Reading>, Error> {
    let readings = notation::read(text.as_ref(), &Hints::default()).map_err(Error::refused)?;
    let judged = |reading: notation::Reading| Reading {
        how: reading.how_text(),
        verdict: match &reading.flaw {
            Some(flaw) => Err(Flaw::new(flaw, &reading.route, &reading.how)),
            None => checked(reading.route),
        },
    };
    Ok(readings.into_iter().map(judged).collect())
}

/// One route that [`read`] found, which may not be a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    how: String,
    verdict: Result<Tour, Flaw>,
}

impl Reading {
    /// The tour, or why the route is not one.
    pub fn tour(&self) -> Result<&Tour, Flaw> {
        self.verdict.as_ref().map_err(Flaw::clone)
    }

    /// How the text was understood, as a sentence or two for a person.
    pub fn how(&self) -> &str {
        &self.how
    }
}
