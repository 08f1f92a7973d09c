//! Tiles, tangles and posters.

use crate::command::find::Find;
use crate::options::Options;
use crate::question::Turn;
use crate::run::Control;
use crate::search::{Answer, Method};

fn found(query: &str) -> (Method, bool) {
    let request = Find::from_options(&Options::from_query(query)).unwrap();
    match request.find(&Control::silent()).unwrap() {
        Answer::Found { tour, method } => (method, tour.is_closed()),
        Answer::None(why) => panic!("{query}: {why}"),
    }
}

#[test]
fn a_large_tour_is_of_blocks_only_if_that_is_asked_for_or_it_is_huge() {
    assert_eq!(found("board=60x60").0, Method::MergedCircuits);
    assert_eq!(found("board=60x60&tiles").0, Method::JoinedBlocks);
    assert_eq!(found("board=300x300").0, Method::JoinedBlocks);
}

#[test]
fn a_poster_has_the_best_symmetry_that_its_board_allows() {
    for (board, turn, is_closed) in [
        ("50x50", Turn::Quarter, true),
        ("40x40", Turn::Half, true),
        ("30x44", Turn::Half, true),
        ("21x21", Turn::Half, false),
        ("hexagon:8", Turn::Half, false),
    ] {
        let (method, closes) = found(&format!("board={board}&poster"));
        assert!(method == Method::FoldedBoard(turn) && (closes || !is_closed), "{board}");
    }
}
