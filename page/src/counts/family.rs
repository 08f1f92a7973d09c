//! The families of tours in the page.

pub use quarte::command::family::{FAMILIES, Named, named};

use super::request;
use crate::model::address::{Address, Screen};
use crate::widgets::form::{self, FLAG, Rarity};
use quarte::count::{Family, Request};
use yew::Html;

pub fn select(address: &Address) -> Html {
    select_among(address, &FAMILIES)
}

/// For the form's fold: the families that the request's board has, and the one that is chosen.
pub fn folded(address: &Address, request: Option<&Request>) -> Rarity {
    let has_all = request.is_none_or(|request| {
        request.four_by_n().is_some() || request.families[0] as usize > Family::Symmetric as usize
    });
    let families = if has_all { &FAMILIES[..] } else { &FAMILIES[..=Family::Symmetric as usize] };
    let chosen = FAMILIES[1..].iter().find(|named| address.flag(named.parameter.name));
    Rarity {
        field: select_among(address, families),
        in_use: chosen.map(|named| named.parameter.label),
    }
}

fn select_among(address: &Address, families: &[Named]) -> Html {
    let is_one_way = request(address).is_ok_and(|request| request.question.is_one_way());
    let choice = |named: &Named| match named.family {
        Family::Diagrams if is_one_way => (named.parameter.name, "all, each in its own direction"),
        Family::Diagrams => (named.parameter.name, "all, with reversals as one"),
        _ => (named.parameter.name, named.parameter.label),
    };
    form::select(address, FLAG, "Which tours", &Vec::from_iter(families.iter().map(choice)))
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
