//! What an answer says: its lit cells, its kind and its legend.

use super::*;

#[test]
fn a_shortage_of_neighbours_gives_counts_that_the_board_bears_out() {
    let question = question("8x8", "zebra", true);
    let reason = obstruction(&question).to_string();
    let Obstruction { lit, contrast, .. } = obstruction(&question);
    let Question { board, piece, .. } = &question;
    let gives =
        |cell| lit.iter().filter(|&&other| piece.connects(board, cell, other)).count().min(2);
    let need = 2 * lit.len();
    let supply = board.cells().map(gives).sum::<usize>();
    assert!(supply < need);
    assert_eq!(contrast, Vec::from_iter(board.cells().filter(|&cell| gives(cell) > 0)));
    assert!(reason.contains(&format!("{} lit cells takes {need} moves.", lit.len())), "{reason}");
    assert!(reason.contains(&format!("only {supply} such moves")), "{reason}");
    let open = obstruction(&Question { closed: false, ..question }).to_string();
    assert!(open.contains("at most one can be an end of the tour"), "{open}");
}

#[test]
fn obstructions_light_their_cells() {
    let shows = |question: Question, words: &str, lit: usize, contrast: usize| {
        let found = obstruction(&question);
        assert!(found.to_string().contains(words), "{found:?}");
        assert_eq!((found.lit.len(), found.contrast.len()), (lit, contrast), "{found:?}");
    };
    shows(question("8x8", "camel", false), "a + b even", 32, 32);
    shows(question("5x5", "knight", true), "13 cells of one colour and 12", 13, 12);
    shows(Question { start: Some(1), ..question("5x5", "knight", false) }, "The start b5", 1, 13);
    shows(
        Question { start: Some(0), end: Some(63), ..question("8x8", "knight", false) },
        "same colour",
        2,
        32,
    );
    shows(
        Question { start: Some(0), end: Some(1), ..question("8x8", "knight", true) },
        "not one move",
        2,
        0,
    );
    shows(question("4x9", "knight", true), "outer ranks", 18, 18);
    shows(Question { end: Some(1), ..question("9x4", "knight", false) }, "inner cell b9", 1, 18);
    shows(question("3x3", "knight", false), "no move to or from b2", 1, 0);
    shows(question("2x6", "knight", true), "only one move", 8, 0);
    shows(question("9x9", "threeleaper", false), "9 separate parts", 9, 0);
    shows(question("3x6", "knight", true), "Schwenk", 5, 6);
    shows(question("4x4", "knight", false), "4 parts", 4, 0);
    shows(question("12x12", "zebra", false), "exhausted by exact search", 0, 0);
    shows(question("1x1", "knight", true), "single cell", 1, 0);
    shows(question("4095x4095", "knight", true), "equal numbers", 0, 0);
    shows(question("2x8000000", "knight", false), "only two ends", 4, 0);
    shows(euclidean("2^13", "zebra", true), "opposite corners", 2, 0);
    assert!(obstruction(&question("3x8", "knight", true)).to_string().contains("Schwenk"));
}

#[test]
fn reasons_and_methods_carry_their_kinds_and_numbers() {
    let uneven = obstruction(&question("5x5", "knight", true));
    assert_eq!(uneven.reason, Reason::UnequalColours { more: 13, fewer: 12, closed: true });
    assert_eq!(uneven.kind(), "unequal-colours");
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&uneven).unwrap()), Ok(uneven));
    let method = |question| match answer(&question) {
        Answer::Found { method, .. } => method.kind(),
        Answer::None(obstruction) => panic!("{obstruction}"),
    };
    assert_eq!(method(question("1x1", "knight", false)), "only-way");
    assert_eq!(method(question("40x40", "knight", true)), "joined-blocks");
    assert_eq!(method(euclidean("2^6", "knight", true)), "gray-code");
}

#[test]
fn a_legend_is_given_exactly_when_the_words_speak_of_lit_cells() {
    let boards = ["1x1", "2x5", "3x3", "3x6", "3x8", "4x4", "4x5", "5x5", "6x6", "3x3x3", "2^4"];
    let mut random = Random::new(6);
    let mut kinds = std::collections::BTreeSet::new();
    for _ in 0..3000 {
        let symmetry = random.pick(&[None, None, Some(Turn::Half)]);
        let pieces = ["knight", "wazir", "zebra", "camel+zebra"];
        let question = Question { symmetry, ..random_question(&boards, &pieces, &mut random) };
        let Answer::None(found) = answer(&question) else { continue };
        let speaks = found.to_string().contains(" lit");
        assert_eq!(found.legend(&question.board).is_some(), speaks, "{found:?}");
        kinds.insert(found.kind());
    }
    assert!(kinds.len() >= 15, "{kinds:?}");
}
