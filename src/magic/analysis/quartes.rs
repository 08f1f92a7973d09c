//! A route's quartes, its quads, and Murray's theorem.

use super::sums::{Axis, distinct, few};
use super::{Index, drawn, is_listed, quarters};
use crate::board::{Board, Cell};
use crate::magic::quad::Quad;
use crate::magic::report::{Drawing, Figure, Section};
use crate::magic::{Line, QuarteKind, Sums, matrix};
use crate::tour::Route;
use crate::words::{counted, listed_all, thousands};

const KINDS: &str = "A *quarte* is a chain of four cells: moves 1–4, 5–8, and so on. It is \
    *regular* if it takes one cell from each rank and file of a 4×4 quadrant: a *square* or a \
    *diamond* would close into a ring, and a *beverley* quarte would not. Two irregular quartes \
    on the cells of two beverley quartes are *semiregular*. The quartes without their links are \
    the *matrix*, and four regular ones that fill a quadrant are a *quad*.";

const SHAPES: &str = "A *quarte* is a chain of four cells: moves 1–4, 5–8, and so on. This board \
    does not divide into 4×4 blocks, so each quarte is named by its shape alone. A *square*, a \
    *diamond* or a *beverley* quarte takes one cell from each rank and file of some 4×4 block.";

const X_AND_N: &str = "Murray writes each number as 4x + n, with n from 1 to 4, so that x counts \
    the quartes already completed. *X* and *N* are the sums of x and of n along a line, which \
    adds up to 4X + N.";

const THEOREM: &str = " *Q* is the sum of the x's of a quadrant's quartes, each counted by the \
    share of it that lies there. His theorem: an 8×8 tour of regular quartes is magic exactly \
    when every line has X = 60 and N = 20.";

pub fn kinds(route: &Route) -> Section {
    let mut section = Section::new("Quartes", KINDS);
    let Some(kinds) = QuarteKind::all_of(route) else {
        if let Some(files) = files_without_blocks(route) {
            return shapes(route, files);
        }
        let why = if route.piece.is_knight() {
            "it needs a flat board that divides into 4×4 blocks, with no holes or wrapping"
        } else {
            "it is for the knight only"
        };
        section.intro.clear();
        section.note(format!("Quarte analysis does not apply: {why}"), Drawing::default());
        return section;
    };
    if kinds.is_empty() {
        section.note("There is no whole quarte yet", Drawing::default());
        return section;
    }
    let tally = tally(&kinds);
    let is_regular = kinds.iter().all(|kind| kind.is_regular());
    let drawing = drawn(route, || matrix::drawing(route));
    section.note(
        format!("{}: {tally}", if is_regular { "Regular" } else { "Not regular" }),
        drawing.clone(),
    );
    if !is_listed(route) {
        return section;
    }
    let number = Index::get().matrix_of(route);
    let caption = number
        .map_or("The matrix".to_owned(), |number| format!("Matrix {number} of the catalogue"));
    section.figures.push(Figure { route: route.with_cells(Vec::new()), drawing, caption });
    for (name, cells) in quadrants(route) {
        let text = match matrix::quad_at(route, cells[0]) {
            Some(quad) => format!("{name}: quad {}", Quad::classes()[usize::from(quad)]),
            None => format!("{name}: no regular quad"),
        };
        let within = route
            .cells
            .chunks(4)
            .zip(&kinds)
            .filter(|(quarte, _)| quarte.iter().any(|c| cells.contains(c)));
        let mut drawing = Drawing::of_chains(within.map(|(quarte, &kind)| (quarte, kind as u8)));
        drawing.washes.retain(|(cell, _)| cells.contains(cell));
        section.note(text, drawing);
    }
    list(route, &kinds, &mut section);
    section
}

/// The files of a board that may have a magic knight's tour, though it has no 4×4 blocks.
fn files_without_blocks(route: &Route) -> Option<u32> {
    let (ranks, files) = route.board.flat()?;
    let may_be_magic = ranks % 2 == 0 && files % 2 == 0 && ranks * files % 8 == 0;
    (route.piece.is_knight() && route.board.is_plain() && may_be_magic).then_some(files)
}

/// The quartes of such a board.
fn shapes(route: &Route, files: u32) -> Section {
    let mut section = Section::new("Quartes", SHAPES);
    let quartes = route.cells.as_chunks::<4>().0;
    let kinds = Vec::from_iter(quartes.iter().map(|&quarte| QuarteKind::of_shape(quarte, files)));
    if kinds.is_empty() {
        section.note("There is no whole quarte yet", Drawing::default());
        return section;
    }
    let chains = || quartes.iter().zip(&kinds).map(|(quarte, &kind)| (&quarte[..], kind as u8));
    let drawing = drawn(route, || Drawing::of_chains(chains()));
    section.note(format!("By shape: {}", tally(&kinds)), drawing);
    if is_listed(route) {
        list(route, &kinds, &mut section);
    }
    section
}

/// "6 square and 10 diamond".
fn tally(kinds: &[QuarteKind]) -> String {
    let count = |kind| kinds.iter().filter(|&&other| other == kind).count();
    let present = QuarteKind::ALL.into_iter().filter(|&kind| count(kind) > 0);
    listed_all(present.map(|kind| format!("{} {}", thousands(count(kind)), kind.name())))
}

/// Adds a finding for each quarte.
fn list(route: &Route, kinds: &[QuarteKind], section: &mut Section) {
    for (x, (quarte, &kind)) in route.cells.chunks(4).zip(kinds).enumerate() {
        let text = format!("{}–{}: {}", 4 * x + 1, 4 * x + 4, kind.name());
        section.note(text, Drawing::of_chains([(quarte, kind as u8)]));
    }
}

/// Adds the values that X and N take in each direction.
fn summarise(sums: &Sums, section: &mut Section) {
    for axis in Axis::BOTH {
        let values = |part: fn(&Line) -> u64| few(&distinct(axis.lines(sums).iter().map(part)));
        let x = values(|line| line.x);
        let n = values(|line| line.n);
        section.note(format!("In the {}s, X is {x}; N is {n}", axis.noun()), Drawing::default());
    }
}

pub fn x_and_n(route: &Route, sums: &Sums) -> Section {
    let mut section = Section::new("X and N", X_AND_N);
    if route.board != Board::chess() {
        summarise(sums, &mut section);
    }
    if !is_listed(route) {
        return section;
    }
    let numbers = route.numbers();
    let x = |cell: Cell| (numbers[cell as usize] - 1) / 4;
    let split = |cells: &[Cell], colour| Drawing {
        labels: cells
            .iter()
            .map(|&c| (c, format!("4·{}+{}", x(c), numbers[c as usize] - 4 * x(c))))
            .collect(),
        ..Drawing::wash(cells.iter().copied(), colour)
    };
    section.note("Each number as 4x + n", Drawing { washes: Vec::new(), ..split(&route.cells, 0) });

    let kinds = QuarteKind::all_of(route).filter(|_| route.board == Board::chess());
    let is_normal = |line: Line| line == Line { x: 60, n: 20 };
    let lines = || {
        let of = |axis: Axis| {
            axis.lines(sums).iter().enumerate().map(move |(place, &line)| (axis, place, line))
        };
        Axis::BOTH.into_iter().flat_map(of)
    };
    if let Some(kinds) = &kinds {
        section.intro += THEOREM;
        let irregular = kinds.iter().filter(|kind| !kind.is_regular()).count();
        let beyond = || {
            format!(
                "Murray's theorem does not apply, with {}",
                counted(irregular, "irregular quarte")
            )
        };
        match lines().find(|&(.., line)| !is_normal(line)) {
            None if irregular == 0 => {
                let text =
                    "Murray's theorem holds: every line has X = 60 and N = 20, so it is magic";
                section.judge(true, text, Drawing::default())
            }
            None => section.note(
                format!("{}; yet every line has X = 60 and N = 20", beyond()),
                Drawing::default(),
            ),
            Some((axis, place, Line { x, n })) => {
                let drawing = split(&Vec::from_iter(axis.cells(route, place)), 1);
                let line =
                    format!("{} has X = {x} and N = {n}", axis.name(sums, place).to_lowercase());
                match irregular {
                    0 => section.judge(
                        false,
                        format!("Not magic, by Murray's theorem: {line}"),
                        drawing,
                    ),
                    _ => section.note(format!("{}; {line}", beyond()), drawing),
                }
            }
        };
        for (name, cells) in quadrants(route) {
            let q = quarters(cells.iter().map(|&cell| u64::from(x(cell))).sum());
            section.note(format!("{name}: Q = {q}"), split(&cells, 0));
        }
    }
    for (axis, place, line) in lines() {
        let text = format!(
            "{}: X = {}, N = {}, sum {}",
            axis.name(sums, place),
            line.x,
            line.n,
            line.sum()
        );
        let is_magic = axis.is_magic(sums, place);
        section.judge(
            is_magic,
            text,
            split(&Vec::from_iter(axis.cells(route, place)), if is_magic { 2 } else { 1 }),
        );
    }
    section
}

/// The name and cells, in reading order, of each 4×4 block of a board that divides into them.
fn quadrants(route: &Route) -> impl Iterator<Item = (String, [Cell; 16])> {
    let board = &route.board;
    let files = route.board.sides()[1];
    let noun = if *board == Board::chess() { "Quadrant" } else { "Block" };
    board.cells().filter(move |cell| (cell / files).is_multiple_of(4) && cell % 4 == 0).map(
        move |corner| {
            let cells: [Cell; 16] =
                std::array::from_fn(|i| corner + i as u32 / 4 * files + i as u32 % 4);
            (format!("{noun} {}–{}", board.name(corner), board.name(cells[15])), cells)
        },
    )
}
