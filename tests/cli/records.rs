//! `best` and `longest`.

use super::*;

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
        ("8x8 --most crossings --wrap both", "no-plane-to-measure-in"),
    ] {
        let run = quarte(&format!("best {arguments} --json"));
        assert_eq!((run.status, &run.json()["kind"]), (2, &json!(kind)), "{arguments}");
    }
    assert!(quarte("best 8x8 --most bends").err.contains("“bends” is not a measure"));
}

/// The plain 5×5 has no closed tour, so a sentence that left out the joins would be false.
#[test]
fn a_tour_of_a_torus_is_said_to_be_one() {
    let found = quarte("find 5x5 --wrap both --closed");
    assert!(found.err.contains("A closed tour of the 5×5 torus by"), "{}", found.err);
    assert!(piped(&found.out, "check -").out.contains("knight on the 5×5 torus."));
    let best = quarte("best 5x5 --wrap both --closed --most 53");
    assert!(best.err.contains("A closed tour of the 5×5 torus with"), "{}", best.err);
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
