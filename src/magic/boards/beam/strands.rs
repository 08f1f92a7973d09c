//! The order in which the numbers are placed. On 80 cells it is 20, 21, 60, 61, then 19, 22, 59,
//! 62, and so on to 1, 40, 41, 80.

use super::score::Balance;

/// The placing of one number.
pub struct Step {
    pub index: usize,
    pub number: usize,
    /// Which quarter of the tour the number is in.
    pub strand: usize,
    /// The strands whose heads hold the numbers next to it.
    pub links: Vec<usize>,
    /// The cells of the board.
    pub size: i32,
    /// How far the number is above the average, doubled so as to be whole.
    pub excess: i32,
    /// −1 in the first half of the tour, and 1 in the second.
    pub half: i32,
    /// −1 on a falling strand, and 1 on a rising one.
    pub slope: i32,
    /// How far each strand has come from its quarter point, doubled.
    pub reach: i32,
    /// By number, whether it is still to be placed after this step.
    is_left: Vec<bool>,
}

pub fn steps(size: usize) -> Vec<Step> {
    let bound = |quarter: usize| quarter * size / 4;
    let strand_of = |number: usize| (1..4).filter(|&quarter| bound(quarter) < number).count();
    let distance = |number: usize| match strand_of(number) {
        strand @ (0 | 2) => bound(strand + 1) - number,
        strand => number - bound(strand) - 1,
    };
    let mut numbers = Vec::from_iter(1..=size);
    numbers.sort_by_key(|&number| distance(number));
    let mut is_left = Vec::from_iter((0..=size).map(|number| number > 0));
    let step = |(index, number): (usize, usize)| {
        is_left[number] = false;
        let strand = strand_of(number);
        let is_placed = |other: &usize| (1..=size).contains(other) && !is_left[*other];
        Step {
            index,
            number,
            strand,
            links: [number - 1, number + 1].into_iter().filter(is_placed).map(strand_of).collect(),
            size: size as i32,
            excess: 2 * number as i32 - size as i32 - 1,
            half: if strand < 2 { -1 } else { 1 },
            slope: if strand % 2 == 0 { -1 } else { 1 },
            reach: 2 * distance(number) as i32 + 1,
            is_left: is_left.clone(),
        }
    };
    numbers.into_iter().enumerate().map(step).collect()
}

impl Step {
    /// Whether it places the first number of its strand.
    pub fn is_start(&self) -> bool {
        self.index < 4
    }

    /// Whether it places the last.
    pub fn is_finish(&self) -> bool {
        self.index as i32 + 4 >= self.size
    }

    /// Whether a line can still come to its magic sum with the numbers that are left.
    #[inline]
    pub fn leaves_hope(&self, line: Balance) -> bool {
        let excess = i32::from(line.excess);
        match line.free {
            0 => excess == 0,
            1 => {
                let wanted = (self.size + 1 - excess) / 2;
                self.is_left.get(wanted as usize) == Some(&true)
            }
            free => excess.abs() < i32::from(free) * self.size,
        }
    }
}
