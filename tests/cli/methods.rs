//! The method goes by what a question means, and not by how it is spelt. Each of these would be
//! undecided by the method that its spelling suggests.

use super::quarte;
use serde_json::Value;

fn answer(line: &str) -> Value {
    quarte(&format!("{line} --json --timeout 100")).json()
}

#[test]
fn clues_that_are_ends_are_counted_as_ends() {
    for (clued, plain) in [
        ("4x12 --clues a1:1", "4x12 --start a1"),
        ("5x10 --clues a1:1,b3:2,j1:50", "5x10 --start a1 --through a1-b3 --end j1"),
        ("6x8 --closed --clues a1:1", "6x8 --closed --start a1 --directed"),
    ] {
        let [clued, plain] =
            [clued, plain].map(|line| answer(&format!("count {line}"))["count"].clone());
        assert!(clued == plain && clued.is_string(), "{clued}, not {plain}");
    }
    assert_eq!(answer("find 60x60 --clues a1:1,b3:2")["path"][1], serde_json::json!([57, 1]));
}

#[test]
fn sparse_clues_on_a_snake_are_settled() {
    let solved = answer("solve tests/samples/snake-hidato.txt --piece king");
    assert_eq!(solved["outcome"], "several");
}

#[test]
fn a_board_that_is_only_too_long_is_pointed_to_its_remainder() {
    assert!(answer("count 3x10^18")["error"].as_str().unwrap().contains("--modulo"));
}

#[test]
fn a_large_tour_with_a_named_move_is_built() {
    for moves in ["--through a1-b3", "--through a1-b3 --avoid h8-j9"] {
        assert_eq!(answer(&format!("find 300x300 --closed {moves}"))["kind"], "joined-blocks");
    }
}

#[test]
fn the_first_tours_of_a_list_need_no_count() {
    for list in ["6x8 --memory 20", "200x200", "7x7 --piece zebra+ferz --holes e2,a5 --start c2"] {
        assert_eq!(answer(&format!("list {list} --limit 3"))["tours"][2]["number"], "3", "{list}");
    }
    assert_eq!(answer("list 6x8 --closed --limit 1")["count"], "55488142");
}
