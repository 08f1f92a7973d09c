//! What is said of a puzzle: its faults, its verdict and its hints.

use crate::board::{Board, Shape};
use crate::puzzle::advice::Hint;
use crate::puzzle::checkpoints::{Snag, WrongTurn};
use crate::puzzle::deduce::Rule;
use crate::puzzle::lettering::Ambiguity;
use crate::puzzle::solve::{Cause, Conflict, Solved, Verdict};
use crate::puzzle::{Clue, Genre, Level};
use crate::question::{Question, text};
use crate::words::{counted, listed_all, quote, thousands};
use std::fmt;

/// More clues than this are counted, and not named.
const MOST_NAMED: usize = 8;
/// A hint gives the reason against so many wrong turns.
const MOST_TURNS: usize = 2;

fn clue_text(board: &Board, &(cell, number): &Clue) -> String {
    format!("{number} on {}", board.name(cell))
}

impl Question {
    /// What the player is to do, as a sentence.
    pub fn task(&self) -> String {
        let last = self.board.cell_count();
        let piece = self.piece.title();
        let (each, by) = match piece.as_str() {
            "wazir" if !self.board.has_squares() => {
                ("touching the one before".into(), "from side to side".into())
            }
            _ if let Some([first, second]) = self.piece.by_turns() => {
                let turns = format!("the {} and the {} by turns", first.title(), second.title());
                (format!("a move from the one before, of {turns}"), format!("by moves of {turns}"))
            }
            "king" if self.board.has_squares() => (
                "touching the one before, at a side or a corner".into(),
                "by sides or corners".into(),
            ),
            "wazir" => ("beside, above or below the one before".into(), "never diagonally".into()),
            _ => (format!("a {piece}’s move from the one before"), format!("by {piece}’s moves")),
        };
        let genre = Genre::of(self);
        let aim = match genre {
            Genre::Checkpoints => format!(
                "Draw one line from 1 to {} in order, through every cell, {by}",
                self.checkpoints.len()
            ),
            Genre::Words => format!("Find the hidden text: visit every cell once, {by}"),
            _ => format!("Fill in the numbers from 1 to {last}, each {each}"),
        };
        let closing = match (self.closed, genre.is_numbered()) {
            (false, _) => "",
            (true, true) => ", with 1 a move from the last",
            (true, false) => ", and end a move from the start",
        };
        let walls = if self.avoid.is_empty() { "" } else { " Cross no wall." };
        format!("{aim}{closing}.{walls}{}", self.joins())
    }

    /// The words of a word tour, as far as these numbered cells spell them, with a rule for each
    /// letter that is missing.
    pub fn blanks(&self, placed: &[Clue]) -> Option<String> {
        let letters = Vec::from_iter(self.lettered());
        let mut line = String::new();
        for (syllable, number) in self.syllables().iter().zip(1..) {
            let cell = placed.iter().find(|clue| clue.1 == number).map(|clue| clue.0);
            let letter = letters.iter().find(|letter| Some(letter.0) == cell);
            if syllable.starts_word && number > 1 {
                line.push(' ');
            }
            line += letter.map_or("_", |letter| letter.1);
        }
        (!line.is_empty()).then_some(line)
    }

    /// A sentence on a letter of which the grid has fewer than the words.
    fn shortage(&self) -> Option<String> {
        let syllables = self.syllables();
        let wanted = Vec::from_iter(syllables.iter().map(|syllable| text::key(syllable.text)));
        let held = Vec::from_iter(self.letters.iter().map(|letter| text::key(letter)));
        syllables.iter().zip(&wanted).find_map(|(syllable, key)| {
            let [wanted, held] =
                [&wanted, &held].map(|keys| keys.iter().filter(|k| *k == key).count());
            let letter = quote(syllable.text);
            (held < wanted)
                .then(|| format!("The text has {wanted} of {letter}, and the grid {held}."))
        })
    }

    /// A sentence to follow another, if the board wraps.
    fn joins(&self) -> String {
        let axes = (0..self.board.sides().len()).rev();
        let ends = ["left and right edges", "top and bottom edges", "first and last layers"];
        let joined = axes.zip(ends).filter(|&(axis, _)| self.board.wraps_on(axis));
        let joined = Vec::from_iter(joined.map(|(_, ends)| ends)).join(" and the ");
        if self.board.is_twisted() {
            format!(
                " The {joined} are joined, and a move over the left or right edge comes in upside down."
            )
        } else if matches!(self.board.shape(), Shape::Surface(_)) {
            " The net folds into a box, so a move may go round its edges.".into()
        } else if joined.is_empty() {
            joined
        } else {
            format!(" The {joined} are joined, so a move may cross them.")
        }
    }
}

impl Level {
    /// What it asks of the player, as a sentence.
    pub fn meaning(self, genre: Genre) -> &'static str {
        match (genre, self) {
            (Genre::Checkpoints, Self::Easy) => "A wrong turn shows within a step or two.",
            (Genre::Checkpoints, Self::Medium) => "A wrong turn may take several steps to show.",
            (Genre::Checkpoints, Self::Hard) => "A wrong turn may run a long way before it fails.",
            (Genre::Words, Self::Easy) => "Small numbers give the places of some letters.",
            (Genre::Words, Self::Medium) => "Only one letter’s place is given.",
            (Genre::Words, Self::Hard) => "Even the first letter must be found.",
            (_, Self::Easy) => "Each number follows from the ones beside it, with no guessing.",
            (_, Self::Medium) => {
                "It needs counting moves and watching cramped cells, but no guessing."
            }
            (_, Self::Hard) => "At some point a number must be tried, to see where it leads.",
        }
    }
}

/// Sentences.
impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TextReadsBackwards => {
                "The text reads the same backwards, so each route spells it from both ends. Change a letter."
            }
            Self::TextReadsRound => {
                "Round a closed tour, the text can be read from a second cell too. Change a letter, \
                 or let the tour be open."
            }
            Self::EveryGridAmbiguous => {
                "Along every such tour, the letters repeat so that a second route spells the text too."
            }
            Self::TourAmbiguous => {
                "Along this tour, the letters repeat so that a second route spells the text too."
            }
        })
    }
}

impl WrongTurn {
    /// A clause.
    fn describe(&self, board: &Board) -> String {
        let cell = board.name(self.cell);
        match self.snag {
            Snag::OutOfTurn { reached, due } => format!("{reached} must wait for {due}"),
            Snag::EndsEarly => "the last checkpoint must wait for every other cell".into(),
            Snag::Strands(other) => format!("{cell} would strand {}", board.name(other)),
            Snag::Blocks(turn) => format!("{cell} would cut off the way to {turn}"),
            Snag::Soon => format!("every way on from {cell} comes to a dead end"),
            Snag::Unseen => format!("{cell} is not ruled out by any short argument"),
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
        let has_moves = puzzle.named_moves().next().is_some();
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
            Cause::NoTourInOrder => format!(
                "No {tour} of the {piece} runs from the first checkpoint to the last with the others \
                 in order{given}."
            ),
            Cause::NoTourSpellsIt => puzzle
                .shortage()
                .unwrap_or_else(|| format!("No {tour} of the {piece} spells the text{given}.")),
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
            Verdict::Unique(level) => {
                level.map_or("", |level| level.meaning(Genre::of(puzzle))).into()
            }
            Verdict::Several { clue, .. } if !Genre::of(puzzle).is_numbered() => format!(
                "The first reaches {} as its cell number {}, and another does not.",
                puzzle.board.name(clue.0),
                clue.1
            ),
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
            Rule::Turn => return self.describe_turn(board),
            Rule::Letter => return self.describe_letter(puzzle),
            Rule::Search => {
                return format!(
                    "Try {number} on {cell}. No short argument shows it, but it leads to a \
                     solution."
                );
            }
        };
        format!("{number} must go on {cell}: {reason}.")
    }

    fn describe_turn(&self, board: &Board) -> String {
        let cell = board.name(self.cell);
        let turns = &self.wrong_turns;
        if turns.is_empty() {
            return format!("Go to {cell}: it is the only way on.");
        }
        if turns.iter().any(|turn| turn.snag == Snag::Unseen) {
            return format!("Try {cell}. No short argument shows it, but it leads to a solution.");
        }
        let mut reasons =
            Vec::from_iter(turns.iter().take(MOST_TURNS).map(|turn| turn.describe(board)));
        if turns.len() > MOST_TURNS {
            reasons.push("any other turn fails too".into());
        }
        format!("Go to {cell}: {}.", reasons.join("; "))
    }

    fn describe_letter(&self, puzzle: &Question) -> String {
        let cell = puzzle.board.name(self.cell);
        let letter = puzzle.lettered().find(|lettered| lettered.0 == self.cell);
        let letter = quote(letter.map_or("", |lettered| lettered.1));
        let (verb, place) =
            if self.number == 1 { ("begins", "") } else { ("goes on", " in reach") };
        let reason = match self.others.len() {
            0 => format!("the only one{place} is on {cell}"),
            others => {
                format!("of the {}{place}, the one on {cell} lets it be finished", others + 1)
            }
        };
        format!("The text {verb} with {letter}, and {reason}.")
    }
}
