use super::*;
use crate::board::{Board, Piece};
use crate::count::{Request, count};
use crate::question::Question;
use crate::run::{Halt, Progress, Undecided, signal};
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::Relaxed};

const RESTRICTIONS: [Restriction; 3] =
    [Restriction::Free, Restriction::EdgeHugging, Restriction::SquaresAndDiamonds];
pub const FAMILIES: [Family; 6] = [
    Family::Diagrams,
    Family::Directed,
    Family::Geometric,
    Family::Symmetric,
    Family::EdgeHugging,
    Family::SquaresAndDiamonds,
];
const EVERYTHING: Wanted = Wanted { linked: true, symmetric: true };

fn request(board: &str, from: Option<u32>, families: &[Family]) -> Request {
    let board: Board = board.parse().unwrap();
    Request {
        families: families.to_vec(),
        from,
        ..Request::new(Question::tours(board, Piece::knight(), false))
    }
}

fn column(family: Family, from: u32, to: u32) -> Vec<String> {
    let rows =
        count(&request(&format!("4x{to}"), Some(from), &[family]), &Control::silent()).unwrap();
    assert!(rows.iter().map(|row| row.n).eq(from..=to));
    rows.into_iter().map(|mut row| row.counts.remove(0)).collect()
}

#[test]
fn recurrences_agree_with_the_sweep() {
    let control = Control::silent();
    for automaton in RESTRICTIONS.map(Automaton::new) {
        // Within the first terms, stepped beyond them, and leapt to.
        for lengths in [1..=40, 799..=804, 5499..=5501] {
            let swept = by_sweep(&automaton, lengths.clone(), &control).unwrap();
            assert_eq!(by_recurrence(&automaton, lengths, EVERYTHING, &control).unwrap(), swept);
        }
    }
}

#[test]
fn published_half_tours() {
    let sweep = Sweep::new(&Automaton::new(Restriction::Free), 8, &Control::silent()).unwrap();
    let expected: [&[u32]; 3] =
        [&[8, 3, 2, 3, 8], &[54, 19, 17, 28, 17, 19, 54], &[118, 42, 32, 54, 54, 32, 42, 118]];
    for counts in expected {
        let swept = sweep::by_inner_end(counts.len(), |left, right| sweep.half_tours(left, right));
        assert_eq!(swept, counts.iter().map(|&count| IBig::from(count)).collect::<Vec<_>>());
    }
}

#[test]
fn every_restriction_reads_the_same_backwards() {
    for automaton in RESTRICTIONS.map(Automaton::new) {
        // Both sides obey one recurrence, shorter than this, in each argument; so agreeing here,
        // they always do.
        let sweep = Sweep::new(&automaton, 40, &Control::silent()).unwrap();
        for (a, b) in (0..=40).flat_map(|a| (0..a).map(move |b| (a, b))) {
            assert_eq!(sweep.half_tours(a, b), sweep.half_tours(b, a));
        }
    }
}

/// Rank and file.
pub type Square = (i32, i32);

/// Every directed path of the knight through these squares, by backtracking that knows none of the
/// theory.
pub fn paths(squares: &[Square]) -> Vec<Vec<Square>> {
    fn extend(path: &mut Vec<usize>, seen: u64, moves: &[u64], found: &mut dyn FnMut(&[usize])) {
        if path.len() == moves.len() {
            return found(path);
        }
        let last = path[path.len() - 1];
        let ends =
            |i: &usize| seen >> i & 1 == 0 && (moves[*i] & (!seen | 1 << last)).count_ones() < 2;
        if (0..moves.len()).filter(ends).count() > 1 {
            return;
        }
        for next in (0..moves.len()).filter(|next| (moves[last] & !seen) >> next & 1 == 1) {
            path.push(next);
            extend(path, seen | 1 << next, moves, found);
            path.pop();
        }
    }
    let leap = |a: Square, b: Square| ((a.0 - b.0) * (a.1 - b.1)).abs() == 2;
    let moves_from =
        |&a: &Square| squares.iter().rev().fold(0, |moves, &b| moves << 1 | u64::from(leap(a, b)));
    let moves: Vec<u64> = squares.iter().map(moves_from).collect();
    let mut paths = Vec::new();
    for start in 0..squares.len() {
        extend(&mut vec![start], 1 << start, &moves, &mut |path| {
            paths.push(path.iter().map(|&i| squares[i]).collect())
        });
    }
    paths
}

/// The counts of [`FAMILIES`], straight from their definitions.
fn by_backtracking(n: i32) -> Vec<String> {
    let directed =
        paths(&(0..4).flat_map(|rank| (0..n).map(move |file| (rank, file))).collect::<Vec<_>>());
    let images = |tour: &Vec<Square>| -> BTreeSet<Vec<Square>> {
        let image = |bits: u8| {
            let place = |&(r, f): &Square| {
                (if bits & 1 == 0 { r } else { 3 - r }, if bits & 2 == 0 { f } else { n - 1 - f })
            };
            if bits & 4 == 0 {
                tour.iter().map(place).collect()
            } else {
                tour.iter().rev().map(place).collect()
            }
        };
        (0..8).map(image).collect()
    };
    let distinct: Vec<_> =
        directed.iter().filter(|&tour| images(tour).first() == Some(tour)).collect();
    let in_braid =
        |a: Square, b: Square| a.0 / 2 == b.0 / 2 || a.1.max(b.1) == 1 || a.1.min(b.1) == n - 2;
    let strays =
        |tour: &[Square]| tour.windows(2).filter(|pair| !in_braid(pair[0], pair[1])).count();
    let square_or_diamond = |quarte: &[Square]| {
        let lines =
            |line: fn(&Square) -> i32| quarte.iter().map(line).collect::<BTreeSet<_>>().len();
        let closes = ((quarte[0].0 - quarte[3].0) * (quarte[0].1 - quarte[3].1)).abs() == 2;
        closes && (lines(|s| s.0), lines(|s| s.1), lines(|s| s.1 / 4)) == (4, 4, 1)
    };
    let counts = [
        directed.len() / 2,
        directed.len(),
        distinct.len(),
        distinct.iter().filter(|tour| images(tour).len() < 8).count(),
        distinct.iter().filter(|tour| strays(tour) == if n % 2 == 1 { 1 } else { 3 }).count(),
        distinct.iter().filter(|tour| tour.chunks(4).all(square_or_diamond)).count(),
    ];
    counts.map(|count| count.to_string()).to_vec()
}

#[test]
fn every_family_agrees_with_backtracking() {
    for row in count(&request("4x8", Some(1), &FAMILIES), &Control::silent()).unwrap() {
        assert_eq!(row.counts, by_backtracking(row.n as i32), "4×{}", row.n);
    }
}

/// The steps of the walks are the moves and ends of the half-tours, not merely as many.
#[test]
fn walks_spell_the_half_tours() {
    let automaton = Automaton::new(Restriction::Free);
    for n in 1..=10 {
        let cell = |file: i32, inner: bool| {
            (if file % 2 == 0 { i32::from(inner) } else { 3 - i32::from(inner) }, file)
        };
        let cells: Vec<Square> =
            (0..n).flat_map(|file| [cell(file, false), cell(file, true)]).collect();
        let moves_inward = |path: &[Square]| {
            let inward = |pair: &[Square]| {
                if pair[0].0 % 3 == 0 { (pair[0], pair[1]) } else { (pair[1], pair[0]) }
            };
            let mut parts: Vec<_> = path.windows(2).map(inward).collect();
            parts.extend([path[0], path[path.len() - 1]].map(|end| (end, end)));
            parts.sort_unstable();
            parts
        };
        let mut expected: Vec<_> = paths(&cells)
            .iter()
            .filter(|path| path[0].0 % 3 == 0)
            .map(|p| moves_inward(p))
            .collect();

        let mut walks: Vec<_> = automaton.starts.iter().map(|&start| (start, Vec::new())).collect();
        for file in 0..n {
            let outer = cell(file, false);
            let inner = cell(file, true);
            let mut longer = Vec::new();
            for (state, parts) in &walks {
                for transition in
                    automaton.transitions.iter().filter(|transition| transition.from == *state)
                {
                    let step = transition.step;
                    let chosen = [
                        (step.from_outer[0], (outer, cell(file + 1, true))),
                        (step.from_outer[1], (outer, cell(file + 2, true))),
                        (step.from_inner[0], (cell(file + 1, false), inner)),
                        (step.from_inner[1], (cell(file + 2, false), inner)),
                        (step.outer_end, (outer, outer)),
                        (step.inner_end, (inner, inner)),
                    ];
                    let added = chosen.iter().filter(|part| part.0).map(|part| &part.1);
                    longer.push((transition.to, parts.iter().chain(added).copied().collect()));
                }
            }
            walks = longer;
        }
        let mut spelt: Vec<_> = walks
            .into_iter()
            .filter(|walk| walk.0 == automaton.finish)
            .map(|walk| walk.1)
            .collect();
        spelt.iter_mut().for_each(|parts| parts.sort_unstable());
        spelt.sort_unstable();
        expected.sort_unstable();
        assert_eq!(spelt, expected, "{n} files");
    }
}

#[test]
fn edge_hugging_tours_follow_the_published_formulas() {
    for (from, to) in [(7, 600), (999_990, 1_000_000)] {
        let formula = |n: u32| if n % 2 == 1 { 2 * n - 3 } else { 8 * (n - 5) }.to_string();
        assert_eq!(
            column(Family::EdgeHugging, from, to),
            (from..=to).map(formula).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_board_counts_the_same_alone_in_a_range_and_on_any_pool() {
    let rows = |board: &str, from, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| count(&request(board, from, &FAMILIES), &Control::silent())).unwrap()
    };
    let stepped = rows("4x3000", Some(1), 1);
    assert_eq!(rows("8x4", None, 1), stepped[7..8]);
    assert_eq!(rows("4x1001", None, 1), stepped[1000..1001]);
    assert_eq!(rows("4x3000", Some(2996), 3), stepped[2995..]);
    // Long enough that the range is leapt to and then stepped through.
    assert_eq!(rows("4x7001", Some(6700), 1)[300..], rows("4x7001", Some(7000), 3));
}

#[test]
fn an_empty_count_says_why() {
    let reason = |request: &Request| count(request, &Control::silent()).unwrap().remove(0).reason;
    for (board, family, words) in [
        ("4x1", Family::Diagrams, "no move"),
        ("2x4", Family::Directed, "two files"),
        ("4x4", Family::Symmetric, "first or last file"),
        ("4x8", Family::Symmetric, "odd number"),
        ("4x9", Family::SquaresAndDiamonds, "multiple of 4"),
    ] {
        assert!(
            reason(&request(board, None, &[family])).unwrap().to_string().contains(words),
            "{board}"
        );
    }
    assert_eq!(reason(&request("4x8", None, &[Family::Symmetric, Family::Diagrams])), None);
    let closed = request("4x1000000", None, &FAMILIES)
        .varied(|question| Question { closed: true, ..question });
    assert_eq!(reason(&closed), Some(Reason::ClosedOnFourRanks));
}

#[test]
fn a_theorem_rules_a_family_out_exactly_when_its_count_is_0() {
    for family in FAMILIES {
        for (files, count) in (1..).zip(column(family, 1, 40)) {
            assert_eq!(why_none(files, family).is_some(), count == "0", "{family:?} on 4×{files}");
        }
    }
}

#[test]
fn bad_requests_are_refused() {
    let plain = |board, from| request(board, from, &[Family::Diagrams]);
    for (request, words) in [
        (plain("4x1000001", None), "limit of 4×1,000,000"),
        (plain("4x11000", Some(1)), "60,000,000"),
        (request("4x10000", Some(1), &FAMILIES), "60,000,000"),
        (plain("4x8", Some(0)), "not 0"),
        (plain("4x8", Some(u32::MAX)), "backwards"),
        (request("4x8", None, &[]), "no family"),
    ] {
        match count(&request, &Control::silent()) {
            Err(Halt::Refused(error)) => assert!(error.to_string().contains(words), "{error}"),
            other => panic!("{request:?} gave {other:?}"),
        }
    }
}

#[test]
fn a_count_can_be_cancelled_at_every_stage() {
    let stages = |stop_at: u32| {
        let flag = AtomicI32::new(signal::RUN);
        let seen = AtomicU32::new(0);
        let listener = |progress| {
            if matches!(progress, Progress::Stage(_)) && seen.fetch_add(1, Relaxed) == stop_at {
                flag.store(signal::CANCEL, Relaxed);
            }
        };
        let outcome =
            count(&request("4x9001", None, &[Family::Geometric]), &Control::new(&flag, &listener));
        (outcome, seen.into_inner())
    };
    let (outcome, all) = stages(u32::MAX);
    assert!(outcome.is_ok() && all > 3);
    for stage in 0..all {
        assert_eq!(stages(stage), (Err(Undecided::Cancelled.into()), stage + 1));
    }
}

/// The diagrams modulo a number, by a sweep that uses no recurrence and no symmetry.
fn diagrams_modulo(n: usize, modulus: u64) -> u64 {
    let automaton = Automaton::new(Restriction::Free);
    let (ends, others): (Vec<&automaton::Transition>, Vec<_>) =
        automaton.transitions.iter().partition(|t| t.step.inner_end);
    let step = |walks: &[u32], forwards: bool| {
        let mut next = vec![0; walks.len()];
        for (from, to) in
            others.iter().map(|t| if forwards { (t.from, t.to) } else { (t.to, t.from) })
        {
            next[to] += u64::from(walks[from]);
        }
        next.iter().map(|sum| (sum % modulus) as u32).collect::<Vec<_>>()
    };
    let only = |states: &[usize]| {
        (0..automaton.states).map(|s| u32::from(states.contains(&s))).collect::<Vec<_>>()
    };
    let after: Vec<_> =
        std::iter::successors(Some(only(&[automaton.finish])), |w| Some(step(w, false)))
            .take(n)
            .collect();
    let before =
        std::iter::successors(Some(only(&automaton.starts)), |walks| Some(step(walks, true)));
    let through = |(before, after): (Vec<u32>, &Vec<u32>)| {
        ends.iter()
            .fold(0, |sum, t| (sum + u64::from(before[t.from]) * u64::from(after[t.to])) % modulus)
    };
    let half_tours: Vec<u64> = before.zip(after.iter().rev()).map(through).collect();
    half_tours.windows(3).fold(0, |sum, h| (sum + 2 * h[0] * h[2]) % modulus)
}

/// The modulus is none of the primes used, so a wrong digit anywhere would show.
fn check_long_board(n: u32) {
    const MODULUS: u64 = 1_000_000_007;
    let digits = column(Family::Diagrams, n, n).remove(0);
    let residue =
        digits.bytes().fold(0, |sum, digit| (sum * 10 + u64::from(digit - b'0')) % MODULUS);
    assert_eq!(residue, diagrams_modulo(n as usize, MODULUS));
}

#[test]
fn a_long_board_agrees_with_a_modular_sweep() {
    check_long_board(100_000);
}

#[test]
#[ignore = "long"]
fn the_longest_board_agrees_with_a_modular_sweep() {
    check_long_board(crate::count::MAX_FILES);
}
