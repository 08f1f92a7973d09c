//! What is said of a puzzle: its faults, its verdict and its hints.

use crate::board::Board;
use crate::puzzle::advice::Hint;
use crate::puzzle::deduce::Rule;
use crate::puzzle::solve::{Cause, Conflict, Solved, Verdict};
use crate::puzzle::{Clue, Level};
use crate::question::Question;
use crate::words::{counted, listed_all, thousands};

/// More clues than this are counted, and not named.
const MOST_NAMED: usize = 8;

fn clue_text(board: &Board, &(cell, number): &Clue) -> String {
    format!("{number} on {}", board.name(cell))
}

impl Question {
    /// What the player is to do, as a sentence.
    pub fn task(&self) -> String {
        format!(
            "Fill in the numbers from 1 to {}, each a {}’s move from the one before{}.{}",
            self.board.cell_count(),
            self.piece.title(),
            if self.closed { ", with 1 a move from the last" } else { "" },
            self.joins()
        )
    }

    /// A sentence to follow another, if the board wraps.
    fn joins(&self) -> String {
        let axes = (0..self.board.sides().len()).rev();
        let ends = ["left and right edges", "top and bottom edges", "first and last layers"];
        let joined = axes.zip(ends).filter(|&(axis, _)| self.board.wraps_on(axis));
        let joined = Vec::from_iter(joined.map(|(_, ends)| ends)).join(" and the ");
        if joined.is_empty() {
            joined
        } else {
            format!(" The {joined} are joined, so a move may cross them.")
        }
    }
}

impl Level {
    /// What it asks of the player, as a sentence.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Easy => "Each number follows from the ones beside it, with no guessing.",
            Self::Medium => "It needs counting moves and watching cramped cells, but no guessing.",
            Self::Hard => "At some point a number must be tried, to see where it leads.",
        }
    }
}

impl Conflict {
    /// A sentence.
    pub fn describe(&self, puzzle: &Question) -> String {
        let clues = match self.clues.len() {
            ..=MOST_NAMED => {
                listed_all(self.clues.iter().map(|clue| clue_text(&puzzle.board, clue)))
            }
            many => format!("these {many} clues"),
        };
        let apart = self.clues.last().map_or(0, |last| last.1 - self.clues[0].1);
        let apart = counted(apart as usize, "move");
        let piece = puzzle.piece.title();
        let tour = if puzzle.closed { "closed tour" } else { "tour" };
        let has_moves = !puzzle.through.is_empty() || !puzzle.avoid.is_empty();
        let given = if has_moves { ", given the moves to make and avoid" } else { "" };
        match self.cause {
            Cause::CluesTooFarApart { moves } => {
                format!("{clues} must be {apart} apart, but the {piece} needs {moves}{given}.")
            }
            Cause::CluesOnWrongColours => format!(
                "{clues} must be {apart} apart, but the {piece} changes colour at each move, and \
                 would arrive on the wrong one{given}."
            ),
            Cause::CluesConflict => format!("No {tour} has {clues}{given}."),
            Cause::NoTourWithoutClues => format!(
                "The {piece} has no {tour} of {}, whatever the clues{given}.",
                puzzle.board.description()
            ),
            Cause::NoMagicSolution => match self.contradiction {
                Some(why) => format!("No magic {tour} fits these clues: {why}."),
                None => format!("No magic {tour} fits these clues{given}."),
            },
        }
    }
}

impl Solved {
    pub fn headline(&self) -> String {
        match (&self.verdict, self.count) {
            (Verdict::None(_), _) => "No solution".into(),
            (Verdict::Unique(None), _) => "Exactly one solution".into(),
            (Verdict::Unique(Some(level)), _) => format!("Exactly one solution: {}", level.name()),
            (_, Some(count)) => format!("{} solutions", thousands(count)),
            (_, None) => "Several solutions".into(),
        }
    }

    /// Sentences, or nothing.
    pub fn explanation(&self, puzzle: &Question) -> String {
        match &self.verdict {
            Verdict::None(conflict) if conflict.cause == Cause::NoTourWithoutClues => {
                conflict.describe(puzzle)
            }
            Verdict::None(conflict) => {
                let setting = puzzle.route(Vec::new()).setting();
                format!("{} This is for {setting}.", conflict.describe(puzzle))
            }
            Verdict::Unique(level) => level.map_or("", Level::meaning).into(),
            Verdict::Several { differing, is_complete, clue } => format!(
                "They differ on {}{}. The clue {} tells the first from another.",
                if *is_complete { "" } else { "at least " },
                counted(differing.len(), "cell"),
                clue_text(&puzzle.board, clue)
            ),
        }
    }
}

impl Hint {
    /// Sentences.
    pub fn describe(&self, puzzle: &Question) -> String {
        let board = &puzzle.board;
        let Self { number, .. } = self;
        let cell = board.name(self.cell);
        let anchors = listed_all(self.anchors.iter().map(|anchor| anchor.1.to_string()));
        let others = listed_all(self.others.iter().map(|&other| board.name(other)));
        let reason = match self.rule {
            Rule::Between => format!("it is the only free cell a move from both {anchors}"),
            Rule::OnlyMove => format!("it is the only free cell a move from {anchors}"),
            Rule::TwoWays => format!(
                "the tour can pass through that cell only by way of {others}, and no other number \
                 fits between them"
            ),
            Rule::OnlyRoute if self.anchors.is_empty() => "no other cell is free".into(),
            Rule::OnlyRoute => format!(
                "no other cell is the right number of moves from {anchors}, going by free cells"
            ),
            Rule::OnlyNumber => {
                "that cell needs a number, and no other can get there and on again in time".into()
            }
            Rule::Trial => format!(
                "its only other place is {others}. Try it there, and a few forced steps leave a \
                 number with no cell, or a cell with no number"
            ),
            Rule::Search => {
                return format!(
                    "Try {number} on {cell}. No short argument shows it, but it leads to a \
                     solution."
                );
            }
        };
        format!("{number} must go on {cell}: {reason}.")
    }
}
