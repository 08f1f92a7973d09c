//! Semi-magic tours of any small rectangle, by backtracking.
//!
//! A branch ends when a magic line cannot reach its constant with the numbers that are left, or
//! when the free cells have too few neighbours to lie on one path.

use super::harvest::{Finds, Harvest, grade, least_image};
use super::{Lines, MAX_CELLS};
use crate::board::{Board, Cell, Piece};
use crate::run::{Control, Outcome};
use crate::tour::Route;
use rayon::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const CELLS: usize = MAX_CELLS as usize;
/// The most lines in one direction, on a board at least three cells wide.
const LINES: usize = CELLS / 3;
const PREFIX_CELLS: usize = 6;
/// The prefixes are searched in this many rounds, after each of which the finds are shown.
const ROUNDS: usize = 16;

/// The board has no more ranks than files. Only 1×1 comes here with `Lines::Both`: any other board
/// this small has an obstruction or a side of 4.
pub fn search(
    board: &Board,
    lines: Lines,
    harvest: &mut Harvest,
    control: &Control,
) -> Outcome<()> {
    control.stage("Searching the tours");
    let search = Search::new(board, lines, control);
    let prefixes = search.prefixes();
    control.check()?;
    let done = AtomicU32::new(0);
    for round in prefixes.chunks(prefixes.len().div_ceil(ROUNDS).max(1)) {
        let finds = (round.par_iter().with_max_len(1))
            .fold(Finds::new, |mut finds, &prefix| {
                search.extend(&mut { prefix }, search.cells, &mut |path| {
                    let route = search.route(path);
                    if least_image(&route) == route {
                        finds.add(grade(search.cross_excesses(path)), *path);
                    }
                });
                control.advance(
                    u64::from(done.fetch_add(1, Relaxed) + 1) * 100 / prefixes.len() as u64,
                    100,
                );
                finds
            })
            .reduce(Finds::new, Finds::followed_by);
        control.check()?;
        harvest.gather(&finds, |path| search.route(path))?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Path {
    cells: [u8; CELLS],
    length: usize,
    free: u64,
    /// What each magic line still lacks, and how many of its cells are free.
    lacks: [i16; LINES],
    gaps: [i16; LINES],
}

struct Search<'a> {
    board: &'a Board,
    control: &'a Control<'a>,
    cells: usize,
    /// The number of magic lines.
    lines: usize,
    /// For each cell, its magic line and the line that crosses that.
    places: Vec<(usize, usize)>,
    neighbours: Vec<u64>,
    /// The cells of the top left corner's colour.
    light: u64,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, lines: Lines, control: &'a Control<'a>) -> Self {
        let cells = board.size() as usize;
        let files = board.sides()[1] as usize;
        let by_ranks = lines == Lines::Long;
        let place = |cell| {
            if by_ranks { (cell / files, cell % files) } else { (cell % files, cell / files) }
        };
        let places: Vec<_> = (0..cells).map(place).collect();
        let those = |test: &dyn Fn(usize, usize) -> bool| {
            (0..cells)
                .filter(|&cell| test(places[cell].0, places[cell].1))
                .map(|cell| 1 << cell)
                .sum()
        };
        let neighbours = places
            .iter()
            .map(|&(a, b)| those(&|c, d| a.abs_diff(c) * b.abs_diff(d) == 2))
            .collect();
        let light = those(&|a, b| (a + b) % 2 == 0);
        Self {
            board,
            control,
            cells,
            lines: if by_ranks { cells / files } else { files },
            places,
            neighbours,
            light,
        }
    }

    /// The beginnings of the tours that start in the top left quarter.
    fn prefixes(&self) -> Vec<Path> {
        let length = self.cells / self.lines;
        let empty = Path {
            cells: [0; CELLS],
            length: 0,
            free: (1 << self.cells) - 1,
            lacks: [(length * (self.cells + 1) / 2) as i16; LINES],
            gaps: [length as i16; LINES],
        };
        let mut prefixes = Vec::new();
        for (cell, &(line, cross)) in self.places.iter().enumerate() {
            if 2 * line < self.lines && 2 * cross < length {
                self.enter(&mut { empty }, cell, PREFIX_CELLS.min(self.cells), &mut |path| {
                    prefixes.push(*path)
                });
            }
        }
        prefixes
    }

    fn enter(&self, path: &mut Path, cell: usize, length: usize, visit: &mut impl FnMut(&Path)) {
        let line = self.places[cell].0;
        let number = path.length as i16 + 1;
        path.cells[path.length] = cell as u8;
        path.length += 1;
        path.free ^= 1 << cell;
        path.lacks[line] -= number;
        path.gaps[line] -= 1;
        if self.sums_can_be_met(path) {
            self.extend(path, length, visit);
        }
        path.length -= 1;
        path.free ^= 1 << cell;
        path.lacks[line] += number;
        path.gaps[line] += 1;
    }

    fn extend(&self, path: &mut Path, length: usize, visit: &mut impl FnMut(&Path)) {
        if path.length == length {
            return visit(path);
        }
        let mut choices = self.choices(path);
        while choices != 0 && !self.control.stopped() {
            self.enter(path, choices.trailing_zeros() as usize, length, visit);
            choices &= choices - 1;
        }
    }

    /// A knight never stays on a line, so a line's numbers differ by at least 2.
    fn sums_can_be_met(&self, path: &Path) -> bool {
        let least = path.length as i16 + 1;
        let most = self.cells as i16;
        path.lacks[..self.lines].iter().zip(&path.gaps).fold(true, |can, (&lack, &gaps)| {
            can & (gaps * (least + gaps - 1) <= lack) & (lack <= gaps * (most - gaps + 1))
        })
    }

    /// A free cell with fewer than two free neighbours must come next or last.
    fn choices(&self, path: &Path) -> u64 {
        let reach = self.neighbours[usize::from(path.cells[path.length - 1])] & path.free;
        let mut once = 0;
        let mut twice = 0;
        let mut free = path.free;
        while free != 0 {
            let neighbours = self.neighbours[free.trailing_zeros() as usize];
            twice |= once & neighbours;
            once |= neighbours;
            free &= free - 1;
        }
        let ends = path.free & !twice;
        let starts_light = self.light >> path.cells[0] & 1 == 1;
        let last_colour =
            if starts_light == (self.cells % 2 == 1) { self.light } else { !self.light };
        match (ends.count_ones(), ends & !last_colour) {
            (0 | 1, 0) => reach,
            (2, 0) => reach & ends,
            (1 | 2, next) if next.is_power_of_two() => reach & next,
            _ => 0,
        }
    }

    /// Doubled, since the constant of the crossing lines may not be whole.
    fn cross_excesses(&self, path: &Path) -> impl Iterator<Item = i32> {
        let mut excesses = [-((self.lines * (self.cells + 1)) as i32); LINES];
        for (number, &cell) in (1..).zip(&path.cells[..self.cells]) {
            excesses[self.places[usize::from(cell)].1] += 2 * number;
        }
        excesses.into_iter().take(self.cells / self.lines)
    }

    fn route(&self, path: &Path) -> Route {
        let cells = path.cells[..self.cells].iter().copied().map(Cell::from).collect();
        Route { board: self.board.clone(), piece: Piece::knight(), cells }
    }
}
