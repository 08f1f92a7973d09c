//! Whether a route is a tour, and if not, where it first goes wrong.

use super::Route;
use crate::board::{Cell, MAX_CELLS};
use serde::{Deserialize, Serialize};

/// Why a route is not a tour. An `index` counts the route's cells from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// The piece cannot reach `cells[index]` from the cell before it.
    IllegalMove {
        index: usize,
    },
    Revisit {
        index: usize,
    },
    OnHole {
        index: usize,
    },
    /// Every move is legal, but this cell, and perhaps later ones, is left out.
    Missed {
        cell: Cell,
    },
    /// The cell is not below the board's size. No route that was read or deserialised has one.
    OffBoard {
        index: usize,
    },
}

/// A fault with the route that it is in, which its words need.
pub struct FaultyRoute {
    pub route: Route,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// Distinct cells visited.
    pub visited: u32,
    /// Every step is a move of the piece to a cell not yet visited.
    pub legal: bool,
    /// Every cell of the board is visited.
    pub complete: bool,
    /// A tour of more than one cell whose last cell is a move from its first.
    pub closed: bool,
    /// The first fault; `None` for a tour.
    pub fault: Option<Fault>,
}

impl Route {
    pub fn check(&self) -> Verdict {
        let Self { board, piece, cells } = self;
        let size = board.size();
        let mut seen = vec![0u64; size.div_ceil(64) as usize];
        let mut visited = 0;
        let mut fault = None;
        for (index, &cell) in cells.iter().enumerate() {
            if cell >= size {
                fault.get_or_insert(Fault::OffBoard { index });
                continue;
            }
            let word = &mut seen[cell as usize / 64];
            let bit = 1 << (cell % 64);
            if board.is_hole(cell) {
                fault.get_or_insert(Fault::OnHole { index });
            } else if *word & bit != 0 {
                fault.get_or_insert(Fault::Revisit { index });
            } else {
                *word |= bit;
                visited += 1;
            }
        }
        let sound = fault.and_then(Fault::index).unwrap_or(cells.len());
        if let Some(index) = self.first_illegal_move(sound) {
            fault = Some(Fault::IllegalMove { index });
        }
        let legal = fault.is_none();
        let complete = visited == board.cell_count();
        if legal && !complete {
            let missed =
                board.cells().find(|&cell| seen[cell as usize / 64] >> (cell % 64) & 1 == 0);
            fault = missed.map(|cell| Fault::Missed { cell });
        }
        let closed = fault.is_none() && piece.closes(board, cells);
        Verdict { visited, legal, complete, closed, fault }
    }

    /// Among the first `length` cells. The two kinds of board that hold the longest tours are
    /// measured directly.
    fn first_illegal_move(&self, length: usize) -> Option<usize> {
        let Self { board, piece, cells } = self;
        let mut moves = cells[..length].windows(2).map(|pair| (pair[0], pair[1]));
        let position = match board.flat() {
            _ if !piece.is_leaper() || !board.is_square_lattice() => {
                (1..length).position(|next| !piece.may_follow(board, &cells[..next], cells[next]))
            }
            Some((_, files)) if board.wraps() == 0 && !piece.is_euclidean() => {
                let locate = row_and_column(files);
                let leaps = piece.leaps();
                let mut places = cells[..length].iter().map(|&cell| locate(cell));
                let mut from = places.next()?;
                places.position(|to| {
                    let down = from.0.abs_diff(to.0);
                    let across = from.1.abs_diff(to.1);
                    from = to;
                    !leaps.contains(&(down.min(across), down.max(across)))
                })
            }
            _ if board.is_hypercube() && piece.is_euclidean() => {
                let lengths = piece
                    .squared_lengths()
                    .fold(0, |set, d| set | 1u32.checked_shl(d).unwrap_or(0));
                // Where sides wrap, a move may also change fewer coordinates than its length.
                let is_straight = |p: Cell, q: Cell| lengths >> (p ^ q).count_ones() & 1 == 1;
                moves.position(|(p, q)| !is_straight(p, q) && !piece.connects(board, p, q))
            }
            _ => moves.position(|(p, q)| !piece.connects(board, p, q)),
        };
        position.map(|position| position + 1)
    }
}

/// Divides a cell by `files` with one multiplication (Granlund and Montgomery). The reciprocal is
/// rounded up by less than 1 / (`files` × [`MAX_CELLS`]), which is too little to carry any cell
/// into the next row.
pub fn row_and_column(files: u32) -> impl Fn(Cell) -> (u32, u32) {
    let shift = MAX_CELLS.ilog2() + files.next_power_of_two().ilog2();
    let reciprocal = (1u64 << shift).div_ceil(files.into());
    move |cell| {
        let row = ((u64::from(cell) * reciprocal) >> shift) as u32;
        (row, cell - row * files)
    }
}

impl Fault {
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    /// The place in the route, for a fault that has one.
    pub fn index(self) -> Option<usize> {
        match self {
            Self::IllegalMove { index }
            | Self::Revisit { index }
            | Self::OnHole { index }
            | Self::OffBoard { index } => Some(index),
            Self::Missed { .. } => None,
        }
    }

    /// The cells to light.
    pub fn cells(self, route: &Route) -> Vec<Cell> {
        match self {
            Self::IllegalMove { index } => route.cells[index - 1..=index].to_vec(),
            Self::Revisit { index } | Self::OnHole { index } => vec![route.cells[index]],
            Self::Missed { cell } => vec![cell],
            Self::OffBoard { .. } => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplying_agrees_with_dividing_where_the_error_is_greatest() {
        for files in
            (1..5000).chain((5000..MAX_CELLS).step_by(997)).chain([MAX_CELLS - 1, MAX_CELLS])
        {
            let last_row = (MAX_CELLS - 1) / files * files;
            for cell in [0, files - 1, last_row.saturating_sub(1), last_row, MAX_CELLS - 1] {
                assert_eq!(row_and_column(files)(cell), (cell / files, cell % files));
            }
        }
    }
}
