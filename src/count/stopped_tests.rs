//! What a count has handed over when it is stopped is a part of what it would have answered.

use super::Request;
use super::frontier::shard::{self, Shards};
use super::frontier::{self, ByStart, BySymmetry, SymmetryRow};
use super::list::{self, List, Member, Pick};
use crate::board::Cell;
use crate::question::Question;
use crate::run::shards::Ranges;
use crate::run::{Control, Outcome, Progress, signal};
use serde::de::DeserializeOwned;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

fn request(board: &str, closed: bool) -> Request {
    Request::new(Question { closed, ..Question::new(board.parse().unwrap()) })
}

/// The parts of a job that is cancelled at its second, and the answer that it would have had.
fn stopped<Part: DeserializeOwned, Answer>(
    job: impl Fn(&Control) -> Outcome<Answer>,
) -> (Vec<Part>, Answer) {
    let flag = AtomicI32::new(signal::RUN);
    let parts = Mutex::new(Vec::new());
    let listener = |news| {
        let Progress::Part(bytes) = news else { return };
        let mut parts = parts.lock().unwrap();
        parts.push(bytes);
        if parts.len() == 2 {
            flag.store(signal::CANCEL, Relaxed);
        }
    };
    assert!(job(&Control::new(&flag, &listener)).is_err());
    let parts = parts.into_inner().unwrap();
    assert!(parts.len() >= 2);
    let parts = parts.iter().map(|part: &crate::run::Packed| part.open().unwrap());
    (parts.collect(), job(&Control::silent()).unwrap())
}

#[test]
fn a_table_by_symmetry_keeps_its_rows() {
    let request = Request { from: Some(10), ..request("3x16", true) };
    let task = BySymmetry { request, diagrams: None };
    let (rows, all) = stopped::<SymmetryRow, _>(|control| frontier::by_symmetry(&task, control));
    assert!(all.starts_with(&rows));
}

#[test]
fn a_run_of_shards_keeps_their_lines() {
    let task = Shards { request: request("6x6", true), indexes: Ranges::span(1, 5), of: 5 };
    let (lines, all) = stopped::<String, _>(|control| shard::count_all(&task, control));
    assert!(all.text.starts_with(&lines.concat()));
}

#[test]
fn a_count_by_start_keeps_its_cells() {
    let task = ByStart(request("5x5", false));
    let (cells, all) = stopped::<(Cell, String), _>(|control| frontier::by_start(&task, control));
    assert!(cells.iter().all(|(cell, count)| all[*cell as usize] == *count));
}

#[test]
fn a_list_keeps_its_tours() {
    let task = List { request: request("6x6", true), pick: Pick::From("1".into()), limit: 200 };
    let (members, page) = stopped::<Member, _>(|control| list::page(&task, control));
    assert!(page.members.starts_with(&members));
}
