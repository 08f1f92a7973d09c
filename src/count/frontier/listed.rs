//! The counted tours in a fixed order, and at random.
//!
//! The order is that of the folds, and within each the engine's own. A sweep that keeps its layers
//! finds a circuit from its number. Where those would be too large, the tours come by branching,
//! and a number is reached only by walking to it. A [`Head`] may come before them all.

use super::admission::{first_length, kind};
use super::budget::Budget;
use super::counter::{Case, Counter, too_wide};
use super::course::Course;
use super::head::{Head, Trunk};
use super::measured::{Asked, Scales, Way, is_short};
use super::meter::Share;
use super::rows::{directions, why_none};
use super::sample::nearly_uniform;
use super::source::{Source, Stock};
use super::terms::{Kind, Terms};
use crate::board::Cell;
use crate::count::Request;
use crate::count::list::{End, Member, Pick, Visit, below, first_index};
use crate::graph::{Group, Moves, Vertex};
use crate::question::Question;
use crate::run::{Control, Halt, Outcome, Random, Undecided};
use crate::tour::Tour;
use dashu_int::UBig;
use dashu_int::ops::DivRem;

/// The most that the layers of a numbered list may take. It is fixed, so that a list has one order
/// on every machine.
pub const MOST_NUMBERED_BYTES: f64 = 1.4e9;
/// A tree that is expected to take longer than this is not counted before it is listed.
const MOST_COUNTED_SECONDS: f64 = 20.0;
/// A list is walked to its end in about a second if it has no more tours than this.
const MOST_WALKED: u32 = 20_000;
/// Random numbers are drawn this many at a time and looked up in order, which a tree needs.
const DRAWN_AT_ONCE: usize = 64;

type Diagram = Vec<[Vertex; 2]>;

pub fn list(request: &Request, pick: &Pick, visit: Visit, control: &Control) -> Outcome<End> {
    first_length(request)?;
    let mut counter = match Counter::new(request, control)? {
        Ok(counter) => counter,
        Err(reason) => return Ok(End::empty(reason)),
    };
    let trunk = if pick.order().is_none() { Trunk::of(&counter, control)? } else { None };
    let mut head = trunk.as_ref().map(|trunk| trunk.head(&counter.moves));
    let mut given = UBig::ZERO;
    if let (Some(head), Pick::From(text)) = (&mut head, pick) {
        if let Some(end) = begin(request, head, text, visit, control)? {
            return Ok(end);
        }
        given = UBig::from(head.diagrams.len()) * directions(request, request.families[0]);
    }
    head.iter_mut().try_for_each(|head| head.diagram(usize::MAX, control).map(drop))?;
    let start = Start {
        head: head.map(|head| head.diagrams).unwrap_or_default(),
        guide: trunk.map(|trunk| trunk.guide).unwrap_or_default(),
        given,
    };
    go_on(&mut counter, &start, pick, visit, control)
}

/// What a list's [`Head`] leaves to the rest of it.
struct Start {
    head: Vec<Vec<Cell>>,
    guide: Vec<u32>,
    /// So many tours have been visited or passed.
    given: UBig,
}

/// Visits the head's tours from this number on. `None` if more are wanted, and there may be more.
fn begin(
    request: &Request,
    head: &mut Head,
    from: &str,
    visit: Visit,
    control: &Control,
) -> Outcome<Option<End>> {
    control.stage("Listing the tours");
    let directions = usize::from(directions(request, request.families[0]));
    let mut index = usize::try_from(first_index(from, None)?).unwrap_or(usize::MAX);
    while let Some(diagram) = head.diagram(index / directions, control)? {
        let tour = tour_along(&request.question, diagram, index % directions == 1)?;
        index += 1;
        if visit(Member { number: Some(index.to_string()), tour }).is_break() {
            return Ok(Some(End { total: None, has_more: true, can_jump: false, reason: None }));
        }
    }
    let total = UBig::from(head.diagrams.len() * directions);
    Ok(match head.is_whole_list {
        false => None,
        true if total.is_zero() => Some(End::empty(why_none(request))),
        true => {
            first_index(from, Some(&total))?;
            Some(End {
                total: Some(total.to_string()),
                has_more: false,
                can_jump: true,
                reason: None,
            })
        }
    })
}

/// How many tours a plain list has, if it would be counted before it is numbered and the cap allows.
pub fn total(request: &Request, control: &Control) -> Outcome<Option<UBig>> {
    let Ok(mut counter) = Counter::new(request, control)? else { return Ok(None) };
    let terms = Terms::new(&request.question, &counter.moves, Kind::default())?;
    terms.alternatives.iter().try_for_each(|group| counter.plan(group, control))?;
    if !is_numbered(counter.cases.iter(), Asked { by: None, request }, &counter.moves, control)? {
        return Ok(None);
    }
    control.stage("Counting the tours");
    match counter.count(&terms, Share::WHOLE, control) {
        Err(Halt::Undecided(Undecided::MemoryCap { .. })) => Ok(None),
        count => Ok(Some(count? * directions(request, request.families[0]))),
    }
}

fn go_on(
    counter: &mut Counter,
    start: &Start,
    pick: &Pick,
    visit: Visit,
    control: &Control,
) -> Outcome<End> {
    let request = counter.request;
    let kind = kind(request, request.families[0])?;
    let terms = Terms::new(&request.question, &counter.moves, kind)?;
    terms.alternatives.iter().try_for_each(|group| counter.plan(group, control))?;
    let is_listed =
        |case: &Case| terms.alternatives.contains(&case.group) && terms.admits(&case.fold);
    let asked = Asked { by: pick.order().map(|goal| goal.measure), request };
    let cases = || counter.cases.iter().filter(|case| is_listed(case));
    let is_numbered_for = |asked| is_numbered(cases(), asked, &counter.moves, control);
    let unmeasured = request.varied(|question| Question { with: Vec::new(), ..question });
    // Where all the tours are too many to number, it takes long to number those with some value.
    if let Pick::Random(seed) = pick
        && !(is_numbered_for(Asked { by: None, request: &unmeasured })? && is_numbered_for(asked)?)
        && nearly_uniform(counter, &terms, *seed, visit, control)?
    {
        return Ok(End { total: None, has_more: true, can_jump: false, reason: None });
    }
    let is_numbered = is_numbered_for(asked)?;
    let is_random = matches!(pick, Pick::Random(_));
    if is_random && let Err(reason) = counter.terms(kind, control)? {
        return Ok(End::empty(reason));
    }
    if asked.by.is_some() && !is_numbered {
        return Err(counter.beyond_measuring().into());
    }

    // Where some of the folds' tours are passed over, their counts do not give the total.
    let mut is_sifted = terms.alike.len() > 1 || terms.alternatives.len() > 1;
    let mut total = None;
    control.stage("Counting the tours");
    if is_sifted && is_numbered && counter.terms(kind, control)?.is_ok() {
        total = Some(counter.count(&terms, Share::WHOLE, control)?);
    }
    let stock = |case| Stock::new(case, &counter.moves, asked, control);
    let stocks = counter.cases.iter().filter(|case| is_listed(case)).map(stock);
    let mut stocks = stocks.collect::<Outcome<Vec<_>>>()?;
    stocks.iter_mut().for_each(|stock| stock.guide = &start.guide);
    let shares = Share::WHOLE.divided(stocks.iter().map(|stock| stock.case.seconds()));
    let mut sources = Vec::new();
    for (stock, share) in stocks.iter().zip(shares) {
        if is_numbered || is_random {
            sources.extend(stock.counted(Budget::of(request), share, control)?);
        } else {
            sources.push(stock.uncounted());
        }
    }
    if let Some(goal) = pick.order() {
        sources.sort_by_key(|source| i64::from(goal.sign()) * source.value.map_or(0, i64::from));
    }
    let unsifted = sources.iter().map(|source| source.count.clone()).sum::<Option<UBig>>();
    is_sifted &= total.is_none() || total != unsifted;
    let directions = directions(request, request.families[0]);
    let total = if is_sifted { total } else { unsifted.clone() }.map(|total| total * directions);
    if total.as_ref().or(unsifted.as_ref()).is_some_and(UBig::is_zero) {
        return Ok(End::empty(why_none(request)));
    }

    control.stage("Listing the tours");
    let can_jump =
        is_numbered && !is_sifted || total.as_ref().is_some_and(|all| *all <= MOST_WALKED.into());
    let moves = &counter.moves;
    let head = &start.head;
    let mut lister = Lister { request, moves, terms: &terms, head, sources, directions, is_sifted };
    let has_more = match (pick, unsifted) {
        (Pick::Random(seed), Some(unsifted)) => {
            lister.draw(&unsifted, *seed, is_numbered && !is_sifted, visit, control)?
        }
        (Pick::Random(_), None) => return Err(too_wide(request, None).into()),
        (Pick::From(text) | Pick::Sorted(_, text), _) => {
            let first = first_index(text, total.as_ref())?.max(start.given.clone());
            match lister.walk(&first, visit, control)? {
                None => true,
                Some(passed) if passed.is_zero() => return Ok(End::empty(why_none(request))),
                Some(passed) => first_index(text, Some(&passed)).map(|_| false)?,
            }
        }
    };
    Ok(End { total: total.map(|total| total.to_string()), has_more, can_jump, reason: None })
}

fn is_numbered<'a>(
    cases: impl Iterator<Item = &'a Case>,
    asked: Asked,
    moves: &Moves,
    control: &Control,
) -> Outcome<bool> {
    let bytes = |case: &Case| {
        Ok(match &case.course {
            Some(Course::Branching { seconds }) if *seconds <= MOST_COUNTED_SECONDS => 0.0,
            _ if asked.is_anything() => match Way::best(asked, moves, case, control)? {
                Some(Way::Weighing(_)) => 0.0,
                Some(Way::Meeting(_)) => f64::INFINITY,
                // A list cannot be sorted before it is counted, however long that takes.
                Some(_) if asked.by.is_some() => 0.0,
                Some(Way::Tail(tail))
                    if is_short(&tail, &Scales::new(asked, moves, case, control)?, control)? =>
                {
                    0.0
                }
                _ => f64::INFINITY,
            },
            Some(Course::Sweep { whole, .. }) => whole.outlook.history_bytes(),
            _ => f64::INFINITY,
        })
    };
    Ok(cases.map(bytes).sum::<Outcome<f64>>()? <= MOST_NUMBERED_BYTES)
}

struct Lister<'a> {
    request: &'a Request,
    moves: &'a Moves,
    terms: &'a Terms,
    head: &'a [Vec<Cell>],
    sources: Vec<Source<'a>>,
    directions: u8,
    /// Whether some diagrams are passed over.
    is_sifted: bool,
}

impl Lister<'_> {
    /// The cells along the diagram at this place, with whether it is listed.
    fn diagram(&mut self, place: &UBig, control: &Control) -> Outcome<Option<(Vec<Cell>, bool)>> {
        if let Some(diagram) = usize::try_from(place).ok().and_then(|place| self.head.get(place)) {
            return Ok(Some((diagram.clone(), true)));
        }
        let mut found = self.numbered(place, control)?;
        while let Some((diagram, _)) = &found
            && let Some(place) = self.head.iter().position(|other| other == diagram)
        {
            found = self.numbered(&place.into(), control)?;
        }
        Ok(found)
    }

    /// The same, in the order of the folds and their engines.
    fn numbered(&mut self, place: &UBig, control: &Control) -> Outcome<Option<(Vec<Cell>, bool)>> {
        let mut place = place.clone();
        for source in &mut self.sources {
            match source.circuit(&place, control)? {
                Ok(labels) => {
                    let group = &source.stock.case.group;
                    let is_listed = !self.is_sifted
                        || is_first(&self.moves.diagram(&labels, group), group, self.terms);
                    return Ok(Some((self.moves.cells_along(&labels, group), is_listed)));
                }
                Err(count) => place -= count,
            }
        }
        Ok(None)
    }

    /// Visits the tours from this one on. Gives how many there are, if it reaches the end.
    fn walk(&mut self, first: &UBig, visit: Visit, control: &Control) -> Outcome<Option<UBig>> {
        let mut place = if self.is_sifted { UBig::ZERO } else { first / self.directions };
        let mut index = &place * self.directions;
        while let Some((diagram, is_listed)) = self.diagram(&place, control)? {
            for direction in (0..self.directions).filter(|_| is_listed) {
                index += 1u8;
                if index > *first {
                    let tour = self.tour(&diagram, direction == 1)?;
                    if visit(Member { number: Some(index.to_string()), tour }).is_break() {
                        return Ok(None);
                    }
                }
            }
            place += 1u8;
        }
        let all = self.sources.iter().filter_map(|source| source.count.clone()).sum::<UBig>();
        Ok(Some(if self.is_sifted { index } else { all * self.directions }))
    }

    /// Visits tours at random until told to stop. A diagram that is passed over is drawn again, so
    /// each that is listed has the same chance.
    fn draw(
        &mut self,
        diagrams: &UBig,
        seed: u32,
        are_numbered: bool,
        visit: Visit,
        control: &Control,
    ) -> Outcome<bool> {
        let mut random = Random::new(seed);
        let total = diagrams * self.directions;
        let has_tree = self.sources.iter().any(Source::is_walked);
        loop {
            let draws = 0..if has_tree { DRAWN_AT_ONCE } else { 1 };
            let mut drawn = Vec::from_iter(draws.map(|turn| (below(&total, &mut random), turn)));
            drawn.sort();
            let mut members = Vec::new();
            for (index, turn) in drawn {
                let (place, direction) = (&index).div_rem(self.directions);
                if let Some((diagram, true)) = self.diagram(&place, control)? {
                    let number = are_numbered.then(|| (index + 1u8).to_string());
                    members.push((
                        turn,
                        Member { number, tour: self.tour(&diagram, direction == 1)? },
                    ));
                }
            }
            members.sort_by_key(|member| member.0);
            if members.into_iter().any(|(_, member)| visit(member).is_break()) {
                return Ok(true);
            }
        }
    }

    fn tour(&self, diagram: &[Cell], is_backwards: bool) -> Outcome<Tour> {
        tour_along(&self.request.question, diagram, is_backwards)
    }
}

pub(super) fn tour_along(
    question: &Question,
    diagram: &[Cell],
    is_backwards: bool,
) -> Outcome<Tour> {
    let mut cells = diagram.to_vec();
    if is_backwards {
        cells[usize::from(question.closed && diagram.len() > 2)..].reverse();
    }
    question.verify(question.numbered(cells))
}

/// Whether a diagram from this group's folds stands for itself and its images: no earlier group has
/// it too, and no image comes before it. Images are ordered by a hash, so that those that stand for
/// their kinds are spread evenly through the list.
pub(super) fn is_first(diagram: &Diagram, group: &Group, terms: &Terms) -> bool {
    let image = |way: &crate::graph::Permutation| {
        let mut image = Vec::from_iter(diagram.iter().map(|&ends| way.of_pair(ends)));
        image.sort_unstable();
        image
    };
    let mut earlier = terms.alternatives.iter().take_while(|&other| other != group);
    if earlier.any(|other| other.members().iter().all(|way| image(way) == *diagram)) {
        return false;
    }
    let own = (hash(diagram), diagram);
    terms.alike.iter().map(image).all(|other| own <= (hash(&other), &other))
}

fn hash(diagram: &Diagram) -> u64 {
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix =
        |hash: u64, &end: &Vertex| (hash.rotate_left(23) ^ u64::from(end)).wrapping_mul(MIXER);
    diagram.as_flattened().iter().fold(0, mix)
}
