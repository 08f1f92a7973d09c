//! Sainte-Marie's theory of four ranks: its chapter and its tools.

mod browse;
mod cards;
mod chapter;
mod constructions;
mod shading;
mod sorted;
mod tables;

pub use browse::Gallery;
pub use cards::Cards;
pub use chapter::Chapter;
pub use constructions::Constructions;
pub use tables::HalfTourTables;

use crate::model::PageError;
use crate::model::address::Address;
use crate::model::travel::LENGTH;
use crate::widgets::Props;
use crate::widgets::form::{self, Form};
use quarte::board::{Board, parse_positive};
use quarte::count::MAX_FILES;
use quarte::error::{Result, refuse};
use yew::prelude::*;

/// The length of the board, from the option `n`, which may also be written `4x8` or `8x4`.
fn files(address: &Address) -> Result<u32> {
    let text = address.get(LENGTH).unwrap_or_default();
    match text.parse::<Board>().as_ref().map(Board::sides) {
        Ok([4, files] | [files, 4]) => Ok(*files),
        Ok(_) => refuse!(PageError::NotFourRanks),
        Err(_) => parse_positive(text, "the length n", MAX_FILES),
    }
}

/// The address, with the worked example's length if it has none.
fn with_length(props: &Props, example: u32) -> Address {
    if props.address.get(LENGTH).is_some() {
        props.address.clone()
    } else {
        props.address.with(LENGTH, example)
    }
}

fn length_form(address: &Address, more: Html) -> Html {
    html! {
        <Form address={address.clone()} submit="Show">
            {form::text(address, LENGTH, "Length n", "8", "")}
            {more}
        </Form>
    }
}
