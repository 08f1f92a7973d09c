//! Where a text goes that is pasted, dropped or chosen: to the view that it was brought to, if that
//! has a use for it.

use super::address::{Address, Screen};
use super::ladder::{genre_in, usual};
use quarte::command::input::with_picture;
use quarte::command::solve::{IN_ORDER, MAGIC};
use quarte::error::Result;
use quarte::notation::{Clues, Hints, link, read_clues};
use quarte::puzzle::Genre;
use quarte::question::{EUCLIDEAN, PIECE, Verb, WHIRLING, WORDS, piece_in};

/// A longer text is no puzzle, and would make too long an address. The largest, in boxes three
/// lines tall, takes a third of this.
pub const MAX_BYTES: usize = 200_000;

/// The options that name cells, which mean nothing on another board.
pub const ON_THE_BOARD: [&str; 8] =
    ["holes", "start", "end", "begun", "through", "avoid", "clues", "checkpoints"];

#[derive(Debug, PartialEq)]
pub enum Destination {
    Address(Address),
    /// The view's field for its board.
    BoardField,
    /// The view's own box of text.
    TextBox,
    Open,
}

pub fn destination(here: &Address, text: &str) -> Destination {
    if text.len() > MAX_BYTES {
        return Destination::Open;
    }
    let clues = || read_clues(text.as_bytes(), &Hints::default());
    let to = Destination::Address;
    match here.screen {
        Screen::Solve | Screen::Complete => to(solving(here, text)),
        Screen::Play => {
            let game = &game_played(here);
            match clues().map(|clues| in_game(game, clues)) {
                Ok(clues) if !clues.is_sparse() => Destination::Open,
                Ok(clues) => to(playing(clues).unwrap_or_else(|| solving(game, text))),
                Err(_) => to(solving(game, text)),
            }
        }
        Screen::SetPuzzle if genre_in(here) == Genre::Words => {
            to(here.with(WORDS.name, text.trim()))
        }
        Screen::SetPuzzle => to(Screen::SetPuzzle.with("tour", text.trim_end())),
        Screen::Compare if here.get("first").is_some() => to(here.with("second", text.trim_end())),
        Screen::Compare => to(here.with("first", text.trim_end())),
        Screen::Analyse => Destination::TextBox,
        Screen::Find
        | Screen::Best
        | Screen::Longest
        | Screen::Count
        | Screen::List
        | Screen::MagicFind
        | Screen::MagicCount
        | Screen::Worksheet => {
            // A picture that is at fault is still the board's.
            let is_picture = clues().map_or_else(
                |_| text.contains('#') && link::find(text).is_empty(),
                |clues| clues.is_sparse(),
            );
            if is_picture { Destination::BoardField } else { Destination::Open }
        }
        _ => Destination::Open,
    }
}

/// Solve, with this text and no condition of the last. The game stays, unless the text names one.
pub fn solving(here: &Address, text: &str) -> Address {
    let names_piece =
        read_clues(text.as_bytes(), &Hints::default()).is_ok_and(|clues| clues.names_piece());
    let is_game = |name: &str| {
        !names_piece
            && [PIECE, EUCLIDEAN, WHIRLING, IN_ORDER, WORDS]
                .iter()
                .any(|option| option.name == name)
    };
    let options = here.filtered(|name| is_game(name) || name == MAGIC.name);
    let address =
        Address { screen: Screen::Solve, options }.with("grid", text.trim_end_matches(['\n', ' ']));
    if here.screen == Screen::Complete { address.with(MAGIC.name, "") } else { address }
}

/// The game on Play as Solve's options would name it, even if the address is a link or a day.
fn game_played(here: &Address) -> Address {
    let linked = here.get("link").and_then(|word| link::puzzle::decode(word).ok());
    let genre = linked.as_ref().map_or(genre_in(here), Genre::of);
    let game = match linked {
        Some(puzzle) => here.asking_about(&puzzle.board, &puzzle.piece),
        None if here.get("day").is_some() => Screen::Play.with_query(usual(genre)),
        None => here.without(WORDS.name),
    };
    if genre == Genre::Checkpoints { game.with(IN_ORDER.name, "") } else { game }
}

/// A text that names no game is taken to be of this one.
fn in_game(game: &Address, mut clues: Clues) -> Clues {
    if !clues.names_piece() {
        let has_blanks = clues.entries.len() < clues.board.cell_count() as usize;
        clues.piece = match genre_in(game) {
            Genre::Hidato => Genre::Hidato.piece_on(&clues.board).parse().unwrap_or_default(),
            _ => piece_in(game).unwrap_or_default(),
        };
        clues.is_in_order |= game.has(&IN_ORDER) && has_blanks;
    }
    clues
}

/// `None` if the clues are plainly not those of their game, which only Solve can change.
fn playing(clues: Clues) -> Option<Address> {
    let mut puzzle = clues.puzzle().ok()?;
    puzzle.check(Verb::Solve).ok()?;
    puzzle.clues.sort_by_key(|clue| clue.1);
    let fits = |pair: &[(u32, u32)]| {
        pair[0].1 + 1 < pair[1].1 || puzzle.piece.connects(&puzzle.board, pair[0].0, pair[1].0)
    };
    let link = link::puzzle::encode(&puzzle);
    puzzle.clues.windows(2).all(fits).then(|| Screen::Play.with("link", link))
}

/// The same question on the board of a picture, and sentences on how that was read.
pub fn on_picture(here: &Address, picture: &[u8]) -> Result<(Address, String)> {
    let options = here.filtered(|name| !ON_THE_BOARD.contains(&name));
    let (options, how) = with_picture(&options, picture)?;
    Ok((Address { screen: here.screen, options }, how))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOUR: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8";
    const PUZZLE: &str = "1 . . .\n. . 2 .\n. . . 12";
    const HIDATO: &str = "1 2 .\n. . .\n. . 9";

    fn screen_of(here: &Address, text: &str) -> Screen {
        match destination(here, text) {
            Destination::Address(address) => address.screen,
            Destination::Open => Screen::Open,
            Destination::BoardField | Destination::TextBox => here.screen,
        }
    }

    #[test]
    fn a_text_stays_in_the_view_that_has_a_use_for_it() {
        for (here, text, to) in [
            (Screen::Solve, TOUR, Screen::Solve),
            (Screen::Solve, "nonsense", Screen::Solve),
            (Screen::Play, PUZZLE, Screen::Play),
            (Screen::Play, HIDATO, Screen::Solve),
            (Screen::Play, &format!("Hidato\n{HIDATO}"), Screen::Play),
            (Screen::Play, TOUR, Screen::Open),
            (Screen::Count, "..#\n...", Screen::Count),
            (Screen::Count, "..#\n..", Screen::Count),
            (Screen::Count, TOUR, Screen::Open),
            (Screen::Find, "a1 b3 c5", Screen::Open),
            (Screen::Home, PUZZLE, Screen::Open),
        ] {
            assert_eq!(screen_of(&here.into(), text), to, "{here:?} {text}");
        }
    }

    #[test]
    fn a_grid_that_is_pasted_on_play_is_of_the_game_in_hand() {
        for (query, genre) in [
            ("day=2027-01-31&game=hidato", Genre::Hidato),
            ("board=5x5&piece=wazir&walls", Genre::Checkpoints),
        ] {
            let Destination::Address(to) = destination(&Screen::Play.with_query(query), HIDATO)
            else {
                panic!("{query}");
            };
            assert_eq!(Genre::of(&link::puzzle::decode(to.get("link").unwrap()).unwrap()), genre);
        }
    }

    #[test]
    fn a_new_text_keeps_the_question_but_for_what_was_about_the_old_one() {
        let here = Screen::Solve.with_query("grid=1&piece=king&axes=swap&start=a1");
        assert_eq!(
            solving(&here, HIDATO),
            Screen::Solve.with("piece", "king").with("grid", HIDATO)
        );
        assert_eq!(solving(&here, &format!("Numbrix\n{HIDATO}")).get("piece"), None);
        let here = Screen::Count.with_query("board=8x8&holes=h8&closed&piece=wazir");
        let (there, _) = on_picture(&here, b"...\n.#.\n...").unwrap();
        assert_eq!(there, Screen::Count.with_query("board=3x3&piece=wazir&closed&holes=b2"));
    }
}
