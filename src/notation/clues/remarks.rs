//! The text round the clues. Each piece of it is evidence that must agree with them, or a title
//! that is said to be passed over, or the reason for a refusal. None is dropped unsaid.

use super::Clues;
use super::decision::Decision;
use super::remark::{
    JOINED_EDGES, OTHER_CELLS, Remark, game, game_on, is_blank, is_silent, tokens, words,
};
use super::size::{Size, letters, sizes};
use crate::board::Board;
use crate::error::{Error, Result, refuse};
use crate::notation::account::{Role, Use};
use crate::notation::scan::sheet::{Row, Sheet};
use crate::notation::scan::token::{Token, Value};
use crate::notation::share::HALF;
use crate::notation::{Context, ReadError};
use std::ops::Range;

/// So many are quoted, and the rest counted.
const MOST_QUOTED: usize = 3;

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
        let files = board.sides()[board.sides().len() - 1];
        let counts = [board.size(), board.cell_count(), clues.entries.len() as u32];
        let sizes = self.all.iter().flat_map(|remark| &remark.sizes);
        let is_sized = sizes.clone().any(|size| size.agrees(board, &counts));
        let has_labels = self.rows > 1
            && self.all.iter().filter(|remark| remark.opens_rank).count() == self.rows;
        if has_labels {
            self.check_labels()?;
        }
        let games = self
            .all
            .iter()
            .filter_map(|remark| Some((remark.line, game_on(board, &remark.words)?)));
        let games = Vec::from_iter(games);
        let named = games.first().filter(|first| games.iter().all(|game| game.1 == first.1));
        let mut decisions = Vec::new();
        let mut passed = Vec::new();
        for remark in self.all.iter().filter(|remark| !(has_labels && remark.opens_rank)) {
            let (line, text) =
                (remark.line, remark.text.trim().trim_end_matches([',', ';']).to_owned());
            // A judge's input opens with the number of its cases.
            let is_count = |size: &Size| matches!(size, Size::Bare(n) if is_sized && !remark.text.contains([',', ';', '\t', '|', '│']) && n.iter().all(|n| *n == 1 || counts.contains(n)));
            let is_within = remark.is_whole_line
                && self.body.contains(&remark.span.start)
                && board.sides().len() < 3;
            if remark.has(&OTHER_CELLS) && board.has_squares() {
                refuse!(ReadError::CellsNotSquare { line, text });
            } else if remark.has(&JOINED_EDGES) && board.wraps() == 0 {
                refuse!(ReadError::WrappingNotGiven { line, text });
            } else if !remark.is_understood(files) || (is_within && !remark.is_comment()) {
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

/// The spans of these rows, for [`Remarks::beside`].
pub fn spans<'r>(
    text: &str,
    sheet: &Sheet,
    rows: impl Iterator<Item = &'r Row>,
) -> Vec<Range<u32>> {
    rows.filter_map(|row| span_of(text, sheet.core(row))).collect()
}
