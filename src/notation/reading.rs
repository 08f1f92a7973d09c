//! A route as it was read, with the words for how it was read and what is wrong with it.

use super::{Axes, Flaw, Form, How};
use crate::board::{Board, Cell, Piece};
use crate::error::Error;
use crate::tour::{Route, View};
use serde::{Deserialize, Serialize};

const DOUBTFUL_BLANKS: &str = "Its blanks could be unvisited cells or holes in the board, and are \
    taken as unvisited. For a shaped board, set blanks to holes, or write each hole as #.";

const LONE_ZERO: &str = "Its one 0 could be a cell that was never reached, or the start of a \
    route numbered from 0. It is no move from the 1, so it is taken as unvisited. Otherwise set \
    numbers to moves from 0, or blanks to holes.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub route: Route,
    pub how: How,
    /// `None` exactly when the input is a tour.
    pub flaw: Option<Flaw>,
    /// Only for a grid that is unreadable or has gaps or repeats: each cell's number, counted from
    /// 1, and 0 for a blank. The route then takes the cells in the order of their numbers.
    pub numbers: Option<Vec<u32>>,
    /// How a link shows its route.
    pub view: Option<View>,
}

impl Reading {
    pub(super) fn new(route: Route, how: How, flaw: Option<Flaw>) -> Self {
        Self { route, how, flaw, numbers: None, view: None }
    }

    /// A part of the input, among others, that cannot be made out.
    pub fn unreadable(error: Error) -> Self {
        let route = Route { board: Board::chess(), piece: Piece::knight(), cells: Vec::new() };
        let numbers = Some(vec![0; route.board.size() as usize]);
        let flaw = Some(Flaw::Unreadable(error));
        Self { numbers, ..Self::new(route, How::plain(Form::Unreadable), flaw) }
    }

    pub(super) fn turned(mut self, axes: Axes) -> Self {
        let turned = |cell: Cell| axes.turn().cell(&self.route.board, cell);
        for cell in self.flaw.iter_mut().flat_map(Flaw::cells_mut) {
            *cell = turned(*cell);
        }
        if let Some(numbers) = &mut self.numbers {
            for (cell, number) in (0..).zip(numbers.clone()) {
                numbers[turned(cell) as usize] = number;
            }
        }
        self.how.axes = Some(axes);
        self.route = self.route.transformed(axes.turn());
        if self.route.piece.is_one_way() && self.is_whole() {
            self.flaw = self.route.check().fault.map(|fault| Flaw::Route { fault, line: None });
        }
        self
    }

    /// A [whole](Self::is_whole) route, judged on its board with other holes.
    pub fn on(mut self, board: &Board) -> Self {
        if self.route.board != *board {
            self.route.board = board.clone();
            self.flaw = self.route.check().fault.map(|fault| Flaw::Route { fault, line: None });
            self.how.doubtful_blanks &= self.flaw.is_some();
        }
        self
    }

    /// Whether the route holds all that the text said, so that it has the same verdict by itself.
    pub fn is_whole(&self) -> bool {
        matches!(self.flaw, None | Some(Flaw::Route { .. }))
    }

    pub fn flaw_kind(&self) -> Option<&'static str> {
        self.flaw.as_ref().map(Flaw::kind)
    }

    /// The cells that the flaw is about; none for a tour.
    pub fn lit_cells(&self) -> Vec<Cell> {
        self.flaw.as_ref().map(|flaw| flaw.cells(&self.route)).unwrap_or_default()
    }

    /// Whether it is not a tour, and might be one if its blanks were holes.
    pub fn may_have_holes(&self) -> bool {
        self.flaw.is_some() && self.how.doubtful_blanks
    }

    /// Whether it is a tour, of what board and by what piece; and if not, why.
    pub fn verdict(&self) -> String {
        match self.flaw_text() {
            Some(flaw) if self.how.form == Form::Unreadable => format!("Not a tour: {flaw}."),
            Some(flaw) => self.route.not_a_tour(&flaw),
            None => self.route.a_tour(),
        }
    }

    /// A sentence or two on how the input was read.
    pub fn how_text(&self) -> String {
        let Self { route, how, .. } = self;
        if how.form == Form::Unreadable {
            return "This part of the text could not be read.".into();
        }
        let mut text = format!("Read as {how}, for {}.", route.setting());
        if how.lone_zero {
            text += &format!(" {LONE_ZERO}");
        } else if how.doubtful_blanks {
            text += &format!(" {DOUBTFUL_BLANKS}");
        }
        if let Some(axes) = how.axes {
            text += &format!(" {}", axes.describe());
        }
        if how.ends_from_titles {
            text += " An end of the route is taken from the words beside the list.";
        }
        text
    }

    /// A clause that says why the input is not a tour, if it is not.
    pub fn flaw_text(&self) -> Option<String> {
        self.flaw.as_ref().map(|flaw| flaw.describe(&self.route, &self.how))
    }
}
