//! Clues as text.

use super::puzzle_in;
use crate::notation::write;
use crate::question::Question;

fn grid(text: &str) -> Question {
    puzzle_in(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[test]
fn clues_are_read_in_any_form_and_never_guessed_at() {
    let expected = grid("1 2 3 4\n. . . .\n. . . 12");
    assert!(expected.piece.is_knight() && expected.clues.len() == 5);
    for text in [
        "1,2,3,4\n,,,\n,,,12",
        "\"1\",\"2\",\"3\",\"4\"\n\"\",\"\",\"\",\"\"\n\"\",\"\",\"\",\"12\"",
        "1.0,2.0,3.0,4.0\n,,,\n,,,12.0",
        "sep=;\n1;2;3;4\n;;;\n;;;12",
        "```csv\n1,2,3,4\n,,,\n,,,12\n```",
        ",a,b,c,d\n3,1,2,3,4\n2,,,,\n1,,,,12",
        "1\t2\t3\t4\r\n\t\t\t\r\n\t\t\t12\r\n",
        "1, 2, 3, 4,\n0, 0, 0, 0,\n0, 0, 0, 12",
        "|1|2|3|4|\n|---|---|---|---|\n| | | | |\n| | | |12|",
        "[\n [1,2,3,4],\n [null,null,null,null],\n [null,null,null,12]\n]",
        "  a b c d\n3 1 2 3 4\n2 . . . .\n1 . . . 12",
        "0 1 2 3\n. . . .\n. . . 11",
        "1 2 3 4\n0 0 0 0\n0 0 0 12",
        "[[1,2,3,4],[0,0,0,0],[0,0,0,12]]",
    ] {
        assert_eq!(grid(text).numbers(), expected.numbers(), "{text}");
    }
    assert_eq!(grid("# . .\n. 1 X\n. . .").board.holes(), [0, 5]);
    let tour = crate::tour::beverley();
    for text in [write::grid(&tour), write::moves(&tour), write::json(&tour), write::csv(&tour)] {
        assert_eq!(grid(&text).numbers(), tour.numbers());
    }
    let titled = "Monday,,,\n,,,\n1,4,7,10\n12,9,2,5\n3,6,11,8";
    assert_eq!(grid(titled).clues.len(), 12);
}

#[test]
fn a_malformed_grid_gets_its_cause_and_place() {
    for (text, cause) in [
        ("1 . . .\n. 5 . .\n. . . 5", "both b2 (line 2) and d1 (line 3)"),
        ("1,,,\n,5,,\n,,,5", "both b2 (line 2) and d1 (line 3)"),
        ("\n1 . . .\n. . 13 .\n. . . .", "13 on c2 (line 3) is too large"),
        ("1 . . .\n. . .\n. . . .", "line 2 has 3 cells"),
        ("1,,,\n,,,\n,4,,\n,,,n/a", "(null) and empty cells both stand for cells"),
        ("1,,,,\n,,,,\n,,25,,\n,,,,\n,,,,oops", "“oops” on line 5 is not a number"),
        ("Monday,,,\n1,,,\n,,4,\n,,,7", "“Monday” on line 1 is not a number"),
        ("1 . . .\n. -4 . .\n. . . .", "-4"),
        (&format!("{}\n", ". ".repeat(40)).repeat(40), "limit of 1,024 cells"),
    ] {
        let message = puzzle_in(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_sparse_grid_is_kept_as_typed() {
    let tour = crate::tour::beverley().numbers();
    let files = (0..8).map(|file| !(0x0101_0101_0101_0101 << file));
    let runs = (0..64).step_by(3).flat_map(|i| [1 << i, (1 << i) - 1, u64::MAX << i]);
    for kept in runs.chain(files) {
        let by_cell = (0..).zip(&tour).map(|(cell, &n)| n * (kept >> cell & 1) as u32);
        let by_number = tour.iter().map(|&n| n * (kept >> (n - 1) & 1) as u32);
        for numbers in [Vec::from_iter(by_cell), Vec::from_iter(by_number)] {
            // A lone 0 is the start of a tour that is numbered from 0.
            let zeros = (kept.count_zeros() > 1).then_some(("0", " "));
            for (blank, between) in [(".", " "), (".", ",")].into_iter().chain(zeros) {
                let cell =
                    |&n: &u32| format!("{:>2}", if n == 0 { blank.into() } else { n.to_string() });
                let rank =
                    |rank: &[u32]| Vec::from_iter(rank.iter().map(cell)).join(between) + "\n";
                let text = String::from_iter(numbers.chunks(8).map(rank));
                assert_eq!(grid(&text).numbers(), numbers, "\n{text}");
            }
        }
    }
}
