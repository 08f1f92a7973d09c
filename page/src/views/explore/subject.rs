//! A figure as a file: SVG, PNG or an animated GIF.

use crate::canvas::{Surface, context};
use base64::{Engine, engine::general_purpose::STANDARD};
use quarte::diagram::animation::{self, Animation};
use quarte::diagram::{FigureError, Ink, MAX_IMAGE_SIDE, Picture, Shape, Theme, legible_view, svg};
use quarte::error::{Error, Result};
use quarte::tour::{Route, View};
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

/// What a figure is made from.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub route: Rc<Route>,
    pub view: View,
    pub theme: Theme,
    /// In pixels, as typed; empty for what suits.
    pub width: String,
}

fn unpaintable() -> Error {
    FigureError::CanvasTooLarge.into()
}

pub fn paint(picture: &Picture, width: &str, canvas: &HtmlCanvasElement) -> Result<()> {
    let (width, height) = picture.pixels(width, MAX_IMAGE_SIDE)?;
    canvas.set_width(width);
    canvas.set_height(height);
    let surface = Surface {
        context: context(canvas).ok_or_else(unpaintable)?,
        window: picture.bounds,
        scale: f64::from(width) / picture.bounds.width,
        density: 1.0,
        theme: picture.theme,
    };
    surface.draw(&[Shape::Fill { rect: picture.bounds, ink: Ink::Paper }]);
    surface.draw(&picture.shapes);
    Ok(())
}

fn painted(picture: &Picture, width: &str) -> Result<HtmlCanvasElement> {
    let canvas = gloo::utils::document().create_element("canvas").map_err(|_| unpaintable())?;
    let canvas = canvas.unchecked_into();
    paint(picture, width, &canvas).map(|()| canvas)
}

impl Subject {
    /// The view without any numbers that are too small at this width.
    pub fn legible_view(&self) -> Result<View> {
        legible_view(&self.route, self.view, &self.width)
    }

    pub fn picture(&self) -> Result<Picture> {
        Picture::of(&self.route, self.legible_view()?, self.theme)
    }

    pub fn svg(&self) -> Result<Vec<u8>> {
        let picture = self.picture()?;
        let (width, height) = picture.pixels(&self.width, MAX_IMAGE_SIDE)?;
        Ok(svg::sized(&picture, &width.to_string(), &height.to_string()).into())
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let address = painted(&self.picture()?, &self.width)?.to_data_url().ok();
        let decoded = |address: String| STANDARD.decode(address.split_once(";base64,")?.1).ok();
        address.and_then(decoded).ok_or_else(unpaintable)
    }

    /// A frame at a time, so that the page stays alive. `proceed` is told the share done, and may
    /// call it off.
    pub async fn gif(&self, proceed: impl Fn(usize, usize) -> bool) -> Result<Option<Vec<u8>>> {
        let Self { route, theme, .. } = self;
        let (view, width) = animation::plan(route, self.view, &self.width, *theme)?;
        let pixels = |picture: &Picture| {
            let canvas = painted(picture, &width)?;
            let image = context(&canvas).and_then(|pen| {
                pen.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into()).ok()
            });
            image.map(|image| image.data().0).ok_or_else(unpaintable)
        };
        let whole = Picture::of(route, view, *theme)?;
        let size = whole.pixels(&width, MAX_IMAGE_SIDE)?;
        let mut animation = Animation::new(route, size, &pixels(&whole)?, *theme)?;
        let mut done = 0;
        while let Some(picture) = animation.next_picture(route, view, *theme) {
            if !proceed(done, animation.frames) {
                return Ok(None);
            }
            yew::platform::time::sleep(Duration::ZERO).await;
            animation.push(&pixels(&picture?)?)?;
            done += 1;
        }
        animation.finish().map(Some)
    }
}
