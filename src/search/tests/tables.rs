//! The table of sizes and the list of moving rules.

use super::*;
use crate::run::{Progress, signal};
use std::sync::Mutex;
use std::sync::atomic::AtomicI32;

#[test]
fn the_table_of_sizes_is_schwenks_and_streams_each_entry_once() {
    let flag = AtomicI32::new(signal::RUN);
    let streamed = Mutex::new(vec![0; 144]);
    let listener = |progress| {
        if let Progress::Entry { index, value } = progress {
            streamed.lock().unwrap()[index as usize] += value;
        }
    };
    let question = sizes::Request { piece: Piece::knight(), closed: true, largest: 12 };
    let table = sizes::tabulate(&question, &Control::new(&flag, &listener)).unwrap();
    assert_eq!(table, *streamed.lock().unwrap());
    for (i, &value) in table.iter().enumerate() {
        let m = (i / 12).min(i % 12) + 1;
        let n = (i / 12).max(i % 12) + 1;
        let none = m * n % 2 == 1 || matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8));
        assert_eq!(value, if none { sizes::NONE } else { sizes::FOUND }, "{m}x{n}");
    }
    assert_eq!(sizes::tabulate(&question, &Control::cancelled()), Err(Undecided::Cancelled.into()));
    for largest in [0, 65] {
        let outcome =
            sizes::tabulate(&sizes::Request { largest, ..question.clone() }, &Control::silent());
        assert!(matches!(outcome, Err(Halt::Refused(_))));
    }
}

fn listed(piece: &str, board: &str) -> Vec<rules::Rule> {
    let question = rules::Request { piece: piece.parse().unwrap(), board: board.parse().unwrap() };
    rules::list(&question, &Control::silent()).unwrap()
}

#[test]
fn the_zebra_has_six_moving_rules() {
    let rules = listed("zebra", "3^7");
    let summary: Vec<_> = rules
        .iter()
        .map(|rule| (rule.steps[0], rule.steps.len(), rule.classical, rule.fits))
        .collect();
    let others =
        [(2, 4, false, true), (3, 5, false, false), (2, 7, false, true), (2, 10, false, false)];
    assert_eq!(summary, [&[(3, 2, true, false)], &others[..], &[(1, 13, false, false)]].concat());
    assert_eq!(
        listed("fiveleaper", "8x8").iter().filter(|rule| rule.classical && rule.fits).count(),
        2
    );
}

#[test]
fn rules_are_as_many_as_the_partitions_into_squares_up_to_the_cap() {
    let mut partitions = [1usize; 201];
    for square in (2..15).map(|root| root * root) {
        (square..=200).for_each(|sum| partitions[sum] += partitions[sum - square]);
    }
    for (a, b) in (1..=10).flat_map(|b| (0..=b).map(move |a| (a, b))) {
        assert_eq!(
            listed(&format!("{a},{b}"), "8x8").len(),
            partitions[a * a + b * b].min(rules::MOST),
            "{a},{b}"
        );
    }
    for piece in ["4094,4095", "0,2048", "2048,2048", "1,4095+2,3"] {
        let rules = listed(piece, "8x8");
        assert!(rules.len() == rules::MOST && rules.iter().any(|rule| rule.classical), "{piece}");
    }
}

#[test]
fn a_rule_fits_a_wrapped_board_unless_it_only_goes_round_in_whole_laps() {
    let fitting = |piece: &str, board: &str, wraps| {
        let board = board.parse::<Board>().unwrap().with_wraps(wraps).unwrap();
        let question = rules::Request { piece: piece.parse().unwrap(), board };
        let rules = rules::list(&question, &Control::silent()).unwrap();
        Vec::from_iter(rules.into_iter().filter(|rule| rule.fits).map(|rule| rule.steps))
    };
    assert_eq!(fitting("knight", "2x2", 1), [[2, 1]]);
    assert_eq!(fitting("antelope", "2x3", 3), [vec![5], vec![4, 3]]);
    assert_eq!(fitting("zebra", "2x3", 3), [[3, 2]]);
    assert!(fitting("zebra", "2x2", 1).is_empty());
    assert!(fitting("alfil", "2x2", 3).is_empty());
}

#[test]
fn a_table_for_a_piece_with_a_direction_agrees_with_the_finder() {
    use crate::search::sizes::{FOUND, Request, tabulate};
    const LARGEST: u32 = 6;
    let whirling = Piece::knight().with_whirling(true);
    for piece in ["silver".parse().unwrap(), "knight/wazir".parse().unwrap(), whirling] {
        let request = Request { piece, closed: false, largest: LARGEST };
        let table = tabulate(&request, &Control::silent()).unwrap();
        for (place, entry) in (0..).zip(table).skip(1) {
            let board = Board::rectangle(place / LARGEST + 1, place % LARGEST + 1).unwrap();
            let question = Question::tours(board, request.piece.clone(), false);
            let answer = find(&question.without_centre().unwrap(), 0, &Control::silent());
            assert_eq!(entry == FOUND, matches!(answer, Ok(Answer::Found { .. })), "{place}");
        }
    }
}
