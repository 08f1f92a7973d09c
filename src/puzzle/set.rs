//! Setting a puzzle: take a tour, and blank its cells for as long as steps of the wanted level can
//! fill them in again. Checkpoints and letters are put on the same tours by their own modules.

use super::deduce::{self, Level, Position};
use super::lettering::{self, Ambiguity, Tours};
use super::{check_size, checkpoints, first};
use crate::board::Cell;
use crate::question::{Question, Verb};
use crate::run::{Control, Outcome, Random, Undecided};
use crate::search::{self, Answer, Obstruction, clued};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};

/// Tries at the wanted level, times cells. Only a tiny board needs more than one.
const TRYING_CELLS: usize = 1000;
/// A tour is turned so many times for each cell, which leaves no trace of how it was built.
const TURNS_PER_CELL: usize = 30;
/// Rounds times cells, after which a hard puzzle loses no more clues. It is for large boards.
const TRIAL_WORK: u64 = 3_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub question: Question,
    pub level: Level,
    pub seed: u32,
    /// The solution, if the setter brings one.
    pub tour: Option<Tour>,
    /// Unless the question has words, and so is of a word tour.
    pub clueing: Clueing,
}

/// What the player is given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clueing {
    Numbers,
    Checkpoints,
    CheckpointsAndWalls,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "nearly every one is made")]
pub enum Setting {
    Made(Made),
    /// The board has no such tour.
    None(Obstruction),
    /// No grid spells the words by only one route.
    Ambiguous(Ambiguity),
}

impl Setting {
    pub fn made(&self) -> Option<&Made> {
        if let Self::Made(made) = self { Some(made) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Made {
    pub puzzle: Question,
    pub solution: Tour,
    /// Below the one asked for, if no try reached that.
    pub level: Level,
}

pub fn set(request: &Request, control: &Control) -> Outcome<Setting> {
    let Request { question, level, seed, tour, clueing } = request.clone();
    question.check(Verb::Puzzle)?;
    check_size(&question.board)?;
    // The ends are given to the player as clues, like any others.
    let blank = Question { start: None, end: None, ..question.clone() };
    let unworded = Question { words: String::new(), ..question.clone() };
    let mut solution = match tour {
        Some(tour) => tour,
        None => match search::find(&unworded, seed, control)? {
            Answer::Found { tour, .. } => tour,
            Answer::None(obstruction) => return Ok(Setting::None(obstruction)),
        },
    };
    control.stage("Choosing the clues");
    // Each level has a stream of its own, or one puzzle of a seed would give away the others.
    let mut streams = Random::new(seed);
    let mut random = (0..level as usize).fold(streams.fork(), |_, _| streams.fork());
    let tries = TRYING_CELLS.div_ceil(solution.cells.len());
    let mut next_tour = |random: &mut Random| {
        if request.tour.is_none() {
            solution = unworded.verify(shuffled(&unworded, &solution.cells, random, control)?)?;
        }
        Outcome::Ok(solution.clone())
    };
    if !question.words.is_empty() {
        let mut draw = || next_tour(&mut random);
        let tours = request.tour.as_ref().map_or(Tours::Drawn(&mut draw), Tours::Own);
        return confirmed(lettering::set(&question, level, tours, control)?, control);
    }
    let mut attempt = || {
        let solution = next_tour(&mut random)?;
        if clueing == Clueing::Numbers {
            return thinned(&blank, &solution, level, &mut random, control);
        }
        let has_walls = clueing == Clueing::CheckpointsAndWalls;
        checkpoints::marked_out(&blank, &solution, level, has_walls, &mut random, control)
    };
    let mut best = attempt()?;
    for _ in 1..tries {
        if best.level < level {
            best = std::cmp::max_by_key(attempt()?, best, |made| made.level);
        }
    }
    confirmed(Setting::Made(best), control)
}

/// The search shares no reasoning with the steps that choose numbers or checkpoints.
fn confirmed(setting: Setting, control: &Control) -> Outcome<Setting> {
    if let Some(Made { puzzle, solution, .. }) = setting.made()
        && first(puzzle, 2, control)? != std::slice::from_ref(solution)
    {
        return Err(Undecided::Crashed("its puzzle has another solution".into()).into());
    }
    Ok(setting)
}

/// Several puzzles, from one seed after another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub first: Request,
    pub count: u32,
}

/// No two are the same, so a small board may give fewer than were asked for.
pub fn sheet(Sheet { first, count }: &Sheet, control: &Control) -> Outcome<Vec<Setting>> {
    const SEEDS_A_PUZZLE: u32 = 4;
    control.stage("Setting the puzzles");
    let mut settings = Vec::new();
    for index in 0..count * SEEDS_A_PUZZLE {
        let request = Request { seed: first.seed.wrapping_add(index), ..first.clone() };
        let setting = set(&request, &control.quiet())?;
        if !settings.contains(&setting) {
            settings.push(setting);
        }
        if settings.len() == *count as usize || settings[0].made().is_none() {
            break;
        }
        control.advance(settings.len() as u64, (*count).into());
    }
    Ok(settings)
}

/// Euler's method at random: a free end joins a cell that is a move away, and the route runs back
/// from there. A closed tour is the last one that the turns passed through.
fn shuffled(
    wanted: &Question,
    cells: &[Cell],
    random: &mut Random,
    control: &Control,
) -> Outcome<Vec<Cell>> {
    if wanted.has_direction() {
        // No part may be run backwards, so another tour is sought afresh.
        let seed = random.below(u32::MAX as usize) as u32;
        return Ok(match search::find(wanted, seed, &control.quiet())? {
            Answer::Found { tour, .. } => tour.into_route().cells,
            Answer::None(_) => cells.to_vec(),
        });
    }
    let mut path = cells.to_vec();
    let mut kept = path.clone();
    let mut targets = Vec::new();
    let last = path.len() - 1;
    for _ in 0..TURNS_PER_CELL * last {
        control.check()?;
        let is_closed = wanted.allows(path[last], path[0]);
        if is_closed {
            kept.clone_from(&path);
        }
        if is_closed && wanted.start.or(wanted.end).is_none() {
            path.rotate_left(random.below(last + 1));
        }
        let is_at_start = random.below(2) == 0;
        let (turning, fixed) =
            if is_at_start { (path[0], wanted.start) } else { (path[last], wanted.end) };
        if fixed.is_some() {
            continue;
        }
        wanted.piece.moves_from(&wanted.board, turning, &mut targets);
        let target = random.pick(&targets);
        if wanted.bars(turning, target) {
            continue;
        }
        match path.iter().position(|&cell| cell == target) {
            Some(joined) if is_at_start => path[..joined].reverse(),
            Some(joined) => path[joined + 1..].reverse(),
            None => {}
        }
    }
    Ok(if wanted.closed { kept } else { path })
}

/// Both ends stay, so that the player knows where the tour starts and stops.
fn thinned(
    blank: &Question,
    solution: &Tour,
    level: Level,
    random: &mut Random,
    control: &Control,
) -> Outcome<Made> {
    let mut graph = clued::grid(blank, control)?;
    let size = solution.cells.len();
    graph.clues = solution.cells.iter().map(|&cell| graph.vertex(cell)).zip(0..).collect();
    let mut order = Vec::from_iter(1..size - 1);
    (1..order.len()).for_each(|place| order.swap(place, random.below(place + 1)));
    // Trials are slow, so they are tried only on the clues that plainer steps cannot spare.
    let passes = [level.min(Level::Medium), Level::Hard];
    for pass in passes.into_iter().filter(|&pass| pass <= level) {
        let rounds = std::cell::Cell::new(0);
        for (done, &number) in (0..).zip(&order) {
            control.advance(done, order.len() as u64);
            if pass == Level::Hard && rounds.get() * size as u64 > TRIAL_WORK {
                break;
            }
            let Some(place) = graph.clues.iter().position(|clue| clue.1 == number) else {
                continue;
            };
            let clue = graph.clues.remove(place);
            if !Position::new(&graph, &rounds).fills_at(pass, Some(number), control)? {
                graph.clues.insert(place, clue);
            }
        }
    }
    let clues = graph.clues.iter().map(|&(_, number)| (solution.cells[number], number as u32 + 1));
    Ok(Made {
        puzzle: blank.with_clues(clues.collect()),
        solution: solution.clone(),
        level: deduce::level(&graph, control)?,
    })
}
