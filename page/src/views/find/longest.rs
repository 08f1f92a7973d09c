//! The longest path, where there is no tour or it may not cross itself.

use super::search::{Told, forget_stop, outcome, so_far, stage, use_address_of_stop};
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::extremes::{Drawn, drawn};
use crate::widgets::form::{self, Form};
use crate::widgets::travel::unless_refused;
use crate::widgets::{Props, examples, group, heading, how_it_works};
use quarte::command::records::{EFFORT, Longest, UNCROSSED, UNTIL};
use quarte::command::{Command, find};
use quarte::diagram::Marks;
use quarte::error::Result;
use quarte::records::longest::{MAX_CELLS, Request};
use quarte::records::published::Contest;
use yew::prelude::*;

const EXAMPLE: &str = "board=6x6&uncrossed";
const EXAMPLES: [(&str, &str); 8] = [
    ("Knight 4×4", "board=4x4"),
    ("Camel 8×8", "board=8x8&piece=camel"),
    ("Two corners gone", "board=8x8&holes=a1,h8"),
    ("Closed 7×7", "board=7x7&closed"),
    ("Uncrossed 8×8", "board=8x8&uncrossed"),
    ("Uncrossed 10×10", "board=10x10&uncrossed"),
    ("Uncrossed circuit", "board=8x8&closed&uncrossed"),
    ("Uncrossed zebra", "board=8x8&piece=zebra&uncrossed"),
];

fn request(address: &Address) -> Result<Request> {
    Longest::spec().allow(&address.own_options(), &[])?;
    Longest::from_options(address)
}

#[component]
pub fn LongestPath(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLE);
    let job = use_job(request(&address));
    let request = request(&address.honoured());
    let extreme = job.answer().as_deref().cloned().or_else(|| so_far(&job));
    use_address_of_stop(
        &address,
        extreme.as_ref().filter(|_| job.was_cancelled()).map(|e| e.value),
    );
    let (result, stage) = match (&request, extreme) {
        (Ok(request), Some(extreme)) => {
            let closed = request.question.closed;
            let uncrossed = request.uncrossed;
            let told = Told {
                headline: request.headline(&extreme),
                standing: request.standing(&extreme),
                among: request.question.in_words(if uncrossed {
                    "uncrossed paths"
                } else {
                    "paths"
                }),
                contest: uncrossed.then_some(Contest::Uncrossed { closed }),
            };
            let ending = (!job.is_running()).then_some(extreme.ending);
            let shown = drawn(extreme.route.clone(), closed, uncrossed);
            (outcome(&job, &extreme, &told), stage(&address, shown, &told.headline, ending))
        }
        (Ok(request), None) if request.question.board.size() <= MAX_CELLS => {
            let empty = Drawn::line(request.question.route(Vec::new()), Marks::default());
            (job.status(), stage(&address, empty, "The empty board", None))
        }
        _ => (job.status(), Html::default()),
    };
    let extra = [find::SEED, EFFORT, UNTIL];
    html! {
        <div class="spread follows">
            <div class="heading" oninput={forget_stop}>
                {heading("The longest path", "See how near a piece comes to a *tour* where there is \
                    none, or how far it goes without crossing its own path.")}
                <Form address={address.clone()} submit="Search">
                    {form::question(&address, &find::BOARD, "Ends, holes and effort", &extra)}
                    {form::field(&address, &UNCROSSED)}
                </Form>
                {unless_refused(&address, result)}
            </div>
            {stage}
            <div class="panel">
                {group("Examples", examples(&address, &EXAMPLES))}
                {how_it_works("A path visits no cell twice, and a closed one is a circuit, whose \
                    closing move counts. A random walk lengthens the path while an exact search \
                    rules out longer ones. An uncrossed path is built cell by cell. Narrow bands \
                    of the board show how much each beginning can still gain, and those that \
                    cannot beat the best are dropped.")}
            </div>
        </div>
    }
}
