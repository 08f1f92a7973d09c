//! Asks the sheet for a puzzle's clues, or for a board, which is clues without a number.
//!
//! A few scattered numbers prove nothing, so nothing is inferred from them. Each way that the text
//! could be read is a candidate. Sizes, titles and labels must agree with it; if several remain, the
//! highest clue may settle it; and otherwise the text is refused.

mod choice;
mod decision;
mod grid;
mod letters;
mod listed;
mod marks;
mod puzzle;
mod ranks;
mod remark;
mod remarks;
mod size;

use super::account::{self, Account, Use};
use super::scan::sheet::Sheet;
use super::scan::text::Text;
use super::scan::{Asker, Reader};
use super::tours::Routes;
use super::{
    Axes, Context, FEW, Flaw, Form, GridEntry, Hints, Purpose, ReadError, Reading, decode,
};
use crate::board::{Board, Cell, Piece};
use crate::error::{Result, refuse};
use crate::tour::Route;
use crate::words::counted;
use decision::Decision;
pub use letters::read_letters;
use serde::{Deserialize, Serialize};

/// A board with some of its cells numbered, and how the text was read as that. The numbers are as
/// they were typed, and may repeat or be too great.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clues {
    pub board: Board,
    pub piece: Piece,
    pub closed: bool,
    /// Their numbers count from 1. The line is 0 where the text has none for it.
    pub entries: Vec<GridEntry>,
    /// Whether the numbers are checkpoints, and give only the order of visits.
    pub is_in_order: bool,
    /// The moves that are barred in either direction, and in one.
    pub walls: [Vec<[Cell; 2]>; 2],
    /// Of a word tour, in reading order.
    pub letters: Vec<String>,
    /// Only a link has them.
    pub words: String,
    pub form: Form,
    decisions: Vec<Decision>,
}

impl Clues {
    fn new(board: Board, entries: Vec<GridEntry>, form: Form) -> Self {
        Self {
            board,
            piece: Piece::knight(),
            closed: false,
            entries,
            is_in_order: false,
            walls: Default::default(),
            letters: Vec::new(),
            words: String::new(),
            form,
            decisions: Vec::new(),
        }
    }

    /// Each cell of a route is a clue.
    fn of_reading(reading: Reading, keeps_piece: bool) -> Result<Self> {
        let is_grid = matches!(reading.how.form, Form::Grid { .. });
        let lined = match &reading.flaw {
            Some(Flaw::Unreadable(error)) => return Err(error.clone()),
            Some(Flaw::NumberRepeated { first, second, .. }) if is_grid => vec![*first, *second],
            Some(Flaw::NumberTooGreat { entry, .. }) if is_grid => vec![*entry],
            Some(Flaw::NumberMissing { .. }) if is_grid => Vec::new(),
            _ if reading.is_whole() => Vec::new(),
            _ => refuse!(ReadError::RouteWithoutOrder {
                flaw: reading.flaw_text().unwrap_or_default()
            }),
        };
        let entry = |(cell, number)| {
            let line = lined.iter().find(|entry| entry.cell == cell).map_or(0, |entry| entry.line);
            GridEntry { number, cell, line }
        };
        let Route { board, piece, cells } = reading.route;
        let entries = match reading.numbers {
            Some(numbers) => (0..).zip(numbers).filter(|clue| clue.1 > 0).map(entry).collect(),
            None => cells.into_iter().zip(1..).map(entry).collect(),
        };
        let mut clues = Self::new(board, entries, reading.how.form);
        if keeps_piece || matches!(clues.form, Form::Json | Form::Link) {
            clues.piece = piece;
        }
        Ok(clues)
    }

    fn turned(mut self, axes: Axes) -> Self {
        for entry in &mut self.entries {
            entry.cell = axes.turn().cell(&self.board, entry.cell);
        }
        let image = |cell| axes.turn().cell(&self.board, cell);
        self.walls.iter_mut().flatten().for_each(|wall| *wall = wall.map(image));
        let mut letters = Vec::from_iter(self.board.cells().map(image).zip(self.letters));
        letters.sort();
        self.letters = letters.into_iter().map(|lettered| lettered.1).collect();
        self.board = axes.turn().board(&self.board);
        self.decisions.push(Decision::Turned(axes));
        self
    }

    /// Whether the text names its piece, other than by leaving it the knight.
    pub fn names_piece(&self) -> bool {
        let is_named = |decision: &Decision| matches!(decision, Decision::PieceNamed { .. });
        !self.piece.is_knight() || self.form == Form::Link || self.decisions.iter().any(is_named)
    }

    /// Whether it is a grid with gaps in its numbers, or hardly any, and so no route.
    pub fn is_sparse(&self) -> bool {
        let is_route = self.highest() as usize == self.entries.len() && self.entries.len() >= FEW;
        let is_drawn =
            matches!(self.form, Form::Grid { .. } | Form::ListedClues { .. } | Form::ClueSquares);
        let is_of_a_game = self.is_in_order || !self.letters.is_empty();
        is_of_a_game || (is_drawn && !is_route) || self.highest() as usize > self.entries.len()
    }

    fn highest(&self) -> u32 {
        self.entries.iter().map(|entry| entry.number).max().unwrap_or(0)
    }

    /// Sentences on how the text was read, for the board and the piece of this route.
    pub fn how_text(&self, route: &Route) -> String {
        let setting = route.setting();
        let form = match self.form {
            Form::Grid { layout, base: 1 } => layout.to_string(),
            form => form.to_string(),
        };
        let clues = match self.entries.len() {
            0 => String::new(),
            count if self.is_in_order => format!(", with {}", counted(count, "checkpoint")),
            count => format!(", with {}", counted(count, "clue")),
        };
        let decisions = self.decisions.iter().map(|decision| format!(" {decision}"));
        format!("Read as {form}, for {setting}{clues}.{}", String::from_iter(decisions))
    }

    /// The form's stable name, in lower case with hyphens.
    pub fn kind(&self) -> &'static str {
        self.form.into()
    }
}

/// The one puzzle or board in the input. The piece is the one given, or else the one that the text
/// names, or else the knight.
pub fn read_clues(bytes: &[u8], hints: &Hints) -> Result<Clues> {
    Ok(run(bytes, hints, false)?.0)
}

/// As [`read_clues`], with what became of each number and square.
pub fn read_clues_with_account(bytes: &[u8], hints: &Hints) -> Result<(Clues, Account)> {
    run(bytes, hints, true)
}

fn run(bytes: &[u8], hints: &Hints, keeps_account: bool) -> Result<(Clues, Account)> {
    let text = decode(bytes)?;
    let written = hints.as_written();
    let (found, spans) = match puzzle::linked(&text, &written) {
        Some(clues) => ((clues?, Vec::new()), Vec::new()),
        None => find(&text, &written, keeps_account)?,
    };
    corrected(found, hints, text, spans)
}

/// After the user's word on the piece and the axes.
fn corrected(
    (mut clues, mut uses): Found,
    hints: &Hints,
    text: String,
    spans: Vec<std::ops::Range<u32>>,
) -> Result<(Clues, Account)> {
    let euclidean = hints.euclidean || clues.piece.is_euclidean();
    let whirling = hints.whirling || clues.piece.whirls();
    clues.piece =
        Hints { euclidean, whirling, ..hints.clone() }.piece_on(&clues.board, clues.piece);
    clues.piece.check_on_shape(&clues.board)?;
    if let Some(axes) = hints.axes {
        account::turn(&mut uses, axes, &clues.board);
        clues = clues.turned(axes);
    }
    Ok((clues, Account::new(text, spans, vec![uses])))
}

/// With the tokens that it took.
type Found = (Clues, Vec<Use>);

/// Also gives where each token lies, if an account is kept.
fn find(
    text: &str,
    hints: &Hints,
    keeps_account: bool,
) -> Result<(Found, Vec<std::ops::Range<u32>>)> {
    let mut first_route = None;
    let mut take = |reading, uses| _ = first_route.get_or_insert((reading, uses));
    let routes = Routes::new(&mut take);
    let mut asker = ClueAsker { text, routes, grids: Vec::new(), has_grid: false };
    let mut reader = Reader::new(hints, Purpose::Clues, keeps_account, &mut asker);
    reader.read(&mut Text::new(&mut text.as_bytes()))?;
    let Reader { empty_json, lexer, context, .. } = reader;
    let ClueAsker { routes, mut grids, .. } = asker;
    let count = grids.len() + routes.count;
    let refusal = routes.first_refusal();
    let mut found = match (grids.pop(), first_route, refusal) {
        _ if count > 1 => refuse!(ReadError::SeveralGrids { count }),
        (_, _, Some(refusal)) => return Err(refusal),
        (Some(grid), ..) => grid?,
        (None, Some((reading, uses)), _) => {
            let clues = Clues::of_reading(reading, context.exact)?;
            (Clues { closed: context.closed, ..clues }, uses)
        }
        (None, None, None) => refuse!(empty_json.unwrap_or(ReadError::NoCluesInText)),
    };
    found.0.is_in_order = context.is_in_order;
    found.0.walls = context.walls;
    Ok((found, lexer.spans.unwrap_or_default()))
}

/// Takes the tables that have blanks, and the lists of clues. Anything else may be a route.
struct ClueAsker<'a> {
    text: &'a str,
    routes: Routes<'a>,
    grids: Vec<Result<Found>>,
    /// Since the last header.
    has_grid: bool,
}

impl ClueAsker<'_> {
    fn take_clues(&mut self, sheet: &mut Sheet, context: &Context) {
        // Only the first is of use, and each would look through the whole text.
        let text = if self.grids.is_empty() { self.text } else { "" };
        let in_grid = grid::read(text, sheet, context);
        // Rows and columns from 0 look like a grid's blanks. No other blank is in a list.
        let has_marks = sheet.values.iter().any(|value| !value.is_numeral())
            || sheet.rows.iter().any(|row| row.voids_above.count > 0 || row.voids_below.count > 0);
        let clues = match in_grid {
            Some(Ok(_)) => in_grid,
            Some(Err(_)) if has_marks => in_grid,
            Some(Err(_)) => listed::read(text, sheet, context).filter(Result::is_ok).or(in_grid),
            None => listed::read(text, sheet, context),
        };
        let Some(clues) = clues else { return };
        let uses = context.uses.as_ref().map(|uses| uses.take()).unwrap_or_default();
        self.grids.push(clues.map(|clues| (clues, uses)));
        self.has_grid = true;
        sheet.forget(sheet.values.len());
        sheet.next.voids_above = Default::default();
    }
}

impl Asker for ClueAsker<'_> {
    fn drain(&mut self, sheet: &mut Sheet, context: &Context, ended: bool) {
        if ended {
            self.take_clues(sheet, context);
            self.routes.drain(sheet, context, true);
        }
    }

    fn end_section(&mut self, sheet: &mut Sheet, context: &Context) {
        self.take_clues(sheet, context);
        if !std::mem::take(&mut self.has_grid) {
            self.routes.end_section(sheet, context);
        }
    }

    fn add(&mut self, result: Result<Reading>, uses: Vec<Use>) {
        self.routes.add(result, uses);
    }
}
