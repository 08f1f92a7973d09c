//! Nine quads that fill 12×12, with its right half the mirror image of its left.
//!
//! A mirror changes the colours, and so reverses each quarte: the places 1 to 4 within the quartes
//! then add up rightly on every rank. The quads are chosen so that they do on every file too.

use crate::board::{Cell, Symmetry};
use crate::graph::Bits;
use crate::magic::QuarteKind;
use crate::magic::quad::{Motion, QUADS, Quad};

pub const SIDE: usize = 12;
/// Each quarte has a twin, its mirror image.
pub const PAIRS: usize = 18;
/// What the places within the quartes add up to, on a line of the board.
const PLACES_A_LINE: u8 = 30;
/// What a quarte adds to its matrix's promise, by how many others it can lead to: a hundred times the
/// logarithm, and a forfeit for none.
const PROMISE: [i32; 9] = [-200, 0, 69, 110, 139, 161, 179, 195, 208];

type Cells = Bits<3>;
/// Places in [`QUADS`], from the top.
pub type Column = [u16; 3];
pub type Quarte = [usize; 4];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Matrix {
    pub left: Column,
    pub middle: Column,
}

/// What every matrix is made from.
pub struct Stock {
    mirrored: Vec<u16>,
    /// For each of the nine places and each quad: its quartes there, and their first cells.
    placed: Vec<Vec<([Quarte; 4], Cells)>>,
    moves: Vec<Cells>,
    /// The columns whose files add up rightly. A middle one is its own mirror image, and has four
    /// beverley quartes in its centre, which makes magic tours several times commoner.
    pub lefts: Vec<Column>,
    pub middles: Vec<Column>,
}

pub fn is_move(from: usize, to: usize) -> bool {
    (from / SIDE).abs_diff(to / SIDE) * (from % SIDE).abs_diff(to % SIDE) == 2
}

/// Whether a cell is on the falling diagonal, and whether on the rising one.
pub fn diagonals(cell: usize) -> [bool; 2] {
    [cell / SIDE == cell % SIDE, cell / SIDE + cell % SIDE == SIDE - 1]
}

fn twin(quarte: Quarte) -> Quarte {
    [3, 2, 1, 0].map(|place| quarte[place] / SIDE * SIDE + SIDE - 1 - quarte[place] % SIDE)
}

/// Those that the quads among these make.
fn columns(quads: &[u16]) -> Vec<Column> {
    let sums = |quad: u16| QUADS[usize::from(quad)].file_n();
    let mut by_sums = Vec::from_iter(quads.iter().map(|&quad| (sums(quad), quad)));
    by_sums.sort_unstable();
    let mut columns = Vec::new();
    for &(first, top) in &by_sums {
        for &(second, centre) in &by_sums {
            let wanted =
                [0, 1, 2, 3].map(|file| PLACES_A_LINE.wrapping_sub(first[file] + second[file]));
            let rest = by_sums[by_sums.partition_point(|other| other.0 < wanted)..].iter();
            columns.extend(
                rest.take_while(|other| other.0 == wanted).map(|other| [top, centre, other.1]),
            );
        }
    }
    columns
}

impl Stock {
    pub fn new() -> Self {
        let motion = |symmetry| {
            let motion = Motion::new(symmetry);
            Vec::from_iter(QUADS.iter().filter_map(|quad| quad.transformed(&motion).place()))
        };
        let (mirrored, upturned) = (motion(Symmetry::MIRROR), motion(Symmetry::FLIP));
        let place = |place: usize, quad: &Quad| {
            let cell = |cell: u8| {
                (place / 3 * 4 + usize::from(cell / 8)) * SIDE
                    + place % 3 * 4
                    + usize::from(cell % 8)
            };
            let quartes = quad.0.map(|quarte| quarte.map(cell));
            (quartes, Bits::of(quartes.map(|quarte| quarte[0])))
        };
        let all = Vec::from_iter(0..QUADS.len() as u16);
        let symmetric =
            Vec::from_iter(all.iter().copied().filter(|&quad| mirrored[usize::from(quad)] == quad));
        let is_beverley =
            |quarte: &[u8; 4]| QuarteKind::of(quarte.map(Cell::from), 8) == QuarteKind::Beverley;
        let mut middles = columns(&symmetric);
        middles.retain(|column| QUADS[usize::from(column[1])].0.iter().all(is_beverley));
        let mut lefts = columns(&all);
        // A matrix has the same tours when it is turned upside down.
        lefts.retain(|column| column[0] <= upturned[usize::from(column[2])]);
        let cells = 0..SIDE * SIDE;
        Self {
            mirrored,
            placed: (0..9).map(|at| QUADS.iter().map(|quad| place(at, quad)).collect()).collect(),
            moves: cells
                .clone()
                .map(|from| Bits::of(cells.clone().filter(|&to| is_move(from, to))))
                .collect(),
            lefts,
            middles,
        }
    }

    /// In reading order.
    fn quads(&self, Matrix { left, middle }: Matrix) -> [&([Quarte; 4], Cells); 9] {
        std::array::from_fn(|place| {
            let left = left[place / 3];
            let quad = [left, middle[place / 3], self.mirrored[usize::from(left)]][place % 3];
            &self.placed[place][usize::from(quad)]
        })
    }

    /// One of each pair, and then their twins in the same order.
    pub fn quartes(&self, matrix: Matrix) -> [Quarte; 2 * PAIRS] {
        let all = self.quads(matrix).into_iter().flat_map(|quad| quad.0);
        let mut firsts = all.filter(|&quarte| quarte < twin(quarte));
        let firsts: [Quarte; PAIRS] = std::array::from_fn(|_| firsts.next().unwrap_or_default());
        std::array::from_fn(
            |index| if index < PAIRS { firsts[index] } else { twin(firsts[index - PAIRS]) },
        )
    }

    /// How richly its quartes are linked, which goes roughly as the logarithm of its tours.
    pub fn promise(&self, matrix: Matrix) -> i32 {
        let quads = self.quads(matrix);
        let firsts = quads.iter().fold(Bits::EMPTY, |firsts, quad| firsts | quad.1);
        let links = |[first, .., last]: Quarte| {
            (self.moves[last] & firsts).len() - u32::from(self.moves[last].has(first))
        };
        quads.iter().flat_map(|quad| quad.0).map(|quarte| PROMISE[links(quarte) as usize]).sum()
    }

    /// A quarte's own number adds a multiple of 4 to each of its cells, so the places within the
    /// quartes must make up the remainder of the magic sum. They cannot if a half-turn leaves the
    /// matrix as it is.
    pub fn may_have_diagonals(&self, matrix: Matrix) -> bool {
        let quads = self.quads(matrix);
        let cells = [0, 4, 8]
            .into_iter()
            .flat_map(|place| quads[place].0)
            .flat_map(|quarte| (1..).zip(quarte));
        let sum: usize =
            cells.filter(|&(_, cell)| diagonals(cell)[0]).map(|(place, _)| place).sum();
        sum % 4 == SIDE * (SIDE * SIDE + 1) / 2 % 4
    }
}
