//! How a route is shown. A permalink carries this along with the route.

use super::Route;
use crate::board::{Board, Shape};
use serde::{Deserialize, Serialize};

/// The most cells in a solid, which is drawn whole each time that it is turned.
pub const MAX_SOLID_CELLS: u32 = 10_000;
/// The longest side of a board with joins, along which a move is drawn cell by cell.
pub const MAX_SOLID_SIDE: u32 = 100;
/// A larger box is usually shown in layers, since as a solid it is only a cloud.
const MAX_USUAL_SOLID_CELLS: u32 = 1000;

/// The value of a layer is the number of its bit in a permalink, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Path = 0,
    Numbers = 1,
    Sums = 2,
    /// Cells coloured by move number.
    Heat = 3,
    Quartes = 4,
    /// Murray's X and N beside each line's sum.
    Murray = 5,
    /// A 4×n tour's two half-tours and their link.
    Halves = 6,
    /// A picture in place of the board, for three or more dimensions.
    Projection = 7,
    /// Another such picture: coordinates against time.
    Strip = 8,
    /// The move from the last cell to the first, of a circuit that leaves cells out. A closed tour
    /// always has its own.
    Closing = 10,
    /// The board in space, in place of the flat picture.
    Solid = 11,
}

impl Layer {
    pub const ALL: [Self; 11] = [
        Self::Path,
        Self::Numbers,
        Self::Heat,
        Self::Quartes,
        Self::Halves,
        Self::Sums,
        Self::Murray,
        Self::Projection,
        Self::Strip,
        Self::Closing,
        Self::Solid,
    ];
    /// Those that take the board's place.
    pub const PICTURES: [Self; 3] = [Self::Projection, Self::Strip, Self::Solid];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// One bit for each [`Layer`].
    pub layers: u32,
    /// How many cells of the route are shown, at least one; `None` for all.
    pub step: Option<u32>,
    pub viewpoint: Viewpoint,
}

/// Where a solid, a projection or a strip is looked at from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewpoint {
    /// The index of the first cell shown.
    pub first: u32,
    /// The turn about the vertical, in hundredths of a radian, below [`Self::FULL_TURN`].
    pub yaw: u32,
    /// The turn about the horizontal that follows it, likewise.
    pub pitch: u32,
}

impl Viewpoint {
    pub const FULL_TURN: u32 = 628;

    pub fn turned(self, across: i32, down: i32) -> Self {
        let turn = |angle: u32, by: i32| (angle as i32 + by).rem_euclid(Self::FULL_TURN as i32);
        Self { yaw: turn(self.yaw, across) as u32, pitch: turn(self.pitch, down) as u32, ..self }
    }

    /// The yaw and the pitch.
    pub fn radians(self) -> (f64, f64) {
        (f64::from(self.yaw) / 100.0, f64::from(self.pitch) / 100.0)
    }
}

/// Three faces of a box are in sight.
impl Default for Viewpoint {
    fn default() -> Self {
        Self { first: 0, yaw: 50, pitch: 40 }
    }
}

impl View {
    pub fn of(layers: &[Layer]) -> Self {
        let layers = layers.iter().fold(0, |bits, &layer| bits | 1 << layer as u32);
        Self { layers, step: None, viewpoint: Viewpoint::default() }
    }

    /// A box with no joins, its surface, or a rectangle with edges that are joined.
    pub fn has_solid(board: &Board) -> bool {
        let is_surface = matches!(board.shape(), Shape::Surface(_));
        let is_box = is_surface || board.sides().len() == 3 && board.wraps() == 0;
        let is_bent = board.wraps() != 0
            && board.flat().is_some_and(|(ranks, files)| ranks.max(files) <= MAX_SOLID_SIDE);
        (is_box || is_bent) && board.cell_count() <= MAX_SOLID_CELLS
    }

    /// What reads best on this route's board. A flat picture of a box or its surface cuts most moves
    /// in two, so those are solids.
    pub fn suited_to(route: &Route) -> Self {
        let board = &route.board;
        let is_box = match *board.sides() {
            [layers, ranks, files] => layers.min(ranks).min(files) > 1 && board.wraps() == 0,
            _ => matches!(board.shape(), Shape::Surface(_)),
        };
        let is_solid = is_box && board.cell_count() <= MAX_USUAL_SOLID_CELLS;
        Self::flat_for(route).with_picture(is_solid.then_some(Layer::Solid))
    }

    /// In many dimensions the path is a tangle, and colour says more.
    fn flat_for(route: &Route) -> Self {
        match (route.board.sides().len(), route.board.size()) {
            (..=2, ..=144) if route.piece.is_knight() && route.board.is_plain() => Self::default(),
            (..=3, ..=400) => Self::of(&[Layer::Path, Layer::Numbers]),
            (..=2, ..=4096) => Self::of(&[Layer::Path]),
            (..=2, _) => Self::of(&[Layer::Path, Layer::Numbers]),
            _ => Self::of(&[Layer::Heat, Layer::Numbers]),
        }
    }

    pub fn shows(self, layer: Layer) -> bool {
        self.layers >> layer as u32 & 1 == 1
    }

    /// Whether the route is taken as a circuit, with its closing move.
    pub fn closes(self, route: &Route) -> bool {
        route.returns_to_start() || self.shows(Layer::Closing) && route.can_close()
    }

    /// With the layers of another view. Whether the route is a circuit is no matter of style.
    pub fn restyled(self, other: Self) -> Self {
        let closing = self.layers & Self::of(&[Layer::Closing]).layers;
        Self { layers: other.layers | closing, ..self }
    }

    /// The picture that takes the board's place, if any.
    pub fn picture(self) -> Option<Layer> {
        Layer::PICTURES.into_iter().find(|&layer| self.shows(layer))
    }

    pub fn with_picture(self, picture: Option<Layer>) -> Self {
        let others = self.layers & !Self::of(&Layer::PICTURES).layers;
        Self { layers: others | Self::of(picture.as_slice()).layers, ..self }
    }

    pub fn toggled(self, layer: Layer) -> Self {
        Self { layers: self.layers ^ 1 << layer as u32, ..self }
    }

    /// How many of the route's cells are shown.
    pub fn shown(self, route: &Route) -> usize {
        self.step.map_or(route.cells.len(), |step| route.cells.len().min(step as usize))
    }
}

impl Default for View {
    fn default() -> Self {
        Self::of(&[Layer::Path, Layer::Numbers, Layer::Sums])
    }
}
