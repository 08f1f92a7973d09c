//! What to tell a player: the next step and its reason, or how far to go back.

use super::checkpoints::{self, WrongTurn};
use super::deduce::{Position, Rule, Step};
use super::{Clue, Genre, first};
use crate::board::Cell;
use crate::question::{Question, text};
use crate::run::{Control, Outcome};
use crate::search::clued;
use crate::tour::Tour;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub puzzle: Question,
    /// The player's numbers, in the order in which they were written.
    pub entries: Vec<Clue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    Next(Hint),
    /// Only the first `sound` entries lead to a solution, which has other numbers on `mistakes`.
    Astray {
        sound: usize,
        mistakes: Vec<Cell>,
    },
    Finished,
    /// The clues themselves have no solution.
    Hopeless,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub rule: Rule,
    pub cell: Cell,
    pub number: u32,
    /// The numbers on the board from which it follows.
    pub anchors: Vec<Clue>,
    /// The cell's two ways, the cell that a trial ruled out, or those in reach with the same letter.
    pub others: Vec<Cell>,
    pub wrong_turns: Vec<WrongTurn>,
}

pub fn advise(Request { puzzle, entries }: &Request, control: &Control) -> Outcome<Advice> {
    let with_first = |count: usize| puzzle.with_clues([&puzzle.clues, &entries[..count]].concat());
    let solution = |count| Outcome::Ok(first(&with_first(count), 1, control)?.pop());
    if let Some(tour) = solution(entries.len())? {
        return next(&with_first(entries.len()), &tour, control);
    }
    let Some(mut tour) = solution(0)? else { return Ok(Advice::Hopeless) };
    let is_wrong = |tour: &Tour, &(cell, number): &Clue| tour.cells[number as usize - 1] != cell;
    loop {
        let sound = entries.iter().take_while(|entry| !is_wrong(&tour, entry)).count();
        // A puzzle with several solutions may have one that agrees for longer.
        match solution(sound + 1)? {
            Some(closer) => tour = closer,
            None => {
                let wrong = entries.iter().filter(|entry| is_wrong(&tour, entry));
                return Ok(Advice::Astray {
                    sound,
                    mistakes: wrong.map(|entry| entry.0).collect(),
                });
            }
        }
    }
}

/// For a line that is drawn from its start: the first cell that it lacks.
fn next_along(puzzle: &Question, solution: &Tour, control: &Control) -> Outcome<Advice> {
    let numbers = puzzle.numbers();
    let is_free = |cell: Cell| numbers[cell as usize] == 0;
    let Some(place) = solution.cells.iter().position(|&cell| is_free(cell)) else {
        return Ok(Advice::Finished);
    };
    let cell = solution.cells[place];
    let head = solution.cells[..place].last().copied();
    let mut hint = Hint {
        rule: Rule::Turn,
        cell,
        number: place as u32 + 1,
        anchors: Vec::from_iter(head.map(|head| (head, place as u32))),
        others: Vec::new(),
        wrong_turns: Vec::new(),
    };
    if let Some((_, wanted)) = puzzle.lettered().find(|lettered| lettered.0 == cell) {
        let is_rival = |&(other, letter): &(Cell, &str)| {
            let is_in_reach = is_free(other) && head.is_none_or(|head| puzzle.allows(head, other));
            other != cell && is_in_reach && text::key(letter) == text::key(wanted)
        };
        hint.rule = Rule::Letter;
        hint.others = puzzle.lettered().filter(is_rival).map(|rival| rival.0).collect();
    } else {
        let grid = clued::grid(puzzle, control)?;
        let line = Vec::from_iter(solution.cells[..=place].iter().map(|&cell| grid.vertex(cell)));
        hint.wrong_turns = checkpoints::wrong_turns(&grid, &line);
    }
    Ok(Advice::Next(hint))
}

fn next(puzzle: &Question, solution: &Tour, control: &Control) -> Outcome<Advice> {
    if !Genre::of(puzzle).is_numbered() {
        return next_along(puzzle, solution, control);
    }
    let graph = clued::grid(puzzle, control)?;
    let rounds = Default::default();
    let position = Position::new(&graph, &rounds);
    let is_placed = |number: usize| position.holders[number].is_some();
    let from_solution = || {
        let missing = (0..graph.moves.len()).filter(|&number| !is_placed(number));
        let is_apart =
            |&number: &usize| !position.beside(number).into_iter().flatten().any(is_placed);
        let number = missing.min_by_key(is_apart)?;
        let cell = graph.vertex(solution.cells[number]);
        Some(Step { rule: Rule::Search, number, cell, rival: None })
    };
    let step = position.plainest_step(control).or_else(from_solution);
    control.check()?;
    let Some(Step { rule, number, cell, rival }) = step else { return Ok(Advice::Finished) };
    let mut anchors = Vec::from_iter(match rule {
        Rule::Between | Rule::OnlyMove => position.beside(number),
        Rule::OnlyRoute | Rule::OnlyNumber | Rule::Trial => position.anchors(number),
        Rule::TwoWays | Rule::Search | Rule::Turn | Rule::Letter => [None; 2],
    });
    anchors.dedup();
    let others = match rule {
        Rule::TwoWays => Vec::from_iter(position.ways(cell)),
        _ => Vec::from_iter(rival),
    };
    let cells = &graph.cells;
    let clue = |number: usize| Some((cells[position.holders[number]?], number as u32 + 1));
    Ok(Advice::Next(Hint {
        rule,
        cell: cells[cell],
        number: number as u32 + 1,
        anchors: anchors.into_iter().flatten().filter_map(clue).collect(),
        others: others.into_iter().map(|other| cells[other]).collect(),
        wrong_turns: Vec::new(),
    }))
}
