//! Where to find the next puzzle: the ladder, the day's, those begun, or any other.

pub use super::chooser::fields;

use super::keeping::use_other_tabs;
use super::{chooser, games};
use crate::model::address::{Address, Screen};
use crate::model::game::Writing;
use crate::model::kept::Kept;
use crate::model::ladder::{ON_HEXAGONS, Rung, day_query, is_rung, rungs, usual};
use crate::widgets::form::Form;
use crate::widgets::{Fold, choice, counted, fold, group, link, note, problem};
use gloo::timers::callback::Interval;
use js_sys::Date;
use quarte::command::find::BOARD;
use quarte::command::puzzle::SetPuzzle;
use quarte::notation::link::puzzle::decode;
use quarte::options::Options;
use quarte::puzzle::set::Setting;
use quarte::puzzle::{Genre, Level};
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
fn use_calendar() {
    let day = use_state_eq(today).setter();
    use_effect_with((), move |()| {
        let timer = Interval::new(CALENDAR_INTERVAL, move || day.set(today()));
        move || drop(timer)
    });
}

/// The rung above; or another puzzle of the same kind, if the address names a kind; or else the
/// game's next rung.
pub fn next(address: &Address, genre: Genre) -> Address {
    let query = address.own_options().to_query();
    match rungs(genre).iter().skip_while(|rung| rung.1 != query).nth(1) {
        Some(above) => Screen::Play.with_query(above.1),
        None if address.has(&BOARD) => address.reseeded(),
        None => Screen::Play.with_query(games::progress().next_rung(genre)),
    }
}

#[derive(Properties, PartialEq)]
pub struct GamesProps {
    pub genre: Genre,
    /// Where the current game's own link leads.
    pub address: Address,
}

/// Each other game's link leads to its next rung.
#[component]
pub fn Games(GamesProps { genre, address }: &GamesProps) -> Html {
    let progress = games::progress();
    let to = |other| {
        if other == *genre {
            address.clone()
        } else {
            Screen::Play.with_query(progress.next_rung(other))
        }
    };
    chooser::games_at(*genre, to)
}

/// A link to a game that was left unfinished.
fn resumed(game: &Kept) -> Option<Html> {
    if game.writing == Writing::default() {
        return None;
    }
    let puzzle = decode(&game.link).ok()?;
    let placed = puzzle.pins().len() + game.writing.entries.len();
    let left = (puzzle.board.cell_count() as usize).checked_sub(placed)?;
    let day = Options::from_query(&game.query).get("day").map(str::to_owned);
    let title = day.unwrap_or_else(|| puzzle.board.title());
    let title = match Genre::of(&puzzle) {
        Genre::Knight => title,
        genre => format!("{} {title}", genre.label()),
    };
    let label = format!("{title}, {} to go", counted(left, "cell"));
    (left > 0 || !game.is_solved)
        .then(|| link("button", Screen::Play.with("link", &game.link), &label))
}

#[derive(Properties, PartialEq)]
pub struct OffersProps {
    pub genre: Genre,
    pub address: Address,
    /// The link of the puzzle on the board, if there is one.
    #[prop_or_default]
    pub playing: Option<String>,
    /// It is drawn again when this changes, and not at every move.
    #[prop_or_default]
    pub is_solved: bool,
}

#[component]
pub fn Offers(OffersProps { genre, address, playing, .. }: &OffersProps) -> Html {
    use_calendar();
    let redraw = use_force_update();
    let on_news = use_callback((), move |(), ()| redraw.force_update());
    use_other_tabs(on_news);
    let progress = games::progress();
    let here = address.own_options().to_query();
    let offer = |label: &str, query: &str, to: Address| {
        let tick = if progress.has_solved(query) { " ✓" } else { "" };
        choice(&format!("{label}{tick}"), &to, query == here)
    };
    let rung = |&(label, query): &Rung| offer(label, query, Screen::Play.with_query(query));
    let others = progress.games.iter().rev().filter(|game| playing.as_ref() != Some(&game.link));
    let mut begun = Vec::from_iter(others.filter_map(resumed));
    let older = begun.split_off(MOST_BEGUN.min(begun.len()));
    html! { <>
        {group("The ladder", html! {
            <nav class="buttons asks" aria-label="The ladder" data-testid="ladder">
                { for rungs(*genre).iter().map(rung) }
                {offer("Puzzle of the day", &day_query(&today(), *genre),
                    Screen::Play.with_query(&day_query(TODAY, *genre)))}
            </nav>
        })}
        if *genre == Genre::Hidato {
            <nav class="buttons asks" aria-label="Other boards">
                {offer("Hidato on hexagons", ON_HEXAGONS, Screen::Play.with_query(ON_HEXAGONS))}
            </nav>
        }
        if !begun.is_empty() {
            {group("Unfinished", html! { <>
                <div class="buttons asks">{ for begun }</div>
                if !older.is_empty() {
                    {fold("Older games", html! { <div class="buttons asks">{ for older }</div> })}
                }
            </> })}
        }
    </> }
}

/// The form for another puzzle. It holds the next seed, so that it never gives the one on show.
#[component]
pub fn AnyPuzzle(GamesProps { genre, address }: &GamesProps) -> Html {
    let is_asked = address.get("link").or(address.get("day")).is_none();
    let starts_open = is_asked && !is_rung(&address.own_options().to_query());
    let kind = if is_asked { address.clone() } else { Screen::Play.with_query(usual(*genre)) };
    let address = kind.reseeded();
    html! {
        <Fold summary="Any board and piece" {starts_open}>
            <Form address={address.clone()} submit="Make a puzzle">{fields(&address)}</Form>
        </Fold>
    }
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
