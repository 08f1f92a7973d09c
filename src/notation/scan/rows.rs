//! Makes rows of a line's tokens: one for each cell that it names, or one for all its numbers.

use super::sheet::{Gap, Kind, Setting, Sheet};
use super::token::{Cue, EMPTY, NOTHING, Token, UNFIT, Value, WORD};
use crate::notation::Purpose;
use crate::notation::share::{DESPITE_SLIPS, HALF};
use std::ops::Range;

/// Where in the line each cell's tokens lie.
type Cells = Vec<Range<usize>>;

/// A line with a square and more numbers than this for each is a grid's, under a title. A move's
/// number and the coordinates of its two ends make five.
const NUMBERS_BESIDE_A_SQUARE: usize = 4;
/// A word among so many numbers may stand for a cell. Among fewer, it is a title's.
const LEAST_IN_RANK: usize = 3;
/// More colons than a time of day and a label have are a map's.
const MOST_COLONS_IN_LOG: usize = 3;
/// So many pairs in one bracket are cells of their own, as in `[1,1 2,3 3,1]`.
const LEAST_PAIRS: usize = 3;

pub fn add_line(sheet: &mut Sheet, tokens: &mut [Token], purpose: Purpose) {
    let mut numerals = 0;
    let mut names = 0;
    let mut marked = false;
    let mut words = 0u16;
    let mut cue = Cue::None;
    for token in &*tokens {
        match *token {
            Token::Value(value) => numerals += usize::from(value.is_numeral()),
            Token::Square { .. } | Token::Bits(..) => names += 1,
            Token::Word { hash, cue: own, .. } => {
                words = (words.rotate_left(7) ^ hash) | 1;
                cue = cue.max(own);
            }
            Token::Axis(_) | Token::Close | Token::Joint | Token::Colon => marked = true,
            _ => {}
        }
    }
    // In `{ 0,24, 3,10}` the spaces only pad the clues.
    if purpose == Purpose::Clues && tokens.contains(&Token::Delimiter) {
        tokens
            .iter_mut()
            .filter(|token| **token == Token::Joint)
            .for_each(|joint| *joint = Token::Delimiter);
    }
    sheet.next.words = words;
    sheet.next.cue = cue;
    if cue == Cue::Columns && numerals <= 2 {
        let is_first = tokens.iter().find_map(Token::value).is_none_or(|value| value.number <= 1);
        return sheet.next.gap = if is_first { Gap::Text } else { Gap::Columns };
    }
    if names > 0 && numerals <= NUMBERS_BESIDE_A_SQUARE * names + 1 {
        let is_name = |token: &Token| matches!(token, Token::Square { .. } | Token::Bits(..));
        let cells = (0..tokens.len()).filter(|&i| is_name(&tokens[i])).map(|i| i..i + 1);
        return add_cells(sheet, tokens, cells.collect(), Setting::Tuple, purpose);
    }
    // A puzzle's rank may have a label and no clue.
    let is_blank_rank = || {
        purpose == Purpose::Clues
            && words != 0
            && tokens.iter().filter_map(Token::value).count() > 1
    };
    if numerals == 0 && (words != 0 || tokens.contains(&Token::Rule)) && !is_blank_rank() {
        return sheet.widen_gap(if words == 0 { Gap::Line } else { Gap::Text });
    }
    if words != 0 && purpose == Purpose::Tours {
        seat_words(tokens, numerals);
    }
    if marked {
        type Finder = fn(&[Token]) -> Cells;
        let finders: [(Finder, _); 3] =
            [(named, Setting::Named), (bracketed, Setting::Tuple), (joined, Setting::Tuple)];
        for (find, setting) in finders {
            let cells = find(tokens);
            let within = cells.iter().flat_map(|cell| &tokens[cell.clone()]);
            if !cells.is_empty() && HALF.is_met(within.filter_map(Token::value).count(), numerals) {
                return add_cells(sheet, tokens, cells, setting, purpose);
            }
        }
    }
    add_numbers(sheet, tokens);
}

/// One word among many numbers, however often it comes, stands for a cell, as `#f` does in Lisp.
fn seat_words(tokens: &mut [Token], numerals: usize) {
    let mut hashes = tokens.iter().filter_map(|token| match token {
        Token::Word { hash, .. } => Some(hash),
        _ => None,
    });
    let first = hashes.next();
    let is_key =
        |pair: &[Token]| pair[0].is_word() && matches!(pair[1], Token::Colon | Token::Open);
    let is_title = tokens.iter().any(|token| matches!(token, Token::Colon | Token::Joint))
        || tokens.windows(2).any(is_key);
    let words = hashes.clone().count() + 1;
    let are_fields = words > 1 || tokens.contains(&Token::Delimiter);
    let cells = if are_fields { numerals + words } else { numerals };
    if cells >= LEAST_IN_RANK && !is_title && hashes.all(|hash| Some(hash) == first) {
        for token in tokens {
            if let Token::Word { end, .. } = *token {
                *token = Token::Value(Value { number: WORD, end });
            }
        }
    }
}

/// `row 2, col 4` and `x=2 y=4`.
fn named(tokens: &[Token]) -> Cells {
    let mut cells = Cells::new();
    for (i, pair) in tokens.windows(2).enumerate() {
        let [axis @ Token::Axis(_), Token::Value(_)] = *pair else { continue };
        match cells.last_mut() {
            Some(cell)
                if matches!(tokens[cell.end..i], [] | [Token::Delimiter | Token::Semicolon])
                    && !tokens[cell.clone()].contains(&axis) =>
            {
                cell.end = i + 2;
            }
            _ => cells.push(i..i + 2),
        }
    }
    cells.retain(|cell| cell.len() > 2);
    cells
}

/// Each innermost pair of brackets with several values. A semicolon in it parts two ranks.
fn bracketed(tokens: &[Token]) -> Cells {
    let mut cells = Cells::new();
    let mut open = None;
    let mut closed = 0;
    for (i, token) in tokens.iter().enumerate() {
        match (token, open) {
            (Token::Open, _) => {
                cells.truncate(closed);
                open = Some(i + 1);
            }
            (Token::Semicolon | Token::Close, Some(start)) => {
                cells.push(start..i);
                open = (*token == Token::Semicolon).then_some(i + 1);
                closed = if open.is_none() { cells.len() } else { closed };
            }
            _ => {}
        }
    }
    let size = |cell: &Range<usize>| tokens[cell.clone()].iter().filter_map(Token::value).count();
    // A list that is cut off within a cell keeps that cell, to be found wanting.
    let cut_off = open.map(|start| start..tokens.len()).filter(|cell| size(cell) > 0);
    cells.retain(|cell| size(cell) > 1 && joined(&tokens[cell.clone()]).len() < LEAST_PAIRS);
    if cells.len() > 1 {
        cells.extend(cut_off);
    }
    cells
}

/// `1,1 2,3 3,1`, or the entries of a map, as in `{0: 10, 1: 16, …}`.
fn joined(tokens: &[Token]) -> Cells {
    let is_map = tokens.iter().filter(|&&token| token == Token::Colon).count() > MOST_COLONS_IN_LOG
        && !tokens.contains(&Token::Joint);
    let joint = if is_map { Token::Colon } else { Token::Joint };
    let mut cells = Cells::new();
    for (i, three) in tokens.windows(3).enumerate() {
        if three[1] == joint && three[0].is_numeral() && three[2].is_numeral() {
            match cells.last_mut() {
                Some(cell) if cell.end == i + 1 => cell.end = i + 3,
                _ => cells.push(i..i + 3),
            }
        }
    }
    // With blanks between them, they are the pieces of one rank.
    let is_blank = |token: &Token| token.value().is_some_and(|value| !value.is_numeral());
    let is_rank = tokens.contains(&Token::Delimiter)
        && (tokens.iter().any(is_blank)
            || tokens.windows(2).any(|pair| pair == [Token::Delimiter; 2])
            || cells.iter().any(|cell| cell.len() != cells[0].len()));
    if is_rank { Cells::new() } else { cells }
}

fn add_cells(
    sheet: &mut Sheet,
    tokens: &[Token],
    cells: Cells,
    setting: Setting,
    purpose: Purpose,
) {
    let asides = asides(tokens, &cells, sheet.next.words != 0);
    let loose = |range: Range<usize>| {
        tokens[range].iter().filter_map(Token::value).filter(Value::is_numeral)
    };
    let numbers_follow = loose(0..cells[0].start).next().is_none();
    let mut core = Vec::new();
    for (i, cell) in cells.iter().enumerate() {
        let previous = if i == 0 { 0 } else { cells[i - 1].end };
        let next = cells.get(i + 1).map_or(tokens.len(), |next| next.start);
        let before = if numbers_follow { None } else { loose(previous..cell.start).next_back() };
        let after =
            if numbers_follow || cells.len() == 1 { loose(cell.end..next).next() } else { None };
        sheet.next.setting = setting;
        sheet.next.kind = Kind::Numbers;
        sheet.next.aside = asides.get(i) == Some(&true);
        core.clear();
        match tokens[cell.clone()] {
            [Token::Square { file, rank, dashed }] => {
                sheet.next.kind = Kind::Square;
                sheet.next.setting = if dashed { Setting::Dashed } else { setting };
                core.extend([Value { number: file, ..rank }, rank]);
            }
            [Token::Bits(bits, length)] => {
                sheet.next.kind = Kind::Bits(length);
                core.push(bits);
            }
            // Lisp's dotted pair.
            [Token::Value(row), Token::Value(dot), Token::Value(column)]
                if dot.symbol() == Some('.') && purpose == Purpose::Tours =>
            {
                core.extend([row, column]);
            }
            ref named if setting == Setting::Named => {
                let ranked = named.windows(2).filter_map(|pair| match *pair {
                    [Token::Axis(axis), Token::Value(value)] => Some((axis, value)),
                    _ => None,
                });
                let mut ranked = Vec::from_iter(ranked);
                ranked.sort_by_key(|pair| pair.0.place);
                if ranked.len() == 2 && ranked[0].0.is_upward {
                    sheet.next.setting = Setting::Upward;
                }
                core.extend(ranked.into_iter().map(|pair| pair.1));
            }
            ref tuple => core.extend(tuple.iter().filter_map(Token::value)),
        }
        sheet.add(before, core.iter().copied(), after.as_slice());
    }
    sheet.next.aside = false;
}

/// For each cell, whether it is one of a few that words set apart from a list, as the first is in
/// `From a1: a1 b3 c5`.
fn asides(tokens: &[Token], cells: &[Range<usize>], worded: bool) -> Vec<bool> {
    const LEAST_IN_LIST: usize = 3;
    if !worded {
        return Vec::new();
    }
    let unbroken = |cell: &Range<usize>, next: &Range<usize>| {
        let between = &tokens[cell.end..next.start];
        !between.iter().any(Token::is_word)
            && between.iter().find(|&&token| token != Token::Close) != Some(&Token::Colon)
    };
    let runs = Vec::from_iter(cells.chunk_by(unbroken).map(<[_]>::len));
    let has_list = runs.iter().any(|&run| run >= LEAST_IN_LIST);
    let marks = |&run: &usize| std::iter::repeat_n(has_list && run < LEAST_IN_LIST, run);
    runs.iter().flat_map(marks).collect()
}

/// The longest run of values that no word or colon interrupts, with its empty fields.
fn add_numbers(sheet: &mut Sheet, line: &[Token]) {
    let breaks = |token: &Token| {
        matches!(token, Token::Word { .. } | Token::Axis(_) | Token::Colon | Token::Square { .. })
    };
    let mut run = 0..0;
    let mut longest = 0;
    let mut start = 0;
    for part in line.split(breaks) {
        let size = part.iter().filter_map(Token::value).count();
        if size > longest || start == 0 || (size == longest && size == 1) {
            run = start..start + part.len();
            longest = size;
        }
        start += part.len() + 1;
    }
    if let Some(Token::Axis(axis)) = line.first() {
        sheet.next.words |= u16::from(axis.initial);
    }
    let loose = |token: &Token| token.value().filter(Value::is_numeral);
    let before = line[..run.start].iter().rev().find_map(loose);
    let after = line[run.end..].iter().find_map(loose);
    let (core, setting) = fields(&line[run.clone()], run.start == 0, run.end == line.len());
    if core.iter().all(|value| value.number == EMPTY) {
        return sheet.add_void(core.len());
    }
    if core.len() > 1 || core[0].is_numeral() || setting == Setting::Spaced {
        sheet.next.kind = Kind::Numbers;
        sheet.next.setting = setting;
        sheet.add(before, core, after.as_slice());
    }
}

fn fields(tokens: &[Token], opens_line: bool, ends_line: bool) -> (Vec<Value>, Setting) {
    let mut values = Vec::with_capacity(tokens.len());
    let mut setting = Setting::Spaced;
    let mut filled = !opens_line;
    let mut last_mark = None;
    for &token in tokens {
        match token {
            Token::Value(value) => {
                values.push(value);
                filled = true;
            }
            Token::Delimiter | Token::Joint | Token::Semicolon | Token::Bar => {
                if !filled && (last_mark.is_some() || token != Token::Bar) {
                    values.push(NOTHING);
                }
                filled = false;
                last_mark = Some(token);
            }
            Token::Arrow => setting = Setting::Arrows,
            _ => {}
        }
    }
    if !filled && ends_line && last_mark.is_some_and(|mark| mark != Token::Bar) {
        values.push(NOTHING);
    }
    if last_mark.is_some() && setting == Setting::Spaced {
        setting = Setting::Delimited;
    }
    (values, setting)
}

/// In `1,0;30,0` the commas are decimal. Joins each such pair into one value, and calls `unfit`
/// with the two parts of any that is not whole.
pub fn join_decimals(tokens: &mut Vec<Token>, mut unfit: impl FnMut(Value, Value)) {
    let pairs = joined(tokens);
    let part = |pair: &Range<usize>| tokens[pair.end - 1].value().map(|value| value.number);
    let wholes = pairs.iter().filter(|pair| pair.len() == 3 && part(pair) == Some(0)).count();
    // Three cells of a route may well lie on the first file, if they come in the board's order.
    if pairs.len() < LEAST_PAIRS
        || wholes + 1 < pairs.len()
        || !DESPITE_SLIPS.is_met(wholes, pairs.len())
    {
        return;
    }
    for pair in pairs.iter().rev() {
        if let [Token::Value(whole), _, Token::Value(part)] = tokens[pair.clone()] {
            let number = if part.number == 0 { whole.number } else { UNFIT };
            if number == UNFIT {
                unfit(whole, part);
            }
            tokens.splice(pair.clone(), [Token::Value(Value { number, ..whole })]);
        }
    }
}
