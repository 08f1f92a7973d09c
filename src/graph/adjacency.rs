//! The move graph, in compressed rows.
//!
//! An open tour is sought as a Hamiltonian cycle too. A **bridge** of extra vertices is added,
//! whose two feet are joined to the cells where the tour may start and end; the cycle must cross
//! the bridge, and the rest is the tour.

use crate::board::{Board, Cell, Piece};
use crate::question::Question;
use crate::run::{Control, Outcome, Undecided, filled, reserved};
use std::ops::Range;

/// The cells in ascending order, and after them the bridge.
pub type Vertex = u32;
pub const NONE: Vertex = Vertex::MAX;

/// The most cells in a graph.
pub const MAX_VERTICES: u32 = 1 << 22;
/// The most moves in a graph, each counted in both directions.
pub const MAX_MOVES: u32 = 40_000_000;
/// Progress is reported after so many cells, which take about a millisecond.
const CELLS_PER_REPORT: usize = 8192;

pub struct Graph {
    cells: Vec<Cell>,
    /// Where each vertex's neighbours begin, and where the last one's end.
    rows: Vec<u32>,
    /// Ascending within each row.
    targets: Vec<Vertex>,
}

/// The place of a cell among ascending cells, or where it would go.
#[inline]
pub fn vertex_among(cells: &[Cell], cell: Cell) -> Vertex {
    // Up to the first hole, a cell is its own place.
    if cells.get(cell as usize) == Some(&cell) {
        return cell;
    }
    cells.partition_point(|&other| other < cell) as Vertex
}

/// What one traversal of every component shows.
pub struct Survey {
    pub components: u32,
    /// The number of each cell's component.
    pub labels: Vec<u32>,
    /// The vertices of the smallest component, if there are several.
    pub smallest: Vec<Vertex>,
    /// A colouring that every move changes, if there is one.
    pub colours: Option<Vec<bool>>,
}

impl Graph {
    /// Two cells are neighbours if a move leads from either to the other. `None` if the graph is over
    /// the limits.
    pub fn of_moves(board: &Board, piece: &Piece, control: &Control) -> Outcome<Option<Self>> {
        let count = board.cell_count();
        if count > MAX_VERTICES {
            return Ok(None);
        }
        let mut cells = reserved(count as usize)?;
        cells.extend(board.cells());
        let Some(estimate) = estimate_moves(board, piece, control)? else {
            return Ok(None);
        };
        let mut rows = reserved(cells.len() + 1)?;
        let mut targets = reserved(estimate)?;
        let mut moves = Vec::new();
        let inland = Inland::new(board, piece);
        rows.push(0);
        for (done, &cell) in cells.iter().enumerate() {
            control.check()?;
            if done % CELLS_PER_REPORT == CELLS_PER_REPORT - 1 {
                control.advance(done as u64, count.into());
            }
            if !inland.as_ref().is_some_and(|inland| inland.moves_from(cell, &mut moves)) {
                piece.neighbours(board, cell, &mut moves);
            }
            if targets.len() + moves.len() > MAX_MOVES as usize {
                return Ok(None);
            }
            if targets.len() + moves.len() > targets.capacity() {
                targets.try_reserve_exact(moves.len() + targets.len() / 4)?;
            }
            targets.extend(
                moves
                    .iter()
                    .map(|&to| to - board.holes().partition_point(|&hole| hole < to) as u32),
            );
            rows.push(targets.len() as u32);
        }
        Ok(Some(Self { cells, rows, targets }))
    }

    /// Every move of the question's piece, on a board that is known to be far within the limits.
    pub fn of_small(question: &Question, control: &Control) -> Outcome<Self> {
        let graph = Self::of_moves(&question.board, &question.piece, &control.quiet())?;
        Ok(graph.ok_or(Undecided::OutOfMemory)?)
    }

    /// A graph whose vertices are their own cells. `row` appends a vertex's neighbours, in any
    /// order and with repeats.
    pub fn of_rows(
        count: Vertex,
        row: impl Fn(Vertex, &mut Vec<Vertex>),
        control: &Control,
    ) -> Outcome<Self> {
        let mut cells = reserved(count as usize)?;
        let mut rows = reserved(count as usize + 1)?;
        let mut targets = Vec::new();
        let mut neighbours = Vec::new();
        cells.extend(0..count);
        rows.push(0);
        for v in 0..count {
            control.check()?;
            row(v, &mut neighbours);
            neighbours.sort_unstable();
            neighbours.dedup();
            targets.try_reserve(neighbours.len())?;
            targets.append(&mut neighbours);
            rows.push(targets.len() as u32);
        }
        Ok(Self { cells, rows, targets })
    }

    /// Adds the bridge for a tour whose ends lie in these ascending lists, where given. With
    /// `colours`, which every move changes, ends of the wrong colour are left out, so that the
    /// graph stays bipartite.
    pub fn bridged(
        self,
        ends: [Option<Vec<Cell>>; 2],
        colours: Option<&[bool]>,
        control: &Control,
    ) -> Outcome<Self> {
        let count = self.len() as Vertex;
        let end_colours = colours.and_then(|colours| {
            let colour_of = |side: usize| {
                let mut all =
                    ends[side].iter().flatten().map(|&cell| colours[self.vertex(cell) as usize]);
                all.next().filter(|&first| all.all(|colour| colour == first))
            };
            match (colour_of(0), colour_of(1)) {
                _ if count % 2 == 1 => {
                    Some([2 * colours.iter().filter(|&&colour| colour).count() > colours.len(); 2])
                }
                (Some(first), _) => Some([first, !first]),
                (_, Some(last)) => Some([!last, last]),
                _ => (ends[0] == ends[1]).then_some([false, true]),
            }
        });
        let may_end = |side: usize, v: Vertex| {
            let cell = self.cells[v as usize];
            ends[side].as_ref().is_none_or(|cells| cells.binary_search(&cell).is_ok())
                && (count == 1 || ends[1 - side].as_deref() != Some(&[cell]))
                && colours
                    .zip(end_colours)
                    .is_none_or(|(colours, wanted)| colours[v as usize] == wanted[side])
        };
        // The vertices between the feet have two edges each, which forces the cycle across.
        let feet = [count, count + 3 - count % 2];
        let mut rows = reserved(self.len() + 5)?;
        let mut targets = reserved(self.targets.len() + 4 * self.len() + 6)?;
        rows.push(0);
        for v in 0..=feet[1] {
            control.check()?;
            if v < count {
                targets.extend_from_slice(self.neighbours(v));
                targets.extend((0..2).filter(|&side| may_end(side, v)).map(|side| feet[side]));
            } else {
                if let Some(side) = feet.iter().position(|&foot| foot == v) {
                    targets.extend((0..count).filter(|&u| may_end(side, u)));
                }
                targets
                    .extend([v - 1, v + 1].into_iter().filter(|u| (feet[0]..=feet[1]).contains(u)));
            }
            rows.push(targets.len() as u32);
        }
        Ok(Self { cells: self.cells, rows, targets })
    }

    /// The same vertices with only the edges that `keep` accepts. It must be symmetric.
    pub fn filtered(
        &self,
        keep: impl Fn(Vertex, Vertex) -> bool,
        control: &Control,
    ) -> Outcome<Self> {
        self.subgraph(self.len(), keep, control)
    }

    /// `None` if there is no bridge.
    pub fn without_bridge(&self, control: &Control) -> Outcome<Option<Self>> {
        let count = self.cells.len();
        (count < self.len())
            .then(|| self.subgraph(count, |_, u| self.is_cell(u), control))
            .transpose()
    }

    fn subgraph(
        &self,
        count: usize,
        keep: impl Fn(Vertex, Vertex) -> bool,
        control: &Control,
    ) -> Outcome<Self> {
        let mut rows = reserved(count + 1)?;
        let mut targets = reserved(self.targets.len())?;
        rows.push(0);
        for v in 0..count as Vertex {
            control.check()?;
            targets.extend(self.neighbours(v).iter().filter(|&&u| keep(v, u)));
            rows.push(targets.len() as u32);
        }
        let mut cells = reserved(self.cells.len())?;
        cells.extend_from_slice(&self.cells);
        Ok(Self { cells, rows, targets })
    }

    /// The number of vertices, the bridge included.
    pub fn len(&self) -> usize {
        self.rows.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.targets.len() / 2
    }

    pub fn vertices(&self) -> Range<Vertex> {
        0..self.len() as Vertex
    }

    /// The cell of each vertex that is not part of the bridge.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells of those vertices that are not part of the bridge.
    pub fn cells_of(&self, vertices: &[Vertex]) -> impl Iterator<Item = Cell> {
        vertices.iter().filter_map(|&v| self.cells.get(v as usize).copied())
    }

    pub fn is_cell(&self, v: Vertex) -> bool {
        (v as usize) < self.cells.len()
    }

    pub fn vertex(&self, cell: Cell) -> Vertex {
        vertex_among(&self.cells, cell)
    }

    /// The places of a vertex's edges in a table with two entries for every edge.
    #[inline]
    pub fn row(&self, v: Vertex) -> Range<usize> {
        self.rows[v as usize] as usize..self.rows[v as usize + 1] as usize
    }

    #[inline]
    pub fn neighbours(&self, v: Vertex) -> &[Vertex] {
        &self.targets[self.row(v)]
    }

    /// Each vertex's neighbours, for a search that changes them.
    pub fn lists(&self) -> Vec<Vec<usize>> {
        let list = |v| self.neighbours(v).iter().map(|&u| u as usize).collect();
        self.vertices().map(list).collect()
    }

    /// The tour that a Hamiltonian cycle stands for.
    pub fn cells_along(&self, mut cycle: Vec<Vertex>) -> Vec<Cell> {
        let bridge = cycle.iter().position(|&v| !self.is_cell(v));
        cycle.rotate_left(bridge.unwrap_or(0));
        cycle.retain(|&v| self.is_cell(v));
        cycle.iter_mut().for_each(|v| *v = self.cells[*v as usize]);
        cycle
    }

    /// The bridge is left out.
    pub fn survey(&self, control: &Control) -> Outcome<Survey> {
        let count = self.cells.len();
        let mut labels = filled(NONE, count)?;
        let mut colours = filled(false, count)?;
        let mut queue: Vec<Vertex> = reserved(count)?;
        let mut components = 0;
        let mut smallest = 0..usize::MAX;
        let mut bipartite = true;
        for root in 0..count as Vertex {
            if labels[root as usize] != NONE {
                continue;
            }
            labels[root as usize] = components;
            let first = queue.len();
            let mut head = first;
            queue.push(root);
            while let Some(&v) = queue.get(head) {
                control.check()?;
                head += 1;
                let other = !colours[v as usize];
                for &u in self.neighbours(v).iter().filter(|&&u| self.is_cell(u)) {
                    if labels[u as usize] == NONE {
                        labels[u as usize] = components;
                        colours[u as usize] = other;
                        queue.push(u);
                    }
                    bipartite &= colours[u as usize] == other;
                }
            }
            components += 1;
            if head - first < smallest.len() {
                smallest = first..head;
            }
        }
        let smallest = if components > 1 { queue[smallest].to_vec() } else { Vec::new() };
        Ok(Survey { components, labels, smallest, colours: bipartite.then_some(colours) })
    }
}

/// The cells of a plain rectangle from which no move would leave it. Their moves are all alike.
struct Inland {
    files: u32,
    rows: Range<u32>,
    columns: Range<u32>,
    /// What each move adds to a cell, with wrapping addition.
    offsets: Vec<u32>,
}

impl Inland {
    fn new(board: &Board, piece: &Piece) -> Option<Self> {
        let (ranks, files) =
            board.flat().filter(|_| board.is_square_lattice() && piece.is_leaper())?;
        let reach = piece.squared_lengths().max()?.isqrt();
        if !board.holes().is_empty() || ranks.min(files) <= 2 * reach {
            return None;
        }
        let first = reach * files + reach;
        let mut offsets = Vec::new();
        piece.moves_from(board, first, &mut offsets);
        offsets.iter_mut().for_each(|target| *target = target.wrapping_sub(first));
        Some(Self { files, rows: reach..ranks - reach, columns: reach..files - reach, offsets })
    }

    /// False if the cell is too near an edge.
    fn moves_from(&self, cell: Cell, targets: &mut Vec<Cell>) -> bool {
        let is_inland =
            self.rows.contains(&(cell / self.files)) && self.columns.contains(&(cell % self.files));
        if is_inland {
            targets.clear();
            targets.extend(self.offsets.iter().map(|&offset| cell.wrapping_add(offset)));
        }
        is_inland
    }
}

/// The number of moves, judged from a sample of cells; `None` if it is far over the limit.
pub fn estimate_moves(board: &Board, piece: &Piece, control: &Control) -> Outcome<Option<usize>> {
    /// A prime above every cell count, so that its multiples scatter.
    const STRIDE: u64 = 2_654_435_761;
    /// Enough for a first guess; the list grows if it was too low.
    const SAMPLES: u64 = 64;
    let count = u64::from(board.size());
    let samples = count.min(SAMPLES);
    let mut sampled = 0;
    let mut moves = Vec::new();
    for i in 0..samples {
        control.check()?;
        let cell = (i * STRIDE % count) as Cell;
        if !board.is_hole(cell) {
            piece.neighbours(board, cell, &mut moves);
            sampled += moves.len() as u64;
        }
        if sampled * count / samples > 2 * u64::from(MAX_MOVES) {
            return Ok(None);
        }
    }
    // A sixteenth to spare saves most lists from growing.
    Ok(Some((sampled * count / samples * 17 / 16).min(MAX_MOVES.into()) as usize))
}
