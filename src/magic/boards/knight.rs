//! The methods that are the knight's alone. Its tours also serve any piece that has its move.

use super::braid::Splice;
use super::limit::Limit;
use super::searching::first_finds;
use super::{Answer, Method, Reason, Request, diagonals, mirrored};
use crate::board::Board;
use crate::magic::semi::{self, Lines};
use crate::magic::{Diagonals, catalogue};
use crate::question::Question;
use crate::run::{Control, Halt, Outcome, Random};
use crate::tour::{Route, Tour};

/// Up to this length, the magic tours of four ranks are so few that they are all listed.
const MAX_MATCHED_FILES: u32 = 18;

/// `None` if no such method settles the request.
pub fn find(request: &Request, random: &mut Random, control: &Control) -> Outcome<Option<Answer>> {
    let (ranks, files) = request.sides();
    let may_be_magic = ranks % 2 == 0 && files % 2 == 0 && ranks * files % 8 == 0;
    if !may_be_magic || !request.question.piece.leaps().contains(&(1, 2)) {
        return Ok(None);
    }
    let answer = match (ranks.min(files), ranks.max(files)) {
        (4, 4..=MAX_MATCHED_FILES) => by_halves(request, random, control)?,
        (8, 8) => from_catalogue(request, random, control)?,
        (..8, _) | (8, 10) => return Ok(None),
        // A piece with more moves is searched for sooner.
        (12, 12) if request.diagonal && !request.question.piece.is_knight() => return Ok(None),
        (12, 12) if request.diagonal => by_quartes(request, random, control)?,
        _ => by_braid(request, random, control)?,
    };
    // A piece with other moves too may have a tour where the knight has none.
    Ok(Some(answer)
        .filter(|it| request.question.piece.is_knight() || matches!(it, Answer::Found { .. })))
}

fn by_halves(request: &Request, random: &mut Random, control: &Control) -> Outcome<Answer> {
    control.stage("Matching half-tours");
    let count = semi::Request { board: request.question.board.clone(), lines: Lines::Both };
    let mut tally = semi::count(&count, &control.quiet())?;
    if let Some(reason) = tally.reason {
        return Ok(Answer::None(Reason::Lines(reason)));
    }
    let (_, tour) = tally.tours.swap_remove(random.below(tally.tours.len()));
    request.accept(tour.into_route(), Method::MatchedHalves, random, control)
}

fn from_catalogue(request: &Request, random: &mut Random, control: &Control) -> Outcome<Answer> {
    let mut tours = Vec::from_iter(catalogue::stored_forms());
    let forms = tours.len();
    let has_diagonals = |tour: &Tour| Diagonals::of(tour).is_some_and(|both| both.are_magic());
    tours.retain(|tour| !request.diagonal || has_diagonals(tour));
    if tours.is_empty() {
        return Ok(Answer::None(Reason::NoneInCatalogue { forms }));
    }
    let tour = tours.swap_remove(random.below(tours.len()));
    request.accept(tour.into_route(), Method::FromCatalogue, random, control)
}

fn by_quartes(request: &Request, random: &mut Random, control: &Control) -> Outcome<Answer> {
    let cells = mirrored::find(control)?.ok_or_else(|| Halt::at_limit(Limit::StepsSpent))?;
    request.accept(request.question.route(cells), Method::LinkedQuartes, random, control)
}

/// Sides grow by fours: from 8×8, or from 8×10 if one of them is twice an odd number.
fn by_braid(request: &Request, random: &mut Random, control: &Control) -> Outcome<Answer> {
    let (ranks, files) = request.sides();
    let splices_of = |core: Route| Splice::all(&core, (ranks as usize, files as usize));
    let long = if ranks % 4 == 0 && files % 4 == 0 { 8 } else { 10 };
    let splices: Vec<Splice> = if long == 8 {
        catalogue::stored_forms().map(Tour::into_route).flat_map(splices_of).collect()
    } else {
        let board = Board::rectangle(8, long)?;
        let core = Request { question: Question::new(board), ..*request };
        first_finds(&core, random, control, splices_of)?
    };
    if request.diagonal {
        let route = diagonals::balanced(splices, files, random, control)?;
        return request.accept(route, Method::ReroutedBraid, random, control);
    }
    control.stage("Lengthening the braid");
    let route = splices[random.below(splices.len())].extended(random, control)?.route(control)?;
    request.accept(route, Method::ExtendedBraid { short: 8, long }, random, control)
}
