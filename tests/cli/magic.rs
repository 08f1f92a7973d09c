//! The `magic` commands.

use super::*;

#[test]
fn magic_catalogue_lists_the_stored_forms() {
    let checked = piped(&quarte("magic catalogue --json").out, "check - --json").json();
    let tours = checked["tours"].as_array().unwrap();
    assert_eq!(tours.len(), 140);
    assert!(tours.iter().all(|tour| tour["magic"] == true));
    assert_eq!(
        quarte("magic catalogue --compact").out,
        include_str!("../../src/magic/catalogue/forms.txt")
    );
}

#[test]
fn magic_regular_lists_every_arithmetic_form() {
    for arguments in ["magic regular", "magic regular --json"] {
        let checked = piped(&quarte(arguments).out, "check - --json").json();
        let tours = checked["tours"].as_array().unwrap();
        assert_eq!(tours.len(), 105);
        assert!(tours.iter().all(|tour| tour["magic"] == true));
    }
}

#[test]
fn magic_complete_fills_a_grid_or_says_why_not() {
    let run = quarte("magic complete tests/samples/beverley-ends.txt");
    let checked = piped(&run.out, "check - --json").json();
    let tours = checked["tours"].as_array().unwrap();
    assert_eq!((run.status, tours.len()), (0, 3));
    assert!(tours.iter().all(|tour| tour["magic"] == true));

    let one = piped(BEVERLEY, "magic complete - --json").json();
    assert_eq!(one["tours"].as_array().unwrap().len(), 1);
    assert_eq!(one["tours"][0]["path"], piped(BEVERLEY, "check - --json").json()["path"]);

    let none = piped(&BEVERLEY.replace("30", "31"), "magic complete - --json");
    let expected = json!({
        "tours": [],
        "reason": "31 stands on both b8 and a6",
        "kind": "number-repeated",
        "cells": [[0, 1], [2, 0]],
    });
    assert_eq!((none.status, none.json()), (1, expected));

    assert_eq!(piped(&". . . . . . . .\n".repeat(8), "magic complete - --timeout 0.05").status, 3);
    for (input, cause) in [(quarte("find 6x6").out, "6×6"), (run.out, "3 grids")] {
        let run = piped(&input, "magic complete -");
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn magic_count_grades_and_lists_tours() {
    assert_eq!(quarte("magic count 12x4 --lines short").out, "608\n");
    assert_eq!(
        quarte("magic count 4x18 --lines both --json").json(),
        json!({"count": "16", "grades": {"magic": "16"}})
    );
    let listed = quarte("magic count 4x8 --lines long --list --json").json();
    assert_eq!((&listed["count"], &listed["grades"]["near-magic"]), (&json!("136"), &json!("16")));
    assert_eq!(listed["tours"].as_array().unwrap().len(), 136);
    assert_eq!(piped(&quarte("magic count 6x6 --lines short --list").out, "check -").status, 0);
    let none = quarte("magic count 4x7 --lines long");
    assert!(none.status == 0 && none.out == "0\n" && none.err.contains("101½"));
    for (arguments, cause) in [("8x8", "42 cells"), ("4x8 --lines ranks", "short, long or both")] {
        let run = quarte(&format!("magic count {arguments}"));
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
    assert!(quarte("magic count --help").out.contains("Examples:"));
}

#[test]
fn a_magic_tour_is_found_as_find_finds_one_and_check_gives_its_diagonals() {
    let found = quarte("magic find 20x20 --diagonal --json");
    assert_eq!((found.status, &found.json()["outcome"]), (0, &json!("found")));
    let verdict = piped(&found.out, "check - --json").json();
    assert_eq!([&verdict["magic"], &verdict["diagonals_magic"]], [true, true]);
    assert_eq!(verdict["diagonals"], json!([4010, 4010]));
    assert!(piped(BEVERLEY, "check -").out.contains("The diagonals add up to 282 and 210."));

    let none = quarte("magic find 10x10 --json");
    assert_eq!((none.status, &none.json()["kind"]), (1, &json!("sides-singly-even")));
    assert_eq!(quarte("magic find 8x8 --closed").status, 2);
    assert_eq!(quarte("magic find 6x100").status, 3);
}
