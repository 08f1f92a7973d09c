//! Routes and puzzles as text. [`super::read`] gives back the same route from each form.

use super::RouteObject;
use crate::board::{Board, Cell, Shape, file_name};
use crate::question::{Question, text};
use crate::tour::Route;
use std::fmt::Write;

/// The latest version of the JSON format. A route is written in the earliest that can hold it.
pub const JSON_VERSION: u64 = 2;
pub const JSON_FORMAT: &str = "quarte-tour";
/// How the line that declares a board and a piece begins.
pub const HEADER: &str = "# quarte board=";
/// The word for a board whose left edge is joined to its right with the ranks upside down.
pub const TWISTED: &str = "twisted";
pub const WHIRLING: &str = "whirling";
/// The word in a puzzle's header that asks for a closed tour.
pub const CLOSED: &str = "closed";
/// The word that makes its numbers checkpoints.
pub const IN_ORDER: &str = "in-order";
/// The name of the field that lists the moves to avoid.
pub const WALLS: &str = "walls";
/// The name of the field that lists a word tour's numbers.
pub const GIVEN: &str = "given";
/// What is a hole in a grid of letters that has no header.
pub const LETTER_HOLES: [&str; 2] = ["#", "."];

/// Move numbers in place, with `.` for an unvisited cell and `#` for a hole, and a box's layers one
/// under another. No grid can show a route that returns to a cell or stands on a hole, so such a
/// route is written as [`moves`].
pub fn grid(route: &Route) -> String {
    let board = &route.board;
    let numbers = route.numbers();
    let shown =
        |(&cell, number): (&Cell, u32)| numbers[cell as usize] == number && !board.is_hole(cell);
    if !route.cells.iter().zip(1..).all(shown) {
        return moves(route);
    }
    let width = digits(route.cells.len() as u32);
    let mut text = header_if_needed(route, false);
    lay_out(&mut text, board, width, |text, cell| {
        let number = numbers[cell as usize];
        push_spaces(text, width - digits(number));
        match number {
            0 => text.push(if board.is_hole(cell) { '#' } else { '.' }),
            _ => push_number(text, number),
        }
    });
    text
}

/// Each place's word where its cell lies. `words` has one for every place of the board.
pub fn in_place(board: &Board, words: &[String], least_width: usize) -> String {
    let length = |word: &String| text::letters(word).count();
    let width = words.iter().map(length).fold(least_width, usize::max);
    let mut text = String::new();
    lay_out(&mut text, board, width, |text, cell| {
        let word = &words[cell as usize];
        push_spaces(text, width - length(word));
        *text += word;
    });
    text
}

/// Rows of cells, each of which `push` writes so wide. There is nothing outside the outline, and
/// each row of hexagons lies half a cell from the last.
fn lay_out(text: &mut String, board: &Board, width: usize, push: impl Fn(&mut String, Cell)) {
    let files = board.sides()[board.sides().len() - 1];
    let layer = board.sides().iter().rev().take(2).product::<u32>();
    let stagger = u32::from(!board.has_squares());
    let pitch = (width + 1).next_multiple_of(1 + stagger as usize);
    let rows = (0..board.size()).step_by(files as usize);
    let cells = |start: Cell| (start..start + files).filter(|&cell| board.is_within_outline(cell));
    let half_cells = |start: Cell| {
        2 * (cells(start).next().unwrap_or(start) - start) + stagger * (start / files)
    };
    let margin = rows.clone().map(half_cells).min().unwrap_or(0);
    for start in rows {
        if start > 0 && start % layer == 0 {
            text.push('\n');
        }
        let mut gap = (half_cells(start) - margin) as usize * pitch / 2;
        for cell in cells(start) {
            push_spaces(text, gap);
            push(text, cell);
            gap = pitch - width;
        }
        text.push('\n');
    }
}

/// The cells' names in order, 16 to a line. On a board of one side they would look like a grid, so
/// that gets [`csv`].
pub fn moves(route: &Route) -> String {
    if route.board.sides().len() == 1 {
        return csv(route);
    }
    let mut text = header_if_needed(route, route.board.is_hypercube());
    for line in route.cells.chunks(16) {
        for &cell in line {
            text += &route.board.name(cell);
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    text
}

/// One binary word to a line. A board other than {0,1}^k has no words, so its route is written as
/// [`moves`].
pub fn words(route: &Route) -> String {
    if !route.board.is_hypercube() || route.board.sides().len() == 1 {
        return moves(route);
    }
    let mut text = header_if_needed(route, true);
    for cell in &route.cells {
        let bits = (0..route.board.sides().len())
            .rev()
            .map(|bit| if cell >> bit & 1 == 1 { '1' } else { '0' });
        text.extend(bits.chain(['\n']));
    }
    text
}

/// One row for each move: its number, on a flat board its square, and its 0-based coordinates.
pub fn csv(route: &Route) -> String {
    let board = &route.board;
    let mut text = header_if_needed(route, false) + "move";
    match board.flat() {
        Some(_) => text += ",square,row,column",
        None => (0..board.sides().len() as u32)
            .for_each(|axis| _ = write!(text, ",axis_{}", file_name(axis))),
    }
    text.push('\n');
    for (number, &cell) in (1..).zip(&route.cells) {
        push_number(&mut text, number);
        if board.flat().is_some() {
            _ = write!(text, ",{}", board.name(cell));
        }
        text.push(',');
        push_numbers(&mut text, board.coords(cell));
        text.push('\n');
    }
    text
}

/// One line of JSON that holds everything about the route.
pub fn json(route: &Route) -> String {
    serde_json::to_string(&RouteObject::from(route.clone())).expect("a route is plain data") + "\n"
}

/// What each place of a puzzle's grid shows.
fn puzzle_cells(puzzle: &Question) -> Vec<String> {
    let board = &puzzle.board;
    let blank = |cell| if board.is_hole(cell) { "#".to_owned() } else { ".".to_owned() };
    let mut cells = Vec::from_iter((0..board.size()).map(blank));
    for (cell, number) in puzzle.shown_numbers() {
        cells[cell as usize] = number.to_string();
    }
    for (cell, letter) in puzzle.lettered() {
        cells[cell as usize] = letter.into();
    }
    cells
}

/// The header of a puzzle's grid, if it needs one.
fn puzzle_header(puzzle: &Question, stands_alone: bool) -> String {
    let Question { board, piece, .. } = puzzle;
    let mut rules = Vec::new();
    if stands_alone && puzzle.closed {
        rules.push(CLOSED.to_owned());
    }
    if stands_alone && !puzzle.checkpoints.is_empty() {
        rules.push(IN_ORDER.to_owned());
    }
    if stands_alone && let Some(moves) = puzzle.options().get("avoid") {
        rules.push(format!("{WALLS}={moves}"));
    }
    let has_hidden_numbers = stands_alone && !puzzle.letters.is_empty();
    if has_hidden_numbers && let Some(clues) = puzzle.options().get("clues") {
        rules.push(format!("{GIVEN}={clues}"));
    }
    let is_mark = |letter: &String| letter.starts_with(|c: char| c.is_ascii_punctuation());
    let has_marks =
        puzzle.letters.iter().any(|letter| is_mark(letter) || letter.contains([',', ';']));
    let is_rectangle = board.shape() == Shape::Box && board.is_planar();
    let is_evident = is_rectangle && board.sides().iter().all(|&side| side > 1) && !has_marks;
    if is_evident && rules.is_empty() && (!stands_alone || piece.is_knight()) {
        return String::new();
    }
    rules.insert(0, header(&puzzle.route(Vec::new())).trim_end().into());
    rules.join(" ") + "\n"
}

/// The clues as a grid that [`super::read_clues`] takes back, or the letters as one for
/// [`super::read_letters`]. A board that wraps, has a name, or has not two sides of more than one
/// cell, has a header. If the text `stands_alone`, so has any piece but the knight, a closed tour, checkpoints,
/// walls, and the numbers that are given in a word tour.
pub fn clues(puzzle: &Question, stands_alone: bool) -> String {
    let board = &puzzle.board;
    let width = if puzzle.letters.is_empty() { digits(board.cell_count()) } else { 1 };
    puzzle_header(puzzle, stands_alone) + &in_place(board, &puzzle_cells(puzzle), width)
}

/// The line that declares the route's board and piece.
pub fn header(route: &Route) -> String {
    let Route { board, piece, .. } = route;
    let mut text = format!("{HEADER}{board} piece={piece}");
    if piece.is_euclidean() {
        text += " euclidean";
    }
    if piece.whirls() {
        _ = write!(text, " {WHIRLING}");
    }
    if board.wraps() != 0 {
        text += " wraps=";
        push_numbers(&mut text, wrapped_sides(board));
    }
    if board.is_twisted() {
        _ = write!(text, " {TWISTED}");
    }
    for (i, &hole) in board.taken_out().iter().enumerate() {
        text += if i == 0 { " holes=" } else { "," };
        text += &board.name(hole);
    }
    text + "\n"
}

/// The name of a board that is no box.
pub fn outline(board: &Board) -> Option<String> {
    (board.shape() != Shape::Box).then(|| board.to_string())
}

/// The sides that wrap round, counted from 0.
pub fn wrapped_sides(board: &Board) -> impl Iterator<Item = u32> {
    (0..board.sides().len() as u32).filter(|&side| board.wraps_on(side as usize))
}

/// A simple leaper's tour of a whole rectangle, or of {0,1}^k in words, speaks for itself.
fn header_if_needed(route: &Route, as_words: bool) -> String {
    let Route { board, piece, .. } = route;
    let evident = match board.flat() {
        Some((ranks, files)) => ranks.min(files) > 2 && !piece.is_euclidean(),
        None => {
            as_words && piece.is_euclidean() && piece.squared_lengths().all(|length| length > 2)
        }
    };
    let is_simple = piece.is_leaper() && piece.leaps().len() == 1;
    let plain = evident && board.is_plain() && is_simple && route.check().fault.is_none();
    if plain { String::new() } else { header(route) }
}

fn digits(number: u32) -> usize {
    number.max(1).ilog10() as usize + 1
}

fn push_spaces(text: &mut String, count: usize) {
    text.extend(std::iter::repeat_n(' ', count));
}

fn push_number(text: &mut String, number: u32) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

fn push_numbers(text: &mut String, numbers: impl IntoIterator<Item = u32>) {
    for (i, number) in numbers.into_iter().enumerate() {
        if i > 0 {
            text.push(',');
        }
        push_number(text, number);
    }
}
