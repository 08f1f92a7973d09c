//! Takes off the titles, labels, sums and pictures above and below a grid.
//!
//! Something is taken off only if the numbering has no use for it, and no one slip could make a
//! rank look like it.

use crate::notation::account::Role;
use crate::notation::scan::sheet::Gap;
use crate::notation::scan::token::Value;
use crate::notation::shape::layout::usual;
use crate::notation::shape::table::{Rank, is_count};
use crate::notation::share::{HALF, SLIPS};
use crate::notation::{Context, FEW, NARROWEST};

/// At most so many margins come off, which keeps the work linear.
const MOST_MARGINS: usize = 32;

/// A row of labels has none above the labels of the ranks, on either side.
const CORNERS: usize = 2;

/// What the rows are like as a whole.
struct Stock {
    /// How often each number comes, up to the count of all values.
    uses: Vec<u8>,
    width: usize,
}

impl Stock {
    fn of(ranks: &[Rank]) -> Self {
        let mut uses = vec![0u8; ranks.iter().map(|rank| rank.values.len()).sum::<usize>() + 1];
        for number in ranks.iter().flat_map(Rank::numbers) {
            uses.get_mut(number as usize).into_iter().for_each(|n| *n = n.saturating_add(1));
        }
        Self { uses, width: usual(ranks.iter().map(Rank::filled)) }
    }

    fn is_needed(&self, number: u32) -> bool {
        number > 0 && self.uses.get(number as usize) == Some(&1)
    }

    fn needed(&self, ranks: &[Rank]) -> usize {
        ranks.iter().flat_map(Rank::numbers).filter(|&number| self.is_needed(number)).count()
    }

    /// Whether the `rest` is the grid without the `part`, which this `gap` parts from it.
    fn is_spare(&self, part: &[Rank], rest: &[Rank], gap: Gap) -> bool {
        let numbers = Vec::from_iter(part.iter().flat_map(Rank::numbers));
        let size: usize = part.iter().map(Rank::filled).sum();
        let needed = self.needed(part);
        let needed_in_rest = self.needed(rest);
        // No number of a move is twice as great as there are values.
        let great = numbers.iter().filter(|&&number| number as usize > 2 * self.uses.len()).count();
        let are_figures = great > 1 && HALF.is_met(great, size) && needed_in_rest >= FEW;
        let is_odd = |rank: &Rank| rank.filled() != self.width && rank.values.len() != self.width;
        let is_remark = part[0].row.words != 0 && !HALF.is_met(size, self.width);
        let is_title =
            part.iter().all(is_odd) && (is_remark || (needed == 0 && !numbers.is_empty()));
        // Blanks after an empty line could be a layer of a box, unless the rest is a whole grid.
        let rest_is_whole = needed_in_rest + SLIPS + 1 >= rest.iter().map(Rank::filled).sum();
        let is_picture = gap >= Gap::Space
            && rest[1..].iter().all(|rank| rank.row.gap < gap)
            && !HALF.is_met(needed, size)
            && (gap == Gap::Text || rest_is_whole && (part.len() > 2 || !numbers.is_empty()));
        needed_in_rest > needed
            && (are_figures || is_title || is_picture || are_sums(&numbers, rest))
    }

    fn is_labels(&self, rank: &Rank) -> bool {
        let numbers = rank.numbers();
        numbers.len() >= self.width.saturating_sub(CORNERS).min(NARROWEST)
            && is_count(&numbers)
            && numbers.iter().any(|&number| number > 0 && !self.is_needed(number))
    }
}

/// Whether the numbers begin with the sums of the first three files, which may follow a label.
fn are_sums(numbers: &[u32], ranks: &[Rank]) -> bool {
    let sum =
        |x: usize| total(&Vec::from_iter(ranks.iter().filter_map(|r| r.values.get(x).copied())));
    let sums_from = |first: usize| (0..NARROWEST).all(|x| sum(first + x) == u64::from(numbers[x]));
    numbers.len() >= NARROWEST && numbers[0] > 0 && (sums_from(0) || sums_from(1))
}

/// Some rank always remains.
pub fn without_margins(mut ranks: Vec<Rank>, context: &Context) -> Vec<Rank> {
    let stock = Stock::of(&ranks);
    for _ in 0..MOST_MARGINS {
        // A margin is one row, or all that lies beyond one of the widest gaps.
        let gap = |y: usize| ranks[y].row.gap;
        let cuts = 1..ranks.len();
        let widest = cuts.clone().map(gap).max();
        let mut wide_cuts = cuts.clone().filter(|&y| Some(gap(y)) == widest);
        let mut tops = [wide_cuts.clone().next(), cuts.clone().next()].into_iter().flatten();
        let mut bottoms = [wide_cuts.next_back(), cuts.clone().next_back()].into_iter().flatten();
        if let Some(y) = tops.find(|&y| stock.is_spare(&ranks[..y], &ranks[y..], gap(y))) {
            ranks.drain(..y);
        } else if let Some(y) = bottoms.find(|&y| stock.is_spare(&ranks[y..], &ranks[..y], gap(y)))
        {
            ranks.truncate(y);
        } else {
            break;
        }
    }
    if ranks.iter().all(|rank| stock.is_labels(rank)) {
        return ranks;
    }
    let mut gap = Gap::None;
    ranks.retain_mut(|rank| {
        let is_labels = stock.is_labels(rank);
        rank.row.gap = rank.row.gap.max(gap);
        gap = if is_labels { rank.row.gap } else { Gap::None };
        rank.values.iter().for_each(|&label| context.note(label, Role::Label));
        !is_labels
    });
    ranks
}

pub fn total(values: &[Value]) -> u64 {
    values.iter().filter(|value| value.is_whole()).map(|value| u64::from(value.number)).sum()
}
