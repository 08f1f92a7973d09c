//! The route that a grid's numbers make.

use crate::board::{Board, Cell};
use crate::error::Result;
use crate::notation::account::Role;
use crate::notation::scan::sheet::Sheet;
use crate::notation::scan::token::{END, PIECE, START, UNFIT, Value};
use crate::notation::{Context, Flaw, Form, GridEntry, GridLayout, How, Mark, Numbers, Reading};
use crate::tour::Route;

/// The order in which values number the cells.
pub struct Numbering {
    pub cells: Vec<Cell>,
    /// The number that the text gives to the first cell: 0 or 1.
    base: u32,
    /// Each cell's number from 1, if there are gaps or repeats.
    irregular: Option<Vec<u32>>,
}

impl Numbering {
    /// One 0 is the start, unless the user has said what blanks are and it is the only one. Several
    /// are blanks.
    pub fn of(values: &[Value], context: &Context) -> Self {
        let has = |number: u32| values.iter().any(|value| value.number == number);
        let zeros = values.iter().filter(|value| value.number == 0).count();
        let is_blank = context.blanks_are_holes.is_some() && values.iter().all(Value::is_whole);
        let from_zero = (zeros == 1 && !is_blank && context.hole_mark != Some(Mark::Zero))
            || (zeros == 0 && has(START) && has(1))
            || context.numbers == Some(Numbers::MovesFromZero);
        Self::from_base(values, u32::from(!from_zero))
    }

    fn from_base(values: &[Value], base: u32) -> Self {
        let wholes = || values.iter().filter(|value| value.is_whole()).map(|value| value.number);
        let last = wholes().max().unwrap_or(0) + 2 - base;
        let has_first = values.iter().any(|value| value.number == base || value.number == START);
        let number = |value: &Value| match value.number {
            whole if value.is_whole() => whole + 1 - base,
            START => 1,
            PIECE if !has_first => 1,
            END | PIECE => last,
            _ => 0,
        };
        let mut cells = vec![Cell::MAX; values.iter().filter(|value| number(value) > 0).count()];
        for (cell, value) in (0..).zip(values) {
            if let Some(slot) = cells.get_mut((number(value) as usize).wrapping_sub(1)) {
                *slot = cell;
            }
        }
        if !cells.contains(&Cell::MAX) {
            return Self { cells, base, irregular: None };
        }
        let numbers = Vec::from_iter(values.iter().map(number));
        let mut cells =
            Vec::from_iter((0..values.len() as Cell).filter(|&c| numbers[c as usize] > 0));
        cells.sort_by_key(|&cell| numbers[cell as usize]);
        Self { cells, base, irregular: Some(numbers) }
    }

    /// Whether each of so many cells has a number of its own.
    pub fn fills(&self, size: usize) -> bool {
        self.irregular.is_none() && self.cells.len() == size
    }

    pub fn reading(
        mut self,
        mut board: Board,
        values: &[Value],
        layout: GridLayout,
        sheet: &Sheet,
        context: &Context,
    ) -> Result<Reading> {
        let is_marked = |value: &Value| match context.hole_mark {
            Some(mark) => Mark::of(*value) == Some(mark),
            None => value.is_hole(),
        };
        if values.iter().any(is_marked) {
            let is_hole = |&cell: &Cell| is_marked(&values[cell as usize]) || board.is_hole(cell);
            let holes = (0..board.size()).filter(is_hole).collect();
            board = board.with_holes(holes)?;
        }
        let piece = context.piece(&board, &self.cells);
        // A lone 0 that is no move from the 1 is more likely to be a cell that was never reached.
        let lone_zero = self.base == 0
            && context.numbers != Some(Numbers::MovesFromZero)
            && values.iter().all(Value::is_whole)
            && matches!(self.cells[..], [zero, one, ..] if !piece.joins(&board, zero, one));
        if lone_zero {
            self = Self::from_base(values, 1);
        }
        let unsure = context.blanks_are_holes.is_none() && !context.exact;
        let unfit = (0..).zip(values).find(|(_, value)| value.number == UNFIT);
        let how = How {
            doubtful_blanks: self.cells.len() < board.cell_count() as usize
                && unsure
                && board.taken_out().is_empty()
                && unfit.is_none(),
            lone_zero,
            first_number: self.base,
            ..How::plain(Form::Grid { layout, base: self.base })
        };
        for (cell, &value) in (0..).zip(values) {
            context.note(value, if value.number == UNFIT { Role::Fault } else { Role::Cell(cell) });
        }
        let line_of = |cell: Cell| sheet.line_of(values[cell as usize]);
        if self.irregular.is_none() && unfit.is_none() {
            let line_of = |route: &Route, index: usize| Some(line_of(route.cells[index]));
            return context.finish(board, piece, self.cells, how, line_of);
        }
        let route = context.route(board, piece, self.cells)?;
        let numbers = self.irregular.unwrap_or_else(|| route.numbers());
        let flaw = match unfit {
            Some((cell, &value)) => Flaw::NumberUnfit {
                written: sheet.written(value),
                cell: Some(cell),
                line: line_of(cell),
            },
            None => irregularity(&route, &numbers, self.base, line_of),
        };
        Ok(Reading { numbers: Some(numbers), ..Reading::new(route, how, Some(flaw)) })
    }
}

/// What is wrong with `numbers` that have a gap or a repeat. The route takes them in order.
fn irregularity(route: &Route, numbers: &[u32], base: u32, line_of: impl Fn(Cell) -> u32) -> Flaw {
    let written = |number: u32| number - 1 + base;
    let number = |cell: Cell| numbers[cell as usize];
    let entry = |cell: Cell| GridEntry { number: written(number(cell)), cell, line: line_of(cell) };
    let gap = route.cells.iter().fold(1, |next, &cell| next + u32::from(number(cell) == next));
    let missing = written(gap);
    let repeat = route.cells.windows(2).find(|pair| number(pair[0]) == number(pair[1]));
    let last = route.cells[route.cells.len() - 1];
    if let Some(&[first, second]) = repeat {
        Flaw::NumberRepeated { first: entry(first), second: entry(second), missing: Some(missing) }
    } else if number(last) > route.board.cell_count() {
        Flaw::NumberTooGreat { entry: entry(last), missing }
    } else {
        Flaw::NumberMissing { missing, next: entry(route.cells[gap as usize - 1]) }
    }
}
