//! The first lessons, and the text in which a learner's wins outlast the tab.

use super::attempt::{Attempt, written};
use quarte::board::{Board, Cell};
use std::collections::{BTreeMap, BTreeSet};

/// The first line of the kept text. `docs/formats.md` describes the rest.
const HEADING: &str = "quarte-lessons 1";

/// What the board shows of the moves that are open.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    /// Each, with its two legs.
    Legs,
    Moves,
    /// Each, with its number of exits.
    Exits,
}

pub struct Lesson {
    /// It also names the lesson, in an address and in storage.
    pub board: &'static str,
    holes: &'static str,
    /// Empty if the learner chooses.
    start: &'static str,
    pub title: &'static str,
    pub task: &'static str,
    /// What is said while all is well.
    pub tip: &'static str,
    pub help: Help,
}

pub const LESSONS: [Lesson; 6] = [
    Lesson {
        board: "3x3",
        holes: "b2",
        start: "a1",
        title: "The knight’s jump",
        task: "Jump to every square, but to none twice.",
        tip: "A knight jumps in an L: two squares one way, then one to the side. Tap a green square.",
        help: Help::Legs,
    },
    Lesson {
        board: "3x4",
        holes: "",
        start: "a1",
        title: "Choose your way",
        task: "Visit all 12 squares. Now the choices matter.",
        tip: "Tap a green square. If you get stuck, you can always go back.",
        help: Help::Moves,
    },
    Lesson {
        board: "4x5",
        holes: "",
        start: "a1",
        title: "Count the exits",
        task: "Visit awkward squares while you can.",
        tip: "A square’s exits are the jumps that lead on from it. Take the one with the fewest.",
        help: Help::Exits,
    },
    Lesson {
        board: "5x5",
        holes: "",
        start: "",
        title: "Choose your start",
        task: "Visit all 25 squares. Not every start will do.",
        tip: "Take the square with the fewest exits, and keep to the edge while you can.",
        help: Help::Exits,
    },
    Lesson {
        board: "6x6",
        holes: "",
        start: "",
        title: "Round the edge",
        task: "Visit all 36 squares, from any start you like.",
        tip: "A corner has only two ways in or out. When you can jump into one, do.",
        help: Help::Exits,
    },
    Lesson {
        board: "8x8",
        holes: "",
        start: "",
        title: "The chessboard",
        task: "All 64 squares: a 1,000-year-old puzzle.",
        tip: "Take the square with the fewest exits. In a tie, take the one farther from the middle.",
        help: Help::Exits,
    },
];

impl Lesson {
    pub fn opening(&self) -> Attempt {
        let mut route = written(self.board, self.start);
        let holes = written(self.board, self.holes).cells;
        route.board = route.board.clone().with_holes(holes).unwrap_or(route.board);
        let given = route.cells.len();
        Attempt::new(route, given)
    }

    pub fn size(&self) -> String {
        self.board.replace('x', "×")
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wins {
    /// The boards of the lessons that have been won.
    pub lessons: BTreeSet<String>,
    /// For each start on the chessboard, the fewest mistakes in a tour from it in practice.
    pub practice: BTreeMap<Cell, u32>,
}

impl Wins {
    /// The place of the first lesson that is not won, or else of the last.
    pub fn next_lesson(&self) -> usize {
        let next = LESSONS.iter().position(|lesson| !self.lessons.contains(lesson.board));
        next.unwrap_or(LESSONS.len() - 1)
    }

    pub fn note_practice(&mut self, start: Cell, mistakes: u32) {
        let best = self.practice.entry(start).or_insert(mistakes);
        *best = mistakes.min(*best);
    }

    pub fn to_text(&self) -> String {
        let mut text = format!("{HEADING}\n");
        for board in &self.lessons {
            text += &format!("won {board}\n");
        }
        for (&start, mistakes) in &self.practice {
            text += &format!("best {} {mistakes}\n", Board::chess().name(start));
        }
        text
    }

    /// `None` unless every line is understood. Such a text must be left alone.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut wins = Self::default();
        for line in text.strip_prefix(HEADING)?.strip_prefix('\n')?.lines() {
            match Vec::from_iter(line.split(' '))[..] {
                ["won", board] => _ = wins.lessons.insert(board.into()),
                ["best", start, mistakes] => {
                    let start = Board::chess().parse_square(start).ok()?;
                    wins.note_practice(start, mistakes.parse().ok()?);
                }
                _ => return None,
            }
        }
        Some(wins)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Model;
    use super::super::attempt::Step;
    use super::super::methods::Method;
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/samples/lessons-v1.txt");

    #[test]
    fn each_lesson_can_be_won_by_taking_the_fewest_exits() {
        for lesson in LESSONS {
            let mut attempt = lesson.opening();
            assert_eq!(attempt.given, usize::from(!lesson.start.is_empty()));
            if attempt.given == 0 {
                attempt.apply(Step::Pick(0));
            }
            while let Some(cell) = Method::Warnsdorff.choice(&attempt.route) {
                attempt.apply(Step::Pick(cell));
            }
            assert_eq!(attempt.route.check().fault, None, "{}", lesson.board);
        }
    }

    #[test]
    fn version_1_is_written_and_read_whole() {
        let mut wins = Wins::default();
        wins.lessons.extend(["3x3".into(), "3x4".into(), "5x5".into()]);
        for (start, mistakes) in [(0, 3), (0, 5), (63, 2), (63, 0)] {
            wins.note_practice(start, mistakes);
        }
        assert_eq!((wins.to_text().as_str(), wins.next_lesson()), (SAMPLE, 2));
        assert_eq!(Wins::from_text(SAMPLE), Some(wins));
        assert_eq!(Wins::from_text(&SAMPLE.replace(HEADING, "quarte-lessons 12")), None);
        assert_eq!(Wins::from_text(&format!("{SAMPLE}stars 3\n")), None);
    }
}
