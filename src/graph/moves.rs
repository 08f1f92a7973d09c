//! A question's moves and conditions, on vertices numbered from 0.

use super::{Edge, Group, Halves, Permutation, Problem, Vertex};
use super::{Graph, vertex_among};
use crate::board::{Board, Cell, Symmetry};
use crate::question::{End, Question, Turn};
use crate::run::{Control, Outcome, reserved};
use crate::tour::Measure;
use std::iter::repeat_n;
use std::ops::Range;

/// The label of an edge that stands for no move.
const NO_MOVE: u32 = u32::MAX;

/// An edge that stands for no move.
pub fn link(ends: [Vertex; 2], is_forced: bool) -> Edge {
    Edge { ends, is_forced, is_odd: false, label: NO_MOVE }
}

pub struct Moves {
    pub board: Board,
    /// The cell of each vertex, ascending.
    pub cells: Vec<Cell>,
    pub halves: Halves,
    /// Ascending, each with its lesser end first, and labelled with its place here.
    pub(super) edges: Vec<Edge>,
    /// Where the edges from each vertex to greater ones begin, and where the last end.
    starts: Vec<u32>,
    pub closed: bool,
    /// The vertices on which a path must end: none, one or two. By turns, either half will do.
    pub(super) fixed: Vec<Vertex>,
    /// Whether a move that must be made is missing.
    pub(super) is_impossible: bool,
}

impl Moves {
    /// The question's symmetry, its measures and all that numbers its cells are not looked at. `None`
    /// if the moves are too many to list.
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
            through_one_way,
            // The halves look it up.
            avoid_one_way: _,
            with: _,
        } = question;
        let halves = Halves::of(question);
        let mut cells = reserved(graph.len() * halves.each() as usize)?;
        cells.extend(graph.cells().iter().flat_map(|&cell| repeat_n(cell, halves.each() as usize)));
        let mut moves = Self {
            board: board.clone(),
            cells,
            halves,
            edges: Vec::new(),
            starts: Vec::new(),
            closed: *closed,
            fixed: Vec::new(),
            is_impossible: false,
        };
        moves.list_edges(graph, question, avoid, control)?;

        // A move that is named without its direction has only one, or it would have been refused.
        let directed = |&[one, other]: &[Cell; 2]| {
            let is_back = !question.allows(one, other) || through_one_way.contains(&[other, one]);
            if halves == Halves::InAndOut && is_back { [other, one] } else { [one, other] }
        };
        let mut forced = Vec::from_iter(through.iter().map(directed));
        forced.extend(through_one_way);
        forced.extend(begun.windows(2).map(|step| [step[0], step[1]]));
        if *closed {
            forced.extend(end.zip(question.first_cell()).map(<[Cell; 2]>::from));
        } else {
            for (end, cell) in question.fixed_ends() {
                let is_way_out = halves == Halves::InAndOut && end == End::Last;
                moves.fixed.push(moves.vertex(cell) + Vertex::from(is_way_out));
            }
        }
        for cells in forced {
            let joined = halves.joined_by(question, cells);
            let ends =
                joined.map(|joined| [0, 1].map(|end| moves.vertex(cells[end]) + joined[end]));
            match ends.and_then(|[a, b]| moves.place([a.min(b), a.max(b)])) {
                Some(place) => moves.edges[place].is_forced = true,
                None => moves.is_impossible = true,
            }
        }
        Ok(moves)
    }

    fn list_edges(
        &mut self,
        graph: &Graph,
        question: &Question,
        avoid: &[[Cell; 2]],
        control: &Control,
    ) -> Outcome<()> {
        let Self { halves, edges, starts, .. } = self;
        let each = halves.each();
        let pair = |&[a, b]: &[Cell; 2]| [a.min(b), a.max(b)].map(|cell| graph.vertex(cell));
        let mut avoided = Vec::from_iter(avoid.iter().map(pair));
        avoided.sort_unstable();
        *edges = reserved(each as usize * graph.edge_count() + (each as usize - 1) * graph.len())?;
        *starts = reserved(each as usize * graph.len() + 1)?;
        for own in graph.vertices() {
            control.check()?;
            for half in 0..each {
                starts.push(edges.len() as u32);
                let mut add = |other: Vertex, is_forced: bool| {
                    let ends = [each * own + half, other];
                    edges.push(Edge { ends, is_forced, is_odd: false, label: edges.len() as u32 });
                };
                if half + 1 < each {
                    add(each * own + 1, true);
                }
                for &other in graph.neighbours(own).iter().filter(|&&other| other > own) {
                    let [here, there] = [own, other].map(|vertex| graph.cells()[vertex as usize]);
                    let is_arrival = *halves == Halves::InAndOut && half == 0;
                    let joined = if is_arrival {
                        halves.joined_by(question, [there, here]).map(|[from, to]| [to, from])
                    } else {
                        halves.joined_by(question, [here, there])
                    };
                    if let Some([_, far]) = joined.filter(|joined| joined[0] == half)
                        && avoided.binary_search(&[own, other]).is_err()
                    {
                        add(each * other + far, false);
                    }
                }
            }
        }
        starts.push(edges.len() as u32);
        Ok(())
    }

    /// Or its first half.
    pub fn vertex(&self, cell: Cell) -> Vertex {
        match self.halves {
            Halves::None => vertex_among(&self.cells, cell),
            _ => self.cells.partition_point(|&other| other < cell) as Vertex,
        }
    }

    /// The vertices that can be this one of the [`Self::fixed`] ends.
    pub(super) fn ends_at(&self, end: Vertex) -> Range<Vertex> {
        end..end + if self.halves == Halves::ByPiece { 2 } else { 1 }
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
        if self.halves == Halves::ByPiece && !self.fixed.is_empty() {
            return self.problem_from_either_half();
        }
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

    /// No one edge can be forced to the hub, so a pivot beside it stands for the first fixed end.
    fn problem_from_either_half(&self) -> Problem {
        let pivot = self.cells.len() as Vertex;
        let hub = pivot + 1;
        let firsts = self.ends_at(self.fixed[0]);
        let lasts = self.fixed.get(1).map_or(0..pivot, |&end| self.ends_at(end));
        let mut edges = self.edges.clone();
        edges.extend(firsts.clone().map(|end| link([end, pivot], false)));
        edges.push(link([pivot, hub], true));
        edges.extend(lasts.filter(|end| !firsts.contains(end)).map(|end| link([end, hub], false)));
        Problem { vertices: hub + 1, edges, wants_odd: false, has_hub: true }
    }

    /// With each half going to the same half. `None` unless every cell's image is a cell.
    pub fn permutation(&self, image: impl Fn(Cell) -> Cell) -> Option<Permutation> {
        let vertex = |cell: Cell| (!self.board.is_hole(cell)).then(|| self.vertex(cell));
        let half = |vertex: Vertex| vertex % self.halves.each();
        let images =
            (0..).zip(&self.cells).map(|(own, &cell)| Some(vertex(image(cell))? + half(own)));
        images.collect::<Option<_>>().map(Permutation)
    }

    /// `None` if it changes the board.
    pub fn symmetry(&self, symmetry: Symmetry) -> Option<Permutation> {
        let board = &self.board;
        symmetry.keeps(board).then(|| self.permutation(|cell| symmetry.cell(board, cell)))?
    }

    /// A one-way tour's diagram may be left as it was with its arrows kept, or with them reversed.
    pub fn either_way(&self, way: Permutation) -> impl Iterator<Item = Permutation> + use<> {
        let reversing = || Permutation(way.0.iter().map(|image| image ^ 1).collect());
        let reversing = (self.halves == Halves::InAndOut).then(reversing);
        [way].into_iter().chain(reversing)
    }

    /// The ways in which a tour can have the symmetry. Any one will do.
    pub fn turns(&self, turn: Turn) -> Vec<Permutation> {
        let ways = turn.symmetries().iter().filter_map(|&symmetry| self.symmetry(symmetry));
        ways.flat_map(|way| self.either_way(way)).collect()
    }

    /// Whether it carries a tour along itself, if it is among an action's rotations. Two cells have no
    /// way along but there and back.
    pub fn can_rotate(&self) -> bool {
        self.board.cell_count() > 2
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

    /// Whether each tour and its image have the same value. Only a slope can change.
    pub fn keeps_measure(&self, permutation: &Permutation, measure: Measure) -> bool {
        let counts = |ends: [Vertex; 2]| {
            measure.counts_move(&self.board, ends.map(|end| self.cells[end as usize]))
        };
        self.edges.iter().all(|edge| counts(edge.ends) == counts(permutation.of_pair(edge.ends)))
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
    /// towards its lesser neighbour. One-way moves are followed forwards.
    pub fn cells_along(&self, labels: &[u32], group: &Group) -> Vec<Cell> {
        let mut walk = self.walk(labels, group);
        if self.halves == Halves::InAndOut && walk[0] % 2 == 1 {
            walk.reverse();
        }
        let cells = walk.into_iter().step_by(self.halves.each() as usize);
        cells.map(|vertex| self.cells[vertex as usize]).collect()
    }

    /// Whether a folded circuit unfolds to one circuit, and not to several.
    pub fn unfolds_whole(&self, labels: &[u32], group: &Group) -> bool {
        let walk = self.walk(labels, group);
        walk.len() == self.cells.len() && !walk[1..].contains(&walk[0])
    }

    fn walk(&self, labels: &[u32], group: &Group) -> Vec<Vertex> {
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
        walk.map(|(_, vertex)| vertex).collect()
    }
}
