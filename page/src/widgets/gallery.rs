//! Thumbnails in rows. All of them, or those that are ticked, can be made into a plate; and they
//! can be sorted by a measure.

use super::board::{Registry, Tray};
use super::captions::STYLE_NAMES;
use super::export::{Settings, use_saver, use_settings};
use super::sorting::{Reach, use_sorting};
use super::{button, button_if, counted, fold, note, switch, toggle};
use crate::browser::{self, history};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::model::library::Key;
use crate::model::ticks::{Exhibit, Ticks};
use crate::model::travel;
use quarte::diagram::plate::{self, Diagram};
use quarte::diagram::{Picture, Theme, Width, svg};
use quarte::error::{Result, refuse};
use quarte::notation::link;
use quarte::tour::{Style, View};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Figures in as many columns as fit, each at least `width` rem wide.
pub fn tiles(width: u32, figures: Vec<Html>) -> Html {
    html! { <div class="gallery" style={format!("--tile:{width}rem")}>{ for figures }</div> }
}

/// [`tiles`] that can be exported. A plate holds only what is among these figures.
pub fn gallery(width: u32, figures: Vec<Html>) -> Html {
    html! { <Gallery {width} {figures} whole={Whole::Shown} reach={Reach::Figures} /> }
}

/// A [`gallery`] of one page of a collection that never changes, on whose other pages ticks are
/// kept. Its `name` tells it from every other. It has been sorted before it was cut into pages.
pub fn collection(name: &str, width: u32, figures: Vec<Html>) -> Html {
    page_of(name, width, figures, Reach::Pages)
}

/// A page of a [`collection`] that is too long to sort whole.
pub fn excerpt(name: &str, width: u32, figures: Vec<Html>) -> Html {
    page_of(name, width, figures, Reach::ThisPage)
}

pub fn page_of(name: &str, width: u32, figures: Vec<Html>, reach: Reach) -> Html {
    html! { <Gallery key={name} {width} {figures} whole={Whole::Collection(name.into())} {reach} /> }
}

/// A [`gallery`] of one page of the library. `look_up` gives a tour as it now is, if it is there.
pub fn shelf(width: u32, figures: Vec<Html>, look_up: Callback<Key, Option<Diagram>>) -> Html {
    html! { <Gallery {width} {figures} whole={Whole::Library(look_up)} reach={Reach::Pages} /> }
}

/// What the figures are a part of, and so what may be on the plate.
#[derive(Clone, PartialEq)]
enum Whole {
    Shown,
    Collection(String),
    Library(Callback<Key, Option<Diagram>>),
}

impl Whole {
    fn name(&self) -> String {
        match (self, history::address()) {
            (Self::Collection(name), _) => name.clone(),
            (_, Some(address)) => address.screen.label().into(),
            (_, None) => String::new(),
        }
    }
}

#[derive(Properties, PartialEq)]
struct GalleryProps {
    width: u32,
    figures: Vec<Html>,
    whole: Whole,
    reach: Reach,
}

/// What the visitor has chosen for the plate.
#[derive(Clone, Default)]
struct Choice {
    is_open: bool,
    /// `None` to keep each diagram as it is shown.
    style: Option<Style>,
    ticked: Rc<Ticks>,
}

thread_local! {
    /// The choice of the gallery that was last left, and the name of its [`Whole`].
    static HANDED_ON: RefCell<Option<(String, Choice)>> = const { RefCell::new(None) };
}

impl Choice {
    fn handed_on(name: &str) -> Self {
        let left = HANDED_ON.with_borrow_mut(|left| left.take_if(|left| left.0 == name));
        left.map(|left| left.1).unwrap_or_default()
    }
}

/// What the buttons act on.
#[derive(Clone)]
struct Selection {
    root: NodeRef,
    registry: Rc<Registry>,
    whole: Whole,
    choice: Choice,
    settings: Settings,
}

impl Selection {
    /// In the order of the page.
    fn shown(&self) -> Option<Vec<Exhibit>> {
        let canvases = self.root.cast::<Element>()?.query_selector_all(".tile canvas").ok()?;
        let registry = self.registry.borrow();
        let exhibit = |place| {
            let canvas = canvases.get(place);
            Some(registry.iter().find(|entry| entry.0.get() == canvas)?.1.clone())
        };
        Some((0..canvases.length()).filter_map(exhibit).collect())
    }

    fn on_this_page(&self, exhibit: &Exhibit) -> Option<Diagram> {
        let registry = self.registry.borrow();
        Some(registry.iter().find(|entry| entry.1.is(exhibit))?.1.diagram.clone())
    }

    /// As it now is, if it is still a part of the whole.
    fn current(&self, exhibit: &Exhibit) -> Option<Diagram> {
        match &self.whole {
            Whole::Shown => self.on_this_page(exhibit),
            Whole::Collection(_) => Some(exhibit.diagram.clone()),
            Whole::Library(look_up) => look_up.emit(exhibit.key?),
        }
    }

    /// How many are ticked, and how many of those are on other pages.
    fn tally(&self) -> (usize, usize) {
        let ticked = self.choice.ticked.exhibits().iter();
        let ticked = Vec::from_iter(ticked.filter(|each| self.current(each).is_some()));
        (ticked.len(), ticked.iter().filter(|each| self.on_this_page(each).is_none()).count())
    }

    /// Those that are ticked, or else all.
    fn diagrams(&self) -> Vec<Diagram> {
        let current = |exhibits: &[Exhibit]| {
            Vec::from_iter(exhibits.iter().filter_map(|exhibit| self.current(exhibit)))
        };
        let mut diagrams = current(self.choice.ticked.exhibits());
        if diagrams.is_empty() {
            diagrams = current(&self.shown().unwrap_or_default());
        }
        for diagram in diagrams.iter_mut().filter(|diagram| !diagram.route.cells.is_empty()) {
            if let Some(style) = self.choice.style {
                diagram.view = diagram.view.restyled(style.view(&diagram.route));
                diagram.marks = Rc::default();
            }
        }
        diagrams
    }

    fn plate(&self, theme: Theme) -> Result<Picture> {
        let arrange = if self.settings.is_bare { plate::of_lines } else { plate::of };
        arrange(&self.diagrams(), theme)
    }

    /// The tours of a question are a collection that is named by its address.
    fn stem(&self) -> String {
        let question = Address::parse(&self.whole.name()).and_then(|address| address.question());
        question.map_or("plate".into(), |question| travel::file_name(&question, "plate"))
    }

    /// It fills the page, unless its width is in millimetres.
    fn print(&self) -> Result<()> {
        let plate = self.plate(Theme::Print)?;
        browser::print(&match self.settings.width()? {
            width @ Width::Millimetres(_) => svg::at_width(&plate, width)?,
            _ => svg::render(&plate),
        });
        Ok(())
    }

    fn compare(&self) -> Result<()> {
        let [first, second] = &self.diagrams()[..] else { refuse!(PageError::NotTwoTicked) };
        if first.route.cells.is_empty() || second.route.cells.is_empty() {
            refuse!(PageError::NotRoutes);
        }
        let first = link::encode(&first.route, first.view.restyled(View::default()))?;
        let second = link::encode(&second.route, second.view.restyled(View::default()))?;
        history::navigate(&Screen::Compare.with("first", &first[1..]).with("second", &second[1..]));
        Ok(())
    }
}

fn how_many((ticked, elsewhere): (usize, usize)) -> String {
    let diagrams = counted(ticked, "diagram");
    match (ticked, elsewhere) {
        (0, _) => "Tick the diagrams that you want, or none for all.".into(),
        (_, 0) => format!("{diagrams} ticked."),
        _ => format!("{diagrams} ticked, with {elsewhere} not on this page."),
    }
}

#[component]
fn Gallery(GalleryProps { width, figures, whole, reach }: &GalleryProps) -> Html {
    let is_several = figures.len() > 1;
    let root = use_node_ref();
    let registry = use_memo((), |()| Registry::default());
    // Settled on opening, since the address changes a moment before the gallery goes.
    let name = use_memo((), |()| whole.name());
    let choice = use_state(|| Choice::handed_on(&name));
    let controls = use_settings();
    let settings = controls.now();
    let saver = use_saver((choice.is_open, choice.style, choice.ticked.clone(), settings.clone()));
    let leaving = use_mut_ref(|| None);
    leaving.replace(choice.is_open.then(|| (String::clone(&name), Choice::clone(&choice))));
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
        whole: whole.clone(),
        choice: Choice::clone(&choice),
        settings: settings.clone(),
    };
    // After the thumbnails have been drawn, and have said what they show.
    let tally = use_state_eq(|| (0, 0));
    use_effect({
        let selection = selection.clone();
        let tally = tally.setter();
        move || tally.set(selection.tally())
    });
    let action = |label, act: fn(&Selection) -> Result<()>| {
        let (selection, saver) = (selection.clone(), saver.clone());
        button(label, move || saver.report(act(&selection)))
    };
    let draw = Callback::from({
        let selection = selection.clone();
        move |()| selection.plate(selection.settings.theme())
    });
    let choose = |next: Choice| {
        let choice = choice.setter();
        move || choice.set(next.clone())
    };
    let offer = |label, is_on, next: Choice| {
        let choose = choose(next);
        toggle(label, is_on, Callback::from(move |_| choose()))
    };
    let now = || Choice::clone(&choice);
    let Choice { is_open, ticked, .. } = now();
    let styles = [None, Some(Style::Line), Some(Style::Numbered)].map(|style| {
        let label = style.map_or("As shown", |style| STYLE_NAMES[style as usize]);
        offer(label, choice.style == style, Choice { style, ..now() })
    });
    let is_open_now = is_open && is_several;
    let tick = {
        let choice = choice.clone();
        Callback::from(move |exhibit| {
            let ticked = Rc::new(choice.ticked.flipped(exhibit));
            choice.set(Choice { ticked, ..Choice::clone(&choice) })
        })
    };
    let sorting = use_sorting(&root, &registry, figures, *reach);
    let measure = sorting.measure.map(|measure| (measure, *reach));
    let tray = Tray { registry, ticked: is_open_now.then(|| ticked.clone()), tick, measure };
    html! {
        <div class="exhibit" ref={root}>
            if is_several {
                <div class={classes!("plate-tools", is_open_now.then_some("open"))}>
                    {sorting.field}
                    {offer("Make a plate", is_open, Choice { is_open: !is_open, ..now() })}
                    if is_open_now {
                        {switch("Style of the plate", styles.into())}
                        {controls.black("Black and white")}
                        <div class="buttons">
                            {saver.buttons(true, &selection.stem(), &draw, &settings)}
                            {action("Print", Selection::print)}
                            {action("Compare two", Selection::compare)}
                            {button_if(tally.0 > 0, "Untick all", {
                                let choose = choose(Choice { ticked: Rc::default(), ..now() });
                                Callback::from(move |_| choose())
                            })}
                        </div>
                        {saver.status()}
                        {note(how_many(*tally))}
                        {fold("Size and plotter", html! {
                            <div class="buttons">{controls.width()}{controls.plotter()}</div>
                        })}
                    }
                </div>
            }
            <ContextProvider<Tray> context={tray}>
                {tiles(*width, sorting.figures)}
            </ContextProvider<Tray>>
        </div>
    }
}
