//! A shard file: one JSON object for each shard, so that files joined end to end are a file too.

use super::Defect;
use crate::error::Statement;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version that is written, and the latest that is read.
pub const VERSION: u64 = 1;
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Read on its own, since a later version may change any other field.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Heading {
    format: String,
    version: u64,
}

const PLAIN_DATA: &str = "a shard is plain data";

/// Of the values and not of their spelling, so that a file may be laid out afresh.
pub fn checksum(values: &impl Serialize) -> String {
    format!("{:08x}", CRC.checksum(&serde_json::to_vec(values).expect(PLAIN_DATA)))
}

/// With its line ending.
pub fn line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect(PLAIN_DATA) + "\n"
}

/// The text of each shard, with the line on which it begins. Damage to one spares the next.
pub fn objects(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let begins_shard = |&at: &usize| {
        text[..at].ends_with('\n') || text[at + 1..].trim_start().starts_with("\"format\"")
    };
    let cuts =
        text.match_indices('{').map(|found| found.0).filter(begins_shard).chain([text.len()]);
    let mut start = 0;
    let mut line = 1;
    cuts.filter_map(move |cut| {
        let piece = &text[std::mem::replace(&mut start, cut)..cut];
        let object = piece.trim_start_matches(is_padding);
        let first_line = line + piece[..piece.len() - object.len()].matches('\n').count();
        line = first_line + object.matches('\n').count();
        let object = without_trailer(object);
        (!object.is_empty()).then_some((first_line, object))
    })
}

/// Joining files may leave byte-order marks between the objects, or make a list of them.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\u{feff}\0\u{1a}[],".contains(c)
}

/// Drops padding from the end, and the Markdown fences of shards that came in a message.
fn without_trailer(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches(is_padding);
        match ["```", "```json", "```jsonl"].iter().find_map(|fence| text.strip_suffix(fence)) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// One object in the `wanted` format. `stranger` is what to say of a text that is nothing like it.
pub fn parse<T: DeserializeOwned>(
    text: &str,
    wanted: &str,
    stranger: impl Into<Statement>,
) -> Result<T, Statement> {
    let defect = match (serde_json::from_str::<Heading>(text), serde_json::from_str::<T>(text)) {
        (Ok(Heading { format, version: VERSION }), Ok(object)) if format == wanted => {
            return Ok(object);
        }
        (Ok(Heading { format, version }), _) if format == wanted && version > VERSION => {
            Defect::VersionUnknown { version }
        }
        (Ok(Heading { format, version: VERSION }), Err(fault)) if format == wanted => {
            // The parser's lines count from the object's start, not the file's.
            let fault = fault.to_string();
            Defect::Altered { cause: fault.split(" at line ").next().unwrap_or_default().into() }
        }
        (Err(error), _) if error.is_eof() && text.starts_with('{') => Defect::CutOff,
        _ if text.contains(wanted) => Defect::NotOneObject,
        _ => return Err(stranger.into()),
    };
    Err(defect.into())
}
