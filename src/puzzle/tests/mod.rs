mod games;
mod links;
mod watching;

use super::advice::{self, Advice};
use super::deduce::Rule;
use super::set::{self, Made, Setting};
use super::solve::{Cause, Request, Verdict, solve};
use super::*;
use crate::board::Cell;
use crate::notation::link::puzzle as link;
use crate::notation::puzzle_in;
use crate::run::{Control, Random};
use std::collections::BTreeSet;
use std::ops::ControlFlow;

fn blank(board: &str, piece: &str, closed: bool) -> Question {
    Question::clued(board.parse().unwrap(), piece.parse().unwrap(), closed, Vec::new())
}

fn grid(text: &str) -> Question {
    puzzle_in(text).unwrap()
}

fn verdict(puzzle: &Question) -> Verdict {
    solve(&Request::new(puzzle.clone()), &Control::silent()).unwrap().verdict
}

/// The slow twin: plain backtracking, which tests the other conditions only on a whole tour.
fn backtracked(puzzle: &Question) -> Vec<Vec<Cell>> {
    fn extend(puzzle: &Question, path: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
        let Question { board, piece, closed, clues, through, avoid, .. } = puzzle;
        if path.len() == board.cell_count() as usize {
            let mut moves = Vec::from_iter(path.windows(2).map(|pair| [pair[0], pair[1]]));
            moves.extend(closed.then_some([path[path.len() - 1], path[0]]));
            let makes = |&[a, b]: &[Cell; 2]| moves.contains(&[a, b]) || moves.contains(&[b, a]);
            let closes = !closed || puzzle.route(path.clone()).check().closed;
            if closes && through.iter().all(makes) && !avoid.iter().any(makes) {
                found.push(path.clone());
            }
            return;
        }
        let number = path.len() as u32 + 1;
        for cell in board.cells() {
            if !path.contains(&cell)
                && clues.iter().all(|clue| (clue.0 == cell) == (clue.1 == number))
                && path.last().is_none_or(|&last| piece.connects(board, last, cell))
            {
                path.push(cell);
                extend(puzzle, path, found);
                path.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(puzzle, &mut Vec::new(), &mut found);
    found
}

/// The cells that do not have one number in all the paths.
fn varying(paths: &[Vec<Cell>]) -> Vec<Cell> {
    let pairs = paths.iter().flat_map(|path| path.iter().zip(&paths[0]));
    let cells = pairs.filter(|(cell, first)| cell != first).map(|(&cell, _)| cell);
    Vec::from_iter(BTreeSet::from_iter(cells))
}

fn made(blank: &Question, level: Level, seed: u32) -> Made {
    let request = set::Request {
        question: blank.with_clues(Vec::new()),
        level,
        seed,
        tour: None,
        clueing: set::Clueing::Numbers,
    };
    match set::set(&request, &Control::silent()).unwrap() {
        Setting::Made(made) => made,
        other => panic!("{other:?}"),
    }
}

/// Small boards of every kind, with a few clues and moves, which are mostly those of a tour.
fn random_puzzles(count: usize) -> impl Iterator<Item = Question> {
    let boards = [
        ("1x1", "wazir"),
        ("1x2", "wazir"),
        ("1x3", "wazir"),
        ("2x2", "king"),
        ("3x3", "king"),
        ("2x5", "king"),
        ("3x4", "wazir"),
        ("4x4", "wazir"),
        ("2x2x3", "wazir"),
        ("3x4", "knight"),
        ("3x3", "knight+wazir"),
        ("2x4", "1,1+0,2+0,3"),
    ];
    let mut random = Random::new(16);
    (0..count).map(move |index| {
        let (board, piece) = boards[index % boards.len()];
        let mut puzzle = blank(board, piece, random.below(3) == 0);
        let size = puzzle.board.size() as usize;
        let holes =
            Vec::from_iter((size > 3 && random.below(4) == 0).then(|| random.below(size) as u32));
        let wraps = u32::from(random.below(5) == 0);
        puzzle.board = puzzle.board.with_holes(holes).unwrap().with_wraps(wraps).unwrap();
        let tours = first(&puzzle, 30, &Control::silent()).unwrap();
        let mut cells = tours.last().map_or(puzzle.board.cells().collect(), |t| t.cells.clone());
        let size = cells.len();
        if random.below(3) == 0 {
            cells.swap(random.below(size), random.below(size));
        }
        let sparseness = 2 + random.below(8);
        let clues = cells.iter().copied().zip(1..).filter(|_| random.below(sparseness) == 0);
        puzzle.clues = clues.collect();
        for _ in 0..random.below(6) {
            let ends = [random.pick(&cells), random.pick(&cells)];
            let ends = [ends[0].min(ends[1]), ends[0].max(ends[1])];
            let is_named = puzzle.through.contains(&ends) || puzzle.avoid.contains(&ends);
            if !is_named && puzzle.piece.connects(&puzzle.board, ends[0], ends[1]) {
                [&mut puzzle.through, &mut puzzle.avoid][random.below(2)].push(ends);
            }
        }
        puzzle
    })
}

#[test]
fn the_solver_agrees_with_plain_backtracking() {
    let control = Control::silent();
    let mut outcomes = [0; 4];
    for puzzle in random_puzzles(600) {
        let expected = backtracked(&puzzle);
        let tours = first(&puzzle, usize::MAX, &control).unwrap();
        let mut found = Vec::from_iter(tours.iter().map(|tour| tour.cells.clone()));
        found.sort();
        assert!(found == expected, "{puzzle:?}");
        assert_eq!(count(&puzzle, &control), Ok(expected.len() as u64), "{puzzle:?}");
        outcomes[expected.len().min(2) + usize::from(expected.len() > 200)] += 1;
        // A loop with no clue is one solution, however it is numbered.
        let moves = |cells: &Vec<Cell>| {
            let pairs = cells.iter().zip(cells.iter().cycle().skip(1));
            BTreeSet::from_iter(pairs.map(|(&a, &b)| [a.min(b), a.max(b)]))
        };
        let solutions = if puzzle.closed && puzzle.clues.is_empty() {
            BTreeSet::from_iter(expected.iter().map(moves)).len()
        } else {
            expected.len()
        };
        match verdict(&puzzle) {
            Verdict::None(conflict) => {
                assert!(conflict.clues.iter().all(|clue| puzzle.clues.contains(clue)));
                assert!(backtracked(&puzzle.with_clues(conflict.clues)).is_empty(), "{puzzle:?}");
            }
            Verdict::Unique(_) => assert_eq!(solutions, 1, "{puzzle:?}"),
            Verdict::Several { .. } if solutions < expected.len() => assert!(solutions > 1),
            Verdict::Several { clue: (cell, number), differing, is_complete } => {
                assert!(is_complete && differing == varying(&expected), "{puzzle:?}");
                let fitting = expected.iter().filter(|cells| cells[number as usize - 1] == cell);
                assert!(
                    (1..expected.len()).contains(&fitting.count()) && differing.contains(&cell)
                );
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "{outcomes:?}");
}

#[test]
fn the_cells_that_differ_are_those_of_all_solutions_and_not_only_of_those_listed() {
    let text = ". . . 5 4\n. . . . .\n. 17 . 7 2\n. . 9 . 1";
    let puzzle = Question { piece: "king".parse().unwrap(), ..grid(text) };
    for wants_count in [false, true] {
        let request = Request { wants_count, ..Request::new(puzzle.clone()) };
        let solved = solve(&request, &Control::silent()).unwrap();
        assert_eq!(solved.count, wants_count.then_some(264));
        assert!(solved.explanation(&puzzle).starts_with("They differ on 12 cells."));
    }
}

#[test]
fn a_search_for_the_cells_that_differ_says_when_it_has_given_up() {
    let puzzle = blank("6x6", "knight", false).with_clues(vec![(0, 1)]);
    let tour = first(&puzzle, 1, &Control::silent()).unwrap().remove(0);
    let paths = [Vec::from_iter(tour.cells.iter().map(|&cell| cell as u16))];
    let within = |steps| {
        let grid = crate::search::clued::grid(&puzzle, &Control::silent()).unwrap();
        let varying = crate::graph::numbering::varying(&grid, &paths, steps, &Control::silent());
        (varying.cells.len(), varying.is_complete)
    };
    assert_eq!([within(1), within(u64::MAX)], [(0, false), (35, true)]);
}

#[test]
fn a_sparse_grid_from_a_winding_tour_is_settled_in_few_steps() {
    const STEPS: u64 = 20_000;
    let text = include_str!("../../../tests/samples/sparse-snake.txt");
    let puzzle = Question { piece: "king".parse().unwrap(), ..grid(text) };
    let mut found = 0;
    let mut take = |_| {
        found += 1;
        if found < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    crate::search::clued::visit_within(&puzzle, STEPS, &Control::silent(), &mut take).unwrap();
    assert_eq!(found, 2);
}

#[test]
fn published_counts_are_met() {
    let control = Control::silent();
    // Carpenter's problem, as answered in Knuth's The Art of Computer Programming.
    let squares = grid(&format!("1 4 9 16 25 36 49 64{}", "\n. . . . . . . .".repeat(7)));
    assert_eq!(count(&squares, &control), Ok(41_366));
    let five = blank("5x5", "knight", false);
    assert_eq!(count(&five.with_clues(vec![(0, 1)]), &control), Ok(304));
    assert_eq!(count(&five, &control), Ok(1728));
    // 9,862 closed tours, each numbered from the corner in two directions.
    let six = blank("6x6", "knight", true).with_clues(vec![(0, 1)]);
    assert_eq!(count(&six, &control), Ok(2 * 9862));
}

#[test]
fn a_long_visit_gives_each_tour_once_and_always_in_one_order() {
    let six = blank("6x6", "knight", true).with_clues(vec![(0, 1)]);
    let tours = first(&six, usize::MAX, &Control::silent()).unwrap();
    assert_eq!(BTreeSet::from_iter(tours.iter().map(|tour| &tour.cells)).len(), 2 * 9862);
    assert_eq!(tours.len(), 2 * 9862);
    assert_eq!(first(&six, 50, &Control::silent()).unwrap(), tours[..50]);
    assert!(first(&six, 1, &Control::cancelled()).is_err());
}

#[test]
fn every_width_of_set_solves_open_and_closed_grids() {
    for board in ["8x8", "8x16", "12x16", "14x14", "22x22"] {
        for closed in [false, true] {
            let Made { puzzle, solution, .. } =
                made(&blank(board, "knight", closed), Level::Easy, 1);
            let fewer = puzzle.with_clues(puzzle.clues[2..].to_vec());
            assert!(
                first(&fewer, 1000, &Control::silent()).unwrap().contains(&solution),
                "{board}"
            );
        }
    }
}

#[test]
fn a_conflict_is_small_and_has_its_cause() {
    let five = blank("5x5", "knight", false);
    let conflict = |puzzle: Question| match verdict(&puzzle) {
        Verdict::None(conflict) => (conflict.cause, conflict.clues),
        other => panic!("{other:?}"),
    };
    let far = vec![(0, 1), (24, 3)];
    assert_eq!(conflict(five.with_clues(far.clone())), (Cause::CluesTooFarApart { moves: 4 }, far));
    assert_eq!(conflict(five.with_clues(vec![(0, 1), (24, 10)])).0, Cause::CluesOnWrongColours);
    let (cause, clues) = conflict(five.with_clues(vec![(1, 1), (3, 9), (21, 17)]));
    assert_eq!((cause, clues.len()), (Cause::CluesConflict, 1));
    assert_eq!(conflict(blank("4x4", "knight", false)).0, Cause::NoTourWithoutClues);
    assert_eq!(conflict(blank("4x12", "knight", true)).0, Cause::NoTourWithoutClues);
}

#[test]
fn magic_is_a_condition_like_the_others() {
    let ends = grid(include_str!("../../../tests/samples/beverley-ends.txt"));
    let request = Request { is_magic: true, limit: 1000, ..Request::new(ends) };
    let solved = solve(&request, &Control::silent()).unwrap();
    assert!(solved.tours.iter().any(|tour| **tour == crate::tour::beverley()));
    assert_eq!(solved.count, Some(solved.tours.len() as u64));
    let apart = blank("8x8", "knight", false).with_clues(vec![(0, 1), (1, 2)]);
    let solved = solve(&Request { puzzle: apart.clone(), ..request }, &Control::silent()).unwrap();
    let why = solved.explanation(&apart);
    assert!(why.contains("1 on a8 and 2 on b8 are not a knight's move apart."), "{why}");
    let small = Request { puzzle: blank("5x5", "knight", false), ..request };
    assert_eq!(solve(&small, &Control::silent()).unwrap_err().kind(), "magic-needs-chessboard");
}

#[test]
fn a_set_puzzle_has_one_solution_by_plain_backtracking() {
    let kinds = [("3x4", "knight", false), ("5x5", "knight", false), ("4x4", "king", false)];
    let more = [("4x4", "wazir", true), ("2x2x3", "wazir", false), ("1x1", "knight", false)];
    for (board, piece, closed) in kinds.into_iter().chain(more).chain([("1x2", "wazir", false)]) {
        for (level, seed) in Level::ALL.into_iter().zip(0..) {
            let Made { puzzle, solution, level: reached } =
                made(&blank(board, piece, closed), level, seed);
            assert_eq!(backtracked(&puzzle), std::slice::from_ref(&solution.cells), "{puzzle:?}");
            assert!(reached <= level);
        }
    }
}

#[test]
fn hints_alone_solve_a_puzzle_and_the_hardest_is_its_level() {
    let mut rules = BTreeSet::new();
    for (board, piece, closed) in
        [("8x8", "knight", false), ("6x6", "knight", true), ("6x6", "king", false)]
    {
        for level in Level::ALL {
            let Made { puzzle, solution, level: reached } =
                made(&blank(board, piece, closed), level, 3);
            assert_eq!((reached, verdict(&puzzle)), (level, Verdict::Unique(Some(level))));
            let mut request = advice::Request { puzzle, entries: Vec::new() };
            let mut used = BTreeSet::new();
            while let Advice::Next(hint) = advice::advise(&request, &Control::silent()).unwrap() {
                assert_eq!(solution.cells[hint.number as usize - 1], hint.cell);
                used.insert(hint.rule);
                request.entries.push((hint.cell, hint.number));
            }
            assert_eq!(request.entries.len() + request.puzzle.clues.len(), solution.cells.len());
            assert_eq!(used.last().map(|rule| rule.level()), Some(level));
            rules.extend(used);
        }
    }
    assert!(rules.len() == 6 && !rules.contains(&Rule::Search), "{rules:?}");
}

#[test]
fn a_hint_has_its_reason_and_a_stuck_player_is_told_how_far_to_go_back() {
    let puzzle = grid("1 . . .\n. . . 5\n3 . . 12");
    let advise = |entries: &[Clue]| {
        let request = advice::Request { puzzle: puzzle.clone(), entries: entries.into() };
        advice::advise(&request, &Control::silent()).unwrap()
    };
    let Advice::Next(hint) = advise(&[]) else { panic!() };
    let words = "2 must go on c2: it is the only free cell a move from both 1 and 3.";
    assert_eq!(hint.describe(&puzzle), words);
    assert_eq!(advise(&[(6, 2), (2, 11), (1, 4)]), Advice::Astray { sound: 1, mistakes: vec![2] });
}

#[test]
fn a_seed_gives_one_puzzle_and_another_seed_another() {
    let chess = blank("8x8", "knight", false);
    assert_eq!(made(&chess, Level::Medium, 5), made(&chess, Level::Medium, 5));
    assert_ne!(made(&chess, Level::Medium, 5).solution, made(&chess, Level::Medium, 6).solution);
}

#[test]
fn a_worksheet_never_repeats_a_puzzle() {
    let options = crate::options::Options::from_query("board=3x4&level=easy");
    let first = crate::command::puzzle::SetPuzzle::from_options(&options).unwrap();
    let sheet = set::sheet(&set::Sheet { first, count: 60 }, &Control::silent()).unwrap();
    let clues = sheet.iter().map(|setting| setting.made().unwrap().puzzle.numbers());
    let different = std::collections::BTreeSet::from_iter(clues);
    assert!(sheet.len() > 6 && different.len() == sheet.len(), "{different:?}");
}
