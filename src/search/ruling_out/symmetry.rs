//! Arguments against a tour that a half or a quarter turn leaves as it was.
//!
//! A turn either carries a closed tour along itself (Euler's symmetry), or reverses the tour about
//! a central move or cell (Bergholt's, when it is closed). Only a half turn can reverse it.

use super::{Argument, Obstruction, Reason, by_graph, by_shape};
use crate::board::Cell;
use crate::graph::{Graph, Survey};
use crate::question::{Question, Turn};

/// What the arguments leave for a search.
pub struct Prospects {
    pub paths: bool,
    pub circuits: bool,
    /// Why there is no tour, if the search finds none of those.
    pub obstruction: Obstruction,
}

/// The turn must map the board to itself, and move some cell.
pub fn by_symmetry(question: &Question, turn: Turn, graph: &Graph, survey: &Survey) -> Prospects {
    let image = |cell: Cell| turn.symmetry().cell(&question.board, cell);
    let cells = || graph.cells().iter().copied();
    let axis = Vec::from_iter(cells().filter(|&cell| image(cell) == cell));
    let prospects = |paths, circuits, mut arguments: Vec<Argument>, lit: Obstruction| {
        if paths || circuits {
            arguments.push(Argument::Exhausted);
        }
        let reason = Reason::NoSymmetricTour { turn, arguments };
        Prospects { paths, circuits, obstruction: Obstruction { reason, ..lit } }
    };
    let lighting =
        |cells: &[Cell]| Obstruction::lighting(question, Reason::Exhausted, cells.to_vec());

    // A reversed path has a middle, and a reversed circuit another opposite. Each is a cell that
    // stays in place, or a move that is turned end for end.
    let is_central = |cell: Cell| question.piece.connects(&question.board, cell, image(cell));
    let has_middles = |middles: usize| {
        turn == Turn::Half
            && (axis.len() == middles || axis.len() < middles && cells().any(is_central))
    };
    let paths = !question.closed && has_middles(1);
    let reversed_circuits = has_middles(2);
    let mut arguments = Vec::new();
    if turn == Turn::Quarter {
        arguments.push(Argument::MustBeClosed);
    } else if axis.len() > 2 {
        return prospects(false, false, vec![Argument::CrowdedAxis], lighting(&axis));
    } else if !paths && !reversed_circuits {
        arguments.push(Argument::TooFewPivots);
    }

    let circuit = question.as_circuit();
    if let Some(why) = by_shape(&circuit).or_else(|| by_graph(&circuit, graph, survey)) {
        arguments.push(Argument::CannotBeClosed(why.reason.clone()));
        return prospects(paths, false, arguments, why);
    }
    if !axis.is_empty() {
        arguments.push(Argument::CentreStays);
        return prospects(paths, reversed_circuits, arguments, lighting(&axis));
    }

    let order = if turn == Turn::Half { 2 } else { 4 };
    let moves = graph.len() / order;
    let turned = std::iter::successors(cells().next(), |&cell| Some(image(cell)));
    let orbit = Vec::from_iter(turned.take(order));
    if let Some(colours) = &survey.colours {
        let colour = |cell: Cell| colours[graph.vertex(cell) as usize];
        let changes_colour = colour(orbit[0]) != colour(orbit[1]);
        if changes_colour != (moves % 2 == 1) {
            arguments.push(Argument::WrongColour { moves });
            return prospects(paths, reversed_circuits, arguments, lighting(&orbit));
        }
    }
    prospects(paths, true, arguments, lighting(&[]))
}
