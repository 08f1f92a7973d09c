//! The cells of a route in a permalink, in the shortest of three forms that fits.

use super::bits::{Reader, Writer};
use crate::board::{Board, Cell, Piece};
use crate::tour::Route;
use rustc_hash::FxHashSet;

/// The most cells that a link spells out one by one.
pub const MAX_LISTED: usize = 1 << 16;
/// The largest board on which the moves of a Euclidean piece or a rider are written as choices.
const MAX_SIZE_FOR_MANY_MOVES: u32 = 4096;

/// Each move as a choice among those still open: under two bits a move for a knight.
const CHOICES: u32 = 0;
/// Each cell in full, for a route that [`CHOICES`] cannot hold.
const CELLS: u32 = 1;
/// A reflected Gray code on {0,1}^k, by its basis.
const GRAY_CODE: u32 = 2;

/// False if the route is too long.
pub fn write(out: &mut Writer, route: &Route) -> bool {
    let Route { board, cells, .. } = route;
    if let Some(code) = GrayCode::of(route) {
        out.number(GRAY_CODE);
        [code.place, code.origin]
            .iter()
            .chain(&code.basis)
            .for_each(|&word| out.choice(word, board.size()));
    } else if cells.len() > MAX_LISTED {
        return false;
    } else if let Some(choices) = choices(route) {
        out.number(CHOICES);
        out.number(board.cell_count() - cells.len() as u32);
        out.choice(cells[0], board.size());
        choices.into_iter().for_each(|(place, open)| out.choice(place, open));
    } else {
        out.number(CELLS);
        out.number(cells.len() as u32);
        cells.iter().for_each(|&cell| out.choice(cell, board.size()));
    }
    true
}

pub fn read(input: &mut Reader, board: &Board, piece: &Piece) -> Option<Vec<Cell>> {
    let size = board.size();
    let listed = |length: &u32| *length as usize <= MAX_LISTED;
    match input.number()? {
        CHOICES if has_few_moves(board, piece) => {
            let length = board.cell_count().checked_sub(input.number()?).filter(listed)?;
            let mut cells = vec![input.choice(size)?];
            let mut walk = Walk::default();
            for index in 0..length.checked_sub(1)? {
                let open = walk.leave(board, piece, cells[index as usize]);
                cells.push(open[input.choice(open.len() as u32)? as usize]);
            }
            Some(cells)
        }
        CELLS => (0..input.number().filter(listed)?).map(|_| input.choice(size)).collect(),
        GRAY_CODE if board.is_hypercube() => {
            let place = input.choice(size)?;
            let origin = input.choice(size)?;
            let basis = board.sides().iter().map(|_| input.choice(size)).collect::<Option<_>>()?;
            Some(GrayCode { place, origin, basis }.cells().collect())
        }
        _ => None,
    }
}

/// Each move's place among those open, and their number. `None` unless a [`Walk`] lists them all.
fn choices(route: &Route) -> Option<Vec<(u32, u32)>> {
    let Route { board, piece, cells } = route;
    if !has_few_moves(board, piece) || board.is_hole(*cells.first()?) {
        return None;
    }
    let mut walk = Walk::default();
    let choice = |pair: &[Cell]| {
        let open = walk.leave(board, piece, pair[0]);
        Some((open.binary_search(&pair[1]).ok()? as u32, open.len() as u32))
    };
    cells.windows(2).map(choice).collect()
}

/// On a large board a Euclidean piece or a rider may have too many moves to list at every step.
fn has_few_moves(board: &Board, piece: &Piece) -> bool {
    !(piece.is_euclidean() || piece.has_rides()) || board.size() <= MAX_SIZE_FOR_MANY_MOVES
}

#[derive(Default)]
struct Walk {
    visited: FxHashSet<Cell>,
    open: Vec<Cell>,
}

impl Walk {
    /// The unvisited cells one move from `cell`, ascending. The format fixes which moves count.
    fn leave(&mut self, board: &Board, piece: &Piece, cell: Cell) -> &[Cell] {
        self.visited.insert(cell);
        piece.shorter_moves_from(board, cell, &mut self.open);
        self.open.retain(|target| !self.visited.contains(target));
        &self.open
    }
}

/// The circuit whose j-th cell is `origin`, flipped by the words of `basis` that the bits of
/// `j ^ (j >> 1)` select, numbered from j = `place`.
struct GrayCode {
    place: u32,
    origin: Cell,
    basis: Vec<Cell>,
}

impl GrayCode {
    fn of(route: &Route) -> Option<Self> {
        let size = route.cells.len();
        let dimensions = route.board.sides().len();
        if !route.board.is_hypercube() || size != route.board.size() as usize {
            return None;
        }
        let flip = |index: usize| route.cells[index % size] ^ route.cells[(index + 1) % size];
        // Of the moves not yet explained, which lie 2^level apart, every other one is the next word
        // of the basis.
        let mut last = 0;
        let mut basis = Vec::new();
        for level in 0..dimensions - 1 {
            if flip(last) == flip(last + (2 << level)) {
                basis.push(flip(last));
                last += 1 << level;
            } else {
                basis.push(flip(last + (1 << level)));
            }
        }
        basis.push(flip(last));
        let code = Self { place: (size - last - 1) as u32, origin: route.cells[last + 1], basis };
        code.cells().eq(route.cells.iter().copied()).then_some(code)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let place = self.place;
        let dimensions = self.basis.len();
        let selected = (0..dimensions).filter(|bit| (place ^ place >> 1) >> bit & 1 == 1);
        let mut cell = selected.fold(self.origin, |cell, bit| cell ^ self.basis[bit]);
        (1..=1u32 << dimensions).map(move |step| {
            let flip = self.basis[((place + step).trailing_zeros() as usize).min(dimensions - 1)];
            cell ^= flip;
            cell ^ flip
        })
    }
}
