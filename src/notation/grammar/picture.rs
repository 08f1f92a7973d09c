//! A board with one character to a cell and nothing between them, as contest problems give it. It
//! is looked for only among clues: round a tour, such lines are ornament.

use crate::notation::scan::Reader;
use crate::notation::scan::text::Place;
use crate::notation::scan::token::{END, PIECE, START, Value};
use crate::notation::{GridLayout, NARROWEST};

/// A picture has one of these.
const TELLING: [char; 9] = ['.', '#', 'o', 'O', 'x', 'X', '·', '■', '□'];

pub fn cell(c: char, end: u32) -> Option<Value> {
    let number = match c {
        '0'..='9' => c.to_digit(10)?,
        'S' | 's' | '@' => START,
        'E' | 'F' => END,
        'K' | 'N' | '♘' | '♞' => PIECE,
        'x' | 'X' => return Some(Value::mark('X', 1, end)),
        'o' | 'O' => return Some(Value::mark('o', 1, end)),
        '.' | '#' | '*' | '_' | '-' | '?' | '·' | '■' | '□' | '█' | ' ' => {
            return Some(Value::mark(c, 1, end));
        }
        _ => return None,
    };
    Some(Value { number, end })
}

fn is_rank(line: &str) -> bool {
    let cells = line.trim();
    // Two digits together are one number.
    let has_number = cells.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
    !cells.is_empty()
        && !cells.contains(' ')
        && !has_number
        && cells.chars().all(|c| cell(c, 0).is_some())
}

/// Takes a string of JSON, if it is a rank of a picture. A shorter one may be a single blank.
pub fn read_rank(reader: &mut Reader, text: &str, place: Place) -> bool {
    let is_one = is_rank(text) && text.chars().count() >= NARROWEST && text.contains(TELLING);
    if is_one {
        let end = |at: usize, c: char| place.offset + (at + c.len_utf8()) as u32;
        let rank = Vec::from_iter(
            text.char_indices().filter_map(|(at, c)| Some((cell(c, end(at, c))?, place))),
        );
        reader.add_grid(&rank, rank.len(), GridLayout::Picture);
    }
    is_one
}

/// Takes the picture that comes next, if one does, and gives its length.
pub fn read(reader: &mut Reader, ahead: &str, mut place: Place) -> Option<usize> {
    let lines = Vec::from_iter(ahead.split_inclusive('\n').take_while(|line| is_rank(line)));
    let start = place.offset;
    let is_one_value = |line: &&str| {
        line.trim().chars().count() == 1
            || line
                .trim()
                .parse::<f64>()
                .is_ok_and(|_| !line.contains("..") && line.trim().len() > 2)
    };
    let is_picture = lines.len() > 1
        && lines.iter().any(|line| line.contains(TELLING))
        && !lines.iter().all(is_one_value);
    if !is_picture {
        // None of these lines begins a picture.
        reader.no_picture_before = start + lines.iter().map(|line| line.len() as u32).sum::<u32>();
        return None;
    }
    let indent = |line: &&str| line.len() - line.trim_start().len();
    let margin = lines.iter().map(indent).min()?;
    let is_shaped = lines.iter().any(|line| indent(line) > margin);
    let width = lines.iter().map(|line| line.trim_end().chars().count() - margin).max()?;
    for line in lines {
        let end = |(at, c): (usize, char)| (c, place.offset + (at + c.len_utf8()) as u32);
        let ends = line.trim_end().char_indices().skip(margin).map(end);
        let mut rank = Vec::from_iter(ends.filter_map(|(c, end)| Some((cell(c, end)?, place))));
        if let Some(spans) = &mut reader.lexer.spans {
            let numbers = rank.iter().filter(|(value, _)| value.is_whole());
            spans.extend(numbers.map(|(value, _)| value.end - 1..value.end));
        }
        if is_shaped {
            let line_end = place.offset + line.trim_end().len() as u32;
            rank.resize(width, (Value::mark(' ', 1, line_end), place));
        }
        reader.add_grid(&rank, rank.len(), GridLayout::Picture);
        place = Place { offset: place.offset + line.len() as u32, line: place.line + 1 };
    }
    reader.note_parsed(start..place.offset);
    Some((place.offset - start) as usize)
}
