//! Playing a puzzle.

use super::games::{self, use_seat};
use super::grid::{self, OPEN};
use super::hint::{self, Asked};
use super::ladder;
use super::pen::Pen;
use super::{undo, verdict};
use crate::browser::{self, history, scroll};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::model::game::{Game, Move};
use crate::model::progress::of_the_day;
use crate::solver::use_job;
use crate::widgets::onward::open_button;
use crate::widgets::travel::unless_refused;
use crate::widgets::{
    Props, button_if, capitalised, counted, fold, group, heading, link, note, prose, toggle,
};
use gloo::utils::window;
use quarte::board::Cell;
use quarte::command::Command;
use quarte::command::puzzle::SetPuzzle;
use quarte::diagram::{Ink, Marks};
use quarte::error::Result;
use quarte::notation::link::puzzle as puzzle_link;
use quarte::puzzle::advice::Advice;
use quarte::puzzle::set::{self, Setting};
use quarte::puzzle::{Level, advice};
use quarte::question::Question;
use quarte::tour::{Route, Tour, View};
use std::rc::Rc;
use web_sys::ScrollLogicalPosition;
use yew::prelude::*;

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
        address.allow_only(&["day"])?;
        return SetPuzzle::from_options(&of_the_day(day)?).map(Source::ToSet);
    }
    SetPuzzle::spec().allow(&address.own_options(), &[])?;
    SetPuzzle::from_options(address).map(Source::ToSet)
}

#[component]
pub fn Player(Props { address }: &Props) -> Html {
    let named = address;
    let mut address = named.or(games::progress().next_rung());
    if address.get("day") == Some(ladder::TODAY) {
        address = address.with("day", ladder::today());
    }
    // The rung or the date goes in the address, or Back and reload would find another puzzle.
    use_effect_with((address != *named).then(|| address.clone()), |meant| {
        if let Some(meant) = meant {
            history::amend(meant);
            browser::announce("hashchange");
        }
    });
    let source = source(&address);
    let job = use_job(match &source {
        Ok(Source::ToSet(request)) => Ok(request.clone()),
        Ok(Source::Given(_)) => Err(PageError::NotReady.into()),
        Err(error) => Err(error.clone()),
    });
    let (puzzle, level) = match (source, job.answer().as_deref()) {
        (Ok(Source::Given(puzzle)), _) => (puzzle, None),
        (_, Some(Setting::Made(made))) => (made.puzzle.clone(), Some(made.level)),
        (_, setting) => {
            return html! {
                <div class="sheet">
                    {heading("Play a puzzle", "Some numbers of a *tour* are given. Fill in \
                        the rest.")}
                    {unless_refused(&address, job.status())}
                    if let Some(setting) = setting { {ladder::unmade(&address, setting)} }
                    {ladder::offers(&address, None)}
                    {ladder::any_puzzle(&address)}
                </div>
            };
        }
    };
    let link = puzzle_link::encode(&puzzle);
    let key = format!("{link} {}", address.own_options().to_query());
    html! { <Table {key} {link} puzzle={Rc::new(puzzle)} {level} {address} /> }
}

#[derive(Properties, PartialEq)]
struct TableProps {
    puzzle: Rc<Question>,
    link: String,
    level: Option<Level>,
    address: Address,
}

/// The drawing board, which is the puzzle with no clues.
fn without_clues(puzzle: &Question) -> Option<Address> {
    let link = quarte::notation::link::encode(&puzzle.route(Vec::new()), View::default()).ok()?;
    let address = Screen::Draw.with("tour", &link[1..]);
    Some(if puzzle.closed { address.with("closed", "") } else { address })
}

fn pencil_notes(game: &Game) -> Vec<(Cell, String)> {
    let mut marks = game.writing.pencilled.clone();
    marks.sort_unstable();
    let note = |marks: &[(Cell, u32)]| {
        (marks[0].0, Vec::from_iter(marks.iter().map(|mark| mark.1.to_string())).join(" "))
    };
    marks.chunk_by(|a, b| a.0 == b.0).map(note).collect()
}

fn marks(game: &Game, tour: Option<&Tour>, advice: Option<Marks>) -> Marks {
    let mut marks = match (tour, advice) {
        (Some(tour), _) => {
            let colour = |(&cell, number)| (cell, Ink::heat(number, tour.cells.len()));
            Marks { washes: tour.cells.iter().zip(1..).map(colour).collect(), ..Marks::default() }
        }
        (None, Some(advice)) => advice,
        (None, None) => Marks {
            washes: game.openings().into_iter().map(|cell| (cell, OPEN)).collect(),
            rings: Vec::from_iter(game.anchor.map(|cell| (cell, Ink::Series(2)))),
            ..Marks::default()
        },
    };
    marks.notes.extend(pencil_notes(game));
    grid::numbered(&game.puzzle, &game.writing.entries, marks)
}

/// Returns the callback that must be told which cell is lit.
#[hook]
fn use_keys(
    play: &Callback<Move>,
    is_pencil: bool,
    ask: &Callback<Asked>,
) -> Callback<Option<Cell>> {
    let lit = use_mut_ref(|| None);
    let on_light = use_callback((), {
        let lit = lit.clone();
        move |cell, ()| _ = lit.replace(cell)
    });
    use_effect_with((play.clone(), is_pencil, ask.clone()), move |(play, _, ask)| {
        let (play, ask) = (play.clone(), ask.clone());
        let keys = browser::on_shortcut(move |key, is_command| {
            let cell = *lit.borrow();
            match (key, is_command, cell) {
                ("Delete" | "Backspace", false, Some(cell)) => play.emit(Move::Erase(cell)),
                ("p", false, _) => play.emit(Move::SetPencil(!is_pencil)),
                ("h", false, _) => ask.emit(Asked::Hint),
                _ => return false,
            }
            true
        });
        move || drop(keys)
    });
    on_light
}

#[component]
fn Table(TableProps { puzzle, link: word, level, address }: &TableProps) -> Html {
    let (seat, apply) = use_seat(puzzle, &address.own_options().to_query());
    let seat = seat.borrow();
    let game = &seat.sitting.game;
    // A game that is resumed by its link is still its rung's, or its day's.
    let address = &Screen::Play.with_query(&seat.sitting.home);
    ladder::use_calendar();
    let asked = use_state_eq(|| None::<Asked>);
    let play = use_callback((apply.clone(), asked.setter()), |action, (apply, asked)| {
        asked.set(None);
        apply.emit(action);
    });
    let ask = use_callback(asked.setter(), |question, asked| {
        asked.set(Some(question));
        browser::announce(history::ASKED_AGAIN);
    });
    // On a phone, the links to other puzzles are far below the board.
    use_effect_with((), |()| {
        if window().scroll_y().is_ok_and(|scrolled| scrolled > 0.0) {
            scroll::later(".puzzle canvas", ScrollLogicalPosition::Nearest);
        }
    });
    let on_light = use_keys(&play, game.is_pencil, &ask);
    let set_pen = use_callback(play.clone(), |number, play| play.emit(Move::SetPen(number)));
    let tour = game.finished();
    let request =
        advice::Request { puzzle: Question::clone(puzzle), entries: game.writing.entries.clone() };
    let job = use_job(asked.map(|_| request).ok_or(PageError::NotReady.into()));
    let advice = asked.zip(job.answer());
    let hinted = match advice.as_ref().map(|(asked, advice)| (asked, &**advice)) {
        Some((Asked::Hint, Advice::Next(hint))) => Some(hint.number),
        _ => None,
    };
    use_effect_with(hinted, move |&hinted| {
        if let Some(number) = hinted {
            apply.emit(Move::Heed(number));
        }
    });
    let lights = advice.as_ref().and_then(|(asked, advice)| hint::marks(*asked, advice));
    let marks = marks(game, tour.as_ref(), lights);

    let last = puzzle.board.cell_count();
    let action = |enabled, label, action| button_if(enabled, label, play.reform(move |_| action));
    let switch = |label, is_on: bool, action: fn(bool) -> Move| {
        toggle(label, is_on, play.reform(move |_| action(!is_on)))
    };
    let question = |label, asked| button_if(tour.is_none(), label, ask.reform(move |_| asked));
    let title = match address.get("day") {
        Some(day) => format!("The puzzle of {day}"),
        None => "Play a puzzle".into(),
    };
    let task = format!("{} Choose a number, and then the cells that follow it.", puzzle.task());
    let left = (last as usize).saturating_sub(game.placed().count());
    html! {
        <div class="spread follows">
            <div class="heading">{heading(&title, &task)}</div>
            <div class={classes!("stage", "puzzle", tour.as_ref().map(|_| "solved"))}>
                {grid::played_board(puzzle, marks, play.reform(Move::Pick),
                    play.reform(Move::Repeat), on_light)}
                <div class="buttons">
                    <div class="buttons">
                        <Pen number={game.pen} {last} on_change={set_pen} />
                        {switch("Backwards", game.is_backwards, Move::SetBackwards)}
                        {switch("Pencil", game.is_pencil, Move::SetPencil)}
                    </div>
                    <div class="buttons">
                        {undo::buttons(&game.steps, play.reform(Move::Travel))}
                        {question("Hint", Asked::Hint)}
                        {question("Check", Asked::Mistakes)}
                    </div>
                </div>
            </div>
            <div class="panel">
                <div class="outcome" role="status" data-testid="progress">
                    if let Some(tour) = &tour {
                        <h2>{"Solved!"}</h2>
                        {note(format!("You have found the {}’s way through all {last} cells.",
                            puzzle.piece.title()))}
                        <div class="buttons">
                            {ladder::next(address).map(|to|
                                link("button primary", to, "Next puzzle")).unwrap_or_default()}
                            {open_button(&Rc::new(Route::clone(tour)), View::suited_to(tour))}
                        </div>
                    } else {
                        <h2>{format!("{} to go", counted(left, "cell"))}</h2>
                        if let Some((asked, advice)) = &advice {
                            {hint::words(*asked, advice, game, &play)}
                        } else if asked.is_some() {
                            {job.status()}
                        } else if let Some(why) = game.objection {
                            {note(why.describe(&puzzle.board, &puzzle.piece))}
                        } else if let Some(level) = level {
                            {note(format!("{}. {}", capitalised(level.name()), level.meaning(quarte::puzzle::Genre::of(puzzle))))}
                            {ladder::shortfall(address, *level)}
                        }
                    }
                    {seat.keeping.warning("your progress")}
                </div>
                {ladder::offers(address, Some(word))}
                {group("This puzzle", html! {
                    <div class="buttons">
                        {verdict::copy_link(word)}
                        {action(game.writing != Default::default(), "Start again", Move::Restart)}
                        {link("button", super::solve::address_of(puzzle), "Show the solution")}
                        {without_clues(puzzle).map(|to| link("button", to, "Play without clues"))
                            .unwrap_or_default()}
                    </div>
                })}
                {fold("How to play", prose("Dark numbers are given, and green cells can take the \
                    next one. Choose any number to go on from it, and choose it again to go the \
                    other way; if it is your own, that erases it. To write another number, type it \
                    first. With Pencil on, it is only noted. By keyboard, the arrows move, Enter \
                    writes and Delete erases; P is the pencil, H a hint, and Ctrl+Z undoes."))}
                {ladder::any_puzzle(address)}
            </div>
        </div>
    }
}
