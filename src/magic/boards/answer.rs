//! What a search for a magic tour answers, and the check that every tour passes on its way out.

use super::{Reason, Request};
use crate::board::Symmetry;
use crate::magic::{Diagonals, Sums};
use crate::run::{Control, Outcome, Random, Undecided};
use crate::tour::{Route, Tour};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Found { tour: Tour, method: Method },
    None(Reason),
}

/// How a magic tour was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// One of the magic tours of the chessboard.
    FromCatalogue,
    /// From a magic tour with these sides.
    ExtendedBraid {
        short: u32,
        long: u32,
    },
    /// From one of the chessboard, with a braid chosen for its diagonals.
    ReroutedBraid,
    MatchedHalves,
    FourStrands,
    Backtracking,
    LinkedQuartes,
}

impl Method {
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

impl Request {
    /// The only way to a found answer. The route, which may be on the transposed board, is turned
    /// or reversed at random. Then it is checked as a tour, and its lines are added up.
    pub(super) fn accept(
        &self,
        route: Route,
        method: Method,
        random: &mut Random,
        control: &Control,
    ) -> Outcome<Answer> {
        control.check()?;
        control.stage("Checking the tour");
        let fitting =
            Symmetry::all().filter(|turn| turn.board(&route.board) == self.question.board);
        let mut route = route.transformed(random.pick(&Vec::from_iter(fitting)));
        if random.below(2) == 1 {
            route.cells.reverse();
        }
        control.check()?;
        let tour = self.question.verify(route.cells)?;
        let has_lines = Sums::of(&tour).is_some_and(|sums| sums.is_magic());
        let has_diagonals = || Diagonals::of(&tour).is_some_and(|diagonals| diagonals.are_magic());
        if !has_lines || self.diagonal && !has_diagonals() {
            return Err(Undecided::Crashed("its tour is not magic".into()).into());
        }
        Ok(Answer::Found { tour, method })
    }
}
