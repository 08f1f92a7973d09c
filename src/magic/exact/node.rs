//! One node of the search, as plain bytes. Numbers count from 0 here.

use super::sites::{ALL_MOVES, OF_A_COLOUR};

/// A tour is read both ways: way 0 gives a cell its number n, and way 1 gives it 63 − n. Every rule
/// is the same for both.
pub const WAYS: usize = 2;

/// Whether a cell's number is odd in a way. A tour that begins on the other colour is searched as
/// its reverse.
#[inline(always)]
pub const fn parity(way: usize, cell: usize) -> u8 {
    ((way + cell / 8 + cell) % 2) as u8
}

/// What is known of a tour. The search below a node depends on nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node<T = u8> {
    /// For each way, the least number that each cell can have. Together they are an interval, of
    /// one parity.
    pub least: [[T; 64]; WAYS],
    /// For each cell of colour 0, a bit for each of its moves that may be in the tour.
    pub open: [T; OF_A_COLOUR],
    /// For each way, the next number to place. Each lower one is on a cell, and is below the bounds
    /// of all the others.
    pub next: [T; WAYS],
    /// The choice that makes this node differ from its parent. The next round begins by applying it
    /// to the bounds.
    pub choice: Choice<T>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice<T> {
    /// For each way, a cell, or [`NOWHERE`].
    pub cell: [T; WAYS],
    /// All ones to put the next number on that cell; zero to keep it off.
    pub places: T,
}

pub const NOWHERE: u8 = !0;

impl<T: Copy> Node<T> {
    #[inline(always)]
    pub fn filled(value: T) -> Self {
        Self {
            least: [[value; 64]; WAYS],
            open: [value; OF_A_COLOUR],
            next: [value; WAYS],
            choice: Choice { cell: [value; WAYS], places: value },
        }
    }

    /// Visits each field of two nodes together.
    #[inline(always)]
    pub fn zip<U>(&mut self, other: &Node<U>, mut visit: impl FnMut(&mut T, &U)) {
        for cell in 0..64 {
            visit(&mut self.least[0][cell], &other.least[0][cell]);
            visit(&mut self.least[1][cell], &other.least[1][cell]);
        }
        for cell in 0..OF_A_COLOUR {
            visit(&mut self.open[cell], &other.open[cell]);
        }
        for way in 0..WAYS {
            visit(&mut self.next[way], &other.next[way]);
            visit(&mut self.choice.cell[way], &other.choice.cell[way]);
        }
        visit(&mut self.choice.places, &other.choice.places);
    }
}

impl Node {
    /// The root for some numbers and their cells, in whichever direction suits their colours.
    /// `None` if neither does.
    pub fn given(givens: impl Iterator<Item = (u8, u8)> + Clone) -> Option<Self> {
        let way = givens
            .clone()
            .next()
            .map_or(0, |(number, cell)| usize::from((number % 2) ^ parity(0, cell.into())));
        let numbers = givens.clone().fold(0, |set: u64, (number, _)| set | 1 << number);
        let mut next = [numbers.trailing_ones() as u8, numbers.leading_ones() as u8];
        next.rotate_left(way);
        let mut least = [0, 1]
            .map(|way| std::array::from_fn(|cell| next[way] + (next[way] + parity(way, cell)) % 2));
        for (number, cell) in givens.clone() {
            (least[way][usize::from(cell)], least[1 - way][usize::from(cell)]) =
                (number, 63 - number);
        }
        let is_sound = |(number, cell): (u8, u8)| number % 2 == parity(way, cell.into());
        let choice = Choice { cell: [NOWHERE; WAYS], places: 0 };
        (givens.clone().all(is_sound) && givens.count() == numbers.count_ones() as usize)
            .then_some(Self { least, open: *ALL_MOVES, next, choice })
    }

    /// The cells of a finished tour, in order.
    pub fn cells(&self) -> [u8; 64] {
        let mut cells = [0; 64];
        (0..).zip(self.least[0]).for_each(|(cell, number)| cells[usize::from(number) % 64] = cell);
        cells
    }
}
