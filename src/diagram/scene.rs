//! A route laid out on its board, layer by layer.

use super::layout::Layout;
use super::{Ink, Marks, Point, Rect, Shape, Stroke, border, wrap};
use crate::board::Cell;
use crate::magic::QuarteKind;
use crate::tour::{Layer, Route, View};
use std::rc::Rc;

pub struct Scene {
    pub route: Rc<Route>,
    /// [`Route::numbers`].
    pub numbers: Vec<u32>,
    pub layout: Layout,
    /// Whether there is a margin, with the names of ranks and files. Thumbnails have none.
    pub(super) labelled: bool,
    /// [`border::gaps`].
    pub(super) gaps: Vec<Cell>,
    closed: bool,
    /// [`Route::can_close`].
    can_close: bool,
}

impl Scene {
    pub fn new(route: Rc<Route>, labelled: bool) -> Self {
        let closed = route.returns_to_start();
        let layout = Layout::new(&route.board);
        Self {
            numbers: route.numbers(),
            gaps: border::gaps(&route.board, &layout),
            layout,
            can_close: route.can_close(),
            route,
            labelled,
            closed,
        }
    }

    /// The cell's move number, if the view has got that far.
    pub fn number(&self, cell: Cell, view: View) -> Option<u32> {
        Some(self.numbers[cell as usize])
            .filter(|&number| number > 0 && view.step.is_none_or(|step| number <= step))
    }

    /// The cells before and after this one, as far as they are shown.
    pub fn neighbours(&self, cell: Cell, view: View) -> [Option<Cell>; 2] {
        let shown = &self.route.cells[..view.shown(&self.route)];
        let Some(number) = self.number(cell, view) else { return [None; 2] };
        let closing = |end: Option<&Cell>| end.copied().filter(|_| self.shows_closing_move(view));
        let before = (number as usize).checked_sub(2).map(|index| shown[index]);
        [
            before.or(closing(shown.last())),
            shown.get(number as usize).copied().or(closing(shown.first())),
        ]
    }

    pub(super) fn shows_closing_move(&self, view: View) -> bool {
        let is_circuit = self.closed || self.can_close && view.shows(Layer::Closing);
        is_circuit && view.shown(&self.route) == self.route.cells.len()
    }

    /// What can be seen of the picture through `window`, at `scale` pixels to a cell, from the
    /// bottom up.
    pub fn shapes(&self, view: View, marks: &Marks, window: Rect, scale: f64) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let is_chequered = self.is_chequered(view, marks, scale);
        let visible = self.layout.cells_within(window);
        let is_ruled = !is_chequered && self.has_room_for_grid(scale);
        shapes.extend(
            visible.iter().filter_map(|&cell| self.ground(cell, view, is_chequered, is_ruled)),
        );
        let washes = marks.washes.iter().filter(|wash| !self.route.board.is_hole(wash.0));
        let share = if marks.chequered { 0.5 } else { 1.0 };
        shapes.extend(washes.map(|&(cell, ink)| self.tile(cell, share, ink)));
        if is_ruled && !self.is_shaped() {
            self.grid(window, &mut shapes);
        }
        self.frame(view, window, &visible, scale, &mut shapes);
        shapes.extend(marks.rings.iter().map(|&(cell, ink)| self.ring(cell, 0.92, 0.05, ink)));
        let strokes = self.strokes(view, &visible, scale);
        strokes.iter().for_each(|stroke| self.moves(stroke, scale, &mut shapes));
        shapes.extend(marks.strokes.iter().flat_map(|stroke| self.lines(stroke)));
        marks.walls.iter().for_each(|&wall| self.wall(wall, &mut shapes));
        let on_lines = strokes.len() + marks.strokes.len() > 0;
        let is_lit = |cell| marks.chequered && marks.washes.iter().any(|wash| wash.0 == cell);
        for cell in visible {
            match marks.labels.iter().find(|label| label.0 == cell) {
                Some((_, text)) if is_lit(cell) => self.label_above(cell, text, &mut shapes),
                Some((_, text)) => self.label(cell, text, marks.solid.contains(&cell), &mut shapes),
                None => match marks.notes.iter().find(|note| note.0 == cell) {
                    Some((_, text)) => self.note(cell, text, &mut shapes),
                    None => self.counter(cell, view, scale, on_lines, &mut shapes),
                },
            }
        }
        self.lettering(marks, &mut shapes);
        shapes.extend(marks.dots.iter().map(|&moves| self.dot(moves)));
        shapes
    }

    /// On the point that two moves share.
    fn dot(&self, moves: [[Cell; 2]; 2]) -> Shape {
        let [[a, b], [c, d]] = moves.map(|ends| ends.map(|cell| self.layout.centre(cell)));
        let side_of = |(x, y): (f64, f64)| (d.0 - c.0) * (y - c.1) - (d.1 - c.1) * (x - c.0);
        let is_corner = moves[0][0] == moves[1][0];
        let along = if is_corner { 0.0 } else { side_of(a) / (side_of(a) - side_of(b)) };
        let centre = (a.0 + along * (b.0 - a.0), a.1 + along * (b.1 - a.1));
        let radius = if is_corner { 0.14 } else { 0.075 };
        Shape::Dot { centre, radius, fill: Ink::Series(1), rim: Ink::Paper }
    }

    /// Chequers are for numbers to stand on, and for arguments about colour. Under a bare line they
    /// would only compete with it, and a faint grid takes their place.
    fn is_chequered(&self, view: View, marks: &Marks, scale: f64) -> bool {
        let is_blank = self.route.cells.is_empty();
        let has_numbers = is_blank || self.has_legible_numbers(scale);
        marks.chequered
            || view.shows(Layer::Heat)
            || view.shows(Layer::Numbers) && has_numbers
            || self.route.board.sides().len() > 3
    }

    /// What a place is filled with.
    fn ground(&self, cell: Cell, view: View, is_chequered: bool, is_ruled: bool) -> Option<Shape> {
        let ink = match self.number(cell, view) {
            // Nested grids have no border to leave a gap in.
            _ if self.route.board.is_hole(cell) => (!self.is_shaped()).then_some(Ink::Muted)?,
            Some(number) if view.shows(Layer::Heat) => Ink::heat(number, self.route.cells.len()),
            _ if is_chequered => self.chequer(cell),
            _ if is_ruled && self.is_shaped() => {
                return Some(self.ruled_tile(cell, 1.0, Ink::LightCell, Ink::Grid));
            }
            _ => return None,
        };
        Some(self.tile(cell, 1.0, ink))
    }

    /// As on a chessboard, a1 is dark.
    fn chequer(&self, cell: Cell) -> Ink {
        let colour = match self.layout.honeycomb {
            Some(honeycomb) => honeycomb.colour(cell),
            None => {
                (self.route.board.coords(cell).iter().sum::<u32>() + self.layout.down.layer()) % 2
            }
        };
        [Ink::LightCell, Ink::DarkCell, Ink::DarkerCell][colour as usize]
    }

    /// A figure has no scale of its own, so its line thickens with its board, to stay visible.
    pub(super) fn line_width(&self, scale: f64) -> f64 {
        /// The line is about a pixel wide in a picture of this many.
        const PIXELS: f64 = 900.0;
        const WIDEST: f64 = 0.2;
        let side = self.layout.longer_side();
        if scale.is_finite() { Stroke::THIN } else { (side / PIXELS).clamp(Stroke::THIN, WIDEST) }
    }

    fn is_all(&self, places: &[Cell]) -> bool {
        let cells = places.iter().filter(|&&place| !self.route.board.is_hole(place));
        cells.count() == self.route.board.cell_count() as usize
    }

    fn strokes(&self, view: View, visible: &[Cell], scale: f64) -> Vec<Stroke> {
        let width = self.line_width(scale);
        let thin = |cells: &[Cell]| Stroke { width, ..Stroke::plain(cells, Ink::Path) };
        let one_move =
            |step: &[Cell]| Stroke { ink: Self::ink_of_move(&self.route, step), ..thin(step) };
        let is_move_by_move =
            self.route.board.sides().len() == 3 || self.route.piece.by_turns().is_some();
        let shown = &self.route.cells[..view.shown(&self.route)];
        let kinds = view.shows(Layer::Quartes).then(|| Self::quarte_kinds(&self.route)).flatten();
        let mut strokes = Vec::new();
        if self.shows_closing_move(view) && view.shows(Layer::Path) {
            let closing = [shown[shown.len() - 1], shown[0]];
            strokes.push(match (self.hides_ends(view, scale), &kinds) {
                (true, _) => one_move(&closing),
                (false, Some(_)) => Stroke::broken(&closing, Ink::Muted),
                (false, None) => Stroke::broken(&closing, Ink::Accent),
            });
        }
        if let Some(kinds) = kinds {
            let links = shown.windows(2).skip(3).step_by(4).filter(|_| view.shows(Layer::Path));
            strokes.extend(links.map(|link| Stroke::broken(link, Ink::Muted)));
            let inks = kinds.into_iter().map(QuarteKind::ink).chain([Ink::Muted]);
            strokes
                .extend(shown.chunks(4).zip(inks).map(|(quarte, ink)| Stroke::heavy(quarte, ink)));
        } else if view.shows(Layer::Halves) && Self::has_halves(&self.route) {
            let middle = self.route.cells.len() / 2;
            let part = |from: usize, to: usize| &shown[from.min(shown.len())..to.min(shown.len())];
            strokes.push(Stroke::plain(part(0, middle), Self::HALVES[0]));
            strokes.push(Stroke::plain(part(middle, 2 * middle), Self::HALVES[1]));
            strokes.push(Stroke::heavy(part(middle - 1, middle + 1), Self::HALVES[2]));
        } else if view.shows(Layer::Path) && is_move_by_move {
            let numbers = visible.iter().filter_map(|&cell| self.number(cell, view));
            let mut starts = Vec::from_iter(numbers.flat_map(|number| [number - 1, number]));
            starts.sort_unstable();
            starts.dedup();
            let moves = starts.iter().filter(|&&number| number > 0);
            let moves =
                moves.filter_map(|&number| shown.get(number as usize - 1..=number as usize));
            strokes.extend(moves.map(one_move));
        } else if view.shows(Layer::Path) && self.is_all(visible) {
            strokes.push(thin(shown));
        } else if view.shows(Layer::Path) {
            let mut numbers: Vec<u32> =
                visible.iter().filter_map(|&cell| self.number(cell, view)).collect();
            numbers.sort_unstable();
            // Each run of numbers in the window is drawn with the moves into and out of it.
            strokes.extend(numbers.chunk_by(|a, b| b - a <= 2).map(|run| {
                let end = shown.len().min(run[run.len() - 1] as usize + 1);
                thin(&shown[(run[0] as usize).saturating_sub(2)..end])
            }));
        }
        strokes
    }

    /// The inks of the first half-tour, the second, and their link.
    pub const HALVES: [Ink; 3] = [Ink::Series(0), Ink::Series(1), Ink::Text];

    /// Whether the route covers a 4×n board, and so splits into half-tours.
    pub fn has_halves(route: &Route) -> bool {
        let four_wide = route.board.flat().is_some_and(|(ranks, files)| ranks == 4 || files == 4);
        four_wide
            && route.piece.is_knight()
            && route.board.is_plain()
            && route.cells.len() == route.board.size() as usize
    }

    /// `None` where quartes do not apply, or are too many to see.
    pub fn quarte_kinds(route: &Route) -> Option<Vec<QuarteKind>> {
        (route.board.size() <= 4096).then(|| QuarteKind::all_of(route)).flatten()
    }

    /// The line through some cells, cut where it crosses a join.
    pub(super) fn pieces(&self, cells: &[Cell]) -> Vec<Vec<Point>> {
        wrap::pieces(&self.route, &self.layout, cells)
    }

    pub(super) fn lines(
        &self,
        Stroke { cells, ink, width, dashed }: &Stroke,
    ) -> impl Iterator<Item = Shape> {
        self.pieces(cells).into_iter().map(|points| Shape::Line {
            points,
            width: *width,
            ink: *ink,
            dashed: *dashed,
        })
    }
}

impl QuarteKind {
    pub fn ink(self) -> Ink {
        Ink::Series(self as u8)
    }
}
