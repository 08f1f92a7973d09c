//! Files of tours, puzzles and boards as people bring them, and what is said of their reading.

use super::*;

const SAMPLES: &str = "tests/samples/reading";
const SHAPED: &str = ".....\n.....\n....#\n#...#\n#....\n";
const SMALL: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";

/// Whether the answer has every field that is expected, with that value.
fn holds(answer: &Value, expected: &Value) -> bool {
    match (answer, expected) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, field)| holds(&answer[name], field))
        }
        (Value::Array(items), Value::Array(expected)) => {
            items.len() == expected.len() && items.iter().zip(expected).all(|(a, b)| holds(a, b))
        }
        _ => answer == expected,
    }
}

/// The answers in `truth.json` are model-labelled.
#[test]
fn each_sample_is_read_as_what_it_is_or_refused_with_its_cause() {
    let truth: Value = serde_json::from_str(include_str!("../samples/reading/truth.json")).unwrap();
    for (file, row) in truth.as_object().unwrap() {
        let command = row["command"].as_str().unwrap().replace("{}", &format!("{SAMPLES}/{file}"));
        let run = quarte(&format!("{command} --json"));
        assert!(holds(&run.json(), &row["expect"]), "{file}: {}", run.out);
    }
}

#[test]
fn solve_says_how_it_read_the_grid_and_takes_corrections() {
    let two_marks = format!("solve {SAMPLES}/role-codes.json --piece wazir");
    assert!(quarte(&two_marks).err.contains("--hole-mark"));
    let none = quarte(&format!("{two_marks} --hole-mark -1"));
    assert!(none.err.contains("Blanks are “0”. Holes are “-1”."), "{}", none.err);
    assert!(none.out.starts_with("No solution") && none.status == 1);
    assert!(none.out.contains("the wazir on the 3×4 board with a hole"), "{}", none.out);

    let titled = "Numbrix, 2 by 3\n1 . .\n. . 4\n";
    let solved = piped(titled, "solve - --json --axes swap --explain").json();
    let expected = json!({ "piece": "wazir", "sides": [3, 2], "how_kind": "grid" });
    assert!(holds(&solved, &expected), "{solved}");
    assert_eq!(solved["tours"][0]["path"][3], json!([2, 1]));
    assert_eq!(solved["tokens"][0], json!({ "text": "2", "role": "label", "route": 1 }));
    assert_eq!(piped(titled, "solve - --json --piece hidato").json()["piece"], "king");
}

#[test]
fn a_loop_with_no_numbers_is_one_solution() {
    let ring = piped("...\n.#.\n...\n", "solve - --closed --json").json();
    assert!(holds(&ring, &json!({ "outcome": "unique", "count": "1" })), "{ring}");
    assert_eq!(piped(&"......\n".repeat(5), "solve - --closed --count").out, "8\n");
    assert_eq!(piped("1..\n.#.\n...\n", "solve - --closed --count").out, "2\n");
}

#[test]
fn every_verb_takes_a_picture_as_its_board() {
    let named = "5x5 --holes e3,a2,e2,a1";
    for (verb, more) in [
        ("find", "--start a5"),
        ("count", ""),
        ("list", "--limit 1"),
        ("longest", "--closed"),
        ("best", "--fewest turns"),
        ("puzzle", ""),
    ] {
        let drawn = piped(SHAPED, &format!("{verb} - {more}"));
        let typed = quarte(&format!("{verb} {named} {more}"));
        assert_eq!((drawn.status, &drawn.out), (typed.status, &typed.out), "{verb}");
        assert!(drawn.err.contains("the 5×5 board with 4 holes"), "{verb}: {}", drawn.err);
    }
    let file = format!("{SAMPLES}/picture-no-spaces.txt");
    assert_eq!(quarte(&format!("count {file} --start a5")).out, "2\n");
    assert_eq!(piped(&SHAPED.replacen('.', "S", 1), "count -").out, "2\n");
    assert_eq!(piped("1 1 1\n1 0 1\n1 1 1", "count - --closed --hole-mark 0").out, "1\n");
    assert_eq!(piped(". . . .\n. 5 . .\n. . . .", "longest - --json").status, 2);
    assert_eq!(piped(SHAPED, "magic count - --json").status, 2);
    assert_eq!(quarte("find no-such-board.txt --json").json()["kind"], "cannot-read");
}

#[test]
fn check_holds_a_tour_to_the_conditions() {
    for (conditions, unmet) in [
        ("--start a3 --end a2 --through c2-a3 --avoid a3-b1 --clues d2:5 --begun a3,c2", None),
        ("--closed", Some("closed")),
        ("--start a2", Some("start")),
        ("--through a3-b1", Some("through")),
        ("--clues d2:6", Some("clues")),
        ("--symmetry half", Some("symmetry")),
    ] {
        let run = piped(SMALL, &format!("check - {conditions} --json"));
        assert_eq!((run.status, &run.json()["unmet"]), (unmet.is_some().into(), &json!(unmet)));
        assert_eq!(run.json()["tour"], true);
    }
    assert!(piped(SMALL, "check - --start a2").out.contains("It does not meet --start a2."));
    assert_eq!(piped(SMALL, "check - --start h8").status, 2);
    assert_eq!(piped(SMALL, "check - --holes b2 --json").json()["kind"], "on-hole");
    assert_eq!(piped("a3 b1 c3 a2 c1 b3 a1 c2", "check - --holes b2 --closed").status, 0);
}

#[test]
fn check_counts_the_tours_and_names_one_that_is_missing() {
    for (question, count) in [("3x4", 8), ("5x6 --closed", 8)] {
        let conditions = question.split_once(' ').map_or("", |parts| parts.1);
        let listed = quarte(&format!("list {question} --limit 100")).out;
        let moves = piped(&listed, "convert - --to json").out;
        let tours = Vec::from_iter(moves.lines());
        let check = |tours: &[&str]| {
            piped(&tours.join("\n"), &format!("check - {conditions} --expect {count} --json"))
        };
        assert_eq!((tours.len(), check(&tours).status), (count, 0));
        assert_eq!(check(&[&tours[1..], &tours[1..2]].concat()).status, 1);
        assert_eq!(check(&[&tours[..], &tours[..1]].concat()).status, 1);
        let short = check(&tours[1..]);
        assert_eq!((short.status, &short.json()["passed"]), (1, &json!(false)));
        let sides = &short.json()["tours"][0]["sides"];
        let missing = json!({ "sides": sides, "path": short.json()["missing"] }).to_string();
        let mended = check(&[&tours[1..], &[missing.as_str()]].concat());
        assert_eq!((mended.status, &mended.json()["summary"]["diagrams"]), (0, &json!(count)));
    }
    assert!(piped(SMALL, "check - --expect 2").out.contains("This one is missing:"));
}

#[test]
fn check_measures_a_tour_as_best_does() {
    let best = quarte("best 5x6 --closed --fewest crossings --json");
    let measured = piped(&best.out, "check - --json").json();
    assert_eq!(measured["measures"]["crossings"], best.json()["value"]);
    let corners =
        |measures: &Value| ["turns", "straight"].map(|name| measures[name].as_u64().unwrap());
    assert_eq!(corners(&measured["measures"]).iter().sum::<u64>(), 30);
    assert_eq!(corners(&measured["path_measures"]).iter().sum::<u64>(), 28);
}

#[test]
fn check_ends_undecided_if_its_input_outlasts_the_timeout() {
    let mut child = spawn("check - --timeout 0.05");
    let _held_open = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}
