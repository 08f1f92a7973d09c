//! A puzzle being played. The player holds a pen with a number on it, which moves on by itself.

use super::Model;
use super::objection::Objection;
use super::steps::{Steps, Way};
use quarte::board::Cell;
use quarte::puzzle::Clue;
use quarte::question::Question;
use quarte::tour::Tour;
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
    pub puzzle: Rc<Question>,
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
    /// Whether the last move chose a number to go on from, and did no more.
    has_only_chosen: bool,
}

#[derive(Clone, Copy)]
pub enum Move {
    /// A free cell takes the pen's number, and a numbered one is gone on from. Chosen again, an
    /// entry is erased, and a clue turns the pen round.
    Pick(Cell),
    /// The second tap of a double tap. It never takes back what the first did.
    Repeat(Cell),
    /// Takes up the number of a hint, so that the cell which the hint rings gets it.
    Heed(u32),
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
    /// What does not fit the puzzle is left out. Undo takes back the entries one by one, and leaves
    /// the notes.
    pub fn new(puzzle: Rc<Question>, kept: &Writing) -> Self {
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
            has_only_chosen: false,
        };
        first.into_iter().for_each(|clue| game.go_on_from(clue));
        let kept = game.within_bounds(kept);
        kept.entries.iter().for_each(|&entry| game.write(entry));
        for writing in game.steps.past.iter_mut().chain([&mut game.writing]) {
            writing.pencilled.clone_from(&kept.pencilled);
        }
        Self { objection: None, ..game }
    }

    fn within_bounds(&self, writing: &Writing) -> Writing {
        let board = &self.puzzle.board;
        let is_sound = |&(cell, number): &Clue| {
            cell < board.size() && (1..=board.cell_count()).contains(&number)
        };
        let sound = |clues: &[Clue]| clues.iter().copied().filter(is_sound).collect();
        Writing { entries: sound(&writing.entries), pencilled: sound(&writing.pencilled) }
    }

    /// Goes on from where another sitting has left the game.
    pub fn resume(&mut self, writing: &Writing, steps: &Steps<Writing>) {
        let replayed = Self::new(self.puzzle.clone(), writing);
        let sound = |states: &[Writing]| states.iter().map(|w| self.within_bounds(w)).collect();
        let past = if steps.past.is_empty() { replayed.steps.past } else { sound(&steps.past) };
        self.steps = Steps { past, future: sound(&steps.future) };
        if self.writing != replayed.writing {
            self.writing = replayed.writing;
            (self.pen, self.is_backwards) = (replayed.pen, replayed.is_backwards);
            (self.anchor, self.objection) = (replayed.anchor, None);
        }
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

    /// The board's numbers, checked as a tour.
    pub fn finished(&self) -> Option<Tour> {
        if !self.is_full() {
            return None;
        }
        let mut placed = Vec::from_iter(self.placed());
        placed.sort_by_key(|clue| clue.1);
        let tour = Tour::new(self.puzzle.route(placed.iter().map(|clue| clue.0).collect())).ok()?;
        self.puzzle.admits(&tour).then_some(tour)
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
        let Question { board, piece, clues, .. } = &*self.puzzle;
        let given = clues.iter().find(|clue| clue.0 == cell || clue.1 == number);
        let given = given.copied().map(Objection::Given);
        let taken = self.writing.entries.iter().find(|entry| entry.1 == number);
        let taken = taken.copied().map(Objection::Taken);
        given.or(taken).or(Objection::to(wanted, self.neighbours(number), board, piece))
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
                self.has_only_chosen = !is_again;
                self.go_on_from(clue);
            }
            None if self.is_pencil && !self.puzzle.board.is_hole(cell) => {
                self.edit(|Writing { pencilled, .. }| {
                    if pencilled.contains(&mark) {
                        pencilled.retain(|other| *other != mark)
                    } else {
                        pencilled.push(mark)
                    }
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
        if matches!(action, Move::Repeat(_)) && !self.has_only_chosen {
            return;
        }
        (self.objection, self.has_only_chosen) = (None, false);
        match action {
            Move::Pick(cell) | Move::Repeat(cell) => self.pick(cell),
            Move::Heed(number) => (self.pen, self.anchor) = (number, None),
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
    use crate::model::clues::puzzle_in;

    /// Its solution is 1 4 7 10 / 8 11 2 5 / 3 6 9 12.
    fn played(moves: &[Move]) -> Game {
        let puzzle = puzzle_in("1 . . .\n. . . 5\n. . . 12").unwrap();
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
    fn a_double_tap_on_a_free_cell_writes_once_and_on_a_number_it_erases_or_turns() {
        let twice = |before: &[Move], cell| {
            played(&[before, &[Move::Pick(cell), Move::Repeat(cell)]].concat())
        };
        assert_eq!(twice(&[], 6).writing.entries, [(6, 2)]);
        assert_eq!(twice(&[Move::SetPencil(true)], 6).writing.pencilled, [(6, 2)]);
        assert!(twice(&[], 1).objection.is_some());
        let two = [6, 8].map(Move::Pick);
        assert_eq!(twice(&two, 6).writing.entries, [(8, 3)]);
        assert_eq!(twice(&two, 8).writing.entries, [(6, 2)]);
        assert!(twice(&[], 7).is_backwards);
    }

    #[test]
    fn a_number_is_not_written_twice() {
        let game = played(&[Move::Pick(6), Move::SetPen(2), Move::Pick(9)]);
        assert_eq!(game.objection, Some(Objection::Taken((6, 2))));
        assert_eq!(game.writing.entries, [(6, 2)]);
    }

    #[test]
    fn the_cell_that_a_hint_rings_takes_the_hints_number() {
        use quarte::command::puzzle::SetPuzzle;
        use quarte::puzzle::advice::{self, Advice};
        use quarte::puzzle::set::{Setting, set};
        use quarte::run::Control;
        let options = quarte::options::Options::from_query("board=6x6&level=medium");
        let setting = set(&SetPuzzle::from_options(&options).unwrap(), &Control::silent());
        let Ok(Setting::Made(made)) = setting else { panic!() };
        let mut game = Game::new(made.puzzle.clone().into(), &Writing::default());
        while !game.is_full() {
            let entries = game.writing.entries.clone();
            let request = advice::Request { puzzle: made.puzzle.clone(), entries };
            let advice = advice::advise(&request, &Control::silent());
            let Ok(Advice::Next(hint)) = advice else { panic!("{advice:?}") };
            game.apply(Move::Heed(hint.number));
            game.apply(Move::Pick(hint.cell));
            assert_eq!(game.writing.entries.last(), Some(&(hint.cell, hint.number)));
        }
    }

    #[test]
    fn undoing_a_kept_entry_leaves_the_notes() {
        let kept = Writing { entries: vec![(6, 2), (8, 3)], pencilled: vec![(2, 7)] };
        let mut game = Game::new(played(&[]).puzzle, &kept);
        game.apply(Move::Travel(Way::Undo));
        assert_eq!(game.writing, Writing { entries: vec![(6, 2)], ..kept });
    }

    #[test]
    fn kept_entries_that_do_not_fit_are_left_out() {
        let kept =
            Writing { entries: vec![(6, 2), (99, 3), (1, 3), (2, 0)], pencilled: vec![(1, 13)] };
        assert_eq!(Game::new(played(&[]).puzzle, &kept).writing, played(&[Move::Pick(6)]).writing);
    }
}
