//! Boards and pieces, drawn from their definitions.

use crate::widgets::board::{screen, vignette};
use quarte::board::{Board, Cell, Piece, Shape};
use quarte::diagram::{Ink, Marks, Picture, Stroke, svg};
use quarte::tour::{Layer, Route, View};
use yew::prelude::*;

/// Of a piece's moves, and of the second's where two take turns.
const MOVES: [Ink; 2] = [Ink::Series(2), Ink::Series(1)];
/// A piece's picture shows at least so many cells each way, and so many of a rider's leaps.
const LEAST_REACH: u32 = 2;
const RIDES_SHOWN: u32 = 2;
/// The moves in the picture of whirling.
const WHIRLS_SHOWN: usize = 8;

pub fn empty(board: Board, piece: Piece) -> Route {
    Route { board, piece, cells: Vec::new() }
}

pub fn of_board(board: Board) -> Html {
    vignette(empty(board, Piece::knight()), View::of(&[]), Marks::default())
}

#[derive(Properties, PartialEq)]
pub struct OfKindProps {
    pub board: Board,
}

/// A board whose edges are joined is known by its solid. It is a component so that it is drawn once.
#[component]
pub fn OfKind(OfKindProps { board }: &OfKindProps) -> Html {
    // Only a route has a solid, so this is one of which nothing is shown yet.
    let route =
        Route { cells: board.cells().take(1).collect(), ..empty(board.clone(), Piece::knight()) };
    let view = View { step: Some(0), ..View::of(&[Layer::Solid]) };
    let is_bent = board.flat().is_some() && View::has_solid(board);
    match is_bent.then(|| Picture::of(&route, view, screen::theme())) {
        Some(Ok(solid)) => html! {
            <div class="tile" aria-hidden="true">{Html::from_html_unchecked(svg::render(&solid).into())}</div>
        },
        _ => of_board(board.clone()),
    }
}

/// The cell nearest to the middle of the board's layout, of those from which the piece can move.
pub fn middle(board: &Board, piece: &Piece) -> Cell {
    let (sides, coords) = (board.sides(), |cell| board.coords(cell));
    let distance = |&cell: &Cell| -> u32 {
        coords(cell).iter().zip(sides).map(|(x, side)| (2 * x + 1).abs_diff(*side).pow(2)).sum()
    };
    let mut cells = Vec::from_iter(board.cells());
    cells.sort_by_cached_key(distance);
    let can_move = |cell: &Cell| !targets(board, piece, *cell).is_empty();
    cells.iter().copied().find(can_move).unwrap_or(cells[0])
}

pub fn targets(board: &Board, piece: &Piece, from: Cell) -> Vec<Cell> {
    let mut targets = Vec::new();
    piece.moves_from(board, from, &mut targets);
    targets
}

/// The piece's cell, and those to which it can move.
pub fn moves(board: &Board, piece: &Piece, from: Cell) -> Marks {
    let movers = piece.by_turns().map_or(std::slice::from_ref(piece), |pieces| pieces);
    let mut washes = vec![(from, Ink::Text)];
    for (mover, ink) in movers.iter().zip(MOVES) {
        washes.extend(targets(board, mover, from).into_iter().map(|cell| (cell, ink)));
    }
    Marks { washes, ..Marks::default() }
}

/// So many cells each way from a middle one.
fn around(reach: u32, has_squares: bool) -> Board {
    let side = 2 * reach + 1;
    let board = if has_squares {
        Board::rectangle(side, side)
    } else {
        Board::shaped(Shape::Hexagon(reach + 1))
    };
    board.unwrap_or_else(|_| Board::chess())
}

pub fn of_piece(piece: Piece, has_squares: bool) -> Html {
    let length = |(short, long)| if has_squares { long } else { short + long };
    let longest = piece.every_leap().into_iter().map(length).max().unwrap_or(1);
    let reach = if piece.has_rides() { RIDES_SHOWN * longest } else { longest };
    let board = around(reach.max(LEAST_REACH), has_squares);
    let marks = moves(&board, &piece, board.size() / 2);
    vignette(empty(board, piece), View::of(&[]), marks)
}

/// A knight's way round the middle of a board, keeping as far out as it can.
pub fn of_whirling() -> Html {
    let board = around(LEAST_REACH, true);
    let piece = Piece::knight().with_whirling(true);
    let from_middle = |&cell: &Cell| -> u32 {
        board.coords(cell).iter().map(|x| x.abs_diff(LEAST_REACH).pow(2)).sum()
    };
    let next = |&cell: &Cell| targets(&board, &piece, cell).into_iter().max_by_key(from_middle);
    let cells = Vec::from_iter(std::iter::successors(Some(1), next).take(WHIRLS_SHOWN + 1));
    let marks = Marks {
        washes: vec![(board.size() / 2, Ink::Muted)],
        strokes: vec![Stroke { width: 0.16, ..Stroke::heavy(&cells, MOVES[0]) }],
        ..Marks::default()
    };
    vignette(empty(board, piece), View::of(&[]), marks)
}
