//! `find`.

use super::*;

#[test]
fn what_find_prints_passes_check() {
    for arguments in [
        "8x8 --closed",
        "10x10 --piece 2,3 --closed --seed 3",
        "3x4x5 --closed",
        "6x6 --holes a1,b1 --closed",
        "3x4 --piece knight+wazir --closed",
        "2^10 --piece threeleaper --euclidean --closed",
    ] {
        let found = quarte(&format!("find {arguments} --json"));
        assert_eq!(
            (found.status, &found.json()["outcome"], &*found.err),
            (0, &json!("found"), ""),
            "{arguments}"
        );
        for text in [&found.out, &quarte(&format!("find {arguments} --threads 1")).out] {
            let checked = piped(text, "check - --json");
            assert_eq!(
                (checked.status, &checked.json()["closed"]),
                (0, &json!(true)),
                "{arguments}"
            );
            for field in ["sides", "holes", "piece", "rule", "path"] {
                assert_eq!(checked.json()[field], found.json()[field], "{arguments}");
            }
        }
    }
}

#[test]
fn find_keeps_to_its_ends() {
    let path = &quarte("find 6x8 --start a1 --end h1 --json").json()["path"];
    assert_eq!((&path[0], &path[47]), (&json!([5, 0]), &json!([5, 7])));
}

#[test]
fn none_and_undecided_are_told_apart() {
    let none = quarte("find 5x5 --closed --json");
    assert_eq!((none.status, &none.json()["outcome"]), (1, &json!("none")));
    assert!(quarte("find 5x5 --closed").out.contains(none.json()["reason"].as_str().unwrap()));
    const REASON: &str = "the time limit was reached";
    let late = quarte("count 4x1000000 --timeout 0.001 --json");
    assert_eq!(
        (late.status, late.json()),
        (3, json!({ "outcome": "undecided", "reason": REASON, "kind": "out-of-time" }))
    );
}

#[test]
fn the_cells_that_a_reason_calls_lit_are_named() {
    assert!(quarte("count 2x6").err.contains("The lit cells: a2"));
    let run = quarte("find 4x4");
    assert!(run.out.contains("one of them lit"), "{}", run.out);
    assert_eq!(run.err, "The lit cells: a4 c3 b2 d1\n");
    assert_eq!(quarte("find 5x5 --closed").err, "");
}
