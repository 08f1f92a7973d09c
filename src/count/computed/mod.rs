//! Long counts that Quarte has made, and that were not found in the OEIS. Only their shards are
//! kept, which `scripts/long-counts` writes.

use super::frontier::shard::add_up;
use crate::run::Control;
use crate::run::shards::Merge;

pub struct Computed {
    /// What is counted, each undirected path once.
    pub title: &'static str,
    pub board: &'static str,
    /// Where it would stand in the OEIS.
    pub sequel: &'static str,
    /// How it was checked.
    pub checks: &'static str,
    /// The name and the text of each computation's file.
    pub files: &'static [(&'static str, &'static str)],
}

macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!($name))),*] };
}

pub const COMPUTED: [Computed; 3] = [
    Computed {
        title: "The knight’s open tours of 9×9",
        board: "9×9",
        sequel: "Twice this would follow the last term of A165134.",
        checks: "With the tours that a half-turn leaves unchanged it makes a multiple of 8, as \
                 Burnside’s lemma demands, and it agrees with an estimate by sampling.",
        files: files!["knight-9x9.jsonl"],
    },
    Computed {
        title: "The king’s open tours of 12×12",
        board: "12×12",
        sequel: "It would follow the last term of A308129.",
        checks: "It was counted twice by one engine: whole, and in five parts.",
        files: files!["king-12x12.jsonl", "king-12x12-in-parts.jsonl"],
    },
    Computed {
        title: "The king’s tours of 13×13, from a corner to the opposite one",
        board: "13×13",
        sequel: "It would follow the last term of A272445.",
        checks: "It was counted twice by one engine: once along each diagonal.",
        files: files!["king-13x13.jsonl", "king-13x13-turned.jsonl"],
    },
];

impl Computed {
    /// In decimal. `None` unless every file is complete, and they all agree.
    pub fn count(&self) -> Option<String> {
        let total = |&(name, text): &(&str, &str)| {
            let mut merge = Merge::default();
            merge.add(name, Ok(text.into()));
            add_up(&merge, &Control::silent()).ok()?.count
        };
        let mut totals = self.files.iter().map(total);
        let first = totals.next()?;
        first.clone().filter(|_| totals.all(|other| other == first))
    }
}
