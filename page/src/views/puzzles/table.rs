//! A puzzle on the table: its board, what the board replies, and its buttons.

use super::figure::Export;
use super::games::use_seat;
use super::grid::{self, OPEN, Touches};
use super::hint::{self, Asked};
use super::ladder::{self, AnyPuzzle, Games, Offers};
use super::pen::Pen;
use super::timer::{self, Timer};
use super::{chooser, undo, verdict};
use crate::browser::{self, history, scroll};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::model::game::{Game, Move};
use crate::model::times::on_a_clock;
use crate::solver::use_job;
use crate::widgets::board::Trace;
use crate::widgets::onward::open_button;
use crate::widgets::share::{ShareButton, whole_link};
use crate::widgets::title::use_title;
use crate::widgets::{
    button_if, capitalised, counted, fold, group, link, note, prose, reply, toggle,
};
use gloo::utils::window;
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks};
use quarte::puzzle::advice::{self, Advice};
use quarte::puzzle::{Genre, Level};
use quarte::question::Question;
use quarte::tour::{Route, Tour, View};
use std::rc::Rc;
use web_sys::ScrollLogicalPosition;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub puzzle: Rc<Question>,
    pub link: String,
    pub level: Option<Level>,
    pub address: Address,
}

/// "Hidato on 6×6".
fn name_of(puzzle: &Question) -> String {
    format!("{} on {}", Genre::of(puzzle).title(), puzzle.board.description())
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

fn how_to_play(genre: Genre) -> &'static str {
    match genre {
        Genre::Checkpoints => {
            "Drag from 1, or tap the cells one by one. The line must pass the \
            numbers in order, fill every cell, and end on the highest. To go back, drag back or tap \
            an earlier cell. By keyboard, the arrows move and Enter draws; H is a hint, and Ctrl+Z \
            undoes."
        }
        Genre::Words => {
            "The letters spell a text along a *tour*. The rules under the board show \
            the lengths of its words, and a dark letter has its place in the corner. Tap the letters \
            in turn, or drag through them; green cells are a move away. To go back, tap an earlier \
            letter. By keyboard, the arrows move and Enter takes a letter; H is a hint, and Ctrl+Z \
            undoes."
        }
        _ => {
            "Dark numbers are given, and green cells can take the next one. Tap them, or drag from \
            any number to write a run. Choose a number to go on from it, and choose it again to go \
            the other way; if it is your own, that erases it. To write another number, type it \
            first. With Pencil on, it is only noted, until it no longer fits. By keyboard, the arrows \
            move, Enter writes and Delete erases; P is the pencil, H a hint, and Ctrl+Z undoes."
        }
    }
}

/// What to do next, when there is nothing else to say.
fn prompt(game: &Game) -> String {
    let is_stuck = game.anchor.is_some() && game.openings().is_empty();
    match game.genre {
        _ if game.is_full() => {
            "Every cell is used, but this is not the answer. Check shows why.".into()
        }
        Genre::Checkpoints | Genre::Words if is_stuck => {
            "A dead end. Tap an earlier cell to go back to it.".into()
        }
        Genre::Checkpoints if game.writing.entries.is_empty() => {
            "Drag from 1, or tap a green cell.".into()
        }
        Genre::Checkpoints => format!("Head for {}.", game.checkpoints_passed() + 1),
        Genre::Words if game.anchor.is_none() => "Tap the letter that you think is first.".into(),
        Genre::Words => "Tap the green letter that comes next.".into(),
        _ if game.is_pencil => format!("Tap the cells where {} might go.", game.pen),
        _ if is_stuck => format!("{} has no cell left. Undo, or ask for a Check.", game.pen),
        _ if game.writing.entries.is_empty() => {
            format!("Tap a green cell for {}, or drag from any number.", game.pen)
        }
        _ => format!("Next is {}.", game.pen),
    }
}

fn won(game: &Game, word: &str, address: &Address) -> Html {
    let cells = game.puzzle.board.cell_count();
    let time = match timer::seconds(word) {
        0 => String::new(),
        seconds => format!(", in {}", on_a_clock(seconds)),
    };
    html! { <>
        <h2 class="yes">{"Solved!"}</h2>
        {note(format!("All {cells} cells{time}."))}
        <div class="buttons asks">
            {link("button primary", ladder::next(address, game.genre), "Next puzzle")}
        </div>
    </> }
}

/// The text as far as the player has spelt it, and once it is solved, as it was typed.
fn spelt(game: &Game, is_solved: bool) -> Html {
    let Some(blanks) = game.puzzle.blanks(&Vec::from_iter(game.placed())) else {
        return Html::default();
    };
    let text = if is_solved { game.puzzle.words.clone() } else { blanks };
    html! { <p class="spelt" dir="auto" data-testid="spelt">{text}</p> }
}

#[derive(Properties, PartialEq)]
struct AboutProps {
    puzzle: Rc<Question>,
    word: String,
    /// Sentences on its level, and whether that falls short.
    level: Html,
    tour: Option<Tour>,
    /// If there is anything to start again.
    on_restart: Option<Callback<MouseEvent>>,
}

/// It is a component so that a move does not draw it again.
#[component]
fn About(AboutProps { puzzle, word, level, tour, on_restart }: &AboutProps) -> Html {
    let explore = |tour: &Tour| open_button(&Rc::new(Route::clone(tour)), View::suited_to(tour));
    let fragment = Screen::Play.with("link", word).to_string();
    let unclued = without_clues(puzzle).filter(|_| Genre::of(puzzle).is_numbered());
    group(
        "This puzzle",
        html! { <>
            {level.clone()}
            <div class="buttons">
                {verdict::copy_link(word)}
                // It sends a picture of the board, which must not hold any of the answer.
                if on_restart.is_none() {
                    <ShareButton title={name_of(puzzle)} text={puzzle.task()}
                        link={move |()| whole_link(&fragment)} />
                }
                <span class="asks">
                    {button_if(on_restart.is_some(), "Start again", on_restart.clone().unwrap_or_default())}
                </span>
                {link("button", super::solve::address_of(puzzle), "Show the solution")}
                {unclued.map(|to| link("button", to, "Play without clues")).unwrap_or_default()}
                {tour.as_ref().map(explore).unwrap_or_default()}
            </div>
        </> },
    )
}

#[component]
pub fn Table(TableProps { puzzle, link: word, level, address }: &TableProps) -> Html {
    let (seat, apply) = use_seat(puzzle, &address.own_options().to_query());
    let seat = seat.borrow();
    let game = &seat.sitting.game;
    // A game that is resumed by its link is still its rung's, or its day's.
    let address = &Screen::Play.with_query(&seat.sitting.home);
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
    let lights = advice.as_ref().and_then(|(asked, advice)| hint::marks(*asked, advice, game));
    let marks = marks(game, tour.as_ref(), lights);
    let touches = Touches {
        on_pick: Some(play.reform(Move::Pick)),
        on_repeat: play.reform(Move::Repeat),
        on_trace: tour.is_none().then(|| {
            play.reform(|trace| match trace {
                Trace::From(cell) => Move::Grab(cell),
                Trace::To(cell) => Move::Drag(cell),
            })
        }),
        on_light,
        on_drag: None,
    };
    // A new timer starts from nothing.
    let restarts = use_state(|| 0);
    let restart = use_callback(
        (play.clone(), word.clone(), restarts.clone()),
        |_, (play, word, restarts)| {
            timer::reset(word);
            restarts.set(**restarts + 1);
            play.emit(Move::Restart);
        },
    );

    let genre = game.genre;
    use_title(name_of(puzzle));
    let is_solved = tour.is_some();
    let switch = |label, is_on: bool, action: fn(bool) -> Move| {
        toggle(label, is_on, play.reform(move |_| action(!is_on)))
    };
    let question = |label, asked| button_if(!is_solved, label, ask.reform(move |_| asked));
    let title = match address.get("day") {
        Some(day) => format!("The puzzle of {day}"),
        None => "Play a puzzle".into(),
    };
    let said = html! {
        if is_solved {
            {won(game, word, address)}
        } else {
            <h2>{format!("{} to go", counted(game.cells_left(), "cell"))}</h2>
            if let Some((asked, advice)) = &advice {
                {hint::words(*asked, advice, game, &play)}
            } else if asked.is_some() {
                {job.status()}
            } else if let Some(why) = game.objection {
                <p class="foul no">{why.describe(puzzle)}</p>
            } else {
                {note(prompt(game))}
            }
        }
    };
    let level = level.map(|level| {
        html! { <>
            {note(format!("{}. {}", capitalised(level.name()), level.meaning(genre)))}
            {ladder::shortfall(address, level)}
        </> }
    });
    html! {
        <div class="spread follows">
            <div class="heading">
                {chooser::heading(&title, html! { <Games {genre} address={address.clone()} /> }, &puzzle.task())}
            </div>
            <div class={classes!("stage", "puzzle", is_solved.then_some("solved"))}>
                {grid::board(puzzle, marks, touches)}
                {spelt(game, is_solved)}
                {reply("progress", html! { <>{said}{seat.keeping.warning("your progress")}</> })}
                <div class="buttons">
                    <div class="buttons">
                        {undo::buttons(&game.steps, play.reform(Move::Travel))}
                        {question("Hint", Asked::Hint)}
                        {question("Check", Asked::Mistakes)}
                        <span><Timer key={*restarts} link={word.clone()} {is_solved} /></span>
                    </div>
                    if !game.is_a_line() {
                        <div class="buttons">
                            <Pen number={game.pen} last={puzzle.board.cell_count()} on_change={set_pen} />
                            {switch("Backwards", game.is_backwards, Move::SetBackwards)}
                            {switch("Pencil", game.is_pencil, Move::SetPencil)}
                        </div>
                    }
                </div>
            </div>
            <div class="panel">
                <Offers {genre} address={address.clone()} playing={word.clone()} {is_solved} />
                <About puzzle={puzzle.clone()} word={word.clone()} level={level.unwrap_or_default()} {tour}
                    on_restart={(game.writing != Default::default()).then_some(restart)} />
                <div class="folds">
                    {fold("How to play", prose(how_to_play(genre)))}
                    <Export link={word.clone()} />
                    <AnyPuzzle {genre} address={address.clone()} />
                </div>
            </div>
        </div>
    }
}
