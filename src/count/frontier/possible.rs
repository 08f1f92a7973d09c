//! The most states that each layer of a sweep can have: those that the digits' bounds and the
//! balance of colours allow. They are counted digit by digit.

use super::dense::Pairings;
use super::order::Order;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Default)]
pub struct Possible {
    pub patterns: f64,
    pub states: f64,
}

/// Before each cell's turn. `colours` are [`crate::graph::Problem::colours`].
pub fn layers<'a>(
    order: &'a Order,
    colours: &'a [i8],
    pairings: Pairings,
) -> impl Iterator<Item = Possible> {
    sieved(order, colours, pairings, None)
}

/// The same, of a sweep that may know `hub_surplus`: the dark ends of a tour less the light ones.
pub fn sieved<'a>(
    order: &'a Order,
    colours: &'a [i8],
    pairings: Pairings,
    hub_surplus: Option<i32>,
) -> impl Iterator<Item = Possible> {
    let hub = order.turns.last().filter(|_| order.has_hub).map(|turn| turn.own().vertex);
    let mut balance = 0;
    // Along a uniform board the same frontiers come round again.
    let mut known = FxHashMap::default();
    order.cell_turns().iter().enumerate().map(move |(place, turn)| {
        let bounds = turn.frontier.iter().map(|digit| Bounds {
            least: digit.least,
            most: digit.most,
            colour: (Some(digit.vertex) != hub).then(|| colours[digit.vertex as usize]),
        });
        let paths = place.min(turn.frontier.len());
        let outline = Outline { digits: bounds.collect(), balance, paths, hub_surplus };
        // The swept cell's two moves lead to the other colour.
        balance -= 2 * i32::from(colours[turn.own().vertex as usize]);
        *known.entry(outline).or_insert_with_key(|outline| outline.possible(pairings))
    })
}

/// The moves that a frontier cell can have.
#[derive(PartialEq, Eq, Hash)]
struct Bounds {
    least: u8,
    most: u8,
    /// `None` for the hub, which is joined to both colours.
    colour: Option<i8>,
}

/// All that decides which states a frontier can have.
#[derive(PartialEq, Eq, Hash)]
struct Outline {
    digits: Vec<Bounds>,
    /// What the digits, signed by colour, add up to, give or take the hub's moves.
    balance: i32,
    /// The most paths.
    paths: usize,
    hub_surplus: Option<i32>,
}

impl Outline {
    fn possible(&self, pairings: Pairings) -> Possible {
        let mut possible = Possible::default();
        let by_ends = self.patterns_by_ends();
        for (ends, patterns) in by_ends.take(2 * self.paths + 1).enumerate().step_by(2) {
            possible.patterns += patterns;
            possible.states += patterns * pairings.count(ends as u32 / 2);
        }
        possible
    }

    /// Whether the hub may have so many moves, with so many of them to light cells.
    fn may_end(&self, moves: usize, light: usize) -> bool {
        let surplus = moves as i32 - 2 * light as i32;
        self.hub_surplus.is_none_or(|whole| (whole - surplus).abs() <= 2 - moves as i32)
    }

    /// The patterns that strike the balance with no loose end, with one, and so on.
    fn patterns_by_ends(&self) -> impl Iterator<Item = f64> {
        // A table with a row for each number of ends, and a column for each signed sum.
        let zero_column = 2 * self.digits.len();
        let columns = 2 * zero_column + 1;
        let mut table = vec![0.0; (self.digits.len() + 1) * columns];
        table[zero_column] = 1.0;
        let is_coloured = self.digits.iter().any(|digit| digit.colour.unwrap_or(0) != 0);
        for digit in &self.digits {
            let mut next = vec![0.0; table.len()];
            for (place, &count) in table.iter().enumerate().filter(|(_, count)| **count > 0.0) {
                for degree in usize::from(digit.least)..=usize::from(digit.most) {
                    let place = place + degree % 2 * columns;
                    if digit.colour.is_none() && is_coloured {
                        for light in (0..=degree).filter(|&light| self.may_end(degree, light)) {
                            next[place + 2 * light - degree] += count;
                        }
                    } else {
                        let signed = degree as isize * isize::from(digit.colour.unwrap_or(0));
                        next[place.wrapping_add_signed(signed)] += count;
                    }
                }
            }
            table = next;
        }
        let column = zero_column.checked_add_signed(self.balance as isize);
        let column = column.filter(|&column| column < columns);
        let rows = 0..=self.digits.len();
        rows.map(move |ends| column.map_or(0.0, |column| table[ends * columns + column]))
    }
}
