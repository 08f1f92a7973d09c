//! Whatever is stopped keeps what it has finished, and the limits hold from the first step.

use super::*;
use std::io::{BufRead, BufReader};

/// It would take hours, and its first rows take moments.
const ENDLESS_RANGE: &str = "count 6x1..7000 --closed";
const BLANK_CHESSBOARD: &str = ". . . . . . . .\n";

/// Gives it longer and longer, until it has finished something under this key.
fn stopped(input: &str, arguments: &str, key: &str) -> Value {
    for seconds in [0.5, 2.0, 8.0, 32.0] {
        let run = piped(input, &format!("{arguments} --timeout {seconds} --json"));
        let answer = run.json();
        assert_eq!((run.status, &answer["kind"]), (3, &json!("out-of-time")), "{arguments}");
        if answer[key].as_array().is_some_and(|kept| !kept.is_empty()) {
            return answer[key].clone();
        }
    }
    panic!("{arguments} kept nothing");
}

#[test]
fn a_table_keeps_its_rows() {
    assert_eq!(stopped("", ENDLESS_RANGE, "counts")[0]["count"], "0");
    let rows = stopped("", "count 3x10..3000 --closed --by-symmetry", "symmetries");
    assert_eq!(rows[0]["diagrams"], "16");
}

#[test]
fn a_range_that_meets_a_hopeless_board_keeps_the_rows_before_it() {
    let run = quarte("count 13x13..14 --closed --geometric --json");
    let answer = run.json();
    assert_eq!((run.status, &answer["kind"]), (3, &json!("too-wide-to-count")), "{answer}");
    assert_eq!(answer["counts"][0]["count"], "0");
}

#[test]
fn a_search_keeps_the_tours_that_it_has_found() {
    let tours = stopped(&BLANK_CHESSBOARD.repeat(8), "solve - --count", "tours");
    assert_eq!(tours[0]["path"].as_array().unwrap().len(), 64);
}

#[test]
fn a_closed_pipe_ends_a_range() {
    let mut child = spawn(ENDLESS_RANGE);
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_what_is_finished_and_then_takes_its_course() {
    use std::os::unix::process::ExitStatusExt;
    let mut child = spawn(ENDLESS_RANGE);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap().trim(), "1  0");
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    lines.for_each(|line| assert_eq!(line.unwrap().split_whitespace().count(), 2));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("undecided: cancelled"));
}

#[test]
fn the_clock_runs_while_input_is_awaited() {
    for command in ["solve -", "check -", "convert - --to grid", "merge -", "magic complete -"] {
        let mut child = spawn(&format!("{command} --timeout 0.05 --json"));
        let _held_open = child.stdin.take();
        let output = child.wait_with_output().unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &answer["kind"]), (Some(3), &json!("out-of-time")));
    }
}

#[test]
fn the_cap_on_memory_holds_before_a_sweep_begins() {
    for arguments in [
        "count 1x100000 --piece wazir",
        "list 1x100000 --piece wazir",
        "count 2x1..9000 --piece wazir --closed",
        "count 4x1000000",
    ] {
        let run = quarte(&format!("{arguments} --memory 10 --json"));
        assert_eq!((run.status, &run.json()["kind"]), (3, &json!("memory-cap")), "{arguments}");
    }
    assert_eq!(quarte("count 301x301 --closed --memory 1").out, "0\n");
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_cap_is_within_the_limits_of_the_process() {
    let script = "ulimit -d 200000 && exec \"$0\" count 8x8 --estimate --threads 1";
    let program = env!("CARGO_BIN_EXE_quarte");
    let output = Command::new("sh").args(["-c", script, program]).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.contains("163 MB"), "{said}");
}
