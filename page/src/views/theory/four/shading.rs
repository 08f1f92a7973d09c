//! The colourings of a 4×n board that the arguments use.

use quarte::board::{Cell, Piece};
use quarte::count::four::halves::{domino_set, is_outer};
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::tour::Route;

/// A move that leaves the braid round the edge.
pub const STRAY: Ink = Ink::Series(1);

fn colouring(files: u32, wash: impl Fn(Cell) -> Option<u8>) -> Marks {
    let washes = (0..4 * files).filter_map(|cell| Some((cell, Ink::Wash(wash(cell)?))));
    Marks { washes: washes.collect(), ..Marks::default() }
}

pub fn outer_ranks(files: u32) -> Marks {
    colouring(files, |cell| is_outer(files, cell).then_some(6))
}

/// As on a chessboard, a1 is dark.
pub fn dark_cells(files: u32) -> Marks {
    colouring(files, |cell| ((cell / files + cell % files) % 2 == 1).then_some(6))
}

/// The set that holds `first` gets the first colour.
pub fn domino_sets(files: u32, first: Cell) -> Marks {
    colouring(files, |cell| Some(u8::from(domino_set(files, cell) != domino_set(files, first))))
}

/// Every move that touches an outer cell, on the domino sets of the route's board.
pub fn networks(route: &Route) -> Marks {
    let files = route.board.size() / 4;
    let mut marks = domino_sets(files, 0);
    let mut targets = Vec::new();
    for cell in (0..4 * files).filter(|&cell| is_outer(files, cell)) {
        Piece::knight().moves_from(&route.board, cell, &mut targets);
        let ink = Ink::Series(u8::from(domino_set(files, cell) != domino_set(files, 0)));
        marks.strokes.extend(targets.iter().map(|&target| Stroke::plain(&[cell, target], ink)));
    }
    marks
}

/// A half-tour on its own domino set.
pub fn half_tour_marks(half: &Route) -> Marks {
    let files = half.board.size() / 4;
    let set = domino_set(files, half.cells[0]);
    let marks = colouring(files, |cell| (domino_set(files, cell) == set).then_some(0));
    Marks { strokes: vec![Stroke::plain(&half.cells, Ink::Series(0))], ..marks }
}

/// The moves that do not keep within two ranks or two files at an edge of the board.
pub fn off_the_braid(tour: &Route) -> Marks {
    let files = tour.board.size() / 4;
    let keeps_to_an_edge = |step: &[Cell]| {
        let edges: [fn(u32, u32, u32) -> bool; 4] = [
            |rank, _, _| rank < 2,
            |rank, _, _| rank >= 2,
            |_, file, _| file < 2,
            |_, file, files| file + 2 >= files,
        ];
        edges.iter().any(|has| step.iter().all(|cell| has(cell / files, cell % files, files)))
    };
    let strays = tour.cells.windows(2).filter(|step| !keeps_to_an_edge(step));
    Marks { strokes: strays.map(|step| Stroke::heavy(step, STRAY)).collect(), ..Marks::default() }
}
