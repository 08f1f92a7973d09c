//! Permalinks: a route and its view in an address's fragment. `docs/methods/links.md` gives the
//! format to the bit.
//!
//! A link opens the same tour for ever, so nothing here may change what a released link decodes to.

mod bits;
mod body;
mod envelope;
mod error;
pub mod puzzle;
mod setting;
#[cfg(test)]
mod tests;

use super::needs_later_version;
use crate::error::{Result, refuse};
pub use crate::tour::View;
use crate::tour::{Layer, Route, Viewpoint};
use bits::{Reader, Writer};
pub use error::LinkError;

/// The bit, among those of the layers, that says that a viewpoint follows the step.
const HAS_VIEWPOINT: u32 = 1 << 9;

/// A route takes the earliest version that can hold it.
#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

impl Version {
    /// What follows the `#`.
    fn prefix(self) -> &'static str {
        if self == Self::One { "t1." } else { "t2." }
    }

    /// The version with whose prefix a word begins, and the rest of the word.
    fn split(word: &str) -> Option<(Self, &str)> {
        [Self::One, Self::Two]
            .into_iter()
            .find_map(|it| Some((it, word.strip_prefix(it.prefix())?)))
    }
}

/// Whether a line may hold a link without its `#`.
pub(super) fn has_prefix_in(line: &str) -> bool {
    line.contains(Version::One.prefix()) || line.contains(Version::Two.prefix())
}

/// Whether a fragment is meant as a permalink of any version, whole or not.
pub fn is_link(fragment: &str) -> bool {
    fragment
        .strip_prefix("#t")
        .is_some_and(|rest| rest.chars().next().is_none_or(|c| c.is_ascii_digit()))
}

/// The fragment of each link in a line. One that opens the line may lack its `#`, and one may be an
/// option of a screen's address, as in `#/draw?tour=t1.…`.
pub fn find(line: &str) -> Vec<String> {
    let line = envelope::unescaped(line.trim_start());
    let ends = |c: char| c.is_whitespace() || "\"'<>)],;|".contains(c);
    let mut found = Vec::new();
    for rest in line.split('#').skip(usize::from(Version::split(&line).is_none())) {
        let word = rest.split(ends).next().unwrap_or_default().trim_end_matches('.');
        if word.starts_with('/') {
            // In HTML, `&amp;` parts the options.
            let options = rest.split_whitespace().next().unwrap_or_default().split('=');
            let tours = options.filter(|value| Version::split(value).is_some());
            let tours = tours.filter_map(|value| value.split(|c| ends(c) || c == '&').next());
            found.extend(tours.map(|tour| format!("#{tour}")));
        } else if word.starts_with('t') {
            found.push(format!("#{word}"));
        }
    }
    // `#t` alone is a link cut short only if the line ends with it; elsewhere it is Lisp's truth.
    found.retain(|fragment| is_link(fragment) && (fragment.len() > 2 || line.ends_with("#t")));
    // Markdown, HTML and mail give a link twice: as the text that is shown, and as its target.
    if line.contains("](") || line.contains('<') {
        found.dedup();
    }
    found
}

pub fn encode(route: &Route, view: View) -> Result<String> {
    Ok(Spelling::of(route)?.link(view))
}

/// The part of a link that the route alone decides, which is the slow part to write.
#[derive(PartialEq)]
pub struct Spelling {
    version: Version,
    bits: Writer,
    length: u32,
}

impl Spelling {
    pub fn of(route: &Route) -> Result<Self> {
        let mut bits = Writer::default();
        let is_later = needs_later_version(&route.board, &route.piece);
        let version = if is_later { Version::Two } else { Version::One };
        setting::write_board(&mut bits, &route.board, version);
        setting::write_piece(&mut bits, &route.piece, version);
        if !body::write(&mut bits, route) {
            refuse!(LinkError::TooLongForLink {
                cells: route.cells.len(),
                limit: body::MAX_LISTED
            });
        }
        Ok(Self { version, bits, length: route.cells.len() as u32 })
    }

    pub fn link(&self, view: View) -> String {
        let viewpoint = view.viewpoint;
        let has_viewpoint = view.picture().is_some() && viewpoint != Viewpoint::default();
        let mut out = Writer::default();
        out.number(view.layers | if has_viewpoint { HAS_VIEWPOINT } else { 0 });
        out.number(view.step.filter(|&step| step < self.length).unwrap_or(0));
        if has_viewpoint {
            out.number(viewpoint.first);
            out.choice(viewpoint.yaw, Viewpoint::FULL_TURN);
            out.choice(viewpoint.pitch, Viewpoint::FULL_TURN);
        }
        out.append(&self.bits);
        format!("#{}{}", self.version.prefix(), envelope::seal(out.bytes))
    }
}

pub fn decode(fragment: &str) -> Result<(Route, View)> {
    let fragment = envelope::unescaped(fragment);
    let Some((version, text)) = fragment.strip_prefix('#').and_then(Version::split) else {
        refuse!(match fragment.split_once('.') {
            Some((prefix, _)) if is_link(prefix) =>
                LinkError::LaterLinkVersion { prefix: prefix.into() },
            _ => LinkError::DamagedLink,
        });
    };
    let payload = envelope::unseal(text).ok_or(LinkError::DamagedLink)?;
    Ok(read(&payload, version).ok_or(LinkError::UnknownLinkContent)?)
}

fn read(bytes: &[u8], version: Version) -> Option<(Route, View)> {
    let mut input = Reader::new(bytes);
    let view = read_view(&mut input)?;
    let board = setting::read_board(&mut input, version)?;
    let piece = setting::read_piece(&mut input, version)?;
    piece.check_on(&board).ok()?;
    let cells = body::read(&mut input, &board, &piece)?;
    let sound = input.finish() && view.step.is_none_or(|step| (step as usize) < cells.len());
    sound.then_some((Route { board, piece, cells }, view))
}

fn read_view(input: &mut Reader) -> Option<View> {
    let known = View::of(&Layer::ALL).layers | HAS_VIEWPOINT;
    let bits = input.number().filter(|bits| bits & !known == 0)?;
    let step = Some(input.number()?).filter(|&step| step > 0);
    let mut viewpoint = Viewpoint::default();
    if bits & HAS_VIEWPOINT != 0 {
        viewpoint.first = input.number()?;
        viewpoint.yaw = input.choice(Viewpoint::FULL_TURN)?;
        viewpoint.pitch = input.choice(Viewpoint::FULL_TURN)?;
    }
    Some(View { layers: bits & !HAS_VIEWPOINT, step, viewpoint })
}
