//! The historic tours, on a timeline.

use crate::browser::scroll;
use crate::model::address::Address;
use crate::widgets::board::figure;
use crate::widgets::{Props, capitalised, gallery, heading, note, option_switch, problem, typeset};
use quarte::command::convert::STYLE;
use quarte::diagram::{Marks, Scene, decimal};
use quarte::tour::historic::{HISTORIC, Historic};
use quarte::tour::{Layer, Style, View};
use web_sys::ScrollLogicalPosition;
use yew::prelude::*;

/// The years at the two ends of the scale, and between its marks.
const FIRST_YEAR: u32 = 750;
const LAST_YEAR: u32 = 2075;
const YEARS_A_MARK: usize = 200;

/// The tours whose notes speak of their numbers. They are numbered unless a style is chosen.
const NUMBERED: [&str; 4] = ["euler-6x6", "beverley", "jaenisch", "perec"];

fn along(year: u32) -> String {
    let share = f64::from(year - FIRST_YEAR) / f64::from(LAST_YEAR - FIRST_YEAR);
    format!("left:{}%", decimal(100.0 * share))
}

/// Tours of one time are stacked. The list below says the same, so this is for the eye alone.
fn scale(address: &Address) -> Html {
    /// Years that a dot covers, on a wide screen.
    const CROWDED: u32 = 16;
    let mut level = 0;
    let dot = |(place, tour): (usize, &Historic)| {
        let is_crowded = place > 0 && tour.year() - HISTORIC[place - 1].year() < CROWDED;
        level = if is_crowded { level + 1 } else { 0 };
        let style = format!("{};--level:{level}", along(tour.year()));
        let href = address.with("tour", tour.id).to_string();
        let title = format!("{}, {}", capitalised(tour.name), tour.date);
        html! { <a {href} {style} {title} tabindex="-1" /> }
    };
    let dots = Vec::from_iter(HISTORIC.iter().enumerate().map(dot));
    let years = (FIRST_YEAR.next_multiple_of(100)..LAST_YEAR).step_by(YEARS_A_MARK);
    html! {
        <div class="years" aria-hidden="true">
            { for dots }
            { for years.map(|year| html! { <span style={along(year)}>{year}</span> }) }
        </div>
    }
}

fn entry(tour: &Historic, style: Style, address: &Address) -> Html {
    let lacks_quartes = style == Style::Quartes && Scene::quarte_kinds(&tour.route).is_none();
    let mut view = if lacks_quartes { Style::Line } else { style }.view(&tour.route);
    if address.get("style").is_none() && NUMBERED.contains(&tour.id) {
        view = View::of(&[Layer::Path, Layer::Numbers]);
    }
    let name = capitalised(tour.name);
    let is_chosen = address.get("tour") == Some(tour.id);
    let is_long = tour.route.board.flat().is_some_and(|(ranks, files)| files > 3 * ranks);
    let class = classes!("era", is_chosen.then_some("chosen"), is_long.then_some("long"));
    html! {
        <article {class} data-testid="historic" data-value={tour.id}>
            {figure(&tour.route, view, Marks::default(), format!("{name}, {}", tour.date))}
            <div>
                <p class="date">{tour.date}</p>
                <h2>{name}</h2>
                <p class="prose">{typeset(tour.note)}</p>
                {note(tour.source)}
            </div>
            if tour.id == "rudrata" { {super::verse::verse(&tour.route)} }
        </article>
    }
}

#[component]
pub fn Timeline(Props { address }: &Props) -> Html {
    use_effect_with(address.get("tour").map(str::to_owned), |_| {
        scroll::later(".era.chosen", ScrollLogicalPosition::Center);
    });
    let style = address.allow_only(&["tour", "style"]).and(address.choice(&STYLE, &Style::ALL));
    let style = match style {
        Ok(style) => style.unwrap_or(Style::Line),
        Err(error) => return problem(&error.to_string()),
    };
    let styles = STYLE.input.choices();
    let current = styles[style as usize].0;
    html! {
        <div class="sheet timeline">
            {heading("Twelve centuries of tours", "Choose a picture to play the tour, number it \
                or export it.")}
            {scale(address)}
            {option_switch("Style", &address.without("tour"), "style", styles, current)}
            {gallery(33, HISTORIC.iter().map(|tour| entry(tour, style, address)).collect())}
        </div>
    }
}
