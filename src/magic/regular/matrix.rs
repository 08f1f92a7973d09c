//! The matrices with N = 20 on every line, one from each class under the board's symmetries.

use crate::board::Symmetry;
use crate::magic::bits;
use crate::magic::quad::{Motion, QUADRANTS, Quad, Quarte};
use crate::run::Outcome;
use std::array::from_fn;
use std::collections::BTreeMap;

/// Sixteen quartes on the chessboard: four for each quadrant, in reading order.
pub type Matrix = [Quarte; 16];

/// One bit for each of the quads.
type QuadSet = [u64; 6];

/// Quads go by their places in [`Quad::all`].
pub struct Matrices {
    quads: Vec<Quad>,
    /// For each quad, those that bring N to 20 on its ranks.
    beside: Vec<QuadSet>,
    /// For each quad, those that bring N to 20 on its files.
    below: Vec<QuadSet>,
    motions: [Motion; 8],
    /// For each quad, its image under each motion.
    images: Vec<[usize; 8]>,
}

impl Matrices {
    pub fn new() -> Self {
        let quads = Quad::all();
        let mut symmetries = Symmetry::all();
        let motions =
            from_fn(|_| Motion::new(symmetries.next().expect("a square has eight symmetries")));
        let place = |quad| quads.binary_search(&quad).expect("an image of a quad is a quad");
        let images = quads
            .iter()
            .map(|quad| motions.each_ref().map(|motion| place(quad.transformed(motion))));
        Self {
            beside: partners(&quads, Quad::rank_n),
            below: partners(&quads, Quad::file_n),
            images: images.collect(),
            motions,
            quads,
        }
    }

    /// The pairs of quads that can be the top of a least matrix.
    pub fn upper_halves(&self) -> Vec<[usize; 2]> {
        let pairs =
            (0..self.quads.len()).flat_map(|a| members(self.beside[a]).map(move |b| [a, b]));
        pairs.filter(|&[a, b]| self.may_follow(a, a, 0) && self.may_follow(a, b, 1)).collect()
    }

    /// Visits each matrix with this upper half that is the least of its images.
    pub fn complete(
        &self,
        [a, b]: [usize; 2],
        mut visit: impl FnMut(&Matrix) -> Outcome<()>,
    ) -> Outcome<()> {
        for c in members(self.below[a]).filter(|&c| self.may_follow(a, c, 2)) {
            for d in members(from_fn(|word| self.beside[c][word] & self.below[b][word])) {
                let quads = [a, b, c, d];
                if self.is_least(quads) {
                    visit(&from_fn(|i| {
                        self.quads[quads[i / 4]].0[i % 4].map(|cell| cell + QUADRANTS[i / 4])
                    }))?;
                }
            }
        }
        Ok(())
    }

    /// Whether no motion takes `quad` from `quadrant` to the top left as a quad that comes before
    /// `first`.
    fn may_follow(&self, first: usize, quad: usize, quadrant: usize) -> bool {
        let mut images = self.motions.iter().zip(self.images[quad]);
        images.all(|(motion, image)| motion.quadrants[quadrant] != 0 || image >= first)
    }

    fn is_least(&self, quads: [usize; 4]) -> bool {
        self.motions.iter().enumerate().all(|(index, motion)| {
            let mut image = [0; 4];
            for (quad, quadrant) in quads.into_iter().zip(motion.quadrants) {
                image[quadrant] = self.images[quad][index];
            }
            quads <= image
        })
    }
}

/// For each quad, those whose shares of N make up 20 with its own.
fn partners(quads: &[Quad], shares: fn(Quad) -> [u8; 4]) -> Vec<QuadSet> {
    let mut holders = BTreeMap::<_, QuadSet>::new();
    for (index, &quad) in quads.iter().enumerate() {
        holders.entry(shares(quad)).or_default()[index / 64] |= 1 << (index % 64);
    }
    quads
        .iter()
        .map(|&quad| holders.get(&shares(quad).map(|n| 20 - n)).copied().unwrap_or_default())
        .collect()
}

fn members(set: QuadSet) -> impl Iterator<Item = usize> {
    (0..set.len()).flat_map(move |word| bits(set[word]).map(move |bit| 64 * word + bit))
}
