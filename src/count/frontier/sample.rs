//! A uniformly random tour: the one whose number, among those swept, is uniformly random.

use super::budget::Budget;
use super::counter::Counter;
use super::course::Setting;
use super::limits::first_length;
use super::meter::Share;
use super::sweeping::Sweeping;
use crate::board::Cell;
use crate::circuit::{Group, Moves};
use crate::control::{Control, Outcome};
use crate::count::list::{self, List, Pick};
use crate::count::{Reason, Request};
use crate::error::count::CountError;
use crate::error::refuse;
use crate::search::Random;
use crate::tour::{Route, Tour};
use serde::{Deserialize, Serialize};

/// A seed of a link keeps its tour, so a plain count is drawn from the sweep in slices whenever
/// that is the knight's, or takes no more than this.
const MOST_SLICED_BYTES: f64 = 100e6;

/// Draw one of the counted tours, each with the same chance. Of a range, the longest board is
/// taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub request: Request,
    pub seed: u32,
}

pub fn sample(Sample { request, seed }: &Sample, control: &Control) -> Outcome<Tour> {
    let request = &Request { from: None, ..request.clone() };
    first_length(request)?;
    if request.is_plain_count() && !request.is_narrowed() && request.board.cell_count() > 2 {
        let moves = match Counter::new(request, control)? {
            Ok(counter) => counter.moves,
            Err(reason) => refuse!(CountError::NoTourToDraw { reason }),
        };
        let problem = moves.problem();
        let setting = Setting::whole(request, &moves, &problem);
        let suits = |sweeping: &Sweeping| {
            setting.is_knights_rectangle() || sweeping.outlook.size.bytes <= MOST_SLICED_BYTES
        };
        if let Some(sweeping) = setting.in_slices(false, control)?.filter(suits) {
            let cells = draw(&moves, &sweeping, Budget::of(request), *seed, control)?;
            let search = request.search(request.board.clone());
            let cells = search.numbered(cells, request.closed);
            return Tour::from_solver(Route { board: search.board, piece: search.piece, cells });
        }
    }
    let task = List { request: request.clone(), pick: Pick::Random(*seed), limit: 1 };
    let mut page = list::page(&task, control)?;
    match page.members.pop() {
        Some(member) => Ok(member.tour),
        None => {
            refuse!(CountError::NoTourToDraw {
                reason: page.reason.unwrap_or(Reason::SweepExhausted)
            })
        }
    }
}

fn draw(
    moves: &Moves,
    sweeping: &Sweeping,
    budget: Budget,
    seed: u32,
    control: &Control,
) -> Outcome<Vec<Cell>> {
    control.stage("Sweeping the board");
    let (count, mut history) =
        sweeping.run(Budget { drawing: true, ..budget }, Share::WHOLE, control)?;
    if count.is_zero() {
        refuse!(CountError::NoTourToDraw { reason: Reason::SweepExhausted });
    }
    let mut random = Random::new(seed);
    let labels = history.circuit(list::below(&count, &mut random), control)?;
    let group = Group::generated(moves.cells.len(), &[]);
    let mut cells = moves.cells_along(&moves.diagram(&labels, &group));

    // The tour is numbered from the first cell swept, or from the hub, in a random direction.
    let cell_at = |&vertex: &u32| moves.cells.get(vertex as usize).copied();
    let turn_of = |cell: Cell| sweeping.sequence.iter().position(|v| cell_at(v) == Some(cell));
    let last = cells.len() - 1;
    if moves.closed {
        let first = cells.iter().position(|&cell| turn_of(cell) == Some(0));
        cells.rotate_left(first.map_or(0, |first| first + 1));
    }
    let ends = [cells[0], cells[last - usize::from(moves.closed)]];
    if (turn_of(ends[0]) > turn_of(ends[1])) == (random.below(2) == 0) {
        cells[..=last - usize::from(moves.closed)].reverse();
    }
    Ok(cells)
}
