//! The shard file: one JSON object for each shard, so that files joined end to end are a file too.
//! `docs/formats.md` describes it. A count's shards have other fields, and are read in the same way.

use super::{Class, Defect, Plan, Searched, Shard};
use crate::board::Cell;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "quarte-shard";
/// The version that is written, and the latest that is read.
pub const VERSION: u64 = 1;
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// What a file says of one shard. Its routes are on the board, but have yet to be checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub shard: Shard,
    pub nodes: u64,
    pub routes: Vec<Vec<Cell>>,
}

/// Read on its own, since a later version may change any other field.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Heading {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Object {
    format: String,
    version: u64,
    shard: u32,
    shards: u32,
    class: Option<String>,
    nodes: String,
    tours: Vec<Listed>,
    check: String,
}

/// As much of the tour format as `quarte check` needs.
#[derive(Serialize, Deserialize)]
struct Listed {
    sides: [u32; 2],
    path: Vec<[u32; 2]>,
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

impl Object {
    fn checksum(&self) -> String {
        let paths = Vec::from_iter(self.tours.iter().map(|tour| &tour.path));
        checksum(&(self.shard, self.shards, &self.class, &self.nodes, paths))
    }

    fn record(self) -> Result<Record, Defect> {
        if self.check != self.checksum() {
            return Err(Defect::ChecksumWrong);
        }
        let class = self.class.as_deref().map(Class::parse).transpose();
        let plan = Plan { shards: self.shards, class: class.map_err(Defect::ShardInvalid)? };
        let nodes = self.nodes.parse().map_err(|_| Defect::NodesInvalid { text: self.nodes })?;
        if self
            .tours
            .iter()
            .any(|tour| tour.sides != [8, 8] || tour.path.as_flattened().iter().any(|&x| x >= 8))
        {
            return Err(Defect::TourOffBoard);
        }
        let routes = self
            .tours
            .iter()
            .map(|tour| tour.path.iter().map(|[row, column]| row * 8 + column).collect());
        let shard = Shard { plan, index: self.shard }.check().map_err(Defect::ShardInvalid)?;
        Ok(Record { shard, nodes, routes: routes.collect() })
    }
}

impl From<Searched> for Record {
    fn from(Searched { shard, nodes, tours }: Searched) -> Self {
        Self {
            shard,
            nodes,
            routes: tours.into_iter().map(|tour| tour.into_route().cells).collect(),
        }
    }
}

impl Record {
    /// With its line ending.
    pub fn line(&self) -> String {
        let listed = |cells: &Vec<Cell>| Listed {
            sides: [8, 8],
            path: cells.iter().map(|c| [c / 8, c % 8]).collect(),
        };
        let mut object = Object {
            format: FORMAT.into(),
            version: VERSION,
            shard: self.shard.index,
            shards: self.shard.plan.shards,
            class: self.shard.plan.class.map(|class| class.to_string()),
            nodes: self.nodes.to_string(),
            tours: self.routes.iter().map(listed).collect(),
            check: String::new(),
        };
        object.check = object.checksum();
        line(&object)
    }

    /// Reads one of [`objects`].
    pub fn parse(text: &str) -> Result<Self, Defect> {
        parse::<Object>(text, FORMAT)?.record()
    }
}

/// Each shard in a file, or why it cannot be read, with the line on which it begins. A file that
/// has no text, or an empty one, is one defect.
pub fn records<T>(
    text: Result<&str, Defect>,
    parse: fn(&str) -> Result<T, Defect>,
) -> impl Iterator<Item = (usize, Result<T, Defect>)> {
    let mut objects = objects(text.clone().unwrap_or_default()).peekable();
    let defect =
        objects.peek().is_none().then(|| (1, Err(text.err().unwrap_or(Defect::FileEmpty))));
    objects.map(move |(line, object)| (line, parse(object))).chain(defect)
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

/// One object in the `wanted` format.
pub fn parse<T: DeserializeOwned>(text: &str, wanted: &str) -> Result<T, Defect> {
    Err(match (serde_json::from_str::<Heading>(text), serde_json::from_str::<T>(text)) {
        (Ok(Heading { format, version: VERSION }), Ok(object)) if format == wanted => {
            return Ok(object);
        }
        (Ok(Heading { format, version }), _) if format == wanted && version > VERSION => {
            Defect::VersionUnknown { version }
        }
        (Ok(Heading { format, version: VERSION }), Err(fault)) if format == wanted => {
            // The parser's lines count from the object's start, not the file's.
            Defect::Altered { cause: fault.to_string().split(" at line ").next().map(String::from) }
        }
        (Err(error), _) if error.is_eof() && text.starts_with('{') => Defect::CutOff,
        _ if text.contains(wanted) => Defect::Altered { cause: None },
        _ => Defect::NotAShard,
    })
}
