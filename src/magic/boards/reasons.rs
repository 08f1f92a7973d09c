//! Why a board has no magic tour.

use super::Request;
use crate::magic::semi::{self, Lines, NoMagicTour};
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
    /// No magic knight's tour in the catalogue of the chessboard has magic diagonals. The census
    /// proves that it is complete.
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

fn by_sides(request: &Request) -> Option<NoMagicTour> {
    let (ranks, files) = request.sides();
    let piece = &request.question.piece;
    let alternates = piece.squared_lengths().all(|length| length % 2 == 1);
    match semi::by_parity(ranks.min(files), ranks.max(files), Lines::Both) {
        _ if ranks * files == 1 => None,
        Some(why @ NoMagicTour::SumNotWhole { .. }) => Some(why),
        Some(why) => alternates.then_some(why),
        None => (piece.is_knight() && ranks.min(files) == 2).then_some(NoMagicTour::BoardTooNarrow),
    }
}
