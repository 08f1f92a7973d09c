//! Which moves cross on a flat board.

use crate::board::{Board, Cell};
use crate::run::{Control, Outcome};
use crate::tour::measure::{afford_pairs, moves_cross, point};

/// For each move, the places of those that cross it. The moves ascend by their first cell, which is
/// the lesser.
pub fn crossers(moves: &[[Cell; 2]], board: &Board, control: &Control) -> Outcome<Vec<Vec<u32>>> {
    let files = board.sides()[1];
    let lines = Vec::from_iter(moves.iter().map(|ends| ends.map(|cell| point(cell, files))));
    let mut crossers = vec![Vec::new(); moves.len()];
    let mut pairs = 0;
    for (first, ends) in moves.iter().enumerate() {
        control.check()?;
        let later = (first + 1..moves.len()).take_while(|&second| moves[second][0] < ends[1]);
        for second in later.filter(|&second| moves_cross(lines[first], lines[second])) {
            crossers[first].push(second as u32);
            crossers[second].push(first as u32);
            pairs += 1;
        }
        afford_pairs(pairs)?;
    }
    Ok(crossers)
}
