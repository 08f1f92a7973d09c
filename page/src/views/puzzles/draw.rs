//! Drawing a route cell by cell.

use super::adviser::{Adviser, Question};
use super::drawings::{Earlier, SUMS, example, kept, use_sketch};
use super::grid::OPEN;
use super::keeping::Keeping;
use super::{guides, undo};
use crate::browser;
use crate::browser::{history, scroll};
use crate::model::address::{Address, Screen};
use crate::model::sketch::{Edit, Sketch};
use crate::model::{Model, PageError};
use crate::widgets::board::BoardView;
use crate::widgets::captions::{describe, recognition};
use crate::widgets::form::{self, Form};
use crate::widgets::onward::{MAX_STUDIED_CELLS as MAX_CELLS, onward_links, open_button};
use crate::widgets::share::{ShareButton, whole_link};
use crate::widgets::title::use_title;
use crate::widgets::{
    CopyButton, Props, button_if, counted, group, heading, legend, note, problem, prose, reply,
    toggle,
};
use quarte::diagram::{Ink, Marks, Scene};
use quarte::error::{Result, refuse};
use quarte::notation::link;
use quarte::question::{self, PIECE};
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

/// The route or the fresh board that the address names, if it names either.
fn named(address: &Address) -> Result<Option<Route>> {
    address.allow_only(&[
        "tour",
        "board",
        "piece",
        "holes",
        "wrap",
        "whirling",
        "euclidean",
        "closed",
        SUMS,
    ])?;
    let route = match (address.get("tour"), address.get("board")) {
        _ if address.options.is_empty() => return Ok(None),
        (Some(tour), _) => link::decode(&format!("#{tour}"))?.0,
        (None, board) => {
            question::Question::parse(board.unwrap_or("8x8").parse()?, address)?.route(Vec::new())
        }
    };
    if route.board.size() > MAX_CELLS {
        refuse!(PageError::TooLargeToDraw { board: route.board, limit: MAX_CELLS });
    }
    route.piece.check_on(&route.board)?;
    Ok(Some(route))
}

/// The last drawing with its history, after which the named route, if any, is opened.
#[derive(Properties, PartialEq, Clone)]
struct Opening {
    sketch: Sketch,
    /// The verdict on the named route, if it was cut short.
    fault: Option<String>,
    shows_sums: bool,
}

fn opening(address: &Address) -> Result<Opening> {
    let Some(mut route) = named(address)? else {
        return Ok(Opening {
            sketch: kept().unwrap_or_else(|| Sketch::new(example().into())),
            fault: None,
            shows_sums: false,
        });
    };
    let fault = route.check().fault.and_then(|fault| Some((fault.index()?, route.verdict())));
    route.cells.truncate(fault.as_ref().map_or(usize::MAX, |fault| fault.0));
    let route = Rc::new(route);
    let mut sketch = kept().unwrap_or_else(|| Sketch::new(route.clone()));
    sketch.apply(Edit::Open(route));
    sketch.apply(Edit::SetClosed(address.flag("closed")));
    Ok(Opening { sketch, fault: fault.map(|fault| fault.1), shows_sums: address.flag(SUMS) })
}

fn new_board(address: &Address) -> Html {
    group(
        "Another board",
        html! {
            <Form address={address.clone()} submit="Start afresh">
                {form::typed_board(address, "8x8")}
                {form::field(address, &PIECE)}
                {form::holes_and_edges(address)}
            </Form>
        },
    )
}

#[component]
pub fn Draw(Props { address }: &Props) -> Html {
    match &*use_memo(address.clone(), opening) {
        Ok(opening) => html! { <Canvas ..opening.clone() /> },
        Err(error) => {
            html! { <div class="sheet">{problem(&error.to_string())}{new_board(address)}</div> }
        }
    }
}

#[component]
fn Canvas(opening: &Opening) -> Html {
    let shows_sums = use_state(|| opening.shows_sums);
    let (sketch, keeping, apply) = use_sketch(&opening.sketch, *shows_sums);
    use_effect(scroll::reveal);
    let question = use_state_eq(|| None::<Question>);
    let lit = use_state_eq(Vec::new);
    let edit = use_callback(
        (apply.clone(), question.setter(), lit.setter()),
        |edit, (apply, question, lit)| {
            question.set(None);
            lit.set(Vec::new());
            apply.emit(edit);
        },
    );
    let route = sketch.route.clone();
    let view = if *shows_sums { View::default() } else { View::default().toggled(Layer::Sums) };
    let rings = lit.iter().map(|&cell| (cell, Ink::Accent)).collect();
    let marks = Rc::new(Marks { rings, ..guides::for_drawing(&route) });
    let verdict = route.check();
    let action = |enabled, label, action: Edit| {
        button_if(enabled, label, edit.reform(move |_| action.clone()))
    };
    let ask = |label, asked| {
        let question = question.setter();
        button_if(
            !verdict.complete,
            label,
            Callback::from(move |_| {
                question.set(Some(asked));
                browser::announce(history::ASKED_AGAIN);
            }),
        )
    };
    let status = if verdict.complete {
        describe(&route, verdict)
    } else {
        format!("{} of {}.", route.cells.len(), counted(route.board.cell_count() as usize, "cell"))
    };
    let title = describe(&route, verdict).trim_end_matches('.').to_owned();
    use_title(if route.cells.is_empty() {
        format!("Draw a tour of {}", route.setting())
    } else {
        title.clone()
    });
    let permalink = Callback::from({
        let route = route.clone();
        move |()| whole_link(link::encode(&route, View::default()).unwrap_or_default())
    });
    let toggle_sums = Callback::from({
        let shows_sums = shows_sums.clone();
        move |_| shows_sums.set(!*shows_sums)
    });
    let light = lit.setter();
    let wants_closed = sketch.closed;
    let fault = opening.fault.as_ref().filter(|_| sketch.route == opening.sketch.route);
    let current = Address::from(Screen::Draw).asking_about(&route.board, &route.piece);
    let mut key = vec![(OPEN, "a free cell to move to, and its exits".into())];
    let mut advice = "Taking the cell with the fewest exits is *Warnsdorff’s rule*.".to_owned();
    if !route.piece.has_direction() {
        key.push((guides::PIVOT, "a visited cell that is a move away".into()));
        advice += " If you are stuck, do as Euler did, and choose a visited cell that is a move \
            away: the route joins it, runs back, and ends somewhere new.";
    }
    let words = html! {
        if let Some(question) = *question {
            <Adviser route={route.clone()} closed={wants_closed} {question}
                on_light={move |cells| light.set(cells)}
                on_finish={edit.reform(Edit::Replace)} />
        } else {
            <h2>{status}</h2>
            {sketch.objection.map(|why| note(why.describe(&route.board, &route.piece)))
                .unwrap_or_default()}
            {fault.map(|fault| note(format!("{fault} The drawing stops before that fault.")))
                .unwrap_or_default()}
            {keeping.warning("the drawing")}
            if keeping != Keeping::Stored { {note("Keep this page’s link to come back to it.")} }
        }
    };
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Draw a tour", "Choose cells one after another, a move apart, until you \
                    have visited them all.")}
            </div>
            <div class="stage">
                <BoardView route={route.clone()} {view} {marks}
                    description="The route being drawn. Enter picks the lit cell."
                    on_pick={edit.reform(Edit::Pick)}
                    on_drag={edit.reform(|(from, to)| Edit::Drag(from, to))} />
                {reply("progress", words)}
                <div class="buttons asks">
                    {undo::buttons(&sketch.steps, edit.reform(Edit::Travel))}
                    {action(!route.cells.is_empty(), "Clear", Edit::Replace(Vec::new()))}
                    if verdict.complete {
                        <CopyButton label="Copy link" text={permalink.clone()} />
                        <ShareButton {title} text="I drew this tour." link={permalink} />
                    } else {
                        {ask("Hint", Question::Hint)}
                    }
                </div>
            </div>
            <div class="panel">
                {recognition(&route)}
                {legend(key)}
                {prose(&advice)}
                <a class="onward" href={Address::from(Screen::Lessons).to_string()}>
                    {"New to the knight? Take the first lessons"}
                </a>
                {group("Ask the solver", html! {
                    <div class="buttons asks">
                        {ask("Can this still be finished?", Question::Possible)}
                        {ask("Finish it", Question::Finish)}
                        {toggle("Closed", wants_closed,
                            apply.reform(move |_| Edit::SetClosed(!wants_closed)))}
                    </div>
                })}
                {group("This drawing", html! { <>
                    <div class="buttons asks">
                        {action(route.cells.len() > 1 && !route.piece.is_one_way(), "Reverse", Edit::Reverse)}
                        if Scene::has_sums(&route) { {toggle("Line sums", *shows_sums, toggle_sums)} }
                    </div>
                    if *shows_sums {
                        {note("Beside each rank and under each file is the sum of its numbers.")}
                    }
                    <div class="buttons">
                        {open_button(&route, View::default())}
                        {onward_links(&route, View::default(), false)}
                    </div>
                </> })}
                <Earlier links={sketch.shelf()} edit={edit.clone()} />
                {new_board(&current)}
            </div>
        </div>
    }
}
