//! What a count would take. A forecast is rough, so its numbers have two significant figures.

use crate::count::frontier::{Cost, Duration, Size};
use crate::run::memory::MEGABYTE;
use crate::words::thousands;
use std::fmt;

/// From this many megabytes on, memory is given in gigabytes.
const MOST_MEGABYTES: f64 = 10_000.0;
/// Up to this many seconds, a time is not worth giving.
const MOMENT: f64 = 1.5;
/// Times that differ by more than this factor are given as a range.
const WIDEST_GUESS: f64 = 2.5;
const MINUTE: f64 = 60.0;
const HOUR: f64 = 3600.0;

/// A sentence or two.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing(reason) => write!(f, "There is nothing to count. {reason}"),
            Self::HalfTours => f.write_str(
                "On four ranks the knight's tours are counted by their halves, in very little \
                 memory.",
            ),
            Self::Clues => f.write_str(
                "The tours that fit the clues are met one by one, in very little memory. With few \
                 clues on a large board, that may never end.",
            ),
            Self::Measured => f.write_str(
                "The measure is carried through the count. What that takes is not forecast.",
            ),
            Self::Branching { time } => write!(
                f,
                "The tours are met one by one, in very little memory. That takes {time} on one \
                 thread."
            ),
            Self::Sweep {
                size,
                time,
                exceeded_cap: Some(cap),
                is_split: true,
                uncapped_time,
                ..
            } => write!(
                f,
                "The sweep has {size}. To stay within the memory cap of {} MB it is run in parts, \
                 which takes {time} on one thread. With memory for the whole sweep, it would take \
                 {uncapped_time}.",
                thousands(cap)
            ),
            Self::Sweep { size, time, exceeded_cap, .. } => {
                write!(f, "The sweep has {size}, and takes {time} on one thread.")?;
                if let Some(cap) = exceeded_cap {
                    write!(f, " It may well reach the memory cap of {} MB.", thousands(cap))?;
                }
                Ok(())
            }
        }
    }
}

/// "roughly 8 seconds", or "between 5 seconds and 3 minutes".
impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [likely, shortest, longest] =
            [self.likely, self.shortest, self.longest].map(|time| time as f64 / 1000.0);
        if longest < MOMENT {
            f.write_str("a second or less")
        } else if longest <= WIDEST_GUESS * shortest {
            write!(f, "roughly {}", duration(likely))
        } else if shortest < MOMENT {
            write!(f, "up to {}", duration(longest))
        } else {
            write!(f, "between {} and {}", duration(shortest), duration(longest))
        }
    }
}

/// "a frontier of 12 cells, with up to about 750,000 states in 27 MB".
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let states = rounded(self.states);
        write!(f, "a frontier of {} cells, with up to about {states} states in ", self.width)?;
        let megabytes = self.bytes / MEGABYTE as f64;
        if megabytes < MOST_MEGABYTES {
            write!(f, "{} MB", rounded(megabytes))
        } else {
            write!(f, "{} GB", rounded(megabytes / 1000.0))
        }
    }
}

/// In the largest unit of which there are two.
fn duration(seconds: f64) -> String {
    if seconds < 2.0 * MINUTE {
        format!("{} seconds", rounded(seconds.max(2.0)))
    } else if seconds < 2.0 * HOUR {
        format!("{} minutes", rounded(seconds / MINUTE))
    } else {
        format!("{} hours", rounded(seconds / HOUR))
    }
}

/// To two significant figures, and at least 1.
fn rounded(number: f64) -> String {
    let number = number.ceil().max(1.0) as u128;
    let unit = 10u128.pow(number.ilog10().saturating_sub(1));
    thousands((number + unit / 2) / unit * unit)
}
