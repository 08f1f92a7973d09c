//! The longest paths.

use super::*;

/// The most moves, if there is any such path.
fn longest_of_all(query: &str) -> Option<u32> {
    let longest::Request { question, uncrossed, .. } = path_request(query);
    let Question { board, piece, closed, start, end, .. } = question;
    let mut most = None;
    each_path(&board, &piece, &mut |cells| {
        let route = Route { board: board.clone(), piece: piece.clone(), cells: cells.into() };
        let is_clear = |closed| {
            let crossings = || Facts::with_closing(&route, closed)?.value(Measure::Crossings);
            !uncrossed || crossings().unwrap_or(0) == 0
        };
        let last = cells[cells.len() - 1];
        let goes_on = start.is_none_or(|start| start == cells[0]) && is_clear(false);
        let closes = || cells.len() > 2 && piece.connects(&board, last, cells[0]) && is_clear(true);
        if goes_on && end.is_none_or(|end| end == last) && (!closed || closes()) {
            most = most.max(Some(cells.len() as u32 - u32::from(!closed)));
        }
        goes_on
    });
    most
}

#[test]
fn the_longest_path_of_a_small_question_is_the_longest_of_all() {
    let settings = [
        "board=1x1",
        "board=2x7",
        "board=3x3",
        "board=3x6",
        "board=4x4",
        "board=4x5&holes=b2,c3",
        "board=5x5&holes=a1,b1,c3,e4",
        "board=6x6&piece=camel",
        "board=6x6&piece=zebra&holes=a1,f5",
        "board=6x7&piece=giraffe&holes=b2,c2",
        "board=5x5&piece=ferz",
        "board=3x3&piece=king&holes=b2",
        "board=3x3&piece=wazir+knight",
        "board=2x40",
        "board=9x8&piece=3,5",
        "board=9x9&piece=4,6",
    ];
    let shapes = ["", "&uncrossed", "&start=a2", "&end=a2", "&start=a2&end=c1", "&start=a2&end=b2"];
    for setting in settings {
        for shape in shapes.iter().flat_map(|shape| [shape.to_string(), format!("{shape}&closed")])
        {
            let query = format!("{setting}{shape}");
            let is_on_a_hole = setting.contains("b2") && shape.contains("b2");
            if is_on_a_hole || setting == "board=1x1" && shape.contains('=') {
                continue;
            }
            let found = longest_of(&query);
            let moves = (!found.route.cells.is_empty()).then_some(found.value);
            assert_eq!((moves, found.ending.is_proof()), (longest_of_all(&query), true), "{query}");
        }
    }
}

#[test]
fn where_there_is_no_tour_the_longest_path_meets_its_bound() {
    let cases = [
        ("board=8x8", 63),
        ("board=8x8&piece=camel", 31),
        ("board=8x8&holes=a1,h8", 60),
        ("board=9x9&closed", 80),
        ("board=9x9&start=b1", 79),
        ("board=3x3x3", 24),
        ("board=2x3&wrap=both&piece=wazir&closed", 6),
    ];
    for (query, moves) in cases {
        let found = longest_of(query);
        assert_eq!((found.value, found.ending.is_proof()), (moves, true), "{query}");
    }
}

#[test]
fn the_published_uncrossed_paths_are_proved_to_nine() {
    let is_quick = |record: &Record| record.side <= 9 && record.query().contains("uncrossed");
    for record in records().into_iter().filter(is_quick) {
        let found = search_for(&record, &record.query(), None);
        assert_eq!((found.value, found.ending.is_proof()), (record.value, true), "{record:?}");
    }
    assert_eq!(longest_of("board=3x3&uncrossed").value, 2);
    assert_eq!(longest_of("board=3x3&uncrossed&closed").outcome(), "none");
}
