//! What a worksheet's address asks for, how its puzzles share the pages, and its words.

use super::PageError;
use super::address::{Address, Screen};
use quarte::board::{Piece, parse_positive};
use quarte::command::Command;
use quarte::command::puzzle::SetPuzzle;
use quarte::error::{Result, refuse};
use quarte::notation::link::puzzle as link;
use quarte::options::{Input, Parameter};
use quarte::puzzle::Genre;
use quarte::puzzle::set::Sheet;
use quarte::question::Question;
use quarte::words::{counted, quote};

pub const EXAMPLE: &str = "board=5x5&level=easy";
pub const MAX_PUZZLES: u32 = 60;
const USUAL_COUNT: u32 = 6;
/// So many puzzles make even rows on a page. The last is only for answers.
const LAYOUTS: [usize; 5] = [1, 2, 4, 6, 12];

pub const COUNT: Parameter =
    Parameter::new("count", Input::Number("N"), "").labelled("New puzzles", "6");
/// The links of puzzles that come before the new ones.
pub const CHOSEN: &str = "puzzles";
pub const TITLE: &str = "title";
pub const EACH: Parameter =
    Parameter::new("each", Input::Choice(&[("1", "1"), ("2", "2"), ("4", "4"), ("6", "6")]), "")
        .labelled("To a page", "as fit");
pub const NO_CODES: Parameter =
    Parameter::new("no-codes", Input::Flag, "").labelled("No QR codes", "");

pub struct Order {
    pub chosen: Vec<Question>,
    /// `None` if no new puzzle is wanted.
    pub new: Option<Sheet>,
    pub each: Option<usize>,
}

fn words_in(address: &Address) -> impl Iterator<Item = &str> {
    let list = address.get(CHOSEN).unwrap_or_default();
    list.split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty())
}

impl Order {
    pub fn of(address: &Address) -> Result<Self> {
        let own = [COUNT.name, CHOSEN, TITLE, EACH.name, NO_CODES.name];
        SetPuzzle::spec().allow(&address.own_options(), &own)?;
        let count = match address.get(COUNT.name).map(str::trim) {
            Some("0") => 0,
            Some(typed) => parse_positive(typed, "the number of puzzles", MAX_PUZZLES)?,
            None if address.get(CHOSEN).is_some() && address.get("board").is_none() => 0,
            None => USUAL_COUNT,
        };
        let total = words_in(address).count() + count as usize;
        if total > MAX_PUZZLES as usize {
            refuse!(PageError::TooManyPuzzles { count: total, limit: MAX_PUZZLES });
        }
        let decoded = |word| {
            let puzzle = link::find(word).unwrap_or_else(|| link::decode(word));
            puzzle.map_err(|error| error.within(quote(word)))
        };
        let chosen = words_in(address).map(decoded).collect::<Result<_>>()?;
        let first = (count > 0).then(|| SetPuzzle::from_options(address)).transpose()?;
        let new = first.map(|first| Sheet { first, count });
        Ok(Self { chosen, new, each: address.choice(&EACH, &LAYOUTS)? })
    }
}

/// The same sheet with these as its chosen puzzles. Any new ones come from later seeds.
pub fn with_chosen<'a>(address: &Address, puzzles: impl Iterator<Item = &'a Question>) -> Address {
    let links = Vec::from_iter(puzzles.map(link::encode)).join(",");
    let seed = address.seed().unwrap_or(0).wrapping_add(MAX_PUZZLES);
    let address = address.with("seed", seed);
    if links.is_empty() { address.without(CHOSEN) } else { address.with(CHOSEN, links) }
}

/// The sheet of this query, or else an empty one, with one more puzzle unless it has that already.
pub fn with_another(query: Option<&str>, word: &str) -> Address {
    let empty = || Screen::Worksheet.with_query(EXAMPLE).with(COUNT.name, 0);
    let address = query.map_or_else(empty, |query| Screen::Worksheet.with_query(query));
    let mut words = Vec::from_iter(words_in(&address));
    if !words.contains(&word) {
        words.push(word);
    }
    address.with(CHOSEN, words.join(","))
}

/// The places on a page of puzzles, and on one of answers. Few puzzles fill their page, and a cell
/// is left large enough to write in.
pub fn places<'a>(
    puzzles: impl ExactSizeIterator<Item = &'a Question>,
    each: Option<usize>,
) -> [usize; 2] {
    let count = puzzles.len();
    let extent = |puzzle: &Question| {
        let longest = puzzle.board.sides().iter().copied().max().unwrap_or(1);
        longest.max(puzzle.board.size().isqrt())
    };
    let (to_write, to_read) = match puzzles.map(extent).max().unwrap_or(1) {
        ..=7 => (6, 12),
        8..=9 => (4, 12),
        10..=12 => (2, 6),
        13..=20 => (1, 2),
        _ => (1, 1),
    };
    let enough = |most: usize| LAYOUTS.into_iter().find(|&places| places >= count.min(most));
    [each.unwrap_or(to_write), to_read].map(|most| enough(most).unwrap_or(most))
}

/// How to move, for a child: a sentence with no name that needs explaining.
fn move_in_words(piece: &Piece) -> String {
    let squares = |count: u32| counted(count as usize, "square");
    let leap = |&(short, long): &(u32, u32)| match short {
        0 => format!("{} in a straight line", squares(long)),
        _ if short == long => format!("{} corner to corner", squares(long)),
        _ => format!("{} one way and then {short} to the side", squares(long)),
    };
    match piece.leaps() {
        [(0, 1)] => "Each move is one step up, down, left or right.".into(),
        [(0, 1), (1, 1)] => {
            "Each move is one step to a square that touches, even at a corner.".into()
        }
        [knight @ (1, 2)] => format!("Each move is a knight’s jump, like an L: {}.", leap(knight)),
        leaps => format!(
            "Each move is a jump of {}.",
            Vec::from_iter(leaps.iter().map(leap)).join(", or ")
        ),
    }
}

/// What to do, in sentences. Puzzles that differ only in size have the same.
pub fn rules(puzzle: &Question) -> String {
    let board = &puzzle.board;
    let genre = Genre::of(puzzle);
    let task = match genre {
        Genre::Checkpoints => {
            "Draw one line through every square. Start at 1, pass the numbers in \
            order, and finish on the highest."
        }
        Genre::Words => {
            "Find the hidden words. Go from letter to letter, and use every square once."
        }
        _ => {
            "Write the missing numbers, one in each square, so that you can go from 1 to 2 to 3, \
            and on to the last."
        }
    };
    let has_places = genre == Genre::Words && !puzzle.pins().is_empty();
    let movement = move_in_words(&puzzle.piece);
    let sentences = [
        (true, task),
        (true, &movement),
        (has_places, "A small number tells when a letter comes: 1 is the first."),
        (!puzzle.avoid.is_empty(), "Never cross a thick wall."),
        (puzzle.closed, "One more move must bring you back to the start."),
        (!board.holes().is_empty(), "Never land on a dark square."),
        (board.wraps() != 0, "Go off a dotted edge, and you come back on the other side."),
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

    fn puzzle(query: &str) -> Question {
        Screen::Worksheet.with_query(query).question().unwrap().with_clues(vec![(0, 1)])
    }

    #[test]
    fn chosen_puzzles_are_read_from_whole_addresses_and_are_added_once() {
        let [first, second] = ["board=5x5", "board=4x4&piece=king"].map(puzzle);
        let pasted = format!("https://example.org/#/puzzle?link={}\n", link::encode(&first));
        let query = Screen::Worksheet.with(CHOSEN, pasted).to_query();
        let once = with_another(Some(&query), &link::encode(&second));
        assert_eq!(with_another(Some(&once.to_query()), &link::encode(&second)), once);
        let order = Order::of(&once).unwrap();
        assert_eq!((order.chosen, order.new), (vec![first, second], None));
    }

    #[test]
    fn a_bad_link_is_named_and_too_many_are_refused() {
        let refusal = |query| Order::of(&Screen::Worksheet.with_query(query)).err().unwrap();
        assert!(refusal("puzzles=p1.oops").to_string().contains("“p1.oops”"));
        assert_eq!(refusal("board=5x5&count=60&puzzles=p1.x").kind(), "too-many-puzzles");
    }

    #[test]
    fn few_or_large_puzzles_have_more_room() {
        let places_for = |query, count, each| places(vec![puzzle(query); count].iter(), each);
        assert_eq!(places_for("board=5x5", 1, Some(6)), [1, 1]);
        assert_eq!(places_for("board=5x5", 3, None), [4, 4]);
        assert_eq!(places_for("board=5x5", 30, None), [6, 12]);
        assert_eq!(places_for("board=5x5", 30, Some(1)), [1, 12]);
        assert_eq!(places_for("board=16x16", 6, None), [1, 2]);
    }

    #[test]
    fn the_rules_name_no_fairy_piece() {
        for (piece, words) in [
            ("wazir", "up, down, left or right"),
            ("king", "even at a corner"),
            ("zebra", "3 squares one way and then 2 to the side"),
            ("ferz+dabbaba", "2 squares in a straight line, or 1 square corner to corner"),
        ] {
            let rules = rules(&puzzle(&format!("board=5x5&piece={piece}")));
            assert!(rules.contains(words) && !rules.contains(piece), "{rules}");
        }
    }
}
