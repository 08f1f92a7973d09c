//! What every command does alike.

use super::*;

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
