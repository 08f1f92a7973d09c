//! Tours of hypercubes.

use super::*;

#[test]
fn cubes_are_toured_exactly_when_the_length_is_odd_and_below_the_dimension() {
    for (name, (a, b)) in crate::board::LEAPERS {
        for k in 2..=18 {
            let d = a * a + b * b;
            assert_eq!(
                exists(&euclidean(&format!("2^{k}"), name, true)),
                d % 2 == 1 && k > d,
                "{name} on 2^{k}"
            );
        }
    }
    assert_eq!(tour(&euclidean("2^1", "wazir", true)), [0, 1]);
}

#[test]
fn a_cube_tour_is_a_gray_code() {
    let cells = tour(&Question { start: Some(77), ..euclidean("2^18", "zebra", true) });
    let basis: Vec<Cell> = (0..18).map(|bit| cells[1 << bit] ^ cells[(1 << bit) - 1]).collect();
    for (i, &cell) in cells.iter().enumerate() {
        let selected = (0..18).filter(|bit| (i ^ i >> 1) >> bit & 1 == 1);
        assert_eq!(cell, selected.fold(77, |cell, bit| cell ^ basis[bit]));
    }
}

#[test]
fn cube_tours_join_any_ends_that_colours_allow() {
    for (piece, bipartite) in
        [("wazir", true), ("knight", true), ("knight+ferz", false), ("wazir+dabbaba", false)]
    {
        for (k, end) in [6, 7].into_iter().flat_map(|k| (1..1u32 << k).map(move |end| (k, end))) {
            let question = Question {
                start: Some(9),
                end: Some(9 ^ end),
                ..euclidean(&format!("2^{k}"), piece, false)
            };
            assert_eq!(exists(&question), !bipartite || end.count_ones() % 2 == 1, "{question:?}");
        }
    }
}

#[test]
fn wrapped_cubes_are_toured_by_leaps_too_long_for_plain_ones() {
    for (board, piece) in
        [("2x2", "knight"), ("2^4", "knight"), ("2^5", "knight"), ("2^8", "zebra")]
    {
        let plain = euclidean(board, piece, true);
        assert!(!exists(&plain), "{piece} on {board}");
        let last_two = 3 << (plain.board.sides().len() - 2);
        let wrapped =
            Question { board: plain.board.clone().with_wraps(last_two).unwrap(), ..plain };
        assert_eq!(exists(&wrapped), unaided(&wrapped).unwrap_or(true), "{piece} on {board}");
    }
    let plain = euclidean("2^3", "knight", true);
    assert!(exists(&Question { board: plain.board.clone().with_wraps(7).unwrap(), ..plain }));
}
