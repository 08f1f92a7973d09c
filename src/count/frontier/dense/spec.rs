//! What the engine is told of a problem: what each step may do to a pattern.
//!
//! A **pattern** has a two-bit digit for each frontier cell: how many of its two moves have been
//! chosen. The cell to be swept next has the highest digit.

use super::matching::Splice;
use super::pairings::Pairings;
use crate::count::frontier::order::{Digit, Order, Turn};
use rustc_hash::FxHashSet;

/// Signed, so that moves can be taken away from a pattern without upsetting the order.
pub type Pattern = i64;

/// With more moves forward than this, a cell would have over [`MAX_CHOICES`].
pub const MAX_FORWARD: usize = 22;
pub const MAX_CHOICES: usize = 256;

pub struct Spec {
    pub steps: Vec<Step>,
    /// The pattern of a finished circuit.
    pub goal: Pattern,
    /// The steps after which the patterns are likely to come round again. It affects only speed.
    pub period: usize,
    pub pairings: Pairings,
}

impl Spec {
    /// `None` if a cell has too many moves forward. The problem must have no odd edges, and no two
    /// edges alike. In a range, a cell's later moves may be missing from a shorter board.
    pub fn new(order: &Order, pairings: Pairings, period: usize, is_range: bool) -> Option<Self> {
        let hub = order.turns.last().filter(|_| order.has_hub);
        let mut met = FxHashSet::from_iter(hub.map(|turn| turn.own().vertex));
        let step = |(place, turn): (usize, &Turn)| {
            let is_new = |(_, digit): &(usize, &Digit)| met.insert(digit.vertex);
            let arrivals = turn.frontier.iter().enumerate().filter(is_new);
            let arrivals = arrivals.map(|(place, _)| -1 << (2 * place)).collect();
            Step::new(turn, place == 0, arrivals, is_range)
        };
        let steps = order.cell_turns().iter().enumerate().map(step).collect::<Option<_>>()?;
        // The hub has the lowest digit, and is never swept.
        let goal = if order.has_hub { 2 } else { 0 };
        Some(Self { steps, goal, period, pairings })
    }
}

const LOW_BITS: Pattern = 0x5555_5555_5555_5555;

/// The number of cells with one move.
#[inline]
pub fn ends(pattern: Pattern) -> u32 {
    let bits = (pattern & LOW_BITS) as u64;
    let bits = (bits + (bits >> 2)) & 0x3333_3333_3333_3333;
    (((bits + (bits >> 4)) & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(0x0101_0101_0101_0101) >> 56)
        as u32
}

/// Whether some digit is 3, as it is after a move too many has been added or taken away.
#[inline]
pub fn overflows(pattern: Pattern) -> bool {
    pattern & pattern >> 1 & LOW_BITS != 0
}

/// One way to give the swept cell the moves that it lacks.
#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    /// The moves that the cell has already.
    pub degree: u8,
    /// What is added to a pattern. It clears the swept cell's digit.
    pub change: Pattern,
    /// The low bits of the two digits between which the path grows, the lower first.
    pub touched: [Pattern; 2],
}

impl Choice {
    /// Of a vertex that a circuit may leave out, and that has no move yet.
    pub const LEFT_OUT: Self = Self { degree: 0, change: 0, touched: [0; 2] };

    /// Every choice of a cell. `later` and `own` are the low bits of the digits of its later
    /// neighbours, ascending, and of its own.
    pub fn all(later: &[Pattern], own: Pattern) -> Vec<Self> {
        let mut choices = vec![Self { degree: 2, change: -2 * own, touched: [0; 2] }];
        for (i, &a) in later.iter().enumerate() {
            choices.push(Self { degree: 1, change: a - own, touched: [a, own] });
            let pair = |&b| Self { degree: 0, change: a + b, touched: [a, b] };
            choices.extend(later[i + 1..].iter().map(pair));
        }
        choices
    }

    /// The places on the frontier of the cells that it joins to the swept one.
    pub fn neighbours(&self) -> impl Iterator<Item = usize> {
        let joined = &self.touched[..2 - usize::from(self.degree)];
        joined.iter().map(|low_bit| low_bit.ilog2() as usize / 2)
    }

    /// What the choice does to the matchings, given the pattern that it leads to and its number of
    /// ends.
    #[inline]
    pub fn splice(&self, target: Pattern, count: u32) -> Splice {
        if self.touched == [0; 2] {
            return Splice::none(count);
        }
        let [a, b] = self.touched;
        let untouched = target & !(a | b);
        Splice::new(
            count,
            [ends(untouched & (a - 1)), ends(untouched & (b - 1))],
            [target & a == 0, target & b == 0],
        )
    }
}

/// What sweeping one cell does. Along a uniform board the same steps come round again.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub is_first: bool,
    /// The position of the swept cell's digit, in bits.
    pub top: u32,
    /// For each cell that joins the frontier at this step, lowest first, the bits at and above its
    /// digit.
    pub arrivals: Vec<Pattern>,
    pub choices: Vec<Choice>,
    /// The bits that no pattern may have before the step.
    pub banned_bits: Pattern,
    /// The low bits of the digits that may not be 0.
    pub needy: Pattern,
}

impl Step {
    fn new(turn: &Turn, is_first: bool, arrivals: Vec<Pattern>, is_range: bool) -> Option<Self> {
        if turn.forward.len() > MAX_FORWARD {
            return None;
        }
        let low_bit = |place: usize| -> Pattern { 1 << (2 * place) };
        let top = 2 * (turn.frontier.len() as u32 - 1);
        let later = Vec::from_iter(turn.forward.iter().map(|to| low_bit(to.0)));
        let mut choices = Choice::all(&later, 1 << top);
        choices.retain(|choice| choice.degree <= turn.own().most);
        for (place, _) in turn.forward.iter().filter(|to| to.1.is_forced) {
            choices.retain(|choice| choice.neighbours().any(|other| other == *place));
        }
        let mut banned_bits = 0;
        let mut needy = 0;
        for (place, digit) in turn.frontier.iter().enumerate() {
            let least = if is_range { 0 } else { digit.least };
            let is_banned = |degree| Pattern::from(!(least..=digit.most).contains(&degree));
            needy |= is_banned(0) * low_bit(place);
            banned_bits |= (is_banned(1) + 2 * is_banned(2)) * low_bit(place);
        }
        Some(Self { is_first, top, arrivals, choices, banned_bits, needy })
    }

    /// Whether some digit of a widened pattern is out of its bounds.
    #[inline]
    pub fn bans(&self, pattern: Pattern) -> bool {
        pattern & self.banned_bits | self.needy & !(pattern | pattern >> 1) != 0
    }

    /// Makes room for the arrivals in a pattern left by the step before. It keeps patterns in
    /// order.
    #[inline]
    pub fn widen(&self, pattern: Pattern) -> Pattern {
        self.arrivals.iter().fold(pattern, |pattern, above| pattern + 3 * (pattern & above))
    }

    #[inline]
    pub fn narrow(&self, pattern: Pattern) -> Pattern {
        self.arrivals
            .iter()
            .rev()
            .fold(pattern, |pattern, above| pattern & !above | (pattern & above) >> 2)
    }
}
