//! News from a running job, and where that leaves it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::{Mutex, PoisonError};

/// A value on its way from a task to whoever knows its type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Packed(#[serde(with = "serde_bytes")] Vec<u8>);

impl Packed {
    pub fn of(value: &impl Serialize) -> Self {
        Self(postcard::to_allocvec(value).expect("news is plain data"))
    }

    /// `None` if it is of another type.
    pub fn open<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&self.0).ok()
    }
}

/// News from a running job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    /// A new stage has begun; how far it has got is unknown until a `Thousandths` follows.
    Stage(String),
    Thousandths(u32),
    /// A route, as a preview, in no fixed order. The job's answer lists it again.
    Found(Packed),
    /// One place in a table that is being filled in; the task says what the numbers mean.
    Entry {
        index: u32,
        value: u32,
    },
    /// The count on one board of a range, in the first family. It stands even if the job ends as
    /// undecided.
    Counted {
        n: u32,
        count: String,
    },
    /// A few words on the state of the work, which replace the last.
    Note(String),
    /// A finished part of the work, of a type that the task names. It stands
    /// even if the job ends as undecided.
    Part(Packed),
}

impl Progress {
    /// Whether it stands however the job ends.
    pub fn is_finished_work(&self) -> bool {
        matches!(self, Self::Found(_) | Self::Counted { .. } | Self::Part(_))
    }
}

/// Where a job stands, as its news so far has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub stage: String,
    pub thousandths: Option<u32>,
    pub note: String,
}

impl Default for Standing {
    fn default() -> Self {
        Self { stage: "Working".into(), thousandths: None, note: String::new() }
    }
}

impl Standing {
    /// Returns whether the news was about where the job stands.
    pub fn hear(&mut self, news: Progress) -> bool {
        match news {
            Progress::Stage(stage) => *self = Self { stage, ..Self::default() },
            Progress::Thousandths(done) => self.thousandths = self.thousandths.max(Some(done)),
            Progress::Note(note) => self.note = note,
            _ => return false,
        }
        true
    }

    /// How much of the stage is done, from 0 to 1, if that is known.
    pub fn fraction(&self) -> Option<f64> {
        self.thousandths.map(|done| f64::from(done) / 1000.0)
    }
}

/// A listener for [`super::Control::new`] that calls `report` whenever the job's standing changes.
pub fn following(report: impl Fn(&Standing) + Sync) -> impl Fn(Progress) + Sync {
    let standing = Mutex::new(Standing::default());
    move |news| {
        let mut standing = standing.lock().unwrap_or_else(PoisonError::into_inner);
        if standing.hear(news) {
            report(&standing);
        }
    }
}
