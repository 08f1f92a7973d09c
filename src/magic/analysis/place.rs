//! A tour's class, symmetry, forms and magic origins, and its place in the catalogue.

use super::index::{code, is_on_chessboard};
use super::survey::PUBLISHED;
use super::{Index, is_drawn};
use crate::board::Symmetry;
use crate::magic::forms::{arithmetic_form, class, geometric_form};
use crate::magic::report::{Drawing, Section};
use crate::tour::{Route, Tour};
use crate::words::{counted, listed_all, thousands};

const INTRO: &str = "A tour's *class* is the offset between its ends, or 00 if it is closed and \
    magic in more than one arithmetic form. An *arithmetic form* is a numbering, up to the \
    board's symmetries and reversal. A *geometric form* is a diagram up to symmetry, a closed \
    tour taken with its closing move.";

/// The most magic origins that are listed.
const MAX_ORIGINS: usize = 32;

pub fn ends(route: &Route) -> Drawing {
    Drawing::wash(route.cells.first().into_iter().chain(route.cells.last()).copied(), 0)
}

pub fn section(tour: &Tour, origins: &[usize]) -> Section {
    let mut section = Section::new("Class and form", INTRO);
    let form = is_drawn(tour).then(|| arithmetic_form(tour));
    if is_on_chessboard(tour) && !origins.is_empty() {
        let index = Index::get();
        let text = match index.place_of(tour) {
            Some(place) => {
                let entry = &index.entries[place];
                let code =
                    code(entry).map(|code| format!(", Jelliss's {code}")).unwrap_or_default();
                let which =
                    match entry.forms.iter().position(|other| Some(&**other) == form.as_ref()) {
                        Some(_) if entry.forms.len() == 1 => String::new(),
                        Some(place) => format!(", in form {} of {}", place + 1, entry.forms.len()),
                        None => ", numbered from another origin".to_owned(),
                    };
                format!("Tour {} of the catalogue{code}{which}", place + 1)
            }
            None => format!(
                "Not in this catalogue, which holds {} of the {PUBLISHED}",
                index.entries.len()
            ),
        };
        section.note(text, Drawing::default());
    }
    let [first, last] = [0, tour.cells.len() - 1].map(|place| tour.board.name(tour.cells[place]));
    section.note(format!("Class {}: it runs from {first} to {last}", class(tour)), ends(tour));
    section.note(symmetry(tour), Drawing::default());
    if let Some(form) = form {
        for (name, form) in [("arithmetic", form), ("geometric", geometric_form(tour))] {
            if form == **tour {
                section.note(format!("It stands in its standard {name} form"), Drawing::default());
            } else {
                let start = form.board.name(form.cells[0]);
                let labels = form
                    .cells
                    .iter()
                    .zip(1u32..)
                    .map(|(&cell, number)| (cell, number.to_string()))
                    .collect();
                let drawing =
                    Drawing { chains: vec![(form.cells.clone(), 0)], labels, washes: Vec::new() };
                section
                    .note(format!("Its standard {name} form starts on {start}"), drawing)
                    .opens = Some(form);
            }
        }
    }
    section
}

/// The symmetries that keep every move of the diagram.
fn symmetry(tour: &Tour) -> String {
    let numbers = tour.numbers();
    let length = tour.cells.len();
    let keeps = |symmetry: &Symmetry| {
        let image =
            |place: usize| numbers[symmetry.cell(&tour.board, tour.cells[place % length]) as usize];
        (0..length - usize::from(!tour.is_closed())).all(|place| {
            let gap = image(place).abs_diff(image(place + 1)) as usize;
            gap == 1 || tour.is_closed() && gap == length - 1
        })
    };
    let mut names = Vec::new();
    for symmetry in Symmetry::of(&tour.board).skip(1).filter(keeps) {
        let is_own_inverse = tour
            .cells
            .iter()
            .all(|&cell| symmetry.cell(&tour.board, symmetry.cell(&tour.board, cell)) == cell);
        let name = match symmetry {
            Symmetry::MIRROR => "reflection from left to right",
            Symmetry::FLIP => "reflection from top to bottom",
            Symmetry::HALF_TURN => "a half turn",
            _ if is_own_inverse => "reflection in a diagonal",
            _ => "a quarter turn",
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.is_empty() {
        "The diagram has no symmetry".to_owned()
    } else {
        format!("Symmetric under {}", listed_all(names))
    }
}

pub fn origins(tour: &Tour, origins: &[usize]) -> Section {
    let mut section = Section::new(
        "Magic origins",
        "A closed tour can be numbered from any of its cells. A *magic origin* is a cell from \
         which that makes it magic.",
    );
    let shown = &origins[..origins.len().min(MAX_ORIGINS)];
    let text = match origins.len() {
        0 => "Magic from no origin".to_owned(),
        count if count == shown.len() => format!("Magic from {}", counted(count, "origin")),
        count => format!("Magic from {} origins; the first {MAX_ORIGINS} follow", thousands(count)),
    };
    section.judge(
        !origins.is_empty(),
        text,
        Drawing::wash(shown.iter().map(|&origin| tour.cells[origin]), 2),
    );
    for &origin in shown {
        let cell = tour.cells[origin];
        let text = format!("From {}, now number {}", tour.board.name(cell), thousands(origin + 1));
        let finding = section.note(text, Drawing::wash([cell], 2));
        if origin > 0 && is_drawn(tour) {
            let route = tour.renumbered(origin);
            finding.drawing.labels =
                route.cells.iter().zip(1u32..).map(|(&cell, n)| (cell, n.to_string())).collect();
            finding.opens = Some(route);
        }
    }
    section
}
