//! A good order for a sweep of any graph, by annealing.
//!
//! A layer's states are reckoned as a product over its frontier, of a weight for the numbers of
//! edges that each vertex may have. Swapping two neighbours in the order changes one layer only.
//! There is only adding, multiplying and dividing here, so every machine finds the same order.

use super::order::Tally;
use crate::graph::{Edge, Problem, Vertex};
use crate::run::{Control, Outcome, Random};

/// A table of this many vertices squared is kept.
pub const MAX_ARRANGED: usize = 400;
/// A loose end multiplies the states by about the square root of the number of loose ends.
const END_WEIGHT: f64 = 2.6;
/// Even a vertex whose number of edges is certain takes a place on the frontier.
const LEAST_WEIGHT: f64 = 1.08;
/// A vertex is moved at most this many turns at a time.
const LONGEST_SHIFT: usize = 14;
/// A shift may raise the cost by up to this share at first, and by none at last.
const FIRST_TOLERANCE: f64 = 0.25;
/// The first round's length. Each later one is half as long again.
const FIRST_SHIFTS_A_VERTEX: u32 = 60;
const FEWEST_ROUNDS: usize = 2;
/// Annealing goes on for about a tenth of the time that the sweep will take, and a few seconds at
/// most. No order will save a sweep that costs more than [`HOPELESS_COST`].
const SHIFTS_A_COST: f64 = 1e-5;
const MOST_SHIFTS: f64 = 1.5e6;
const HOPELESS_COST: f64 = 1e19;

/// The factor by which a frontier vertex with so few and so many edges multiplies the states.
pub fn weight(least: i32, most: i32) -> f64 {
    (least..=most).map(|edges| if edges == 1 { END_WEIGHT } else { 1.0 }).sum()
}

/// The work on each state at a turn with so many edges forward.
fn work_per_state(forward: usize) -> f64 {
    let forward = forward as f64;
    1.0 + 0.3 * forward + 0.05 * forward * forward
}

/// The best order that is found from any of the starts, with an effort that suits the sweep's. The
/// problem must be reduced, and have at most [`MAX_ARRANGED`] vertices.
pub fn arrange(
    problem: &Problem,
    starts: &[Vec<Vertex>],
    control: &Control,
) -> Outcome<Vec<Vertex>> {
    let mut annealer = Annealer::new(problem);
    let mut random = Random::new(0);
    let mut best = Arrangement { sequence: Vec::new(), cost: f64::INFINITY };
    let mut shifts = FIRST_SHIFTS_A_VERTEX * problem.vertices;
    let mut spent = 0.0;
    for (round, start) in starts.iter().cycle().enumerate() {
        let other = annealer.anneal(start, shifts, &mut random, control)?;
        if round == 0 || other.cost < best.cost {
            best = other;
        }
        spent += f64::from(shifts);
        let allowed = if best.cost > HOPELESS_COST { 0.0 } else { best.cost * SHIFTS_A_COST };
        if round >= FEWEST_ROUNDS && spent > allowed.min(MOST_SHIFTS) {
            break;
        }
        shifts += shifts / 2;
    }
    Ok(hastened(problem, &best.sequence))
}

/// The same order, with each vertex swept as soon as it has no edge left to settle.
fn hastened(problem: &Problem, sequence: &[Vertex]) -> Vec<Vertex> {
    let rows = problem.rows();
    let mut turns = vec![0; sequence.len()];
    (0..).zip(sequence).for_each(|(turn, &vertex)| turns[vertex as usize] = turn);
    let mut hastened = sequence.to_vec();
    hastened.sort_by_cached_key(|&vertex| {
        let own = turns[vertex as usize];
        let others = rows.of(vertex).iter().map(|&edge| problem.edges[edge as usize].other(vertex));
        let last = others.map(|other| turns[other as usize]).max().unwrap_or(0);
        (if Some(vertex) == problem.hub() { own } else { own.min(last) }, own)
    });
    hastened
}

struct Arrangement {
    sequence: Vec<Vertex>,
    /// In states, on the model's own scale.
    cost: f64,
}

/// A vertex's settled edges are coded as one number, to which each edge adds its `code`.
struct Neighbour {
    vertex: usize,
    code: u16,
}

struct Annealer {
    neighbours: Vec<Vec<Neighbour>>,
    /// For each vertex and code.
    weights: Vec<Vec<f64>>,
    /// The hub stays last.
    movable: usize,
    sequence: Vec<usize>,
    turns: Vec<usize>,
    /// Before each turn: each vertex's code, and the states. Then the turn's work.
    codes: Vec<u16>,
    states: Vec<f64>,
    work: Vec<f64>,
}

impl Annealer {
    fn new(problem: &Problem) -> Self {
        let rows = problem.rows();
        let size = problem.vertices as usize;
        let edges_at = |vertex| rows.of(vertex).iter().map(|&edge| &problem.edges[edge as usize]);
        // A vertex has at most two forced edges.
        let code = |is_forced| if is_forced { 4 } else { 3 };
        let neighbours = |vertex| {
            let neighbour = |edge: &Edge| Neighbour {
                vertex: edge.other(vertex) as usize,
                code: code(edge.is_forced),
            };
            edges_at(vertex).map(neighbour).collect()
        };
        let weights = |vertex| {
            let whole = Tally::of(edges_at(vertex));
            let of_code = |code: i32| {
                let (least, most) = Tally { all: code / 3, forced: code % 3 }.bounds(whole);
                if code == 0 || code / 3 == whole.all {
                    1.0
                } else {
                    weight(least, most).max(LEAST_WEIGHT)
                }
            };
            (0..3 * whole.all + 3).map(of_code).collect()
        };
        Self {
            neighbours: (0..problem.vertices).map(neighbours).collect(),
            weights: (0..problem.vertices).map(weights).collect(),
            movable: size - usize::from(problem.has_hub),
            sequence: Vec::new(),
            turns: vec![0; size],
            codes: vec![0; size * (size + 1)],
            states: vec![1.0; size + 1],
            work: vec![0.0; size],
        }
    }

    /// The best order met in so many shifts from `start`.
    fn anneal(
        &mut self,
        start: &[Vertex],
        shifts: u32,
        random: &mut Random,
        control: &Control,
    ) -> Outcome<Arrangement> {
        self.begin(start);
        let mut best = self.arrangement();
        for done in 0..if self.movable > 1 { shifts } else { 0 } {
            control.check()?;
            let left = f64::from(shifts - done) / f64::from(shifts);
            if self.shift(FIRST_TOLERANCE * left * left, random) < best.cost {
                best = self.arrangement();
            }
        }
        Ok(best)
    }

    fn arrangement(&self) -> Arrangement {
        let sequence = self.sequence.iter().map(|&vertex| vertex as Vertex).collect();
        Arrangement { sequence, cost: self.work.iter().sum() }
    }

    fn begin(&mut self, start: &[Vertex]) {
        let size = start.len();
        self.sequence = start.iter().map(|&vertex| vertex as usize).collect();
        self.sequence.iter().enumerate().for_each(|(turn, &vertex)| self.turns[vertex] = turn);
        for turn in 0..size {
            self.codes.copy_within(turn * size..(turn + 1) * size, (turn + 1) * size);
            for neighbour in &self.neighbours[self.sequence[turn]] {
                self.codes[(turn + 1) * size + neighbour.vertex] += neighbour.code;
            }
            self.states[turn + 1] = self.reckon(turn);
        }
    }

    /// Sets the turn's work, and gives the states after it.
    fn reckon(&mut self, turn: usize) -> f64 {
        let size = self.sequence.len();
        let codes = &self.codes[turn * size..][..size];
        let weight = |vertex: usize, more| self.weights[vertex][usize::from(codes[vertex] + more)];
        let own = self.sequence[turn];
        let mut before = weight(own, 0);
        let mut after = 1.0;
        let mut forward = 0;
        let mut last = (usize::MAX, 0);
        for &Neighbour { vertex, code } in &self.neighbours[own] {
            if self.turns[vertex] > turn {
                // Edges to one vertex stand together.
                let earlier = if last.0 == vertex { last.1 } else { 0 };
                before *= weight(vertex, earlier);
                after *= weight(vertex, earlier + code);
                last = (vertex, earlier + code);
                forward += 1;
            }
        }
        let states = self.states[turn] * after / before;
        // A turn that settles nothing is not taken.
        let work = self.states[turn] * work_per_state(forward) + states;
        self.work[turn] = if forward == 0 { 0.0 } else { work };
        states
    }

    /// Exchanges this turn's vertex with the next, and gives the rise in cost.
    fn swap(&mut self, turn: usize) -> f64 {
        let size = self.sequence.len();
        let work = self.work[turn] + self.work[turn + 1];
        self.sequence.swap(turn, turn + 1);
        let first = self.sequence[turn];
        let second = self.sequence[turn + 1];
        self.turns.swap(first, second);
        let codes = &mut self.codes[(turn + 1) * size..][..size];
        self.neighbours[first].iter().for_each(|to| codes[to.vertex] += to.code);
        self.neighbours[second].iter().for_each(|to| codes[to.vertex] -= to.code);
        self.states[turn + 1] = self.reckon(turn);
        self.reckon(turn + 1);
        self.work[turn] + self.work[turn + 1] - work
    }

    /// Carries a vertex some way, and back to the best place that it passed. Gives the cost.
    #[inline(never)]
    fn shift(&mut self, tolerance: f64, random: &mut Random) -> f64 {
        const STEPS: usize = 1 << 16;
        let from = random.below(self.movable);
        let is_later = random.below(2) == 0;
        let room = if is_later { self.movable - 1 - from } else { from };
        let distance = room.min(1 + random.below(LONGEST_SHIFT));
        let turn_at = |step: usize| if is_later { from + step } else { from - 1 - step };
        let cost: f64 = self.work.iter().sum();
        let luck = random.below(STEPS) as f64 / STEPS as f64;
        let mut rise = 0.0;
        let mut best = (cost * tolerance * luck * luck, 0);
        for step in 0..distance {
            rise += self.swap(turn_at(step));
            if rise <= best.0 {
                best = (rise, step + 1);
            }
        }
        for step in (best.1..distance).rev() {
            self.swap(turn_at(step));
        }
        self.work.iter().sum()
    }
}
