//! Estimates as they are written.

use super::large::Large;
use super::tally::{Doubt, Figure};
use std::fmt;

/// A number to four significant digits. It is displayed as `1.327e13`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rounded {
    /// From 1,000 to 9,999; or 0.
    thousandths: u32,
    pub power: i64,
}

impl Rounded {
    fn new(number: Large, round: fn(f64) -> f64) -> Self {
        if !number.is_positive() {
            return Self { thousandths: 0, power: 0 };
        }
        let (digits, power) = number.decimal();
        match round(digits * 1000.0) as u32 {
            10_000.. => Self { thousandths: 1000, power: power + 1 },
            thousandths => Self { thousandths: thousandths.max(1000), power },
        }
    }

    /// "1.327 × 10¹³".
    pub fn in_print(self) -> String {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let raised = |sign: char| sign.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
        format!(
            "{} × 10{}",
            self.digits(),
            String::from_iter(self.power.to_string().chars().map(raised))
        )
    }

    /// "1.327".
    pub fn digits(self) -> String {
        format!("{}.{:03}", self.thousandths / 1000, self.thousandths % 1000)
    }
}

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.thousandths == 0 {
            return f.write_str("0");
        }
        write!(f, "{}e{}", self.digits(), self.power)
    }
}

impl Figure {
    pub fn rounded(self) -> Rounded {
        Rounded::new(self.about, f64::round)
    }

    /// The interval, rounded outwards.
    pub fn ends(self) -> Option<[Rounded; 2]> {
        let [low, high] = self.interval()?;
        Some([Rounded::new(low, f64::floor), Rounded::new(high, f64::ceil)])
    }

    /// "1.317e13 to 1.337e13".
    pub fn span(self) -> String {
        self.ends().map_or("no interval".into(), |[low, high]| format!("{low} to {high}"))
    }

    /// "±0.75%", rounded up to two digits.
    pub fn margin(self) -> Option<String> {
        let hundredths = (self.error.ok()? * 10_000.0).ceil() as u32;
        let tenths = hundredths.div_ceil(10);
        Some(match tenths {
            ..10 => format!("±0.{hundredths:02}%"),
            10..100 => format!("±{}.{}%", tenths / 10, tenths % 10),
            _ => format!("±{}%", tenths.div_ceil(10)),
        })
    }
}

/// "about 1.327e13 (1.317e13 to 1.337e13)".
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "about {} ({})", self.rounded(), self.span())
    }
}

/// Whole sentences.
impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoTourSampled => {
                "No sample has been such a tour. They are too rare to be sampled, or there is none."
            }
            Self::TooFewRuns => "There are too few samples yet for an interval.",
            Self::FewCarryTheWeight => {
                "A few samples carry nearly all the weight, so there is no interval. The count may \
                 be far greater."
            }
        })
    }
}
