//! The solver's word on an unfinished route.

use crate::solver::use_job;
use crate::widgets::{button_if, counted, fold, note, once, verdicts};
use quarte::board::Cell;
use quarte::question;
use quarte::search::retreat::Retreat;
use quarte::search::{Answer, Request};
use quarte::tour::Route;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Hint,
    Possible,
    Finish,
}

#[derive(Properties, PartialEq)]
pub struct AdviserProps {
    pub route: Rc<Route>,
    pub closed: bool,
    pub question: Question,
    /// Given the cells to light: the hinted one, or those that stand in the way.
    pub on_light: Callback<Vec<Cell>>,
    /// Given the route to put in the place of this one.
    pub on_finish: Callback<Vec<Cell>>,
}

#[component]
pub fn Adviser(
    AdviserProps { route, closed, question, on_light, on_finish }: &AdviserProps,
) -> Html {
    let Route { board, piece, cells } = Route::clone(route);
    let any = question::Question::tours(board, piece, *closed);
    let request = Request::new(question::Question { begun: cells, ..any });
    let job = use_job(Ok(request.clone()));
    let next = |tour: &Route| tour.cells.get(route.cells.len()).copied();
    let hint = job.answer().and_then(|answer| {
        if let Answer::Found { tour, .. } = &*answer { next(tour) } else { None }
    });
    use_effect_with((job.answer(), *question), {
        let on_light = on_light.clone();
        let on_finish = on_finish.clone();
        move |(answer, question)| match (answer.as_deref(), question) {
            (Some(Answer::Found { tour, .. }), Question::Finish) => {
                on_finish.emit(tour.cells.clone())
            }
            (Some(Answer::Found { .. }), Question::Hint) => {
                on_light.emit(hint.into_iter().collect())
            }
            (Some(Answer::None(obstruction)), _) => on_light.emit(obstruction.lit.clone()),
            _ => on_light.emit(Vec::new()),
        }
    });
    let Some(answer) = job.answer() else { return job.status() };
    let word = match (&*answer, hint.filter(|_| *question == Question::Hint)) {
        (Answer::None(_), _) => (false, "This cannot be finished.".into()),
        (_, Some(cell)) => (true, format!("Try {}: it leads to a tour.", route.board.name(cell))),
        _ => (true, "Yes, this can still be finished.".into()),
    };
    html! {
        <div class="advice" data-testid="result">
            {verdicts(vec![word])}
            if let Answer::None(obstruction) = &*answer {
                {fold("Why?", html! { <>
                    {note(obstruction.to_string())}
                    if !obstruction.lit.is_empty() { {note("The lit cells are ringed.")} }
                </> })}
                <WayBack {request} {on_finish} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WayBackProps {
    request: Request,
    on_finish: Callback<Vec<Cell>>,
}

/// How far a stuck route must be taken back, and a button that does it.
#[component]
fn WayBack(WayBackProps { request, on_finish }: &WayBackProps) -> Html {
    let job = use_job(Ok(Retreat(request.question.clone())));
    let Some(kept) = job.answer() else { return html! { if job.is_running() { {job.status()} } } };
    let Some(kept) = *kept else { return note("This board has no such tour, from any start.") };
    let cells = request.question.begun[..kept].to_vec();
    let advice = match cells.last() {
        Some(&cell) => format!(
            "Take back {}, to number {kept} on {}.",
            counted(request.question.begun.len() - kept, "move"),
            request.question.board.name(cell)
        ),
        None => "No such tour starts where this route does. Start on another cell.".into(),
    };
    let on_finish = on_finish.clone();
    let go_back = once(move || on_finish.emit(cells.clone()));
    html! {
        <div class="buttons" data-testid="way-back">
            <p>{advice}</p>{button_if(true, "Take it back", go_back)}
        </div>
    }
}
