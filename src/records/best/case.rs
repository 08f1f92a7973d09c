//! The closed tours of a question, or its open ones, with one symmetry, made ready to be searched.

use super::Request;
use super::anneal::Landscape;
use crate::board::{Cell, Symmetry};
use crate::graph::priced::{Costs, PROVING_SHARPNESS, Prices, symmetric_part};
use crate::graph::{Group, Moves, Partial, Rows, Vertex};
use crate::question::{Question, Turn};
use crate::records::fault;
use crate::run::{Control, Halt, Outcome, Undecided};
use crate::search::{self, Answer, Sought};
use crate::tour::{Goal, Measure, Tour};

/// The walkers do best on prices for about their own temperature.
const WALKING_SHARPNESS: u32 = 8;

pub struct Case {
    tours: Question,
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

/// The question, parted into circuits and paths that do not close. A path may also close by a move
/// that it is to avoid, and each such move has a part, if the symmetry turns it into itself.
fn parts(question: &Question, symmetry: Symmetry) -> Vec<Question> {
    let circuits = question.with_clues(Vec::new()).as_circuit();
    if question.closed {
        return vec![circuits];
    }
    let closing_by = |&[a, b]: &[Cell; 2]| {
        let fits = |&(first, last): &(Cell, Cell)| {
            question.first_cell().is_none_or(|start| start == first)
                && question.end.is_none_or(|end| end == last)
        };
        let (first, last) = [(a, b), (b, a)].into_iter().find(fits)?;
        let image = [a, b].map(|cell| symmetry.cell(&question.board, cell));
        let avoid = question.avoid.iter().copied().filter(|&other| other != [a, b]).collect();
        let part = Question { start: Some(first), end: Some(last), avoid, ..circuits.clone() };
        (image == [a, b] || image == [b, a]).then_some(part)
    };
    let paths = Question { closed: false, ..circuits.clone() };
    let closing = question.avoid.iter().filter_map(closing_by);
    [circuits.clone(), paths].into_iter().chain(closing).collect()
}

fn is_in_part(part: &Question, tour: &Tour) -> bool {
    tour.is_closed() == part.closed && part.admits(tour)
}

/// The cells of a tour to start from.
fn first(
    part: &Question,
    known: &Tour,
    seed: u32,
    control: &Control,
) -> Outcome<Sought<Vec<Cell>>> {
    if !part.closed || is_in_part(part, known) {
        return Ok(Sought::Found(known.cells.clone()));
    }
    match search::find(part, seed, &control.quiet()) {
        Ok(Answer::Found { tour, .. }) => Ok(Sought::Found(tour.into_route().cells)),
        Ok(Answer::None(_)) => Ok(Sought::None),
        Err(Halt::Undecided(why @ Undecided::Limit(_))) => Ok(Sought::Undecided(why)),
        Err(halt) => Err(halt),
    }
}

impl Case {
    /// Those that may have a tour. `known` answers the request, whose clues are not looked at.
    pub fn all(request: &Request, known: &Tour, control: &Control) -> Outcome<Vec<Self>> {
        let question = &request.question;
        let mut cases = Vec::new();
        // Fewer cells have no corner and no crossing.
        if known.cells.len() <= 2 {
            return Ok(cases);
        }
        for &symmetry in question.symmetry.map_or(&[Symmetry::IDENTITY][..], Turn::symmetries) {
            for part in parts(question, symmetry) {
                cases.extend(Self::new(part, symmetry, request, known, control)?);
            }
        }
        Ok(cases)
    }

    fn new(
        tours: Question,
        symmetry: Symmetry,
        &Request { goal, seed, .. }: &Request,
        known: &Tour,
        control: &Control,
    ) -> Outcome<Option<Self>> {
        let moves = Moves::new(&tours, control)?.ok_or(Undecided::OutOfMemory)?;
        let Some(generator) = moves.symmetry(symmetry) else { return Ok(None) };
        let group = Group::generated(moves.cells.len(), &[&generator]);
        let sought = match tours.symmetry {
            None => first(&tours, known, seed, control)?,
            Some(turn) => search::symmetric_cells(&moves, &group, turn, seed, control)?,
        };
        let first = match sought {
            Sought::Found(cells) => cells,
            Sought::Undecided(_) => Vec::new(),
            Sought::None => return Ok(None),
        };
        let costs = costs(&tours, &moves, &group, goal, control)?;
        let rows = costs.problem.rows();
        let Some(partial) = Partial::new(&costs.problem, &rows) else { return Ok(None) };
        let mut prices = Prices::new(&costs);
        prices.settle(WALKING_SHARPNESS, &costs, &partial, control)?;
        let landscape = Landscape::new(&costs, &prices);
        prices.settle(PROVING_SHARPNESS, &costs, &partial, control)?;
        let hub = costs.problem.hub().filter(|_| !first.is_empty());
        let first = first.into_iter().map(|cell| moves.vertex(cell)).chain(hub).collect();
        let corners = moves.cells.len() as i32 - if tours.closed { 0 } else { 2 };
        let floor = match goal {
            Goal { is_most: false, .. } => 0,
            Goal { measure: Measure::Crossings | Measure::Slope(_), .. } => i32::MIN + 1,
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

    /// Checked against the case's part of the question.
    fn tour(&self, circuit: &[Vertex]) -> Outcome<Tour> {
        let Self { tours, moves, .. } = self;
        let hub = circuit.iter().position(|&vertex| Some(vertex) == self.costs.problem.hub());
        let (before, after) = circuit.split_at(hub.unwrap_or(0));
        let cells = after.iter().chain(before).filter_map(|&v| moves.cells.get(v as usize));
        let tour = tours.verify(tours.numbered(cells.copied().collect()))?;
        if tour.is_closed() != tours.closed {
            return Err(fault("its path closes"));
        }
        Ok(tour)
    }

    /// Numbered so that it answers the whole question. A circuit that stands for a path is cut
    /// where the path need make no move.
    pub fn answer(&self, question: &Question, circuit: &[Vertex]) -> Outcome<Tour> {
        let tour = self.tour(circuit)?;
        let cuts = (0..tour.cells.len()).map(|first| tour.renumbered(first));
        let mut numberings = cuts.flat_map(|route| [route.clone(), route.reversed()]);
        let route = numberings.find(|route| question.some_reading_admits(route));
        Tour::from_solver(route.ok_or_else(|| fault("its tour does not answer the question"))?)
    }
}

fn costs(
    tours: &Question,
    moves: &Moves,
    group: &Group,
    goal: Goal,
    control: &Control,
) -> Outcome<Costs> {
    let problem = moves.problem();
    let steps = problem.edges.iter().map(|edge| edge.ends);
    let steps = steps.filter(|ends| Some(ends[1]) != problem.hub());
    let avoided = tours.avoid.iter().map(|ends| ends.map(|cell| moves.vertex(cell)));
    let mut neighbours = vec![Vec::new(); moves.cells.len()];
    for [a, b] in steps.chain(avoided) {
        neighbours[a as usize].push(b);
        neighbours[b as usize].push(a);
    }
    let mut costs = Costs::new(goal, moves, symmetric_part(problem, group), control)?;
    costs.neighbours = neighbours;
    let others = &group.members()[1..];
    let is_of_corners = !matches!(goal.measure, Measure::Crossings | Measure::Slope(_));
    if is_of_corners && others.iter().all(|member| member.fixed_points() == 0) {
        costs.grain = group.members().len() as i32;
    }
    let images = |symmetry| {
        let changes_nothing = |each: &_| {
            moves.is_kept_by(each)
                && moves.keeps_measure(each, goal.measure)
                && group.conjugate(each) == *group
        };
        costs.edge_images(&moves.symmetry(symmetry).filter(changes_nothing)?)
    };
    costs.symmetries = Symmetry::all().skip(1).filter_map(images).collect();
    costs.ties = others.iter().filter_map(|member| costs.edge_images(member)).collect();
    Ok(costs)
}
