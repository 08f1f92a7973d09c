mod constraints;
mod cubes;
mod looks;
mod reasons;
mod tables;

use super::ruling_out::{Reason, tolls};
use super::searching::{cycles, exact, factor, prune, trail};
use super::*;
use crate::board::{Board, Cell, Piece};
use crate::graph::Graph;
use crate::question::{End, QuestionError, Turn};
use crate::run::{Halt, Random, Undecided};

fn question(board: &str, piece: &str, closed: bool) -> Question {
    Question::tours(board.parse().unwrap(), piece.parse().unwrap(), closed)
}

fn euclidean(board: &str, piece: &str, closed: bool) -> Question {
    let question = question(board, piece, closed);
    Question { piece: question.piece.with_euclidean(true), ..question }
}

fn answer(question: &Question) -> Answer {
    find(question, 0, &Control::silent()).unwrap_or_else(|halt| panic!("{halt:?} for {question:?}"))
}

fn exists(question: &Question) -> bool {
    let Answer::Found { tour, .. } = answer(question) else { return false };
    assert!(tour.is_closed() || !question.closed);
    assert!(question.start.is_none_or(|start| tour.cells.first() == Some(&start)));
    assert!(question.end.is_none_or(|end| tour.cells.last() == Some(&end)));
    true
}

fn tour(question: &Question) -> Vec<Cell> {
    match answer(question) {
        Answer::Found { tour, .. } => tour.into_route().cells,
        Answer::None(obstruction) => panic!("{obstruction:?} for {question:?}"),
    }
}

fn obstruction(question: &Question) -> Obstruction {
    match answer(question) {
        Answer::None(obstruction) => obstruction,
        Answer::Found { .. } => panic!("a tour for {question:?}"),
    }
}

/// The slow twin: tries every route, remembering only which positions have failed. For boards of at
/// most 64 places.
fn backtrack(question: &Question) -> bool {
    type Failed = rustc_hash::FxHashSet<(Cell, u64)>;
    fn extend(moves: &[u64], at: Cell, left: u64, ends: u64, failed: &mut Failed) -> bool {
        if left == 0 {
            return ends >> at & 1 == 1;
        }
        let mut onward =
            (0..moves.len() as Cell).filter(|to| (moves[at as usize] & left) >> to & 1 == 1);
        failed.insert((at, left))
            && onward.any(|to| extend(moves, to, left ^ 1 << to, ends, failed))
    }
    let Question { board, piece, closed, start, end, .. } = question;
    let set = |wanted: &dyn Fn(Cell) -> bool| {
        board.cells().filter(|&cell| wanted(cell)).map(|cell| 1 << cell).sum()
    };
    let moves: Vec<u64> =
        (0..board.size()).map(|from| set(&|to| piece.connects(board, from, to))).collect();
    board.cells().filter(|&first| start.is_none_or(|start| start == first)).any(|first| {
        let ends = set(&|last| {
            end.is_none_or(|end| end == last) && (!closed || piece.connects(board, last, first))
        });
        extend(&moves, first, set(&|cell| cell != first), ends, &mut Failed::default())
    })
}

#[test]
fn knights_obey_schwenk_and_the_theorem_for_open_tours() {
    for (ranks, files) in (1..=16).flat_map(|ranks| (1..=16).map(move |files| (ranks, files))) {
        let m = ranks.min(files);
        let n = ranks.max(files);
        let board = format!("{ranks}x{files}");
        let no_closed = m * n % 2 == 1 || matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8));
        let no_open = matches!((m, n), (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4));
        assert_eq!(exists(&question(&board, "knight", true)), !no_closed, "closed {board}");
        assert_eq!(exists(&question(&board, "knight", false)), !no_open, "open {board}");
    }
}

#[test]
fn knights_start_wherever_the_theorems_allow() {
    for (ranks, files) in (3..=9).flat_map(|ranks| (ranks..=12).map(move |files| (ranks, files))) {
        for cell in 0..ranks * files {
            let free = question(&format!("{ranks}x{files}"), "knight", false);
            let from = Question { start: Some(cell), ..free.clone() };
            let row = cell / files;
            let column = cell % files;
            let expected = match ranks {
                _ if ranks * files <= 24 => backtrack(&from),
                4 => row == 0 || row == 3,
                _ => ranks * files % 2 == 0 || (row + column) % 2 == 0,
            };
            assert_eq!(exists(&from), expected, "{from:?}");
            assert_eq!(
                exists(&Question { end: Some(cell), ..free }),
                expected,
                "the reverse of {from:?}"
            );
        }
    }
}

/// Any of these boards and pieces, with some holes, wraps and fixed ends.
fn random_question(boards: &[&str], pieces: &[&str], random: &mut Random) -> Question {
    let plain = question(random.pick(boards), random.pick(pieces), random.below(2) == 0);
    let size = plain.board.size() as usize;
    let holes = (0..random.below(size.min(5))).map(|_| random.below(size) as Cell).collect();
    let wraps = random.below(2) * random.below(1 << plain.board.sides().len());
    let board = plain.board.with_holes(holes).unwrap().with_wraps(wraps as u32).unwrap();
    let cells: Vec<Cell> = board.cells().collect();
    let [start, end] = [(); 2].map(|()| (random.below(2) == 0).then(|| random.pick(&cells)));
    let piece = plain.piece.with_euclidean(random.below(4) == 0);
    Question {
        start,
        end: end.filter(|_| end != start),
        ..Question::tours(board, piece, plain.closed)
    }
}

/// The graph to search, with no obstruction, colouring or pruning to help. `None` if the question
/// needs more.
fn bare_graph(question: &Question) -> Option<Graph> {
    let Question { board, piece, closed, start, end, .. } = question;
    let control = Control::silent();
    if board.cell_count() < 3 || *closed && !searching::is_cycle(question) {
        return None;
    }
    let graph = Graph::of_moves(board, piece, &control).unwrap().unwrap();
    let graph = if *closed {
        graph
    } else {
        graph.bridged([start, end].map(|end| end.map(|cell| vec![cell])), None, &control).unwrap()
    };
    Some(graph)
}

/// The exact solver's answer on the bare graph, if it has one.
fn unaided(question: &Question) -> Option<bool> {
    let graph = bare_graph(question)?;
    let control = Control::silent();
    let mut solver =
        exact::Exact::new(&graph, &factor::Factor::empty(&graph).unwrap(), &control).unwrap();
    match solver.run(1 << 19, None, &mut Random::new(0)).unwrap() {
        exact::Finding::Cycle(_) => Some(true),
        exact::Finding::Exhausted => Some(false),
        exact::Finding::OverBudget => None,
    }
}

#[test]
fn random_boards_agree_with_backtracking() {
    let boards = [
        "1x1", "1x2", "3x1", "2x3", "3x3", "3x4", "2x7", "3x5", "4x4", "3x6", "2x2x3", "2^3",
        "2^4", "7^1",
    ];
    let pieces = [
        "knight",
        "wazir",
        "ferz",
        "king",
        "gnu",
        "zebra",
        "knight+dabbaba",
        "wazir+alfil",
        "knight+ferz",
    ];
    let mut random = Random::new(1);
    let mut tally = [0; 2];
    for _ in 0..5000 {
        let question = random_question(&boards, &pieces, &mut random);
        let expected = backtrack(&question);
        assert_eq!(exists(&question), expected, "{question:?}");
        assert_ne!(unaided(&question), Some(!expected), "{question:?}");
        tally[usize::from(expected)] += 1;
    }
    assert!(tally.iter().all(|&count| count > 1000), "{tally:?}");
}

#[test]
fn counting_arguments_agree_with_the_exact_solver() {
    let boards = ["4x4", "4x5", "4x6", "4x7", "3x7", "3x8", "3x9", "5x5", "5x6", "6x6"];
    let arguments = ["too-few-neighbours", "cut-off", "too-many-parts"];
    let mut random = Random::new(2);
    let mut confirmed = [0; 3];
    for _ in 0..6000 {
        let question =
            random_question(&boards, &["knight", "wazir", "zebra", "camel+zebra"], &mut random);
        if let Answer::None(Obstruction { reason, .. }) = answer(&question)
            && let Some(argument) = arguments.iter().position(|&kind| reason.kind() == kind)
            && let Some(found) = unaided(&question)
        {
            assert!(!found, "{reason:?} {question:?}");
            confirmed[argument] += 1;
        }
    }
    assert!(confirmed.iter().all(|&count| count > 5), "{confirmed:?}");
}

#[test]
fn tolls_and_the_open_trail_rule_out_no_tour_that_exists() {
    let boards = ["3x4", "4x4", "4x5", "4x6", "3x7", "3x8", "5x5", "5x6", "6x6", "2x3x4"];
    let control = Control::silent();
    let mut random = Random::new(5);
    let mut tally = [0; 3];
    for _ in 0..2500 {
        let question = random_question(
            &boards,
            &["knight", "wazir", "camel+zebra", "knight+alfil"],
            &mut random,
        );
        let Some((graph, found)) = bare_graph(&question).zip(unaided(&question)) else { continue };
        if tolls::Tolls::new(&graph).unwrap().run(1 << 13, &control).unwrap().is_some() {
            assert!(!found, "{question:?}");
            tally[2] += 1;
        }
        if let Some(cells) = graph.without_bridge(&control).unwrap()
            && cells.survey(&control).unwrap().components == 1
            && let Ok(factor::Cover::Found(factor)) = factor::cover(&cells, &mut random, &control)
            && let Some(stages) = prune::stages(cells, factor, &control).unwrap()
        {
            let mut solver =
                exact::Exact::new(&graph, &factor::Factor::empty(&graph).unwrap(), &control)
                    .unwrap();
            solver.follow_trail(&stages).unwrap();
            let finding = solver.run(u64::MAX, None, &mut random).unwrap();
            assert_eq!(matches!(finding, exact::Finding::Cycle(_)), found, "{question:?}");
            tally[usize::from(found)] += 1;
        }
    }
    assert!(tally.iter().all(|&count| count > 20), "{tally:?}");
}

#[test]
fn hard_boards_are_settled_alike_on_any_number_of_threads() {
    for (question, words) in
        [(question("22x25", "1,8", true), "toll"), (question("16x16", "2,5", false), "")]
    {
        let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let [alone, shared] = [1, 3].map(|threads| on(threads).install(|| obstruction(&question)));
        assert!(alone == shared && alone.to_string().contains(words), "{alone:?} {shared:?}");
    }
}

#[test]
fn the_trees_count_cycles_as_a_walk_round_them_does() {
    let control = Control::silent();
    let mut random = Random::new(3);
    let graph = Graph::of_moves(&"9x9".parse().unwrap(), &"king".parse().unwrap(), &control)
        .unwrap()
        .unwrap();
    let Ok(factor::Cover::Found(mut factor)) = factor::cover(&graph, &mut random, &control) else {
        panic!("no cover")
    };
    let mut cycles = cycles::Cycles::new(&factor.layout(&control).unwrap(), &control).unwrap();
    let mut trails = trail::Trails::new(&graph, &control).unwrap();
    let mut changes = std::collections::BTreeSet::new();
    for _ in 0..3000 {
        let v = random.below(81) as u32;
        let mut skipped = random.below(12);
        let mut closed = Vec::new();
        let accept = |trail: &[u32]| {
            closed = [trail, &[v]].concat();
            skipped = skipped.saturating_sub(1);
            skipped == 0 && trail::is_simple(&closed)
        };
        let ending = trails.search(
            &factor,
            (v, None),
            u64::MAX,
            &mut random,
            |u| factor.joins(v, u),
            accept,
        );
        if ending == Ok(trail::Ending::Accepted) {
            let before = cycles.count() as i32;
            let change = cycles.change(&closed);
            factor.exchange(&closed);
            cycles.exchange(&closed);
            let after = factor.layout(&control).unwrap().cycles().len();
            assert_eq!((cycles.count(), before + change), (after, after as i32));
            changes.insert(change);
        }
    }
    assert!((-2..=2).all(|change| changes.contains(&change)), "{changes:?}");
}

#[test]
fn large_and_narrow_boards_are_toured() {
    let knuths = [("7x22", "antelope"), ("9x46", "4,5"), ("11x56", "5,6"), ("13x92", "6,7")];
    let large = [
        ("100x100", "zebra"),
        ("100x100", "giraffe"),
        ("300x300", "knight"),
        ("20x20x20", "knight"),
    ];
    for (board, piece) in
        [knuths, large].concat().into_iter().chain([("3x5000", "knight"), ("5000x5", "knight")])
    {
        assert!(exists(&question(board, piece, true)), "{piece} on {board}");
    }
    for (start, end) in [(None, None), (Some(1500), None), (Some(1500), Some(9500))] {
        assert!(exists(&Question { start, end, ..question("4x3000", "knight", false) }));
    }
    assert!(exists(&euclidean("3^6", "knight", false)));
}

#[test]
fn every_stage_can_be_cancelled() {
    use crate::run::{Progress, signal};
    use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
    for stage in ["Listing the moves", "Merging circuits", "Searching exactly"] {
        let flag = AtomicI32::new(signal::RUN);
        let listener = |progress| {
            if progress == Progress::Stage(stage.into()) {
                flag.store(signal::CANCEL, Relaxed);
            }
        };
        let outcome = find(&question("12x12", "zebra", false), 0, &Control::new(&flag, &listener));
        assert_eq!(outcome, Err(Undecided::Cancelled.into()), "{stage}");
    }
}

#[test]
fn published_leaper_boards_are_settled() {
    let toured = [
        ("9x10", "giraffe"),
        ("10x10", "zebra"),
        ("14x14", "antelope"),
        ("14x14", "1,6"),
        ("14x14", "2,5"),
        ("18x18", "2,7"),
        ("22x22", "3,8"),
    ];
    for (board, piece) in toured {
        assert!(exists(&question(board, piece, true)), "{piece} on {board}");
    }
    for board in ["9x10", "12x12"] {
        assert!(!exists(&question(board, "zebra", true)), "zebra on {board}");
    }
}

#[test]
fn the_seed_alone_chooses_the_tour() {
    for question in [question("8x8", "knight", true), euclidean("2^10", "threeleaper", true)] {
        assert_eq!(tour(&question), tour(&question));
        assert_ne!(Ok(answer(&question)), find(&question, 1, &Control::silent()));
    }
}

#[test]
fn bad_ends_are_refused_and_oversized_graphs_left_undecided() {
    let halt = |question: Question| find(&question, 0, &Control::silent()).unwrap_err();
    let chess = question("8x8", "knight", true);
    let refusal = |error: QuestionError| Halt::Refused(error.into());
    let off = QuestionError::EndOffBoard { end: End::Last, board: Board::chess() };
    assert_eq!(off.to_string(), "the end is off the 8×8 board");
    assert_eq!(halt(Question { end: Some(64), ..chess.clone() }), refusal(off));
    let board = Board::chess().with_holes(vec![56]).unwrap();
    let on_hole = QuestionError::EndOnHole { end: End::First, cell: 56, board: Board::chess() };
    assert_eq!(on_hole.to_string(), "the start a1 is a hole");
    assert_eq!(halt(Question { board, start: Some(56), ..chess.clone() }), refusal(on_hole));
    let same = Question { start: Some(3), end: Some(3), ..chess.clone() };
    assert_eq!(halt(same), refusal(QuestionError::ClosedTourEndsOnStart));
    for question in [question("4000x4000", "zebra", true), euclidean("60^4", "knight", false)] {
        assert!(matches!(halt(question), Halt::Undecided(Undecided::Limit(_))));
    }
    assert_eq!(find(&chess, 0, &Control::cancelled()), Err(Undecided::Cancelled.into()));
}
