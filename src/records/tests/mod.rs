//! What the tests of the records share.

mod paths;
mod stored;
mod tours;

use super::best::{self, Answer};
use super::published::{Contest, Record, reached_by, records};
use super::{Budget, Ending, Extreme, longest, ours};
use crate::board::{Board, Cell, Piece};
use crate::count::frontier::{ByMeasure, by_measure};
use crate::count::list::{self, List, Pick};
use crate::options::Options;
use crate::question::Question;
use crate::run::{Control, Progress, signal};
use crate::tour::Goal;
use crate::tour::measure::angles_of;
use crate::tour::{Facts, Measure, Route, Tour, beverley};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

fn question(query: &str) -> Question {
    let options = Options::from_query(query);
    let board = options.get("board").unwrap().parse().unwrap();
    Question::parse(board, &options).unwrap()
}

fn best_of(tours: &Question, goal: Goal, budget: Budget, control: &Control) -> Extreme {
    match best::best(&best::Request { question: tours.clone(), goal, seed: 0, budget }, control)
        .unwrap()
    {
        Answer::Found(extreme) => extreme,
        Answer::None(obstruction) => panic!("{obstruction}"),
    }
}

fn path_request(query: &str) -> longest::Request {
    let uncrossed = query.contains("uncrossed");
    longest::Request { question: question(query), uncrossed, seed: 0, budget: Budget::default() }
}

fn longest_of(query: &str) -> Extreme {
    longest::longest(&path_request(query), &Control::silent()).unwrap()
}

/// Runs a record's search, as `ours.txt` words it.
fn search_for(record: &Record, query: &str, until: Option<u32>) -> Extreme {
    let options = Options::from_query(query);
    let until = until.or(options.get("until").map(|text| text.parse().unwrap()));
    let budget = Budget { effort: options.positive("effort", 1, 1000).unwrap(), until };
    let seed = options.seed().unwrap();
    let control = Control::silent();
    match record.contest {
        Contest::Best(goal) => {
            let request = best::Request { question: question(query), goal, seed, budget };
            let Ok(Answer::Found(extreme)) = best::best(&request, &control) else {
                panic!("{query}")
            };
            extreme
        }
        Contest::Uncrossed { .. } => {
            let request = longest::Request { seed, budget, ..path_request(query) };
            longest::longest(&request, &control).unwrap()
        }
    }
}

/// The slow twin: visits every path from every cell. `visit` says whether to go on from one.
fn each_path(board: &Board, piece: &Piece, visit: &mut dyn FnMut(&[Cell]) -> bool) {
    fn go(moves: &[Vec<Cell>], path: &mut Vec<Cell>, visit: &mut dyn FnMut(&[Cell]) -> bool) {
        if visit(path) {
            for &next in &moves[path[path.len() - 1] as usize] {
                if !path.contains(&next) {
                    path.push(next);
                    go(moves, path, visit);
                    path.pop();
                }
            }
        }
    }
    let targets = |from| board.cells().filter(|&to| piece.connects(board, from, to)).collect();
    let moves = Vec::from_iter((0..board.size()).map(targets));
    board.cells().for_each(|first| go(&moves, &mut vec![first], visit));
}
