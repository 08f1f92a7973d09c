//! What can be seen of an unfinished route without any search: where it can go next, and what
//! plainly stops it from becoming a tour.

use quarte::board::{Board, Cell};
use quarte::tour::Route;

pub struct Survey<'a> {
    pub route: &'a Route,
    numbers: Vec<u32>,
    /// The cells that are a move from the route's end.
    in_reach: Vec<Cell>,
}

/// Each proves that the route cannot be finished.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// A knight has started on the colour that has fewer cells.
    RarerColour { own: usize, other: usize },
    /// There is no move, and these cells are left.
    Stuck(Vec<Cell>),
    /// No chain of free cells leads to these.
    CutOff(Vec<Cell>),
    /// Each has a way in but then no way out, so each would have to be the last.
    TwoEnds([Cell; 2]),
}

/// On a flat board. As on a chessboard, a1 is dark.
pub fn is_dark(board: &Board, cell: Cell) -> bool {
    let (ranks, files) = board.flat().unwrap_or((1, 1));
    (cell / files + cell % files + ranks) % 2 == 1
}

/// How many cells have this one's colour, and how many have the other.
pub fn colour_counts(board: &Board, cell: Cell) -> (usize, usize) {
    let own = board.cells().filter(|&other| is_dark(board, other) == is_dark(board, cell)).count();
    (own, board.cell_count() as usize - own)
}

pub fn moves(route: &Route, cell: Cell) -> Vec<Cell> {
    let mut targets = Vec::new();
    route.piece.moves_from(&route.board, cell, &mut targets);
    targets
}

impl<'a> Survey<'a> {
    pub fn of(route: &'a Route) -> Self {
        let mut in_reach = route.cells.last().map(|&end| moves(route, end)).unwrap_or_default();
        in_reach.retain(|&cell| route.piece.may_follow(&route.board, &route.cells, cell));
        Self { route, numbers: route.numbers(), in_reach }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.numbers[cell as usize] == 0
    }

    pub fn free(&self) -> Vec<Cell> {
        self.route.board.cells().filter(|&cell| self.is_free(cell)).collect()
    }

    /// The free cells that are a move from this one. If it is in reach, the move follows that to it.
    pub fn onward(&self, cell: Cell) -> Vec<Cell> {
        let Route { board, piece, cells } = self.route;
        let end = cells.last().filter(|_| self.in_reach.contains(&cell));
        let is_due = |to| end.is_none_or(|&end| piece.may_follow(board, &[end, cell], to));
        moves(self.route, cell).into_iter().filter(|&to| self.is_free(to) && is_due(to)).collect()
    }

    pub fn exits(&self, cell: Cell) -> usize {
        self.onward(cell).len()
    }

    /// The free cells that are a move from the end.
    pub fn open(&self) -> Vec<Cell> {
        self.in_reach.iter().copied().filter(|&cell| self.is_free(cell)).collect()
    }

    /// The visited cells on which the route can turn, by Euler's method.
    pub fn pivots(&self) -> Vec<Cell> {
        if self.route.piece.has_direction() {
            return Vec::new();
        }
        let earlier = 1..self.route.cells.len().saturating_sub(1) as u32;
        let is_pivot = |cell: &Cell| earlier.contains(&self.numbers[*cell as usize]);
        self.in_reach.iter().copied().filter(is_pivot).collect()
    }

    /// The plainest trouble, if any can be seen. A route that has none may still be lost.
    pub fn trouble(&self) -> Option<Trouble> {
        let Route { board, piece, cells } = self.route;
        let start = *cells.first()?;
        let free = self.free();
        if free.is_empty() {
            return None;
        }
        let (own, other) = colour_counts(board, start);
        if piece.is_knight() && board.is_planar() && board.has_squares() && own < other {
            return Some(Trouble::RarerColour { own, other });
        }
        if self.open().is_empty() {
            return Some(Trouble::Stuck(free));
        }
        if piece.has_direction() {
            return None;
        }
        let reached = self.reached();
        if reached.len() < free.len() {
            let lost = free.into_iter().filter(|cell| !reached.contains(cell));
            return Some(Trouble::CutOff(lost.collect()));
        }
        let ways = |cell: Cell| self.exits(cell) + usize::from(self.in_reach.contains(&cell));
        let mut ends = free.into_iter().filter(|&cell| ways(cell) == 1);
        Some(Trouble::TwoEnds([ends.next()?, ends.next()?]))
    }

    /// The free cells to which a chain of free cells leads from the end.
    fn reached(&self) -> Vec<Cell> {
        let mut reached = self.open();
        let mut done = 0;
        while let Some(&cell) = reached.get(done) {
            let mut onward = self.onward(cell);
            onward.retain(|cell| !reached.contains(cell));
            reached.extend(onward);
            done += 1;
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quarte::board::Piece;

    fn route(board: &str, squares: &str) -> Route {
        let board: Board = board.parse().unwrap();
        Route { cells: board.parse_squares(squares).unwrap(), board, piece: Piece::knight() }
    }

    /// Tries every way on, and says whether any is a tour. `seen` counts each kind of trouble.
    fn can_finish(route: &Route, seen: &mut [u32; 4]) -> bool {
        let survey = Survey::of(route);
        let mut can = survey.free().is_empty();
        for cell in survey.open() {
            can |= can_finish(&route.with_cells([&route.cells[..], &[cell]].concat()), seen);
        }
        if let Some(trouble) = survey.trouble() {
            assert!(!can, "{trouble:?} on {route:?}");
            seen[match trouble {
                Trouble::RarerColour { .. } => 0,
                Trouble::Stuck(_) => 1,
                Trouble::CutOff(_) => 2,
                Trouble::TwoEnds(_) => 3,
            }] += 1;
        }
        can
    }

    #[test]
    fn no_route_that_can_be_finished_is_said_to_be_in_trouble() {
        let mut seen = [0; 4];
        let mut has_tour = false;
        for board in ["3x4", "3x5"] {
            let blank = route(board, "a1");
            for start in blank.board.cells() {
                has_tour |= can_finish(&blank.with_cells(vec![start]), &mut seen);
            }
        }
        assert!(has_tour && !seen.contains(&0), "{seen:?}");
    }

    #[test]
    fn a_trouble_names_its_cells_and_its_numbers() {
        let trouble = |board, squares| Survey::of(&route(board, squares)).trouble();
        assert_eq!(trouble("5x5", "b1"), Some(Trouble::RarerColour { own: 12, other: 13 }));
        assert_eq!(trouble("5x5", "a1"), None);
        let corner = route("5x5", "a1").cells;
        assert_eq!(trouble("5x5", "c1 b3 d4 c2 e3"), Some(Trouble::CutOff(corner)));
    }
}
