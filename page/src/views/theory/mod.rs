//! The section Theory: four chapters, each with its tools, and their contents.

pub mod finding;
pub mod four;
pub mod hypercubes;
pub mod magic;

use crate::model::address::{Address, Screen};
use crate::widgets::board::vignette;
use crate::widgets::chapter::tools;
use crate::widgets::{heading, marked};
use quarte::diagram::Marks;
use quarte::tour::historic::route;
use quarte::tour::{Layer, View};
use yew::prelude::*;

pub fn contents() -> Html {
    let chapter = |screen: Screen, picture: &str, layers: &[Layer], text: &str| {
        html! {
            <section>
                <a class="door" href={Address::from(screen).to_string()}>
                    {vignette(route(picture), View::of(layers), Marks::default())}
                    <h2>{screen.label()}</h2>
                    <p>{marked(text)}</p>
                </a>
                {tools(&screen.into())}
            </section>
        }
    };
    html! {
        <div class="sheet">
            {heading("The theory of tours", "Read four short chapters, and play with their \
                figures. The first begins with how a knight moves.")}
            <div class="contents">
                {chapter(Screen::Finding, "roget-squares", &[Layer::Path], "How to find a tour \
                    by hand, from any square. After Warnsdorff, Euler and Roget.")}
                {chapter(Screen::Four, "rudrata", &[Layer::Halves], "Why every tour of 4×n \
                    falls into two halves, and how that lets us count them all. After \
                    Sainte-Marie.")}
                {chapter(Screen::MagicChapter, "beverley", &[Layer::Path, Layer::Quartes], "How a \
                    tour can also be a magic square, and how to find every one that is. After \
                    Murray.")}
                {chapter(Screen::CubeChapter, "nakamura", &[Layer::Heat], "Which pieces can tour \
                    a board two cells wide, if it has enough dimensions. After Di Pietro and \
                    Ripà.")}
            </div>
        </div>
    }
}
