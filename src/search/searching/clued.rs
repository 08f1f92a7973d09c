//! A tour that fits some clues, from the puzzles' own search.

use crate::control::{Control, Outcome};
use crate::puzzle::{self, Puzzle};
use crate::search::ruling_out::Reason;
use crate::search::{Answer, Method, Obstruction, Request};
use std::ops::ControlFlow;

/// That search has one order, so a seed chooses among its first few tours.
const SEEDS: u32 = 32;

pub fn find(request: &Request, control: &Control) -> Outcome<Answer> {
    control.stage("Fitting the clues");
    let wanted = (request.seed % SEEDS) as usize;
    let mut tours = Vec::new();
    puzzle::visit(&Puzzle::of(request)?, control, &mut |tour| {
        if request.symmetry.is_none_or(|turn| turn.keeps(&tour)) {
            tours.push(tour);
        }
        if tours.len() > wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    match wanted.checked_rem(tours.len()) {
        Some(place) => request.verify(tours.swap_remove(place).into_route().cells, Method::Clues),
        None => {
            let lit = request.clues.iter().map(|clue| clue.0);
            Ok(Answer::None(Obstruction::lighting(request, Reason::CluesUnmet, lit)))
        }
    }
}
