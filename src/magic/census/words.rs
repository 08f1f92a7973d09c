//! What a census has found.

use crate::magic::census::{Find, Plan, geometric_count};
use crate::words::{counted, thousands};
use std::fmt;

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scope = self.class.map_or("all tours".into(), |class| format!("class {class}"));
        write!(f, "{scope} in {}", counted(self.shards as usize, "shard"))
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
