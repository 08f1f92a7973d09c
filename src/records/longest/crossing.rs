//! The longest path, if it may cross itself. Each part of the board that could hold a longer one
//! is asked for a tour; failing that it is [`wander`](super::wander)ed, and searched whole.

use super::exhaust::Exhaust;
use super::graph::{Graph, Part};
use super::wander::Wanderer;
use super::{Search, Wanted, is_grown_backwards};
use crate::board::{Board, Cell};
use crate::question::Question;
use crate::records::Ending;
use crate::run::{Halt, Outcome, Random, Undecided};
use crate::search::{self, Answer};

const ROUNDS: u32 = 128;
/// A round is so many turns, each of this much work for the walk and for the exact search.
const TURNS: u32 = 8;
const WALKING: u64 = 1 << 20;
const SEARCHING: u64 = 1 << 18;

/// A part of the board.
pub struct Region {
    pub cells: Vec<Cell>,
    /// No path in it has more cells.
    pub most: usize,
    pub alternates: bool,
}

/// The parts that the path may lie in, the most promising first.
pub fn regions(board: &Board, graph: &Graph, wanted: Wanted) -> Vec<Region> {
    let Wanted { is_closed, start, end } = wanted;
    let mut is_seen = vec![false; graph.len()];
    let mut part = Part::default();
    let mut regions = Vec::new();
    for first in board.cells().filter(|&cell| start.is_none_or(|start| start == cell)) {
        if is_seen[first as usize] {
            continue;
        }
        part.explore(graph, first, |_| true);
        part.cells.iter().for_each(|&cell| is_seen[cell as usize] = true);
        let most = match end {
            Some(end) if !part.contains(end) => 0,
            Some(end) if is_closed && !graph.joins(first, end) => 0,
            _ if is_closed => part.most_on_a_circuit(),
            Some(end) if end == first => 1,
            Some(end) => part.most_between(end),
            None if start.is_some() => part.most_from_first(),
            None => part.most_on_a_path(),
        };
        regions.push(Region { cells: part.cells.clone(), most, alternates: part.alternates() });
    }
    regions.sort_by_key(|region| std::cmp::Reverse(region.most));
    regions
}

impl Search<'_> {
    pub(super) fn crossing(&mut self, mut regions: Vec<Region>) -> Outcome<Ending> {
        self.control.stage("Looking for a tour");
        for place in 0..regions.len() {
            if let Some(ending) = self.tracker.ending() {
                return Ok(ending);
            }
            if regions[place].most > self.cells() {
                self.try_tour(&mut regions[place])?;
                self.tighten(regions.iter().map(|region| region.most));
            }
        }
        self.control.stage("Lengthening the path");
        let mut random = Random::new(self.request.seed);
        let rounds = ROUNDS.saturating_mul(self.request.budget.effort);
        // The regions are taken one after another, each with an even share of the rounds left.
        for place in 0..regions.len() {
            let cells = self.cells();
            let open = regions[place..].iter().filter(|region| region.most > cells).count() as u32;
            if regions[place].most > cells && self.tracker.ending().is_none() {
                let share = rounds.saturating_sub(self.tracker.round) / open.min(ROUNDS);
                if self.lengthen(&regions[place], share, rounds, random.fork())? {
                    regions[place].most = 0;
                }
            }
        }
        if self.tracker.ending() != Some(Ending::BoundMet)
            && regions.iter().all(|region| region.most <= self.cells())
        {
            return Ok(Ending::SearchedEverything);
        }
        self.tighten(regions.iter().map(|region| region.most));
        Ok(self.tracker.ending().unwrap_or(Ending::BudgetSpent))
    }

    /// If the region has no tour, its bound falls.
    fn try_tour(&mut self, region: &mut Region) -> Outcome<()> {
        let Wanted { is_closed, end, .. } = self.wanted;
        if region.most < region.cells.len() {
            return Ok(());
        }
        let mut is_inside = vec![false; self.graph.len()];
        region.cells.iter().for_each(|&cell| is_inside[cell as usize] = true);
        let holes = (0..self.graph.len() as Cell).filter(|&cell| !is_inside[cell as usize]);
        let board = self.request.question.board.clone().with_holes(holes.collect())?;
        let tours = Question { board, ..self.request.question.clone() };
        match search::find(&tours, self.request.seed, &self.control.quiet()) {
            Ok(Answer::Found { tour, .. }) if is_grown_backwards(&tours) => {
                self.offer(tour.reversed().cells)?;
            }
            Ok(Answer::Found { tour, .. }) => self.offer(tour.into_route().cells)?,
            Ok(Answer::None(_)) => {
                let keeps_parity = region.alternates && (is_closed || end.is_some());
                region.most = region.most.saturating_sub(1 + usize::from(keeps_parity));
            }
            Err(Halt::Undecided(Undecided::Limit(_))) => {}
            Err(halt) => return Err(halt),
        }
        Ok(())
    }

    /// Returns whether the region is proved to have no longer path.
    fn lengthen(&mut self, region: &Region, share: u32, of: u32, random: Random) -> Outcome<bool> {
        let starts = if self.wanted.start.is_some() { &region.cells[..1] } else { &region.cells };
        let mut wanderer = Wanderer::new(self.graph, self.wanted, starts[0], random);
        let mut exhaust = Exhaust::new(self.graph, self.wanted, starts.to_vec());
        // A small region is settled in a turn or two, and so uses up no round.
        for turn in 1..=share.max(1).saturating_mul(TURNS) {
            self.control.check()?;
            let work = WALKING.min(1024 * region.cells.len() as u64 * u64::from(turn));
            wanderer.wander(work, region.most);
            let to_beat = self.cells().max(wanderer.best.len());
            let is_settled = to_beat >= region.most || exhaust.advance(to_beat, SEARCHING);
            if is_settled || turn % TURNS == 0 {
                self.tracker.round += u32::from(!is_settled);
                let is_walked = wanderer.best.len() >= exhaust.best.len();
                self.offer(if is_walked { &wanderer.best } else { &exhaust.best }.clone())?;
                self.control.advance(self.tracker.round.into(), of.into());
                if is_settled || self.tracker.ending().is_some() {
                    return Ok(is_settled);
                }
            }
        }
        Ok(false)
    }
}
