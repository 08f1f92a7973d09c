//! Questions on which the verbs once differed, on boards too large for the test of agreement.

use super::*;

fn answer(arguments: &str) -> Value {
    quarte(&format!("{arguments} --json")).json()
}

#[test]
fn a_symmetric_circuit_is_judged_with_its_closing_move() {
    let best = answer("best 6x6 --symmetry half --avoid b6-d5 --fewest turns");
    assert_eq!((&best["value"], &best["proved"]), (&json!(34), &json!(true)));
}

#[test]
fn a_path_does_not_make_a_named_move_by_closing() {
    let best = answer("best 3x10 --through e3-g2 --start g2 --most wide");
    assert_eq!((&best["path"][0], &best["path"][1]), (&json!([1, 6]), &json!([0, 4])));
}

#[test]
fn an_empty_count_or_list_of_paths_points_to_the_circuits() {
    for command in ["count 6x6", "list 6x6", "count 6x5..6"] {
        let run = quarte(&format!("{command} --symmetry half"));
        assert!(run.err.contains("--closed"), "{command}: {}", run.err);
    }
}

#[test]
fn distinct_circuits_are_told_apart_by_their_start() {
    let distinct =
        |start| answer(&format!("count 6x6 --closed --geometric {start}"))["count"].clone();
    assert_eq!(["", "--start b1", "--end a1"].map(distinct), ["1245", "9862", "4931"]);
}

#[test]
fn a_magic_tour_is_not_sought_where_there_is_no_tour() {
    assert_eq!(answer("magic find 8x8 --piece zebra")["outcome"], "none");
}
