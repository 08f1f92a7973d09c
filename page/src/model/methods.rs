//! The ways of finding a tour by hand. Each chooses one move, as a person would.

use super::sketch::picked;
use super::survey::Survey;
use quarte::board::{Board, Cell};
use quarte::tour::Route;
use std::collections::VecDeque;

/// Two diamonds and two squares, each as one bit for each cell of a 4×4 quarter.
const FAMILIES: [u16; 4] = [0x8241, 0x1428, 0x2814, 0x4182];
const QUARTER: u32 = 4;

/// Routes on which a careless knight got stuck, each with its board.
pub const STUCK: [(&str, &str); 3] = [
    ("5x5", "a1 b3 a5 c4 e5 d3 c1 e2 d4 c2 a3 b1 d2 e4 c3 a2 b4 d5 e3 d1 b2 a4 c5"),
    (
        "6x6",
        "a1 b3 d2 f1 e3 c2 e1 d3 c1 a2 c3 b5 d6 f5 d4 f3 e5 c6 a5 c4 b6 a4 b2 d1 f2 e4 f6 d5 f4 e6 \
         c5 a6 b4",
    ),
    (
        "8x8",
        "a1 b3 c1 a2 b4 a6 b8 d7 f8 h7 g5 h3 f2 h1 g3 f1 d2 c4 a3 b1 c3 a4 b2 d3 e1 g2 h4 g6 h8 f7 \
         h6 f5 g7 e8 c7 a8 b6 c8 a7 b5 d6 b7 a5 c6 d8 e6 f4 h5 f6 g8 e7 d5 e3 g4 h2 f3 g1 e2 d4 c2",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// The cell with the fewest exits.
    Warnsdorff,
    /// The cell with the most, to show what goes wrong.
    Contrary,
    /// A free cell if there is one, and otherwise a turn of the route.
    Euler,
    /// The rest of the shape, then the rest of its family.
    Roget,
}

/// One of Roget's squares or diamonds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// Below 4. Like shapes of the different quarters are one family.
    pub family: u8,
    quarter: (u32, u32),
}

impl Shape {
    pub fn of(board: &Board, cell: Cell) -> Self {
        let files = board.flat().map_or(QUARTER, |sides| sides.1);
        let (row, column) = (cell / files, cell % files);
        let bit = 1 << (row % QUARTER * QUARTER + column % QUARTER);
        let family = FAMILIES.iter().position(|cells| cells & bit != 0).unwrap_or(0) as u8;
        Self { family, quarter: (row / QUARTER, column / QUARTER) }
    }

    pub fn name(self) -> &'static str {
        if self.family < 2 { "diamond" } else { "square" }
    }
}

impl Method {
    /// The cell to choose next. Of equal moves it is the first, as a page is read.
    pub fn choice(self, route: &Route) -> Option<Cell> {
        let survey = Survey::of(route);
        let end = *route.cells.last()?;
        let mut open = survey.open();
        open.sort_unstable();
        let open = open.into_iter();
        match self {
            Self::Warnsdorff => open.min_by_key(|&cell| survey.exits(cell)),
            Self::Contrary => open.rev().max_by_key(|&cell| survey.exits(cell)),
            Self::Euler => Self::Warnsdorff.choice(route).or_else(|| first_turn(route)),
            Self::Roget => open.min_by_key(|&cell| rogets_order(&survey, end, cell)),
        }
    }
}

/// Less is sooner.
fn rogets_order(survey: &Survey, from: Cell, to: Cell) -> (bool, bool, usize, usize) {
    let shape = |cell| Shape::of(&survey.route.board, cell);
    let family = shape(to).family;
    let onward = survey.onward(to);
    let exits_in_family = onward.iter().filter(|&&cell| shape(cell).family == family).count();
    (family != shape(from).family, shape(to) != shape(from), exits_in_family, onward.len())
}

/// The first of a few turns that give the route an end with a free move. Each end is tried once.
fn first_turn(route: &Route) -> Option<Cell> {
    let mut ends = vec![*route.cells.last()?];
    let mut waiting = VecDeque::from([(route.clone(), None)]);
    while let Some((route, first)) = waiting.pop_front() {
        let survey = Survey::of(&route);
        if !survey.open().is_empty() {
            return first;
        }
        for pivot in survey.pivots() {
            let turned = picked(&route, pivot).ok()?;
            let end = *turned.last()?;
            if !ends.contains(&end) {
                ends.push(end);
                waiting.push_back((route.with_cells(turned), first.or(Some(pivot))));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::super::attempt::written;
    use super::*;
    use quarte::magic::QuarteKind;

    fn followed(method: Method, mut route: Route) -> Route {
        for _ in 0..200 {
            let Some(cell) = method.choice(&route) else { return route };
            route = route.with_cells(picked(&route, cell).unwrap());
        }
        panic!("{method:?} goes round in circles");
    }

    fn from_every_start(method: Method) -> Vec<Route> {
        let blank = written("8x8", "");
        blank.board.cells().map(|start| followed(method, blank.with_cells(vec![start]))).collect()
    }

    fn failures(method: Method) -> Vec<String> {
        let stuck = from_every_start(method).into_iter().filter(|route| !route.check().complete);
        stuck.map(|route| route.board.name(route.cells[0])).collect()
    }

    #[test]
    fn warnsdorffs_rule_nearly_always_works_and_its_contrary_never() {
        assert_eq!(failures(Method::Warnsdorff), ["a5", "d5", "b2"]);
        assert_eq!(failures(Method::Contrary).len(), 64);
    }

    #[test]
    fn rogets_method_makes_a_tour_of_squares_and_diamonds_from_every_start() {
        for tour in from_every_start(Method::Roget) {
            assert_eq!(tour.check().fault, None);
            let shape = |cell| Shape::of(&tour.board, cell);
            for (cells, kind) in tour.cells.chunks(4).zip(QuarteKind::all_of(&tour).unwrap()) {
                assert_eq!(shape(cells[0]).name(), kind.name());
            }
            for cells in tour.cells.chunks(16) {
                assert!(cells.iter().all(|&cell| shape(cell).family == shape(cells[0]).family));
            }
        }
    }

    #[test]
    fn eulers_method_mends_each_stuck_route() {
        for (board, squares) in STUCK {
            let route = written(board, squares);
            assert!(route.check().legal && !route.check().complete);
            assert!(Survey::of(&route).open().is_empty());
            assert_eq!(followed(Method::Euler, route).check().fault, None, "{board}");
        }
    }
}
