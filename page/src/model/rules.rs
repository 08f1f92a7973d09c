//! A puzzle's rules for a child: sentences with no name that needs explaining.

use quarte::board::{Board, Leap, Piece, Shape};
use quarte::puzzle::Genre;
use quarte::question::Question;
use quarte::words::counted;

fn cell_noun(board: &Board) -> &'static str {
    if board.has_squares() { "square" } else { "hexagon" }
}

fn leap_in_words(board: &Board, (short, long): Leap) -> String {
    let far = counted(long as usize, cell_noun(board));
    match short {
        0 => format!("{far} in a straight line"),
        _ if !board.has_squares() => format!("{far} one way and then {short} after a slight turn"),
        _ if short == long => format!("{far} corner to corner"),
        _ => format!("{far} one way and then {short} to the side"),
    }
}

/// What follows "Each move is".
fn move_in_words(board: &Board, piece: &Piece) -> String {
    if let Some(pieces) = piece.by_turns() {
        let [first, second] = pieces.each_ref().map(|piece| move_in_words(board, piece));
        return format!("one of two kinds, by turns. One is {first}. The other is {second}");
    }
    let is_plain = piece.rides().is_empty() && piece.upward().is_empty();
    match (piece.leaps(), is_plain, board.has_squares()) {
        ([(0, 1)], true, false) => return "one step to a hexagon that touches".into(),
        ([(0, 1)], true, true) => return "one step up, down, left or right".into(),
        ([(0, 1), (1, 1)], true, true) => {
            return "one step to a square that touches, even at a corner".into();
        }
        (&[knight @ (1, 2)], true, true) => {
            return format!("a knight’s jump, like an L: {}", leap_in_words(board, knight));
        }
        _ => {}
    }
    let kinds = [
        (piece.leaps(), ""),
        (piece.rides(), ", repeated in that direction as often as you like"),
        (piece.upward(), ", but only up the page"),
    ];
    let jumps = kinds
        .into_iter()
        .flat_map(|(leaps, how)| leaps.iter().map(move |&leap| leap_in_words(board, leap) + how));
    format!("a jump of {}", Vec::from_iter(jumps).join(", or "))
}

/// What to do. Puzzles that differ only in size have the same.
pub fn rules(puzzle: &Question) -> String {
    let Question { board, piece, .. } = puzzle;
    let genre = Genre::of(puzzle);
    let cell = cell_noun(board);
    let task = match genre {
        Genre::Checkpoints => format!(
            "Draw one line through every {cell}. Start at 1, pass the numbers in order, and \
            finish on the highest."
        ),
        Genre::Words => {
            format!("Find the hidden words. Go from letter to letter, and use every {cell} once.")
        }
        _ => format!(
            "Write the missing numbers, one in each {cell}, so that you can go from 1 to 2 to 3, \
            and on to the last."
        ),
    };
    let has_places = genre == Genre::Words && !puzzle.pins().is_empty();
    let has_holes = !board.taken_out().is_empty();
    let movement = format!("Each move is {}.", move_in_words(board, piece));
    let holes = format!("Never land in a gap, where a {cell} is missing.");
    let sentences = [
        (true, task.as_str()),
        (true, &movement),
        (piece.whirls(), "Every move must go anticlockwise round the middle of the board."),
        (has_places, "A small number tells when a letter comes: 1 is the first."),
        (!puzzle.avoid.is_empty(), "Never cross a thick wall."),
        (puzzle.closed, "One more move must bring you back to the start."),
        (has_holes, &holes),
        (has_holes && piece.has_rides(), "A repeated jump stops before it would."),
        (board.wraps() != 0, "Go off a dotted edge, and you come back on the other side."),
        (board.is_twisted(), "Off the left or the right, the top row becomes the bottom row."),
        (
            matches!(board.shape(), Shape::Surface(_)),
            "The grid folds up into a box, and a move may go round any of its edges.",
        ),
        (
            board.sides().len() > 2,
            "The grids are floors, one above another, and a move may go up or down.",
        ),
    ];
    Vec::from_iter(sentences.iter().filter(|(applies, _)| *applies).map(|(_, text)| *text))
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::address::Screen;

    fn rules_of(query: &str) -> String {
        rules(&Screen::Worksheet.with_query(query).question().unwrap())
    }

    #[test]
    fn the_rules_name_no_fairy_piece() {
        for (piece, words) in [
            ("wazir", "up, down, left or right"),
            ("king", "even at a corner"),
            ("zebra", "3 squares one way and then 2 to the side"),
            ("ferz+dabbaba", "2 squares in a straight line, or 1 square corner to corner"),
            ("rook", "1 square in a straight line, repeated"),
            ("silver", "corner to corner, or 1 square in a straight line, but only up"),
            ("ferz/wazir", "by turns"),
        ] {
            let rules = rules_of(&format!("board=5x5&piece={piece}"));
            assert!(rules.contains(words) && !rules.contains(piece), "{rules}");
        }
    }

    #[test]
    fn the_rules_are_those_of_the_board() {
        let honeycomb = rules_of("board=hexagon:3&piece=wazir");
        assert!(honeycomb.ends_with("a hexagon that touches.") && !honeycomb.contains("square"));
        assert!(rules_of("board=4x5&wrap=mobius").contains("top row becomes the bottom"));
        assert!(rules_of("board=surface:2x2x2").contains("folds up"));
        assert!(rules_of("board=6x6&whirling").contains("anticlockwise"));
    }
}
