//! The tours of a count: a page of them, the way to the others, and a file.

use crate::browser;
use crate::model::PageError;
use crate::model::address::{Address, SORT, Screen};
use crate::solver::{Run, use_job};
use crate::widgets::board::figure;
use crate::widgets::sorting::Reach;
use crate::widgets::{abridged, button, button_if, counted, link, note, once, page_of};
use quarte::command::Command;
use quarte::command::list::{List as ListCommand, RANDOM};
use quarte::count::list::{List, Member, Page, Pick};
use quarte::count::{Request, listing};
use quarte::diagram::Marks;
use quarte::error::Result;
use quarte::notation::write;
use quarte::tour::{Layer, View};
use quarte::words::thousands;
use std::rc::Rc;
use yew::prelude::*;

/// A page has about this many cells in its tours, and a file this many.
const PAGE_CELLS: u32 = 4800;
const FILE_CELLS: u32 = 1_000_000;
const MOST_IN_A_FILE: u32 = 10_000;
/// Of a tour's number, in a file's name.
const MOST_NAMED_DIGITS: usize = 40;

/// The list of the tours that an address counts or lists, from its start.
pub fn list_address(address: &Address) -> Address {
    let names = Vec::from_iter(ListCommand::spec().options().iter().map(|option| option.name));
    let is_question = |name: &str| {
        let is_place = matches!(name, "from" | "random" | "seed");
        name == "board" || name == SORT || names.contains(&name) && !is_place
    };
    Address { screen: Screen::List, options: address.filtered(is_question) }
}

/// How many tours fill a page, up to `most`.
pub fn page_size(request: &Request, most: u32) -> u32 {
    (PAGE_CELLS / request.question.board.size()).clamp(2, most)
}

fn tile_width(request: &Request) -> u32 {
    let board = &request.question.board;
    let side = board.size().isqrt();
    let (ranks, files) = board.flat().unwrap_or((side, 2 * side));
    (7 * files / ranks).max(files).clamp(8, 60)
}

fn show(Member { number, tour }: &Member) -> Html {
    let layer = if tour.board.sides().len() <= 3 { Layer::Path } else { Layer::Heat };
    let caption = number.as_ref().map(|number| format!("No. {}", abridged(number, 18)));
    figure(tour, View::of(&[layer]), Marks::default(), caption.unwrap_or("At random".into()))
}

/// Some tours of a list. `list` is from [`list_address`].
pub fn figures(list: &Address, task: &List, members: &[Member]) -> Html {
    let is_in_order = task.pick.order().is_some() || list.get(SORT).is_none();
    let reach = match task.pick {
        Pick::Random(_) => Reach::ThisPage,
        _ if !is_in_order => Reach::ThisPage,
        _ if task.request.question.closed => Reach::Pages,
        _ => Reach::Paths,
    };
    page_of(
        &list.collection(),
        tile_width(&task.request),
        members.iter().map(show).collect(),
        reach,
    )
}

/// Runs a list in the order that the address asks for, and gives the task with it. A list that
/// cannot be sorted whole comes in its own order.
#[hook]
pub fn use_list(address: &Address, task: Result<List>) -> (Result<List>, Run<List>) {
    let goal = address.get(SORT).and_then(|sort| sort.parse().ok());
    let sorted = task.as_ref().ok().zip(goal).and_then(|(task, goal)| {
        Some(List { pick: Pick::Sorted(goal, task.pick.first()?.into()), ..task.clone() })
    });
    let not_ready = || PageError::NotReady.into();
    let sorting = use_job(sorted.clone().ok_or_else(not_ready));
    let has_failed =
        sorting.cap_reached().is_some() || sorting.is_refused() && !sorting.is_off_the_list();
    let sorted = sorted.filter(|_| !has_failed);
    let plain = use_job(if sorted.is_some() { Err(not_ready()) } else { task.clone() });
    sorted.map_or((task, plain), |sorted| (Ok(sorted), sorting))
}

/// The tours that a list had reached, if it was stopped.
pub fn reached(job: &Run<List>) -> Vec<Member> {
    if job.undecided().is_some() { job.parts() } else { Vec::new() }
}

#[derive(Properties, PartialEq)]
pub struct TurnsProps {
    /// From [`list_address`].
    pub address: Address,
    pub task: List,
    pub page: Rc<Page>,
    pub seed: u32,
}

/// Links to the other pages. Where a tour can be reached only by walking to it, there is no last
/// page.
#[component]
pub fn Turns(TurnsProps { address, task, page, seed }: &TurnsProps) -> Html {
    let is_random = matches!(task.pick, Pick::Random(_));
    let turn = |label, from: Option<&String>| {
        from.map(|from| link("button", address.with("from", from), label))
    };
    let at_random =
        address.with(RANDOM.name, "").with("seed", seed.wrapping_add(u32::from(is_random)));
    let back = if is_random { "In order" } else { "First" };
    html! {
        <div class="buttons">
            if is_random || page.previous.is_some() { {link("button", address, back)} }
            {turn("Previous", page.previous.as_ref()).unwrap_or_default()}
            {turn("Next", page.next.as_ref()).unwrap_or_default()}
            {turn("Last", page.last.as_ref()).unwrap_or_default()}
            {link("button", at_random, if is_random { "More at random" } else { "At random" })}
            <Download task={task.clone()} total={page.total.clone()} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct DownloadProps {
    task: List,
    total: Option<String>,
}

#[component]
fn Download(DownloadProps { task, total }: &DownloadProps) -> Html {
    let most = (FILE_CELLS / task.request.question.board.size()).clamp(1, MOST_IN_A_FILE);
    let all = total.as_ref().and_then(|total| total.parse().ok()).filter(|&all: &u32| all <= most);
    let (label, task) = match all {
        Some(all) => {
            let task = List { pick: task.pick.rewound(), limit: all, ..task.clone() };
            ("Download all".into(), task)
        }
        None => {
            let which = if task.pick.first().is_some() { "from here" } else { "at random" };
            (format!("Download {} {which}", thousands(most)), List { limit: most, ..task.clone() })
        }
    };
    let asked = use_state(|| None::<List>);
    let ask = asked.setter();
    let done = asked.setter();
    match Option::clone(&asked).filter(|asked| *asked == task) {
        Some(task) => html! { <Downloading {task} on_done={move |()| done.set(None)} /> },
        None => button_if(true, &label, once(move || ask.set(Some(task.clone())))),
    }
}

#[derive(Properties, PartialEq)]
struct DownloadingProps {
    task: List,
    on_done: Callback<()>,
}

#[component]
fn Downloading(DownloadingProps { task, on_done }: &DownloadingProps) -> Html {
    let job = use_job(Ok(task.clone()));
    let part = match &task.pick {
        Pick::Random(seed) => format!("-random-{seed}"),
        Pick::From(first) | Pick::Sorted(_, first) if first == "1" => String::new(),
        Pick::From(first) | Pick::Sorted(_, first) => {
            let digits = first.chars().filter(char::is_ascii_digit).take(MOST_NAMED_DIGITS);
            format!("-from-{}", String::from_iter(digits))
        }
    };
    let part = if task.pick.order().is_some() { format!("-sorted{part}") } else { part };
    let name = format!("{}{part}.txt", listing::tours_stem(&task.request));
    let save = move |members: &[Member]| {
        let grids = Vec::from_iter(members.iter().map(|member| write::grid(&member.tour)));
        browser::download(&name, grids.join("\n").as_bytes());
    };
    use_effect_with(job.answer(), {
        let save = save.clone();
        let on_done = on_done.clone();
        move |page| {
            if let Some(page) = page {
                save(&page.members);
                on_done.emit(());
            }
        }
    });
    let reached = reached(&job);
    let label = format!("Download the {} so far", counted(reached.len(), "tour"));
    html! { <>
        if job.is_running() { {note("Making the file…")} }
        {job.status()}
        if !reached.is_empty() { {button(&label, move || save(&reached))} }
    </> }
}
