//! Puzzles to print, with their answers on a page of their own. They are tables, which any printer
//! sets sharply, and in black.

use super::ladder;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::form::{self, Form};
use crate::widgets::travel::unless_refused;
use crate::widgets::{Props, button, counted, heading, link, note};
use gloo::utils::window;
use quarte::command::Command;
use quarte::command::puzzle::SetPuzzle;
use quarte::error::Result;
use quarte::options::{Input, Parameter};
use quarte::puzzle::set::{Made, Setting, Sheet};
use yew::prelude::*;

const EXAMPLE: &str = "board=5x5&level=easy";
/// As many as fit one page.
const USUAL_COUNT: u32 = 6;
const MAX_COUNT: u32 = 60;
const COUNT: Parameter = Parameter::new("count", Input::Number("N"), "").labelled("Puzzles", "6");

fn task(address: &Address) -> Result<Sheet> {
    SetPuzzle::spec().allow(&address.own_options(), &[COUNT.name])?;
    let count = address.positive(COUNT.name, USUAL_COUNT, MAX_COUNT)?;
    Ok(Sheet { first: SetPuzzle::from_options(address)?, count })
}

fn table(number: usize, Made { puzzle, solution, level }: &Made, is_answer: bool) -> Html {
    let board = &puzzle.board;
    let files = board.sides()[board.sides().len() - 1];
    let layer = board.sides().iter().rev().take(2).product::<u32>();
    let (clues, numbers) = (puzzle.numbers(), solution.numbers());
    let square = |cell: u32| match (clues[cell as usize], numbers[cell as usize]) {
        (_, 0) => html! { <td class="hole">{"×"}</td> },
        (0, number) => html! { <td>{is_answer.then_some(number)}</td> },
        (number, _) => html! { <td><b>{number}</b></td> },
    };
    let rank = |first: u32| {
        let class = (first > 0 && first.is_multiple_of(layer)).then_some("layer");
        html! { <tr {class}>{ for (first..first + files).map(square) }</tr> }
    };
    let ranks = board.size() / files;
    html! {
        <table style={format!("--files:{files};--side:{}", files.max(ranks))}>
            <caption>{format!("{number}. {}", level.name())}</caption>
            <tbody>{ for (0..ranks).map(|row| rank(row * files)) }</tbody>
        </table>
    }
}

fn pages(puzzles: &[&Made]) -> Html {
    let Some(Made { puzzle, .. }) = puzzles.first() else { return Html::default() };
    let task = format!(
        "{}{} Each puzzle has one solution.",
        puzzle.task(),
        if puzzle.board.flat().is_some() {
            String::new()
        } else {
            format!(" The board is {}.", puzzle.board.description())
        }
    );
    let tables = |is_answer| (1..).zip(puzzles).map(move |(n, made)| table(n, made, is_answer));
    html! { <>
        <section class="worksheet" data-testid="worksheet">
            <p>{task}</p>{ for tables(false) }
        </section>
        <section class="worksheet answers" data-testid="answers">
            <h2>{"Answers"}</h2>{ for tables(true) }
        </section>
    </> }
}

#[component]
pub fn Worksheet(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLE);
    let task = task(&address);
    let following = task.as_ref().map(|sheet| sheet.first.seed.wrapping_add(sheet.count)).ok();
    let wanted = task.as_ref().map_or(0, |sheet| sheet.count as usize);
    let job = use_job(task);
    let settings = job.answer().unwrap_or_default();
    let puzzles = settings.iter().filter_map(Setting::made);
    let hardest = puzzles.clone().map(|made| made.level).max();
    html! {
        <div class="spread handout">
            <div class="heading">
                {heading("Print a worksheet", "Puzzles for a class, on A4 or Letter paper, with \
                    the answers on a page of their own.")}
                <div class="buttons">
                    {button("Print", || _ = window().print())}
                    if let Some(seed) = following {
                        {link("button", address.with("seed", seed), "Other puzzles")}
                    }
                </div>
            </div>
            <div class="stage">
                {unless_refused(&address, job.status())}
                if let Some(setting) = settings.first() { {ladder::unmade(&address, setting)} }
                {pages(&Vec::from_iter(puzzles))}
            </div>
            <div class="panel">
                <Form address={address.clone()} submit="Make the sheet">
                    {form::field(&address, &COUNT)}
                    {ladder::fields(&address)}
                </Form>
                if let Some(level) = hardest {
                    {ladder::shortfall(&address, level)}
                    if settings.len() < wanted {
                        {note(format!("The search found only {} on this board.",
                            counted(settings.len(), "different puzzle")))}
                    }
                }
            </div>
        </div>
    }
}
