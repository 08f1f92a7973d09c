//! The engines against each other and against a slow twin, on graphs that come from no board.

use super::arrange::arrange;
use super::budget::Budget;
use super::dense::Pairings;
use super::meter::Share;
use super::split::Divisible;
use super::sweeping::{Dense, Engine, Sweeping};
use super::tests::{request, swept};
use crate::graph::{Edge, Problem, Vertex, branch};
use crate::question::Question;
use crate::run::{Control, Random};
use std::collections::BTreeSet;

const ROOMY: Budget = Budget { megabytes: 1000, held: 0, drawing: true };

/// Each circuit as its set of labels, by trying every walk from vertex 0.
fn circuits(problem: &Problem) -> BTreeSet<Vec<u32>> {
    fn extend(problem: &Problem, walk: &mut Vec<(Vertex, Edge)>, all: &mut BTreeSet<Vec<u32>>) {
        let here = walk.last().map_or(0, |step| step.0);
        if walk.len() == problem.vertices as usize {
            let mut labels = Vec::from_iter(walk.iter().map(|step| step.1.label));
            labels.sort_unstable();
            let is_odd = walk.iter().filter(|step| step.1.is_odd).count() % 2 == 1;
            let is_met = |edge: &Edge| !edge.is_forced || labels.contains(&edge.label);
            if here == 0 && problem.edges.iter().all(is_met) && is_odd == problem.wants_odd {
                all.insert(labels);
            }
            return;
        }
        for edge in problem.edges.iter().filter(|edge| edge.ends.contains(&here)) {
            let next = edge.other(here);
            if walk.iter().all(|step| step.0 != next && step.1 != *edge && step.0 != 0) {
                walk.push((next, *edge));
                extend(problem, walk, all);
                walk.pop();
            }
        }
    }
    let mut all = BTreeSet::new();
    extend(problem, &mut Vec::new(), &mut all);
    all
}

/// The dense engine takes it only if it is simple.
fn random_problem(is_simple: bool, random: &mut Random) -> Problem {
    let vertices = 2 + random.below(7) as u32;
    let wants_odd = !is_simple && random.below(2) == 0;
    let mut edges = Vec::new();
    for ends in (0..vertices).flat_map(|b| (0..b).map(move |a| [a, b])) {
        for _ in 0..random.pick(if is_simple { &[0, 1, 1] } else { &[0, 1, 1, 2] }) {
            let is_odd = wants_odd && random.below(2) == 0;
            let label = edges.len() as u32;
            edges.push(Edge { ends, is_forced: random.below(14) == 0, is_odd, label });
        }
    }
    Problem { vertices, edges, wants_odd, has_hub: vertices > 2 && random.below(2) == 0 }
}

#[test]
fn every_engine_meets_each_circuit_once() {
    let control = Control::silent();
    let mut random = Random::new(1);
    let mut with_circuits = 0;
    for round in 0..400 {
        let is_simple = round % 2 == 0;
        let whole = random_problem(is_simple, &mut random);
        let expected = circuits(&whole);
        assert_eq!(
            branch::count(&whole, &|_| {}, &control),
            Ok(expected.len() as u64),
            "{whole:?}"
        );
        let Some(problem) = whole.reduced() else { continue };
        with_circuits += usize::from(!expected.is_empty());
        let sequence = arrange(&problem, &[(0..problem.vertices).collect()], &control).unwrap();
        let dense = Dense { pairings: Pairings::All, period: 2, is_range: false, thins: false };
        let engines = [Engine::Sparse { is_tried: true }, Engine::Dense(dense)];
        for &engine in &engines[..1 + usize::from(is_simple)] {
            let sweeping = Sweeping::new(&problem, engine, sequence.clone(), vec![], &control);
            let sweeping = sweeping.unwrap().unwrap();
            let (count, mut history) = sweeping.run(ROOMY, Share::WHOLE, &control).unwrap();
            assert_eq!(count, expected.len().into(), "{problem:?}");
            let circuit = |number: usize| {
                let mut labels = history.circuit(number.into(), &control).unwrap();
                labels.sort_unstable();
                labels
            };
            assert_eq!(BTreeSet::from_iter((0..expected.len()).map(circuit)), expected);
        }
    }
    assert!(with_circuits > 120, "{with_circuits}");
}

/// A box of one layer is the same graph, but is not known to be planar.
#[test]
fn uncrossed_pairings_lose_no_tour_of_the_wazir() {
    let mut random = Random::new(2);
    for round in 0..40 {
        let holes = Vec::from_iter((0..round % 3).map(|_| 1 + random.below(40) as u32));
        let ends = [random.pick(&[0, 6, 35, 41]), random.below(42) as u32];
        let [flat, layered] = ["6x7", "1x6x7"].map(|board| {
            let request = request(board, "wazir", round % 2 == 0);
            let board = request.question.board.clone().with_holes(holes.clone()).unwrap();
            let [start, end] =
                ends.map(|end| (!request.question.closed && !board.is_hole(end)).then_some(end));
            swept(&request.varied(|question| Question { board, start, end, ..question }))
        });
        assert_eq!(flat, layered, "{holes:?} {ends:?}");
    }
}

#[test]
fn the_sparse_engine_carries_long_counts() {
    let [flat, layered] = ["4x90", "1x4x90"].map(|board| swept(&request(board, "wazir", true)));
    assert!(flat[0].len() > 32);
    assert_eq!(flat, layered);
    let request = request("4x90", "wazir", true);
    let control = Control::silent();
    let problem = super::counter::list_moves(&request, &control).unwrap().problem();
    let sequence = (0..360).map(|turn| turn % 4 * 90 + turn / 4).collect();
    let engine = Engine::Sparse { is_tried: false };
    let sweeping = Sweeping::new(&problem, engine, sequence, vec![], &control).unwrap().unwrap();
    assert_eq!(sweeping.count(ROOMY, Share::WHOLE, &control).unwrap().to_string(), flat[0]);
}
