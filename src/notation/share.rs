//! The shares by which inference judges a text. Each leaves room for a few slips, so that a damaged
//! route is read as what it was meant to be, and its fault is named. None decides whether a route
//! is a tour: only the checker does.

/// At least so many in so many.
#[derive(Clone, Copy)]
pub struct Share(pub usize, pub usize);

impl Share {
    pub fn is_met(self, part: usize, whole: usize) -> bool {
        self.1 * part >= self.0 * whole
    }

    pub fn is_exceeded(self, part: usize, whole: usize) -> bool {
        self.1 * part > self.0 * whole
    }
}

/// For what holds of every row of a sound text. A title or a slip spoils one row of the eight that
/// the least route has.
pub const NEARLY_ALL: Share = Share(7, 8);

/// For what holds of every move. A misplaced cell spoils two moves, and that route has seven.
pub const DESPITE_SLIPS: Share = Share(3, 4);

/// For what holds of each two neighbours. A misplaced row spoils three pairs.
pub const MOST: Share = Share(2, 3);

/// For what a sound text never has, and a slip or a title has too seldom: the rest of [`NEARLY_ALL`].
pub const MORE_THAN_SLIPS: Share = Share(1, 8);

/// For choosing between two habits of a text.
pub const HALF: Share = Share(1, 2);

/// One slip may repeat a value, and an exchange of two figures may repeat two.
pub const SLIPS: usize = 2;
