//! The `quarte` command, run as a script runs it.
#![cfg(feature = "cli")]

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

const BEVERLEY: &str = include_str!("samples/beverley.txt");

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quarte"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn piped(input: &str, arguments: &str) -> Run {
    let mut child = spawn(arguments);
    // The command may refuse its arguments, and close the pipe, before it reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn quarte(arguments: &str) -> Run {
    piped("", arguments)
}

#[test]
fn count_sweeps_other_boards() {
    for (arguments, count) in [
        ("3x3 --holes b2 --closed --directed", "2"),
        ("3x3 --holes b2 --start a1 --end b3", "1"),
        ("1x5 --piece wazir --wrap files", "5"),
    ] {
        let run = quarte(&format!("count {arguments}"));
        assert_eq!((run.status, run.out.trim()), (0, count), "{arguments}");
        assert_eq!(quarte(&format!("--json count {arguments} --threads 1")).json()["count"], count);
    }
    assert_eq!(quarte("count 3x10..12 --closed --bfile").out, "10 16\n11 0\n12 176\n");
    assert_eq!(quarte("count 6x8 --closed --estimate --json").json()["oeis"], "A175881");
    for (arguments, cause) in
        [("12x12", "too wide"), ("5x5 --start z9", "--start"), ("5x5 --memory 0", "at least 1")]
    {
        let run = quarte(&format!("count {arguments}"));
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn count_keeps_its_rows_at_the_memory_cap() {
    let run = quarte("count 7x1..20 --closed --memory 20");
    assert!(
        run.status == 3 && run.out.starts_with("1  0\n") && run.err.contains("20 MB"),
        "{}",
        run.err
    );
    let json = quarte("count 7x1..20 --closed --memory 20 --json").json();
    assert_eq!((&json["outcome"], &json["counts"][0]["count"]), (&json!("undecided"), &json!("0")));
}

#[test]
fn count_gives_a_range() {
    assert_eq!(quarte("count 4x3..6 --bfile").out, "3 8\n4 0\n5 82\n6 744\n");
    assert_eq!(quarte("count 4x9..10").out, " 9  189688\n10  1213112\n");
    assert_eq!(
        quarte("count 4x5..6 --json").json()["counts"][1],
        json!({ "n": 6, "count": "744" })
    );
}

#[test]
fn a_b_file_remarks_on_another_index_and_on_overlong_terms() {
    let five = quarte("count 5x1..9 --closed --bfile");
    assert_eq!(five.out, "1 0\n2 0\n3 8\n4 44202\n");
    assert!(five.err.contains("A175855 (its term n is the 5×2n board)"), "{}", five.err);
    assert_eq!(quarte("count 4x8 --symmetric --bfile").out, "");
    assert_eq!(quarte("count 4x1..9 --bfile").err, "");

    let long = quarte("count 4x1530..1535 --bfile");
    let terms = Vec::from_iter(long.out.lines().map(|line| line.split_once(' ').unwrap()));
    let (overlong, _) = terms.iter().find(|(_, count)| count.len() > 1000).unwrap();
    assert_eq!((long.status, terms.len()), (0, 6));
    assert!(long.err.contains(&format!("before term {overlong}.")), "{}", long.err);
}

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
fn check_reports_a_magic_tour() {
    let run = quarte("check tests/samples/beverley.txt --json");
    let expected = json!({ "sides": [8,
        8], "visited": 64, "legal": true, "complete": true, "closed": false, "magic": true });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&run.json()[field], value, "{field}");
    }
    assert_eq!((run.status, &run.json()["path"][1]), (0, &json!([1, 2])));
    let text = piped(BEVERLEY, "check -").out;
    assert!(
        text.contains("every rank and file adds up to 260") && text.contains("260  60  20"),
        "{text}"
    );
}

#[test]
fn check_names_what_fails() {
    let illegal = piped("a1 b3\nc5 c6", "check -");
    assert_eq!(illegal.status, 1);
    assert!(
        illegal.out.contains("on line 2, the step from 3 on c5 to 4 on c6")
            && illegal.out.contains("*3")
    );
    let misnumbered = piped(&BEVERLEY.replace("64", "65"), "check - --json");
    assert_eq!((misnumbered.status, &misnumbered.json()["legal"]), (1, &json!(false)));
    assert!(
        piped("1 4 7 10\n12 9 2 5\n3 6 11 8", "check -")
            .out
            .contains("Not magic: rank 3 adds up to 22, not 26")
    );
    assert_eq!(piped(BEVERLEY, "check - --piece zebra").status, 1);
    let ring = "1 4 7\n6 . 2\n3 8 5";
    assert!(piped(ring, "check -").out.contains("--blanks holes"));
    assert_eq!(piped(ring, "check - --blanks holes").status, 0);
}

#[test]
fn every_text_form_reads_back() {
    let path = &piped(BEVERLEY, "check - --json").json()["path"];
    for form in ["grid", "moves", "csv", "json", "link", "svg --json"] {
        let converted = piped(BEVERLEY, &format!("convert - --to {form}"));
        assert_eq!((converted.status, &*converted.err), (0, ""));
        assert_eq!(&piped(&converted.out, "check - --json").json()["path"], path, "{form}");
    }
    let link = piped(BEVERLEY, "convert - --to link").out;
    assert!(link.starts_with("#t1.") && link.trim().len() <= 48);
    assert_eq!(&quarte(&format!("check {link} --json")).json()["path"], path);
    assert!(piped(BEVERLEY, "convert - --to svg").out.contains("<svg"));
    assert!(piped(BEVERLEY, "convert - --to tikz").out.contains("\\begin{tikzpicture}"));
}

#[test]
fn what_check_prints_reads_back() {
    for text in [BEVERLEY, "1 4 7 10\n12 9 2 5\n3 6 11 8", &BEVERLEY.replace("64", " .")] {
        let moves = |text: &str| piped(text, "convert - --to moves").out;
        assert_eq!(moves(&piped(text, "check -").out), moves(text));
    }
}

#[test]
fn convert_paints_images() {
    let image = |options: &str| {
        let command = format!("convert tests/samples/beverley.txt {options}");
        let bytes = spawn(&command).wait_with_output().unwrap().stdout;
        assert_eq!(quarte(&format!("{command} --json")).json()["base64"], STANDARD.encode(&bytes));
        bytes
    };
    let png =
        |options| tiny_skia::Pixmap::decode_png(&image(&format!("--to png {options}"))).unwrap();
    let is_grey =
        |png: &tiny_skia::Pixmap| png.pixels().iter().all(|pixel| pixel.red() == pixel.blue());
    let dark =
        |png: &tiny_skia::Pixmap| png.pixels().iter().filter(|pixel| pixel.red() < 60).count();
    let usual = png("");
    let print = png("--width 300 --print --layers numbers");
    assert_eq!(
        (usual.width(), is_grey(&usual), print.width(), is_grey(&print)),
        (800, false, 300, true)
    );
    assert!(dark(&print) > 200 + dark(&png("--width 300 --print --layers colour")));

    let bytes = image("--to gif --width 120");
    let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
    assert_eq!(Vec::from_iter(frames.map(|frame| frame.unwrap().width)), [120; 64]);
}

#[test]
fn convert_warns_of_tikz_that_is_too_large_for_pdflatex() {
    let tour = quarte("find 100x100").out;
    let run = piped(&tour, "convert - --to tikz --layers path,numbers");
    assert!(run.status == 0 && run.err.starts_with("warning: ") && run.err.contains("LuaLaTeX"));
    let object = piped(&tour, "convert - --to tikz --layers path,numbers --json").json();
    assert_eq!(format!("warning: {}\n", object["warning"].as_str().unwrap()), run.err);
    assert_eq!(piped(&tour, "convert - --to tikz").err, "");
}

#[test]
fn a_timeout_stops_a_conversion() {
    for (board, form) in [
        ("100x100", "gif --width 2000"),
        ("100x100", "png --width 7000"),
        ("256x256", "tikz"),
        ("1000x1000", "csv"),
    ] {
        let tour = quarte(&format!("find {board}")).out;
        let run = piped(&tour, &format!("convert - --to {form} --timeout 0.001 --json"));
        assert_eq!((run.status, &run.json()["outcome"]), (3, &json!("undecided")), "{form}");
    }
}

#[test]
fn convert_keeps_the_layers_of_a_link() {
    let to = |input: &str, options: &str| piped(input, &format!("convert - --to {options}")).out;
    let link = to(BEVERLEY, "link --layers quartes,colour");
    assert_eq!(to(&link, "link"), link);
    assert_eq!(to(&link, "svg"), to(BEVERLEY, "svg --layers quartes,colour"));
    assert_eq!(to(&link, "svg --layers path"), to(BEVERLEY, "svg --layers path"));
    assert_ne!(to(&link, "svg"), to(BEVERLEY, "svg"));
}

#[test]
fn the_cells_that_a_reason_calls_lit_are_named() {
    assert!(quarte("count 2x6").err.contains("The lit cells: a2"));
    let run = quarte("find 4x4");
    assert!(run.out.contains("one of them lit"), "{}", run.out);
    assert_eq!(run.err, "The lit cells: a4 c3 b2 d1\n");
    assert_eq!(quarte("find 5x5 --closed").err, "");
}

#[test]
fn convert_shows_the_layers_asked_for() {
    let to = |options: &str| piped(BEVERLEY, &format!("convert - --to {options}"));
    assert_eq!(to("link --layers sums,path,numbers").out, to("link").out);
    assert!(
        to("svg --layers sums").out.contains(">260<")
            && !to("svg --layers path").out.contains(">260<")
    );
    for (options, cause) in [
        ("png --width 0", "at least 1"),
        ("gif --width 2001", "at most 2000"),
        ("svg --width 300", "only to png and gif"),
        ("grid --print", "--print applies"),
        ("csv --layers path", "--layers applies"),
        ("svg --layers strip", "three or more dimensions"),
    ] {
        let run = to(options);
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{options}: {}",
            run.err
        );
    }
}

#[test]
fn convert_keeps_several_tours_apart() {
    let mixed = format!(
        "{}{}",
        include_str!("samples/version-1.json"),
        piped(BEVERLEY, "convert - --to json").out
    );
    for form in ["grid", "moves", "csv", "link"] {
        assert_eq!(
            piped(&piped(&mixed, &format!("convert - --to {form}")).out, "convert - --to json").out,
            mixed
        );
    }
    assert!(piped(&mixed, "convert - --to svg").err.contains("--tour"));
    assert!(piped(&mixed, "convert - --to moves --tour 2").out.starts_with("a8 c7"));
}

#[test]
fn magic_catalogue_lists_the_stored_forms() {
    let checked = piped(&quarte("magic catalogue --json").out, "check - --json").json();
    let tours = checked["tours"].as_array().unwrap();
    assert_eq!(tours.len(), 140);
    assert!(tours.iter().all(|tour| tour["magic"] == true));
    assert_eq!(
        quarte("magic catalogue --compact").out,
        include_str!("../src/magic/catalogue/forms.txt")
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
fn bad_input_is_status_2_with_its_cause() {
    for (arguments, cause) in [
        ("count 4x0", "at least 1"),
        ("count 4x8 --geometric --symmetric", "cannot be used with"),
        ("count 4x2000000", "limit"),
        ("find 8x8 --piece dragon", "not a piece"),
        ("find 8x8 --start z9", "in --start"),
        ("find 8x8 --threads 0", "at least 1"),
        ("find 8x8 --timeout soon", "seconds"),
        ("find", "<BOARD>"),
        ("check no-such-file", "no-such-file"),
        ("check -", "empty"),
        ("convert tests/samples/beverley.txt --to words", "2^k"),
        ("convert tests/samples/beverley.txt --to grid --tour 2", "no tour 2"),
    ] {
        let run = quarte(arguments);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.err.contains(cause), "{arguments}: {}", run.err);
        let run = quarte(&format!("{arguments} --json"));
        assert_eq!(run.status, 2, "{arguments}");
        assert!(run.json()["error"].as_str().unwrap().contains(cause), "{arguments}: {}", run.out);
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
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn("count 4x1..1000 --bfile");
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
}

#[test]
fn every_command_has_help_with_examples() {
    for command in ["", "count", "find", "check", "convert", "magic regular"] {
        let run = quarte(&format!("{command} --help"));
        assert!(run.status == 0 && run.out.contains("Examples:"), "{command}");
    }
}

#[test]
fn cube_locates_the_cells_of_the_tour_that_find_prints() {
    let tour = quarte("find 2^10 --piece threeleaper --euclidean --seed 4").out;
    let word = tour.lines().nth_back(24).unwrap();
    assert_eq!(quarte("cube 10 --piece threeleaper --seed 4 --number 1000").out.trim(), word);
    assert_eq!(
        quarte(&format!("cube 10 --piece threeleaper --seed 4 --word {word}")).out,
        "1000\n"
    );
    let last = quarte("cube 64 --piece zebra --number 18446744073709551616 --json").json();
    assert_eq!((&last["number"], &last["word"]), (&last["total"], &last["basis"][63]));
}

#[test]
fn what_cube_prints_passes_check() {
    let listed = quarte("cube 10 --piece threeleaper --backtrack 3");
    assert!(listed.err.contains("3 closed tours"), "{}", listed.err);
    for text in [listed.out, quarte("cube 10 --piece threeleaper --backtrack 3 --json").out] {
        let checked = piped(&text, "check - --json");
        assert_eq!(
            (checked.status, checked.json()["tours"].as_array().map(Vec::len)),
            (0, Some(3))
        );
    }
    let doubled = piped(&quarte("cube 6 --double").out, "check - --json").json();
    assert_eq!((&doubled["visited"], &doubled["closed"]), (&json!(128), &json!(true)));
    assert_eq!(quarte("cube 6 --double --json").json()["stages"][4]["path"], doubled["path"]);
}

#[test]
fn cube_tells_no_tour_from_bad_input() {
    for arguments in ["5 --number 1", "12 --piece camel --backtrack 1"] {
        let run = quarte(&format!("cube {arguments} --json"));
        assert_eq!((run.status, &run.json()["outcome"]), (1, &json!("none")), "{arguments}");
    }
    for arguments in [
        "6",
        "6 --double --number 1",
        "6 --number 65",
        "65 --number 1",
        "5 --double",
        "6 --backtrack 0",
    ] {
        let run = quarte(&format!("cube {arguments} --json"));
        assert!(run.status == 2 && run.json()["error"].is_string(), "{arguments}");
    }
}

#[test]
fn check_names_a_known_tour() {
    let reversed = Vec::from_iter(BEVERLEY.lines().rev().filter(|line| !line.contains("ever")));
    let object = piped(&reversed.join("\n"), "check - --json").json();
    assert_eq!(object["known"], "Beverley’s magic tour");
    assert_eq!(
        (&object["known_id"], &object["known_changes"]),
        (&json!("beverley"), &json!("reflected"))
    );
    assert!(piped(BEVERLEY, "check -").out.contains("This is Beverley’s magic tour."));
    let unknown = piped(&quarte("find 8x8").out, "check - --json").json();
    assert_eq!(unknown.get("known"), Some(&json!(null)));
}

#[test]
fn convert_draws_several_tours_as_a_plate() {
    let tours = format!("{}\n{BEVERLEY}", quarte("find 6x6").out);
    let svg = piped(&tours, "convert - --to svg --plate").out;
    assert!(svg.contains(">1</text>") && svg.contains(">2. Beverley’s magic tour</text>"));
    assert_eq!(svg.matches("<text").count(), 2);
    let numbered = piped(&tours, "convert - --to tikz --plate --style numbered --json").json();
    assert_eq!(numbered["text"].as_str().unwrap().matches("pgftext").count(), 2 + 36 + 64);
    assert_eq!(numbered["tours"].as_array().unwrap().len(), 2);
    for (options, cause) in [
        ("--to svg", "--plate"),
        ("--to gif --plate", "applies only to"),
        ("--to svg --plate --style quartes", "6×6"),
        ("--to svg --plate --style line --layers path", "cannot be used with"),
    ] {
        let run = piped(&tours, &format!("convert - {options}"));
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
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

#[test]
fn best_says_what_is_proved_and_keeps_its_tour_when_time_is_up() {
    let answer = quarte("best 8x8 --closed --fewest turns --json").json();
    assert_eq!((&answer["value"], &answer["proved"]), (&json!(45), &json!(true)));
    assert_eq!(piped(&answer.to_string(), "check - --json").json()["closed"], true);
    let run = quarte("best 10x10 --fewest crossings --effort 10000 --timeout 1 --json");
    assert_eq!((run.status, &run.json()["kind"]), (0, &json!("stopped")));
    assert_eq!(run.json()["proved"], false);
    assert_eq!(quarte("best 4x4 --most right --json").json()["outcome"], "none");
    for (arguments, kind) in [
        ("8x8", "missing-option"),
        ("8x8 --fewest turns --most turns", "conflicting-options"),
        ("8x8 --most 45", "no-such-angle"),
        ("8x8 --most right --symmetry half", "condition-not-honoured"),
    ] {
        let run = quarte(&format!("best {arguments} --json"));
        assert_eq!((run.status, &run.json()["kind"]), (2, &json!(kind)), "{arguments}");
    }
    assert!(quarte("best 8x8 --most bends").err.contains("“bends” is not a measure"));
}

#[test]
fn longest_counts_moves_and_a_circuits_closing_one() {
    for (arguments, moves, cells) in [("4x4", 14, 15), ("6x6 --uncrossed --closed", 12, 12)] {
        let answer = quarte(&format!("longest {arguments} --json")).json();
        assert_eq!((&answer["moves"], &answer["proved"]), (&json!(moves), &json!(true)));
        assert_eq!(answer["path"].as_array().unwrap().len(), cells);
    }
    let run = quarte("longest 2x9 --closed --json");
    assert_eq!((run.status, &run.json()["outcome"]), (1, &json!("none")));
}
