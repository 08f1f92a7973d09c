//! The boards of one width and of every length, with one set of conditions.

use super::RecurrenceError;
use crate::board::{Board, Shape};
use crate::count::frontier::transfer::Model;
use crate::count::{Family, Request, count};
use crate::error::{Result, refuse};
use crate::options::Options;
use crate::question::{Question, Verb, is_condition};
use crate::run::{Control, Outcome};
use dashu_int::IBig;
use serde::{Deserialize, Serialize};

/// The conditions are first read on a board of this length, so a named square must lie within it.
pub const SPECIMEN_LENGTH: u32 = 120;
/// Those that mean the same on every length.
const HONOURED: [&str; 5] = ["start", "end", "through", "avoid", "symmetry"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strip {
    /// The count on one of its boards.
    pub specimen: Request,
    /// As they were typed, and read afresh for each length: a square such as b2 keeps its distance
    /// from the left edge, and a corner stays a corner.
    conditions: String,
}

impl Strip {
    /// `across` is a board's name without its length, such as `3x` or `rhombus:4x`.
    pub fn new(
        across: &str,
        options: &Options,
        family: Family,
        memory: Option<u32>,
    ) -> Result<Self> {
        let board: Board = format!("{across}1").parse()?;
        if !matches!(board.shape(), Shape::Box | Shape::Rhombus(_)) {
            refuse!(RecurrenceError::NotAStrip { text: format!("{across}n") });
        }
        let question = Question::parse(board.with_length(SPECIMEN_LENGTH)?, options)?;
        question.check(Verb::Count)?;
        let conditions = options.filtered(is_condition).to_query();
        let specimen = Request { families: vec![family], memory, ..Request::new(question) };
        let strip = Self { specimen, conditions };
        strip.check()?;
        Ok(strip)
    }

    fn check(&self) -> Result<()> {
        let question = &self.specimen.question;
        let refusal = |what: &str| RecurrenceError::NotUniform { what: what.into() };
        if question.piece.whirls() {
            refuse!(refusal("whirling (--whirling)"));
        }
        if question.piece.has_rides() {
            refuse!(refusal(&format!("the {}, which rides any distance", question.piece.title())));
        }
        if let Some(name) = question.condition_beyond(&HONOURED) {
            refuse!(refusal(&format!("the condition “{name}”")));
        }
        Ok(())
    }

    pub fn at(&self, length: u32) -> Result<Request> {
        let board = self.specimen.question.board.plain().with_length(length)?;
        let question = Question::parse(board, &Options::from_query(&self.conditions))?;
        question.check(Verb::Count)?;
        Ok(self.specimen.varied(|_| question))
    }

    /// `None` if the conditions mean nothing on so short a board.
    pub fn count(&self, length: u32, control: &Control) -> Outcome<Option<IBig>> {
        let Ok(request) = self.at(length) else { return Ok(None) };
        let digits = &count(&request, &control.quiet())?[0].counts[0];
        Ok(Some(digits.parse().expect("a count is in decimal")))
    }

    /// "closed tours of the knight on 3×n".
    pub fn subject(&self) -> String {
        self.specimen.range_subject()
    }

    /// Its ends hold every named cell, and are too long for any move to tell the file between them
    /// from the middle of an endless board.
    pub fn model(&self) -> Result<Model> {
        // No square that is named by its file can be at the right of a board as long as this.
        let length = 2 * SPECIMEN_LENGTH;
        let question = &self.at(length)?.question;
        let ends = question.fixed_ends().map(|end| end.1);
        let named = ends.chain(question.board.taken_out()).chain(question.named_moves().flatten());
        let files = named.map(|cell| cell % length + 1);
        let (right, left): (Vec<u32>, Vec<u32>) = files.partition(|&file| file == length);
        let reach = reach(question);
        let head = left.into_iter().max().unwrap_or(0) + reach + 1;
        let tail = 2 * reach + 1 + u32::from(!right.is_empty());
        Ok(Model { request: self.at(head + 1 + tail)?, head })
    }
}

/// No move crosses more files.
fn reach(Question { board, piece, .. }: &Question) -> u32 {
    let is_oblique = !board.has_squares() || piece.is_euclidean();
    let of_leap = |(a, b): (u32, u32)| if is_oblique { a + b } else { b };
    piece.every_leap().into_iter().map(of_leap).max().unwrap_or(1)
}
