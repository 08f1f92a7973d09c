//! The five games are set, and each is held to a slow twin.

use crate::board::Cell;
use crate::command::solve::Solve;
use crate::notation::link::puzzle as link;
use crate::notation::write;
use crate::options::Options;
use crate::puzzle::advice::{self, Advice};
use crate::puzzle::checkpoints::Snag;
use crate::puzzle::set::{self, Made, Setting};
use crate::puzzle::solve::{Request, Verdict, solve};
use crate::puzzle::{Genre, Level};
use crate::question::Question;
use crate::run::{Control, Outcome};

fn setting(query: &str) -> Outcome<Setting> {
    set::set(&set::Request::from_options(&Options::from_query(query))?, &Control::silent())
}

fn made(query: &str) -> Made {
    setting(query).unwrap().made().unwrap_or_else(|| panic!("{query}")).clone()
}

/// The slow twin: backtracking from the first cell. It gives up on a route only when it breaks a
/// rule, or leaves a cell that nothing could enter and leave.
struct Twin<'a> {
    puzzle: &'a Question,
    moves: Vec<Vec<Cell>>,
    letters: Vec<String>,
    text: Vec<String>,
    numbers: Vec<u32>,
    path: Vec<Cell>,
    is_visited: Vec<bool>,
    found: Vec<Vec<Cell>>,
}

impl Twin<'_> {
    fn solutions(puzzle: &Question) -> Vec<Vec<Cell>> {
        let board = &puzzle.board;
        let is_move = |from, to| {
            let is_barred =
                puzzle.avoid.iter().any(|wall| wall.contains(&from) && wall.contains(&to));
            !board.is_hole(from) && puzzle.piece.connects(board, from, to) && !is_barred
        };
        let moves = |from| board.cells().filter(|&to| is_move(from, to)).collect();
        let mut letters = vec![String::new(); board.size() as usize];
        puzzle.lettered().for_each(|(cell, letter)| letters[cell as usize] = letter.to_lowercase());
        let mut twin = Twin {
            puzzle,
            moves: (0..board.size()).map(moves).collect(),
            letters,
            text: puzzle.syllables().iter().map(|part| part.text.to_lowercase()).collect(),
            numbers: puzzle.numbers(),
            path: Vec::new(),
            is_visited: vec![false; board.size() as usize],
            found: Vec::new(),
        };
        board.cells().for_each(|cell| twin.enter(cell));
        twin.found
    }

    fn may_enter(&self, cell: Cell) -> bool {
        let number = self.path.len() as u32 + 1;
        let given = self.numbers[cell as usize];
        let mut earlier = self.puzzle.checkpoints.iter().take_while(|&&other| other != cell);
        !self.is_visited[cell as usize]
            && (given == number || given == 0 && !self.numbers.contains(&number))
            && self
                .text
                .get(self.path.len())
                .is_none_or(|next| *next == self.letters[cell as usize])
            && (!self.puzzle.checkpoints.contains(&cell)
                || earlier.all(|&other| self.is_visited[other as usize]))
    }

    fn strands_a_cell(&self, head: Cell) -> bool {
        let last = self.puzzle.board.cell_count();
        let has_fixed_end = self.numbers.contains(&last);
        self.puzzle.board.cells().filter(|&cell| !self.is_visited[cell as usize]).any(|cell| {
            let is_way = |&&other: &&Cell| other == head || !self.is_visited[other as usize];
            let is_passage = has_fixed_end && self.numbers[cell as usize] != last;
            self.moves[cell as usize].iter().filter(is_way).count() <= usize::from(is_passage)
        })
    }

    fn enter(&mut self, cell: Cell) {
        if !self.may_enter(cell) {
            return;
        }
        self.path.push(cell);
        self.is_visited[cell as usize] = true;
        if self.path.len() == self.puzzle.board.cell_count() as usize {
            if !self.puzzle.closed || self.moves[cell as usize].contains(&self.path[0]) {
                self.found.push(self.path.clone());
            }
        } else if !self.strands_a_cell(cell) {
            self.moves[cell as usize].clone().into_iter().for_each(|next| self.enter(next));
        }
        self.is_visited[cell as usize] = false;
        self.path.pop();
    }
}

/// Without the numbers that only help a player to read a word tour.
fn assert_unique(query: &str) -> Made {
    let made = made(query);
    let is_worded = Genre::of(&made.puzzle) == Genre::Words;
    let bare = if is_worded { made.puzzle.with_clues(Vec::new()) } else { made.puzzle.clone() };
    assert_eq!(Twin::solutions(&bare), [&made.solution.cells[..]], "{query}");
    made
}

const GAMES: [&str; 12] = [
    "game=knight&board=5x5",
    "game=hidato&board=4x5",
    "game=numbrix&board=6x6",
    "game=numbrix&board=5x5&avoid=a1-b1,c3-c4",
    "game=checkpoints&board=6x6",
    "game=checkpoints&board=6x6&walls",
    "game=checkpoints&board=4x6&closed&walls",
    "game=checkpoints&board=4x4&wrap=files&walls",
    "in-order&board=5x5&walls",
    "game=words&board=fit",
    "board=4x5&piece=king&words=Look before: you leap, Abc",
    "board=3x10&closed&words=Mississippi misses its pips, as it is",
];

#[test]
fn every_game_has_one_solution_at_every_level() {
    for game in GAMES {
        for (level, seed) in Level::ALL.into_iter().zip(0..) {
            let made = assert_unique(&format!("{game}&level={}&seed={seed}", level.name()));
            let solved = solve(&Request::new(made.puzzle), &Control::silent()).unwrap();
            assert_eq!(solved.verdict, Verdict::Unique(Some(made.level)), "{game}");
            assert!(made.level <= level);
        }
    }
}

#[test]
fn every_game_on_ten_by_ten_has_one_solution() {
    let words = format!("words={}", "the quick brown fox jumps over ".repeat(4));
    for game in ["game=knight", "game=hidato", "game=numbrix", "game=checkpoints&walls", &words] {
        assert_unique(&format!("{game}&board=10x10&level=easy"));
    }
}

#[test]
fn a_game_is_read_back_from_its_link_and_from_its_grid() {
    for game in GAMES {
        let Made { puzzle, .. } = made(&format!("{game}&level=hard"));
        let word = link::encode(&puzzle);
        assert_eq!(link::decode(&word).as_ref(), Ok(&puzzle), "{game}");
        let mut options = Options::default();
        if !puzzle.words.is_empty() {
            options.push("words", &puzzle.words);
        }
        for text in [word, write::clues(&puzzle, true)] {
            let read =
                Solve::of(Solve::clues(text.as_bytes(), &options).unwrap(), &options).unwrap();
            assert_eq!(link::encode(&read.request.puzzle), link::encode(&puzzle), "{text}");
        }
    }
}

#[test]
fn hints_lead_through_a_line_with_a_reason_at_each_step() {
    for game in ["game=checkpoints&board=6x6&walls&level=hard", "game=words&board=fit&level=hard"] {
        let Made { puzzle, solution, .. } = made(game);
        let mut request = advice::Request { puzzle, entries: Vec::new() };
        while let Advice::Next(hint) = advice::advise(&request, &Control::silent()).unwrap() {
            assert_eq!(hint.cell, solution.cells[hint.number as usize - 1]);
            assert!(hint.wrong_turns.iter().all(|turn| turn.snag != Snag::Unseen));
            assert!(hint.describe(&request.puzzle).contains(&solution.board.name(hint.cell)));
            request.entries.push((hint.cell, hint.number));
        }
        assert_eq!(request.entries.len() + request.puzzle.pins().len(), solution.cells.len());
    }
}

#[test]
fn a_text_that_no_grid_spells_once_is_told_why() {
    let kind = |query: &str| match setting(query) {
        Ok(Setting::Made(_)) => "made",
        Ok(Setting::None(_)) => "no tour",
        Ok(Setting::Ambiguous(why)) => why.kind(),
        Err(halt) => halt.kind(),
    };
    assert_eq!(kind("board=3x4&words=Step on, no pets"), "text-reads-backwards");
    assert_eq!(kind("board=3x3&holes=b2&closed&words=abcdabcd"), "text-reads-round");
    assert_eq!(kind("board=3x3&holes=b2&words=aaaaaaab"), "every-grid-ambiguous");
    assert_eq!(kind("board=4x4&words=abcdefghijklmnop"), "no tour");
    assert_eq!(kind("board=3x4&words=short"), "text-does-not-fit");
    assert_eq!(kind("board=fit&words=?!"), "no-words");
    assert_eq!(kind("board=fit&words=abcdefghi&closed"), "no-board-fits");
    assert_eq!(kind("board=8x8&game=words"), "no-saying-fits");
    assert_eq!(kind("board=3x4&game=words&walls"), "conflicting-options");
}

#[test]
fn a_text_of_any_length_finds_its_board() {
    for length in (2..=40).chain([64, 77]) {
        let words = String::from_iter(('一'..).take(length));
        let Made { puzzle, .. } = made(&format!("board=fit&words={words}"));
        assert_eq!(puzzle.letters.len(), length);
        assert!(puzzle.board.holes().len() <= 7, "{length}");
    }
}

#[test]
fn a_grid_of_syllables_cuts_a_text_that_has_no_hyphens() {
    let Made { puzzle, solution, .. } = made("board=fit&words=Mor-gen-stund hat Gold im Mund-e");
    let options = Options::from_query("words=Morgenstund hat Gold im Munde!");
    let clues = Solve::clues(write::clues(&puzzle, true).as_bytes(), &options).unwrap();
    let solved = solve(&Solve::of(clues, &options).unwrap().request, &Control::silent()).unwrap();
    assert_eq!(solved.tours, [solution]);
}
