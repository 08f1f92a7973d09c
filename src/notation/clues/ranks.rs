//! Which rows are the ranks of a grid of clues, and how they square up without their labels.

use super::marks;
use super::remarks::Remarks;
use crate::error::{Result, refuse};
use crate::notation::scan::sheet::{Gap, Kind, Row, Setting, Sheet, Voids};
use crate::notation::scan::token::{EMPTY, END, MINUS_ONE, NOTHING, Value};
use crate::notation::shape::layout::usual;
use crate::notation::shape::split::distinct;
use crate::notation::shape::table::{self, Rank, Table, aligned, is_count};
use crate::notation::share::MOST;
use crate::notation::{Context, GridLayout, Mark, NARROWEST, ReadError};

pub fn is_rank(row: &Row) -> bool {
    row.kind == Kind::Numbers && !row.is_named() && row.setting != Setting::Arrows
}

/// The rows that may be ranks. One with words, and of another length than most, is a remark.
pub fn ranks(sheet: &Sheet, rows: &[Row]) -> Vec<Rank> {
    let mut ranks =
        Vec::from_iter(rows.iter().filter(|row| is_rank(row)).map(|row| Rank::of(sheet, row)));
    let width = usual(ranks.iter().map(|rank| rank.values.len()));
    let is_last_word =
        |rank: &Rank| matches!(rank.values[..rank.filled()], [Value { number: END, .. }]);
    ranks.retain(|rank| rank.values.len() == width || (rank.row.words == 0 && !is_last_word(rank)));
    // `4 x 5` is no rank with a hole. Nor are two numbers that stand apart under the grid.
    let is_size = |rank: &Rank, is_apart: bool| match rank.values[..] {
        [a, by, b] if by.symbol() == Some('X') => width > 3 && a.is_positive() && b.is_positive(),
        [a, b] => is_apart && width > 2 && a.is_positive() && b.is_positive(),
        _ => false,
    };
    ranks.pop_if(|last| is_size(last, last.row.gap >= Gap::Space));
    if ranks.first().is_some_and(|first| is_size(first, false)) {
        ranks.remove(0);
    }
    // Among letters that label the ranks, E, F and N are no cells.
    let labelled = ranks.iter().filter(|rank| rank.row.words != 0).count();
    for rank in
        ranks.iter_mut().filter(|rank| labelled >= NARROWEST && rank.values.len() == width + 1)
    {
        if !rank.values[0].is_numeral() {
            rank.values.remove(0);
        }
    }
    ranks
}

/// Coordinates have 0s too, and successors a −1. But they are narrow, or repeat their numbers.
pub fn has_blanks(ranks: &[Rank]) -> bool {
    let values = ranks.iter().flat_map(|rank| rank.values.iter().copied());
    let first = ranks.chunk_by(|_, rank| rank.row.gap < Gap::Space).max_by_key(|grid| grid.len());
    let width = usual(ranks.iter().map(|rank| rank.values.len()));
    let body = first.into_iter().flatten().filter(|rank| rank.values.len() >= width);
    let numbers = body.flat_map(|rank| &rank.values).filter(|value| value.is_positive());
    let (different, all) = (distinct(numbers.clone().map(|value| value.number)), numbers.count());
    let are_clues =
        different + 1 >= all || MOST.is_met(different, all) || marks::are_all_ones(values.clone());
    let figures = values.clone().filter(|value| matches!(value.number, 0 | MINUS_ONE)).count();
    // A list of indices may begin and end on 0.
    let least_figures = match (ranks.len(), width) {
        (2.., NARROWEST..) if marks::are_all_ones(values.clone()) => 0,
        (2.., NARROWEST..) => 2,
        _ => 3,
    };
    let is_parsed =
        matches!(ranks[0].row.setting, Setting::Parsed(GridLayout::Picture | GridLayout::GameId));
    is_parsed
        || values.clone().filter(|value| value.number == MINUS_ONE).count() > 1
        || values.clone().any(|value| value.symbol().is_some() || value.number == EMPTY)
        || ranks.iter().any(|Rank { row, .. }| {
            row.setting == Setting::Delimited
                && (row.voids_above.count > 0 || row.voids_below.count > 0)
        })
        || (figures >= least_figures
            && (are_clues || has_labels(ranks) || width == 1)
            && width != 2)
        || (are_clues
            && ranks.iter().all(|rank| rank.row.setting == Setting::Spaced)
            && aligned(ranks, NOTHING).is_some())
}

pub fn whole_numbers<'a>(values: impl Iterator<Item = &'a Value>) -> Vec<u32> {
    values.filter(|value| value.is_whole()).map(|value| value.number).collect()
}

/// Whether the first numbers of the ranks after the first count them.
fn has_labels(ranks: &[Rank]) -> bool {
    ranks.len() > NARROWEST
        && is_count(&whole_numbers(ranks[1..].iter().map(|rank| &rank.values[0])))
        && ranks.iter().all(|rank| rank.values.len() > NARROWEST)
}

/// The ranks, each with as many cells as the others.
pub fn squared(ranks: &[Rank], remarks: &Remarks, width: usize) -> Result<Vec<Rank>> {
    let line = ranks[0].row.line;
    remarks.check_ranks(width, false)?;
    if !table::is_within_limit(ranks) {
        refuse!(ReadError::GridTooLarge { line });
    }
    let is_marked = ranks.iter().flat_map(|rank| &rank.values).any(is_blank_mark);
    let is_even = ranks.iter().all(|rank| rank.values.len() == ranks[0].values.len());
    let indent = |rank: &Rank| rank.spans().next().unwrap_or_default();
    let is_lined_up = |ranks: &[Rank]| {
        ranks.windows(2).all(|pair| indent(&pair[0]).start == indent(&pair[1]).start)
    };
    let is_spaced = |rank: &Rank| rank.row.setting == Setting::Spaced || rank.row.is_boxed;
    if ranks.iter().all(is_spaced) {
        match aligned(ranks, Value::mark(' ', 0, 0)) {
            // A first line may lose its indentation on the way.
            Some(_)
                if is_even
                    && ranks[1..].len() > 1
                    && is_lined_up(&ranks[1..])
                    && indent(&ranks[0]).start < indent(&ranks[1]).start
                    && aligned(&ranks[1..], NOTHING).is_none() => {}
            Some(shaped) if is_marked && has_neighbours(&shaped) && is_parted(&shaped) => {}
            Some(shaped) if has_neighbours(&shaped) || !is_marked => return Ok(shaped),
            Some(_) => refuse!(ReadError::RanksStaggered { line }),
            None if is_even && !ranks[0].row.is_boxed && are_staggered(ranks) => {
                refuse!(ReadError::RanksStaggered { line })
            }
            None => {}
        }
    }
    for rank in ranks.iter().filter(|rank| !is_marked && rank.row.setting == Setting::Delimited) {
        let Row { line, voids_above, voids_below, .. } = rank.row;
        let is_odd = |voids: Voids| voids.count > 0 && rank.empty_ranks(voids) == 0;
        if is_even && (is_odd(voids_above) || is_odd(voids_below)) {
            refuse!(ReadError::EmptyRankRagged { line });
        }
    }
    if is_even {
        return Ok(ranks.into());
    }
    // Where blanks have a mark, a delimiter that ends a line opens no cell.
    let length = |rank: &Rank| if is_marked { rank.filled() } else { rank.values.len() };
    let usual = usual(ranks.iter().map(length));
    let grids = Vec::from_iter(ranks.chunk_by(|_, rank| rank.row.gap < Gap::Space));
    let is_grid =
        |grid: &&[Rank]| grid.len() > 1 && grid.iter().all(|rank| length(rank) == length(&grid[0]));
    match ranks.iter().find(|rank| length(rank) != usual) {
        None => Ok(ranks
            .iter()
            .map(|rank| Rank { row: rank.row, values: rank.values[..usual].into() })
            .collect()),
        Some(_) if usual == 1 => refuse!(ReadError::ValuesNotInRanks { line }),
        Some(_) if grids.iter().all(is_grid) => {
            refuse!(ReadError::SeveralGrids { count: grids.len() })
        }
        Some(odd) => {
            refuse!(ReadError::GridRagged { line: odd.row.line, cells: length(odd), usual })
        }
    }
}

fn is_blank_mark(value: &Value) -> bool {
    value.is_blank() || matches!(value.number, 0 | MINUS_ONE)
}

/// Takes out the empty rows and columns, if blanks have a mark and no other field is empty. Gives
/// whether there were any.
pub fn trim(table: &mut Table, context: &Context) -> bool {
    let is_empty = |value: &Value| value.number == EMPTY;
    let marks = table.values.iter().filter(|value| is_blank_mark(value));
    // A lone 0 is a clue.
    let is_marked = marks.clone().count() > 1 || marks.clone().any(|mark| mark.number != 0);
    if !is_marked
        || !table.values.iter().any(is_empty)
        || context.hole_mark == Some(Mark::EmptyField)
    {
        return false;
    }
    let files = Vec::from_iter((0..table.width).map(|x| !table.column(x).all(is_empty)));
    let ranks = table
        .values
        .chunks(table.width)
        .zip(&table.gaps)
        .filter(|(rank, _)| !rank.iter().all(is_empty));
    let kept = |(rank, _): (&[Value], _)| {
        Vec::from_iter(rank.iter().zip(&files).filter(|pair| *pair.1).map(|pair| *pair.0))
    };
    let values = Vec::from_iter(ranks.clone().flat_map(kept));
    if values.iter().any(is_empty) {
        return false;
    }
    let gaps = ranks.map(|(_, &gap)| gap).collect();
    *table = Table { width: files.iter().filter(|&&is_kept| is_kept).count(), values, gaps };
    true
}

/// Whether some file has no cell at all. Then its ranks only happen to line up.
fn is_parted(ranks: &[Rank]) -> bool {
    (0..ranks[0].values.len())
        .any(|x| ranks.iter().all(|rank| rank.values[x].symbol() == Some(' ')))
}

/// Whether some two cells stand side by side, as they do not in a drawing of hexagons.
fn has_neighbours(ranks: &[Rank]) -> bool {
    let is_cell = |value: &Value| value.symbol() != Some(' ');
    ranks.iter().any(|rank| rank.values.windows(2).any(|pair| pair.iter().all(is_cell)))
}

/// Whether every other rank is shifted, or each further than the last. In a grid that is lined up,
/// either the starts or the ends of the first values are.
fn are_staggered(ranks: &[Rank]) -> bool {
    let firsts = Vec::from_iter(ranks.iter().filter_map(|rank| rank.spans().next()));
    let edges = [
        firsts.iter().map(|span| span.start).collect(),
        firsts.iter().map(|span| span.end).collect::<Vec<_>>(),
    ];
    let is_shifted = |edge: &Vec<u32>| {
        let alternates = edge[0] != edge[1] && edge.windows(3).all(|three| three[0] == three[2]);
        alternates || edge.is_sorted_by(|a, b| a < b) || edge.is_sorted_by(|a, b| a > b)
    };
    let is_flush = |edge: &Vec<u32>| distinct(&edge[1..]) == 1;
    firsts.len() > NARROWEST && edges.iter().any(is_shifted) && !edges.iter().any(is_flush)
}

/// The ranks without each edge that counts from 0 or 1, and the values of those edges. `None` if
/// there is none, or it does not count the ranks or files that are left.
pub fn without_labels(ranks: &[Rank]) -> Option<(Vec<Rank>, Vec<Value>)> {
    let mut ranks = ranks.to_vec();
    let mut labels = Vec::new();
    let mut counts = Vec::new();
    // A corner may be empty, or a mark, or a 0.
    let counts_files = |rank: &Rank| {
        let inner = rank.values.iter().skip(1).take(rank.values.len().saturating_sub(2));
        inner.clone().all(Value::is_whole)
            && is_count(&rank.numbers())
            && rank.numbers().len() >= NARROWEST
    };
    for at_top in [true, false] {
        let y = if at_top { 0 } else { ranks.len() - 1 };
        if ranks.len() > NARROWEST && counts_files(&ranks[y]) {
            let rank = ranks.remove(y);
            counts.push(rank.numbers());
            labels.extend(rank.values);
            // Empty rows under the labels are ranks, and those above them are not.
            ranks[0].row.gap = Gap::None;
        }
    }
    for at_left in [true, false] {
        let x = |rank: &Rank| if at_left { 0 } else { rank.values.len() - 1 };
        let column =
            ranks.iter().filter(|rank| rank.values.len() > 2).map(|rank| &rank.values[x(rank)]);
        let column = whole_numbers(column);
        if column.len() == ranks.len() && is_count(&column) {
            labels.extend(ranks.iter_mut().map(|rank| rank.values.remove(x(rank))));
        }
    }
    let width = ranks.iter().map(|rank| rank.values.len()).max()?;
    let agrees =
        |count: &Vec<u32>| count.len() == width || (count.len() == width + 1 && count[0] == 0);
    (!labels.is_empty() && counts.iter().all(agrees)).then_some((ranks, labels))
}
