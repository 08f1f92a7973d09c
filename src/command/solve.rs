//! `solve`.

use super::{Command, File, Operand, Spec, json, timed};
use crate::control::{Control, Outcome};
use crate::error::Result;
use crate::options::{Input, Options, Parameter};
use crate::puzzle::solve::{MAX_LIMIT, Request, Solved, Verdict};
use crate::puzzle::{Clue, Puzzle, read};
use crate::question::{PIECE, Question, Verb};
use serde_json::{Value, json};

pub const LIMIT: Parameter =
    Parameter::new("limit", Input::Number("N"), "The most solutions to list [default: 2]")
        .labelled("Solutions to show", "2");

pub const COUNT: Parameter =
    Parameter::new("count", Input::Flag, "Count the solutions").labelled("Count", "");

pub const MAGIC: Parameter = Parameter::new(
    "magic",
    Input::Flag,
    "Every rank and file must have the same sum; for the knight on 8×8",
)
.labelled("Magic", "");

const TIMED: Parameter = Parameter::new(
    "timed",
    Input::Flag,
    "In the JSON, give the seconds that it took to settle the outcome, without explaining it",
);

pub struct Solve {
    pub request: Request,
    is_timed: bool,
}

impl Solve {
    /// The grid that was read, under the options' conditions.
    pub fn request(grid: Puzzle, options: &Options) -> Result<Request> {
        let Puzzle { board, piece, closed, clues, .. } = grid;
        let drawn_holes = board.holes().to_vec();
        let mut question = Question { piece, closed, ..Question::new(board) }.with(options)?;
        let holes = [question.board.holes(), &drawn_holes].concat();
        question.board = question.board.with_holes(holes)?;
        question.clues.splice(0..0, clues);
        question.validate()?;
        Ok(Request {
            // The page shows the ends as clues.
            puzzle: Puzzle { start: None, end: None, ..question.with_clues(question.pins()) },
            limit: options.positive(LIMIT.name, 2, MAX_LIMIT)?,
            wants_count: options.has(&COUNT),
            is_magic: options.has(&MAGIC),
        })
    }
}

/// A clue's coordinates, and then its number.
fn clue_json(puzzle: &Puzzle, &(cell, number): &Clue) -> Value {
    json!([puzzle.board.coords(cell), vec![number]].concat())
}

pub fn clues_json(puzzle: &Puzzle, clues: &[Clue]) -> Value {
    clues.iter().map(|clue| clue_json(puzzle, clue)).collect()
}

impl Command for Solve {
    /// With the seconds that the search took.
    type Answer = (Solved, f64);

    fn spec() -> Spec {
        Spec {
            name: "solve",
            about: "Fill in a grid of clues, and tell whether it has no solution, one or several",
            operand: Operand::File(
                "A grid with a number for each clue, a dot for each blank and # for each hole, or \
                 - for standard input, or a link",
            ),
            verb: Some(Verb::Solve),
            parameters: vec![LIMIT, COUNT, MAGIC, TIMED],
        }
    }

    fn new(options: &Options, file: File) -> Result<Self> {
        let piece = options.parsed(PIECE.name, str::parse)?;
        let request = Self::request(read::read(&file()?, piece)?, options)?;
        Ok(Self { request, is_timed: options.has(&TIMED) })
    }

    fn run(&self, control: &Control) -> Outcome<Self::Answer> {
        let (tours, seconds) = timed(|| self.request.search(control))?;
        Ok((self.request.judge(tours, control)?, seconds))
    }

    fn json(&self, (solved, seconds): &Self::Answer) -> String {
        let puzzle = &self.request.puzzle;
        let coords = |&cell| puzzle.board.coords(cell);
        let mut fields = match &solved.verdict {
            Verdict::None(conflict) => json!({
                "reason": conflict.describe(puzzle),
                "kind": conflict.cause.kind(),
                "conflict": clues_json(puzzle, &conflict.clues),
            }),
            Verdict::Unique(level) => json!({ "level": level.map(|level| level.name()) }),
            Verdict::Several { differing, is_complete, clue } => json!({
                "differing": Vec::from_iter(differing.iter().map(coords)),
                "complete": is_complete,
                "clue": clue_json(puzzle, clue),
            }),
        };
        fields["outcome"] = json!(<&str>::from(&solved.verdict));
        if let Some(count) = solved.count {
            fields["count"] = json!(count.to_string());
        }
        let fields = json::with_seconds(fields, self.is_timed.then_some(*seconds));
        let tours = solved.tours.iter();
        let tours =
            tours.map(|tour| json::with_route(&json!({ "closed": tour.is_closed() }), tour));
        json::with_list(&fields, "tours", tours)
    }
}
