//! Lists of cells: squares, coordinates or binary words, in order, numbered, or paired as moves.

use super::frame::Frame;
use crate::board::{Cell, MAX_CELLS};
use crate::error::{Result, refuse};
use crate::notation::account::Role;
use crate::notation::scan::sheet::{Gap, Kind, Row, Setting, Sheet};
use crate::notation::scan::token::{Cue, EMPTY, UNFIT, Value};
use crate::notation::shape::layout::{Column, Layout, distance, leaps};
use crate::notation::shape::moves;
use crate::notation::shape::split::{self, distinct};
use crate::notation::share::{DESPITE_SLIPS, HALF, MOST};
use crate::notation::{Context, FEW, Flaw, GridEntry, How, Order, RING, ReadError, Reading};

/// Whether cells come in pairs is judged on so many.
const SAMPLE_CELLS: usize = 1024;

/// Room for the largest board with its coordinates from 1, and a stray one.
const MOST_KEYS: u32 = 4 * MAX_CELLS;

/// The rows of a list and how they are laid out.
pub struct Listing<'a> {
    pub sheet: &'a Sheet,
    pub layout: Layout,
    /// Each two cells are a move.
    paired: bool,
}

impl<'a> Listing<'a> {
    pub fn new(sheet: &'a Sheet, rows: &[Row], layout: Layout, context: &Context) -> Self {
        let mut listing = Self { sheet, paired: layout.halved, layout };
        let cells = Vec::from_iter(rows.iter().take(SAMPLE_CELLS).filter_map(|r| listing.cell(r)));
        listing.paired |= !context.exact && are_pairs(&cells);
        listing
    }

    fn cell(&self, row: &Row) -> Option<&'a [Value]> {
        let fields = self.sheet.fields(row);
        (fields.len() == self.layout.width).then(|| &fields[self.layout.axes.clone()])
    }

    /// The rows of each route.
    pub fn runs<'r>(&self, rows: &'r [Row], context: &Context) -> Vec<&'r [Row]> {
        let Layout { step, halved, ref axes, .. } = self.layout;
        let width = axes.len() >> u8::from(halved);
        let small =
            |value: &Value| value.number <= (rows.len() as u32).max(FEW as u32).min(MAX_CELLS);
        if context.exact {
            return vec![rows];
        }
        if let Some(step) = step
            && width > 2
        {
            let key = |row: &Row| step.of(self.sheet, row).filter(small).map(|step| step.number);
            return split::runs(rows, &[u32::MAX], |row| key(row).into_iter());
        }
        let mut radices = vec![1; width];
        for cell in rows.iter().filter_map(|row| self.cell(row)) {
            for (radix, value) in radices.iter_mut().zip(cell).filter(|pair| pair.1.is_whole()) {
                *radix =
                    (*radix).max(if width == 1 || small(value) { value.number + 1 } else { 0 });
            }
        }
        let key = |row: &Row| {
            let mut digits = self.cell(row)?.iter().zip(&radices);
            let key = digits.try_fold(0u32, |key, (value, &radix)| {
                if value.number < radix {
                    key.checked_mul(radix)?.checked_add(value.number)
                } else {
                    None
                }
            });
            key.filter(|&key| key < MOST_KEYS)
        };
        if !self.paired {
            return split::runs(rows, &radices, |row| key(row).into_iter());
        }
        // Moves with a direction leave each cell once. Only a gap can end those without one.
        let opens_move =
            |row: &Row| halved || rows.partition_point(|r| r.start < row.start).is_multiple_of(2);
        let source = |row: &Row| if opens_move(row) { key(row) } else { None };
        let runs = split::runs(rows, &radices, |row| source(row).into_iter());
        let sources = Vec::from_iter(runs[0].iter().filter_map(source));
        let is_directed = sources.len() >= FEW && distinct(&sources) + 1 >= sources.len();
        if is_directed { runs } else { rows.chunk_by(|_, row| row.gap < Gap::Space).collect() }
    }

    /// `asides` are those between the routes before and after this one.
    pub fn read(&self, rows: &[Row], asides: &[Row], context: &Context) -> Result<Reading> {
        let rows = self.without_titles(rows, context);
        let mut list = self.list(rows)?;
        let steps = self.layout.step.map(|column| self.steps(rows, column));
        let labels = rows.iter().flat_map(|row| &self.sheet.values[row.span()]);
        labels.take_while(|_| context.uses.is_some()).for_each(|&v| context.note(v, Role::Label));
        let named = if self.paired || context.exact {
            [false; 2]
        } else {
            self.add_ends(&mut list, rows, asides)
        };
        let frame = Frame::round(&list, self.paired, self.sheet, context)?;
        let mut flaw = None;
        let mut cells = Vec::with_capacity(list.len());
        for written in list.cells() {
            let cell = frame.cell(written);
            let role = cell.map_or(Role::Fault, Role::Cell);
            written.iter().for_each(|&value| context.note(value, role));
            if cell.is_none() && flaw.is_none() {
                flaw = Some(frame.refusal(written, self.sheet, context)?);
            }
            cells.push(cell);
        }
        let mut how = How { ends_from_titles: named != [false; 2], ..How::plain(frame.form) };
        let mut order = Vec::from_iter(0..cells.len());
        let line_of = |index: usize| self.sheet.line_of(list.values[index * list.width]);
        if self.paired {
            let walk = moves::walk(&cells);
            how.order = walk.order_kind();
            let stray = walk.stray.and_then(|index| Some((cells[index]?, line_of(index))));
            flaw = flaw.or(stray.map(|(cell, line)| Flaw::MoveApart { cell, line }));
            order = walk.order;
        } else if let Some(steps) = steps
            && flaw.is_none()
        {
            let own = usize::from(named[0]);
            let order = &mut order[own..own + steps.len()];
            order.sort_by_key(|&index| steps[index - own].number);
            let entry = |index: usize| (steps[index - own], cells[index].unwrap_or_default());
            flaw = self.misnumbering(order.iter().map(|&index| entry(index)));
            how.first_number =
                steps[order[0] - own].number.saturating_sub(own as u32).min(MAX_CELLS);
            how.order = if order.is_sorted() { Order::AsWritten } else { Order::Numbered };
        }
        flaw = flaw.or_else(|| self.second_spelling(rows, &frame, &cells));
        let route = Vec::from_iter(order.iter().map_while(|&index| cells[index]));
        let on_board = || Vec::from_iter(order.iter().filter_map(|&index| cells[index]));
        let piece = if route.len() == order.len() {
            context.piece(&frame.board, &route)
        } else {
            context.piece(&frame.board, &on_board())
        };
        let reading =
            context.listed(frame.board, piece, route, how, |place| line_of(order[place]))?;
        Ok(Reading { flaw: flaw.or(reading.flaw), ..reading })
    }

    /// Each row's number. A list that counts may leave its start and its closing move unnumbered.
    fn steps(&self, rows: &[Row], column: Column) -> Vec<Value> {
        let step = |row: &Row| {
            let lacking = || Value { number: EMPTY, ..self.sheet.fields(row)[0] };
            column.of(self.sheet, row).unwrap_or_else(lacking)
        };
        let mut steps = Vec::from_iter(rows.iter().map(step));
        if let [first, inner @ .., last] = &mut steps[..]
            && let [second, .., last_but_one] = *inner
            && (inner.is_sorted_by_key(|step| step.number) && second.is_positive())
        {
            first.number = if first.number == EMPTY { second.number - 1 } else { first.number };
            last.number = if last.number == EMPTY {
                last_but_one.number.saturating_add(1)
            } else {
                last.number
            };
        }
        steps
    }

    /// Leaves out a title or a footnote of another length, and the board's sides above the list.
    fn without_titles<'r>(&self, mut rows: &'r [Row], context: &Context) -> &'r [Row] {
        let is_title = |row: &Row| self.cell(row).is_none() && !row.is_cell();
        while rows.len() > 1 && is_title(&rows[0]) {
            rows = &rows[1..];
        }
        while rows.len() > 1 && rows.last().is_some_and(|r| is_title(r) && r.gap >= Gap::Space) {
            rows = &rows[..rows.len() - 1];
        }
        // A judge's answer of one cell, under a title of its own, and then a route that has it.
        let is_in = |row: &Row, rest: &[Row]| {
            rest.iter().any(|other| {
                self.cell(other).zip(self.cell(row)).is_some_and(|(a, b)| distance(a, b) == 0)
            })
        };
        let stands_apart =
            |rest: &[Row]| rest.len() >= FEW && rest[1..].iter().all(|row| row.gap < Gap::Space);
        match rows {
            _ if context.exact => {}
            [lone, rest @ ..]
                if stands_apart(rest) && rest[0].gap >= Gap::Space && is_in(lone, rest) =>
            {
                rows = rest
            }
            [rest @ .., lone]
                if stands_apart(rest) && lone.gap == Gap::Text && is_in(lone, rest) =>
            {
                rows = rest
            }
            _ => {}
        }
        if let [first, rest @ ..] = rows
            && let Some(sides @ [_, _]) = self.cell(first)
            && first.kind == Kind::Numbers
            && let size = sides.iter().map(|side| u64::from(side.number)).product::<u64>()
            && (size..=size + 1).contains(&(rest.len() as u64))
            && (rest.len() >= FEW && !context.exact)
            && rest.iter().filter_map(|row| self.cell(row)).all(|cell| distance(sides, cell) > 0)
            && first.setting == Setting::Spaced
        {
            sides.iter().for_each(|&side| context.note(side, Role::Label));
            return rest;
        }
        rows
    }

    fn list(&self, rows: &[Row]) -> Result<List> {
        let Layout { width: usual, halved, .. } = self.layout;
        // A tour's own number is the same on each of its rows.
        let is_constant =
            |x: usize| distinct(rows.iter().filter_map(|row| Some(self.cell(row)?[x].number))) == 1;
        let spare = if self.layout.step.is_some() && !halved {
            self.layout.axes.len().saturating_sub(2)
        } else {
            0
        };
        let skipped = (0..spare).take_while(|&x| !rows[0].is_named() && is_constant(x)).count();
        let width = (self.layout.axes.len() - skipped) >> u8::from(halved);
        // A dash in a square or two, among squares without one, is a sign.
        let signs = !HALF
            .is_met(rows.iter().filter(|row| row.setting == Setting::Dashed).count(), rows.len());
        let mut values = Vec::with_capacity(rows.len() * width);
        let mut signed = None;
        for row in rows {
            let Some(cell) = self.cell(row).filter(|cell| cell.iter().all(Value::is_numeral))
            else {
                let count =
                    self.sheet.fields(row).iter().filter(|value| value.is_numeral()).count();
                refuse!(ReadError::CoordinatesRagged { line: row.line, count, usual });
            };
            values.extend_from_slice(&cell[skipped..]);
            if let Some(rank) = values.last_mut()
                && signs
                && row.setting == Setting::Dashed
            {
                signed = signed.or(Some(*rank));
                rank.number = UNFIT;
            }
        }
        let is_upward = rows[0].setting == Setting::Upward;
        Ok(List { kind: rows[0].kind, width, values, signed, is_upward })
    }

    /// Adds a start that only a title names, and an end that only a footnote does.
    fn add_ends(&self, list: &mut List, rows: &[Row], asides: &[Row]) -> [bool; 2] {
        let (above, below) =
            asides.split_at(asides.partition_point(|row| row.start < rows[0].start));
        let is_cell = |row: &&Row| row.kind == list.kind && row.len as usize == list.width;
        let titles = above.chunk_by(|a, b| a.line == b.line).rev();
        let start =
            titles.filter_map(|line| line.iter().find(is_cell)).find(|row| row.cue == Cue::Start);
        let last = &rows[rows.len() - 1];
        let end = below
            .iter()
            .filter(is_cell)
            .find(|row| row.line == last.line + 1 && row.cue == Cue::End);
        let mut add = |row: Option<&Row>, at_start: bool| {
            let Some(cell) = row.map(|row| self.sheet.core(row)) else { return false };
            let is_new = list.cells().all(|other| distance(cell, other) > 0);
            let at = if at_start { 0 } else { list.values.len() };
            if is_new {
                list.values.splice(at..at, cell.iter().copied());
            }
            is_new
        };
        [add(start, true), add(end, false)]
    }

    /// What is wrong with the numbers of the moves, given in order with their cells.
    fn misnumbering(&self, steps: impl Iterator<Item = (Value, Cell)> + Clone) -> Option<Flaw> {
        let entry = |(step, cell): (Value, Cell)| GridEntry {
            number: step.number,
            cell,
            line: self.sheet.line_of(step),
        };
        if let Some((step, cell)) = steps.clone().find(|(step, _)| !step.is_whole()) {
            let written = self.sheet.written(step);
            return Some(Flaw::NumberUnfit {
                written,
                cell: Some(cell),
                line: self.sheet.line_of(step),
            });
        }
        let mut pairs = steps.clone().zip(steps.skip(1));
        let (first, second) =
            pairs.find(|(first, second)| first.0.number + 1 != second.0.number)?;
        Some(if first.0.number == second.0.number {
            Flaw::NumberRepeated { first: entry(first), second: entry(second), missing: None }
        } else {
            Flaw::NumberMissing { missing: first.0.number + 1, next: entry(second) }
        })
    }

    /// A table with a square and its coordinates on each row must mean one cell by both.
    fn second_spelling(&self, rows: &[Row], frame: &Frame, cells: &[Option<Cell>]) -> Option<Flaw> {
        let twice = rows.iter().zip(cells).filter(|(row, _)| row.after == 2);
        let offsets = twice.filter_map(|(row, &cell)| {
            let coords = frame.board.coords(cell?);
            let written = self.sheet.after(row).iter().map(|value| i64::from(value.number));
            let [y, x] = Vec::from_iter(written.zip(coords))[..] else { return None };
            // Rows may count from the top or from the bottom.
            Some((
                row.line,
                cell?,
                [y.0 - i64::from(y.1), y.0 + i64::from(y.1)],
                x.0 - i64::from(x.1),
            ))
        });
        let offsets = Vec::from_iter(offsets);
        let odd_rows = |way: usize| {
            let mut all = Vec::from_iter(offsets.iter().map(|row| (row.2[way], row.3)));
            all.sort_unstable();
            let median = all.get(all.len() / 2).copied();
            Vec::from_iter(offsets.iter().filter(|row| Some((row.2[way], row.3)) != median))
        };
        let odd = [0, 1].map(odd_rows).into_iter().min_by_key(Vec::len)?;
        let &&(line, cell, ..) = odd.first()?;
        (!HALF.is_met(odd.len(), offsets.len())).then_some(Flaw::SpellingsDiffer { cell, line })
    }
}

/// The cells of one route, as they are written.
pub struct List {
    pub kind: Kind,
    pub width: usize,
    pub values: Vec<Value>,
    /// The rank of the first square that has a sign.
    pub signed: Option<Value>,
    /// Each cell is a rank and a file.
    pub is_upward: bool,
}

impl List {
    pub fn cells(&self) -> std::slice::ChunksExact<'_, Value> {
        self.values.chunks_exact(self.width)
    }

    pub fn len(&self) -> usize {
        self.cells().len()
    }
}

/// Whether the first cell leads to the second and the third to the fourth, but not the second to
/// the third.
fn are_pairs(cells: &[&[Value]]) -> bool {
    let names = cells.iter().map(|cell| Vec::from_iter(cell.iter().map(|value| value.number)));
    let names = Vec::from_iter(names);
    let steps =
        |first: usize| cells.windows(2).skip(first).step_by(2).map(|s| distance(s[0], s[1]));
    let repeated =
        !DESPITE_SLIPS.is_exceeded(distinct(&names), cells.len()) || cells.len() == SAMPLE_CELLS;
    let are_apart = |leaps: Vec<u64>| {
        !MOST.is_met(steps(1).filter(|step| leaps.contains(step)).count(), steps(1).count())
    };
    moves::are_chained(&names)
        || (cells.len() >= 2 * RING && repeated && leaps(steps(0)).is_some_and(are_apart))
}
