//! An exported library. Its names are the user's own text, which is never read as notation.

use super::{MAX_INPUT_BYTES, ReadError};
use crate::error::Result;
use serde::Deserialize;
use std::borrow::Cow;
use std::io::{Cursor, Read};

pub const FORMAT: &str = "quarte-library";
/// A library names its format within so many bytes.
const HEAD_BYTES: usize = 400;

#[derive(Deserialize)]
struct Library {
    tours: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    link: String,
}

/// The text letter for letter, unless it is not Unicode.
pub fn text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    (!had_errors).then_some(text)
}

/// Whether a file begins by naming this format, or another of ours.
pub fn names_format(bytes: &[u8], format: &str) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD_BYTES)]);
    head.contains(&format!("\"{format}\""))
}

/// The source as it is; or if it is a library, just its links, a line to each.
pub(super) fn without_names(source: &mut dyn Read) -> Result<impl Read> {
    let mut bytes = Vec::new();
    let mut read_up_to = |limit: usize, bytes: &mut Vec<u8>| {
        let outcome = source.take(limit as u64).read_to_end(bytes);
        outcome.map_err(|error| ReadError::InputFailed { cause: error.to_string() })
    };
    read_up_to(HEAD_BYTES, &mut bytes)?;
    if names_format(&bytes, FORMAT) {
        read_up_to(MAX_INPUT_BYTES, &mut bytes)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        if let Ok(Library { tours }) = serde_json::from_str(&text) {
            bytes = String::from_iter(tours.into_iter().map(|tour| tour.link + "\n")).into();
        }
    }
    Ok(Cursor::new(bytes).chain(source))
}

#[cfg(test)]
mod tests {
    use crate::notation::{Hints, link, read};
    use crate::tour::{View, beverley};
    use serde_json::json;

    #[test]
    fn a_library_is_read_as_its_tours_whatever_their_names() {
        let link = link::encode(&beverley(), View::default()).unwrap();
        let grid = "1 4 7 10\n12 9 2 5\n3 6 11 8";
        let names =
            ["＂Euler＂", "马步（一）：闭合", "＼", "my #t1.first", "a1 b3 c5 d7 f8", "2½", grid];
        let tours = names.map(|name| json!({ "name": name, "link": link }));
        let text = json!({ "format": "quarte-library", "version": 1, "tours": tours }).to_string();
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), utf16] {
            let readings = read(&bytes, &Hints::default()).unwrap();
            assert_eq!(readings.len(), names.len());
            assert!(readings.iter().all(|each| each.flaw.is_none() && each.route == beverley()));
        }
    }
}
