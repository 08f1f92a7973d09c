//! The grid on Solve, which is in its address, and the addresses to which a click leads. Each starts
//! from the address as it is typed in the form, so that nothing typed is lost.

use super::address::{Address, Screen};
use super::brought;
use super::objection::Objection;
use quarte::board::{Board, Cell, Shape};
use quarte::command::Command;
use quarte::command::input::{self, CORRECTIONS};
use quarte::command::solve::{IN_ORDER, Solve};
use quarte::error::{Result, refuse};
use quarte::notation::{Account, Clues, ReadError, write};
use quarte::puzzle::{Clue, check_size};
use quarte::question::{PIECE, Question, piece_in};

/// The options that give clues beside the grid's own.
const CLUE_OPTIONS: [&str; 4] = ["start", "end", "begun", "clues"];

/// The option that holds the walls.
pub const AVOID: &str = "avoid";

/// `board` without a `grid` asks for an empty one.
pub fn text(address: &Address) -> Result<String> {
    Solve::spec().allow(&address.own_options(), &["grid"])?;
    if let Some(text) = address.get("grid") {
        return within_limit(text.into());
    }
    let board = address.get("board").unwrap_or("8x8").parse()?;
    check_size(&board)?;
    // A shape's grid has a header, which names a piece.
    let piece = piece_in(&address.filtered(|name| name == PIECE.name)).unwrap_or_default();
    Ok(write::clues(&Question::tours(board, piece, false), false))
}

pub fn within_limit(text: String) -> Result<String> {
    if text.len() > brought::MAX_BYTES {
        refuse!(ReadError::TooLongForGrid { limit: brought::MAX_BYTES });
    }
    Ok(text)
}

/// A grid is read at once, and not by the solver, so the board keeps up with the quickest hand.
pub fn read(address: &Address) -> Result<(Clues, Account)> {
    Solve::clues_with_account(text(address)?.as_bytes(), address)
}

fn puzzle(address: &Address) -> Option<Question> {
    read(address).ok()?.0.puzzle().ok()
}

/// Corrections were made for one text, and do not hold for the next.
pub fn uncorrected(address: &Address) -> Address {
    let options = address.filtered(|name| CORRECTIONS.iter().all(|other| other.name != name));
    Address { screen: Screen::Solve, options }
}

/// The least number from this one on that is no clue, or else the least of all.
pub fn next_missing(puzzle: &Question, from: u32) -> u32 {
    let shown = puzzle.shown_numbers();
    let is_missing = |number: &u32| shown.iter().all(|clue| clue.1 != *number);
    (from..=puzzle.board.cell_count()).chain(1..from).find(is_missing).unwrap_or(1)
}

fn with_grid(address: &Address, grid: &Question) -> Address {
    let bare = Question { closed: false, avoid: Vec::new(), ..grid.clone() };
    let text = write::clues(&bare, !address.has(&PIECE));
    let mut address = uncorrected(address).with("grid", text.trim_end());
    if grid.closed {
        address = address.with("closed", "");
    }
    if !grid.checkpoints.is_empty() {
        address = address.with(IN_ORDER.name, "");
    }
    match input::question(grid.clone(), &address) {
        Ok(whole) if !grid.avoid.is_empty() => with_walls(&address, &whole),
        _ => address,
    }
}

/// With the puzzle's walls, and no others.
pub fn with_walls(address: &Address, puzzle: &Question) -> Address {
    match puzzle.options().get(AVOID) {
        Some(walls) => address.with(AVOID, walls),
        None => address.without(AVOID),
    }
}

/// With a wall between two cells, or without the one that is there. `None` if they are no move apart.
pub fn wall_toggled(puzzle: &Question, (from, to): (Cell, Cell)) -> Option<Question> {
    let are_cells = !puzzle.board.is_hole(from) && !puzzle.board.is_hole(to);
    if !are_cells || !puzzle.piece.joins(&puzzle.board, from, to) {
        return None;
    }
    let mut avoid = puzzle.avoid.clone();
    avoid.retain(|wall| !(wall.contains(&from) && wall.contains(&to)));
    if avoid.len() == puzzle.avoid.len() {
        avoid.push([from.min(to), from.max(to)]);
        avoid.sort_unstable();
    }
    Some(Question { avoid, ..puzzle.clone() })
}

/// A checkpoint takes its turn among the others, and those after it move up, or down if it goes.
fn enter_checkpoint(typed: &Address, mut grid: Question, (cell, turn): Clue) -> Entry {
    let count = grid.checkpoints.len();
    let mut objection = None;
    match grid.checkpoints.iter().position(|&checkpoint| checkpoint == cell) {
        Some(place) => _ = grid.checkpoints.remove(place),
        None if grid.board.is_hole(cell) => objection = Some(Objection::Hole(cell)),
        None => grid.checkpoints.insert(count.min(turn as usize - 1), cell),
    }
    Entry { address: with_grid(typed, &grid), pen: None, objection }
}

fn without_clue_options(address: &Address) -> Address {
    Address { options: address.filtered(|name| !CLUE_OPTIONS.contains(&name)), ..*address }
}

/// What is on show.
#[derive(Clone)]
pub struct Shown {
    pub address: Address,
    /// As it was read, if it could be.
    pub grid: Option<Question>,
}

/// Where a choice of a cell leads.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub address: Address,
    /// The number for the next cell, if a cell has changed.
    pub pen: Option<u32>,
    pub objection: Option<Objection>,
}

impl Shown {
    fn has_text_of(&self, typed: &Address) -> bool {
        let trimmed = |address| text(address).ok().map(|text| text.trim().to_owned());
        trimmed(typed).is_some_and(|typed| trimmed(&self.address) == Some(typed))
    }

    /// Numbers a blank cell, or blanks a numbered one. If the typed grid has another shape, the cell
    /// means nothing in it, and the grid is only shown.
    pub fn enter(&self, typed: &Address, clue @ (cell, number): Clue) -> Entry {
        let unchanged = |objection| Entry { address: typed.clone(), pen: None, objection };
        let (Some(shown), Some(grid)) = (&self.grid, puzzle(typed)) else {
            return unchanged(None);
        };
        if shown.board.plain() != grid.board.plain() {
            return unchanged(None);
        }
        if !grid.letters.is_empty() {
            return unchanged(None);
        }
        if typed.has(&IN_ORDER) || !grid.checkpoints.is_empty() {
            return enter_checkpoint(typed, grid, clue);
        }
        // The options' clues move into the grid, unless they are at fault.
        let (mut puzzle, address) = match Solve::request(grid.clone(), typed) {
            Ok(request) => (request.puzzle, without_clue_options(typed)),
            Err(_) => (grid.clone(), typed.clone()),
        };
        let pen = if let Some(&(_, erased)) = puzzle.clues.iter().find(|other| other.0 == cell) {
            puzzle.clues.retain(|other| other.0 != cell);
            erased
        } else if puzzle.board.is_hole(cell) {
            return unchanged(Some(Objection::Hole(cell)));
        } else if let Some(&other) = puzzle.clues.iter().find(|other| other.1 == number) {
            return unchanged(Some(Objection::Taken(other)));
        } else {
            puzzle.clues.push(clue);
            next_missing(&puzzle, number)
        };
        let address = with_grid(&address, &grid.with_clues(puzzle.clues));
        Entry { address, pen: Some(pen), objection: None }
    }

    /// Builds or removes the wall between two cells. The text's own walls move into the option.
    pub fn walled(&self, typed: &Address, ends: (Cell, Cell)) -> Option<Address> {
        let grid = puzzle(typed)
            .filter(|grid| self.grid.as_ref().is_some_and(|shown| shown.board == grid.board))?;
        let whole = wall_toggled(&input::question(grid.clone(), typed).ok()?, ends)?;
        Some(with_walls(&with_grid(typed, &grid), &whole))
    }

    pub fn cleared(&self, typed: &Address) -> Address {
        match puzzle(typed) {
            Some(grid) => {
                let bare = Question { clues: Vec::new(), checkpoints: Vec::new(), ..grid };
                with_grid(&without_clue_options(typed), &bare)
            }
            None => typed.clone(),
        }
    }

    /// A square board, with the holes and clues that fit it, counted from the top left. An example
    /// is nobody's work, and a grid that was refused has none to give.
    pub fn resized(&self, typed: &Address, side: u32, is_example: bool) -> Address {
        let empty = uncorrected(typed).without("grid").with("board", format!("{side}x{side}"));
        if self.has_text_of(typed) && (is_example || self.grid.is_none()) {
            return if is_example { empty.without(AVOID) } else { empty };
        }
        match puzzle(typed).map(|grid| on_square(&grid, side)) {
            Some(Some(grid)) => with_grid(typed, &grid),
            Some(None) => empty,
            None => typed.clone(),
        }
    }
}

fn on_square(grid: &Question, side: u32) -> Option<Question> {
    let square = Board::rectangle(side, side).ok().filter(|_| grid.board.shape() == Shape::Box)?;
    let moved = |cell: Cell| square.cell_at(&grid.board.coords(cell));
    let holes = grid.board.holes().iter().filter_map(|&hole| moved(hole)).collect();
    let board = square.clone().with_holes(holes).ok()?.with_wraps(grid.board.wraps()).ok()?;
    let board = board.with_twist(grid.board.is_twisted()).ok()?;
    let clues = grid.clues.iter().filter(|clue| clue.1 <= board.cell_count());
    let clues = clues.filter_map(|&(cell, number)| Some((moved(cell)?, number))).collect();
    let checkpoints = grid.checkpoints.iter().filter_map(|&cell| moved(cell)).collect();
    Some(Question { checkpoints, ..Question::clued(board, grid.piece.clone(), grid.closed, clues) })
}

#[cfg(test)]
pub fn puzzle_in(text: &str) -> Result<Question> {
    quarte::notation::read_clues(text.as_bytes(), &Default::default())?.puzzle()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(grid: &str, more: &str) -> Address {
        Screen::Solve.with_query(more).with("grid", grid)
    }

    fn shown(grid: &str) -> Shown {
        let address = address(grid, "");
        Shown { grid: puzzle(&address), address }
    }

    const EMPTY: &str = ". . .\n. . .";

    #[test]
    fn a_chosen_cell_joins_what_is_typed() {
        let typed = address("1 . .\n. . .", "piece=king&end=c1");
        let entry = shown(EMPTY).enter(&typed, (1, 2));
        assert_eq!(entry.address, address("1 2 .\n. . 6", "piece=king"));
        let misspelt = shown(EMPTY).enter(&address(EMPTY, "start=z9"), (1, 2));
        assert_eq!(misspelt.address, address(". 2 .\n. . .", "start=z9"));
    }

    #[test]
    fn a_typed_grid_that_the_cell_is_not_of_is_shown_as_it_is() {
        for text in ["1 .\n. .", "1 . .\n. .", "a1 b3"] {
            let typed = address(text, "");
            assert_eq!(shown(EMPTY).enter(&typed, (1, 2)).address, typed);
        }
        let typed = address(EMPTY, "piece=kinng");
        assert_eq!(shown(EMPTY).enter(&typed, (1, 2)).address, typed);
    }

    #[test]
    fn a_number_never_leaves_its_cell_for_another() {
        let shown = shown(". 2 3\n. . .");
        assert_eq!(shown.enter(&shown.address, (0, 1)).pen, Some(4));
        let entry = shown.enter(&shown.address, (0, 2));
        assert_eq!(entry.objection, Some(Objection::Taken((1, 2))));
        assert_eq!(entry.address, shown.address);
    }

    #[test]
    fn a_checkpoint_takes_its_turn_and_a_wall_comes_and_goes() {
        let typed = address("1 . .\n. . 2", "piece=wazir&in-order");
        let shown = Shown { grid: puzzle(&typed), address: typed.clone() };
        assert_eq!(shown.enter(&typed, (2, 2)).address.get("grid"), Some("1 . 2\n. . 3"));
        assert_eq!(shown.enter(&typed, (0, 3)).address.get("grid"), Some(". . .\n. . 1"));
        let walled = shown.walled(&typed, (1, 0)).unwrap();
        assert_eq!(walled.get(AVOID), Some("a2-b2"));
        assert_eq!(shown.walled(&walled, (0, 1)).unwrap().get(AVOID), None);
        assert_eq!(shown.walled(&typed, (0, 2)), None);
    }

    #[test]
    fn another_size_keeps_the_piece_and_the_clues_that_fit() {
        let typed = address("1 # 3\n5 2 .", "piece=king");
        let [larger, smaller] = [3, 2].map(|side| shown(EMPTY).resized(&typed, side, true));
        assert_eq!(larger, address("1 # 3\n5 2 .\n. . .", "piece=king"));
        assert_eq!(smaller, address("1 #\n. 2", "piece=king"));
        let example = shown("1 . .\n. . .");
        assert_eq!(example.resized(&example.address, 5, true), Screen::Solve.with("board", "5x5"));
        let ragged = address("1 . .\n. .", "");
        assert_eq!(example.resized(&ragged, 5, true), ragged);
    }
}
