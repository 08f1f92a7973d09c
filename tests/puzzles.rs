//! `quarte solve` and `quarte puzzle`, run as a script runs them.
#![cfg(feature = "cli")]

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

const CORNER: &str = "1 . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n";
const SMALL: &str = "1 . . .\n. . . .\n. . . .\n";

/// The status, and standard output.
fn run(input: &str, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quarte"));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    // The command may refuse its arguments, and close the pipe, before it reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn answer(input: &str, arguments: &str) -> Value {
    serde_json::from_str(&run(input, &format!("{arguments} --json")).1).unwrap()
}

#[test]
fn solve_tells_none_from_unique_from_several() {
    for (options, status, outcome, tours) in [
        ("", 0, "several", 2),
        ("--limit 1", 0, "several", 1),
        ("--end d1", 0, "unique", 1),
        ("--clues d1:12", 0, "unique", 1),
        ("--closed", 1, "none", 0),
        ("--through a3-b1", 1, "none", 0),
        ("--avoid a3-c2", 1, "none", 0),
        ("--piece king --limit 7", 0, "several", 7),
    ] {
        let arguments = format!("solve - {options}");
        let solved = answer(SMALL, &arguments);
        assert_eq!((run(SMALL, &arguments).0, &solved["outcome"]), (status, &json!(outcome)));
        assert_eq!(solved["tours"].as_array().unwrap().len(), tours, "{options}");
    }
}

#[test]
fn solve_takes_a_puzzles_json_by_its_clues_and_conditions() {
    let (_, made) = run("", "puzzle 6x6 --closed --json");
    let solved = answer(&made, "solve -");
    let made: Value = serde_json::from_str(&made).unwrap();
    assert_eq!((&solved["level"], &solved["tours"][0]["path"]), (&made["level"], &made["path"]));
}

#[test]
fn solve_counts_and_0_is_an_answer() {
    assert_eq!(run(CORNER, "solve - --count --threads 1"), (0, "304\n".into()));
    assert_eq!(answer(CORNER, "solve - --count")["count"], "304");
    assert_eq!(run(CORNER, "solve - --count --closed"), (0, "0\n".into()));
    assert_eq!(run(&". . . . . . . .\n".repeat(8), "solve - --count --timeout 0.05").0, 3);
}

#[test]
fn bad_input_is_refused_by_kind() {
    for (input, arguments, kind) in [
        ("1 . . .\n. . 1 .\n. . . .", "solve -", "clue-repeated"),
        ("1 . . .\n. . 13 .\n. . . .", "solve -", "clue-out-of-range"),
        ("1 . . .\n. . .\n. . . .", "solve -", "grid-ragged"),
        (SMALL, "solve - --holes a3", "clue-off-board"),
        (SMALL, "solve - --through a1-a2", "not-a-move"),
        (SMALL, "solve - --symmetry half", "condition-not-honoured"),
        ("", "puzzle 40x40", "too-large-for-puzzle"),
        ("", "puzzle 8x8 --through a1-b3", "condition-not-honoured"),
        ("", "count 5x5 --checkpoints a1,e5", "condition-not-honoured"),
        ("", "find 3x4 --words hippopotamus", "condition-not-honoured"),
        ("1 . 7\n. 7 .", "solve - --in-order", "clue-repeated"),
        (SMALL, "solve - --checkpoints a3,b1,a3", "checkpoint-repeated"),
        ("A B C\nD E\nF G H", "solve - --words abcdefgh", "grid-ragged"),
        ("# quarte board=1x2 given=a1:1\nA B", "solve -", "on-line"),
        ("ABC\nDEF", "solve - --words abc", "text-does-not-fit"),
        (SMALL, "solve - --in-order --words abc", "conflicting-options"),
    ] {
        assert_eq!(answer(input, arguments)["kind"], kind, "{arguments}");
    }
}

#[test]
fn a_puzzle_is_solved_from_its_grid_and_from_its_link() {
    for options in ["8x8 --level hard", "6x6 --piece king --holes c3", "3x3x3 --piece wazir"] {
        let arguments = format!("puzzle {options} --seed 4");
        let set = answer("", &arguments);
        assert_eq!(set, answer("", &format!("{arguments} --threads 1")));
        for clue in set["clues"].as_array().unwrap() {
            let (number, cell) = clue.as_array().unwrap().split_last().unwrap();
            assert_eq!(set["path"][number.as_u64().unwrap() as usize - 1], json!(cell));
        }
        for text in [&run("", &arguments).1, set["link"].as_str().unwrap()] {
            let solved = answer(text, "solve -");
            assert_eq!((&solved["outcome"], &solved["level"]), (&json!("unique"), &set["level"]));
            assert_eq!(solved["tours"][0]["path"], set["path"]);
        }
    }
    assert_eq!(run("", "puzzle 4x4").0, 1);
}

#[test]
fn a_puzzle_keeps_the_ends_that_were_asked_for() {
    let set = answer("", "puzzle 6x6 --start a6 --closed");
    assert_eq!((&set["clues"][0], &set["closed"]), (&json!([0, 0, 1]), &json!(true)));
    assert_eq!(answer("", "puzzle 6x6 --end b6")["path"][35], json!([0, 1]));
}

#[test]
fn solve_takes_a_link_in_the_place_of_a_file_as_the_page_copies_it() {
    const WORD: &str = "p1.AgMEAAABAQIAAAMAAQkGCwyMZvZ";
    for link in [format!("https://example.org/#/puzzle?link={WORD}%5F"), format!("{WORD}_")] {
        assert_eq!(answer("", &format!("solve {link}"))["outcome"], "unique", "{link}");
    }
    assert_eq!(answer("", "solve p1.txt")["kind"], "cannot-read");
}

#[test]
fn numbers_in_order_are_checkpoints_whatever_their_size() {
    let solved =
        |grid, more| answer(grid, &format!("solve - --piece wazir --in-order --count {more}"));
    assert_eq!(solved("1 . .\n. . .\n. . 2", "")["count"], "2");
    assert_eq!(solved("1 . .\n. . .\n. . 2", "--avoid a3-b3")["count"], "1");
    let path = json!([[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]]);
    assert_eq!(solved("10 . 20\n. . .\n30 . 40", "")["tours"][0]["path"], path);
    assert_eq!(solved("1 . .\n. . .\n. 2 .", "")["kind"], "no-tour-in-order");
}

#[test]
fn a_word_tour_is_set_and_solved_in_any_script() {
    for words in [
        "Hippopotamus",
        "马走日字象走田车走直路炮",
        "कखिगीघुचूछेजैझोटौठंडढा",
        "a-be-ce-de-e-ef-ge-ha-i-jot-ka-el",
    ] {
        let arguments = format!("puzzle 3x4 --words {words}");
        let set = answer("", &arguments);
        let letter = |cell: &Value| {
            let letters = set["letters"].as_array().unwrap().iter();
            let mut there = letters.filter(|entry| (&entry[0], &entry[1]) == (&cell[0], &cell[1]));
            there.next().unwrap()[2].as_str().unwrap()
        };
        let spelt = String::from_iter(set["path"].as_array().unwrap().iter().map(letter));
        assert_eq!(spelt, words.replace('-', ""));
        for text in [run("", &arguments).1, set.to_string()] {
            let solved = answer(&text, &format!("solve - --words {words}"));
            assert_eq!(
                (&solved["outcome"], &solved["tours"][0]["path"]),
                (&json!("unique"), &set["path"])
            );
            assert_eq!(solved["level"], set["level"], "{text}");
        }
    }
}

#[test]
fn a_grid_of_letters_may_be_spaced_or_not_and_names_what_it_lacks() {
    for grid in ["ADG\nF.B\nCHE\n", "a d g\nf # b\nc h e", "A,D,G\nF,#,B\nC,H,E"] {
        assert_eq!(answer(grid, "solve - --words abcdefgh")["outcome"], "unique", "{grid}");
        let reason = &answer(grid, "solve - --words abcdefgg")["reason"];
        assert_eq!(reason, "The text has 2 of “g”, and the grid 1.");
    }
}
