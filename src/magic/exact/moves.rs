//! The rules of the moves: every cell but the two ends is joined to two others, whose numbers are
//! one less and one more.
//!
//! A cell's open moves are the bits of a byte. The cells of colour 1 learn from those of colour 0,
//! and then the other way about.

use super::lanes::{Lanes, above, apart, equal, every, set_of, unrolled};
use super::node::{Node, WAYS};
use super::rules::Rules;
use super::sites::{OF_A_COLOUR, Site, each_site};
use fearless_simd::prelude::*;

/// Ties are applied only from cells with at most so many moves, where nearly all of their gain is.
const MOST_MOVES_TO_TIE: u8 = 4;

/// What one round works out about the moves. Nothing in it is kept for the next.
pub struct Moves<S: Simd> {
    /// The open moves of colour 1. Those of colour 0 are in the node.
    open: [Lanes<S>; OF_A_COLOUR],
    /// For each colour, all ones where a cell has no move to spare, so that those it has are
    /// forced.
    tight: [[Lanes<S>; OF_A_COLOUR]; 2],
}

impl<S: Simd> Moves<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = every(simd, 0);
        Self { open: [zero; OF_A_COLOUR], tight: [[zero; OF_A_COLOUR]; 2] }
    }

    /// Narrows the intervals. Returns the lanes where some cell is forced to have three moves.
    pub fn narrow(&mut self, simd: S, nodes: &mut Node<Lanes<S>>, rules: &Rules) -> u64 {
        apart!(simd, self.bar_by_numbers(simd, nodes));
        apart!(simd, set_of(simd, self.learn::<1>(simd, nodes, rules)))
            | apart!(simd, set_of(simd, self.learn::<0>(simd, nodes, rules)))
    }

    /// A move needs the intervals of its two cells to come within 1 of each other.
    #[inline(always)]
    fn bar_by_numbers(&mut self, simd: S, nodes: &mut Node<Lanes<S>>) {
        each_site(
            0,
            #[inline(always)]
            |site| {
                let [up, down] = &nodes.least;
                let most = [every(simd, 64) - down[site.cell], every(simd, 64) - up[site.cell]];
                let mut barred = every(simd, 0);
                site.each_move(
                    #[inline(always)]
                    |other, bit| {
                        let is_far =
                            above(simd, up[other], most[0]) | above(simd, down[other], most[1]);
                        barred |= is_far & every(simd, bit);
                    },
                );
                let open = nodes.open[site.cell / 2] & !barred;
                nodes.open[site.cell / 2] = open;
                self.tight[0][site.cell / 2] = is_tight(simd, open, may_end(simd, nodes, site));
            },
        );
    }

    /// The answer is not zero where some cell is forced to have three moves.
    #[inline(always)]
    fn learn<const COLOUR: u8>(
        &mut self,
        simd: S,
        nodes: &mut Node<Lanes<S>>,
        rules: &Rules,
    ) -> Lanes<S> {
        let zero = every(simd, 0);
        let forcing = every(simd, if rules.forcing { !0 } else { 0 });
        let ties = every(simd, if rules.ties { !0 } else { 0 });
        let mut thirds = zero;
        each_site(
            COLOUR,
            #[inline(always)]
            |site| {
                let theirs = if COLOUR == 0 { &self.open } else { &nodes.open };
                let (mut open, mut forced) = (zero, zero);
                site.each_move(
                    #[inline(always)]
                    |other, bit| {
                        open |= theirs[other / 2] & every(simd, bit);
                        forced |= self.tight[usize::from(1 - COLOUR)][other / 2] & every(simd, bit);
                    },
                );
                // A cell with two moves that its neighbours force has no others.
                if site.degree() > 2 {
                    forced &= open & forcing;
                    let seconds = without_lowest(simd, forced);
                    thirds |= without_lowest(simd, seconds);
                    open &= forced | equal(simd, seconds, zero);
                }
                let may_end = may_end(simd, nodes, site);
                let tight = is_tight(simd, open, may_end);
                follow(simd, nodes, site, open, may_end);
                if site.degree() <= MOST_MOVES_TO_TIE {
                    tie(simd, nodes, site, open, tight & ties);
                }
                if COLOUR == 0 {
                    nodes.open[site.cell / 2] = open;
                } else {
                    self.open[site.cell / 2] = open;
                    self.tight[1][site.cell / 2] = tight;
                }
            },
        );
        thirds
    }
}

/// A cell is at least one more than its least neighbour, and at most one less than the next least.
#[inline(always)]
fn follow<S: Simd>(
    simd: S,
    nodes: &mut Node<Lanes<S>>,
    site: Site,
    open: Lanes<S>,
    may_end: Lanes<S>,
) {
    let (zero, one) = (every(simd, 0), every(simd, 1));
    let mut first = [!zero; WAYS];
    let mut second = [!zero; WAYS];
    site.each_move(
        #[inline(always)]
        |other, bit| {
            let is_barred = (open & every(simd, bit)).simd_eq(zero);
            unrolled!(way in [0, 1] {
                let number = is_barred.select(!zero, nodes.least[way][other]);
                second[way] = second[way].min(first[way].max(number));
                first[way] = first[way].min(number);
            });
        },
    );
    unrolled!(way in [0, 1] {
        let bound = (first[way] + one).max(second[way].saturating_sub(one));
        let least = &mut nodes.least[way][site.cell];
        *least = (*least).max(bound & !may_end);
    });
}

/// A forced move keeps its two cells within 1.
#[inline(always)]
fn tie<S: Simd>(simd: S, nodes: &mut Node<Lanes<S>>, site: Site, open: Lanes<S>, tight: Lanes<S>) {
    let (zero, one) = (every(simd, 0), every(simd, 1));
    let mut bound = [zero; WAYS];
    unrolled!(way in [0, 1] {
        bound[way] = nodes.least[way][site.cell].saturating_sub(one) & tight;
    });
    site.each_move(
        #[inline(always)]
        |other, bit| {
            let is_barred = (open & every(simd, bit)).simd_eq(zero);
            unrolled!(way in [0, 1] {
                let least = &mut nodes.least[way][other];
                *least = (*least).max(is_barred.select(zero, bound[way]));
            });
        },
    );
}

#[inline(always)]
fn without_lowest<S: Simd>(simd: S, bits: Lanes<S>) -> Lanes<S> {
    bits & (bits - every(simd, 1))
}

/// All ones where a cell may yet be an end of the tour.
#[inline(always)]
fn may_end<S: Simd>(simd: S, nodes: &Node<Lanes<S>>, site: Site) -> Lanes<S> {
    equal(simd, nodes.least[0][site.cell].min(nodes.least[1][site.cell]), every(simd, 0))
}

/// An end needs one move, and any other cell two.
#[inline(always)]
fn is_tight<S: Simd>(simd: S, open: Lanes<S>, may_end: Lanes<S>) -> Lanes<S> {
    let seconds = without_lowest(simd, open);
    equal(simd, without_lowest(simd, seconds) | seconds & may_end, every(simd, 0))
}
