//! The puzzles that each game offers: a ladder for a newcomer, and one for each day.

use quarte::board::Board;
use quarte::command::find::BOARD;
use quarte::command::puzzle::{IN_ORDER, WALLS};
use quarte::error::Result;
use quarte::options::Options;
use quarte::puzzle::{Genre, PuzzleError};
use quarte::question::{PIECE, Question, WHIRLING, WORDS};

/// A label and options. A stored game is known to be a rung's by these, so they never change.
pub type Rung = (&'static str, &'static str);

pub fn rungs(genre: Genre) -> &'static [Rung] {
    match genre {
        Genre::Knight => &[
            ("3×4", "board=3x4&level=easy"),
            ("5×5", "board=5x5&level=easy"),
            ("6×6", "board=6x6&level=easy"),
            ("6×6, medium", "board=6x6&level=medium"),
            ("7×7, medium", "board=7x7&level=medium"),
            ("8×8, medium", "board=8x8&level=medium"),
            ("8×8, hard", "board=8x8&level=hard"),
        ],
        Genre::Hidato => &[
            ("4×4", "board=4x4&piece=king&level=easy"),
            ("5×5", "board=5x5&piece=king&level=easy"),
            ("6×6", "board=6x6&piece=king&level=easy"),
            ("6×6, medium", "board=6x6&piece=king&level=medium"),
            ("8×8, medium", "board=8x8&piece=king&level=medium"),
            ("8×8, hard", "board=8x8&piece=king&level=hard"),
            ("10×10, hard", "board=10x10&piece=king&level=hard"),
        ],
        Genre::Numbrix => &[
            ("4×4", "board=4x4&piece=wazir&level=easy"),
            ("5×5", "board=5x5&piece=wazir&level=easy"),
            ("7×7", "board=7x7&piece=wazir&level=easy"),
            ("7×7, medium", "board=7x7&piece=wazir&level=medium"),
            ("9×9, medium", "board=9x9&piece=wazir&level=medium"),
            ("9×9, hard", "board=9x9&piece=wazir&level=hard"),
        ],
        Genre::Checkpoints => &[
            ("4×4", "board=4x4&piece=wazir&in-order&level=easy"),
            ("5×5", "board=5x5&piece=wazir&in-order&level=easy"),
            ("6×6, walls", "board=6x6&piece=wazir&walls&level=easy"),
            ("6×6, medium", "board=6x6&piece=wazir&in-order&level=medium"),
            ("7×7, medium", "board=7x7&piece=wazir&walls&level=medium"),
            ("8×8, hard", "board=8x8&piece=wazir&walls&level=hard"),
        ],
        Genre::Words => &[
            ("8 letters", "board=3x3&holes=b2&game=words&level=medium"),
            ("12 letters", "board=3x4&game=words&level=medium"),
            ("20 letters", "board=4x5&game=words&level=easy"),
            ("24 letters", "board=4x6&game=words&level=easy"),
            ("25, medium", "board=5x5&game=words&level=medium"),
            ("28, hard", "board=4x7&game=words&level=hard"),
        ],
    }
}

/// Hidato on a honeycomb, which is no rung.
pub const ON_HEXAGONS: &str = "board=hexagon:4&piece=wazir&level=easy";

pub fn is_rung(query: &str) -> bool {
    Genre::ALL.into_iter().flat_map(rungs).any(|rung| rung.1 == query)
}

/// The options of a game's everyday puzzle, but for its level and seed.
pub fn usual(genre: Genre) -> &'static str {
    match genre {
        Genre::Knight => "board=8x8",
        Genre::Hidato => "board=7x7&piece=king",
        Genre::Numbrix => "board=9x9&piece=wazir",
        Genre::Checkpoints => "board=7x7&piece=wazir&walls",
        Genre::Words => "board=fit&game=words",
    }
}

/// The game that an address asks for, before there is a puzzle to tell it by.
pub fn genre_in(options: &Options) -> Genre {
    if options.has(&WORDS) {
        return Genre::Words;
    }
    if options.has(&IN_ORDER) || options.has(&WALLS) {
        return Genre::Checkpoints;
    }
    let named = options.choice(&Genre::PARAMETER, &Genre::ALL).ok().flatten();
    named.unwrap_or_else(|| {
        let board = options.get(BOARD.name).and_then(|board| board.parse().ok());
        let piece = options.filtered(|name| [PIECE.name, WHIRLING.name].contains(&name));
        let question = Question::parse(board.unwrap_or_else(Board::chess), &piece);
        question.map_or(Genre::Knight, |question| Genre::of(&question))
    })
}

/// The options of the address of a day's puzzle. The knight's names no game.
pub fn day_query(day: &str, genre: Genre) -> String {
    match genre {
        Genre::Knight => format!("day={day}"),
        _ => format!("day={day}&game={}", genre.name()),
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// The options of the puzzle of a day, written as 2027-01-31.
pub fn of_the_day(day: &str, genre: Genre) -> Result<Options> {
    let parts: Option<Vec<u32>> = day.trim().split('-').map(|part| part.parse().ok()).collect();
    let not_a_day = || Err(PuzzleError::NotADay { text: day.into() }.into());
    let Some(&[year @ 1000..=9999, month @ 1..=12, date @ 1..=31]) = parts.as_deref() else {
        return not_a_day();
    };
    if date > days_in(year, month) {
        return not_a_day();
    }
    Ok(Options::from_query(&format!(
        "{}&level=medium&seed={year}{month:02}{date:02}",
        usual(genre)
    )))
}

#[cfg(test)]
mod tests {
    use super::*;
    use quarte::command::puzzle::SetPuzzle;

    #[test]
    fn every_rung_and_every_day_is_a_puzzle_of_its_game() {
        for genre in Genre::ALL {
            let days = (1..=31).map(|date| of_the_day(&format!("2027-01-{date}"), genre).unwrap());
            for options in rungs(genre).iter().map(|rung| Options::from_query(rung.1)).chain(days) {
                assert!(SetPuzzle::from_options(&options).is_ok(), "{options:?}");
                assert_eq!(genre_in(&options), genre);
            }
        }
    }

    #[test]
    fn the_wazirs_game_among_hexagons_is_hidato() {
        assert_eq!(genre_in(&Options::from_query(ON_HEXAGONS)), Genre::Hidato);
        assert_eq!(genre_in(&Options::from_query("board=hexagon:4&piece=king")), Genre::Knight);
    }

    #[test]
    fn a_day_is_a_seed() {
        assert_eq!(of_the_day("2027-01-31", Genre::Knight).unwrap().seed(), Ok(20270131));
        assert!(of_the_day("2028-02-29", Genre::Knight).is_ok());
        for day in ["2027-13-01", "2027-02-29", "2027-04-31"] {
            assert_eq!(of_the_day(day, Genre::Knight).unwrap_err().kind(), "not-a-day");
        }
    }
}
