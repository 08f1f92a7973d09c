//! Why a route is not a tour.

use crate::board::Cell;
use crate::tour::tally::Summary;
use crate::tour::{Fault, FaultyRoute, Route};
use crate::words::{counted, thousands};
use std::fmt;

impl Route {
    /// "the knight on the 8×8 board with 2 holes".
    pub fn setting(&self) -> String {
        format!("the {} on {}", self.piece.title(), self.board.in_full())
    }

    /// Whether it is a tour, of what board and by what piece; and if not, why. Every front end says
    /// it in these words.
    pub fn verdict(&self) -> String {
        self.check()
            .fault
            .map_or_else(|| self.a_tour(), |fault| self.not_a_tour(&fault.describe(self)))
    }

    pub(crate) fn a_tour(&self) -> String {
        let Self { board, piece, cells } = self;
        let is_closed = piece.closes(board, cells);
        format!("{} tour of {}.", if is_closed { "A closed" } else { "An open" }, self.setting())
    }

    pub(crate) fn not_a_tour(&self, flaw: &str) -> String {
        format!("Not a tour of {}: {flaw}.", self.setting())
    }
}

/// Sentences on a file of several routes.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tours: {} of {}.", thousands(self.tours), thousands(self.routes))?;
        match self.repeated {
            _ if self.tours < 2 => return Ok(()),
            0 => f.write_str(" None repeats an earlier one.")?,
            1 => f.write_str(" One repeats an earlier one.")?,
            count => write!(f, " {} repeat an earlier one.", thousands(count))?,
        }
        write!(f, " They draw {}", counted(self.diagrams, "diagram"))?;
        match self.distinct {
            Some(distinct) => write!(f, ", or {} up to symmetry.", thousands(distinct)),
            None => f.write_str("."),
        }
    }
}

impl Fault {
    /// A clause that names the cells and their move numbers.
    pub fn describe(self, route: &Route) -> String {
        self.describe_as(route, 1, |cell| route.board.name(cell))
    }

    /// The same, where the first cell has the number `first`.
    pub fn describe_as(
        self,
        route: &Route,
        first: u32,
        name_of: impl Fn(Cell) -> String,
    ) -> String {
        let name = |index: usize| name_of(route.cells[index]);
        let number = |index: usize| index + first as usize;
        match self {
            Self::IllegalMove { index }
                if route.piece.connects(
                    &route.board,
                    route.cells[index - 1],
                    route.cells[index],
                ) =>
            {
                format!(
                    "the step from {} on {} to {} on {} is by the piece that has just moved",
                    number(index - 1),
                    name(index - 1),
                    number(index),
                    name(index)
                )
            }
            Self::IllegalMove { index } => format!(
                "the step from {} on {} to {} on {} is not a move of the {}",
                number(index - 1),
                name(index - 1),
                number(index),
                name(index),
                route.piece.title()
            ),
            Self::Revisit { index } => {
                let earlier = route.cells.iter().take_while(|&&cell| cell != route.cells[index]);
                format!(
                    "{} is visited twice, as number {} and as number {}",
                    name(index),
                    number(earlier.count()),
                    number(index)
                )
            }
            Self::OnHole { index } => {
                format!("number {} stands on {}, which is a hole", number(index), name(index))
            }
            Self::OffBoard { index } => {
                format!("number {} is off the {} board", number(index), route.board.title())
            }
            Self::Missed { cell } => format!(
                "it visits {} of the {} cells, and misses {}",
                thousands(route.cells.len()),
                thousands(route.board.cell_count()),
                name_of(cell)
            ),
        }
    }
}

impl fmt::Display for FaultyRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fault.describe(&self.route))
    }
}
