//! The program that anyone would write first: try each move in turn, and go back when stuck.

use super::LISTED;
use serde::Deserialize;
use std::time::{Duration, Instant};

const STEPS_BETWEEN_LOOKS: u32 = 1 << 14;

type Point = [i64; 2];

/// Its cells are numbered from 0, without the holes.
#[derive(Deserialize)]
pub struct Graph {
    points: Vec<Point>,
    moves: Vec<Vec<usize>>,
    closed: bool,
    /// Each cell's number, or 0. The start and the end are among them.
    clues: Vec<usize>,
    through: Vec<[usize; 2]>,
}

struct Search<'a> {
    verb: &'a str,
    graph: &'a Graph,
    uncrossed: bool,
    /// For each number, whether it is a clue.
    is_given: Vec<bool>,
    path: Vec<usize>,
    numbers: Vec<usize>,
    tours: usize,
    wanted: usize,
    extreme: Option<usize>,
    steps: u32,
    deadline: Instant,
    is_late: bool,
}

/// `None` if it runs out of time.
pub fn settle(verb: &str, graph: &Graph, uncrossed: bool, patience: Duration) -> Option<String> {
    let size = graph.moves.len();
    let is_pinned = graph.clues.iter().any(|&clue| clue > 0);
    // Each diagram is met from both its ends, or both ways round.
    let ends = graph.clues.iter().filter(|&&clue| clue > 0).count();
    let meetings = if ends > usize::from(graph.closed) || verb == "solve" { 1 } else { 2 };
    let wanted = match verb {
        "find" => 1,
        "solve" => 2,
        "list" => LISTED * meetings,
        _ => usize::MAX,
    };
    let mut search = Search {
        verb,
        graph,
        uncrossed,
        is_given: (0..=size).map(|number| graph.clues.contains(&number)).collect(),
        path: Vec::new(),
        numbers: vec![0; size],
        tours: 0,
        wanted,
        extreme: None,
        steps: 0,
        deadline: Instant::now() + patience,
        is_late: false,
    };
    let starts = if graph.closed && !is_pinned && verb != "longest" { 1 } else { size };
    (0..starts).for_each(|start| search.visit(start));
    let answer = match verb {
        "best" => search.extreme.map_or("none".into(), |turns| turns.to_string()),
        "longest" => search.extreme.unwrap_or(0).to_string(),
        "count" | "list" => (search.tours / meetings).to_string(),
        _ => search.tours.to_string(),
    };
    (!search.is_late).then_some(answer)
}

fn side([a, b, c]: [Point; 3]) -> i64 {
    ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum()
}

impl Search<'_> {
    fn visit(&mut self, cell: usize) {
        self.steps += 1;
        self.is_late |=
            self.steps.is_multiple_of(STEPS_BETWEEN_LOOKS) && Instant::now() > self.deadline;
        let number = self.path.len() + 1;
        let clue = self.graph.clues[cell];
        let fits = clue == number || clue == 0 && !self.is_given[number];
        if !fits || self.is_late || self.tours >= self.wanted || self.crosses(cell) {
            return;
        }
        self.path.push(cell);
        self.numbers[cell] = number;
        if self.verb == "longest" || number == self.numbers.len() {
            self.judge(cell);
        }
        for &next in &self.graph.moves[cell] {
            if self.numbers[next] == 0 {
                self.visit(next);
            }
        }
        self.numbers[cell] = 0;
        self.path.pop();
    }

    fn crosses(&self, to: usize) -> bool {
        let (Some(&from), true) = (self.path.last(), self.uncrossed) else { return false };
        self.path.windows(2).any(|old| {
            let [a, b, c, d] = [from, to, old[0], old[1]].map(|cell| self.graph.points[cell]);
            side([a, b, c]) * side([a, b, d]) < 0 && side([c, d, a]) * side([c, d, b]) < 0
        })
    }

    fn judge(&mut self, last: usize) {
        let Graph { points, moves, closed, through, .. } = self.graph;
        let (path, length) = (&self.path, self.path.len());
        let closes = length > 2 && moves[last].contains(&path[0]);
        let makes = |&[a, b]: &[usize; 2]| {
            let gap = self.numbers[a].abs_diff(self.numbers[b]);
            gap == 1 || *closed && gap == length - 1
        };
        if *closed && (!closes || self.crosses(path[0])) || !through.iter().all(makes) {
            return;
        }
        self.tours += 1;
        if self.verb == "longest" {
            self.extreme = self.extreme.max(Some(length - usize::from(!closed)));
        } else if self.verb == "best" {
            let is_turn =
                |&first: &usize| side([0, 1, 2].map(|i| points[path[(first + i) % length]])) != 0;
            let turns = (0..if closes { length } else { length - 2 }).filter(is_turn).count();
            self.extreme = Some(self.extreme.map_or(turns, |fewest| fewest.min(turns)));
        }
    }
}
