//! The digits where the halves meet, and what the board's symmetries make of them.
//!
//! A pattern meets just one other, its **partner**, whose mirror image gives each digit the moves
//! that it lacks. The two make as many circuits either way round, and so do their flips. Of these
//! two or four patterns only the **leader** is joined, and it counts for them all.

use super::rings::Ends;
use crate::count::frontier::dense::{Pattern, ends};
use std::cmp::Ordering;

/// A digit's place counts from the highest. The cells that the reflection fixes come first, then
/// those whose order it reverses, and then any hub.
pub struct Middle {
    fixed: usize,
    cells: usize,
    has_hub: bool,
    /// The symmetries but the identity. The first gives the partner.
    images: Vec<Image>,
    /// Every place, in the order in which patterns are compared.
    precedence: Vec<usize>,
}

/// What a symmetry makes of a pattern.
struct Image {
    /// The place that each digit comes from.
    sources: Vec<usize>,
    /// Whether it exchanges the halves.
    is_reflected: bool,
}

impl Image {
    fn digit(&self, source: u8) -> u8 {
        if self.is_reflected { 2 - source } else { source }
    }
}

impl Middle {
    /// `flip` has the place of each cell's image, in a symmetry that keeps each half as it is.
    pub fn new(fixed: usize, cells: usize, has_hub: bool, flip: Option<Vec<usize>>) -> Self {
        let hub = has_hub.then_some(cells);
        let mirror = Vec::from_iter((0..fixed).chain((fixed..cells).rev()).chain(hub));
        let mut images = vec![Image { sources: mirror.clone(), is_reflected: true }];
        if let Some(mut flip) = flip {
            flip.extend(hub);
            let half_turn = flip.iter().map(|&place| mirror[place]).collect();
            images.push(Image { sources: flip, is_reflected: false });
            images.push(Image { sources: half_turn, is_reflected: true });
        }
        // A digit is followed by its images, which soon tells whether a pattern leads.
        let mut precedence = Vec::new();
        for first in 0..mirror.len() {
            for place in [first].into_iter().chain(images.iter().map(|i| i.sources[first])) {
                if !precedence.contains(&place) {
                    precedence.push(place);
                }
            }
        }
        Self { fixed, cells, has_hub, images, precedence }
    }

    pub fn cells(&self) -> usize {
        self.cells
    }

    pub fn digits(&self) -> usize {
        self.precedence.len()
    }

    /// The places of the cells, in the order in which they decide the leader.
    pub fn deciding(&self) -> &[usize] {
        &self.precedence[..self.cells]
    }

    pub fn mirrored(&self, place: usize) -> usize {
        self.images[0].sources[place]
    }

    #[inline]
    fn digit(&self, pattern: Pattern, place: usize) -> u8 {
        (pattern >> (2 * (self.digits() - 1 - place)) & 3) as u8
    }

    pub fn partner(&self, pattern: Pattern) -> Pattern {
        let lacking = |&source: &usize| Pattern::from(2 - self.digit(pattern, source));
        self.images[0].sources.iter().map(lacking).fold(0, |all, digit| all << 2 | digit)
    }

    pub fn ends(&self, pattern: Pattern) -> Ends {
        Ends {
            pairs: ends(pattern) as usize / 2,
            fixed: ends(pattern >> (2 * (self.digits() - self.fixed))) as usize,
            has_hub: self.has_hub && pattern & 1 == 1,
        }
    }

    /// The number of patterns that this one counts for: none unless it leads.
    pub fn times(&self, pattern: Pattern) -> u32 {
        let mut alike = 1;
        for image in &self.images {
            match self.compare(image, |place| Some(self.digit(pattern, place))) {
                Some(Ordering::Greater) => return 0,
                Some(Ordering::Equal) => alike += 1,
                _ => {}
            }
        }
        (self.images.len() as u32 + 1) / alike
    }

    /// Whether a pattern of which some digits are known may be a leader.
    pub fn may_lead(&self, known: impl Fn(usize) -> Option<u8>) -> bool {
        self.images.iter().all(|image| self.compare(image, &known) != Some(Ordering::Greater))
    }

    /// A pattern against its image. `None` if that rests on a digit that is not known.
    #[inline]
    fn compare(&self, image: &Image, known: impl Fn(usize) -> Option<u8>) -> Option<Ordering> {
        for &place in &self.precedence {
            let ordering = known(place)?.cmp(&image.digit(known(image.sources[place])?));
            if ordering.is_ne() {
                return Some(ordering);
            }
        }
        Some(Ordering::Equal)
    }
}
