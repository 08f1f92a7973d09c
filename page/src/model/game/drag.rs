//! A finger that is dragged over the board writes a run of numbers, and takes them back as it returns.

use super::Game;
use quarte::board::Cell;
use quarte::puzzle::Clue;

impl Game {
    pub(super) fn grab(&mut self, cell: Cell) {
        match self.number_on(cell) {
            _ if self.is_pencil => return,
            Some(clue) if !self.is_a_line() => self.go_on_from(clue),
            Some((_, number)) if number < self.pen => self.cut_to(number),
            _ => self.write((cell, self.pen)),
        }
        if self.objection.is_none() {
            self.dragged.extend(self.number_on(cell));
        }
    }

    /// A knight's finger crosses cells that are no move away, so those are passed over.
    pub(super) fn drag(&mut self, cell: Cell) {
        let Some(&from) = self.dragged.last() else { return };
        if !self.puzzle.piece.joins(&self.puzzle.board, from.0, cell) {
            return;
        }
        match self.number_on(cell) {
            Some(to) if self.neighbours(from.1).any(|other| other == to) => self.slide(from, to),
            // It is refused, and the reason is worth giving.
            Some((_, number)) if self.is_a_line() && number > self.pen => self.run_on(from, cell),
            Some(_) => {}
            None => self.run_on(from, cell),
        }
    }

    /// The number from which the finger came to its last.
    fn came_from(&self) -> Option<Clue> {
        self.dragged.iter().rev().nth(1).copied()
    }

    /// From a number to the next, or to the one before.
    fn slide(&mut self, from: Clue, to: Clue) {
        self.objection = None;
        let is_loose_end = self.neighbours(from.1).count() == 1;
        let is_return = self.came_from().map_or(is_loose_end, |before| before == to);
        if self.is_a_line() {
            self.cut_to(to.1);
        } else if is_return && self.writing.entries.last() == Some(&from) {
            self.erase(from.0);
        }
        if is_return {
            self.dragged.truncate(self.dragged.len().saturating_sub(2));
        }
        self.dragged.push(to);
        self.go_on_from(to);
    }

    /// To a free cell, which takes a missing neighbour of the finger's number.
    fn run_on(&mut self, from: Clue, cell: Cell) {
        let ways = [self.is_backwards, !self.is_backwards];
        let missing = ways.into_iter().find_map(|is_backwards| {
            let number = self.after(from.1, is_backwards)?;
            let is_due = !self.is_a_line() || number == self.pen;
            (is_due && self.holder(number).is_none()).then_some((number, is_backwards))
        });
        let Some((number, is_backwards)) = missing else { return };
        self.is_backwards = is_backwards;
        self.write((cell, number));
        if self.objection.is_none() {
            self.dragged.push((cell, number));
        }
    }
}
