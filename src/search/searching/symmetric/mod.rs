//! Tours whose diagrams a turn of the board leaves as they were.
//!
//! A turn either carries a closed tour along itself (Euler's symmetry), or reverses the tour about
//! a central move or cell (Bergholt's, when it is closed). Only a half turn can reverse it. Each
//! [`Shape`] is a Hamiltonian cycle or path of the folded graph ([`Fold`]), so the ordinary search
//! decides it exactly.

mod fold;
mod shape;

use super::hamilton::{self, Verdict};
use super::{Effort, too_many_moves};
use crate::board::Cell;
use crate::control::{Control, Halt, Outcome, Undecided};
use crate::search::graph::{Graph, NONE, Vertex};
use crate::search::{Answer, Method, Random, Request, Turn, ruling_out};
use fold::{Chain, Fold};
use shape::{Shape, centre, pivots, shapes};

/// The shapes take turns, so that one that is hard to rule out does not hide another that is easy
/// to find. Each round is four times as long as the one before, and the last has the full effort.
pub const ROUNDS: u32 = 9;

/// `None` if the turn moves no cell, so that any tour will do.
pub fn find(request: &Request, turn: Turn, control: &Control) -> Outcome<Option<Answer>> {
    let board = &request.board;
    if let Some(obstruction) = ruling_out::by_turn(request, turn)? {
        return Ok(Some(Answer::None(obstruction)));
    }
    if board.cells().all(|cell| turn.symmetry().cell(board, cell) == cell) {
        return Ok(None);
    }
    control.stage("Listing the moves");
    let graph =
        Graph::of_moves(board, &request.piece, control)?.ok_or_else(|| too_many_moves(request))?;
    let survey = graph.survey(control)?;
    if let Some(obstruction) = ruling_out::by_graph(request, &graph, &survey) {
        return Ok(Some(Answer::None(obstruction)));
    }
    let fold = Fold::new(&graph, board, turn, control)?;
    let (mut shapes, obstruction) = shapes(request, turn, &fold, &survey);
    let mut random = Random::new(request.seed);
    for rounds_left in (0..ROUNDS).rev() {
        let longest_turn = Effort::FULL.longest_turn >> (2 * rounds_left);
        let effort = Effort { longest_turn, ..Effort::FULL };
        for shape in std::mem::take(&mut shapes) {
            match attempt(request, &fold, shape, effort, &mut random, control) {
                Ok(Some(cells)) => {
                    return request.accept(cells, Method::FoldedBoard(turn), control).map(Some);
                }
                Ok(None) => {}
                Err(Halt::Undecided(Undecided::SearchLimit { .. })) if rounds_left > 0 => {
                    shapes.push(shape);
                }
                Err(halt) => return Err(halt),
            }
        }
    }
    Ok(Some(Answer::None(obstruction)))
}

/// The cells of a tour of this shape, or `None` if there is none.
fn attempt(
    request: &Request,
    fold: &Fold,
    shape: Shape,
    effort: Effort,
    random: &mut Random,
    control: &Control,
) -> Outcome<Option<Vec<Cell>>> {
    let graph = fold.graph;
    let closed = shape != Shape::Reversed { closed: false };
    let begun = request.begun.windows(2).map(|pair| (pair[0], pair[1]));
    let moves = begun.chain(request.start.zip(request.end).filter(|_| closed));
    let mut moves: Vec<_> =
        moves.map(|(from, to)| (graph.vertex(from), graph.vertex(to))).collect();
    let ends = match shape {
        Shape::Rotated(extra) => {
            moves.extend(extra);
            None
        }
        Shape::Reversed { .. } => match pinned_ends(request, fold, closed, &mut moves) {
            None => return Ok(None),
            ends => ends,
        },
    };
    let mut chains: Vec<Chain> = moves.iter().map(|&(v, u)| fold.chain(v, u)).collect();
    chains.sort_unstable();
    chains.dedup();
    let mut folded = fold.folded(&chains, control)?;
    let survey = folded.survey(control)?;
    if survey.components > 1 {
        return Ok(None);
    }
    if let Some(ends) = &ends {
        folded = folded.bridged(ends.clone(), survey.colours.as_deref(), control)?;
    }
    let parity = |a, b| fold.parity(&chains, a, b);
    let Verdict::Cycle(cycle, _) =
        hamilton::solve(&folded, ends.is_none().then_some(&parity), effort, random, control)?
    else {
        return Ok(None);
    };
    let mut walk = folded.cells_along(cycle);
    let mut cells = if let Some(ends) = ends {
        let allows =
            |side: usize, orbit| ends[side].as_ref().is_none_or(|orbits| orbits.contains(orbit));
        if !allows(0, &walk[0]) || !allows(1, &walk[walk.len() - 1]) {
            walk.reverse();
        }
        let mut tour = fold.unfold_path(&chains, &walk)?;
        tour.extend(centre(fold, 1));
        (0..fold.firsts.len()).rev().for_each(|i| tour.push(fold.turned(tour[i], 1)));
        tour.extend(centre(fold, 0));
        tour
    } else {
        fold.unfold_cycle(&chains, &walk)?
    };
    cells.iter_mut().for_each(|v| *v = graph.cells()[*v as usize]);
    Ok(Some(request.numbered(cells, closed)))
}

/// [`pivots`], narrowed by the tour's fixed ends and by those of `moves` that lie on the axis,
/// which are removed.
fn pinned_ends(
    request: &Request,
    fold: &Fold,
    closed: bool,
    moves: &mut Vec<(Vertex, Vertex)>,
) -> Option<[Option<Vec<Vertex>>; 2]> {
    let mut ends = pivots(fold, closed)?;
    for (_, cell) in request.fixed_ends().filter(|_| !closed) {
        let orbit = fold.orbit(fold.graph.vertex(cell));
        if orbit == NONE || ends[0].replace(vec![orbit]).is_some_and(|other| other != [orbit]) {
            return None;
        }
    }
    let pin = |(v, u): (Vertex, Vertex)| match (fold.orbit(v), fold.orbit(u)) {
        (NONE, orbit) => Some((Some(v), orbit)),
        (orbit, NONE) => Some((Some(u), orbit)),
        (orbit, other) => (orbit == other).then_some((None, orbit)),
    };
    let mut pins: Vec<_> = moves.iter().copied().filter_map(pin).collect();
    moves.retain(|&step| pin(step).is_none());
    pins.sort_unstable();
    pins.dedup();
    let mut free = [closed, true];
    for (cell, orbit) in pins {
        let side =
            (0..2).find(|&side| free[side] && centre(fold, side) == cell && orbit != NONE)?;
        free[side] = false;
        ends[side] = Some(vec![orbit]);
    }
    Some(ends)
}
