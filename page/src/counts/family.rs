//! The families of tours in the page.

pub use quarte::command::family::{FAMILIES, Named, named};

use crate::model::address::{Address, Screen};
use crate::widgets::form::{self, FLAG};
use quarte::count::{Family, Request};
use yew::Html;

pub fn select(address: &Address) -> Html {
    select_among(address, &FAMILIES)
}

/// Only those that the request's board has, and the one that is chosen.
pub fn select_for(address: &Address, request: Option<&Request>) -> Html {
    let has_all = request.is_none_or(|request| {
        request.four_by_n().is_some() || request.families[0] as usize > Family::Symmetric as usize
    });
    select_among(
        address,
        if has_all { &FAMILIES } else { &FAMILIES[..=Family::Symmetric as usize] },
    )
}

fn select_among(address: &Address, families: &[Named]) -> Html {
    let choices = families.iter().map(|named| (named.parameter.name, named.parameter.label));
    form::select(address, FLAG, "Family", &Vec::from_iter(choices))
}

/// The list of one family, on the board and with the conditions of the address.
pub fn list_link(address: &Address, family: Family) -> Address {
    let list = super::tours::list_address(address);
    let list = FAMILIES.iter().fold(list, |list, named| list.without(named.parameter.name));
    if family == Family::Diagrams { list } else { list.with(named(family).parameter.name, "") }
}

/// The gallery of a family.
pub fn browse_link(files: u32, family: Family) -> String {
    let gallery = Screen::FourBrowse.with("n", files);
    if family == Family::Diagrams {
        gallery
    } else {
        gallery.with(named(family).parameter.name, "")
    }
    .to_string()
}
