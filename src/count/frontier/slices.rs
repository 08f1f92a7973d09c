//! The plain orders of a board's cells: slice by slice along one side.

use crate::board::{Board, Cell};
use crate::graph::Vertex;

/// The sweep is tried along this many of the longest sides. A short side leaves a wide frontier.
const AXES: usize = 3;
/// The knight's best comes first, since it wins a tie and spares the forecasts of wider orders.
const STRIDES: [u32; 3] = [2, 1, 3];

/// Along `axis`, taking every `stride`th cell of a slice and then turning back for the others.
#[derive(Clone, Copy)]
pub struct Slicing {
    pub axis: usize,
    pub stride: u32,
}

impl Slicing {
    /// Along the longest sides first, and of equals the last. A range runs along the last.
    pub fn all(board: &Board, is_range: bool) -> impl Iterator<Item = Self> + use<> {
        let sides = board.sides();
        let mut axes = Vec::from_iter((0..sides.len()).rev());
        if !is_range {
            axes.sort_by_key(|&axis| std::cmp::Reverse(sides[axis]));
        }
        axes.truncate(if is_range { 1 } else { AXES });
        axes.into_iter().flat_map(|axis| STRIDES.map(|stride| Self { axis, stride }))
    }

    pub fn of_knight(axis: usize) -> Self {
        Self { axis, stride: STRIDES[0] }
    }

    /// The cell at the same place in the slice that is as far from the other end.
    pub fn reflected(self, board: &Board, cell: Cell) -> Cell {
        let side = board.sides()[self.axis];
        let inner: u32 = board.sides()[self.axis + 1..].iter().product();
        let slice = cell / inner % side;
        cell - slice * inner + (side - 1 - slice) * inner
    }

    /// The places in one slice.
    pub fn slice(self, board: &Board) -> usize {
        (board.size() / board.sides()[self.axis]) as usize
    }

    /// The places of `cells` in this order, once `seen` has turned or reflected the board.
    pub fn arrange(
        self,
        board: &Board,
        cells: &[Cell],
        seen: impl Fn(Cell) -> Cell,
    ) -> Vec<Vertex> {
        let side = board.sides()[self.axis];
        let inner: u32 = board.sides()[self.axis + 1..].iter().product();
        let mut vertices = Vec::from_iter(0..cells.len() as Vertex);
        vertices.sort_by_cached_key(|&vertex| {
            let cell = seen(cells[vertex as usize]);
            let slice = cell / inner % side;
            let place = cell / (inner * side) * inner + cell % inner;
            let pass = place % self.stride;
            // The second pass runs backwards.
            (slice, pass, if pass == 1 { !place } else { place })
        });
        vertices
    }
}

/// The first, the last, the second, and so on.
pub fn inwards(vertices: &[Vertex]) -> impl Iterator<Item = Vertex> {
    let pairs = vertices.iter().zip(vertices.iter().rev());
    pairs.flat_map(|(&first, &last)| [first, last]).take(vertices.len())
}

/// The vertices of a folded problem, each when its first cell comes, and the extra ones last.
pub fn folded(cells: &[Vertex], orbits: &[Vertex], vertices: u32) -> Vec<Vertex> {
    let mut is_met = vec![false; vertices as usize];
    let all = cells.iter().map(|&cell| orbits[cell as usize]).chain(0..vertices);
    all.filter(|&orbit| !std::mem::replace(&mut is_met[orbit as usize], true)).collect()
}
