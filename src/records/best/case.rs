//! The closed tours of a question, or its open ones, made ready to be searched.

use super::anneal::Landscape;
use super::costs::Costs;
use super::prices::{Choices, Prices};
use super::{Goal, Request};
use crate::board::Symmetry;
use crate::circuit::{Moves, Partial, Rows, Vertex};
use crate::control::{Control, Halt, Outcome, Undecided};
use crate::records::crossers::{afford_corners, crossers, files_of};
use crate::records::fault;
use crate::search::{self, Answer};
use crate::tour::measure::{Angle, point};
use crate::tour::{Measure, Route, Tour};

/// The walkers do best on prices for about their own temperature. A bound gains up to the other.
const WALKING_SHARPNESS: u32 = 8;
const PROVING_SHARPNESS: u32 = 64;
/// At each sharpness: as many sweeps as the prices need to settle, if this work allows.
const SWEEPS: u64 = 30;
const MOST_WORK: u64 = 30_000_000;

pub struct Case {
    tours: search::Request,
    moves: Moves,
    pub costs: Costs,
    pub rows: Rows,
    pub prices: Prices,
    pub landscape: Landscape,
    /// A circuit to start from; empty if none was found.
    pub first: Vec<Vertex>,
    /// What no circuit can cost less than, by mere counting.
    pub floor: i32,
}

impl Case {
    /// `tour` answers the request. `None` if the case is seen to have no tour.
    pub fn new(
        request: &Request,
        closed: bool,
        tour: &Tour,
        control: &Control,
    ) -> Outcome<Option<Self>> {
        let start = request.tours.begun.first().copied().or(request.tours.start);
        let tours = search::Request { closed, start, ..request.tours.clone() };
        let first = if tour.is_closed() || !closed {
            tour.cells.clone()
        } else {
            match search::find(&tours, &control.quiet()) {
                Ok(Answer::Found { tour, .. }) => tour.into_route().cells,
                Ok(Answer::None(_)) => return Ok(None),
                Err(Halt::Undecided(Undecided::SearchLimit { .. })) => Vec::new(),
                Err(halt) => return Err(halt),
            }
        };
        let moves = Moves::new(&tours, closed, control)?.ok_or(Undecided::OutOfMemory)?;
        let costs = costs(&moves, request.goal, control)?;
        let rows = costs.problem.rows();
        let Some(partial) = Partial::new(&costs.problem, &rows) else { return Ok(None) };
        let (landscape, prices) = price(&costs, &partial, control)?;
        let vertex = |cell| moves.cells.partition_point(|&other| other < cell) as Vertex;
        let first = first.into_iter().map(vertex).chain(costs.problem.hub()).collect();
        let corners = moves.cells.len() as i32 - if closed { 0 } else { 2 };
        let floor = match request.goal {
            Goal { is_most: false, .. } => 0,
            Goal { measure: Measure::Crossings, .. } => i32::MIN,
            Goal { .. } => -corners,
        };
        Ok(Some(Self { tours, moves, costs, rows, prices, landscape, first, floor }))
    }

    /// Checked against the question.
    pub fn tour(&self, circuit: &[Vertex]) -> Outcome<Tour> {
        let Self { tours, moves, .. } = self;
        let hub = circuit.iter().position(|&vertex| Some(vertex) == self.costs.problem.hub());
        let (before, after) = circuit.split_at(hub.unwrap_or(0));
        let cells = after.iter().chain(before).filter_map(|&v| moves.cells.get(v as usize));
        let cells = tours.numbered(cells.copied().collect(), tours.closed);
        let route = Route { board: tours.board.clone(), piece: tours.piece.clone(), cells };
        let tour = Tour::from_solver(route)?;
        let answers = tour.is_closed() == tours.closed
            && tours.start.is_none_or(|start| tour.cells.first() == Some(&start))
            && tours.end.is_none_or(|end| tour.cells.last() == Some(&end))
            && tour.cells.starts_with(&tours.begun)
            && tours.keeps_to_its_moves(&tour);
        if answers { Ok(tour) } else { Err(fault("its tour does not answer the question")) }
    }
}

fn costs(moves: &Moves, goal: Goal, control: &Control) -> Outcome<Costs> {
    let files = files_of(&moves.board)?;
    let problem = moves.problem();
    let hub = problem.hub();
    let cell = |vertex: Vertex| moves.cells[vertex as usize];
    // The hub's edges come last.
    let ends = problem.edges.iter().map(|edge| edge.ends).take_while(|ends| Some(ends[1]) != hub);
    let ends = Vec::from_iter(ends);
    let mut neighbours = vec![Vec::new(); moves.cells.len()];
    for &[a, b] in &ends {
        neighbours[a as usize].push(b);
        neighbours[b as usize].push(a);
    }
    afford_corners(neighbours.iter().map(Vec::len))?;
    let mut costs = Costs::new(problem, |corner| {
        let angle = Angle::at(corner.map(|vertex| point(cell(vertex), files)));
        goal.sign() as i8 * i8::from(angle.counts_for(goal.measure))
    });
    costs.neighbours = neighbours;
    if goal.measure == Measure::Crossings {
        let lines = Vec::from_iter(ends.iter().map(|ends| ends.map(cell)));
        costs.crossers = crossers(&lines, files, control)?;
        costs.crossers.resize(costs.problem.edges.len(), Vec::new());
        costs.per_crossing = goal.sign();
    }
    let images = |symmetry| {
        let permutation = moves.symmetry(symmetry).filter(|each| moves.is_kept_by(each))?;
        let image = |vertex| if Some(vertex) == hub { vertex } else { permutation.of(vertex) };
        let edge = |[a, b]: [Vertex; 2]| Some(costs.arcs[costs.arc_between(a, b)?].edge);
        costs.problem.edges.iter().map(|each| edge(each.ends.map(image))).collect()
    };
    costs.symmetries = Symmetry::all().skip(1).filter_map(images).collect();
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
