//! What a step of an open tour's half leaves out, beside the digits that are out of bounds.

use crate::count::frontier::dense::{Choice, Pattern, ends};
use crate::count::frontier::order::{Order, Turn};

/// The hub's digit, which is the lowest.
const HUB_BITS: Pattern = 3;

#[derive(Clone, Copy, Default)]
pub struct Sieve {
    /// Of a cell that may be joined to the hub only as its second move: the low bit of its digit.
    completed: Pattern,
    /// `None` for a closed tour.
    balance: Option<Balance>,
}

/// The colours of a tour's two ends are settled by those of the board. A pattern shows which its own
/// ends have, since every other move joins the two colours.
#[derive(Clone, Copy)]
struct Balance {
    /// The digits of the cells of each colour, after the step.
    dark: Pattern,
    light: Pattern,
    /// The dark digits less the light ones, once both ends are placed.
    surplus: i32,
}

impl Sieve {
    /// One for each step. `is_shared` tells the turn of a bead that both halves have.
    pub fn all(order: &Order, colours: &[i8], is_shared: impl Fn(&Turn) -> bool) -> Vec<Self> {
        let mut surplus = hub_surplus(colours);
        let sieve = |turns: &[Turn]| {
            surplus -= 2 * i32::from(colours[turns[0].own().vertex as usize]);
            let digits_of = |colour: i8| {
                let digits = turns[1].frontier.iter().enumerate();
                let own = digits.filter(|(_, digit)| colours[digit.vertex as usize] == colour);
                own.map(|(place, _)| 3 << (2 * place)).sum()
            };
            let balance = Balance { dark: digits_of(1), light: digits_of(-1), surplus };
            let cell = turns[0].forward.last().filter(|_| is_shared(&turns[0]));
            Self {
                completed: cell.map_or(0, |&(place, _)| 1 << (2 * place)),
                balance: order.has_hub.then_some(balance),
            }
        };
        order.cell_turns().windows(2).map(sieve).collect()
    }

    /// Whether a choice may lead to a pattern, which is not yet widened.
    #[inline]
    pub fn allows(&self, choice: &Choice, target: Pattern) -> bool {
        target & self.completed == 0 || *choice == Choice::LEFT_OUT
    }

    /// Whether a widened pattern has both ends, on the wrong colours.
    #[inline]
    pub fn bans(&self, pattern: Pattern) -> bool {
        let sum = |digits: Pattern| (ends(digits) + 2 * ends(digits >> 1)) as i32;
        self.balance.is_some_and(|Balance { dark, light, surplus }| {
            pattern & HUB_BITS == 2 && sum(pattern & dark) - sum(pattern & light) != surplus
        })
    }
}

/// The dark ends of a tour less the light ones.
pub fn hub_surplus(colours: &[i8]) -> i32 {
    2 * colours.iter().copied().map(i32::from).sum::<i32>()
}
