//! A set of shards' indexes, held and written as runs.

use crate::words::thousands;
use rangemap::RangeInclusiveSet;
use serde::{Deserialize, Serialize};

/// It is serialised as each run's first and last index.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranges(RangeInclusiveSet<u32>);

impl Ranges {
    pub fn span(first: u32, last: u32) -> Self {
        Self((first <= last).then_some(first..=last).into_iter().collect())
    }

    /// Each run's first and last index.
    pub fn runs(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.iter().map(|run| (*run.start(), *run.end()))
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.0.iter().cloned().flatten()
    }

    pub fn len(&self) -> u32 {
        self.runs().map(|(first, last)| last - first + 1).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, index: u32) -> bool {
        self.0.contains(&index)
    }

    pub fn insert(&mut self, index: u32) {
        self.0.insert(index..=index);
    }

    /// The runs, cut down to what lies from `first` to `last`.
    pub fn within(&self, first: u32, last: u32) -> impl Iterator<Item = (u32, u32)> {
        let runs = self.0.overlapping(first..=last);
        runs.map(move |run| (first.max(*run.start()), last.min(*run.end())))
    }

    /// The indexes from `first` to `last` that are not in this set.
    pub fn gaps(&self, first: u32, last: u32) -> Self {
        Self(self.0.gaps(&(first..=last)).collect())
    }

    /// The first few runs, as `--shard` takes them: "1..5, 7 and 12 more".
    pub fn brief(&self, most: usize) -> String {
        let name = |(first, last): (u32, u32)| {
            if first == last { first.to_string() } else { format!("{first}..{last}") }
        };
        let named = Vec::from_iter(self.runs().take(most).map(name)).join(", ");
        match self.runs().skip(most).map(|(first, last)| last - first + 1).sum::<u32>() {
            0 => named,
            more => format!("{named} and {} more", thousands(more)),
        }
    }
}

impl FromIterator<u32> for Ranges {
    fn from_iter<I: IntoIterator<Item = u32>>(indexes: I) -> Self {
        Self(indexes.into_iter().map(|index| index..=index).collect())
    }
}
