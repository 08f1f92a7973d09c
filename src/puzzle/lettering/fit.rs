//! A board for a text, and a text for a board.

use crate::board::{Board, Cell, Piece};
use crate::error::Result;
use crate::puzzle::{MAX_CELLS, PuzzleError};
use crate::question::text::Cut;
use crate::run::Random;
use crate::tour::Route;

/// Words and traditional English proverbs, one to a line, shortest first.
const SAYINGS: &str = include_str!("sayings.txt");
/// A saying that is to choose its own board has at least so many letters.
const SHORTEST_PROVERB: usize = 17;
/// A prime by which seeds are multiplied, so that one day's saying is not as long as the last's.
const STRIDE: u64 = 7919;
/// So many of the smallest rectangles are tried.
const RECTANGLES: usize = 8;
/// Walks on each, times cells.
const WALKING_CELLS: usize = 3_000;

/// One with a letter for each cell, or a proverb of any length if there is no board yet.
pub fn saying(board: Option<&Board>, seed: u32) -> Result<&'static str> {
    let fits = |saying: &&str| {
        let letters = Cut::Letters.apply(saying).len();
        board.map_or(letters >= SHORTEST_PROVERB, |board| letters == board.cell_count() as usize)
    };
    let sayings = Vec::from_iter(SAYINGS.lines().filter(fits));
    let place = (u64::from(seed) * STRIDE).checked_rem(sayings.len() as u64);
    let cells = board.map_or(0, Board::cell_count);
    Ok(sayings[place.ok_or(PuzzleError::NoSayingFits { cells })? as usize])
}

/// A small rectangle in which the piece has a route of so many cells, with holes for the others.
pub fn fitting_board(cells: usize, piece: &Piece, closed: bool) -> Result<Board> {
    let mut shapes = Vec::new();
    for ranks in 1..=MAX_CELLS.isqrt() {
        let is_of_use =
            |files: &u32| (cells..=MAX_CELLS as usize).contains(&((ranks * files) as usize));
        shapes.extend((ranks..=2 * ranks + 1).filter(is_of_use).map(|files| (ranks, files)));
    }
    shapes.sort_by_key(|&(ranks, files)| (ranks * files, files));
    let mut random = Random::new(0);
    for (ranks, files) in shapes.into_iter().take(RECTANGLES) {
        let board = Board::rectangle(ranks, files)?;
        let moves_of = |cell| {
            let mut targets = Vec::new();
            piece.moves_from(&board, cell, &mut targets);
            targets
        };
        let moves = Vec::from_iter(board.cells().map(moves_of));
        for _ in 0..WALKING_CELLS / cells.max(1) {
            let route = walk(&moves, cells, &mut random);
            if route.len() == cells {
                let holes = board.cells().filter(|cell| !route.contains(cell)).collect();
                let board = board.clone().with_holes(holes)?;
                // The holes may stop a rider, and the walk does not take turns.
                let route = Route { board, piece: piece.clone(), cells: route };
                let verdict = route.check();
                if verdict.legal && (verdict.closed || !closed) {
                    return Ok(route.board);
                }
            }
        }
    }
    Err(PuzzleError::NoBoardFits { cells }.into())
}

/// Warnsdorff's rule from any cell, for up to so many. It hugs the edge, so holes fall inside.
fn walk(moves: &[Vec<Cell>], cells: usize, random: &mut Random) -> Vec<Cell> {
    let mut is_free = vec![true; moves.len()];
    let mut route = Vec::new();
    let mut next = Some(random.below(moves.len()) as Cell);
    while let Some(cell) = next.filter(|_| route.len() < cells) {
        is_free[cell as usize] = false;
        route.push(cell);
        let exits = |&cell: &Cell| {
            let exits = moves[cell as usize].iter().filter(|&&on| is_free[on as usize]).count();
            // A dead end is taken last.
            (exits == 0, exits)
        };
        let onward = random.rotation(&moves[cell as usize]);
        next = onward.filter(|&on| is_free[on as usize]).min_by_key(exits);
    }
    route
}
