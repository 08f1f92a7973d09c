//! Where any piece can go on any board, from the definitions. [`super::moves`] is quicker for a
//! leaper among squares, and alone knows the Euclidean rule.

use super::surface::Surface;
use super::{Board, Cell, Leap, Piece, Shape};

/// So far along each of two sides, the earlier side first.
type Vector = [(usize, i64); 2];

/// The steps to a hexagon's neighbours, as rows and columns, each 60° from the last.
const ROUND_A_HEXAGON: [[i64; 2]; 6] = [[0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1], [1, 0]];

impl Board {
    /// Every direction of a leap. Some come twice.
    fn vectors(&self, (a, b): Leap) -> Vec<Vector> {
        let [a, b] = [a, b].map(i64::from);
        let mut vectors = Vec::new();
        for (first, second) in [(a, b), (b, a)] {
            if self.shape.has_hexagons() {
                for (place, along) in ROUND_A_HEXAGON.iter().enumerate() {
                    let turned = ROUND_A_HEXAGON[(place + 1) % ROUND_A_HEXAGON.len()];
                    vectors.push([0, 1].map(|i| (i, first * along[i] + second * turned[i])));
                }
            } else if self.sides.len() == 1 && first == 0 {
                vectors.extend([second, -second].map(|length| [(0, 0), (0, length)]));
            } else {
                for j in 0..self.sides.len() {
                    for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                        vectors.extend((0..j).map(|i| [(i, x * first), (j, y * second)]));
                    }
                }
            }
        }
        vectors
    }

    /// The place that so many times a vector leads to, and whether the piece is then upside down.
    fn landing(&self, mut cell: Cell, vector: Vector, times: i64) -> Option<(Cell, bool)> {
        let mut is_upside_down = false;
        for (axis, length) in vector {
            let side = i64::from(self.sides[axis]);
            let stride = i64::from(self.sides[axis + 1..].iter().product::<u32>());
            let from = i64::from(cell) / stride % side;
            let to = from + times * length;
            if !self.wraps_on(axis) && !(0..side).contains(&to) {
                return None;
            }
            cell = (i64::from(cell) + (to.rem_euclid(side) - from) * stride) as Cell;
            is_upside_down = self.is_twisted && axis == 1 && to.div_euclid(side) % 2 != 0;
        }
        if is_upside_down {
            let files = self.sides[1];
            cell = (self.sides[0] - 1 - cell / files) * files + cell % files;
        }
        Some((cell, is_upside_down))
    }

    /// Six times the row and the column of the middle of a board of two sides.
    pub(super) fn centre(&self) -> [i64; 2] {
        let sixths = if matches!(self.shape, Shape::Triangle(_)) { 4 } else { 3 };
        [0, 1].map(|axis| sixths * i64::from(self.sides[axis] - 1))
    }

    /// Six times the rows and the columns from the middle of a board of two sides to a cell.
    pub(super) fn offset(&self, cell: Cell) -> [i64; 2] {
        let [row, column] = self.centre();
        [6 * i64::from(cell / self.sides[1]) - row, 6 * i64::from(cell % self.sides[1]) - column]
    }

    /// The place at such an [`Self::offset`], if one is there.
    pub(super) fn at_offset(&self, offset: [i64; 2]) -> Option<Cell> {
        let sixths = [0, 1].map(|axis| offset[axis] + self.centre()[axis]);
        let [row, column] = sixths.map(|x| u32::try_from(x / 6).ok().filter(|_| x % 6 == 0));
        self.cell_at(&[row?, column?]).filter(|&cell| self.is_within_outline(cell))
    }

    /// The place in the very middle of a board in a plane, if there is one.
    pub fn central_cell(&self) -> Option<Cell> {
        self.is_planar().then(|| self.at_offset([0, 0]))?
    }

    /// Whether a move goes strictly anticlockwise about the middle.
    fn whirls(&self, from: Cell, to: Cell) -> bool {
        let is_anticlockwise = || {
            let [from, to] = [from, to].map(|cell| self.offset(cell));
            from[0] * to[1] > from[1] * to[0]
        };
        self.is_planar() && is_anticlockwise()
    }
}

impl Piece {
    /// Visits each place that a move leads to, holes too, and some more than once. With
    /// `either_way`, moves that are one-way are taken backwards as well, and a few more may be.
    pub(super) fn visit_landings(
        &self,
        board: &Board,
        from: Cell,
        either_way: bool,
        visit: &mut dyn FnMut(Cell),
    ) {
        let mut land = |cell| {
            if cell != from && (either_way || !self.whirls() || board.whirls(from, cell)) {
                visit(cell);
            }
        };
        for piece in self.by_turns().into_iter().flatten() {
            piece.visit_landings(board, from, either_way, &mut land);
        }
        let mut land_and_pass = |cell| {
            land(cell);
            !board.is_hole(cell)
        };
        if let Shape::Surface(sides) = board.shape {
            for &leap in self.leaps() {
                Surface(sides).leap(from, leap, &mut |cell| _ = land_and_pass(cell));
            }
            for (_, length) in self.rides().iter().filter(|leap| leap.0 == 0) {
                Surface(sides).ride(from, *length, &mut land_and_pass);
            }
            return;
        }
        let vectors = |leaps: &[Leap]| {
            let mut vectors = Vec::from_iter(leaps.iter().flat_map(|&leap| board.vectors(leap)));
            // A leap of (0, b) or (a, a) is the same in both orders.
            vectors.sort_unstable();
            vectors.dedup();
            vectors
        };
        let is_upward =
            |vector: &Vector| if either_way { vector[0].1 != 0 } else { vector[0].1 < 0 };
        let upward = vectors(self.upward()).into_iter().filter(is_upward);
        for vector in vectors(self.leaps()).into_iter().chain(upward) {
            board.landing(from, vector, 1).map(|(cell, _)| land_and_pass(cell));
        }
        for vector in vectors(self.rides()) {
            let line = (1..).map_while(|times| board.landing(from, vector, times));
            _ = line.take_while(|&place| place != (from, false)).all(|at| land_and_pass(at.0));
        }
    }
}
