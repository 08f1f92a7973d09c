//! Measures as they are typed, and in words.

use super::{Goal, Measure, MeasureError, Slope};
use crate::error::{Error, Result};
use crate::words::counted;
use std::fmt;
use std::str::FromStr;

const SLOPE: &str = "slope";

impl Measure {
    /// With their names in options.
    pub const NAMED: [(Self, &str); 7] = [
        (Self::Crossings, "crossings"),
        (Self::Turns, "turns"),
        (Self::Acute, "acute"),
        (Self::Right, "right"),
        (Self::Obtuse, "obtuse"),
        (Self::Straight, "straight"),
        (Self::Wide, "wide"),
    ];

    /// Reads a name, a number of degrees, or a slope.
    pub fn named(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(slope) = text.strip_prefix(SLOPE) {
            let slope = slope.trim_start_matches([':', ' ']);
            let slope = if slope.is_empty() { Some(Slope::USUAL) } else { Slope::named(slope) };
            return slope.map(Self::Slope);
        }
        let named = Self::NAMED.iter().find(|named| named.1 == text);
        let angle = || text.strip_suffix('°').unwrap_or(&text).parse().ok().map(Self::Angle);
        named.map(|named| named.0).or_else(angle)
    }

    pub fn name(self) -> String {
        match (self, Self::NAMED.iter().find(|named| named.0 == self)) {
            (Self::Angle(degrees), _) => degrees.to_string(),
            (Self::Slope(slope), _) => format!("{SLOPE}:{slope}"),
            (_, named) => named.map_or("", |named| named.1).into(),
        }
    }

    /// What is counted, in the singular, and any words that follow it.
    pub fn noun(self) -> (String, String) {
        let noun = match self {
            Self::Crossings => "crossing".into(),
            Self::Turns => "turn".into(),
            Self::Wide => "obtuse or straight angle".into(),
            Self::Angle(degrees) => format!("{degrees}° angle"),
            Self::Slope(slope) => return ("move".into(), format!(" of slope {slope}")),
            _ => self.name() + " angle",
        };
        (noun, String::new())
    }

    /// "crossings", "moves of slope 2".
    pub fn plural(self) -> String {
        let (noun, rest) = self.noun();
        format!("{noun}s{rest}")
    }

    /// "69 crossings".
    pub fn counted(self, value: u32) -> String {
        let (noun, rest) = match self {
            Self::Angle(degrees) => ("angle".into(), format!(" of {degrees}°")),
            _ => self.noun(),
        };
        counted(value as usize, &noun) + &rest
    }
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(text).ok_or_else(|| MeasureError::NotAMeasure { text: text.into() }.into())
    }
}

impl Goal {
    /// As an order is typed: `turns` for the fewest first, and `-turns` for the most.
    pub fn name(self) -> String {
        format!("{}{}", if self.is_most { "-" } else { "" }, self.measure.name())
    }
}

/// Reads [`Goal::name`].
impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let most = text.trim().strip_prefix('-');
        Ok(Self { measure: most.unwrap_or(text).parse()?, is_most: most.is_some() })
    }
}

/// "fewest crossings".
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_most { "most" } else { "fewest" }, self.measure.plural())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Piece};

    #[test]
    fn every_measure_reads_back_from_its_name() {
        let offered = Measure::offered(&Board::chess(), &Piece::knight());
        assert_eq!(offered.len(), 7 + 4 + 4);
        for measure in offered {
            assert_eq!(Measure::named(&measure.name()), Some(measure));
            let goal = Goal { measure, is_most: true };
            assert_eq!(goal.name().parse(), Ok(goal));
        }
        assert_eq!(Measure::named(" 53° "), Some(Measure::Angle(53)));
        assert_eq!(Measure::named("Slope"), Measure::named("slope 2/4"));
        assert_eq!(Measure::named("bends"), None);
    }
}
