//! The sums of a numbered rectangle's ranks and files.
//!
//! Murray writes each move number as 4x + n, where x counts the quartes already completed and n,
//! from 1 to 4, is the place in the current one. With X and N for their sums along a line, the line
//! adds up to 4X + N.

use crate::board::Cell;
use crate::tour::Route;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub x: u64,
    pub n: u64,
}

impl Line {
    pub fn sum(self) -> u64 {
        4 * self.x + self.n
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineName {
    /// From 1, at the bottom.
    Rank(u32),
    /// From 0, at the left.
    File(u32),
}

/// A line that keeps a numbering from being magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongSum {
    pub line: LineName,
    pub sum: u64,
    /// What it should add up to, doubled, if that is whole.
    pub doubled_constant: Option<u64>,
}

/// How nearly magic a numbering is, in Jelliss's terms. Quasi- and near-magic tours are also
/// semi-magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    Magic,
    /// Magic in one direction; the lines across it have two sums.
    Quasi,
    /// Magic in one direction; the lines across it have the magic sum and two others.
    Near,
    /// Magic in one direction, and neither quasi- nor near-magic.
    Semi,
    /// The ranks have two sums, and the files have the same two.
    Demi,
    None,
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Self::Magic => "magic",
            Self::Quasi => "quasi-magic",
            Self::Near => "near-magic",
            Self::Semi => "semi-magic",
            Self::Demi => "demi-magic",
            Self::None => "not magic",
        }
    }
}

/// The lines' different sums, ascending.
pub fn distinct_sums(lines: &[Line]) -> Vec<u64> {
    let mut sums: Vec<u64> = lines.iter().map(|line| line.sum()).collect();
    sums.sort_unstable();
    sums.dedup();
    sums
}

/// Twice a line's equal share of all the numbers, since on some boards it ends in a half. With
/// holes it may be any fraction, and is then `None`.
fn doubled_constant(route: &Route, lines: u32) -> Option<u64> {
    let cells = u64::from(route.board.cell_count());
    let doubled_total = cells * (cells + 1);
    doubled_total.is_multiple_of(lines.into()).then(|| doubled_total / u64::from(lines))
}

/// Ranks from the top; files from the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sums {
    pub ranks: Vec<Line>,
    pub files: Vec<Line>,
    /// The [`doubled_constant`] of a rank and of a file.
    doubled_constants: (Option<u64>, Option<u64>),
}

impl Sums {
    /// `None` unless the board has ranks and files.
    pub fn of(route: &Route) -> Option<Self> {
        let (ranks, files) = route.board.ranks_and_files()?;
        let mut sums = Self {
            ranks: vec![Line::default(); ranks as usize],
            files: vec![Line::default(); files as usize],
            doubled_constants: (doubled_constant(route, ranks), doubled_constant(route, files)),
        };
        for (index, &cell) in (0u64..).zip(&route.cells) {
            for line in
                [&mut sums.ranks[(cell / files) as usize], &mut sums.files[(cell % files) as usize]]
            {
                line.x += index / 4;
                line.n += index % 4 + 1;
            }
        }
        Some(sums)
    }

    pub fn rank_is_magic(&self, row: usize) -> bool {
        Some(2 * self.ranks[row].sum()) == self.doubled_constants.0
    }

    pub fn file_is_magic(&self, column: usize) -> bool {
        Some(2 * self.files[column].sum()) == self.doubled_constants.1
    }

    pub fn ranks_are_magic(&self) -> bool {
        (0..self.ranks.len()).all(|row| self.rank_is_magic(row))
    }

    pub fn files_are_magic(&self) -> bool {
        (0..self.files.len()).all(|column| self.file_is_magic(column))
    }

    /// Every rank has one sum and every file has one sum. Diagonals are not asked for.
    pub fn is_magic(&self) -> bool {
        self.ranks_are_magic() && self.files_are_magic()
    }

    pub fn grade(&self) -> Grade {
        let (across, doubled) = match (self.ranks_are_magic(), self.files_are_magic()) {
            (true, true) => return Grade::Magic,
            (true, false) => (&self.files, self.doubled_constants.1),
            (false, true) => (&self.ranks, self.doubled_constants.0),
            (false, false) => {
                let sums = distinct_sums(&self.ranks);
                return if sums.len() == 2 && sums == distinct_sums(&self.files) {
                    Grade::Demi
                } else {
                    Grade::None
                };
            }
        };
        match distinct_sums(across)[..] {
            [_, _] => Grade::Quasi,
            [a, b, c] if [2 * a, 2 * b, 2 * c].map(Some).contains(&doubled) => Grade::Near,
            _ => Grade::Semi,
        }
    }

    /// The first line with the wrong sum: ranks from the top, then files from the left.
    pub fn first_failure(&self) -> Option<WrongSum> {
        if let Some(row) = (0..self.ranks.len()).find(|&row| !self.rank_is_magic(row)) {
            return Some(WrongSum {
                line: LineName::Rank((self.ranks.len() - row) as u32),
                sum: self.ranks[row].sum(),
                doubled_constant: self.doubled_constants.0,
            });
        }
        let column = (0..self.files.len()).find(|&column| !self.file_is_magic(column))?;
        Some(WrongSum {
            line: LineName::File(column as u32),
            sum: self.files[column].sum(),
            doubled_constant: self.doubled_constants.1,
        })
    }
}

/// The two long diagonals of a numbered square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagonals {
    /// From the top left corner, and from the top right.
    pub sums: [u64; 2],
    doubled_constant: Option<u64>,
}

impl Diagonals {
    /// `None` unless the board is a flat square.
    pub fn of(route: &Route) -> Option<Self> {
        let (side, _) = route.board.ranks_and_files().filter(|(ranks, files)| ranks == files)?;
        let mut sums = [0; 2];
        for (number, &cell) in (1u64..).zip(&route.cells) {
            sums[0] += number * u64::from(cell / side == cell % side);
            sums[1] += number * u64::from(cell / side + cell % side + 1 == side);
        }
        Some(Self { sums, doubled_constant: doubled_constant(route, side) })
    }

    /// In the order of the sums.
    pub fn cells(side: u32) -> [Vec<Cell>; 2] {
        let falling = (0..side).map(|row| row * side + row);
        let rising = (0..side).map(|row| row * side + side - 1 - row);
        [falling.collect(), rising.collect()]
    }

    pub fn are_magic(self) -> bool {
        self.sums.iter().all(|sum| Some(2 * sum) == self.doubled_constant)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::beverley;

    #[test]
    fn beverleys_lines_all_have_x_60_and_n_20() {
        let sums = Sums::of(&beverley()).unwrap();
        assert!(sums.ranks.iter().chain(&sums.files).all(|&line| line == Line { x: 60, n: 20 }));
        assert!(sums.is_magic());
        assert_eq!(sums.first_failure(), None);
    }

    #[test]
    fn beverleys_diagonals_are_not_magic() {
        let diagonals = Diagonals::of(&beverley()).unwrap();
        let numbers = beverley().numbers();
        let sum = |cells: Vec<Cell>| cells.iter().map(|&it| u64::from(numbers[it as usize])).sum();
        assert_eq!(diagonals.sums, Diagonals::cells(8).map::<_, u64>(sum));
        assert!(!diagonals.are_magic());
    }

    #[test]
    fn each_grade_follows_its_definition_in_either_direction() {
        let lines = |sums: [u64; 4]| sums.map(|n| Line { x: 0, n }).to_vec();
        let grade = |a, b| {
            Sums { ranks: lines(a), files: lines(b), doubled_constants: (Some(68), Some(68)) }
                .grade()
        };
        for (a, b, expected) in [
            ([34; 4], [34; 4], Grade::Magic),
            ([34; 4], [30, 38, 38, 30], Grade::Quasi),
            ([34; 4], [30, 34, 34, 38], Grade::Near),
            ([34; 4], [30, 30, 36, 40], Grade::Semi),
            ([34; 4], [30, 34, 35, 37], Grade::Semi),
            ([30, 30, 38, 38], [30, 38, 38, 30], Grade::Demi),
            ([32, 32, 36, 36], [30, 38, 38, 30], Grade::None),
        ] {
            assert_eq!([grade(a, b), grade(b, a)], [expected; 2], "{a:?} {b:?}");
        }
    }

    /// The numbers in reading order, on a board with holes.
    fn in_order(board: &str, holes: Vec<Cell>) -> Sums {
        let board = board.parse::<crate::board::Board>().unwrap().with_holes(holes).unwrap();
        let cells = board.cells().collect();
        Sums::of(&Route { board, piece: Default::default(), cells }).unwrap()
    }

    #[test]
    fn a_sum_that_holes_make_a_fraction_is_never_rounded() {
        // 1,830 over 8 ranks is 228¾.
        let failure = in_order("8x8", vec![0, 7, 56, 63]).first_failure().unwrap();
        assert_eq!(
            failure.to_string(),
            "rank 8 adds up to 21, and the ranks cannot share the numbers' total equally"
        );
        // 21 over 5 ranks is 4⅕, and one rank adds up to 4.
        let sums = in_order("5x2", vec![3, 5, 7, 9]);
        assert_eq!(sums.ranks[2].sum(), 4);
        assert!(!sums.rank_is_magic(2));
    }

    #[test]
    fn a_swap_within_a_rank_breaks_only_files() {
        let mut route = beverley();
        route.cells.swap(0, 29);
        let sums = Sums::of(&route).unwrap();
        assert!(sums.ranks_are_magic() && !sums.is_magic());
        assert_eq!(sums.first_failure().unwrap().to_string(), "file a adds up to 289, not 260");
    }
}
