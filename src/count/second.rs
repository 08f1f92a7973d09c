//! A second computation of a count, and how independent it is of the first.

use super::frontier::{self, recount};
use super::modular::Modulus;
use super::recurrence::{self, SPECIMEN_LENGTH, Strip};
use super::{CountError, Request, Row};
use crate::error::refuse;
use crate::run::{Control, Halt, Outcome, Progress, Undecided};
use crate::words::quote;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The conditions that every method here takes.
const HONOURED: [&str; 5] = ["start", "end", "through", "avoid", "symmetry"];

/// Count again in another way. If the two differ, the job ends as crashed, and gives neither.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recount {
    pub request: Request,
    /// The first computation's, for the first family on each board.
    pub counts: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// It shows that there is no tour.
    Argument,
    HalfTours,
    /// Whichever engine suits the board.
    GeneralSweep,
    DenseSweep,
    SparseSweep,
    Meeting,
    Branching,
    PlainSweepModuloPrime,
    /// The first method again, in three parts.
    InParts,
    /// Branching again, with the cells numbered backwards.
    Renumbered,
}

/// How some of the tours were counted twice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub first: Method,
    pub second: Method,
}

impl Recount {
    pub fn of(request: &Request, rows: &[Row]) -> Self {
        let counts = rows.iter().map(|row| row.counts[0].clone()).collect();
        Self { request: request.clone(), counts }
    }

    /// Refuses what has no second method, before any first count is made.
    pub fn check(request: &Request) -> Outcome<()> {
        if let Some(condition) = request.question.condition_beyond(&HONOURED) {
            refuse!(CountError::NotCountedTwice {
                what: format!("the condition “{condition}”")
            });
        }
        if frontier::kind(request, request.families[0]).is_err() {
            refuse!(CountError::NotCountedTwice { what: "that family".into() });
        }
        Ok(())
    }
}

/// Each different comparison that was made. All of them agreed.
pub fn confirm(
    Recount { request, counts }: &Recount,
    control: &Control,
) -> Outcome<Vec<Comparison>> {
    let request = &Request { families: vec![request.families[0]], ..request.clone() };
    Recount::check(request)?;
    if let Some(comparison) = modulo_prime(request, &counts[0], control)? {
        return Ok(vec![comparison]);
    }
    control.stage("Counting a second time");
    let (seconds, mut comparisons) = if request.four_by_n().is_some() && !request.question.closed {
        let listener = |news: Progress| {
            if !news.is_finished_work() {
                control.tell(news);
            }
        };
        let rows = frontier::rows(request, &control.heard_by(&listener))?;
        let comparison = Comparison { first: Method::HalfTours, second: Method::GeneralSweep };
        (rows.into_iter().map(|mut row| row.counts.remove(0)).collect(), vec![comparison])
    } else {
        recount(request, control)?
    };
    let lengths = request.from.unwrap_or(request.last_side())..;
    for (length, (first, second)) in lengths.zip(counts.iter().zip(&seconds)) {
        agree(length, first, second)?;
    }
    comparisons.sort_by_key(|it| (it.second == Method::Argument, it.second as u8, it.first as u8));
    comparisons.dedup();
    Ok(comparisons)
}

/// `None` unless the board is long and narrow.
fn modulo_prime(request: &Request, count: &str, control: &Control) -> Outcome<Option<Comparison>> {
    let length = request.last_side();
    if request.from.is_some() || length <= SPECIMEN_LENGTH || !request.is_plain_count() {
        return Ok(None);
    }
    let options = request.question.options();
    let Ok(strip) = Strip::new(&request.across(), &options, request.families[0], request.memory)
    else {
        return Ok(None);
    };
    let prime = Modulus::primes().next().expect("there are primes");
    let remainder = match recurrence::by_plain_sweep(&strip, length.into(), prime, control) {
        Err(Halt::Refused(_)) => return Ok(None),
        outcome => outcome?,
    };
    agree(length, &prime.of_digits(count).to_string(), &remainder.to_string())?;
    let first =
        if request.four_by_n().is_some() { Method::HalfTours } else { Method::GeneralSweep };
    Ok(Some(Comparison { first, second: Method::PlainSweepModuloPrime }))
}

fn agree(length: u32, first: &str, second: &str) -> Outcome<()> {
    if first == second {
        return Ok(());
    }
    let [first, second] = [first, second].map(quote);
    let fault =
        format!("at the length {length}, one computation gave {first} and another {second}");
    Err(Undecided::Crashed(fault).into())
}

impl Method {
    fn words(self) -> &'static str {
        match self {
            Self::Argument => "by an argument",
            Self::HalfTours => "by half-tours",
            Self::GeneralSweep => "by the general sweep",
            Self::DenseSweep => "by the dense sweep",
            Self::SparseSweep => "by the sparse sweep",
            Self::Meeting => "by meeting in the middle",
            Self::Branching => "by visiting every tour",
            Self::PlainSweepModuloPrime => "by a plain sweep modulo the prime 2^60 − 93",
            Self::InParts => "in the same way but cut into three parts",
            Self::Renumbered => "in the same way but with the cells numbered backwards",
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Method::*;
        let independence = match (self.first, self.second) {
            (_, Argument) => {
                return f.write_str(
                    "Where an argument shows that there is no tour, nothing was computed twice.",
                );
            }
            (HalfTours, _) => "The two share nothing but arithmetic, so this is a strong check.",
            (_, InParts | Renumbered) => {
                "The code is the same, so this is a weak check: it would catch a fault of the \
                 machine, and few of the program."
            }
            (Branching, _) | (_, Branching) => {
                "The methods differ wholly. They share the list of moves, and any folding by \
                 symmetry, where a fault would deceive both."
            }
            _ => {
                "They store and join their states with different code. They share the idea of a \
                 sweep, the list of moves, the bounds on the frontier and any folding by symmetry, \
                 where a fault would deceive both."
            }
        };
        write!(
            f,
            "Counted {}, and again {}. {independence}",
            self.first.words(),
            self.second.words()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Piece;
    use crate::question::Question;

    #[test]
    fn a_wrong_count_is_not_confirmed() {
        for (board, piece) in [
            ("4x5", Piece::knight()),
            ("5x5", Piece::knight()),
            ("2x200", "wazir".parse().unwrap()),
        ] {
            let request = Request::new(Question::tours(board.parse().unwrap(), piece, false));
            let task = Recount { request, counts: vec!["83".into()] };
            let fault = confirm(&task, &Control::silent()).unwrap_err();
            assert!(fault.kind() == "crashed" && fault.to_string().contains("“83”"), "{fault}");
        }
    }
}
