//! A page of one of the collections of 4×n. If the list is short enough, a sort puts all of it in
//! order, and the page shows the tours at its places in that order.

use crate::model::PageError;
use crate::solver::use_job;
use crate::widgets::sorting::Sort;
use crate::widgets::{collection, excerpt};
use quarte::count::four::browse::{Browse, Page, Pick};
use quarte::tour::Route;
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use yew::prelude::*;

/// The most tours that are sorted whole, and the most cells in them.
const MOST_TOURS: u32 = 10_000;
const MOST_CELLS: u32 = 500_000;
/// So many cells are measured before the page is let do something else.
const CELLS_AT_ONCE: usize = 2000;

/// A tour, with its number in the list if that is known.
pub type Numbered = (Option<String>, Route);

pub fn tours_of(page: &Page) -> Vec<Numbered> {
    page.members.iter().map(|(number, route)| (Some(number.clone()), route.clone())).collect()
}

#[derive(Properties, PartialEq)]
pub struct SortedProps {
    /// As for a [`collection`].
    pub name: String,
    pub width: u32,
    pub task: Browse,
    /// The task's own tours, and how many the list has.
    pub tours: Vec<Numbered>,
    pub total: Option<String>,
    pub show: Callback<Numbered, Html>,
}

/// `None` if it is no longer wanted.
async fn ranked(tours: Vec<Numbered>, sort: Sort, is_wanted: &Cell<bool>) -> Option<Vec<Numbered>> {
    let mut keys = Vec::new();
    let mut cells = 0;
    for (place, (_, route)) in tours.iter().enumerate() {
        keys.push((sort.key(route, route.returns_to_start()), place));
        cells += route.cells.len();
        if cells > CELLS_AT_ONCE {
            cells = 0;
            yew::platform::time::sleep(Duration::ZERO).await;
            if !is_wanted.get() {
                return None;
            }
        }
    }
    keys.sort_unstable();
    Some(keys.into_iter().map(|(_, place)| tours[place].clone()).collect())
}

#[component]
pub fn Sorted(props: &SortedProps) -> Html {
    let SortedProps { name, width, task, tours, total, show } = props;
    let cells = tours.first().map_or(1, |(_, route)| route.board.size());
    let total = total.as_ref().and_then(|total| total.parse::<u32>().ok());
    let total = total.filter(|&total| total <= MOST_TOURS.min(MOST_CELLS / cells));
    let first =
        task.pick.first().and_then(|first| first.replace([',', ' '], "").parse::<usize>().ok());
    let is_partial = total.is_none() || first.is_none();
    let has_other_pages = total.filter(|&total| !is_partial && total as usize > tours.len());
    let wanted = has_other_pages
        .map(|size| Browse { pick: Pick::From("1".into()), size, ..task.clone() })
        .zip(Sort::chosen());
    let job = use_job(wanted.clone().map(|(whole, _)| whole).ok_or(PageError::NotReady.into()));
    let sorted = use_state(|| None::<((Browse, Sort), Vec<Numbered>)>);
    let answer = job.answer();
    use_effect_with(wanted.clone().filter(|_| answer.is_some()), {
        let sorted = sorted.setter();
        move |wanted| {
            let is_wanted = Rc::new(Cell::new(true));
            if let (Some(wanted), Some(answer)) = (wanted.clone(), answer) {
                let is_wanted = is_wanted.clone();
                yew::platform::spawn_local(async move {
                    if let Some(tours) = ranked(tours_of(&answer), wanted.1, &is_wanted).await {
                        sorted.set(Some((wanted, tours)));
                    }
                });
            }
            move || is_wanted.set(false)
        }
    });
    let all = sorted.as_ref().filter(|(about, _)| Some(about) == wanted.as_ref());
    let shown = match all {
        Some((_, all)) => all.iter().skip(first.unwrap_or(1) - 1).take(tours.len()).collect(),
        None => Vec::from_iter(tours),
    };
    let figures = shown.into_iter().map(|tour| show.emit(tour.clone())).collect();
    let is_waiting = wanted.is_some() && all.is_none();
    html! { <>
        if is_waiting && job.answer().is_some() {
            <div class="running"><label>{"Sorting…"}<progress /></label></div>
        } else if is_waiting {
            {job.status()}
        }
        {if is_partial || is_waiting { excerpt(name, *width, figures) } else { collection(name, *width, figures) }}
    </> }
}
