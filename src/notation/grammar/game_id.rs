//! A game id in the manner of Simon Tatham's puzzles: `5x5:14_16c13a…`. The width comes first. A
//! letter is a run of blanks, from a for one to z for 26, and `_` parts two numbers.

use crate::notation::scan::Reader;
use crate::notation::scan::text::Place;
use crate::notation::scan::token::{MAX_NUMBER, Value};
use crate::notation::{GridLayout, Purpose, ReadError};

/// Takes the line, if it is one. A link to the game may stand before it.
pub fn read(reader: &mut Reader, line: &str, place: Place) -> bool {
    if !line.contains(':') {
        return false;
    }
    let line = line.trim_end();
    let id = line.rsplit([' ', '#']).next().unwrap_or_default();
    let Some(([files, ranks], settings, body)) = parts(id) else { return false };
    if !settings.is_empty() {
        let is_for_clues = reader.lexer.purpose == Purpose::Clues;
        if is_for_clues {
            reader.refuse_part(ReadError::LineNotUnderstood { line: place.line, text: id.into() });
        }
        return is_for_clues;
    }
    let start = place.offset + (line.len() - body.len()) as u32;
    let cells = cells(body, start);
    let size = u64::from(files) * u64::from(ranks);
    if cells.len() as u64 != size {
        // Among tours, `8x8:a1b3c5` is a title and its squares.
        if reader.lexer.purpose == Purpose::Tours {
            return false;
        }
        let cells = cells.len();
        reader.refuse_part(ReadError::SizeDiffers { line: place.line, size, cells });
        return true;
    }
    if let Some(spans) = &mut reader.lexer.spans {
        let numbers = cells.iter().filter(|value| value.is_whole());
        spans.extend(numbers.map(|value| value.end - value.extent().0..value.end));
    }
    let cells = Vec::from_iter(cells.into_iter().map(|value| (value, place)));
    reader.add_grid(&cells, files as usize, GridLayout::GameId);
    reader.note_parsed(start - (id.len() - body.len()) as u32..start + body.len() as u32);
    true
}

/// The sides, any settings after them, and the cells.
fn parts(id: &str) -> Option<([u16; 2], &str, &str)> {
    let (head, body) = id.split_once(':')?;
    let (size, settings) =
        head.split_at(head.find(|c: char| c != 'x' && !c.is_ascii_digit()).unwrap_or(head.len()));
    let (files, ranks) = size.split_once('x').unwrap_or((size, size));
    let sides = [files.parse().ok()?, ranks.parse().ok()?];
    let is_coded = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_');
    // `3:25` and `3:b4` are a move's number and its cell.
    let is_id = size.contains('x') || body.contains('_');
    (is_id && !body.is_empty() && body.bytes().all(is_coded)).then_some((sides, settings, body))
}

fn cells(body: &str, start: u32) -> Vec<Value> {
    let mut cells = Vec::new();
    let mut end = start;
    for run in body.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        end += run.len() as u32;
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => {
                let blanks = usize::from(letter - b'a') + 1;
                cells.extend(std::iter::repeat_n(Value::mark('.', 1, end), blanks));
            }
            _ => {
                let number = String::from_utf8_lossy(run).parse().unwrap_or(MAX_NUMBER);
                cells.push(Value { number: number.min(MAX_NUMBER), end });
            }
        }
    }
    cells
}
