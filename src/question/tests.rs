use super::*;

fn question(board: &str, query: &str) -> Result<Question> {
    Question::parse(board.parse().unwrap(), &Options::from_query(query))
}

#[test]
fn each_condition_sets_what_it_reports_and_nothing_else() {
    let examples = [
        "piece=zebra",
        "closed",
        "euclidean",
        "start=a1",
        "end=a1",
        "holes=a1,b2",
        "wrap=both",
        "symmetry=half",
        "begun=a1,b3",
        "through=a1-b3",
        "avoid=a1-b3,(0,0)-(1,2)",
        "clues=a1:1,c5:9",
    ];
    assert_eq!(examples.len(), CONDITIONS.len());
    for (place, query) in examples.into_iter().enumerate() {
        let question = question("6x6", query).unwrap();
        let set = (0..CONDITIONS.len()).filter(|&other| (CONDITIONS[other].is_set)(&question));
        assert_eq!(Vec::from_iter(set), [place], "{query}");
    }
}

#[test]
fn a_verb_refuses_by_name_what_it_cannot_honour() {
    let question = question("6x6", "begun=a1").unwrap();
    let error = question.to_count().unwrap_err();
    assert_eq!(error.kind(), "condition-not-honoured");
    assert!(error.to_string().contains("begun") && question.to_find(0).is_ok());
}

#[test]
fn wrapping_the_files_joins_left_to_right() {
    let wraps =
        |board, way| question(board, &format!("wrap={way}")).map(|question| question.board.wraps());
    assert_eq!(["", "ranks", "files", "both"].map(|way| wraps("3x5", way).unwrap()), [0, 1, 2, 3]);
    assert_eq!(wraps("3x4x5", "both"), Ok(6));
    assert_eq!(wraps("7^1", "ranks").unwrap_err().kind(), "no-ranks-to-wrap");
    assert_eq!(wraps("3x5", "torus").unwrap_err().kind(), "not-a-choice");
}
