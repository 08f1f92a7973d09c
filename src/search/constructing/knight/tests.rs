use super::*;
use crate::board::Board;
use crate::question::Turn;
use crate::run::{Progress, Undecided, signal};
use crate::search::constructing::construct;
use crate::search::{find, ruling_out};
use crate::tour::Tour;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

fn question(ranks: u32, files: u32) -> Question {
    let board = Board::rectangle(ranks, files).unwrap();
    Question::new(board)
}

/// The tour that `find` gives, which on a large board must be a constructed one. It is checked
/// afresh, move by move.
fn tour(question: &Question) -> Option<Tour> {
    seeded_tour(question, question.board.size() ^ question.start.unwrap_or(0))
}

fn seeded_tour(question: &Question, seed: u32) -> Option<Tour> {
    let Answer::Found { tour, method } = find(question, seed, &Control::silent()).unwrap() else {
        return None;
    };
    assert_eq!(method == Method::JoinedBlocks, question.board.size() > SMALL, "{question:?}");
    let files = question.board.sides()[1];
    let mut seen = vec![false; question.board.size() as usize];
    let is_move =
        |p: Cell, q: Cell| (p / files).abs_diff(q / files) * (p % files).abs_diff(q % files) == 2;
    let first = tour.cells[0];
    let last = tour.cells[seen.len() - 1];
    assert!(tour.cells.iter().all(|&cell| !std::mem::replace(&mut seen[cell as usize], true)));
    assert!(tour.cells.windows(2).all(|pair| is_move(pair[0], pair[1])));
    assert!(
        question.start.is_none_or(|start| start == first)
            && question.end.is_none_or(|end| end == last)
    );
    assert!(!question.closed || is_move(last, first));
    assert!(
        method != Method::JoinedBlocks || tour.cells.capacity() == seen.len(),
        "a constructed tour takes four bytes a cell"
    );
    Some(tour)
}

fn obeys_the_theorems(ranks: u32, files: u32) {
    let m = ranks.min(files);
    let n = ranks.max(files);
    let closed = !(m * n % 2 == 1 || [1, 2, 4].contains(&m) || m == 3 && [4, 6, 8].contains(&n));
    let open = !(m == 1 && n > 1 || m == 2 || [(3, 3), (3, 5), (3, 6), (4, 4)].contains(&(m, n)));
    assert_eq!(
        tour(&Question { closed: true, ..question(ranks, files) }).is_some(),
        closed,
        "{ranks}x{files}"
    );
    let any = tour(&question(ranks, files));
    assert_eq!(any.is_some(), open, "{ranks}x{files}");
    assert!(
        m * n <= SMALL || any.is_some_and(|tour| tour.is_closed()) == closed,
        "{ranks}x{files}"
    );
}

#[test]
fn every_rectangle_to_60_by_60_obeys_the_theorems() {
    (1..=60).for_each(|ranks| (1..=60).for_each(|files| obeys_the_theorems(ranks, files)));
}

#[test]
fn narrow_boards_obey_the_theorems() {
    for short in 3..=15 {
        for long in (301..=316).chain([20_000, 20_001]) {
            obeys_the_theorems(short, long);
            obeys_the_theorems(long, short);
        }
    }
}

#[test]
fn every_start_that_the_theorems_allow_has_a_tour() {
    for (ranks, files) in [(3, 301), (4, 226), (227, 4), (181, 5), (31, 33), (30, 31)] {
        for cell in 0..ranks * files {
            let row = cell / files;
            let column = cell % files;
            let allowed = match (ranks, files) {
                (4, _) => row % 3 == 0,
                (_, 4) => column % 3 == 0,
                _ => ranks * files % 2 == 0 || (row + column) % 2 == 0,
            };
            let (start, end) = if cell % 7 == 3 { (None, Some(cell)) } else { (Some(cell), None) };
            let question = Question { start, end, ..question(ranks, files) };
            assert_eq!(tour(&question).is_some(), allowed, "{question:?}");
        }
    }
}

#[test]
fn two_fixed_ends_are_joined_whenever_the_general_search_joins_them() {
    let mut random = Random::new(0);
    for (ranks, files) in
        [(3, 301), (302, 3), (4, 227), (228, 4), (5, 181), (5, 182), (6, 151), (41, 43), (40, 45)]
    {
        let size = ranks * files;
        let mut found = 0;
        for seed in 0..200 {
            // Ends that lie near each other, or near an edge, are the hard ones.
            let mut draw = |bound: u32| random.below(bound as usize) as u32;
            let start = if seed % 3 == 0 { draw(12) } else { draw(size) };
            let end =
                (start + if seed % 2 == 0 { draw(5) + draw(4) * files } else { draw(size) }) % size;
            let question =
                Question { start: Some(start), end: Some(end), ..question(ranks, files) };
            if let Some(tour) = tour(&question) {
                assert_eq!(
                    self::tour(&Question { closed: true, ..question }).is_some(),
                    tour.is_closed()
                );
                found += 1;
            }
        }
        assert!(found > 10, "{ranks}x{files}");
    }
}

#[test]
fn the_seed_decides_the_tour() {
    for (ranks, files) in [(50, 50), (51, 51), (3, 400), (4, 400)] {
        let seeded = |seed| seeded_tour(&question(ranks, files), seed).unwrap();
        assert_eq!(seeded(1), seeded(1));
        assert_ne!(seeded(1), seeded(2));
    }
}

#[test]
fn other_requests_are_declined() {
    let plain = question(40, 40);
    for question in [
        Question {
            board: plain.board.clone().with_holes(vec![100, 101]).unwrap(),
            ..plain.clone()
        },
        Question { board: plain.board.clone().with_wraps(1).unwrap(), ..plain.clone() },
        Question { piece: "zebra".parse().unwrap(), ..plain.clone() },
    ] {
        assert_eq!(ruling_out::by_shape(&question), None);
        assert_eq!(construct(&question, 0, &Control::silent()), Ok(None));
    }
    for question in [
        Question { begun: vec![0, 42], ..plain.clone() },
        Question { symmetry: Some(Turn::Half), closed: true, ..plain.clone() },
    ] {
        let Ok(Answer::Found { tour, method }) = find(&question, 0, &Control::silent()) else {
            panic!("no tour for {question:?}");
        };
        assert!(method != Method::JoinedBlocks && question.admits(&tour));
    }
}

#[test]
fn a_stop_is_noticed_part_of_the_way_through() {
    let flag = AtomicI32::new(signal::RUN);
    let listener = |progress| {
        if let Progress::Thousandths(done) = progress {
            assert!(done < 100);
            flag.store(signal::CANCEL, Relaxed);
        }
    };
    assert_eq!(
        find(&question(1000, 1000), 0, &Control::new(&flag, &listener)),
        Err(Undecided::Cancelled.into())
    );
}

#[test]
#[ignore = "long"]
fn the_largest_boards_have_tours() {
    for (ranks, files) in
        [(4096, 4096), (4095, 4095), (3, 5_592_404), (5_592_405, 3), (4, 1 << 22), (5, 3_355_443)]
    {
        obeys_the_theorems(ranks, files);
        let start = Some(0);
        let end = Some(ranks * files - 1 - u32::from(ranks % 2 == files % 2 && ranks % 2 == 0));
        assert!(
            tour(&Question { start, end, ..question(ranks, files) }).is_some(),
            "{ranks}x{files}"
        );
    }
}
