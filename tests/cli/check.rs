//! `check`.

use super::*;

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
fn what_check_prints_reads_back() {
    for text in [BEVERLEY, "1 4 7 10\n12 9 2 5\n3 6 11 8", &BEVERLEY.replace("64", " .")] {
        let moves = |text: &str| piped(text, "convert - --to moves").out;
        assert_eq!(moves(&piped(text, "check -").out), moves(text));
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
