//! Pieces that several views share. Most are plain functions, which cost less code than components.

pub mod account;
pub mod board;
mod board_field;
mod buttons;
pub mod captions;
mod caused;
pub mod chapter;
pub mod coaching;
mod copy;
pub mod durability;
pub mod export;
pub mod extremes;
mod fold;
pub mod form;
pub mod found;
mod gallery;
pub mod lasting;
mod legends;
pub mod onward;
mod outcome;
pub mod pager;
pub mod picker;
pub mod reading;
pub mod reducer;
pub mod report;
pub mod share;
pub mod sorting;
mod text;
pub mod title;
pub mod travel;
mod typeset;
pub mod typing;

pub use buttons::*;
pub use caused::{in_view, reply};
pub use copy::CopyButton;
pub use fold::{Fold, fold};
pub use gallery::{collection, excerpt, gallery, page_of, shelf, tiles};
pub use legends::*;
pub use outcome::{decided, lit_key, ruled_out};
pub use quarte::words::counted;
pub use text::*;
pub use typeset::{marked, typeset, with_terms};

use crate::model::address::Address;

/// The properties of a view that is shown for an address.
#[derive(yew::Properties, PartialEq)]
pub struct Props {
    pub address: Address,
}
