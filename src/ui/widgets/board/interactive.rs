//! The large board. Hovering, tapping or arrowing to a cell lights its moves; a crowded board pans
//! and zooms.

use super::camera::{Camera, Stage};
use super::piece::piece;
use super::screen::{self, Watch};
use crate::board::{Cell, thousands};
use crate::diagram::{Marks, Point, Rect, Scene, Theme};
use crate::tour::{Route, View};
use crate::ui::widgets::{button_if, ink_style};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

/// A picture wider or higher than this many cells can be zoomed.
const CROWDED: f64 = 16.0;

/// Milliseconds without a pan or a zoom before the picture is painted afresh.
const SETTLE: u32 = 90;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub route: Rc<Route>,
    pub view: View,
    #[prop_or_default]
    pub marks: Rc<Marks>,
    /// What the picture shows, for those who cannot see it.
    pub description: AttrValue,
    /// Told of the cell chosen by a click, a tap or the arrow keys.
    #[prop_or_default]
    pub on_choose: Callback<Option<Cell>>,
    /// Told of the cell that is lit, whether hovered or chosen.
    #[prop_or_default]
    pub on_light: Callback<Option<Cell>>,
    /// If given, a click, a tap or Enter picks a cell instead of choosing it.
    #[prop_or_default]
    pub on_pick: Option<Callback<Cell>>,
    /// Told of a drag from one cell to another. If it is given, dragging an end of the route does
    /// not pan.
    #[prop_or_default]
    pub on_drag: Option<Callback<(Cell, Cell)>>,
    /// Whether dragging picks each cell that the pointer enters, instead of panning.
    #[prop_or_default]
    pub paints: bool,
    /// Whether the marks, and not the route, hold the numbers that are read out.
    #[prop_or_default]
    pub reads_marks: bool,
}

pub enum Input {
    Press(PointerEvent),
    Move(PointerEvent),
    Release(PointerEvent),
    Leave(PointerEvent),
    Wheel(WheelEvent),
    Key(KeyboardEvent),
    Zoom(f64),
    Repaint,
    /// The camera has stopped moving.
    Settle,
}

pub struct BoardView {
    scene: Scene,
    canvas: NodeRef,
    /// The picture without the spotlight, and the window, pixel width and theme it was painted for.
    backdrop: HtmlCanvasElement,
    painted: Option<(Rect, u32, Theme)>,
    camera: Camera,
    /// While this runs the camera is moving, and the backdrop is moved with it rather than painted
    /// again.
    settling: Option<Timeout>,
    hovered: Option<Cell>,
    chosen: Option<Cell>,
    /// Each pointer that is down, and where it was last.
    pressed: Vec<(i32, Point)>,
    /// CSS pixels dragged since the first pointer went down; a click is a short drag.
    dragged: f64,
    /// The cell on which it went down.
    grabbed: Option<Cell>,
    /// Where the pointer last was while it was painting.
    brush: Option<Point>,
    watches: Option<(Watch, [EventListener; 2])>,
}

fn position(event: &MouseEvent) -> Point {
    (f64::from(event.offset_x()), f64::from(event.offset_y()))
}

/// What the marks write on a cell.
fn marked(marks: &Marks, cell: Cell) -> String {
    let find = |texts: &[(Cell, String)]| Some(texts.iter().find(|text| text.0 == cell)?.1.clone());
    match (find(&marks.labels), find(&marks.notes)) {
        (Some(label), _) if marks.solid.contains(&cell) => format!("{label}, given"),
        (Some(label), _) => label,
        (None, Some(note)) => format!("blank, noted {note}"),
        (None, None) => "blank".into(),
    }
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// Gives the board an arrow key, and the focus, if nothing else has a use for the key and the board
/// is the screen's subject. In a chapter, or with the board out of sight, arrows scroll.
fn first_arrow(canvas: &HtmlCanvasElement, on_key: Callback<KeyboardEvent>) -> EventListener {
    let canvas = canvas.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_idle = |focus: Element| focus.matches("body, a, button").unwrap_or(false);
        let is_subject = matches!(canvas.closest(".spread"), Ok(Some(_)));
        let rect = canvas.get_bounding_client_rect();
        let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
        let is_in_sight = (0.0..height).contains(&rect.top().midpoint(rect.bottom()));
        let is_arrow = key.key().starts_with("Arrow") && !key.alt_key() && !key.meta_key();
        if is_arrow && is_subject && is_in_sight && document().active_element().is_none_or(is_idle)
        {
            key.prevent_default();
            _ = canvas.focus();
            on_key.emit(key.clone());
        }
    })
}

impl BoardView {
    fn lit(&self) -> Option<Cell> {
        self.hovered.or(self.chosen)
    }

    fn is_crowded(&self) -> bool {
        self.scene.layout.across.length.max(self.scene.layout.down.length) > CROWDED
    }

    fn holds_an_end(&self, props: &BoardProps) -> bool {
        let cells = &props.route.cells;
        props.on_drag.is_some()
            && self.grabbed.is_some()
            && [cells.first(), cells.last()].contains(&self.grabbed.as_ref())
    }

    fn stage(&self, view: View) -> Option<Stage> {
        Some(Stage {
            bounds: self.scene.bounds(view),
            size: screen::size(&self.canvas.cast()?)?,
            cells: (self.scene.layout.across.length, self.scene.layout.down.length),
        })
    }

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

    /// On the last cell that is shown, while a tour is part of the way through.
    fn piece(&self, props: &BoardProps) -> Option<Html> {
        let cell = *props.route.cells.get(props.view.step? as usize - 1)?;
        let canvas: HtmlCanvasElement = self.canvas.cast()?;
        let stage = self.stage(props.view)?;
        let window = self.camera.window(stage);
        let scale = self.camera.scale(stage);
        let (x, y) = self.scene.layout.centre(cell);
        let (x, y) = ((x - window.x) * scale, (y - window.y) * scale);
        let is_in_sight = (0.0..stage.size.0).contains(&x) && (0.0..stage.size.1).contains(&y);
        let centre = (x + f64::from(canvas.offset_left()), y + f64::from(canvas.offset_top()));
        is_in_sight.then(|| piece(&props.route.piece, centre, scale))
    }

    fn zoom(&mut self, stage: Stage, factor: f64) {
        if let Some(cell) = self.chosen {
            self.camera = self.camera.showing(stage, self.scene.layout.centre(cell));
        }
        let middle = (stage.size.0 / 2.0, stage.size.1 / 2.0);
        self.camera = self.camera.dragged(stage, middle, middle, factor);
    }

    fn drag(&mut self, stage: Stage, pointer: usize, to: Point) {
        let from = std::mem::replace(&mut self.pressed[pointer].1, to);
        self.dragged += distance(from, to);
        self.camera = match self.pressed.get(usize::from(pointer == 0)) {
            Some(&(_, pivot)) => self.camera.dragged(
                stage,
                pivot,
                pivot,
                distance(pivot, to) / distance(pivot, from).max(1.0),
            ),
            None => self.camera.dragged(stage, from, to, 1.0),
        };
    }

    /// False if the key is not the board's.
    fn key(&mut self, stage: Stage, key: &str, view: View) -> bool {
        let scene = &self.scene;
        let lit = self.lit();
        let first = scene.route.cells.first().copied().unwrap_or(0);
        let beside = |right, below| {
            lit.map_or(first, |cell| scene.layout.beside(cell, right, below).unwrap_or(cell))
        };
        let along = |way: usize| {
            lit.map_or(first, |cell| scene.neighbours(cell, view)[way].unwrap_or(cell))
        };
        let cell = match key {
            "ArrowLeft" => beside(-1, 0),
            "ArrowRight" => beside(1, 0),
            "ArrowUp" => beside(0, -1),
            "ArrowDown" => beside(0, 1),
            "," => along(0),
            "." => along(1),
            "+" | "=" | "-" if self.is_crowded() => {
                self.zoom(stage, if key == "-" { 0.5 } else { 2.0 });
                return true;
            }
            "Escape" => return self.chosen.take().is_some(),
            _ => return false,
        };
        (self.hovered, self.chosen) = (None, Some(cell));
        self.camera = self.camera.showing(stage, scene.layout.centre(cell));
        true
    }

    fn paint(&mut self, props: &BoardProps) -> Option<()> {
        let stage = self.stage(props.view)?;
        let window = self.camera.window(stage);
        let scale = self.camera.scale(stage);
        if self.settling.is_none() || self.painted.is_none() {
            let backdrop = screen::surface(&self.backdrop, window, scale)?;
            let wanted = (window, self.backdrop.width(), backdrop.theme);
            if self.painted.replace(wanted) != Some(wanted) {
                backdrop.paint(&self.scene, props.view, &props.marks);
            }
        }
        let surface = screen::surface(&self.canvas.cast()?, window, scale)?;
        surface.clear();
        surface.copy(&self.backdrop, self.painted?.0);
        surface.draw(&self.scene.spotlight(self.lit()?, props.view, scale));
        Some(())
    }

    fn readout(&self, props: &BoardProps) -> Html {
        let view = props.view;
        let board = &self.scene.route.board;
        let text = self.lit().map(|cell| match self.scene.number(cell, view) {
            _ if board.is_hole(cell) => format!("{} · a hole", board.name(cell)),
            _ if props.reads_marks => {
                format!("{} · {}", board.name(cell), marked(&props.marks, cell))
            }
            Some(number) => format!("{} · move {number}", board.name(cell)),
            None => format!("{} · not visited", board.name(cell)),
        });
        let hint = match self.scene.route.cells[..] {
            [] => "Point at a cell, or tap it, for its name.",
            _ => "Point at a cell, or tap it, for its move.",
        };
        let [before, after] =
            self.lit().map_or([None; 2], |cell| self.scene.neighbours(cell, view));
        let end = |word: &str, cell: Option<Cell>, ink| {
            let name = board.name(cell?);
            Some(html! { <span class="inked" style={ink_style(ink)}>{word}{name}</span> })
        };
        html! {
            <p class="readout" aria-live="polite">
                <strong data-testid="cell">{text}</strong>
                {end("from ", before, Scene::INCOMING)}
                {end("to ", after, Scene::OUTGOING)}
                if self.lit().is_none() { <span class="note">{hint}</span> }
            </p>
        }
    }
}

impl Component for BoardView {
    type Message = Input;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            scene: Scene::new(context.props().route.clone(), true),
            canvas: NodeRef::default(),
            backdrop: document().create_element("canvas").unwrap_throw().unchecked_into(),
            painted: None,
            camera: Camera::WHOLE,
            settling: None,
            hovered: None,
            chosen: None,
            pressed: Vec::new(),
            dragged: 0.0,
            grabbed: None,
            brush: None,
            watches: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        let new = context.props();
        if new.route != old.route {
            self.scene = Scene::new(new.route.clone(), true);
        }
        if new.route.board.sides() != old.route.board.sides() {
            (self.camera, self.hovered, self.chosen) = (Camera::WHOLE, None, None);
            new.on_choose.emit(None);
            new.on_light.emit(None);
        }
        if (&new.route, new.view, &new.marks) != (&old.route, old.view, &old.marks) {
            self.painted = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        let Some(stage) = self.stage(props.view) else { return false };
        let before = (self.lit(), self.chosen, self.camera);
        let pointer = |event: &PointerEvent| {
            self.pressed.iter().position(|&(id, _)| id == event.pointer_id())
        };
        let pick = |cell: Option<Cell>| {
            props.on_pick.as_ref().zip(cell).map(|(on_pick, cell)| on_pick.emit(cell)).is_some()
        };
        match input {
            Input::Press(event) | Input::Move(event) if props.paints => {
                let to = position(&event);
                let from = std::mem::replace(&mut self.brush, (event.buttons() == 1).then_some(to));
                let is_press = event.type_() == "pointerdown";
                if self.brush.is_some() {
                    let mut last = self.hovered.filter(|_| !is_press);
                    for cell in
                        self.cells_along(stage, from.filter(|_| !is_press).unwrap_or(to), to)
                    {
                        if last.replace(cell) != Some(cell) {
                            pick(Some(cell));
                        }
                    }
                }
                self.hovered = self.cell_under(stage, &event);
            }
            Input::Press(event) if event.button() == 0 => {
                self.dragged = if self.pressed.is_empty() { 0.0 } else { f64::INFINITY };
                self.grabbed = self.cell_under(stage, &event);
                self.pressed.push((event.pointer_id(), position(&event)));
            }
            Input::Press(_) => {}
            Input::Move(event) => {
                match pointer(&event).filter(|_| self.is_crowded() && !self.holds_an_end(props)) {
                    Some(pointer) => self.drag(stage, pointer, position(&event)),
                    None => self.hovered = self.cell_under(stage, &event),
                }
            }
            Input::Release(event) => {
                if pointer(&event).map(|pointer| self.pressed.remove(pointer)).is_some()
                    && self.dragged < 6.0
                {
                    let cell = self.cell_under(stage, &event);
                    match (&props.on_drag, self.grabbed.zip(cell).filter(|(from, to)| from != to)) {
                        (Some(on_drag), Some(ends)) => on_drag.emit(ends),
                        _ => self.chosen = cell.filter(|_| !pick(cell) && cell != self.chosen),
                    }
                }
            }
            Input::Leave(event) => {
                self.pressed.retain(|&(id, _)| id != event.pointer_id());
                self.hovered = None;
                self.brush = None;
            }
            // A wheel that can zoom out no further scrolls the page as usual.
            Input::Wheel(event) if self.is_crowded() => {
                let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
                let factor =
                    if pixels < 0.0 { 1.0 - pixels / 250.0 } else { 1.0 / (1.0 + pixels / 250.0) };
                if self.camera.is_zoomed() || factor > 1.0 {
                    event.prevent_default();
                    self.camera =
                        self.camera.dragged(stage, position(&event), position(&event), factor);
                }
            }
            Input::Wheel(_) => {}
            Input::Key(event)
                if matches!(event.key().as_str(), "Enter" | " ") && pick(self.lit()) =>
            {
                event.prevent_default()
            }
            Input::Key(event) => {
                if !(event.ctrl_key() || event.meta_key() || event.alt_key())
                    && self.key(stage, &event.key(), props.view)
                {
                    event.prevent_default();
                }
            }
            Input::Zoom(factor) => self.zoom(stage, factor),
            Input::Repaint => return true,
            Input::Settle => return self.settling.take().is_some(),
        }
        if self.camera != before.2 {
            let link = context.link().clone();
            self.settling = Some(Timeout::new(SETTLE, move || link.send_message(Input::Settle)));
        }
        if self.lit() != before.0 {
            props.on_light.emit(self.lit());
        }
        if self.chosen != before.1 {
            props.on_choose.emit(self.chosen);
        }
        (self.lit(), self.chosen, self.camera) != before
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let zoom = |enabled, label, factor| {
            button_if(enabled, label, link.callback(move |_| Input::Zoom(factor)))
        };
        let label = format!(
            "{} Cells visited: {}. The arrow keys choose a cell; comma and full stop follow the \
             moves.",
            props.description,
            thousands(props.view.shown(&props.route))
        );
        let style = screen::shape_style(
            self.scene.bounds(props.view),
            if self.is_crowded() { 4.0 } else { CROWDED },
        );
        let paints = props.paints || props.on_drag.is_some();
        let is_zoomed = self.camera.is_zoomed();
        let class = classes!("board", paints.then_some("paints"), is_zoomed.then_some("zoomed"));
        html! {
            <figure {class} {style}>
                <canvas ref={&self.canvas} data-testid="board" tabindex="0" role="img"
                    aria-label={label}
                    onpointerdown={link.callback(Input::Press)}
                    onpointermove={link.callback(Input::Move)}
                    onpointerup={link.callback(Input::Release)}
                    onpointerleave={link.callback(Input::Leave)}
                    onkeydown={link.callback(Input::Key)} />
                {self.piece(props)}
                <figcaption>
                    {self.readout(props)}
                    if self.is_crowded() {
                        <div class="buttons">
                            {zoom(true, "Zoom in", 2.0)}
                            {zoom(self.camera.is_zoomed(), "Zoom out", 0.5)}
                            {zoom(self.camera.is_zoomed(), "Fit", 0.0)}
                        </div>
                    }
                </figcaption>
            </figure>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if let (true, Some(canvas)) = (first, self.canvas.cast::<HtmlCanvasElement>()) {
            let link = context.link().clone();
            let options = EventListenerOptions::enable_prevent_default();
            let wheel = EventListener::new_with_options(&canvas, "wheel", options, move |event| {
                link.send_message(Input::Wheel(event.clone().unchecked_into()));
            });
            let arrows = first_arrow(&canvas, context.link().callback(Input::Key));
            let watch = Watch::new(&canvas, context.link().callback(|()| Input::Repaint));
            self.watches = Some((watch, [wheel, arrows]));
        }
        self.paint(context.props());
    }
}
