//! The numbered tours that fit a question's clues: one, each in turn, or how many.

use crate::board::Board;
use crate::error::{Result, refuse};
use crate::graph::numbering::{self, Ending, Grid, MAX_CELLS};
use crate::question::{Question, Verb};
use crate::run::{Control, Outcome};
use crate::search::ruling_out::Reason;
use crate::search::{self, Answer, Method, Obstruction, SearchError};
use crate::tour::Tour;
use std::ops::ControlFlow;

/// The search has one order, so a seed chooses among its first few tours.
const SEEDS: u32 = 32;
/// Nearly every grid has a solution within so many steps, or none at all. If not, the fault may
/// well be the board's, which the tour finder is better at showing.
const QUICK_STEPS: u64 = 20_000;
/// So many solutions are counted one by one. More are shared among the threads.
const FEW_SOLUTIONS: usize = 200;

/// Takes each tour, and says whether another is wanted.
pub type Take<'a> = &'a mut dyn FnMut(Tour) -> ControlFlow<()>;

pub fn check_size(board: &Board) -> Result<()> {
    if board.size() > MAX_CELLS {
        refuse!(SearchError::TooLargeForPuzzle { board: board.plain(), limit: MAX_CELLS });
    }
    Ok(())
}

pub fn grid(question: &Question, control: &Control) -> Outcome<Grid> {
    check_size(&question.board)?;
    // This search honours whatever can be checked.
    question.check(Verb::Check)?;
    Grid::of(question, control)
}

pub(in crate::search) fn find(
    question: &Question,
    seed: u32,
    control: &Control,
) -> Outcome<Answer> {
    control.stage("Fitting the clues");
    let wanted = (seed % SEEDS) as usize;
    for reading in question.readings() {
        let mut tours = first(&reading, wanted + 1, control)?;
        if let Some(place) = wanted.checked_rem(tours.len()) {
            return Ok(Answer::Found { tour: tours.swap_remove(place), method: Method::Clues });
        }
    }
    let lit = question.clues.iter().map(|clue| clue.0);
    let reason = match &question.with[..] {
        [] => Reason::CluesUnmet,
        values => Reason::ValuesUnmet(values.to_vec()),
    };
    Ok(Answer::None(Obstruction::lighting(question, reason, lit)))
}

/// Gives each numbered tour that the question admits, in an order that depends on it alone, until
/// `take` breaks.
pub fn visit(question: &Question, control: &Control, take: Take) -> Outcome<()> {
    // The second search begins as the first did, so it passes over what that one gave.
    let mut given: u64 = 0;
    for steps in [QUICK_STEPS, u64::MAX] {
        let mut met = 0;
        let ending = visit_within(question, steps, control, &mut |tour| {
            met += 1;
            if met <= given { ControlFlow::Continue(()) } else { take(tour) }
        })?;
        given = met;
        if ending != Ending::OutOfSteps || given == 0 && lacks_any_tour(question, control)? {
            break;
        }
    }
    Ok(())
}

/// Gives the tours that [`visit`] meets within so many steps.
pub fn visit_within(
    question: &Question,
    steps: u64,
    control: &Control,
    take: Take,
) -> Outcome<Ending> {
    let grid = grid(question, control)?;
    // The search knows nothing of symmetry or measures, so its tours are sifted for them.
    let searched = Question { symmetry: None, with: Vec::new(), ..question.clone() };
    let mut fault = Ok(());
    let mut check = |path: &[u16]| {
        let cells = path.iter().map(|&vertex| grid.cells[usize::from(vertex)]).collect();
        match searched.verify(cells) {
            Ok(tour) if !is_sifted(question) || question.admits(&tour) => take(tour),
            Ok(_) => ControlFlow::Continue(()),
            Err(halt) => {
                fault = Err(halt);
                ControlFlow::Break(())
            }
        }
    };
    let ending = numbering::visit(&grid, steps, control, &mut check)?;
    fault.map(|()| ending)
}

fn is_sifted(question: &Question) -> bool {
    question.symmetry.is_some() || !question.with.is_empty()
}

/// The first tours of [`visit`]: all of them, if there are fewer than `most`, which is not 0.
pub fn first(question: &Question, most: usize, control: &Control) -> Outcome<Vec<Tour>> {
    let mut tours = Vec::new();
    visit(question, control, &mut |tour| {
        tours.push(tour);
        if tours.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(tours)
}

/// How many numbered tours fit. A tour and its reverse are two, if both do.
pub fn count(question: &Question, control: &Control) -> Outcome<u64> {
    control.stage("Counting the solutions");
    let is_sifted = is_sifted(question);
    let mut met = 0;
    visit(question, control, &mut |_| {
        met += 1;
        if is_sifted || met < FEW_SOLUTIONS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    if is_sifted || met < FEW_SOLUTIONS {
        return Ok(met as u64);
    }
    numbering::count(&grid(question, control)?, control)
}

/// Whether the tour finder proves that no tour has the question's ends, whatever its other clues.
fn lacks_any_tour(question: &Question, control: &Control) -> Outcome<bool> {
    let pins = question.pins();
    let holder = |number| pins.iter().find(|pin| pin.1 == number).map(|pin| pin.0);
    let ends = Question {
        start: holder(1),
        end: holder(question.board.cell_count()),
        begun: Vec::new(),
        checkpoints: Vec::new(),
        letters: Vec::new(),
        words: String::new(),
        with: Vec::new(),
        ..question.with_clues(Vec::new())
    };
    let answer = search::find(&ends, 0, &control.quiet());
    control.check()?;
    Ok(matches!(answer, Ok(Answer::None(_))))
}
