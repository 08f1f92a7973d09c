use super::*;

fn question(board: &str, query: &str) -> Result<Question> {
    Question::parse(board.parse().unwrap(), &Options::from_query(query))
}

/// One for each condition, in their order.
const EXAMPLES: [&str; 17] = [
    "piece=zebra",
    "closed",
    "euclidean",
    "start=a1",
    "end=a1",
    "holes=b2,a1",
    "wrap=both",
    "whirling",
    "symmetry=half",
    "begun=a1,b3",
    "through=b3-a1",
    "avoid=a6-c5,b3-a1",
    "clues=a1:1,c5:9",
    "checkpoints=a1,f6,c3",
    "letters=A%20B",
    "words=a%20b",
    "with=turns=32,slope:-1/2=9",
];

#[test]
fn each_condition_is_spelt_as_it_is_read() {
    assert_eq!(EXAMPLES.len(), CONDITIONS.len());
    for (query, condition) in EXAMPLES.into_iter().zip(CONDITIONS) {
        assert!(query.starts_with(condition.parameter.name));
        assert_eq!(question("6x6", query).unwrap().options().to_query(), query);
    }
}

#[test]
fn each_condition_changes_every_spelling() {
    let plain = question("6x6", "").unwrap();
    for query in EXAMPLES {
        let other = question("6x6", query).unwrap();
        assert_ne!(other.arguments(), plain.arguments());
        assert_ne!(other.tags(), plain.tags(), "{query}");
        assert_ne!(other.in_words("tours"), plain.in_words("tours"));
    }
}

#[test]
fn long_lists_that_differ_have_names_that_differ() {
    let tags = |holes| question("8x8", &format!("holes=a1,a2,a3,a4,{holes}")).unwrap().tags();
    assert!(tags("a5")[0].starts_with("holes-5-"));
    assert_ne!(tags("a5"), tags("a6"));
}

#[test]
fn a_verb_refuses_by_name_what_it_cannot_honour() {
    let question = question("6x6", "begun=a1").unwrap();
    let error = question.check(Verb::Count).unwrap_err();
    assert_eq!(error.kind(), "condition-not-honoured");
    assert!(error.to_string().contains("begun") && question.check(Verb::Find).is_ok());
}

#[test]
fn the_closing_move_is_a_move_only_of_a_circuit() {
    let unmet = |query: &str| {
        let question = question("2x3", &format!("piece=wazir&{query}")).unwrap();
        let cells = question.board.parse_squares("a1 b1 c1 c2 b2 a2").unwrap();
        question.unmet(&question.route(cells))
    };
    assert_eq!(unmet("through=a1-a2"), Some("through"));
    assert_eq!(unmet("through=a1-a2&closed"), None);
    assert_eq!(unmet("avoid=a1-a2"), None);
    assert_eq!(unmet("avoid=a1-a2&closed"), Some("avoid"));
    assert_eq!(unmet("symmetry=half"), Some("symmetry"));
    assert_eq!(unmet("symmetry=eulerian&closed"), None);
    assert_eq!(unmet("symmetry=mirror"), None);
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

#[test]
fn no_name_or_sentence_quotes_the_words() {
    let question = question("1x6", "words=secret&letters=t e r c e s").unwrap();
    assert!(!(question.tags().concat() + &question.in_words("tours")).contains("secret"));
}
