//! The published records of the knight on square boards. They are here to be compared with: no
//! search reads them.

use crate::tour::Goal;
use crate::tour::{Facts, Measure, Route};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    /// Among the closed tours.
    Best(Goal),
    Uncrossed {
        closed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub side: u32,
    pub contest: Contest,
    pub value: u32,
}

/// The fewest and the most in a closed tour of 8×8: D. E. Knuth, *The Art of Computer Programming*,
/// pre-fascicle 8A. His 47 obtuse angles are possible only if straight ones count.
const CHESSBOARD: [(Measure, u32, u32); 10] = [
    (Measure::Crossings, 69, 126),
    (Measure::Turns, 45, 64),
    (Measure::Acute, 4, 42),
    (Measure::Right, 2, 39),
    (Measure::Wide, 4, 47),
    (Measure::Straight, 0, 19),
    (Measure::Angle(37), 4, 29),
    (Measure::Angle(53), 0, 30),
    (Measure::Angle(127), 0, 33),
    (Measure::Angle(143), 0, 25),
];

/// Sides, and the fewest turns found: N. Mamano, MinCrossingsKnightsTour. For 12×12 the table also
/// has a bound of 76.
const FEWEST_TURNS: [(u32, u32); 5] = [(10, 62), (12, 80), (14, 92), (16, 108), (18, 123)];

/// In moves, from 4×4: OEIS A003192 and A157416.
const UNCROSSED_PATHS: [u32; 11] = [5, 10, 17, 24, 35, 47, 61, 76, 94, 113, 135];
const UNCROSSED_CIRCUITS: [u32; 11] = [4, 8, 12, 24, 32, 42, 54, 70, 86, 106, 126];

pub fn records() -> Vec<Record> {
    let mut records = Vec::new();
    let mut add = |side, contest, value| records.push(Record { side, contest, value });
    let best = |measure, is_most| Contest::Best(Goal { measure, is_most });
    for (measure, fewest, most) in CHESSBOARD {
        add(8, best(measure, false), fewest);
        add(8, best(measure, true), most);
    }
    for (side, turns) in FEWEST_TURNS {
        add(side, best(Measure::Turns, false), turns);
    }
    for (closed, values) in [(false, UNCROSSED_PATHS), (true, UNCROSSED_CIRCUITS)] {
        (4..).zip(values).for_each(|(side, value)| add(side, Contest::Uncrossed { closed }, value));
    }
    records
}

impl Record {
    /// Its question, as the options of `best` or `longest`.
    pub fn query(&self) -> String {
        let rest = match self.contest {
            Contest::Best(Goal { measure, is_most }) => {
                format!("closed&{}={}", if is_most { "most" } else { "fewest" }, measure.name())
            }
            Contest::Uncrossed { closed: true } => "closed&uncrossed".into(),
            Contest::Uncrossed { closed: false } => "uncrossed".into(),
        };
        format!("board={0}x{0}&{rest}", self.side)
    }

    /// The value of a route, if it may take part.
    pub fn value_of(&self, route: &Route) -> Option<u32> {
        let Route { board, piece, cells } = route;
        if board.sides() != [self.side; 2] || !board.is_plain() || !piece.is_knight() {
            return None;
        }
        match self.contest {
            Contest::Best(_) if !route.returns_to_start() => None,
            Contest::Best(goal) => Facts::of(route)?.value(goal.measure),
            Contest::Uncrossed { closed } => {
                let closes =
                    cells.len() > 2 && piece.connects(board, cells[cells.len() - 1], cells[0]);
                let crossings = Facts::with_closing(route, closed)?.value(Measure::Crossings)?;
                let moves = cells.len() as u32 - u32::from(!closed);
                (crossings == 0 && (closes || !closed)).then_some(moves)
            }
        }
    }

    /// Above zero if the value beats the record, and below if it falls short.
    pub fn margin(&self, value: u32) -> i64 {
        let more = i64::from(value) - i64::from(self.value);
        if matches!(self.contest, Contest::Best(goal) if !goal.is_most) { -more } else { more }
    }
}

/// The records that a route equals or beats, each with the route's own value.
pub fn reached_by(route: &Route) -> Vec<(Record, u32)> {
    let valued = |record: Record| Some((record, record.value_of(route)?));
    let entered = records().into_iter().filter_map(valued);
    entered.filter(|(record, value)| record.margin(*value) >= 0).collect()
}
