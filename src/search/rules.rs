//! A piece's moving rules under the Euclidean rule: the ways of writing a² + b² as a sum of squares
//! (Di Pietro and Ripà). The zebra's 13 is 9 + 4, 9 + 1 + 1 + 1 + 1, 4 + 4 + 4 + 1 and three more.

use crate::board::{Board, Piece};
use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The most rules listed. A piece with more keeps those with the fewest steps.
pub const MOST: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub piece: Piece,
    pub board: Board,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    /// How far the move goes along each side that it uses, descending.
    pub steps: Vec<u32>,
    /// It is one of the piece's own leaps.
    pub classical: bool,
    /// It leads from some cell of the box to another. Holes are not considered.
    pub fits: bool,
}

/// Fewest steps first, and then longest first.
pub fn list(Request { piece, board }: &Request, control: &Control) -> Outcome<Vec<Rule>> {
    let mut lengths: Vec<u32> = piece.squared_lengths().collect();
    lengths.sort_unstable();
    lengths.dedup();
    let mut sums = Vec::new();
    for count in 1..=lengths.last().copied().unwrap_or(0) {
        if sums.len() >= MOST {
            break;
        }
        let known = sums.len();
        for &length in &lengths {
            let most = sums.len() + MOST;
            extend(&mut Vec::new(), length, count, most, &mut sums, control)?;
        }
        sums[known..].sort_unstable_by(|one, other| other.cmp(one));
    }
    let rule = |steps: Vec<u32>| Rule {
        classical: steps.len() <= 2
            && piece.leaps().contains(&(steps.get(1).copied().unwrap_or(0), steps[0])),
        fits: fits(&steps, board),
        steps,
    };
    Ok(sums.into_iter().take(MOST).map(rule).collect())
}

/// Whether each of the descending steps can have a side of its own, with at least one of them
/// getting somewhere. A side that wraps has room for any step, but whole laps of it go nowhere.
fn fits(steps: &[u32], board: &Board) -> bool {
    let sides = board.sides();
    let room = |axis: usize| if board.wraps_on(axis) { u32::MAX } else { sides[axis] - 1 };
    let mut roomiest = Vec::from_iter(0..sides.len());
    roomiest.sort_unstable_by_key(|&axis| Reverse(room(axis)));
    let leads = |leader: usize, axis: usize| {
        let other_steps = (0..steps.len()).filter(|&i| i != leader).map(|i| steps[i]);
        let other_axes = roomiest.iter().filter(|&&other| other != axis);
        steps[leader] <= room(axis)
            && !steps[leader].is_multiple_of(sides[axis])
            && other_steps.zip(other_axes).all(|(step, &other)| step <= room(other))
    };
    steps.len() <= sides.len()
        && (0..steps.len()).any(|i| (0..sides.len()).any(|axis| leads(i, axis)))
}

/// Adds `count` steps whose squares sum to `rest`. The recursion is shallow: long lengths reach
/// [`MOST`] in few steps.
fn extend(
    steps: &mut Vec<u32>,
    rest: u32,
    count: u32,
    most: usize,
    sums: &mut Vec<Vec<u32>>,
    control: &Control,
) -> Outcome<()> {
    control.check()?;
    if count == 0 {
        sums.push(steps.clone());
        return Ok(());
    }
    let longest =
        rest.saturating_sub(count - 1).isqrt().min(steps.last().copied().unwrap_or(u32::MAX));
    for step in (1..=longest).rev() {
        if sums.len() == most || step * step < rest.div_ceil(count) {
            break;
        }
        steps.push(step);
        extend(steps, rest - step * step, count - 1, most, sums, control)?;
        steps.pop();
    }
    Ok(())
}
