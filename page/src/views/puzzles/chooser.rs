//! The row of the five games, and the fields that ask for a puzzle of each.

use crate::model::address::{Address, Screen};
use crate::model::ladder::{genre_in, usual};
use crate::widgets::{choice, form, prose, switch, typeset};
use quarte::command::find::{BOARD, SEED};
use quarte::command::puzzle::{IN_ORDER, LEVEL, WALLS};
use quarte::options::Parameter;
use quarte::puzzle::Genre;
use quarte::question::{CONDITIONS, Condition, PIECE, WORDS, is_condition};
use yew::prelude::*;

/// Each game's link is given its label, and whether it is the current one.
pub fn games(current: Genre, link: impl Fn(Genre, &str, bool) -> Html) -> Html {
    let game = |genre: Genre| link(genre, genre.label(), genre == current);
    html! { <div class="games">{switch("Game", Genre::ALL.map(game).into())}</div> }
}

/// [`games`], as plain links.
pub fn games_at(current: Genre, to: impl Fn(Genre) -> Address) -> Html {
    games(current, |genre, label, is_current| choice(label, &to(genre), is_current))
}

/// A screen's heading, with the games between its title and its text. On a phone they stand for the
/// title.
pub fn heading(title: &str, games: Html, text: &str) -> Html {
    html! { <header class="heading with-games"><h1>{typeset(title)}</h1>{games}{prose(text)}</header> }
}

/// An option that a form sends on unseen.
pub fn hidden(name: &str, value: &str) -> Html {
    html! { <input type="hidden" name={form::PAIR} value={format!("{name}={value}")} /> }
}

/// The text of a word tour, its piece, and any other condition that is in use.
pub fn word_fields(address: &Address) -> Html {
    let is_shown = |condition: &&Condition| {
        let name = condition.parameter.name;
        name != WORDS.name && (name == PIECE.name || name == "closed" || address.sets(condition))
    };
    let field = |Condition { parameter, .. }: &Condition| {
        html! { <key={parameter.name}>{form::field(address, parameter)}</> }
    };
    Html::from_iter(CONDITIONS.iter().filter(is_shown).map(field))
}

pub fn text_field(address: &Address) -> Html {
    let text = address.get(WORDS.name).unwrap_or_default().to_owned();
    html! {
        <label class="field wide">{"Text, in any script. For syl-la-bles, put hy-phens"}
            <textarea name={WORDS.name} class="words" rows="2" dir="auto" required=true
                spellcheck="false" ~defaultValue={text} />
        </label>
    }
}

/// The options that say which game it is, beside its piece.
fn game_fields(address: &Address) -> Html {
    let walls = Parameter { label: "With walls", ..WALLS };
    match genre_in(address) {
        Genre::Checkpoints => {
            html! { <>{hidden(IN_ORDER.name, "")}{form::field(address, &walls)}</> }
        }
        Genre::Words => hidden(Genre::PARAMETER.name, Genre::Words.name()),
        _ => Html::default(),
    }
}

/// The same screen, for a game's usual puzzle. Its options that are not about the puzzle stay.
fn in_game(address: &Address, genre: Genre) -> Address {
    let own = [BOARD, Genre::PARAMETER, IN_ORDER, WALLS];
    let others =
        address.filtered(|name| !is_condition(name) && own.iter().all(|own| own.name != name));
    let usual = address.screen.with_query(usual(genre));
    others.pairs().fold(usual, |address, (name, value)| address.with(name, value))
}

/// The fields of `quarte puzzle`. Play has the games in its heading.
pub fn fields(address: &Address) -> Html {
    let mut address = address.clone();
    let genre = genre_in(&address);
    if !address.has(&LEVEL) {
        address = address.with(LEVEL.name, "medium");
    }
    if !address.has(&PIECE) && address.has(&Genre::PARAMETER) && genre.piece() != "knight" {
        let board = address.get(BOARD.name).and_then(|board| board.parse().ok());
        address =
            address.with(PIECE.name, board.map_or(genre.piece(), |board| genre.piece_on(&board)));
    }
    html! { <>
        if address.screen != Screen::Play { {games_at(genre, |genre| in_game(&address, genre))} }
        {form::field(&address, &BOARD)}
        {form::field(&address, &LEVEL)}
        {form::asked_conditions(&address, "Ends, holes and more", &[SEED])}
        {game_fields(&address)}
    </> }
}
