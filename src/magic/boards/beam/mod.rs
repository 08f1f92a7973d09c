//! A beam search that lays a tour as four strands at once.
//!
//! In many magic tours the four quarters run side by side, two rising and two falling, so that
//! their numbers balance on each line as they go. So the search numbers a cell for each quarter in
//! turn, outwards from N/4 and 3N/4, and keeps only the layouts whose lines are nearest to balance.
//! It finds tours quickly, and proves nothing when it fails.

mod cells;
mod score;
mod strands;

use super::plan::Plan;
use crate::board::Cell;
use crate::run::{Control, Outcome, Random};
use cells::Cells;
use rustc_hash::FxHashSet;
use score::{Balance, Weights};
use strands::Step;

pub const MAX_CELLS: usize = Cells::CAPACITY;
/// Ranks, files and diagonals.
pub const MAX_LINES: usize = 32;
/// How many layouts are extended between looks for a stop.
const BATCH: usize = 1 << 10;

pub fn fits(ranks: u32, files: u32, diagonal: bool) -> bool {
    let lines = (ranks + files) as usize + 2 * usize::from(diagonal);
    (ranks * files) as usize <= MAX_CELLS && lines <= MAX_LINES
}

/// Four strands, part of the way along.
#[derive(Clone, Copy)]
struct Layout {
    free: Cells,
    /// The cell that each strand has reached.
    heads: [u8; 4],
    /// How many free cells have only one way in, and so must be ends of the tour.
    ends: u8,
    /// The price of the free region's ragged edge.
    raggedness: i32,
    /// Of the free cells and the lines' sums.
    hash: u64,
    lines: [Balance; MAX_LINES],
}

impl Layout {
    #[inline]
    fn head(&self, strand: usize) -> usize {
        self.heads[strand].into()
    }
}

/// A layout and one more cell. The cheapest comes first, and no two are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    price: i32,
    parent: u32,
    cell: u8,
    ends: u8,
}

pub struct Beam<'a> {
    plan: &'a Plan,
    steps: Vec<Step>,
    /// For each cell: those a move away, those that touch a side, and the rest of its 2×2 block.
    moves: Vec<Cells>,
    touching: Vec<Cells>,
    block: Vec<Cells>,
    weights: Weights,
    /// A random word for each cell, and then for each line.
    keys: Vec<u64>,
}

impl<'a> Beam<'a> {
    /// Each beam draws weights of its own, since no one set suits every board.
    pub fn new(plan: &'a Plan, random: &mut Random) -> Self {
        let size = plan.size();
        let sets = |is_related: &dyn Fn(usize, usize) -> bool| {
            let set = |cell| (0..size).filter(|&other| is_related(cell, other)).collect();
            Vec::from_iter((0..size).map(set))
        };
        let place = |cell: usize| (cell / plan.files, cell % plan.files);
        let touches = |a, b| place(a).0.abs_diff(place(b).0) + place(a).1.abs_diff(place(b).1) == 1;
        let block = |cell| (place(cell).0 / 2, place(cell).1 / 2);
        let weights = Weights::drawn(random);
        let key = |_| (0..4).fold(0, |key, _| key << 16 | random.below(1 << 16) as u64);
        Self {
            plan,
            steps: strands::steps(size),
            moves: sets(&|a, b| plan.moves[a].contains(&b)),
            touching: sets(&touches),
            block: sets(&|a, b| a != b && block(a) == block(b)),
            weights,
            keys: (0..size + MAX_LINES).map(key).collect(),
        }
    }

    /// The magic tours that are reached by keeping `width` layouts at each step.
    pub fn run(&self, width: usize, control: &Control) -> Outcome<Vec<Vec<Cell>>> {
        let mut layouts = vec![self.empty_layout()];
        let mut history: Vec<Vec<Candidate>> = Vec::new();
        let mut candidates = Vec::new();
        for step in &self.steps {
            candidates.clear();
            for (first, batch) in (0..).step_by(BATCH).zip(layouts.chunks(BATCH)) {
                control.check()?;
                for (parent, layout) in (first..).zip(batch) {
                    self.offer(layout, parent, step, &mut candidates);
                }
            }
            if candidates.len() > width {
                candidates.select_nth_unstable(width);
                candidates.truncate(width);
            }
            // Selection leaves an order that may differ between platforms.
            candidates.sort_unstable_by_key(|candidate| (candidate.parent, candidate.cell));
            let kept;
            (layouts, kept) = self.take(&layouts, &candidates, step);
            history.push(kept);
        }
        Ok((0..layouts.len()).map(|last| self.traced(&history, last)).collect())
    }

    fn empty_layout(&self) -> Layout {
        let mut lines = [Balance::default(); MAX_LINES];
        for (line, &length) in lines.iter_mut().zip(&self.plan.lengths) {
            line.free = length as i8;
        }
        let free = (0..self.plan.size()).collect();
        Layout { free, heads: [0; 4], ends: 0, raggedness: 0, hash: 0, lines }
    }

    /// Prices each cell that the step could number.
    #[inline(never)]
    fn offer(&self, layout: &Layout, parent: u32, step: &Step, candidates: &mut Vec<Candidate>) {
        let near = |cells: Cells, &strand: &usize| cells & self.moves[layout.head(strand)];
        let cells = step.links.iter().fold(layout.free, near);
        let Some(needy) = self.needy(layout, step, cells) else { return };
        let price_of = |line: usize, balance: Balance| {
            if self.plan.is_diagonal(line) {
                self.weights.of_diagonal(balance, step)
            } else {
                self.weights.of_line(balance, step)
            }
        };
        let mut prices = [0; MAX_LINES];
        for (line, price) in prices[..self.plan.lengths.len()].iter_mut().enumerate() {
            *price = price_of(line, layout.lines[line]);
        }
        let before = layout.raggedness + prices.iter().sum::<i32>();
        let candidate = |cell: usize| {
            let ends = layout.ends + needy.without(cell).len() as u8;
            if ends > 2 || !self.may_start(layout, step, cell) {
                return None;
            }
            let mut price = before + self.raggedness(layout, cell) + self.weights.of_ends(ends);
            for &line in &self.plan.lines[cell] {
                let balance = layout.lines[line].after(step);
                if !step.leaves_hope(balance) {
                    return None;
                }
                price += price_of(line, balance) - prices[line];
            }
            let price = self.weights.jittered(price, layout.hash ^ self.keys[cell]);
            Some(Candidate { price, parent, cell: cell as u8, ends })
        };
        candidates.extend(cells.iter().filter_map(candidate));
    }

    /// Those of the cells that will have one way in if the strand passes them by. `None` if a cell
    /// is cut off.
    #[inline]
    fn needy(&self, layout: &Layout, step: &Step, cells: Cells) -> Option<Cells> {
        let mut needy = Cells::default();
        if step.is_start() || step.is_finish() {
            return Some(needy);
        }
        let others = (0..4).filter(|&strand| strand != step.strand);
        let open = others.map(|strand| layout.head(strand)).fold(layout.free, Cells::with);
        for cell in cells.iter() {
            match (self.moves[cell] & open).len() {
                0 => return None,
                1 => needy = needy.with(cell),
                _ => {}
            }
        }
        Some(needy)
    }

    /// Reflections put the first cell in one quarter of the board. If the piece changes colour at
    /// every move, that cell fixes the colour of every number.
    #[inline]
    fn may_start(&self, layout: &Layout, step: &Step, cell: usize) -> bool {
        let colour = |cell: usize, number: usize| (self.plan.colour(cell) + number) % 2;
        match step.index {
            0 => self.plan.is_in_first_quarter(cell),
            2 if self.plan.alternates => {
                colour(cell, step.number) == colour(layout.head(0), self.steps[0].number)
            }
            _ => true,
        }
    }

    /// Cells with few free neighbours go first, as in Warnsdorf's rule.
    #[inline]
    fn raggedness(&self, layout: &Layout, cell: usize) -> i32 {
        let free = |sets: &[Cells]| (sets[cell] & layout.free).len() as i32;
        self.weights.of_neighbours([free(&self.moves), free(&self.touching), free(&self.block)])
    }

    /// The layouts that the candidates make, with the candidate of each. Of two layouts with the
    /// same future, the first is kept.
    #[inline(never)]
    fn take(
        &self,
        layouts: &[Layout],
        candidates: &[Candidate],
        step: &Step,
    ) -> (Vec<Layout>, Vec<Candidate>) {
        let mut next = Vec::with_capacity(candidates.len());
        let mut kept = Vec::with_capacity(candidates.len());
        let mut seen = FxHashSet::with_capacity_and_hasher(candidates.len(), Default::default());
        for &candidate in candidates {
            let cell = usize::from(candidate.cell);
            let mut layout = layouts[candidate.parent as usize];
            layout.raggedness += self.raggedness(&layout, cell);
            layout.free = layout.free.without(cell);
            layout.heads[step.strand] = candidate.cell;
            layout.ends = candidate.ends;
            layout.hash = layout.hash.wrapping_add(self.keys[cell]);
            for &line in &self.plan.lines[cell] {
                layout.lines[line] = layout.lines[line].after(step);
                let key = self.keys[self.plan.size() + line];
                layout.hash = layout.hash.wrapping_add(key.wrapping_mul(step.excess as u64));
            }
            if seen.insert((layout.hash, layout.heads)) {
                next.push(layout);
                kept.push(candidate);
            }
        }
        (next, kept)
    }

    /// The tour of one of the last layouts.
    fn traced(&self, history: &[Vec<Candidate>], mut layout: usize) -> Vec<Cell> {
        let mut cells = vec![0; self.steps.len()];
        for (step, kept) in self.steps.iter().zip(history).rev() {
            cells[step.number - 1] = kept[layout].cell.into();
            layout = kept[layout].parent as usize;
        }
        cells
    }
}
