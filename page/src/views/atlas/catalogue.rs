//! The catalogue of 8×8 magic tours: a filtered gallery, its summary tables, and the search that
//! makes it.

use crate::browser::{history, scroll};
use crate::counts::finds::finds;
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::board::figure;
use crate::widgets::form::Form;
use crate::widgets::onward::analysis_link;
use crate::widgets::report;
use crate::widgets::{
    Fold, Props, button, counted, gallery, heading, legend, link, problem, prose, topic,
};
use quarte::diagram::Marks;
use quarte::job::SearchCatalogue;
use quarte::magic::QuarteKind;
use quarte::magic::analysis::{self, Card, Survey};
use quarte::tour::{Layer, View};
use web_sys::{HtmlSelectElement, ScrollLogicalPosition};
use yew::prelude::*;

/// The option that marks a tour, by its number.
const CHOSEN: &str = "tour";

#[component]
pub fn Catalogue(Props { address }: &Props) -> Html {
    let job = use_job(Ok(analysis::Catalogue));
    use_effect_with((address.get(CHOSEN).map(str::to_owned), job.answer().is_some()), |_| {
        scroll::later(".card.chosen", ScrollLogicalPosition::Center);
    });
    let searching = use_state(|| false);
    let start = searching.setter();
    html! {
        <div class="sheet">
            {heading("The magic tours of the chessboard", "Browse every *magic* tour of 8×8, or \
                narrow them down. Each is drawn with its *quartes*.")}
            {job.status()}
            {job.answer().map(|survey| contents(&survey, address)).unwrap_or_default()}
            {topic("Find them again", html! { <>
                {prose("Quarte’s own search found each of these tours. They are stored, but it \
                    can run again here, starting from nothing.")}
                if *searching { <Search /> } else {
                    <div class="buttons">{button("Run the search", move || start.set(true))}</div>
                }
            </> })}
        </div>
    }
}

fn contents(survey: &Survey, address: &Address) -> Html {
    let options: Vec<String> =
        survey.facets.iter().map(|facet| facet.to_ascii_lowercase()).collect();
    let allowed = Vec::from_iter(options.iter().map(String::as_str).chain([CHOSEN]));
    let chosen =
        address.allow_only(&allowed).and(address.number(CHOSEN, survey.cards.len() as u32));
    let marked = match chosen {
        Ok(number) => number,
        Err(error) => return problem(&error.to_string()),
    };
    // Whether a tour passes every filter but perhaps one.
    let passes = |card: &Card, except: Option<usize>| {
        let fits = |(i, option): (usize, &String)| {
            except == Some(i)
                || address
                    .get(option)
                    .is_none_or(|value| card.tags[i].iter().any(|tag| tag == value))
        };
        options.iter().enumerate().all(fits)
    };
    let filter = |(i, name): (usize, &String)| {
        let chosen = address.get(&options[i]).unwrap_or_default();
        let tags: Vec<&String> = survey
            .cards
            .iter()
            .filter(|card| passes(card, Some(i)))
            .flat_map(|card| &card.tags[i])
            .collect();
        let mut values: Vec<(u32, &str)> = Vec::new();
        for tag in tags
            .iter()
            .map(|tag| tag.as_str())
            .chain(Some(chosen).filter(|chosen| !chosen.is_empty()))
        {
            let key = (
                tag.split(|c: char| !c.is_ascii_digit())
                    .next()
                    .and_then(|number| number.parse().ok())
                    .unwrap_or(0),
                tag,
            );
            _ = values.binary_search(&key).map_err(|place| values.insert(place, key));
        }
        let address = address.clone();
        let option = options[i].clone();
        let onchange = move |event: Event| {
            let value = event.target_unchecked_into::<HtmlSelectElement>().value();
            history::navigate(&if value.is_empty() {
                address.without(&option)
            } else {
                address.with(&option, value)
            });
        };
        html! {
            <label class="field">{name}
                <select {onchange}>
                    <option key="" value="" ~defaultSelected={chosen.is_empty()}>{"any"}</option>
                    { for values.into_iter().map(|(_, value)| html! {
                        <option key={value} value={value.to_owned()}
                            ~defaultSelected={value == chosen}>
                            {format!("{value} ({})", tags.iter().filter(|tag| **tag == value)
                                .count())}
                        </option>
                    }) }
                </select>
            </label>
        }
    };
    let shown = |(number, card): (u32, &Card)| {
        html! {
            <div class={classes!("card", (marked == Some(number)).then_some("chosen"))}>
                {figure(&card.route, View::of(&[Layer::Path, Layer::Quartes]), Marks::default(),
                    card.caption.clone())}
                {link("", analysis_link(&card.route), "Analyse")}
            </div>
        }
    };
    let cards: Vec<Html> =
        (1..).zip(&survey.cards).filter(|(_, card)| passes(card, None)).map(shown).collect();
    let held = match survey.cards.len() {
        all if all == cards.len() => format!(", of a published total of {}", survey.published),
        all => format!(" shown, of {all}"),
    };
    let is_narrowed = options.iter().any(|option| address.get(option).is_some());
    html! { <>
        <Fold summary="Narrow them down" starts_open={is_narrowed}>
            <Form address={address.clone()}>
                { for survey.facets.iter().enumerate().map(filter) }
            </Form>
            {prose("The filters go by a tour’s *class*, its *matrix*, the *quads* in it, and its \
                number of pairs of *contraparallel* chains.")}
        </Fold>
        <p class="count" data-testid="result" data-value={cards.len().to_string()}>
            <strong>{counted(cards.len(), "tour")}</strong>{held}
        </p>
        <p>{"That there is no other was proved here too, by "}
            {link("", Address::from(Screen::Census), "the census")}{"."}</p>
        {legend(QuarteKind::ALL.iter().map(|kind| (kind.ink(), kind.name().into())).collect())}
        {gallery(10, cards)}
        {report::sheet(&survey.summary)}
    </> }
}

#[component]
fn Search() -> Html {
    finds(&use_job(Ok(SearchCatalogue)), "search")
}
