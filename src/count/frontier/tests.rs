use super::*;
use crate::board::{Board, Cell};
use crate::count::{CountError, Family, Reason, Request, Row, count};
use crate::error::Refusal;
use crate::question::Question;
use crate::run::{Control, Halt, Outcome, Progress, Random, Undecided, signal};
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

pub fn request(board: &str, piece: &str, closed: bool) -> Request {
    let (board, from) = crate::question::parse_range(board).unwrap();
    Request { from, ..Request::new(Question::tours(board, piece.parse().unwrap(), closed)) }
}

pub fn swept(request: &Request) -> Vec<String> {
    rows(request, &Control::silent())
        .unwrap_or_else(|halt| panic!("{request:?} gave {halt:?}"))
        .into_iter()
        .map(|mut row| row.counts.remove(0))
        .collect()
}

fn heard<T>(run: impl FnOnce(&Control) -> T) -> (T, Vec<Progress>) {
    let news = Mutex::new(Vec::new());
    let answer = run(&Control::new(&AtomicI32::new(signal::RUN), &|progress| {
        news.lock().unwrap().push(progress)
    }));
    (answer, news.into_inner().unwrap())
}

/// The numbered tours with the request's ends, by plain backtracking.
pub fn numbered_tours(request: &Request) -> Vec<Vec<Cell>> {
    fn extend(
        request: &Request,
        moves: &[Vec<Cell>],
        path: &mut Vec<Cell>,
        all: &mut Vec<Vec<Cell>>,
    ) {
        let last = path[path.len() - 1];
        if path.len() == request.question.board.cell_count() as usize {
            let closes = request.question.piece.connects(&request.question.board, last, path[0]);
            if (closes || !request.question.closed)
                && request.question.end.is_none_or(|end| end == last)
            {
                all.push(path.clone());
            }
            return;
        }
        for &next in &moves[last as usize] {
            if !path.contains(&next) {
                path.push(next);
                extend(request, moves, path, all);
                path.pop();
            }
        }
    }
    let mut moves = vec![Vec::new(); request.question.board.size() as usize];
    request.question.board.cells().for_each(|cell| {
        request.question.piece.moves_from(&request.question.board, cell, &mut moves[cell as usize])
    });
    let starts = request
        .question
        .board
        .cells()
        .filter(|&cell| request.question.start.is_none_or(|start| start == cell));
    let mut all = Vec::new();
    starts.for_each(|start| extend(request, &moves, &mut vec![start], &mut all));
    all
}

fn backtrack(request: &Request) -> u64 {
    numbered_tours(request).len() as u64
}

#[test]
fn the_sweep_agrees_with_the_half_tours() {
    let range = Request {
        families: vec![Family::Diagrams, Family::Directed],
        ..request("4x1..120", "knight", false)
    };
    let counts = |rows: Outcome<Vec<Row>>| {
        Vec::from_iter(rows.unwrap().into_iter().map(|row| (row.n, row.counts)))
    };
    assert_eq!(counts(rows(&range, &Control::silent())), counts(count(&range, &Control::silent())));
}

#[test]
fn the_sweep_agrees_with_backtracking() {
    let kinds = [
        ("knight", "3x7", 0),
        ("knight", "5x4", 0),
        ("knight", "3x4", 2),
        ("knight", "2x3x3", 0),
        ("wazir", "4x5", 0),
        ("wazir", "3x4", 3),
        ("wazir", "2x2x3", 0),
        ("wazir", "1x3", 0),
        ("wazir", "2x2", 0),
        ("king", "3x3", 0),
        ("knight+wazir", "3x4", 0),
        ("camel+wazir", "4x3", 0),
        ("zebra+wazir", "3x5", 0),
    ];
    let mut random = Random::new(7);
    let mut with_tours = 0;
    for seed in 0..780 {
        let (piece, board, wraps) = kinds[seed as usize % kinds.len()];
        let mut request = request(board, piece, random.below(3) == 0);
        let holes = (0..random.below(3))
            .map(|_| random.below(request.question.board.size() as usize) as Cell)
            .collect();
        request.question.board =
            request.question.board.with_holes(holes).unwrap().with_wraps(wraps).unwrap();
        let cells = Vec::from_iter(request.question.board.cells());
        [request.question.start, request.question.end] =
            [0; 2].map(|_| Some(random.pick(&cells)).filter(|_| random.below(3) == 0));
        if request.question.closed && request.question.start == request.question.end {
            request.question.end = None;
        }
        request.families = vec![Family::Directed];
        let mut expected = backtrack(&request);
        if request.question.closed
            && request.question.start.or(request.question.end).is_none()
            && cells.len() > 2
        {
            expected /= cells.len() as u64;
        }
        assert_eq!(swept(&request), [expected.to_string()], "{request:?}");
        match sample(&Sample { request: request.clone(), seed }, &Control::silent()) {
            Ok(Drawn { tour, .. }) => {
                assert!(tour.is_closed() || !request.question.closed, "{request:?}");
                assert!(
                    request.question.start.is_none_or(|start| start == tour.cells[0]),
                    "{request:?}"
                );
                assert!(
                    request.question.end.is_none_or(|end| end == tour.cells[cells.len() - 1]),
                    "{request:?}"
                );
                with_tours += 1;
            }
            Err(halt) => assert!(
                expected == 0 && matches!(halt, Halt::Refused(_)),
                "{request:?} gave {halt:?}"
            ),
        }
    }
    assert!(with_tours > 300, "{with_tours}");
}

#[test]
fn a_range_is_its_boards_one_by_one() {
    for (ranks, piece, last) in
        [("1", "wazir", 4), ("3", "knight", 16), ("4", "wazir", 9), ("2x2", "knight+wazir", 5)]
    {
        for closed in [false, true] {
            let singly =
                (1..=last).flat_map(|n| swept(&request(&format!("{ranks}x{n}"), piece, closed)));
            let range = swept(&request(&format!("{ranks}x1..{last}"), piece, closed));
            assert_eq!(range, Vec::from_iter(singly), "{piece} on {ranks}");
        }
    }
}

#[test]
fn threads_change_nothing() {
    let request = request("5x1..14", "knight", true);
    let draw = Sample { request: request.clone(), seed: 3 };
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| (swept(&request), sample(&draw, &Control::silent()).unwrap()))
    });
    assert_eq!(one, three);
}

#[test]
fn every_tour_is_drawn_as_often() {
    let mut draws = BTreeMap::new();
    for seed in 0..800 {
        let request =
            Request { families: vec![Family::Directed], ..request("3x4", "knight", false) };
        let tour = sample(&Sample { request, seed }, &Control::silent()).unwrap().tour;
        *draws.entry(tour.cells.clone()).or_insert(0) += 1;
    }
    assert_eq!(draws.len(), 16);
    assert!(draws.values().all(|times| (25..=75).contains(times)), "{draws:?}");
}

#[test]
fn tours_by_starting_cell() {
    assert_eq!(
        swept(
            &request("6x6", "knight", false)
                .varied(|question| Question { start: Some(0), ..question })
        ),
        ["524486"]
    );
    for (closed, end) in [(false, None), (true, None), (false, Some(0)), (true, Some(0))] {
        let board = Board::rectangle(4, 5).unwrap().with_holes(vec![2, 17]).unwrap();
        let request = Request::new(Question::tours(board, "wazir".parse().unwrap(), closed))
            .varied(|question| Question { end, ..question });
        let from = |cell| {
            backtrack(&request.varied(|question| Question { start: Some(cell), ..question }))
                .to_string()
        };
        let expected = Vec::from_iter((0..20).map(from));
        assert_eq!(by_start(&ByStart(request), &Control::silent()).unwrap(), expected);
    }
    let five = by_start(&ByStart(request("5x5", "knight", false)), &Control::silent()).unwrap();
    assert_eq!(
        [0, 1, 2, 6, 12, 24].map(|cell| &five[cell][..]),
        ["304", "0", "56", "56", "64", "304"]
    );
    for board in ["8x8", "3x40"] {
        assert!(matches!(
            by_start(&ByStart(request(board, "knight", false)), &Control::silent()),
            Err(Halt::Refused(_))
        ));
    }
}

#[test]
fn the_cap_keeps_the_rows_already_counted() {
    let request = Request { memory: Some(20), ..request("7x1..20", "knight", true) };
    let (outcome, news) = heard(|control| count(&request, control));
    assert_eq!(outcome, Err(Undecided::MemoryCap { megabytes: 20, drawing: false }.into()));
    assert!(news.contains(&Progress::Counted { n: 1, count: "0".into() }));
}

#[test]
fn drawing_a_tour_reaches_a_cap_that_counting_does_not() {
    let request = Request { memory: Some(8), ..request("5x60", "knight", true) };
    assert!(count(&request, &Control::silent()).is_ok());
    let outcome = sample(&Sample { request, seed: 0 }, &Control::silent());
    assert_eq!(outcome, Err(Undecided::MemoryCap { megabytes: 8, drawing: true }.into()));
}

#[test]
fn a_sweep_reports_and_can_be_cancelled() {
    let request = request("3x9..12", "knight", true);
    let news = heard(|control| count(&request, control)).1;
    assert!(news.contains(&Progress::Counted { n: 10, count: "16".into() }));
    assert!(news.contains(&Progress::Thousandths(1000)));
    let flag = AtomicI32::new(signal::RUN);
    let cancel = |news| {
        _ = matches!(news, Progress::Counted { .. }).then(|| flag.store(signal::CANCEL, Relaxed))
    };
    assert_eq!(count(&request, &Control::new(&flag, &cancel)), Err(Undecided::Cancelled.into()));
}

#[test]
fn a_board_with_no_tour_has_a_reason() {
    for (board, piece, words) in
        [("99x99", "knight", "colour"), ("9x10", "zebra", ""), ("3x8", "knight", "")]
    {
        let row = count(&request(board, piece, true), &Control::silent()).unwrap().remove(0);
        assert!(
            row.counts == ["0"]
                && row.reason.is_some_and(|reason| reason.to_string().contains(words)),
            "{board}"
        );
    }
}

#[test]
fn a_single_board_keeps_the_cells_that_rule_it_out_and_a_range_does_not() {
    let lit_cells = |board| {
        let row = count(&request(board, "knight", false), &Control::silent()).unwrap().pop();
        match row.unwrap().reason {
            Some(Reason::RuledOut { obstruction, .. }) => obstruction.lit.len(),
            other => panic!("{board} gave {other:?}"),
        }
    };
    assert!(lit_cells("2x6") > 0);
    assert_eq!(lit_cells("2x5..6"), 0);
}

#[test]
fn kinds_are_the_names_of_the_variants() {
    assert_eq!(Reason::ClosedOnFourRanks.kind(), "closed-on-four-ranks");
    assert_eq!(Cost::HalfTours.kind(), "half-tours");
    assert_eq!(CountError::RangeBackwards { first: 2, last: 1 }.kind(), "range-backwards");
}

#[test]
fn a_forecast_names_the_frontier_and_the_sequence() {
    let forecast =
        estimate(&Estimate(request("6x1..20", "knight", true)), &Control::silent()).unwrap();
    assert!(matches!(forecast.cost, Cost::Sweep { size: Size { width: 12, .. }, .. }));
    assert!(forecast.cost.to_string().contains("frontier of 12 cells"), "{}", forecast.cost);
    assert_eq!(forecast.oeis.map(|sequence| sequence.number), Some(175_881));
}

#[test]
fn what_cannot_be_counted_is_refused_at_once() {
    let knight = |board| request(board, "knight", true);
    for (request, words) in [
        (knight("10x10"), "frontier of 20 cells"),
        (knight("100x100"), "too wide"),
        (knight("6x20000"), "100,000 cells"),
        (knight("3x1..30000"), "160,000,000 cells"),
        (Request { families: vec![Family::EdgeHugging], ..knight("6x6") }, "4×n"),
        (
            knight("6x6").varied(|question| Question { start: Some(36), ..question }),
            "off the 6×6 board",
        ),
        (
            knight("6x1..6").varied(|question| Question { start: Some(1), ..question }),
            "one at a time",
        ),
        (Request { memory: Some(0), ..knight("6x6") }, "1 MB"),
    ] {
        let silent = Control::silent();
        for halt in
            [count(&request, &silent).err(), estimate(&Estimate(request.clone()), &silent).err()]
        {
            assert!(
                matches!(&halt, Some(Halt::Refused(error)) if error.to_string().contains(words)),
                "{request:?} gave {halt:?}"
            );
        }
    }
}
