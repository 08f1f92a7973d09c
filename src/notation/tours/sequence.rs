//! Numbers whose layout is not the board's: a grid in reading order, the indices of the cells along
//! the route, each cell's successor, or pairs of indices that are moves.
//!
//! Only the moves can tell which, and on what rectangle, since a wrong meaning makes almost no
//! legal one. A meaning is taken if most of its moves are legal, whether or not all are; if two
//! meanings pass, the user is asked.

use super::infer;
use super::numbering::Numbering;
use crate::board::{Board, Cell, MAX_CELLS, Piece};
use crate::error::Result;
use crate::notation::account::Role;
use crate::notation::scan::sheet::{Row, Setting, Sheet};
use crate::notation::scan::token::{EMPTY, MINUS_ONE, Value, WORD};
use crate::notation::shape::moves;
use crate::notation::shape::split::{HEAD_VALUES, distinct};
use crate::notation::share::{DESPITE_SLIPS, SLIPS, Share};
use crate::notation::{
    Context, FEW, Flaw, Form, GridLayout, How, Numbers, Order, ReadError, Reading,
};

/// The least share of legal moves, in thousandths, for a meaning to make sense. It leaves room for
/// slips, and is far above what a wrong one gets.
const LEAST_FIT: usize = 750;

/// So many of a grid's numbers may be greater than it has cells: one in the least that has a tour.
const TOO_GREAT: Share = Share(1, 10);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Grid,
    Cells,
    Successors,
    Moves,
}

struct Candidate {
    meaning: Meaning,
    base: u32,
    board: Board,
    piece: Piece,
    fit: usize,
}

/// Whether each row is two numbers, of which most come again in another row.
pub fn holds_pairs(sheet: &Sheet, rows: &[Row]) -> bool {
    let numbers = Vec::from_iter(
        rows.iter().flat_map(|row| sheet.fields(row)).filter(|v| v.is_numeral()).map(|v| v.number),
    );
    let head = &numbers[..numbers.len().min(HEAD_VALUES)];
    numbers.len() == 2 * rows.len() && rows.len() >= FEW && distinct(head) + SLIPS < head.len()
}

/// `None` if no meaning makes sense.
pub fn read(sheet: &Sheet, rows: &[Row], context: &Context) -> Option<Result<Reading>> {
    let (labels, values) = values_of(sheet, rows);
    if values.len() > 2 * MAX_CELLS as usize || (values.len() < FEW && context.board.is_none()) {
        return None;
    }
    let numbering = Numbering::of(&values, context);
    let is_wanted = |meaning: &Meaning| match context.numbers {
        Some(Numbers::Moves | Numbers::MovesFromZero) => *meaning == Meaning::Grid,
        Some(Numbers::Cells) => matches!(meaning, Meaning::Cells | Meaning::Moves),
        Some(Numbers::Successors) => *meaning == Meaning::Successors,
        None => true,
    };
    let meanings = [Meaning::Grid, Meaning::Cells, Meaning::Successors, Meaning::Moves];
    let best_of = |meaning| candidates(meaning, &values, &numbering, context);
    let mut rivals = Vec::from_iter(meanings.into_iter().filter(is_wanted).map(best_of));
    rivals.retain(|best| !best.is_empty());
    if rivals.iter().any(|best| best[0].piece.is_knight()) {
        rivals.retain(|best| best[0].piece.is_knight());
    }
    let arrows = rows[0].setting == Setting::Arrows;
    if rivals.iter().any(|best| {
        best[0].meaning == Meaning::Cells && (arrows || best[0].is_own_inverse(&values, &numbering))
    }) {
        rivals.retain(|best| best[0].meaning == Meaning::Cells);
    }
    let line = rows[0].line;
    if rivals.len() > 1 {
        return Some(Err(ReadError::NumbersAmbiguous { line }.into()));
    }
    let mut best = rivals.pop()?.into_iter();
    let chosen = best.next()?;
    if let Some(other) = best.find(|other| other.board != chosen.board) {
        let boards = Box::new([chosen.board, other.board]);
        return Some(Err(ReadError::NumbersFitTwoBoards { line, boards }.into()));
    }
    labels.into_iter().for_each(|label| context.note(label, Role::Label));
    Some(match chosen.meaning {
        Meaning::Grid => {
            numbering.reading(chosen.board, &values, GridLayout::ReadingOrder, sheet, context)
        }
        _ => chosen.reading(&values, sheet, context),
    })
}

/// The labels and the other values. A label opens each row, and counts the rows or the values; or
/// one stands above them all, and says how many there are.
fn values_of(sheet: &Sheet, rows: &[Row]) -> (Vec<Value>, Vec<Value>) {
    let fields =
        |row: &Row| sheet.fields(row).iter().filter(|v| !matches!(v.number, EMPTY | WORD)).copied();
    let first = |row: &Row| fields(row).next().map_or(0, |value| value.number);
    let counts = |pair: &[Row]| {
        first(&pair[0]).wrapping_add(fields(&pair[0]).count() as u32)
            == first(&pair[1]).wrapping_add(1)
    };
    let labelled =
        rows.len() > 1 && rows[0].len > 1 && first(&rows[0]) <= 1 && rows.windows(2).all(counts);
    if let [count, rest @ ..] = rows
        && (count.len == 1 && rest.first().is_some_and(|row| row.len > 1))
        && rest.iter().flat_map(fields).count() == first(count) as usize
    {
        return (fields(count).collect(), rest.iter().flat_map(fields).collect());
    }
    let labels = rows.iter().flat_map(|row| fields(row).take(labelled.into()));
    (labels.collect(), rows.iter().flat_map(|row| fields(row).skip(labelled.into())).collect())
}

/// The boards on which a meaning makes the most sense, if it makes any.
fn candidates(
    meaning: Meaning,
    values: &[Value],
    numbering: &Numbering,
    context: &Context,
) -> Vec<Candidate> {
    let wholes = || values.iter().filter(|value| value.is_whole()).map(|value| value.number);
    let usual_base = u32::from(wholes().all(|number| number > 0));
    let great = wholes().filter(|&number| number as usize > values.len()).count();
    let is_numbering = !TOO_GREAT.is_exceeded(great, values.len());
    let mut all = Vec::new();
    for base in [usual_base, 1 - usual_base] {
        let reach = (wholes().max().unwrap_or(0) + 1).saturating_sub(base);
        let count = values.len() as u32;
        let areas = match meaning {
            Meaning::Grid if base != usual_base || !is_numbering => continue,
            Meaning::Grid | Meaning::Successors => vec![count],
            Meaning::Cells => vec![reach, count, count.saturating_sub(1)],
            Meaning::Moves => vec![reach, count / 2, count / 2 + 1],
        };
        let is_whole_board = matches!(meaning, Meaning::Grid | Meaning::Successors);
        let cells = Vec::from_iter(ends(meaning, values, base).map(|(cell, _)| cell));
        let pairs = cells.as_chunks().0.iter().map(|&[from, to]| (from, to));
        let moves: Vec<(Cell, Cell)> = match meaning {
            Meaning::Grid => infer::moves(&numbering.cells).collect(),
            Meaning::Cells => infer::moves(&cells).collect(),
            // Every route is also a list of moves, if its odd steps are overlooked.
            Meaning::Moves if DESPITE_SLIPS.is_exceeded(distinct(&cells), cells.len()) => continue,
            _ => pairs.step_by((cells.len() / infer::SAMPLE) | 1).collect(),
        };
        for board in boards(areas, context).filter(|board| !is_whole_board || board.size() == count)
        {
            let on_board = moves.iter().copied().filter(|&(from, to)| from.max(to) < board.size());
            let piece = context.piece_of_moves(&board, on_board.clone());
            // On the wrong rectangle a leaper's tour looks like a compound's.
            let is_simple =
                piece.leaps().len() == 1 || context.piece.is_some() || context.board.is_some();
            let fit = infer::fit(&board, &piece, on_board.clone()) * on_board.count()
                / moves.len().max(1);
            if is_simple && fit >= LEAST_FIT {
                all.push(Candidate { meaning, base, board, piece, fit });
            }
        }
    }
    let score = |candidate: &Candidate| (candidate.piece.is_knight(), candidate.fit);
    let best = all.iter().map(score).max();
    all.retain(|candidate| Some(score(candidate)) == best);
    // Boards of another size are only there in case a number strays.
    let size = all.first().map(|first| first.board.size());
    all.retain(|candidate| Some(candidate.board.size()) == size);
    all
}

/// The cells that the values name, each with its value. Successors give the two ends of each move;
/// one of them may mark the end of the route instead, by −1, by 0 before 1, or by itself.
fn ends(meaning: Meaning, values: &[Value], base: u32) -> impl Iterator<Item = (Cell, Value)> {
    let index = move |value: &Value| value.number.wrapping_sub(base);
    let is_last = |(cell, value): (Cell, &Value)| {
        value.number == MINUS_ONE || value.number < base || index(value) == cell
    };
    let last =
        if meaning == Meaning::Successors { (0..).zip(values).position(is_last) } else { None };
    let kept =
        values.iter().enumerate().filter(move |(i, value)| value.is_numeral() && Some(*i) != last);
    kept.flat_map(move |(i, &value)| {
        let source = (meaning == Meaning::Successors).then_some((i as Cell, value));
        source.into_iter().chain([(index(&value), value)])
    })
}

fn boards(mut areas: Vec<u32>, context: &Context) -> impl Iterator<Item = Board> {
    areas.retain(|&area| area <= MAX_CELLS && context.board.is_none());
    let shapes = |area: u32| {
        let sides = (2..=area.isqrt()).filter(move |&side| area.is_multiple_of(side));
        sides.flat_map(move |side| [(side, area / side), (area / side, side)])
    };
    let mut seen = std::collections::BTreeSet::new();
    let shapes = areas.into_iter().flat_map(shapes).filter(move |&shape| seen.insert(shape));
    shapes
        .filter_map(|(ranks, files)| Board::rectangle(ranks, files).ok())
        .chain(context.board.clone())
        .filter_map(|board| context.joined(board).ok())
}

impl Candidate {
    /// Whether the indices make the same route as a grid would.
    fn is_own_inverse(&self, values: &[Value], numbering: &Numbering) -> bool {
        ends(self.meaning, values, self.base).map(|end| end.0).eq(numbering.cells.iter().copied())
    }

    fn reading(self, values: &[Value], sheet: &Sheet, context: &Context) -> Result<Reading> {
        let Self { meaning, base, board, piece, .. } = self;
        let (cells, values): (Vec<Cell>, Vec<Value>) = ends(meaning, values, base).unzip();
        let is_on_board = |index: &usize| cells[*index] < board.size();
        for (index, &value) in values.iter().enumerate() {
            context.note(
                value,
                if is_on_board(&index) { Role::Cell(cells[index]) } else { Role::Fault },
            );
        }
        let line_of = |index: usize| sheet.line_of(values[index]);
        let mut flaw = (0..cells.len())
            .find(|index| !is_on_board(index))
            .map(|index| Flaw::of_stray_cell(sheet.written(values[index]), line_of(index)));
        let form = if meaning == Meaning::Successors {
            Form::Successors { base }
        } else {
            Form::Indices { base }
        };
        let mut how = How::plain(form);
        let mut order = Vec::from_iter(0..cells.len());
        if meaning != Meaning::Cells {
            let walk = moves::walk(&cells);
            flaw = flaw.or(walk
                .stray
                .map(|index| Flaw::MoveApart { cell: cells[index], line: line_of(index) }));
            how.order =
                if meaning == Meaning::Moves { walk.order_kind() } else { Order::AsWritten };
            order = walk.order;
        }
        let route =
            Vec::from_iter(order.iter().copied().take_while(is_on_board).map(|index| cells[index]));
        let reading = context.listed(board, piece, route, how, |place| line_of(order[place]))?;
        Ok(Reading { flaw: flaw.or(reading.flaw), ..reading })
    }
}
