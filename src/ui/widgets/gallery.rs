//! Thumbnails in rows. All of them, or those that are ticked, can be made into a plate; and they
//! can be sorted by a measure.

use super::board::{Registry, Tray};
use super::captions::STYLE_NAMES;
use super::sorting::use_sorting;
use super::{button, button_if, counted, note, problem, sentence, switch, toggle};
use crate::diagram::plate::{self, Diagram};
use crate::diagram::{Picture, Theme, svg, tikz};
use crate::error::{PageError, Result, refuse};
use crate::model::address::Screen;
use crate::notation::link;
use crate::tour::{Style, View};
use crate::ui::browser::{self, history};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Figures in as many columns as fit, each at least `width` rem wide.
pub fn tiles(width: u32, figures: Vec<Html>) -> Html {
    html! { <div class="gallery" style={format!("--tile:{width}rem")}>{ for figures }</div> }
}

/// [`tiles`] that can be exported.
pub fn gallery(width: u32, figures: Vec<Html>) -> Html {
    html! { <Gallery {width} {figures} /> }
}

#[derive(Properties, PartialEq)]
struct GalleryProps {
    width: u32,
    figures: Vec<Html>,
}

/// What the visitor has chosen for the plate.
#[derive(Clone, Default)]
struct Choice {
    is_open: bool,
    /// `None` to keep each diagram as it is shown.
    style: Option<Style>,
    is_black: bool,
    /// In the order of ticking. They need not be on the gallery's present page.
    ticked: Rc<Vec<Diagram>>,
}

thread_local! {
    /// The choice of a gallery that has made way for its next page, and the screen that it was on.
    static HANDED_ON: RefCell<Option<(Screen, Choice)>> = const { RefCell::new(None) };
}

fn screen() -> Option<Screen> {
    Some(history::address()?.screen)
}

impl Choice {
    fn handed_on() -> Self {
        let left = HANDED_ON.take().filter(|left| Some(left.0) == screen());
        left.map(|left| left.1).unwrap_or_default()
    }

    fn with_tick_flipped(&self, diagram: Diagram) -> Self {
        let mut ticked = Vec::clone(&self.ticked);
        match ticked.iter().position(|other| *other == diagram) {
            Some(place) => _ = ticked.remove(place),
            None => ticked.push(diagram),
        }
        Self { ticked: Rc::new(ticked), ..self.clone() }
    }
}

/// What the buttons act on.
#[derive(Clone)]
struct Selection {
    root: NodeRef,
    registry: Rc<Registry>,
    choice: Choice,
}

impl Selection {
    /// In the order of the page.
    fn shown(&self) -> Option<Vec<Diagram>> {
        let canvases = self.root.cast::<Element>()?.query_selector_all(".tile canvas").ok()?;
        let registry = self.registry.borrow();
        let diagram = |place| {
            let canvas = canvases.get(place);
            Some(registry.iter().find(|entry| entry.0.get() == canvas)?.1.clone())
        };
        Some((0..canvases.length()).filter_map(diagram).collect())
    }

    /// Those that are ticked, or else all.
    fn diagrams(&self) -> Vec<Diagram> {
        let mut diagrams = match &self.choice.ticked[..] {
            [] => self.shown().unwrap_or_default(),
            ticked => ticked.to_vec(),
        };
        for diagram in diagrams.iter_mut().filter(|diagram| !diagram.route.cells.is_empty()) {
            if let Some(style) = self.choice.style {
                diagram.view = style.view(&diagram.route);
                diagram.marks = Rc::default();
            }
        }
        diagrams
    }

    fn plate(&self) -> Result<Picture> {
        plate::of(&self.diagrams(), if self.choice.is_black { Theme::Print } else { Theme::Light })
    }

    /// Each action gives anything that the visitor should be told.
    fn save_svg(&self) -> Result<Option<String>> {
        browser::download("plate.svg", svg::render(&self.plate()?).as_bytes());
        Ok(None)
    }

    fn save_tikz(&self) -> Result<Option<String>> {
        let figure = tikz::render(&self.plate()?);
        browser::download("plate.tex", figure.text.as_bytes());
        Ok(figure.warning.map(|warning| sentence(&warning.to_string())))
    }

    fn print(&self) -> Result<Option<String>> {
        browser::print(&svg::render(&plate::of(&self.diagrams(), Theme::Print)?));
        Ok(None)
    }

    fn compare(&self) -> Result<Option<String>> {
        let [first, second] = &self.diagrams()[..] else { refuse!(PageError::NotTwoTicked) };
        if first.route.cells.is_empty() || second.route.cells.is_empty() {
            refuse!(PageError::NotRoutes);
        }
        let first = link::encode(&first.route, View::default())?;
        let second = link::encode(&second.route, View::default())?;
        history::navigate(&Screen::Compare.with("first", &first[1..]).with("second", &second[1..]));
        Ok(None)
    }
}

#[component]
fn Gallery(GalleryProps { width, figures }: &GalleryProps) -> Html {
    let is_several = figures.len() > 1;
    let root = use_node_ref();
    let registry = use_memo((), |()| Registry::default());
    let choice = use_state(Choice::handed_on);
    let outcome = use_state(|| Ok(None));
    let leaving = use_mut_ref(|| None);
    leaving.replace(screen().zip(Some(Choice::clone(&choice))).filter(|_| choice.is_open));
    use_effect_with((), move |()| {
        move || {
            if let Some(left) = leaving.take() {
                HANDED_ON.set(Some(left));
            }
        }
    });
    let selection = Selection {
        root: root.clone(),
        registry: registry.clone(),
        choice: Choice::clone(&choice),
    };
    let action = |label, act: fn(&Selection) -> Result<Option<String>>| {
        let selection = selection.clone();
        let outcome = outcome.setter();
        button(label, move || outcome.set(act(&selection)))
    };
    let choose = |next: Choice| {
        let choice = choice.setter();
        let outcome = outcome.setter();
        move || {
            choice.set(next.clone());
            outcome.set(Ok(None));
        }
    };
    let offer = |label, is_on, next: Choice| {
        let choose = choose(next);
        toggle(label, is_on, Callback::from(move |_| choose()))
    };
    let now = || Choice::clone(&choice);
    let Choice { is_open, is_black, ticked, .. } = now();
    let styles = [None, Some(Style::Line), Some(Style::Numbered)].map(|style| {
        let label = style.map_or("As shown", |style| STYLE_NAMES[style as usize]);
        offer(label, choice.style == style, Choice { style, ..now() })
    });
    let is_open_now = is_open && is_several;
    let tick = {
        let choice = choice.clone();
        Callback::from(move |diagram| choice.set(choice.with_tick_flipped(diagram)))
    };
    let sorting = use_sorting(&root, &registry, figures);
    let measure = sorting.measure;
    let tray = Tray { registry, ticked: is_open_now.then(|| ticked.clone()), tick, measure };
    html! {
        <div class="exhibit" ref={root}>
            if is_several {
                <div class={classes!("plate-tools", is_open_now.then_some("open"))}>
                    {sorting.field}
                    {offer("Make a plate", is_open, Choice { is_open: !is_open, ..now() })}
                    if is_open_now {
                        {switch("Style of the plate", styles.into())}
                        {offer("Black and white", is_black,
                            Choice { is_black: !is_black, ..now() })}
                        <div class="buttons">
                            {action("SVG", Selection::save_svg)}
                            {action("TikZ", Selection::save_tikz)}
                            {action("Print", Selection::print)}
                            {action("Compare two", Selection::compare)}
                            {button_if(!ticked.is_empty(), "Untick all", {
                                let choose = choose(Choice { ticked: Rc::default(), ..now() });
                                Callback::from(move |_| choose())
                            })}
                        </div>
                        {match &*outcome {
                            Ok(None) if !ticked.is_empty() => {
                                note(format!("{} ticked.", counted(ticked.len(), "diagram")))
                            }
                            Ok(None) => note("Tick the diagrams that you want, or none for all."),
                            Ok(Some(warning)) => note(warning.clone()),
                            Err(error) => problem(&error.to_string()),
                        }}
                    }
                </div>
            }
            <ContextProvider<Tray> context={tray}>
                {tiles(*width, sorting.figures)}
            </ContextProvider<Tray>>
        </div>
    }
}
