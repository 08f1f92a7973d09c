//! A picture for each term of the glossary, drawn on the historic tours.

use crate::model::glossary::Term;
use crate::widgets::board::vignette;
use crate::widgets::picker::pictures as picker;
use quarte::board::{Board, Cell, Join, Piece};
use quarte::count::four::halves::{HalfTour, domino_set, is_outer};
use quarte::diagram::{Ink, Marks, Scene, Stroke};
use quarte::tour::historic::route;
use quarte::tour::{Layer, Route, View, beverley};
use yew::Html;

fn blank(board: &str) -> Route {
    let board = board.parse().unwrap_or_else(|_| Board::chess());
    Route { board, piece: Piece::knight(), cells: Vec::new() }
}

fn layered(route: Route, layers: &[Layer]) -> Html {
    vignette(route, View::of(layers), Marks::default())
}

fn joined(join: Join) -> Html {
    picker::of_board(blank("4x5").board.joined(join).unwrap_or_else(|_| Board::chess()))
}

fn shaded(board: &str, wash: impl Fn(Cell) -> Option<u8>) -> Html {
    let blank = blank(board);
    let washes = blank.board.cells().filter_map(|cell| Some((cell, Ink::Wash(wash(cell)?))));
    let marks = Marks { washes: washes.collect(), ..Marks::default() };
    vignette(blank, View::of(&[]), marks)
}

/// Each chain is its cells' names, and has a colour of its own.
fn chains(board: &str, chains: &[&str]) -> Html {
    let blank = blank(board);
    let stroke = |(colour, names): (u8, &&str)| {
        Stroke::heavy(&blank.board.parse_squares(names).unwrap_or_default(), Ink::Series(colour))
    };
    let marks = Marks { strokes: (0..).zip(chains).map(stroke).collect(), ..Marks::default() };
    vignette(blank, View::of(&[]), marks)
}

/// Some stretches of a tour, heavy, over its other `layers`.
fn stretches(route: Route, layers: &[Layer], stretches: &[(usize, usize)]) -> Html {
    let stroke = |(colour, &(from, to)): (u8, &(usize, usize))| {
        Stroke::heavy(&route.cells[from..to], Ink::Series(colour))
    };
    let marks = Marks { strokes: (0..).zip(stretches).map(stroke).collect(), ..Marks::default() };
    vignette(route, View::of(layers), marks)
}

fn labelled(route: Route, label: impl Fn(Cell) -> String) -> Html {
    let labels = route.board.cells().map(|cell| (cell, label(cell))).collect();
    vignette(route, View::of(&[]), Marks { labels, ..Marks::default() })
}

/// The quartes of Beverley's tour that lie in the top left quarter of the board.
fn quad() -> Html {
    let tour = beverley();
    let kinds = Scene::quarte_kinds(&tour).unwrap_or_default();
    let inside =
        tour.cells.chunks(4).zip(kinds).filter(|(cells, _)| cells[0] < 32 && cells[0] % 8 < 4);
    let strokes = inside.map(|(cells, kind)| {
        Stroke::heavy(&Vec::from_iter(cells.iter().map(|cell| cell / 8 * 4 + cell % 8)), kind.ink())
    });
    vignette(blank("4x4"), View::of(&[]), Marks { strokes: strokes.collect(), ..Marks::default() })
}

pub fn of(term: &Term) -> Html {
    let line = &[Layer::Path];
    match term.spellings[0] {
        "closed" => layered(route("euler-6x6"), line),
        "rank" => {
            shaded("5x5", |cell| (cell / 5 == 3).then_some(0).or((cell % 5 == 1).then_some(1)))
        }
        "leaper" => chains("4x4", &["a1 b3", "a1 d3", "a1 d2"]),
        "wazir" => chains("3x3", &["a2 b2 c2", "b1 b2 b3"]),
        "king" => chains("3x3", &["a2 b2 c2", "b1 b2 b3", "a1 b2 c3", "a3 b2 c1"]),
        "rider" => picker::of_piece("nightrider".parse().unwrap_or_default(), true),
        "silver" => picker::of_piece("silver".parse().unwrap_or_default(), true),
        "by turns" => picker::of_piece("knight/wazir".parse().unwrap_or_default(), true),
        "whirling" => picker::of_whirling(),
        "torus" => joined(Join::Both),
        "klein bottle" => joined(Join::Klein),
        "surface" => layered(blank("surface:2x2x2"), &[]),
        "directed" => layered(route("euler-6x6"), &[Layer::Heat, Layer::Path]),
        "edge-hugging" => chains("4x5", &["a1 c2 e1 d3 b4 a2 c1 e2 d4 b3"]),
        "diagram" => layered(route("al-adli"), line),
        "distinct" => chains("4x4", &["a1 b3 d4", "d1 b2 c4 a3"]),
        "symmetric" => layered(route("euler-halves"), line),
        "warnsdorff’s rule" => chains("5x5", &["a1 b3 a5 c4 e5 d3 e1 c2"]),
        "outer" => shaded("4x5", |cell| is_outer(5, cell).then_some(0)),
        "domino set" => shaded("4x5", |cell| Some(domino_set(5, cell) as u8)),
        "half-tour" => stretches(route("rudrata"), &[], &[(0, 16)]),
        "link" => layered(route("rudrata"), &[Layer::Halves]),
        "dual" => {
            let tour = route("rudrata");
            let dual = HalfTour::first_of(&tour).dual().route(domino_set(8, tour.cells[0]));
            stretches(dual, &[], &[(0, 16)])
        }
        "braid" => chains("4x6", &["a1 c2 e1", "a2 c1 e2", "b1 d2 f1", "b2 d1 f2"]),
        "magic" => layered(beverley(), &[Layer::Heat]),
        "semi-magic" => shaded("5x5", |cell| (cell / 5 % 2 == 0).then_some(2)),
        "quarte" => stretches(beverley(), line, &[(0, 4), (4, 8)]),
        "regular" => chains("4x4", &["a4 c3 b1 d2"]),
        "square" => chains("8x8", &["b8 d7 c5 a6", "h8 f7 e5 g6", "c4 e3 d1 f2"]),
        "quad" => quad(),
        "matrix" => layered(beverley(), &[Layer::Quartes]),
        "x" => {
            let numbers = beverley().numbers();
            let number = |cell: Cell| numbers[(cell / 4 * 8 + cell % 4) as usize];
            labelled(blank("4x4"), |cell| ((number(cell) - 1) % 4 + 1).to_string())
        }
        "contraparallel" => stretches(beverley(), &[], &[(0, 16), (32, 48)]),
        "form" => layered(route("jaenisch"), &[Layer::Heat]),
        "class" => chains("8x8", &["a8 a1 c1"]),
        "hypercube" => labelled(blank("2x2"), |cell| format!("{cell:02b}")),
        "euclidean" => {
            shaded("2^6", |cell| (cell.count_ones() == 5).then_some(1).or((cell == 0).then_some(0)))
        }
        "gray code" => shaded("8x3", |cell| {
            let word = (cell / 3) ^ (cell / 6);
            (word >> (2 - cell % 3) & 1 == 1).then_some(0)
        }),
        _ => layered(route("de-moivre"), line),
    }
}
