//! The tours themselves: on a screen of their own, and the first few under a count.

use crate::counts::family;
use crate::counts::tours::{Turns, figures, list_address, page_size, reached, use_list};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::form::{self, Form};
use crate::widgets::travel::unless_refused;
use crate::widgets::{self, Props, heading, large_count, link, note, prose, sentence, with_terms};
use quarte::command::Command;
use quarte::command::count::MEMORY;
use quarte::command::find::BOARD;
use quarte::command::list::{FROM, LIMIT, List as ListCommand};
use quarte::count::Request;
use quarte::count::list::{List, Pick};
use quarte::error::Result;
use yew::prelude::*;

const USUAL_PAGE: u32 = 24;
const LARGEST_PAGE: u32 = 400;
/// Under a count.
const FIRST_FEW: u32 = 12;

const EXAMPLES: [(&str, &str); 7] = [
    ("Closed 6×6", "board=6x6&closed"),
    ("From a corner of 5×5", "board=5x5&start=a1"),
    ("Distinct closed 3×10", "board=3x10&closed&geometric"),
    ("Quarter-turn 6×6", "board=6x6&closed&symmetry=quarter&geometric"),
    ("Quarter-turn 10×10", "board=10x10&closed&symmetry=quarter&random"),
    ("Giraffe 9×10", "board=9x10&piece=giraffe&closed"),
    ("Wazir 12×12", "board=12x12&piece=wazir&closed&random"),
];

fn task(address: &Address) -> Result<List> {
    ListCommand::spec().allow(&address.own_options(), &[])?;
    let ListCommand { request, pick, .. } =
        ListCommand::read(&address.own_options(), &|| Ok(Vec::new()))?;
    let limit = address.positive(LIMIT.name, page_size(&request, USUAL_PAGE), LARGEST_PAGE)?;
    Ok(List { request, pick, limit })
}

#[component]
pub fn Lister(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLES[0].1);
    let (task, job) = use_list(&address, task(&address));
    // Under a number that the list lacks is its first page, with the ways to the others.
    let is_lost = job.is_off_the_list();
    let task =
        task.map(|task| if is_lost { List { pick: task.pick.rewound(), ..task } } else { task });
    let first_page = use_job(if is_lost { task.clone() } else { Err(PageError::NotReady.into()) });
    let list = list_address(&address);
    let reached = reached(&job);
    // Another question starts from its first tour, so the number has a form of its own.
    let hidden = |(name, value): (&str, &str)| {
        let (name, value) = if value.is_empty() { (form::FLAG, name) } else { (name, value) };
        html! { <input type="hidden" name={name.to_owned()} value={value.to_owned()} /> }
    };
    let count = list.carried_to(Screen::Count);
    html! {
        <div class="sheet">
            {heading("List the tours", "Page through them, jump to any number, or draw some at \
                random. Choose a tour to open it.")}
            <Form address={address.clone()} submit="List">
                {form::question_with(&address, &BOARD, super::MORE, &[LIMIT, MEMORY],
                    family::folded(&address, task.as_ref().ok().map(|task| &task.request)))}
            </Form>
            {unless_refused(&address, job.status())}
            if let Ok(task) = &task && !reached.is_empty() {
                {figures(&list, task, &reached)}
            }
            if let (Some(page), Ok(task)) = (job.answer().or(first_page.answer()), task) {
                <p class="count" data-testid="result" data-value={page.total.clone()}>
                    if let Some(total) = &page.total {
                        {large_count(total, 24)}{" "}
                    } else {
                        {"Some of the "}
                    }
                    {with_terms(&task.request.subject(page.total.as_deref() == Some("1")))}
                </p>
                if let Some(reason) = &page.reason {
                    {prose(&sentence(&reason.to_string()))}
                } else {
                    <Turns address={list.clone()} task={task.clone()} page={page.clone()}
                        seed={address.seed().unwrap_or(0)} />
                    {figures(&list, &task, &page.members)}
                    <div class="pair">
                        <Form address={address.clone()} submit="Go">
                            { for list.pairs().map(hidden) }
                            {form::field(&address, &FROM)}
                        </Form>
                    </div>
                    if page.total.is_none() && matches!(task.pick, Pick::Random(_)) {
                        {note(super::extras::NEARLY_UNIFORM)}
                    } else if page.total.is_none() {
                        {note("These are too many to number in advance, so a later tour is \
                            reached only by passing those before it.")}
                    } else {
                        <p>{link("", count, "Count them by symmetry")}</p>
                    }
                }
            }
            {widgets::group("Examples", widgets::examples(&address, &EXAMPLES))}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FirstFewProps {
    pub address: Address,
    pub request: Request,
}

#[component]
pub fn FirstFew(FirstFewProps { address, request }: &FirstFewProps) -> Html {
    let limit = page_size(request, FIRST_FEW);
    let task = List { request: request.clone(), pick: Pick::From("1".into()), limit };
    let (sorted, job) = use_list(address, Ok(task.clone()));
    let task = sorted.unwrap_or(task);
    let list = list_address(address);
    let Some(page) = job.answer() else {
        let reached = reached(&job);
        return html! { <>
            {job.status()}
            if !reached.is_empty() { {figures(&list, &task, &reached)} }
        </> };
    };
    html! { <>
        <Turns address={list.clone()} task={task.clone()} page={page.clone()} seed=0 />
        {figures(&list, &task, &page.members)}
    </> }
}
