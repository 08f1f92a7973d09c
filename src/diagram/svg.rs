//! A picture as a standalone SVG file.

use super::{DASH, Ink, MAX_IMAGE_SIDE, Picture, Point, RIM, Rect, Shape, Theme, Width, decimal};
use crate::error::Result;

/// User units to a cell. Text sizes well above 1 keep clear of browsers' minimum font sizes.
const UNIT: f64 = 60.0;

/// With a pixel to each user unit.
pub fn render(picture: &Picture) -> String {
    let Rect { width, height, .. } = picture.bounds;
    sized(picture, &length(width), &length(height))
}

/// A bare line is measured in millimetres unless pixels are asked for.
pub fn at_width(picture: &Picture, width: Width) -> Result<String> {
    let is_on_paper = match width {
        Width::Suited => picture.is_bare,
        Width::Pixels(_) => false,
        Width::Millimetres(_) => true,
    };
    if is_on_paper {
        let (across, down) = picture.millimetres(width)?;
        return Ok(sized(picture, &(decimal(across) + "mm"), &(decimal(down) + "mm")));
    }
    let (across, down) = picture.pixels(width, MAX_IMAGE_SIDE)?;
    Ok(sized(picture, &across.to_string(), &down.to_string()))
}

fn sized(picture: &Picture, across: &str, down: &str) -> String {
    let Rect { x, y, width, height } = picture.bounds;
    let in_units = if picture.is_bare { decimal } else { length };
    let [x, y, width, height] = [x, y, width, height].map(in_units);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\" \
         width=\"{across}\" height=\"{down}\" role=\"img\" \
         font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{}</title>\n",
        escape(&picture.title)
    );
    for shape in picture.paper().iter().chain(&picture.shapes) {
        svg += &match shape {
            Shape::Line { points, width, ink, .. } if picture.is_bare => format!(
                "<path d=\"{}\" fill=\"none\" stroke=\"#{}\" stroke-width=\"{}\"/>",
                steps(points),
                ink.hex(picture.theme),
                decimal(*width)
            ),
            _ => element(shape, picture.theme),
        };
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// A line in cells, each point measured from the last. A million moves then take 5 MB, where many
/// programs read no attribute over 10.
fn steps(points: &[Point]) -> String {
    // Rounded first, so that no error adds up.
    let rounded = |length: f64| (length * 1000.0).round() / 1000.0;
    let mut text = String::new();
    let mut last = (0.0, 0.0);
    for (place, &(x, y)) in points.iter().enumerate() {
        let point = (rounded(x), rounded(y));
        text.push(*['M', 'l'].get(place).unwrap_or(&' '));
        push_decimal(&mut text, point.0 - last.0);
        text.push(',');
        push_decimal(&mut text, point.1 - last.1);
        last = point;
    }
    text
}

/// Nearly every step is one digit, which needs no formatting.
fn push_decimal(text: &mut String, value: f64) {
    match char::from_digit(value.abs() as u32, 10).filter(|_| value.fract() == 0.0) {
        Some(digit) if value < 0.0 => text.extend(['-', digit]),
        Some(digit) => text.push(digit),
        None => *text += &decimal(value),
    }
}

fn element(shape: &Shape, theme: Theme) -> String {
    let fill = |ink: &Ink| format!("fill=\"#{}\"", ink.hex(theme));
    let stroke = |ink: &Ink, width| {
        format!("stroke=\"#{}\" stroke-width=\"{}\"", ink.hex(theme), length(width))
    };
    let place = |rect: &Rect| {
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(length);
        format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
    };
    match shape {
        Shape::Fill { rect, ink } => {
            format!("<rect {} {} shape-rendering=\"crispEdges\"/>", place(rect), fill(ink))
        }
        Shape::Outline { rect, width, ink } => {
            format!("<rect {} fill=\"none\" {}/>", place(rect), stroke(ink, *width))
        }
        Shape::Line { points, width, ink, dashed } => {
            let [dash, gap] = DASH.map(|part| length(part * width));
            let dashes =
                if *dashed { format!(" stroke-dasharray=\"{dash} {gap}\"") } else { String::new() };
            format!(
                "<polyline points=\"{}\" fill=\"none\" {}{dashes}/>",
                listed(points),
                stroke(ink, *width)
            )
        }
        Shape::Polygon { points, fill: inside, rim, width } => {
            let points = listed(points);
            format!("<polygon points=\"{points}\" {} {}/>", fill(inside), stroke(rim, *width))
        }
        Shape::Dot { centre, radius, fill: inside, rim } => {
            let [x, y, r] = [centre.0, centre.1, *radius].map(length);
            format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{r}\" {} {}/>",
                fill(inside),
                stroke(rim, radius * RIM)
            )
        }
        Shape::Text { at, text, size, ink, bold } => {
            let [x, y, size] = [at.0, at.1 + 0.35 * size, *size].map(length);
            let weight = if *bold { " font-weight=\"bold\"" } else { "" };
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {}{weight}>{}</text>",
                fill(ink),
                escape(text)
            )
        }
    }
}

fn listed(points: &[Point]) -> String {
    Vec::from_iter(points.iter().map(|&(x, y)| format!("{},{}", length(x), length(y)))).join(" ")
}

fn length(cells: f64) -> String {
    decimal(cells * UNIT)
}

/// XML has no way to write a control character.
fn escape(text: &str) -> String {
    text.replace(char::is_control, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
