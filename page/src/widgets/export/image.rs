//! A picture in pixels, painted by the browser.

use super::Draw;
use crate::canvas::{Surface, context};
use base64::{Engine, engine::general_purpose::STANDARD};
use quarte::diagram::{FigureError, Ink, MAX_IMAGE_SIDE, Picture, Shape, Width, with_resolution};
use quarte::error::{Error, Result};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

fn unpaintable() -> Error {
    FigureError::CanvasTooLarge.into()
}

fn blank() -> Result<HtmlCanvasElement> {
    let canvas = gloo::utils::document().create_element("canvas").map_err(|_| unpaintable())?;
    Ok(canvas.unchecked_into())
}

fn paint(picture: &Picture, width: Width, canvas: &HtmlCanvasElement) -> Result<()> {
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

fn painted(picture: &Picture, width: Width) -> Result<HtmlCanvasElement> {
    let canvas = blank()?;
    paint(picture, width, &canvas).map(|()| canvas)
}

fn pixels_of(canvas: &HtmlCanvasElement) -> Option<Vec<u8>> {
    let (width, height) = (canvas.width().into(), canvas.height().into());
    Some(context(canvas)?.get_image_data(0.0, 0.0, width, height).ok()?.data().0)
}

/// As RGBA.
pub fn pixels(picture: &Picture, width: Width) -> Result<Vec<u8>> {
    pixels_of(&painted(picture, width)?).ok_or_else(unpaintable)
}

pub fn png(picture: &Picture, width: Width) -> Result<Vec<u8>> {
    let canvas = painted(picture, width)?;
    let decoded = |address: String| STANDARD.decode(address.split_once(";base64,")?.1).ok();
    let file = canvas.to_data_url().ok().and_then(decoded).ok_or_else(unpaintable)?;
    Ok(with_resolution(file, canvas.width(), width))
}

/// The letters that the browser draws as it draws a character that does not exist.
pub fn missing_letters(picture: &Picture) -> Vec<char> {
    const UNASSIGNED: char = '\u{378}';
    const SIDE: u32 = 32;
    let Ok(canvas) = blank() else { return Vec::new() };
    canvas.set_height(SIDE);
    let look = |letter: char| {
        // This also clears it.
        canvas.set_width(SIDE);
        let pen = context(&canvas)?;
        pen.set_font("20px Helvetica, Arial, sans-serif");
        pen.fill_text(&letter.to_string(), 4.0, 24.0).ok()?;
        pixels_of(&canvas)
    };
    let mut letters = picture.rare_letters();
    let lacking = look(UNASSIGNED);
    letters.retain(|&letter| !letter.is_whitespace() && look(letter) == lacking);
    letters
}

#[derive(Properties, PartialEq)]
pub struct PreviewProps {
    pub draw: Draw,
}

/// The very picture that each file is made from.
#[component]
pub fn Preview(PreviewProps { draw }: &PreviewProps) -> Html {
    let canvas = use_node_ref();
    use_effect_with((draw.clone(), canvas.clone()), |(draw, canvas)| {
        if let (Ok(picture), Some(canvas)) = (draw.emit(()), canvas.cast()) {
            _ = paint(&picture, Width::Suited, &canvas);
        }
    });
    html! {
        <canvas ref={canvas} class="preview" data-testid="preview" role="img"
            aria-label="The figure as it will be saved" />
    }
}
