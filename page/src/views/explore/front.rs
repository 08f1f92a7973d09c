//! The front door: what a tour is, and a picture that leads to each section.

use crate::model::address::{Address, Screen};
use crate::widgets::board::vignette;
use crate::widgets::{link, marked, prose};
use quarte::diagram::Marks;
use quarte::tour::historic::route;
use quarte::tour::{Layer, Route, View};
use yew::prelude::*;

pub fn welcome() -> Html {
    html! {
        <div class="heading welcome">
            <header class="heading">
                <h1>{"Can a knight visit every square just once?"}</h1>
                {prose("It can, and Quarte is the place to find, count and study such *tours*. \
                    William Beverley published this one in 1848: number its steps, and every row \
                    and column adds up to 260.")}
            </header>
            <div class="buttons">
                {link("button primary", Screen::Draw.with("board", "5x5"), "Try it on 5×5")}
                {link("button", Address::from(Screen::Open), "Open your own tour")}
            </div>
        </div>
    }
}

pub fn doors() -> Html {
    let door = |screen: Screen, title: &str, text: &str, route: Route, layers: &[Layer]| {
        html! {
            <a class="door" href={Address::from(screen).to_string()}>
                {vignette(route, View::of(layers), Marks::default())}
                <h2>{title}</h2>
                <p>{marked(text)}</p>
            </a>
        }
    };
    let small = route("euler-6x6");
    let begun = small.with_cells(small.cells[..11].into());
    let line = &[Layer::Path];
    html! {
        <nav class="doors" aria-label="Where to go next">
            {door(Screen::Find, "Find a tour", "Any piece on any board, or why there is none.",
                route("perec"), line)}
            {door(Screen::Count, "Count them", "Exactly, even when there are trillions.",
                small, line)}
            {door(Screen::Draw, "Draw your own", "Move by move, with a hint when you are stuck.",
                begun, &[Layer::Path, Layer::Numbers])}
            {door(Screen::Theory, "Read the theory", "Three chapters, with figures to play with.",
                route("jaenisch"), &[Layer::Path, Layer::Quartes])}
            {door(Screen::Historic, "Twelve centuries", "Famous tours, from al-Adli to Euler and \
                Perec.",
                route("al-adli"), line)}
            {door(Screen::Open, "Check yours", "Paste a tour, and see whether it is right.",
                route("de-moivre"), &[Layer::Heat])}
        </nav>
    }
}
