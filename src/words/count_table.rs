//! What a count is of: its question, the columns of its table, and its shards.

use crate::board::{Cell, counted, thousands};
use crate::count::frontier::Column;
use crate::count::frontier::shard::Findings;
use crate::count::{Family, Request};
use crate::search::Turn;
use std::fmt;

impl Column {
    /// Its field in the JSON. For a symmetry, it is the value of the option too.
    pub fn key(self) -> &'static str {
        match self {
            Self::All => "diagrams",
            Self::Having(Turn::Half) => "half",
            Self::Having(Turn::Quarter) => "quarter",
            Self::Having(Turn::Mirror) => "mirror",
            Self::Having(Turn::Eulerian) => "eulerian",
            Self::Having(Turn::Bergholtian) => "bergholtian",
            Self::Distinct => "geometric",
        }
    }

    /// A heading, and what is under it.
    pub fn title(self) -> (&'static str, &'static str) {
        match self {
            Self::All => ("All", "Every diagram."),
            Self::Having(Turn::Half) => ("Half-turn", "They look the same upside down."),
            Self::Having(Turn::Eulerian) => {
                ("Eulerian", "Of those, the turn carries the tour along itself.")
            }
            Self::Having(Turn::Bergholtian) => ("Bergholtian", "Of those, the turn reverses it."),
            Self::Having(Turn::Quarter) => ("Quarter-turn", "They look the same from each side."),
            Self::Having(Turn::Mirror) => {
                ("Mirror", "They look the same left for right, or top for bottom.")
            }
            Self::Distinct => {
                ("Distinct", "A tour, its rotations and its reflections count as one.")
            }
        }
    }
}

impl Request {
    /// "distinct closed tours of the knight on 6×6, with a quarter turn".
    pub fn subject(&self, is_one: bool) -> String {
        let board = &self.board;
        let family = match self.families[0] {
            Family::Diagrams => "",
            Family::Directed => "directed ",
            Family::Geometric => "distinct ",
            Family::Symmetric => "distinct centrosymmetric ",
            Family::EdgeHugging => "distinct edge-hugging ",
            Family::SquaresAndDiamonds => "distinct squares-and-diamonds ",
        };
        let closed = if self.closed { "closed " } else { "" };
        let tours = if is_one { "tour" } else { "tours" };
        let piece = self.piece.title();
        let mut text = format!("{family}{closed}{tours} of the {piece} on {}", board.description());
        for (word, cell) in [("from", self.start), ("to", self.end)] {
            text.extend(cell.map(|cell| format!(" {word} {}", board.name(cell))));
        }
        for (word, moves) in [("through", &self.through), ("avoiding", &self.avoid)] {
            text.extend(
                (!moves.is_empty()).then(|| format!(", {word} {}", self.moves(moves, ", "))),
            );
        }
        text.extend(
            (!self.clues.is_empty())
                .then(|| format!(", with {}", counted(self.clues.len(), "clue"))),
        );
        text.extend(self.symmetry.map(|turn| format!(", unchanged by the {}", turn.title())));
        text
    }

    /// The board and the conditions but for the symmetry, as `quarte count` takes them. A shard's
    /// file is known by these, so they never change.
    pub fn arguments(&self) -> String {
        let Self { board, piece, .. } = self;
        let last = board.sides().len() - 1;
        let wrap = match (board.wraps_on(last), last > 0 && board.wraps_on(last - 1)) {
            (false, false) => "",
            (true, false) => "files",
            (false, true) => "ranks",
            (true, true) => "both",
        };
        let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&c| board.name(c))).join(",");
        let mut text = format!("{board} --piece {piece}");
        for (flag, is_set) in [("euclidean", piece.is_euclidean()), ("closed", self.closed)] {
            text.extend(is_set.then(|| format!(" --{flag}")));
        }
        for (option, value) in [
            ("start", names(self.start.as_slice())),
            ("end", names(self.end.as_slice())),
            ("holes", names(board.holes())),
            ("wrap", wrap.into()),
            ("through", self.moves(&self.through, ",")),
            ("avoid", self.moves(&self.avoid, ",")),
        ] {
            text.extend((!value.is_empty()).then(|| format!(" --{option} {value}")));
        }
        text
    }

    fn moves(&self, moves: &[[Cell; 2]], between: &str) -> String {
        let name = |ends: &[Cell; 2]| ends.map(|cell| self.board.name(cell)).join("-");
        Vec::from_iter(moves.iter().map(name)).join(between)
    }
}

/// A sentence on whether the shards make a count.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((question, shards)) = &self.plan else {
            return f.write_str("Incomplete: no shard of a count was found.");
        };
        let question = question.replace(char::is_control, "\u{fffd}");
        let shards = counted(*shards as usize, "shard");
        match (&self.count, self.missing.len()) {
            (Some(_), _) => write!(f, "Complete: the count of {question}, from {shards}."),
            (None, 0) => f.write_str(
                "Incomplete: no shard is missing, but the faulty files must be mended or left out.",
            ),
            (None, missing) => {
                write!(
                    f,
                    "Incomplete: the count of {question} lacks {} of its {shards}.",
                    thousands(missing)
                )
            }
        }
    }
}
