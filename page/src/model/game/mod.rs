//! A puzzle being played. The player holds a pen with a number on it, which moves on by itself.
//! A checkpoint path or a word tour is the same game, in which the numbers make one [`line`].

mod drag;
mod foul;
mod line;
#[cfg(test)]
mod tests;

pub use foul::Foul;

use super::Model;
use super::objection::in_order;
use super::steps::{Steps, Way};
use quarte::board::Cell;
use quarte::puzzle::{Clue, Genre};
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
    pub genre: Genre,
    /// The cells whose numbers the puzzle settles.
    givens: Vec<Clue>,
    pub writing: Writing,
    pub steps: Steps<Writing>,
    /// The number that the next free cell gets.
    pub pen: u32,
    pub is_backwards: bool,
    pub is_pencil: bool,
    /// The numbered cell last chosen or written.
    pub anchor: Option<Cell>,
    /// Why the last move did nothing.
    pub objection: Option<Foul>,
    /// Whether the last move chose a number to go on from, and did no more.
    has_only_chosen: bool,
    /// The numbers over which a finger has come, since it went down.
    dragged: Vec<Clue>,
}

#[derive(Clone, Copy)]
pub enum Move {
    /// A free cell takes the pen's number, and a numbered one is gone on from. Chosen again, an
    /// entry is erased, and a clue turns the pen round.
    Pick(Cell),
    /// The second tap of a double tap. It never takes back what the first did.
    Repeat(Cell),
    /// A drag begins on the cell.
    Grab(Cell),
    /// It has come to the cell.
    Drag(Cell),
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
        let mut givens = puzzle.pins();
        givens.sort_by_key(|clue| clue.1);
        givens.dedup();
        let first = givens.first().copied();
        let mut game = Self {
            genre: Genre::of(&puzzle),
            givens,
            puzzle,
            writing: Writing::default(),
            steps: Steps::default(),
            pen: 1,
            is_backwards: false,
            is_pencil: false,
            anchor: None,
            objection: None,
            has_only_chosen: false,
            dragged: Vec::new(),
        };
        first.into_iter().for_each(|clue| game.go_on_from(clue));
        let kept = game.within_bounds(kept);
        kept.entries.iter().for_each(|&entry| game.write(entry));
        for writing in game.steps.past.iter_mut().chain([&mut game.writing]) {
            writing.pencilled.clone_from(&kept.pencilled);
        }
        game.follow_line();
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
        self.givens.iter().chain(&self.writing.entries).copied()
    }

    fn holder(&self, number: u32) -> Option<Cell> {
        self.placed().find(|clue| clue.1 == number).map(|clue| clue.0)
    }

    fn number_on(&self, cell: Cell) -> Option<Clue> {
        self.placed().find(|clue| clue.0 == cell)
    }

    pub fn cells_left(&self) -> usize {
        (self.puzzle.board.cell_count() as usize).saturating_sub(self.placed().count())
    }

    /// No entry is taken unless it is a move from its neighbours, so a full board is a tour, if the
    /// clues are sound. It may yet spell the wrong text.
    pub fn is_full(&self) -> bool {
        self.cells_left() == 0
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
            self.puzzle.piece.neighbours(&self.puzzle.board, from, &mut cells);
        }
        cells.retain(|&cell| self.object_to((cell, self.pen)).is_none());
        cells.retain(|&cell| self.placed().all(|clue| clue.0 != cell));
        cells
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
            let puzzle = self.puzzle.clone();
            let beside = [true, false].map(|way| self.after(entry.1, way));
            let is_in_reach = |&note: &Clue| {
                let [from, to] = in_order(entry, note);
                !beside.contains(&Some(note.1)) || puzzle.allows(from.0, to.0)
            };
            self.edit(|Writing { entries, pencilled }| {
                let is_apart = |other: &Clue| other.0 != entry.0 && other.1 != entry.1;
                entries.retain(is_apart);
                pencilled.retain(|note| is_apart(note) && is_in_reach(note));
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
        let placed = self.number_on(cell);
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
        // What a drag has run into is still said while the finger wanders.
        if !matches!(action, Move::Drag(_)) {
            (self.objection, self.has_only_chosen) = (None, false);
            self.dragged.clear();
        }
        match action {
            Move::Grab(cell) => self.grab(cell),
            Move::Drag(cell) => self.drag(cell),
            Move::Pick(cell) if self.is_a_line() => self.pick_on_line(cell),
            Move::Erase(cell) if self.is_a_line() => self.erase_from(cell),
            Move::SetPen(_) | Move::SetPencil(_) | Move::SetBackwards(_) if self.is_a_line() => {}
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
        self.follow_line();
    }
}
