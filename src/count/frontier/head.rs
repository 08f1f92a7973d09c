//! The first tours of a list that would be slow to number. They come from branching, which needs no
//! count.
//!
//! The numbered tours follow. Wherever one of those is also the head's *k*th, the tour that was numbered *k*
//! takes its place, so that each tour is still listed once.

use super::counter::Counter;
use super::course::{Course, Setting};
use crate::board::Cell;
use crate::graph::branch::{Branching, Event};
use crate::graph::{Edge, Fold, Group, Moves, Partial, Problem, Rows};
use crate::run::{Control, Outcome};
use crate::search;

const MOST_TOURS: usize = 100;
/// The head ends after so many nodes for each vertex.
const NODES_A_VERTEX: u64 = 100;
/// The tree is guided if it has not met a tour in so many nodes for each vertex.
const UNGUIDED_NODES_A_VERTEX: u64 = 8;
/// A node takes as long as there are vertices, so the tree of a larger graph is always guided.
const MOST_UNGUIDED_VERTICES: u32 = 10_000;
const NODES_AT_ONCE: u64 = 256;

/// A list's one fold, with the edges that its tree takes first.
pub struct Trunk {
    group: Group,
    fold: Fold,
    rows: Rows,
    pub guide: Vec<u32>,
}

pub struct Head<'a> {
    trunk: &'a Trunk,
    moves: &'a Moves,
    /// Until the head is complete.
    tree: Option<Branching<'a>>,
    /// The cells along each.
    pub diagrams: Vec<Vec<Cell>>,
    /// Whether the list has no other.
    pub is_whole_list: bool,
}

impl Trunk {
    /// `None` if the list is of some kind of tours only, or is quick to number.
    pub fn of(counter: &Counter, control: &Control) -> Outcome<Option<Self>> {
        let Counter { request, moves, .. } = counter;
        if !request.is_plain_count() || request.question.board.cell_count() <= 2 {
            return Ok(None);
        }
        let group = Group::generated(moves.cells.len(), &[]);
        let Some(fold) = moves.folds(&group, control)?.pop() else { return Ok(None) };
        if Course::is_trifling(&Setting::of(request, moves, &fold), control)? {
            return Ok(None);
        }
        let rows = fold.problem.rows();
        let guide = guide(&fold.problem, &rows, moves, control)?;
        Ok(Some(Self { group, fold, rows, guide }))
    }

    pub fn head<'a>(&'a self, moves: &'a Moves) -> Head<'a> {
        let partial = Partial::new(&self.fold.problem, &self.rows);
        let tree = partial.map(|partial| Branching::guided(partial, &self.guide));
        Head { trunk: self, moves, tree, diagrams: Vec::new(), is_whole_list: false }
    }
}

/// The moves of a tour that the search finds, from one corner of the board to the other. It is empty
/// where the tree needs none.
fn guide(problem: &Problem, rows: &Rows, moves: &Moves, control: &Control) -> Outcome<Vec<u32>> {
    let is_quick = |partial| {
        let nodes = UNGUIDED_NODES_A_VERTEX * u64::from(problem.vertices);
        !matches!(Branching::new(partial).advance(nodes), Event::Pause)
    };
    if problem.vertices <= MOST_UNGUIDED_VERTICES
        && Partial::new(problem, rows).is_none_or(is_quick)
    {
        return Ok(Vec::new());
    }
    let mut labels = search::some_circuit(problem, control)?.unwrap_or_default();
    labels.sort_unstable();
    let is_move = |edge: &Edge| edge.ends.iter().all(|&end| (end as usize) < moves.cells.len());
    let used = (0..)
        .zip(&problem.edges)
        .filter(|(_, edge)| is_move(edge) && labels.binary_search(&edge.label).is_ok());
    let mut guide = Vec::from_iter(used.map(|(index, _)| index));
    guide.sort_by_cached_key(|&edge: &u32| {
        let cell = moves.cells[problem.edges[edge as usize].ends[0] as usize];
        moves.board.coords(cell).into_iter().sum::<u32>()
    });
    Ok(guide)
}

impl Head<'_> {
    /// Finds tours until it has the one at this place, or is complete.
    pub fn diagram(&mut self, place: usize, control: &Control) -> Outcome<Option<&[Cell]>> {
        let most_nodes = NODES_A_VERTEX * u64::from(self.trunk.fold.problem.vertices);
        while self.diagrams.len() <= place
            && let Some(tree) = &mut self.tree
        {
            control.check()?;
            match tree.advance(most_nodes.min(tree.nodes + NODES_AT_ONCE)) {
                Event::Circuit => {
                    self.diagrams.push(self.moves.cells_along(&tree.circuit(), &self.trunk.group))
                }
                Event::End => self.is_whole_list = true,
                Event::Pause => {}
            }
            if self.is_whole_list || tree.nodes >= most_nodes || self.diagrams.len() == MOST_TOURS {
                self.tree = None;
            }
        }
        Ok(self.diagrams.get(place).map(Vec::as_slice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::list::{Member, Pick, list};
    use crate::count::{Request, count};
    use crate::options::Options;
    use crate::question::{Question, Verb};
    use std::collections::HashSet;
    use std::ops::ControlFlow::{Break, Continue};

    #[test]
    fn each_tour_is_listed_once_and_has_one_number_however_it_is_reached() {
        let query = "board=5x6&piece=zebra%2Bferz&closed&through=a1-b2,f1-e2,a5-b4,f5-e4";
        let request =
            Request::new(Question::asked_of(Verb::Count, &Options::from_query(query)).unwrap());
        let control = &Control::silent();
        let counter = Counter::new(&request, control).unwrap().unwrap();
        assert!(Trunk::of(&counter, control).unwrap().is_some());
        let members = |pick: Pick, most: usize| {
            let mut members = Vec::new();
            let mut keep = |Member { number, tour }| {
                members.push((number.unwrap().parse::<usize>().unwrap(), tour.into_route().cells));
                if members.len() < most { Continue(()) } else { Break(()) }
            };
            list(&request, &pick, &mut keep, control).unwrap();
            members
        };
        let all = members(Pick::From("1".into()), usize::MAX);
        let distinct = HashSet::<_>::from_iter(all.iter().map(|member| &member.1));
        let counted = count(&request, control).unwrap().remove(0).counts.remove(0);
        assert_eq!([all.len(), distinct.len()].map(|it| it.to_string()), [&*counted; 2]);
        for pick in [Pick::From("98".into()), Pick::From("5000".into()), Pick::Random(1)] {
            members(pick, 6).iter().for_each(|member| assert_eq!(*member, all[member.0 - 1]));
        }
    }
}
