//! Tours of {0,1}^k, built directly.
//!
//! A move of squared length d flips d bits, so the moves are masks and a route is a running XOR. If
//! the masks span the cube, any basis of them makes the board a wazir's cube in other coordinates,
//! and the reflected Gray code over that basis is a closed tour. For one leaper and k ≥ 2 they span
//! it exactly when d is odd and k > d, the condition of Di Pietro and Ripà. A wazir's cube also has
//! a tour between any two cells an odd distance apart (Havel).

use super::basis::Basis;
use crate::board::Cell;
use crate::question::Question;
use crate::run::{Control, Outcome, Random, reserved};
use crate::search::{Answer, Method, accept, ruling_out};

/// Bases drawn in search of one that puts two fixed ends an odd distance apart.
const DRAWS: u32 = 1000;

/// Decides the question if its board is a whole cube. [`ruling_out::by_shape`] must have passed it.
pub fn construct(question: &Question, seed: u32, control: &Control) -> Outcome<Option<Answer>> {
    let Question { board, piece, start, end, .. } = question;
    if !board.is_hypercube()
        || !board.holes().is_empty()
        || board.wraps() != 0 && !piece.is_euclidean()
    {
        return Ok(None);
    }
    let k = board.sides().len() as u32;
    let fitting = piece.leaps().iter().filter(|leap| piece.is_euclidean() || leap.1 == 1);
    let weights: Vec<u32> =
        fitting.map(|(a, b)| a * a + b * b).filter(|&weight| weight <= k).collect();
    if let Some(obstruction) = ruling_out::by_weights(question, &weights) {
        // Sides that wrap give the piece further moves, which the argument knows nothing of.
        return Ok((board.wraps() == 0).then_some(Answer::None(obstruction)));
    }

    control.stage("Building the Gray code");
    let random = &mut Random::new(seed);
    let gap = start.zip(*end).map(|(start, end)| u64::from(start ^ end));
    let mut cells = reserved(1 << k)?;
    let method = if let Some(gap) = gap.filter(|gap| !weights.contains(&gap.count_ones())) {
        let mut bases = (0..DRAWS).map(|_| Basis::draw(k, &weights, None, random));
        let Some(basis) = bases.find(|basis| basis.reduce(gap).1.count_ones() % 2 == 1) else {
            return Ok(None);
        };
        let selected = basis.reduce(gap).1;
        join_ends(&mut cells, start.unwrap_or(0), basis.masks, selected, control)?;
        Method::JoinedGrayCodes
    } else {
        // The code ends one step of its last mask from where it began.
        let masks = Basis::for_tour(k, &weights, gap, random).masks;
        let first = start.or(end.map(|end| end ^ masks[masks.len() - 1] as Cell)).unwrap_or(0);
        gray_code(&mut cells, first, &masks, control)?;
        Method::GrayCode
    };
    accept(question, cells, method, control).map(Some)
}

/// Appends, for each i, `first` XOR the masks selected by the bits of `i ^ (i >> 1)`.
pub fn gray_code(
    cells: &mut Vec<Cell>,
    first: Cell,
    masks: &[u64],
    control: &Control,
) -> Outcome<()> {
    /// The cells copied between two looks at whether to stop.
    const BLOCK: usize = 1 << 16;
    let base = cells.len();
    cells.push(first);
    let mut previous = 0;
    for (bit, &mask) in masks.iter().enumerate() {
        // The reflection of the code so far is also its translate by its own last mask.
        for from in (base..base + (1 << bit)).step_by(BLOCK) {
            control.check()?;
            let copy = cells.len();
            cells.extend_from_within(from..from + BLOCK.min(1 << bit));
            cells[copy..].iter_mut().for_each(|cell| *cell ^= (mask ^ previous) as Cell);
        }
        previous = mask;
    }
    Ok(())
}

/// Appends a tour from `at` to `at` XOR the masks that the odd number of bits in `selected` pick
/// out.
fn join_ends(
    cells: &mut Vec<Cell>,
    mut at: Cell,
    masks: Vec<u64>,
    selected: u64,
    control: &Control,
) -> Outcome<()> {
    let mut axes: Vec<(u64, bool)> =
        masks.iter().enumerate().map(|(i, &m)| (m, selected >> i & 1 == 1)).collect();
    // Tour the half that lacks the end, then cross over. That changes two coordinates, so the
    // distance stays odd.
    while let Some(differing) = axes.iter().position(|axis| axis.1) {
        let (crossing, _) = axes.remove(differing);
        gray_code(cells, at, &axes.iter().map(|axis| axis.0).collect::<Vec<_>>(), control)?;
        at = cells[cells.len() - 1] ^ crossing as Cell;
        if let Some(last) = axes.last_mut() {
            last.1 ^= true;
        }
    }
    cells.push(at);
    Ok(())
}
