//! Each form of a tour, however it is dressed.

use super::*;
use crate::board::Symmetry;
use crate::notation::{Flaw, Form, GridEntry, GridLayout};

#[test]
fn grids_read_alike_however_they_are_dressed() {
    for route in [
        beverley(),
        small(),
        small().transformed(Symmetry::TRANSPOSE),
        greedy("5x7", Piece::knight()),
    ] {
        if route.check().fault.is_some() {
            continue;
        }
        let grid = |cell, between, rank| grid_of(&route, cell, between, rank);
        for between in
            [" ", "\t", ",", ", ", ";", " | ", "\u{a0}", "\t\t", ",\t", " & ", "\u{2003}"]
        {
            reads_as(&grid(plain, between, line), &route);
        }
        let cells: [fn(u32) -> String; 10] = [
            |n| format!("{n}E+00"),
            |n| plain(n).replace('1', "１"),
            |n| format!("{n:03}"),
            |n| format!("{:2}", n - 1),
            |n| format!("{n}."),
            |n| format!("{n}.0"),
            |n| format!("{:.3e}", f64::from(n)).replace('e', "e+0"),
            |n| format!("\"{n}\""),
            |n| format!("[{n:2}]"),
            |n| if n == 1 { "**1**".into() } else { plain(n) },
        ];
        for cell in cells {
            reads_as(&grid(cell, " ", line), &route);
            reads_as(&grid(cell, ",", line), &route);
        }
        let ranks: [fn(usize, String) -> String; 11] = [
            |_, cells| format!("{cells}\r\n"),
            |_, cells| format!("{cells}\r"),
            |_, cells| format!("{cells}\n\n"),
            |_, cells| format!("{cells},\n"),
            |_, cells| format!(",,{cells},,\n,,,,,,\n"),
            |_, cells| format!("[{cells}],\n"),
            |_, cells| format!("> {cells}\n"),
            |i, cells| format!("Row {i}: {cells}\n"),
            |i, cells| format!("{i},{cells}\n"),
            |i, cells| format!("[{},] {cells}\n", i + 1),
            |i, cells| {
                format!("{cells}{}\n", if i == 1 { "   <- a remark on 2 moves" } else { "" })
            },
        ];
        for rank in ranks {
            reads_as(&grid(plain, ",", rank), &route);
        }
        let bare = grid(plain, " ", line);
        for (above, below) in [
            ("Tour 1 of 2, from a1 (8x8)\n", "Found in 0.25 s after 1234 steps\n"),
            ("2024-01-05\n\n", "\n17\n"),
            ("8 8\n", ""),
            ("Problem:\n1 0 0 0\n0 0 0 0\n0 0 0 0\nSolution:\n", "\n. . .\n. 1 .\n. . .\n"),
            ("\u{feff}```text\n", "```"),
            ("V1 V2 V3 V4 V5 V6 V7 V8 V9 V10\n", ""),
        ] {
            reads_as(&format!("{above}{bare}{below}"), &route);
        }
    }
}

#[test]
fn tables_of_other_programs_are_read() {
    let route = beverley();
    let grid = |cell, between, rank| grid_of(&route, cell, between, rank);
    for text in [
        format!(
            "| |a|b|c|d|e|f|g|h|\n|:-:|---|\n{}",
            grid(plain, " | ", |i, r| format!("| {} | {r} |\n", 8 - i))
        ),
        format!(
            "|1|2|3|4|5|6|7|8|\n{}|\n{}",
            "| - ".repeat(8),
            grid(plain, "|", |_, r| format!("|{r}|\n"))
        ),
        format!("┌──┬──┐\n{}", grid(plain, "│", |_, r| format!("│{r}│\n├──┼──┤\n"))),
        format!(
            "  1 2 3 4 5 6 7 8\n{}  1 2 3 4 5 6 7 8",
            grid(plain, " ", |i, r| format!("{0} {r} {0}\n", i + 1))
        ),
        format!(",0,1,2,3,4,5,6,7\n{}", grid(plain, ",", |i, r| format!("{i},{r}\n"))),
        format!("1 2 3 4 5 6 7 8\n{}", grid(plain, " ", line)),
        format!("     [,1] [,2] [,3]\n{}", grid(plain, " ", |i, r| format!("[{},] {r}\n", i + 1))),
        format!("{}{}", grid(plain, " ", |_, r| format!("{r} | 260\n")), "260 ".repeat(8)),
        format!(
            "\\begin{{tabular}}{{|*{{8}}{{c|}}}}\n{}",
            grid(plain, " & ", |_, r| format!("{r} \\\\ \\hline\n"))
        ),
        format!(
            "<table>{}</table>",
            grid(|n| format!("<td>{n}</td>"), "", |_, r| format!("<tr>{r}</tr>"))
        ),
        format!("array([{}], dtype=int64)", grid(plain, ", ", |_, r| format!("[{r}],\n"))),
        format!("[{}]", grid(plain, ",\n", |_, r| format!("[\n{r}\n],\n"))),
        format!("{{\"board\": [{}[]]}}", grid(plain, ",", |_, r| format!("[{r}],"))),
        format!("A = [{}]", grid(plain, " ", |_, r| format!("{r}; "))),
        grid(plain, " ", |_, r| r + " "),
        grid(plain, "\n", line),
        grid(
            |n| {
                [(1, "start"), (64, "END")]
                    .iter()
                    .find(|m| m.0 == n)
                    .map_or(plain(n), |m| m.1.into())
            },
            " ",
            line,
        ),
    ] {
        reads_as(&text, &route);
    }
}

#[test]
fn lists_read_alike_however_they_are_dressed() {
    let square = |_, square, _, _| square;
    let mut texts = Vec::from(
        [" ", "", "-", ", ", " -> ", "→", "\n", "\n\n", ";"].map(|gap| list_of(square, gap)),
    );
    texts.extend([
        list_of(|_, square, _, _| square.to_uppercase(), " "),
        list_of(|_, square, _, _| format!("♞{square}"), " "),
        list_of(|i, square, _, _| format!("{i}. N{square}"), " "),
        list_of(|i, square, _, _| format!("Step {i}: the knight moves to {square}"), "\n"),
        list_of(
            |i, square, _, _| if i % 63 == 1 { square } else { format!("{square}\n{i}. {square}") },
            "-",
        ),
        format!("Tour 7 from h3: {} (ends 2 moves from a1)\nbest was b2", list_of(square, " ")),
        format!("{{\"path\": [\"{}\"]}}", list_of(square, "\", \"")),
        list_of(|_, _, y, x| format!("({y}, {x})"), " -> "),
        list_of(|_, _, y, x| format!("{},{}", y + 1, x + 1), " "),
        list_of(|_, _, y, x| format!("({y} . {x})"), " "),
        list_of(|_, _, y, x| format!("{y} {x}"), "\n"),
        list_of(|i, _, y, x| format!("{i}: ({y},{x})"), "\n"),
        list_of(|i, _, y, x| format!("Move {i}: row {y}, col {x}"), "\n"),
        list_of(|_, _, y, x| format!("{{\"x\": {y}, \"y\": {x}}}"), ",\n"),
        format!("step;row;col\n{}", list_of(|i, _, y, x| format!("{i};{y};{x}"), "\n")),
        format!(
            "col,,time,row,step\n{}",
            list_of(|i, _, y, x| format!("{x},,{},{y},{i}", i * i), "\n")
        ),
        format!("```json\n{}```\n", write::json(&beverley())),
        list_of(|_, _, y, x| format!("{y} {x}"), ", "),
        list_of(|i, _, y, x| format!("[{y}][{x}]{}", if i % 8 == 0 { "\n" } else { " " }), ""),
        list_of(|_, square, _, _| format!("('{}', {})", &square[..1], &square[1..]), ", "),
        format!("From (0,0) on (8,8)\n{}", list_of(|_, _, y, x| format!("({y},{x})"), " ")),
        format!("[FEN \"N7/8/8/8/8/8/8/8 w - - 0 1\"]\n\n{}", list_of(square, " ")),
        format!("[{}]", write::json(&beverley())),
        list_of(|_, _, y, x| plain(8 * y + x), ", "),
        list_of(
            |i, _, y, x| format!("{}{}", 8 * y + x + 1, if i % 8 == 0 { "\n" } else { " " }),
            "",
        ),
        list_of(
            |i, _, y, x| format!("{}{}", 8 * y + x + 1, if i % 10 == 0 { "\n" } else { " " }),
            "",
        ),
        (0..)
            .zip(beverley().numbers())
            .map(|(cell, n)| format!("{},{},{n}\n", cell / 8, cell % 8))
            .collect(),
    ]);
    texts.iter().for_each(|text| reads_as(text, &beverley()));
}

#[test]
fn the_start_may_be_repeated_at_the_end() {
    let ring = Route {
        board: "2x5".parse().unwrap(),
        piece: "wazir".parse().unwrap(),
        cells: vec![0, 1, 2, 3, 4, 9, 8, 7, 6, 5],
    };
    reads_as("a2 b2 c2 d2 e2 e1 d1 c1 b1 a1 a2", &ring);
    assert!(flaw(&(write::moves(&beverley()) + "a8")).contains("a8 is visited twice"));
}

#[test]
fn utf_8_and_marked_utf_16_are_read() {
    let text = write::grid(&beverley()).replace(' ', "\u{a0}");
    let units = || text.encode_utf16();
    for bytes in [
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
        text.clone().into_bytes(),
    ] {
        assert_eq!(read(&bytes, &Hints::default()).unwrap()[0].route, beverley());
    }
}

#[test]
fn several_tours_are_told_apart() {
    let routes = [beverley(), beverley().reversed(), beverley().transformed(Symmetry::MIRROR)];
    let flat = |route: &Route| grid_of(route, plain, " ", |_, rank| rank + " ") + "\n";
    let in_a_line = |route: &Route| write::moves(route).replace('\n', " ") + "\n";
    for writer in [write::grid, write::moves, write::csv, flat, in_a_line] {
        for between in ["", "\n", "Solution 2:\n", "-----\n"] {
            let text = routes.each_ref().map(writer).join(between);
            assert_eq!(
                Vec::from_iter(all(&text).into_iter().map(|reading| reading.route)),
                routes,
                "{text}"
            );
        }
        let mixed = [small(), beverley(), small()];
        let text = mixed.each_ref().map(writer).join("\n");
        assert_eq!(
            Vec::from_iter(all(&text).into_iter().map(|reading| reading.route)),
            mixed,
            "{text}"
        );
    }
}

#[test]
fn the_piece_and_the_box_are_worked_out() {
    for (board, piece) in
        [("8x8", "wazir"), ("3x4x5", "knight"), ("4x4x4", "wazir"), ("6x6", "king")]
    {
        let route = greedy(board, piece.parse().unwrap());
        assert_eq!(route.check().fault, None, "{board} {piece}");
        for text in [write::grid(&route), write::csv(&route), write::moves(&route)] {
            reads_as(text.trim_start_matches(&write::header(&route)), &route);
        }
    }
    let cube = greedy("2^6", Piece::knight().with_euclidean(true));
    assert!(!write::words(&cube).starts_with('#'));
    reads_as(&write::words(&cube), &cube);
}

#[test]
fn a_slip_is_found_and_placed() {
    let mut swapped = beverley();
    swapped.cells.swap(9, 40);
    let grid = |route: &Route| format!("A title\n{}", grid_of(route, plain, " ", line));
    reads_as(&grid(&swapped), &swapped);
    assert_eq!(
        flaw(&grid(&swapped)),
        "on line 5, the step from 9 on e4 to 10 on f5 is not a move of the knight"
    );
    let typo = |from, to| grid(&beverley()).replace(from, to);
    assert_eq!(
        flaw(&typo("45", "54")),
        "54 stands on both h8 (line 2) and d5 (line 5), and 45 is missing"
    );
    assert_eq!(
        flaw(&typo("45", "455")),
        "455 on d5 (line 5) is too great for the board, and 45 is missing"
    );
    assert_eq!(flaw(&typo("45", "?")), "45 is missing: the numbers go on with 46 on b6 (line 4)");
    assert_eq!(one(&typo("45", "?")).numbers.unwrap()[26..29], [32, 0, 56]);
    assert!(refusal(&typo("45 ", "")).starts_with("line 5 has 7 cells where most lines have 8"));
    let twice = write::moves(&beverley()).replace("a1", "a8");
    assert!(flaw(&twice).starts_with("on line 2, a8 is visited twice"));
}

#[test]
fn each_form_has_its_kind() {
    let route = beverley();
    for (text, kind) in [
        (write::grid(&route), "grid"),
        (write::moves(&route), "squares"),
        (list_of(|_, _, y, x| format!("({y}, {x})"), " "), "coordinates"),
        (list_of(|_, _, y, x| plain(8 * y + x), ", "), "indices"),
        (write::words(&greedy("2^6", Piece::knight().with_euclidean(true))), "binary-words"),
        (write::header(&route), "empty-list"),
        (write::json(&route), "json"),
        (crate::notation::link::encode(&route, Default::default()).unwrap(), "link"),
    ] {
        assert_eq!(one(&text).how.kind(), kind);
    }
}

#[test]
fn each_flaw_has_its_kind_and_cells() {
    for (text, kind, lit) in [
        ("1 4 7 10\n12 9 2 5\n3 6 8 11", "illegal-move", &[2, 10][..]),
        ("a8 b6 a8 c7", "revisit", &[0]),
        ("# quarte board=3x4 holes=a3\na3 c2", "on-hole", &[0]),
        ("1 4 7 10\n. 9 2 5\n3 6 11 8", "missed", &[4]),
        ("1 4 7 10\n12 9 2 5\n3 6 11 9", "number-repeated", &[5, 11]),
        ("1 4 7 10\n12 9 2 5\n3 6 11 88", "number-too-great", &[11]),
        ("1 4 7 10\n12 9 2 5\n3 6 11 ?", "number-missing", &[5]),
    ] {
        let reading = one(text);
        assert_eq!((reading.flaw_kind(), &reading.lit_cells()[..]), (Some(kind), lit), "{text}");
    }
}

#[test]
fn a_grid_from_0_has_its_flaw_in_its_own_numbers() {
    let reading = one("0 3 6 9\n11 8 1 4\n2 5 10 ?");
    assert_eq!(reading.how.form, Form::Grid { layout: GridLayout::Ranks, base: 0 });
    let next = GridEntry { number: 8, cell: 5, line: 2 };
    assert_eq!(reading.flaw, Some(Flaw::NumberMissing { missing: 7, next }));
}

#[test]
fn blanks_are_unvisited_cells_unless_they_are_said_to_be_holes() {
    let route = beverley().with_cells(beverley().cells[..50].to_vec());
    let blanks: [fn(u32) -> String; 6] = [
        |n| if n == 0 { ".".into() } else { plain(n) },
        |n| if n == 0 { "--".into() } else { plain(n) },
        |n| if n == 0 { "NaN".into() } else { plain(n) },
        |n| (n as i32 - 1).to_string(),
        |n| if n == 0 { "  ".into() } else { format!("{n:2}") },
        plain,
    ];
    for blank in blanks {
        for between in [" ", ",", "\t"] {
            let text = grid_of(&route, blank, between, line);
            reads_as(&text, &route);
            let holed =
                read(text.as_bytes(), &Hints { blanks_are_holes: Some(true), ..Hints::default() })
                    .unwrap();
            assert_eq!((holed[0].route.board.holes().len(), &holed[0].flaw), (14, &None));
        }
    }
    let ring = one("1 4 7\n6 # 2\n3 8 5");
    assert_eq!((ring.route.board.holes(), ring.flaw), (&[4][..], None));
}

#[test]
fn our_own_grid_reads_back_with_its_holes_on_one_rank() {
    let board = Board::chess().with_holes(vec![27, 28]).unwrap();
    let cells = Vec::from_iter(beverley().cells.into_iter().filter(|&cell| !board.is_hole(cell)));
    let route = Route { board, piece: Piece::knight(), cells };
    reads_as(&write::grid(&route), &route);
}

#[test]
fn hints_override_what_is_worked_out() {
    let hinted = |text: &str, board: &str, piece: &str| {
        read(
            text.as_bytes(),
            &Hints { board: board.parse().ok(), piece: piece.parse().ok(), ..Hints::default() },
        )
    };
    assert!(hinted(&write::json(&beverley()), "", "zebra").unwrap()[0].flaw.is_some());
    assert_eq!(one("a1 b3 c5").route.board, Board::chess());
    assert_eq!(hinted("a1 b3 c5", "5x5", "").unwrap()[0].route.cells, [20, 11, 2]);
    assert_eq!(
        hinted("a1 b3 c5", "4x4", "").unwrap_err().to_string(),
        "on line 1, c5 is off the 4×4 board"
    );
    assert!(
        hinted(&write::grid(&beverley()), "6x6", "")
            .unwrap_err()
            .to_string()
            .contains("does not fit the 6×6 board")
    );
}

#[test]
fn links_and_the_first_json_format_are_read() {
    let link = crate::notation::link::encode(&beverley(), Default::default()).unwrap();
    reads_as(&link, &beverley());
    reads_as(&link[1..], &beverley());
    reads_as(&format!("See <https://example.org/quarte/{link}>."), &beverley());
    assert!(read(&link.as_bytes()[..20], &Hints::default()).is_err());
    let sample = one(include_str!("../../../tests/samples/version-1.json"));
    assert_eq!(
        (sample.route.board.holes(), sample.route.board.wraps(), sample.flaw),
        (&[4][..], 2, None)
    );
    assert!(refusal(r#"{"format":"quarte-tour","version":3,"path":"new"}"#).contains("version 3"));
    assert!(refusal(&write::json(&beverley())[..200]).starts_with("the JSON cannot be read"));
}

#[test]
fn what_is_not_a_tour_is_refused() {
    assert!(refusal(" \n").contains("empty"));
    assert!(refusal("Dear reader, see page 12.").contains("no tour was found"));
    assert!(refusal("PK\u{3}\u{4}").contains("CSV"));
    assert!(refusal("1 2 3 5 8 13 21 34 55 89").contains("give the board"));
    assert!(refusal("(0,0) (99999,99999)").contains("over the limit"));
}
