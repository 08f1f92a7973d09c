//! The text round the clues. Each piece of it is evidence that must agree with them, or a title
//! that is said to be passed over, or the reason for a refusal. None is dropped unsaid.

use super::Clues;
use super::decision::Decision;
use crate::board::{Board, Piece, file_name};
use crate::error::{Error, Result, refuse};
use crate::notation::account::{Role, Use};
use crate::notation::scan::lex::Lexer;
use crate::notation::scan::sheet::{Row, Sheet};
use crate::notation::scan::token::{MINUS_ONE, Token, Value};
use crate::notation::share::HALF;
use crate::notation::{Context, Purpose, ReadError};
use std::ops::Range;

/// So many are quoted, and the rest counted.
const MOST_QUOTED: usize = 3;
/// A line with no word so long is a line of settings, such as `H,C,4,4`, and no title.
const SHORTEST_PROSE: usize = 3;

/// Each is also the name of its piece.
const GAMES: [&str; 4] = ["hidato", "hidoku", "numbrix", "knight"];
// The stems of words that change which cells there are, or which are neighbours.
const OTHER_CELLS: [&str; 4] = ["hex", "honeycomb", "beehive", "triang"];
const JOINED_EDGES: [&str; 7] = ["torus", "toroid", "cylind", "wrap", "mobius", "möbius", "klein"];
const HOLES: [&str; 5] = ["hole", "blocked", "wall", "obstacle", "forbidden"];

/// Words that say nothing beside a size or a grid.
const BINDING: [&str; 23] = [
    "a", "with", "of", "by", "x", "s", "const", "param", "int", "data", "end", "puzzle", "tour",
    "board", "grid", "cells", "clues", "row", "col", "column", "value", "np", "array",
];

/// What a remark says of the board.
#[derive(Clone, PartialEq)]
enum Size {
    /// In any order.
    Sides(Vec<u32>),
    /// The side of a square, or the number of cells.
    One(u32),
    Ranks(u32),
    Files(u32),
    /// A line of bare numbers: the sides, and then perhaps a count of the cells or the clues.
    Bare(Vec<u32>),
}

/// A line that is no rank, or what stands beside a rank on its line.
struct Remark<'a> {
    line: u32,
    span: Range<u32>,
    text: &'a str,
    is_whole_line: bool,
    /// It stands to the left of a rank.
    opens_rank: bool,
    /// Its words in lower case, and its numbers.
    words: Vec<String>,
    sizes: Vec<Size>,
}

pub struct Remarks<'a> {
    all: Vec<Remark<'a>>,
    /// From the first clue or blank to the last.
    body: Range<u32>,
    rows: usize,
}

/// Where in the text the row's values lie.
pub fn span_of(text: &str, values: &[Value]) -> Option<Range<u32>> {
    let ends = values.iter().map(|value| value.end).filter(|&end| end > 0);
    let before = &text[..text.floor_char_boundary(ends.clone().min()? as usize)];
    let is_edge = |c: char| c.is_whitespace() || ",;:=&|│┃║\"'()[]{}<>".contains(c);
    let start = before.trim_end_matches(|c| !is_edge(c)).len();
    let after = &text[text.floor_char_boundary(ends.max()? as usize)..];
    let end = text.len() - after.trim_start_matches(['_', '*', '-']).len();
    Some(start as u32..end as u32)
}

fn tokens(text: &str) -> Vec<Token> {
    let mut lexer = Lexer::default();
    lexer.purpose = Purpose::Clues;
    lexer.lex(text, 0);
    lexer.tokens
}

/// Whether it is only a frame, markup, a Markdown fence, or Excel's naming of the delimiter.
fn is_silent(text: &str) -> bool {
    let speaks = |token: &Token| {
        matches!(
            token,
            Token::Value(_) | Token::Word { .. } | Token::Square { .. } | Token::Axis(_)
        )
    };
    let is_wrapping = ["```", "sep=", "\"sep="].iter().any(|opening| text.starts_with(opening));
    // A rank of a picture looks like a rule.
    is_wrapping
        || !(tokens(text).iter().any(speaks) || (text.contains("...") && !text.contains(' ')))
}

impl<'a> Remarks<'a> {
    /// All of the text but the spans that are `taken`, and what the sheet has parsed.
    pub fn beside(text: &'a str, sheet: &Sheet, mut taken: Vec<Range<u32>>) -> Self {
        let rows = taken.len();
        let first = taken.iter().map(|span| span.start).min().unwrap_or(0);
        let body = first..taken.iter().map(|span| span.end).max().unwrap_or(0);
        taken.extend(sheet.parsed.iter().cloned());
        taken.sort_by_key(|span| span.start);
        let mut all = Vec::new();
        let (mut at, mut line) = (0, 1);
        let end = text.len() as u32;
        for span in taken.into_iter().chain(std::iter::once(end..end)) {
            let [start, end] =
                [span.start, span.end].map(|x| text.floor_char_boundary(x as usize).max(at));
            for piece in text[at..start].split_inclusive('\n') {
                let opens_line = at == 0 || text[..at].ends_with('\n');
                let span = at as u32..(at + piece.len()) as u32;
                at += piece.len();
                let ends_line = piece.ends_with('\n') || at == text.len();
                let trimmed = piece.trim_end_matches('\n');
                // A fact ends in a full stop.
                let trimmed =
                    if opens_line { trimmed } else { trimmed.trim_start_matches([')', '.']) };
                if !is_silent(trimmed.trim()) {
                    let words = words(trimmed);
                    let is_whole_line = opens_line && ends_line;
                    let sizes = sizes(
                        &words,
                        is_whole_line && !trimmed.contains(['#', '№', '.', '-', '/', ':']),
                    );
                    let opens_rank = opens_line && !ends_line;
                    all.push(Remark {
                        line,
                        span,
                        text: trimmed,
                        is_whole_line,
                        opens_rank,
                        words,
                        sizes,
                    });
                }
                line += u32::from(piece.ends_with('\n'));
            }
            line += text[start..end].matches('\n').count() as u32;
            at = end;
        }
        // Beside m ranks, n is the number of files.
        if all.iter().flat_map(|remark| &remark.sizes).any(|size| matches!(size, Size::Ranks(_))) {
            for size in all.iter_mut().flat_map(|remark| &mut remark.sizes) {
                if let Size::One(files) = *size {
                    *size = Size::Files(files);
                }
            }
        }
        Self { all, body, rows }
    }

    /// Whether a line stands above the clues, and below. Letters that head the files are none.
    pub fn flank(&self) -> [bool; 2] {
        let lines = self
            .all
            .iter()
            .filter(|remark| remark.is_whole_line && letters(&remark.words).is_none());
        [
            lines.clone().any(|r| r.span.end <= self.body.start),
            lines.clone().any(|r| r.span.start >= self.body.end),
        ]
    }

    pub fn speak_of_layers(&self) -> bool {
        self.all.iter().any(|remark| {
            remark.has(&["layer", "level", "floor", "plane"]) || remark.words.contains(&"z".into())
        })
    }

    /// The boards that the sizes could mean, for clues that do not show their own.
    pub fn boards(&self) -> Vec<Board> {
        let sizes = Vec::from_iter(self.all.iter().flat_map(|remark| &remark.sizes));
        let ranks =
            sizes.iter().find_map(|size| if let Size::Ranks(n) = size { Some(*n) } else { None });
        let files =
            sizes.iter().find_map(|size| if let Size::Files(n) = size { Some(*n) } else { None });
        let sides = match (ranks, files, sizes.first()) {
            (Some(ranks), Some(files), _) => vec![vec![ranks, files]],
            (.., Some(Size::Sides(sides))) => vec![sides.clone()],
            (.., Some(Size::One(side))) => vec![vec![*side; 2]],
            (.., Some(Size::Bare(numbers))) => {
                let oblong = numbers.get(..2).filter(|sides| sides[0] != sides[1]);
                [vec![numbers[0]; 2]].into_iter().chain(oblong.map(Vec::from)).collect()
            }
            _ => Vec::new(),
        };
        sides.into_iter().filter_map(|sides| Board::new(sides).ok()).collect()
    }

    /// Refuses a line that is set as the ranks are, with a word in the place of a cell. Gives the
    /// refusal that one with a word in its first cell, and nothing else, may deserve.
    pub fn check_ranks(&self, width: usize, has_empty_cells: bool) -> Result<Option<Error>> {
        let mut doubt = None;
        for remark in self.all.iter().filter(|remark| remark.is_whole_line && !remark.is_spent()) {
            let delimiter =
                ['|', '│', ';', '\t', ','].into_iter().find(|&c| remark.text.contains(c));
            let fields = match delimiter {
                Some(delimiter) => {
                    let inner =
                        remark.text.trim_matches([' ', '|', '│', '[', ']']).trim_end_matches("],");
                    Vec::from_iter(
                        inner.split(delimiter).map(|field| field.trim_matches([' ', '"'])),
                    )
                }
                None => remark.text.split_whitespace().collect(),
            };
            let is_cell = |field: &&str| matches!(tokens(field)[..], [] | [Token::Value(_)]);
            let Some(word) = fields.iter().find(|field| !is_cell(field)) else { continue };
            let cells = fields.iter().filter(|field| is_cell(field)).count();
            if fields.len().abs_diff(width) > 1 || !HALF.is_met(cells, fields.len()) {
                continue;
            }
            let stray = ReadError::StrayWordInGrid { line: remark.line, text: (*word).into() };
            let is_title = delimiter.is_some() && fields[1..].iter().all(|field| field.is_empty());
            if !is_title
                && (delimiter.is_some()
                    || !remark.has_prose()
                    || is_cell(&fields[0])
                    || fields.iter().any(|f| is_blank(f)))
            {
                refuse!(stray);
            }
            if is_title && has_empty_cells && !word.contains(' ') && game(&remark.words).is_none() {
                doubt = Some(stray.into());
            }
        }
        Ok(doubt)
    }

    /// Holds the clues to every remark, and adds what was decided of each. Gives whether one gave
    /// their size.
    pub fn judge(
        &self,
        clues: &mut Clues,
        sheet: &Sheet,
        context: &Context,
        uses: &mut Vec<Use>,
    ) -> Result<bool> {
        let board = &clues.board;
        let counts = [board.size(), board.cell_count(), clues.entries.len() as u32];
        let sizes = self.all.iter().flat_map(|remark| &remark.sizes);
        let is_sized = sizes.clone().any(|size| size.agrees(board, &counts));
        let has_labels = self.rows > 1
            && self.all.iter().filter(|remark| remark.opens_rank).count() == self.rows;
        if has_labels {
            self.check_labels()?;
        }
        let games = self.all.iter().filter_map(|remark| Some((remark.line, game(&remark.words)?)));
        let games = Vec::from_iter(games);
        let named = games.first().filter(|first| games.iter().all(|game| game.1 == first.1));
        let mut decisions = Vec::new();
        let mut passed = Vec::new();
        for remark in self.all.iter().filter(|remark| !(has_labels && remark.opens_rank)) {
            let (line, text) =
                (remark.line, remark.text.trim().trim_end_matches([',', ';']).to_owned());
            // A judge's input opens with the number of its cases.
            let is_count = |size: &Size| matches!(size, Size::Bare(n) if is_sized && n.iter().all(|n| *n == 1 || counts.contains(n)));
            let is_within = remark.is_whole_line
                && self.body.contains(&remark.span.start)
                && board.sides().len() < 3;
            if remark.has(&OTHER_CELLS) {
                refuse!(ReadError::CellsNotSquare { line, text });
            } else if remark.has(&JOINED_EDGES) && board.wraps() == 0 {
                refuse!(ReadError::WrappingNotGiven { line, text });
            } else if !remark.is_spent() && remark.has_cells(board.sides()[board.sides().len() - 1])
            {
                refuse!(ReadError::LineNotUnderstood { line, text });
            } else if !(remark.is_title() || remark.is_spent())
                || (is_within && !remark.is_comment())
            {
                refuse!(ReadError::LineNotUnderstood { line, text });
            } else if !remark.sizes.iter().all(|size| size.agrees(board, &counts) || is_count(size))
            {
                refuse!(ReadError::SizeContradicted { line, text, board: board.plain() });
            } else if !remark.sizes.is_empty() {
                let values = sheet
                    .values
                    .iter()
                    .filter(|value| remark.span.contains(&value.end.wrapping_sub(1)));
                uses.extend(
                    values
                        .take_while(|_| context.uses.is_some())
                        .map(|value| (value.end, Role::Label)),
                );
                if !decisions.contains(&Decision::SizeAgrees { line })
                    && remark.sizes.iter().any(|size| size.agrees(board, &counts))
                {
                    decisions.push(Decision::SizeAgrees { line });
                }
            }
            if !remark.is_spent() {
                passed.push(Decision::PassedOver { line, text });
            }
        }
        clues.closed = context.closed;
        if let Some(piece) = &context.piece {
            clues.piece = piece.clone();
        } else if let Some((line, piece)) = named.cloned() {
            clues.piece = piece.clone();
            decisions.push(Decision::PieceNamed { line, piece });
        }
        let more = passed.len().saturating_sub(MOST_QUOTED);
        decisions.extend(passed.into_iter().take(MOST_QUOTED));
        decisions.extend((more > 0).then_some(Decision::MorePassedOver(more)));
        clues.decisions.extend(decisions);
        Ok(is_sized)
    }

    /// The numbers in labels such as `Row 3:` go up or down by one, or begin again in each layer.
    fn check_labels(&self) -> Result<()> {
        let labels = self.all.iter().filter(|remark| remark.opens_rank);
        let number =
            |remark: &Remark| Some((remark.line, remark.words.last()?.parse::<u32>().ok()?));
        let numbers = Vec::from_iter(labels.filter_map(number));
        let follows = |pair: &[(u32, u32)]| {
            pair[0].1.abs_diff(pair[1].1) == 1
                || (pair[1].1 == numbers[0].1 && self.speak_of_layers())
        };
        if !numbers.windows(2).all(follows) {
            refuse!(ReadError::LabelsOutOfOrder { line: numbers[0].0 });
        }
        Ok(())
    }
}

impl Remark<'_> {
    fn has(&self, stems: &[&str]) -> bool {
        self.words.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    }

    fn has_prose(&self) -> bool {
        self.words
            .iter()
            .any(|word| word.chars().filter(|c| c.is_alphabetic()).count() >= SHORTEST_PROSE)
    }

    fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with(['%', '#', '/']) && self.has_prose()
    }

    /// Whether it may be a rank of so many files that something has spoilt, or name a cell.
    fn has_cells(&self, files: u32) -> bool {
        let tokens = tokens(self.text);
        let count =
            |is_one: fn(&Token) -> bool| tokens.iter().filter(|&token| is_one(token)).count();
        let values = count(|token| token.value().is_some());
        let blanks = count(|token| {
            token.value().is_some_and(|value| {
                value.symbol().is_some() || matches!(value.number, 0 | MINUS_ONE)
            })
        });
        let words = count(Token::is_word) + count(|token| matches!(token, Token::Square { .. }));
        let fields =
            count(|token| matches!(token, Token::Delimiter | Token::Joint | Token::Semicolon));
        let is_boxed =
            count(|token| *token == Token::Bar) > files as usize && words < files as usize;
        let is_set_as_rank = blanks > 0 || values > 2 || (fields > 0 && self.sizes.is_empty());
        let is_as_long = values + 1 >= files as usize && values >= words && is_set_as_rank;
        is_boxed || is_as_long || (blanks > 1 && values > words)
    }

    /// Whether it is words about the puzzle, and no data.
    fn is_title(&self) -> bool {
        let has_number = self.words.iter().any(|word| word.parse::<u32>().is_ok());
        let has_word = self.words.iter().any(|word| word.contains(char::is_alphabetic));
        let lists_holes = self.has(&HOLES) && has_number && self.text.contains(['(', '[', ',']);
        let is_settings = has_number && !self.has_prose() && self.text.contains([',', ';', '\t']);
        let is_date = matches!(tokens(self.text)[..], [Token::Word { .. }, ..]);
        let is_numbered = self.text.trim_start().starts_with(['#', '№']) && self.words.len() == 1;
        (has_word || is_numbered || is_date) && !lists_holes && !is_settings
    }

    /// Whether it has nothing but a size, a game and the words that bind them; or only names what
    /// follows it, as `grid =` does.
    fn is_spent(&self) -> bool {
        let is_spent = |word: &String| {
            let is_size = word.parse::<u32>().is_ok() && !self.sizes.is_empty();
            is_size
                || size_word(word).is_some()
                || BINDING.contains(&word.as_str())
                || GAMES.contains(&word.as_str())
        };
        let name = self.text.trim_end_matches([' ', '[', '(', '{', '"', '\'']);
        let is_name = self.words.len() <= 2 && name.ends_with(['=', ':']) && self.sizes.is_empty();
        let is_letter = |word: &String| word.len() == 1 && word.parse::<u32>().is_err();
        let is_label = self.opens_rank && matches!(&self.words[..], [word] if is_letter(word));
        let has_size = !self.sizes.is_empty()
            && (self.has_prose()
                || !self.text.contains(',')
                || self.text.contains('=')
                || matches!(self.sizes[..], [Size::Bare(_) | Size::Sides(_)]));
        let is_bound = (has_size || self.has_prose()) && self.words.iter().all(is_spent);
        is_name || is_label || is_bound || letters(&self.words).is_some()
    }
}

impl Size {
    /// `counts` are those of the places, the cells and the clues.
    fn agrees(&self, board: &Board, counts: &[u32; 3]) -> bool {
        let sides = board.sides();
        let sorted = |sides: &[u32]| {
            let mut sides = sides.to_vec();
            sides.sort_unstable();
            sides
        };
        let is_side = |side: &u32| sides.iter().all(|other| other == side);
        let are_counts = |numbers: &[u32]| numbers.iter().all(|number| counts.contains(number));
        match self {
            Self::Sides(given) => sorted(given) == sorted(sides),
            Self::One(size) => is_side(size) || counts[..2].contains(size),
            Self::Ranks(ranks) => sides.iter().rev().nth(1) == Some(ranks),
            Self::Files(files) => sides.last() == Some(files),
            Self::Bare(numbers) => {
                let (given, rest) = numbers.split_at(sides.len().min(numbers.len()));
                let is_square = is_side(&numbers[0])
                    && are_counts(&numbers[1..])
                    && (numbers.len() != 2 || numbers[1] > numbers[0] + 1);
                is_square || (sorted(given) == sorted(sides) && are_counts(rest))
            }
        }
    }
}

fn is_blank(field: &str) -> bool {
    matches!(tokens(field)[..], [Token::Value(value)] if !value.is_positive())
}

/// `5x5` is three words, and `h8` one.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('×', "x");
    let mut words = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        if word.trim_start_matches('x').starts_with(|c: char| c.is_ascii_digit()) {
            let runs = Vec::from_iter(word.chars());
            let runs = runs.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            words.extend(runs.map(String::from_iter));
        } else {
            words.push(word.into());
        }
    }
    words
}

fn game(words: &[String]) -> Option<Piece> {
    GAMES.iter().find(|game| words.iter().any(|word| word == *game))?.parse().ok()
}

/// How many there are, if they are the letters of the files.
fn letters(words: &[String]) -> Option<u32> {
    let are_files =
        words.len() > 1 && (0..).zip(words).all(|(file, word)| *word == file_name(file));
    are_files.then_some(words.len() as u32)
}

fn size_word(word: &str) -> Option<fn(u32) -> Size> {
    match word {
        "size" | "side" | "n" | "dim" | "dimension" | "dimensions" | "order" => Some(Size::One),
        "rows" | "ranks" | "height" | "nrows" | "h" | "m" | "r" => Some(Size::Ranks),
        "cols" | "columns" | "files" | "width" | "ncols" | "w" | "c" => Some(Size::Files),
        _ => None,
    }
}

fn sizes(words: &[String], is_whole_line: bool) -> Vec<Size> {
    let numbers = Vec::from_iter(words.iter().map(|word| word.parse::<u32>().ok()));
    if let Some(files) = letters(words) {
        return vec![Size::Files(files)];
    }
    let bare: Option<Vec<u32>> = numbers.iter().copied().collect();
    if let Some(bare) = bare {
        return Vec::from_iter((is_whole_line && !bare.is_empty()).then_some(Size::Bare(bare)));
    }
    let number = |i: usize| numbers.get(i).copied().flatten();
    let is_times = |i: usize| words.get(i).is_some_and(|word| word == "x" || word == "by");
    let mut sizes = Vec::new();
    let mut i = 0;
    while i < words.len() {
        let named = |i: usize| size_word(words.get(i)?);
        if let (Some(first), true, Some(_)) = (number(i), is_times(i + 1), number(i + 2)) {
            let mut sides = vec![first];
            while is_times(i + 1)
                && let Some(side) = number(i + 2)
            {
                sides.push(side);
                i += 2;
            }
            sizes.push(Size::Sides(sides));
        } else if let (Some(size), Some(first), false) = (named(i), number(i + 1), is_times(i + 2))
        {
            i += 1;
            sizes.push(match number(i + 1) {
                Some(second) if size(0) == Size::One(0) => Size::Sides(vec![first, second]),
                _ => size(first),
            });
        } else if let (Some(count), Some(size)) = (number(i), named(i + 1))
            && matches!(words[i + 1].as_str(), "rows" | "ranks" | "cols" | "columns" | "files")
        {
            i += 1;
            sizes.push(size(count));
        }
        i += 1;
    }
    sizes
}

/// The spans of these rows, for [`Remarks::beside`].
pub fn spans<'r>(
    text: &str,
    sheet: &Sheet,
    rows: impl Iterator<Item = &'r Row>,
) -> Vec<Range<u32>> {
    rows.filter_map(|row| span_of(text, sheet.core(row))).collect()
}
