//! Murray's testing procedure on a matrix: the links, the formulae, the two sums and the sliding
//! strip.

use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::onward::{analysis_link, open_button};
use crate::widgets::pager::Pager;
use crate::widgets::report::marks;
use crate::widgets::{
    Props, choice, counted, heading, how_it_works, link, note, prose, reply, table, topic, verdicts,
};
use quarte::error::Result;
use quarte::magic::workshop::{Example, Formula, Procedure, Tested, Worked};
use quarte::tour::{Layer, View};
use std::rc::Rc;
use yew::prelude::*;

const FORMULAE_A_PAGE: usize = 10;

fn joined(numbers: impl IntoIterator<Item = u32>, separator: &str) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn spelt(numbers: &[u8], separator: &str) -> String {
    joined(numbers.iter().map(|&number| number.into()), separator)
}

/// An option that lists `N` whole numbers, each from 1 to `limit`.
fn list<const N: usize>(address: &Address, name: &str, limit: u16) -> Result<Option<[u16; N]>> {
    let read = |text: &str| {
        let numbers = text
            .split(',')
            .map(|number| number.trim().parse().ok().filter(|number| (1..=limit).contains(number)));
        let numbers =
            numbers.collect::<Option<Vec<u16>>>().and_then(|numbers| numbers.try_into().ok());
        numbers.ok_or_else(|| {
            PageError::BadList { name: name.into(), length: N, limit, text: text.into() }.into()
        })
    };
    address.get(name).map(read).transpose()
}

/// The matrix in the address, or else that of Murray's example. The address numbers quads from 1.
pub fn quads_in(address: &Address, example: Option<&Example>) -> Result<[u16; 4]> {
    let quads = list(address, "quads", 322)?.map(|quads| quads.map(|number| number - 1));
    quads.or(example.map(|example| example.quads)).ok_or(PageError::NotReady.into())
}

pub fn quads_option(quads: [u16; 4]) -> String {
    joined(quads.map(|index| u32::from(index) + 1), ",")
}

/// The matrix with Murray's numbers on its quartes, and N.
pub fn matrix_board(tested: &Tested) -> Html {
    html! { <>{bare_matrix(tested)}{n_by_lines(tested)}</> }
}

fn bare_matrix(tested: &Tested) -> Html {
    html! {
        <BoardView route={Rc::new(tested.matrix.route.clone())} view={View::of(&[Layer::Quartes])}
            marks={Rc::new(marks(&tested.matrix.drawing))}
            description="A matrix of sixteen regular quartes." />
    }
}

fn n_by_lines(tested: &Tested) -> Html {
    let lines =
        |name: &str, n: &[u8; 8]| (*n == [20; 8], format!("N by {name}: {}", spelt(n, " ")));
    html! {
        <div class="buttons" data-testid="n">
            {verdicts(vec![lines("ranks", &tested.n_ranks), lines("files", &tested.n_files)])}
        </div>
    }
}

/// The matrix, with the links of the chosen formula.
fn chosen_board(tested: &Tested) -> Html {
    let Some((_, route)) = &tested.chosen else { return bare_matrix(tested) };
    html! {
        <BoardView route={Rc::new(route.clone())} view={View::of(&[Layer::Path, Layer::Quartes])}
            marks={Rc::new(marks(&tested.matrix.drawing))}
            description="A matrix of sixteen regular quartes, joined into a tour." />
    }
}

fn request(address: &Address, example: Option<&Example>) -> Result<Procedure> {
    address.allow_only(&["quads", "formula", "start"])?;
    let formula = list::<16>(address, "formula", 16)?
        .map(|formula| formula.map(|quarte| quarte as u8).into());
    let formula = formula.or(example
        .filter(|_| address.get("quads").is_none())
        .map(|example| example.formulae[0].clone()));
    Ok(Procedure {
        quads: quads_in(address, example)?,
        formula,
        shift: address.positive("start", 1, 16)? as u8 - 1,
    })
}

#[component]
pub fn Test(Props { address }: &Props) -> Html {
    let worked = use_job(Ok(Worked));
    let example = worked.answer();
    let request = request(address, example.as_deref());
    let job = use_job(request.clone());
    let examples = example.as_ref().map(|example| {
        let href = |formula| Screen::Procedure.with("formula", spelt(formula, ","));
        (1..)
            .zip(&example.formulae)
            .map(|(i, formula)| link("button", href(formula), &format!("Murray’s example {i}")))
            .collect::<Html>()
    });
    html! {
        <div class="spread follows wide">
            <div class="heading">
                {heading("Murray’s test", "Find out which magic tours a *matrix* gives: join its \
                    *quartes* into tours, and check two sums for each.")}
                {how_it_works("The quartes are labelled 1 to 16. Odd ones are in the upper half, \
                    and 1, 4, 5, 8, 9, 12, 13 and 16 in the left half. A prime marks where a \
                    quarte ends.")}
                <div class="buttons asks">{examples}</div>
                {if example.is_some() { job.status() } else { worked.status() }}
            </div>
            if let (Some(tested), Ok(request)) = (job.latest(), request) {
                <div class="stage">
                    {chosen_board(&tested)}
                    {reply("result", sums_verdict(&tested))}
                    <div class="buttons">
                        {slides(&tested, &request, address)}
                        {link("button", Screen::Quads.with("quads",
                            quads_option(request.quads)), "Change the matrix")}
                    </div>
                </div>
                <div class="panel">
                    {n_by_lines(&tested)}
                    {links(&tested)}
                    {formulae(&tested, &request, address)}
                    {strip(&tested, &request)}
                </div>
            }
        </div>
    }
}

/// The same matrix and page, with this formula.
fn place(here: &Address, request: &Procedure, formula: &[u8], shift: usize) -> Address {
    let matrix = here.with("quads", quads_option(request.quads));
    let chosen = matrix.with("formula", spelt(formula, ",")).with("start", shift + 1);
    Pager::at(&chosen, Pager::place_in(here))
}

pub fn link_table(tested: &Tested) -> Html {
    let head: Vec<String> = (1..=16).map(|quarte| quarte.to_string()).collect();
    let depth = tested.links.iter().map(Vec::len).max().unwrap_or(0);
    let row = |row: usize| {
        tested
            .links
            .iter()
            .map(|links| links.get(row).map(Html::from).unwrap_or_default())
            .collect()
    };
    let head = Vec::from_iter(head.iter().map(String::as_str));
    html! { <div class="tight">{table("Links", &head, (0..depth).map(row).collect())}</div> }
}

fn links(tested: &Tested) -> Html {
    let text = prose("Under each quarte are those that begin a knight’s move from its end.");
    topic("1. The table of links", html! { <>{text}{link_table(tested)}</> })
}

fn formulae(tested: &Tested, request: &Procedure, address: &Address) -> Html {
    let row = |formula: &Formula| {
        let starts: Vec<u8> =
            formula.magic_shifts.iter().map(|&shift| formula.quartes[usize::from(shift)]).collect();
        // A formula that is listed as magic opens from the quarte that makes it so.
        let shift = formula.magic_shifts.first().copied().unwrap_or(0);
        let to = place(address, request, &formula.quartes, shift.into());
        let is_chosen = request.formula.as_ref() == Some(&formula.quartes);
        vec![
            choice(&spelt(&formula.quartes, " "), &to, is_chosen),
            if formula.closed { "closed" } else { "open" }.into(),
            joined([formula.sums.0, formula.sums.1], ", ").into(),
            spelt(&starts, ", ").into(),
        ]
    };
    const HEAD: [&str; 4] = ["Formula", "Ends", "Sums", "Magic from"];
    let pager = Pager::in_address(address, tested.formulae.len(), FORMULAE_A_PAGE);
    let rows = pager.shown(&tested.formulae);
    let listed = if tested.formulae.len() < tested.total as usize {
        format!(" The first {} are listed.", tested.formulae.len())
    } else {
        String::new()
    };
    topic(
        "2. The tours as formulae",
        html! { <>
            {prose(&format!("A *formula* lists the quartes in the order visited. The links allow \
                {}.{listed}", counted(tested.total as usize, "tour")))}
            if !tested.formulae.is_empty() {
                <div class="asks">{table("Formulae", &HEAD, rows.map(row).collect())}</div>
            }
            {pager.buttons("Page")}
        </> },
    )
}

/// The formula as it was written. It stays in place, and the strip slides over it.
fn written(formula: &Formula, shift: usize) -> Vec<u8> {
    (0..16).map(|column| formula.quartes[(column + 16 - shift) % 16]).collect()
}

/// The strip on the chosen formula.
fn strip_table(formula: &Formula, shift: usize) -> Html {
    let written = written(formula, shift);
    let x = |column: usize| (column + 16 - shift) % 16;
    let row = |name: &str, cell: &dyn Fn(usize) -> Option<usize>| {
        [name.into()]
            .into_iter()
            .chain((0..16).map(|column| cell(column).map(Html::from).unwrap_or_default()))
            .collect()
    };
    let rows = vec![
        row("Strip", &|column| Some(x(column))),
        row("Upper", &|column| (written[column] % 2 == 1).then(|| x(column))),
        row("Left", &|column| (written[column] % 4 < 2).then(|| x(column))),
    ];
    let head: Vec<String> =
        ["Quarte".into()].into_iter().chain(written.iter().map(u8::to_string)).collect();
    let head = Vec::from_iter(head.iter().map(String::as_str));
    html! { <div class="tight">{table("The strip", &head, rows)}</div> }
}

fn sums_verdict(tested: &Tested) -> Html {
    let Some((Formula { quartes, sums, .. }, _)) = &tested.chosen else {
        return note(match tested.total {
            0 => "These quartes cannot be joined into a tour.",
            _ => "Choose a formula to see its tour and its two sums.",
        });
    };
    let balanced = tested.n_ranks == [20; 8] && tested.n_files == [20; 8];
    let magic = balanced && *sums == (60, 60);
    let verdict = match (magic, balanced) {
        (true, _) => format!("magic from quarte {}", quartes[0]),
        (_, true) => format!("not magic from quarte {}", quartes[0]),
        _ => "not magic, since N is not 20 on every line".into(),
    };
    verdicts(vec![(magic, format!("The sums are {} and {}: {verdict}.", sums.0, sums.1))])
}

/// The strip on the chosen formula, and the verdict.
pub fn two_sums(tested: &Tested, shift: usize, test_id: &'static str) -> Option<Html> {
    let (formula, _) = tested.chosen.as_ref()?;
    Some(html! { <>
        {strip_table(formula, shift)}
        <div role="status" data-testid={test_id}>{sums_verdict(tested)}</div>
    </> })
}

/// A closed formula can start at any quarte.
fn slides(tested: &Tested, request: &Procedure, here: &Address) -> Html {
    let closed = tested.chosen.as_ref().filter(|(formula, _)| formula.closed);
    let Some((formula, _)) = closed else { return Html::default() };
    let shift = usize::from(request.shift);
    let slid = |by: usize| place(here, request, &written(formula, shift), (shift + by) % 16);
    html! { <>{link("button", slid(15), "Slide left")}{link("button", slid(1), "Slide right")}</> }
}

fn strip(tested: &Tested, request: &Procedure) -> Html {
    let Some((formula, route)) = &tested.chosen else { return Html::default() };
    topic(
        "3. The two sums",
        html! { <>
            {prose("Lay a strip numbered 0 to 15 along the formula. Add up its numbers at the \
                quartes of the upper half, and at those of the left half. These are *X* for the \
                ranks and for the files, and both must be 60.")}
            {strip_table(formula, request.shift.into())}
            if formula.closed {
                {note("A closed tour can start at any quarte. Each slide changes each sum by 8.")}
            }
            <div class="buttons">
                {open_button(&Rc::new(route.clone()), View::of(&[Layer::Path, Layer::Quartes]))}
                {link("button", analysis_link(route), "Analyse this tour")}
            </div>
        </> },
    )
}
