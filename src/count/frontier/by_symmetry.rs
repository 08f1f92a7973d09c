//! A board's tours by their symmetry: every kind in one table, each fold counted once.

use super::admission::first_length;
use super::counter::Counter;
use super::meter::Share;
use super::range::{ended_at, of_length, single_sweep};
use super::rows::sweep_range;
use super::terms::Kind;
use crate::board::{Shape, Symmetry};
use crate::count::{Family, Request};
use crate::question::{Question, Turn};
use crate::run::{Control, Halt, Outcome};
use dashu_int::UBig;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Count each [`Column`]. The request's own families and symmetry are ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BySymmetry {
    pub request: Request,
    /// The count of all the diagrams of a single board, if it is known.
    pub diagrams: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Column {
    All,
    Having(Turn),
    Distinct,
}

impl Column {
    /// Those that can be other than 0.
    pub fn of(request: &Request) -> Vec<Self> {
        let board = &request.question.board;
        let can_be_square = match *board.sides() {
            _ if !board.is_square_lattice() => {
                let may_come = request.is_range() && matches!(board.shape(), Shape::Surface(_));
                Symmetry::QUARTER_TURN.fits(board) || may_come
            }
            [ref layers @ .., ranks, files] => {
                let wraps_alike = board.wraps_on(layers.len()) == board.wraps_on(layers.len() + 1);
                wraps_alike && (ranks == files || request.is_range())
            }
            _ => false,
        };
        let mut turns = vec![Turn::Half];
        if request.question.closed {
            turns.extend([Turn::Eulerian, Turn::Bergholtian]);
            turns.extend(can_be_square.then_some(Turn::Quarter));
        }
        let symmetric = turns.into_iter().chain([Turn::Mirror]).map(Self::Having);
        [Self::All].into_iter().chain(symmetric).chain([Self::Distinct]).collect()
    }

    /// The count that it holds, on the boards of `request`.
    pub fn request(self, request: &Request) -> Request {
        let Kind { symmetry, is_distinct } = self.kind();
        let family = if is_distinct { Family::Geometric } else { Family::Diagrams };
        let question = Question { symmetry, ..request.question.clone() };
        Request { question, families: vec![family], ..*request }
    }

    fn kind(self) -> Kind {
        let symmetry = if let Self::Having(turn) = self { Some(turn) } else { None };
        Kind { symmetry, is_distinct: self == Self::Distinct }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SymmetryRow {
    /// The last side.
    pub n: u32,
    /// One for each of [`Column::of`]; `None` where the board is too wide to count it.
    pub counts: Vec<Option<String>>,
}

/// Hands over each row as it is finished. Before that, it reports the count of all its diagrams.
pub fn by_symmetry(task: &BySymmetry, control: &Control) -> Outcome<Vec<SymmetryRow>> {
    let request = &Column::All.request(&task.request);
    let lengths = first_length(request)?..=request.last_side();
    let known = task.diagrams.as_ref().and_then(|digits| digits.parse::<UBig>().ok());
    let mut known = BTreeMap::from_iter(known.map(|count| (request.last_side(), count)));
    if let Some(sweeping) = single_sweep(request, control)? {
        control.stage("Counting the tours");
        let keep = |n, count: UBig| {
            // The sweep misses the tours of one cell and of two.
            if of_length(request, n)?.question.board.cell_count() > 2 {
                control.counted(n, count.to_string());
                known.insert(n, count);
            }
            Ok(())
        };
        sweep_range(request, &sweeping, keep, control)?;
    }
    control.stage("Counting the symmetric tours");
    let columns = Column::of(request);
    let shares = Share::WHOLE.divided(lengths.clone().map(f64::from));
    let row = |(n, share)| {
        let single = of_length(request, n)?;
        let known = known.remove(&n).filter(|_| single.question.board.cell_count() > 2);
        let counts = counts(&single, &columns, known, share, control);
        let row = SymmetryRow { n, counts: counts.map_err(|halt| ended_at(request, n, halt))? };
        control.hand_over(&row);
        Ok(row)
    };
    lengths.zip(shares).map(row).collect()
}

fn counts(
    request: &Request,
    columns: &[Column],
    known: Option<UBig>,
    share: Share,
    control: &Control,
) -> Outcome<Vec<Option<String>>> {
    let Ok(mut counter) = Counter::new(request, control)? else {
        return Ok(vec![Some("0".into()); columns.len()]);
    };
    known.map(|count| counter.know(count, control)).transpose()?;
    let mut counts = Vec::new();
    let mut refusal = None;
    for (column, share) in columns.iter().zip(share.divided(columns.iter().map(|_| 1.0))) {
        counts.push(match counter.terms(column.kind(), control) {
            Ok(Ok(terms)) => Some(counter.count(&terms, share, control)?.to_string()),
            Ok(Err(_)) => Some("0".into()),
            Err(Halt::Refused(error)) => {
                refusal.get_or_insert(error);
                None
            }
            Err(halt) => return Err(halt),
        });
        if let [Some(all)] = &counts[..] {
            control.counted(request.last_side(), all.clone());
        }
    }
    match refusal {
        Some(error) if counts.iter().all(Option::is_none) => Err(error.into()),
        _ => Ok(counts),
    }
}
