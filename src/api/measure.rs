//! What can be counted in a tour.

use super::error::Error;
use super::tour::Tour;
use crate::tour::{self, measure};

/// Something that a tour has a number of. An angle is the one between a cell's two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// Pairs of moves of which each passes between the other's ends.
    Crossings,
    /// Angles of any size but 180°.
    Turns,
    /// Angles under 90°.
    Acute,
    /// Angles of 90°.
    Right,
    /// Angles between 90° and 180°.
    Obtuse,
    /// Angles of 180°.
    Straight,
    /// Obtuse and straight angles together.
    Wide,
    /// Angles of so many degrees, to the nearest one.
    Angle(u32),
    /// Moves, either way, along lines of this slope.
    Slope {
        /// Cells upwards, for `run` cells to the right.
        rise: i32,
        /// 0 for an upright line.
        run: u32,
    },
}

impl Measure {
    pub(super) fn inner(self) -> Result<tour::Measure, Error> {
        Ok(match self {
            Self::Crossings => tour::Measure::Crossings,
            Self::Turns => tour::Measure::Turns,
            Self::Acute => tour::Measure::Acute,
            Self::Right => tour::Measure::Right,
            Self::Obtuse => tour::Measure::Obtuse,
            Self::Straight => tour::Measure::Straight,
            Self::Wide => tour::Measure::Wide,
            Self::Angle(degrees) => tour::Measure::Angle(degrees),
            Self::Slope { rise, run } => {
                let slope = measure::Slope::of((run.into(), rise.into()));
                let no_slope = measure::MeasureError::NotAMeasure { text: format!("{self:?}") };
                tour::Measure::Slope(slope.ok_or(Error::refused(no_slope.into()))?)
            }
        })
    }
}

impl Tour {
    /// With its closing move, if it is closed. A measure that the board does not have is refused.
    ///
    /// ```
    /// # use quarte::Measure;
    /// let readings = quarte::read("1 4 7 10\n8 11 2 5\n3 6 9 12")?;
    /// assert_eq!(readings[0].tour()?.measure(Measure::Turns)?, 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn measure(&self, measure: Measure) -> Result<u32, Error> {
        let measure = measure.inner()?;
        measure.check_on(&self.0.board, &self.0.piece).map_err(Error::refused)?;
        Ok(measure.of(&self.0, self.0.returns_to_start()).unwrap_or(0))
    }
}
