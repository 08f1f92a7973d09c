//! Arguments from the moves: cells that have too few, and parts that they do not join.

use super::colours::by_alternation;
use super::{Obstruction, Reason};
use crate::board::Cell;
use crate::graph::{Graph, Survey, Vertex};
use crate::question::{End, Question};
use crate::run::{Control, Outcome};

pub fn by_graph(question: &Question, graph: &Graph, survey: &Survey) -> Option<Obstruction> {
    if graph.len() == 1 {
        return None;
    }
    let degrees = graph.vertices().map(|v| (graph.cells()[v as usize], graph.neighbours(v).len()));
    if let Some(obstruction) = by_degrees(question, degrees) {
        return Some(obstruction);
    }
    if let Some(obstruction) = by_directions(question, graph) {
        return Some(obstruction);
    }
    if survey.components > 1 {
        let reason = Reason::SeparateParts { parts: survey.components };
        return Some(Obstruction::lighting(question, reason, graph.cells_of(&survey.smallest)));
    }
    let colours = survey.colours.as_ref()?;
    let count = colours.iter().filter(|&&colour| colour).count() as u32;
    by_alternation(question, count, |cell| colours[graph.vertex(cell) as usize])
}

/// Where moves are one-way, only a path's first cell may lack a way in, and only its last a way out.
fn by_directions(question: &Question, graph: &Graph) -> Option<Obstruction> {
    let Question { board, piece, closed, .. } = question;
    let argue = |(end, fixed): (End, Option<Cell>)| {
        let lacks_way = |&vertex: &Vertex| {
            let own = graph.cells()[vertex as usize];
            !graph.cells_of(graph.neighbours(vertex)).any(|other| match end {
                End::First => piece.connects(board, other, own),
                End::Last => piece.connects(board, own, other),
            })
        };
        let lacking = Vec::from_iter(graph.vertices().filter(lacks_way));
        let allowed = fixed.or(graph.cells_of(&lacking).next()).filter(|_| !closed);
        let cell = graph.cells_of(&lacking).find(|&cell| Some(cell) != allowed)?;
        let reason = Reason::OneWayDeadEnd { cell, end, instead: allowed };
        Some(Obstruction::lighting(question, reason, graph.cells_of(&lacking)))
    };
    let ends = [(End::First, question.first_cell()), (End::Last, question.end)];
    piece.is_one_way().then(|| ends.into_iter().find_map(argue))?
}

/// For a board too large to list its moves: looks at the centre and some corners, where moves are
/// scarcest.
pub fn by_landmarks(question: &Question, control: &Control) -> Outcome<Option<Obstruction>> {
    let Question { board, piece, .. } = question;
    // Every cell of a cube has as many moves as any other, and there may be millions.
    if board.is_hypercube() {
        return Ok(None);
    }
    let centre = board.sides().iter().fold(0, |cell, side| cell * side + side / 2);
    let width = board.sides()[board.sides().len() - 1];
    let size = board.size();
    let mut landmarks = vec![0, width - 1, centre, size - width, size - 1];
    landmarks.sort_unstable();
    landmarks.dedup();
    let mut degrees = Vec::new();
    let mut moves = Vec::new();
    for cell in landmarks.into_iter().filter(|&cell| !board.is_hole(cell)) {
        control.check()?;
        piece.neighbours(board, cell, &mut moves);
        degrees.push((cell, moves.len()));
    }
    Ok(by_degrees(question, degrees.into_iter()))
}

/// `degrees` gives some or all of the cells of a board of at least two, each with its number of
/// moves.
fn by_degrees(
    question: &Question,
    degrees: impl Iterator<Item = (Cell, usize)> + Clone,
) -> Option<Obstruction> {
    let with = |moves| degrees.clone().filter(move |entry| entry.1 == moves).map(|entry| entry.0);
    if let Some(cell) = with(0).next() {
        return Some(Obstruction::lighting(question, Reason::IsolatedCell { cell }, with(0)));
    }
    let is_fixed_end = |cell| question.fixed_ends().any(|(_, end)| end == cell);
    let dead_ends = || with(1).filter(|&cell| question.closed || !is_fixed_end(cell));
    let cell = dead_ends().next().filter(|_| question.board.cell_count() > 2)?;
    let fixed = question.fixed_ends().count();
    let reason = if question.closed {
        Reason::DeadEnd { cell }
    } else if dead_ends().count() + fixed > 2 {
        Reason::TooManyDeadEnds { cell, fixed }
    } else {
        return None;
    };
    Some(Obstruction::lighting(question, reason, dead_ends()))
}
