//! Play: finding the puzzle that an address asks for.

use super::ladder::{self, AnyPuzzle, Games, Offers};
use super::table::Table;
use super::{chooser, games};
use crate::browser::{self, history};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::model::ladder::{genre_in, of_the_day};
use crate::solver::use_job;
use crate::widgets::Props;
use crate::widgets::travel::unless_refused;
use quarte::command::Command;
use quarte::command::puzzle::SetPuzzle;
use quarte::error::Result;
use quarte::notation::link::puzzle as puzzle_link;
use quarte::puzzle::Genre;
use quarte::puzzle::set::{self, Setting};
use quarte::question::{Question, WORDS};
use std::rc::Rc;
use yew::prelude::*;

const GAME: &str = Genre::PARAMETER.name;

enum Source {
    Given(Question),
    ToSet(set::Request),
}

fn source(address: &Address) -> Result<Source> {
    if let Some(word) = address.get("link") {
        address.allow_only(&["link"])?;
        return puzzle_link::decode(word).map(Source::Given);
    }
    if let Some(day) = address.get("day") {
        address.allow_only(&["day", GAME])?;
        let genre = address.choice(&Genre::PARAMETER, &Genre::ALL)?.unwrap_or(Genre::Knight);
        return SetPuzzle::from_options(&of_the_day(day, genre)?).map(Source::ToSet);
    }
    SetPuzzle::spec().allow(&address.own_options(), &[])?;
    SetPuzzle::from_options(address).map(Source::ToSet)
}

/// An address that names no more than a game means its next rung, and a day is given its date.
fn meant(named: &Address) -> Address {
    let game = named.choice(&Genre::PARAMETER, &Genre::ALL);
    match (game.map(|genre| genre.unwrap_or(Genre::Knight)), named.get("day")) {
        (Ok(genre), None) if named.own_options().pairs().all(|(name, _)| name == GAME) => {
            named.without(GAME).or(games::progress().next_rung(genre))
        }
        (Ok(genre), Some(day)) if named.allow_only(&["day", GAME]).is_ok() => {
            let day = if day == ladder::TODAY { ladder::today() } else { day.into() };
            let dated = named.without(GAME).with("day", day);
            if genre == Genre::Knight { dated } else { dated.with(GAME, genre.name()) }
        }
        _ => named.clone(),
    }
}

#[component]
pub fn Player(Props { address: named }: &Props) -> Html {
    let mut address = meant(named);
    let source = source(&address);
    let job = use_job(match &source {
        Ok(Source::ToSet(request)) => Ok(request.clone()),
        Ok(Source::Given(_)) => Err(PageError::NotReady.into()),
        Err(error) => Err(error.clone()),
    });
    let setting = job.answer();
    let found = match (source, setting.as_deref().and_then(Setting::made)) {
        (Ok(Source::Given(puzzle)), _) => Some((puzzle, None)),
        (_, made) => made.map(|made| (made.puzzle.clone(), Some(made.level))),
    };
    let found = found.map(|(puzzle, level)| (puzzle_link::encode(&puzzle), Rc::new(puzzle), level));
    // An address with the text in it is the answer.
    if let Some((link, ..)) = found.as_ref().filter(|_| address.has(&WORDS)) {
        address = Screen::Play.with("link", link);
    }
    // The rung or the date goes in the address, or Back and reload would find another puzzle.
    use_effect_with((address != *named).then(|| address.clone()), |meant| {
        if let Some(meant) = meant {
            history::amend(meant);
            browser::announce("hashchange");
        }
    });
    if let Some((link, puzzle, level)) = found {
        let key = format!("{link} {}", address.own_options().to_query());
        return html! { <Table {key} {link} {puzzle} {level} {address} /> };
    }
    let genre = genre_in(&address);
    html! {
        <div class="sheet">
            {chooser::heading("Play a puzzle", html! { <Games {genre} address={address.clone()} /> },
                "Find the one *tour* that fits what is given.")}
            {unless_refused(&address, job.status())}
            if let Some(setting) = &setting { {ladder::unmade(&address, setting)} }
            <Offers {genre} address={address.clone()} />
            <AnyPuzzle {genre} {address} />
        </div>
    }
}
