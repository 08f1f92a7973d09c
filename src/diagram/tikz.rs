//! A picture as a `tikzpicture`, to `\input` in a document that loads TikZ.
//!
//! TeX holds a whole picture in memory, and pdfLaTeX has a fixed amount. So shapes of one style are
//! drawn together, in the commands of PGF that TikZ is built on, and their cost is added up.

use super::size::MILLIMETRES_TO_AN_INCH;
use super::{DASH, Ink, Picture, Point, RIM, Rect, Shape, Width, decimal, letters};
use crate::error::Result;
use std::fmt::Write;

/// Points to a cell, unless the figure would then be larger than a page.
const UNIT: f64 = 28.0;
/// The text of a standard LaTeX page, in points, less room for a caption.
const PAGE_WIDTH: f64 = 340.0;
const PAGE_HEIGHT: f64 = 485.0;
const POINTS_TO_AN_INCH: f64 = 72.27;
/// TeX has no number above 16,383. A picture with more cells than this along a side, which leaves
/// room for its margins, is measured in tens or hundreds of cells.
const MAX_COORDINATE: f64 = 16_000.0;
/// The least value that [`decimal`] does not write as 0. PDF forbids a dash or a scale of 0.
const SMALLEST: f64 = 0.001;
/// Text is set at this size and scaled, since not every font comes in every size.
const FONT_SIZE: f64 = 10.0;
/// How far a baseline lies below the middle of the digits, as a share of the font's size.
const BASELINE: f64 = 0.35;
/// PGF copies a path to add to it, so a longer one is drawn in parts.
const PATH_LENGTH: usize = 64;

/// Where the letters that TeX's own fonts lack are taken from: the first of these that is installed
/// and has them. A line each for TeX Live, Linux, Windows and macOS.
const SPARE_FONTS: &str = r#"
    "DejaVu Sans", "Noto Sans", "FreeSans", "FandolHei", "Harano Aji Gothic", "UnDotum",
    "Noto Sans CJK SC", "WenQuanYi Micro Hei", "Droid Sans Fallback",
    "Arial", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Segoe UI Symbol",
    "Arial Unicode MS", "Hiragino Sans GB", "Apple SD Gothic Neo"
"#;

/// Words of TeX's main memory, measured with pdfTeX 1.40.24 of TeX Live 2022 and rounded up.
mod words {
    /// Of the default 5,000,000, what an article that loads TikZ leaves.
    pub const AVAILABLE: usize = 3_150_000;
    /// Setting a style, and filling or stroking a path.
    pub const GROUP: usize = 250;
    pub const RECTANGLE: usize = 60;
    pub const CORNER: usize = 40;
    pub const DISC: usize = 350;
    pub const TEXT: usize = 270;
}

pub struct Tikz {
    pub text: String,
    /// It is also a comment in the text.
    pub warning: Option<ExceedsTexMemory>,
    /// The letters that TeX's usual fonts lack.
    pub borrowed: Vec<char>,
}

impl Tikz {
    /// All that the user should be told, as a clause.
    pub fn remark(&self) -> Option<String> {
        let letters = (!self.borrowed.is_empty()).then(|| {
            format!(
                "TeX’s usual fonts lack {}: compile this figure with LuaLaTeX, which borrows other \
                 fonts, and stops at a letter that none has",
                letters::named(&self.borrowed)
            )
        });
        let remarks = self.warning.map(|warning| warning.to_string()).into_iter().chain(letters);
        remarks.reduce(|first, second| format!("{first}; and {second}"))
    }
}

/// The figure may be too much for pdfLaTeX as it is installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExceedsTexMemory {
    /// What it needs, as a percentage of what is available.
    pub percent: usize,
}

/// It fits the text of a page.
pub fn render(picture: &Picture) -> Tikz {
    let Rect { width, height, .. } = picture.bounds;
    scaled(picture, UNIT.min(PAGE_WIDTH / width).min(PAGE_HEIGHT / height), false)
}

/// As [`render`], unless the width is in millimetres.
pub fn at_width(picture: &Picture, width: Width) -> Result<Tikz> {
    if !matches!(width, Width::Millimetres(_)) {
        return Ok(render(picture));
    }
    let points = picture.millimetres(width)?.0 / MILLIMETRES_TO_AN_INCH * POINTS_TO_AN_INCH;
    Ok(scaled(picture, points / picture.bounds.width, true))
}

/// At `unit` points to a cell. Unless it `keeps_margins`, TeX trims it to its ink.
fn scaled(picture: &Picture, unit: f64, keeps_margins: bool) -> Tikz {
    let mut writer = Writer::new(picture.bounds, unit);
    if keeps_margins {
        writer.shape(&Shape::Fill { rect: picture.bounds, ink: Ink::Paper });
        writer.add(0, "\\pgfusepath{use as bounding box}".into());
    }
    let shapes = ordered(picture);
    for alike in shapes.chunk_by(|a, b| Style::of(a) == Style::of(b)) {
        alike.chunks(PATH_LENGTH).for_each(|group| writer.group(group));
    }
    let percent = (100 * writer.words).div_ceil(words::AVAILABLE);
    let warning = (percent > 100).then_some(ExceedsTexMemory { percent });
    let mut text = format!("% {}\n", picture.title.replace('×', "x"));
    if let Some(warning) = warning {
        _ = writeln!(text, "% Warning: {warning}.");
    }
    let unit = decimal(writer.unit * writer.stride);
    _ = writeln!(
        text,
        "\\begin{{tikzpicture}}[x={unit}pt, y=-{unit}pt, line cap=round, line join=round]"
    );
    for (index, ink) in writer.inks.iter().enumerate() {
        _ = writeln!(text, "\\definecolor{{ink{index}}}{{HTML}}{{{}}}", ink.hex(picture.theme));
    }
    if !writer.body.is_ascii() {
        text += "% A letter that no font has is an error, and not a gap.\n\\tracinglostchars=3\n";
    }
    if !is_latin(&writer.body) {
        text += &spare_letters();
    }
    let mut borrowed = picture.rare_letters();
    borrowed.retain(|letter| !is_latin(&letter.to_string()));
    Tikz { text: text + &writer.body + "\\end{tikzpicture}\n", warning, borrowed }
}

/// Whether TeX's usual fonts have all its letters and signs.
fn is_latin(text: &str) -> bool {
    text.chars().all(|c| c <= 'ž' || "–—‘’“”…".contains(c))
}

/// Defines `\spareletters`, which in LuaLaTeX selects a font that falls back on [`SPARE_FONTS`].
fn spare_letters() -> String {
    let size = decimal(FONT_SIZE);
    format!(
        r#"% Some letters are from other alphabets, for which LuaLaTeX borrows these fonts.
\let\spareletters\relax
\ifdefined\directlua
\directlua{{
  local fonts = {{}}
  for _, name in ipairs({{{SPARE_FONTS}  }}) do
    if luaotfload.aux.resolve_fontname(name) then
      table.insert(fonts, "name:" .. name .. ":mode=node")
    end
  end
  luaotfload.add_fallback("spareletters", fonts)
}}
\font\spareletters="[lmsans10-regular.otf]:mode=node;fallback=spareletters" at {size}pt
\fi
"#
    )
}

/// Fills colour by colour, then the lines and discs, then the text. This leaves the picture as it
/// was, since its fills lie side by side under everything else, and nothing covers its text.
fn ordered(picture: &Picture) -> Vec<&Shape> {
    let mut fills: Vec<(Ink, Vec<&Shape>)> = Vec::new();
    let mut drawn = Vec::new();
    let mut texts = Vec::new();
    let mut has_polygon = false;
    for shape in &picture.shapes {
        has_polygon |= matches!(shape, Shape::Polygon { .. });
        match shape {
            // It may be a wash on that polygon.
            Shape::Fill { .. } if has_polygon => drawn.push(shape),
            Shape::Fill { ink, .. } => match fills.iter_mut().find(|fill| fill.0 == *ink) {
                Some(fill) => fill.1.push(shape),
                None => fills.push((*ink, vec![shape])),
            },
            Shape::Text { .. } => texts.push(shape),
            _ => drawn.push(shape),
        }
    }
    fills.into_iter().flat_map(|fill| fill.1).chain(drawn).chain(texts).collect()
}

/// What the shapes of one group share.
#[derive(PartialEq)]
enum Style {
    Fill(Ink),
    Stroke { ink: Ink, width: f64, dashed: bool },
    Polygon { fill: Ink, rim: Ink, width: f64 },
    Disc { fill: Ink, rim: Ink, radius: f64 },
    Text { ink: Ink, bold: bool },
}

impl Style {
    fn of(shape: &Shape) -> Self {
        match *shape {
            Shape::Fill { ink, .. } => Self::Fill(ink),
            Shape::Outline { ink, width, .. } => Self::Stroke { ink, width, dashed: false },
            Shape::Line { ink, width, dashed, .. } => Self::Stroke { ink, width, dashed },
            Shape::Polygon { fill, rim, width, .. } => Self::Polygon { fill, rim, width },
            Shape::Dot { fill, rim, radius, .. } => Self::Disc { fill, rim, radius },
            Shape::Text { ink, bold, .. } => Self::Text { ink, bold },
        }
    }
}

struct Writer {
    /// Points to a cell.
    unit: f64,
    /// Cells to a unit of the coordinates.
    stride: f64,
    /// Each is named after its index.
    inks: Vec<Ink>,
    body: String,
    /// What the body costs TeX.
    words: usize,
}

impl Writer {
    fn new(Rect { width, height, .. }: Rect, wanted_unit: f64) -> Self {
        let mut stride = 1.0;
        while width.max(height) > stride * MAX_COORDINATE {
            stride *= 10.0;
        }
        // As it will be written, so that lengths in points keep in step with the coordinates.
        let unit = (wanted_unit * stride / SMALLEST).floor().max(1.0) * SMALLEST / stride;
        Self { unit, stride, inks: Vec::new(), body: String::new(), words: 0 }
    }

    /// The shapes must be of one style.
    fn group(&mut self, shapes: &[&Shape]) {
        let (options, ending) = match Style::of(shapes[0]) {
            Style::Fill(ink) => (format!("fill={}", self.colour(ink)), "\\pgfusepath{fill}"),
            Style::Stroke { ink, width, dashed } => {
                (self.pen(ink, width, dashed), "\\pgfusepath{stroke}")
            }
            Style::Polygon { fill, rim, width } => {
                let pen = self.pen(rim, width, false);
                (format!("fill={}, {pen}", self.colour(fill)), "")
            }
            Style::Disc { fill, rim, radius } => {
                let pen = self.pen(rim, radius * RIM, false);
                (format!("fill={}, {pen}", self.colour(fill)), "\\pgfusepath{fill,stroke}")
            }
            Style::Text { ink, .. } => (format!("color={}", self.colour(ink)), ""),
        };
        self.add(words::GROUP, format!("\\begin{{scope}}[{options}]"));
        shapes.iter().for_each(|shape| self.shape(shape));
        self.add(0, format!("{ending}\\end{{scope}}"));
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Fill { rect, .. } | Shape::Outline { rect, .. } => {
                let corner = self.point((rect.x, rect.y));
                let size = self.point((rect.width, rect.height));
                self.add(words::RECTANGLE, format!("\\pgfpathrectangle{corner}{size}"));
            }
            Shape::Line { points, .. } => self.line(points),
            // Each is painted by itself, since it may cover the one before.
            Shape::Polygon { points, .. } => {
                self.line(points);
                self.add(2 * words::CORNER, "\\pgfpathclose\\pgfusepath{fill,stroke}".into());
            }
            Shape::Dot { centre, radius, .. } => {
                let centre = self.point(*centre);
                let radius = self.length(*radius);
                self.add(words::DISC, format!("\\pgfpathcircle{centre}{{{radius}}}"));
            }
            Shape::Text { at, text, size, bold, .. } => {
                let baseline = self.point((at.0, at.1 + BASELINE * size));
                let scale = decimal((size * self.unit / FONT_SIZE).max(SMALLEST));
                let place = format!("\\pgftransformshift{baseline}\\pgftransformscale{{{scale}}}");
                let points = decimal(FONT_SIZE);
                let weight = if *bold { "\\bfseries" } else { "" };
                let spare = if is_latin(text) { "" } else { "\\spareletters" };
                let font = format!("\\fontsize{{{points}}}{{{points}}}\\sffamily{weight}{spare}");
                let text = escape(text);
                self.add(words::TEXT, format!("{{{place}\\pgftext[base]{{{font} {text}}}}}"));
            }
        }
    }

    /// The parts of a long line meet without a seam, because caps and joins are both round.
    fn line(&mut self, points: &[Point]) {
        for start in (0..points.len().saturating_sub(1)).step_by(PATH_LENGTH) {
            if start > 0 {
                self.add(words::CORNER, "\\pgfusepath{stroke}".into());
            }
            self.add(words::CORNER, format!("\\pgfpathmoveto{}", self.point(points[start])));
            for &point in points[start + 1..].iter().take(PATH_LENGTH) {
                self.add(words::CORNER, format!("\\pgfpathlineto{}", self.point(point)));
            }
        }
    }

    fn add(&mut self, words: usize, line: String) {
        self.words += words;
        self.body += &line;
        self.body.push('\n');
    }

    fn pen(&mut self, ink: Ink, width: f64, dashed: bool) -> String {
        let pen = format!("draw={}, line width={}", self.colour(ink), self.length(width));
        let [dash, gap] = DASH.map(|part| self.length(part * width));
        if dashed { format!("{pen}, dash pattern=on {dash} off {gap}") } else { pen }
    }

    fn colour(&mut self, ink: Ink) -> String {
        let index = self.inks.iter().position(|&known| known == ink).unwrap_or(self.inks.len());
        if index == self.inks.len() {
            self.inks.push(ink);
        }
        format!("ink{index}")
    }

    fn length(&self, cells: f64) -> String {
        decimal((cells * self.unit).max(SMALLEST)) + "pt"
    }

    /// As an argument, in its braces.
    fn point(&self, (x, y): Point) -> String {
        let [x, y] = [x, y].map(|cells| decimal(cells / self.stride));
        format!("{{\\pgfpointxy{{{x}}}{{{y}}}}}")
    }
}

/// TeX's default encoding has other glyphs in the places of several ASCII signs, so those go by
/// name.
fn escape(text: &str) -> String {
    let escaped = |c: char| match c {
        '{' | '}' | '$' | '&' | '#' | '_' | '%' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        _ if c.is_control() => " ".into(),
        _ => c.into(),
    };
    text.chars().map(escaped).collect()
}
