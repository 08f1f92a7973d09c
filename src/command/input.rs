//! The files that commands read, and the options that correct their reading.

use super::{File, Operand};
use crate::board::{Board, Join, Piece, Shape};
use crate::error::Result;
use crate::notation::Axes::{Cartesian, FlippedFiles, FlippedRanks, Swapped};
use crate::notation::Numbers::{Cells, Moves, MovesFromZero, Successors};
use crate::notation::write::IN_ORDER;
use crate::notation::{self, Hints, Reading};
use crate::options::{Input, Options, Parameter};
use crate::question::{EUCLIDEAN, PIECE, Question, WHIRLING, WRAP};

pub const OPERAND: Operand =
    Operand::File("A file of one or more tours in any form, or - for standard input, or a link");

/// In the empty field of a correction.
pub const AS_READ: &str = "as read";

const BOARD: Parameter = Parameter::new(
    "board",
    Input::Text("BOARD"),
    "The board, if it is not the one that the cells point to: 4x8, 3x4x5, 2^10 or hexagon:4",
)
.labelled("Board", AS_READ);

const BLANKS: Parameter = Parameter::new(
    "blanks",
    Input::Choice(&[("holes", "holes"), ("unvisited", "unvisited")]),
    "What the cells without a number are [default: unvisited, unless marked # or X]",
)
.labelled("Blank cells are", AS_READ);

const NUMBERS: Parameter = Parameter::new(
    "numbers",
    Input::Choice(&[
        ("moves", "move numbers"),
        ("moves-from-0", "move numbers from 0"),
        ("cells", "cell indices"),
        ("successors", "successors"),
    ]),
    "What plain numbers stand for, if they could be read in two ways",
)
.labelled("Numbers are", AS_READ);

pub const HOLE_MARK: Parameter = Parameter::new(
    "hole-mark",
    Input::Text("MARK"),
    "How a hole is written, if it is not # or X: a symbol, 0, -1, 1, null, empty or space",
)
.labelled("Holes are written", AS_READ);

const ORIGIN: Parameter = Parameter::new(
    "origin",
    Input::Choice(&[("0", "0"), ("1", "1")]),
    "What rows and columns count from, if the cells do not show it",
)
.labelled("Coordinates count from", AS_READ);

const AXES: Parameter = Parameter::new(
    "axes",
    Input::Choice(&[
        ("swap", "swapped"),
        ("flip-ranks", "flipped ↕"),
        ("flip-files", "flipped ↔"),
        ("xy", "x across, y up"),
    ]),
    "Swap the text's rows and columns, take its first row as the bottom or its first column as the \
     right, or take its pairs as x across and y up",
)
.labelled("Axes", AS_READ);

/// The options about the text. A verb that takes a question has the other hints among its conditions.
pub const CORRECTIONS: [Parameter; 6] = [BOARD, BLANKS, HOLE_MARK, NUMBERS, ORIGIN, AXES];

pub const HINTS: [Parameter; 10] = [
    BOARD,
    Parameter {
        help: "The piece, if it is not the one that the moves point to: zebra, 2,3, rook or knight/wazir",
        example: AS_READ,
        ..PIECE
    },
    Parameter { example: AS_READ, ..WRAP },
    BLANKS,
    HOLE_MARK,
    NUMBERS,
    ORIGIN,
    AXES,
    EUCLIDEAN,
    WHIRLING,
];

pub fn hints(options: &Options) -> Result<Hints> {
    Ok(Hints {
        board: options.parsed(BOARD.name, str::parse)?,
        piece: options.parsed(PIECE.name, str::parse)?,
        piece_among_hexagons: piece_among_hexagons(options)?,
        euclidean: options.has(&EUCLIDEAN),
        whirling: options.has(&WHIRLING),
        blanks_are_holes: options.choice(&BLANKS, &[true, false])?,
        numbers: options.choice(&NUMBERS, &[Moves, MovesFromZero, Cells, Successors])?,
        hole_mark: options.parsed(HOLE_MARK.name, str::parse)?,
        origin: options.choice(&ORIGIN, &[0, 1])?,
        axes: options.choice(&AXES, &[Swapped, FlippedRanks, FlippedFiles, Cartesian])?,
        joins: match options.get(WRAP.name) {
            Some("") => None,
            _ => options.choice(&WRAP, &Join::ALL)?,
        },
    })
}

fn piece_among_hexagons(options: &Options) -> Result<Option<Piece>> {
    let named = options.filtered(|name| name == PIECE.name);
    let question = Question::parse(Board::shaped(Shape::Hexagon(1))?, &named)?;
    Ok(options.has(&PIECE).then_some(question.piece))
}

pub fn read(options: &Options, file: File) -> Result<Vec<Reading>> {
    let hints = hints(options)?;
    notation::read(&file()?, &hints)
}

/// The question of a text's board, piece and clues, with the options' conditions added to it.
pub fn question(read: Question, options: &Options) -> Result<Question> {
    let Question { board, piece, closed, clues, avoid, checkpoints, letters, words, .. } = read;
    let drawn_holes = board.holes().to_vec();
    let drawn = Question { checkpoints, letters, words, ..Question::tours(board, piece, closed) };
    let mut question = drawn.clone().with(options)?;
    if !drawn.checkpoints.is_empty() && question.checkpoints != drawn.checkpoints {
        return Err(options.conflict("checkpoints", IN_ORDER));
    }
    let holes = [question.board.holes(), &drawn_holes].concat();
    question.board = question.board.with_holes(holes)?;
    question.clues.splice(0..0, clues);
    let walls = [(&mut question.avoid, avoid), (&mut question.avoid_one_way, read.avoid_one_way)];
    for (asked, drawn) in walls {
        asked.extend(drawn);
        asked.sort_unstable();
        asked.dedup();
    }
    // A hole takes its letter with it.
    if question.letters == drawn.letters && drawn.letters.len() == drawn.board.cell_count() as usize
    {
        let kept = drawn.lettered().filter(|lettered| !question.board.is_hole(lettered.0));
        question.letters = kept.map(|lettered| lettered.1.to_owned()).collect();
    }
    Ok(question)
}

/// The options, with the board of a picture in the place of their own, and sentences on how it was
/// read. Its holes and numbers become options too, so a verb honours or refuses them as any others.
pub fn with_picture(options: &Options, picture: &[u8]) -> Result<(Options, String)> {
    let mut options = options.filtered(|name| name != BOARD.name);
    let clues = notation::read_clues(picture, &hints(&options)?)?;
    let mut question = question(clues.question(), &options)?;
    let last = question.board.cell_count();
    for (end, number) in [(&mut question.start, 1), (&mut question.end, last)] {
        let place = question.clues.iter().position(|clue| clue.1 == number);
        if let (None, Some(place)) = (*end, place) {
            *end = Some(question.clues.remove(place).0);
        }
    }
    let conditions = question.options();
    options = options.filtered(|name| name != HOLE_MARK.name);
    options.set(BOARD.name, question.board.to_string());
    conditions.pairs().for_each(|(name, value)| options.set(name, value));
    Ok((options, clues.how_text(&question.route(Vec::new()))))
}
