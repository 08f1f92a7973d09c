//! Diagonally magic knight's tours of 4k×4k, by drawing braids and [`reroute`]-ing them.

use super::braid::Splice;
use super::reroute::{distance, reroute};
use crate::magic::Diagonals;
use crate::magic::boards::limit::Limit;
use crate::run::{Control, Halt, Outcome, Random};
use crate::tour::Route;

/// The work grows as the cube of the side, and here it is about a second.
pub const MAX_SIDE: u32 = 200;
/// On some boards only one braid in five hundred is worth rerouting.
const DRAWS: usize = 100_000;
/// On 16×16 about one rerouting in twenty succeeds, and on larger boards most do.
const REROUTINGS: u64 = 400;
/// The changes tried in one rerouting, for each cell of a side.
const CHANGES: usize = 2000;

/// The splices extend their cores to a square of this side.
pub fn balanced(
    mut splices: Vec<Splice>,
    side: u32,
    random: &mut Random,
    control: &Control,
) -> Outcome<Route> {
    if side > MAX_SIDE {
        return Err(Halt::at_limit(Limit::TooLargeForDiagonals));
    }
    control.stage("Rerouting the braid");
    splices.retain(Splice::can_balance_diagonals);
    let constant = i64::from(side) * (i64::from(side).pow(2) + 1) / 2;
    let mut nearest = [constant; 2];
    let mut reroutings = 0;
    for _ in 0..DRAWS {
        let mut extension = splices[random.below(splices.len())].extended(random, control)?;
        let diagonals = Diagonals::of(&extension.route(control)?).expect("the board is a square");
        let mut errors = diagonals.sums.map(|sum| sum as i64 - constant);
        // A block moves an even number of places, and has two cells on a diagonal.
        if errors.iter().all(|error| error % 4 == 0) {
            let changes = CHANGES * side as usize;
            let sums = (&extension.crossings()[..], errors);
            (extension.blocks, errors) =
                reroute(extension.blocks, side as usize / 2, sums, changes, random, control)?;
            reroutings += 1;
        }
        if errors == [0, 0] {
            return extension.route(control);
        }
        nearest = std::cmp::min_by_key(nearest, errors, |&errors| distance(errors));
        if reroutings == REROUTINGS {
            break;
        }
    }
    let nearest = nearest.map(|error| (constant + error) as u64);
    Err(Halt::at_limit(Limit::DiagonalsMissed { nearest, constant: constant as u64 }))
}
