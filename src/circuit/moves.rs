//! A question's moves and conditions, on vertices numbered from 0.

use super::{Edge, Group, Permutation, Problem, Vertex};
use crate::board::{Board, Cell, Symmetry};
use crate::control::{Control, Outcome};
use crate::search::{Graph, Request, reserved};

/// The label of an edge that stands for no move.
pub(super) const NO_MOVE: u32 = u32::MAX;

pub struct Moves {
    pub board: Board,
    /// The cell of each vertex, ascending.
    pub cells: Vec<Cell>,
    /// Ascending, each with its lesser end first, and labelled with its place here.
    pub(super) edges: Vec<Edge>,
    pub closed: bool,
    /// The vertices on which a path must end: none, one or two.
    pub(super) fixed: Vec<Vertex>,
    /// Whether a move that must be made is missing.
    pub(super) is_impossible: bool,
}

impl Moves {
    /// The request's symmetry is not looked at. `None` if the moves are too many to list.
    pub fn new(request: &Request, closed: bool, control: &Control) -> Outcome<Option<Self>> {
        let Some(graph) = Graph::of_moves(&request.board, &request.piece, &control.quiet())? else {
            return Ok(None);
        };
        let pair = |cells: [Cell; 2]| {
            let [a, b] = cells.map(|cell| graph.vertex(cell));
            [a.min(b), a.max(b)]
        };
        let mut avoided = Vec::from_iter(request.avoid.iter().copied().map(pair));
        avoided.sort_unstable();
        let mut edges = reserved(graph.edge_count())?;
        for vertex in graph.vertices() {
            control.check()?;
            for &other in graph.neighbours(vertex).iter().filter(|&&other| other > vertex) {
                let ends = [vertex, other];
                if avoided.binary_search(&ends).is_err() {
                    let label = edges.len() as u32;
                    edges.push(Edge { ends, is_forced: false, is_odd: false, label });
                }
            }
        }
        let fixed = request.start.iter().chain(&request.end).filter(|_| !closed);
        let mut moves = Self {
            board: request.board.clone(),
            cells: graph.cells().to_vec(),
            edges,
            closed,
            fixed: fixed.map(|&cell| graph.vertex(cell)).collect(),
            is_impossible: false,
        };
        let begun = request.begun.windows(2).map(|step| [step[0], step[1]]);
        let closing = request.start.zip(request.end).filter(|_| closed).map(<[Cell; 2]>::from);
        for forced in request.through.iter().copied().chain(begun).chain(closing) {
            match moves.place(pair(forced)) {
                Some(place) => moves.edges[place].is_forced = true,
                None => moves.is_impossible = true,
            }
        }
        Ok(Some(moves))
    }

    pub(super) fn place(&self, ends: [Vertex; 2]) -> Option<usize> {
        self.edges.binary_search_by_key(&ends, |edge| edge.ends).ok()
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
        let vertex = |&cell: &Cell| self.cells.binary_search(&image(cell)).ok();
        let images = self.cells.iter().map(|cell| Some(vertex(cell)? as Vertex));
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

    /// The moves that these labels and their images name.
    pub fn diagram(&self, labels: &[u32], group: &Group) -> Vec<[Vertex; 2]> {
        let edges = labels.iter().filter_map(|&label| self.edges.get(label as usize));
        let images = |edge: &Edge| {
            let ends = edge.ends;
            group.members().iter().map(move |member| member.of_pair(ends))
        };
        let mut diagram = Vec::from_iter(edges.flat_map(images));
        diagram.sort_unstable();
        diagram.dedup();
        diagram
    }

    /// The cells along a diagram, from its least end, or else from the least cell.
    pub fn cells_along(&self, diagram: &[[Vertex; 2]]) -> Vec<Cell> {
        const NONE: Vertex = Vertex::MAX;
        let mut neighbours = vec![[NONE; 2]; self.cells.len()];
        for &[a, b] in diagram {
            for (from, to) in [(a, b), (b, a)] {
                let pair = &mut neighbours[from as usize];
                pair[usize::from(pair[0] != NONE)] = to;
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
