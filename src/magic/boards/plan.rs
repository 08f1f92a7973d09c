//! A small board as the searches see it: its moves, and the lines that must be magic.

pub struct Plan {
    pub ranks: usize,
    pub files: usize,
    /// For each cell, the cells a move away.
    pub moves: Vec<Vec<usize>>,
    /// For each cell, its lines. Ranks are numbered first, then files, then diagonals.
    pub lines: Vec<Vec<usize>>,
    /// For each line, how many cells it has.
    pub lengths: Vec<usize>,
    /// Whether every move changes colour.
    pub alternates: bool,
}

impl Plan {
    /// Only a square has `diagonals`.
    pub fn new(files: usize, moves: Vec<Vec<usize>>, diagonals: bool) -> Self {
        let ranks = moves.len() / files;
        let lines_of = |cell: usize| {
            let row = cell / files;
            let column = cell % files;
            let mut lines = vec![row, ranks + column];
            lines.extend((diagonals && row == column).then_some(ranks + files));
            lines.extend((diagonals && row + column + 1 == files).then_some(ranks + files + 1));
            lines
        };
        let lines = Vec::from_iter((0..moves.len()).map(lines_of));
        let mut lengths = vec![0; ranks + files + 2 * usize::from(diagonals)];
        lines.iter().flatten().for_each(|&line| lengths[line] += 1);
        let mut plan = Self { ranks, files, moves, lines, lengths, alternates: false };
        plan.alternates = (0..plan.size())
            .all(|cell| plan.moves[cell].iter().all(|&to| plan.colour(to) != plan.colour(cell)));
        plan
    }

    pub fn size(&self) -> usize {
        self.moves.len()
    }

    pub fn colour(&self, cell: usize) -> usize {
        (cell / self.files + cell % self.files) % 2
    }

    #[inline]
    pub fn is_diagonal(&self, line: usize) -> bool {
        line >= self.ranks + self.files
    }

    /// Reflections take every cell to one of these.
    pub fn is_in_first_quarter(&self, cell: usize) -> bool {
        2 * (cell / self.files) < self.ranks && 2 * (cell % self.files) < self.files
    }
}
