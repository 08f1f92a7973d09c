//! The piece that a route's moves point to.
//!
//! It is the knight unless the moves clearly say otherwise. A slip spoils at most a few moves, so a
//! leap belongs to the piece only if it is made often.

use crate::board::{Board, Cell, LEAPERS, Leap, Piece};
use crate::notation::share::{HALF, MORE_THAN_SLIPS, Share};
use crate::tour::row_and_column;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const KING: [Leap; 2] = [(0, 1), (1, 1)];

/// The moves that a piece's leaps must account for. It is more than is asked of a form, since a
/// wrong piece would make a slip legal.
const EXPLAINED: Share = Share(4, 5);
/// With fewer diagonal steps, it is a wazir that slips.
const DIAGONAL: Share = Share(1, 4);
/// So many moves are wrong if two cells are swapped.
const SPOILT_BY_SWAP: usize = 4;
/// Fewer show no piece.
const LEAST_MOVES: usize = 3;

/// A long route is judged on about this many moves, evenly spaced.
pub const SAMPLE: usize = 4096;

pub trait Moves: Iterator<Item = (Cell, Cell)> + Clone {}
impl<T: Iterator<Item = (Cell, Cell)> + Clone> Moves for T {}

pub fn moves(cells: &[Cell]) -> impl Moves {
    // An odd stride, since constructed tours tend to repeat themselves in powers of two.
    cells.windows(2).step_by((cells.len() / SAMPLE) | 1).map(|pair| (pair[0], pair[1]))
}

/// The share of the moves that the piece can make, in thousandths.
pub fn fit(board: &Board, piece: &Piece, moves: impl Moves) -> usize {
    1000 * moves.clone().filter(|&(from, to)| piece.connects(board, from, to)).count()
        / moves.count().max(1)
}

pub fn piece(board: &Board, moves: impl Moves) -> Piece {
    if !board.is_square_lattice() {
        return named_piece(board, moves);
    }
    if let Some((_, files)) = board.flat()
        && board.wraps() == 0
    {
        let locate = row_and_column(files);
        let area = |((y, x), (v, u)): ((u32, u32), (u32, u32))| y.abs_diff(v) * x.abs_diff(u);
        if moves.clone().all(|(from, to)| area((locate(from), locate(to))) == 2) {
            return Piece::knight();
        }
    }
    let total = moves.clone().count();
    let mostly = |count: usize| EXPLAINED.is_met(count, total);
    let steps = moves.map(|(from, to)| step(board, from, to));
    let knightly = steps.clone().filter(|step| step.0 == Some((1, 2))).count();
    if total < LEAST_MOVES || knightly == total || (mostly(knightly) && board.sides().len() == 2) {
        return Piece::knight();
    }
    let mut leaps = BTreeMap::new();
    let mut lengths = BTreeMap::new();
    for (leap, length) in steps {
        *leaps.entry(leap).or_insert(0) += 1;
        *lengths.entry(length).or_insert(0) += 1;
    }
    let often = |count: usize| {
        count == total || (count > SPOILT_BY_SWAP && MORE_THAN_SLIPS.is_met(count, total))
    };
    let [straight, diagonal] = KING.map(|leap| leaps.get(&Some(leap)).copied().unwrap_or(0));
    if straight > 0 && straight + diagonal == total && DIAGONAL.is_met(diagonal, total) {
        return Piece::new(KING).unwrap_or_default();
    }
    let usual = || {
        leaps
            .iter()
            .filter(|&(_, &count)| often(count))
            .filter_map(|(leap, &count)| Some(((*leap)?, count)))
    };
    let classical: usize = usual().map(|(_, count)| count).sum();
    let euclidean =
        lengths.iter().find(|&(_, &count)| mostly(count) && often(count.saturating_sub(classical)));
    let piece = match euclidean.and_then(|(&length, _)| two_squares(length)) {
        Some(leap) if board.sides().len() > 2 => {
            Piece::new([leap]).map(|piece| piece.with_euclidean(true))
        }
        // A knight's tour with a misplaced line repeats its slips, which must not pass for a second
        // leap.
        _ if HALF.is_exceeded(knightly, total) && classical < total => return Piece::knight(),
        _ if mostly(classical) => Piece::new(usual().map(|(leap, _)| leap)),
        _ => return Piece::knight(),
    };
    piece.unwrap_or_default()
}

/// Where coordinates do not show a leap, each leaper that has a name is tried, the knight first.
fn named_piece(board: &Board, moves: impl Moves) -> Piece {
    let total = moves.clone().count();
    let leapers = LEAPERS.iter().filter_map(|named| Piece::new([named.1]).ok());
    let made = |piece: Piece| {
        (moves.clone().filter(|&(from, to)| piece.connects(board, from, to)).count(), piece)
    };
    let best =
        [Piece::knight()].into_iter().chain(leapers).map(made).min_by_key(|it| Reverse(it.0));
    let (count, piece) = best.unwrap_or_default();
    match Piece::new(KING).map(made) {
        _ if total < LEAST_MOVES => Piece::knight(),
        Ok((all, king)) if all == total && DIAGONAL.is_met(total - count, total) => king,
        _ if EXPLAINED.is_met(count, total) => piece,
        _ => Piece::knight(),
    }
}

/// A step's leap, if it changes at most two coordinates, and its squared length.
fn step(board: &Board, mut from: Cell, mut to: Cell) -> (Option<Leap>, u64) {
    let mut leap = Some((0, 0));
    let mut length = 0;
    for (axis, &side) in board.sides().iter().enumerate().rev() {
        let gap = (from % side).abs_diff(to % side);
        let gap = if board.wraps_on(axis) { gap.min(side - gap) } else { gap };
        if gap > 0 {
            leap =
                leap.filter(|leap| leap.0 == 0).map(|(_, other)| (gap.min(other), gap.max(other)));
            length += u64::from(gap).pow(2);
        }
        (from, to) = (from / side, to / side);
    }
    (leap, length)
}

/// The (a,b) with a² + b² = `length` and the least a.
fn two_squares(length: u64) -> Option<Leap> {
    let length = u32::try_from(length).ok()?;
    (0..=(length / 2).isqrt())
        .map(|a| (a, (length - a * a).isqrt()))
        .find(|(a, b)| a * a + b * b == length)
}
