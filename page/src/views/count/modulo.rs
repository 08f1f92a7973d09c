//! A count modulo a number.

use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::pager::Pager;
use crate::widgets::{CopyButton, Props, capitalised, large_count, note, table, with_terms};
use quarte::command::Command;
use quarte::command::count::Count;
use quarte::count::recurrence::{Remainder, Remainders};
use quarte::error::Result;
use quarte::words::{counted, thousands};
use std::rc::Rc;
use yew::prelude::*;

const ROWS_A_PAGE: usize = 50;

fn task(address: &Address) -> Result<Remainders> {
    Count::spec().allow(&address.own_options(), &[])?;
    Remainders::asked(address)
}

#[component]
pub fn Modulo(Props { address }: &Props) -> Html {
    let task = task(address);
    let job = use_job(task.clone());
    let (Some(remainders), Ok(task)) = (job.answer(), task) else {
        return html! { <div class="answer">{job.status()}</div> };
    };
    let subject = format!("{}, modulo {}", task.subject(), thousands(&task.modulus));
    let last = &remainders[remainders.len() - 1];
    let digits: Rc<str> = last.count.as_str().into();
    if task.request().from.is_none() {
        return html! {
            <div class="answer">
                <p class="count" data-testid="result" data-value={digits.clone()}>
                    {large_count(&digits, 45)}{" "}{with_terms(&format!("is the number of {subject}"))}
                </p>
                <div class="buttons">
                    <CopyButton label="Copy the remainder" text={move |()| digits.clone()} />
                    {note(format!("{} It took {}.", last.reduction, job.elapsed()))}
                </div>
            </div>
        };
    }
    let pager = Pager::in_address(address, remainders.len(), ROWS_A_PAGE);
    let line = |it: &Remainder| vec![it.length.as_str().into(), thousands(&it.count).into()];
    let lines = pager.shown(remainders.iter()).map(line).collect();
    html! { <>
        <h2 data-testid="subject">{with_terms(&capitalised(&subject))}</h2>
        <p class="count" data-testid="result" data-value={digits}>
            {counted(remainders.len(), "board")}{" counted in "}{job.elapsed()}
        </p>
        {table("Remainders by length", &["n", "remainder"], lines)}
        {pager.buttons("Page")}
    </> }
}
