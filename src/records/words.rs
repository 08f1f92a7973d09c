//! The best tour and the longest path, and the published records.

use crate::records::published::{Contest, Record};
use crate::records::{Ending, Extreme, best, longest};
use crate::words::{counted, thousands};
use std::fmt;

/// A sentence.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BoundMet => "It meets a bound.",
            Self::SearchedEverything => "The search was exhaustive.",
            Self::BudgetSpent => "The search used up its steps.",
            Self::GoodEnough => "The search stopped at the value that was asked for.",
            Self::Stopped => "The search was stopped.",
        })
    }
}

/// A bound that is far from the value says only that the proof is weak, and would suggest that a
/// far better route may exist.
fn is_telling(bound: u32, value: u32) -> bool {
    const WIDEST_RATIO: u32 = 2;
    bound.max(value) <= WIDEST_RATIO * bound.min(value)
}

impl best::Request {
    pub fn headline(&self, Extreme { route, value, .. }: &Extreme) -> String {
        let kind = if route.check().closed { "A closed" } else { "An open" };
        let board = route.board.description();
        let comma = if route.board.taken_out().is_empty() { "" } else { "," };
        format!("{kind} tour of {board}{comma} with {}", self.goal.measure.counted(*value))
    }

    /// How good the tour is known to be.
    pub fn standing(&self, Extreme { value, bound, ending, .. }: &Extreme) -> String {
        let better = if self.goal.is_most { "more" } else { "fewer" };
        let unproved = "The best found, and not proved";
        match bound {
            _ if ending.is_proof() => format!("Proved: no such tour has {better}. {ending}"),
            _ if !is_telling(*bound, *value) => format!("{unproved}. {ending}"),
            _ => format!(
                "{unproved}. What is proved is that no such tour has {better} than {}. {ending}",
                thousands(bound)
            ),
        }
    }
}

impl longest::Request {
    fn noun(&self) -> String {
        let shape = if self.question.closed { "circuit" } else { "path" };
        format!("{}{shape}", if self.uncrossed { "uncrossed " } else { "" })
    }

    pub fn headline(&self, Extreme { route, value, ending, .. }: &Extreme) -> String {
        let noun = self.noun();
        let setting = format!("of the {} on {}", route.piece.title(), route.board.description());
        let such = if self.question.start.or(self.question.end).is_some() { "such " } else { "" };
        let article = if self.uncrossed { "An" } else { "A" };
        match route.cells.is_empty() {
            true if ending.is_proof() => format!("No {such}{noun} {setting}"),
            true => format!("No {such}{noun} {setting} was found"),
            false => format!("{article} {noun} {setting}, in {}", counted(*value as usize, "move")),
        }
    }

    /// How long the path is known to be able to be.
    pub fn standing(&self, Extreme { route, value, bound, ending, .. }: &Extreme) -> String {
        let noun = self.noun();
        let visits = match route.board.cell_count() as usize - route.cells.len() {
            0 => "It is a tour.".into(),
            left => format!("It leaves out {}.", counted(left, "cell")),
        };
        match (route.cells.is_empty(), ending) {
            (true, Ending::BoundMet) if self.question.closed => {
                "The piece's moves make no such ring.".into()
            }
            (true, Ending::BoundMet) => "The piece cannot get from the start to the end.".into(),
            (true, Ending::SearchedEverything) => ending.to_string(),
            (true, _) => format!("There may yet be one. {ending}"),
            _ if ending.is_proof() => {
                format!("{visits} Proved: no such {noun} is longer. {ending}")
            }
            _ if !is_telling(*bound, *value) => {
                format!("{visits} The longest found, and not proved. {ending}")
            }
            _ => format!(
                "{visits} The longest found, and not proved. What is proved is that no such {noun} \
                 has more than {}. {ending}",
                counted(*bound as usize, "move")
            ),
        }
    }
}

impl Record {
    /// "fewest crossings in a closed tour of 8×8".
    pub fn title(&self) -> String {
        let board = format!("{0}×{0}", self.side);
        match self.contest {
            Contest::Best(goal) => format!("{goal} in a closed tour of {board}"),
            Contest::Uncrossed { closed: true } => format!("longest uncrossed circuit on {board}"),
            Contest::Uncrossed { closed: false } => format!("longest uncrossed path on {board}"),
        }
    }

    pub fn source(&self) -> &'static str {
        match self.contest {
            Contest::Best(_) if self.side == 8 => "Knuth, TAOCP pre-fascicle 8A",
            Contest::Best(_) => "Mamano, MinCrossingsKnightsTour",
            Contest::Uncrossed { closed: true } => "OEIS A157416",
            Contest::Uncrossed { closed: false } => "OEIS A003192",
        }
    }

    /// A sentence about a route with this value.
    pub fn beside(&self, value: u32) -> String {
        let verb = match self.margin(value) {
            0 => "equals",
            1.. => "beats",
            _ => "falls short of",
        };
        let title = self.title();
        format!(
            "This {verb} the published record for the {title}: {} ({}).",
            self.value,
            self.source()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_is_told_only_if_it_is_near() {
        assert!(!is_telling(4, 69) && !is_telling(0, 3) && !is_telling(76, 14));
        assert!(is_telling(76, 80) && is_telling(63, 61));
    }
}
