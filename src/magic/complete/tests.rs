use super::*;
use crate::board::Board;
use crate::magic::exact::tests::{Grid, blanked, grid_of, known, plain};
use crate::run::{Halt, Progress, Undecided, signal};
use crate::tour::{Route, beverley};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

fn request(grid: &Grid) -> Request {
    Request { numbers: grid.map(u32::from).into() }
}

/// Beverley's tour with only its first and last few numbers.
fn ends_of_beverley(each: u8) -> Grid {
    grid_of(&beverley()).map(|number| if number <= each || number > 64 - each { number } else { 0 })
}

fn grid_with(givens: &[(&str, u8)]) -> Grid {
    let mut grid = [0; 64];
    givens.iter().for_each(|&(name, number)| {
        grid[Board::chess().parse_square(name).unwrap() as usize] = number
    });
    grid
}

fn refilled(grid: &Grid) -> Vec<Grid> {
    let answer = complete(&request(grid), &Control::silent()).unwrap();
    assert_eq!(answer.reason.is_some(), answer.tours.is_empty());
    let mut tours: Vec<Grid> = answer.tours.iter().map(|tour| grid_of(tour)).collect();
    tours.sort_unstable();
    tours
}

#[test]
fn it_agrees_with_plain_backtracking() {
    let known = known();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut by_count = [0; 3];
    for round in 0..1500 {
        let mut grid =
            blanked(&known[random.next_u32() as usize % known.len()], round % 23, &mut random);
        match (round % 4, random.next_u32() as usize % 64, random.next_u32() as usize % 64) {
            (0, a, b) => grid.swap(a, b),
            (1, cell, number) => grid[cell] = number as u8 + 1,
            _ => {}
        }
        let expected = plain(&grid, &Rules::default());
        assert_eq!(refilled(&grid), expected, "{grid:?}");
        by_count[expected.len().min(2)] += 1;
    }
    assert!(
        by_count.iter().all(|&grids| grids > 3),
        "{by_count:?} grids had none, one and several"
    );
}

#[test]
fn no_pruning_cuts_off_a_known_tour() {
    let known = known();
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (round, tour) in (0..).zip(&known) {
        let grid = blanked(tour, 20 + round % 20, &mut random);
        let tours = refilled(&grid);
        let fits = |other: &&Grid| {
            grid.iter().zip(*other).all(|(&given, &number)| given == 0 || given == number)
        };
        assert!(known.iter().filter(fits).all(|other| tours.contains(other)), "{grid:?}");
        assert!(tours.is_sorted_by(|a, b| a < b), "a repeat for {grid:?}");
    }
}

#[test]
fn six_numbers_at_each_end_of_beverleys_tour_leave_three_completions() {
    let flag = AtomicI32::new(signal::RUN);
    let news = Mutex::new(Vec::new());
    let listener = |progress| news.lock().unwrap().push(progress);
    let answer = complete(&request(&ends_of_beverley(6)), &Control::new(&flag, &listener)).unwrap();
    assert_eq!((answer.tours.len(), answer.reason), (3, None));
    assert!(answer.tours.iter().any(|tour| **tour == beverley()));

    let news = news.into_inner().unwrap();
    assert!(
        answer.tours.iter().all(
            |tour| news.contains(&Progress::Found(crate::run::Packed::of(&Route::clone(tour))))
        )
    );
    assert!(news.contains(&Progress::Thousandths(1000)));
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let known = known();
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let grid = known
        .iter()
        .map(|tour| blanked(tour, 40, &mut random))
        .find(|grid| refilled(grid).len() > 2)
        .unwrap();
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| complete(&request(&grid), &Control::silent()).unwrap())
    });
    assert!(one.tours.len() > 2);
    assert_eq!(one, three);
}

#[test]
fn contradictions_are_named() {
    let heavy = [("a1", 64), ("c1", 62), ("e1", 60), ("g1", 58), ("b1", 11)];
    let light = [("h1", 1), ("h3", 3), ("h5", 5), ("h7", 7), ("h2", 10)];
    for (givens, reason, lit) in [
        (&[("a8", 1), ("h1", 2), ("a2", 9), ("c1", 9)][..], "9 stands on both a2 and c1", 2),
        (&[("a1", 30), ("a2", 31)], "30 on a1 and 31 on a2 are not a knight's move apart", 2),
        (&[("a1", 10), ("a2", 40)], "10 on a1 and 40 on a2 must be on the same colour", 2),
        (&[("a1", 10), ("a3", 41)], "10 on a1 and 41 on a3 must be on different colours", 2),
        (
            &[("a1", 10), ("h8", 14)],
            "10 on a1 and 14 on h8 are 6 knight's moves apart, and the tour has only 4",
            2,
        ),
        (&heavy, "rank 1 would add up to at least 264, not 260", 8),
        (&light, "file h would add up to at most 212, not 260", 8),
        (
            &[("b3", 10), ("c2", 20), ("d4", 11), ("e1", 21), ("c5", 9), ("a3", 19)],
            "every way to fill",
            0,
        ),
    ] {
        let grid = grid_with(givens);
        let answer = complete(&request(&grid), &Control::silent()).unwrap();
        assert!(answer.reason.unwrap().to_string().starts_with(reason), "{answer:?}");
        assert_eq!((answer.tours.len(), answer.lit.len()), (0, lit));
    }
}

#[test]
fn a_contradiction_carries_its_givens() {
    let reason = givens::contradiction(&grid_with(&[("a1", 10), ("h8", 14)])).unwrap();
    let low = Given { number: 10, cell: 56 };
    let high = Given { number: 14, cell: 7 };
    assert_eq!(reason, NoCompletion::TooFarApart { low, high, distance: 6 });
    assert_eq!((reason.kind(), reason.cells()), ("too-far-apart", vec![56, 7]));
}

#[test]
fn what_is_no_grid_is_refused() {
    for (numbers, cause) in [(vec![0; 36], "36 cells"), (vec![257; 64], "257 on a8 is too great")] {
        let outcome = complete(&Request { numbers }, &Control::silent());
        assert!(
            matches!(&outcome, Err(Halt::Refused(error)) if error.to_string().contains(cause)),
            "{outcome:?}"
        );
    }
}

#[test]
fn an_empty_grid_runs_until_it_is_stopped() {
    let flag = AtomicI32::new(signal::RUN);
    let cancel = |progress| {
        if matches!(progress, Progress::Note(note) if note == "10 million positions") {
            flag.store(signal::CANCEL, Relaxed);
        }
    };
    assert_eq!(
        complete(&request(&[0; 64]), &Control::new(&flag, &cancel)),
        Err(Undecided::Cancelled.into())
    );
}
