//! The order of a gallery. The option `sort` names a measure, after a minus sign for the most first.

use super::board::Registry;
use super::{capitalised, note};
use crate::browser::{self, history};
use crate::model::address::{Address, SORT};
use gloo::events::EventListener;
use gloo::utils::window;
use quarte::diagram::plate::Diagram;
use quarte::tour::{Facts, Goal, Measure, Route, View};
use std::rc::Rc;
use web_sys::{Element, HtmlSelectElement};
use yew::prelude::*;

/// Fewer figures are taken in at a glance.
const FEWEST_SORTED: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub struct Sort(Goal);

impl Sort {
    /// The one in the address.
    pub fn chosen() -> Option<Self> {
        let address = history::address()?;
        address.get(SORT)?.parse().ok().map(Self)
    }

    /// What has no such measure comes last.
    fn key_of(self, facts: Option<&Facts>) -> i64 {
        let value = facts.and_then(|facts| facts.value(self.0.measure));
        value.map_or(i64::MAX, |value| i64::from(self.0.sign()) * i64::from(value))
    }

    pub fn key(self, route: &Route, is_circuit: bool) -> i64 {
        self.key_of(Facts::with_closing(route, is_circuit).as_ref())
    }
}

/// All the items of a gallery in the chosen order, before they are cut into pages. An item's `key`
/// is [`Sort::key`] of its route.
pub fn in_order<T>(items: impl IntoIterator<Item = T>, key: impl Fn(Sort, &T) -> i64) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    if let Some(sort) = Sort::chosen() {
        items.sort_by_cached_key(|item| key(sort, item));
    }
    items
}

/// What a sort puts in order.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The figures, which are all that there are.
    Figures,
    /// Every page, of which the figures are one.
    Pages,
    /// The figures, though there are other pages.
    ThisPage,
    /// Every page of a list of paths, which are measured without a closing move even if they have one.
    Paths,
}

impl Reach {
    pub fn facts(self, route: &Route, view: View) -> Option<Facts> {
        Facts::with_closing(route, self != Self::Paths && view.closes(route))
    }

    fn has_pages(self) -> bool {
        matches!(self, Self::Pages | Self::Paths)
    }
}

pub struct Sorting {
    pub measure: Option<Measure>,
    /// Empty if there is nothing to sort by.
    pub field: Html,
    pub figures: Vec<Html>,
}

/// The facts of each figure's route, in the order of the page. Only the page can tell which
/// thumbnail lies in which figure.
fn facts_shown(root: &NodeRef, registry: &Registry, reach: Reach) -> Option<Vec<Option<Facts>>> {
    let figures = root.cast::<Element>()?.query_selector_all(".gallery > *").ok()?;
    let registry = registry.borrow();
    let facts = |place| {
        let figure = figures.get(place)?;
        let entry = registry.iter().find(|entry| figure.contains(entry.0.get().as_ref()))?;
        let Diagram { route, view, .. } = &entry.1.diagram;
        reach.facts(route, *view)
    };
    Some((0..figures.length()).map(facts).collect())
}

/// The named measures that apply to some figure; all of them, until the figures are known.
fn measures_shown(registry: &Registry) -> Vec<Measure> {
    let registry = registry.borrow();
    let applies = |measure: &Measure| {
        let mut routes = registry.iter().map(|entry| &entry.1.diagram.route);
        registry.is_empty() || routes.any(|route| measure.applies_to(&route.board, &route.piece))
    };
    Measure::NAMED[..6].iter().map(|named| named.0).filter(applies).collect()
}

/// A new order of all the pages starts on the first.
fn choose(sort: String, reach: Reach) {
    if let Some(Address { screen, options }) = history::address() {
        let is_place = |name: &str| reach.has_pages() && matches!(name, "page" | "from");
        let mut options = options.filtered(|name| name != SORT && !is_place(name));
        if !sort.is_empty() {
            options.push(SORT, sort);
        }
        history::record(&Address { screen, options }.to_string(), true);
        browser::announce(history::ADJUSTED);
    }
}

/// `root` holds the figures, as they are given back here.
#[hook]
pub fn use_sorting(
    root: &NodeRef,
    registry: &Rc<Registry>,
    figures: &[Html],
    reach: Reach,
) -> Sorting {
    let redraw = use_force_update();
    use_effect_with((), {
        let redraw = redraw.clone();
        move |()| {
            let back = EventListener::new(&window(), "hashchange", move |_| redraw.force_update());
            move || drop(back)
        }
    });
    let is_sortable =
        figures.len() >= FEWEST_SORTED || reach.has_pages() && Sort::chosen().is_some();
    let sort = Sort::chosen().filter(|_| is_sortable);
    let measure = sort.map(|sort| sort.0.measure);
    // The place, among the figures given, of each one shown; and the angles that they have.
    let known = use_state_eq(|| (Vec::new(), Vec::new()));
    let offered = use_state_eq(|| measures_shown(registry));
    let as_given = Vec::from_iter(0..figures.len());
    let is_known = measure.is_some() && known.0.len() == figures.len();
    let order = if is_known { known.0.clone() } else { as_given };
    use_effect_with((sort, figures.to_vec()), {
        let root = root.clone();
        let registry = registry.clone();
        let order = order.clone();
        let known = known.setter();
        let offered = offered.setter();
        move |_| {
            offered.set(measures_shown(&registry));
            let Some(sort) = sort else { return };
            let facts =
                facts_shown(&root, &registry, reach).filter(|facts| facts.len() == order.len());
            let facts = facts.unwrap_or_default();
            let values = facts.iter().map(|facts| sort.key_of(facts.as_ref()));
            let mut sorted = Vec::from_iter(values.zip(order));
            sorted.sort_unstable();
            let angles = facts.iter().flatten().flat_map(|facts| facts.angles().into_keys());
            let mut angles = Vec::from_iter(angles.filter(|degrees| degrees % 90 != 0));
            angles.sort_unstable();
            angles.dedup();
            known.set((sorted.into_iter().map(|(_, place)| place).collect(), angles));
        }
    });
    let select = use_node_ref();
    use_effect({
        let select = select.clone();
        let sort = sort.map(|sort| sort.0.name()).unwrap_or_default();
        move || _ = select.cast::<HtmlSelectElement>().inspect(|select| select.set_value(&sort))
    });
    let option = |goal: Goal| {
        let label = format!("{} first", capitalised(&goal.to_string()));
        html! { <option key={goal.name()} value={goal.name()}>{label}</option> }
    };
    let measures = offered.iter().copied().chain(known.1.iter().copied().map(Measure::Angle));
    let mut measures = Vec::from_iter(measures);
    measures.extend(measure.filter(|measure| !measures.contains(measure)));
    let goals = |measure| [false, true].map(|is_most| Goal { measure, is_most });
    let onchange = move |event: Event| {
        choose(event.target_unchecked_into::<HtmlSelectElement>().value(), reach);
        redraw.force_update();
    };
    let is_partial = reach == Reach::ThisPage;
    let field = html! {
        if is_sortable && !offered.is_empty() {
            if measure.is_some() && is_partial { {note("This page only:")} }
            <select ref={select} aria-label="Sort the pictures" data-testid="sort" {onchange}>
                <option value="">{if is_partial { "Sort this page…" } else { "Sort…" }}</option>
                { for measures.into_iter().flat_map(goals).map(option) }
            </select>
        }
    };
    let keyed = |place: usize| html! { <key={place}>{figures[place].clone()}</> };
    Sorting { measure, field, figures: order.into_iter().map(keyed).collect() }
}
