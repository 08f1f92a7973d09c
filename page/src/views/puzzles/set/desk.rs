//! Choosing the clues, checkpoints and walls of a tour.

use super::super::figure::Export;
use super::super::grid::{self, Touches};
use super::super::{chooser, ladder, verdict};
use super::plan::{self, KEEP, TOUR};
use super::{DeskProps, heading, use_hiding};
use crate::browser::history;
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::model::clues::{AVOID, wall_toggled};
use crate::model::ladder::genre_in;
use crate::solver::use_job;
use crate::widgets::form::{self, Form};
use crate::widgets::{Fold, choice, counted, group, link, reply, switch};
use quarte::board::Cell;
use quarte::command::find::BOARD;
use quarte::command::puzzle::{IN_ORDER, LEVEL, WALLS};
use quarte::job::Read;
use quarte::notation::link::puzzle as puzzle_link;
use quarte::notation::{Hints, write};
use quarte::puzzle::set::Setting;
use quarte::puzzle::solve::{Request, Solved};
use quarte::puzzle::{Clue, Genre, Level};
use quarte::question::{PIECE, Question};
use quarte::tour::Tour;
use std::rc::Rc;
use yew::prelude::*;

/// What is on the desk.
struct Draft {
    tour: Tour,
    /// As it was typed, if it was.
    text: Option<String>,
    puzzle: Question,
}

impl Draft {
    fn go(&self, puzzle: &Question, kept: Vec<u32>) {
        if let Some(to) = plan::address_of(puzzle, &self.tour, self.text.as_deref(), kept) {
            history::navigate(&to);
        }
    }

    fn toggle(&self, cell: Cell) {
        let number = self.tour.numbers()[cell as usize];
        let mut kept = plan::kept(&self.puzzle, &self.tour);
        match kept.iter().position(|&other| other == number) {
            _ if number == 0 => return,
            Some(place) => _ = kept.remove(place),
            None => kept.push(number),
        }
        self.go(&self.puzzle, kept);
    }

    /// No wall may cross the setter's own line.
    fn toggle_wall(&self, ends: (Cell, Cell)) {
        if let Some(puzzle) =
            wall_toggled(&self.puzzle, ends).filter(|puzzle| puzzle.admits(&self.tour))
        {
            self.go(&puzzle, plan::kept(&puzzle, &self.tour));
        }
    }

    fn board(self: &Rc<Self>, solved: Option<&Solved>) -> Html {
        let Self { tour, puzzle, .. } = &**self;
        let numbers = Vec::from_iter(tour.cells.iter().copied().zip(1..));
        let mut lights = verdict::lights(solved);
        let draft = self.clone();
        let mut touches = Touches {
            on_pick: Some((move |cell| draft.toggle(cell)).into()),
            ..Touches::default()
        };
        let marks = if puzzle.checkpoints.is_empty() {
            lights.notes =
                numbers.iter().map(|&(cell, number): &Clue| (cell, number.to_string())).collect();
            grid::numbered(puzzle, &[], lights)
        } else {
            let draft = self.clone();
            touches.on_drag = Some((move |ends| draft.toggle_wall(ends)).into());
            grid::numbered(puzzle, &numbers, lights)
        };
        grid::board(puzzle, marks, touches)
    }

    fn tally(&self) -> String {
        let Question { clues, checkpoints, avoid, .. } = &self.puzzle;
        let given = match checkpoints.len() {
            0 => counted(clues.len(), "clue"),
            count => counted(count, "checkpoint"),
        };
        if avoid.is_empty() {
            format!("{given}.")
        } else {
            format!("{given}, {}.", counted(avoid.len(), "wall"))
        }
    }
}

/// Links that have the clues chosen afresh.
fn choices(address: &Address, draft: Option<&Draft>) -> Html {
    let afresh = if address.get(KEEP).is_some() {
        address.without(KEEP).without(AVOID)
    } else {
        address.clone()
    };
    let current = address.get(LEVEL.name).or(address.get(KEEP).is_none().then_some("medium"));
    let level = |level: Level| {
        choice(level.name(), &afresh.with(LEVEL.name, level.name()), current == Some(level.name()))
    };
    let bare = draft.and_then(|Draft { tour, text, puzzle }| {
        let unwalled = Question { avoid: Vec::new(), ..puzzle.clone() };
        plan::address_of(&unwalled, tour, text.as_deref(), Vec::new())
    });
    let other = if plan::tour_text(address).is_some() { "Other clues" } else { "Another puzzle" };
    group(
        "Choose the clues for me",
        html! {
            <div class="buttons asks">
                {switch("Level", Level::ALL.map(level).into())}
                {link("button", afresh.reseeded(), other)}
                {bare.map(|to| link("button", to, "None")).unwrap_or_default()}
            </div>
        },
    )
}

/// The two ways to another tour: from a board, or from a text.
fn sources(address: &Address, genre: Genre, draft: Option<&Draft>) -> Html {
    let own = plan::tour_text(address);
    let is_own = own.is_some();
    let text = own.or(draft.map(|draft| write::grid(&draft.tour))).unwrap_or_default();
    let level = address.get(LEVEL.name).unwrap_or("medium");
    let mut asked = address.clone();
    if let Some(Draft { tour, .. }) = draft.filter(|_| !address.has(&BOARD)) {
        asked = asked.asking_about(&tour.board, &tour.piece);
    }
    let game = html! { <>
        {chooser::hidden(LEVEL.name, level)}
        if genre == Genre::Checkpoints {
            {chooser::hidden(IN_ORDER.name, "")}
            {form::checkbox(address, WALLS.name, "With walls")}
        }
    </> };
    html! { <>
        <Fold key={format!("board {is_own}")} summary="Any board and piece" starts_open={!is_own}>
            <Form address={asked.clone()} submit="Make a puzzle">
                {form::typed_board(&asked, "6x6")}
                {form::field(&asked, &PIECE)}
                {form::holes_and_edges(&asked)}
                {chooser::hidden("seed", address.reseeded().get("seed").unwrap_or_default())}
                {game.clone()}
            </Form>
        </Fold>
        <Fold key={format!("tour {is_own}")} summary="Your own tour" starts_open={is_own}>
            // Only another tour resets the form, so what is typed outlasts a new clue.
            <Form address={Screen::SetPuzzle.with(TOUR, &text)} submit="Use this tour">
                <label class="field wide">{"A tour in any form, or its link"}
                    <textarea name={TOUR} rows="8" wrap="off" spellcheck="false"
                        data-sample={text.clone()} ~defaultValue={text} />
                </label>
                {game}
            </Form>
        </Fold>
    </> }
}

#[component]
pub(super) fn Desk(props: &DeskProps) -> Html {
    let address = &props.address;
    let not_ready = || PageError::NotReady.into();
    let text = plan::tour_text(address);
    let task = text.clone().map(|text| Read { bytes: text.into(), hints: Hints::default() });
    let reader = use_job(plan::allow(address).and(task.ok_or_else(not_ready)));
    let own = reader.answer().map_or(Err(not_ready()), |all| plan::tour_in(&all));
    let setter = use_job(match &text {
        Some(_) => own.clone().and_then(|tour| plan::thinning(address, tour)),
        None => plan::any(address),
    });
    let setting = setter.answer();
    let made = setting.as_deref().and_then(Setting::made);
    let own = own.ok().filter(|tour| quarte::puzzle::check_size(&tour.board).is_ok());
    let listed = own.and_then(|tour| Some((plan::listed(address, &tour).ok()??, tour)));
    let chosen = listed.or(made.map(|made| (made.puzzle.clone(), made.solution.clone())));
    let draft = chosen.map(|(puzzle, tour)| Rc::new(Draft { tour, text: text.clone(), puzzle }));
    let job = use_job(
        draft.as_ref().map(|draft| Request::new(draft.puzzle.clone())).ok_or_else(not_ready),
    );
    let solved = job
        .answer()
        .zip(draft.as_ref())
        .map(|(solved, draft)| plan::favouring(&draft.tour, &solved));
    let judged = draft.as_ref().zip(solved.as_ref());
    let playable = judged.filter(|(draft, solved)| verdict::is_playable(&draft.puzzle, solved));
    let word = playable.map(|(draft, _)| puzzle_link::encode(&draft.puzzle));
    use_hiding(props, word.clone());

    // While the next is made, or a text is at fault, the last board stays.
    let last_shown = use_mut_ref(|| None::<Rc<Draft>>);
    let shown = draft.clone().or(last_shown.take());
    last_shown.replace(shown.clone());
    let genre = draft.as_ref().map_or(genre_in(address), |draft| Genre::of(&draft.puzzle));
    let said = match (judged, &setting) {
        (Some((draft, solved)), _) => {
            let own = draft.clone();
            // A checkpoint on that cell need not tell the two lines apart.
            let on_clue =
                genre.is_numbered().then(|| Callback::from(move |clue: Clue| own.toggle(clue.0)));
            verdict::outcome(&draft.puzzle, solved, on_clue.as_ref(), &draft.tally())
        }
        _ if draft.is_some() => job.status(),
        (_, Some(setting)) => {
            ladder::unmade(&Address { screen: Screen::Play, ..address.clone() }, setting)
        }
        _ if text.is_some() && reader.answer().is_none() => reader.status(),
        _ => setter.status(),
    };
    let aim = match genre {
        Genre::Checkpoints => {
            "Tap a cell to make it a checkpoint, or drag between two to build a wall."
        }
        _ => "Tap a cell to give its number as a clue, or to take it away.",
    };
    html! {
        <div class="spread follows">
            {heading(genre, aim)}
            <div class={classes!("stage", draft.is_none().then_some("stale"))}>
                {shown.map(|draft| draft.board(solved.as_ref())).unwrap_or_default()}
                {reply("reply", said)}
            </div>
            <div class="panel">
                {judged.map(|(draft, solved)| verdict::actions(&draft.puzzle, solved, Html::default())).unwrap_or_default()}
                {choices(address, draft.as_deref())}
                <div class="folds">
                    if let Some(link) = word { <Export {link} /> }
                    {sources(address, genre, draft.as_deref())}
                </div>
            </div>
        </div>
    }
}
