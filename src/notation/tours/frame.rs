//! The board that a list of cells lies on, and where on it each written cell is.

use super::list::List;
use crate::board::{Board, Cell, file_name};
use crate::error::{Result, refuse};
use crate::notation::scan::sheet::{Kind, Sheet};
use crate::notation::scan::token::{UNFIT, Value};
use crate::notation::share::{DESPITE_SLIPS, HALF};
use crate::notation::{AxisOrder, Context, Flaw, Form, ReadError, WrittenCell, on_line};
use std::ops::RangeInclusive;

const CHESS_SIDE: u32 = 8;

pub struct Frame {
    pub board: Board,
    pub form: Form,
    signed: Option<Value>,
}

impl Frame {
    /// The box that the cells fill, even if one or two stray outside it. Failing that, the least
    /// box round them; or the chessboard, if they lie on it and leave much of that box empty.
    pub fn round(list: &List, paired: bool, sheet: &Sheet, context: &Context) -> Result<Self> {
        let frame =
            |board, form| Ok(Self { board: context.joined(board)?, form, signed: list.signed });
        if let Kind::Bits(length) = list.kind {
            let cube = || Board::new(vec![2; length.into()]);
            return frame(context.board.clone().map_or_else(cube, Ok)?, Form::BinaryWords);
        }
        let count = list.len() >> u8::from(paired);
        let count = if paired {
            count.min(crate::notation::shape::split::distinct(list.cells().map(key)))
        } else {
            count
        };
        let tallies = Vec::from_iter((0..list.width).map(|axis| Tally::of(list, axis)));
        let size = |ranges: &[RangeInclusive<u32>]| {
            ranges.iter().fold(1usize, |size, range| size.saturating_mul(range.clone().count()))
        };
        let filled = Vec::from_iter(tallies.iter().map(Tally::filled));
        let is_filled = size(&filled).abs_diff(count) <= 1 && count >= crate::notation::FEW;
        let ranges =
            if is_filled { filled } else { tallies.iter().map(|t| t.range.clone()).collect() };
        let is_square = list.kind == Kind::Square;
        let from_zero = match context.origin {
            _ if context.exact => !is_square,
            Some(origin) => origin == 0,
            // Some programs count ranks from 0.
            None if is_square => *ranges[1].start() == 0 && tallies[1].counts[0] > 1,
            None => ranges.iter().any(|range| *range.start() == 0),
        };
        let base = u32::from(!from_zero);
        let side =
            |range: &RangeInclusive<u32>, base: u32| (range.end() + 1).saturating_sub(base).max(1);
        let sides = match &ranges[..] {
            [files, ranks] if is_square => vec![side(ranks, base), side(files, 0)],
            ranges => ranges.iter().map(|range| side(range, base)).collect(),
        };
        let board = match &context.board {
            Some(board) => board.clone(),
            None => {
                let farthest = list.values.iter().filter(|v| v.is_whole()).max_by_key(|v| v.number);
                let line = farthest.map_or(1, |&value| sheet.line_of(value));
                // Cells in one line are the start of a route, and not a board of their own.
                let widen =
                    |&side: &u32| if side == 1 && sides.len() == 2 { CHESS_SIDE } else { side };
                let board = Board::new(sides.iter().map(widen).collect()).map_err(on_line(line))?;
                let sparse = !DESPITE_SLIPS.is_met(count, board.size() as usize)
                    && context.blanks_are_holes != Some(true);
                let is_small =
                    board.flat().is_some_and(|(ranks, files)| ranks.max(files) <= CHESS_SIDE);
                if sparse && is_small { Board::chess() } else { board }
            }
        };
        let order = match (board.flat(), &sides[..]) {
            (None, _) if is_square => refuse!(ReadError::SquaresNeedFlatBoard { board }),
            _ if is_square => return frame(board, Form::Squares { base }),
            (_, [_, _]) if list.is_upward => AxisOrder::RankFile,
            (Some((ranks, files)), &[a, b])
                if (a > ranks || b > files) && b <= ranks && a <= files =>
            {
                AxisOrder::ColumnRow
            }
            (_, [_, _]) => AxisOrder::RowColumn,
            _ => AxisOrder::Sides,
        };
        frame(board, Form::Coordinates { order, base })
    }

    /// `None` if it is off the board, or not whole.
    pub fn cell(&self, written: &[Value]) -> Option<Cell> {
        let sides = self.board.sides();
        let place = |cell: Cell, (coordinate, &side): (u32, &u32)| {
            (coordinate < side).then(|| cell * side + coordinate)
        };
        match (self.form, written) {
            (Form::Squares { base }, [file, rank]) => {
                let row = (sides[0] - 1 + base).checked_sub(rank.number)?;
                self.board.cell_at(&[row, file.number])
            }
            (Form::Coordinates { order: AxisOrder::RankFile, base }, [rank, file]) => {
                let row = (sides[0] - 1 + base).checked_sub(rank.number)?;
                self.board.cell_at(&[row, file.number.wrapping_sub(base)])
            }
            (Form::Coordinates { order: AxisOrder::ColumnRow, base }, [x, y]) => {
                self.board.cell_at(&[y, x].map(|value| value.number.wrapping_sub(base)))
            }
            (Form::Coordinates { base, .. }, _) if written.len() == sides.len() => {
                let coords = written.iter().map(|value| value.number.wrapping_sub(base));
                coords.zip(sides).try_fold(0, place)
            }
            (Form::BinaryWords, [word]) => Some(word.number).filter(|&c| c < self.board.size()),
            _ => None,
        }
    }

    /// Why a written cell is none. One that is off a board that was given is a refusal, since the
    /// board may be what is wrong.
    pub fn refusal(&self, cell: &[Value], sheet: &Sheet, context: &Context) -> Result<Flaw> {
        let line = sheet.line_of(cell[0]);
        let is_square = matches!(self.form, Form::Squares { .. });
        if context.board.is_some() && cell.iter().all(Value::is_whole) {
            let coords = Vec::from_iter(cell.iter().map(|value| value.number));
            let cell = match coords[..] {
                [file, rank] if is_square => WrittenCell::Square { line, file, rank },
                _ => WrittenCell::Coordinates { line, coords },
            };
            refuse!(ReadError::ListedCellOffBoard { cell, board: self.board.clone().into() });
        }
        let numbers = Vec::from_iter(cell.iter().map(|&value| sheet.written(value)));
        let written = match (cell, self.signed) {
            ([file, rank], Some(signed)) if signed.end == rank.end => {
                format!("{}-{}", file_name(file.number), signed.number)
            }
            ([_, rank], _) if is_square && rank.number == UNFIT => numbers[1].clone(),
            ([file, rank], _) if is_square => format!("{}{}", file_name(file.number), rank.number),
            _ => format!("({})", numbers.join(", ")),
        };
        Ok(Flaw::of_stray_cell(written, line))
    }
}

fn key(cell: &[Value]) -> u64 {
    cell.iter().fold(0, |key: u64, value| key.wrapping_mul(0x1_0000_01b3) ^ u64::from(value.number))
}

/// The whole coordinates on one axis.
struct Tally {
    range: RangeInclusive<u32>,
    /// How often each comes, as far as a board that the list could fill might reach.
    counts: Vec<u32>,
}

impl Tally {
    fn of(list: &List, axis: usize) -> Self {
        let all = list.cells().map(|cell| cell[axis]).filter(Value::is_whole).map(|v| v.number);
        let low = all.clone().min().unwrap_or(1);
        let high = all.clone().max().unwrap_or(1);
        let mut counts = vec![0; list.len().min(high as usize) + 1];
        all.for_each(|x| counts.get_mut(x as usize).into_iter().for_each(|count| *count += 1));
        Self { range: low..=high, counts }
    }

    /// From the least coordinate to the greatest, among those that come often.
    fn filled(&self) -> RangeInclusive<u32> {
        let most = self.counts.iter().copied().max().unwrap_or(0);
        let is_usual = |&count: &u32| HALF.is_met(count as usize, most as usize);
        let low = self.counts.iter().position(is_usual).unwrap_or(0);
        low as u32..=self.counts.iter().rposition(is_usual).unwrap_or(0) as u32
    }
}
