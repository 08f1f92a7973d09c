//! Murray's table of links: which of a matrix's sixteen quartes can follow which.

use super::bits;

/// For each cell of the chessboard, the cells that are a knight's move away.
static MOVES: [u64; 64] = {
    let mut moves = [0; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let from: usize = pair / 64;
        let to = pair % 64;
        if (from / 8).abs_diff(to / 8) * (from % 8).abs_diff(to % 8) == 2 {
            moves[from] |= 1 << to;
        }
        pair += 1;
    }
    moves
};

/// A set of quartes has one bit for each.
pub struct Links {
    pub successors: [u16; 16],
    pub predecessors: [u16; 16],
}

impl Links {
    /// Each quarte is entered at its first cell, and left at its last.
    #[inline]
    pub fn of(quartes: &[[u8; 4]; 16]) -> Self {
        let mut owners = [0; 64];
        let mut entries = 0;
        for (index, quarte) in (0u8..).zip(quartes) {
            owners[usize::from(quarte[0])] = index;
            entries |= 1 << quarte[0];
        }
        let mut links = Self { successors: [0; 16], predecessors: [0; 16] };
        for (from, quarte) in quartes.iter().enumerate() {
            for cell in bits(MOVES[usize::from(quarte[3])] & entries & !(1 << quarte[0])) {
                links.successors[from] |= 1 << owners[cell];
                links.predecessors[usize::from(owners[cell])] |= 1 << from;
            }
        }
        links
    }
}
