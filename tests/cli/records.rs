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
        ("8x8 --most right --wrap both", "condition-not-honoured"),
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
