//! The parts that the commands' reports share. A report is an answer as its JSON has it, and
//! `js/answers.d.ts` is derived from the reports' types.

use crate::board::Board;
use crate::notation::{RouteObject, write};
use crate::run::{Halt, Undecided};
use crate::tour::{Route, Tour};
use serde::Serialize;

/// Declares reports. A field that is an `Option` is left out when it is `None`, and must say so to
/// serde; one that is [`OrNull`] is always there.
macro_rules! reports {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
        $item
    )*};
}

/// Declares reports that have one of several shapes.
macro_rules! shapes {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )*};
}
pub(crate) use {reports, shapes};

shapes! {
    pub struct OrNull<T>(pub Option<T>);

    /// The one tour's object, or an object that lists several.
    #[serde(untagged)]
    pub enum OneOrMore<T> {
        One(T),
        More { tours: Vec<T> },
    }

    #[serde(tag = "outcome", rename_all = "lowercase")]
    pub enum Sought<T> {
        Found(T),
        None(NoTour),
    }

}

reports! {
    #[cfg_attr(test, ts(rename = "Tour"))]
    pub struct TourObject {
        closed: bool,
        #[serde(flatten)]
        route: RouteObject,
    }

    /// Why there is no tour.
    pub struct Reason {
        pub reason: String,
        pub kind: &'static str,
    }

    /// A [`Reason`], where there is one.
    pub struct AnyReason {
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        kind: Option<&'static str>,
    }

    pub struct NoTour {
        #[serde(flatten)]
        why: Reason,
        #[serde(flatten)]
        board: Extent,
    }

    pub struct Extent {
        sides: Vec<u32>,
        /// A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
        #[serde(skip_serializing_if = "Option::is_none")]
        outline: Option<String>,
    }

    pub struct FoundTour {
        method: String,
        kind: &'static str,
        #[serde(flatten)]
        tour: TourObject,
    }

}

/// A job that reached a limit of time, memory or method.
#[derive(Serialize)]
#[serde(tag = "outcome", rename = "undecided")]
pub struct Stopped<T> {
    #[serde(flatten)]
    why: Reason,
    /// What it had finished.
    #[serde(flatten)]
    kept: Option<T>,
}

#[derive(Serialize)]
pub struct Tours {
    pub tours: Vec<TourObject>,
}

#[derive(Serialize)]
pub struct Timed<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    #[serde(flatten)]
    pub report: T,
}

#[derive(Serialize)]
struct Refused {
    error: String,
    kind: &'static str,
}

impl From<Tour> for TourObject {
    fn from(tour: Tour) -> Self {
        Self { closed: tour.is_closed(), route: tour.into_route().into() }
    }
}

impl From<Route> for TourObject {
    fn from(route: Route) -> Self {
        Self { closed: route.check().closed, route: route.into() }
    }
}

impl From<&Board> for Extent {
    fn from(board: &Board) -> Self {
        Self { sides: board.sides().to_vec(), outline: write::outline(board) }
    }
}

impl Reason {
    pub fn new(words: impl ToString, kind: &'static str) -> Self {
        Self { reason: words.to_string(), kind }
    }
}

impl AnyReason {
    pub fn of<R: ToString>(reason: Option<&R>, kind: impl Fn(&R) -> &'static str) -> Self {
        Self { reason: reason.map(R::to_string), kind: reason.map(kind) }
    }
}

impl<T> OneOrMore<T> {
    pub fn new(mut tours: Vec<T>) -> Self {
        if tours.len() == 1 { Self::One(tours.remove(0)) } else { Self::More { tours } }
    }
}

impl<T> Sought<T> {
    pub fn none(board: &Board, reason: impl ToString, kind: &'static str) -> Self {
        Self::None(NoTour { why: Reason::new(reason, kind), board: board.into() })
    }
}

impl Sought<FoundTour> {
    pub fn found(tour: Tour, method: impl ToString, kind: &'static str) -> Self {
        Self::Found(FoundTour { method: method.to_string(), kind, tour: tour.into() })
    }
}

impl<T> Stopped<T> {
    pub fn new(why: &Undecided, kept: Option<T>) -> Self {
        Self { why: Reason::new(why, why.kind()), kept }
    }
}

/// One object, on one line.
pub fn json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("a report is plain data")
}

pub fn halted(halt: &Halt) -> String {
    match halt {
        Halt::Refused(error) => json(&Refused { error: error.to_string(), kind: error.kind() }),
        Halt::Undecided(why) => json(&Stopped::<Tours>::new(why, None)),
    }
}
