//! The brute force: every path of the board, judged by the definitions.

use crate::measure::{counts_move, measure};
use crate::question::{Cell, Move, Question};
use std::collections::BTreeSet;

pub type Path = Vec<Cell>;
pub type Diagram = Vec<Move>;

/// A board with more paths than this is too slow to be asked about.
const MOST_PATHS: usize = 12_000;

/// What a board and a piece allow, whatever the other conditions.
pub struct Truth {
    /// For each piece, the cells to which a move leads from each place.
    moves: Vec<Vec<Vec<Cell>>>,
    /// Of every length, in both directions.
    pub paths: Vec<Path>,
    /// Those through every cell.
    pub tours: Vec<Path>,
}

impl Truth {
    pub fn of(question: &Question) -> Option<Self> {
        let moves = Vec::from_iter(question.pieces.iter().map(|piece| question.moves(piece)));
        let mut truth = Self { moves, paths: Vec::new(), tours: Vec::new() };
        let cells = question.cells();
        let mut paths = Vec::from_iter(cells.iter().map(|&cell| vec![cell]));
        let mut done = 0;
        while let Some(path) = paths.get(done).cloned() {
            let onward = truth.moves.iter().flat_map(|moves| &moves[path[path.len() - 1]]);
            let longer =
                onward.filter(|to| !path.contains(to)).map(|&to| [&path[..], &[to]].concat());
            paths.extend(longer.filter(|path| truth.is_walk(path)));
            done += 1;
            if paths.len() > MOST_PATHS {
                return None;
            }
        }
        truth.tours = paths.iter().filter(|path| path.len() == cells.len()).cloned().collect();
        Some(Self { paths, ..truth })
    }

    /// Any piece may begin, and then they take turns.
    fn is_walk(&self, cells: &[Cell]) -> bool {
        (0..self.moves.len()).any(|first| {
            let pieces = self.moves.iter().cycle().skip(first);
            cells.windows(2).zip(pieces).all(|(step, moves)| moves[step[0]].contains(&step[1]))
        })
    }

    pub fn shares_a_move(&self) -> bool {
        let [first, second] = &self.moves[..] else { return false };
        first.iter().zip(second).any(|(ours, theirs)| ours.iter().any(|to| theirs.contains(to)))
    }

    /// It could go round again.
    pub fn closes(&self, path: &[Cell]) -> bool {
        path.len() > 1 && self.is_walk(&[path, &path[..2]].concat())
    }

    /// The numbered tours that meet every condition.
    pub fn admitted(&self, question: &Question) -> Vec<&Path> {
        let turns = question.symmetry.map(|symmetry| question.turns(symmetry));
        let is_symmetric = |path: &Path| {
            turns.as_ref().is_none_or(|turns| turns.iter().any(|turn| keeps(question, turn, path)))
        };
        let goes = |path: &Path, named: &Move| steps(path, question.closed).any(|m| m == *named);
        let meets = |path: &&Path| {
            (!question.closed || self.closes(path))
                && question.start.is_none_or(|start| path[0] == start)
                && question.end.is_none_or(|end| path[path.len() - 1] == end)
                && path.starts_with(&question.begun)
                && question.clues.iter().all(|&(cell, number)| path[number - 1] == cell)
                && question.through.iter().all(|&named| makes(question, path, named))
                && !question.avoid.iter().any(|&named| makes(question, path, named))
                && question.through_one_way.iter().all(|named| goes(path, named))
                && !question.avoid_one_way.iter().any(|named| goes(path, named))
                && is_symmetric(path)
                && is_in_order(question, path)
                && spells(question, path)
                && question
                    .with
                    .iter()
                    .all(|&(name, it)| measure(question, path, question.closed, name) == it)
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
        // One-way moves may be taken to their reverses, and then the start and the end change places.
        let is_one_way = question.is_one_way() && cells.len() > 1;
        let ways = |motion| [false, true].map(|is_reversed| (Vec::clone(motion), is_reversed));
        let mut motions = Vec::from_iter(question.motions().iter().flat_map(ways));
        motions.retain(|&(_, is_reversed)| is_one_way || !is_reversed);
        let image = |(motion, is_reversed): &(Vec<Cell>, bool), moves: &[Move]| {
            let image =
                |&[a, b]: &Move| if *is_reversed { [b, a] } else { [a, b] }.map(|c| motion[c]);
            as_diagram(question, moves.iter().map(image).collect())
        };
        let is_allowed = |&[a, b]: &Move| {
            let lists = [&question.avoid, &question.avoid_one_way];
            !lists.iter().any(|list| list.contains(&[a, b])) && !question.avoid.contains(&[b, a])
        };
        let pairs = self.paths.iter().filter(|path| path.len() == 2).map(|path| [path[0], path[1]]);
        let allowed = Vec::from_iter(pairs.filter(is_allowed));
        let mut made = [&question.through[..], &question.through_one_way].concat();
        let closing = question.end.zip(question.start).filter(|_| question.closed && is_one_way);
        made.extend(closing.map(Move::from));
        motions.retain(|way| {
            let (motion, is_reversed) = way;
            let keeps_all =
                |named: &[Move]| image(way, named) == as_diagram(question, named.into());
            let [start, end] =
                [question.start, question.end].map(|end| end.map(|cell| motion[cell]));
            let images = if *is_reversed { [end, start] } else { [start, end] };
            let keeps_direction =
                !is_one_way || question.closed || images == [question.start, question.end];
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
                && keeps_direction
                && question.with.iter().all(|&(name, _)| {
                    let counts = |step| counts_move(question, step, name);
                    allowed
                        .iter()
                        .all(|&step| counts(step) == counts(step.map(|cell| motion[cell])))
                })
                && keeps_all(&made)
                && keeps_all(&allowed)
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
        || sorted(question.through_one_way.clone()).iter().any(|named| avoided.contains(named))
        || question.through_one_way.iter().any(|named| question.avoid_one_way.contains(named))
        || is_numbered && pins.iter().any(clash)
        || BTreeSet::from_iter(checkpoints).len() < checkpoints.len()
        || question.symmetry == Some("quarter")
            && ranks == files
            && ranks_wrap != files_wrap
            && !question.is_twisted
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
    as_diagram(question, steps(path, question.closed).collect())
}

/// One-way moves keep their arrows.
fn as_diagram(question: &Question, moves: Vec<Move>) -> Diagram {
    if question.is_one_way() { Vec::from_iter(BTreeSet::from_iter(moves)) } else { sorted(moves) }
}

fn makes(question: &Question, path: &[Cell], [a, b]: Move) -> bool {
    steps(path, question.closed).any(|step| step == [a, b] || step == [b, a])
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
