//! How a magic tour was found or why there is none, and what its lines add up to.

use crate::magic::boards::{Method, Reason};
use crate::magic::semi::NoMagicTour;
use crate::magic::{Diagonals, Sums};
use crate::tour::Route;
use crate::words::thousands;
use std::fmt;

/// A sentence.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FromCatalogue => {
                f.write_str("Taken from the catalogue of the chessboard's magic tours.")
            }
            Self::ExtendedBraid { short, long } => write!(
                f,
                "Built from a magic tour of {short}×{long}, by leading its braid of four strands \
                 through the rest of the board."
            ),
            Self::ReroutedBraid => f.write_str(
                "Built from a magic tour of 8×8, by leading its braid of four strands through the \
                 rest of the board, and changing its course until the diagonals agreed.",
            ),
            Self::MatchedHalves => f.write_str("Found by matching half-tours whose sums agree."),
            Self::FourStrands => f.write_str(
                "Found by laying the tour's four quarters side by side, and keeping the layouts \
                 nearest to balance.",
            ),
            Self::LinkedQuartes => f.write_str(
                "Found by Murray's method: regular quartes were laid in nine quads, mirrored left \
                 to right, and linked so that the sums agreed.",
            ),
            Self::Backtracking => f.write_str("Found by trying every route in turn."),
        }
    }
}

/// One or more sentences.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoTour(obstruction) => write!(f, "There is no tour at all. {obstruction}"),
            Self::Lines(NoMagicTour::SidesSinglyEven) => f.write_str(
                "Both sides are twice an odd number, and every move changes colour (Jelliss's \
                 theorem). Mark the numbers that leave 2 or 3 when divided by 4. A magic line \
                 needs an even number of marks. So every other rank and every other file have an \
                 even total, which counts the marks of one colour once, and the rest twice or not \
                 at all. But the marks of a colour are odd in number.",
            ),
            Self::Lines(reason) => {
                let clause = reason.to_string();
                write!(f, "{}{}.", clause[..1].to_uppercase(), &clause[1..])
            }
            Self::NoneInCatalogue { forms } => write!(
                f,
                "None of the {forms} magic numberings in the catalogue of the chessboard has both \
                 diagonals magic. Quarte's census proves that the catalogue is complete, as \
                 Meyrignac and Stertenbrink first did in 2003."
            ),
        }
    }
}

/// A sentence.
impl fmt::Display for Diagonals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.sums;
        if self.are_magic() {
            write!(f, "Both diagonals add up to {first} too.")
        } else {
            write!(f, "The diagonals add up to {first} and {second}.")
        }
    }
}

/// What the lines of a magic tour add up to, with the diagonals if it has them.
pub fn magic_sums(tour: &Route) -> String {
    let Some(sums) = Sums::of(tour) else { return String::new() };
    let rank = thousands(sums.ranks[0].sum());
    let file = thousands(sums.files[0].sum());
    match Diagonals::of(tour) {
        Some(both) if both.are_magic() => {
            format!("Every rank and file adds up to {rank}, and so do both diagonals.")
        }
        Some(Diagonals { sums, .. }) => {
            let [first, second] = sums.map(thousands);
            format!("Every rank and file adds up to {rank}; the diagonals to {first} and {second}.")
        }
        None => format!("Every rank adds up to {rank}, and every file to {file}."),
    }
}
