//! Clues in a table, whose empty ranks and files are cells like any others.

use super::Clues;
use super::choice::{Candidate, choose};
use super::decision::Decision;
use super::marks::{self, Meaning};
use super::ranks::{has_blanks, is_rank, ranks, squared, trim, whole_numbers, without_labels};
use super::remarks::{self, Remarks};
use crate::board::Board;
use crate::error::{Error, Result, refuse};
use crate::notation::account::Role;
use crate::notation::context::without_centre;
use crate::notation::scan::sheet::{Row, Setting, Sheet};
use crate::notation::scan::token::{END, NOTHING, PIECE, START, UNFIT, Value};
use crate::notation::shape::layout::usual;
use crate::notation::shape::split::distinct;
use crate::notation::shape::table::{self, Rank, Table};
use crate::notation::{Context, FEW, Form, GridEntry, GridLayout, Mark, ReadError, on_line};

/// The number of cases, the sides and the number of clues.
const MOST_SIZE_LINES: usize = 3;
/// Two sides and a count.
const MOST_IN_SIZE_LINE: usize = 3;
/// So many empty rows may set a grid off from its title.
const MOST_SPACERS: usize = 2;

/// `None` unless the sheet is a table with a blank or a hole in it.
pub fn read(text: &str, sheet: &Sheet, context: &Context) -> Option<Result<Clues>> {
    let (rows, _) = sheet.sorted_rows();
    let ranks = ranks(sheet, &rows);
    let source = Source { text, sheet, context };
    if ranks.is_empty() {
        return source.nothing_but_empty_fields();
    }
    let others = rows.iter().filter(|row| !is_rank(row)).count();
    (others < FEW && (context.hole_mark.is_some() || has_blanks(&ranks)))
        .then(|| choose(source.candidates(&ranks), context))
}

/// A table that the ranks could be, before its marks are given a meaning.
struct Frame<'a> {
    table: Table,
    remarks: &'a Remarks<'a>,
    first: Row,
    decisions: Vec<Decision>,
    labels: Vec<Value>,
}

struct Source<'a> {
    text: &'a str,
    sheet: &'a Sheet,
    context: &'a Context,
}

impl<'a> Source<'a> {
    fn remarks(&self, ranks: &[Rank]) -> Remarks<'a> {
        let spans = remarks::spans(self.text, self.sheet, ranks.iter().map(|rank| &rank.row));
        Remarks::beside(self.text, self.sheet, spans)
    }

    /// An empty board, in boxes or as CSV.
    fn nothing_but_empty_fields(&self) -> Option<Result<Clues>> {
        let voids =
            self.sheet.rows.last().map_or(self.sheet.next.voids_above, |row| row.voids_below);
        let voids =
            if self.sheet.next.voids_above.count > 0 { self.sheet.next.voids_above } else { voids };
        let (ranks, width) = (usize::from(voids.count), usize::from(voids.width));
        if ranks < 2 || Board::rectangle(ranks as u32, width as u32).is_err() {
            return None;
        }
        let table = Table { width, values: vec![NOTHING; ranks * width], gaps: vec![false; ranks] };
        let remarks = &self.remarks(&[]);
        let frame =
            Frame { table, remarks, first: self.sheet.next, decisions: vec![], labels: vec![] };
        Some(choose(self.of_frame(&frame), self.context))
    }

    /// With and without each line above them that may give the size.
    fn candidates(&self, ranks: &[Rank]) -> Vec<Result<Candidate>> {
        let width = usual(ranks.iter().map(|rank| rank.values.len()));
        let may_be_size = |rank: &&Rank| {
            let values = &rank.values[..rank.filled()];
            values.len() <= MOST_IN_SIZE_LINE
                && values.iter().all(Value::is_positive)
                && !matches!(rank.row.setting, Setting::Parsed(_))
        };
        let heads = ranks[..ranks.len() - 1].iter().take(MOST_SIZE_LINES).take_while(may_be_size);
        let short = heads.clone().take_while(|rank| rank.values.len() < width).count();
        let mut all = self.of_ranks(&ranks[short..], width);
        // They may be as long as a rank: padded by a spreadsheet, or above a narrow grid.
        for head in short + 1..=heads.count() {
            let sized = self.of_ranks(&ranks[head..], width).into_iter().filter(Result::is_ok);
            all.extend(sized);
        }
        // Or they are the first ranks of a shaped board.
        for head in 0..short {
            let start = |rank: &Rank| rank.spans().next().map(|span| span.start);
            let is_indented =
                ranks[head + 1..].iter().any(|rank| start(rank) < start(&ranks[head]));
            let doubt = if is_indented { None } else { all[0].as_ref().err().cloned() };
            for mut shaped in self.of_ranks(&ranks[head..], width).into_iter().flatten() {
                shaped.doubt = shaped.doubt.or(doubt.clone());
                all.push(Ok(Candidate { is_last_resort: true, ..shaped }));
            }
        }
        all
    }

    fn of_ranks(&self, ranks: &[Rank], width: usize) -> Vec<Result<Candidate>> {
        let remarks = &self.remarks(ranks);
        let mut all = self.with_each_rim(ranks, remarks, Vec::new(), width);
        if let Some((inner, labels)) = without_labels(ranks) {
            let labelled = self.with_each_rim(&inner, remarks, labels, width).into_iter().flatten();
            all.extend(
                labelled.map(|candidate| Ok(Candidate { is_last_resort: true, ..candidate })),
            );
        }
        all
    }

    /// Empty rows between a title and the grid may be ranks, or only set the two apart.
    fn with_each_rim(
        &self,
        ranks: &[Rank],
        remarks: &Remarks,
        labels: Vec<Value>,
        width: usize,
    ) -> Vec<Result<Candidate>> {
        let ranks = match squared(ranks, remarks, width) {
            Ok(ranks) => ranks,
            Err(error) => return vec![Err(error)],
        };
        let rim = table::rim(&ranks);
        let may_be_spacers = |side: usize| {
            let is_doubtful = remarks.flank()[side] && !ranks[0].row.is_boxed;
            if is_doubtful { rim[side].min(MOST_SPACERS) } else { 0 }
        };
        let mut all = Vec::new();
        for above in 0..=may_be_spacers(0) {
            for below in 0..=may_be_spacers(1) {
                let mut table = Table::padded(&ranks, Some([rim[0] - above, rim[1] - below]));
                let mut decisions =
                    Vec::from_iter((!labels.is_empty()).then_some(Decision::Labels));
                let is_trimmed = !ranks[0].row.is_boxed && trim(&mut table, self.context);
                decisions.extend(is_trimmed.then_some(Decision::EmptyLinesLeftOut));
                decisions.extend((above + below > 0).then_some(Decision::Spacers(above + below)));
                all.extend(self.of_frame(&Frame {
                    table,
                    remarks,
                    first: ranks[0].row,
                    decisions,
                    labels: labels.clone(),
                }));
                if is_trimmed {
                    return all;
                }
            }
        }
        all
    }

    /// With each board that it could be, and each meaning of its marks.
    fn of_frame(&self, frame: &Frame) -> Vec<Result<Candidate>> {
        let both =
            || Ok((self.boards(frame)?, marks::meanings(&frame.table.values, self.context)?));
        let (boards, meanings) = match both() {
            Ok(both) => both,
            Err(error) => return vec![Err(error)],
        };
        let pairs =
            boards.iter().flat_map(|board| meanings.iter().map(move |meaning| (board, meaning)));
        pairs.map(|(board, meaning)| self.candidate(frame, board.clone(), meaning)).collect()
    }

    fn boards(&self, Frame { table, remarks, first, .. }: &Frame) -> Result<Vec<Board>> {
        let (line, ranks, files) = (first.line, table.gaps.len() as u32, table.width as u32);
        let flat = Board::rectangle(ranks, files).map_err(on_line(line))?;
        let is_run = ranks == 1 || files == 1;
        if let Some(board) = self.context.board.clone() {
            if board.size() != flat.size() || !(is_run || board.sides().last() == Some(&files)) {
                refuse!(ReadError::GridDoesNotFit { line, ranks, files, board });
            }
            return Ok(vec![board]);
        }
        if is_run {
            let mut boards = remarks.boards();
            boards.retain(|board| board.sides().iter().all(|&side| side > 1));
            boards.retain(|board| board.size() == flat.size());
            let is_square =
                flat.size() as usize >= FEW && flat.size().isqrt().pow(2) == flat.size();
            let is_one_rank = ranks == 1 && !is_square && table.values.iter().any(Value::is_blank);
            return match boards[..] {
                [] if is_one_rank => Ok(vec![flat]),
                [] => refuse!(ReadError::ValuesNotInRanks { line }),
                _ => Ok(boards),
            };
        }
        let parts = Vec::from_iter(table.gaps.chunk_by(|_, &gap| !gap).map(<[_]>::len));
        let tallest = parts.iter().copied().max().unwrap_or(0);
        if parts.len() == 1 || tallest == 1 {
            return Ok(vec![flat]);
        }
        // The parts are one board only if no number repeats, and some is too great for one part.
        let numbers = whole_numbers(table.values.iter().filter(|value| value.is_positive()));
        let is_great = |&number: &u32| number as usize > tallest * table.width;
        let is_sized = remarks.boards().iter().any(|board| board.size() == flat.size());
        if !is_sized && (distinct(&numbers) < numbers.len() || !numbers.iter().any(is_great)) {
            refuse!(ReadError::SeveralGrids { count: parts.len() });
        }
        if parts.iter().any(|&part| part != tallest) {
            return Ok(vec![flat]);
        }
        let layered = Board::new(vec![parts.len() as u32, tallest as u32, files])?;
        Ok(if remarks.speak_of_layers() { vec![layered] } else { vec![layered, flat] })
    }

    fn candidate(&self, frame: &Frame, board: Board, meaning: &Meaning) -> Result<Candidate> {
        let Self { sheet, context, .. } = *self;
        let values = &frame.table.values;
        let is_hole = |&cell: &u32| {
            let mark = meaning.mark(values[cell as usize]);
            board.is_hole(cell) || mark.is_some_and(|mark| meaning.holes.contains(&mark))
        };
        let holes = (0..board.size()).filter(is_hole).collect();
        let mut board = context.joined(board.clone().with_holes(holes)?)?;
        if context.whirls() {
            board = without_centre(board)?;
        }
        let shift = u32::from(meaning.counts_from_zero);
        let has_first =
            values.iter().any(|value| value.number == 1 - shift || value.number == START);
        let mut entries = Vec::new();
        let mut highest = 0;
        let mut uses = Vec::from_iter(frame.labels.iter().map(|label| (label.end, Role::Label)));
        for (cell, &value) in (0..).zip(values) {
            if context.uses.is_some() {
                uses.push((value.end, Role::Cell(cell)));
            }
            let number = match value.number {
                _ if meaning.mark(value).is_some() => continue,
                START => 1,
                PIECE if !has_first => 1,
                END | PIECE => board.cell_count(),
                number if value.is_whole() => {
                    highest = highest.max(number + shift);
                    number + shift
                }
                _ => refuse!(stray(value, sheet)),
            };
            entries.push(GridEntry { number, cell, line: sheet.line_of(value) });
        }
        let layout = match frame.first.setting {
            Setting::Parsed(layout) => layout,
            _ if board.sides().len() > 2 => GridLayout::Layers,
            _ if board.sides().last() != Some(&(frame.table.width as u32)) => {
                GridLayout::ReadingOrder
            }
            _ => GridLayout::Ranks,
        };
        let mut clues = Clues::new(board, entries, Form::Grid { layout, base: 1 - shift });
        clues.decisions.clone_from(&frame.decisions);
        let is_usual = meaning.holes.iter().all(|mark| mark.is_usual_hole())
            && matches!(meaning.blanks[..], [] | [Mark::Symbol('.') | Mark::EmptyField]);
        if !is_usual {
            clues.decisions.push(Decision::Marks {
                blanks: meaning.blanks.clone(),
                holes: meaning.holes.clone(),
            });
        }
        let title = frame
            .remarks
            .check_ranks(frame.table.width, meaning.blanks.contains(&Mark::EmptyField))?;
        let is_sized =
            frame.remarks.judge(&mut clues, sheet, context, &mut uses)? || context.board.is_some();
        let line = frame.first.line;
        let doubt: Option<Error> =
            if meaning.is_unusual || meaning.doubtful.len() > marks::MOST_DOUBTFUL {
                let marks = [&meaning.blanks[..], &meaning.holes].concat();
                Some(ReadError::MarksAmbiguous { marks }.into())
            } else if is_sized {
                None
            } else if meaning.blanks.contains(&Mark::SPACE) && context.blanks_are_holes.is_none() {
                Some(ReadError::BoardNotShown { line }.into())
            } else {
                title
            };
        let doubtful_marks = meaning.doubtful.clone();
        Ok(Candidate {
            clues,
            highest,
            is_last_resort: meaning.is_unusual,
            doubt,
            doubtful_marks,
            uses,
        })
    }
}

fn stray(value: Value, sheet: &Sheet) -> ReadError {
    let text = if value.number == UNFIT { sheet.written(value) } else { "a word".into() };
    ReadError::StrayWordInGrid { line: sheet.line_of(value), text }
}
