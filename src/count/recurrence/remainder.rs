//! Counts modulo a number. None rests on a recurrence that is not proved modulo that number.

use super::terms::Terms;
use super::{RecurrenceError, Strip, unsound};
use crate::count::frontier::{Cost, Estimate, estimate};
use crate::count::modular::{Modulus, Rule};
use crate::count::{Request, count};
use crate::error::refuse;
use crate::run::{Control, Halt, Outcome, Progress};
use serde::{Deserialize, Serialize};

pub const MAX_MODULUS: u64 = 1_000_000_000_000_000_000;
pub const MAX_LENGTH: u64 = 1_000_000_000_000_000_000;
/// The most states in a layer of the sweep, before any are merged.
const MAX_LAYER_STATES: usize = 1_000_000;
/// The most additions: about a quarter of an hour's.
const MAX_WORK: f64 = 1e12;
/// With more states than this, working out the step from file to file takes about so long.
const WIDE_STATES: f64 = 400_000.0;
const WIDE_MILLISECONDS: u64 = 60_000;

/// Count modulo a number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remainders {
    pub boards: Boards,
    /// In decimal, like a length, since a number in JavaScript would round it.
    pub modulus: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Boards {
    /// They are counted exactly.
    Short(Request),
    /// One board of the strip. It is counted `exactly` if it is too wide for anything else, and not
    /// too long for that.
    Long { strip: Box<Strip>, length: String, exactly: Option<Request> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remainder {
    pub length: String,
    pub count: String,
    pub reduction: Reduction,
}

/// How a remainder was reached.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reduction {
    ExactCount,
    /// No board of its parity has a tour, once it is long enough.
    WrongParity,
    FileByFile,
    ProvedRecurrence {
        order: u32,
    },
}

impl Remainder {
    pub fn of_exact(length: u32, count: String) -> Self {
        Self { length: length.to_string(), count, reduction: Reduction::ExactCount }
    }
}

/// One for each board.
pub fn remainders(task: &Remainders, control: &Control) -> Outcome<Vec<Remainder>> {
    let number = |digits: &str| digits.parse().expect("a task's numbers are in decimal");
    let modulus = Modulus(number(&task.modulus));
    match &task.boards {
        Boards::Short(request) => of_exact(request, modulus, control),
        Boards::Long { exactly: Some(request), .. } if is_better_exact(request, control) => {
            of_exact(request, modulus, control)
        }
        Boards::Long { strip, length, exactly } => {
            match (distant(strip, number(length), modulus, control), exactly) {
                (Err(Halt::Refused(_)), Some(request)) => of_exact(request, modulus, control),
                (outcome, _) => outcome.map(|(count, reduction)| {
                    vec![Remainder { length: length.clone(), count: count.to_string(), reduction }]
                }),
            }
        }
    }
}

fn is_better_exact(request: &Request, control: &Control) -> bool {
    let cost = estimate(&Estimate(request.clone()), control).map(|forecast| forecast.cost);
    matches!(cost, Ok(Cost::Sweep { size, time, .. })
        if size.states > WIDE_STATES && time.likely <= WIDE_MILLISECONDS)
}

fn of_exact(request: &Request, modulus: Modulus, control: &Control) -> Outcome<Vec<Remainder>> {
    let reduced = |digits: &str| modulus.of_digits(digits).to_string();
    let listener = |news| match news {
        Progress::Counted { n, count } => control.counted(n, reduced(&count)),
        news => control.tell(news),
    };
    let rows = count(request, &control.heard_by(&listener))?;
    Ok(rows.iter().map(|row| Remainder::of_exact(row.n, reduced(&row.counts[0]))).collect())
}

fn distant(
    strip: &Strip,
    length: u64,
    modulus: Modulus,
    control: &Control,
) -> Outcome<(u64, Reduction)> {
    let Some(terms) = Terms::bounded(strip, MAX_LAYER_STATES, control)? else {
        refuse!(RecurrenceError::unbounded(strip));
    };
    leap(strip, &terms, length, modulus, control)
}

/// The remainder of a plain count, even on four ranks, with no help from the half-tours.
pub fn by_plain_sweep(
    strip: &Strip,
    length: u64,
    modulus: Modulus,
    control: &Control,
) -> Outcome<u64> {
    let terms = Terms::swept(strip, MAX_LAYER_STATES, control)?;
    Ok(leap(strip, &terms, length, modulus, control)?.0)
}

fn leap(
    strip: &Strip,
    terms: &Terms,
    length: u64,
    modulus: Modulus,
    control: &Control,
) -> Outcome<(u64, Reduction)> {
    if length < strip.model()?.request.last_side().into() {
        let count = strip.count(length as u32, control)?.unwrap_or_default();
        return Ok((modulus.residue(&count), Reduction::ExactCount));
    }
    let files = length - u64::from(terms.first);
    if !files.is_multiple_of(terms.stride.into()) {
        return Ok((0, Reduction::WrongParity));
    }
    let place = files / u64::from(terms.stride);
    let swept = (place + 1).min(terms.enough() as u64) as usize;
    if swept as f64 * terms.work() > MAX_WORK {
        refuse!(RecurrenceError::too_wide(strip));
    }
    control.stage("Sweeping the files");
    let [residues] = terms.residues([modulus], swept, control)?;
    if place < swept as u64 {
        return Ok((residues[place as usize], Reduction::FileByFile));
    }

    control.stage("Finding the recurrence");
    let rule = match Rule::shortest(&residues, modulus, control)? {
        Some(rule) => rule,
        None => terms.recurrence(strip, control)?.0.modulo(modulus),
    };
    // The terms are twice the bound, so a rule that is no longer than that is hereby proved.
    if 2 * rule.length() > swept || !rule.holds_for(&residues) {
        return Err(unsound());
    }
    control.stage("Leaping to the length");
    let degree = rule.coefficients.iter().rposition(|&c| c != 0).unwrap_or(0) as u32;
    let reduction = Reduction::ProvedRecurrence { order: degree * terms.stride };
    Ok((rule.term(&residues, place, control)?, reduction))
}
