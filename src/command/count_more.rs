//! `count --modulo` and `count --twice`.

use super::count::{BOARD, Count, MEMORY};
use super::recurrence::strip;
use super::report::reports;
use super::{Command, family};
use crate::count::recurrence::{
    Boards, MAX_LENGTH, MAX_MODULUS, RecurrenceError, Remainder, Remainders, SPECIMEN_LENGTH,
};
use crate::count::second::{Comparison, Recount};
use crate::count::{Request, Row, frontier};
use crate::error::{Error, Result};
use crate::options::{Input, Options, Parameter};
use crate::run::{Control, Outcome, Task};

pub const MODULO: Parameter = Parameter::new(
    "modulo",
    Input::Number("M"),
    "Give only the remainder on division by M, up to 10^18. A narrow board may then be 10^18 long",
)
.labelled("Modulo", "1000000007");

pub const TWICE: Parameter = Parameter::new(
    "twice",
    Input::Flag,
    "Count a second time by another method, and say how independent the two are",
);

reports! {
    pub struct RemainderReport {
        count: String,
        modulo: String,
        /// The last side, in decimal.
        length: String,
        method: String,
        kind: &'static str,
    }

    pub struct SecondCount {
        /// The two methods, and what they share.
        method: String,
        /// That of the second.
        kind: &'static str,
    }
}

/// Refuses any option of `count` beside this one, but for the memory cap, the family and `others`.
pub fn alone(options: &Options, own: Parameter, others: &[Parameter]) -> Result<()> {
    let allowed = [&[own, MEMORY][..], &family::flags(), others].concat();
    let is_allowed = |option: &Parameter| allowed.iter().any(|it| it.name == option.name);
    match Count::spec().parameters.iter().find(|it| options.has(it) && !is_allowed(it)) {
        Some(other) => Err(options.conflict(own.name, other.name)),
        None => Ok(()),
    }
}

impl Remainders {
    pub fn asked(options: &Options) -> Result<Self> {
        alone(options, MODULO, &[])?;
        let text = options.get(MODULO.name).unwrap_or_default();
        let modulus = large_number(text, "the modulus", MAX_MODULUS)?.to_string();
        let request = Count::request(options);
        let boards = match long_board(options.get(BOARD.name).unwrap_or_default()) {
            None => Boards::Short(request?),
            Some((across, length)) => {
                let length = large_number(length, "the length", MAX_LENGTH)?;
                let exactly = request.ok().filter(|it| u64::from(it.last_side()) == length);
                match (strip(across, options), exactly) {
                    (Err(_), Some(request)) => Boards::Short(request),
                    (strip, exactly) => Boards::Long {
                        strip: Box::new(strip?),
                        length: length.to_string(),
                        exactly,
                    },
                }
            }
        };
        Ok(Self { boards, modulus })
    }

    /// The count itself, or that of a shorter board.
    pub fn request(&self) -> &Request {
        match &self.boards {
            Boards::Short(request) => request,
            Boards::Long { strip, .. } => &strip.specimen,
        }
    }

    pub fn report(&self, Remainder { length, count, reduction }: Remainder) -> RemainderReport {
        let (modulo, method) = (self.modulus.clone(), reduction.to_string());
        RemainderReport { count, modulo, length, method, kind: reduction.into() }
    }
}

/// A refusal of the board, with the way to its remainder if it is only too long.
pub fn advised(error: Error, options: &Options) -> Error {
    let is_long = long_board(options.get(BOARD.name).unwrap_or_default()).is_some();
    if !is_long || options.has(&MODULO) {
        return error;
    }
    let modulo = options.spell(MODULO.name);
    error.advised(format_args!(
        "if its last side is one length, a count with {modulo} gives the remainder"
    ))
}

/// The two parts of the name of one long board. A last side such as `10^18` is a length if the box of
/// so many dimensions would be too large to count.
fn long_board(text: &str) -> Option<(&str, &str)> {
    let (place, sign) = text.rmatch_indices(['x', 'X', '×', '*']).next()?;
    let (across, length) = text.split_at(place + sign.len());
    let least = if length.contains('^') { frontier::MAX_CELLS } else { SPECIMEN_LENGTH + 1 };
    (value(length)? >= least.into()).then_some((across, length))
}

/// `1000000007`, `1,000,000,007`, `10^9+7`, `2^32` or `1e18`. One that is too large to hold stays so.
fn value(text: &str) -> Option<u128> {
    let whole = |text: &str| {
        let text = text.trim();
        let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
        let digits = text.replace(',', "");
        let is_sound = is_grouped && text.starts_with(|c: char| c.is_ascii_digit());
        (is_sound && digits.bytes().all(|it| it.is_ascii_digit()))
            .then(|| digits.parse().unwrap_or(u128::MAX))
    };
    let raised = |base: u128, power| Some(base.saturating_pow(whole(power)?.min(999) as u32));
    let term = |text| match (str::split_once(text, '^'), str::split_once(text, 'e')) {
        (Some((base, power)), _) => raised(whole(base)?, power),
        (_, Some((factor, power))) => Some(whole(factor)?.saturating_mul(raised(10, power)?)),
        _ => whole(text),
    };
    match (text.split_once('+'), text.split_once('-').filter(|_| text.contains('^'))) {
        (Some((power, more)), _) => Some(term(power)?.saturating_add(whole(more)?)),
        (_, Some((power, less))) => {
            term(power).filter(|&it| it < u128::MAX)?.checked_sub(whole(less)?)
        }
        _ => term(text),
    }
}

fn large_number(text: &str, what: &'static str, most: u64) -> Result<u64> {
    let number = value(text).filter(|number| (1..=most.into()).contains(number));
    Ok(number.ok_or_else(|| RecurrenceError::BadLargeNumber { what, text: text.into() })? as u64)
}

/// The first count is kept if the second is stopped.
pub fn twice(request: &Request, control: &Control) -> Outcome<(Vec<Row>, Vec<Comparison>)> {
    Recount::check(request)?;
    let rows = request.run(control)?;
    if let [row] = &rows[..]
        && (request.from.is_none() || request.four_by_n().is_some())
    {
        control.counted(row.n, row.counts[0].clone());
    }
    let comparisons = Recount::of(request, &rows).run(control)?;
    Ok((rows, comparisons))
}

impl From<Comparison> for SecondCount {
    fn from(comparison: Comparison) -> Self {
        Self { method: comparison.to_string(), kind: comparison.second.into() }
    }
}
