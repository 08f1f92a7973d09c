//! Splices on a few matchings at a time. A splice gets its table only once it has been used often
//! enough to pay for one, since most of the long tables would be read in very few places.

use super::block::Block;
use crate::count::frontier::budget::Budget;
use crate::count::frontier::dense::{MATCHINGS, SPLICES, Splice};
use crate::run::filled;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

/// The tables may take one part in this many of the cap. They only save time.
const CAP_PARTS: u64 = 8;
/// An entry that is worked out alone costs about as much as this many in a table.
const LONE_COST: usize = 3;

pub struct Splices {
    tables: Vec<OnceLock<Vec<u32>>>,
    /// What each has cost so far without its table, in entries of one.
    spent: Vec<AtomicUsize>,
    bytes: AtomicU64,
    room: u64,
}

impl Splices {
    pub fn new(budget: Budget) -> Self {
        Self {
            tables: vec![OnceLock::new(); SPLICES],
            spent: (0..SPLICES).map(|_| AtomicUsize::new(0)).collect(),
            bytes: AtomicU64::new(0),
            room: budget.cap() / CAP_PARTS,
        }
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    /// Visits the matching that the splice makes of each state's, with the state's count.
    #[inline]
    pub fn apply(&self, splice: Splice, block: Block, mut visit: impl FnMut(u32, u64)) {
        if splice.is_none() {
            return block.each(visit);
        }
        let uses = block.shape.states as usize;
        match self.tables[splice.code()].get().or_else(|| self.charge(splice, uses)) {
            Some(table) => block.each(|matching, count| visit(table[matching as usize], count)),
            None => block.each(|matching, count| visit(splice.image(matching), count)),
        }
    }

    /// Gives the table to the one caller whose uses make it worth building.
    fn charge(&self, splice: Splice, uses: usize) -> Option<&Vec<u32>> {
        let length = MATCHINGS[splice.pairs()[0] as usize] as usize;
        let bytes = (length * size_of::<u32>()) as u64;
        if self.bytes() + bytes > self.room {
            return None;
        }
        let spent = self.spent[splice.code()].fetch_add(LONE_COST * uses, Relaxed);
        if spent >= length || spent + LONE_COST * uses < length {
            return None;
        }
        let mut table = filled(0, length).ok()?;
        splice.tabulate(0, &mut table, &[]);
        self.bytes.fetch_add(bytes, Relaxed);
        Some(self.tables[splice.code()].get_or_init(|| table))
    }
}
