//! A paged gallery of whatever is counted.

use super::shading::half_tour_marks;
use super::sorted::{Numbered, Sorted, tours_of};
use super::{files, length_form, with_length};
use crate::counts::family::{self, named};
use crate::model::PageError;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::board::figure;
use crate::widgets::captions::halves_legend;
use crate::widgets::form::{self, Form};
use crate::widgets::{Props, abridged, heading, large_count, link, prose, sentence, with_terms};
use quarte::board::file_name;
use quarte::command::family::{chosen, flags};
use quarte::count::four::browse::{Browse, Collection, Page, Pick};
use quarte::diagram::Marks;
use quarte::error::{Result, refuse};
use quarte::tour::{Layer, View};
use yew::prelude::*;

/// Options that narrow the gallery to an entry of the tables. Each is a file, from 1.
const ENTRIES: [&str; 5] = ["inner", "outer", "start", "end", "link"];

fn request(address: &Address) -> Result<Browse> {
    let flags = Vec::from_iter(flags().iter().map(|flag| flag.name));
    address.allow_only(&[&["n", "from", "seed"][..], &ENTRIES, &flags].concat())?;
    let family = chosen(address)?;
    let files = files(address)?;
    let file =
        |name| address.get(name).map(|_| Ok(address.positive(name, 1, files)? - 1)).transpose();
    let collection = match ENTRIES.map(file).into_iter().collect::<Result<Vec<_>>>()?[..] {
        [None, None, None, None, None] => Collection::Family(family),
        [Some(inner), outer, None, None, None] => Collection::HalfTours { inner, outer },
        [None, None, Some(start), Some(end), None] => Collection::Between(start, end),
        [None, None, None, None, Some(link)] => Collection::Linked(link),
        _ => refuse!(PageError::MixedEntries),
    };
    let pick = match address.get("seed") {
        Some(_) => Pick::Random(address.seed()?),
        None => Pick::From(address.get("from").unwrap_or("1").into()),
    };
    Ok(Browse {
        files,
        collection,
        pick,
        size: if files <= 16 { 24 } else { (2400 / files).clamp(2, 12) },
    })
}

fn title(collection: Collection) -> String {
    let file = |file: u32| format!("file {} ({})", file + 1, file_name(file));
    match collection {
        Collection::Family(family) => named(family).parameter.label.into(),
        Collection::Linked(left) => {
            format!("distinct tours linked from {} to {}", file(left), file(left + 2))
        }
        Collection::Between(start, end) => {
            format!("distinct tours from {} to {}", file(start), file(end))
        }
        Collection::HalfTours { inner, outer: Some(outer) } => {
            format!("half-tours from outer {} to inner {}", file(outer), file(inner))
        }
        Collection::HalfTours { inner, .. } => {
            format!("half-tours that end on inner {}", file(inner))
        }
    }
}

#[component]
pub fn Gallery(props: &Props) -> Html {
    let address = with_length(props, 8);
    let request = request(&address);
    let job = use_job(request.clone());
    // Under a number that the gallery lacks is its first page, with the ways to the others.
    let is_lost = job.is_off_the_list();
    let from_first =
        request.clone().map(|request| Browse { pick: Pick::From("1".into()), ..request });
    let first_page = use_job(if is_lost { from_first } else { Err(PageError::NotReady.into()) });
    // The two forms are apart, so that another length or family starts from its first tour.
    let whole = address.filtered(|name| !matches!(name, "from" | "seed"));
    let hidden = |(name, value): (&str, &str)| {
        let (name, value) = if value.is_empty() { (form::FLAG, name) } else { (name, value) };
        html! { <input type="hidden" name={name.to_owned()} value={value.to_owned()} /> }
    };
    html! {
        <div class="sheet">
            {heading("Browse the tours of 4×n", "Page through them, jump to any number, or draw \
                some at random. Choose a tour to open it.")}
            {length_form(&address, family::select(&address))}
            {job.status()}
            if let (Some(page), Ok(request)) = (job.answer().or(first_page.answer()), request) {
                {contents(&page, &request, &address)}
            }
            <Form address={address.clone()} submit="Go">
                { for whole.pairs().map(hidden) }
                {form::text(&address, "from", "From number", "1", "")}
            </Form>
        </div>
    }
}

fn contents(page: &Page, request: &Browse, address: &Address) -> Html {
    let in_order = address.without("seed");
    let turn = |label, from: Option<&String>| {
        from.map(|from| link("button", in_order.with("from", from).to_string(), label))
    };
    let is_of_halves = matches!(request.collection, Collection::HalfTours { .. });
    let show = move |(number, route): Numbered| {
        let caption = format!("No. {}", abridged(&number.unwrap_or_default(), 18));
        if is_of_halves {
            return figure(&route, View::of(&[]), half_tour_marks(&route), caption);
        }
        figure(&route, View::of(&[Layer::Halves]), Marks::default(), caption)
    };
    let is_random = matches!(request.pick, Pick::Random(_));
    let has_halves = !page.members.is_empty() && !is_of_halves;
    html! { <>
        <div class="buttons">
            <p class="count" data-testid="result" data-value={page.total.clone()}>
                {large_count(&page.total, 24)}
                {with_terms(&format!(" {} on 4×{}", title(request.collection), request.files))}
            </p>
            if !page.members.is_empty() {
                {turn("First", Some(&"1".into()).filter(|_| is_random || page.previous.is_some()))
                    .unwrap_or_default()}
                {turn("Previous", page.previous.as_ref()).unwrap_or_default()}
                {turn("Next", page.next.as_ref()).unwrap_or_default()}
                {turn("Last", page.last.as_ref()).unwrap_or_default()}
                {link("button", address.without("from").reseeded(),
                    if is_random { "More at random" } else { "At random" })}
            }
        </div>
        if let Some(reason) = &page.reason { {prose(&sentence(&reason.to_string()))} }
        if has_halves { {halves_legend()} }
        <Sorted name={address.collection()} width={(request.files * 7 / 4).max(7)}
            task={request.clone()} tours={tours_of(page)} total={page.total.clone()} {show} />
    </> }
}
