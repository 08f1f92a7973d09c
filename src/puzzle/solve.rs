//! Whether a grid has no solution, one or several, with what a setter would ask next.

use super::deduce::{self, Level};
use super::{Clue, Genre, checkpoints, lettering};
use crate::board::{Board, Cell};
use crate::error::refuse;
use crate::graph::numbering::{self, Ending, Varying};
use crate::magic::complete::{self, Completions, NoCompletion};
use crate::puzzle::PuzzleError;
use crate::question::Question;
use crate::run::{Control, Outcome, Progress};
use crate::search::{self, clued};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow;

/// The most solutions that may be listed.
pub const MAX_LIMIT: u32 = 100_000;
/// Steps times cells, for each try at doing without some clues: a few milliseconds.
const TRIMMING_WORK: u64 = 100_000;
/// Steps times cells, for finding every cell on which solutions differ: about a tenth of a second.
const COMPARING_WORK: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub puzzle: Question,
    /// The most solutions to list.
    pub limit: u32,
    pub wants_count: bool,
    /// Every rank and file must have the same sum.
    pub is_magic: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub verdict: Verdict,
    pub tours: Vec<Tour>,
    /// If it was asked for, or the search met every solution.
    pub count: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    None(Conflict),
    /// It has no level if it rests on magic sums or on moves that must be made, if it is a loop with
    /// no clue, or if the job was stopped while the level was judged.
    Unique(Option<Level>),
    Several {
        /// The cells whose number is not the same in every solution.
        differing: Vec<Cell>,
        /// If not, the search for them was given up or stopped, and there may be more.
        is_complete: bool,
        /// See [`telling_clue`].
        clue: Clue,
    },
}

/// Clues that cannot hold together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conflict {
    pub cause: Cause,
    /// In the order of their numbers.
    pub clues: Vec<Clue>,
    /// Why no magic tour fits, if that can be seen without a search.
    pub contradiction: Option<NoCompletion>,
}

/// What [`Request::search`] has found.
pub struct Found {
    pub tours: Vec<Tour>,
    contradiction: Option<NoCompletion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// The shortest way between two clues has more moves than their numbers allow.
    CluesTooFarApart {
        moves: u32,
    },
    /// Every way between two clues has an odd number of moves and they need an even one, or the
    /// other way round.
    CluesOnWrongColours,
    /// By search.
    CluesConflict,
    NoTourWithoutClues,
    NoMagicSolution,
    NoTourInOrder,
    NoTourSpellsIt,
}

impl Conflict {
    /// The cells that it is about.
    pub fn cells(&self) -> Vec<Cell> {
        let of_clues = || self.clues.iter().map(|clue| clue.0).collect();
        self.contradiction.map_or_else(of_clues, |why| why.cells())
    }
}

impl Cause {
    pub fn kind(self) -> &'static str {
        self.into()
    }
}

pub fn solve(request: &Request, control: &Control) -> Outcome<Solved> {
    request.judge(request.search(control)?, control)
}

impl Request {
    /// Enough solutions to tell one from several.
    pub fn new(puzzle: Question) -> Self {
        Self { puzzle, limit: 2, wants_count: false, is_magic: false }
    }

    /// A closed tour with no clue has no first cell and no direction, so its numberings are one
    /// solution. This is the same puzzle with its 1 in place, whose solutions come in pairs
    /// unless its moves are one-way.
    fn numbered_loop(&self) -> Option<Question> {
        let puzzle = &self.puzzle;
        let is_loop = puzzle.is_bare_loop() && !self.is_magic;
        let first = puzzle.board.cells().next()?;
        is_loop.then(|| puzzle.with_clues(vec![(first, 1)]))
    }

    fn sought(&self) -> usize {
        self.limit.max(2) as usize
    }

    /// The first half of [`solve`], which settles whether there are none, one or several.
    pub fn search(&self, control: &Control) -> Outcome<Found> {
        let puzzle = &self.puzzle;
        super::check(puzzle)?;
        if puzzle.cell_at_both_ends().is_some() {
            return Ok(Found { tours: Vec::new(), contradiction: None });
        }
        if !self.is_magic {
            control.stage("Solving");
            let mut tours = Vec::new();
            let numbered = self.numbered_loop();
            let mut reversals = HashSet::new();
            clued::visit(numbered.as_ref().unwrap_or(puzzle), control, &mut |tour| {
                if numbered.is_some() && !puzzle.is_one_way() {
                    if reversals.remove(&tour.cells[1..]) {
                        return ControlFlow::Continue(());
                    }
                    reversals.insert(Vec::from_iter(tour.cells[1..].iter().rev().copied()));
                }
                if tours.len() < self.limit as usize {
                    tour.announce(control);
                }
                tours.push(tour);
                if tours.len() < self.sought() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
            return Ok(Found { tours, contradiction: None });
        }
        if puzzle.board != Board::chess() || !puzzle.piece.is_knight() {
            refuse!(PuzzleError::MagicNeedsChessboard);
        }
        let listener = |news| match news {
            Progress::Found(route) if route.open().is_some_and(|route| !puzzle.admits(&route)) => {}
            news => control.tell(news),
        };
        let request = complete::Request { numbers: puzzle.numbers() };
        let Completions { mut tours, reason, .. } =
            complete::complete(&request, &control.heard_by(&listener))?;
        tours.retain(|tour| puzzle.admits(tour));
        Ok(Found { tours, contradiction: reason.filter(|&why| why != NoCompletion::Exhausted) })
    }

    /// The second half, from what [`Self::search`] found.
    pub fn judge(&self, found: Found, control: &Control) -> Outcome<Solved> {
        let Found { mut tours, contradiction } = found;
        let puzzle = &self.puzzle;
        let numbered = self.numbered_loop();
        let count = match &numbered {
            _ if self.is_magic || tours.len() < self.sought() => Some(tours.len() as u64),
            _ if !self.wants_count => None,
            Some(numbered) if puzzle.is_one_way() => Some(count(numbered, control)?),
            Some(numbered) => Some(count(numbered, control)? / 2),
            None => Some(count(puzzle, control)?),
        };
        let has_moves_to_make = !puzzle.through.is_empty() || !puzzle.through_one_way.is_empty();
        let verdict = match &tours[..] {
            [] if self.is_magic => Verdict::None(Conflict {
                cause: Cause::NoMagicSolution,
                clues: Vec::new(),
                contradiction,
            }),
            [] => Verdict::None(conflict(puzzle, control)?),
            [_] if self.is_magic || numbered.is_some() || has_moves_to_make => {
                Verdict::Unique(None)
            }
            [tour] => {
                let grid = clued::grid(puzzle, &Control::silent())?;
                let path = Vec::from_iter(tour.cells.iter().map(|&cell| grid.vertex(cell)));
                Verdict::Unique(match Genre::of(puzzle) {
                    Genre::Words => Some(lettering::level(puzzle)),
                    Genre::Checkpoints => Some(checkpoints::level(&grid, &path)),
                    _ => deduce::level(&grid, control).ok(),
                })
            }
            _ => self.several(&tours, control)?,
        };
        tours.truncate(self.limit as usize);
        Ok(Solved { verdict, tours, count })
    }

    fn several(&self, tours: &[Tour], control: &Control) -> Outcome<Verdict> {
        control.stage("Comparing the solutions");
        let grid = clued::grid(&self.puzzle, &Control::silent())?;
        let path = |tour: &Tour| tour.cells.iter().map(|&c| grid.vertex(c) as u16).collect();
        let paths = Vec::from_iter(tours.iter().map(path));
        let varying = if self.is_magic || tours.len() < self.sought() {
            Varying::among(&paths)
        } else if self.numbered_loop().is_some() {
            Varying { is_complete: false, ..Varying::among(&paths) }
        } else {
            let bound = COMPARING_WORK / grid.cells.len() as u64;
            let steps = if self.wants_count { u64::MAX } else { bound };
            numbering::varying(&grid, &paths, steps, control)
        };
        Ok(Verdict::Several {
            differing: varying.cells.iter().map(|&vertex| grid.cells[vertex]).collect(),
            is_complete: varying.is_complete,
            clue: telling_clue(&tours[0], &tours[1..]),
        })
    }
}

/// A count that is too great for the answer is left to the search, which will not reach it.
fn count(puzzle: &Question, control: &Control) -> Outcome<u64> {
    let count = crate::count::clued::count(puzzle, None, control)?;
    u64::try_from(count).or_else(|_| super::count(puzzle, control))
}

/// A clue that is true of the first tour, and of as few of the others as can be. None of them may
/// be the first.
pub fn telling_clue(first: &Tour, others: &[Tour]) -> Clue {
    let agreeing = |index: usize| {
        others.iter().filter(|other| other.cells[index] == first.cells[index]).count()
    };
    let open = Vec::from_iter((0..first.cells.len()).filter(|&i| agreeing(i) < others.len()));
    // Of equals, the middle one is likeliest to be far from any clue.
    let rank = |&place: &usize| (agreeing(open[place]), place.abs_diff(open.len() / 2));
    let index = (0..open.len()).min_by_key(rank).map_or(0, |place| open[place]);
    (first.cells[index], index as u32 + 1)
}

/// For a puzzle with no solution. Clues are left out, in ever smaller runs, wherever a short search
/// proves that the rest still have none. If it is stopped, more clues are named than need be.
fn conflict(puzzle: &Question, control: &Control) -> Outcome<Conflict> {
    if let Some(cell) = puzzle.cell_at_both_ends() {
        let clues = vec![(cell, 1), (cell, puzzle.board.cell_count())];
        return Ok(Conflict { cause: Cause::CluesConflict, clues, contradiction: None });
    }
    let unclued = |cause| Ok(Conflict { cause, clues: Vec::new(), contradiction: None });
    match Genre::of(puzzle) {
        Genre::Words => return unclued(Cause::NoTourSpellsIt),
        Genre::Checkpoints => return unclued(Cause::NoTourInOrder),
        _ => {}
    }
    control.stage("Looking for the clues at fault");
    let mut graph = clued::grid(puzzle, &Control::silent())?;
    let mut clues = puzzle.pins();
    clues.sort_by_key(|clue| clue.1);
    clues.dedup();
    for pair in clues.windows(2) {
        let [from, to] = [0, 1].map(|i| graph.vertex(pair[i].0));
        if let Some(cause) = gap_fault(&graph.moves, from, to, pair[1].1 - pair[0].1) {
            return Ok(Conflict { cause, clues: pair.to_vec(), contradiction: None });
        }
    }
    let bare = Question { start: None, end: None, ..puzzle.with_clues(Vec::new()) };
    if let Ok(Some(search::Answer::None(_))) = search::find_briefly(&bare, control) {
        return unclued(Cause::NoTourWithoutClues);
    }
    let steps = TRIMMING_WORK / graph.moves.len() as u64;
    let mut run = clues.len();
    while run > 0 && !control.stopped() {
        let mut start = 0;
        while start < clues.len() && !control.stopped() {
            let rest = [&clues[..start], &clues[clues.len().min(start + run)..]].concat();
            let indexed = |&(cell, n): &Clue| (graph.vertex(cell), n as usize - 1);
            graph.clues = rest.iter().map(indexed).collect();
            match numbering::visit(&graph, steps, control, &mut |_| ControlFlow::Break(())) {
                Ok(Ending::Exhausted) => clues = rest,
                _ => start += run,
            }
        }
        run /= 2;
    }
    let cause = if clues.is_empty() { Cause::NoTourWithoutClues } else { Cause::CluesConflict };
    Ok(Conflict { cause, clues, contradiction: None })
}

/// Why no walk of exactly `length` moves joins two vertices, if the shortest walks show it.
fn gap_fault(moves: &[Vec<usize>], from: usize, to: usize, length: u32) -> Option<Cause> {
    // For each vertex, the shortest walks of even and of odd length.
    let mut shortest = vec![[None; 2]; moves.len()];
    let mut queue = VecDeque::from([(from, 0_u32)]);
    shortest[from][0] = Some(0);
    while let Some((vertex, walked)) = queue.pop_front() {
        for &next in &moves[vertex] {
            let known = &mut shortest[next][(walked as usize + 1) % 2];
            if known.is_none() {
                *known = Some(walked + 1);
                queue.push_back((next, walked + 1));
            }
        }
    }
    match shortest[to].into_iter().flatten().min()? {
        moves if moves > length => Some(Cause::CluesTooFarApart { moves }),
        _ => shortest[to][length as usize % 2].is_none().then_some(Cause::CluesOnWrongColours),
    }
}
