//! The best tour that fits some clues. A clue numbers the tour, which the circuits of a graph know
//! nothing of, so this search is the puzzles' own. It tries to meet every solution. In case they
//! are too many, it also lays one [`patch`] of the best after another.

use super::Request;
use super::patch::patch;
use crate::board::{Cell, Symmetry};
use crate::graph::numbering;
use crate::question::Question;
use crate::records::{Ending, Tracker};
use crate::run::{Control, Outcome, Random};
use crate::search::clued;
use crate::tour::{Route, Tour};
use std::ops::ControlFlow;

/// A step's time goes by the cells. In a round, each search has this many steps over their number.
const STEPS_BY_CELLS: u64 = 24_000;
const STEPS_A_PATCH: u64 = 25;
const SMALLEST_PATCH: usize = 14;
const LARGEST_PATCH: usize = 42;

/// A tour, after its cost.
type Find = (i32, Route);

pub fn improve(request: &Request, tracker: &mut Tracker, control: &Control) -> Outcome<Ending> {
    control.stage("Improving the tour");
    let question = &request.question;
    let rounds = request.rounds();
    let steps = STEPS_BY_CELLS / u64::from(question.board.cell_count());
    let sign = request.goal.sign();
    let mut random = Random::new(request.seed);
    let mut current = (sign * tracker.best.value as i32, tracker.best.route.clone());
    loop {
        if let Some(ending) = tracker.ending_within(rounds) {
            return Ok(ending);
        }
        tracker.round += 1;
        // The whole search begins afresh, so it waits until it can go twice as far.
        let is_due = tracker.round.is_power_of_two();
        let whole_steps = if is_due { 2 * steps * u64::from(tracker.round) } else { 0 };
        let mut best = current.clone();
        let whole = || search(request, question, whole_steps, &mut best, control);
        let in_patches = || {
            (0..steps.div_ceil(STEPS_A_PATCH)).try_for_each(|_| {
                let through = kept_moves(request, &current.1, &mut random);
                let part = Question { through, ..question.clone() };
                search(request, &part, STEPS_A_PATCH, &mut current, control).map(drop)
            })
        };
        let (is_exhausted, patched) = rayon::join(whole, in_patches);
        let is_exhausted = patched.and(is_exhausted)?;
        if best.0 < current.0 {
            current = best;
        }
        tracker.offer(current.1.clone(), current.0.unsigned_abs());
        if is_exhausted {
            return Ok(Ending::SearchedEverything);
        }
        control.advance(tracker.round.into(), rounds.into());
    }
}

/// Takes each solution that is as good as the best, and says whether it has met them all.
fn search(
    request: &Request,
    part: &Question,
    steps: u64,
    best: &mut Find,
    control: &Control,
) -> Outcome<bool> {
    let before = best.1.clone();
    let mut take = |tour: Tour| {
        if *tour != before {
            let cost = request.goal.sign() * request.value(&tour) as i32;
            if cost <= best.0 {
                *best = (cost, tour.into_route());
            }
        }
        ControlFlow::Continue(())
    };
    let mut has_met_all = true;
    for reading in part.readings() {
        let ending = clued::visit_within(&reading, steps, control, &mut take)?;
        has_met_all &= ending == numbering::Ending::Exhausted;
    }
    Ok(has_met_all)
}

/// The question's own moves, and the tour's outside a new patch.
fn kept_moves(request: &Request, tour: &Route, random: &mut Random) -> Vec<[Cell; 2]> {
    let board = &tour.board;
    let symmetries = request.question.symmetry.iter().flat_map(|turn| turn.symmetries());
    let symmetries = Vec::from_iter(symmetries.filter(|way| way.keeps(board)).copied());
    let symmetry = symmetries.get(random.below(symmetries.len())).unwrap_or(&Symmetry::IDENTITY);
    let size = SMALLEST_PATCH + random.below(LARGEST_PATCH - SMALLEST_PATCH);
    let is_inside = patch(board, size, *symmetry, random);
    let steps = tour.cells.windows(2).map(|step| [step[0], step[1]]);
    let outside = steps.filter(|ends| !ends.iter().all(|&cell| is_inside[cell as usize]));
    outside.chain(request.question.through.iter().copied()).collect()
}
