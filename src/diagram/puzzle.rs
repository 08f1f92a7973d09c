//! A puzzle as it is printed: ruled cells with room to write in. Also the picture of a piece's move.

use super::letters::{breadth, runs_leftwards};
use super::marks::passes_over_cells;
use super::{Ink, Picture, Point, Rect, Scene, Shape, Theme};
use crate::board::{self, Board, Cell, Leap, Piece};
use crate::puzzle::Genre;
use crate::question::Question;
use crate::question::text::Syllable;
use crate::tour::Route;
use std::rc::Rc;

/// The widths of lines, in cells.
const RULE: f64 = 0.015;
const BORDER: f64 = 0.05;
const ROUTE: f64 = 0.06;
const TRAIL: f64 = 0.2;
const MARGIN: f64 = 0.1;
/// The size of what is written in a cell, unless it would then be broader than [`TEXT_ROOM`].
const TEXT_SIZE: f64 = 0.5;
const TEXT_ROOM: f64 = 0.8;
/// Of the disc round a checkpoint.
const CHECKPOINT_RADIUS: f64 = 0.32;
/// The size of a letter's number, and how far it stands from the centre, both across and up.
const CORNER_SIZE: f64 = 0.2;
const CORNER_OFFSET: f64 = 0.34;
/// The room for a letter of a word tour's text, for a syllable, and from one line to the next.
const LETTER_BLANK: f64 = 0.4;
const SYLLABLE_BLANK: f64 = 0.8;
const BLANK_LEADING: f64 = 0.6;
/// A longer leap has no picture, since its cells would be too small to count.
const LONGEST_PICTURED: u32 = 5;
/// A rider is shown going at least so many cells, and at least two of its leaps.
const SHORTEST_RIDE: u32 = 3;

/// The shapes on a board, which are to be added from the bottom up.
struct Sheet {
    scene: Scene,
    shapes: Vec<Shape>,
    /// Of all that is drawn.
    height: f64,
}

impl Sheet {
    /// Ruled, with these cells shaded.
    fn new(board: &Board, piece: &Piece, shaded: impl Iterator<Item = Cell>) -> Self {
        let route = Route { board: board.clone(), piece: piece.clone(), cells: Vec::new() };
        let scene = Scene::new(Rc::new(route), false);
        let mut sheet = Self { height: scene.layout.height, scene, shapes: Vec::new() };
        // Only ruled layers show which of their edges are joined.
        if sheet.scene.is_shaped() && (board.flat().is_some() || board.wraps() == 0) {
            sheet.rule_each_cell(&Vec::from_iter(shaded));
        } else {
            let holes = board.holes().iter().map(|&hole| (hole, Ink::Muted));
            let filled = holes.chain(shaded.map(|cell| (cell, Ink::DarkCell)));
            sheet.shapes.extend(filled.map(|(cell, ink)| sheet.scene.tile(cell, 1.0, ink)));
            sheet.rule(board);
        }
        sheet.scene.joins(&mut sheet.shapes);
        sheet
    }

    /// `shaded` is ascending.
    fn rule_each_cell(&mut self, shaded: &[Cell]) {
        let board = &self.scene.route.board;
        for cell in board.cells() {
            let fill = if shaded.binary_search(&cell).is_ok() { Ink::DarkCell } else { Ink::Paper };
            self.shapes.push(self.scene.ruled_tile(cell, 1.0, fill, Ink::Muted));
        }
        let places = Vec::from_iter(0..board.size());
        self.scene.border(&places, BORDER, Ink::Text, &mut self.shapes);
    }

    fn line(&mut self, points: Vec<Point>, width: f64, ink: Ink) {
        self.shapes.push(Shape::Line { points, width, ink, dashed: false });
    }

    /// An edge that is joined to the opposite one is broken.
    fn rule(&mut self, board: &Board) {
        let (files, ranks) = (self.scene.layout.across.layer(), self.scene.layout.down.layer());
        let is_joined = |from_last: usize| {
            let axis = board.sides().len().checked_sub(from_last);
            axis.is_some_and(|axis| board.wraps_on(axis))
        };
        let (joins_files, joins_ranks) = (is_joined(1), is_joined(2));
        for first in (0..board.size()).step_by((files * ranks) as usize) {
            let Rect { x: left, y: top, .. } = Rect::around(self.scene.layout.centre(first), 1.0);
            let upright = |file: u32| {
                let x = left + f64::from(file);
                vec![(x, top), (x, top + f64::from(ranks))]
            };
            let level = |rank: u32| {
                let y = top + f64::from(rank);
                vec![(left, y), (left + f64::from(files), y)]
            };
            for points in (1..files).map(upright).chain((1..ranks).map(level)) {
                self.line(points, RULE, Ink::Muted);
            }
            let sides = [0, files].map(|file| (upright(file), joins_files));
            let ends = [0, ranks].map(|rank| (level(rank), joins_ranks));
            for (points, dashed) in sides.into_iter().chain(ends) {
                self.shapes.push(Shape::Line { points, width: BORDER, ink: Ink::Text, dashed });
            }
        }
    }

    /// The answer's line is pale, so that what is written over it can be read.
    fn moves(&mut self, puzzle: &Question, answer: Option<&Route>, width: f64) {
        if let Some(Route { cells, .. }) = answer {
            let cells = cells.iter().chain(cells.first().filter(|_| puzzle.closed));
            for piece in self.scene.pieces(&Vec::from_iter(cells.copied())) {
                self.line(piece, width, Ink::Wash(0));
            }
        }
        for &wall in &puzzle.avoid {
            self.scene.wall(wall, &mut self.shapes);
        }
    }

    fn write(&mut self, at: Point, text: impl ToString, size: f64, bold: bool) {
        self.shapes.push(Shape::Text { at, text: text.to_string(), size, ink: Ink::Text, bold });
    }

    /// Under the board, a rule for each letter of the text, with a gap between words.
    fn blanks(&mut self, syllables: &[Syllable], is_answered: bool) {
        let is_short = syllables.iter().all(|syllable| breadth(syllable.text) <= 1.0);
        let pitch = if is_short { LETTER_BLANK } else { SYLLABLE_BLANK };
        let is_leftwards = syllables.iter().any(|syllable| syllable.text.contains(runs_leftwards));
        let width = self.scene.layout.width;
        self.height += self.scene.join_margin();
        let mut used = f64::INFINITY;
        for word in syllables.chunk_by(|_, next| !next.starts_word) {
            used += LETTER_BLANK;
            for (place, syllable) in word.iter().enumerate() {
                let needed = (if place == 0 { word.len() } else { 1 }) as f64 * pitch;
                // A word that just fits has a little slack for each letter after its first.
                let slack = if place == 0 { MARGIN / 4.0 } else { MARGIN / 2.0 };
                if used + needed > width + slack {
                    self.height += BLANK_LEADING;
                    used = 0.0;
                }
                let along = used + pitch / 2.0;
                let (x, y) = (if is_leftwards { width - along } else { along }, self.height);
                let half = (pitch - MARGIN) / 2.0;
                self.line(vec![(x - half, y), (x + half, y)], RULE, Ink::Text);
                if is_answered {
                    let size = (LETTER_BLANK * TEXT_ROOM).min(pitch / breadth(syllable.text));
                    self.write((x, y - LETTER_BLANK / 2.0), syllable.text, size, false);
                }
                used += pitch;
            }
        }
    }

    fn disc(&mut self, cell: Cell, radius: f64, fill: Ink) {
        let centre = self.scene.layout.centre(cell);
        self.shapes.push(Shape::Dot { centre, radius, fill, rim: Ink::Text });
    }

    fn finish(self, title: String, theme: Theme) -> Picture {
        let margin = MARGIN.max(self.scene.join_margin());
        let width = self.scene.layout.width + 2.0 * margin;
        let height = self.height + 2.0 * margin;
        Picture::new(title, theme, Rect { x: -margin, y: -margin, width, height }, self.shapes)
    }
}

/// The size at which a text fits a cell.
fn fitting(text: &str) -> f64 {
    TEXT_SIZE.min(TEXT_ROOM / breadth(text))
}

/// The cells whose numbers are given, in reading order, however the puzzle lists them.
fn pinned(puzzle: &Question) -> impl Iterator<Item = Cell> {
    (0..).zip(puzzle.numbers()).filter(|&(_, number)| number > 0).map(|(cell, _)| cell)
}

/// The given numbers are bold, on shaded cells.
fn numbered(puzzle: &Question, answer: Option<&Route>) -> Sheet {
    let mut sheet = Sheet::new(&puzzle.board, &puzzle.piece, pinned(puzzle));
    sheet.moves(puzzle, answer, ROUTE);
    let given = puzzle.numbers();
    let numbers = answer.map_or(given.clone(), Route::numbers);
    let size = fitting(&puzzle.board.cell_count().to_string());
    for (cell, number) in (0..).zip(numbers).filter(|&(_, number)| number > 0) {
        sheet.write(sheet.scene.layout.centre(cell), number, size, given[cell as usize] > 0);
    }
    sheet
}

/// The checkpoints are ringed. The answer is its line alone.
fn with_checkpoints(puzzle: &Question, answer: Option<&Route>) -> Sheet {
    let mut sheet = Sheet::new(&puzzle.board, &puzzle.piece, std::iter::empty());
    let is_leaper = passes_over_cells(&puzzle.piece);
    sheet.moves(puzzle, answer, if is_leaper { ROUTE } else { TRAIL });
    let size = 2.0 * CHECKPOINT_RADIUS * fitting(&puzzle.checkpoints.len().to_string());
    for (cell, turn) in puzzle.shown_numbers() {
        sheet.disc(cell, CHECKPOINT_RADIUS, Ink::Paper);
        sheet.write(sheet.scene.layout.centre(cell), turn, size, true);
    }
    sheet
}

/// A letter whose place in the text is known has that number in its corner.
fn lettered(puzzle: &Question, answer: Option<&Route>) -> Sheet {
    let mut sheet = Sheet::new(&puzzle.board, &puzzle.piece, pinned(puzzle));
    sheet.moves(puzzle, answer, ROUTE);
    let given = puzzle.numbers();
    let numbers = answer.map_or(given.clone(), Route::numbers);
    let size = puzzle.letters.iter().map(|letter| fitting(letter)).fold(TEXT_SIZE, f64::min);
    for (cell, letter) in puzzle.lettered() {
        let is_given = given[cell as usize] > 0;
        sheet.write(sheet.scene.layout.centre(cell), letter, size, is_given);
        if let number @ 1.. = numbers[cell as usize] {
            sheet.write(
                sheet.scene.layout.nook(cell, CORNER_OFFSET),
                number,
                CORNER_SIZE,
                is_given,
            );
        }
    }
    sheet.blanks(&puzzle.syllables(), answer.is_some());
    sheet
}

impl Picture {
    /// Nothing of the answer is in it, unless that is given.
    pub fn of_puzzle(puzzle: &Question, answer: Option<&Route>, theme: Theme) -> Self {
        let genre = Genre::of(puzzle);
        let sheet = match genre {
            Genre::Knight | Genre::Hidato | Genre::Numbrix => numbered(puzzle, answer),
            Genre::Checkpoints => with_checkpoints(puzzle, answer),
            Genre::Words => lettered(puzzle, answer),
        };
        let state = if answer.is_some() { ", with its answer" } else { "" };
        sheet.finish(format!("{} on {}{state}", genre.title(), puzzle.board.title()), theme)
    }

    /// A piece, with a line to each cell that it can reach, among cells like this board's. Of two by
    /// turns, the second has broken lines. Whirling is not shown, since it depends on the place.
    pub fn of_move(piece: &Piece, among: &Board, theme: Theme) -> Option<Self> {
        let piece = &piece.clone().with_whirling(false);
        let length = |&(a, b): &Leap| if among.has_squares() { b } else { a + b };
        let leap = piece.every_leap().iter().map(length).max()?;
        if leap > LONGEST_PICTURED {
            return None;
        }
        let reach = if piece.has_rides() { SHORTEST_RIDE.max(2 * leap) } else { leap };
        let board = if among.has_squares() {
            Board::rectangle(2 * reach + 1, 2 * reach + 1).ok()?
        } else {
            Board::shaped(board::Shape::Hexagon(reach + 1)).ok()?
        };
        let middle = board.size() / 2;
        let mut targets = Vec::new();
        piece.moves_from(&board, middle, &mut targets);
        let mut sheet = Sheet::new(&board, piece, targets.iter().copied());
        for &target in &targets {
            let points = [middle, target].map(|cell| sheet.scene.layout.centre(cell)).into();
            let dashed =
                piece.by_turns().is_some_and(|two| two[1].connects(&board, middle, target));
            sheet.shapes.push(Shape::Line { points, width: ROUTE, ink: Ink::Text, dashed });
        }
        targets.iter().for_each(|&target| sheet.disc(target, 0.2, Ink::Paper));
        sheet.disc(middle, 0.3, Ink::Text);
        let title = match piece.by_turns() {
            Some(_) => "From the black dot, take a whole line and a broken one by turns",
            None => "From the black dot, you may go to any ring",
        };
        Some(sheet.finish(title.into(), theme))
    }
}
