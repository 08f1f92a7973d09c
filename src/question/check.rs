//! The one check of a question, which every verb makes before anything else.

use super::text::{self, Cut};
use super::{Clue, Question, Turn, Verb};
use crate::board::Cell;
use crate::error::{Result, refuse};
use crate::question::QuestionError;
use rustc_hash::{FxHashMap, FxHashSet};

impl Question {
    /// Refuses by name a condition that the verb cannot honour, and any that no tour could be asked
    /// to meet. That no tour does meet them is an answer, and is not looked for here.
    pub fn check(&self, verb: Verb) -> Result<()> {
        self.check_honoured(verb)?;
        self.piece.check_on(&self.board)?;
        self.check_begun()?;
        self.check_ends()?;
        self.check_moves()?;
        self.check_directions(verb)?;
        self.check_checkpoints()?;
        self.check_clues()?;
        self.check_words(verb)?;
        for (measure, _) in &self.with {
            measure.check_on(&self.board, &self.piece)?;
        }
        if self.symmetry == Some(Turn::Quarter) && self.is_square_cylinder() {
            refuse!(QuestionError::QuarterTurnOfCylinder);
        }
        Ok(())
    }

    /// A quarter turn leaves its cells as they were, but not its moves.
    pub fn is_square_cylinder(&self) -> bool {
        let board = &self.board;
        match *board.sides() {
            _ if board.is_twisted() => false,
            [ref layers @ .., ranks, files] => {
                ranks == files && board.wraps_on(layers.len()) != board.wraps_on(layers.len() + 1)
            }
            _ => false,
        }
    }

    fn check_honoured(&self, verb: Verb) -> Result<()> {
        for term in self.terms() {
            if verb.conditions().all(|condition| condition.parameter.name != term.name) {
                let verb = <&str>::from(verb).into();
                refuse!(QuestionError::ConditionNotHonoured { verb, condition: term.name.into() });
            }
        }
        Ok(())
    }

    fn is_cell(&self, cell: Cell) -> bool {
        cell < self.board.size() && !self.board.is_hole(cell)
    }

    fn check_begun(&self) -> Result<()> {
        let Self { board, start, begun, .. } = self;
        let Some(&first) = begun.first() else { return Ok(()) };
        if let Some(index) = begun.iter().position(|&cell| cell >= board.size()) {
            refuse!(QuestionError::BegunOffBoard { index, board: board.plain() });
        }
        let route = self.route(begun.clone());
        if let Some(fault) = route.check().fault.filter(|fault| fault.index().is_some()) {
            refuse!(QuestionError::BegunIllegal { route: route.into(), fault });
        }
        if let Some(start) = start.filter(|&start| start != first) {
            refuse!(QuestionError::BegunElsewhere { start, first, board: board.plain() });
        }
        Ok(())
    }

    fn check_ends(&self) -> Result<()> {
        let board = &self.board;
        for (end, cell) in self.fixed_ends() {
            if cell >= board.size() {
                refuse!(QuestionError::EndOffBoard { end, board: board.plain() });
            }
            if board.is_hole(cell) {
                refuse!(QuestionError::EndOnHole { end, cell, board: board.plain() });
            }
        }
        if self.closed && self.cell_at_both_ends().is_some() {
            refuse!(QuestionError::ClosedTourEndsOnStart);
        }
        Ok(())
    }

    fn check_moves(&self) -> Result<()> {
        let board = &self.board;
        let not_a_move =
            |cells: [Cell; 2]| QuestionError::NotAMove { route: self.route(cells.into()).into() };
        for [from, to] in self.named_moves() {
            if !(self.is_cell(from) && self.is_cell(to) && self.piece.joins(board, from, to)) {
                refuse!(not_a_move([from, to]));
            }
        }
        for &[from, to] in self.through_one_way.iter().chain(&self.avoid_one_way) {
            if !self.piece.connects(board, from, to) {
                refuse!(not_a_move([from, to]));
            }
        }
        let both_ways = self.avoid.iter().flat_map(|&[from, to]| [[from, to], [to, from]]);
        let barred = FxHashSet::from_iter(both_ways);
        let is_avoided = |cells: &&[Cell; 2]| self.avoid_one_way.contains(cells);
        let clash = self.through.iter().chain(&self.through_one_way).find(|m| barred.contains(*m));
        if let Some(&cells) = clash.or(self.through_one_way.iter().find(is_avoided)) {
            refuse!(QuestionError::MoveMadeAndAvoided { cells, board: board.plain() });
        }
        Ok(())
    }

    /// A graph can tell a cell's way in from its way out, or one piece from the other, but not both.
    /// Nor can it force a move and leave its direction open.
    fn check_directions(&self, verb: Verb) -> Result<()> {
        if self.is_one_way() && self.piece.by_turns().is_some() {
            refuse!(QuestionError::OneWayByTurns);
        }
        if verb == Verb::Puzzle && !self.avoid_one_way.is_empty() {
            refuse!(QuestionError::OneWayWall);
        }
        let is_undecided = |&&[one, other]: &&[Cell; 2]| {
            let is_named = [[one, other], [other, one]].map(|m| self.through_one_way.contains(&m));
            self.allows(one, other) && self.allows(other, one) && is_named == [false; 2]
        };
        if self.is_one_way()
            && !matches!(verb, Verb::Check | Verb::Solve)
            && let Some(&cells) = self.through.iter().find(is_undecided)
        {
            refuse!(QuestionError::MoveNeedsDirection { cells, board: self.board.plain() });
        }
        Ok(())
    }

    fn check_checkpoints(&self) -> Result<()> {
        let mut seen = FxHashSet::default();
        for (&cell, turn) in self.checkpoints.iter().zip(1..) {
            let board = || self.board.clone();
            if !self.is_cell(cell) {
                refuse!(QuestionError::ClueOffBoard { board: board(), cell, number: turn });
            }
            if !seen.insert(cell) {
                refuse!(QuestionError::CheckpointRepeated { board: board(), cell });
            }
        }
        Ok(())
    }

    /// Only a puzzle that is still to be set has words and no letters.
    fn check_words(&self, verb: Verb) -> Result<()> {
        let cells = self.board.cell_count() as usize;
        let letters = self.letters.len();
        if self.words.is_empty() {
            if letters > 0 {
                refuse!(QuestionError::NoWords);
            }
            return Ok(());
        }
        if self.words.len() > text::MAX_BYTES {
            refuse!(QuestionError::TextTooLong);
        }
        if letters != cells && verb != Verb::Puzzle {
            refuse!(QuestionError::LettersDoNotFit { board: self.board.clone(), letters });
        }
        if self.syllables().is_empty() {
            let cut = Cut::meant_by(&self.words);
            let count = cut.apply(&self.words).len();
            refuse!(QuestionError::TextDoesNotFit { board: self.board.clone(), cut, count });
        }
        Ok(())
    }

    /// With the ends and the route begun, the clues must be a partial numbering.
    pub fn check_clues(&self) -> Result<(), QuestionError> {
        if self.clues.is_empty() && self.checkpoints.is_empty() {
            return Ok(());
        }
        let mut numbers = FxHashMap::default();
        let mut cells = FxHashMap::default();
        for (cell, number) in self.pins() {
            self.check_clue((cell, number))?;
            let board = || self.board.clone();
            let holder = *cells.entry(number).or_insert(cell);
            if holder != cell {
                let cells = [(holder, None), (cell, None)];
                return Err(QuestionError::ClueRepeated { board: board(), number, cells });
            }
            let other = *numbers.entry(cell).or_insert(number);
            if other != number {
                let numbers = [other, number];
                return Err(QuestionError::TwoCluesOnCell { board: board(), cell, numbers });
            }
        }
        Ok(())
    }

    fn check_clue(&self, (cell, number): Clue) -> Result<(), QuestionError> {
        let board = || self.board.clone();
        if !self.is_cell(cell) {
            return Err(QuestionError::ClueOffBoard { board: board(), cell, number });
        }
        if !(1..=self.board.cell_count()).contains(&number) {
            return Err(QuestionError::ClueOutOfRange { board: board(), cell, number, line: None });
        }
        Ok(())
    }
}
