//! Mouse, pen and fingers on the board: pointing, picking, painting, panning and zooming.

use super::super::camera::Stage;
use super::{BoardProps, BoardView, Trace};
use quarte::board::Cell;
use quarte::diagram::Point;
use yew::prelude::*;

/// A drag of fewer CSS pixels than this is a click.
const SHORTEST_DRAG: f64 = 6.0;
/// Two taps on a cell within so many milliseconds are a double tap.
const DOUBLE_TAP: f64 = 400.0;
/// A trace enters a cell within so many cells of its centre, so a diagonal one clips no corners.
const CORE: f64 = 0.44;
/// So many points to a cell are looked at along a trace.
const TRACE_POINTS: f64 = 6.0;
/// CSS pixels to a line, for a wheel that counts in lines.
const WHEEL_LINE: f64 = 30.0;
/// So many pixels of the wheel double the picture.
const WHEEL_DOUBLING: f64 = 250.0;

#[derive(Default)]
pub struct Pointers {
    /// Each pointer that is down, and where it was last.
    pressed: Vec<(i32, Point)>,
    /// CSS pixels dragged since the first pointer went down.
    dragged: f64,
    /// The cell on which it went down.
    grabbed: Option<Cell>,
    /// Where the pointer last was while it was painting.
    brush: Option<Point>,
    /// The last cell of a trace, once it has left its first.
    traced: Option<Cell>,
    /// The cell that was last picked by a single tap, and when.
    tapped: Option<(Cell, f64)>,
}

impl Pointers {
    fn place_of(&self, event: &PointerEvent) -> Option<usize> {
        self.pressed.iter().position(|&(id, _)| id == event.pointer_id())
    }

    /// Notes a tap, and says whether it makes a double tap of the last.
    fn repeats(&mut self, cell: Cell, time: f64) -> bool {
        let last = self.tapped.take();
        let is_repeat = last.is_some_and(|(there, then)| there == cell && time - then < DOUBLE_TAP);
        if !is_repeat {
            self.tapped = Some((cell, time));
        }
        is_repeat
    }

    fn holds_an_end(&self, props: &BoardProps) -> bool {
        let cells = &props.route.cells;
        props.on_drag.is_some()
            && self.grabbed.is_some()
            && [cells.first(), cells.last()].contains(&self.grabbed.as_ref())
    }
}

fn position(event: &MouseEvent) -> Point {
    (f64::from(event.offset_x()), f64::from(event.offset_y()))
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

impl BoardView {
    fn cell_under(&self, stage: Stage, event: &MouseEvent) -> Option<Cell> {
        self.scene.layout.cell_at(self.camera.point_under(stage, position(event)))
    }

    /// A fast pointer is reported only now and then, so the cells between are filled in.
    fn cells_along(&self, stage: Stage, from: Point, to: Point) -> Vec<Cell> {
        let steps = (2.0 * distance(from, to) / self.camera.scale(stage)).ceil().max(1.0);
        let cell = |step: u32| {
            let share = f64::from(step) / steps;
            let point = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
            self.scene.layout.cell_at(self.camera.point_under(stage, point))
        };
        (1..=steps as u32).filter_map(cell).collect()
    }

    /// Picks each cell that a pressed pointer enters.
    pub(super) fn brush(&mut self, stage: Stage, event: &PointerEvent, props: &BoardProps) {
        let to = position(event);
        let is_down = event.buttons() == 1;
        let from = std::mem::replace(&mut self.pointers.brush, is_down.then_some(to));
        let goes_on = event.type_() != "pointerdown";
        if is_down {
            let mut last = self.hovered.filter(|_| goes_on);
            for cell in self.cells_along(stage, from.filter(|_| goes_on).unwrap_or(to), to) {
                if last.replace(cell) != Some(cell) {
                    props.pick(Some(cell));
                }
            }
        }
        self.hovered = self.cell_under(stage, event);
    }

    pub(super) fn press(&mut self, stage: Stage, event: &PointerEvent) {
        if event.button() == 0 {
            self.pointers.grabbed = self.cell_under(stage, event);
            self.pointers.traced = None;
            let Pointers { pressed, dragged, .. } = &mut self.pointers;
            *dragged = if pressed.is_empty() { 0.0 } else { f64::INFINITY };
            pressed.push((event.pointer_id(), position(event)));
        }
    }

    /// Follows the one pointer that is down. A fast one is reported only now and then.
    fn trace(&mut self, stage: Stage, to: Point, on_trace: &Callback<Trace>) {
        let from = std::mem::replace(&mut self.pointers.pressed[0].1, to);
        let [from, to] = [from, to].map(|point| self.camera.point_under(stage, point));
        let Some(first) = self.pointers.grabbed else { return };
        let layout = &self.scene.layout;
        let steps = (TRACE_POINTS * distance(from, to)).ceil();
        for step in 1..=steps as u32 {
            let share = f64::from(step) / steps;
            let point = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
            let cell =
                layout.cell_at(point).filter(|&cell| distance(layout.centre(cell), point) < CORE);
            let Some(cell) = cell.filter(|&cell| cell != self.pointers.traced.unwrap_or(first))
            else {
                continue;
            };
            if self.pointers.traced.replace(cell).is_none() {
                // Its release is then no tap.
                self.pointers.dragged = f64::INFINITY;
                on_trace.emit(Trace::From(first));
            }
            on_trace.emit(Trace::To(cell));
        }
    }

    pub(super) fn follow(&mut self, stage: Stage, event: &PointerEvent, props: &BoardProps) {
        let is_alone = self.pointers.pressed.len() == 1 && self.pointers.place_of(event).is_some();
        if let Some(on_trace) = &props.on_trace
            && is_alone
            && !self.camera.is_zoomed()
        {
            self.hovered = None;
            return self.trace(stage, position(event), on_trace);
        }
        let pans = self.is_crowded() && !self.pointers.holds_an_end(props);
        match self.pointers.place_of(event).filter(|_| pans) {
            Some(pointer) => self.drag(stage, pointer, position(event)),
            None => self.hovered = self.cell_under(stage, event),
        }
    }

    /// One pointer pans, and two pinch.
    fn drag(&mut self, stage: Stage, pointer: usize, to: Point) {
        let Pointers { pressed, dragged, .. } = &mut self.pointers;
        let from = std::mem::replace(&mut pressed[pointer].1, to);
        *dragged += distance(from, to);
        self.camera = match pressed.get(usize::from(pointer == 0)) {
            Some(&(_, pivot)) => {
                let factor = distance(pivot, to) / distance(pivot, from).max(1.0);
                self.camera.dragged(stage, pivot, pivot, factor)
            }
            None => self.camera.dragged(stage, from, to, 1.0),
        };
    }

    pub(super) fn release(&mut self, stage: Stage, event: &PointerEvent, props: &BoardProps) {
        let Some(pointer) = self.pointers.place_of(event) else { return };
        self.pointers.pressed.remove(pointer);
        if self.pointers.dragged < SHORTEST_DRAG {
            let cell = self.cell_under(stage, event);
            if let Some(cell) = cell
                && props.on_pick.is_some()
                && self.pointers.grabbed == Some(cell)
                && self.pointers.repeats(cell, event.time_stamp())
            {
                return props.on_repeat.emit(cell);
            }
            let ends = self.pointers.grabbed.zip(cell).filter(|(from, to)| from != to);
            match (&props.on_drag, ends) {
                (Some(on_drag), Some(ends)) => on_drag.emit(ends),
                _ => self.chosen = cell.filter(|_| !props.pick(cell) && cell != self.chosen),
            }
        }
    }

    pub(super) fn leave(&mut self, event: &PointerEvent) {
        self.pointers.pressed.retain(|&(id, _)| id != event.pointer_id());
        self.pointers.brush = None;
        self.hovered = None;
    }

    /// A wheel that can zoom out no further scrolls the page as usual.
    pub(super) fn wheel(&mut self, stage: Stage, event: &WheelEvent) {
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { WHEEL_LINE };
        let change = 1.0 + pixels.abs() / WHEEL_DOUBLING;
        let factor = if pixels < 0.0 { change } else { 1.0 / change };
        if self.is_crowded() && (self.camera.is_zoomed() || factor > 1.0) {
            event.prevent_default();
            self.camera = self.camera.dragged(stage, position(event), position(event), factor);
        }
    }
}
