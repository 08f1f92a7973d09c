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
    /// Of two pieces by turns, the move belongs to the one in this place.
    OutOfTurn(usize),
    NotAnEnd,
}

/// Two numbers that follow on, as they are visited. In a circuit, the first follows the last.
pub fn in_order(one: Clue, other: Clue) -> [Clue; 2] {
    let leads = one.1 + 1 == other.1 || one.1 > other.1 + 1;
    if leads { [one, other] } else { [other, one] }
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
        let neighbour = neighbours.find(|&other| {
            let [from, to] = in_order(other, wanted);
            !piece.connects(board, from.0, to.0)
        })?;
        Some(Self::NoMove { wanted, neighbour })
    }

    /// Of two pieces by turns, one makes every move from an odd number. `settled` is any move on
    /// the board, and so tells which.
    pub fn to_turn(
        wanted: [Clue; 2],
        settled: [Clue; 2],
        board: &Board,
        piece: &Piece,
    ) -> Option<Self> {
        let [first, _] = piece.by_turns()?;
        let mover = |[from, to]: [Clue; 2]| usize::from(!first.connects(board, from.0, to.0));
        let due = (mover(settled) + settled[0].1.abs_diff(wanted[0].1) as usize) % 2;
        (mover(wanted) != due).then_some(Self::OutOfTurn(due))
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
            Self::NoMove { wanted, neighbour }
                if piece.is_one_way() && in_order(wanted, neighbour)[0] == wanted =>
            {
                format!(
                    "{} cannot go on {}: the {} has no move from there to {} on {}.",
                    wanted.1,
                    board.name(wanted.0),
                    piece.title(),
                    neighbour.1,
                    board.name(neighbour.0)
                )
            }
            Self::NoMove { wanted, neighbour } => format!(
                "{} cannot go on {}: that is not a {}’s move from {} on {}.",
                wanted.1,
                board.name(wanted.0),
                piece.title(),
                neighbour.1,
                board.name(neighbour.0)
            ),
            Self::OutOfTurn(due) => {
                let mover = piece.by_turns().map_or(piece, |pieces| &pieces[due]);
                format!("The two pieces take turns, and that move is the {}’s.", mover.title())
            }
            Self::NotAnEnd => "Only the two ends can be dragged.".into(),
        }
    }
}
