//! The sums of lines, diagonals, quadrants and blocks.

use super::{drawn, quarters};
use crate::board::{Cell, file_name};
use crate::magic::lines::distinct_sums;
use crate::magic::report::{COLOURS, Drawing, Section};
use crate::magic::{Diagonals, Grade, Line, Sums};
use crate::tour::Route;
use crate::words::{listed_all, thousands};

pub const INTRO: &str = "A tour is *magic* if its move numbers add up to one sum in every rank \
    and to one sum in every file, and *semi-magic* if they do so in one direction only. Diagonals \
    are not asked for.";

/// The most sums, or lines at fault, that one direction names.
const MAX_NAMED: usize = 4;

/// The ranks or the files of a flat board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    Files,
    Ranks,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Ranks, Self::Files];

    pub fn noun(self) -> &'static str {
        if self == Self::Ranks { "rank" } else { "file" }
    }

    pub fn lines(self, sums: &Sums) -> &[Line] {
        if self == Self::Ranks { &sums.ranks } else { &sums.files }
    }

    /// The line that a cell lies on, and its place along that line.
    pub fn locate(self, route: &Route, cell: Cell) -> (u32, u32) {
        let files = route.board.sides()[1];
        if self == Self::Ranks {
            (cell / files, cell % files)
        } else {
            (cell % files, cell / files)
        }
    }

    pub fn cells(self, route: &Route, line: usize) -> impl Iterator<Item = Cell> {
        route.board.cells().filter(move |&cell| self.locate(route, cell).0 as usize == line)
    }

    pub fn name(self, sums: &Sums, line: usize) -> String {
        match self {
            Self::Ranks => format!("Rank {}", sums.ranks.len() - line),
            Self::Files => format!("File {}", file_name(line as u32)),
        }
    }

    pub fn is_magic(self, sums: &Sums, line: usize) -> bool {
        if self == Self::Ranks { sums.rank_is_magic(line) } else { sums.file_is_magic(line) }
    }
}

/// Adds the grade, and what each direction and the diagonals add up to.
pub fn judge(route: &Route, sums: &Sums, section: &mut Section) {
    let has_diagonals = Diagonals::of(route).is_some_and(Diagonals::are_magic);
    let grade = match sums.grade() {
        Grade::Magic if has_diagonals => "Magic, in both diagonals too",
        Grade::Magic => "Magic",
        Grade::Quasi => "Quasi-magic: magic in one direction, with two sums in the other",
        Grade::Near => {
            "Near-magic: magic in one direction, with the magic sum and two more in the other"
        }
        Grade::Semi => "Semi-magic: magic in one direction only",
        Grade::Demi => "Demi-magic: the ranks have two sums, and the files the same two",
        Grade::None => "Not magic in either direction",
    };
    section.judge(sums.is_magic(), grade, Drawing::default());
    let cells = u64::from(route.board.cell_count());
    for axis in Axis::BOTH {
        let lines = axis.lines(sums);
        let noun = axis.noun();
        let values = distinct_sums(lines);
        let drawing = drawn(route, || along_lines(route, axis, lines, &values));
        section.judge(values.len() == 1, add_up(noun, &values), drawing);
        let doubled = cells * (cells + 1);
        let target = match doubled % lines.len() as u64 {
            0 => format!(", not {}", quarters(2 * doubled / lines.len() as u64)),
            _ => String::new(),
        };
        let wrong: Vec<usize> =
            (0..lines.len()).filter(|&line| !axis.is_magic(sums, line)).collect();
        for &line in &wrong[..if wrong.len() <= MAX_NAMED { wrong.len() } else { 1 }] {
            let text = format!(
                "{} adds up to {}{target}",
                axis.name(sums, line),
                thousands(lines[line].sum())
            );
            section.judge(false, text, drawn(route, || Drawing::wash(axis.cells(route, line), 1)));
        }
    }
    if let Some(diagonals) = Diagonals::of(route) {
        let drawing = drawn(route, || {
            let both = (0..).zip(Diagonals::cells(sums.files.len() as u32));
            let washes = both.flat_map(|(colour, cells)| Drawing::wash(cells, colour).washes);
            let washes = washes.filter(|wash| !route.board.is_hole(wash.0)).collect();
            Drawing { washes, ..Drawing::default() }
        });
        let text = format!("The diagonals add up to {}", listed_all(diagonals.sums.map(thousands)));
        section.note(text, drawing).holds = diagonals.are_magic().then_some(true);
    }
}

/// What Beverley remarked of his own tour. `None` unless the board is whole and divides into 2×2
/// blocks.
pub fn blocks(route: &Route) -> Option<Section> {
    let (ranks, files) =
        route.board.ranks_and_files().filter(|&(ranks, files)| ranks % 2 == 0 && files % 2 == 0)?;
    if !route.board.holes().is_empty() {
        return None;
    }
    let mut section = Section::new(
        "Quadrants and blocks",
        "A *quadrant* is a quarter of the board. The board also divides into 2×2 *blocks*, and \
         each of those into two *half-blocks*, upright or level. Beverley's tour has magic \
         quadrants, one sum for its blocks and two for its upright half-blocks.",
    );
    let part = |cell: Cell, (high, wide): (u32, u32)| {
        (cell / files / high * (files / wide) + cell % files / wide) as usize
    };
    let totals = |shape: (u32, u32)| {
        let mut totals = vec![0; (ranks / shape.0 * (files / shape.1)) as usize];
        (1u64..).zip(&route.cells).for_each(|(number, &cell)| totals[part(cell, shape)] += number);
        totals
    };

    let quadrant = (ranks / 2, files / 2);
    let shapes = [(1, quadrant.1), (quadrant.0, 1)];
    let half_lines = shapes.map(totals);
    for corner in [0, files / 2, ranks / 2 * files, ranks / 2 * files + files / 2] {
        let across = distinct(
            (0..quadrant.0).map(|row| half_lines[0][part(corner + row * files, shapes[0])]),
        );
        let down =
            distinct((0..quadrant.1).map(|column| half_lines[1][part(corner + column, shapes[1])]));
        let is_magic = across.len() == 1 && down.len() == 1;
        let inside = |&cell: &Cell| part(cell, quadrant) == part(corner, quadrant);
        let span = [corner, corner + (quadrant.0 - 1) * files + quadrant.1 - 1]
            .map(|cell| route.board.name(cell));
        let verdict = if is_magic { "magic" } else { "not magic" };
        let text = format!(
            "Quadrant {} is {verdict}: ranks {}; files {}",
            span.join("–"),
            few(&across),
            few(&down)
        );
        section.judge(
            is_magic,
            text,
            drawn(route, || Drawing::wash(route.board.cells().filter(inside), 0)),
        );
    }
    if super::is_drawn(route) {
        let kinds = [
            ("block", (2, 2), 1),
            ("upright half-block", (2, 1), 2),
            ("level half-block", (1, 2), 2),
        ];
        for (noun, shape, most) in kinds {
            let totals = totals(shape);
            let values = distinct(totals.iter().copied());
            let mut drawing = by_sum(route, &values, |cell| totals[part(cell, shape)]);
            drawing.labels = route
                .board
                .cells()
                .map(|cell| (cell, totals[part(cell, shape)].to_string()))
                .collect();
            section.judge(values.len() <= most, add_up(noun, &values), drawing);
        }
    }
    Some(section)
}

pub fn distinct(values: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    values.dedup();
    values
}

/// Washes each cell by the place of its sum among `values`.
fn by_sum(route: &Route, values: &[u64], sum: impl Fn(Cell) -> u64) -> Drawing {
    let colour = |cell| (values.partition_point(|&value| value < sum(cell)) % COLOURS) as u8;
    Drawing {
        washes: route.board.cells().map(|cell| (cell, colour(cell))).collect(),
        ..Drawing::default()
    }
}

/// A bar along each line, with a colour for each of the sums. Washes would run together where the
/// sums are equal, and show neither ranks nor files.
fn along_lines(route: &Route, axis: Axis, lines: &[Line], values: &[u64]) -> Drawing {
    let bar = |(place, line): (usize, &Line)| {
        let colour = values.partition_point(|&value| value < line.sum()) % COLOURS;
        (Vec::from_iter(axis.cells(route, place)), colour as u8)
    };
    let chains = lines.iter().enumerate().map(bar).filter(|bar| !bar.0.is_empty());
    Drawing { chains: chains.collect(), ..Drawing::default() }
}

fn add_up(noun: &str, values: &[u64]) -> String {
    match values.len() {
        1 => format!("Every {noun} adds up to {}", few(values)),
        ..=MAX_NAMED => format!("The {noun}s add up to {}", few(values)),
        count => format!("The {noun}s have {} different sums, {}", thousands(count), few(values)),
    }
}

/// Ascending values in full, or their range if they are many.
pub fn few(values: &[u64]) -> String {
    match values {
        [least, .., most] if values.len() > MAX_NAMED => {
            format!("from {} to {}", thousands(least), thousands(most))
        }
        _ => listed_all(values.iter().map(thousands)),
    }
}
