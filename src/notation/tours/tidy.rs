//! Squares up the rows of one tour's grid, and takes off the labels and sums beside it.

use super::margins::{total, without_margins};
use crate::error::{Result, refuse};
use crate::notation::scan::sheet::{Gap, Row, Setting, Sheet};
use crate::notation::scan::token::{EMPTY, END, NOTHING, PIECE, START, Value, WORD};
use crate::notation::shape::layout::usual;
use crate::notation::shape::table::{self, Rank, Table, aligned, is_count};
use crate::notation::share::DESPITE_SLIPS;
use crate::notation::{Context, NARROWEST, ReadError};

/// The grid in rows that may be ragged or decorated.
pub fn tidy(sheet: &Sheet, rows: &[Row], context: &Context) -> Result<Table> {
    let ranks = rows.iter().map(|row| Rank::of(sheet, row));
    let mut ranks = without_margins(side_by_side(ranks.collect()), context);
    let usual = usual(ranks.iter().map(Rank::filled));
    for rank in ranks.iter_mut().filter(|rank| rank.filled() > usual) {
        rank.values.retain(|value| value.number != WORD);
    }
    if !table::is_within_limit(&ranks) {
        refuse!(ReadError::GridTooLarge { line: rows[0].line });
    }
    let width = ranks.iter().map(|rank| rank.values.len()).max().unwrap_or(0);
    let has_empty_fields = ranks.iter().any(|rank| rank.values[..rank.filled()].contains(&NOTHING));
    // Blank fields at the end of a line may be left off.
    let has_blanks = has_empty_fields || context.blanks_are_holes.is_some();
    let is_open = |rank: &Rank| {
        rank.values.len() == width
            || (has_blanks && (rank.row.setting == Setting::Delimited || rank.filled() == 1))
    };
    if let Some(odd) = ranks.iter().find(|rank| rank.filled() != usual)
        && !ranks.iter().all(is_open)
    {
        match aligned(&ranks, NOTHING) {
            Some(aligned) => ranks = aligned,
            // The user has said that the board has a shape, so its ranks may end early.
            None if context.blanks_are_holes == Some(true) => {}
            None => {
                refuse!(ReadError::GridRagged { line: odd.row.line, cells: odd.filled(), usual })
            }
        }
    }
    // A spreadsheet has empty margins, and may be spaced out. Drawn boxes are all cells.
    let is_boxed = ranks.iter().all(|rank| rank.row.is_boxed);
    let voids: usize = ranks[1..].iter().map(|rank| rank.empty_ranks(rank.row.voids_above)).sum();
    let rim = if is_boxed && voids + 1 < ranks.len() {
        Some(table::rim(&ranks))
    } else {
        (has_empty_fields && voids + 1 < ranks.len()).then_some([0; 2])
    };
    let mut table = Table::padded(&ranks, rim);
    drop_empty_columns(&mut table, &ranks, is_boxed, context);
    drop_labels_and_sums(&mut table, context);
    Ok(table)
}

/// And those of words, and a comment's mark.
fn drop_empty_columns(table: &mut Table, ranks: &[Rank], is_boxed: bool, context: &Context) {
    let all = |x: usize, signs: &[u32]| table.column(x).all(|value| signs.contains(&value.number));
    let is_void = |x: usize| {
        let is_words = table.gaps.len() >= NARROWEST && all(x, &[WORD, START, END, PIECE]);
        is_words || (!is_boxed && all(x, &[EMPTY]))
    };
    let void = Vec::from_iter((0..table.width).map(is_void));
    let Some(first) = void.iter().position(|&void| !void) else { return };
    let last = void.iter().rposition(|&void| !void).unwrap_or(first);
    let lacks = |from: usize, is_blank: fn(&Value) -> bool| {
        (from..table.width).all(|x| void[x] || !table.column(x).any(is_blank))
    };
    let is_dotted = ranks.iter().all(opens_with_a_dot) && lacks(first + 1, Value::is_blank);
    let is_comment = is_dotted || table.column(first).all(Value::is_hole);
    let first = first + usize::from(is_comment && last >= first + NARROWEST);
    let spaced_out = lacks(0, |value| value.number == EMPTY);
    table.keep_columns(|x| (first..=last).contains(&x) && !(spaced_out && void[x]), context);
}

fn drop_labels_and_sums(table: &mut Table, context: &Context) {
    if table.gaps.len() < 2 || table.width < NARROWEST {
        return;
    }
    if is_labels(table, 0) {
        table.keep_columns(|x| x > 0, context);
    }
    let labels = Some(table.width - 1).filter(|&x| is_labels(table, x));
    if let Some(margin) = (NARROWEST..table.width).find(|&x| is_sums(table, x)).or(labels) {
        table.keep_columns(|x| x < margin, context);
    }
}

fn is_sums(table: &Table, x: usize) -> bool {
    let adds_up =
        |rank: &&[Value]| rank[x].is_positive() && total(&rank[..x]) == u64::from(rank[x].number);
    let ranks = table.values.chunks(table.width);
    // The first two ranks settle most columns, which keeps this linear.
    ranks.clone().take(2).any(|rank| rank[x].number as usize > x && adds_up(&rank))
        && DESPITE_SLIPS.is_met(ranks.filter(adds_up).count(), table.gaps.len())
}

/// Whether the column counts the ranks, afresh in each layer, or gives them all one number; and
/// repeats a number of the grid.
fn is_labels(table: &Table, x: usize) -> bool {
    let labels = Vec::from_iter(table.column(x).map(|value| value.number));
    let layer = (1..labels.len()).find(|&i| labels[i] == labels[0]).unwrap_or(labels.len());
    let counts = labels.chunks(layer).all(|labels| is_count(labels) && labels.len() == layer);
    let most = labels.iter().copied().max().unwrap_or(0);
    let others = table.values.iter().enumerate().filter(|(i, _)| i % table.width != x);
    let repeats = || others.clone().any(|(_, value)| (1..=most).contains(&value.number));
    let is_constant = table.values[x].is_positive() && labels.iter().all(|&n| n == labels[0]);
    (counts && repeats()) || (is_constant && labels.len() >= NARROWEST)
}

/// Some programs print a dot in the first column, to keep a line's spaces.
fn opens_with_a_dot(rank: &Rank) -> bool {
    matches!(rank.values[..], [dot, next, ..]
        if dot.is_blank() && dot.end == rank.row.origin + 1 && next.end > dot.end + 2)
}

/// MATLAB and Octave print a wide matrix in blocks of columns.
fn side_by_side(ranks: Vec<Rank>) -> Vec<Rank> {
    let mut blocks = ranks.chunk_by(|_, rank| rank.row.gap != Gap::Columns);
    let height = blocks.clone().next().map_or(0, <[_]>::len);
    if height == ranks.len() || blocks.clone().any(|block| block.len() != height) {
        return ranks;
    }
    let mut joined = blocks.next().unwrap_or_default().to_vec();
    for (y, rank) in blocks.flat_map(|block| block.iter().enumerate()) {
        joined[y].values.extend(&rank.values);
    }
    joined
}
