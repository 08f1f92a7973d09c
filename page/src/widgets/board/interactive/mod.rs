//! The large board. Hovering, tapping or arrowing to a cell lights its moves; a crowded board pans
//! and zooms.

mod keys;
mod pointers;
mod readout;

use super::camera::{Camera, Stage};
use super::piece::piece;
use super::screen::{self, Watch};
use crate::widgets::button_if;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use pointers::Pointers;
use quarte::board::Cell;
use quarte::diagram::{Marks, Rect, Scene, Theme};
use quarte::tour::{Route, View};
use quarte::words::thousands;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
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
    /// Told of the second tap of a double tap, which is not a pick: it would undo the first.
    #[prop_or_default]
    pub on_repeat: Callback<Cell>,
    /// Told of a drag from one cell to another. If it is given, dragging an end of the route does
    /// not pan.
    #[prop_or_default]
    pub on_drag: Option<Callback<(Cell, Cell)>>,
    /// Told of each cell through whose middle a pointer is dragged. Only a zoomed board then pans.
    #[prop_or_default]
    pub on_trace: Option<Callback<Trace>>,
    /// Whether dragging picks each cell that the pointer enters, instead of panning.
    #[prop_or_default]
    pub paints: bool,
    /// Whether the marks, and not the route, hold the numbers that are read out.
    #[prop_or_default]
    pub reads_marks: bool,
}

#[derive(Clone, Copy)]
pub enum Trace {
    /// The cell on which the pointer went down. It is told only once the pointer has left it.
    From(Cell),
    To(Cell),
}

impl BoardProps {
    /// False unless there is a cell, and the board is one to pick from.
    fn pick(&self, cell: Option<Cell>) -> bool {
        self.on_pick.as_ref().zip(cell).map(|(on_pick, cell)| on_pick.emit(cell)).is_some()
    }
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
    pointers: Pointers,
    watches: Option<(Watch, [EventListener; 2])>,
}

impl BoardView {
    fn lit(&self) -> Option<Cell> {
        self.hovered.or(self.chosen)
    }

    fn is_crowded(&self) -> bool {
        self.scene.layout.longer_side() > CROWDED
    }

    fn stage(&self, view: View) -> Option<Stage> {
        Some(Stage {
            bounds: self.scene.bounds(view),
            size: screen::size(&self.canvas.cast()?)?,
            cells: (self.scene.layout.width, self.scene.layout.height),
        })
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

    fn paint(&mut self, props: &BoardProps) -> Option<()> {
        let stage = self.stage(props.view)?;
        let window = self.camera.window(stage);
        let scale = self.camera.scale(stage);
        if self.settling.is_none() || self.painted.is_none() {
            let backdrop = screen::surface(&self.backdrop, window, scale)?;
            let wanted = (window, self.backdrop.width(), backdrop.theme);
            if self.painted.replace(wanted) != Some(wanted) {
                backdrop.paint(&self.scene, props.view, &props.marks);
                if props.paints {
                    backdrop.draw(&self.scene.ghosts());
                }
            }
        }
        let surface = screen::surface(&self.canvas.cast()?, window, scale)?;
        surface.clear();
        surface.copy(&self.backdrop, self.painted?.0);
        surface.draw(&self.scene.spotlight(self.lit()?, props.view, scale));
        Some(())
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
            pointers: Pointers::default(),
            watches: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        let new = context.props();
        if new.route != old.route {
            self.scene = Scene::new(new.route.clone(), true);
        }
        let (board, before) = (&new.route.board, &old.route.board);
        if board.sides() != before.sides() || board.shape() != before.shape() {
            (self.camera, self.hovered, self.chosen) = (Camera::WHOLE, None, None);
            new.on_choose.emit(None);
            new.on_light.emit(None);
        }
        if (&new.route, new.view, &new.marks, new.paints)
            != (&old.route, old.view, &old.marks, old.paints)
        {
            self.painted = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        let Some(stage) = self.stage(props.view) else { return false };
        let before = (self.lit(), self.chosen, self.camera);
        match input {
            Input::Press(event) | Input::Move(event) if props.paints => {
                self.brush(stage, &event, props)
            }
            Input::Press(event) => self.press(stage, &event),
            Input::Move(event) => self.follow(stage, &event, props),
            Input::Release(event) => self.release(stage, &event, props),
            Input::Leave(event) => self.leave(&event),
            Input::Wheel(event) => self.wheel(stage, &event),
            Input::Key(event) => self.key(stage, &event, props),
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
        let paints = props.paints || props.on_drag.is_some() || props.on_trace.is_some();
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
                {self.piece(props).unwrap_or_default()}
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
            let arrows = keys::first_arrow(&canvas, context.link().callback(Input::Key));
            let watch = Watch::new(&canvas, context.link().callback(|()| Input::Repaint));
            self.watches = Some((watch, [wheel, arrows]));
        }
        self.paint(context.props());
    }
}
