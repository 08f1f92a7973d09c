//! Puzzles to print, chosen or new, with their answers on pages of their own.

mod code;
mod pages;

use super::ladder;
use crate::browser::{self, history};
use crate::model::PageError;
use crate::model::address::Address;
use crate::model::worksheet::{
    self, CHOSEN, COUNT, EACH, EXAMPLE, NO_CODES, Order, TITLE, with_chosen,
};
use crate::solver::{Run, use_job};
use crate::widgets::form::{self, Form};
use crate::widgets::travel::unless_refused;
use crate::widgets::{Props, counted, fold, heading, link, note, problem};
use gloo::utils::window;
use pages::{Entry, Pages};
use quarte::export::only_answer;
use quarte::puzzle::set::{Made, Setting};
use quarte::puzzle::solve::{Request, Solved, Verdict};
use quarte::question::Question;
use std::rc::Rc;
use yew::prelude::*;

/// Where this tab keeps the options of the sheet that puzzles are being chosen for.
const KEY: &str = "quarte-worksheet-1";
const USUAL_TITLE: &str = "Path puzzles";

fn begun() -> Option<String> {
    browser::recall(KEY).filter(|query| !query.is_empty())
}

/// The sheet that is begun, with the puzzle of this link too.
pub fn with_another(word: &str) -> Address {
    worksheet::with_another(begun().as_deref(), word)
}

/// Solves them one after another. Gives those that are done, in order, and the job for the next.
#[hook]
fn use_solutions(puzzles: &[Question]) -> (Vec<Rc<Solved>>, Run<Request>) {
    let known = use_mut_ref(Vec::<(Question, Rc<Solved>)>::new);
    let redraw = use_force_update();
    let look_up = |puzzle: &Question| {
        known.borrow().iter().find(|entry| entry.0 == *puzzle).map(|entry| entry.1.clone())
    };
    let done = Vec::from_iter(puzzles.iter().map_while(look_up));
    let next = puzzles.get(done.len()).cloned();
    let job = use_job(next.clone().map(Request::new).ok_or(PageError::NotReady.into()));
    use_effect_with(next.zip(job.answer()), move |solved| {
        if let Some(solved) = solved {
            known.borrow_mut().push(solved.clone());
            redraw.force_update();
        }
    });
    (done, job)
}

fn chosen_entry(puzzle: &Question, solved: Option<&Rc<Solved>>) -> Entry {
    let answer = solved.and_then(|solved| only_answer(&solved.tours).ok()).cloned();
    let level = match solved.map(|solved| &solved.verdict) {
        Some(Verdict::Unique(level)) => *level,
        _ => None,
    };
    Entry { puzzle: puzzle.clone(), answer, level }
}

fn new_entry(Made { puzzle, solution, level }: &Made) -> Entry {
    Entry {
        puzzle: puzzle.clone(),
        answer: Some(solution.clone().into_route()),
        level: Some(*level),
    }
}

fn form(address: &Address) -> Html {
    let links = address.get(CHOSEN).unwrap_or_default().replace(',', "\n");
    html! {
        <Form address={address.clone()} submit="Make the sheet">
            <label class="field wide">{"Title"}
                <input name={TITLE} ~defaultValue={address.get(TITLE).unwrap_or_default()}
                    placeholder={USUAL_TITLE} maxlength="80" autocomplete="off" />
            </label>
            {form::field(address, &COUNT)}
            {form::field(address, &EACH)}
            {ladder::fields(address)}
            {fold("Puzzles of your own, and QR codes", html! {
                <div class="fields">
                    <label class="field wide">{"Their links, one to a line"}
                        <textarea name={CHOSEN} rows="4" wrap="off" spellcheck="false" ~defaultValue={links} />
                    </label>
                    {form::field(address, &NO_CODES)}
                </div>
            })}
        </Form>
    }
}

#[component]
pub fn Worksheet(Props { address }: &Props) -> Html {
    let is_named = !address.is_empty();
    let address = address.or(begun().as_deref().unwrap_or(EXAMPLE));
    // Back must find this sheet, and not whichever has been begun since.
    use_effect_with((!is_named).then(|| address.to_string()), |fragment| {
        fragment.iter().for_each(|fragment| history::record(fragment, false));
    });
    let order = Order::of(&address);
    use_effect_with((is_named && order.is_ok()).then(|| address.clone()), |address| {
        if let Some(address) = address {
            let query = address.get(CHOSEN).map(|_| address.own_options().to_query());
            browser::remember(KEY, &query.unwrap_or_default());
        }
    });
    let (chosen, new, each) = match &order {
        Ok(order) => (&order.chosen[..], order.new.as_ref(), order.each),
        Err(_) => (&[][..], None, None),
    };
    let refusal = order.as_ref().err().cloned().unwrap_or(PageError::NotReady.into());
    let setter = use_job(new.cloned().ok_or(refusal));
    let (solutions, solver) = use_solutions(chosen);
    let settings = setter.answer().unwrap_or_default();
    let made = Vec::from_iter(settings.iter().filter_map(Setting::made));
    let hardest = made.iter().map(|made| made.level).max();
    let mut entries = Vec::from_iter(
        (0..).zip(chosen).map(|(place, puzzle)| chosen_entry(puzzle, solutions.get(place))),
    );
    entries.extend(made.iter().map(|made| new_entry(made)));
    let puzzles = Vec::from_iter(entries.iter().map(|entry| entry.puzzle.clone()));

    let wants_codes = !entries.is_empty() && !address.has(&NO_CODES);
    let press = code::use_press(wants_codes);
    let is_solving = solutions.len() < chosen.len();
    let is_working = setter.is_running()
        || is_solving && solver.undecided().is_none()
        || wants_codes && press.is_none();
    let is_ready = !entries.is_empty() && !is_working;
    let on_remove =
        use_callback((address.clone(), puzzles.clone()), |place: usize, (address, puzzles)| {
            let others = puzzles[..place].iter().chain(&puzzles[place + 1..]);
            history::navigate(&with_chosen(address, others).with(COUNT.name, 0));
        });
    let fault = |(number, solved): (usize, &Rc<Solved>)| {
        let error = only_answer(&solved.tours).err()?.within(format_args!("puzzle {number}"));
        Some(problem(&error.to_string()))
    };
    let title = address.get(TITLE).unwrap_or(USUAL_TITLE).to_owned();
    html! {
        <div class="spread handout">
            <div class="heading">
                {heading("Print a worksheet", "Puzzles for a class, on A4 or Letter paper, with \
                    the answers on a page of their own.")}
                <div class="buttons asks">
                    <button type="button" disabled={!is_ready} onclick={|_| _ = window().print()}>{"Print"}</button>
                    if let Some(new) = new {
                        {link("button", address.with("seed", new.first.seed.wrapping_add(new.count)), "Other puzzles")}
                        if !made.is_empty() {
                            {link("button", with_chosen(&address, puzzles.iter()), "Add more")}
                        }
                    }
                </div>
            </div>
            <div class="stage">
                if order.is_err() || new.is_some() { {unless_refused(&address, setter.status())} }
                if is_solving { {solver.status()} }
                if let Some(setting) = settings.first() { {ladder::unmade(&address, setting)} }
                {Html::from_iter((1..).zip(&solutions).filter_map(fault))}
                if let Some(Err(error)) = &press { {problem(&error.to_string())} }
                if order.is_ok() && chosen.is_empty() && new.is_none() {
                    {note("The sheet is empty. Ask for some new puzzles here, or open one in Play or Set, \
                        and choose “Print or export”.")}
                }
                <Pages {entries} {title} {each} press={press.and_then(Result::ok)} {on_remove} />
            </div>
            <div class="panel">
                {form(&address)}
                if let (Some(level), Some(new)) = (hardest, new) {
                    {ladder::shortfall(&address, level)}
                    if made.len() < new.count as usize {
                        {note(format!("The search found only {} on this board.",
                            counted(made.len(), "different puzzle")))}
                    }
                }
                if wants_codes && code::is_local() {
                    {note("Quarte is running on this computer, so a phone cannot follow these QR codes.")}
                }
            </div>
        </div>
    }
}
