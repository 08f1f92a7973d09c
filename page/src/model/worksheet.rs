//! What a worksheet's address asks for, and how its puzzles share the pages.

use super::PageError;
use super::address::{Address, Screen};
use quarte::board::parse_positive;
use quarte::command::Command;
use quarte::command::puzzle::SetPuzzle;
use quarte::error::{Result, refuse};
use quarte::notation::link::puzzle as link;
use quarte::options::{Input, Parameter};
use quarte::puzzle::set::Sheet;
use quarte::question::Question;
use quarte::words::quote;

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
}
