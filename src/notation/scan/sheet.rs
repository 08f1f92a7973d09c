//! The values that have been read and not yet made into routes, in rows.

use super::token::{Cue, EMPTY, MINUS_ONE, Value};
use crate::notation::GridLayout;
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// A rank of a grid, a cell's coordinates, or part of a sequence.
    #[default]
    Numbers,
    /// A file and a rank.
    Square,
    /// A binary word of this length.
    Bits(u8),
}

/// What lies between a row and the one before it, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Line,
    /// A title that says that the same grid goes on to the right.
    Columns,
    Space,
    #[default]
    Text,
}

/// One cell of a list, or the values of one line or one pair of brackets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    pub line: u32,
    /// The offset in the text at which its line begins.
    pub origin: u32,
    pub start: u32,
    pub len: u32,
    /// How many loose numbers, such as that of the move, the sheet holds before and after it.
    pub before: u8,
    pub after: u8,
    /// A hash of the words on its line; 0 if there are none.
    pub words: u16,
    pub cue: Cue,
    pub kind: Kind,
    pub gap: Gap,
    /// The lines of empty fields between it and the text or the row above, and below.
    pub voids_above: Voids,
    pub voids_below: Voids,
    /// It stands in drawn boxes, so each of its empty fields is surely a cell.
    pub is_boxed: bool,
    pub setting: Setting,
    /// It belongs to a title or a remark.
    pub aside: bool,
}

/// Lines of nothing but empty fields.
#[derive(Clone, Copy, Debug, Default)]
pub struct Voids {
    pub count: u16,
    /// The number of fields in the last; or the greatest number, if they differ by more than one.
    pub width: u16,
}

impl Voids {
    fn add(&mut self, fields: usize) {
        let is_even = self.count == 0 || usize::from(self.width).abs_diff(fields) <= 1;
        self.count = self.count.saturating_add(1);
        self.width = if is_even { fields.try_into().unwrap_or(u16::MAX) } else { u16::MAX };
    }
}

/// How a row's values are set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting {
    #[default]
    Spaced,
    Delimited,
    Arrows,
    /// Held together, by brackets or as in `1,2 2,4`.
    Tuple,
    /// A square such as `a-1`.
    Dashed,
    /// Put in order by a heading or by the names of the axes, so these are surely coordinates.
    Named,
    /// The same, and the first is a rank, which counts from the bottom.
    Upward,
    /// A rank of a grid in a form that has a grammar.
    Parsed(GridLayout),
}

#[derive(Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    pub values: Vec<Value>,
    /// How each unfit number is written, by its end.
    pub unfit: BTreeMap<u32, String>,
    /// Where the text is syntax that a grammar has taken. It is kept only for clues.
    pub parsed: Vec<Range<u32>>,
    /// What the next row will be like.
    pub next: Row,
}

impl Sheet {
    pub fn core(&self, row: &Row) -> &[Value] {
        &self.values[row.start as usize..][..row.len as usize]
    }

    /// The core without the empty fields at its ends.
    pub fn fields(&self, row: &Row) -> &[Value] {
        let values = self.core(row);
        let filled = |value: &Value| value.number != EMPTY;
        let first = values.iter().position(filled).unwrap_or(0);
        &values[first..values.iter().rposition(filled).map_or(0, |last| last + 1)]
    }

    pub fn before(&self, row: &Row) -> &[Value] {
        &self.values[row.span().start..row.start as usize]
    }

    pub fn after(&self, row: &Row) -> &[Value] {
        &self.values[(row.start + row.len) as usize..row.span().end]
    }

    /// The line that holds the value.
    pub fn line_of(&self, value: Value) -> u32 {
        self.rows[self.rows.partition_point(|row| row.origin < value.end).saturating_sub(1)].line
    }

    /// The number as the text has it.
    pub fn written(&self, value: Value) -> String {
        match value.number {
            MINUS_ONE => "-1".into(),
            EMPTY => "a blank".into(),
            number if value.is_whole() => number.to_string(),
            _ => self.unfit.get(&value.end).map_or("?", String::as_str).into(),
        }
    }

    pub fn widen_gap(&mut self, gap: Gap) {
        if gap == Gap::Text {
            self.next.voids_above = Voids::default();
        }
        if self.next.gap != Gap::Columns {
            self.next.gap = self.next.gap.max(gap);
        }
    }

    /// A line of so many empty fields.
    pub fn add_void(&mut self, fields: usize) {
        if fields == 0 {
            return;
        }
        self.next.voids_above.add(fields);
        if self.next.gap < Gap::Text
            && let Some(last) = self.rows.last_mut()
        {
            last.voids_below.add(fields);
        }
        self.widen_gap(Gap::Space);
    }

    pub fn add(
        &mut self,
        before: Option<Value>,
        core: impl IntoIterator<Item = Value>,
        after: &[Value],
    ) {
        self.values.extend(before);
        let start = self.values.len() as u32;
        self.values.extend(core);
        let len = self.values.len() as u32 - start;
        self.values.extend(after);
        let before = u8::from(before.is_some());
        self.rows.push(Row { start, len, before, after: after.len() as u8, ..self.next });
        self.next.gap = Gap::None;
        self.next.voids_above = Voids::default();
    }

    /// Forgets the rows whose values lie before this one.
    pub fn forget(&mut self, value: usize) {
        self.rows.retain(|row| row.span().start >= value);
        self.rows.iter_mut().for_each(|row| row.start -= value as u32);
        self.values.drain(..value);
        self.unfit = self.unfit.split_off(&self.rows.first().map_or(u32::MAX, |row| row.origin));
    }

    fn is_short_remark(&self, line: &[Row]) -> bool {
        const MOST_VALUES: usize = 4;
        line[0].words != 0
            && line.iter().map(|row| self.fields(row).len()).sum::<usize>() <= MOST_VALUES
    }

    /// Whether a line beside this one is of the same pattern. A line with a figure in it may come
    /// between two that name a cell.
    fn has_a_fellow(&self, lines: &[&[Row]], i: usize) -> bool {
        let row = &lines[i][0];
        let is_rank = row.kind == Kind::Numbers && lines[i].len() == 1 && row.len > 2;
        let is_like = |j: usize| {
            lines.get(j).is_some_and(|l| (l[0].kind, l[0].words) == (row.kind, row.words))
        };
        let adjoins = |j: usize| {
            j < lines.len()
                && lines[i.max(j)][0].gap < Gap::Text
                && (is_like(j) || (is_rank && lines[j][0].len == row.len))
        };
        let is_figure = |line: &[Row]| line[0].kind == Kind::Numbers && line[0].len == 1;
        let alternates = |j: usize| {
            is_like(j) && !is_figure(lines[i]) && self.is_short_remark(lines[i.midpoint(j)])
        };
        adjoins(i.wrapping_sub(1))
            || adjoins(i + 1)
            || alternates(i.wrapping_sub(2))
            || alternates(i + 2)
    }

    /// The rows that are data, and those that are asides. A few values among words are an aside,
    /// unless the next or the last line is of the same pattern.
    pub fn sorted_rows(&self) -> (Vec<Row>, Vec<Row>) {
        let lines = Vec::from_iter(self.rows.chunk_by(|_, row| row.gap == Gap::None));
        let mut data = Vec::with_capacity(self.rows.len());
        let mut asides = Vec::new();
        let mut gap = Gap::None;
        for (i, line) in lines.iter().enumerate() {
            let is_data = !self.is_short_remark(line) || self.has_a_fellow(&lines, i);
            for row in *line {
                gap = gap.max(row.gap);
                if is_data && !row.aside {
                    data.push(Row { gap: std::mem::replace(&mut gap, Gap::None), ..*row });
                } else {
                    gap = Gap::Text;
                    asides.push(*row);
                }
            }
        }
        (data, asides)
    }
}

impl Row {
    /// Whether it is set as a cell would be.
    pub fn is_cell(&self) -> bool {
        matches!(self.setting, Setting::Tuple | Setting::Dashed) || self.is_named()
    }

    /// Whether its values are surely coordinates.
    pub fn is_named(&self) -> bool {
        matches!(self.setting, Setting::Named | Setting::Upward)
    }

    /// Where in the sheet its values lie, with the loose ones.
    pub fn span(&self) -> Range<usize> {
        let start = self.start as usize;
        start - usize::from(self.before)..start + self.len as usize + usize::from(self.after)
    }
}
