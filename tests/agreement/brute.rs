//! The brute force: every path of the board, judged by the definitions.

use crate::question::{Cell, Move, Question};
use std::collections::BTreeSet;

pub type Path = Vec<Cell>;
pub type Diagram = Vec<Move>;

/// A board with more paths than this is too slow to be asked about.
const MOST_PATHS: usize = 12_000;

/// What a board and a piece allow, whatever the other conditions.
pub struct Truth {
    pub moves: Vec<Vec<Cell>>,
    /// Of every length, in both directions.
    pub paths: Vec<Path>,
    /// Those through every cell.
    pub tours: Vec<Path>,
}

impl Truth {
    pub fn of(question: &Question) -> Option<Self> {
        let moves = question.moves();
        let cells = question.cells();
        let mut paths = Vec::from_iter(cells.iter().map(|&cell| vec![cell]));
        let mut done = 0;
        while let Some(path) = paths.get(done).cloned() {
            let onward = moves[path[path.len() - 1]].iter().filter(|cell| !path.contains(cell));
            paths.extend(onward.map(|&cell| [&path[..], &[cell]].concat()));
            done += 1;
            if paths.len() > MOST_PATHS {
                return None;
            }
        }
        let tours = paths.iter().filter(|path| path.len() == cells.len()).cloned().collect();
        Some(Self { moves, paths, tours })
    }

    pub fn closes(&self, path: &[Cell]) -> bool {
        self.moves[path[path.len() - 1]].contains(&path[0])
    }

    /// The numbered tours that meet every condition.
    pub fn admitted(&self, question: &Question) -> Vec<&Path> {
        let turns = question.symmetry.map(|symmetry| question.turns(symmetry));
        let is_symmetric = |path: &Path| {
            turns.as_ref().is_none_or(|turns| turns.iter().any(|turn| keeps(question, turn, path)))
        };
        let meets = |path: &&Path| {
            (!question.closed || self.closes(path))
                && question.start.is_none_or(|start| path[0] == start)
                && question.end.is_none_or(|end| path[path.len() - 1] == end)
                && path.starts_with(&question.begun)
                && question.clues.iter().all(|&(cell, number)| path[number - 1] == cell)
                && question.through.iter().all(|&named| makes(question, path, named))
                && !question.avoid.iter().any(|&named| makes(question, path, named))
                && is_symmetric(path)
                && is_in_order(question, path)
                && spells(question, path)
        };
        self.tours.iter().filter(meets).collect()
    }

    /// What `find` and `best` may give: with a symmetry, a circuit will do too.
    pub fn answers(&self, question: &Question) -> Vec<&Path> {
        let mut answers = self.admitted(question);
        if question.symmetry.is_some() {
            answers.extend(self.admitted(&Question { closed: true, ..question.clone() }));
        }
        answers
    }

    pub fn diagrams(&self, question: &Question) -> BTreeSet<Diagram> {
        self.admitted(question).into_iter().map(|path| diagram(question, path)).collect()
    }

    /// A circuit with no fixed end is counted from one cell.
    pub fn directed(&self, question: &Question) -> usize {
        let numbered = self.admitted(question).len();
        let cells = question.cells().len();
        let is_free = question.start.or(question.end).is_none() && question.clues.is_empty();
        if question.closed && is_free && cells > 2 { numbered / cells } else { numbered }
    }

    /// The diagrams, in classes that the question's own symmetries make alike.
    pub fn classes(&self, question: &Question) -> BTreeSet<BTreeSet<Diagram>> {
        let ends = Vec::from_iter(question.start.into_iter().chain(question.end));
        let turns = question.symmetry.map_or(Vec::new(), |symmetry| question.turns(symmetry));
        let cells = question.cells();
        let mut motions = question.motions();
        motions.retain(|motion| {
            let keeps_all = |named: &[Move]| image(motion, named) == sorted(named.to_vec());
            // It must take a tour with the symmetry to another that has it.
            let keeps_turn = |turn: &Vec<Cell>| {
                turns.iter().any(|other| {
                    let is_image = |other: &dyn Fn(Cell) -> Cell| {
                        cells.iter().all(|&cell| other(motion[cell]) == motion[turn[cell]])
                    };
                    is_image(&|cell| other[cell]) || is_image(&|cell| other[other[other[cell]]])
                })
            };
            ends.iter().all(|&end| ends.contains(&motion[end]))
                && keeps_all(&question.through)
                && keeps_all(&question.avoid)
                && turns.iter().all(keeps_turn)
        });
        let class =
            |diagram: &Diagram| motions.iter().map(|motion| image(motion, diagram)).collect();
        self.diagrams(question).iter().map(class).collect()
    }
}

/// Conditions that contradict themselves, which every verb must refuse.
pub fn is_nonsense(question: &Question) -> bool {
    let count = question.cells().len();
    let first = question.start.or(question.begun.first().copied());
    let mut pins = question.clues.clone();
    pins.extend(question.start.map(|cell| (cell, 1)));
    pins.extend(question.end.map(|cell| (cell, count)));
    pins.extend(question.begun.iter().copied().zip(1..));
    let checkpoints = &question.checkpoints;
    pins.extend(checkpoints.first().map(|&cell| (cell, 1)));
    pins.extend(checkpoints.iter().skip(1).last().map(|&cell| (cell, count)));
    let is_numbered = !question.clues.is_empty() || !checkpoints.is_empty();
    let clash = |a: &(Cell, usize)| pins.iter().any(|b| (a.0 == b.0) != (a.1 == b.1));
    let [.., ranks, files] = question.sides[..] else { unreachable!() };
    let [.., ranks_wrap, files_wrap] = question.wraps[..] else { unreachable!() };
    let avoided = sorted(question.avoid.clone());
    question.closed && count > 1 && first.is_some() && first == question.end
        || question.begun.first().is_some_and(|&cell| Some(cell) != first)
        || sorted(question.through.clone()).iter().any(|named| avoided.contains(named))
        || is_numbered && pins.iter().any(clash)
        || BTreeSet::from_iter(checkpoints).len() < checkpoints.len()
        || question.symmetry == Some("quarter") && ranks == files && ranks_wrap != files_wrap
}

/// The first checkpoint is the first cell, and the last of several the last.
fn is_in_order(question: &Question, path: &[Cell]) -> bool {
    let checkpoints = &question.checkpoints;
    path.iter().filter(|cell| checkpoints.contains(cell)).eq(checkpoints)
        && checkpoints.first().is_none_or(|first| *first == path[0])
        && (checkpoints.len() < 2 || checkpoints.last() == path.last())
}

fn spells(question: &Question, path: &[Cell]) -> bool {
    if question.letters.is_empty() {
        return true;
    }
    let cells = question.cells();
    let letter = |cell: &Cell| &question.letters[cells.binary_search(cell).unwrap()];
    path.iter().map(letter).eq(&question.words)
}

fn sorted(mut moves: Vec<Move>) -> Diagram {
    moves.iter_mut().for_each(|ends| ends.sort());
    moves.sort();
    moves.dedup();
    moves
}

/// Only a circuit has its closing move.
pub fn steps(path: &[Cell], is_circuit: bool) -> impl Iterator<Item = Move> {
    let closing = is_circuit.then(|| [path[path.len() - 1], path[0]]);
    path.windows(2).map(|step| [step[0], step[1]]).chain(closing)
}

pub fn diagram(question: &Question, path: &[Cell]) -> Diagram {
    sorted(steps(path, question.closed).collect())
}

fn makes(question: &Question, path: &[Cell], [a, b]: Move) -> bool {
    steps(path, question.closed).any(|step| step == [a, b] || step == [b, a])
}

fn image(motion: &[Cell], moves: &[Move]) -> Diagram {
    sorted(moves.iter().map(|ends| ends.map(|cell| motion[cell])).collect())
}

/// An Eulerian turn carries the circuit along itself, and a Bergholtian one does not.
fn keeps(question: &Question, turn: &[Cell], path: &[Cell]) -> bool {
    let count = path.len();
    let is_carried =
        count > 2 && (0..count).all(|i| turn[path[i]] == path[(i + count / 2) % count]);
    let is_of_its_kind = match question.symmetry {
        Some("eulerian") => is_carried,
        Some("bergholtian") => !is_carried,
        _ => true,
    };
    is_of_its_kind
        && steps(path, question.closed).all(|step| makes(question, path, step.map(|c| turn[c])))
}
