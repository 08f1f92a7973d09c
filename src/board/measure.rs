//! Whether a step is a move, judged by measuring it.
//!
//! A tour is checked independently of how it was found, so a leaper's move among squares does not
//! rely on their tuned generator. Both may ask [`laps`] for a way round the board, but here its
//! answer is measured too. Any other move is looked up in the definitions.

use super::laps::{self, Ring};
use super::{Board, Cell, Leap, MAX_DIMENSIONS, Piece};

impl Piece {
    /// Whether a move leads from either cell to the other.
    pub fn joins(&self, board: &Board, one: Cell, other: Cell) -> bool {
        self.connects(board, one, other) || self.is_one_way() && self.connects(board, other, one)
    }

    /// Whether the piece can go on to `to` from a route's last cell. Of two by turns, it is the one
    /// that did not make the last move.
    pub fn may_follow(&self, board: &Board, route: &[Cell], to: Cell) -> bool {
        match (self.by_turns(), route) {
            (_, []) => true,
            (Some([first, second]), &[.., before, last]) => {
                let piece = if first.connects(board, before, last) { second } else { first };
                piece.connects(board, last, to)
            }
            (_, &[.., last]) => self.connects(board, last, to),
        }
    }

    /// Whether one more move would lead from a route's last cell to its first, and the first move
    /// could follow that.
    pub fn closes(&self, board: &Board, route: &[Cell]) -> bool {
        let &[first, second, ..] = route else { return false };
        let closing = [route[route.len() - 1], first];
        self.may_follow(board, route, first)
            && (self.by_turns().is_none() || self.may_follow(board, &closing, second))
    }

    /// Whether one move leads from `from` to `to`, though either may be a hole. Of two pieces by
    /// turns, either may make it.
    pub fn connects(&self, board: &Board, mut from: Cell, mut to: Cell) -> bool {
        if from == to {
            return false;
        }
        if !self.is_leaper() || !board.is_square_lattice() {
            let mut is_met = false;
            if board.is_within_outline(from) {
                self.visit_landings(board, from, false, &mut |cell| is_met |= cell == to);
            }
            return is_met;
        }
        // How far apart the cells are along each side, by the shorter way.
        let mut gaps = [0; MAX_DIMENSIONS];
        let gaps = &mut gaps[..board.sides().len()];
        for (i, &side) in board.sides().iter().enumerate().rev() {
            let gap = (from % side).abs_diff(to % side);
            gaps[i] = if board.wraps_on(i) { gap.min(side - gap) } else { gap };
            from /= side;
            to /= side;
        }
        if !self.is_euclidean() {
            return self.leaps().iter().any(|&leap| is_leap(board, gaps, leap));
        }
        let shortest: u64 = gaps.iter().map(|&gap| u64::from(gap).pow(2)).sum();
        let mut longer = self.squared_lengths().filter(|&length| u64::from(length) > shortest);
        self.squared_lengths().any(|length| u64::from(length) == shortest)
            || board.wraps() != 0 && longer.any(|length| has_way_round(board, gaps, length))
    }
}

/// Whether going `distance` along a side ends `gap` from where it began.
fn spans(board: &Board, axis: usize, distance: u32, gap: u32) -> bool {
    let side = board.sides()[axis];
    gap == if board.wraps_on(axis) {
        (distance % side).min(side - distance % side)
    } else {
        distance
    }
}

/// Whether b along one side and a along another make these gaps.
fn is_leap(board: &Board, gaps: &[u32], (a, b): Leap) -> bool {
    let axes = || 0..gaps.len();
    let changed = |i: usize| usize::from(gaps[i] != 0);
    let changes: usize = axes().map(changed).sum();
    axes().filter(|&i| spans(board, i, b, gaps[i])).any(|i| match a {
        0 => changed(i) == changes,
        _ => axes()
            .any(|j| j != i && spans(board, j, a, gaps[j]) && changed(i) + changed(j) == changes),
    })
}

/// Whether a vector of this squared length, which is more than that of the gaps, makes the gaps.
fn has_way_round(board: &Board, gaps: &[u32], length: u32) -> bool {
    let wrapping = || (0..gaps.len()).filter(|&i| board.wraps_on(i));
    let mut rings = [Ring::default(); MAX_DIMENSIONS];
    for (ring, i) in rings.iter_mut().zip(wrapping()) {
        *ring = Ring { side: board.sides()[i], gap: gaps[i] };
    }
    let straight: u32 =
        (0..gaps.len()).filter(|&i| !board.wraps_on(i)).map(|i| gaps[i].pow(2)).sum();
    laps::distances(&rings[..wrapping().count()], length - straight).is_some_and(|distances| {
        let round: u32 = distances.iter().map(|distance| distance.pow(2)).sum();
        straight + round == length
            && wrapping().zip(distances).all(|(i, distance)| spans(board, i, distance, gaps[i]))
    })
}
