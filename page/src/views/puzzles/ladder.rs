//! Where to find the next puzzle: the ladder, the day's, those begun, or any other.

use super::games;
use crate::model::address::{Address, Screen};
use crate::model::game::Writing;
use crate::model::kept::Kept;
use crate::model::progress::LADDER;
use crate::widgets::form::{self, Form};
use crate::widgets::{choice, counted, fold, group, link, note, problem};
use gloo::timers::callback::Interval;
use js_sys::Date;
use quarte::command::find::{BOARD, SEED};
use quarte::command::puzzle::{LEVEL, SetPuzzle};
use quarte::notation::link::puzzle::decode;
use quarte::puzzle::Level;
use quarte::puzzle::set::Setting;
use yew::prelude::*;

/// So many unfinished games are in sight, and the rest are folded.
const MOST_BEGUN: usize = 6;
/// The day that stands for the one on which the link is followed.
pub const TODAY: &str = "today";
/// Milliseconds between looks at the calendar.
const CALENDAR_INTERVAL: u32 = 10_000;

pub fn today() -> String {
    let now = Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// Draws the component again when a day ends.
#[hook]
pub fn use_calendar() {
    let day = use_state_eq(today).setter();
    use_effect_with((), move |()| {
        let timer = Interval::new(CALENDAR_INTERVAL, move || day.set(today()));
        move || drop(timer)
    });
}

/// The rung above, or else another puzzle of the same kind, if the address names a kind.
pub fn next(address: &Address) -> Option<Address> {
    let query = address.own_options().to_query();
    let above = LADDER.iter().skip_while(|rung| rung.1 != query).nth(1);
    let same_kind = address.has(&BOARD).then(|| address.reseeded());
    above.map(|rung| Screen::Play.with_query(rung.1)).or(same_kind)
}

/// `playing` is the link of the puzzle on the board, if there is one.
pub fn offers(address: &Address, playing: Option<&str>) -> Html {
    let progress = games::progress();
    let here = address.own_options().to_query();
    let offer = |label: &str, query: &str, to: Address| {
        let tick = if progress.has_solved(query) { " ✓" } else { "" };
        choice(&format!("{label}{tick}"), &to, query == here)
    };
    let rung = |&(label, query): &(&str, &str)| offer(label, query, Screen::Play.with_query(query));
    let resume = |game: &Kept| {
        let puzzle = decode(&game.link).ok()?;
        let placed = puzzle.clues.len() + game.writing.entries.len();
        let left = (puzzle.board.cell_count() as usize).checked_sub(placed)?;
        let title = game.query.strip_prefix("day=").map_or(puzzle.board.title(), str::to_owned);
        let label = format!("{title}, {} to go", counted(left, "cell"));
        let is_begun = left > 0 && game.writing != Writing::default();
        let is_offered = is_begun && playing != Some(&game.link);
        is_offered.then(|| link("button", Screen::Play.with("link", &game.link), &label))
    };
    let mut begun = Vec::from_iter(progress.games.iter().rev().filter_map(resume));
    let older = begun.split_off(MOST_BEGUN.min(begun.len()));
    html! { <>
        {group("The ladder", html! {
            <nav class="buttons asks" aria-label="The ladder" data-testid="ladder">
                { for LADDER.iter().map(rung) }
                {offer("Puzzle of the day", &format!("day={}", today()),
                    Screen::Play.with("day", TODAY))}
            </nav>
        })}
        if !begun.is_empty() {
            {group("Unfinished", html! { <>
                <div class="buttons">{ for begun }</div>
                if !older.is_empty() {
                    {fold("Older games", html! { <div class="buttons">{ for older }</div> })}
                }
            </> })}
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
        {form::asked_conditions(address, "Ends, holes and more", &[SEED])}
    </> }
}

pub fn any_puzzle(address: &Address) -> Html {
    let form =
        html! { <Form address={address.clone()} submit="Make a puzzle">{fields(address)}</Form> };
    group("Any board and piece", form)
}

/// Why a setting has no puzzle, if it has none.
pub fn unmade(address: &Address, setting: &Setting) -> Html {
    match setting {
        Setting::Made(_) => Html::default(),
        Setting::None(_) => no_tour(address),
        Setting::Ambiguous(why) => problem(&why.to_string()),
    }
}

/// The finder's reason speaks of lit cells, so it is left to the finder's board.
pub fn no_tour(address: &Address) -> Html {
    html! { <>
        {problem("There is no such tour to make a puzzle of.")}
        <div class="buttons">{link("button", address.carried_to(Screen::Find), "See why on the board")}</div>
    </> }
}

/// A note, if the level reached is below the one that the address asks for.
pub fn shortfall(address: &Address, reached: Level) -> Html {
    let is_short = SetPuzzle::from_options(address).is_ok_and(|asked| reached < asked.level);
    html! { if is_short { {note("No harder puzzle was found on this board.")} } }
}
