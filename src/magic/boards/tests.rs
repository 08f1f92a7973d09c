use super::backtrack::{self, Verdict};
use super::braid::Splice;
use super::*;
use crate::board::Cell;
use crate::magic::catalogue;
use crate::run::{Halt, Undecided};
use crate::tour::{Route, Tour};
use std::collections::BTreeSet;

fn request(board: &str, piece: &str, diagonal: bool, seed: u32) -> Request {
    let question = Question::tours(board.parse().unwrap(), piece.parse().unwrap(), false);
    Request { question, diagonal, seed }
}

/// Adds up a grid of numbers in the plainest way.
fn is_magic(numbers: &[u32], files: usize, diagonal: bool) -> bool {
    let sum = |on: &dyn Fn(usize, usize) -> bool| -> u64 {
        let cells = (0..numbers.len()).filter(|cell| on(cell / files, cell % files));
        cells.map(|cell| u64::from(numbers[cell])).sum()
    };
    let rank = |which| sum(&|row, _| row == which);
    let file = |which| sum(&|_, column| column == which);
    let diagonals =
        [sum(&|row, column| row == column), sum(&|row, column| row + column + 1 == files)];
    (0..numbers.len() / files).all(|which| rank(which) == rank(0))
        && (0..files).all(|which| file(which) == file(0))
        && (!diagonal || diagonals == [rank(0); 2])
}

#[track_caller]
fn found(request: &Request) -> (Tour, &'static str) {
    let answer = find(request, &Control::silent());
    let Ok(Answer::Found { tour, method }) = answer else { panic!("{request:?}: {answer:?}") };
    assert_eq!((&tour.board, &tour.piece), (&request.question.board, &request.question.piece));
    assert!(is_magic(&tour.numbers(), request.sides().1 as usize, request.diagonal));
    (tour, method.kind())
}

/// The kind of the reason, the refusal or the limit.
fn not_found(request: &Request) -> &'static str {
    match find(request, &Control::silent()) {
        Ok(Answer::None(reason)) => reason.kind(),
        Ok(Answer::Found { .. }) => "found",
        Err(halt) => halt.kind(),
    }
}

/// Whether any route that goes on from this one is a magic tour, with no pruning.
fn has_magic_tour(request: &Request, cells: &mut Vec<Cell>) -> bool {
    let Request { question: Question { board, piece, .. }, diagonal, .. } = request;
    if cells.len() == board.size() as usize {
        let route = Route { board: board.clone(), piece: piece.clone(), cells: cells.clone() };
        return is_magic(&route.numbers(), request.sides().1 as usize, *diagonal);
    }
    board.cells().any(|cell| {
        let is_move = cells.last().is_none_or(|&last| piece.connects(board, last, cell));
        is_move && !cells.contains(&cell) && {
            cells.push(cell);
            let is_found = has_magic_tour(request, cells);
            cells.pop();
            is_found
        }
    })
}

#[test]
fn every_board_with_sides_that_are_multiples_of_four_is_built() {
    for ranks in (8..=40).step_by(4) {
        for files in (8..=40).step_by(4) {
            let (_, method) = found(&request(&format!("{ranks}x{files}"), "knight", false, files));
            assert_eq!(
                method,
                if ranks * files == 64 { "from-catalogue" } else { "extended-braid" }
            );
        }
    }
}

#[test]
fn every_splice_of_the_catalogue_gives_a_magic_tour() {
    let random = &mut Random::new(0);
    let control = &Control::silent();
    for sides in [(8, 16), (20, 16)] {
        let splices = catalogue::stored_forms().flat_map(|core| Splice::all(&core, sides));
        let splices = Vec::from_iter(splices);
        assert!(splices.len() > 100);
        for splice in splices {
            let route = splice.extended(random, control).unwrap().route(control).unwrap();
            let tour = Tour::new(route).unwrap();
            assert!(is_magic(&tour.numbers(), tour.board.sides()[1] as usize, false));
        }
    }
}

#[test]
fn a_seed_gives_one_tour_and_other_seeds_give_others() {
    let tour = |seed| found(&request("16x16", "knight", false, seed)).0.cells.clone();
    assert_eq!(tour(3), tour(3));
    assert_eq!(BTreeSet::from_iter((0..20).map(tour)).len(), 20);
}

#[test]
fn a_million_cells_are_built() {
    let answer = find(&request("1000x1000", "knight", false, 0), &Control::silent());
    let Ok(Answer::Found { tour, .. }) = answer else { panic!("no tour") };
    let first_rank: u64 = tour.numbers()[..1000].iter().copied().map(u64::from).sum();
    assert_eq!(first_rank, 500_000_500);
}

#[test]
fn the_published_oblongs_are_found() {
    for (board, method) in [
        ("4x18", "matched-halves"),
        ("6x12", "four-strands"),
        ("10x8", "four-strands"),
        ("10x12", "extended-braid"),
        ("8x14", "extended-braid"),
        ("28x22", "extended-braid"),
    ] {
        assert_eq!(found(&request(board, "knight", false, 0)).1, method, "{board}");
    }
}

#[test]
#[ignore = "long"]
fn the_searches_succeed_from_many_seeds() {
    for board in ["4x20", "4x22", "4x24", "6x12", "6x16", "8x10", "12x10", "14x16"] {
        (0..5).for_each(|seed| _ = found(&request(board, "knight", false, seed)));
    }
    for side in (16..=100).step_by(4) {
        found(&request(&format!("{side}x{side}"), "knight", true, side));
    }
}

#[test]
fn diagonals_are_made_magic_from_16x16() {
    for board in ["16x16", "20x20", "24x24", "48x48"] {
        found(&request(board, "knight", true, 0));
    }
}

/// Jelliss reports that 6×8 has none, and Awani Kumar found such tours of 12×12.
#[test]
#[ignore = "long"]
fn six_by_eight_has_none_and_twelve_by_twelve_has_magic_diagonals() {
    assert_eq!(not_found(&request("6x8", "knight", false, 0)), "exhausted");
    assert_eq!(found(&request("12x12", "knight", true, 0)).1, "linked-quartes");
}

#[test]
fn other_pieces_have_magic_tours() {
    assert_eq!(found(&request("1x1", "knight", true, 0)).0.cells, [0]);
    assert_eq!(found(&request("3x3", "knight+king", true, 0)).1, "backtracking");
    assert_eq!(found(&request("12x16", "gnu", false, 0)).1, "extended-braid");
    assert_eq!(found(&request("8x8", "king", true, 0)).1, "four-strands");
}

#[test]
fn each_impossible_board_has_its_reason() {
    for (board, piece, diagonal, kind) in [
        ("8x9", "king", false, "sum-not-whole"),
        ("999x999", "knight", false, "sums-alternate"),
        ("10x10", "knight", false, "sides-singly-even"),
        ("6x14", "zebra", false, "sides-singly-even"),
        ("2x8", "knight", false, "board-too-narrow"),
        ("8x8", "camel", false, "keeps-colour"),
        ("4x8", "knight", false, "exhausted"),
        ("16x4", "knight", false, "exhausted"),
        ("8x8", "knight", true, "none-in-catalogue"),
    ] {
        assert_eq!(not_found(&request(board, piece, diagonal, 0)), kind, "{board}");
    }
}

#[test]
fn the_answers_on_small_boards_agree_with_trying_everything() {
    let mut outcomes = BTreeSet::new();
    for piece in ["wazir", "king", "knight", "knight+wazir", "ferz+knight", "wazir+threeleaper"] {
        for board in ["1x3", "2x2", "2x3", "2x4", "3x3", "2x6"] {
            for diagonal in [false, true] {
                let request = request(board, piece, diagonal, 0);
                if diagonal && request.sides().0 != request.sides().1 {
                    continue;
                }
                let exists = has_magic_tour(&request, &mut Vec::new());
                let answer = find(&request, &Control::silent()).unwrap();
                assert_eq!(matches!(answer, Answer::Found { .. }), exists, "{request:?}");
                outcomes.insert(exists);
            }
        }
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn backtracking_that_runs_out_of_steps_proves_nothing() {
    let plan = searching::plan_of(&request("4x6", "knight", false, 0), &Control::silent()).unwrap();
    let verdict = |steps| backtrack::search(&plan, steps, &mut Random::new(0), &Control::silent());
    assert_eq!(verdict(3), Ok(Verdict::OutOfSteps));
    assert_eq!(verdict(1_000_000), Ok(Verdict::Exhausted));
}

#[test]
fn what_is_beyond_the_methods_is_refused_or_undecided() {
    for (board, diagonal, kind) in [
        ("4x4x4", false, "magic-find-needs-rectangle"),
        ("8x12", true, "diagonals-need-square"),
        ("6x100", false, "too-large-for-magic-search"),
        ("400x400", true, "too-large-for-diagonals"),
    ] {
        assert_eq!(not_found(&request(board, "knight", diagonal, 0)), kind);
    }
    let cancelled = find(&request("8x10", "knight", false, 0), &Control::cancelled());
    assert_eq!(cancelled, Err(Halt::Undecided(Undecided::Cancelled)));
}
