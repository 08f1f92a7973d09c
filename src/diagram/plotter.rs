//! The bare line, for a pen plotter or a cutter: no paper, no grid, and the pen seldom lifted.

use super::layout::Layout;
use super::{FigureError, Ink, Picture, Point, Rect, Shape, Stroke, Theme, wrap};
use crate::error::{Result, refuse};
use crate::tour::{Route, View};

/// The most cells under a bare line: 1000×1000, or 2^20.
pub const MAX_LINE_CELLS: u32 = 1 << 20;
/// On a large board the line is the longer side over this, up to [`WIDEST`] of a cell.
const LINES_TO_A_SIDE: f64 = 900.0;
const WIDEST: f64 = 0.2;

impl Picture {
    /// Of the view it takes only how far the route has got, and whether it closes.
    pub fn line(route: &Route, view: View, theme: Theme) -> Result<Self> {
        if route.board.size() > MAX_LINE_CELLS {
            refuse!(FigureError::LineTooLarge { board: route.board.clone() });
        }
        let layout = Layout::new(&route.board);
        let shown = &route.cells[..view.shown(route)];
        let is_circuit = shown.len() == route.cells.len() && view.closes(route);
        let cells =
            Vec::from_iter(shown.iter().chain(shown.first().filter(|_| is_circuit)).copied());
        let (across, down) = (layout.width, layout.height);
        let width = (across.max(down) / LINES_TO_A_SIDE).clamp(Stroke::THIN, WIDEST);
        let line = |points| Shape::Line { points, width, ink: Ink::Path, dashed: false };
        Ok(Self {
            title: format!("A route of {}", route.setting()),
            theme,
            bounds: Rect { x: 0.0, y: 0.0, width: across, height: down },
            shapes: joined(wrap::pieces(route, &layout, &cells)).into_iter().map(line).collect(),
            is_bare: true,
        })
    }
}

/// Each piece that starts where the last ended is made one with it.
fn joined(pieces: Vec<Vec<Point>>) -> Vec<Vec<Point>> {
    let mut lines: Vec<Vec<Point>> = Vec::new();
    for piece in pieces.into_iter().filter(|piece| piece.len() > 1) {
        match lines.last_mut().filter(|line| line.last() == piece.first()) {
            Some(line) => line.extend(&piece[1..]),
            None => lines.push(piece),
        }
    }
    lines
}
