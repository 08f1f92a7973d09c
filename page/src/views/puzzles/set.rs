//! Setting a puzzle from one's own tour.
//!
//! An address that holds the tour would give the answer away. So once the solution is unique, the
//! address holds only the clues, and this tab remembers the rest. Anywhere else it opens in Play.

use super::{Player, grid, verdict};
use crate::browser::{self, history};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::form::{self, Form};
use crate::widgets::{Props, choice, counted, group, heading, link, note, switch};
use gloo::utils::window;
use quarte::board::{Cell, parse_positive};
use quarte::command::puzzle::LEVEL;
use quarte::error::Result;
use quarte::job::Read;
use quarte::notation::link::puzzle as puzzle_link;
use quarte::notation::{self, Hints, Reading};
use quarte::puzzle::set::{self, Setting};
use quarte::puzzle::solve::{Request, Solved, Verdict, telling_clue};
use quarte::puzzle::{Clue, Level, PuzzleError};
use quarte::question::Question;
use quarte::tour::{Tour, View, beverley};
use yew::prelude::*;

/// The numbers that are clues, with commas between.
const KEEP: &str = "keep";
const LINK: &str = "link";

/// Where this tab keeps the options that a puzzle's link stands for.
fn key(word: &str) -> String {
    format!("quarte-set-1-{word}")
}

fn with_numbers(address: &Address, mut numbers: Vec<u32>) -> Address {
    numbers.sort_unstable();
    address.with(KEEP, Vec::from_iter(numbers.iter().map(u32::to_string)).join(","))
}

/// The way from a solved grid to Set, whose tours need not close.
pub fn offer(puzzle: &Question, solved: &Solved) -> Html {
    if puzzle.closed || !verdict::is_playable(puzzle, solved) {
        return Html::default();
    }
    let Ok(tour) = notation::link::encode(&solved.tours[0], View::default()) else {
        return Html::default();
    };
    let numbers = puzzle.clues.iter().map(|clue| clue.1).collect();
    link(
        "button",
        with_numbers(&Screen::SetPuzzle.with("tour", &tour[1..]), numbers),
        "Open in Set",
    )
}

fn tour_in(readings: &[Reading]) -> Result<Tour> {
    let [reading] = readings else {
        return Err(PageError::NotOneRoute { count: readings.len() }.into());
    };
    let tour = Tour::new(reading.route.clone()).ok().filter(|_| reading.flaw.is_none());
    tour.ok_or_else(|| PuzzleError::NotATourToSet { verdict: reading.verdict() }.into())
}

/// The puzzle whose clues the address lists, if it does.
fn listed(address: &Address, tour: &Tour) -> Result<Option<Question>> {
    let clue = |word: &str| {
        let number = parse_positive(word, "a clue", tour.cells.len() as u32)?;
        Ok((tour.cells[number as usize - 1], number))
    };
    let words = |text: &str| text.split(',').filter(|word| !word.is_empty()).map(clue).collect();
    let puzzle = |clues| Question::clued(tour.board.clone(), tour.piece.clone(), false, clues);
    let distinct = |mut clues: Vec<Clue>| {
        clues.sort_unstable_by_key(|clue| clue.1);
        clues.dedup();
        clues
    };
    Ok(address.parsed(KEEP, words)?.map(distinct).map(puzzle))
}

/// What to ask for, if the address lists no clues.
fn thinning(address: &Address, tour: Tour) -> Result<set::Request> {
    quarte::puzzle::check_size(&tour.board)?;
    if listed(address, &tour)?.is_some() {
        return Err(PageError::NotReady.into());
    }
    Ok(set::Request {
        question: Question::tours(tour.board.clone(), tour.piece.clone(), false),
        level: address.choice(&LEVEL, &Level::ALL)?.unwrap_or(Level::Medium),
        seed: address.seed()?,
        tour: Some(tour),
        clueing: set::Clueing::Numbers,
    })
}

fn toggled(address: &Address, puzzle: &Question, number: u32) -> Address {
    let mut numbers = Vec::from_iter(puzzle.clues.iter().map(|clue| clue.1));
    if numbers.contains(&number) {
        numbers.retain(|&other| other != number)
    } else {
        numbers.push(number)
    }
    with_numbers(&address.without(LEVEL.name).without("seed"), numbers)
}

/// The clue that is offered must be true of the setter's tour, whichever solution came first.
fn favouring(tour: &Tour, solved: &Solved) -> Solved {
    let others = Vec::from_iter(solved.tours.iter().filter(|&other| other != tour).cloned());
    let mut solved = solved.clone();
    if let Verdict::Several { clue, .. } = &mut solved.verdict {
        *clue = telling_clue(tour, &others);
    }
    solved
}

#[component]
pub fn Setter(Props { address }: &Props) -> Html {
    let own = match address.get(LINK) {
        Some(word) => browser::recall(&key(word)).map(|query| Screen::SetPuzzle.with_query(&query)),
        None => Some(address.clone()),
    };
    let play = Address { screen: Screen::Play, ..address.clone() };
    use_effect_with(own.is_none().then(|| play.to_string()), |sent| {
        if let Some(fragment) = sent {
            _ = window().location().replace(fragment);
        }
    });
    let is_hidden = address.get(LINK).is_some();
    match own {
        Some(address) => html! { <Desk {address} {is_hidden} /> },
        // On a first visit, the router may not be listening yet.
        None => html! { <Player address={play} /> },
    }
}

/// Puts the puzzle's link in the place of the address, unless the visitor has gone on.
fn hide(address: &Address, word: &str) {
    let query = address.to_query();
    browser::remember(&key(word), &query);
    // Without storage, the setter would be sent to Play too.
    if browser::recall(&key(word)) == Some(query) && history::address().as_ref() == Some(address) {
        history::amend(&Screen::SetPuzzle.with(LINK, word));
        browser::announce(history::ADJUSTED);
    }
}

#[derive(Properties, PartialEq)]
struct DeskProps {
    /// With the tour.
    address: Address,
    /// Whether the address bar has the puzzle's link instead.
    is_hidden: bool,
}

#[component]
fn Desk(DeskProps { address, is_hidden }: &DeskProps) -> Html {
    let text = address.get("tour").map_or(notation::write::grid(&beverley()), str::to_owned);
    let task = Read { bytes: text.clone().into(), hints: Hints::default() };
    let reader = use_job(address.allow_only(&["tour", KEEP, LEVEL.name, "seed"]).map(|()| task));
    let tour = reader.answer().map_or(Err(PageError::NotReady.into()), |all| tour_in(&all));
    let thinner = use_job(tour.clone().and_then(|tour| thinning(address, tour)));
    let tour = tour.ok().filter(|tour| quarte::puzzle::check_size(&tour.board).is_ok());
    let thinned = |setting: Option<std::rc::Rc<Setting>>| match setting.as_deref() {
        Some(Setting::Made(made)) => Some(made.puzzle.clone()),
        _ => None,
    };
    let puzzle = tour.as_ref().and_then(|tour| listed(address, tour).ok()?);
    let puzzle = puzzle.or(thinned(thinner.answer()));
    let job = use_job(puzzle.clone().map(Request::new).ok_or(PageError::NotReady.into()));
    let solved = job.answer().zip(tour.as_ref()).map(|(solved, tour)| favouring(tour, &solved));
    let word = match (&puzzle, &solved) {
        (Some(puzzle), Some(solved)) if !is_hidden && verdict::is_playable(puzzle, solved) => {
            Some(puzzle_link::encode(puzzle))
        }
        _ => None,
    };
    use_effect_with((address.clone(), word), |(address, word)| {
        if let Some(word) = word {
            hide(address, word);
        }
    });
    let on_clue = Callback::from({
        let (address, puzzle) = (address.clone(), puzzle.clone());
        move |(_, number): Clue| {
            if let Some(puzzle) = puzzle.as_ref().filter(|_| number > 0) {
                history::navigate(&toggled(&address, puzzle, number));
            }
        }
    });
    let board = tour.as_ref().map(|tour| {
        let blank = Question::clued(tour.board.clone(), tour.piece.clone(), false, Vec::new());
        let puzzle = puzzle.as_ref().unwrap_or(&blank);
        let mut marks = verdict::lights(solved.as_ref());
        marks.notes =
            tour.cells.iter().zip(1..).map(|(&cell, n): (_, u32)| (cell, n.to_string())).collect();
        let numbers = tour.numbers();
        let on_pick = on_clue.reform(move |cell: Cell| (cell, numbers[cell as usize]));
        grid::board(puzzle, grid::numbered(puzzle, &[], marks), on_pick)
    });
    let afresh = address.without(KEEP);
    let current = address.get(LEVEL.name).or(address.get(KEEP).is_none().then_some("medium"));
    let level = |level: Level| {
        choice(level.name(), &afresh.with(LEVEL.name, level.name()), current == Some(level.name()))
    };
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Set a puzzle", "Make a puzzle of your own *tour*. Choose a cell to give \
                    its number as a clue, or to take it away, and see if the solution is still \
                    unique.")}
            </div>
            <div class="stage">{board}</div>
            <div class="panel">
                if reader.answer().is_none() {
                    {reader.status()}
                } else if let Some(puzzle) = &puzzle {
                    {job.status()}
                    {solved.as_ref().map(|solved| verdict::outcome(puzzle, solved, &on_clue,
                        note(counted(puzzle.clues.len(), "clue")))).unwrap_or_default()}
                } else {
                    {thinner.status()}
                }
                {group("Choose the clues for me", html! {
                    <div class="buttons">
                        {switch("Level", Level::ALL.map(level).into())}
                        {link("button", afresh.reseeded(), "Other clues")}
                        {link("button", afresh.without(LEVEL.name).with(KEEP, ""), "None")}
                    </div>
                })}
                {group("Your tour", html! {
                    // Only another tour resets the form, so what is typed outlasts a new clue.
                    <Form address={Screen::SetPuzzle.with("tour", &text)} submit="Use this tour">
                        <label class="field wide">{"A tour in any form, or its link"}
                            <textarea name="tour" rows="8" wrap="off" spellcheck="false"
                                data-sample={text.clone()} ~defaultValue={text} />
                        </label>
                        {form::select(&address.with(LEVEL.name, current.unwrap_or("medium")),
                            LEVEL.name, LEVEL.label, LEVEL.input.choices())}
                    </Form>
                })}
            </div>
        </div>
    }
}
