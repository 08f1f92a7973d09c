//! The work that a job has handed over before its answer.

use quarte::run::{Packed, Progress};
use quarte::tour::Route;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Default, Serialize, Deserialize)]
pub struct Finished {
    pub found: Vec<Rc<Route>>,
    pub entries: Vec<(u32, u32)>,
    /// Lengths, with their counts.
    pub counts: Vec<(u32, String)>,
    pub parts: Vec<Packed>,
}

impl Finished {
    /// Gives back news that is of something else.
    pub fn take_in(&mut self, news: Progress) -> Option<Progress> {
        match news {
            Progress::Found(route) => self.found.extend(route.open().map(Rc::new)),
            Progress::Entry { index, value } => self.entries.push((index, value)),
            Progress::Counted { n, count } => self.counts.push((n, count)),
            Progress::Part(part) => self.parts.push(part),
            other => return Some(other),
        }
        None
    }

    pub fn amount(&self) -> usize {
        self.found.len() + self.entries.len() + self.counts.len() + self.parts.len()
    }
}
