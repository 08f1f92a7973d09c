//! Murray's worked example. Its matrix is recovered from his table of links, and his remark that it
//! is symmetric under a half turn.

use super::procedure::Matrix;
use crate::board::Symmetry;
use crate::magic::quad::{Motion, QUADS, Quad};
use crate::run::{Control, Outcome, Undecided};
use serde::{Deserialize, Serialize};

/// The quartes that can follow quartes 1 to 16.
const LINKS: [&[u8]; 16] = [
    &[3, 5, 15],
    &[4, 6, 16],
    &[1, 2, 6, 13],
    &[1, 2, 5, 14],
    &[2, 3, 7, 8, 11],
    &[1, 4, 7, 8, 12],
    &[1, 9],
    &[2, 10],
    &[11, 15],
    &[12, 16],
    &[6, 8, 9, 10, 13, 16],
    &[5, 7, 9, 10, 14, 15],
    &[2, 15, 16],
    &[1, 15, 16],
    &[2, 10, 11],
    &[1, 9, 12],
];

/// The three tours that he goes on to test.
const FORMULAE: [[u8; 16]; 3] = [
    [1, 3, 6, 7, 9, 11, 13, 15, 2, 4, 5, 8, 10, 12, 14, 16],
    [11, 8, 10, 12, 7, 9, 15, 2, 6, 4, 14, 1, 5, 3, 13, 16],
    [13, 15, 10, 12, 14, 16, 1, 3, 2, 4, 5, 7, 9, 11, 6, 8],
];

/// Ask for the input of Murray's example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worked;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub quads: [u16; 4],
    pub formulae: Vec<Vec<u8>>,
}

pub fn worked(_: &Worked, control: &Control) -> Outcome<Example> {
    let half_turn = Motion::new(Symmetry::HALF_TURN);
    let shares: Vec<[u8; 4]> = QUADS.iter().map(|quad| quad.rank_n()).collect();
    for (&left, share) in QUADS.iter().zip(&shares) {
        control.check()?;
        for (&right, _) in
            QUADS.iter().zip(&shares).filter(|&(_, other)| *other == share.map(|n| 20 - n))
        {
            let quads = [left, right, right.transformed(&half_turn), left.transformed(&half_turn)];
            if Matrix::new(quads).links() == LINKS {
                let quads =
                    quads.map(|quad: Quad| quad.place().expect("an image of a quad is a quad"));
                return Ok(Example { quads, formulae: FORMULAE.map(Vec::from).to_vec() });
            }
        }
    }
    Err(Undecided::Crashed("no matrix has Murray's table of links".to_owned()).into())
}
