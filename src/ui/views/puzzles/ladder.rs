//! Where to find the next puzzle: the ladder, the day's, those begun, or any other.

use crate::command::find::{BOARD, SEED};
use crate::command::puzzle::{LEVEL, SetPuzzle};
use crate::model::address::{Address, Screen};
use crate::model::game::Writing;
use crate::model::progress::{Kept, LADDER, Progress};
use crate::puzzle::Level;
use crate::puzzle::link::decode;
use crate::question::Verb;
use crate::ui::browser;
use crate::ui::widgets::form::{self, Form};
use crate::ui::widgets::onward::finder;
use crate::ui::widgets::{choice, counted, group, link, note, problem};
use js_sys::Date;
use yew::prelude::*;

const KEY: &str = "quarte-puzzles";
/// So many unfinished games are offered.
const MOST_BEGUN: usize = 6;

/// `None` if a later Quarte has written it.
fn stored() -> Option<Progress> {
    browser::kept(KEY).map_or(Some(Progress::default()), |text| Progress::from_text(&text))
}

pub fn progress() -> Progress {
    stored().unwrap_or_default()
}

/// Reads storage afresh, since another tab may have a game too. Says whether storage took it.
pub fn keep(game: Kept) -> bool {
    stored().is_some_and(|mut progress| {
        progress.keep(game);
        browser::keep(KEY, &progress.to_text())
    })
}

fn today() -> String {
    let now = Date::new_0();
    format!("day={}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// The rung above, or else another puzzle of the same kind, if the address names a kind.
pub fn next(address: &Address) -> Option<Address> {
    let query = address.own_options().to_query();
    let above = LADDER.iter().skip_while(|rung| rung.1 != query).nth(1);
    let same_kind = address.has(&BOARD).then(|| address.reseeded());
    above.map(|rung| Screen::Play.with_query(rung.1)).or(same_kind)
}

pub fn offers(address: &Address, progress: &Progress) -> Html {
    let here = address.own_options().to_query();
    let offer = |label: &str, query: &str| {
        let tick = if progress.has_solved(query) { " ✓" } else { "" };
        choice(&format!("{label}{tick}"), &Screen::Play.with_query(query), query == here)
    };
    let resume = |game: &Kept| {
        let puzzle = decode(&game.link).ok()?;
        let placed = puzzle.clues.len() + game.writing.entries.len();
        let left = (puzzle.board.cell_count() as usize).checked_sub(placed)?;
        let label = format!("{}, {} to go", puzzle.board.title(), counted(left, "cell"));
        let is_begun = left > 0 && game.writing != Writing::default() && game.query != here;
        is_begun.then(|| link("button", Screen::Play.with("link", &game.link), &label))
    };
    let begun = Vec::from_iter(progress.0.iter().rev().filter_map(resume).take(MOST_BEGUN));
    html! { <>
        {group("The ladder", html! {
            <nav class="buttons asks" aria-label="The ladder" data-testid="ladder">
                { for LADDER.iter().map(|rung| offer(rung.0, rung.1)) }
                {offer("Puzzle of the day", &today())}
            </nav>
        })}
        if !begun.is_empty() {
            {group("Unfinished", html! { <div class="buttons">{ for begun }</div> })}
        }
    </> }
}

/// The fields of `quarte puzzle`.
pub fn fields(address: &Address) -> Html {
    let address =
        &if address.has(&LEVEL) { address.clone() } else { address.with("level", "medium") };
    html! { <>
        {form::field(address, &BOARD)}
        {form::field(address, &LEVEL)}
        {form::conditions(address, Verb::Puzzle, "Ends, holes and more", &[SEED])}
    </> }
}

pub fn any_puzzle(address: &Address) -> Html {
    let form =
        html! { <Form address={address.clone()} submit="Make a puzzle">{fields(address)}</Form> };
    group("Any board and piece", form)
}

/// The finder's reason speaks of lit cells, so it is left to the finder's board.
pub fn no_tour(address: &Address) -> Html {
    html! { <>
        {problem("There is no such tour to make a puzzle of.")}
        <div class="buttons">{link("button", finder(address), "See why on the board")}</div>
    </> }
}

/// A note, if the level reached is below the one that the address asks for.
pub fn shortfall(address: &Address, reached: Level) -> Html {
    let is_short = SetPuzzle::request(address).is_ok_and(|asked| reached < asked.level);
    html! { if is_short { {note("No harder puzzle was found on this board.")} } }
}
