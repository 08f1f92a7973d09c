//! A puzzle being played. The player holds a pen with a number on it, which moves on by itself.

use super::Model;
use super::objection::Objection;
use super::steps::{Steps, Way};
use crate::board::Cell;
use crate::puzzle::{Clue, Puzzle};
use std::rc::Rc;

/// All that the player has put on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Writing {
    /// In the order in which they were written.
    pub entries: Vec<Clue>,
    pub pencilled: Vec<Clue>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub puzzle: Rc<Puzzle>,
    pub writing: Writing,
    pub steps: Steps<Writing>,
    /// The number that the next free cell gets.
    pub pen: u32,
    pub is_backwards: bool,
    pub is_pencil: bool,
    /// The numbered cell last chosen or written.
    pub anchor: Option<Cell>,
    /// Why the last move did nothing.
    pub objection: Option<Objection>,
}

#[derive(Clone, Copy)]
pub enum Move {
    /// A free cell takes the pen's number, and a numbered one is gone on from. Chosen again, an
    /// entry is erased, and a clue turns the pen round.
    Pick(Cell),
    Write(Clue),
    Erase(Cell),
    SetPen(u32),
    SetBackwards(bool),
    SetPencil(bool),
    /// Takes back all but so many entries.
    KeepFirst(usize),
    Restart,
    Travel(Way),
}

impl Game {
    /// What does not fit the puzzle is left out. Undo takes back the entries one by one.
    pub fn new(puzzle: Rc<Puzzle>, kept: &Writing) -> Self {
        let first = puzzle.clues.iter().copied().min_by_key(|clue| clue.1);
        let mut game = Self {
            puzzle,
            writing: Writing::default(),
            steps: Steps::default(),
            pen: 1,
            is_backwards: false,
            is_pencil: false,
            anchor: None,
            objection: None,
        };
        first.into_iter().for_each(|clue| game.go_on_from(clue));
        let board = game.puzzle.board.clone();
        let is_sound = |&&(cell, number): &&Clue| {
            cell < board.size() && (1..=board.cell_count()).contains(&number)
        };
        kept.entries.iter().filter(is_sound).for_each(|&entry| game.write(entry));
        game.writing.pencilled = kept.pencilled.iter().filter(is_sound).copied().collect();
        Self { objection: None, ..game }
    }

    /// The clues and the entries.
    pub fn placed(&self) -> impl Iterator<Item = Clue> {
        self.puzzle.clues.iter().chain(&self.writing.entries).copied()
    }

    fn holder(&self, number: u32) -> Option<Cell> {
        self.placed().find(|clue| clue.1 == number).map(|clue| clue.0)
    }

    /// No entry is taken unless it is a move from its neighbours, so a full board is a tour, if the
    /// clues are sound.
    pub fn is_full(&self) -> bool {
        self.placed().count() == self.puzzle.board.cell_count() as usize
    }

    fn after(&self, number: u32, is_backwards: bool) -> Option<u32> {
        let last = self.puzzle.board.cell_count();
        match is_backwards {
            true if number == 1 => self.puzzle.closed.then_some(last),
            false if number == last => self.puzzle.closed.then_some(1),
            true => Some(number - 1),
            false => Some(number + 1),
        }
    }

    /// Those of the number's two neighbours that are on the board.
    fn neighbours(&self, number: u32) -> impl Iterator<Item = Clue> {
        let numbers = [true, false].into_iter().filter_map(move |way| self.after(number, way));
        numbers.filter_map(|other| Some((self.holder(other)?, other)))
    }

    /// The free cells that can take the pen's number, if a neighbour of it is on the board.
    pub fn openings(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        if let Some((from, _)) = self.neighbours(self.pen).next() {
            self.puzzle.piece.moves_from(&self.puzzle.board, from, &mut cells);
        }
        cells.retain(|&cell| self.object_to((cell, self.pen)).is_none());
        cells.retain(|&cell| self.placed().all(|clue| clue.0 != cell));
        cells
    }

    fn object_to(&self, wanted @ (cell, number): Clue) -> Option<Objection> {
        let Puzzle { board, piece, clues, .. } = &*self.puzzle;
        let given = clues.iter().find(|clue| clue.0 == cell || clue.1 == number);
        let given = given.copied().map(Objection::Given);
        given.or(Objection::to(wanted, self.neighbours(number), board, piece))
    }

    /// Sets the pen to the next missing number. It turns round if only the other way is open.
    fn go_on_from(&mut self, (cell, number): Clue) {
        let nearest = |is_backwards| {
            let onward = std::iter::successors(Some(number), |&n| self.after(n, is_backwards));
            let mut onward = onward.take(self.puzzle.board.cell_count() as usize).enumerate();
            onward.find(|&(_, other)| self.holder(other).is_none())
        };
        let (pen, turns) = match (nearest(self.is_backwards), nearest(!self.is_backwards)) {
            (None | Some((2.., _)), Some((1, behind))) | (None, Some((_, behind))) => {
                (behind, true)
            }
            (Some((_, ahead)), _) => (ahead, false),
            (None, None) => (number, false),
        };
        self.pen = pen;
        self.is_backwards ^= turns;
        self.anchor = Some(cell);
    }

    fn edit(&mut self, change: impl FnOnce(&mut Writing)) {
        let before = self.writing.clone();
        change(&mut self.writing);
        if self.writing != before {
            self.steps.leave(before);
        }
    }

    fn write(&mut self, entry: Clue) {
        self.objection = self.object_to(entry);
        if self.objection.is_none() {
            self.edit(|Writing { entries, pencilled }| {
                let is_apart = |other: &Clue| other.0 != entry.0 && other.1 != entry.1;
                entries.retain(is_apart);
                pencilled.retain(is_apart);
                entries.push(entry);
            });
            self.go_on_from(entry);
        }
    }

    fn erase(&mut self, cell: Cell) {
        if let Some(entry) = self.writing.entries.iter().find(|entry| entry.0 == cell) {
            self.pen = entry.1;
            self.anchor = None;
        }
        self.edit(|Writing { entries, pencilled }| {
            entries.retain(|entry| entry.0 != cell);
            pencilled.retain(|mark| mark.0 != cell);
        });
    }

    fn pick(&mut self, cell: Cell) {
        let mark = (cell, self.pen);
        let placed = self.placed().find(|clue| clue.0 == cell);
        let is_again = self.anchor == Some(cell);
        match placed {
            Some(entry) if is_again && self.writing.entries.contains(&entry) => self.erase(cell),
            Some(clue) => {
                self.is_backwards ^= is_again;
                self.go_on_from(clue);
            }
            None if self.is_pencil && !self.puzzle.board.is_hole(cell) => {
                self.edit(|Writing { pencilled, .. }| match pencilled.contains(&mark) {
                    true => pencilled.retain(|other| *other != mark),
                    false => pencilled.push(mark),
                })
            }
            None => self.write(mark),
        }
    }

    /// Shows another writing, with the pen where it and this one part.
    fn turn_to(&mut self, writing: Writing) -> Writing {
        let left = std::mem::replace(&mut self.writing, writing);
        let entries = &self.writing.entries;
        match left.entries.iter().find(|entry| !entries.contains(entry)) {
            Some(gone) => (self.pen, self.anchor) = (gone.1, None),
            None => entries.last().copied().into_iter().for_each(|last| self.go_on_from(last)),
        }
        left
    }
}

impl Model for Game {
    type Action = Move;

    fn apply(&mut self, action: Move) {
        self.objection = None;
        match action {
            Move::Pick(cell) => self.pick(cell),
            Move::Write(entry) => self.write(entry),
            Move::Erase(cell) => self.erase(cell),
            Move::SetPen(number) => self.pen = number.clamp(1, self.puzzle.board.cell_count()),
            Move::SetPencil(is_pencil) => self.is_pencil = is_pencil,
            Move::SetBackwards(is_backwards) => {
                self.is_backwards = is_backwards;
                let anchor = self.placed().find(|clue| Some(clue.0) == self.anchor);
                anchor.into_iter().for_each(|clue| self.go_on_from(clue));
                self.is_backwards = is_backwards;
            }
            Move::KeepFirst(count) => {
                let mut writing = self.writing.clone();
                writing.entries.truncate(count);
                let left = self.turn_to(writing);
                self.steps.leave(left);
            }
            Move::Restart => {
                self.edit(|writing| *writing = Writing::default());
                let steps = std::mem::take(&mut self.steps);
                *self = Self { steps, ..Self::new(self.puzzle.clone(), &self.writing) };
            }
            Move::Travel(way) => {
                if let Some(writing) = self.steps.travel(way, self.writing.clone()) {
                    self.turn_to(writing);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::read::read;

    /// Its solution is 1 4 7 10 / 8 11 2 5 / 3 6 9 12.
    fn played(moves: &[Move]) -> Game {
        let puzzle = read(b"1 . . .\n. . . 5\n. . . 12", None).unwrap();
        let mut game = Game::new(puzzle.into(), &Writing::default());
        moves.iter().for_each(|&action| game.apply(action));
        game
    }

    #[test]
    fn the_pen_runs_on_past_clues_until_the_board_is_full() {
        let game = played(&[6, 8, 1, 9, 2, 4, 10, 3, 5].map(Move::Pick));
        assert!(game.is_full());
        assert_eq!(game.writing.entries[3], (9, 6));
    }

    #[test]
    fn the_pen_runs_backwards_from_the_last_number_or_from_a_clue_chosen_twice() {
        assert_eq!(played(&[11, 5].map(Move::Pick)).writing.entries, [(5, 11)]);
        assert_eq!(played(&[7, 7, 1].map(Move::Pick)).writing.entries, [(1, 4)]);
    }

    #[test]
    fn a_cell_out_of_reach_is_refused_but_may_be_pencilled() {
        let objection = Objection::NoMove { wanted: (1, 2), neighbour: (0, 1) };
        assert_eq!(played(&[Move::Pick(1)]).objection, Some(objection));
        assert_eq!(played(&[]).openings(), [6, 9]);
        let game = played(&[Move::SetPencil(true), Move::Pick(1), Move::Pick(2), Move::Pick(1)]);
        assert_eq!(game.writing, Writing { entries: Vec::new(), pencilled: vec![(2, 2)] });
    }

    #[test]
    fn every_change_can_be_undone_and_redone() {
        let [undo, redo] = [Way::Undo, Way::Redo].map(Move::Travel);
        let start = [Move::Pick(6), Move::Pick(8)];
        for change in [Move::Pick(8), Move::Erase(6), Move::KeepFirst(1), Move::Restart] {
            let after = |more: &[Move]| played(&[&start, &[change][..], more].concat()).writing;
            assert_ne!(after(&[]), played(&start).writing);
            assert_eq!(after(&[undo]), played(&start).writing);
            assert_eq!(after(&[undo, redo]), after(&[]));
        }
    }

    #[test]
    fn kept_entries_that_do_not_fit_are_left_out() {
        let kept =
            Writing { entries: vec![(6, 2), (99, 3), (1, 3), (2, 0)], pencilled: vec![(1, 13)] };
        assert_eq!(Game::new(played(&[]).puzzle, &kept).writing, played(&[Move::Pick(6)]).writing);
    }
}
