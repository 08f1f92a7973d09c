//! Bases of {0,1}^k over GF(2), made of a piece's moves.

use crate::run::Random;
/// Independent masks, with their echelon form.
#[derive(Default)]
pub struct Basis {
    pub masks: Vec<u64>,
    /// Each row, and which of the masks add up to it.
    rows: Vec<(u64, u64)>,
}

impl Basis {
    /// A random basis of masks with these numbers of bits, which must span the cube.
    pub fn draw(k: u32, weights: &[u32], first: Option<u64>, random: &mut Random) -> Self {
        let mut basis = Self::default();
        first.into_iter().for_each(|mask| basis.offer(mask));
        while basis.masks.len() < k as usize {
            let weight = random.pick(weights);
            let mut mask = 0u64;
            while mask.count_ones() < weight {
                mask |= 1 << random.below(k as usize);
            }
            basis.offer(mask);
        }
        basis
    }

    /// The basis whose Gray code is a seed's closed tour. The last mask is the move that closes it.
    pub fn for_tour(k: u32, weights: &[u32], closing: Option<u64>, random: &mut Random) -> Self {
        let mut basis = Self::default();
        Self::draw(k, weights, closing, random)
            .masks
            .into_iter()
            .rev()
            .for_each(|mask| basis.offer(mask));
        basis
    }

    /// Adds the mask unless it is in the span already.
    pub fn offer(&mut self, mask: u64) {
        let (rest, selected) = self.reduce(mask);
        if rest != 0 {
            self.rows.push((rest, selected | 1 << self.masks.len()));
            self.masks.push(mask);
        }
    }

    /// What is left of `word` outside the span, and which masks make up the rest of it.
    pub fn reduce(&self, word: u64) -> (u64, u64) {
        self.rows.iter().fold((word, 0), |(rest, selected), &(row, sum)| {
            if rest ^ row < rest { (rest ^ row, selected ^ sum) } else { (rest, selected) }
        })
    }

    /// The sum of the masks that the bits of `selected` pick out.
    pub fn combine(&self, selected: u64) -> u64 {
        self.masks
            .iter()
            .enumerate()
            .filter(|(i, _)| selected >> i & 1 == 1)
            .fold(0, |sum, (_, mask)| sum ^ mask)
    }
}
