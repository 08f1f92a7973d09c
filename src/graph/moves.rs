//! A question's moves and conditions, on vertices numbered from 0.

use super::{Edge, Group, Permutation, Problem, Vertex};
use super::{Graph, vertex_among};
use crate::board::{Board, Cell, Symmetry};
use crate::question::Question;
use crate::run::{Control, Outcome, reserved};

/// The label of an edge that stands for no move.
pub(super) const NO_MOVE: u32 = u32::MAX;

pub struct Moves {
    pub board: Board,
    /// The cell of each vertex, ascending.
    pub cells: Vec<Cell>,
    /// Ascending, each with its lesser end first, and labelled with its place here.
    pub(super) edges: Vec<Edge>,
    /// Where the edges from each vertex to greater ones begin, and where the last end.
    starts: Vec<u32>,
    pub closed: bool,
    /// The vertices on which a path must end: none, one or two.
    pub(super) fixed: Vec<Vertex>,
    /// Whether a move that must be made is missing.
    pub(super) is_impossible: bool,
}

impl Moves {
    /// The question's symmetry, and all that numbers its cells, are not looked at. `None` if the moves are too many to
    /// list.
    pub fn new(question: &Question, control: &Control) -> Outcome<Option<Self>> {
        let graph = Graph::of_moves(&question.board, &question.piece, &control.quiet())?;
        graph.map(|graph| Self::on(&graph, question, control)).transpose()
    }

    /// `graph` has every move of the question's piece on its board.
    pub fn on(graph: &Graph, question: &Question, control: &Control) -> Outcome<Self> {
        let Question {
            board,
            piece: _,
            closed,
            start: _,
            end,
            begun,
            symmetry: _,
            through,
            avoid,
            clues: _,
            checkpoints: _,
            letters: _,
            words: _,
        } = question;
        let pair = |cells: [Cell; 2]| {
            let [a, b] = cells.map(|cell| graph.vertex(cell));
            [a.min(b), a.max(b)]
        };
        let mut avoided = Vec::from_iter(avoid.iter().copied().map(pair));
        avoided.sort_unstable();
        let mut edges = reserved(graph.edge_count())?;
        let mut starts = reserved(graph.len() + 1)?;
        for vertex in graph.vertices() {
            control.check()?;
            starts.push(edges.len() as u32);
            for &other in graph.neighbours(vertex).iter().filter(|&&other| other > vertex) {
                let ends = [vertex, other];
                if avoided.binary_search(&ends).is_err() {
                    let label = edges.len() as u32;
                    edges.push(Edge { ends, is_forced: false, is_odd: false, label });
                }
            }
        }
        starts.push(edges.len() as u32);
        let mut moves = Self {
            board: board.clone(),
            cells: graph.cells().to_vec(),
            edges,
            starts,
            closed: *closed,
            fixed: Vec::new(),
            is_impossible: false,
        };
        let mut forced = through.clone();
        forced.extend(begun.windows(2).map(|step| [step[0], step[1]]));
        if *closed {
            forced.extend(question.first_cell().zip(*end).map(<[Cell; 2]>::from));
        } else {
            moves.fixed.extend(question.fixed_ends().map(|(_, cell)| graph.vertex(cell)));
        }
        for cells in forced {
            match moves.place(pair(cells)) {
                Some(place) => moves.edges[place].is_forced = true,
                None => moves.is_impossible = true,
            }
        }
        Ok(moves)
    }

    pub fn vertex(&self, cell: Cell) -> Vertex {
        vertex_among(&self.cells, cell)
    }

    /// Of the edge with these ends, the lesser first.
    #[inline]
    pub(super) fn place(&self, [lesser, greater]: [Vertex; 2]) -> Option<usize> {
        let first = self.starts[lesser as usize] as usize;
        let row = &self.edges[first..self.starts[lesser as usize + 1] as usize];
        Some(first + row.binary_search_by_key(&greater, |edge| edge.ends[1]).ok()?)
    }

    /// Every tour, on a board of more than two cells.
    pub fn problem(&self) -> Problem {
        let cells = self.cells.len() as Vertex;
        let may_end = |vertex: &Vertex| self.fixed.len() < 2 || self.fixed.contains(vertex);
        let to_hub = |vertex| Edge {
            ends: [vertex, cells],
            is_forced: self.fixed.contains(&vertex),
            is_odd: false,
            label: NO_MOVE,
        };
        let ends = (0..cells).filter(|_| !self.closed).filter(may_end).map(to_hub);
        Problem {
            vertices: cells + u32::from(!self.closed),
            edges: self.edges.iter().copied().chain(ends).collect(),
            wants_odd: false,
            has_hub: !self.closed,
        }
    }

    /// `None` unless every cell's image is a cell.
    pub fn permutation(&self, image: impl Fn(Cell) -> Cell) -> Option<Permutation> {
        let vertex = |cell: Cell| (!self.board.is_hole(cell)).then(|| self.vertex(cell));
        let images = self.cells.iter().map(|&cell| vertex(image(cell)));
        images.collect::<Option<_>>().map(Permutation)
    }

    /// `None` if it changes the board.
    pub fn symmetry(&self, symmetry: Symmetry) -> Option<Permutation> {
        let board = &self.board;
        (symmetry.board(board) == *board).then(|| self.permutation(|c| symmetry.cell(board, c)))?
    }

    /// Whether it leaves the moves and the conditions as they are.
    pub fn is_kept_by(&self, permutation: &Permutation) -> bool {
        let has_image = |edge: &Edge| {
            let image = self.place(permutation.of_pair(edge.ends));
            image.is_some_and(|place| self.edges[place].is_forced == edge.is_forced)
        };
        self.fixed.iter().all(|&end| self.fixed.contains(&permutation.of(end)))
            && self.edges.iter().all(has_image)
    }

    /// The moves that these labels and their images name, some perhaps twice.
    fn unfolded(&self, labels: &[u32], group: &Group) -> impl Iterator<Item = [Vertex; 2]> {
        let edges = labels.iter().filter_map(|&label| self.edges.get(label as usize));
        edges.flat_map(|edge| group.members().iter().map(|member| member.of_pair(edge.ends)))
    }

    /// The moves that these labels and their images name, ascending.
    pub fn diagram(&self, labels: &[u32], group: &Group) -> Vec<[Vertex; 2]> {
        let mut diagram = Vec::from_iter(self.unfolded(labels, group));
        diagram.sort_unstable();
        diagram.dedup();
        diagram
    }

    /// The cells along the diagram of these labels, from its least end, or else from the least cell
    /// towards its lesser neighbour.
    pub fn cells_along(&self, labels: &[u32], group: &Group) -> Vec<Cell> {
        const NONE: Vertex = Vertex::MAX;
        let mut neighbours = vec![[NONE; 2]; self.cells.len()];
        for [a, b] in self.unfolded(labels, group) {
            for (from, to) in [(a, b), (b, a)] {
                let pair = &mut neighbours[from as usize];
                if !pair.contains(&to) {
                    *pair = [pair[0].min(to), pair[0].max(to)];
                }
            }
        }
        let first = neighbours.iter().position(|pair| pair[1] == NONE).unwrap_or(0) as Vertex;
        let step = |&(before, here): &(Vertex, Vertex)| {
            let next = neighbours[here as usize].into_iter().find(|&next| next != before);
            next.filter(|&next| next != NONE).map(|next| (here, next))
        };
        let walk = std::iter::successors(Some((NONE, first)), step).take(self.cells.len());
        walk.map(|(_, vertex)| self.cells[vertex as usize]).collect()
    }
}
