//! Everything that Murray's theory says about one route, and about the catalogue as a whole.

mod chains;
mod index;
mod place;
mod quartes;
mod sums;
mod survey;
#[cfg(test)]
mod tests;

pub use index::{Index, code, irregular_quartes};
pub use survey::{Card, Catalogue, Survey, survey};

use super::matrix::quads_of;
use super::report::{Drawing, Finding, Report, Section};
use super::{Sums, forms};
use crate::error::refuse;
use crate::magic::MagicError;
use crate::run::{Control, Outcome};
use crate::tour::{Route, Tour};
use crate::words::thousands;
use serde::{Deserialize, Serialize};

/// On boards larger than this, findings that would cover the board are not drawn, and no route is
/// offered to open.
const MAX_DRAWN: u32 = 1024;
/// Boards larger than this get no finding for each quarte, block or line, and no contraparallel
/// analysis.
const MAX_LISTED: u32 = 256;

/// Analyse a route. It need not be a tour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analyse {
    pub route: Route,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub report: Report,
    /// The route's matrix as the workshop takes it, if it is a regular one of the chessboard.
    pub quads: Option<[u16; 4]>,
}

impl Analysis {
    /// Each division of a numbering into contraparallel chains, best first.
    pub fn divisions(&self) -> Vec<&Finding> {
        let findings = self.report.sections.last().into_iter().flat_map(|last| &last.findings);
        findings.filter(|each| each.holds.is_none() && !each.drawing.chains.is_empty()).collect()
    }
}

pub fn analyse(Analyse { route }: &Analyse, control: &Control) -> Outcome<Analysis> {
    if route.cells.iter().any(|&cell| cell >= route.board.size()) {
        refuse!(MagicError::RouteLeavesBoard { board: route.board.clone() });
    }
    control.check()?;
    let verdict = route.check();
    let is_numbering = verdict.complete && route.cells.len() == verdict.visited as usize;
    let sums = is_numbering.then(|| Sums::of(route)).flatten();
    control.check()?;

    let mut first = Section::new("Magic", sums::INTRO);
    match verdict.fault {
        Some(fault) => first.judge(
            false,
            format!("Not a tour: {}", fault.describe(route)),
            Drawing::wash(fault.cells(route), 1),
        ),
        None => {
            let kind = if verdict.closed { "A closed" } else { "An open" };
            first.judge(
                true,
                format!("{kind} tour of the {}", route.piece.title()),
                place::ends(route),
            )
        }
    };
    match &sums {
        Some(sums) => sums::judge(route, sums, &mut first),
        None if route.board.ranks_and_files().is_none() => {
            first.note(
                "Ranks and files are added up only on a board with two sides, and of squares",
                Drawing::default(),
            );
        }
        None => {
            first.note(
                "Ranks and files are added up once every cell has one number",
                Drawing::default(),
            );
        }
    }
    control.check()?;

    let tour = sums.as_ref().and_then(|_| Tour::new(route.clone()).ok());
    let origins = tour.as_ref().map(forms::magic_origins).unwrap_or_default();
    let mut sections = vec![first];
    control.check()?;
    sections.extend(tour.as_ref().map(|tour| place::section(tour, &origins)));
    sections.extend(
        tour.as_ref().filter(|tour| tour.is_closed()).map(|tour| place::origins(tour, &origins)),
    );
    control.check()?;
    sections.push(quartes::kinds(route));
    control.check()?;
    if let Some(sums) = &sums {
        sections.push(quartes::x_and_n(route, sums));
        control.check()?;
        sections.extend(sums::blocks(route));
        sections.push(chains::section(route, control)?);
    }
    Ok(Analysis { report: Report { sections }, quads: quads_of(route) })
}

fn is_drawn(route: &Route) -> bool {
    route.board.size() <= MAX_DRAWN && route.cells.len() <= MAX_DRAWN as usize
}

fn is_listed(route: &Route) -> bool {
    route.board.size() <= MAX_LISTED && route.cells.len() <= MAX_LISTED as usize
}

/// Builds the drawing only if the board is small enough.
fn drawn(route: &Route, drawing: impl FnOnce() -> Drawing) -> Drawing {
    if is_drawn(route) { drawing() } else { Drawing::default() }
}

/// A number of quarters as a mixed number.
fn quarters(count: u64) -> String {
    format!("{}{}", thousands(count / 4), ["", "¼", "½", "¾"][(count % 4) as usize])
}
