//! The exact solver: a SAT solver proposes 2-factors, and each that falls apart is cut off.
//!
//! There is a variable for each edge, and each vertex has exactly two. For every cycle of a
//! proposal, a new clause demands an edge that leaves it: the subtour cuts of Dantzig, Fulkerson
//! and Johnson. The cycles are merged as far as a short effort allows, which often ends the search,
//! and what is left of them is cut off too.

use super::factor::{Factor, Layout};
use super::hamilton::{Parity, sheets};
use super::merge::merge;
use super::prune::Stages;
use crate::graph::{Graph, Vertex};
use crate::run::{Control, Outcome, Random, reserved};
use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};
use std::cell::Cell;

/// The most edges that the solver takes on. BatSat cannot report a failed allocation, so this
/// bounds its memory.
pub const MAX_EDGES: usize = 300_000;
/// Likewise for the size of all its clauses, cuts included.
const MAX_LITERALS: usize = 1 << 25;
/// Up to this degree, listing every forbidden triple of edges does better than counting them.
const LOW_DEGREE: usize = 9;
/// The most moves out of a cycle for which the cut demands two.
const NARROW_CUT: usize = 12;
/// The steps charged for a decision, to make them about as long as the steps of [`merge`].
const DECISION: u64 = 64;
/// Steps of merging for each vertex of a proposal. There are many proposals, so each gets few.
const MERGING_EFFORT: u64 = 16;

pub enum Finding {
    Cycle(Vec<Vertex>),
    Exhausted,
    OverBudget,
}

pub struct Exact<'a> {
    graph: &'a Graph,
    control: &'a Control<'a>,
    solver: Solver<Brake<'a>>,
    /// For each entry of each [`Graph::row`], the claim that the edge is used.
    edges: Vec<Lit>,
    clause: Vec<Lit>,
    literals: usize,
}

/// BatSat asks before each decision whether to stop.
struct Brake<'a> {
    control: &'a Control<'a>,
    steps_left: Cell<u64>,
}

impl Brake<'_> {
    fn spend(&self, steps: u64) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps));
        self.steps_left.get() == 0
    }
}

impl Callbacks for Brake<'_> {
    fn stop(&self) -> bool {
        self.spend(DECISION) || self.control.stopped()
    }
}

impl<'a> Exact<'a> {
    /// The search begins near `hint`.
    pub fn new(graph: &'a Graph, hint: &Factor, control: &'a Control) -> Outcome<Self> {
        let solver =
            Solver::new(SolverOpts::default(), Brake { control, steps_left: Cell::new(0) });
        let mut exact = Self {
            graph,
            control,
            solver,
            edges: reserved(2 * graph.edge_count())?,
            clause: Vec::new(),
            literals: 0,
        };
        for v in graph.vertices() {
            control.check()?;
            for &u in graph.neighbours(v) {
                let edge = if u < v {
                    exact.edges
                        [graph.row(u).start + graph.neighbours(u).partition_point(|&w| w < v)]
                } else {
                    // BatSat first tries each variable false.
                    Lit::new(exact.solver.new_var_default(), !hint.joins(v, u))
                };
                exact.edges.push(edge);
            }
        }
        for v in graph.vertices() {
            let edges = exact.edges[graph.row(v)].to_vec();
            if edges.len() <= LOW_DEGREE {
                exact.two_by_listing(&edges)
            } else {
                exact.two_by_counting(&edges)
            }?;
        }
        Ok(exact)
    }

    /// Says that the open trail enters and leaves each of the `stages` once or not at all. That
    /// follows from the degrees, but only by counting, which takes a SAT solver exponential time.
    pub fn follow_trail(&mut self, stages: &Stages) -> Outcome<()> {
        let Stages { graph: whole, factor, light, labels } = stages;
        let pruned = self.fresh();
        self.add([!pruned])?;
        // A stage, whether the step leaves it, and the claim that the trail takes that step.
        let mut steps = Vec::new();
        for v in whole.vertices() {
            self.control.check()?;
            let kept = self.graph.neighbours(v);
            let edges = &self.edges[self.graph.row(v)];
            let stage = labels[v as usize];
            let light = light[v as usize];
            for &u in whole.neighbours(v).iter().filter(|&&u| labels[u as usize] != stage) {
                let edge = kept.binary_search(&u).map_or(pruned, |i| edges[i]);
                let inside = factor.joins(v, u);
                steps.push((stage, inside == light, if inside { !edge } else { edge }));
            }
            // The trail runs from the tour's light end to its dark one.
            let ends = kept.iter().zip(edges).filter(|&(&u, _)| !self.graph.is_cell(u));
            steps.extend(ends.map(|(_, &edge)| (stage, !light, edge)));
        }
        steps.sort_by_key(|step| step.0);
        for steps in steps.chunk_by(|one, other| one.0 == other.0) {
            let passed = self.fresh();
            for leaves in [false, true] {
                // Whether any step so far is taken.
                let mut any = pruned;
                for &(_, _, step) in steps.iter().filter(|step| step.1 == leaves) {
                    let next = self.fresh();
                    self.add([!any, !step])?;
                    self.add([!any, next])?;
                    self.add([!step, next])?;
                    self.add([!next, any, step])?;
                    any = next;
                }
                self.add([!any, passed])?;
                self.add([any, !passed])?;
            }
        }
        Ok(())
    }

    /// Searches on for about `budget` steps, keeping all that earlier calls learnt.
    pub fn run(
        &mut self,
        budget: u64,
        parity: Option<Parity>,
        random: &mut Random,
    ) -> Outcome<Finding> {
        let effort = MERGING_EFFORT * self.graph.len() as u64;
        self.solver.cb().steps_left.set(budget);
        while self.literals <= MAX_LITERALS {
            let status = self.solver.solve_limited(&[]);
            self.control.check()?;
            if status != lbool::TRUE {
                return Ok(if status == lbool::FALSE {
                    Finding::Exhausted
                } else {
                    Finding::OverBudget
                });
            }
            let mut factor = self.proposal()?;
            let proposed = factor.layout(self.control)?;
            let merged = merge(self.graph, &mut factor, effort, random, self.control)?;
            if merged.cycles().len() == 1 {
                let Some((parity, sheets)) =
                    parity.and_then(|parity| Some((parity, sheets(&merged.order, parity)?)))
                else {
                    return Ok(Finding::Cycle(merged.order));
                };
                self.cross_sheets(&sheets, parity)?;
            }
            for layout in
                [&proposed, &merged].into_iter().filter(|layout| layout.cycles().len() > 1)
            {
                self.cut_off(layout)?;
            }
            self.solver.cb().spend(effort);
        }
        Ok(Finding::OverBudget)
    }

    fn proposal(&self) -> Outcome<Factor> {
        let mut factor = Factor::empty(self.graph)?;
        for v in self.graph.vertices() {
            for (&u, &edge) in self.graph.neighbours(v).iter().zip(&self.edges[self.graph.row(v)]) {
                if v < u && self.solver.value_lit(edge) == lbool::TRUE {
                    factor.link(v, u);
                }
            }
        }
        Ok(factor)
    }

    fn cut_off(&mut self, layout: &Layout) -> Outcome<()> {
        let graph = self.graph;
        for (label, cycle) in layout.cycles().enumerate() {
            let mut moves = Vec::new();
            let mut ends = Vec::new();
            for &v in cycle.iter().filter(|&&v| graph.is_cell(v)) {
                for (&u, &edge) in graph.neighbours(v).iter().zip(&self.edges[graph.row(v)]) {
                    if !graph.is_cell(u) {
                        ends.push(edge);
                    } else if layout.labels[u as usize] != label as u32 {
                        moves.push(edge);
                    }
                }
            }
            // The tour is connected without the bridge, so it leaves these cells by a move.
            self.add(moves.iter().copied())?;
            // Unless it ends among them it leaves twice, which is worth saying where that takes few
            // clauses.
            if moves.len() <= NARROW_CUT {
                let has_end = self.fresh();
                self.add(ends.into_iter().chain([!has_end]))?;
                moves.push(has_end);
                self.at_least_two(&moves)?;
            }
        }
        Ok(())
    }

    /// An even cycle unfolds to two circuits, and an odd one needs an edge that can lead from one
    /// to the other.
    fn cross_sheets(&mut self, sheets: &[bool], parity: Parity) -> Outcome<()> {
        let mut crossing = Vec::new();
        for v in self.graph.vertices() {
            for (&u, &edge) in self.graph.neighbours(v).iter().zip(&self.edges[self.graph.row(v)]) {
                if v < u && parity(v, u) != Some(sheets[v as usize] ^ sheets[u as usize]) {
                    crossing.push(edge);
                }
            }
        }
        self.add(crossing)
    }

    fn at_least_two(&mut self, edges: &[Lit]) -> Outcome<()> {
        for spared in 0..edges.len().max(1) {
            self.add(
                edges.iter().enumerate().filter(|&(i, _)| i != spared).map(|(_, &edge)| edge),
            )?;
        }
        Ok(())
    }

    fn two_by_listing(&mut self, edges: &[Lit]) -> Outcome<()> {
        for (i, &first) in edges.iter().enumerate() {
            for (j, &second) in edges[..i].iter().enumerate() {
                edges[..j].iter().try_for_each(|&third| self.add([!first, !second, !third]))?;
            }
        }
        self.at_least_two(edges)
    }

    /// Sinz's sequential counter: `one` and `two` say that so many of the edges so far are used.
    fn two_by_counting(&mut self, edges: &[Lit]) -> Outcome<()> {
        let mut one = edges[0];
        let mut two = self.fresh();
        self.add([!two])?;
        for &edge in &edges[1..] {
            let next_one = self.fresh();
            let next_two = self.fresh();
            self.add([!two, !edge])?;
            self.add([!one, next_one])?;
            self.add([!edge, next_one])?;
            self.add([!next_one, one, edge])?;
            self.add([!two, next_two])?;
            self.add([!one, !edge, next_two])?;
            self.add([!next_two, two, edge])?;
            self.add([!next_two, one])?;
            one = next_one;
            two = next_two;
        }
        self.add([two])
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add(&mut self, literals: impl IntoIterator<Item = Lit>) -> Outcome<()> {
        self.clause.clear();
        self.clause.extend(literals);
        self.literals += self.clause.len();
        self.solver.add_clause_reuse(&mut self.clause);
        self.control.check()
    }
}
