//! Keeping a canvas sharp: its size, the screen's density and the colour scheme.

use crate::canvas::{Surface, context};
use gloo::events::EventListener;
use gloo::utils::window;
use quarte::diagram::{Rect, Theme, decimal};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement, MediaQueryList, ResizeObserver};
use yew::Callback;

thread_local! {
    /// Paper is light, whatever the screen is.
    static IS_PRINTING: Cell<bool> = const { Cell::new(false) };
}

fn dark_scheme() -> Option<MediaQueryList> {
    window().match_media("screen and (prefers-color-scheme: dark)").ok().flatten()
}

/// A canvas's size in CSS pixels, unless it is not laid out.
pub fn size(canvas: &HtmlCanvasElement) -> Option<(f64, f64)> {
    let rect = canvas.get_bounding_client_rect();
    // Browsers put each edge on a whole pixel, and would blur a canvas that is one pixel off the
    // result.
    let density = window().device_pixel_ratio();
    let span = |near: f64, far: f64| ((far * density).round() - (near * density).round()) / density;
    Some((span(rect.left(), rect.right()), span(rect.top(), rect.bottom())))
        .filter(|size| size.0 >= 1.0 && size.1 >= 1.0)
}

/// Gives the canvas one pixel for each of the screen's, to show `view` at `scale` CSS pixels to a
/// cell.
pub fn surface(canvas: &HtmlCanvasElement, view: Rect, scale: f64) -> Option<Surface> {
    let density = window().device_pixel_ratio();
    let [width, height] =
        [view.width, view.height].map(|cells| (cells * scale * density).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    Some(Surface { context: context(canvas)?, window: view, scale, density, theme: theme() })
}

pub fn theme() -> Theme {
    let is_dark = !IS_PRINTING.get() && dark_scheme().is_some_and(|query| query.matches());
    if is_dark { Theme::Dark } else { Theme::Light }
}

/// A style that tells the style sheet a picture's shape and size.
pub fn shape_style(bounds: Rect, widest: f64) -> String {
    // Not `clamp`, whose panic would bring the printing of floats into the page.
    let aspect = (bounds.width / bounds.height).max(1.0 / widest).min(widest);
    format!("--aspect:{};--cells:{}", decimal(aspect), decimal(bounds.width))
}

/// Calls back once an element is laid out, and whenever it needs painting again.
pub struct Watch {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _listeners: Vec<EventListener>,
}

impl Watch {
    pub fn new(element: &Element, repaint: Callback<()>) -> Self {
        let listen = |target: &web_sys::EventTarget, event: &'static str| {
            let repaint = repaint.clone();
            EventListener::new(target, event, move |_| {
                if let "beforeprint" | "afterprint" = event {
                    IS_PRINTING.set(event == "beforeprint");
                }
                repaint.emit(());
            })
        };
        let mut _listeners = Vec::from(
            ["resize", "beforeprint", "afterprint"].map(|event| listen(&window(), event)),
        );
        _listeners.extend(dark_scheme().map(|query| listen(&query, "change")));
        let _on_resize = Closure::<dyn Fn()>::new(move || repaint.emit(()));
        let observer = ResizeObserver::new(_on_resize.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Self { observer, _on_resize, _listeners }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
