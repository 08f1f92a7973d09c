//! Quartes: the four-cell chains 1–4, 5–8, … of a knight's tour.
//!
//! A quarte is regular if it stays in one 4×4 quadrant and has one cell in each of its ranks and
//! files. A quadrant holds 24 of them, eight of each kind:
//!
//! ```text
//!  square     diamond    beverley
//!  . 1 . .    1 . . .    1 . . .
//!  . . . 2    . . 2 .    . . 2 .
//!  4 . . .    . 4 . .    . . . 4
//!  . . 3 .    . . . 3    . 3 . .
//! ```
//!
//! Two beverley quartes always fill the cells of one square and one diamond. Those eight cells
//! divide into two irregular quartes in three ways, and a route's quartes that do so are
//! semiregular.

use crate::board::Cell;
use crate::tour::Route;

/// Each diamond with each square, as one bit for each cell of a 4×4 block.
const BEVERLEY_PAIRS: [u16; 4] =
    [0x8241 | 0x2814, 0x8241 | 0x4182, 0x1428 | 0x2814, 0x1428 | 0x4182];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuarteKind {
    Square,
    Diamond,
    Beverley,
    Irregular,
    /// Only a pair is semiregular, so [`Self::of`] never says so. Published totals count these as
    /// irregular.
    Semiregular,
}

impl QuarteKind {
    pub const ALL: [Self; 5] =
        [Self::Square, Self::Diamond, Self::Beverley, Self::Irregular, Self::Semiregular];

    /// The kind of four cells, in order, on a board of `files` files that is cut into 4×4 blocks.
    pub fn of(quarte: [Cell; 4], files: u32) -> Self {
        let places = quarte.map(|cell| (cell / files, cell % files));
        let leap = |i: usize, j: usize| {
            places[i].0.abs_diff(places[j].0) * places[i].1.abs_diff(places[j].1) == 2
        };
        let in_one_block = places
            .iter()
            .all(|&(row, column)| (row / 4, column / 4) == (places[0].0 / 4, places[0].1 / 4));
        let lines = places
            .iter()
            .fold(0u8, |lines, &(row, column)| lines | 1 << (row % 4) | 16 << (column % 4));
        let has_corner =
            places.iter().any(|&(row, column)| matches!((row % 4, column % 4), (0 | 3, 0 | 3)));
        match (
            in_one_block && lines == 0xff && (0..3).all(|i| leap(i, i + 1)),
            leap(3, 0),
            has_corner,
        ) {
            (false, ..) => Self::Irregular,
            (true, false, _) => Self::Beverley,
            (true, true, true) => Self::Diamond,
            (true, true, false) => Self::Square,
        }
    }

    /// The kind that four cells would have in a 4×4 block drawn round them.
    pub fn of_shape(quarte: [Cell; 4], files: u32) -> Self {
        let top = quarte.iter().fold(u32::MAX, |top, cell| top.min(cell / files));
        let left = quarte.iter().fold(u32::MAX, |left, cell| left.min(cell % files));
        Self::of(quarte.map(|cell| cell - top * files - left), files)
    }

    /// The kind of each whole quarte of a knight's route, or `None` if the board does not divide
    /// into 4×4 blocks.
    pub fn all_of(route: &Route) -> Option<Vec<Self>> {
        let (ranks, files) = route.board.flat()?;
        let applies =
            route.piece.is_knight() && route.board.is_plain() && ranks % 4 == 0 && files % 4 == 0;
        if !applies {
            return None;
        }
        let quartes = route.cells.as_chunks().0;
        let mut kinds: Vec<Self> = quartes.iter().map(|&quarte| Self::of(quarte, files)).collect();
        let block = |cell: Cell| (cell / files / 4 * (files / 4) + cell % files / 4) as usize;
        // For each block and each beverley pair, the place and cells of a quarte that awaits its
        // mate.
        let mut waiting = vec![[(0u32, 0u16); 4]; (ranks * files / 16) as usize];
        for (x, quarte) in quartes.iter().enumerate() {
            if kinds[x] != Self::Irregular
                || quarte.iter().any(|&cell| block(cell) != block(quarte[0]))
            {
                continue;
            }
            let cells = quarte
                .iter()
                .fold(0u16, |cells, cell| cells | 1 << (cell / files % 4 * 4 + cell % 4));
            // The half turn of a block reverses its sixteen bits, and exchanges the two quartes of
            // a pair.
            let Some(pair) =
                BEVERLEY_PAIRS.iter().position(|&pair| pair == cells | cells.reverse_bits())
            else {
                continue;
            };
            if quarte.windows(2).all(|step| route.piece.connects(&route.board, step[0], step[1])) {
                let (mate, mates_cells) =
                    std::mem::replace(&mut waiting[block(quarte[0])][pair], (x as u32, cells));
                if mates_cells == cells.reverse_bits() {
                    (kinds[x], kinds[mate as usize]) = (Self::Semiregular, Self::Semiregular);
                }
            }
        }
        Some(kinds)
    }

    pub fn is_regular(self) -> bool {
        !matches!(self, Self::Irregular | Self::Semiregular)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Diamond => "diamond",
            Self::Beverley => "beverley",
            Self::Irregular => "irregular",
            Self::Semiregular => "semiregular",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Piece};
    use std::collections::BTreeMap;

    #[test]
    fn a_quadrant_has_eight_regular_quartes_of_each_kind() {
        let directed = |kind| {
            (0..1u32 << 16)
                .filter(|i| QuarteKind::of([i & 15, i >> 4 & 15, i >> 8 & 15, i >> 12], 4) == kind)
                .count()
        };
        assert_eq!(
            [QuarteKind::Square, QuarteKind::Diamond, QuarteKind::Beverley].map(directed),
            [16; 3]
        );
        assert_eq!(QuarteKind::of([1, 7, 14, 8], 4), QuarteKind::Square);
        assert_eq!(QuarteKind::of([0, 6, 15, 9], 4), QuarteKind::Diamond);
        assert_eq!(QuarteKind::of([0, 6, 13, 11], 4), QuarteKind::Beverley);
    }

    #[test]
    fn the_cells_of_a_beverley_pair_divide_into_a_semiregular_pair_in_three_ways() {
        let board = Board::rectangle(4, 4).unwrap();
        let piece = Piece::knight();
        let quartes = (0..1u32 << 16).map(|i| [i & 15, i >> 4 & 15, i >> 8 & 15, i >> 12]);
        let route = |cells: Vec<Cell>| Route { board: board.clone(), piece: piece.clone(), cells };
        let chains: Vec<_> =
            quartes.filter(|q| q[0] < q[3] && route(q.to_vec()).check().legal).collect();
        let mut ways = BTreeMap::<Vec<Cell>, Vec<QuarteKind>>::new();
        for (a, b) in chains.iter().flat_map(|a| chains.iter().map(move |b| (a, b))) {
            if a < b && a.iter().all(|cell| !b.contains(cell)) {
                let mut pair = route([*a, *b].concat());
                let kinds = QuarteKind::all_of(&pair).unwrap();
                pair.cells.sort_unstable();
                ways.entry(pair.cells).or_default().extend(kinds);
            }
        }
        let count =
            |kinds: &[QuarteKind], kind| kinds.iter().filter(|&&other| other == kind).count();
        let tallies = ways.values().map(|kinds| QuarteKind::ALL.map(|kind| count(kinds, kind)));
        assert_eq!(
            tallies.filter(|tally| tally[4] > 0).collect::<Vec<_>>(),
            [[16, 16, 2, 0, 6]; 4]
        );
    }
}
