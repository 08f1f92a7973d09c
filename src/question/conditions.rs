//! Every condition of a question, defined once. The command line's flags, the address, the page's
//! form and the JavaScript options are all made from this table.

use super::{Question, Turn, Verb, lists};
use crate::board::{Join, Piece};
use crate::error::{Result, refuse};
use crate::options::{Input, Parameter, choose};
use crate::question::QuestionError;

pub struct Condition {
    pub parameter: Parameter,
    /// The verbs that honour it. Any other refuses it.
    pub verbs: &'static [Verb],
    /// Whether the page folds its field away until it is used.
    pub is_rare: bool,
    /// Reads the option's text into the question.
    pub(super) set: fn(&mut Question, &str) -> Result<()>,
}

const EVERY_VERB: &[Verb] = &[
    Verb::Check,
    Verb::Find,
    Verb::Count,
    Verb::Solve,
    Verb::Puzzle,
    Verb::Best,
    Verb::Longest,
    Verb::MagicFind,
];
/// A magic tour is sought only on a plain rectangle, and its sums decide where its ends fall.
const ALL_BUT_MAGIC: &[Verb] =
    &[Verb::Check, Verb::Find, Verb::Count, Verb::Solve, Verb::Puzzle, Verb::Best, Verb::Longest];

pub const PIECE: Parameter = Parameter::new(
    "piece",
    Input::Text("P"),
    "A name (zebra, rook, silver), a pair (2,3), a sum (knight+wazir), or two by turns (knight/wazir)",
)
.labelled("Piece", "knight");

pub const EUCLIDEAN: Parameter = Parameter::new(
    "euclidean",
    Input::Flag,
    "Allow every move of the same length as the piece's, however many coordinates it changes",
)
.labelled("Euclidean", "");

pub const WHIRLING: Parameter = Parameter::new(
    "whirling",
    Input::Flag,
    "Every move must go anticlockwise about the centre. A central cell is left out",
)
.labelled("Whirling", "");

pub const WRAP: Parameter = Parameter::new(
    "wrap",
    Input::Choice(&[
        ("files", "cylinder ↔"),
        ("ranks", "cylinder ↕"),
        ("both", "torus"),
        ("mobius", "Möbius strip"),
        ("klein", "Klein bottle"),
    ]),
    "Join the left and right edges (files), the top and bottom (ranks), or both pairs. A Möbius \
     strip is files, and a Klein bottle both, with the ranks turned upside down at the join",
)
.labelled("Edges", "flat");

pub const SYMMETRY: Parameter = Parameter::new(
    "symmetry",
    Input::Choice(&[
        ("half", "half-turn"),
        ("quarter", "quarter-turn"),
        ("mirror", "mirror"),
        ("eulerian", "Eulerian half-turn"),
        ("bergholtian", "Bergholtian half-turn"),
    ]),
    "A turn, or a reflection in a median, that must leave the tour's diagram as it was. An \
     Eulerian half-turn carries a closed tour along itself, and a Bergholtian one reverses it",
)
.labelled("Symmetry", "any");

pub const WORDS: Parameter = Parameter::new(
    "words",
    Input::Text("TEXT"),
    "A text that the tour must spell, with a letter to a cell, or syl-la-bles marked with hyphens",
)
.labelled("Text", "none");

pub const WITH: Parameter = Parameter::new(
    "with",
    Input::List("M=V"),
    "Values that the tour's measures must have, such as crossings=52, right=8, 37=4 or slope:1/2=9",
)
.labelled("Measures", "turns=32");

/// They are set in this order.
pub static CONDITIONS: &[Condition] = &[
    Condition {
        parameter: PIECE,
        verbs: EVERY_VERB,
        is_rare: false,
        set: |question, text| {
            // Hidato goes to any cell that touches, which among hexagons is the wazir's move.
            let is_hidato = ["hidato", "hidoku"].contains(&text.trim().to_lowercase().as_str());
            let name = if is_hidato && !question.board.has_squares() { "wazir" } else { text };
            question.piece = name.parse::<Piece>()?.with_rules_of(&question.piece);
            Ok(())
        },
    },
    Condition {
        parameter: Parameter::new(
            "closed",
            Input::Flag,
            "The tour must end one move from its start",
        )
        .labelled("Closed", ""),
        verbs: ALL_BUT_MAGIC,
        is_rare: false,
        set: |question, _| {
            question.closed = true;
            Ok(())
        },
    },
    Condition {
        parameter: EUCLIDEAN,
        verbs: ALL_BUT_MAGIC,
        is_rare: false,
        set: |question, _| {
            question.piece = Piece::with_euclidean(question.piece.clone(), true);
            Ok(())
        },
    },
    Condition {
        parameter: Parameter::new(
            "start",
            Input::Text("SQ"),
            "The first cell: a square (a1 is bottom left), a binary word, or coordinates from 0 \
             such as (0,1,2)",
        )
        .labelled("Start", "any"),
        verbs: ALL_BUT_MAGIC,
        is_rare: true,
        set: |question, text| {
            question.board.parse_square(text).map(|cell| question.start = Some(cell))
        },
    },
    Condition {
        parameter: Parameter::new("end", Input::Text("SQ"), "The last cell").labelled("End", "any"),
        verbs: ALL_BUT_MAGIC,
        is_rare: true,
        set: |question, text| {
            question.board.parse_square(text).map(|cell| question.end = Some(cell))
        },
    },
    Condition {
        parameter: Parameter::new("holes", Input::List("SQ,SQ"), "Cells to take out of the board")
            .labelled("Holes", "none"),
        verbs: ALL_BUT_MAGIC,
        is_rare: true,
        set: |question, text| {
            let holes = question.board.parse_squares(text)?;
            question.board = question.board.clone().with_holes(holes)?;
            Ok(())
        },
    },
    Condition {
        parameter: WRAP,
        verbs: ALL_BUT_MAGIC,
        is_rare: true,
        set: |question, text| {
            if !text.trim().is_empty() {
                question.board = question.board.clone().joined(choose(&WRAP, text, &Join::ALL)?)?;
            }
            Ok(())
        },
    },
    Condition {
        parameter: WHIRLING,
        verbs: ALL_BUT_MAGIC,
        is_rare: true,
        set: |question, _| {
            question.piece = question.piece.clone().with_whirling(true);
            question.clone().without_centre().map(|rest| *question = rest)
        },
    },
    Condition {
        parameter: SYMMETRY,
        verbs: &[Verb::Check, Verb::Find, Verb::Count, Verb::Best],
        is_rare: true,
        set: |question, text| {
            question.symmetry = Some(choose(&SYMMETRY, text, &Turn::ALL)?);
            Ok(())
        },
    },
    Condition {
        parameter: Parameter::new(
            "begun",
            Input::List("SQ,SQ"),
            "A route to finish: the tour starts with these cells",
        )
        .labelled("Route begun", "a1,b3"),
        verbs: &[Verb::Check, Verb::Find, Verb::Best],
        is_rare: true,
        set: |question, text| {
            question.board.parse_squares(text).map(|cells| question.begun = cells)
        },
    },
    Condition {
        parameter: Parameter::new(
            "through",
            Input::List("MOVE"),
            "Moves that the tour must make, such as a1-b3, or in one direction a1-to-b3",
        )
        .labelled("Moves to make", "a1-b3"),
        verbs: &[Verb::Check, Verb::Find, Verb::Count, Verb::Solve, Verb::Best],
        is_rare: true,
        set: |question, text| {
            [question.through, question.through_one_way] =
                lists::named_moves(&question.board, text)?;
            Ok(())
        },
    },
    Condition {
        parameter: Parameter::new("avoid", Input::List("MOVE"), "Moves that it must not make")
            .labelled("Moves to avoid", "none"),
        verbs: &[Verb::Check, Verb::Find, Verb::Count, Verb::Solve, Verb::Puzzle, Verb::Best],
        is_rare: true,
        set: |question, text| {
            [question.avoid, question.avoid_one_way] = lists::named_moves(&question.board, text)?;
            Ok(())
        },
    },
    Condition {
        parameter: Parameter::new(
            "clues",
            Input::List("SQ:N"),
            "Cells with the numbers that they must have, such as a1:1,c5:9",
        )
        .labelled("Clues", "a1:1,c5:9"),
        verbs: &[Verb::Check, Verb::Find, Verb::Count, Verb::Solve, Verb::Best],
        is_rare: true,
        set: |question, text| {
            lists::clues(&question.board, text).map(|clues| question.clues = clues)
        },
    },
    Condition {
        parameter: Parameter::new(
            "checkpoints",
            Input::List("SQ,SQ"),
            "Cells to visit in this order, from the tour's first cell to its last",
        )
        .labelled("Checkpoints", "a1,c3,e5"),
        verbs: &[Verb::Check, Verb::Solve],
        is_rare: true,
        set: |question, text| {
            question.board.parse_squares(text).map(|cells| question.checkpoints = cells)
        },
    },
    Condition {
        parameter: Parameter::new(
            "letters",
            Input::Text("LETTERS"),
            "The letter or syllable on each cell, in reading order, with spaces between",
        )
        .labelled("Letters", "none"),
        verbs: &[Verb::Check, Verb::Solve],
        is_rare: true,
        set: |question, text| {
            question.letters = text.split_whitespace().map(str::to_owned).collect();
            Ok(())
        },
    },
    Condition {
        parameter: WORDS,
        verbs: &[Verb::Check, Verb::Solve, Verb::Puzzle],
        is_rare: true,
        set: |question, text| {
            question.words = text.trim().into();
            if question.words.is_empty() {
                refuse!(QuestionError::NoWords);
            }
            Ok(())
        },
    },
    Condition {
        parameter: WITH,
        verbs: &[Verb::Check, Verb::Find, Verb::Count],
        is_rare: true,
        set: |question, text| lists::values(text).map(|values| question.with = values),
    },
];
