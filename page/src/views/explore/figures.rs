//! Export: a preview of the figure, and the buttons that save it.

use super::animation::gif;
use super::share::stem;
use crate::widgets::export::{Preview, Settings, save, use_saver, use_settings};
use crate::widgets::{Fold, button_if, in_view, note};
use quarte::diagram::{MAX_LINE_CELLS, Picture, legible_view};
use quarte::tour::{Route, View};
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ExportProps {
    pub route: Rc<Route>,
    pub view: View,
    /// What can be saved besides a figure.
    pub children: Html,
}

/// Without any numbers that are too small at the width.
fn legible(route: &Route, view: View, settings: &Settings) -> View {
    legible_view(route, view, settings.width().unwrap_or_default())
}

#[derive(Properties, PartialEq)]
struct LegibilityProps {
    route: Rc<Route>,
    view: View,
    settings: Settings,
}

/// A component, so that it costs nothing while the fold is shut.
#[component]
fn Legibility(LegibilityProps { route, view, settings }: &LegibilityProps) -> Html {
    html! {
        if !settings.is_bare && legible(route, *view, settings) != *view {
            {note("The numbers would be too small to read at this width, so they are left out.")}
        }
    }
}

#[component]
pub fn Export(ExportProps { route, view, children }: &ExportProps) -> Html {
    let controls = use_settings();
    let fits = Picture::fits(route);
    let mut settings = controls.now();
    settings.is_bare |= !fits;
    let draw =
        use_callback((route.clone(), *view, settings.clone()), |(), (route, view, settings)| {
            if settings.is_bare {
                return Picture::line(route, *view, settings.theme());
            }
            Picture::of(route, legible(route, *view, settings), settings.theme())
        });
    let saver = use_saver(draw.clone());
    let progress = use_state(|| None::<(usize, usize)>);
    let wanted = use_memo((), |()| Cell::new(true));
    let animate = {
        let (route, view, settings) = (route.clone(), *view, settings.clone());
        let (saver, progress, wanted) = (saver.clone(), progress.setter(), wanted.clone());
        move |_| {
            let (route, settings) = (route.clone(), settings.clone());
            let (saver, progress, wanted) = (saver.clone(), progress.clone(), wanted.clone());
            wanted.set(true);
            yew::platform::spawn_local(async move {
                let proceed = |done, all| {
                    progress.set(Some((done, all)));
                    wanted.get()
                };
                let made =
                    async { gif(&route, view, settings.theme(), settings.width()?, proceed).await };
                let made = made.await;
                saver.report(
                    made.map(|file| file.iter().for_each(|file| save(&stem(&route), "gif", file))),
                );
                progress.set(None);
            });
        }
    };
    let preview = html! {
        if fits {
            <Preview draw={draw.clone()} />
            <Legibility route={route.clone()} view={*view} settings={settings.clone()} />
        }
    };
    html! {
        <Fold summary="Export" name="export" {preview}>
            if route.board.size() <= MAX_LINE_CELLS {
                <div class="saves">
                    <div class="buttons">
                        {saver.buttons(true, &stem(route), &draw, &settings)}
                        {button_if(!settings.is_bare && progress.is_none(), "Animated GIF",
                            Callback::from(animate))}
                    </div>
                    {saver.status()}
                    if let Some((done, all)) = *progress {
                        {in_view(html! {
                            <div class="running">
                                <label>{"Drawing the frames…"}
                                    <progress max={all.to_string()} value={done.to_string()} />
                                </label>
                                <button type="button" data-testid="cancel"
                                    onclick={move |_| wanted.set(false)}>{"Cancel"}</button>
                            </div>
                        })}
                    }
                    if !fits { {note("A tour this large is saved as its bare line, for a plotter.")} }
                </div>
                <div class="buttons">
                    {controls.black("Print style")}
                    if fits { {controls.plotter()} }
                    {controls.width()}
                </div>
            }
            {children.clone()}
        </Fold>
    }
}
