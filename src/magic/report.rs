//! What the solvers have to say about magic tours, already worded, in one shape that the page can
//! draw.

use crate::board::Cell;
use crate::tour::Route;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    /// Explains each term where it is first used. Asterisks round a term mark its definition.
    pub intro: String,
    pub findings: Vec<Finding>,
    pub tables: Vec<Table>,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// One short line, with no full stop.
    pub text: String,
    /// A tick, a cross or neither.
    pub holds: Option<bool>,
    /// Shown on the board while the finding is hovered.
    pub drawing: Drawing,
    /// A related route, such as the tour renumbered from a magic origin.
    pub opens: Option<Route>,
}

/// Colours are below [`COLOURS`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub washes: Vec<(Cell, u8)>,
    pub chains: Vec<(Vec<Cell>, u8)>,
    /// Written on the cells instead of their move numbers.
    pub labels: Vec<(Cell, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub caption: String,
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// It may have no cells, and so give only the board.
    pub route: Route,
    pub drawing: Drawing,
    pub caption: String,
}

pub const COLOURS: usize = 8;

impl Section {
    pub fn new(title: &str, intro: &str) -> Self {
        Self { title: title.to_owned(), intro: intro.to_owned(), ..Self::default() }
    }

    /// Adds a finding with neither tick nor cross.
    pub fn note(&mut self, text: impl Into<String>, drawing: Drawing) -> &mut Finding {
        self.findings.push_mut(Finding { text: text.into(), drawing, ..Finding::default() })
    }

    /// Adds a finding with a tick or a cross.
    pub fn judge(
        &mut self,
        holds: bool,
        text: impl Into<String>,
        drawing: Drawing,
    ) -> &mut Finding {
        self.findings.push_mut(Finding {
            text: text.into(),
            holds: Some(holds),
            drawing,
            opens: None,
        })
    }
}

impl Drawing {
    pub fn wash(cells: impl IntoIterator<Item = Cell>, colour: u8) -> Self {
        Self { washes: cells.into_iter().map(|cell| (cell, colour)).collect(), ..Self::default() }
    }

    /// Chains, with their cells washed in the same colour.
    pub fn of_chains<'a>(chains: impl IntoIterator<Item = (&'a [Cell], u8)>) -> Self {
        let chains: Vec<_> =
            chains.into_iter().map(|(cells, colour)| (cells.to_vec(), colour)).collect();
        let washes = chains
            .iter()
            .flat_map(|(cells, colour)| cells.iter().map(|&cell| (cell, *colour)))
            .collect();
        Self { washes, chains, labels: Vec::new() }
    }
}

impl Table {
    pub fn new(caption: &str, head: &[&str], rows: Vec<Vec<String>>) -> Self {
        Self {
            caption: caption.to_owned(),
            head: head.iter().map(|&name| name.to_owned()).collect(),
            rows,
        }
    }
}
