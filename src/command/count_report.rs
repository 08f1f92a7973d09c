//! The report of `count`, in each of its ways.

use super::approximate::Approximated;
use super::count::{Answer, Count, Shared, Way};
use super::count_more::{RemainderReport, SecondCount};
use super::report::{AnyReason, OrNull, reports, shapes};
use crate::board::Cell;
use crate::count::frontier::{Column, Distribution, Forecast, SymmetryRow};
use crate::count::recurrence::Remainder;
use crate::count::{Reason, Row};
use crate::question::Turn;
use crate::run::memory::MEGABYTE;

shapes! {
    #[serde(untagged)]
    pub enum CountReport {
        Row(CountRow),
        Range { counts: Vec<CountRow> },
        Estimate(Estimated),
        Starts { starts: Vec<Start> },
        Symmetries { symmetries: Vec<Symmetries> },
        Bars(ByValue),
        Shards(ShardTotal),
        Remainder(RemainderReport),
        Remainders { counts: Vec<CountRow>, modulo: String },
        Confirmed { #[serde(flatten)] row: CountRow, second: Vec<SecondCount> },
        ConfirmedRange { counts: Vec<CountRow>, second: Vec<SecondCount> },
        Approximation(Approximated),
        Approximations { approximations: Vec<Approximated> },
    }
}

reports! {
    pub struct CountRow {
        /// In decimal, since it may have any number of digits.
        count: String,
        n: u32,
        #[serde(flatten)]
        reason: AnyReason,
    }

    pub struct Estimated {
        estimate: String,
        kind: &'static str,
        oeis: OrNull<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        seconds: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        megabytes: Option<f64>,
    }

    pub struct ByValue {
        /// Each value that some tour has, ascending.
        by: Vec<Bar>,
        #[serde(flatten)]
        reason: AnyReason,
    }

    pub struct Bar {
        value: u32,
        count: String,
    }

    pub struct Start {
        cell: Vec<u32>,
        name: String,
        count: String,
    }

    /// A count is null where the board is too wide. Only closed tours have the optional ones.
    #[cfg_attr(test, ts(rename = "SymmetryRow"))]
    pub struct Symmetries {
        n: u32,
        diagrams: OrNull<String>,
        half: OrNull<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        eulerian: Option<OrNull<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        bergholtian: Option<OrNull<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        quarter: Option<OrNull<String>>,
        mirror: OrNull<String>,
        geometric: OrNull<String>,
    }

    pub struct ShardTotal {
        /// It is left out if some shard was not finished.
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<String>,
        shards: u32,
        searched: u32,
        skipped: u32,
        /// The shard file, which `merge` reads.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    }
}

impl CountReport {
    pub fn new(Count { request, way, .. }: &Count, answer: Answer) -> Self {
        match answer {
            Answer::Rows(mut rows) if request.from.is_none() => Self::Row(rows.remove(0).into()),
            Answer::Rows(rows) => Self::Range { counts: rows.into_iter().map(Row::into).collect() },
            Answer::Confirmed(mut rows, comparisons) => {
                let second = comparisons.into_iter().map(SecondCount::from).collect();
                if request.from.is_none() {
                    return Self::Confirmed { row: rows.remove(0).into(), second };
                }
                Self::ConfirmedRange { counts: rows.into_iter().map(Row::into).collect(), second }
            }
            Answer::Remainders(mut remainders) => {
                let Way::Modulo(task) = way else { unreachable!("only that way gives remainders") };
                let Some(first) = request.from else {
                    return Self::Remainder(task.report(remainders.remove(0)));
                };
                let row = |(n, it): (_, Remainder)| {
                    Row { n, counts: vec![it.count], reason: None }.into()
                };
                let counts = (first..).zip(remainders).map(row).collect();
                Self::Remainders { counts, modulo: task.modulus.clone() }
            }
            Answer::Forecast(forecast) => Self::Estimate(forecast.into()),
            Answer::Starts(counts) => {
                let board = &request.question.board;
                let start = |(cell, count): (Cell, String)| Start {
                    cell: board.coords(cell),
                    name: board.name(cell),
                    count,
                };
                Self::Starts { starts: counts.into_iter().map(start).collect() }
            }
            Answer::Symmetries(rows) => {
                let columns = Column::of(request);
                let symmetries = rows.iter().map(|row| Symmetries::new(&columns, row));
                Self::Symmetries { symmetries: symmetries.collect() }
            }
            Answer::Bars(Distribution { bars, reason }) => Self::Bars(ByValue {
                by: bars.into_iter().map(|(value, count)| Bar { value, count }).collect(),
                reason: AnyReason::of(reason.as_ref(), Reason::kind),
            }),
            Answer::Approximations(mut all) => {
                let is_by = matches!(way, Way::Approximately(task) if task.by.is_some());
                let report = |one| Approximated::new(one, is_by);
                match request.from {
                    None => Self::Approximation(report(all.remove(0))),
                    Some(_) => Self::Approximations {
                        approximations: all.into_iter().map(report).collect(),
                    },
                }
            }
            Answer::Shards(Shared { count, searched, skipped, text }) => {
                let shards = if let Way::InShards(task) = way { task.of } else { 1 };
                Self::Shards(ShardTotal { count, shards, searched, skipped, text })
            }
        }
    }
}

impl From<Row> for CountRow {
    fn from(Row { n, mut counts, reason }: Row) -> Self {
        Self {
            count: counts.swap_remove(0),
            n,
            reason: AnyReason::of(reason.as_ref(), Reason::kind),
        }
    }
}

impl From<Forecast> for Estimated {
    fn from(Forecast { cost, oeis }: Forecast) -> Self {
        let (time, bytes) = cost.figures().unzip();
        Self {
            estimate: cost.to_string(),
            kind: cost.kind(),
            oeis: OrNull(oeis.map(|sequence| sequence.to_string())),
            seconds: time.map(|time| time.likely as f64 / 1000.0),
            megabytes: bytes.map(|bytes| (bytes / MEGABYTE as f64).ceil()),
        }
    }
}

impl Symmetries {
    fn new(columns: &[Column], row: &SymmetryRow) -> Self {
        let any = |wanted: Column| {
            let place = columns.iter().position(|&column| column == wanted)?;
            Some(OrNull(row.counts[place].clone()))
        };
        let always = |wanted: Column| any(wanted).unwrap_or(OrNull(None));
        Self {
            n: row.n,
            diagrams: always(Column::All),
            half: always(Column::Having(Turn::Half)),
            eulerian: any(Column::Having(Turn::Eulerian)),
            bergholtian: any(Column::Having(Turn::Bergholtian)),
            quarter: any(Column::Having(Turn::Quarter)),
            mirror: always(Column::Having(Turn::Mirror)),
            geometric: always(Column::Distinct),
        }
    }
}
