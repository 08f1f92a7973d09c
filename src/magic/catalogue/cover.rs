//! The matrices of a family, as exact covers of the board by its pairs of quartes.
//!
//! Some pairs are leaders: the regular ones if the family asks for those, and otherwise those that
//! hold a corner. The leaders are put in order, images of one another together, and a matrix is
//! reached from its seed, its earliest few leaders. The board can always be turned so that the very
//! earliest comes first among its images, so only such seeds are used. From a seed, the first empty
//! cell is covered in every way.

use super::family::{Family, is_regular};
use super::layout::{LIGHT, Layout, reached};
use crate::board::{Board, Cell, Symmetry};
use crate::magic::bits;
use crate::magic::quad::Quarte;
use crate::magic::regular::Matrix;
use crate::run::{Control, Outcome};
use std::array::from_fn;

const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The lesser quarte comes first.
type Pair = [Quarte; 2];

/// Places in the order of the leaders, ascending. Only as many as the family needs are used.
pub type Seed = [u16; 6];

pub struct Covers<'a> {
    family: &'a Family,
    /// The pairs whose first cell is c are in the blocks from `starts[c]` up to `starts[c + 1]`.
    starts: [usize; 65],
    blocks: Vec<Block>,
    leaders: Vec<Leader>,
}

/// Up to 64 pairs. A set of them has one bit for each.
struct Block {
    pairs: Vec<(Pair, Layout)>,
    /// `clear[rank][cells]` is the set of pairs that avoid those cells of the rank.
    clear: [[u64; 256]; 8],
}

struct Leader {
    pair: Pair,
    layout: Layout,
    first_of_its_images: bool,
    /// For each block, the pairs that are neither this leader nor an earlier one.
    later: Vec<u64>,
}

impl<'a> Covers<'a> {
    pub fn new(family: &'a Family, control: &Control) -> Outcome<Self> {
        let pairs = pairs(family, control)?;
        let mut starts = [0; 65];
        let mut blocks = Vec::new();
        let mut by_first_cell = vec![Vec::new(); 64];
        pairs.iter().for_each(|&pair| {
            by_first_cell[layout(pair).cells.trailing_zeros() as usize].push(pair)
        });
        for (cell, pairs) in by_first_cell.iter().enumerate() {
            blocks.extend(pairs.chunks(64).map(Block::new));
            starts[cell + 1] = blocks.len();
        }

        let board = Board::chess();
        let symmetries: Vec<[u8; 64]> = Symmetry::of(&board)
            .map(|symmetry| from_fn(|cell| symmetry.cell(&board, cell as Cell) as u8))
            .filter(|symmetry| {
                pairs.iter().all(|&pair| pairs.binary_search(&image(pair, symmetry)).is_ok())
            })
            .collect();
        let leads = |pair: &Pair| match family.regular_pairs {
            0 => layout(*pair).cells & CORNERS != 0,
            _ => pair.iter().all(|&quarte| is_regular(quarte)),
        };
        let least_image =
            |pair| symmetries.iter().map(|symmetry| image(pair, symmetry)).fold(pair, Pair::min);
        let mut order: Vec<_> =
            pairs.into_iter().filter(leads).map(|pair| (least_image(pair), pair)).collect();
        order.sort_unstable();
        let mut later = vec![u64::MAX; blocks.len()];
        let mut leaders = Vec::new();
        for (least, pair) in order {
            let cell = layout(pair).cells.trailing_zeros() as usize;
            let index = by_first_cell[cell].partition_point(|&other| other < pair);
            later[starts[cell] + index / 64] ^= 1 << (index % 64);
            leaders.push(Leader {
                pair,
                layout: layout(pair),
                first_of_its_images: pair == least,
                later: later.clone(),
            });
        }
        Ok(Self { family, starts, blocks, leaders })
    }

    fn seed_length(&self) -> usize {
        self.family.regular_pairs.max(1)
    }

    pub fn seeds(&self, control: &Control) -> Outcome<Vec<Seed>> {
        let mut seeds = vec![(Seed::default(), Layout::default())];
        for length in 0..self.seed_length() {
            let mut longer = Vec::new();
            for (mut seed, laid) in seeds {
                control.check()?;
                longer.try_reserve(self.leaders.len())?;
                let from = if length == 0 { 0 } else { usize::from(seed[length - 1]) + 1 };
                for (place, leader) in self.leaders.iter().enumerate().skip(from) {
                    let added = leader.layout;
                    let fits = laid.cells & added.cells == 0 && self.admits(laid.with(added));
                    if fits && (length > 0 || leader.first_of_its_images) {
                        seed[length] = place as u16;
                        longer.push((seed, laid.with(added)));
                    }
                }
            }
            seeds = longer;
        }
        Ok(seeds.into_iter().map(|(seed, _)| seed).collect())
    }

    /// Visits the matrices that have this seed.
    pub fn complete(
        &self,
        seed: &Seed,
        control: &Control,
        visit: &mut dyn FnMut(&Matrix) -> Outcome<()>,
    ) -> Outcome<()> {
        let mut filling =
            Filling { covers: self, allowed: &[], chosen: Default::default(), control, visit };
        let mut laid = Layout::default();
        for (index, &place) in seed[..self.seed_length()].iter().enumerate() {
            let leader = &self.leaders[usize::from(place)];
            (filling.chosen[index], filling.allowed) = (leader.pair, &leader.later);
            laid = laid.with(leader.layout);
        }
        filling.extend(self.seed_length(), laid)
    }

    #[inline]
    fn admits(&self, laid: Layout) -> bool {
        laid.has_n_in_reach(self.family.normal)
            && laid.may_link(self.family.loose_ends)
            && laid.may_fill()
    }
}

/// A depth-first search from one seed.
struct Filling<'a> {
    covers: &'a Covers<'a>,
    allowed: &'a [u64],
    chosen: [Pair; 8],
    control: &'a Control<'a>,
    visit: &'a mut dyn FnMut(&Matrix) -> Outcome<()>,
}

impl Filling<'_> {
    fn extend(&mut self, count: usize, laid: Layout) -> Outcome<()> {
        self.control.check()?;
        if count == 8 {
            return (self.visit)(&from_fn(|i| self.chosen[i / 2][i % 2]));
        }
        let covers = self.covers;
        let cell = laid.cells.trailing_ones() as usize;
        for index in covers.starts[cell]..covers.starts[cell + 1] {
            let block = &covers.blocks[index];
            let ranks = block.clear.iter().zip(laid.cells.to_le_bytes());
            for bit in
                bits(ranks.fold(self.allowed[index], |set, (clear, cells)| {
                    set & clear[usize::from(cells)]
                }))
            {
                let (pair, added) = block.pairs[bit];
                if covers.admits(laid.with(added)) {
                    self.chosen[count] = pair;
                    self.extend(count + 1, laid.with(added))?;
                }
            }
        }
        Ok(())
    }
}

impl Block {
    fn new(pairs: &[Pair]) -> Self {
        let pairs: Vec<_> = pairs.iter().map(|&pair| (pair, layout(pair))).collect();
        let mut holders = [0; 64];
        for (bit, (_, layout)) in pairs.iter().enumerate() {
            bits(layout.cells).for_each(|cell| holders[cell] |= 1u64 << bit);
        }
        let all = u64::MAX >> (64 - pairs.len());
        let clear = |rank: usize, cells| {
            bits(cells as u64).fold(all, |set, file| set & !holders[8 * rank + file])
        };
        Self { pairs, clear: from_fn(|rank| from_fn(|cells| clear(rank, cells))) }
    }
}

/// The family's pairs, in order, from the 4,160 quartes that begin on a light cell.
fn pairs(family: &Family, control: &Control) -> Outcome<Vec<Pair>> {
    let moves = |cell: usize| bits(reached(1 << cell)[0]);
    let mut quartes = Vec::new();
    for (a, b) in bits(LIGHT).flat_map(|a| moves(a).map(move |b| (a, b))) {
        for c in moves(b).filter(|&c| c != a) {
            quartes
                .extend(moves(c).filter(|&d| d != b).map(|d| [a, b, c, d].map(|cell| cell as u8)));
        }
    }
    let mut pairs = Vec::new();
    for (index, &a) in quartes.iter().enumerate() {
        control.check()?;
        let fits = |&&b: &&Quarte| (family.pairs)(a, b) && !a.iter().any(|cell| b.contains(cell));
        pairs.extend(quartes[index + 1..].iter().filter(fits).map(|&b| [a, b]));
    }
    Ok(pairs)
}

fn layout([a, b]: Pair) -> Layout {
    Layout::of(a).with(Layout::of(b))
}

/// A symmetry that swaps the colours is taken with reversal.
fn image(pair: Pair, symmetry: &[u8; 64]) -> Pair {
    let mut pair = pair.map(|quarte| quarte.map(|cell| symmetry[usize::from(cell)]));
    if LIGHT >> pair[0][0] & 1 == 0 {
        pair.iter_mut().for_each(|quarte| quarte.reverse());
    }
    pair.sort_unstable();
    pair
}
