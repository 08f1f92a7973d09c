//! Two routes, laid over each other in the orientation in which they share most moves.

use super::Route;
use crate::board::{Cell, MAX_ORIENTED_SIDES, Orientation};
use crate::error::{Result, refuse};
use crate::tour::CompareError;
use serde::{Deserialize, Serialize};

/// On a larger board the moves that differ could not be made out.
pub const MAX_COMPARED_CELLS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    pub first: Route,
    pub second: Route,
}

/// What was done to a diagram to make it match another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Placing {
    AsGiven,
    Turned,
    Reflected,
}

impl Placing {
    pub fn of(orientation: &Orientation) -> Self {
        match (orientation.is_identity(), orientation.is_reflection()) {
            (true, _) => Self::AsGiven,
            (_, false) => Self::Turned,
            (_, true) => Self::Reflected,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// In its best orientation.
    pub second: Route,
    pub placing: Placing,
    pub shared: Vec<[Cell; 2]>,
    pub only_first: Vec<[Cell; 2]>,
    pub only_second: Vec<[Cell; 2]>,
}

impl Comparison {
    pub fn differences(&self) -> usize {
        self.only_first.len() + self.only_second.len()
    }
}

fn diagram(route: &Route) -> Vec<[Cell; 2]> {
    let mut moves = Vec::from_iter(route.moves());
    moves.sort_unstable();
    moves.dedup();
    moves
}

pub fn compare(Compare { first, second }: &Compare) -> Result<Comparison> {
    for board in [&first.board, &second.board] {
        if board.size() > MAX_COMPARED_CELLS || board.sides().len() > MAX_ORIENTED_SIDES {
            refuse!(CompareError::TooLargeToCompare { board: board.plain() });
        }
    }
    let ours = diagram(first);
    let in_orientation = |orientation: Orientation| {
        let second = second.oriented(&orientation);
        let theirs = diagram(&second);
        let (shared, only_first) = ours.iter().partition(|step| theirs.binary_search(step).is_ok());
        let only_second = theirs.into_iter().filter(|step| ours.binary_search(step).is_err());
        let placing = Placing::of(&orientation);
        Comparison { second, placing, shared, only_first, only_second: only_second.collect() }
    };
    let fits = |way: &Orientation| {
        let turned = way.board(&second.board);
        turned.sides() == first.board.sides() && turned.shape() == first.board.shape()
    };
    let comparisons = Orientation::all(&second.board).filter(fits).map(in_orientation);
    let best = comparisons.min_by_key(|comparison| (comparison.differences(), comparison.placing));
    let (first, second) = (first.board.plain(), second.board.plain());
    best.ok_or(CompareError::BoardsDiffer { first, second }.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Symmetry;
    use crate::tour::historic::{HISTORIC, route};

    #[test]
    fn a_tour_is_the_same_diagram_in_every_orientation_and_direction() {
        for first in HISTORIC.iter().map(|tour| &tour.route) {
            for orientation in Orientation::all(&first.board) {
                let start = if first.returns_to_start() { 7 } else { 0 };
                let second = first.oriented(&orientation).renumbered(start).reversed();
                let comparison = compare(&Compare { first: first.clone(), second }).unwrap();
                assert_eq!(comparison.differences(), 0);
                assert!(comparison.placing <= Placing::of(&orientation));
            }
        }
    }

    #[test]
    fn one_of_eulers_rotations_changes_one_move() {
        let first = route("beverley");
        let mut second = first.clone();
        // 64 on c1 is a move from 19 on b3, so the tour can go 1…19, 64…20.
        second.cells[19..].reverse();
        let second = second.transformed(Symmetry::MIRROR);
        let comparison = compare(&Compare { first: first.clone(), second }).unwrap();
        let names = |moves: &[[Cell; 2]]| moves[0].map(|cell| first.board.name(cell));
        assert_eq!((comparison.differences(), comparison.placing), (2, Placing::Reflected));
        assert_eq!(names(&comparison.only_first), ["d4", "b3"]);
        assert_eq!(names(&comparison.only_second), ["b3", "c1"]);
    }

    #[test]
    fn boards_of_two_shapes_are_refused() {
        let both = Compare { first: route("beverley"), second: route("rudrata") };
        assert_eq!(compare(&both).unwrap_err().kind(), "boards-differ");
    }
}
