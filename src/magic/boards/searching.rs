//! The searches that serve any piece: backtracking on a small board, and then ever wider beams.

use super::backtrack::{self, Verdict};
use super::beam::{self, Beam};
use super::plan::Plan;
use super::{Answer, Method, Reason, Request, reasons};
use crate::graph::Graph;
use crate::magic::boards::limit::Limit;
use crate::magic::semi::NoMagicTour;
use crate::run::{Control, Halt, Outcome, Random};
use crate::tour::Route;

/// For each pair of ends. That is about half a second in all.
const BACKTRACKING_STEPS: u64 = 200_000;
/// How many beams are tried, of each width. A narrow one succeeds about one time in ten on the
/// hardest boards, so new weights help more than width does.
const ROUNDS: [(usize, usize); 3] = [(40, 3000), (12, 12_000), (3, 48_000)];

pub fn find(request: &Request, random: &mut Random, control: &Control) -> Outcome<Answer> {
    let (ranks, files) = request.sides();
    let route = |cells| request.question.route(cells);
    if request.question.board.size() <= backtrack::MAX_CELLS {
        control.stage("Trying every route");
        // The knight has so few routes that they can all be tried.
        let steps = if request.question.piece.is_knight() { u64::MAX } else { BACKTRACKING_STEPS };
        match backtrack::search(&plan_of(request, control)?, steps, random, control)? {
            Verdict::Found(cells) => {
                return request.accept(route(cells), Method::Backtracking, random, control);
            }
            Verdict::Exhausted => return Ok(Answer::None(Reason::Lines(NoMagicTour::Exhausted))),
            Verdict::OutOfSteps => {}
        }
    }
    if let Some(reason) = reasons::by_search(request, control)? {
        return Ok(Answer::None(reason));
    }
    if !beam::fits(ranks, files, request.diagonal) {
        return Err(Halt::at_limit(Limit::TooLargeForMagicSearch));
    }
    let tours = first_finds(request, random, control, |tour| vec![tour])?;
    let tour = tours[random.below(tours.len())].clone();
    request.accept(tour, Method::FourStrands, random, control)
}

/// Runs beams until `uses` makes something of a magic tour, and gives all that it makes of that
/// beam's tours.
pub fn first_finds<T>(
    request: &Request,
    random: &mut Random,
    control: &Control,
    uses: impl Fn(Route) -> Vec<T>,
) -> Outcome<Vec<T>> {
    control.stage(format!("Laying four strands on {}", request.question.board.title()));
    let plan = plan_of(request, control)?;
    let route = |cells| request.question.route(cells);
    let widths = ROUNDS.into_iter().flat_map(|(rounds, width)| std::iter::repeat_n(width, rounds));
    let total: usize = widths.clone().sum();
    let mut done = 0;
    for width in widths {
        let tours = Beam::new(&plan, random).run(width, control)?;
        let finds = Vec::from_iter(tours.into_iter().map(route).flat_map(&uses));
        if !finds.is_empty() {
            return Ok(finds);
        }
        done += width;
        control.advance(done as u64, total as u64);
    }
    Err(Halt::at_limit(Limit::StepsSpent))
}

pub fn plan_of(request: &Request, control: &Control) -> Outcome<Plan> {
    let moves = Graph::of_small(&request.question, control)?.lists();
    Ok(Plan::new(request.sides().1 as usize, moves, request.diagonal))
}
