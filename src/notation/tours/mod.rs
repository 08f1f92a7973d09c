//! Makes routes of the rows that have gathered, and tells routes from the figures round them.

mod frame;
mod grid;
pub mod infer;
mod list;
pub mod margins;
mod numbering;
mod sequence;

use crate::error::{Error, Result};
use crate::notation::account::Use;
use crate::notation::scan::sheet::{Kind, Row, Setting, Sheet};
use crate::notation::shape::layout::Layout;
use crate::notation::shape::pairs;
use crate::notation::shape::split::{self, distinct};
use crate::notation::{Context, FEW, Form, How, Reading};
use list::Listing;
use margins::is_count;

/// An empty board may show this many numbers: where its tour is to start and end.
const ENDS: usize = 2;

/// Longer rows may be several cells each.
const MOST_AXES: usize = 8;

/// So many unreadable parts may come before the first route, and the text still be refused whole.
const MOST_HELD: usize = 1000;

pub type Sink<'a> = &'a mut dyn FnMut(Reading, Vec<Use>);

pub struct Routes<'a> {
    sink: Sink<'a>,
    /// Refusals from before the first route. If none follows, the first of them is the answer.
    held: Vec<Error>,
    pub count: usize,
    /// The last route since the last header.
    previous: Option<Shape>,
    /// The longest run that looked like no route. It is read if nothing else is there.
    fallback: Option<(usize, Result<Reading>, Vec<Use>)>,
}

#[derive(Clone, Copy)]
struct Shape {
    kind: Kind,
    is_list: bool,
    rows: usize,
    width: u32,
}

/// What a run of rows is read with.
struct Source<'a> {
    sheet: &'a Sheet,
    asides: &'a [Row],
    listing: Option<Listing<'a>>,
    context: &'a Context,
}

impl<'a> Routes<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self { sink, held: Vec::new(), count: 0, previous: None, fallback: None }
    }

    /// A part that cannot be made out keeps its place among the others, as an empty route whose
    /// flaw says why.
    pub fn add(&mut self, result: Result<Reading>, uses: Vec<Use>) {
        let reading = match result {
            Err(error) if self.count == 0 && self.held.len() < MOST_HELD => {
                return self.held.push(error);
            }
            result => result.unwrap_or_else(Reading::unreadable),
        };
        self.count += self.held.len() + 1;
        self.held.drain(..).for_each(|error| (self.sink)(Reading::unreadable(error), Vec::new()));
        (self.sink)(reading, uses);
        self.fallback = None;
    }

    pub fn first_refusal(self) -> Option<Error> {
        self.held.into_iter().next()
    }

    /// Reads the whole sheet. Under a header, even nothing is a route.
    pub fn end_section(&mut self, sheet: &mut Sheet, context: &Context) {
        self.drain(sheet, context, true);
        let alone = self.previous.take().is_none() && (self.count == 0 || context.exact);
        match (self.fallback.take().filter(|_| alone), &context.board) {
            (Some((_, result, uses)), _) => self.add(result, uses),
            (None, Some(board)) if alone && context.exact => {
                let piece = context.piece(board, &[]);
                let how = How::plain(Form::EmptyList);
                self.add(
                    context.finish(board.clone(), piece, Vec::new(), how, |_, _| None),
                    vec![],
                );
            }
            _ => {}
        }
    }

    /// Reads and forgets the rows whose routes are over: all of them, if the text is `ended`.
    pub fn drain(&mut self, sheet: &mut Sheet, context: &Context, ended: bool) {
        let (rows, asides) = sheet.sorted_rows();
        let mut done = 0;
        let mut groups = split::groups(&rows).peekable();
        while let Some(group) = groups.next() {
            let is_last = groups.peek().is_none();
            let layout = Layout::of(sheet, group, context);
            let may_pair = layout.is_none_or(|layout| layout.width > MOST_AXES) && !context.exact;
            let paired = may_pair.then(|| pairs::respelled(sheet, group)).flatten();
            if let Some(paired) = &paired {
                if is_last && !ended {
                    break;
                }
                self.read_group(paired, &paired.rows, &[], context, true, is_last);
                done = group[group.len() - 1].span().end;
            } else {
                let asides = &asides[asides.partition_point(|row| row.span().start < done)..];
                let end =
                    self.read_group(sheet, group, asides, context, ended || !is_last, is_last);
                done = done.max(end);
            }
        }
        sheet.forget(if ended { sheet.values.len() } else { done });
    }

    /// Gives where in the sheet the last route that was read ends.
    fn read_group(
        &mut self,
        sheet: &Sheet,
        group: &[Row],
        mut asides: &[Row],
        context: &Context,
        whole: bool,
        is_last: bool,
    ) -> usize {
        let layout = Layout::of(sheet, group, context);
        let listing = layout.map(|layout| Listing::new(sheet, group, layout, context));
        let grids = if listing.is_none() { grid::runs(sheet, group, context) } else { Vec::new() };
        let mut runs = match &listing {
            Some(listing) => listing.runs(group, context),
            None => grids.iter().map(Vec::as_slice).collect(),
        };
        let end = |run: &[Row]| run[run.len() - 1].span().end;
        if !whole {
            // The last cut may yet move. Grids abreast are kept or read together.
            runs.truncate(runs.len().saturating_sub(1));
            let mut open = runs.pop().map_or(0, |run| run[0].span().start);
            while let Some(run) = runs.pop_if(|run| end(run) > open) {
                open = run[0].span().start;
            }
        }
        let mut source = Source { sheet, asides, listing, context };
        for (i, run) in runs.iter().enumerate() {
            let next = runs.get(i + 1).map_or(usize::MAX, |next| next[0].span().start);
            source.asides = &asides[..asides.partition_point(|row| row.span().start < next)];
            asides = &asides[asides.partition_point(|row| row.span().start < end(run))..];
            let touch = |above: &[Row], below: &[Row]| {
                !split::is_set_apart(below) && below[0].len == above[above.len() - 1].len
            };
            let touches = runs.get(i + 1).is_some_and(|next| touch(run, next))
                || (i > 0 && touch(runs[i - 1], run) && !is_margin(sheet, run, runs[i - 1]));
            self.read_run(&source, run, touches, whole && is_last && i + 1 == runs.len());
        }
        runs.last().map_or(0, |run| end(run))
    }

    fn read_run(&mut self, source: &Source, run: &[Row], touches: bool, is_last: bool) {
        let Source { sheet, asides, listing, context } = source;
        let shape = Shape {
            kind: run[0].kind,
            is_list: listing.is_some(),
            rows: run.len(),
            width: run[0].len,
        };
        let size = if shape.is_list {
            run.len()
        } else {
            run.iter().map(|row| sheet.fields(row).len()).sum()
        };
        let previous =
            self.previous.filter(|last| last.kind == shape.kind && last.is_list == shape.is_list);
        let is_route = context.exact && size > 0 && (previous.is_none() || size >= FEW)
            || touches
            || if shape.is_list {
                is_listed_route(sheet, run, shape, previous)
            } else {
                is_numbered_route(sheet, run, shape, previous, is_last)
            };
        let is_fallback =
            self.previous.is_none() && self.fallback.as_ref().map_or(1, |best| best.0) < size;
        if !is_route && !is_fallback {
            return;
        }
        let result = match listing {
            Some(listing) => listing.read(run, asides, context),
            None => grid::read(sheet, run, context),
        };
        let uses = context.uses.as_ref().map(|uses| uses.take()).unwrap_or_default();
        if shape.is_list && previous.is_none() && is_prose(run, &result) {
            return;
        }
        if is_route {
            self.previous = Some(shape);
            self.add(result, uses);
        } else {
            self.fallback = Some((size, result, uses));
        }
    }
}

/// A list is a route if it is long, or comes after a route that is set in the same way.
fn is_listed_route(sheet: &Sheet, run: &[Row], shape: Shape, previous: Option<Shape>) -> bool {
    // Names of columns, such as V1 V2 V3.
    let ranks = run.iter().take(FEW).filter_map(|row| Some(sheet.core(row).get(1)?.number));
    let is_heading = shape.kind == Kind::Square
        && run[0].line == run[run.len() - 1].line
        && ranks.eq((1..).take(run.len().min(FEW)));
    let follows = previous.is_some_and(|last| last.width == shape.width) && run[0].words == 0;
    !is_heading && (run.len() >= FEW || (follows && run.len() > ENDS))
}

/// Numbers are a route if they look like move numbers or indices: many, small and mostly different.
/// So are those in the shape of the route before them, or that begin to be when the text ends.
fn is_numbered_route(
    sheet: &Sheet,
    run: &[Row],
    shape: Shape,
    previous: Option<Shape>,
    is_last: bool,
) -> bool {
    const SAMPLE: usize = 32;
    let values = run.iter().flat_map(|row| sheet.core(row));
    let size = run.iter().map(|row| row.len as usize).sum::<usize>();
    let numbers = Vec::from_iter(values.filter(|v| v.is_positive()).take(SAMPLE).map(|v| v.number));
    if numbers.len() <= ENDS
        || (run.len() == 1
            && is_count(&Vec::from_iter(sheet.core(&run[0]).iter().map(|v| v.number))))
    {
        return false;
    }
    let follows = previous.is_some_and(|last| {
        let is_cut_off = is_last
            && run[0].words == 0
            && numbers.iter().all(|&n| n as usize <= last.rows * last.width as usize);
        is_cut_off || (last.width == shape.width && last.rows == shape.rows)
    });
    let different_up_to = |most: usize| distinct(numbers.iter().filter(|&&n| n as usize <= most));
    let is_numbering = match run.len() > 1 && shape.width > 2 && run[0].setting != Setting::Arrows {
        true => 3 * different_up_to(size + size / 4) >= 2 * numbers.len(),
        // Pairs of indices have each number twice, and a route may stop short of its board.
        false => 5 * different_up_to(2 * size) >= 2 * numbers.len(),
    };
    follows || (size >= FEW && is_numbering)
}

/// Whether the values are strewn among words that change from line to line, and make hardly a move.
fn is_prose(run: &[Row], result: &Result<Reading>) -> bool {
    /// In thousandths.
    const CHANCE_FIT: usize = 250;
    let makes_moves = |Reading { route, .. }: &Reading| {
        infer::fit(&route.board, &route.piece, infer::moves(&route.cells)) > CHANCE_FIT
    };
    run.iter().all(|row| row.words != 0)
        && distinct(run.iter().map(|row| row.words)) > 1
        && !result.as_ref().is_ok_and(makes_moves)
}

/// Whether rows under a grid are its labels or its sums.
fn is_margin(sheet: &Sheet, run: &[Row], grid: &[Row]) -> bool {
    let numbers = Vec::from_iter(sheet.fields(&run[0]).iter().map(|value| value.number));
    let size = grid.len() as u32 * grid[0].len;
    numbers.len() > 2 && (is_count(&numbers) || numbers.iter().all(|&number| number > size))
}
