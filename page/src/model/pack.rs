//! The 52-card puzzle, as it is being laid out on four ranks of thirteen.

use quarte::board::{Board, Cell, Piece};

const VALUES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS: [&str; 4] = ["♠\u{fe0e}", "♥\u{fe0e}", "♣\u{fe0e}", "♦\u{fe0e}"];
pub const CARDS: usize = VALUES.len() * SUITS.len();

/// By its place in the order of laying, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card(pub usize);

impl Card {
    pub fn value(self) -> &'static str {
        VALUES[self.0 % VALUES.len()]
    }

    pub fn suit(self) -> &'static str {
        SUITS[self.0 / VALUES.len()]
    }

    pub fn is_red(self) -> bool {
        self.0 / VALUES.len() % 2 == 1
    }

    pub fn name(self) -> String {
        format!("{}{}", self.value(), self.suit())
    }
}

/// The cells of the cards laid so far, which keep the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub board: Board,
    pub cells: Vec<Cell>,
}

fn file_of(cell: Cell) -> usize {
    cell as usize % VALUES.len()
}

impl Pack {
    /// With a card on each of the squares, until one breaks a rule; and then why it does.
    pub fn laid_on(squares: &str) -> quarte::error::Result<(Self, Option<String>)> {
        let board = Board::rectangle(SUITS.len() as u32, VALUES.len() as u32)?;
        let mut pack = Self { board, cells: Vec::new() };
        for square in squares.split(',').filter(|square| !square.is_empty()) {
            let cell = pack.board.parse_square(square)?;
            if let Some(objection) = pack.objection(cell) {
                return Ok((pack, Some(objection)));
            }
            pack.cells.push(cell);
        }
        Ok((pack, None))
    }

    /// The squares of these cells, as [`Self::laid_on`] reads them.
    pub fn spell(&self, cells: &[Cell]) -> String {
        Vec::from_iter(cells.iter().map(|&cell| self.board.name(cell))).join(",")
    }

    pub fn card_on(&self, cell: Cell) -> Option<Card> {
        self.cells.iter().position(|&other| other == cell).map(Card)
    }

    pub fn next(&self) -> Option<Card> {
        Some(Card(self.cells.len())).filter(|card| card.0 < CARDS)
    }

    /// Why the next card cannot go on the cell, as a sentence.
    pub fn objection(&self, cell: Cell) -> Option<String> {
        if let Some(card) = self.card_on(cell) {
            return Some(format!("The {} is there already.", card.name()));
        }
        let next = self.next()?;
        let last = *self.cells.last()?;
        if !Piece::knight().connects(&self.board, last, cell) {
            let before = Card(next.0 - 1).name();
            return Some(format!("The {} must be a knight’s move from the {before}.", next.name()));
        }
        if let Some(of_that_value) = next.0.checked_sub(VALUES.len()).map(Card) {
            let is_elsewhere = file_of(self.cells[of_that_value.0]) != file_of(cell);
            let (next, other) = (next.name(), of_that_value.name());
            return is_elsewhere.then(|| format!("The {next} belongs in the file of the {other}."));
        }
        let holder = self.cells.iter().position(|&other| file_of(other) == file_of(cell))?;
        Some(format!("That file has the {}, and holds no other value.", Card(holder).name()))
    }

    pub fn openings(&self) -> Vec<Cell> {
        self.board.cells().filter(|&cell| self.objection(cell).is_none()).collect()
    }

    /// How many of the cards laid begin one of the solutions, and where that one has the next.
    pub fn best_of<'a>(
        &self,
        solutions: impl Iterator<Item = &'a [Cell]>,
    ) -> (usize, Option<Cell>) {
        let agreement = |solution: &[Cell]| {
            let sound = solution.iter().zip(&self.cells).take_while(|(a, b)| a == b).count();
            (sound, solution.get(sound).copied())
        };
        solutions.map(agreement).max().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn objection(squares: &str) -> String {
        Pack::laid_on(squares).unwrap().1.unwrap_or_default().replace('\u{fe0e}', "")
    }

    #[test]
    fn each_rule_is_named_when_it_is_broken() {
        assert_eq!(objection("a1,b3,c1"), "");
        assert_eq!(objection("a1,a1"), "The A♠ is there already.");
        assert_eq!(objection("a1,b2"), "The 2♠ must be a knight’s move from the A♠.");
        assert_eq!(objection("a1,c2,a3"), "That file has the A♠, and holds no other value.");
        let a_suit = "a1,b3,c1,d3,e1,f3,g1,h3,i1,j3,k1,l3,m1";
        assert_eq!(objection(&format!("{a_suit},k2")), "The A♥ belongs in the file of the A♠.");
        assert!(Pack::laid_on("n1").is_err());
    }
}
