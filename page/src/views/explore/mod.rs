//! Explore: one tour, large.

mod animation;
mod controls;
mod facts;
mod figures;
mod front;
mod geometry;
mod keys;
mod permalink;
mod share;

use crate::browser;
use crate::model::address::Place;
use crate::model::explore::{Action, State};
use crate::widgets::board::{BoardView, plot};
use crate::widgets::captions::describe;
use crate::widgets::reducer::use_model;
use crate::widgets::{Fold, dead_end};
use gloo::timers::callback::Interval;
use permalink::Recorder;
use quarte::diagram::Marks;
use quarte::tour::{Facts, Layer, Measure, Route, View, beverley};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ExploreProps {
    pub fragment: String,
}

#[component]
pub fn Explore(ExploreProps { fragment }: &ExploreProps) -> Html {
    match &*use_memo(fragment.clone(), |fragment| permalink::open(&Place::parse(fragment))) {
        Ok((route, view)) => {
            html! { <Opened route={route.clone()} view={*view} fragment={fragment.clone()} /> }
        }
        Err(error) => dead_end(&error.to_string()),
    }
}

#[derive(Properties, PartialEq)]
struct OpenedProps {
    route: Rc<Route>,
    view: View,
    fragment: String,
}

#[component]
fn Opened(OpenedProps { route, view, fragment }: &OpenedProps) -> Html {
    let (state, act) = use_model(|| State::new(route.clone(), *view));
    let recorder = use_mut_ref(|| Recorder::new(fragment.clone()));
    use_effect_with((state.route.clone(), state.view), move |(route, view)| {
        recorder.borrow_mut().note(route, *view)
    });
    use_effect_with((state.playing, state.length()), {
        let act = act.clone();
        move |&(playing, length)| {
            let tick = (12_000 / length.max(1)).clamp(33, 260);
            let interval = playing.then(|| Interval::new(tick, move || act.emit(Action::Tick)));
            move || drop(interval)
        }
    });
    use_effect_with((), {
        let act = act.clone();
        move |()| {
            let keys = browser::on_shortcut(move |key, command| {
                keys::action(key).filter(|_| !command).map(|action| act.emit(action)).is_some()
            });
            move || drop(keys)
        }
    });
    let pointed = use_mut_ref(|| [None::<Measure>; 2]);
    let lit = use_state_eq(|| None);
    let light = Callback::from({
        let lit = lit.setter();
        move |(pointer, measure): (geometry::Pointer, _)| {
            let pointed = &mut *pointed.borrow_mut();
            pointed[pointer as usize] = measure;
            lit.set(pointed[0].or(pointed[1]));
        }
    });
    let studied =
        use_memo((state.route.clone(), state.view.closes(&state.route)), |(route, closes)| {
            let verdict = route.check();
            let is_circuit = *closes && verdict.legal && !verdict.complete;
            let faulty = verdict
                .fault
                .filter(|_| !verdict.legal)
                .map(|fault| fault.cells(route))
                .unwrap_or_default();
            (
                verdict,
                is_circuit,
                Rc::new(Marks::faults(&faulty)),
                facts::heading(route, verdict, is_circuit),
                Facts::with_closing(route, *closes)
                    .map(|facts| (geometry::panel(&facts, &light), facts)),
                share::Prepared::of(route),
            )
        });
    let (verdict, is_circuit, marks, heading, geometry, prepared) = &*studied;
    let description = if *is_circuit {
        format!("A circuit of {}.", state.route.setting())
    } else {
        describe(&state.route, *verdict)
    };
    // A measure is shown on the whole line, with no numbers to hide it.
    let (shown, marks) = match lit.zip(geometry.as_ref()) {
        Some((measure, (_, facts))) => {
            let kept = View::of(&[Layer::Sums, Layer::Murray, Layer::Closing]).layers;
            let line = View::of(&[Layer::Path]);
            let line = View { layers: line.layers | state.view.layers & kept, ..line };
            (line, Rc::new(Marks::measured(facts, measure)))
        }
        None => (state.view, marks.clone()),
    };
    // Settled on opening, so that turning the tour does not change the page round it.
    let front =
        use_memo((), |()| (**route == beverley()).then(|| (front::welcome(), front::doors())));
    let (welcome, doors) = Option::clone(&front).unzip();
    html! { <>
        <div class="spread follows explore">
            {welcome.unwrap_or_else(|| heading.clone())}
            <div class="stage">
                {plot(&state.route, shown, act.reform(Action::LookFrom))
                    .unwrap_or_else(|| html! {
                    <BoardView route={state.route.clone()} view={shown} {marks}
                        {description}
                        on_choose={act.reform(Action::Choose)} />
                })}
                {controls::playback(&state, &act)}
            </div>
            <div class="panel">
                {controls::styles(&state, &act)}
                {share::link_button(prepared)}
                <div class="folds">
                    <figures::Export route={state.route.clone()} view={state.view}>
                        {share::files(&state.route, prepared)}
                    </figures::Export>
                    <Fold summary="Layers, turns and more" name="more">
                        {controls::layers(&state, &act)}
                        {controls::transforms(&state, verdict.closed || *is_circuit, &act)}
                        {share::onward(prepared, state.view)}
                    </Fold>
                    if let Some((panel, facts)) = geometry {
                        <Fold name="measures"
                            summary={if facts.is_planar { "Crossings and angles" } else { "Angles" }}>
                            {panel.clone()}
                        </Fold>
                    }
                </div>
            </div>
        </div>
        {doors.unwrap_or_default()}
    </> }
}
