//! The OEIS sequences that hold counts, and where a board stands in each.

use super::{Family, Request, sequence_table};
use crate::question::Turn;
use serde::{Deserialize, Serialize};

/// Counts on the boards of one width, or on squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequence {
    /// The A-number, without its letter.
    pub number: u32,
    /// The side that all its boards share, unless they are squares.
    pub width: Option<u32>,
    pub lengths: Lengths,
}

/// The lengths of board that are terms of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lengths {
    /// Term n has the length n.
    Every,
    /// The same, from this length.
    From(u32),
    /// Term n has the length 2n.
    Even,
    /// Term n has the length 2n − 1.
    Odd,
    /// Term n has the length 2n + 1.
    OddFromZero,
}

impl Sequence {
    /// The sequence that holds the counts of the request's first family.
    pub fn of(request: &Request) -> Option<Self> {
        Self::of_knights_strip(request).or_else(|| sequence_table::look_up(request))
    }

    fn of_knights_strip(request: &Request) -> Option<Self> {
        let (ranks, files) = request.question.knight_rectangle()?;
        if request.grows_every_side || !request.question.has_only(&["symmetry"]) {
            return None;
        }
        let family = *request.families.first()?;
        let of_width = |width| {
            Self::of_knight(family, request.question.closed, width)
                .filter(|_| request.question.symmetry.is_none())
        };
        // A single board may be turned on its side; a range runs along its files.
        let turned = of_width(files).filter(|_| request.from.is_none());
        of_width(ranks).or(turned).or(Self::along_files(request, family, ranks))
    }

    /// These are not named for a board on its side, whose b-file is promised its last side as index.
    fn along_files(request: &Request, family: Family, width: u32) -> Option<Self> {
        use {Family::*, Lengths::*};
        let (number, lengths) =
            match (family, request.question.closed, request.question.symmetry, width) {
                (Diagrams, false, None, 3) => (169_696, Every),
                (Diagrams, true, Some(Turn::Mirror), 3) => (169_765, From(4)),
                (Diagrams, true, Some(Turn::Bergholtian), 3) => (169_766, From(4)),
                (Diagrams, true, Some(Turn::Eulerian), 3) => (169_767, From(4)),
                (Geometric, true, None, 3) => (169_769, From(4)),
                (Geometric, false, None, 3) => (169_777, From(4)),
                (Diagrams, true, None, 8) => (193_055, Every),
                _ => return None,
            };
        Some(Self { number, width: Some(width), lengths })
    }

    /// Knuth's A383661 and A383663 hold the closed tours of 5×n and 7×n too, but between those of
    /// boards with an unfinished file. A b-file may have no gaps, so they are not used.
    fn of_knight(family: Family, closed: bool, width: u32) -> Option<Self> {
        let (number, lengths) = match (family, closed, width) {
            (Family::Diagrams, true, 3) => (169_764, Lengths::Every),
            (Family::Diagrams, true, 5) => (175_855, Lengths::Even),
            (Family::Diagrams, true, 6) => (175_881, Lengths::Every),
            (Family::Diagrams, true, 7) => (193_054, Lengths::Even),
            (Family::Diagrams, false, 4) => (79_137, Lengths::Every),
            (Family::Geometric, false, 4) => (328_341, Lengths::Every),
            (Family::Symmetric, false, 4) => (328_340, Lengths::Odd),
            _ => return None,
        };
        Some(Self { number, width: Some(width), lengths })
    }

    /// The index of the board of this length, if it is a term.
    pub fn index(self, length: u32) -> Option<u32> {
        let is_even = length.is_multiple_of(2);
        match self.lengths {
            Lengths::Every => Some(length),
            Lengths::From(first) => (length >= first).then_some(length),
            Lengths::Even => is_even.then_some(length / 2),
            Lengths::Odd => (!is_even).then_some(length.div_ceil(2)),
            Lengths::OddFromZero => (!is_even).then_some(length / 2),
        }
    }
}
