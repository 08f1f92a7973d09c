//! The grids in data files of MiniZinc and AMPL, whose lines need not be their ranks.

use crate::notation::scan::Reader;
use crate::notation::scan::sheet::Gap;
use crate::notation::scan::text::Place;
use crate::notation::scan::token::{Token, Value};
use crate::notation::{GridLayout, ReadError};

/// A table's values, and the shape that its syntax gives them.
struct Table<'a> {
    /// Where in the text ahead they lie.
    body: &'a str,
    ranks: Option<usize>,
    files: Option<usize>,
    /// Each rank opens with its number.
    has_labels: bool,
}

/// Takes the table that starts on the next line, if one does, and gives its length.
pub fn read(reader: &mut Reader, line: &str, ahead: &str, place: Place) -> Option<usize> {
    let table = if let Some(at) = line.find("array2d(") {
        array2d(&ahead[at + "array2d(".len()..], ahead, reader)
    } else if let Some(at) = line.find("[|") {
        literal(&ahead[at + "[|".len()..])
    } else {
        ampl(line.trim_start().strip_prefix("param ")?, ahead)
    }?;
    let start = table.body.as_ptr().addr() - ahead.as_ptr().addr();
    let end = start + table.body.len();
    if !uncommented(table.body).all(|line| line.chars().all(is_data)) {
        return None;
    }
    let mut here = Place {
        offset: place.offset + start as u32,
        line: place.line + ahead[..start].matches('\n').count() as u32,
    };
    let mut cells: Vec<(Value, Place)> = Vec::new();
    for (code, line) in uncommented(table.body).zip(table.body.split_inclusive('\n')) {
        reader.lexer.lex(&code.replace([',', '|', '\n'], " ").replace("<>", "__"), here.offset);
        let values = reader.lexer.tokens.iter().filter_map(Token::value);
        cells.extend(values.map(|value| (value, here)));
        reader.lexer.tokens.clear();
        here = Place { offset: here.offset + line.len() as u32, line: here.line + 1 };
    }
    let files = table.files.unwrap_or(cells.len().isqrt()).max(1);
    let width = files + usize::from(table.has_labels);
    let ranks = table.ranks.unwrap_or(cells.len().div_ceil(width));
    let labels = cells.iter().step_by(width).map(|cell| cell.0.number);
    let are_in_order = labels.clone().zip(labels.skip(1)).all(|(a, b)| a.wrapping_add(1) == b);
    reader.sheet.widen_gap(Gap::Text);
    if ranks.saturating_mul(width) != cells.len() {
        let size = (ranks as u64).saturating_mul(width as u64);
        reader.refuse_part(ReadError::SizeDiffers { line: place.line, size, cells: cells.len() });
    } else if table.has_labels && !are_in_order {
        reader.refuse_part(ReadError::LabelsOutOfOrder { line: place.line });
    } else {
        let ranks = cells.chunks(width).flat_map(|rank| &rank[width - files..]);
        reader.add_grid(&Vec::from_iter(ranks.copied()), files, GridLayout::Data);
    }
    reader.sheet.widen_gap(Gap::Text);
    reader.note_parsed(place.offset..place.offset + end as u32);
    Some(end)
}

fn is_data(c: char) -> bool {
    c.is_ascii_digit() || c.is_ascii_whitespace() || ",|-_.<>".contains(c)
}

/// What comes before and after the `end`, unless a `stop` comes first. That keeps each search short.
fn until(text: &str, end: char, stop: char) -> Option<(&str, &str)> {
    let (before, rest) = text.split_at(text.find([end, stop])?);
    Some((before, rest.strip_prefix(end)?))
}

/// Each line up to its comment, which MiniZinc opens with `%` and AMPL with `#`.
fn uncommented(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n').map(|line| line.split(['%', '#']).next().unwrap_or_default())
}

/// What follows `array2d(` in `array2d(1..n, 1..n, [0, 18, …])`.
fn array2d<'a>(text: &'a str, ahead: &str, reader: &Reader) -> Option<Table<'a>> {
    let (ranges, rest) = until(text, '[', '(')?;
    let [ranks, files, _] = Vec::from_iter(ranges.split(',').map(str::trim))[..] else {
        return None;
    };
    let bound = |text: &str| {
        let name = text.trim();
        let later = || constants(ahead).find(|constant| constant.0 == name).map(|found| found.1);
        name.parse().ok().or_else(|| reader.constants.get(name).copied()).or_else(later)
    };
    let length = |range: &str| {
        let (first, last) = range.split_once("..")?;
        Some(bound(last)?.checked_sub(bound(first)?)? as usize + 1)
    };
    let body = until(rest, ']', '[')?.0;
    let table = Table { body, ranks: length(ranks), files: length(files), has_labels: false };
    (table.files.is_some() || ranks == files).then_some(table)
}

/// What follows `[|` in `[| 0, 18 | 19, 0 |]`.
fn literal(text: &str) -> Option<Table<'_>> {
    let body = until(text, ']', '[')?.0.strip_suffix('|')?;
    let code = String::from_iter(uncommented(body));
    let length = |rank: &str| rank.split(',').filter(|cell| !cell.trim().is_empty()).count();
    let lengths = Vec::from_iter(code.split('|').map(length).filter(|&length| length > 0));
    // If they differ, the values are then too few.
    let files = lengths.iter().copied().max();
    Some(Table { body, ranks: Some(lengths.len()), files: Some(files?), has_labels: false })
}

/// `declaration` follows `param` in `param given: 1 2 3 := 1 . 8 . 2 …;`.
fn ampl<'a>(declaration: &str, ahead: &'a str) -> Option<Table<'a>> {
    let (name, _) = declaration.split_once(':').unwrap_or((declaration, ""));
    let after_keyword = ahead.split("param ").nth(1)?;
    let (head, rest) = after_keyword.split_once(":=")?;
    let labels = head.split_once(':')?.1.split_whitespace().map(|label| label.parse::<u32>().ok());
    let labels = labels.collect::<Option<Vec<_>>>()?;
    let is_table = !name.contains(['(', ';'])
        && labels.len() > 1
        && labels.windows(2).all(|pair| pair[0].wrapping_add(1) == pair[1]);
    let body = rest.split_once(';')?.0;
    is_table.then_some(Table { body, ranks: None, files: Some(labels.len()), has_labels: true })
}

/// Each `name = 5;` of the text.
pub fn constants(text: &str) -> impl Iterator<Item = (&str, u32)> {
    text.split_terminator(';').filter_map(|statement| {
        let (name, value) = statement.rsplit_once('=')?;
        let name = name.trim_end_matches([' ', ':']).rsplit([' ', '\n', ':']).next()?;
        Some((name, value.trim().parse().ok()?))
    })
}
