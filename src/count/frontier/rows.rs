//! The counts on a board, or on each board of a range.

use super::admission::{first_length, kind};
use super::budget::Budget;
use super::counter::Counter;
use super::meter::Share;
use super::range::{ended_at, of_length, single_sweep};
use super::sweeping::Sweeping;
use crate::count::{Family, Reason, Request, Row, clued};
use crate::question::Turn;
use crate::run::{Control, Outcome};
use crate::search::{self};
use dashu_int::UBig;

/// A count of 0 is explained from the board's moves up to this size. Listing the moves of every
/// board in a long range would take longer than the sweep.
const MAX_EXPLAINED_CELLS: u32 = 200;

/// One row for each board of the request.
pub fn rows(request: &Request, control: &Control) -> Outcome<Vec<Row>> {
    let lengths = first_length(request)?..=request.last_side();
    let mut rows = Vec::new();
    let mut keep = |row: Row| {
        if request.from.is_some() {
            control.counted(row.n, row.counts[0].clone());
        }
        rows.push(row);
    };
    let sweeping = if request.is_plain_count() { single_sweep(request, control)? } else { None };
    control.stage("Counting the tours");
    if let Some(sweeping) = sweeping {
        let visit = |n, swept| swept_row(&of_length(request, n)?, swept, control).map(&mut keep);
        sweep_range(request, &sweeping, visit, control)?;
        return Ok(rows);
    }
    // A board's work grows at least as its length.
    for (n, share) in lengths.clone().zip(Share::WHOLE.divided(lengths.map(f64::from))) {
        let single = of_length(request, n)?;
        let mut row = row(&single, share, control).map_err(|halt| ended_at(request, n, halt))?;
        if let Some(why) = row.reason.take() {
            let why = why.or_only_closed(&single, control)?;
            row.reason = Some(if request.is_range() { why.brief() } else { why });
        }
        keep(row);
    }
    Ok(rows)
}

/// Visits each length of the range, with its count of diagrams.
pub fn sweep_range(
    request: &Request,
    sweeping: &Sweeping,
    mut visit: impl FnMut(u32, UBig) -> Outcome<()>,
    control: &Control,
) -> Outcome<()> {
    let last = request.last_side();
    let slice = request.question.board.size() / last;
    let mut n = request.first(last)?;
    let stops = Vec::from_iter((n..=last).map(|length| (length * slice) as usize));
    let counted = |count| {
        n += 1;
        visit(n - 1, count)
    };
    sweeping.count_at(&stops, Budget::of(request), counted, control)
}

/// The row of a request for one board.
pub fn row(request: &Request, share: Share, control: &Control) -> Outcome<Row> {
    if !request.question.clues.is_empty() {
        return clued::row(request, control);
    }
    let mut counter = match Counter::new(request, control)? {
        Ok(counter) => counter,
        Err(reason) => return Ok(empty_row(request, reason)),
    };
    let mut counts = Vec::new();
    let mut reason = why_none(request);
    let shares = share.divided(request.families.iter().map(|_| 1.0));
    for (&family, share) in request.families.iter().zip(shares) {
        let count = match counter.terms(kind(request, family)?, control)? {
            Ok(terms) => counter.count(&terms, share, control)?,
            Err(why) => {
                reason = why;
                UBig::ZERO
            }
        };
        counts.push(in_family(request, family, &count));
    }
    let reason = counts.iter().all(|count| count == "0").then_some(reason);
    Ok(Row { n: request.last_side(), counts, reason })
}

/// Where the engines have found no tour.
pub fn why_none(request: &Request) -> Reason {
    let is_changed =
        |turn: Turn| turn.symmetries().iter().all(|way| !way.keeps(&request.question.board));
    match request.question.symmetry {
        Some(turn) if is_changed(turn) => Reason::BoardLacksSymmetry(turn),
        _ if !request.question.with.is_empty() => {
            Reason::ValuesUnmet(request.question.with.clone())
        }
        _ => Reason::SweepExhausted,
    }
}

fn empty_row(request: &Request, reason: Reason) -> Row {
    let counts = vec!["0".into(); request.families.len()];
    Row { n: request.last_side(), counts, reason: Some(reason) }
}

/// The row for one board of a range, on which the sweep found so many tours.
fn swept_row(request: &Request, swept: UBig, control: &Control) -> Outcome<Row> {
    // A circuit needs three vertices, so the sweep misses the tours of one cell and of two.
    if request.question.board.cell_count() <= 2 {
        return row(request, Share::WHOLE, &control.quiet());
    }
    if swept.is_zero() {
        let question = &request.question;
        let obstruction = search::rule_out(question, MAX_EXPLAINED_CELLS, control)?;
        let ruled_out =
            obstruction.map(|why| Reason::ruled_out(why, question.board.clone()).brief());
        return Ok(empty_row(request, ruled_out.unwrap_or(Reason::SweepExhausted)));
    }
    let counts = request.families.iter().map(|&family| in_family(request, family, &swept));
    Ok(Row { n: request.last_side(), counts: counts.collect(), reason: None })
}

fn in_family(request: &Request, family: Family, diagrams: &UBig) -> String {
    (diagrams * directions(request, family)).to_string()
}

/// The family's tours to each diagram.
pub fn directions(request: &Request, family: Family) -> u8 {
    let cells = request.question.board.cell_count();
    let fixed_ends = request.question.fixed_ends().count();
    // Each way round is a circuit of its own already, unless it is only there and back.
    if request.question.is_one_way() && !(request.question.closed && cells == 2) {
        return 1;
    }
    // From one fixed cell, a circuit may still set out either way.
    let ends_that_direct = if request.question.closed && cells > 2 { 2 } else { 1 };
    if family != Family::Directed || cells == 1 || fixed_ends >= ends_that_direct { 1 } else { 2 }
}
