//! Why a cell cannot take a number, in a puzzle or in a drawing.

use quarte::board::{Board, Cell, Piece};
use quarte::puzzle::Clue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    Hole(Cell),
    Given(Clue),
    Visited(Clue),
    /// The number is on this other cell.
    Taken(Clue),
    /// The number cannot go on the cell, which is no move from its neighbour.
    NoMove {
        wanted: Clue,
        neighbour: Clue,
    },
    NotAnEnd,
}

impl Objection {
    /// `neighbours` are the numbers before and after the wanted one, if they are on the board.
    pub fn to(
        wanted: Clue,
        mut neighbours: impl Iterator<Item = Clue>,
        board: &Board,
        piece: &Piece,
    ) -> Option<Self> {
        if board.is_hole(wanted.0) {
            return Some(Self::Hole(wanted.0));
        }
        let neighbour = neighbours.find(|other| !piece.connects(board, other.0, wanted.0))?;
        Some(Self::NoMove { wanted, neighbour })
    }

    /// A sentence.
    pub fn describe(self, board: &Board, piece: &Piece) -> String {
        match self {
            Self::Hole(cell) => format!("{} is a hole.", board.name(cell)),
            Self::Given((cell, number)) => format!("{number} is given, on {}.", board.name(cell)),
            Self::Visited((cell, number)) => {
                format!("{} is already number {number}.", board.name(cell))
            }
            Self::Taken((cell, number)) => {
                format!("{number} is already on {}. Erase it there first.", board.name(cell))
            }
            Self::NoMove { wanted, neighbour } => format!(
                "{} cannot go on {}: that is not a {}’s move from {} on {}.",
                wanted.1,
                board.name(wanted.0),
                piece.title(),
                neighbour.1,
                board.name(neighbour.0)
            ),
            Self::NotAnEnd => "Only the two ends can be dragged.".into(),
        }
    }
}
