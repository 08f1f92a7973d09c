//! The grids that Solve offers.

use super::solve::{address_of, magic};
use crate::model::address::{Address, Screen};
use quarte::board::Piece;
use quarte::notation::{Hints, read_clues};
use quarte::puzzle::Genre;
use quarte::question::{Question, WORDS};
use quarte::tour::beverley;

const KNIGHT: &str = "\
. . . 47 . 27 . .
. 64 . . 41 . . .
24 . 48 . . 13 . .
1 . 63 . 49 . . .
. . . . . . . .
. . . 44 . . . .
36 . . 61 . . 6 .
3 . 35 . . 8 . .";
const HIDATO: &str = "\
# 6 . . . 1 #
. . 13 . . . 45
8 . 12 . 29 . .
. 10 . . . 33 .
. 16 . . . . .
23 . 20 26 35 . .
# . . . . 39 #";
const NUMBRIX: &str = "\
65 . 69 . . . 1 . .
. . . . . 81 . 13 .
. . . . . . . . .
. . . . 74 . . 11 .
. 56 . . . . . . .
. . . . . 19 . . .
. . . . 25 36 . . .
. . . . . . . . .
. . . . . . . . 43";
const CHECKPOINTS: &str = "\
. . 2 . . .
. 5 . 4 . .
. . . . . 3
. . . . . 7
. 6 . . . .
. . . 1 8 .";
const WALLS: &str = "d5-d4,b4-c4";
const LETTERS: &str = "\
N A N A
O I O I
P N G N";
const SQUARES: &str = "1 4 9 16 25 36 49 64";

/// Beverley's tour with only its first and last six numbers.
pub fn beverleys_ends() -> Address {
    let tour = beverley();
    let ends = tour.cells.iter().copied().zip(1..).filter(|clue| !(7..=58).contains(&clue.1));
    address_of(&Question::clued(tour.board.clone(), Piece::knight(), false, ends.collect()))
}

fn grid(text: &str) -> Address {
    match read_clues(text.as_bytes(), &Hints::default()) {
        Ok(clues) => address_of(&clues.question()),
        Err(_) => Screen::Solve.with("grid", text),
    }
}

pub fn of(genre: Genre) -> Address {
    match genre {
        Genre::Knight => grid(KNIGHT),
        Genre::Hidato => grid(HIDATO).with("piece", "king"),
        Genre::Numbrix => grid(NUMBRIX).with("piece", "wazir"),
        Genre::Checkpoints => {
            grid(CHECKPOINTS).with("piece", "wazir").with("in-order", "").with("avoid", WALLS)
        }
        Genre::Words => Screen::Solve.with("grid", LETTERS).with(WORDS.name, "No pain, no gain"),
    }
}

/// Those that are no game's own.
pub fn others() -> [(&'static str, Address); 2] {
    let carpenter = format!("{SQUARES}{}", "\n. . . . . . . .".repeat(7));
    [("Carpenter’s squares", grid(&carpenter)), ("Magic", magic(&beverleys_ends()))]
}

pub fn has_one(address: &Address) -> bool {
    let mut all = Genre::ALL.map(of).into_iter().chain(others().map(|other| other.1));
    all.any(|example| example.get("grid") == address.get("grid"))
}
