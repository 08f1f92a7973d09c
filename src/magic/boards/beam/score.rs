//! How far a partly numbered board is from balance.

use super::strands::Step;
use crate::run::Random;

/// What the numbered cells of one line come to. Each field but the last sums that of [`Step`].
#[derive(Clone, Copy, Default)]
pub struct Balance {
    pub excess: i16,
    halves: i8,
    slopes: i8,
    pub free: i8,
}

impl Balance {
    #[inline]
    pub fn after(self, step: &Step) -> Self {
        Self {
            excess: self.excess + step.excess as i16,
            halves: self.halves + step.half as i8,
            slopes: self.slopes + step.slope as i8,
            free: self.free - 1,
        }
    }

    /// What the line would still be out by, if each of its numbers had its opposite added now.
    #[inline]
    fn residue(self, step: &Step) -> i32 {
        let cancelled =
            i32::from(self.halves) * step.size / 2 + i32::from(self.slopes) * step.reach;
        (i32::from(self.excess) - cancelled).abs() / 2
    }
}

/// By a line's free cells: a fault counts for more as the line fills.
const URGENCY: [i32; 32] = {
    let mut urgency = [0; 32];
    let mut free = 1;
    while free < urgency.len() {
        urgency[free] = 64 / free as i32;
        free += 1;
    }
    urgency
};

/// The prices of a layout's faults.
#[derive(Debug)]
pub struct Weights {
    residue: i32,
    urgent_residue: i32,
    /// One irregular quarte can mend a large residue as well as a small one.
    greatest_residue: i32,
    slopes: i32,
    urgent_halves: i32,
    unfinished_line: i32,
    urgent_diagonal: i32,
    /// For each free cell a move away, touching, and in the same block.
    neighbours: [i32; 3],
    end: i32,
    jitter: i32,
}

impl Weights {
    /// With these choices, about one narrow beam in six finds a tour of 6×12 or 8×10.
    pub fn drawn(random: &mut Random) -> Self {
        let mut pick = |choices: &[i32]| random.pick(choices);
        Self {
            residue: pick(&[1, 2, 4, 8]),
            urgent_residue: pick(&[0, 4, 16]),
            greatest_residue: pick(&[1, 2, 4, 99]),
            slopes: pick(&[4, 8, 16]),
            urgent_halves: pick(&[4, 8, 24]),
            unfinished_line: pick(&[0, 4, 16]),
            urgent_diagonal: pick(&[2, 8]),
            neighbours: [pick(&[2, 4, 8]), pick(&[0, 4, 8]), pick(&[0, 4, 8])],
            end: pick(&[16, 200]),
            jitter: pick(&[4, 16]),
        }
    }

    #[inline]
    pub fn of_line(&self, line: Balance, step: &Step) -> i32 {
        if line.free == 0 {
            return 0;
        }
        let urgency = URGENCY[line.free as usize];
        let residue = line.residue(step).min(self.greatest_residue);
        let urgent =
            residue * self.urgent_residue + i32::from(line.halves).pow(2) * self.urgent_halves;
        let steady = residue * self.residue + i32::from(line.slopes).abs() * self.slopes;
        self.unfinished_line + steady + urgent * urgency / URGENCY[1]
    }

    /// Strands that cross a diagonal together do not balance on it, so only its sum is priced.
    #[inline]
    pub fn of_diagonal(&self, line: Balance, step: &Step) -> i32 {
        let quarters = 4 * i32::from(line.excess) / step.size;
        quarters * quarters * self.urgent_diagonal * URGENCY[line.free as usize] / (4 * URGENCY[1])
    }

    #[inline]
    pub fn of_neighbours(&self, counts: [i32; 3]) -> i32 {
        counts.iter().zip(self.neighbours).map(|(count, weight)| count * weight).sum()
    }

    #[inline]
    pub fn of_ends(&self, ends: u8) -> i32 {
        i32::from(ends) * self.end
    }

    /// A finer price, raised by up to `jitter` of the coarse units, so that seeds differ.
    #[inline]
    pub fn jittered(&self, price: i32, hash: u64) -> i32 {
        let byte = (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as i32;
        256 * price + byte * self.jitter
    }
}
