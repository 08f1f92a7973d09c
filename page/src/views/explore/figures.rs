//! Export: a preview of the figure, and the buttons that save it.

use super::share::file_name;
use super::subject::{Subject, paint};
use crate::browser;
use crate::widgets::{Fold, button, note, problem, sentence, toggle};
use quarte::diagram::tikz::{self, ExceedsTexMemory, Tikz};
use quarte::diagram::{Picture, Theme, USUAL_WIDTH};
use quarte::error::{Error, Result};
use quarte::tour::{Route, View};
use std::cell::Cell;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The figure's options outlast a reload, and go from one tour to the next.
const WIDTH_KEY: &str = "quarte-figure-width";
const PRINT_KEY: &str = "quarte-figure-print";

#[derive(Properties, PartialEq)]
struct PreviewProps {
    subject: Subject,
}

/// The very picture that each file is made from.
#[component]
fn Preview(PreviewProps { subject }: &PreviewProps) -> Html {
    let canvas = use_node_ref();
    use_effect_with((subject.clone(), canvas.clone()), |(subject, canvas)| {
        if let (Ok(picture), Some(canvas)) = (subject.picture(), canvas.cast()) {
            _ = paint(&picture, "", &canvas);
        }
    });
    html! { <>
        <canvas ref={canvas} class="preview" data-testid="preview" role="img"
            aria-label="The figure as it will be saved" />
        if subject.legible_view().is_ok_and(|view| view != subject.view) {
            {note("The numbers would be too small to read at this width, so they are left out.")}
        }
    </> }
}

#[derive(Properties, PartialEq)]
pub struct ExportProps {
    pub route: Rc<Route>,
    pub view: View,
    /// What can be saved besides a figure.
    pub children: Html,
}

#[component]
pub fn Export(ExportProps { route, view, children }: &ExportProps) -> Html {
    let width = use_state(|| browser::recall(WIDTH_KEY).unwrap_or_default());
    let print = use_state(|| browser::recall(PRINT_KEY).is_some_and(|kept| kept == "true"));
    let error = use_state(|| None::<Error>);
    let progress = use_state(|| None::<(usize, usize)>);
    // A warning is shown only while the picture is the one that it was about.
    let warned = use_state(|| None::<(Subject, ExceedsTexMemory)>);
    let wanted = use_memo((), |()| Cell::new(true));
    let subject = Subject {
        route: route.clone(),
        view: *view,
        theme: if *print { Theme::Print } else { Theme::Light },
        width: width.trim().into(),
    };
    let deliver = {
        let route = route.clone();
        let error = error.setter();
        move |extension: &str, bytes: Result<Vec<u8>>| {
            error.set(
                bytes.map(|bytes| browser::download(&file_name(&route, extension), &bytes)).err(),
            )
        }
    };
    let still = |label, extension: &'static str, write: fn(&Subject) -> Result<Vec<u8>>| {
        let subject = subject.clone();
        let deliver = deliver.clone();
        button(label, move || deliver(extension, write(&subject)))
    };
    let save_tikz = {
        let subject = subject.clone();
        let deliver = deliver.clone();
        let warned = warned.setter();
        move || {
            let figure = subject.picture().map(|picture| tikz::render(&picture));
            let warning = figure.as_ref().ok().and_then(|figure| figure.warning);
            warned.set(warning.map(|warning| (subject.clone(), warning)));
            deliver("tex", figure.map(|Tikz { text, .. }| text.into()));
        }
    };
    let warning = warned.as_ref().filter(|(about, _)| *about == subject).map(|(_, warning)| {
        let text = sentence(&warning.to_string());
        html! { <p class="note" role="status" data-testid="warning">{text}</p> }
    });
    let animate = {
        let subject = subject.clone();
        let deliver = deliver.clone();
        let progress = progress.setter();
        let wanted = wanted.clone();
        move || {
            let subject = subject.clone();
            let deliver = deliver.clone();
            let progress = progress.clone();
            let wanted = wanted.clone();
            wanted.set(true);
            yew::platform::spawn_local(async move {
                let proceed = |done, all| {
                    progress.set(Some((done, all)));
                    wanted.get()
                };
                subject
                    .gif(proceed)
                    .await
                    .transpose()
                    .into_iter()
                    .for_each(|bytes| deliver("gif", bytes));
                progress.set(None);
            });
        }
    };
    let value = (*width).clone();
    let oninput = move |event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        browser::remember(WIDTH_KEY, &typed);
        width.set(typed);
    };
    let pressed = *print;
    let flip = Callback::from(move |_| {
        browser::remember(PRINT_KEY, &(!pressed).to_string());
        print.set(!pressed);
    });
    let fits = Picture::fits(route);
    let preview = html! { if fits { <Preview subject={subject.clone()} /> } };
    html! {
        <Fold summary="Export" name="export" {preview}>
            if fits {
                <div class="buttons saves">
                    {still("SVG", "svg", Subject::svg)}
                    {still("PNG", "png", Subject::png)}
                    {button("TikZ", save_tikz)}
                    if progress.is_none() { {button("Animated GIF", animate)} }
                </div>
                <div class="buttons">
                    {toggle("Print style", pressed, flip)}
                    <label class="field inline">{"Width in pixels"}
                        <input inputmode="numeric" placeholder={USUAL_WIDTH.to_string()}
                            {value} {oninput} />
                    </label>
                </div>
            }
            if let Some((done, all)) = *progress {
                <div class="running">
                    <label>{"Drawing the frames…"}
                        <progress max={all.to_string()} value={done.to_string()} />
                    </label>
                    <button type="button" data-testid="cancel"
                        onclick={move |_| wanted.set(false)}>{"Cancel"}</button>
                </div>
            }
            {warning.unwrap_or_default()}
            {error.as_ref().map(|error| problem(&error.to_string())).unwrap_or_default()}
            {children.clone()}
        </Fold>
    }
}
