//! `cube`.

use super::*;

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
