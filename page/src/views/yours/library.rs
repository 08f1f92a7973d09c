//! The library of named tours.

use super::store;
use crate::browser;
use crate::browser::history;
use crate::browser::pasting::{self, Brought, use_arrivals};
use crate::model::address::Screen;
use crate::model::library::{self, Action, Card, Change, Saved};
use crate::widgets::board::{figure, saved_figure};
use crate::widgets::durability::Durability;
use crate::widgets::pager::Pager;
use crate::widgets::reducer::use_model;
use crate::widgets::{
    self, Props, button_if, capitalised, counted, file_button, heading, note, once, problem,
};
use gloo::events::EventListener;
use quarte::atlas::recognise;
use quarte::diagram::Marks;
use quarte::diagram::plate::Diagram;
use quarte::error::{Error, Result};
use quarte::notation::link;
use quarte::tour::{Layer, View, beverley};
use std::rc::Rc;
use web_sys::{BroadcastChannel, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

const TOURS_A_PAGE: usize = 24;

/// The view's way to the store.
#[derive(Clone)]
struct Shelf {
    act: Callback<Action>,
    error: UseStateSetter<Option<Error>>,
    /// How many tours the last import added, of how many.
    imported: UseStateSetter<Option<(usize, usize)>>,
    other_tabs: Rc<Option<BroadcastChannel>>,
}

impl Shelf {
    /// Makes the change, if there is one, and lists the library again. Says whether that worked.
    async fn update(&self, change: Result<Option<Change>>) -> bool {
        let is_change = matches!(change, Ok(Some(_)));
        let listed = async { store::update(change?).await }.await;
        let outcome = listed.map(|records| self.act.emit(Action::Listed(records)));
        if let (true, Ok(()), Some(channel)) = (is_change, &outcome, &*self.other_tabs) {
            _ = channel.post_message(&true.into());
        }
        self.error.set(outcome.clone().err());
        outcome.is_ok()
    }

    fn send(&self, change: Option<Change>) {
        change.iter().for_each(|change| self.act.emit(Action::Sent(change.clone())));
        let shelf = self.clone();
        spawn_local(async move { _ = shelf.update(Ok(change)).await });
    }

    fn button(&self, label: &str, change: Change) -> Html {
        let shelf = self.clone();
        button_if(true, label, once(move || shelf.send(Some(change.clone()))))
    }

    /// Adds the tours of exported libraries, and says how many were new.
    async fn import(self, files: Result<Brought>) {
        let tours_of = |(_, bytes): &(String, Vec<u8>)| store::import(bytes);
        let tours = files.and_then(|files| files.iter().map(tours_of).collect::<Result<Vec<_>>>());
        let tours = tours.map(|tours| tours.concat());
        let offered = tours.as_ref().map_or(0, Vec::len);
        let count = async || store::update(None).await.map_or(0, |records| records.len());
        let before = count().await;
        let is_done = self.update(tours.map(|tours| Some(Change::Add(tours)))).await;
        let added = count().await.saturating_sub(before);
        self.imported.set(is_done.then_some((added, offered)));
    }

    async fn save(self, name: String, link: String) {
        let saved = js_sys::Date::new_0().to_iso_string().into();
        if self.update(Ok(Some(Change::Add(vec![Saved { name, link, saved }])))).await {
            history::navigate(&Screen::Library.into());
        }
    }
}

#[derive(Properties, PartialEq)]
struct NameProps {
    name: AttrValue,
    on_rename: Callback<String>,
}

/// Every keystroke is saved, since a phone may never tell of the field's being left. While it is
/// blank, the tour has the name that it had before.
#[component]
fn Name(NameProps { name, on_rename }: &NameProps) -> Html {
    let at_focus = use_state(|| name.clone());
    let onfocus = {
        let name = name.clone();
        let at_focus = at_focus.setter();
        move |_| at_focus.set(name.clone())
    };
    let blank = use_state_eq(|| None::<AttrValue>);
    let oninput = on_rename.reform({
        let at_focus = at_focus.clone();
        let blank = blank.setter();
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            let is_blank = typed.trim().is_empty();
            blank.set(is_blank.then(|| typed.clone().into()));
            if is_blank { at_focus.to_string() } else { typed }
        }
    });
    let onkeydown = {
        let on_rename = on_rename.clone();
        let blank = blank.setter();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                blank.set(None);
                on_rename.emit(at_focus.to_string());
            }
        }
    };
    let value = Option::clone(&blank).unwrap_or(name.clone());
    html! {
        <label class="field wide">{"Name"}
            <input {value} placeholder={name} {onfocus} {oninput} {onkeydown}
                onblur={move |_| blank.set(None)} />
        </label>
    }
}

/// A saved tour as a small picture has no room for numbers, but keeps its colours.
fn small(saved_as: View) -> View {
    let kept = View::of(&[Layer::Heat, Layer::Quartes, Layer::Halves, Layer::Closing]).layers;
    let view = View { layers: saved_as.layers & kept, ..View::default() };
    let is_colour_alone = saved_as.shows(Layer::Heat) && !saved_as.shows(Layer::Path);
    if is_colour_alone { view } else { view.toggled(Layer::Path) }
}

/// Its small picture, and the view that it was saved with.
fn diagram(tour: &Saved) -> Result<(Diagram, View)> {
    let (route, saved_as) = link::decode(&tour.link)?;
    let caption = format!("{}\n{}, {}", tour.name, route.piece.title(), route.board.description());
    let view = small(saved_as);
    Ok((Diagram { route: Rc::new(route), view, marks: Rc::default(), caption }, saved_as))
}

fn card(Card { key, tour, is_deleted }: &Card, shelf: &Shelf) -> Html {
    let key = *key;
    let picture = match diagram(tour) {
        Ok((diagram, saved_as)) => saved_figure(key, diagram, saved_as),
        Err(error) => problem(&error.to_string()),
    };
    // Open takes the place of Undo, and must not get the second half of a double click on that.
    let only_once = |event: MouseEvent| {
        if event.detail() > 1 {
            event.prevent_default();
        }
    };
    let to_compare = Screen::Compare.with("first", tour.link.trim_start_matches('#'));
    let renamer = shelf.clone();
    let on_rename = move |name| renamer.send(Some(Change::Rename(key, name)));
    html! {
        <div class={classes!("saved", is_deleted.then_some("deleted"))} {key}
            data-testid={if *is_deleted { "deleted" } else { "saved" }}>
            {picture}
            <div inert={*is_deleted}><Name name={tour.name.clone()} {on_rename} /></div>
            <div class="buttons">
                if *is_deleted {
                    {shelf.button("Undo", Change::Restore(key, tour.clone()))}
                    {note("Deleted")}
                } else {
                    <a class="button" href={tour.link.clone()} onclick={only_once}>{"Open"}</a>
                    <a class="button" href={to_compare.to_string()} onclick={only_once}>
                        {"Compare"}
                    </a>
                    {shelf.button("Delete", Change::Delete(key))}
                }
            </div>
        </div>
    }
}

/// A tour that is not saved yet, with a field for its name.
fn offer(link: String, field: &NodeRef, shelf: &Shelf) -> Html {
    let (route, view) = match link::decode(&link) {
        Ok(shown) => shown,
        Err(error) => return problem(&error.to_string()),
    };
    let title = match recognise(&route) {
        Some(known) => capitalised(&known.to_string()),
        None => format!("{} on {}", route.piece.title(), route.board.description()),
    };
    let onsubmit = {
        let field = field.clone();
        let shelf = shelf.clone();
        let title = title.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let name =
                field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            let name = if name.trim().is_empty() { title.clone() } else { name };
            spawn_local(shelf.clone().save(name, link.clone()));
        }
    };
    let picture = figure(&route, small(view), Marks::default(), "Not saved yet".into());
    html! {
        <form class="pair offer" {onsubmit}>
            <div class="inset">{picture}</div>
            <div class="fields">
                <label class="field">{"Name for this tour"}
                    <input ref={field} required=true ~defaultValue={title} />
                </label>
                <button class="primary">{"Save"}</button>
            </div>
        </form>
    }
}

#[component]
pub fn Library(Props { address }: &Props) -> Html {
    let (library, act) = use_model(library::Library::default);
    let error = use_state(|| None::<Error>);
    let name_field = use_node_ref();
    let other_tabs = use_memo((), |()| BroadcastChannel::new("quarte-library").ok());
    let imported = use_state(|| None);
    let shelf = Shelf { act, error: error.setter(), imported: imported.setter(), other_tabs };
    use_effect_with((), {
        let shelf = shelf.clone();
        move |()| {
            shelf.send(None);
            let channel = Option::clone(&shelf.other_tabs);
            let listener = channel
                .map(|channel| EventListener::new(&channel, "message", move |_| shelf.send(None)));
            move || drop(listener)
        }
    });
    let arrivals = use_arrivals();
    use_effect_with(arrivals, {
        let shelf = shelf.clone();
        move |_| {
            if let Some(dropped) = pasting::take_brought(Screen::Library) {
                spawn_local(shelf.import(Ok(dropped)));
            }
        }
    });
    let cards = library.cards.as_deref().unwrap_or_default();
    let offered = match address.get("add") {
        Some(tour) => Some(format!("#{tour}")),
        None => link::encode(&beverley(), View::default()).ok().filter(|_| cards.is_empty()),
    };
    let count = library.tours().count();
    let export = {
        let library = library.clone();
        move |_| {
            let text = store::export(library.tours().cloned().collect());
            browser::download("quarte-library.json", text.as_bytes());
        }
    };
    let importer = shelf.clone();
    let import = Callback::from(move |file| {
        let importer = importer.clone();
        spawn_local(async { importer.import(browser::all_contents(vec![file]).await).await });
    });
    let pager = Pager::in_address(address, cards.len(), TOURS_A_PAGE);
    let sorted = widgets::sorting::in_order(cards.iter().rev(), |sort, card| {
        let opened = link::decode(&card.tour.link);
        opened.map_or(i64::MAX, |(route, view)| sort.key(&route, view.closes(&route)))
    });
    let figures = pager.shown(sorted).map(|each| card(each, &shelf)).collect();
    let look_up = Callback::from({
        let library = library.clone();
        move |key| {
            let card = library.cards.iter().flatten().find(|card| card.key == key)?;
            if card.is_deleted { None } else { Some(diagram(&card.tour).ok()?.0) }
        }
    });
    html! {
        <div class="sheet">
            {heading("Your library", "Keep tours here, under names of your own. The library lives \
                in this browser alone, so export it to back it up or to move it.")}
            {error.as_ref().map(|error| problem(&error.to_string())).unwrap_or_default()}
            if let Some((added, offered)) = *imported {
                <p role="status" data-testid="imported" data-value={added.to_string()}>
                    {format!("Added {}.", counted(added, "tour"))}
                    if added < offered { {format!(" The file’s other {} here already.", match offered - added { 1 => "one was".into(), others => format!("{others} were") })} }
                </p>
            }
            {offered.map(|link| offer(link, &name_field, &shelf)).unwrap_or_default()}
            <div class="buttons">
                if library.cards.is_some() {
                    <p class="count" data-testid="result" data-value={count.to_string()}>
                        {counted(count, "tour")}
                    </p>
                }
                {button_if(count > 0, "Export the library", Callback::from(export))}
                {file_button("Import a library", import)}
                {pager.buttons("Page")}
            </div>
            if !cards.is_empty() { <Durability what="your library" /> }
            {widgets::shelf(12, figures, look_up)}
        </div>
    }
}
