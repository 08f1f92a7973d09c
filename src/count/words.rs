//! Counts: why one is 0, the sequences that hold them, and what a b-file's reader should know.

use crate::count::listing::{BFile, MAX_TERM_DIGITS};
use crate::count::{Lengths, Reason, Sequence};
use crate::question::values_in_words;
use crate::words::thousands;
use std::fmt;

/// Whole sentences from a sweep, and a clause from the half-tours.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RuledOut { obstruction, board } => {
                return f.write_str(&obstruction.clone().in_words(board));
            }
            Self::SweepExhausted => {
                "Every way of choosing the moves was followed across the board, and none makes a \
                 tour."
            }
            Self::CluesUnmet => "An exact search shows that no such tour fits the clues.",
            Self::ValuesUnmet(values) => {
                return write!(
                    f,
                    "An exact count shows that no such tour has {}.",
                    values_in_words(values)
                );
            }
            Self::BoardLacksSymmetry(turn) => {
                return write!(f, "The {} changes the board itself.", turn.title());
            }
            Self::OnlyClosedTours => {
                "No path meets these conditions, but a closed tour does, with its closing move."
            }
            Self::ClosedOnFourRanks => {
                "no 4×n tour is closed: it would have to alternate between outer and inner cells \
                 as well as between colours, and the outer cells are not all of one colour"
            }
            Self::SingleFile => "a knight has no move on a single file",
            Self::TwoFiles => {
                "on two files no move joins two inner cells, so nothing links the two domino sets"
            }
            Self::FourByFour => {
                "every half-tour of the 4×4 board has its inner end on the first or last file, so \
                 no two can be linked"
            }
            Self::SymmetricNeedsOddFiles => {
                "the link of a symmetric tour passes through the centre of the board, which needs \
                 an odd number of files"
            }
            Self::SquaresAndDiamondsNeedBlocks => {
                "squares and diamonds fill 4×4 blocks, so the number of files must be a multiple \
                 of 4"
            }
        })
    }
}

/// The A-number, with its convention unless the index is the length.
impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, width, lengths } = self;
        write!(f, "A{number:06}")?;
        let board = |length: &str| {
            format!("{}×{length}", width.map_or(length.into(), |width| width.to_string()))
        };
        match lengths {
            Lengths::Every => Ok(()),
            Lengths::From(first) => write!(f, " (from {})", board(&first.to_string())),
            Lengths::Even => write!(f, " (its term n is the {} board)", board("2n")),
            Lengths::Odd => write!(f, " (its term n is the {} board)", board("(2n−1)")),
            Lengths::OddFromZero => write!(f, " (its term n is the {} board)", board("(2n+1)")),
        }
    }
}

impl BFile<'_> {
    /// Sentences on whatever would surprise its reader: another index, or terms that are too long.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(sequence) = self.sequence.filter(|found| found.lengths != Lengths::Every) {
            warnings.push(format!(
                "The index is that of OEIS {sequence}, so boards of other lengths are left out."
            ));
        }
        warnings.extend(self.length_warning());
        warnings
    }

    /// A sentence or two on what it lists and how, given a name for the tours.
    pub fn description(&self, tours: &str) -> String {
        let index = match self.sequence {
            Some(sequence) => format!(", OEIS {sequence}"),
            None => ". Quarte knows no OEIS sequence for them, so the index is the length n".into(),
        };
        let warning = self.length_warning().map(|text| format!(" {text}")).unwrap_or_default();
        format!("The b-file lists the {tours}{index}.{warning}")
    }

    fn length_warning(&self) -> Option<String> {
        let index = self.first_overlong()?;
        let most = thousands(MAX_TERM_DIGITS);
        Some(format!(
            "The OEIS accepts no term of over {most} digits: to submit this b-file, end it before \
             term {index}."
        ))
    }
}
