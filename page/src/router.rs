//! Which view each address shows.
//!
//! The page is two modules, so that the first tour need not wait for the rest. [`App`] has the
//! masthead's links and Explore. [`Views`] has every other view and the solver. They share nothing
//! but the address.

use super::browser::{self, history, scroll};
use super::views::theory::{finding, four, hypercubes, magic};
use super::views::{about, atlas, count, explore, find, puzzles, theory, yours};
use super::widgets::title::name_screen;
use super::widgets::travel::{refusal, tab};
use super::widgets::{dead_end, link};
use crate::model::PageError;

use crate::model::address::{Address, Place, Screen};
use crate::model::sections::{Role, SECTIONS, Section};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use yew::prelude::*;

fn screen_of(place: &Place) -> Option<Screen> {
    match place {
        Place::Tour(_) => Some(Screen::Explore),
        Place::Screen(address) => Some(address.screen.canonical()),
        Place::Unknown(_) => None,
    }
}

/// The address's fragment, and a count of navigations.
#[hook]
fn use_fragment() -> (String, u32) {
    let redraw = use_force_update();
    let latest = use_mut_ref(|| (history::fragment(), 0));
    use_effect_with((), {
        let latest = latest.clone();
        move |()| {
            let listeners = [("hashchange", 1), (history::ADJUSTED, 0)].map(|(event, visits)| {
                let (latest, redraw) = (latest.clone(), redraw.clone());
                EventListener::new(&window(), event, move |_| {
                    latest.replace_with(|(_, visit)| (history::fragment(), *visit + visits));
                    redraw.force_update();
                })
            });
            move || drop(listeners)
        }
    });
    latest.borrow().clone()
}

#[component]
pub fn App() -> Html {
    let (fragment, visit) = use_fragment();
    let place = Place::parse(&fragment);
    let screen = screen_of(&place);
    let current = screen.map(Screen::section);
    let last_screen = use_mut_ref(|| screen);
    name_screen(match current {
        Some(Section::Explore) => Some(Screen::Explore.label().into()),
        Some(_) => None,
        None => Some("Broken link".into()),
    });
    use_effect_with(visit, move |_| {
        scroll::arrive(last_screen.replace(screen) != screen);
    });
    // After the next frame, so that nothing competes with the first tour for the network.
    use_effect_with((), |()| {
        let frame = gloo::render::request_animation_frame(|_| {
            Timeout::new(0, || browser::announce("quarte-shown")).forget();
        });
        move || drop(frame)
    });
    let here = Address::parse(&fragment).unwrap_or(Screen::Explore.into());
    let links = SECTIONS.into_iter().map(|(section, name, first)| {
        tab(name, &here, first, (current == Some(section)).then_some("page"))
    });
    html! { <>
        {document().get_element_by_id("sections").map(|nav| create_portal(links.collect(), nav))
            .unwrap_or_default()}
        if let Place::Unknown(path) = place {
            {dead_end(&PageError::NoSuchView { path }.to_string())}
        } else if current == Some(Section::Explore) {
            <explore::Explore key={visit} {fragment} is_arrival={visit == 0} />
        }
    </> }
}

#[component]
pub fn Views() -> Html {
    let (fragment, visit) = use_fragment();
    let address = Address::parse(&fragment);
    let own = address.as_ref().filter(|address| address.screen.section() != Section::Explore);
    name_screen(own.map(Address::title));
    let Some(address) = address else { return Html::default() };
    html! { <>{tabs(&address)}{refusal(&address)}{screen(address, visit)}</> }
}

/// The section's screens; or, at a chapter's tool, the way back and its other tools.
fn tabs(address: &Address) -> Html {
    let here = address.screen.canonical();
    let role = here.role();
    let tab = |to: Screen| tab(to.label(), address, to, (to == here).then_some("true"));
    html! {
        // The first lessons have a row of their own, and a newcomer needs no other.
        if role.screens().count() > 1 && here != Screen::Lessons {
            <nav class="tabs" aria-label="This section">
                if let Role::Tool(chapter) = role {
                    {link("back", address.carried_to(chapter), chapter.label())}
                }
                { for role.screens().map(tab) }
            </nav>
        }
    }
}

/// A view that writes its own state into the address is keyed by the visit, and so opens afresh.
fn screen(address: Address, visit: u32) -> Html {
    match address.screen {
        Screen::Home | Screen::Explore | Screen::Unlinked => Html::default(),
        Screen::Open => html! { <yours::Open key={visit} {address} /> },
        Screen::Draw => html! { <puzzles::Draw key={visit} {address} /> },
        Screen::Play => html! { <puzzles::Player {address} /> },
        Screen::Solve | Screen::Complete => html! { <puzzles::Solver {address} /> },
        Screen::SetPuzzle => html! { <puzzles::Setter {address} /> },
        Screen::Worksheet => html! { <puzzles::Worksheet {address} /> },
        Screen::Watch => html! { <puzzles::Watcher key={visit} {address} /> },
        Screen::Library => html! { <yours::Library {address} /> },
        Screen::Four => html! { <four::Chapter {address} /> },
        Screen::FourTables => html! { <four::HalfTourTables {address} /> },
        Screen::FourBrowse => html! { <four::Gallery {address} /> },
        Screen::FourConstructions => html! { <four::Constructions {address} /> },
        Screen::FourCards => html! { <four::Cards {address} /> },
        Screen::Analyse => html! { <magic::Analyser key={visit} {address} /> },
        Screen::Catalogue => html! { <atlas::Catalogue {address} /> },
        Screen::Regular => html! { <magic::Regular /> },
        Screen::Quads => html! { <magic::QuadTable {address} /> },
        Screen::Procedure => html! { <magic::Test {address} /> },
        Screen::Beverley => html! { <magic::Beverley /> },
        Screen::Semiregular => html! { <magic::Semiregular /> },
        Screen::MagicFind => html! { <find::MagicFinder {address} /> },
        Screen::Census => html! { <magic::CensusView {address} /> },
        Screen::MagicCount => html! { <count::MagicCounter {address} /> },
        Screen::Find => html! { <find::Finder {address} /> },
        Screen::Best => html! { <find::BestTour {address} /> },
        Screen::Longest => html! { <find::LongestPath {address} /> },
        Screen::Records => html! { <atlas::Records {address} /> },
        Screen::Sizes => html! { <find::Sizes {address} /> },
        Screen::Cube => html! { <hypercubes::Lookup {address} /> },
        Screen::Backtrack => html! { <hypercubes::Backtracking {address} /> },
        Screen::Double => html! { <hypercubes::Doubling {address} /> },
        Screen::Count => html! { <count::Counter {address} /> },
        Screen::List => html! { <count::Lister {address} /> },
        Screen::Compare => html! { <yours::Comparer {address} /> },
        Screen::Theory => theory::contents(),
        Screen::Finding => html! { <finding::Chapter {address} /> },
        Screen::Lessons => html! { <finding::Lessons key={visit} {address} /> },
        Screen::Practice => html! { <finding::Practice key={visit} {address} /> },
        Screen::MagicChapter => html! { <magic::Chapter {address} /> },
        Screen::CubeChapter => html! { <hypercubes::Chapter {address} /> },
        Screen::Historic => html! { <atlas::Timeline {address} /> },
        Screen::About => html! { <about::About {address} /> },
    }
}
