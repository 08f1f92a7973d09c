use super::*;
use crate::error::Refusal;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn boards_read_as_people_write_them() {
    assert_eq!(board("4x8").sides(), [4, 8]);
    assert_eq!(board(" 4 × 1,000 ").sides(), [4, 1000]);
    assert_eq!(board("3X2^2").sides(), [3, 2, 2]);
    for text in ["4x8", "3x4x5", "2^10", "7^1", "4096x4096"] {
        assert_eq!(board(text).to_string(), text);
    }
}

#[test]
fn bad_boards_name_the_cause() {
    for (text, cause) in [
        ("8", "not a board"),
        ("4x0", "at least 1"),
        ("4x-3", "“-3”"),
        ("4x2.5", "whole number"),
        ("4x2,5", "whole number"),
        ("4x", "missing"),
        ("4097x4096", "16,777,216"),
        ("65536x65536", "16,777,216"),
        ("2^25", "limit of 24"),
        ("4x99999999999999999999", "over the limit"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn every_cell_is_found_by_its_name() {
    assert_eq!(board("4x8").name(24), "a1");
    assert_eq!(board("2x30").name(27), "ab2");
    assert_eq!(board("2^4").name(5), "0101");
    assert_eq!(board("3x4x5").name(59), "(2,3,4)");
    for board in ["3x800", "2x2", "2^5", "3x4x5", "9^1"].map(board) {
        let names: Vec<String> = board.cells().map(|cell| board.name(cell)).collect();
        assert_eq!(
            board.parse_squares(&names.join(", ")).unwrap(),
            board.cells().collect::<Vec<_>>()
        );
    }
    for (text, cause) in
        [("i1", "off the"), ("a0", "off the"), ("a9", "off the"), ("é", "not a square")]
    {
        assert!(
            Board::chess().parse_square(text).unwrap_err().to_string().contains(cause),
            "{text}"
        );
    }
}

#[test]
fn pieces_read_by_name_pair_and_sum() {
    let piece = |text: &str| text.parse::<Piece>();
    assert_eq!(piece("Zebra"), piece("(3, 2)"));
    assert_eq!(piece("4,3+0,5").unwrap().to_string(), "fiveleaper");
    assert_eq!(piece("knight + wazir").unwrap().to_string(), "wazir+knight");
    assert_eq!(piece("5,2").unwrap().title(), "(2,5)-leaper");
    assert!(piece("0,0").unwrap_err().to_string().contains("never moves"));
    assert!(piece("jester").unwrap_err().to_string().contains("“jester” is not a piece"));
    assert!(piece("1,99999").unwrap_err().to_string().contains("limit"));
}

#[test]
fn generated_moves_are_exactly_those_that_measure_right() {
    let mut targets = Vec::new();
    for text in ["5x6", "1x7", "7^1", "3x4x2", "2^6", "3^4"] {
        for wraps in 0..4 {
            let Ok(board) = board(text).with_holes(vec![3]).unwrap().with_wraps(wraps) else {
                continue;
            };
            for name in
                ["wazir", "ferz", "knight", "threeleaper", "zebra", "king", "fiveleaper", "2,6"]
            {
                for euclidean in [false, true] {
                    let piece = name.parse::<Piece>().unwrap().with_euclidean(euclidean);
                    for from in board.cells() {
                        piece.moves_from(&board, from, &mut targets);
                        let measured: Vec<Cell> =
                            board.cells().filter(|&to| piece.connects(&board, from, to)).collect();
                        assert_eq!(targets, measured, "{piece:?} on {board:?} from {from}");
                    }
                }
            }
        }
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    let count = |board: &Board, piece: &Piece, cell| {
        let mut targets = Vec::new();
        piece.moves_from(board, cell, &mut targets);
        targets.len()
    };
    assert_eq!(
        (0..64).map(|cell| count(&Board::chess(), &Piece::knight(), cell)).sum::<usize>(),
        336
    );
    assert_eq!(count(&Board::chess().with_wraps(3).unwrap(), &Piece::knight(), 0), 8);
    assert_eq!(
        count(&board("2^15"), &"zebra".parse::<Piece>().unwrap().with_euclidean(true), 0),
        105
    );
}

#[test]
fn symmetries_turn_boards_with_their_holes() {
    let oblong = board("2x3").with_holes(vec![0]).unwrap().with_wraps(1).unwrap();
    let turned = Symmetry::QUARTER_TURN.board(&oblong);
    assert_eq!((turned.sides(), turned.holes(), turned.wraps()), (&[3, 2][..], &[1][..], 2));
    assert_eq!(
        [&Board::chess(), &board("4x8"), &oblong].map(|board| Symmetry::of(board).count()),
        [8, 4, 1]
    );
}

#[test]
fn a_deserialised_board_has_passed_the_constructors() {
    let read = |json: &str| serde_json::from_str::<Board>(json).map_err(|error| error.to_string());
    assert_eq!(read(r#"{"sides":[4,8]}"#), Ok(board("4x8")));
    assert_eq!(read(r#"{"sides":[4,8],"holes":[9,2,9]}"#).unwrap().holes(), [2, 9]);
    for (json, cause) in [
        (r#"{"sides":[]}"#, "at least 1"),
        (r#"{"sides":[4,0]}"#, "at least 1"),
        (r#"{"sides":[65536,65536]}"#, "65536x65536 is over the limit"),
        (r#"{"sides":[4,8],"wraps":4}"#, "only 2 sides"),
        (r#"{"sides":[4,8],"holes":[32]}"#, "off the board 4x8"),
        (r#"{"sides":[1,2],"holes":[0,1]}"#, "every cell"),
    ] {
        assert!(read(json).unwrap_err().contains(cause), "{json}");
    }
    let holed = board("3x4").with_holes(vec![5]).unwrap().with_wraps(2).unwrap();
    assert_eq!(read(&serde_json::to_string(&holed).unwrap()).as_ref(), Ok(&holed));
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&holed).unwrap()), Ok(holed));
}

#[test]
fn a_deserialised_piece_has_passed_the_constructor() {
    let read = |json: &str| serde_json::from_str::<Piece>(json).map_err(|error| error.to_string());
    assert_eq!(read(r#"{"leaps":[[2,1],[1,2]]}"#), Ok(Piece::knight()));
    assert!(read(r#"{"leaps":[[1,2]],"euclidean":true}"#).unwrap().is_euclidean());
    for (json, cause) in [
        (r#"{"leaps":[]}"#, "never moves"),
        (r#"{"leaps":[[1,2],[0,0]]}"#, "never moves"),
        (r#"{"leaps":[[4000000000,1]]}"#, "over the limit"),
    ] {
        assert!(read(json).unwrap_err().contains(cause), "{json}");
    }
}

#[test]
fn kinds_are_in_lower_case_with_hyphens() {
    assert_eq!(BoardError::NotABoard { text: "8".into() }.kind(), "not-a-board");
    assert_eq!(BoardError::BoardTooLarge { sides: vec![5000; 2] }.kind(), "board-too-large");
}

#[test]
fn a_word_is_refused_whole_though_it_has_an_x() {
    for text in ["hex5", "six", "box 3x4", "next.txt"] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("“{text}” is not a board")), "{error}");
    }
}
