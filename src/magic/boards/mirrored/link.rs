//! The magic tours of one matrix, among those whose first half has one quarte of each pair.
//!
//! The second half is then the mirror image of another way through the same quartes. So one list of
//! halves serves for both, and is matched with itself by the sums that Murray's method asks for: each
//! band of quads must have its share of the quartes' numbers.

use super::matrix::{PAIRS, Quarte, SIDE, diagonals, is_move};
use crate::board::Cell;
use crate::magic::bits;
use rustc_hash::FxHashMap;

const QUARTES: usize = 2 * PAIRS;
const EVERY_PAIR: u32 = (1 << PAIRS) - 1;
/// A set of pairs is looked up in two halves of so many bits.
const LOOKED_UP: usize = PAIRS / 2;
/// The sums are packed in a word: those of two bands of ranks and two of files, since the third band
/// follows.
const BAND_BITS: usize = 9;
/// Of the quartes' numbers, which count from 0.
const SHARE_OF_A_BAND: u64 = (QUARTES * (QUARTES - 1) / 6) as u64;
const MAGIC: i32 = (SIDE * (SIDE * SIDE + 1) / 2) as i32;
const NONE: u32 = u32::MAX;

/// A magic tour, with how far its two diagonals are from magic in all.
pub type Nearest = (u32, Vec<Cell>);

#[derive(Clone, Copy, Default)]
struct Half {
    quartes: [u8; PAIRS],
    /// The pairs of which it has the twin.
    twins: u32,
    /// Its sums as a first half, and those of its mirror image as a second.
    sums: [u64; 2],
}

/// It keeps its memory from one matrix to the next.
pub struct Linker {
    onward: [u64; QUARTES],
    /// What each quarte adds to the sums, for each unit of its number.
    weights: [u64; QUARTES],
    /// For each half of a set of pairs, the pairs that it leads to, and those that lead to it.
    links: [[[u32; 2]; 1 << LOOKED_UP]; 2],
    /// For each set of pairs that are left, the quartes from which they cannot all be reached.
    hopeless: Vec<u64>,
    touched: Vec<u32>,
    half: Half,
    halves: Vec<Half>,
    /// The last half with each key, and for each half the one before it.
    lasts: FxHashMap<u64, u32>,
    earlier: Vec<u32>,
}

fn pairs_of(quartes: u64) -> u32 {
    (quartes | quartes >> PAIRS) as u32 & EVERY_PAIR
}

fn twin(quarte: usize) -> usize {
    if quarte < PAIRS { quarte + PAIRS } else { quarte - PAIRS }
}

fn weight(quarte: Quarte) -> u64 {
    let band = |band: usize, field: usize| u64::from(band < 2) << (BAND_BITS * (field + band));
    band(quarte[0] / SIDE / 4, 0) + band(quarte[0] % SIDE / 4, 2)
}

impl Linker {
    pub fn new() -> Self {
        Self {
            onward: [0; QUARTES],
            weights: [0; QUARTES],
            links: [[[0; 2]; 1 << LOOKED_UP]; 2],
            hopeless: vec![0; 1 << PAIRS],
            touched: Vec::new(),
            half: Half::default(),
            halves: Vec::new(),
            lasts: FxHashMap::default(),
            earlier: Vec::new(),
        }
    }

    /// The one whose diagonals are nearest to magic.
    #[inline(never)]
    pub fn nearest(&mut self, quartes: &[Quarte; QUARTES]) -> Option<Nearest> {
        self.turn_to(quartes);
        for first in 0..QUARTES {
            self.extend(first, EVERY_PAIR, [0; 2]);
        }
        let key = |half: &Half, bands: u64| u64::from(half.twins) << (4 * BAND_BITS) | bands;
        for (place, half) in (0..).zip(&self.halves) {
            self.earlier.push(self.lasts.insert(key(half, half.sums[0]), place).unwrap_or(NONE));
        }
        let shares: u64 = (0..4).map(|band| SHARE_OF_A_BAND << (BAND_BITS * band)).sum();
        let mut nearest = None;
        for second in &self.halves {
            let wanted = shares.checked_sub(second.sums[1]);
            let last = wanted.and_then(|bands| self.lasts.get(&key(second, bands)).copied());
            let earlier =
                |&place: &u32| Some(self.earlier[place as usize]).filter(|&it| it != NONE);
            for first in
                std::iter::successors(last, earlier).map(|place| &self.halves[place as usize])
            {
                nearest = nearest.into_iter().chain(joined(quartes, first, second)).min();
            }
        }
        nearest
    }

    fn turn_to(&mut self, quartes: &[Quarte; QUARTES]) {
        let mut before = [0; QUARTES];
        for (from, quarte) in quartes.iter().enumerate() {
            let is_next =
                |&to: &usize| to % PAIRS != from % PAIRS && is_move(quarte[3], quartes[to][0]);
            self.onward[from] = (0..QUARTES).filter(is_next).fold(0, |set, to| set | 1 << to);
            bits(self.onward[from]).for_each(|to| before[to] |= 1 << from);
            self.weights[from] = weight(*quarte);
        }
        for (part, links) in self.links.iter_mut().enumerate() {
            for set in 1..links.len() {
                let pair = part * LOOKED_UP + set.trailing_zeros() as usize;
                let own =
                    [&self.onward, &before].map(|sets| pairs_of(sets[pair] | sets[twin(pair)]));
                let others = links[set & (set - 1)];
                links[set] = [own[0] | others[0], own[1] | others[1]];
            }
        }
        self.touched.drain(..).for_each(|left| self.hopeless[left as usize] = 0);
        self.halves.clear();
        self.lasts.clear();
        self.earlier.clear();
    }

    /// Takes a quarte of one of the pairs that are left, and says whether that leads to any half.
    fn extend(&mut self, quarte: usize, left: u32, sums: [u64; 2]) -> bool {
        let number = PAIRS - left.count_ones() as usize;
        let left = left & !pairs_of(1 << quarte);
        let low = self.links[0][left as usize % (1 << LOOKED_UP)];
        let high = self.links[1][(left as usize >> LOOKED_UP) % (1 << LOOKED_UP)];
        // Only the next pair can do without a way in from the others, and only the last a way out.
        let [firsts, lasts] = [0, 1].map(|way| left & !(low[way] | high[way]));
        let pairs = u64::from(if firsts == 0 { left } else { firsts });
        let next = self.onward[quarte] & (pairs | pairs << PAIRS);
        let are_too_many = firsts & firsts.wrapping_sub(1) | lasts & lasts.wrapping_sub(1) != 0;
        if left != 0
            && (are_too_many || next == 0 || self.hopeless[left as usize] >> quarte & 1 == 1)
        {
            return false;
        }
        self.half.quartes[number] = quarte as u8;
        let sums = [
            sums[0] + self.weights[quarte] * number as u64,
            sums[1] + self.weights[twin(quarte)] * (QUARTES - 1 - number) as u64,
        ];
        if left == 0 {
            let twins =
                self.half.quartes.iter().fold(0, |set: u64, quarte| set | 1 << quarte) >> PAIRS;
            self.halves.push(Half { twins: twins as u32, sums, ..self.half });
            return true;
        }
        let leads_on = bits(next).fold(false, |any, next| self.extend(next, left, sums) | any);
        if !leads_on {
            self.hopeless[left as usize] |= 1 << quarte;
            self.touched.push(left);
        }
        leads_on
    }
}

/// The first half, and the mirror image of the second, if a move joins them.
fn joined(quartes: &[Quarte; QUARTES], first: &Half, second: &Half) -> Option<Nearest> {
    let mirrored = second.quartes.iter().rev().map(|&quarte| twin(quarte.into()));
    let order = first.quartes.into_iter().map(usize::from).chain(mirrored);
    let cells = Vec::from_iter(order.flat_map(|quarte| quartes[quarte]));
    let error = |which: usize| {
        let on_it = (1..).zip(&cells).filter(|&(_, &cell)| diagonals(cell)[which]);
        on_it.map(|(number, _)| number).sum::<i32>().abs_diff(MAGIC)
    };
    let middle = cells.len() / 2;
    is_move(cells[middle - 1], cells[middle])
        .then(|| (error(0) + error(1), cells.iter().map(|&cell| cell as Cell).collect()))
}
