use super::{is_sound, reads_as, small};
use crate::board::{Board, Piece};
use crate::notation::{Hints, write};
use crate::tour::{Route, beverley};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn routes() -> impl Strategy<Value = Route> {
    let sides = prop_oneof![
        prop::collection::vec(1..6u32, 1..5),
        (1..4u32, 20..40u32).prop_map(|(ranks, files)| vec![ranks, files]),
        (1..8usize).prop_map(|k| vec![2; k]),
    ];
    let piece = (prop::collection::vec((0..4u32, 1..4u32), 1..3), any::<bool>());
    let cells = |most| prop::collection::vec(any::<u32>(), 0..most);
    (sides, piece, any::<u32>(), cells(3), cells(60), any::<bool>()).prop_map(|parts| {
        let (sides, (leaps, euclidean), wraps, holes, cells, distinct) = parts;
        let board =
            Board::new(sides.clone()).unwrap().with_wraps(wraps % (1 << sides.len())).unwrap();
        let [holes, mut cells] =
            [holes, cells].map(|list| Vec::from_iter(list.iter().map(|x| x % board.size())));
        let board = board.clone().with_holes(holes).unwrap_or(board);
        let mut seen = std::collections::BTreeSet::new();
        cells.retain(|&cell| !distinct || (seen.insert(cell) && !board.is_hole(cell)));
        Route { board, piece: Piece::new(leaps).unwrap().with_euclidean(euclidean), cells }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1848),
        failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_written_reads_back(route in routes()) {
        for writer in [write::grid, write::moves, write::csv, write::words, write::json] {
            reads_as(&writer(&route), &route);
        }
    }

    #[test]
    fn any_text_is_read_or_refused(
        text in r#"([0-9]{1,2}[ ,]|[0-9]{1,11}|[a-iNz][0-9]|[01]{4} |[-.,;:|#()\[\]{}<>"\\\t é→]|\n|\n\n|end |word ){0,60}"#,
        board in prop::option::of(prop::collection::vec(1..5u32, 1..4)),
        blanks_are_holes: Option<bool>,
    ) {
        let hints = Hints { board: board.map(|sides| Board::new(sides).unwrap()),
            blanks_are_holes, ..Hints::default() };
        is_sound(text.as_bytes(), &hints);
    }

    #[test]
    fn damaged_text_is_read_or_refused(
        route in prop_oneof![routes(), Just(beverley()), Just(small())],
        edits in prop::collection::vec((any::<usize>(), 0..12usize, r"[0-9a-c ,.#\n\[\]-]{0,3}"),
            1..5),
    ) {
        for writer in [write::grid, write::moves, write::csv, write::words, write::json] {
            let mut bytes = writer(&route).into_bytes();
            for (at, cut, insert) in &edits {
                let at = at % (bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + cut), insert.bytes());
            }
            is_sound(&bytes, &Hints::default());
        }
    }
}
