//! What the views that count have in common: the request in an address, and its answer.

mod by_halves;
pub mod family;
pub mod finds;
pub mod plot;
pub mod range;
mod recurrence;
pub mod tours;
pub mod twice;

pub use by_halves::ByHalves;

use crate::model::address::Address;
use crate::widgets::{CopyButton, large_count, note, prose, sentence, with_terms};
use quarte::command::Command;
use quarte::command::count::Count;
use quarte::command::recurrence::PROVE;
use quarte::count::{Request, Row};
use quarte::error::Result;
use std::rc::Rc;
use yew::prelude::*;

/// The count that an address asks for, as `quarte count` would take it.
pub fn request(address: &Address) -> Result<Request> {
    Count::spec().allow(&address.own_options(), &["tour", recurrence::RECURRENCE, PROVE.name])?;
    Count::request(address)
}

/// One board's count, large, with a button that copies all its digits.
pub fn headline(row: &Row, what: &str, elapsed: &str, more: Html) -> Html {
    let digits: Rc<str> = row.counts[0].as_str().into();
    html! { <>
        <p class="count" data-testid="result" data-value={digits.clone()}>
            {large_count(&digits, 45)}{" "}{with_terms(what)}
        </p>
        if let Some(reason) = &row.reason { {prose(&sentence(&reason.to_string()))} }
        <div class="buttons">
            {more}
            <CopyButton label="Copy the count" text={move |()| digits.clone()} />
            {note(format!("Exact, in {elapsed}."))}
        </div>
    </> }
}
