//! What is known part of the way through a search, and all that follows from it.
//!
//! Each cell has the numbers that it may still hold, and each move is open, taken or dropped. A
//! cell can hold k only if one neighbour can hold k − 1 and another k + 1, which is tested for
//! every k at once by shifting the neighbours' sets. A move that no two numbers can use is dropped,
//! and a cell that is left with two moves takes both.
//!
//! Checkpoints are in order if each chain of taken moves meets them one after another. So a move is
//! dropped if it would join two chains whose nearest checkpoints are not consecutive.

use super::{Grid, Ways};
use crate::graph::Bits;
use std::sync::Arc;

/// In place of a cell.
const NOWHERE: u16 = u16::MAX;

/// Nothing fits. It names the cell at which that showed.
pub struct Clash(pub usize);

#[derive(Clone, Copy)]
pub struct Slot<const W: usize> {
    /// From 0.
    pub numbers: Bits<W>,
    /// The cells to which its moves are neither taken nor dropped.
    pub open: Bits<W>,
    /// The cells to which its moves are taken.
    partners: [u16; 2],
    pub taken: u16,
    /// If a chain of taken moves ends here, its other end.
    far_end: u16,
}

#[derive(Clone)]
pub struct State<const W: usize> {
    pub slots: Vec<Slot<W>>,
    /// The cell of each number that is placed.
    pub holders: Vec<u16>,
    /// For each end of a chain, the turn of the chain's nearest checkpoint. Empty unless there are
    /// checkpoints between the first and the last.
    turns: Vec<Option<u16>>,
    /// The grid's [`Ways`], if it has one kind or the other.
    onward: Option<Arc<[Bits<W>]>>,
    second: Option<Arc<[Bits<W>]>>,
    pub totals: Totals<W>,
}

#[derive(Clone, Copy)]
pub struct Totals<const W: usize> {
    pub unplaced: Bits<W>,
    /// The cells without a placed number.
    pub blank: Bits<W>,
    /// The cells to look at again.
    pub stale: Bits<W>,
    moves_taken: usize,
    /// The first number and the last, unless the tour is closed.
    ends: Bits<W>,
    closed: bool,
    last_turn: u16,
}

/// A step down the tree, whose opposite is the other branch.
#[derive(Clone, Copy)]
pub enum Choice {
    Move(usize, usize),
    Number {
        cell: usize,
        number: usize,
    },
    /// That the cell's number is below this one, or that it is not.
    Side {
        cell: usize,
        number: usize,
        is_below: bool,
    },
}

impl<const W: usize> State<W> {
    pub fn new(grid: &Grid) -> Result<Self, Clash> {
        let size = grid.moves.len();
        let all = Bits::of(0..size);
        let slot = |(cell, moves): (usize, &Vec<usize>)| Slot {
            numbers: all,
            open: Bits::of(moves.iter().copied()),
            partners: [NOWHERE; 2],
            taken: 0,
            far_end: cell as u16,
        };
        let closed = grid.closed;
        let ends = if closed { Bits::EMPTY } else { Bits::of([0, size - 1]) };
        let last_turn = grid.checkpoints.len().saturating_sub(1) as u16;
        let mut turns = vec![None; if last_turn > 1 { size } else { 0 }];
        if !turns.is_empty() {
            grid.checkpoints.iter().zip(0..).for_each(|(&cell, turn)| turns[cell] = Some(turn));
        }
        let sets = |lists: &Vec<Vec<usize>>| {
            Some(lists.iter().map(|list| Bits::of(list.iter().copied())).collect())
        };
        let (onward, second) = match &grid.ways {
            Ways::Either => (None, None),
            Ways::Onward(lists) => (sets(lists), None),
            Ways::Second(lists) => (None, sets(lists)),
        };
        let mut state = Self {
            onward,
            second,
            slots: grid.moves.iter().enumerate().map(slot).collect(),
            holders: vec![NOWHERE; size],
            turns,
            totals: Totals {
                unplaced: all,
                blank: all,
                stale: all,
                moves_taken: 0,
                ends,
                closed,
                last_turn,
            },
        };
        (0..state.turns.len()).for_each(|cell| state.drop_moves_out_of_turn(cell));
        for (cell, numbers) in grid.spelt_at.iter().enumerate() {
            state.narrow(cell, Bits::of(numbers.iter().copied()))?;
        }
        for &(cell, number) in &grid.clues {
            state.narrow(cell, Bits::of([number]))?;
        }
        for &[from, to] in &grid.through {
            state.take(from, to)?;
        }
        state.settle()?;
        Ok(state)
    }

    /// Unlike `clone_from`, it never allocates.
    pub fn copy_from(&mut self, other: &Self) {
        self.slots.copy_from_slice(&other.slots);
        self.holders.copy_from_slice(&other.holders);
        self.turns.copy_from_slice(&other.turns);
        self.totals = other.totals;
    }

    /// Makes the choice or its opposite, and draws the consequences.
    pub fn decide(&mut self, choice: Choice, holds: bool) -> Result<(), Clash> {
        match choice {
            Choice::Move(from, to) if holds => self.take(from, to)?,
            Choice::Move(from, to) => self.drop_move(from, to),
            Choice::Side { cell, number, is_below } => {
                let below = Bits::of(0..number);
                let above = self.slots[cell].numbers - below;
                self.narrow(cell, if is_below == holds { below } else { above })?
            }
            Choice::Number { cell, number } if holds => self.narrow(cell, Bits::of([number]))?,
            Choice::Number { cell, number } => {
                self.narrow(cell, self.slots[cell].numbers - Bits::of([number]))?
            }
        }
        self.settle()
    }

    fn drop_move(&mut self, from: usize, to: usize) {
        self.slots[from].open.remove(to);
        self.slots[to].open.remove(from);
        self.totals.stale.insert(from);
        self.totals.stale.insert(to);
    }

    fn take(&mut self, from: usize, to: usize) -> Result<(), Clash> {
        if self.slots[from].partners.contains(&(to as u16)) {
            return Ok(());
        }
        if !self.slots[from].open.has(to) {
            return Err(Clash(from));
        }
        self.drop_move(from, to);
        let [first, last] = [from, to].map(|cell| usize::from(self.slots[cell].far_end));
        for (cell, partner) in [(from, to), (to, from)] {
            let slot = &mut self.slots[cell];
            slot.partners[usize::from(slot.taken)] = partner as u16;
            slot.taken += 1;
            if slot.taken == 2 {
                slot.open.members().for_each(|other| self.drop_move(cell, other));
            } else if let Some(second) = self.second.as_ref().map(|second| second[cell]) {
                let alike =
                    if second.has(partner) { slot.open & second } else { slot.open - second };
                alike.members().for_each(|other| self.drop_move(cell, other));
            }
        }
        self.slots[first].far_end = last as u16;
        self.slots[last].far_end = first as u16;
        self.totals.moves_taken += 1;
        let may_close = self.totals.closed && self.totals.moves_taken + 1 >= self.slots.len();
        if !may_close && self.slots[first].open.has(last) {
            self.drop_move(first, last);
        }
        if !self.turns.is_empty() {
            for (end, beyond) in [(first, self.turns[to]), (last, self.turns[from])] {
                self.turns[end] = self.turns[end].or(beyond);
            }
            self.drop_moves_out_of_turn(first);
            self.drop_moves_out_of_turn(last);
        }
        Ok(())
    }

    /// `end` is an end of a chain. In a circuit, the first checkpoint follows the last.
    fn drop_moves_out_of_turn(&mut self, end: usize) {
        let Some(turn) = self.turns[end] else { return };
        let Totals { closed, last_turn, .. } = self.totals;
        for other in self.slots[end].open.members() {
            let gap = self.turns[other].map_or(1, |theirs| theirs.abs_diff(turn));
            if gap != 1 && !(closed && gap == last_turn) {
                self.drop_move(end, other);
            }
        }
    }

    /// Leaves the cell only numbers that are among these.
    #[inline]
    pub fn narrow(&mut self, cell: usize, allowed: Bits<W>) -> Result<(), Clash> {
        let slot = &mut self.slots[cell];
        let numbers = slot.numbers & allowed;
        if numbers.is_empty() {
            return Err(Clash(cell));
        }
        if numbers != slot.numbers {
            slot.numbers = numbers;
            let stale = &mut self.totals.stale;
            *stale = *stale | slot.open;
            stale.insert(cell);
            for &partner in &slot.partners[..usize::from(slot.taken)] {
                stale.insert(partner.into());
            }
        }
        Ok(())
    }

    /// The numbers that may follow the cell's on a neighbour, and those that may come before it there.
    #[inline]
    fn beside<const CLOSED: bool>(&self, cell: usize, neighbour: usize) -> (Bits<W>, Bits<W>) {
        let numbers = self.slots[cell].numbers;
        let (mut next, mut previous) = (numbers.raised(), numbers.lowered());
        if CLOSED {
            let last = self.slots.len() - 1;
            if numbers.has(last) {
                next.insert(0);
            }
            if numbers.has(0) {
                previous.insert(last);
            }
        }
        if let Some(onward) = &self.onward {
            next = if onward[cell].has(neighbour) { next } else { Bits::EMPTY };
            previous = if onward[neighbour].has(cell) { previous } else { Bits::EMPTY };
        }
        (next, previous)
    }

    /// Keeps the numbers that the cell's neighbours allow, and the moves that they can use.
    #[inline]
    fn revise<const CLOSED: bool>(&mut self, cell: usize) -> Result<(), Clash> {
        let Slot { numbers, open, partners, taken, .. } = self.slots[cell];
        let ends = self.totals.ends;
        let first = ends & Bits::of([0]);
        // As an end, the cell needs only one neighbour.
        let (mut after, mut before) = (first, ends - first);
        let mut allowed = Bits::EMPTY;
        if taken > 0 {
            let (next, previous) = self.beside::<CLOSED>(partners[0].into(), cell);
            if taken == 1 {
                allowed = next & before | previous & after;
            } else {
                let (other_next, other_previous) = self.beside::<CLOSED>(partners[1].into(), cell);
                allowed = next & other_previous | previous & other_next;
            }
            (after, before) = (next, previous);
        }
        for other in open.members() {
            let (next, previous) = self.beside::<CLOSED>(other, cell);
            let paired = next & before | previous & after;
            allowed = allowed | paired;
            if taken == 0 {
                (after, before) = (after | next, before | previous);
            }
            if !numbers.meets(if taken == 0 { next | previous } else { paired }) {
                self.drop_move(cell, other);
            }
        }
        self.narrow(cell, allowed)?;
        self.totals.stale.remove(cell);
        let Slot { numbers, open, .. } = self.slots[cell];
        let needed = if numbers.meets(ends) { 1 } else { 2 };
        if open.len() + u32::from(taken) == needed {
            open.members().try_for_each(|other| self.take(cell, other))?;
        }
        Ok(())
    }

    fn place(&mut self, cell: usize, number: usize) -> Result<(), Clash> {
        if !self.totals.unplaced.has(number) {
            return Err(Clash(cell));
        }
        self.narrow(cell, Bits::of([number]))?;
        self.totals.unplaced.remove(number);
        self.totals.blank.remove(cell);
        self.holders[number] = cell as u16;
        for beside in [number.wrapping_sub(1), number + 1] {
            if let Some(&other) = self.holders.get(beside).filter(|&&other| other != NOWHERE) {
                self.take(cell, other.into())?;
            }
        }
        Ok(())
    }

    /// Places each number that has one cell left, or that is the last left to its cell. Says
    /// whether there was any.
    fn place_singles(&mut self) -> Result<bool, Clash> {
        let Totals { blank, unplaced, .. } = self.totals;
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for cell in blank.members() {
            let numbers = self.slots[cell].numbers;
            twice = twice | once & numbers;
            once = once | numbers;
        }
        if let Some(homeless) = (unplaced - once).first() {
            return Err(Clash(self.nearest_holder(homeless)));
        }
        for cell in blank.members() {
            let numbers = self.slots[cell].numbers;
            let own = if numbers.len() == 1 { numbers } else { numbers - twice };
            match own.first() {
                Some(number) if own.len() == 1 => self.place(cell, number)?,
                Some(_) => return Err(Clash(cell)),
                None => {}
            }
        }
        let Totals { blank, unplaced: left, .. } = self.totals;
        if left != unplaced {
            blank.members().try_for_each(|cell| self.narrow(cell, left))?;
        }
        Ok(left != unplaced)
    }

    fn nearest_holder(&self, number: usize) -> usize {
        let placed = (0..self.holders.len()).filter(|&other| self.holders[other] != NOWHERE);
        placed.min_by_key(|other| other.abs_diff(number)).map_or(0, |n| self.holders[n].into())
    }

    #[inline(never)]
    pub fn settle(&mut self) -> Result<(), Clash> {
        loop {
            for cell in self.totals.stale.members() {
                if self.totals.closed {
                    self.revise::<true>(cell)?;
                } else {
                    self.revise::<false>(cell)?;
                }
            }
            if self.totals.stale.is_empty() && !self.place_singles()? {
                return Ok(());
            }
        }
    }
}
