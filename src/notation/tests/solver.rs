//! What solvers really print: moves in no order, tables, nested JSON, logs, and many tours at once.

use super::{all, flaw, grid_of, list_of, one, plain, reads_as, small};
use crate::board::{Board, Symmetry};
use crate::notation::{Hints, Numbers, Role, link, read, read_each, read_with_account, write};
use crate::tour::{Route, beverley, historic};

/// `@r`, `@c`, `@s` and `@i` are the row, column, square and index (from 1) of a move's start, the
/// same in capitals those of its end, and `@n` is its number.
fn moves(route: &Route, order: fn(usize) -> usize, pattern: &str, between: &str) -> String {
    let mut moves = Vec::from_iter(directed(route).enumerate());
    moves.sort_by_key(|(i, _)| order(*i));
    let files = route.board.sides()[1];
    let spell = |(i, ends): &(usize, [u32; 2])| {
        let mut text = pattern.replace("@n", &(i + 1).to_string());
        for (cell, names) in ends.iter().zip([["@r", "@c", "@i", "@s"], ["@R", "@C", "@I", "@S"]]) {
            let [row, column, index] = [cell / files, cell % files, *cell].map(|x| plain(x + 1));
            for (name, value) in names.iter().zip([row, column, index, route.board.name(*cell)]) {
                text = text.replace(name, &value);
            }
        }
        text
    };
    Vec::from_iter(moves.iter().map(spell)).join(between)
}

fn directed(route: &Route) -> impl Iterator<Item = [u32; 2]> {
    let onward =
        route.cells.iter().skip(1).chain(route.cells.first().filter(|_| route.check().closed));
    route.cells.iter().zip(onward).map(|(&from, &to)| [from, to])
}

fn in_order(i: usize) -> usize {
    i
}

fn shuffled(i: usize) -> usize {
    (i * i * i + 7 * i) % 101
}

const MOVE_PATTERNS: [(&str, &str); 17] = [
    ("move(@r,@c,@R,@C)", " "),
    ("next((@r,@c),(@R,@C)).", "\n"),
    ("@r @c @R @C", "\n"),
    ("@r,@c,@R,@C", "\n"),
    ("(@r, @c) => (@R, @C)", "\n"),
    ("((@r, @c), (@R, @C))", ", "),
    ("(@r, @c): (@R, @C)", ", "),
    ("x_@r_@c_@R_@C = 1", "\n"),
    ("x[@r,@c,@R,@C] 1.0", "\n"),
    ("@s-@S", " "),
    ("@s@S", " "),
    ("  @s -- @S;", "\n"),
    ("Knight goes from @s to @S", "\n"),
    ("{\"from\": \"@s\", \"to\": \"@S\"}", "\n"),
    ("@i @I", "\n"),
    ("edge(@i,@I)", " "),
    ("@i -> @I", "\n"),
];

/// For the fuzzer.
pub fn samples() -> impl Iterator<Item = String> {
    let orders = [in_order, shuffled].into_iter();
    let texts = orders.flat_map(|order| {
        MOVE_PATTERNS.map(|(pattern, between)| moves(&small(), order, pattern, between))
    });
    texts.flat_map(|text| {
        [format!("{{\"start\": [0, 0], \"out\": [{text:?}]}}"), format!("[{text}]"), text]
    })
}

#[test]
fn moves_are_joined_in_whatever_order_they_come() {
    for (pattern, between) in MOVE_PATTERNS {
        for order in [in_order, shuffled] {
            reads_as(&moves(&beverley(), order, pattern, between), &beverley());
            let circuit = historic::route("al-adli");
            let text = moves(&circuit, order, pattern, between);
            reads_as(
                &format!("Solving...\nAnswer: 1\n{text}\nSATISFIABLE\n\nModels : 1+\n"),
                &circuit,
            );
        }
    }
}

#[test]
fn moves_without_direction_are_joined_too() {
    let edges = beverley()
        .moves()
        .map(|[a, b]| (a.min(b), a.max(b)))
        .collect::<std::collections::BTreeSet<_>>();
    let text = String::from_iter(edges.iter().map(|(a, b)| format!("{a} {b}\n")));
    reads_as(&text, &beverley());
}

#[test]
fn a_move_that_is_missing_or_extra_is_a_fault() {
    for order in [in_order, shuffled] {
        let text = moves(&beverley(), order, "@s-@S", "\n");
        assert!(flaw(&text.replace("e4-g3\n", "")).contains("does not join the others"));
        assert!(one(&format!("{text}\ne4-c5")).flaw.is_some());
    }
}

#[test]
fn tables_are_read_by_their_columns() {
    let route = beverley();
    let by_cell = |pattern: &str, between: &str| {
        let spell = |(cell, n): (u32, u32)| {
            let text = pattern.replace("@r", &plain(cell / 8)).replace("@c", &plain(cell % 8));
            text.replace("@s", &route.board.name(cell)).replace("@n", &plain(n))
        };
        Vec::from_iter((0..).zip(route.numbers()).map(spell)).join(between)
    };
    for text in [
        format!("step,from,to\n{}", moves(&route, in_order, "@n,@s,@S", "\n")),
        format!(
            "|n|from|to|move|\n|-|-|-|-|\n{}",
            moves(&route, in_order, "|@n|@s|@S|@s-@S|", "\n")
        ),
        format!(
            "move,from_row,from_col,to_row,to_col\n{}",
            moves(&route, in_order, "@n,@r,@c,@R,@C", "\n")
        ),
        moves(&route, in_order, "Move @n: from (@r, @c) to (@R, @C)", "\n"),
        moves(&route, shuffled, "@n\t@s\t@S", "\n"),
        format!("[{}]", moves(&route, in_order, "{\"from\": [@r, @c], \"to\": [@R, @C]}", ",")),
        by_cell("board[@r][@c] = @n", "\n"),
        by_cell("cell (@r, @c) is step @n", "\n"),
        by_cell("@s=@n", " "),
        format!("{{{}}}", by_cell("(@r, @c): @n", ", ")),
        format!("{{{}}}", by_cell("\"@s\": @n", ", ")),
        format!("{{{}}}", by_cell("\"@r,@c\": @n", ", ")),
        format!("[{}]", by_cell("{\"col\": @c, \"row\": @r, \"visit\": @n}", ", ")),
        format!("row,col,visited\n{}", by_cell("@r,@c,@n", "\n")),
        format!("\"note\",\"row\",\"col\",\"step\"\n{}", by_cell("\"a, b\",@r,@c,@n", "\n")),
        by_cell("visit(@n,@r,@c)", " "),
        format!("[{}]", by_cell("x_@r_@c = @n", ",\n ")),
        list_of(|i, _, y, x| format!("Step {i} x {y} y {x}"), "\n"),
        list_of(
            |i, _, y, x| format!("2026-01-05 10:00:{:02} INFO step={i} row={y} col={x}", i % 60),
            "\n",
        ),
        list_of(|i, _, y, x| format!("{},{i},{y},{x},0.{i}1", i - 1), "\n"),
        list_of(|i, square, _, _| format!("Move {i}: {square}\nExits: {}", i % 7), "\n"),
    ] {
        reads_as(&text, &route);
    }
}

#[test]
fn a_square_and_its_coordinates_must_agree() {
    let text = write::csv(&beverley()).replace("e4,4,4", "e4,4,5");
    assert_eq!(flaw(&text), "on line 10, the row and column are not those of e4");
}

#[test]
fn successors_are_followed() {
    let circuit = historic::route("al-adli");
    let circuit = circuit.renumbered(circuit.cells.iter().position(|&cell| cell == 0).unwrap());
    let successors = |base: u32| {
        let mut moves = Vec::from_iter(directed(&circuit));
        moves.sort_unstable();
        Vec::from_iter(moves.iter().map(|ends| plain(ends[1] + base)))
    };
    let indexed = |pattern: fn(usize, &String) -> String| {
        String::from_iter(successors(0).iter().enumerate().map(|(i, next)| pattern(i, next)))
    };
    for text in [
        format!("succ = [{}];\n----------\n==========\n", successors(1).join(", ")),
        format!("x = array1d(1..64, [{}]);", successors(1).join(", ")),
        format!("{{\"status\": \"OPTIMAL\", \"next\": [{}]}}", successors(0).join(",")),
        String::from_iter(successors(1).chunks(8).map(|rank| rank.join(" ") + "\n")),
        indexed(|i, next| format!("next[{i}] = {next}\n")),
        format!("{{{}}}", indexed(|i, next| format!("{i}: {next}, "))),
    ] {
        reads_as(&text, &circuit);
    }
}

#[test]
fn json_may_keep_its_route_under_any_key() {
    let pairs = list_of(|_, _, y, x| format!("[{y}, {x}]"), ", ");
    let grid =
        grid_of(&beverley(), plain, ",", |i, r| format!("{}[{r}]", if i > 0 { "," } else { "" }));
    for text in [
        format!(
            r#"{{"meta": {{"size": [8, 8], "start": [0, 0]}}, "out": {{"cells": [{pairs}]}}}}"#
        ),
        format!(r#"{{"path": [{pairs}], "start": [0, 0], "end": [7, 2], "nodes": 63}}"#),
        format!(r#"{{"start": [0, 0], "moves": [{}]}}"#, &pairs[8..]),
        format!("Done:\n{{\n \"rows\": 8,\n \"cols\": 8,\n \"board\": [{grid}]\n}}\nBye"),
        format!(r#"[{{"ok": true, "tour": "{}"}}]"#, list_of(|_, square, _, _| square, " ")),
        format!(r#"{{"output": {:?}}}"#, write::grid(&beverley())),
        format!(
            r#"{{"steps": [{}]}}"#,
            list_of(|i, _, y, x| format!(r#"{{"n": {i}, "at": {{"row": {y}, "col": {x}}}}}"#), ",")
        ),
        format!(
            r#"{{"steps": [{}]}}"#,
            list_of(|i, s, _, _| format!(r#"{{"ply": {i}, "square": "{s}"}}"#), ",")
        ),
        format!(
            "{{\"route\": [\n{},\n]}}",
            list_of(|_, _, y, x| format!("{{\n\"row\": {y},\n\"col\": {x}\n}}"), ",\n")
        ),
        format!("{{'start': (0, 0), 'size': 8, 'path': [{pairs}], 'ok': True}}"),
    ] {
        reads_as(&text, &beverley());
    }
    let ours = write::json(&beverley()).replace("[4,4]", "[-4,4]");
    assert_eq!(flaw(&ours), "on line 1, (-4, 4) is off the 8×8 board");
}

#[test]
fn games_tsplib_files_and_logs_are_read() {
    let game = list_of(
        |i, square, _, _| if i == 1 { String::new() } else { format!("{}. N{square} --", i - 1) },
        " ",
    );
    let indices = list_of(|_, _, y, x| plain(8 * y + x + 1), "\n");
    let grid = write::grid(&beverley());
    for text in [
        format!("[Date \"2026.01.05\"]\n[FEN \"N7/8/8/8/8/8/8/8 w - - 0 1\"]\n\n{game} 1/2-1/2\n"),
        format!(
            "NAME : k.64.tour\nCOMMENT : Length = 0\nTYPE : TOUR\nDIMENSION : 64\nTOUR_SECTION\n{indices}\n-1\nEOF\n"
        ),
        format!("8\n0 0\n{grid}"),
        format!("64\n{}", indices.replace('\n', " ")),
        format!(
            "$ ./tour 8 8 0 0\nEnter the size: 8\nEnter the row: 0\n{grid}real 0m0.012s\nuser 0m0.004s\n"
        ),
        format!("c restarts 12 4 100 2000 17 3 9 450\ns SATISFIABLE\n{grid}\n64 1 0\n"),
        format!("Degrees:\n{}\nTour:\n{grid}", "2 3 4 4 4 4 3 2\n3 4 6 6 6 6 4 3\n".repeat(4)),
        format!("{}\n{grid}", "0 0 0 0 0 0 0 0\n".repeat(8)),
        format!("{grid}\n{}", "-1 -1 -1 -1 -1 -1 -1 -1\n".repeat(8)),
        format!("8 8\n{}", list_of(|_, _, y, x| format!("{y} {x}"), "\n")),
        format!("64\n{}\n0.25\n", list_of(|_, _, y, x| format!("{y} {x}"), "\n"))
            .replace("\n0.25", "\n\n0.25"),
    ] {
        reads_as(&text, &beverley());
    }
}

#[test]
fn nothing_within_a_route_is_dropped_or_altered() {
    let list = list_of(|_, _, y, x| format!("({y}, {x})"), "\n");
    let squares = list_of(|_, square, _, _| square, " ");
    let grid = write::grid(&beverley());
    for (text, expected) in [
        (list.replace("(4, 4)", "(-4, 4)"), "on line 9, (-4, 4) is off the 8×8 board"),
        (list.replace("(4, 4)", "(4, 8)"), "on line 9, (4, 8) is off the 8×8 board"),
        (
            list.replace("(4, 4)", "(4, 4.5)"),
            "on line 9, (4, 4.5) is no cell, since it is not in whole numbers",
        ),
        (
            list.replace("(4, 4)", "(4, 44444444444)"),
            "on line 9, (4, 44444444444) is off the 8×8 board",
        ),
        (squares.replace("e4", "e-4"), "on line 1, e-4 is off the 8×8 board"),
        (squares.replace("e4", "i4"), "on line 1, i4 is off the 8×8 board"),
        (grid.replace("64", "-64"), "on line 8, -64 on c1 cannot be the number of a move"),
        (grid.replace("64", "64.5"), "on line 8, 64.5 on c1 cannot be the number of a move"),
    ] {
        let reading = one(&text);
        assert_eq!(reading.flaw_text().unwrap(), expected);
        assert_eq!((reading.is_whole(), &reading.route.board), (false, &Board::chess()));
    }
    assert_eq!(flaw("a1 a1 a1"), "on line 1, a1 is visited twice, as number 1 and as number 2");
}

#[test]
fn a_fault_is_told_in_the_numbers_of_the_text() {
    assert_eq!(
        flaw("0 3 6 9\n11 8 1 4\n2 5 7 10"),
        "on line 3, the step from 6 on c3 to 7 on c1 is not a move of the knight"
    );
    let list = list_of(|i, _, y, x| format!("{}: ({y}, {x})", i - 1), "\n");
    assert_eq!(
        flaw(&list.replace("(4, 4)", "(0, 0)")),
        "on line 9, a8 (0, 0) is visited twice, as number 0 and as number 8"
    );
}

#[test]
fn a_lone_zero_has_both_its_readings_named() {
    let text = write::grid(&beverley()).replace("64", " 0");
    assert!(one(&text).how_text().contains("never reached, or the start"));
    assert_eq!(flaw(&text), "it visits 63 of the 64 cells, and misses c1");
    let hinted = |hints| read(text.as_bytes(), &hints).unwrap().remove(0).verdict();
    let from_zero = hinted(Hints { numbers: Some(Numbers::MovesFromZero), ..Hints::default() });
    assert!(from_zero.contains("the step from 0 on c1 to 1 on a8"), "{from_zero}");
    let holed = hinted(Hints { blanks_are_holes: Some(true), ..Hints::default() });
    assert_eq!(holed, "An open tour of the knight on the 8×8 board with a hole.");
}

#[test]
fn every_tour_is_read_whatever_its_size_and_form() {
    let routes = [small(), beverley(), historic::route("euler-6x6"), beverley(), small()];
    let pairs = |route: &Route| {
        format!("{:?}\n", Vec::from_iter(route.cells.iter().map(|&cell| route.board.coords(cell))))
    };
    let in_a_line = |route: &Route| write::moves(route).replace('\n', " ") + "\n";
    let linked = |route: &Route| link::encode(route, Default::default()).unwrap() + "\n";
    let answer =
        |route: &Route| format!("Answer:\n{}\n", moves(route, in_order, "m(@r,@c,@R,@C)", " "));
    let writers = [write::grid, write::csv, write::json, pairs, in_a_line, linked, answer];
    let routes_in = |text: &str| Vec::from_iter(all(text).into_iter().map(|reading| reading.route));
    for (i, writer) in writers.iter().enumerate() {
        let text = routes.each_ref().map(writer).concat();
        assert_eq!(routes_in(&text), routes, "{text}");
        let mixed = routes
            .iter()
            .enumerate()
            .map(|(j, route)| writers[(i + j) % writers.len()](route) + "\n");
        let text = String::from_iter(mixed);
        assert_eq!(routes_in(&text), routes, "{text}");
    }
}

#[test]
fn a_tour_that_is_cut_off_is_reported() {
    for writer in [write::grid, write::moves, write::csv] {
        let whole = writer(&beverley());
        for kept in [40, 60, 100] {
            let readings = all(&format!("{whole}\n{whole}\n{}", &whole[..kept]));
            assert!(
                readings[0].flaw.is_none() && readings.last().unwrap().flaw.is_some(),
                "{kept}\n{whole}"
            );
        }
    }
}

#[test]
fn a_long_file_is_read_in_pieces_with_nothing_lost_at_their_joints() {
    let images = Vec::from_iter(Symmetry::all().map(|symmetry| beverley().transformed(symmetry)));
    fn pairs(route: &Route) -> String {
        format!("{:?},", Vec::from_iter(route.cells.iter().map(|&cell| route.board.coords(cell))))
    }
    let tuples = |route: &Route| pairs(route).replace('[', "(").replace(']', ")");
    let titled = |route: &Route| format!("Tour from a1:\n{}", write::grid(route));
    let started =
        |route: &Route| format!("Start: a1\n{}\n", write::moves(route).replace('\n', " "));
    let in_a_line = |route: &Route| write::moves(route).replace('\n', " ");
    let writers = [write::grid, write::csv, write::json, titled, started, in_a_line, tuples, pairs];
    for (i, writer) in writers.iter().enumerate() {
        let text = images.iter().map(writer).collect::<String>().repeat(75);
        let text = if i + 1 == writers.len() { format!("{{\"all\": [{text}[]]}}") } else { text };
        let mut expected = images.iter().cycle().take(600);
        let check = |reading: crate::notation::Reading| {
            assert_eq!(Some(&reading.route), expected.next(), "writer {i}")
        };
        read_each(&mut text.as_bytes(), &Hints::default(), check).unwrap();
        assert_eq!(expected.count(), 0, "writer {i}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    for depth in [200, 1_000_000] {
        for [open, close] in [["[", "]"], ["{\"path\":", "}"]] {
            let text = format!("{}1{}", open.repeat(depth), close.repeat(depth));
            assert_eq!(
                read(text.as_bytes(), &Hints::default()).unwrap_err().kind(),
                "json-damaged"
            );
        }
    }
}

#[test]
fn every_token_is_accounted_for() {
    let roles = |text: &str| {
        let account = read_with_account(text.as_bytes(), &Hints::default(), drop).unwrap();
        let mark = |entry: &crate::notation::Entry| match entry.taken {
            Some((_, Role::Cell(cell))) => format!("{}@{cell}", account.written(entry)),
            Some((_, Role::Label)) => format!("{}=", account.written(entry)),
            Some((_, Role::Fault)) => format!("{}!", account.written(entry)),
            None => format!("{}?", account.written(entry)),
        };
        Vec::from_iter(account.tokens.iter().map(mark)).join(" ")
    };
    assert_eq!(
        roles("Run 7\n3 | 1 4 7\n2 | 6 # 2\n1 | 3 -8 5\nin 0.5 s"),
        "7? 3= 1@0 4@1 7@2 2= 6@3 2@5 1= 3@6 -8! 5@8 0.5?"
    );
    assert_eq!(roles("Best 2 of h3: 1. a1 2. b3 3. c5"), "2? h3? 1= a1@56 2= b3@41 3= c5@26");
    assert_eq!(
        roles(r#"{"ms": 12, "route": [[0, 0], [1, 2], [2, 4]]}"#),
        "12? 0@0 0@0 1@10 2@10 2@20 4@20"
    );
    assert_eq!(roles(r#"{"sides": [3, 4], "path": [[0, 0], [1, 2]]}"#), "3= 4= 0@0 0@0 1@6 2@6");
}
