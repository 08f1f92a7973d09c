//! Di Pietro and Ripà's step from a closed tour of {0,1}^k to one of {0,1}^(k+1).
//!
//! Lay the tour on two opposite faces, and switch d − 1 coordinates of the second copy. With the
//! new coordinate, each cell then differs from its twin in d, so the piece can go out along one
//! copy and back along the other.

use super::gray::gray_code;
use super::{Cube, Task};
use crate::board::Piece;
use crate::error::refuse;
use crate::run::{Control, Outcome, Undecided};
use crate::search::SearchError;
use crate::tour::{Route, Tour};
use serde::{Deserialize, Serialize};

/// Double the closed tour of {0,1}^k that a seed gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Double {
    pub dimensions: u32,
    pub piece: Piece,
    pub seed: u32,
}

impl Double {
    pub const MAX_DIMENSIONS: u32 = 16;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub step: Step,
    /// After the first stage, one copy and then the other. The step between them need not be a move
    /// until the end.
    pub route: Route,
    /// The axes that this stage touches, from 0 at the left.
    pub changed: Vec<u32>,
}

/// What a stage does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Step {
    Tour,
    TwoCopies,
    /// Switches so many of the first coordinates of the second copy.
    Switch {
        coordinates: u32,
    },
    Reverse,
    Join,
}

impl Step {
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

pub fn double(task: &Double, control: &Control) -> Outcome<Vec<Stage>> {
    let small = Cube::for_task(Task::Double, task.dimensions, &task.piece)?;
    if let Some(obstacle) = small.obstacle() {
        refuse!(SearchError::NothingToDouble(obstacle));
    }
    let k = small.k;
    let large = Cube::new(k + 1, &task.piece);
    let half = 1usize << k;
    let switched = small.weights[0] - 1;
    let mut stages = Vec::new();
    let mut show = |step, route, changed| stages.push(Stage { step, route, changed });

    let mut cells = Vec::new();
    gray_code(&mut cells, 0, &small.basis(task.seed).masks, control)?;
    show(Step::Tour, closed(small.route(cells.clone())?)?, Vec::new());

    cells = [0, 1].iter().flat_map(|face| cells.iter().map(move |cell| cell << 1 | face)).collect();
    show(Step::TwoCopies, large.route(cells.clone())?, vec![k]);

    let mask = ((1 << switched) - 1) << (large.k - switched);
    cells[half..].iter_mut().for_each(|cell| *cell ^= mask);
    let switch = Step::Switch { coordinates: switched };
    show(switch, large.route(cells.clone())?, (0..switched).collect());

    cells[half..].reverse();
    show(Step::Reverse, large.route(cells.clone())?, Vec::new());

    show(Step::Join, closed(large.route(cells)?)?, (0..switched).chain([k]).collect());
    Ok(stages)
}

/// The route, once it has been checked as a closed tour.
fn closed(route: Route) -> Outcome<Route> {
    let tour = Tour::from_solver(route)?;
    if tour.is_closed() {
        Ok(tour.into_route())
    } else {
        Err(Undecided::Crashed("its tour is open".into()).into())
    }
}
