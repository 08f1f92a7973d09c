//! Tours with a symmetry, a direction, moves to make or avoid, or the value of a measure. Each is a
//! circuit of one of the question's folds, which the ordinary search decides exactly.

use super::simple::circuit;
use super::{Effort, aimed, too_many_moves};
use crate::board::Cell;
use crate::graph::{Action, Graph, Group, Moves, Problem};
use crate::question::{Question, Turn};
use crate::run::{Control, Halt, Outcome, Random, Undecided};
use crate::search::ruling_out::{self, Prospects, Reason};
use crate::search::{Answer, Method, Obstruction, accept};
use std::rc::Rc;

/// The folds take turns, so that one that is hard to rule out does not hide another that is easy
/// to find. Each round is four times as long as the one before, and the last has the full effort.
const ROUNDS: u32 = 9;

/// What a search of limited effort comes to.
pub enum Sought<T> {
    Found(T),
    None,
    Undecided(Undecided),
}

impl<T> Sought<T> {
    fn of(outcome: Outcome<Option<T>>) -> Outcome<Self> {
        match outcome {
            Ok(Some(found)) => Ok(Self::Found(found)),
            Ok(None) => Ok(Self::None),
            Err(Halt::Undecided(why @ Undecided::Limit(_))) => Ok(Self::Undecided(why)),
            Err(halt) => Err(halt),
        }
    }
}

/// One fold of one reading of the question.
struct Case {
    reading: Rc<Question>,
    moves: Rc<Moves>,
    group: Rc<Group>,
    problem: Problem,
}

impl Case {
    fn attempt(
        &self,
        effort: Effort,
        random: &mut Random,
        control: &Control,
    ) -> Outcome<Sought<Answer>> {
        let Self { reading, moves, group, problem } = self;
        let mut outcome = circuit(problem, effort, random, control);
        if let Ok(Some((labels, _))) = &outcome
            && !reading.with.is_empty()
        {
            let fold = (&**moves, &**group, problem);
            let aimed = aimed::circuit(&reading.with, fold, labels, (effort, random), control);
            outcome = aimed.map(|labels| labels.map(|labels| (labels, Method::Patched)));
        }
        Ok(match Sought::of(outcome)? {
            Sought::Found((labels, method)) => {
                let cells = reading.numbered(moves.cells_along(&labels, group));
                let method = reading.symmetry.map_or(method, Method::FoldedBoard);
                Sought::Found(accept(reading, cells, method, control)?)
            }
            Sought::None => Sought::None,
            Sought::Undecided(why) => Sought::Undecided(why),
        })
    }
}

pub fn find(question: &Question, seed: u32, effort: Effort, control: &Control) -> Outcome<Answer> {
    if let Some(obstruction) = question.symmetry.and_then(|t| ruling_out::by_turn(question, t)) {
        return Ok(Answer::None(obstruction));
    }
    control.stage("Listing the moves");
    let graph = Graph::of_moves(&question.board, &question.piece, control)?;
    let graph = graph.ok_or_else(|| too_many_moves(question))?;
    let Prospects { paths, circuits, obstruction } = prospects(question, &graph, control)?;
    let effort_in = |round: u32| Effort {
        longest_turn: effort.longest_turn >> (2 * (ROUNDS - round)),
        ..effort
    };
    let mut random = Random::new(seed);

    // A fold of a large board takes a while to make, so each is tried before the next is made.
    let mut undecided = Vec::new();
    for reading in question.readings().filter(|each| if each.closed { circuits } else { paths }) {
        let moves = Rc::new(Moves::on(&graph, &reading, control)?);
        let reading = Rc::new(reading);
        for group in groups(&moves, question.symmetry).into_iter().map(Rc::new) {
            for action in actions(&moves, &group, question.symmetry) {
                let Some(fold) = moves.fold(&group, action, control)? else { continue };
                let case = Case {
                    reading: reading.clone(),
                    moves: moves.clone(),
                    group: group.clone(),
                    problem: fold.problem,
                };
                match case.attempt(effort_in(1), &mut random, control)? {
                    Sought::Found(answer) => return Ok(answer),
                    Sought::None => {}
                    Sought::Undecided(why) => undecided.push((case, why)),
                }
            }
        }
    }
    for round in 2..=ROUNDS {
        for (case, _) in std::mem::take(&mut undecided) {
            match case.attempt(effort_in(round), &mut random, control)? {
                Sought::Found(answer) => return Ok(answer),
                Sought::None => {}
                Sought::Undecided(why) => undecided.push((case, why)),
            }
        }
    }
    match undecided.pop() {
        Some((_, why)) => Err(why.into()),
        None => Ok(Answer::None(obstruction)),
    }
}

fn prospects(question: &Question, graph: &Graph, control: &Control) -> Outcome<Prospects> {
    let survey = graph.survey(control)?;
    if let Some(obstruction) = ruling_out::by_graph(question, graph, &survey) {
        return Ok(Prospects { paths: false, circuits: false, obstruction });
    }
    let lit = Vec::from_iter(question.named_moves().flatten());
    if let Some(turn @ (Turn::Half | Turn::Quarter)) = question.symmetry
        && lit.is_empty()
        && question.with.is_empty()
        && !question.has_direction()
        && graph.cells().iter().any(|&cell| turn.symmetry().cell(&question.board, cell) != cell)
    {
        return Ok(ruling_out::by_symmetry(question, turn, graph, &survey));
    }
    let circuit = question.as_circuit();
    let why_open =
        ruling_out::by_shape(&circuit).or_else(|| ruling_out::by_graph(&circuit, graph, &survey));
    let reason = match (question.symmetry, !lit.is_empty()) {
        _ if !question.with.is_empty() => Reason::ValuesUnmet(question.with.clone()),
        (None, false) => Reason::Exhausted,
        (turn, has_moves) => Reason::ConditionsUnmet { turn, has_moves },
    };
    let obstruction = Obstruction::lighting(question, reason, lit);
    Ok(Prospects { paths: true, circuits: why_open.is_none(), obstruction })
}

/// A wanted tour is left as it was by one of these.
fn groups(moves: &Moves, turn: Option<Turn>) -> Vec<Group> {
    let size = moves.cells.len();
    let Some(turn) = turn else { return vec![Group::generated(size, &[])] };
    moves.turns(turn).iter().map(|generator| Group::generated(size, &[generator])).collect()
}

/// The group's actions that are of the turn's kind. Rotations need no pivot, and so come first.
fn actions(moves: &Moves, group: &Group, turn: Option<Turn>) -> Vec<Action> {
    let mut actions = moves.actions(group);
    if let Some(rotates) = turn.and_then(Turn::rotates) {
        actions.retain(|action| rotates == (action.rotations.len() > 1 && moves.can_rotate()));
    }
    actions.reverse();
    actions
}

/// A brief search for the cells of a tour that one group leaves as it is.
pub fn symmetric_cells(
    moves: &Moves,
    group: &Group,
    turn: Turn,
    seed: u32,
    control: &Control,
) -> Outcome<Sought<Vec<Cell>>> {
    let mut failure = Sought::None;
    for action in actions(moves, group, Some(turn)) {
        let Some(fold) = moves.fold(group, action, control)? else { continue };
        let found = circuit(&fold.problem, Effort::BRIEF, &mut Random::new(seed), &control.quiet());
        match Sought::of(found)? {
            Sought::Found((labels, _)) => {
                return Ok(Sought::Found(moves.cells_along(&labels, group)));
            }
            Sought::None => {}
            Sought::Undecided(why) => failure = Sought::Undecided(why),
        }
    }
    Ok(failure)
}
