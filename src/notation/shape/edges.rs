//! The edge lists of graph tools, which give more than the two ends of each move.

use super::split::distinct;
use crate::notation::FEW;
use crate::notation::scan::sheet::{Kind, Row, Sheet};
use crate::notation::scan::token::Value;
use crate::notation::share::NEARLY_ALL;

/// The edges without their lengths, and without the line of counts above them.
pub struct Edges {
    pub sheet: Sheet,
    /// How many edges that line says there are.
    pub declared: Option<Value>,
}

/// `None` unless the rows are pairs of indices, and have lengths or a line of counts.
pub fn bare(sheet: &Sheet, rows: &[Row]) -> Option<Edges> {
    let [first, rest @ ..] = rows else { return None };
    let width = sheet.fields(rest.first()?).len();
    if rest.len() < FEW || first.kind != Kind::Numbers || !matches!(width, 2 | 3) {
        return None;
    }
    let ends = |rows: &[Row]| {
        Vec::from_iter(
            rows.iter().flat_map(|row| sheet.fields(row).iter().take(2)).map(|v| v.number),
        )
    };
    let declared = match *sheet.fields(first) {
        [count] | [_, count] if width == 3 => Some(count),
        // A circuit has as many edges as cells, and a path one fewer. The two are no edge of either.
        [cells, count]
            if cells.number == count.number
                && NEARLY_ALL.is_met(count.number as usize, rest.len()) =>
        {
            Some(count)
        }
        [cells, count]
            if count.number as usize == rest.len() && cells.number == count.number + 1 =>
        {
            let ends = ends(rest);
            let is_loose =
                |end: Value| ends.iter().filter(|&&other| other == end.number).count() == 1;
            (!is_loose(cells) || !is_loose(count)).then_some(count)
        }
        _ => None,
    };
    let edges = if declared.is_some() { rest } else { rows };
    let lengths = edges.iter().map(|row| sheet.fields(row).get(2).map(|length| length.number));
    // All moves of a leaper have one length. Each cell of a route is in two of them.
    let has_one_length =
        edges.iter().all(|row| sheet.fields(row).len() == width) && distinct(lengths) == 1;
    if !has_one_length || (width == 2 && declared.is_none()) {
        return None;
    }
    let cells = distinct(ends(edges));
    if !NEARLY_ALL.is_met(cells, edges.len()) || !NEARLY_ALL.is_met(edges.len(), cells) {
        return None;
    }
    let mut bare = Sheet { unfit: sheet.unfit.clone(), ..Sheet::default() };
    for row in edges {
        bare.next = *row;
        bare.add(None, sheet.fields(row)[..2].iter().copied(), &[]);
    }
    Some(Edges { sheet: bare, declared })
}
