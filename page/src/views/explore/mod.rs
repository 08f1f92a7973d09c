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

use crate::browser::{self, history};
use crate::model::address::Place;
use crate::model::explore::{Action, State};
use crate::model::lessons::Help;
use crate::widgets::board::{BoardView, plot};
use crate::widgets::captions::describe;
use crate::widgets::reducer::use_model;
use crate::widgets::share::ShareButton;
use crate::widgets::title::use_title;
use crate::widgets::{Fold, coaching, dead_end};
use gloo::timers::callback::Interval;
use permalink::Recorder;
use quarte::diagram::Marks;
use quarte::tour::{Facts, Layer, Measure, Route, View, beverley};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ExploreProps {
    pub fragment: String,
    /// Whether it is the first screen of this visit.
    pub is_arrival: bool,
}

#[component]
pub fn Explore(ExploreProps { fragment, is_arrival }: &ExploreProps) -> Html {
    match &*use_memo(fragment.clone(), |fragment| permalink::open(&Place::parse(fragment))) {
        Ok((route, view)) => {
            html! {
                <Opened route={route.clone()} view={*view} fragment={fragment.clone()}
                    is_arrival={*is_arrival} />
            }
        }
        Err(error) => dead_end(&error.to_string()),
    }
}

#[derive(Properties, PartialEq)]
struct OpenedProps {
    route: Rc<Route>,
    view: View,
    fragment: String,
    is_arrival: bool,
}

#[component]
fn Opened(OpenedProps { route, view, fragment, is_arrival }: &OpenedProps) -> Html {
    // Settled on opening, so that turning the tour does not change the page round it.
    let front =
        use_memo((), |()| (**route == beverley()).then(|| (front::welcome(), front::doors())));
    let is_plain_front = front.is_some() && *view == View::default();
    let (state, act) = use_model(|| {
        let opens = is_plain_front && front::opens(fragment, *is_arrival);
        if opens { State::opening(route.clone(), *view) } else { State::new(route.clone(), *view) }
    });
    use_effect_with(state.is_opening, |&is_opening| {
        if !is_opening {
            front::note_seen();
        }
    });
    let recorder = use_mut_ref(|| Recorder::new(fragment.clone()));
    use_effect_with((state.route.clone(), state.kept_view()), move |(route, view)| {
        recorder.borrow_mut().note(route, *view)
    });
    use_effect_with(state.tick(), {
        let act = act.clone();
        move |tick| {
            let interval = tick.map(|tick| Interval::new(tick, move || act.emit(Action::Tick)));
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
                    .map(|facts| (geometry::panel(route, &facts, &light), facts)),
                share::Prepared::of(route),
            )
        });
    let (verdict, is_circuit, marks, (name, heading), geometry, prepared) = &*studied;
    use_title(if front.is_some() { front::QUESTION.into() } else { name.clone() });
    let description = if *is_circuit {
        format!("A circuit of {}.", state.route.setting())
    } else {
        describe(&state.route, *verdict)
    };
    let (drawn, shown, marks) = match (lit.zip(geometry.as_ref()), &state.attempt) {
        // A measure is shown on the whole line, with no numbers to hide it.
        (Some((measure, (_, facts))), _) => {
            let kept = View::of(&[Layer::Sums, Layer::Murray, Layer::Closing]).layers;
            let line = View::of(&[Layer::Path]);
            let line = View { layers: line.layers | state.view.layers & kept, ..line };
            (state.route.clone(), line, Rc::new(Marks::measured(facts, measure)))
        }
        (None, Some(own)) => {
            let view = View { step: own.view().step, ..state.view };
            (own.route.clone(), view, Rc::new(coaching::marks(own, Help::Moves)))
        }
        (None, None) => (state.route.clone(), state.view, marks.clone()),
    };
    let is_playable = state.is_opening || state.attempt.is_some();
    let panel = html! { <>
        {controls::styles(&state, &act)}
        <div class="buttons">
            {share::link_button(prepared)}
            if prepared.has_link() {
                <ShareButton title={name.clone()} text={description.clone()}
                    link={|()| Rc::from(history::whole_address())} />
            }
        </div>
        <div class="folds">
            <figures::Export route={state.route.clone()} view={state.kept_view()}>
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
    </> };
    let (welcome, doors) = Option::clone(&front).unzip();
    html! { <>
        <div class={classes!("spread", "follows", "explore", front.is_some().then_some("front"))}>
            {welcome.unwrap_or_else(|| heading.clone())}
            <div class={classes!("stage", is_playable.then_some("playable"))}>
                {plot(&state.route, shown, act.reform(Action::LookFrom))
                    .unwrap_or_else(|| html! {
                    <BoardView route={drawn} view={shown} {marks} {description}
                        on_choose={act.reform(Action::Choose)}
                        on_pick={is_playable.then(|| act.reform(Action::Pick))} />
                })}
                if let Some(own) = &state.attempt {
                    {front::coach(own, &act)}
                } else {
                    if state.is_opening {
                        <p class="note invitation">{"Tap the board to take over the knight."}</p>
                    }
                    {controls::playback(&state, &act)}
                }
            </div>
            <div class="panel">
                if front.is_some() {
                    <Fold summary="Restyle, share or export this tour" name="front"
                        starts_open={!is_plain_front}>{panel}</Fold>
                } else {
                    {panel}
                }
            </div>
        </div>
        {doors.unwrap_or_default()}
    </> }
}
