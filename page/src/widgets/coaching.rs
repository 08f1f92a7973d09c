//! What a learner is shown on the board, and told beside it.

use super::counted;
use crate::model::attempt::Attempt;
use crate::model::lessons::Help;
use crate::model::objection::Objection;
use crate::model::survey::{Survey, Trouble, is_dark};
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::tour::Route;
use yew::prelude::*;

pub const OPEN: Ink = Ink::Wash(2);
const VISITED: Ink = Ink::Wash(7);
/// On a cell that is open, for those who cannot tell its colour.
pub const SPOT: &str = "●";

/// A few words in bold, and a sentence or two.
pub fn saying(headline: &str, text: &str) -> Html {
    html! { <p class="saying"><strong>{headline}</strong>{" "}{text}</p> }
}

/// The cells that have been visited, and no help.
pub fn trail(route: &Route) -> Marks {
    Marks { washes: route.cells.iter().map(|&cell| (cell, VISITED)).collect(), ..Marks::default() }
}

/// A knight's move as an L, with its long leg first.
fn legs(route: &Route, from: Cell, to: Cell) -> Stroke {
    let files = route.board.flat().map_or(1, |sides| sides.1);
    let is_upright = (from / files).abs_diff(to / files) == 2;
    let (row, column) = if is_upright { (to, from) } else { (from, to) };
    let bend = row / files * files + column % files;
    Stroke { width: 0.04, ..Stroke::broken(&[from, bend, to], Ink::Good) }
}

/// Rings the cells that can no longer all be visited.
pub fn mark_lost(trouble: &Trouble, marks: &mut Marks) {
    let lost = match trouble {
        Trouble::RarerColour { .. } => &[][..],
        Trouble::Stuck(cells) | Trouble::CutOff(cells) => cells,
        Trouble::TwoEnds(cells) => cells,
    };
    marks.rings.extend(lost.iter().map(|&cell| (cell, Ink::Accent)));
}

/// The trail, the moves that are open, and any trouble. After a wrong move, the L is shown again.
pub fn marks(attempt: &Attempt, help: Help) -> Marks {
    let route = &attempt.route;
    let survey = Survey::of(route);
    let mut marks = trail(route);
    let Some(&end) = route.cells.last() else { return marks };
    if let Some(trouble) = survey.trouble() {
        if matches!(trouble, Trouble::RarerColour { .. }) {
            let board = &route.board;
            let own = is_dark(board, route.cells[0]);
            let others = board.cells().filter(|&cell| is_dark(board, cell) != own);
            return Marks { washes: others.map(|cell| (cell, OPEN)).collect(), ..marks };
        }
        mark_lost(&trouble, &mut marks);
    }
    let has_slipped = matches!(attempt.objection, Some(Objection::NoMove { .. }));
    for cell in survey.open() {
        marks.washes.push((cell, OPEN));
        if help == Help::Exits {
            marks.notes.push((cell, counted(survey.exits(cell), "exit")));
        } else {
            marks.notes.push((cell, SPOT.into()));
        }
        if help == Help::Legs || has_slipped {
            marks.strokes.push(legs(route, end, cell));
        }
    }
    marks
}

/// Why the last tap did nothing, if it did nothing.
pub fn objection(attempt: &Attempt) -> Option<Html> {
    Some(match attempt.objection? {
        Objection::Hole(_) => saying("That is a hole.", "The knight can only jump over it."),
        Objection::Visited((cell, _)) if attempt.route.cells.last() == Some(&cell) => {
            saying("That is your knight.", "Tap the square that it should jump to.")
        }
        Objection::Visited(_) => {
            saying("You have been there.", "Each square is visited just once.")
        }
        _ => saying(
            "Not there.",
            "A knight jumps in an L: two squares one way, then one to the side.",
        ),
    })
}

/// It speaks of the colours and rings of [`marks`].
pub fn trouble(trouble: &Trouble) -> Html {
    let ringed = |cells: &[Cell]| match cells.len() {
        1 => "the ringed square".into(),
        many => format!("the {many} ringed squares"),
    };
    match trouble {
        Trouble::RarerColour { own, other } => saying(
            "No tour starts there.",
            &format!(
                "Each jump changes colour: green, plain, green… With {other} green squares and \
                 {own} plain, you must start on green. Tap one."
            ),
        ),
        Trouble::Stuck(left) => {
            saying("Stuck!", &format!("The knight has no jump left, and missed {}.", ringed(left)))
        }
        Trouble::CutOff(lost) => {
            saying("A dead end.", &format!("Every way to {} is used up.", ringed(lost)))
        }
        Trouble::TwoEnds(_) => saying(
            "A dead end.",
            "Both ringed squares have a way in but no way out, and only one can come last.",
        ),
    }
}

/// "5 of 25."
pub fn progress(route: &Route) -> String {
    format!("{} of {}.", route.cells.len(), route.board.cell_count())
}

/// What has been done, once every cell is visited.
pub fn achievement(route: &Route) -> String {
    let cells = route.cells.len();
    if route.returns_to_start() {
        format!("All {cells} squares, each just once, and one more jump leads home: a closed tour.")
    } else {
        format!("All {cells} squares, each just once: a knight’s tour.")
    }
}
