//! How the loose ends of a drawing are joined by what is drawn.

use crate::board::Cell;

const MOST_LINKS: usize = 12;
/// A path has two ends.
pub const MOST_STOPS: u8 = 2;
/// How many values [`Strands::class`] has.
pub const CLASSES: usize = (MOST_LINKS + 1) * (MOST_STOPS as usize + 1);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Strands {
    /// The two cells of each strand that goes on at both ends, descending, and then zeros. Any
    /// other strand stops at its far end.
    links: [u32; MOST_LINKS],
    /// How many of the path's ends are spent.
    pub stops: u8,
}

impl Strands {
    /// Removes the strand that ends at a cell, and gives its far end unless it stops there.
    pub fn take(&mut self, cell: Cell) -> Option<Cell> {
        let cells = |link: u32| [link >> 16, link & 0xffff];
        let place = self.links.iter().position(|&link| link != 0 && cells(link).contains(&cell))?;
        let [first, second] = cells(self.links[place]);
        self.links.copy_within(place + 1.., place);
        self.links[MOST_LINKS - 1] = 0;
        Some(first ^ second ^ cell)
    }

    /// Says whether there was room.
    pub fn link(&mut self, first: Cell, second: Cell) -> bool {
        let link = first.min(second) << 16 | first.max(second);
        let has_room = self.links[MOST_LINKS - 1] == 0;
        if has_room {
            let place = self.links.partition_point(|&other| other > link);
            self.links.copy_within(place..MOST_LINKS - 1, place + 1);
            self.links[place] = link;
        }
        has_room
    }

    pub fn links(&self) -> usize {
        self.links.partition_point(|&link| link != 0)
    }

    /// Many strands fill the board more densely but cost more to join, and the path's ends can be
    /// spent only once. So only drawings of one class can be compared.
    pub fn class(&self) -> usize {
        self.links() * (usize::from(MOST_STOPS) + 1) + usize::from(self.stops)
    }
}
