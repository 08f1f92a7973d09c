//! Drawing a route cell by cell.

use super::adviser::{Adviser, Question};
use super::drawings::{Earlier, example, kept, use_sketch};
use super::grid::OPEN;
use super::keeping::Keeping;
use super::{guides, undo};
use crate::browser;
use crate::browser::history;
use crate::model::address::{Address, Screen};
use crate::model::sketch::{Edit, Sketch};
use crate::model::{Model, PageError};
use crate::widgets::board::BoardView;
use crate::widgets::captions::{describe, recognition};
use crate::widgets::form::{self, Form};
use crate::widgets::onward::{MAX_STUDIED_CELLS as MAX_CELLS, onward_links, open_button};
use crate::widgets::{
    Props, button_if, counted, group, heading, legend, note, problem, prose, toggle,
};
use quarte::diagram::{Ink, Marks};
use quarte::error::{Result, refuse};
use quarte::notation::link;
use quarte::question::{EUCLIDEAN, PIECE, piece_in};
use quarte::tour::{Route, View};
use std::rc::Rc;
use yew::prelude::*;

/// The route or the fresh board that the address names, if it names either.
fn named(address: &Address) -> Result<Option<Route>> {
    address.allow_only(&["tour", "board", "piece", "euclidean", "closed"])?;
    let route = match (address.get("tour"), address.get("board")) {
        _ if address.options.is_empty() => return Ok(None),
        (Some(tour), _) => link::decode(&format!("#{tour}"))?.0,
        (None, board) => Route {
            board: board.unwrap_or("8x8").parse()?,
            piece: piece_in(address)?,
            cells: Vec::new(),
        },
    };
    if route.board.size() > MAX_CELLS {
        refuse!(PageError::TooLargeToDraw { board: route.board, limit: MAX_CELLS });
    }
    Ok(Some(route))
}

/// The last drawing with its history, after which the named route, if any, is opened.
#[derive(Properties, PartialEq, Clone)]
struct Opening {
    sketch: Sketch,
    /// The verdict on the named route, if it was cut short.
    fault: Option<String>,
}

fn opening(address: &Address) -> Result<Opening> {
    let Some(mut route) = named(address)? else {
        return Ok(Opening {
            sketch: kept().unwrap_or_else(|| Sketch::new(example().into())),
            fault: None,
        });
    };
    let fault = route.check().fault.and_then(|fault| Some((fault.index()?, route.verdict())));
    route.cells.truncate(fault.as_ref().map_or(usize::MAX, |fault| fault.0));
    let route = Rc::new(route);
    let mut sketch = kept().unwrap_or_else(|| Sketch::new(route.clone()));
    sketch.apply(Edit::Open(route));
    sketch.apply(Edit::SetClosed(address.flag("closed")));
    Ok(Opening { sketch, fault: fault.map(|fault| fault.1) })
}

fn new_board(address: &Address) -> Html {
    group(
        "Another board",
        html! {
            <Form address={address.clone()} submit="Start afresh">
                {form::text(address, "board", "Board", "8x8", "")}
                {form::field(address, &PIECE)}
                {form::field(address, &EUCLIDEAN)}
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
    let (sketch, keeping, apply) = use_sketch(&opening.sketch);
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
    let view = View::default();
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
    let light = lit.setter();
    let wants_closed = sketch.closed;
    let fault = opening.fault.as_ref().filter(|_| sketch.route == opening.sketch.route);
    let current = Screen::Draw.with("board", &route.board).with("piece", &route.piece);
    let current = if route.piece.is_euclidean() { current.with("euclidean", "") } else { current };
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Draw a tour", "Choose cells one after another, a move apart, until you \
                    have visited them all. Choose the last one again to take it back.")}
            </div>
            <div class="stage">
                <BoardView route={route.clone()} {view} {marks}
                    description="The route being drawn. Enter picks the lit cell."
                    on_pick={edit.reform(Edit::Pick)}
                    on_drag={edit.reform(|(from, to)| Edit::Drag(from, to))} />
                <div class="buttons">
                    {undo::buttons(&sketch.steps, edit.reform(Edit::Travel))}
                    {action(route.cells.len() > 1, "Reverse", Edit::Reverse)}
                    {action(!route.cells.is_empty(), "Clear", Edit::Replace(Vec::new()))}
                </div>
            </div>
            <div class="panel">
                <div class="outcome" role="status" data-testid="progress">
                    <h2>{status}</h2>
                    {sketch.objection.map(|why| note(why.describe(&route.board, &route.piece)))
                        .unwrap_or_default()}
                    {fault.map(|fault| note(format!("{fault} The drawing stops before that \
                        fault."))).unwrap_or_default()}
                    {keeping.warning("the drawing")}
                    if keeping != Keeping::Stored {
                        {note("Keep this page’s link to come back to it.")}
                    }
                </div>
                {recognition(&route)}
                {group("Ask the solver", html! { <>
                    <div class="buttons">
                        {ask("Hint", Question::Hint)}
                        {ask("Can this still be finished?", Question::Possible)}
                        {ask("Finish it", Question::Finish)}
                        {toggle("Closed", wants_closed,
                            apply.reform(move |_| Edit::SetClosed(!wants_closed)))}
                    </div>
                    if let Some(question) = *question {
                        <Adviser route={route.clone()} closed={wants_closed} {question}
                            on_light={move |cells| light.set(cells)}
                            on_finish={edit.reform(Edit::Replace)} />
                    }
                </> })}
                {legend(vec![
                    (OPEN, "a free cell to move to, and its exits".into()),
                    (guides::PIVOT, "a visited cell that is a move away".into()),
                ])}
                {prose("Taking the cell with the fewest exits is *Warnsdorff’s rule*. If you are \
                    stuck, do as Euler did, and choose a visited cell that is a move away. The \
                    route joins it, runs back, and ends somewhere new.")}
                {group("Keep and share", html! {
                    <div class="buttons">
                        {open_button(&route, view)}{onward_links(&route, view, false)}
                    </div>
                })}
                <Earlier links={sketch.shelf()} edit={edit.clone()} />
                {new_board(&current)}
            </div>
        </div>
    }
}
