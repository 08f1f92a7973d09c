//! Makes routes of the rows that have gathered, and tells routes from the figures round them.

mod frame;
mod grid;
pub mod infer;
mod list;
mod margins;
mod numbering;
mod sequence;
mod tidy;

use crate::error::{Error, Result};
use crate::notation::account::Use;
use crate::notation::scan::Asker;
use crate::notation::scan::sheet::{Kind, Row, Setting, Sheet};
use crate::notation::shape::edges::{self, Edges};
use crate::notation::shape::layout::Layout;
use crate::notation::shape::pairs;
use crate::notation::shape::split::{self, distinct};
use crate::notation::shape::table::is_count;
use crate::notation::share::{MOST, Share};
use crate::notation::{Context, FEW, Form, How, NARROWEST, ReadError, Reading};
use list::Listing;

/// An empty board may show this many numbers: where its tour is to start and end.
const ENDS: usize = 2;

/// Pairs of indices have each number twice, so half of them differ, less a slip or two.
const PAIRED_INDICES: Share = Share(2, 5);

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
    /// The last run that was taken for chatter, with its words. If a route has the same, it was one.
    chatter: Option<(u16, Result<Reading>)>,
}

#[derive(Clone, Copy)]
struct Shape {
    kind: Kind,
    is_list: bool,
    rows: usize,
    width: u32,
    words: u16,
}

/// What a run of rows is read with.
struct Source<'a> {
    sheet: &'a Sheet,
    asides: &'a [Row],
    listing: Option<Listing<'a>>,
    context: &'a Context,
}

impl Asker for Routes<'_> {
    /// A part that cannot be made out keeps its place among the others, as an empty route whose
    /// flaw says why.
    fn add(&mut self, result: Result<Reading>, uses: Vec<Use>) {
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

    /// Reads the whole sheet. Under a header, even nothing is a route.
    fn end_section(&mut self, sheet: &mut Sheet, context: &Context) {
        self.drain(sheet, context, true);
        let alone = self.previous.take().is_none() && (self.count == 0 || context.exact);
        match (self.fallback.take(), &context.board) {
            (Some((_, result, uses)), _) if alone => self.add(result, uses),
            (None, Some(board)) if alone && context.exact => {
                let piece = context.piece(board, &[]);
                let how = How::plain(Form::EmptyList);
                let empty = |board| context.finish(board, piece, Vec::new(), how, |_, _| None);
                self.add(context.joined(board.clone()).and_then(empty), Vec::new());
            }
            _ => {}
        }
    }

    /// Reads and forgets the rows whose routes are over: all of them, if the text is `ended`.
    fn drain(&mut self, sheet: &mut Sheet, context: &Context, ended: bool) {
        let (rows, asides) = sheet.sorted_rows();
        let mut done = 0;
        let mut groups = split::groups(&rows).peekable();
        while let Some(group) = groups.next() {
            let is_last = groups.peek().is_none();
            let layout = Layout::of(sheet, group, context);
            let may_pair = layout.is_none_or(|layout| layout.width > MOST_AXES) && !context.exact;
            let edges = if context.exact { None } else { edges::bare(sheet, group) };
            let (paired, declared) = match edges {
                Some(Edges { sheet, declared }) => (Some(sheet), declared),
                None if may_pair => (pairs::respelled(sheet, group), None),
                None => (None, None),
            };
            if let Some(paired) = &paired {
                if is_last && !ended {
                    break;
                }
                if let Some(count) =
                    declared.filter(|count| count.number as usize != paired.rows.len())
                {
                    let (line, size) = (group[0].line, count.number.into());
                    let differs = ReadError::SizeDiffers { line, size, cells: paired.rows.len() };
                    self.add(Err(differs.into()), Vec::new());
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
}

impl<'a> Routes<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self { sink, held: Vec::new(), count: 0, previous: None, fallback: None, chatter: None }
    }

    pub fn first_refusal(self) -> Option<Error> {
        self.held.into_iter().next()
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
            words: run[0].words,
        };
        let size = if shape.is_list {
            run.len()
        } else {
            run.iter().map(|row| sheet.fields(row).len()).sum()
        };
        let previous =
            self.previous.filter(|last| last.kind == shape.kind && last.is_list == shape.is_list);
        let is_route = if context.exact && size > 0 && (previous.is_none() || size >= FEW) {
            true
        } else if shape.is_list {
            touches || is_listed_route(sheet, run, shape, previous)
        } else {
            let is_numbered = touches || is_numbered_route(sheet, run, shape, previous, is_last);
            is_numbered && !has_only_labels(sheet, run)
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
        let is_like_previous = previous.is_some_and(|last| last.words == shape.words);
        let is_chatter = is_route && !is_like_previous && is_chatter(run, &result);
        if is_chatter {
            self.chatter = Some((shape.words, result.clone()));
        }
        if is_route && !is_chatter {
            if let Some((_, earlier)) = self.chatter.take_if(|chatter| chatter.0 == shape.words) {
                self.add(earlier, Vec::new());
            }
            self.previous = Some(shape);
            self.add(result, uses);
        } else if is_fallback {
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
    /// Four ranks of the chessboard show it as well as all.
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
    let is_numbering = if run.len() > 1 && shape.width > 2 && run[0].setting != Setting::Arrows {
        // Labels and a lost rank leave a grid's numbers up to a quarter above its size.
        MOST.is_met(different_up_to(size + size / 4), numbers.len())
    } else {
        // A route may stop short of its board.
        PAIRED_INDICES.is_met(different_up_to(2 * size), numbers.len())
    };
    follows || (size >= FEW && is_numbering)
}

/// Whether the only numbers count the ranks, at either end or both, and the files: it is a picture
/// of the board with no route on it.
fn has_only_labels(sheet: &Sheet, run: &[Row]) -> bool {
    let numbers = |row: &Row| {
        let mut numbers =
            Vec::from_iter(sheet.core(row).iter().filter(|v| v.is_whole()).map(|v| v.number));
        numbers.dedup();
        numbers
    };
    let mut labels = Vec::new();
    for row in run {
        match numbers(row)[..] {
            [] => {}
            [label] => labels.push(label),
            ref files if is_count(files) => {}
            _ => return false,
        }
    }
    labels.len() >= NARROWEST && is_count(&labels)
}

/// Whether more of its steps are moves than chance would make.
fn makes_moves(result: &Result<Reading>) -> bool {
    /// In thousandths. On the least board a third of all steps are a knight's, and on the
    /// chessboard a twelfth.
    const CHANCE_FIT: usize = 250;
    result.as_ref().is_ok_and(|Reading { route, .. }| {
        infer::fit(&route.board, &route.piece, infer::moves(&route.cells)) > CHANCE_FIT
    })
}

/// Whether the values are strewn among words that change from line to line, and make hardly a move.
fn is_prose(run: &[Row], result: &Result<Reading>) -> bool {
    run.iter().all(|row| row.words != 0)
        && distinct(run.iter().map(|row| row.words)) > 1
        && !makes_moves(result)
}

/// Whether they are a program's lines of progress: a figure or two among words, which make hardly a
/// move.
fn is_chatter(run: &[Row], result: &Result<Reading>) -> bool {
    let is_remark = |row: &Row| row.words != 0 && row.kind == Kind::Numbers && row.len <= 2;
    let is_complete = |reading: &Reading| reading.route.check().complete;
    let is_list = |reading: &Reading| matches!(reading.how.form, Form::Coordinates { .. });
    let is_whole_list =
        result.as_ref().is_ok_and(|reading| is_list(reading) && is_complete(reading));
    let is_grid = result.as_ref().is_ok_and(|reading| {
        matches!(reading.how.form, Form::Grid { .. }) && reading.flaw.is_some()
    });
    run.iter().all(is_remark) && (is_grid || !makes_moves(result)) && !is_whole_list
}

/// Whether rows under a grid are its labels or its sums.
fn is_margin(sheet: &Sheet, run: &[Row], grid: &[Row]) -> bool {
    let numbers = Vec::from_iter(sheet.fields(&run[0]).iter().map(|value| value.number));
    let size = grid.len() as u32 * grid[0].len;
    numbers.len() >= NARROWEST
        && (is_count(&numbers) || numbers.iter().all(|&number| number > size))
}
