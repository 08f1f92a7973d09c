//! Where the circuits of a list come from: one fold, or one value of a measure in one fold.

use super::budget::Budget;
use super::counter::Case;
use super::course::Course;
use super::measured::{Asked, Scales, Way, Weighing};
use super::meter::Share;
use super::sweeping::History;
use crate::graph::branch::{self, Branching};
use crate::graph::priced::{Tail, TailWalk};
use crate::graph::{Moves, Partial, Rows};
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use std::rc::Rc;

/// A fold, with all that its sources borrow.
pub struct Stock<'a> {
    pub case: &'a Case,
    moves: &'a Moves,
    asked: Asked<'a>,
    rows: Rows,
    scales: Scales,
    /// How it is counted, if anything is asked of the measures and it can be.
    pub way: Option<Way>,
    /// What is walked if it cannot.
    quickest: Option<Tail>,
    /// See [`Branching::guided`].
    pub guide: &'a [u32],
}

impl<'a> Stock<'a> {
    pub fn new(
        case: &'a Case,
        moves: &'a Moves,
        asked: Asked<'a>,
        control: &Control,
    ) -> Outcome<Self> {
        let scales = Scales::new(asked, moves, case, control)?;
        let rows = case.fold.problem.rows();
        let mut stock =
            Self { case, moves, asked, rows, scales, way: None, quickest: None, guide: &[] };
        if asked.is_anything() {
            let way = Way::best(asked, moves, case, control)?;
            stock.way = way.filter(|way| !matches!(way, Way::Meeting(_)));
        }
        if stock.way.is_none() && asked.by.is_none() {
            let tails = Tail::all(asked.with(), (moves, &case.group, &case.fold.problem), control)?;
            stock.quickest = Tail::quickest(tails, &stock.scales.wanted, control)?;
        }
        Ok(stock)
    }

    /// All its circuits, in a walk that does not know how many they are.
    pub fn uncounted(&self) -> Source<'_> {
        self.source(None, None, Store::Walk(None))
    }

    fn source<'b>(
        &'b self,
        value: Option<u32>,
        count: Option<UBig>,
        store: Store<'b>,
    ) -> Source<'b> {
        Source { stock: self, value, count, store }
    }

    /// One source, or one for each value of the measure to sort by.
    pub fn counted(
        &self,
        budget: Budget,
        share: Share,
        control: &Control,
    ) -> Outcome<Vec<Source<'_>>> {
        let kept = Budget { drawing: true, ..budget };
        let Self { case, moves, asked, .. } = *self;
        Ok(match (&self.way, &case.course) {
            (Some(Way::Weighing(steps)), _) => {
                let weighing = Weighing::new(steps, &self.scales, kept, share, control)?;
                let sources = weighing.map(Rc::new).into_iter().flat_map(|weighing| {
                    weighing.bars().into_iter().map(move |(value, count)| {
                        self.source(Some(value), Some(count), Store::Weighing(weighing.clone()))
                    })
                });
                sources.collect()
            }
            (Some(way), _) => {
                let bars = way.bars(asked, (moves, case), (budget, share), control)?;
                let source =
                    |(value, count)| self.source(Some(value), Some(count), Store::Walk(None));
                bars.into_iter().map(source).collect()
            }
            (None, _) if asked.is_anything() => vec![self.uncounted()],
            (None, Some(Course::Sweep { whole, .. })) => {
                let (count, history) = whole.run(kept, share, control)?;
                vec![self.source(None, Some(count), Store::History(history))]
            }
            (None, _) => {
                let report = |done| share.report(done, control);
                let count = branch::count(&case.fold.problem, &report, control)?;
                vec![self.source(None, Some(count.into()), Store::Walk(None))]
            }
        })
    }

    fn walk(&self) -> Walk<'_> {
        let tail = if let Some(Way::Tail(tail)) = &self.way { Some(&**tail) } else { None };
        let path = match tail.or(self.quickest.as_ref()) {
            Some(tail) => Path::Tail(tail.walk(&self.scales.wanted)),
            None => {
                let partial = Partial::new(&self.case.fold.problem, &self.rows);
                Path::Tree(partial.map(|partial| Branching::guided(partial, self.guide)))
            }
        };
        Walk { path, met: UBig::ZERO, last: Vec::new() }
    }
}

pub struct Source<'a> {
    pub stock: &'a Stock<'a>,
    /// Of the measure that is tallied, if one is.
    pub value: Option<u32>,
    pub count: Option<UBig>,
    store: Store<'a>,
}

enum Store<'a> {
    History(History<'a>),
    Weighing(Rc<Weighing>),
    /// A number is reached only by walking to it.
    Walk(Option<Box<Walk<'a>>>),
}

struct Walk<'a> {
    path: Path<'a>,
    /// How many of the source's circuits it has met, and the last of them.
    met: UBig,
    last: Vec<u32>,
}

enum Path<'a> {
    Tree(Option<Branching<'a>>),
    Tail(TailWalk<'a>),
}

impl Path<'_> {
    fn next(&mut self, control: &Control) -> Outcome<Option<Vec<u32>>> {
        match self {
            Self::Tree(None) => Ok(None),
            Self::Tree(Some(tree)) => Ok(tree.find_next(control)?.then(|| tree.circuit())),
            Self::Tail(walk) => walk.next(u64::MAX, control),
        }
    }
}

impl Source<'_> {
    pub fn is_walked(&self) -> bool {
        matches!(self.store, Store::Walk(_))
    }

    /// The labels of the circuit with this number from 0, or how many there are if it has fewer.
    pub fn circuit(&mut self, number: &UBig, control: &Control) -> Outcome<Result<Vec<u32>, UBig>> {
        if let Some(count) = self.count.as_ref().filter(|&count| number >= count) {
            return Ok(Err(count.clone()));
        }
        let value = self.value.unwrap_or(0);
        let walk = match &mut self.store {
            Store::History(history) => return history.circuit(number.clone(), control).map(Ok),
            Store::Weighing(all) => return all.circuit(value, number.clone(), control).map(Ok),
            Store::Walk(walk) => walk,
        };
        walk.take_if(|walk| walk.met > number + 1u8);
        let walk = walk.get_or_insert_with(|| Box::new(self.stock.walk()));
        let scales = &self.stock.scales;
        while walk.met <= *number {
            let Some(labels) = walk.path.next(control)? else {
                return Ok(Err(self.count.insert(walk.met.clone()).clone()));
            };
            if scales.wanted.admits(&labels) && scales.value(&labels) == value {
                walk.met += 1u8;
                walk.last = labels;
            }
        }
        Ok(Ok(walk.last.clone()))
    }
}
