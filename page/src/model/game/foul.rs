//! The moves that a game refuses, and why.

use super::Game;
use crate::model::objection::{Objection, in_order};
use quarte::board::Cell;
use quarte::puzzle::Clue;
use quarte::question::Question;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foul {
    Number(Objection),
    Wall([Cell; 2]),
    /// From the end of the line, the other cell is no move.
    OutOfReach([Cell; 2]),
    /// Checkpoints, by their turns.
    OutOfTurn {
        reached: usize,
        due: usize,
    },
    EndsEarly,
    /// The line would have to go on to this given cell, and could not.
    Misses(Clue),
    /// This given cell comes later in the line.
    NotYet(Clue),
}

impl Foul {
    /// A sentence.
    pub fn describe(self, puzzle: &Question) -> String {
        let name = |cell| puzzle.board.name(cell);
        match self {
            Self::Number(objection) => objection.describe(&puzzle.board, &puzzle.piece),
            Self::Wall([from, to]) => {
                format!("A wall stands between {} and {}.", name(from), name(to))
            }
            Self::OutOfReach([from, to]) => format!(
                "The line ends on {}, and {} is not one move away. Choose a green cell.",
                name(from),
                name(to)
            ),
            Self::OutOfTurn { reached, due } => format!("Not {reached} yet: {due} comes first."),
            Self::EndsEarly => "The line ends there, so fill every other cell first.".into(),
            Self::Misses((cell, _)) => {
                format!(
                    "The next step would have to be to {}, which is out of reach from there.",
                    name(cell)
                )
            }
            Self::NotYet((cell, number)) => {
                format!("{} is for later: it is number {number}.", name(cell))
            }
        }
    }
}

impl Game {
    pub(super) fn object_to(&self, wanted: Clue) -> Option<Foul> {
        let foul = if self.is_a_line() {
            self.object_to_step(wanted)
        } else {
            self.object_to_number(wanted)
        };
        foul.or_else(|| self.object_to_turn(wanted).map(Foul::Number))
    }

    fn object_to_turn(&self, wanted: Clue) -> Option<Objection> {
        let Question { board, piece, .. } = &*self.puzzle;
        piece.by_turns()?;
        let made = Vec::from_iter(self.neighbours(wanted.1).map(|other| in_order(other, wanted)));
        // The wanted number may take the place of another.
        let mut placed = Vec::from_iter(self.placed().filter(|clue| clue.0 != wanted.0));
        placed.sort_by_key(|clue| clue.1);
        let earlier = placed.windows(2).find(|pair| pair[0].1 + 1 == pair[1].1);
        let settled = earlier.map(|pair| [pair[0], pair[1]]).or(made.first().copied())?;
        made.into_iter().find_map(|each| Objection::to_turn(each, settled, board, piece))
    }

    fn object_to_number(&self, wanted: Clue) -> Option<Foul> {
        let (cell, number) = wanted;
        let Question { board, piece, .. } = &*self.puzzle;
        let given = self.givens.iter().find(|clue| clue.0 == cell || clue.1 == number);
        let given = given.copied().map(Objection::Given);
        let taken = self.writing.entries.iter().find(|entry| entry.1 == number);
        let taken = taken.copied().map(Objection::Taken);
        let objection =
            given.or(taken).or(Objection::to(wanted, self.neighbours(number), board, piece));
        let barred = self.neighbours(number).find(|other| self.puzzle.bars(other.0, cell));
        objection.map(Foul::Number).or(barred.map(|other| Foul::Wall([other.0, cell])))
    }

    fn object_to_step(&self, (cell, number): Clue) -> Option<Foul> {
        let puzzle = &self.puzzle;
        if puzzle.board.is_hole(cell) {
            return Some(Foul::Number(Objection::Hole(cell)));
        }
        if let Some(holder) = self.holder(number) {
            return Some(Foul::Number(Objection::Taken((holder, number))));
        }
        if let Some(head) = self.holder(number - 1) {
            if !puzzle.piece.connects(&puzzle.board, head, cell) {
                return Some(Foul::OutOfReach([head, cell]));
            }
            if puzzle.bars(head, cell) {
                return Some(Foul::Wall([head, cell]));
            }
        }
        if let Some(placed) = self.number_on(cell) {
            let is_end = puzzle.checkpoints.last() == Some(&cell);
            return Some(if is_end { Foul::EndsEarly } else { Foul::NotYet(placed) });
        }
        if let Some(turn) = puzzle.checkpoints.iter().position(|&checkpoint| checkpoint == cell) {
            let due = self.checkpoints_passed();
            if turn != due {
                return Some(Foul::OutOfTurn { reached: turn + 1, due: due + 1 });
            }
        }
        let is_missed = |&other: &Clue| {
            let [from, to] = in_order((cell, number), other);
            !puzzle.allows(from.0, to.0)
        };
        self.neighbours(number).find(is_missed).map(Foul::Misses)
    }
}
