//! How a best tour and a longest path are drawn.

use quarte::diagram::{Ink, Marks, Stroke};
use quarte::tour::{Facts, Layer, Measure, Route, View};

/// A cell that a longest path does not visit.
pub const LEFT_OUT: Ink = Ink::Wash(1);

/// A route as the board shows it.
pub struct Drawn {
    pub route: Route,
    pub view: View,
    pub marks: Marks,
}

impl Drawn {
    pub fn line(route: Route, marks: Marks) -> Self {
        Self { route, view: View::of(&[Layer::Path]), marks }
    }
}

/// The route, with what is counted lit. Turns are shown by the few cells that have none.
pub fn lit(route: Route, measure: Measure) -> Drawn {
    let measure = if measure == Measure::Turns { Measure::Straight } else { measure };
    let marks = Facts::of(&route).map(|facts| Marks::measured(&facts, measure));
    let mut marks = marks.unwrap_or_default();
    let counted = route.moves().filter(|&ends| measure.counts_move(&route.board, ends));
    marks.strokes.extend(counted.map(|ends| Stroke::heavy(&ends, Ink::Series(1))));
    Drawn::line(route, marks)
}

/// A path that may cross itself has the cells that it leaves out shaded.
pub fn drawn(route: Route, closed: bool, uncrossed: bool) -> Drawn {
    let mut marks = Marks::default();
    if !uncrossed && !route.cells.is_empty() {
        let numbers = route.numbers();
        let left_out = route.board.cells().filter(|&cell| numbers[cell as usize] == 0);
        marks.washes.extend(left_out.map(|cell| (cell, LEFT_OUT)));
    }
    if closed && !route.returns_to_start() {
        return Drawn { route, view: View::of(&[Layer::Path, Layer::Closing]), marks };
    }
    Drawn::line(route, marks)
}
