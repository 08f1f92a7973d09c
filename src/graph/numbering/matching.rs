//! Giving each cell a different one of its numbers. This is what notices that the odd numbers are on
//! the colour with too few cells, or that a stretch of the tour is needed to fill a corner.

use super::state::{Clash, State};
use crate::graph::Bits;

/// The cell of each number that is not placed.
pub type Owners = [Option<usize>];

impl<const W: usize> State<W> {
    pub fn has_matching(&self) -> bool {
        self.mend(&mut vec![None; self.slots.len()]).is_ok()
    }

    /// Leaves each cell only the numbers that some matching gives it, as Régin does. `owners` may
    /// hold an earlier matching, and is left with one that holds.
    pub fn keep_matchable(&mut self, owners: &mut Owners) -> Result<(), Clash> {
        loop {
            self.mend(owners)?;
            // Cells can exchange their numbers only round a ring.
            let mut left = self.totals.unplaced;
            while let Some(first) = left.first() {
                let ring = self.ring(first, left, owners);
                let mut cells = ring.members().filter_map(|number| owners[number]);
                cells.try_for_each(|cell| self.narrow(cell, ring))?;
                left = left - ring;
            }
            if self.totals.stale.is_empty() {
                return Ok(());
            }
            self.settle()?;
        }
    }

    /// The numbers among these that lead to the first and from it. A number leads to any other that
    /// its owner could hold.
    fn ring(&self, first: usize, among: Bits<W>, owners: &Owners) -> Bits<W> {
        let onward =
            |number: usize| owners[number].map_or(Bits::EMPTY, |cell| self.slots[cell].numbers);
        let mut reached = Bits::of([first]);
        let mut fresh = reached;
        while !fresh.is_empty() {
            let next = fresh.members().fold(Bits::EMPTY, |all, number| all | onward(number));
            fresh = (next & among) - reached;
            reached = reached | fresh;
        }
        let mut ring = Bits::of([first]);
        loop {
            let before = ring;
            for number in (reached - ring).members() {
                if onward(number).meets(ring) {
                    ring.insert(number);
                }
            }
            if ring == before {
                return ring;
            }
        }
    }

    fn mend(&self, owners: &mut Owners) -> Result<(), Clash> {
        let mut homeless = self.totals.blank;
        for (number, owner) in owners.iter_mut().enumerate() {
            *owner =
                owner.filter(|&cell| homeless.has(cell) && self.slots[cell].numbers.has(number));
            owner.iter().for_each(|&cell| homeless.remove(cell));
        }
        let stuck =
            homeless.members().find(|&cell| !self.rehouse(cell, owners, &mut { Bits::EMPTY }));
        stuck.map_or(Ok(()), |cell| Err(Clash(cell)))
    }

    fn rehouse(&self, cell: usize, owners: &mut Owners, tried: &mut Bits<W>) -> bool {
        let numbers = self.slots[cell].numbers;
        let mut found = numbers.members().find(|&number| owners[number].is_none());
        while let (None, Some(number)) = (found, (numbers - *tried).first()) {
            tried.insert(number);
            found = owners[number]
                .filter(|&owner| self.rehouse(owner, owners, tried))
                .and(Some(number));
        }
        found.map(|number| owners[number] = Some(cell)).is_some()
    }
}
