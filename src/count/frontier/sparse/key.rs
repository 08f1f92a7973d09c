//! A state in two words: five bits for each slot of the frontier, and the parity of the odd edges.

/// The most vertices on the frontier, with the one being swept.
pub const SLOTS: usize = 2 * SLOTS_IN_WORD as usize;

/// A slot's value while its vertex has no edge, and once it has both. Between, it is the
/// [`Slot`] of the other end of its path.
pub const BARE: u8 = 0;
pub const FULL: u8 = 31;

const SLOTS_IN_WORD: u8 = 12;
const SLOT_BITS: u8 = 5;
const LOW_BITS: u64 = 0x0084_2108_4210_8421;
const PARITY: u64 = 1 << 63;
/// Odd constants with no pattern in their bits.
const MIXERS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];

/// From 1.
pub type Slot = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(pub [u64; 2]);

impl Key {
    /// Whether the slot is in the second word, and its shift.
    #[inline]
    fn place(slot: Slot) -> (bool, u8) {
        let is_second = slot > SLOTS_IN_WORD;
        (is_second, (slot - 1 - u8::from(is_second) * SLOTS_IN_WORD) * SLOT_BITS)
    }

    #[inline]
    pub fn get(self, slot: Slot) -> u8 {
        let (is_second, shift) = Self::place(slot);
        let word = std::hint::select_unpredictable(is_second, self.0[1], self.0[0]);
        (word >> shift) as u8 & FULL
    }

    #[inline]
    pub fn with(self, slot: Slot, value: u8) -> Self {
        let (is_second, shift) = Self::place(slot);
        let second = u64::from(is_second).wrapping_neg();
        let mask = u64::from(FULL) << shift;
        let bits = u64::from(value) << shift;
        let set = |word: u64, chosen: u64| word & !(mask & chosen) | bits & chosen;
        Self([set(self.0[0], !second), set(self.0[1], second)])
    }

    #[inline]
    pub fn flipped_if(self, is_odd: bool) -> Self {
        Self([self.0[0] ^ (u64::from(is_odd) * PARITY), self.0[1]])
    }

    /// Bare in the slots that are full in `slots`.
    #[inline]
    pub fn without(self, slots: Self) -> Self {
        Self([self.0[0] & !slots.0[0], self.0[1] & !slots.0[1]])
    }

    #[inline]
    pub fn without_parity(self) -> Self {
        Self([self.0[0] & !PARITY, self.0[1]])
    }

    /// The degrees in those slots that are full in `slots`, with all else cleared.
    #[inline]
    pub fn degrees(self, slots: Self) -> Self {
        let of = |word: u64, slots: u64| {
            let any = word | word >> 1 | word >> 2;
            let all = word & word >> 1 & word >> 2;
            let chosen = slots & LOW_BITS;
            ((any | any >> 2) & chosen) + (all & all >> 2 & chosen)
        };
        Self([of(self.0[0], slots.0[0]), of(self.0[1], slots.0[1])])
    }

    /// A number below `range`, which looks random.
    #[inline]
    pub fn hashed(self, range: usize) -> usize {
        let mixed = self.0[0].wrapping_mul(MIXERS[0]) ^ self.0[1].wrapping_mul(MIXERS[1]);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(MIXERS[0]);
        (((mixed >> 32) * range as u64) >> 32) as usize
    }
}
