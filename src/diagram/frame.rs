//! What surrounds the cells: borders, the names of ranks and files, and line sums.

use super::layout::Layout;
use super::{Ink, Point, Rect, Scene, Shape, honeycomb};
use crate::board::{Cell, file_name};
use crate::magic::{Line, Sums};
use crate::tour::{Layer, Route, View};

/// Sums on a larger board have too many digits for a cell's width.
const MAX_SUMMED_CELLS: u32 = 1024;
/// Hexagons are named only while the names are smaller than this, since each row and line has one.
const LARGEST_HEXAGON_LABEL: f64 = 0.45;
/// From the centre of the hexagon at the end of a row or a line to its name.
const HEXAGON_LABEL_GAP: f64 = 0.85;

impl Scene {
    pub fn has_sums(route: &Route) -> bool {
        route.board.ranks_and_files().is_some() && route.board.size() <= MAX_SUMMED_CELLS
    }

    /// The size of the names of ranks and files, which on a large board name only every few lines.
    fn label_size(&self) -> f64 {
        (self.layout.longer_side() / 56.0).max(0.26)
    }

    /// The whole picture, margins included.
    pub fn bounds(&self, view: View) -> Rect {
        let width = self.layout.width;
        let height = self.layout.height;
        let edge = (0.06 + width.max(height) / 200.0).max(self.join_margin());
        if self.names_hexagons() {
            let room = HEXAGON_LABEL_GAP + self.label_size() - 0.5;
            return Rect {
                x: -room,
                y: -edge,
                width: width + 2.0 * room,
                height: height + edge + room,
            };
        }
        let digits = f64::from(self.layout.down.layer().ilog10());
        let named = self.labelled && self.route.board.ranks_and_files().is_some();
        let (left, top) = if named {
            (self.label_size() * (1.9 + 0.6 * digits), self.label_size() * 1.9)
        } else if self.labelled && self.route.board.sides().len() == 3 {
            (edge, 0.55)
        } else {
            (edge, edge)
        };
        let (right, bottom) = match (view.shows(Layer::Sums), view.shows(Layer::Murray)) {
            _ if !self.labelled || !Self::has_sums(&self.route) => (edge, edge),
            (true, true) => (1.0, 1.05),
            (false, true) => (1.0, 0.75),
            (true, false) => (0.95, 0.55),
            (false, false) => (edge, edge),
        };
        Rect { x: -left, y: -top, width: left + width + right, height: top + height + bottom }
    }

    fn names_hexagons(&self) -> bool {
        self.labelled
            && self.layout.honeycomb.is_some()
            && self.label_size() < LARGEST_HEXAGON_LABEL
    }

    pub(super) fn has_room_for_grid(&self, scale: f64) -> bool {
        /// Pixels to a cell, below which a grid is only a tint.
        const LEAST_SCALE: f64 = 7.0;
        /// The same for a figure, which is looked at whole, in cells across.
        const LONGEST_SIDE: f64 = 64.0;
        let is_too_long = !scale.is_finite() && self.layout.longer_side() > LONGEST_SIDE;
        scale >= LEAST_SCALE && !is_too_long
    }

    /// The faint lines between the cells of each layer.
    pub(super) fn grid(&self, window: Rect, shapes: &mut Vec<Shape>) {
        let Layout { across, down, .. } = &self.layout;
        let mut rule = |points| {
            shapes.push(Shape::Line { points, width: 0.015, ink: Ink::Grid, dashed: false });
        };
        let files = f64::from(across.layer());
        let ranks = f64::from(down.layer());
        for layer in (0..self.route.board.size()).step_by((files * ranks) as usize) {
            let (x, y) = self.layout.centre(layer);
            let left = x - 0.5;
            let top = y - 0.5;
            let columns = (1..across.layer()).map(|file| left + f64::from(file));
            for x in columns.filter(|x| (window.x..window.x + window.width).contains(x)) {
                rule(vec![(x, top), (x, top + ranks)]);
            }
            let rows = (1..down.layer()).map(|rank| top + f64::from(rank));
            for y in rows.filter(|y| (window.y..window.y + window.height).contains(y)) {
                rule(vec![(left, y), (left + files, y)]);
            }
        }
    }

    pub(super) fn frame(
        &self,
        view: View,
        window: Rect,
        visible: &[Cell],
        scale: f64,
        shapes: &mut Vec<Shape>,
    ) {
        let Layout { across, down, .. } = &self.layout;
        let mut blocks = |files: u32, ranks: u32, width: f64, ink: Ink| {
            let starts = |range: std::ops::Range<u32>, step| {
                (range.start / step * step..range.end).step_by(step as usize)
            };
            for row in starts(down.columns_within(window.y, window.height), ranks) {
                for column in starts(across.columns_within(window.x, window.width), files) {
                    let ((x, column_part), (y, row_part)) = (across.place(column), down.place(row));
                    let rect = Rect { x, y, width: f64::from(files), height: f64::from(ranks) };
                    shapes.extend(
                        self.layout.join(column_part, row_part).map(|_| Shape::Outline {
                            rect,
                            width,
                            ink,
                        }),
                    );
                }
            }
        };
        if view.shows(Layer::Quartes) && Self::quarte_kinds(&self.route).is_some() {
            blocks(4, 4, 0.015, Ink::Muted);
        }
        let ink = if self.labelled { Ink::Text } else { Ink::Muted };
        if self.is_shaped() {
            self.border(visible, 0.03, ink, shapes);
        } else if self.route.board.sides().len() <= 3 || across.layer() > 2 && scale >= 8.0 {
            blocks(across.layer(), down.layer(), 0.025, ink);
        }
        self.joins(shapes);
        self.labels(window, scale, shapes);
        if self.labelled && Self::has_sums(&self.route) {
            self.sums(view, scale, shapes);
        }
    }

    pub fn labels(&self, window: Rect, scale: f64, shapes: &mut Vec<Shape>) {
        // Zooming in does not make the labels of a large board any larger. A figure has no scale of
        // its own.
        let size = if scale.is_finite() {
            self.label_size().min((14.0 / scale).max(0.26))
        } else {
            self.label_size()
        };
        if !self.labelled || !Self::is_legible(size, scale * 1.5) {
            return;
        }
        let mut label =
            |at, text| shapes.push(Shape::Text { at, text, size, ink: Ink::Muted, bold: false });
        match *self.route.board.sides() {
            [rows, columns] if self.names_hexagons() => {
                let cells = self.layout.cells_within(window);
                let beyond_end = |cell, by: Point| {
                    let (x, y) = self.layout.centre(cell);
                    let at = (x + HEXAGON_LABEL_GAP * by.0, y + HEXAGON_LABEL_GAP * by.1);
                    self.layout.cell_at(at).is_none().then_some(at)
                };
                for cell in cells {
                    if let Some(at) = beyond_end(cell, (-1.0, 0.0)) {
                        label(at, (rows - cell / columns).to_string());
                    }
                    if let Some(at) = beyond_end(cell, (0.5, honeycomb::ROW)) {
                        label(at, file_name(cell % columns));
                    }
                }
            }
            [ranks, files] if self.route.board.ranks_and_files().is_some() => {
                let every = |letters: u32| (size * (1.2 + 0.7 * f64::from(letters))).ceil() as u32;
                let left = -size * (0.95 + 0.3 * f64::from(ranks.ilog10()));
                let columns = self.layout.across.columns_within(window.x, window.width);
                let rows = self.layout.down.columns_within(window.y, window.height);
                let across = every(files.ilog(26) + 1);
                let up = every(1);
                for column in
                    (columns.start / across * across..columns.end).step_by(across as usize)
                {
                    label((f64::from(column) + 0.5, -size * 0.95), file_name(column));
                }
                for rank in ((ranks - rows.end) / up * up..ranks - rows.start).step_by(up as usize)
                {
                    label((left, f64::from(ranks - rank) - 0.5), (rank + 1).to_string());
                }
            }
            [layers, ranks, files] if size < 0.6 => {
                for layer in 0..layers {
                    let (x, y) = self.layout.centre(layer * ranks * files);
                    label((x + f64::from(files - 1) / 2.0, y - 0.75), format!("layer {layer}"));
                }
            }
            _ => {}
        }
    }

    fn sums(&self, view: View, scale: f64, shapes: &mut Vec<Shape>) {
        let shown = self.route.with_cells(self.route.cells[..view.shown(&self.route)].to_vec());
        let Some(sums) = Sums::of(&shown).filter(|_| !shown.cells.is_empty()) else { return };
        let with_sum = view.shows(Layer::Sums);
        let with_murray = view.shows(Layer::Murray);
        let height = 0.3 * f64::from(u8::from(with_sum)) + 0.48 * f64::from(u8::from(with_murray));
        let mut write = |(x, mut y): Point, line: Line, magic: bool| {
            if line.sum() == 0 {
                return;
            }
            let mut row = |text: String, size: f64, ink, bold| {
                let fitted = size.min(1.35 / text.len() as f64);
                if Self::is_legible(fitted, scale * 1.3) {
                    shapes.push(Shape::Text {
                        at: (x, y + size * 0.55),
                        text,
                        size: fitted,
                        ink,
                        bold,
                    });
                }
                y += size * 1.1;
            };
            if with_sum {
                row(
                    line.sum().to_string(),
                    0.28,
                    if magic { Ink::Good } else { Ink::Muted },
                    magic,
                );
            }
            if with_murray {
                row(format!("X {}", line.x), 0.21, Ink::Muted, false);
                row(format!("N {}", line.n), 0.21, Ink::Muted, false);
            }
        };
        let right = self.layout.width;
        let bottom = self.layout.height;
        for (row, &line) in sums.ranks.iter().enumerate() {
            write((right + 0.5, row as f64 + 0.5 - height / 2.0), line, sums.rank_is_magic(row));
        }
        for (column, &line) in sums.files.iter().enumerate() {
            write((column as f64 + 0.5, bottom + 0.15), line, sums.file_is_magic(column));
        }
    }
}
