//! A tour beside its analysis. Each finding draws itself on the board, and each cell lights its
//! findings.

use super::procedure::quads_option;
use crate::model::address::Screen;
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::captions::describe;
use crate::widgets::link;
use crate::widgets::onward::open_button;
use crate::widgets::reading::shown;
use crate::widgets::report::{self, Linked, Place};
use quarte::magic::analysis::Analyse;
use quarte::notation::Reading;
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FindingsProps {
    pub reading: Rc<Reading>,
    /// Whether the text has changed since this route was read from it.
    pub stale: bool,
}

#[component]
pub fn Findings(FindingsProps { reading, stale }: &FindingsProps) -> Html {
    let route = &Rc::new(reading.route.clone());
    let job = use_job(Ok(Analyse { route: Route::clone(route) }));
    let hovered = use_state_eq(|| None::<Place>);
    let pinned = use_state_eq(|| None::<Place>);
    let lit = use_state_eq(|| None);
    use_effect_with(route.clone(), {
        let setters = [hovered.setter(), pinned.setter()];
        move |_| setters.iter().for_each(|setter| setter.set(None))
    });
    let analysis = job.answer().filter(|_| reading.is_whole());
    let finding = analysis
        .as_ref()
        .zip(hovered.or(*pinned))
        .and_then(|(analysis, (i, j))| analysis.report.sections.get(i)?.findings.get(j));
    let whole = View::of(&[Layer::Path, Layer::Numbers, Layer::Sums, Layer::Murray]);
    let (view, marks) = finding.map_or_else(
        || shown(reading, whole),
        |finding| (whole.toggled(Layer::Path), report::marks(&finding.drawing)),
    );
    let hover = hovered.setter();
    let light = lit.setter();
    let linked = Linked {
        lit: *lit,
        pinned: *pinned,
        on_hover: Callback::from(move |place| hover.set(place)),
        on_pin: Callback::from(move |place| {
            pinned.set(Some(place).filter(|&place| *pinned != Some(place)))
        }),
    };
    html! { <>
        <div class={classes!("stage", stale.then_some("stale"))}>
            <BoardView route={route.clone()} {view} marks={Rc::new(marks)}
                description={describe(route, route.check())}
                on_light={move |cell| light.set(cell)} />
            <div class="buttons" inert={*stale}>
                {open_button(route, whole)}
                if let Some(quads) = analysis.as_ref().and_then(|analysis| analysis.quads) {
                    {link("button", Screen::Procedure.with("quads",
                        quads_option(quads)), "Test its matrix")}
                }
            </div>
        </div>
        <div class="panel">
            {job.status()}
            {analysis.as_ref().map(|analysis| report::panel(&analysis.report,
                route.board.cell_count() as usize, &linked)).unwrap_or_default()}
        </div>
    </> }
}
