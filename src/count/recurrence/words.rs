//! What is said of a recurrence and of a remainder.

use super::{Boards, Found, Reduction, Remainders, Standing};
use crate::words::thousands;
use std::fmt;

impl Found {
    /// Each coefficient that is not 0: how many lengths back it looks, whether it is negative, and
    /// its digits, which are left out for 1.
    pub fn parts(&self) -> impl Iterator<Item = (usize, bool, &str)> {
        let nonzero = (1..).zip(&self.coefficients).filter(|(_, text)| *text != "0");
        nonzero.map(|(back, text)| {
            let digits = text.trim_start_matches('-');
            (back, text.starts_with('-'), if digits == "1" { "" } else { digits })
        })
    }

    /// As the OEIS writes one: `a(n) = 2*a(n-1) - a(n-4) for n >= 5`.
    pub fn formula(&self) -> String {
        let mut sum = String::new();
        for (back, is_negative, digits) in self.parts() {
            sum += match (sum.is_empty(), is_negative) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            sum += &format!("{digits}{}a(n-{back})", if digits.is_empty() { "" } else { "*" });
        }
        format!("a(n) = {} for n >= {}", if sum.is_empty() { "0" } else { &sum }, self.from)
    }
}

impl Remainders {
    /// "closed tours of the knight on 3×1,000,000".
    pub fn subject(&self) -> String {
        match &self.boards {
            Boards::Short(request) if request.from.is_some() => request.range_subject(),
            Boards::Short(request) => request.subject(false),
            Boards::Long { strip, length, .. } => {
                strip.subject().replacen("×n", &format!("×{}", thousands(length)), 1)
            }
        }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ProvedBySize { bound: 0, .. } => f.write_str("Proved: no board has such a tour."),
            Self::ProvedBySize { bound, longest } => write!(
                f,
                "Proved. By the size of the sweep, a recurrence that holds for {} terms running \
                 holds for ever. This one was checked in whole numbers up to the length {}.",
                thousands(bound),
                thousands(longest)
            ),
            Self::FitsRemainders { primes, longest } => write!(
                f,
                "Not proved. It fits the counts up to the length {}, modulo each of {primes} primes \
                 of 60 bits. The size of the sweep proves it modulo the first, and so no shorter \
                 one holds.",
                thousands(longest)
            ),
            Self::FitsCounts { longest } => write!(
                f,
                "Not proved. It fits the exact counts up to the length {}, but they were made one \
                 board at a time, so no sweep’s size bounds its order.",
                thousands(longest)
            ),
        }
    }
}

impl fmt::Display for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ExactCount => f.write_str("The remainder of the exact count."),
            Self::WrongParity => {
                f.write_str("The sweep shows that no long board of this parity has such a tour.")
            }
            Self::FileByFile => f.write_str("Counted file by file, in remainders."),
            Self::ProvedRecurrence { order } => write!(
                f,
                "From a recurrence of order {}, which the size of the sweep proves for this modulus.",
                thousands(order)
            ),
        }
    }
}
