//! Depth-first search. It branches on a move of the cell that has the fewest ways left.

use super::state::{Choice, Clash, State};
use crate::run::{Control, Outcome, Random};

/// Each cell starts with so many clashes, so that the first few real ones do not decide too much.
const FIRST_CLASHES: u32 = 10;

/// What the branching is tuned for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// A solution or a proof that there is none: go where clashes have been commonest.
    Settle,
    /// The same, where few clues leave long stretches that may wall cells off: decide which stretch a
    /// cell is in, and keep at each step only the numbers that leave every other cell one of its own.
    Untangle,
    /// A small tree, when solutions are many: go where the numbers are best known.
    Count,
}

/// Why a walk of the tree has paused.
pub enum Pause {
    /// [`Tree::path`] is a solution.
    Found,
    Exhausted,
    OutOfSteps,
}

pub struct Tree<const W: usize> {
    /// Up to `depth`, each is a state whose second branch is still to be tried. More are kept, so
    /// that a step need not allocate.
    states: Vec<State<W>>,
    choices: Vec<Choice>,
    /// Whether the deepest state has been dealt with.
    is_spent: bool,
    /// For each cell, how many clashes have shown there.
    clashes: Vec<u32>,
    /// Each cell's number in the last solution, near which the next is sought. At first, 0.
    guide: Vec<u16>,
    random: Random,
    pub steps: u64,
    pub aim: Aim,
    /// Room for [`State::keep_matchable`].
    owners: Vec<Option<usize>>,
}

impl<const W: usize> Tree<W> {
    pub fn new(root: &State<W>, aim: Aim) -> Self {
        Self {
            states: vec![root.clone()],
            choices: Vec::new(),
            is_spent: false,
            clashes: vec![FIRST_CLASHES; root.slots.len()],
            guide: vec![0; root.slots.len()],
            random: Random::new(0),
            steps: 0,
            aim,
            owners: vec![None; root.slots.len()],
        }
    }

    /// Goes back to the top, but remembers the clashes.
    pub fn restart(&mut self, root: &State<W>) {
        self.states[0].copy_from(root);
        self.choices.clear();
        self.is_spent = false;
    }

    /// The cells in the order of their numbers.
    pub fn path(&self) -> &[u16] {
        &self.states[self.choices.len()].holders
    }

    /// Goes on until something is found, or `steps` reaches `limit`.
    pub fn walk(&mut self, limit: u64, control: &Control) -> Outcome<Pause> {
        while self.steps < limit {
            control.check()?;
            if let Some(pause) = self.step() {
                return Ok(pause);
            }
        }
        Ok(Pause::OutOfSteps)
    }

    #[inline(never)]
    fn step(&mut self) -> Option<Pause> {
        let depth = self.choices.len();
        let outcome = if self.is_spent {
            let Some(choice) = self.choices.pop() else { return Some(Pause::Exhausted) };
            self.states[depth - 1].decide(choice, false)
        } else if let Some(choice) = self.choose() {
            if self.states.len() == depth + 1 {
                self.states.push(self.states[depth].clone());
            }
            let (above, below) = self.states.split_at_mut(depth + 1);
            below[0].copy_from(&above[depth]);
            self.choices.push(choice);
            below[0].decide(choice, true)
        } else {
            self.is_spent = true;
            for (number, &cell) in (0..).zip(&self.states[depth].holders) {
                self.guide[usize::from(cell)] = number;
            }
            return Some(Pause::Found);
        };
        let outcome = outcome.and_then(|()| match self.aim {
            Aim::Untangle => self.states[self.choices.len()].keep_matchable(&mut self.owners),
            Aim::Settle | Aim::Count => Ok(()),
        });
        self.steps += 1;
        self.is_spent = outcome.is_err();
        if let Err(Clash(cell)) = outcome {
            self.clashes[cell] = self.clashes[cell].saturating_add(1);
        }
        None
    }

    /// `None` once every number is placed.
    pub fn choose(&mut self) -> Option<Choice> {
        let state = &self.states[self.choices.len()];
        let blank = state.totals.blank.first()?;
        let size = state.slots.len();
        let start = self.random.below(size);
        if self.aim == Aim::Untangle {
            return self.choose_side(start);
        }
        // The least cost so far, as a fraction, and its cell.
        let mut best = (1, 0, None);
        for cell in (start..size).chain(0..start) {
            let slot = &state.slots[cell];
            let open = u64::from(slot.open.len());
            if open == 0 {
                continue;
            }
            // Twice the number of ways to give it the moves that it lacks.
            let ways = if slot.taken == 1 { 2 * open } else { open * (open - 1) };
            let (cost, weight) = match self.aim {
                Aim::Settle | Aim::Untangle => (ways, u64::from(self.clashes[cell])),
                Aim::Count => (ways * u64::from(slot.numbers.len()), 1),
            };
            if cost * best.1 < best.0 * weight {
                best = (cost, weight, Some(cell));
            }
        }
        let Some(cell) = best.2 else {
            // The diagram is whole, but may be numbered in several ways.
            let number = state.slots[blank].numbers.first()?;
            return Some(Choice::Number { cell: blank, number });
        };
        let rank = |&other: &usize| {
            let is_new = self.guide[cell].abs_diff(self.guide[other]) != 1;
            (is_new, state.slots[other].open.len(), other < start)
        };
        Some(Choice::Move(cell, state.slots[cell].open.members().min_by_key(rank)?))
    }

    /// Parts at their widest gap the numbers of the cell that has the fewest for its clashes. The
    /// side that comes first is that of the last solution, or else that of the matching.
    fn choose_side(&self, start: usize) -> Option<Choice> {
        let state = &self.states[self.choices.len()];
        let blanks =
            (start..state.slots.len()).chain(0..start).filter(|&cell| state.totals.blank.has(cell));
        let weighed = |cell: usize, other: usize| {
            u64::from(state.slots[cell].numbers.len()) * u64::from(self.clashes[other])
        };
        let cell = blanks.min_by(|&a, &b| weighed(a, b).cmp(&weighed(b, a)))?;
        let numbers = state.slots[cell].numbers;
        let pairs = numbers.members().zip(numbers.members().skip(1)).zip(1..);
        let rank = |&((low, high), place): &((usize, usize), u32)| {
            (high - low, place.min(numbers.len() - place))
        };
        let ((_, number), _) = pairs.max_by_key(rank)?;
        let guided = Some(usize::from(self.guide[cell])).filter(|&number| numbers.has(number));
        let own =
            guided.or_else(|| numbers.members().find(|&number| self.owners[number] == Some(cell)));
        Some(Choice::Side { cell, number, is_below: own.is_none_or(|own| own < number) })
    }
}
