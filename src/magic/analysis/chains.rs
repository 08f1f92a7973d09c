//! Murray's contraparallel chains: two chains that cross the same files (or ranks) in opposite
//! orders, so that the pair adds one constant to each file that it meets.
//!
//! Chains are made of whole quartes. So an analysis is a perfect matching of the quartes in which
//! each is paired with one that runs through its lines backwards, and its chains are the longest
//! runs p, p + 1, … paired with q, q − 1, ….

use super::sums::Axis;
use super::{drawn, is_listed};
use crate::magic::report::{COLOURS, Drawing, Section};
use crate::run::{Control, Outcome};
use crate::tour::Route;
use crate::words::{counted, thousands};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const INTRO: &str = "Two chains of whole quartes are *contraparallel* if they cross the same \
    files, or the same ranks, in opposite orders. Numbers that face each other then have a \
    constant sum, given here in brackets. An *analysis* divides the tour into such pairs, and is \
    *contiguous* if facing cells are always neighbours.";

/// The most analyses that are compared in one direction.
const MAX_COMPARED: usize = 100_000;

/// The most cells on a board that is divided into chains at all.
const MAX_CHAINED: usize = 1 << 16;
/// The most pairs that a finding spells out. No analysis of a listed board has more.
const MAX_SPELT: usize = 32;

/// The most that are listed. No numbering of the 8×8 board has more: it has eight pairs of quartes,
/// of which at most four share their lines, and so at most 4!·4! matchings.
fn most_kept(route: &Route) -> usize {
    if route.cells.len() <= 64 { 576 } else { 24 }
}

/// Quartes `first..first + length` face the quartes from `last` downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    first: usize,
    last: usize,
    length: usize,
}

/// Ordered best first: fewest pairs, then contiguous, then longest chain.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chains {
    pub count: usize,
    pub is_apart: bool,
    /// In quartes.
    pub longest: Reverse<usize>,
    axis: Axis,
    pairs: Vec<Pair>,
}

/// The analyses in one direction.
pub struct Found {
    pub best: BTreeSet<Chains>,
    /// Counting stops once this passes [`MAX_COMPARED`].
    pub total: usize,
}

/// The route must number a flat board of at most [`super::MAX_LISTED`] cells.
pub fn find(route: &Route, axis: Axis, control: &Control) -> Outcome<Found> {
    let quartes = route
        .cells
        .as_chunks::<4>()
        .0
        .iter()
        .map(|quarte| quarte.map(|cell| axis.locate(route, cell)));
    let quartes: Vec<[(u32, u32); 4]> = quartes.collect();
    let related = |holds: fn((u32, u32), (u32, u32)) -> bool| -> Vec<u64> {
        let faces = |p: usize, q: usize| (0..4).all(|i| holds(quartes[p][i], quartes[q][3 - i]));
        (0..quartes.len())
            .map(|p| (0..quartes.len()).filter(|&q| faces(p, q)).map(|q| 1 << q).sum())
            .collect()
    };
    let mut matcher = Matcher {
        facing: related(|a, b| a.0 == b.0),
        touching: related(|a, b| a.1.abs_diff(b.1) == 1),
        axis,
        kept: most_kept(route),
        pairs: Vec::new(),
        found: Found { best: BTreeSet::new(), total: 0 },
        control,
    };
    // Quartes with the same lines are interchangeable, so once the numbers agree no choice leads to
    // a dead end.
    let facing = &matcher.facing;
    let is_balanced = |(p, &set): (usize, &u64)| match set >> p & 1 {
        1 => set.count_ones() % 2 == 0,
        _ => set != 0 && facing[set.trailing_zeros() as usize].count_ones() == set.count_ones(),
    };
    if route.cells.len().is_multiple_of(8) && facing.iter().enumerate().all(is_balanced) {
        matcher.extend(u64::MAX >> (64 - quartes.len()), false)?;
    }
    Ok(matcher.found)
}

/// One analysis, if there is any, on a board too large for all to be compared. Each quarte takes
/// the partner that lengthens the last pair of chains, or else the nearest.
pub fn find_one(route: &Route, axis: Axis) -> Option<Chains> {
    let quartes = route.cells.as_chunks::<4>().0;
    let lines = |x: usize| quartes[x].map(|cell| axis.locate(route, cell).0);
    let distance = |first: usize, last: usize| {
        let along = |x: usize, n: usize| axis.locate(route, quartes[x][n]).1;
        (0..4).map(|n| along(first, n).abs_diff(along(last, 3 - n))).max()
    };
    let mut unpaired = BTreeMap::<[u32; 4], BTreeSet<usize>>::new();
    (0..quartes.len()).for_each(|x| _ = unpaired.entry(lines(x)).or_default().insert(x));
    let mut pairs: Vec<Pair> = Vec::new();
    let mut is_apart = false;
    for first in 0..quartes.len() {
        if !unpaired.get_mut(&lines(first))?.remove(&first) {
            continue;
        }
        let mut backwards = lines(first);
        backwards.reverse();
        let partners = unpaired.get_mut(&backwards)?;
        let continued = pairs.pop_if(|pair| {
            pair.first + pair.length == first && partners.contains(&(pair.last - pair.length))
        });
        let pair = match continued {
            Some(pair) => Pair { length: pair.length + 1, ..pair },
            None => {
                let last = *partners.iter().min_by_key(|&&last| distance(first, last))?;
                Pair { first, last, length: 1 }
            }
        };
        let last = pair.last + 1 - pair.length;
        partners.remove(&last);
        is_apart |= distance(first, last) != Some(1);
        pairs.push(pair);
    }
    let longest = Reverse(pairs.iter().map(|pair| pair.length).max()?);
    Some(Chains { count: pairs.len(), is_apart, longest, axis, pairs })
}

/// A set of quartes has one bit for each.
struct Matcher<'a> {
    facing: Vec<u64>,
    touching: Vec<u64>,
    axis: Axis,
    kept: usize,
    pairs: Vec<Pair>,
    found: Found,
    control: &'a Control<'a>,
}

impl Matcher<'_> {
    fn extend(&mut self, unpaired: u64, is_apart: bool) -> Outcome<()> {
        if unpaired == 0 {
            self.record(is_apart);
            return self.control.check();
        }
        let first = unpaired.trailing_zeros() as usize;
        let rest = unpaired ^ 1 << first;
        let mut partners = self.facing[first] & rest;
        while partners != 0 && self.found.total <= MAX_COMPARED {
            let last = partners.trailing_zeros() as usize;
            partners &= partners - 1;
            let is_apart = is_apart || self.touching[first] >> last & 1 == 0;
            let continued = self.pairs.pop_if(|pair| {
                pair.first + pair.length == first && pair.last == last + pair.length
            });
            self.pairs.push(match continued {
                Some(pair) => Pair { length: pair.length + 1, ..pair },
                None => Pair { first, last, length: 1 },
            });
            self.extend(rest ^ 1 << last, is_apart)?;
            self.pairs.pop();
            self.pairs.extend(continued);
        }
        Ok(())
    }

    fn record(&mut self, is_apart: bool) {
        let Self { found, pairs, axis, .. } = self;
        let longest = Reverse(pairs.iter().map(|pair| pair.length).max().unwrap_or(0));
        found.total += 1;
        found.best.insert(Chains {
            count: pairs.len(),
            is_apart,
            longest,
            axis: *axis,
            pairs: pairs.clone(),
        });
        if found.best.len() > self.kept {
            found.best.pop_last();
        }
    }
}

impl Chains {
    fn text(&self) -> String {
        let pair = |&Pair { first, last, length }: &Pair| {
            let from = 4 * first + 1;
            let back = 4 * last + 4;
            let more = 4 * length - 1;
            format!("{from}–{}/{back}–{} ({})", from + more, back - more, from + back)
        };
        let mut pairs: Vec<String> = self.pairs.iter().take(MAX_SPELT).map(pair).collect();
        pairs.extend((self.count > MAX_SPELT).then(|| "…".to_owned()));
        let noun = if self.is_apart { "pair" } else { "contiguous pair" };
        format!("By {}s, {}: {}", self.axis.noun(), counted(self.count, noun), pairs.join(", "))
    }

    fn drawing(&self, route: &Route) -> Drawing {
        Drawing::of_chains(self.pairs.iter().enumerate().flat_map(|(place, pair)| {
            let chain =
                |x: usize| (&route.cells[4 * x..4 * (x + pair.length)], (place % COLOURS) as u8);
            [pair.first, pair.last + 1 - pair.length].map(chain)
        }))
    }
}

pub fn section(route: &Route, control: &Control) -> Outcome<Section> {
    let mut section = Section::new("Contraparallel chains", INTRO);
    if !route.cells.len().is_multiple_of(8) {
        section.note(
            "There is no analysis, since the cells do not divide into pairs of quartes",
            Drawing::default(),
        );
        return Ok(section);
    }
    if route.cells.len() > MAX_CHAINED {
        let most = thousands(MAX_CHAINED);
        section
            .note(format!("Chains are sought on boards of up to {most} cells"), Drawing::default());
        return Ok(section);
    }
    if !is_listed(route) {
        for axis in Axis::BOTH {
            control.check()?;
            match find_one(route, axis) {
                Some(chains) => {
                    section.judge(true, chains.text(), drawn(route, || chains.drawing(route)))
                }
                None => section.judge(
                    false,
                    format!("By {}s: no analysis", axis.noun()),
                    Drawing::default(),
                ),
            };
        }
        return Ok(section);
    }
    let mut all = BTreeSet::new();
    for axis in Axis::BOTH {
        let Found { best, total } = find(route, axis, control)?;
        let kept = best.len();
        let count = match total {
            0 => "no analysis".to_owned(),
            1 => "1 analysis".to_owned(),
            _ if total == kept => format!("{total} analyses"),
            _ if total <= MAX_COMPARED => {
                format!("{} analyses, of which the best {kept} follow", thousands(total))
            }
            _ => format!(
                "over {} analyses; the best {kept} of that many follow",
                thousands(MAX_COMPARED)
            ),
        };
        let drawing = best.first().map(|chains| chains.drawing(route)).unwrap_or_default();
        section.judge(total > 0, format!("By {}s: {count}", axis.noun()), drawing);
        all.extend(best);
    }
    for chains in all {
        section.note(chains.text(), chains.drawing(route));
    }
    Ok(section)
}
