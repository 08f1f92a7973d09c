//! The board's keys.

use super::super::camera::Stage;
use super::{BoardProps, BoardView};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use quarte::tour::View;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

/// Gives the board an arrow key, and the focus, if nothing else has a use for the key and the board
/// is the screen's subject. In a chapter, or with the board out of sight, arrows scroll.
pub fn first_arrow(canvas: &HtmlCanvasElement, on_key: Callback<KeyboardEvent>) -> EventListener {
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
    pub(super) fn key(&mut self, stage: Stage, event: &KeyboardEvent, props: &BoardProps) {
        let key = event.key();
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        let has_picked = matches!(key.as_str(), "Enter" | " ") && props.pick(self.lit());
        if has_picked || is_plain && self.steer(stage, &key, props.view) {
            event.prevent_default();
        }
    }

    /// False if the key is not the board's.
    fn steer(&mut self, stage: Stage, key: &str, view: View) -> bool {
        let scene = &self.scene;
        let lit = self.lit();
        let first =
            scene.route.cells.first().copied().or(scene.route.board.cells().next()).unwrap_or(0);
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
}
