//! Plain backtracking and Warnsdorff's rule, side by side.

use super::grid::OPEN;
use super::guides::{self, DEAD_END};
use crate::browser::history;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::form::{self, Form};
use crate::widgets::onward::anchor;
use crate::widgets::{
    CopyButton, Fold, Props, counted, examples, fold, heading, how_it_works, legend, note, switch,
    toggle, verdicts,
};
use gloo::timers::callback::Timeout;
use quarte::board::Cell;
use quarte::diagram::Marks;
use quarte::error::Result;
use quarte::options::{Input, Parameter};
use quarte::puzzle::check_size;
use quarte::puzzle::watch::{self, Film, Frame, MAX_STEPS, REEL_STEPS, Reel, Results, Setup, Tie};
use quarte::question::{PIECE, Question};
use quarte::tour::{Layer, Route, View};
use quarte::words::thousands;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const NAMES: [&str; 2] = ["Backtracking", "Warnsdorff’s rule"];
const OPENERS: [&str; 2] = ["Backtracking’s tour", "Warnsdorff’s tour"];
const OPTIONS: [&str; 8] = ["board", "piece", "holes", "start", "order", "tie", "step", "speed"];
const EXAMPLES: [(&str, &str); 4] = [
    ("5×5", "board=5x5"),
    ("6×6", "board=6x6"),
    ("The textbook’s 8×8", "board=8x8"),
    ("No tour from here", "board=5x5&start=b5"),
];
const TIE: Parameter = Parameter::new(
    "tie",
    Input::Choice(&[("first", "first in order"), ("last", "last in order"), ("far", "outermost")]),
    "",
)
.labelled("Of equals, take the", "");

/// Steps a second.
const SPEEDS: [u32; 4] = [2, 10, 200, 10_000];
/// The picture changes no more often than so many times a second.
const FRAME_RATE: u32 = 20;

fn setup(address: &Address) -> Result<Setup> {
    address.allow_only(&OPTIONS)?;
    let board = address.get("board").unwrap_or("5x5").parse()?;
    check_size(&board)?;
    let Question { board, piece, start, .. } = Question::parse(board, address)?;
    let order = address.parsed("order", |text| watch::parse_order(&piece, text))?;
    let tie = address.choice(&TIE, &[Tie::First, Tie::Last, Tie::FarthestFromCentre])?;
    address.number("step", MAX_STEPS)?;
    address.number("speed", MAX_STEPS)?;
    let start = start.or(board.cells().next()).unwrap_or(0);
    let setup = Setup {
        start,
        order: order.unwrap_or_else(|| watch::usual_order(&piece)),
        tie: tie.unwrap_or(Tie::First),
        board,
        piece,
    };
    setup.moves()?;
    Ok(setup)
}

fn route(setup: &Setup, cells: Vec<Cell>) -> Route {
    Route { board: setup.board.clone(), piece: setup.piece.clone(), cells }
}

fn counts(frame: &Frame) -> String {
    let backtracks = counted(frame.backtracks as usize, "backtrack");
    format!("{}, {backtracks}", counted(frame.steps as usize, "step"))
}

/// Until its reel comes, a search stands on its first cell, so that the board does not blink.
fn frame_at(setup: &Setup, reel: Option<&Reel>, step: u32) -> Frame {
    let Some(reel) = reel else {
        return Frame { path: vec![setup.start], steps: 0, backtracks: 0 };
    };
    let mut frame = reel.first.clone();
    let due = step.saturating_sub(frame.steps) as usize;
    reel.steps.iter().take(due).for_each(|&step| frame.take(step));
    frame
}

/// The exits are written only where the search can go next, and in words, since a bare number would
/// be taken for a move's.
fn guides_of(route: &Route) -> Marks {
    let mut marks = guides::for_watching(route);
    let Marks { notes, washes, .. } = &mut marks;
    notes.retain(|&(cell, _)| washes.contains(&(cell, OPEN)));
    for (_, exits) in notes {
        *exits = counted(exits.parse().unwrap_or(0), "exit");
    }
    marks
}

fn pane(name: &str, setup: &Setup, frame: &Frame, on_pick: &Callback<Cell>) -> Html {
    let route = route(setup, frame.path.clone());
    let marks = guides_of(&route);
    html! {
        <section>
            <h2>{name}</h2>
            <BoardView route={Rc::new(route)} view={View::of(&[Layer::Path, Layer::Numbers])}
                marks={Rc::new(marks)} on_pick={on_pick.clone()}
                description={format!("{name}. Enter starts from the lit cell.")} />
            <p class="note" data-testid="counts">{counts(frame)}</p>
        </section>
    }
}

fn findings(setup: &Setup, Results { ends, failures }: &Results) -> Html {
    let cells = setup.board.cell_count() as usize;
    let verdict = |(name, end): (&&str, &Frame)| match end.path.len() == cells {
        true => (true, format!("{name} finds a tour: {}.", counts(end))),
        false if end.steps == MAX_STEPS => {
            (false, format!("{name} is still searching after {}.", counts(end)))
        }
        false => (false, format!("{name} shows that no tour starts here: {}.", counts(end))),
    };
    let mut map =
        Marks { washes: failures.iter().map(|&c| (c, DEAD_END)).collect(), ..Marks::default() };
    map.notes = failures.iter().map(|&cell| (cell, "×".into())).collect();
    let caption = match failures.len() {
        0 => format!("The rule finds a tour from each of the {cells} starts."),
        some => format!("The rule meets a dead end from {some} of {cells} starts, marked ×."),
    };
    let opener = |(label, end): (&&str, &Frame)| {
        let tour = Rc::new(route(setup, end.path.clone()));
        let button = || anchor(&tour, View::default(), "button", String::new(), (*label).into());
        (end.path.len() == cells).then(button)
    };
    html! { <>
        <div class="outcome" data-testid="result">
            {verdicts(NAMES.iter().zip(ends).map(verdict).collect())}
            <div class="buttons">
                { for OPENERS.iter().zip(ends).filter_map(opener) }
                <CopyButton label="Copy link" text={|()| Rc::from(history::whole_address())} />
            </div>
        </div>
        {fold("Where the rule fails", html! { <div class="failures" data-testid="failures">
            {note(caption)}
            if !failures.is_empty() {
                <BoardView route={Rc::new(route(setup, Vec::new()))} view={View::of(&[])}
                    marks={Rc::new(map)} description="The starts from which the rule fails." />
            }
        </div> })}
    </> }
}

#[component]
pub fn Watcher(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLES[0].1);
    let setup = setup(&address);
    let given = |name| address.number(name, MAX_STEPS).ok().flatten();
    let step = use_state_eq(|| given("step").unwrap_or(0));
    let speed = use_state_eq(|| given("speed").unwrap_or(SPEEDS[1]));
    let is_playing = use_state_eq(|| false);
    let from = *step / REEL_STEPS * REEL_STEPS;
    let film = use_job(setup.clone().map(|setup| Film { setup, from }));
    let job = use_job(setup.clone());
    let results = job.answer();
    let reels = film.latest();
    let known = |reel: &Reel| reel.first.steps + reel.steps.len() as u32;
    let last = match (&results, &reels) {
        (Some(results), _) => results.ends[0].steps.max(results.ends[1].steps),
        (None, Some(reels)) if reels.iter().all(|reel| reel.is_last) => {
            known(&reels[0]).max(known(&reels[1]))
        }
        _ => MAX_STEPS,
    };
    let shown = (*step).min(last);
    let runs = *is_playing && shown < last;
    use_effect_with((runs && film.answer().is_some(), shown, *speed), {
        let step = step.setter();
        move |&(is_due, shown, speed)| {
            let stride = speed.div_ceil(FRAME_RATE);
            let wait = (1000 * u64::from(stride) / u64::from(speed)) as u32;
            let timer = is_due.then(|| Timeout::new(wait, move || step.set(shown + stride)));
            move || drop(timer)
        }
    });
    let question = address.without("step").without("speed");
    use_effect_with((shown, *speed), {
        let (mut address, is_sound) = (question.clone(), setup.is_ok());
        move |&(shown, speed)| {
            for (name, value, usual) in [("speed", speed, SPEEDS[1]), ("step", shown, 0)] {
                address = if value == usual { address } else { address.with(name, value) };
            }
            if is_sound {
                history::amend(&address);
            }
        }
    });

    let go = Callback::from({
        let (step, is_playing) = (step.setter(), is_playing.setter());
        move |(to, plays): (u32, bool)| {
            step.set(to.min(last));
            is_playing.set(plays);
        }
    });
    let key = |class: &'static str, label: &'static str, to: u32, plays: bool| {
        html! {
            <button type="button" class={classes!("key", class)} aria-label={label} title={label}
                onclick={go.reform(move |_| (to, plays))} />
        }
    };
    let oninput = go.reform(|event: InputEvent| {
        (event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32, false)
    });
    let pace = |pace: u32| {
        let speed = speed.clone();
        toggle(&format!("{}/s", thousands(pace)), *speed == pace, (move |_| speed.set(pace)).into())
    };
    let panes = setup.as_ref().ok().map(|setup| {
        let (board, question) = (setup.board.clone(), question.clone());
        let restart = Callback::from(move |cell| {
            if !board.is_hole(cell) {
                history::navigate(&question.with("start", board.name(cell)));
            }
        });
        let panes = NAMES.iter().enumerate().map(|(side, name)| {
            let reel = reels.as_ref().map(|reels| &reels[side]);
            pane(name, setup, &frame_at(setup, reel, shown), &restart)
        });
        html! { <div class="race">{ for panes }</div> }
    });
    let is_tuned =
        ["start", "holes", "tie", "order"].iter().any(|name| question.get(name).is_some());
    let usual = setup.as_ref().map(|setup| watch::order_text(&watch::usual_order(&setup.piece)));
    html! {
        <div class="spread">
            <div class="heading">
                {heading("Watch a search", "Race plain backtracking against *Warnsdorff’s rule*, \
                    from any cell that you choose.")}
            </div>
            <div class="stage">
                if panes.is_some() {
                    {panes.unwrap_or_default()}
                    <div class="playback" role="group" aria-label="Playback">
                        if runs {
                            {key("pause", "Pause", shown, false)}
                        } else {
                            {key("play", "Play", if shown < last { shown } else { 0 }, true)}
                        }
                        {key("back", "Step back", shown.saturating_sub(1), false)}
                        {key("forward", "Step forward", shown + 1, false)}
                        <input type="range" aria-label="Steps taken" min="0" max={last.to_string()}
                            value={shown.to_string()} {oninput} />
                    </div>
                    {switch("Steps a second", SPEEDS.map(pace).into())}
                    {legend(vec![(OPEN, "can be reached next, with its exits".into()),
                        (DEAD_END, "a dead end".into())])}
                }
            </div>
            <div class="panel">
                {job.status()}
                {setup.as_ref().ok().zip(results).map(|(setup, results)| findings(setup, &results))
                    .unwrap_or_default()}
                {examples(&question, &EXAMPLES)}
                <Form address={question.clone()} submit="Search">
                    {form::text(&question, "board", "Board", "5x5", "")}
                    {form::field(&question, &PIECE)}
                    <Fold summary="Start, holes and order" starts_open={is_tuned}>
                        <div class="fields">
                            {form::text(&question, "start", "Start", "top left", "")}
                            {form::text(&question, "holes", "Holes", "none", "")}
                            {form::field(&question, &TIE)}
                            <label class="field wide">{"Order of moves, as rows down and columns right"}
                                <input name="order" placeholder={usual.unwrap_or_default()}
                                    autocomplete="off"
                                    ~defaultValue={question.get("order").unwrap_or_default()} />
                            </label>
                        </div>
                    </Fold>
                </Form>
                {how_it_works("Backtracking tries the moves in order, and at a dead end takes the last \
                    one back. The rule first tries the cell with fewest moves onward. A step is one \
                    move, made or taken back.")}
            </div>
        </div>
    }
}
