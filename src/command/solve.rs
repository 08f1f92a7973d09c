//! `solve`.

use super::report::{Extent, TourObject, reports, shapes};
use super::{Command, File, Operand, Spec, input};
use crate::board::Board;
use crate::error::Result;
use crate::notation::{self, Account, Clues, Hints, write};
use crate::options::{Input, Options, Parameter};
use crate::puzzle::Clue;
use crate::puzzle::lettering::with_syllables_marked;
use crate::puzzle::solve::{MAX_LIMIT, Request, Solved, Verdict};
use crate::question::{Question, Verb, WORDS};
use crate::run::{Control, Outcome, Task};
use web_time::Instant;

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

pub const IN_ORDER: Parameter = Parameter::new(
    write::IN_ORDER,
    Input::Flag,
    "The numbers are checkpoints: they give only the order of visits, from the first cell to the last",
)
.labelled("Numbers are checkpoints", "");

const TIMED: Parameter = Parameter::new(
    "timed",
    Input::Flag,
    "In the JSON, give the seconds that it took to settle the outcome, without explaining it",
);

pub struct Solve {
    pub request: Request,
    pub clues: Clues,
    /// What the command line adds for `--explain`.
    pub tokens: Option<serde_json::Value>,
    is_timed: bool,
}

impl Solve {
    /// A grid or a link, read as the options say: as numbers, as checkpoints, or as letters.
    pub fn clues(bytes: &[u8], options: &Options) -> Result<Clues> {
        let read = |bytes: &[u8], hints: &Hints| {
            Ok((notation::read_clues(bytes, hints)?, Account::default()))
        };
        Ok(Self::read_by(read, bytes, options)?.0)
    }

    /// As [`Self::clues`], with what became of each number and square.
    pub fn clues_with_account(bytes: &[u8], options: &Options) -> Result<(Clues, Account)> {
        Self::read_by(notation::read_clues_with_account, bytes, options)
    }

    fn read_by(
        read_numbers: impl Fn(&[u8], &Hints) -> Result<(Clues, Account)>,
        bytes: &[u8],
        options: &Options,
    ) -> Result<(Clues, Account)> {
        let hints = input::hints(options)?;
        options.at_most_one(&[IN_ORDER, WORDS])?;
        if options.has(&WORDS) && options.get("letters").is_none() {
            return notation::read_letters(bytes, &hints);
        }
        let (mut clues, account) = read_numbers(bytes, &hints)?;
        clues.is_in_order |= options.has(&IN_ORDER);
        Ok((clues, account))
    }

    pub fn of(clues: Clues, options: &Options) -> Result<Self> {
        let request = Self::request(clues.puzzle()?, options)?;
        Ok(Self { request, clues, tokens: None, is_timed: options.has(&TIMED) })
    }

    /// Sentences on how the text was read.
    pub fn how_text(&self) -> String {
        self.clues.how_text(&self.request.puzzle.route(Vec::new()))
    }

    /// The grid that was read, under the options' conditions.
    pub fn request(grid: Question, options: &Options) -> Result<Request> {
        let question = input::question(grid, options)?;
        crate::puzzle::check_size(&question.board)?;
        let question = with_syllables_marked(question);
        crate::puzzle::check(&question)?;
        // The page shows the ends as clues, of which a cell can hold only one.
        let puzzle = if question.cell_at_both_ends().is_some() {
            question
        } else {
            let pins = Question { checkpoints: Vec::new(), ..question.clone() }.pins();
            Question { start: None, end: None, ..question.with_clues(pins) }
        };
        Ok(Request {
            puzzle,
            limit: options.positive(LIMIT.name, 2, MAX_LIMIT)?,
            wants_count: options.has(&COUNT),
            is_magic: options.has(&MAGIC),
        })
    }
}

shapes! {
    /// A cell's coordinates, and then its number.
    #[cfg_attr(test, ts(rename = "Clue"))]
    pub struct ClueObject(Vec<u32>);

    #[serde(tag = "outcome", rename_all = "lowercase")]
    pub enum Solutions {
        /// With clues that cannot hold together.
        None { reason: String, kind: &'static str, conflict: Vec<ClueObject> },
        Unique {
            #[cfg_attr(test, ts(type = "\"easy\" | \"medium\" | \"hard\" | null"))]
            level: Option<&'static str>,
        },
        /// With where they differ, and a clue that tells the first from another.
        Several { differing: Vec<Vec<u32>>,
            /// False if they may differ on more cells than those.
            complete: bool, clue: ClueObject },
    }
}

reports! {
    pub struct SolvedGrid {
        #[serde(flatten)]
        solutions: Solutions,
        /// In decimal. It is given if it was asked for, or if every solution was met.
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        seconds: Option<f64>,
        /// How the text was read, and as what board and piece.
        how: String,
        how_kind: &'static str,
        #[serde(flatten)]
        board: Extent,
        holes: Vec<Vec<u32>>,
        piece: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(skip))]
        tokens: Option<serde_json::Value>,
        tours: Vec<TourObject>,
    }
}

impl ClueObject {
    fn new(board: &Board, (cell, number): Clue) -> Self {
        Self([board.coords(cell), vec![number]].concat())
    }

    pub fn all(board: &Board, clues: &[Clue]) -> Vec<Self> {
        clues.iter().map(|&clue| Self::new(board, clue)).collect()
    }
}

impl Task for Solve {
    /// With the seconds that the search took.
    type Answer = (Solved, f64);

    fn run(&self, control: &Control) -> Outcome<Self::Answer> {
        let began = Instant::now();
        let found = self.request.search(control)?;
        let seconds = began.elapsed().as_secs_f64();
        Ok((self.request.judge(found, control)?, seconds))
    }
}

impl Command for Solve {
    type Report = SolvedGrid;

    fn spec() -> Spec {
        Spec {
            name: "solve",
            about: "Fill in a grid of clues, and tell whether it has no solution, one or several",
            operand: Operand::File(
                "A grid with a number for each clue, a dot for each blank and # for each hole, or \
                 of letters for --words; or - for standard input, or a link",
            ),
            verb: Some(Verb::Solve),
            parameters: [&[IN_ORDER, LIMIT, COUNT, MAGIC, TIMED], &input::CORRECTIONS[..]].concat(),
        }
    }

    fn read(options: &Options, file: File) -> Result<Self> {
        input::hints(options)?;
        Self::of(Self::clues(&file()?, options)?, options)
    }

    fn report(&self, (solved, seconds): Self::Answer) -> SolvedGrid {
        let puzzle = &self.request.puzzle;
        let board = &puzzle.board;
        let solutions = match solved.verdict {
            Verdict::None(conflict) => Solutions::None {
                reason: conflict.describe(puzzle),
                kind: conflict.cause.kind(),
                conflict: ClueObject::all(board, &conflict.clues),
            },
            Verdict::Unique(level) => Solutions::Unique { level: level.map(|level| level.name()) },
            Verdict::Several { differing, is_complete, clue } => Solutions::Several {
                complete: is_complete,
                differing: differing.into_iter().map(|cell| board.coords(cell)).collect(),
                clue: ClueObject::new(board, clue),
            },
        };
        SolvedGrid {
            solutions,
            count: solved.count.map(|count| count.to_string()),
            seconds: self.is_timed.then_some(seconds),
            how: self.how_text(),
            how_kind: self.clues.kind(),
            board: board.into(),
            holes: board.taken_out().iter().map(|&hole| board.coords(hole)).collect(),
            piece: puzzle.piece.to_string(),
            tokens: self.tokens.clone(),
            tours: solved.tours.into_iter().map(TourObject::from).collect(),
        }
    }
}
