//! Stepping through a list. The place shown is always one that the list has.

use crate::browser::history;
use crate::model::address::Address;
use crate::widgets::{button_if, note};
use quarte::words::thousands;
use yew::prelude::*;

pub struct Pager {
    /// From 0.
    page: usize,
    pages: usize,
    page_size: usize,
    turn_to: Callback<usize>,
}

impl Pager {
    /// Keeps its place in the option `page`, so that Back and reload return to it.
    pub fn in_address(address: &Address, items: usize, page_size: usize) -> Self {
        let page = Self::place_in(address);
        let address = address.clone();
        let turn_to = move |page| history::navigate(&address.with("page", page + 1));
        Self::new(page, items, page_size, Callback::from(turn_to))
    }

    /// For a view that a new visit would reset. Each item is a page, and the address follows.
    pub fn in_state(address: &Address, place: &UseStateHandle<usize>, items: usize) -> Self {
        let setter = place.setter();
        let opened = address.clone();
        let turn_to = move |page: usize| {
            let here = history::address().unwrap_or(opened.clone());
            history::amend(&Self::at(&here, page));
            setter.set(page);
        };
        Self::new(**place, items, 1, Callback::from(turn_to))
    }

    /// The page that the address names, from 0.
    pub fn place_in(address: &Address) -> usize {
        address.positive("page", 1, u32::MAX).unwrap_or(1) as usize - 1
    }

    /// The address, on a page that is counted from 0. The first page needs no option.
    pub fn at(address: &Address, page: usize) -> Address {
        if page == 0 { address.without("page") } else { address.with("page", page + 1) }
    }

    /// Turns to a page that is counted from 0.
    pub fn turner(&self) -> Callback<usize> {
        self.turn_to.clone()
    }

    fn new(page: usize, items: usize, page_size: usize, turn_to: Callback<usize>) -> Self {
        let pages = items.div_ceil(page_size);
        Self { page: page.min(pages.saturating_sub(1)), pages, page_size, turn_to }
    }

    /// Those of the items that are on the page.
    pub fn shown<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = I::Item> + use<I> {
        items.into_iter().skip(self.page * self.page_size).take(self.page_size)
    }

    /// Nothing if there is only one page.
    pub fn buttons(&self, noun: &str) -> Html {
        let turn = |label, to: Option<usize>| {
            let exists = to.is_some_and(|to| to < self.pages);
            button_if(exists, label, self.turn_to.reform(move |_| to.unwrap_or(0)))
        };
        let place = format!("{noun} {} of {}", thousands(self.page + 1), thousands(self.pages));
        html! {
            if self.pages > 1 {
                <div class="buttons">
                    {turn("Previous", self.page.checked_sub(1))}
                    {note(place)}
                    {turn("Next", Some(self.page + 1))}
                </div>
            }
        }
    }
}
