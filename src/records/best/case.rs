//! The closed tours of a question, or its open ones, with one symmetry, made ready to be searched.

use super::anneal::Landscape;
use super::costs::Costs;
use super::prices::{Choices, Prices};
use super::ties::symmetric_part;
use super::{Goal, Request};
use crate::board::{Cell, Symmetry};
use crate::circuit::{Group, Moves, Partial, Problem, Rows, Vertex};
use crate::control::{Control, Halt, Outcome, Undecided};
use crate::records::crossers::{afford_corners, crossers, files_of};
use crate::records::fault;
use crate::search::{self, Answer, Turn};
use crate::tour::measure::Angle;
use crate::tour::{Measure, Route, Tour};

/// The walkers do best on prices for about their own temperature. A bound gains up to the other.
const WALKING_SHARPNESS: u32 = 8;
const PROVING_SHARPNESS: u32 = 64;
/// At each sharpness: as many sweeps as the prices need to settle, if this work allows.
const SWEEPS: u64 = 30;
const MOST_WORK: u64 = 30_000_000;

pub struct Case {
    tours: search::Request,
    pub moves: Moves,
    /// The one that its tours have, which may be the identity.
    pub symmetry: Symmetry,
    pub costs: Costs,
    pub rows: Rows,
    pub prices: Prices,
    pub landscape: Landscape,
    /// A circuit to start from; empty if none was found.
    pub first: Vec<Vertex>,
    /// What no circuit can cost less than, by mere counting.
    pub floor: i32,
}

/// The question, parted into closed tours and paths that do not close. A tour that need not be
/// closed may happen to close by a move that is to be avoided, and each such move has a part too.
fn parts(tours: &search::Request) -> Vec<search::Request> {
    let start = tours.begun.first().copied().or(tours.start);
    let closed = search::Request { closed: true, start, clues: Vec::new(), ..tours.clone() };
    if tours.closed {
        return vec![closed];
    }
    let closing_by = |&[a, b]: &[Cell; 2]| {
        let fits = |&(first, last): &(Cell, Cell)| {
            start.is_none_or(|start| start == first) && tours.end.is_none_or(|end| end == last)
        };
        let (first, last) = [(a, b), (b, a)].into_iter().find(fits)?;
        let avoid = tours.avoid.iter().copied().filter(|&other| other != [a, b]).collect();
        Some(search::Request { start: Some(first), end: Some(last), avoid, ..closed.clone() })
    };
    let open = search::Request { closed: false, ..closed.clone() };
    [closed.clone(), open].into_iter().chain(tours.avoid.iter().filter_map(closing_by)).collect()
}

fn answers(tours: &search::Request, tour: &Tour) -> bool {
    tour.is_closed() == tours.closed
        && tours.start.is_none_or(|start| tour.cells.first() == Some(&start))
        && tours.end.is_none_or(|end| tour.cells.last() == Some(&end))
        && tour.cells.starts_with(&tours.begun)
        && tours.keeps_to_its_moves(tour)
        && tours.symmetry.is_none_or(|turn| turn.keeps(tour))
}

/// The cells of a tour to start from: empty if none was found, and `None` if there is none.
fn first(tours: &search::Request, known: &Tour, control: &Control) -> Outcome<Option<Vec<Cell>>> {
    if !tours.closed || answers(tours, known) {
        return Ok(Some(known.cells.clone()));
    }
    match search::find(tours, &control.quiet()) {
        Ok(Answer::Found { tour, .. }) => Ok(Some(tour.into_route().cells)),
        Ok(Answer::None(_)) => Ok(None),
        Err(Halt::Undecided(Undecided::SearchLimit { .. })) => Ok(Some(Vec::new())),
        Err(halt) => Err(halt),
    }
}

impl Case {
    /// Those that may have a tour. `known` answers the request, whose clues are not looked at.
    pub fn all(request: &Request, known: &Tour, control: &Control) -> Outcome<Vec<Self>> {
        let mut cases = Vec::new();
        for tours in parts(&request.tours) {
            let symmetries = tours.symmetry.map_or(&[Symmetry::IDENTITY][..], Turn::symmetries);
            for &symmetry in symmetries {
                cases.extend(Self::new(tours.clone(), symmetry, request.goal, known, control)?);
            }
        }
        Ok(cases)
    }

    fn new(
        tours: search::Request,
        symmetry: Symmetry,
        goal: Goal,
        known: &Tour,
        control: &Control,
    ) -> Outcome<Option<Self>> {
        let moves = Moves::new(&tours, tours.closed, control)?.ok_or(Undecided::OutOfMemory)?;
        let Some(generator) = moves.symmetry(symmetry) else { return Ok(None) };
        let group = Group::generated(moves.cells.len(), &[&generator]);
        let first = match tours.symmetry {
            None => first(&tours, known, control)?,
            Some(turn) => search::symmetric_cells(&moves, &group, turn, tours.seed, control)?,
        };
        let Some(first) = first else { return Ok(None) };
        let costs = costs(&tours, &moves, &group, goal, control)?;
        let rows = costs.problem.rows();
        let Some(partial) = Partial::new(&costs.problem, &rows) else { return Ok(None) };
        let (landscape, prices) = price(&costs, &partial, control)?;
        let hub = costs.problem.hub().filter(|_| !first.is_empty());
        let first = first.into_iter().map(|cell| vertex(&moves, cell)).chain(hub).collect();
        let corners = moves.cells.len() as i32 - if tours.closed { 0 } else { 2 };
        let floor = match goal {
            Goal { is_most: false, .. } => 0,
            Goal { measure: Measure::Crossings, .. } => i32::MIN,
            Goal { .. } => -corners,
        };
        Ok(Some(Self { tours, moves, symmetry, costs, rows, prices, landscape, first, floor }))
    }

    /// `None` if the circuit is not one of the case's.
    pub fn cost(&self, circuit: &[Vertex]) -> Option<i32> {
        // The ties do not tell one kind of half turn from the other.
        let has_kind = self.tours.symmetry.and_then(Turn::rotates).is_some();
        self.costs.of(circuit).filter(|_| !has_kind || self.tour(circuit).is_ok())
    }

    /// Checked against the question.
    pub fn tour(&self, circuit: &[Vertex]) -> Outcome<Tour> {
        let Self { tours, moves, .. } = self;
        let hub = circuit.iter().position(|&vertex| Some(vertex) == self.costs.problem.hub());
        let (before, after) = circuit.split_at(hub.unwrap_or(0));
        let cells = after.iter().chain(before).filter_map(|&v| moves.cells.get(v as usize));
        let cells = tours.numbered(cells.copied().collect(), tours.closed);
        let route = Route { board: tours.board.clone(), piece: tours.piece.clone(), cells };
        let tour = Some(Tour::from_solver(route)?).filter(|tour| answers(tours, tour));
        tour.ok_or_else(|| fault("its tour does not answer the question"))
    }
}

fn vertex(moves: &Moves, cell: Cell) -> Vertex {
    moves.cells.partition_point(|&other| other < cell) as Vertex
}

fn costs(
    tours: &search::Request,
    moves: &Moves,
    group: &Group,
    goal: Goal,
    control: &Control,
) -> Outcome<Costs> {
    let cell = |vertex: Vertex| moves.cells[vertex as usize];
    // The hub's edges come last.
    let steps = |problem: &Problem| {
        let ends = problem.edges.iter().map(|edge| edge.ends);
        Vec::from_iter(ends.take_while(|ends| Some(ends[1]) != problem.hub()))
    };
    let problem = moves.problem();
    let avoided = tours.avoid.iter().map(|ends| ends.map(|cell| vertex(moves, cell)));
    let mut neighbours = vec![Vec::new(); moves.cells.len()];
    for [a, b] in steps(&problem).into_iter().chain(avoided) {
        neighbours[a as usize].push(b);
        neighbours[b as usize].push(a);
    }
    afford_corners(neighbours.iter().map(Vec::len))?;
    let mut costs = Costs::new(symmetric_part(problem, group), |corner| {
        let angle = Angle::at(&moves.board, corner.map(cell));
        goal.sign() as i8 * i8::from(angle.counts_for(goal.measure))
    });
    costs.neighbours = neighbours;
    let others = &group.members()[1..];
    if goal.measure == Measure::Crossings {
        let lines = Vec::from_iter(steps(&costs.problem).iter().map(|ends| ends.map(cell)));
        costs.crossers = crossers(&lines, files_of(&moves.board)?, control)?;
        costs.crossers.resize(costs.problem.edges.len(), Vec::new());
        costs.per_crossing = goal.sign();
    } else if others.iter().all(|member| member.fixed_points() == 0) {
        costs.grain = group.members().len() as i32;
    }
    let images = |symmetry| {
        let changes_nothing = |each: &_| moves.is_kept_by(each) && group.conjugate(each) == *group;
        costs.edge_images(&moves.symmetry(symmetry).filter(changes_nothing)?)
    };
    costs.symmetries = Symmetry::all().skip(1).filter_map(images).collect();
    costs.ties = others.iter().filter_map(|member| costs.edge_images(member)).collect();
    Ok(costs)
}

/// Crossings have no prices.
fn price(costs: &Costs, partial: &Partial, control: &Control) -> Outcome<(Landscape, Prices)> {
    let mut prices = Prices::new(costs);
    let mut choices = Choices::default();
    choices.gather(costs, partial);
    let sweeps = (MOST_WORK / choices.work.max(1)).clamp(2, SWEEPS);
    let mut settle_at = |sharpness: u32| {
        while costs.per_crossing == 0 && prices.sharpness() < sharpness {
            prices.sharpen(costs);
            for _ in 0..sweeps {
                control.check()?;
                prices.sweep(costs, &choices);
            }
        }
        Outcome::Ok(prices.clone())
    };
    let landscape = Landscape::new(costs, &settle_at(WALKING_SHARPNESS)?);
    Ok((landscape, settle_at(PROVING_SHARPNESS)?))
}
