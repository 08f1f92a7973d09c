//! Why a board has no magic tour.

use super::Request;
use crate::magic::semi::NoMagicTour;
use crate::run::{Control, Outcome};
use crate::search::{self, Answer, Obstruction};
use serde::{Deserialize, Serialize};

/// The most cells on a board whose moves are searched for a reason that it has no tour at all.
const MAX_SURVEYED: u32 = 1 << 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// The piece has no tour of the board, magic or not.
    NoTour(Box<Obstruction>),
    Lines(NoMagicTour),
    /// No magic knight's tour in the catalogue of the chessboard has magic diagonals. That the
    /// catalogue is complete is a published result.
    NoneInCatalogue {
        forms: usize,
    },
}

impl Reason {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::NoTour(obstruction) => obstruction.kind(),
            Self::Lines(reason) => reason.kind(),
            Self::NoneInCatalogue { .. } => self.into(),
        }
    }
}

/// The arguments that need no search among tours.
pub fn rule_out(request: &Request, control: &Control) -> Outcome<Option<Reason>> {
    if let Some(reason) = by_sides(request) {
        return Ok(Some(Reason::Lines(reason)));
    }
    let obstruction = search::rule_out(&request.question, MAX_SURVEYED, control)?;
    Ok(obstruction.map(|obstruction| Reason::NoTour(obstruction.into())))
}

/// A brief search for any tour at all, which is far quicker than one for a magic tour.
pub fn by_search(request: &Request, control: &Control) -> Outcome<Option<Reason>> {
    if request.question.board.size() <= MAX_SURVEYED
        && let Some(Answer::None(obstruction)) = search::find_briefly(&request.question, control)?
    {
        return Ok(Some(Reason::NoTour(obstruction.into())));
    }
    Ok(None)
}

/// Jelliss's theorems. The first holds for any piece, and the others for any that changes colour at
/// every move.
fn by_sides(request: &Request) -> Option<NoMagicTour> {
    let (ranks, files) = request.sides();
    let cells = u64::from(ranks * files);
    let alternates = request.question.piece.squared_lengths().all(|length| length % 2 == 1);
    let odd_side = [ranks.min(files), ranks.max(files)].into_iter().find(|side| side % 2 == 1);
    match odd_side {
        Some(length) if cells % 2 == 0 => {
            Some(NoMagicTour::SumNotWhole { length, doubled_sum: u64::from(length) * (cells + 1) })
        }
        _ if !alternates || cells == 1 => None,
        Some(length) => Some(NoMagicTour::SumsAlternate { length }),
        None if ranks % 4 == 2 && files % 4 == 2 => Some(NoMagicTour::SidesSinglyEven),
        None => {
            let is_narrow = request.question.piece.is_knight() && ranks.min(files) == 2;
            is_narrow.then_some(NoMagicTour::BoardTooNarrow)
        }
    }
}
