//! Shapes, twisted joins, and pieces that are no leapers, in everything that is read and written.

use super::*;

const QUESTIONS: [&str; 17] = [
    "hexagon:1",
    "hexagon:3 --piece wazir --holes c3",
    "triangle:5 --piece wazir",
    "rhombus:4x5",
    "rhombus:4x2 --piece wazir",
    "rhombus:1x5 --piece wazir",
    "surface:1x2x3",
    "cross:5 --piece king",
    "diamond:5 --piece queen",
    "3x5 --wrap mobius",
    "3x4 --wrap klein",
    "3x4 --piece rook --holes b2",
    "2x2x3 --piece rook",
    "4x4 --piece silver",
    "4x4 --piece knight/wazir",
    "4x5 --piece king --whirling",
    "5x5 --piece king --whirling",
];

const HONEYCOMB: &str = "  1 . .\n . . . .\n. . 12 . .\n . . . .\n  . . 19\n";

fn route(answer: &Value) -> [Value; 9] {
    ["version", "sides", "outline", "wraps", "twisted", "holes", "piece", "whirling", "path"]
        .map(|field| answer[field].clone())
}

#[test]
fn every_form_reads_back_as_the_same_tour() {
    for question in QUESTIONS {
        let found = quarte(&format!("find {question} --json"));
        assert_eq!(found.json()["version"], 2, "{question}");
        let mut texts = vec![found.out.clone(), quarte(&format!("find {question}")).out];
        for form in ["moves", "csv", "json", "link"] {
            texts.push(piped(&found.out, &format!("convert - --to {form}")).out);
        }
        for text in texts {
            let checked = piped(&text, "check - --json").json();
            assert_eq!(checked["tour"], true, "{text}");
            assert_eq!(route(&checked), route(&found.json()), "{text}");
        }
    }
}

#[test]
fn a_puzzle_is_solved_from_its_grid_its_json_and_its_link() {
    let others =
        ["hexagon:3 --game checkpoints --walls", "triangle:4 --piece wazir --words abcdefghij"];
    for question in QUESTIONS[1..].iter().chain(&others) {
        let made = quarte(&format!("puzzle {question} --level easy --json"));
        let grid = quarte(&format!("puzzle {question} --level easy")).out;
        let words = question.find("--words").map_or("", |at| &question[at..]);
        for text in [&grid, &made.out, made.json()["link"].as_str().unwrap()] {
            let solved = piped(text, &format!("solve - {words} --json")).json();
            assert_eq!(solved["outcome"], "unique", "{text}");
            assert_eq!(route(&solved["tours"][0]), route(&made.json()), "{text}");
        }
    }
}

#[test]
fn a_list_and_a_library_are_read_whole() {
    let list = quarte("list hexagon:2 --piece wazir --closed").out;
    assert_eq!(piped(&list, "check - --closed --expect 6").status, 0, "{list}");
    let links = piped(&list, "convert - --to link").out;
    let tours = Vec::from_iter(links.lines().map(|link| json!({ "name": "1 2", "link": link })));
    let library = json!({ "format": "quarte-library", "version": 1, "tours": tours });
    assert_eq!(piped(&library.to_string(), "check - --expect 6").status, 0);
}

#[test]
fn released_links_are_read_and_written_alike() {
    for line in include_str!("../samples/links-v2.txt").lines() {
        let (link, json) = line.split_once(' ').unwrap();
        assert!(link.starts_with("#t2."));
        assert_eq!(piped(link, "convert - --to json").out.trim_end(), json);
        assert_eq!(piped(json, "convert - --to link").out.trim_end(), link);
        let in_an_address = format!("https://example.org/#/draw?tour={}", &link[1..]);
        assert_eq!(piped(&in_an_address, "check -").status, 0);
    }
    let settings = [
        "wazir on the hexagon of side 3 with a hole",
        "knight/wazir on the 3×4 Klein bottle",
        "whirling king on the 4×5 board",
    ];
    let links = include_str!("../samples/puzzle-links-v3.txt");
    assert_eq!(links.lines().count(), settings.len());
    for (link, setting) in links.lines().zip(settings) {
        let solved = piped(link, "solve - --json").json();
        assert_eq!(solved["outcome"], "unique");
        assert!(solved["how"].as_str().unwrap().contains(setting), "{solved}");
    }
}

#[test]
fn a_honeycomb_is_read_as_it_is_typed() {
    let count = |text: &str, options: &str| {
        let solved = piped(text, &format!("solve - --count --json {options}")).json();
        assert_eq!((&solved["outline"], &solved["holes"]), (&json!("hexagon:3"), &json!([])));
        solved["count"].clone()
    };
    let expected = &quarte("count hexagon:3 --piece wazir --clues c5:1,c3:12,c1:19 --json").json();
    let flush = String::from_iter(HONEYCOMB.lines().map(|row| row.trim().to_owned() + "\n"));
    let rectangle = "# # 1 . .\n# . . . .\n. . 12 . .\n. . . . .\n. . 19 . .\n";
    for (text, options) in [
        (HONEYCOMB, "--piece hidato"),
        (&format!("Hexagonal Hidato\n{HONEYCOMB}"), ""),
        (&flush, "--board hexagon:3 --piece wazir"),
        (&format!("# quarte board=hexagon:3 piece=wazir\n{rectangle}"), ""),
    ] {
        assert_eq!(count(text, options), expected["count"], "{text}");
    }
}

#[test]
fn squares_in_a_staircase_are_no_honeycomb() {
    let solved =
        piped("      1\n    . .\n  . . .\n. . . .\n", "solve - --piece king --json").json();
    assert_eq!((&solved["outline"], &solved["sides"]), (&Value::Null, &json!([4, 4])));
}

#[test]
fn a_grid_without_its_header_is_read_with_corrections() {
    for (question, corrections, piece) in [
        ("hexagon:4", "--board hexagon:4", "knight"),
        ("triangle:6 --piece wazir", "--board triangle:6", "wazir"),
        ("hexagon:3 --piece wazir", "--board hexagon:3 --piece hidato", "wazir"),
        ("4x5 --wrap klein", "--wrap klein", "knight"),
        ("4x4 --piece rook", "--piece rook", "rook"),
        ("7x7 --whirling", "--whirling", "knight"),
    ] {
        let found = quarte(&format!("find {question}")).out;
        let bare = found.split_once('\n').unwrap().1;
        assert_eq!(piped(bare, &format!("convert - --to grid {corrections}")).out, found);
        let checked = piped(bare, &format!("check - --json {corrections}")).json();
        assert_eq!((&checked["tour"], &checked["piece"]), (&json!(true), &json!(piece)));
        assert!(!checked["how"].as_str().unwrap().contains("blanks"), "{checked}");
    }
}

#[test]
fn a_one_way_tour_is_judged_after_its_axes_are_turned() {
    let tour = quarte("find 6x6 --whirling").out;
    let upside_down = Vec::from_iter(tour.lines().rev().take(6)).join("\n");
    assert_eq!(piped(&upside_down, "check - --whirling").status, 1);
    assert_eq!(piped(&upside_down, "check - --whirling --axes flip-ranks").status, 0);
    assert_eq!(piped(&tour, "check - --axes flip-ranks").status, 1);
}

#[test]
fn a_wall_in_a_header_may_bar_one_direction() {
    let text = "# quarte board=2x2 piece=wazir walls=a2-to-b2\n. .\n. .\n";
    assert_eq!(piped(text, "solve - --count").out, "5\n");
}

#[test]
fn what_does_not_suit_the_board_is_refused_by_kind() {
    let tour = quarte("find hexagon:3 --piece wazir").out;
    let json = piped(&tour, "convert - --to json").out;
    for (text, arguments, kind) in [
        (&*tour, "check - --wrap both", "shape-cannot-wrap"),
        (&tour, "check - --axes swap", "axes-do-not-fit"),
        (&tour, "convert - --to grid --piece silver", "piece-does-not-suit"),
        (&json.replace("hexagon:3", "hexagon:4"), "check -", "json-outline-differs"),
        (HONEYCOMB, "solve - --euclidean", "piece-does-not-suit"),
        (&HONEYCOMB.replace("12 ", ""), "solve - --board hexagon:3", "row-does-not-fit"),
        ("1 . .\n . . .\n. . .\n", "solve - --board rhombus:3x3", "ranks-staggered"),
        ("1 . .\n. . .\n. . .\n", "solve - --wrap mobius --axes swap", "axes-do-not-fit"),
    ] {
        assert_eq!(piped(text, &format!("{arguments} --json")).json()["kind"], kind, "{arguments}");
    }
    assert_eq!(quarte("find hexagon:2 --json").json()["outline"], "hexagon:2");
}

#[test]
fn shards_add_up_to_the_whole_count() {
    for (question, count) in [
        ("hexagon:3 --piece wazir", "1284"),
        ("3x5 --wrap mobius", "240"),
        ("surface:1x2x2 --piece wazir", "396"),
        ("4x4 --piece knight/wazir", "180"),
        ("7x7 --whirling", "142"),
    ] {
        let folder = format!("{}/boards-{count}", env!("CARGO_TARGET_TMPDIR"));
        _ = std::fs::remove_dir_all(&folder);
        let run = quarte(&format!("count {question} --closed --shard 1..3/3 --out {folder}"));
        assert_eq!(quarte(&format!("merge {folder}")).out.trim(), count, "{}", run.err);
    }
}
