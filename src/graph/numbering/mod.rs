//! The search for numberings of a grid.

mod matching;
mod state;
mod tree;
mod varying;

pub use varying::Varying;

use crate::board::Cell;
use crate::graph::{Graph, vertex_among};
use crate::question::{Clue, Question, text};
use crate::run::{Control, Outcome};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use state::State;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tree::{Aim, Pause, Tree};

/// The most cells that a graph may have.
pub const MAX_CELLS: u32 = 1024;
/// A search is not started afresh after so many solutions, since each must then be remembered.
const MOST_REMEMBERED: usize = 4096;
/// Each fresh start has this fraction more steps than the last. Many short runs beat few long ones.
const PATIENCE_DIVISOR: u64 = 12;
/// After so many fresh starts, only one in so many is without the slower [`Aim::Untangle`].
const PLAIN_STARTS: u32 = 4;
/// Subtrees differ widely in size, so there are many for each thread.
const SUBTREES: usize = 512;
/// Each holds a whole state, so a large board has fewer.
const MOST_SUBTREE_CELLS: usize = 1 << 17;

/// A question's moves and clues. Its cells are vertices, and they and the numbers count from 0.
#[derive(Clone)]
pub struct Grid {
    /// The board's cell for each.
    pub cells: Vec<Cell>,
    /// The cells that are a move from each, or from which it is one.
    pub moves: Vec<Vec<usize>>,
    pub ways: Ways,
    pub closed: bool,
    /// Each is a cell and its number.
    pub clues: Vec<(usize, usize)>,
    pub through: Vec<[usize; 2]>,
    /// Cells to visit in this order. The first and the last are among the clues.
    pub checkpoints: Vec<usize>,
    /// For each cell, the numbers at which the words have its letter. Empty if there are no letters.
    pub spelt_at: Vec<Vec<usize>>,
}

/// What limits a move, beyond its two cells.
#[derive(Clone)]
pub enum Ways {
    Either,
    /// For each cell, those of its moves that lead away from it.
    Onward(Vec<Vec<usize>>),
    /// For each cell, those of its moves that the second of two pieces makes.
    Second(Vec<Vec<usize>>),
}

impl Ways {
    fn of(question: &Question, cells: &[Cell], moves: &[Vec<usize>]) -> Self {
        let those = |is_one: &dyn Fn(Cell, Cell) -> bool| {
            let of_cell = |(&from, moves): (&Cell, &Vec<usize>)| {
                moves.iter().copied().filter(|&to| is_one(from, cells[to])).collect()
            };
            cells.iter().zip(moves).map(of_cell).collect()
        };
        if let Some([_, second]) = question.piece.by_turns() {
            Self::Second(those(&|from, to| second.connects(&question.board, from, to)))
        } else if question.is_one_way() {
            let is_named_back = |from, to| question.through_one_way.contains(&[to, from]);
            Self::Onward(those(&|from, to| question.allows(from, to) && !is_named_back(from, to)))
        } else {
            Self::Either
        }
    }
}

impl Grid {
    /// The question's symmetry is not looked at.
    pub fn of(question: &Question, control: &Control) -> Outcome<Self> {
        // The ends and the route begun are among the pins.
        let Question {
            board: _,
            piece: _,
            closed,
            through,
            avoid,
            checkpoints,
            letters,
            words: _,
            start: _,
            end: _,
            begun: _,
            clues: _,
            symmetry: _,
            with: _,
            through_one_way,
            // The ways look it up.
            avoid_one_way: _,
        } = question;
        let graph = Graph::of_small(question, control)?;
        let vertex = |cell| graph.vertex(cell) as usize;
        let mut moves = graph.lists();
        for [a, b] in avoid.iter().map(|ends| ends.map(vertex)) {
            moves[a].retain(|&other| other != b);
            moves[b].retain(|&other| other != a);
        }
        let mut ways = Ways::of(question, graph.cells(), &moves);
        // Two cells are a circuit if the piece can go there and back, and then either path is one.
        if let (true, &[first, second]) = (*closed, graph.cells()) {
            let closes = question.piece.closes(&question.board, &[first, second]);
            if !(closes && question.allows(first, second) && question.allows(second, first)) {
                moves.iter_mut().for_each(Vec::clear);
            }
            ways = Ways::Either;
        }
        let clue = |(cell, number): Clue| (vertex(cell), number as usize - 1);
        let mut places = FxHashMap::<String, Vec<usize>>::default();
        for (number, syllable) in question.syllables().iter().enumerate() {
            places.entry(text::key(syllable.text)).or_default().push(number);
        }
        let places_of =
            |letter: &String| places.get(&text::key(letter)).cloned().unwrap_or_default();
        Ok(Self {
            cells: graph.cells().to_vec(),
            closed: *closed && moves.len() != 2,
            moves,
            ways,
            clues: question.pins().into_iter().map(clue).collect(),
            through: through.iter().chain(through_one_way).map(|ends| ends.map(vertex)).collect(),
            checkpoints: checkpoints.iter().copied().map(vertex).collect(),
            spelt_at: letters.iter().map(places_of).collect(),
        })
    }

    /// Whether one of the moves may be made in this direction.
    #[inline]
    pub fn leads(&self, from: usize, to: usize) -> bool {
        if let Ways::Onward(onward) = &self.ways { onward[from].contains(&to) } else { true }
    }

    pub fn vertex(&self, cell: Cell) -> usize {
        vertex_among(&self.cells, cell) as usize
    }
}

/// Why a visit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exhausted,
    Stopped,
    OutOfSteps,
}

/// Is given the cells of a solution, in the order of their numbers.
pub type Visitor<'a> = &'a mut dyn FnMut(&[u16]) -> ControlFlow<()>;

/// Calls the copy of a function whose sets are just wide enough.
macro_rules! sized {
    ($function:ident($grid:expr, $($argument:expr),*)) => {
        match $grid.moves.len() {
            ..=64 => $function::<1>($grid, $($argument),*),
            65..=128 => $function::<2>($grid, $($argument),*),
            129..=192 => $function::<3>($grid, $($argument),*),
            193..=448 => $function::<7>($grid, $($argument),*),
            _ => $function::<16>($grid, $($argument),*),
        }
    };
}

/// Gives each solution once, in an order that depends on the graph alone.
pub fn visit(grid: &Grid, steps: u64, control: &Control, visitor: Visitor) -> Outcome<Ending> {
    match grid.moves.len() {
        1 if grid.closed || grid.spelt_at.iter().any(Vec::is_empty) => {
            return Ok(Ending::Exhausted);
        }
        1 => return Ok(if visitor(&[0]).is_break() { Ending::Stopped } else { Ending::Exhausted }),
        _ => {}
    }
    sized!(visit_sized(grid, steps, control, visitor))
}

/// On every thread. It is for many solutions, and three cells or more: [`visit`] is for the rest.
pub fn count(grid: &Grid, control: &Control) -> Outcome<u64> {
    sized!(count_sized(grid, control))
}

/// The cells whose number is not the same in every solution, as far as it gets in so many steps or
/// before it is stopped. `solutions` are some of them, and at least one.
pub fn varying(grid: &Grid, solutions: &[Vec<u16>], steps: u64, control: &Control) -> Varying {
    use varying::search;
    sized!(search(grid, solutions, steps, control))
}

fn root<const W: usize>(grid: &Grid) -> Option<State<W>> {
    State::new(grid).ok().filter(State::has_matching)
}

fn visit_sized<const W: usize>(
    grid: &Grid,
    steps: u64,
    control: &Control,
    visitor: Visitor,
) -> Outcome<Ending> {
    let Some(root) = root::<W>(grid) else { return Ok(Ending::Exhausted) };
    visit_from(&root, &mut Tree::new(&root, Aim::Settle), steps, control, visitor)
}

/// One bad choice near the top can cost more than all the rest, so a search that finds nothing
/// for a while starts afresh, with more patience. The tree must stand at `root`.
fn visit_from<const W: usize>(
    root: &State<W>,
    tree: &mut Tree<W>,
    steps: u64,
    control: &Control,
    visitor: Visitor,
) -> Outcome<Ending> {
    let mut seen = FxHashSet::<Vec<u16>>::default();
    let mut patience = 2 * root.slots.len() as u64;
    let mut starts: u32 = 0;
    loop {
        let may_restart = seen.len() < MOST_REMEMBERED;
        let is_untangling = may_restart && starts >= PLAIN_STARTS && starts % PLAIN_STARTS != 1;
        tree.aim = if is_untangling { Aim::Untangle } else { Aim::Settle };
        let limit = if may_restart { steps.min(tree.steps + patience) } else { steps };
        match tree.walk(limit, control)? {
            Pause::Found if seen.contains(tree.path()) => {}
            Pause::Found => {
                let path = tree.path().to_vec();
                if visitor(&path).is_break() {
                    return Ok(Ending::Stopped);
                }
                if may_restart {
                    seen.insert(path);
                }
            }
            Pause::Exhausted => return Ok(Ending::Exhausted),
            Pause::OutOfSteps if tree.steps >= steps => return Ok(Ending::OutOfSteps),
            Pause::OutOfSteps => {
                patience += patience / PATIENCE_DIVISOR + 1;
                starts += 1;
                tree.restart(root);
            }
        }
    }
}

fn count_sized<const W: usize>(grid: &Grid, control: &Control) -> Outcome<u64> {
    let mut subtrees = VecDeque::from_iter(root::<W>(grid));
    let total = AtomicU64::new(0);
    while subtrees.len() < SUBTREES.min(MOST_SUBTREE_CELLS / grid.moves.len()) {
        control.check()?;
        let Some(state) = subtrees.pop_front() else { break };
        let Some(choice) = Tree::new(&state, Aim::Count).choose() else {
            total.fetch_add(1, Relaxed);
            continue;
        };
        for holds in [true, false] {
            let mut branch = state.clone();
            subtrees.extend(branch.decide(choice, holds).is_ok().then_some(branch));
        }
    }
    let done = AtomicU64::new(0);
    subtrees.par_iter().with_max_len(1).try_for_each(|subtree| -> Outcome<()> {
        let mut tree = Tree::new(subtree, Aim::Count);
        while let Pause::Found = tree.walk(u64::MAX, control)? {
            total.fetch_add(1, Relaxed);
        }
        control.advance(done.fetch_add(1, Relaxed) + 1, subtrees.len() as u64);
        Ok(())
    })?;
    Ok(total.into_inner())
}
