//! The glossary, the sources, and how to cite.

mod pictures;

use crate::browser::{history, scroll};
use crate::model::address::Address;
use crate::model::glossary::{self, TERMS, Term};
use crate::widgets::{CopyButton, Props, capitalised, heading, marked, prose, topic};
use std::rc::Rc;
use web_sys::ScrollLogicalPosition;
use yew::prelude::*;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Each author, work, and what Quarte has from it.
const SOURCES: [(&str, &str, &str); 7] = [
    (
        "C. Flye Sainte-Marie",
        "an analysis of 1877, as set out by G. P. Jelliss in Knight’s Tour Notes",
        "The theory of four ranks.",
    ),
    (
        "H. J. R. Murray",
        "writings of 1936, 1942 and 1951, as edited by G. P. Jelliss in Knight’s Tour Notes",
        "The theory of magic tours.",
    ),
    ("Gabriele Di Pietro and Marco Ripà", "Euclidean Tours in Fairy Chess", "Tours of hypercubes."),
    (
        "Donald Knuth",
        "The Art of Computer Programming, pre-fascicle 8A",
        "The oldest tours of the Atlas, records, and counts to test against.",
    ),
    (
        "W. W. Rouse Ball",
        "Mathematical Recreations and Essays",
        "Tours from de Moivre to Jaenisch.",
    ),
    ("Nil Mamano", "MinCrossingsKnightsTour", "The published records for the fewest turns."),
    (
        "The OEIS Foundation",
        "The On-Line Encyclopedia of Integer Sequences",
        "Published counts, Awani Kumar’s among them, and the longest uncrossed paths.",
    ),
];

fn entry(term: &Term, address: &Address) -> Html {
    let chosen = address.get("term").and_then(glossary::term);
    let is_chosen = chosen.is_some_and(|chosen| chosen.name == term.name);
    html! {
        <div class={classes!("entry", is_chosen.then_some("chosen"))} data-testid="term">
            {pictures::of(term)}
            <div><h3>{capitalised(term.name)}</h3><p>{marked(term.definition)}</p></div>
        </div>
    }
}

fn citation() -> Html {
    let address = history::whole_address();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    let title = "Quarte: knight’s and fairy-leaper tours";
    let bibtex: Rc<str> = format!(
        "@misc{{quarte,\n  title = {{{title}}},\n  note = {{Version {VERSION}}},\n  \
         url = {{{page}}}\n}}\n"
    )
    .into();
    html! { <>
        {prose("Name the version, and give the link of the tour or the count that you used. A \
            tour’s link opens the same tour in every later version.")}
        <blockquote data-testid="citation">
            {format!("{title}, version {VERSION}. {page}")}
        </blockquote>
        <div class="buttons">
            <CopyButton label="Copy as BibTeX" text={move |()| bibtex.clone()} />
        </div>
    </> }
}

#[component]
pub fn About(Props { address }: &Props) -> Html {
    use_effect_with(address.clone(), |_| {
        scroll::later(".entry.chosen", ScrollLogicalPosition::Center)
    });
    let source = |&(author, work, used_for): &(&str, &str, &str)| {
        html! { <li><strong>{author}</strong>{", "}<cite>{work}</cite>{". "}{used_for}</li> }
    };
    html! {
        <div class="sheet">
            {heading("About Quarte", "Look up a term, find the sources, or cite a result. \
                Everything here is worked out in your own browser, and nothing that you do is sent \
                anywhere.")}
            {topic("Glossary", html! {
                <div class="glossary">{ for TERMS.iter().map(|term| entry(term, address)) }</div>
            })}
            {topic("Sources", html! { <>
                <ul class="prose sources">{ for SOURCES.iter().map(source) }</ul>
                {prose("Each tour of the Atlas has its own source beside it.")}
            </> })}
            {topic("How to cite", citation())}
            {topic("Version and licence", html! {
                <p class="prose">
                    {"This is Quarte "}<span data-testid="version">{VERSION}</span>
                    {", free software under the MIT or the Apache 2.0 licence. The text face is \
                        Source Serif, under the "}
                    <a href="fonts/OFL.txt">{"Open Font License"}</a>{"."}
                </p>
            })}
        </div>
    }
}
