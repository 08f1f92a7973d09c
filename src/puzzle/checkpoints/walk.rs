//! A line drawn from the first checkpoint, and what can be seen of its future.

use super::Snag;
use crate::graph::numbering::Grid;

/// In the grid's terms.
pub struct Walk<'a> {
    grid: &'a Grid,
    /// The place of each cell among the checkpoints.
    turns: Vec<Option<usize>>,
    is_drawn: Vec<bool>,
    cells_left: usize,
    /// The place of the checkpoint that comes next.
    due: usize,
    /// A room is a joined set of free cells without a checkpoint. This is the room of each cell,
    /// which is named by its least cell.
    rooms: Vec<Option<usize>>,
    /// For each room, whether it lies between two consecutive checkpoints.
    is_on_the_way: Vec<bool>,
    pending: Vec<usize>,
    /// How many times the whole board has been looked over.
    pub looks: u64,
}

impl<'a> Walk<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let size = grid.moves.len();
        let mut turns = vec![None; size];
        grid.checkpoints.iter().enumerate().for_each(|(turn, &cell)| turns[cell] = Some(turn));
        Self {
            grid,
            turns,
            is_drawn: vec![false; size],
            cells_left: size,
            due: 0,
            rooms: vec![None; size],
            is_on_the_way: vec![false; size],
            pending: Vec::new(),
            looks: 0,
        }
    }

    pub fn enter(&mut self, cell: usize) {
        self.is_drawn[cell] = true;
        self.cells_left -= 1;
        self.due += usize::from(self.turns[cell].is_some());
    }

    fn leave(&mut self, cell: usize) {
        self.is_drawn[cell] = false;
        self.cells_left += 1;
        self.due -= usize::from(self.turns[cell].is_some());
    }

    /// The free cells that are a move away.
    pub fn turns_from(&self, cell: usize) -> Vec<usize> {
        let is_open = |&next: &usize| !self.is_drawn[next] && self.grid.leads(cell, next);
        self.grid.moves[cell].iter().copied().filter(is_open).collect()
    }

    /// A lone checkpoint is only the start.
    fn end(&self) -> Option<usize> {
        if let [_, .., last] = self.grid.checkpoints[..] { Some(last) } else { None }
    }

    /// What would show at once if the line went on to the cell.
    #[inline(never)]
    pub fn snag_on(&mut self, cell: usize) -> Option<Snag> {
        if self.end() == Some(cell) && self.cells_left > 1 {
            return Some(Snag::EndsEarly);
        }
        if let Some(turn) = self.turns[cell].filter(|&turn| turn != self.due) {
            return Some(Snag::OutOfTurn { reached: turn as u32 + 1, due: self.due as u32 + 1 });
        }
        let end = self.end()?;
        self.looks += 1;
        self.enter(cell);
        let snag = self.dead_end(cell, end).or_else(|| self.broken_stretch(cell));
        self.leave(cell);
        snag
    }

    fn dead_end(&self, head: usize, end: usize) -> Option<Snag> {
        let is_dead_end = |&cell: &usize| {
            let is_way = |&&other: &&usize| other == head || !self.is_drawn[other];
            let needed = if cell == end { 1 } else { 2 };
            !self.is_drawn[cell] && self.grid.moves[cell].iter().filter(is_way).count() < needed
        };
        (0..self.turns.len()).find(is_dead_end).map(|cell| Snag::Strands(self.grid.cells[cell]))
    }

    fn find_rooms(&mut self) {
        let Self { grid, turns, is_drawn, rooms, pending, .. } = self;
        rooms.fill(None);
        let is_plain = |cell: usize| !is_drawn[cell] && turns[cell].is_none();
        for first in (0..turns.len()).filter(|&cell| is_plain(cell)) {
            if rooms[first].is_none() {
                rooms[first] = Some(first);
                pending.push(first);
            }
            while let Some(cell) = pending.pop() {
                for &next in &grid.moves[cell] {
                    if is_plain(next) && rooms[next].is_none() {
                        rooms[next] = Some(first);
                        pending.push(next);
                    }
                }
            }
        }
    }

    /// Each stretch between checkpoints needs a move or a room, and each room a stretch.
    fn broken_stretch(&mut self, head: usize) -> Option<Snag> {
        self.find_rooms();
        let Self { grid, rooms, is_on_the_way, .. } = self;
        is_on_the_way.fill(false);
        let mut from = head;
        for (turn, &to) in grid.checkpoints.iter().enumerate().skip(self.due) {
            let mut is_joined = grid.moves[from].contains(&to);
            for room in grid.moves[from].iter().filter_map(|&door| rooms[door]) {
                if grid.moves[to].iter().any(|&door| rooms[door] == Some(room)) {
                    is_on_the_way[room] = true;
                    is_joined = true;
                }
            }
            if !is_joined {
                return Some(Snag::Blocks(turn as u32 + 1));
            }
            from = to;
        }
        let left_out = rooms.iter().flatten().find(|&&room| !is_on_the_way[room]);
        left_out.map(|&room| Snag::Strands(grid.cells[room]))
    }

    /// Whether every line that goes on to the cell meets a snag, within so many cells in all.
    pub fn refutes(&mut self, cell: usize, mut foresight: u32) -> bool {
        self.fails(cell, &mut foresight)
    }

    fn fails(&mut self, cell: usize, foresight: &mut u32) -> bool {
        if self.snag_on(cell).is_some() {
            return true;
        }
        *foresight -= 1;
        if *foresight == 0 || self.cells_left == 1 {
            return false;
        }
        self.enter(cell);
        let grid = self.grid;
        let mut onward = grid.moves[cell].iter().filter(|&&next| grid.leads(cell, next));
        let all_fail = onward.all(|&next| self.is_drawn[next] || self.fails(next, foresight));
        self.leave(cell);
        all_fail
    }

    /// A turn off the path, after its first so many cells, that is not seen to be wrong. The line
    /// must hold those cells.
    pub fn tempting_turn(&mut self, path: &[usize], drawn: usize, foresight: u32) -> Option<usize> {
        let turns = self.turns_from(path[drawn - 1]);
        turns.into_iter().find(|&cell| cell != path[drawn] && !self.refutes(cell, foresight))
    }

    /// Whether every turn off the path is seen to be wrong. If so, it is the only solution.
    pub fn foresees(&mut self, path: &[usize], foresight: u32) -> bool {
        (1..path.len()).all(|drawn| {
            self.enter(path[drawn - 1]);
            self.tempting_turn(path, drawn, foresight).is_none()
        })
    }
}
