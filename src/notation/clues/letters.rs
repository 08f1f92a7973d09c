//! A grid of letters or syllables. Any word is a cell here, so it has no titles or remarks, and is
//! read only where a text is to be spelt.

use super::{Clues, corrected, puzzle};
use crate::board::{Board, Cell, Shape};
use crate::error::{Result, refuse};
use crate::notation::grammar::header::{self, Header};
use crate::notation::write::{HEADER, LETTER_HOLES};
use crate::notation::{Account, Form, GridEntry, Hints, ReadError, decode, on_line};
use crate::question::text;

/// What may part the cells of a rank, where spaces do not.
const DELIMITERS: [char; 3] = [',', ';', '|'];

struct Rank<'a> {
    line: u32,
    cells: Vec<&'a str>,
}

/// Without a header, a lone word is a rank of letters, and delimiters and rules are no cells.
fn cells_in(line: &str, has_header: bool) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || !has_header && DELIMITERS.contains(&c);
    let words = Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()));
    let is_rule =
        words.iter().all(|word| word.len() > 1 && word.chars().all(|c| "-+=:".contains(c)));
    match words[..] {
        _ if has_header => words,
        _ if is_rule => Vec::new(),
        [word] => text::letters(word).collect(),
        _ => words,
    }
}

/// Each word with its place. The places outside a shape's outline may be left out.
fn placed<'a>(ranks: &[Rank<'a>], board: &Board) -> Vec<(&'a str, Cell)> {
    let words = ranks.iter().flat_map(|rank| rank.cells.iter().copied());
    let is_whole = words.clone().count() == board.size() as usize;
    let is_written =
        |&cell: &Cell| is_whole || cell >= board.size() || board.is_within_outline(cell);
    words.zip((0..).filter(is_written)).collect()
}

/// The shape that was given, or else the rectangle that the ranks draw, with their holes.
fn drawn_board(ranks: &[Rank], shape: Option<&Board>) -> Result<Board> {
    let board = shape.cloned().map_or_else(|| rectangle(ranks), Ok)?;
    let holes = placed(ranks, &board).into_iter().filter(|(word, _)| LETTER_HOLES.contains(word));
    board.with_holes(holes.map(|(_, cell)| cell).collect())
}

fn rectangle(ranks: &[Rank]) -> Result<Board> {
    let mut widths = Vec::from_iter(ranks.iter().map(|rank| rank.cells.len()));
    widths.sort_unstable();
    let usual = *widths.get(widths.len() / 2).ok_or(ReadError::NoCluesInText)?;
    if let Some(Rank { line, cells }) = ranks.iter().find(|rank| rank.cells.len() != usual) {
        refuse!(ReadError::GridRagged { line: *line, cells: cells.len(), usual });
    }
    Board::rectangle(ranks.len() as u32, usual as u32)
}

fn grid(text: &str, hints: &Hints) -> Result<Clues> {
    let shape = hints.board.as_ref().filter(|board| board.shape() != Shape::Box);
    let mut header = None::<Header>;
    let mut ranks = Vec::new();
    for (typed, line) in text.lines().zip(1..) {
        if let Some(fields) = typed.trim_start().strip_prefix(HEADER) {
            header = Some(header::parse(fields).map_err(on_line(line))?);
            continue;
        }
        let cells = cells_in(typed, header.is_some() || shape.is_some());
        if !cells.is_empty() {
            ranks.push(Rank { line, cells });
        }
    }
    let mut clues = match header {
        Some(Header { board, piece, closed, walls, given, .. }) => {
            let entries =
                given.into_iter().map(|(cell, number)| GridEntry { number, cell, line: 0 });
            Clues { piece, closed, walls, ..Clues::new(board, entries.collect(), Form::Letters) }
        }
        None => Clues::new(drawn_board(&ranks, shape)?, Vec::new(), Form::Letters),
    };
    let cells = placed(&ranks, &clues.board).into_iter();
    let letters = cells.filter(|&(_, cell)| !clues.board.is_hole(cell));
    clues.letters = letters.map(|(letter, _)| letter.to_owned()).collect();
    clues.board = hints.joined(clues.board)?;
    Ok(clues)
}

/// The one word tour in the input, as a grid or a link. Its account is empty.
pub fn read_letters(bytes: &[u8], hints: &Hints) -> Result<(Clues, Account)> {
    let text = decode(bytes)?;
    let written = hints.as_written();
    let clues = puzzle::linked(&text, &written).unwrap_or_else(|| grid(&text, &written))?;
    corrected((clues, Vec::new()), hints, text, Vec::new())
}
