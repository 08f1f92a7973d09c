use super::*;
use crate::board::{Cell, Piece, Symmetry};
use crate::magic::Sums;
use crate::run::{Halt, Progress, Undecided, signal};
use crate::tour::Route;
use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::AtomicI32;

fn request(board: &str, lines: Lines) -> Request {
    Request { board: board.parse().unwrap(), lines }
}

fn tally(board: &str, lines: Lines) -> Tally {
    count(&request(board, lines), &Control::silent()).unwrap()
}

fn of_grade(tally: &Tally, grade: Grade) -> u64 {
    tally.by_grade.iter().find(|entry| entry.0 == grade).unwrap().1
}

/// Every numbered tour, by plain backtracking.
fn all_tours(board: &Board) -> Vec<Route> {
    fn extend(route: &mut Route, seen: u64, moves: &[Vec<Cell>], tours: &mut Vec<Route>) {
        if route.cells.len() == moves.len() {
            return tours.push(route.clone());
        }
        for &cell in moves[*route.cells.last().unwrap() as usize]
            .iter()
            .filter(|&cell| seen >> cell & 1 == 0)
        {
            route.cells.push(cell);
            extend(route, seen | 1 << cell, moves, tours);
            route.cells.pop();
        }
    }
    let files = board.sides()[1];
    let leap =
        |a: Cell, b: Cell| (a / files).abs_diff(b / files) * (a % files).abs_diff(b % files) == 2;
    let moves: Vec<Vec<Cell>> =
        board.cells().map(|a| board.cells().filter(|&b| leap(a, b)).collect()).collect();
    let mut tours = Vec::new();
    for start in board.cells() {
        let mut route = Route { board: board.clone(), piece: Piece::knight(), cells: vec![start] };
        extend(&mut route, 1 << start, &moves, &mut tours);
    }
    tours
}

#[test]
fn lists_what_plain_backtracking_finds() {
    for name in ["1x1", "2x4", "3x4", "3x7", "3x8", "3x10", "4x4", "4x5", "4x6", "4x7", "5x5"] {
        let board: Board = name.parse().unwrap();
        let tours = all_tours(&board);
        let class = |tour: &Route| {
            Symmetry::of(&board).map(|symmetry| tour.transformed(symmetry).cells).min()
        };
        for lines in [Lines::Short, Lines::Long, Lines::Both] {
            let wanted = |tour: &&Route| {
                let sums = Sums::of(tour).unwrap();
                (lines == Lines::Long || sums.files_are_magic())
                    && (lines == Lines::Short || sums.ranks_are_magic())
            };
            let expected: BTreeSet<_> = tours.iter().filter(wanted).map(class).collect();
            let tally = tally(name, lines);
            assert_eq!(
                BTreeSet::from_iter(tally.tours.iter().map(|(_, tour)| class(tour))),
                expected,
                "{name}"
            );
            assert_eq!(tally.count, expected.len() as u64, "{name}");
        }
    }
}

#[test]
fn the_two_searches_agree() {
    for (board, lines) in
        [("4x8", Lines::Short), ("4x8", Lines::Long), ("4x9", Lines::Short), ("4x10", Lines::Short)]
    {
        let request = request(board, lines);
        let control = Control::silent();
        let mut harvest = Harvest::new(&request, &control);
        backtrack::search(&request.board, lines, &mut harvest, &control).unwrap();
        assert_eq!(harvest.tally(NoMagicTour::Exhausted), tally(board, lines));
    }
}

/// OEIS A309271.
#[test]
fn the_first_magic_tours_are_on_4x18() {
    for n in 4..18 {
        let tally = tally(&format!("4x{n}"), Lines::Both);
        assert!(tally.count == 0 && tally.reason.is_some(), "4x{n}");
    }
    let tally = tally("4x18", Lines::Both);
    assert_eq!((tally.count, tally.tours.len(), tally.reason), (16, 16, None));
    assert!(tally.tours.iter().all(|(_, tour)| Sums::of(tour).unwrap().is_magic()));
}

#[test]
fn on_a_square_short_and_long_lines_are_the_same() {
    let [short, long] = [Lines::Short, Lines::Long].map(|lines| tally("6x6", lines));
    assert!(short.count > 0 && of_grade(&short, Grade::Magic) == 0);
    assert_eq!(short.by_grade, long.by_grade);
}

#[test]
fn a_board_on_end_has_the_same_tours_on_end() {
    let upright = tally("8x4", Lines::Short);
    assert_eq!(upright.by_grade, tally("4x8", Lines::Short).by_grade);
    for (_, tour) in &upright.tours {
        assert!(tour.board.sides() == [8, 4] && Sums::of(tour).unwrap().ranks_are_magic());
    }
}

#[test]
fn a_capped_list_is_the_same_on_any_pool_and_holds_every_preview() {
    let [one, three] = [1, 3].map(|threads| {
        let flag = AtomicI32::new(signal::RUN);
        let previews = Mutex::new(Vec::new());
        let listener = |progress| {
            if let Progress::Found(route) = progress {
                previews.lock().unwrap().push(route.open::<crate::tour::Route>().unwrap());
            }
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let tally = pool
            .install(|| count(&request("4x12", Lines::Long), &Control::new(&flag, &listener)))
            .unwrap();
        let previews = previews.into_inner().unwrap();
        assert!((60..=240).contains(&previews.len()));
        assert!(previews.iter().all(|route| tally.tours.iter().any(|(_, tour)| **tour == *route)));
        tally
    });
    assert_eq!(one, three);
    assert_eq!(one.tours.iter().filter(|entry| entry.0 == Grade::Semi).count(), MAX_LISTED);
    assert_eq!(
        BTreeSet::from_iter(one.tours.iter().map(|(_, tour)| &tour.cells)).len(),
        one.tours.len()
    );
}

#[test]
fn arithmetic_settles_boards_of_any_size() {
    for (board, lines, clause) in [
        ("4x7", Lines::Long, "101½"),
        ("4095x4096", Lines::Both, "½"),
        ("99x99", Lines::Short, "by turns"),
        ("6x10", Lines::Both, "twice an odd number"),
        ("2x100", Lines::Short, "cannot tour"),
    ] {
        let tally = tally(board, lines);
        assert!(tally.count == 0 && tally.reason.unwrap().to_string().contains(clause), "{board}");
    }
}

#[test]
fn refusals_name_the_limit_and_a_stop_is_undecided() {
    for (board, lines, clause) in [
        ("4x24", Lines::Both, "4×22"),
        ("20x4", Lines::Long, "4×18"),
        ("8x8", Lines::Both, "42 cells"),
        ("4x4x4", Lines::Short, "two sides"),
    ] {
        let outcome = count(&request(board, lines), &Control::silent());
        assert!(
            matches!(outcome, Err(Halt::Refused(error)) if error.to_string().contains(clause)),
            "{board}"
        );
    }
    for board in ["4x22", "6x7"] {
        assert_eq!(
            count(&request(board, Lines::Short), &Control::cancelled()),
            Err(Undecided::Cancelled.into())
        );
    }
}
