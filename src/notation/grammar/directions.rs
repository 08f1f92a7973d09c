//! A route as the direction of each step: `RRULLD`, `N NE E`, `up, left` or arrows.

use crate::board::Board;
use crate::error::{Result, refuse};
use crate::notation::scan::Reader;
use crate::notation::scan::sheet::Gap;
use crate::notation::scan::text::Place;
use crate::notation::{Context, Form, How, ReadError, Reading, on_line};
use std::collections::BTreeSet;

/// Those of a tour of 3×3. Fewer may be a word, such as "newness".
const LEAST_STEPS: usize = 8;
/// Any tour of more than one rank and file takes so many different ones.
const LEAST_DIRECTIONS: usize = 3;

/// Rows down, and columns to the right.
type Step = [i32; 2];

const NAMES: [(&[&str], Step); 8] = [
    (&["u", "n", "up", "north", "↑"], [-1, 0]),
    (&["d", "s", "down", "south", "↓"], [1, 0]),
    (&["l", "w", "left", "west", "←"], [0, -1]),
    (&["r", "e", "right", "east", "→"], [0, 1]),
    (&["ul", "nw", "northwest", "↖"], [-1, -1]),
    (&["ur", "ne", "northeast", "↗"], [-1, 1]),
    (&["dl", "sw", "southwest", "↙"], [1, -1]),
    (&["dr", "se", "southeast", "↘"], [1, 1]),
];

/// Letters that run together are all from one of these.
const ALPHABETS: [&str; 3] = ["udlr", "nsew", "↑↓←→↖↗↙↘"];

fn named(name: &str) -> Option<Step> {
    let is_it = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    NAMES.iter().find(|named| is_it(named.0)).map(|named| named.1)
}

/// The words of a line that has nothing but directions.
fn words(line: &str) -> Option<Vec<&str>> {
    let is_between = |c: char| c.is_whitespace() || ",;-'\"[]".contains(c);
    let is_direction =
        |word: &str| named(word).is_some() || letters(word).all(|step| step.is_some());
    let words =
        line.trim_end().trim_end_matches('.').split(is_between).filter(|word| !word.is_empty());
    let words: Vec<_> =
        words.map(|word| is_direction(word).then_some(word)).collect::<Option<_>>()?;
    (!words.is_empty()).then_some(words)
}

fn letters(word: &str) -> impl Iterator<Item = Option<Step>> {
    word.split_inclusive(|_| true).map(named)
}

/// Takes the directions that come next, if any do, and gives their length. A label may open them.
pub fn read(reader: &mut Reader, line: &str, ahead: &str, place: Place) -> Option<usize> {
    let mut length = line.rfind([':', '=']).map_or(0, |colon| colon + 1);
    let mut all = Vec::new();
    for line in ahead[length..].split_inclusive('\n') {
        let Some(words) = words(line) else { break };
        all.extend(words.into_iter().map(|word| (word, length)));
        length += line.len();
    }
    // Unless each word is a name, `UR` is two steps.
    let are_names = all.iter().all(|(word, _)| named(word).is_some());
    let steps_of = |&(word, at): &(&str, usize)| {
        let steps = if are_names { vec![named(word)] } else { letters(word).collect() };
        steps.into_iter().map(move |step| Some((step?, at)))
    };
    let steps: Vec<_> = all.iter().flat_map(steps_of).collect::<Option<_>>().unwrap_or_default();
    let directions = BTreeSet::from_iter(steps.iter().map(|step| step.0));
    let is_in = |alphabet: &&str| {
        all.iter().all(|(word, _)| word.to_lowercase().chars().all(|c| alphabet.contains(c)))
    };
    let is_spelt = are_names || ALPHABETS.iter().any(is_in);
    if !is_spelt || steps.len() < LEAST_STEPS || directions.len() < LEAST_DIRECTIONS {
        reader.no_directions_before = place.offset + length as u32;
        return None;
    }
    let line_of = |cell: usize| {
        let at = steps[cell.saturating_sub(1)].1;
        place.line + ahead[..at].matches('\n').count() as u32
    };
    let reading = reading(steps.iter().map(|step| step.0), &reader.context, place.line, line_of);
    reader.add_route(reading);
    reader.sheet.widen_gap(Gap::Text);
    Some(length)
}

/// The board is the least that holds the route.
fn reading(
    steps: impl Iterator<Item = Step>,
    context: &Context,
    line: u32,
    line_of: impl Fn(usize) -> u32,
) -> Result<Reading> {
    let mut places = vec![[0, 0]];
    for [down, right] in steps {
        let [row, column] = places[places.len() - 1];
        places.push([row + down, column + right]);
    }
    let along = |axis: usize| places.iter().map(move |place| place[axis]);
    let least = [0, 1].map(|axis| along(axis).min().unwrap_or_default());
    let [ranks, files] =
        [0, 1].map(|axis| along(axis).max().unwrap_or_default().abs_diff(least[axis]) + 1);
    let board = match context.board.clone() {
        Some(board) if board.flat() == Some((ranks, files)) => board,
        Some(board) => refuse!(ReadError::DirectionsDoNotFit { line, ranks, files, board }),
        None => Board::rectangle(ranks, files).map_err(on_line(line))?,
    };
    let cell = |place: &Step| place[0].abs_diff(least[0]) * files + place[1].abs_diff(least[1]);
    let cells = Vec::from_iter(places.iter().map(cell));
    let board = context.joined(board)?;
    let piece = context.piece(&board, &cells);
    context.listed(board, piece, cells, How::plain(Form::Directions), line_of)
}
