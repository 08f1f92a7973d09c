//! Several texts of each kind that people bring, which differ in all else.

use super::{all, one, puzzle_in, reads_as, refusal, small};
use crate::board::Symmetry;
use crate::notation::{Axes, Hints, read, write};

/// In the samples, a line `===== about: expected` opens each text.
fn samples(file: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    file.split("===== ").skip(1).map(|sample| {
        let (head, text) = sample.split_once('\n').unwrap();
        let (about, expected) = head.split_once(": ").unwrap();
        (about, expected, text)
    })
}

fn on_one_line(grid: &str) -> String {
    let ranks = grid.lines().map(|rank| Vec::from_iter(rank.split_whitespace()).join(" "));
    Vec::from_iter(ranks).join(" / ")
}

fn assert_all(file: &str, outcome: impl Fn(&str) -> String) {
    let wrong = samples(file).filter(|&(_, expected, text)| outcome(text) != expected);
    let wrong = Vec::from_iter(wrong.map(|(about, _, text)| format!("{about}: {}", outcome(text))));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn clues_are_read_as_their_grid_or_refused_by_kind() {
    assert_all(include_str!("../../../tests/samples/reading/kinds-of-clues.txt"), |text| {
        let grid = |puzzle| on_one_line(&write::clues(&puzzle, false));
        puzzle_in(text).map_or_else(|error| error.kind().into(), grid)
    });
}

#[test]
fn routes_are_read_as_their_grid() {
    assert_all(include_str!("../../../tests/samples/reading/kinds-of-routes.txt"), |text| {
        let grids = all(text).into_iter().map(|reading| {
            let grid = write::grid(&reading.route);
            on_one_line(grid.trim_start_matches(&write::header(&reading.route)))
        });
        Vec::from_iter(grids).join(" | ")
    });
}

#[test]
fn what_a_grammar_declares_must_hold() {
    assert!(refusal("1. Na3 {never closed\n2. Nc2").contains("opens on line 1 is never closed"));
    let edges =
        String::from_iter(small().cells.windows(2).map(|m| format!("{} {} 1\n", m[0], m[1])));
    reads_as(&format!("12 11\n{edges}"), &small());
    assert!(all(&format!("12 12\n{edges}")).iter().any(|reading| reading.flaw.is_some()));
    assert!(one("RRDLLDRRU").flaw.is_some());
}

#[test]
fn a_wrong_list_is_no_chatter_beside_a_right_one_in_the_same_words() {
    let steps = |cells: &[u32]| {
        String::from_iter(cells.iter().map(|cell| format!("at ({}, {})\n", cell / 4, cell % 4)))
    };
    let [wrong, right] = [&[0, 3, 8, 11, 1, 10, 2, 4, 7, 5][..], &small().cells].map(steps);
    for text in [format!("{wrong}\n{right}"), format!("{right}\n{wrong}")] {
        assert!(all(&text).iter().any(|reading| reading.flaw.is_some()), "{text}");
    }
}

#[test]
fn the_axes_turn_a_route_with_its_fault() {
    let pairs = |spell: fn(u32, u32) -> [u32; 2]| {
        format!("{:?}", Vec::from_iter(small().cells.iter().map(|cell| spell(cell / 4, cell % 4))))
    };
    let turned = |text: &str, axes, board: &str| {
        let hints = Hints { axes: Some(axes), board: board.parse().ok(), ..Hints::default() };
        read(text.as_bytes(), &hints).unwrap().remove(0)
    };
    for board in ["", "3x4"] {
        assert_eq!(turned(&pairs(|y, x| [x, y]), Axes::Swapped, board).route, small());
        assert_eq!(turned(&pairs(|y, x| [x, 2 - y]), Axes::Cartesian, board).route, small());
        assert_eq!(turned(&pairs(|y, x| [2 - y, x]), Axes::FlippedRanks, board).route, small());
    }
    let mirrored = write::grid(&small().transformed(Symmetry::MIRROR)).replace("12", "11");
    let plain = one(&write::grid(&small()).replace("12", "11"));
    let reading = turned(&mirrored, Axes::FlippedFiles, "");
    assert_eq!(reading.numbers, plain.numbers);
    assert!(reading.lit_cells().iter().all(|cell| plain.lit_cells().contains(cell)));
}
