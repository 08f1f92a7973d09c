//! A solver that reasons as a person does. It looks only at the numbers on the board, so that each
//! step can be explained from what the player sees.

use crate::graph::numbering::Grid;
use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};
use std::cell::Cell;

/// A trial is followed for so many rounds of simpler steps, which a person can still hold in mind.
const TRIAL_ROUNDS: usize = 3;

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// Why a number must go on a cell, from the plainest reason to the least plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rule {
    /// It is the only free cell a move from both of the number's neighbours.
    Between,
    /// It is the only free cell a move from the one neighbour that is placed.
    OnlyMove,
    /// The cell has only two ways in and out, and the number is the only one that fits them.
    TwoWays,
    /// It is the only cell the right number of moves from the nearest numbers on either side.
    OnlyRoute,
    /// No other number can reach the cell and leave it again.
    OnlyNumber,
    /// The number has one other cell, which soon leads to a dead end.
    Trial,
    /// None of the above applies, and it is read from a solution.
    Search,
    /// In a checkpoint path, every other turn is wrong.
    Turn,
    /// In a word tour, the text goes on with the cell's letter.
    Letter,
}

impl Rule {
    pub fn level(self) -> Level {
        match self {
            Self::Between | Self::OnlyMove | Self::Turn | Self::Letter => Level::Easy,
            Self::TwoWays | Self::OnlyRoute | Self::OnlyNumber => Level::Medium,
            Self::Trial | Self::Search => Level::Hard,
        }
    }
}

/// In the grid's terms.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub rule: Rule,
    pub number: usize,
    pub cell: usize,
    /// The cell that a trial ruled out.
    pub rival: Option<usize>,
}

/// A number has no cell left, or a cell no number.
struct DeadEnd;

#[derive(Clone)]
pub(super) struct Position<'a> {
    grid: &'a Grid,
    /// Each number's cell.
    pub holders: Vec<Option<usize>>,
    /// Each cell's number.
    numbers: Vec<Option<usize>>,
    /// How many times the whole board has been looked over.
    rounds: &'a Cell<u64>,
}

impl<'a> Position<'a> {
    pub fn new(grid: &'a Grid, rounds: &'a Cell<u64>) -> Self {
        let nothing = vec![None; grid.moves.len()];
        let mut position = Self { grid, holders: nothing.clone(), numbers: nothing, rounds };
        grid.clues.iter().for_each(|&(cell, number)| position.place(number, cell));
        position
    }

    /// The number before and the number after.
    pub fn beside(&self, number: usize) -> [Option<usize>; 2] {
        let last = self.holders.len() - 1;
        let round = |other| self.grid.closed.then_some(other);
        [number.checked_sub(1).or(round(last)), (number < last).then_some(number + 1).or(round(0))]
    }

    /// The nearest placed numbers before and after.
    pub fn anchors(&self, number: usize) -> [Option<usize>; 2] {
        [0, 1].map(|way| {
            let onward = std::iter::successors(Some(number), |&other| self.beside(other)[way]);
            onward.take(self.holders.len()).find(|&other| self.holders[other].is_some())
        })
    }

    /// The neighbours by which a tour could still enter or leave a free cell.
    pub fn ways(&self, cell: usize) -> impl Iterator<Item = usize> {
        let lacks_neighbour = |number| {
            self.beside(number).into_iter().flatten().any(|other| self.holders[other].is_none())
        };
        let moves = self.grid.moves[cell].iter().copied();
        moves.filter(move |&other| self.numbers[other].is_none_or(lacks_neighbour))
    }

    /// Whether the cell is free, and a move from each of the number's neighbours that is placed.
    fn fits(&self, number: usize, cell: usize) -> bool {
        let [before, after] = self.beside(number).map(|other| self.holders[other?]);
        let leads =
            |from: usize, to| self.grid.moves[from].contains(&to) && self.grid.leads(from, to);
        self.numbers[cell].is_none()
            && before.is_none_or(|before| leads(before, cell))
            && after.is_none_or(|after| leads(cell, after))
    }

    /// A step that clashes with an earlier one is left out, and shows as a dead end next round.
    fn place(&mut self, number: usize, cell: usize) {
        if self.holders[number].is_none() && self.fits(number, cell) {
            self.holders[number] = Some(cell);
            self.numbers[cell] = Some(number);
        }
    }

    /// For each number, the cells that are the right number of moves, over free cells, from the
    /// nearest placed numbers.
    fn candidates(&self) -> Vec<Vec<usize>> {
        let size = self.holders.len();
        let free = Vec::from_iter((0..size).filter(|&cell| self.numbers[cell].is_none()));
        let mut candidates =
            Vec::from_iter(self.holders.iter().map(|holder| holder.map(|c| vec![c])));
        // Each layer marks the cells that it reaches with a stamp of its own.
        let mut stamps = vec![0; size];
        let mut stamp = 0;
        for way in [1, 0] {
            for placed in (0..size).filter(|&number| self.holders[number].is_some()) {
                let mut from = placed;
                while let Some(number) =
                    self.beside(from)[way].filter(|&n| self.holders[n].is_none())
                {
                    stamp += 1;
                    let mut reached = Vec::new();
                    for &cell in candidates[from].iter().flatten() {
                        for &next in &self.grid.moves[cell] {
                            let [earlier, later] =
                                if way == 1 { [cell, next] } else { [next, cell] };
                            let is_new = self.numbers[next].is_none() && stamps[next] != stamp;
                            if is_new && self.grid.leads(earlier, later) {
                                stamps[next] = stamp;
                                reached.push(next);
                            }
                        }
                    }
                    candidates[number].get_or_insert(reached).retain(|&cell| stamps[cell] == stamp);
                    from = number;
                }
            }
        }
        candidates.into_iter().map(|cells| cells.unwrap_or_else(|| free.clone())).collect()
    }

    /// The steps that look for a number's cell.
    fn number_steps(&self, candidates: &[Vec<usize>]) -> Result<Vec<Step>, DeadEnd> {
        let mut steps = Vec::new();
        for number in (0..candidates.len()).filter(|&number| self.holders[number].is_none()) {
            let cell = match candidates[number][..] {
                [] => return Err(DeadEnd),
                [cell] => cell,
                _ => continue,
            };
            let holders = self.beside(number).map(|other| self.holders[other?]);
            let has_one_fit = |from: usize| {
                self.grid.moves[from].iter().filter(|&&to| self.fits(number, to)).count() == 1
            };
            let rule = match holders {
                [Some(from), Some(_)] if has_one_fit(from) => Rule::Between,
                [Some(from), None] | [None, Some(from)] if has_one_fit(from) => Rule::OnlyMove,
                _ => Rule::OnlyRoute,
            };
            steps.push(Step { rule, number, cell, rival: None });
        }
        Ok(steps)
    }

    /// The steps that look for a cell's number.
    fn cell_steps(&self, candidates: &[Vec<usize>]) -> Result<Vec<Step>, DeadEnd> {
        let mut visitors = vec![Vec::new(); candidates.len()];
        for (number, cells) in candidates.iter().enumerate() {
            cells.iter().for_each(|&cell| visitors[cell].push(number));
        }
        let mut steps = Vec::new();
        for cell in (0..candidates.len()).filter(|&cell| self.numbers[cell].is_none()) {
            let can_pass = |&&number: &&usize| {
                let [Some(before), Some(after)] = self.beside(number) else { return true };
                let doors = |number: usize| {
                    let visitors = &visitors;
                    let moves = self.grid.moves[cell].iter();
                    moves.filter(move |&&door| visitors[door].binary_search(&number).is_ok())
                };
                doors(before).any(|entry| doors(after).any(|exit| exit != entry))
            };
            let mut numbers = visitors[cell].iter().filter(can_pass);
            let &number = numbers.next().ok_or(DeadEnd)?;
            if numbers.next().is_none() {
                let is_passage =
                    self.ways(cell).count() == 2 && !self.beside(number).contains(&None);
                let rule = if is_passage { Rule::TwoWays } else { Rule::OnlyNumber };
                steps.push(Step { rule, number, cell, rival: None });
            }
        }
        Ok(steps)
    }

    fn trials(&self, candidates: &[Vec<usize>], control: &Control) -> Vec<Step> {
        let fails = |number, cell| {
            let mut trial = self.clone();
            trial.place(number, cell);
            (0..TRIAL_ROUNDS).any(|_| trial.advance(Level::Medium, control).is_err())
        };
        let trial = |(number, cells): (usize, &Vec<usize>)| {
            let &[first, second] = &cells[..] else { return None };
            let pairs = [(first, second), (second, first)];
            let (cell, rival) = pairs.into_iter().find(|pair| fails(number, pair.1))?;
            Some(Step { rule: Rule::Trial, number, cell, rival: Some(rival) })
        };
        candidates.iter().enumerate().take_while(|_| !control.stopped()).filter_map(trial).collect()
    }

    /// Every step that is open at this level. Trials are made only if there is no other.
    fn steps(&self, level: Level, control: &Control) -> Result<Vec<Step>, DeadEnd> {
        self.rounds.set(self.rounds.get() + 1);
        let candidates = self.candidates();
        let mut steps = self.number_steps(&candidates)?;
        if level >= Level::Medium {
            steps.extend(self.cell_steps(&candidates)?);
        }
        if level == Level::Hard && steps.is_empty() {
            steps = self.trials(&candidates, control);
        }
        steps.retain(|step| step.rule.level() <= level);
        Ok(steps)
    }

    /// Takes every step that is open, and says whether there was any.
    fn advance(&mut self, level: Level, control: &Control) -> Result<bool, DeadEnd> {
        let steps = self.steps(level, control)?;
        steps.iter().for_each(|step| self.place(step.number, step.cell));
        Ok(!steps.is_empty())
    }

    /// Takes every easy step, and those that they open, without looking over the whole board.
    fn take_easy_steps(&mut self) {
        let mut waiting = Vec::from_iter(0..self.holders.len());
        while let Some(number) = waiting.pop() {
            let from = self.beside(number).into_iter().find_map(|other| self.holders[other?]);
            let Some(from) = from.filter(|_| self.holders[number].is_none()) else { continue };
            let mut fits = self.grid.moves[from].iter().filter(|&&to| self.fits(number, to));
            let (Some(&cell), None) = (fits.next(), fits.next()) else { continue };
            self.place(number, cell);
            // Only the numbers beside this one, and those that could have had its cell, are changed.
            let near = self.grid.moves[cell].iter().filter_map(|&other| self.numbers[other]);
            waiting.extend(near.chain([number]).flat_map(|placed| self.beside(placed)).flatten());
        }
    }

    /// Whether steps of this level fill the board, which must have a solution. If they do, it has
    /// no other. `enough` is a number from which the rest are known to follow.
    pub fn fills_at(
        mut self,
        level: Level,
        enough: Option<usize>,
        control: &Control,
    ) -> Outcome<bool> {
        loop {
            control.check()?;
            self.take_easy_steps();
            // Trials have a horizon, so more numbers may yet make one fail to show.
            let is_enough = |number: usize| level < Level::Hard && self.holders[number].is_some();
            if enough.is_some_and(is_enough) || !self.holders.contains(&None) {
                return Ok(true);
            }
            if level == Level::Easy || !matches!(self.advance(level, control), Ok(true)) {
                return control.check().map(|()| false);
            }
        }
    }

    pub fn plainest_step(&self, control: &Control) -> Option<Step> {
        self.steps(Level::Hard, control).ok()?.into_iter().min_by_key(|step| step.rule)
    }
}

/// Of a grid with exactly one solution.
pub(super) fn level(grid: &Grid, control: &Control) -> Outcome<Level> {
    for level in [Level::Easy, Level::Medium] {
        if Position::new(grid, &Cell::new(0)).fills_at(level, None, control)? {
            return Ok(level);
        }
    }
    Ok(Level::Hard)
}
