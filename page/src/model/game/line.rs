//! A game that is one line from its first cell. The pen is always at the line's end, and going back
//! to a cell takes back all that follows it.

use super::Game;
use quarte::board::Cell;

impl Game {
    pub fn is_a_line(&self) -> bool {
        !self.genre.is_numbered()
    }

    /// How many checkpoints the line has come to. The last is given, and so never counts.
    pub fn checkpoints_passed(&self) -> usize {
        let but_last = self.puzzle.checkpoints.split_last().map_or(&[][..], |(_, others)| others);
        but_last.iter().take_while(|&&cell| self.number_on(cell).is_some()).count()
    }

    /// Puts the pen at the end of the line, if the game is one.
    pub(super) fn follow_line(&mut self) {
        if !self.is_a_line() {
            return;
        }
        let last = self.puzzle.board.cell_count();
        self.pen = (1..=last).find(|&number| self.holder(number).is_none()).unwrap_or(last + 1);
        self.anchor = self.holder(self.pen - 1);
        self.is_backwards = false;
    }

    /// Leaves the line so many cells long, or as near to that as the given cells allow.
    pub(super) fn cut_to(&mut self, length: u32) {
        self.edit(|writing| writing.entries.retain(|entry| entry.1 <= length));
    }

    pub(super) fn erase_from(&mut self, cell: Cell) {
        if let Some((_, number)) = self.number_on(cell) {
            self.cut_to(number - 1);
        }
    }

    /// The line goes on to a cell, or back to it. Its own last cell is taken back.
    pub(super) fn pick_on_line(&mut self, cell: Cell) {
        match self.number_on(cell).filter(|clue| clue.1 < self.pen) {
            Some(head) if self.anchor == Some(cell) && !self.givens.contains(&head) => {
                self.erase_from(cell);
            }
            Some((_, number)) => self.cut_to(number),
            None => self.write((cell, self.pen)),
        }
    }
}
