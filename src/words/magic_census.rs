//! What a census has found, and what is wrong with its files.

use crate::board::{Board, counted, thousands};
use crate::error::quote;
use crate::magic::census::file::VERSION;
use crate::magic::census::{Defect, Fault, Find, Listing, Plan, geometric_count};
use std::fmt;

/// Enough runs of another census's shards for its files to be recognised.
const RUNS_NAMED: usize = 5;

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scope = self.class.map_or("all tours".into(), |class| format!("class {class}"));
        write!(f, "{scope} in {}", counted(self.shards as usize, "shard"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", place(&self.file, self.line), self.reason)
    }
}

fn place(file: &str, line: usize) -> String {
    format!("{}, line {line}", file.replace(char::is_control, "\u{fffd}"))
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tour {} of shard {}", self.number, self.shard)
    }
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FileUnreadable { cause } => write!(f, "it cannot be read: {cause}"),
            Self::NotText(file) => file.fmt(f),
            Self::FileEmpty => f.write_str("it is empty"),
            Self::NotAShard => f.write_str("it is not a shard of a census"),
            Self::VersionUnknown { version } => write!(
                f,
                "it is version {version} of the shard format, and only {VERSION} is known: \
                 update Quarte"
            ),
            Self::CutOff => f.write_str("it is cut off"),
            Self::Altered { cause: Some(cause) } => {
                write!(f, "it has been altered: {}", quote(cause))
            }
            Self::Altered { cause: None } => {
                f.write_str("it has been altered, or has other text after it")
            }
            Self::ChecksumWrong => {
                f.write_str("it does not match its checksum, so it has been altered")
            }
            Self::ShardInvalid(error) => error.fmt(f),
            Self::NodesInvalid { text } => write!(f, "{} is not a number of nodes", quote(text)),
            Self::TourOffBoard => f.write_str("one of its tours is not on the 8×8 board"),
            Self::NotATour { tour, route, fault } => {
                write!(f, "{tour} is not a tour: {}", fault.describe(route))
            }
            Self::NotMagic { tour, failure } => write!(f, "{tour} is not magic: {failure}"),
            Self::TourOfOtherShard { tour, home } => write!(f, "{tour} belongs in shard {home}"),
            Self::TourOfOtherClass { tour, class } => {
                write!(f, "{tour} is of another class, {class}")
            }
            Self::TourRepeated { shard } => write!(f, "shard {shard} lists one tour twice"),
            Self::TourLacking { shard, class, ends } => {
                let [first, last] = ends.map(|cell| Board::chess().name(cell));
                write!(
                    f,
                    "shard {shard} lacks the catalogue's tour of class {class} \
                     from {first} to {last}"
                )
            }
            Self::CopiesDiffer { shard, file, line } => {
                write!(
                    f,
                    "shard {shard} differs from {}: one of them has missed a tour",
                    place(file, *line)
                )
            }
            Self::NotAShardOfACount => f.write_str("it is not a shard of a count"),
            Self::CountsDiffer { shard, file, line } => {
                write!(f, "shard {shard} differs from {}: count it again", place(file, *line))
            }
            Self::OtherCount { question, shards } => write!(
                f,
                "it belongs to another count, or another way of sharing it out: {} in {}",
                quote(question),
                counted(*shards as usize, "shard")
            ),
            Self::PartsDoNotFit => f.write_str(
                "the shards' parts do not hold each tour once: count them all with one version of \
                 Quarte",
            ),
            Self::OtherCensus { plan, shards } => {
                let named = shards.brief(RUNS_NAMED);
                match shards.len() {
                    1 => write!(f, "shard {named} is of another census, that of {plan}"),
                    _ => write!(f, "shards {named} are of another census, that of {plan}"),
                }
            }
        }
    }
}

/// "140 arithmetic forms of 108 geometric tours".
pub fn tally(finds: &[Find]) -> String {
    match finds {
        [] => "no magic tour".into(),
        _ => format!(
            "{} of {}",
            counted(finds.len(), "arithmetic form"),
            counted(geometric_count(finds), "geometric tour")
        ),
    }
}

/// A sentence for each verified tour that the catalogue lacks.
pub fn discoveries(finds: &[Find]) -> impl Iterator<Item = String> {
    finds.iter().filter(|find| find.is_new).map(|find| {
        format!(
            "NEW TOUR: shard {} holds a verified magic tour of class {} that the catalogue \
             lacks. Keep its file.",
            thousands(find.shard),
            find.class
        )
    })
}
