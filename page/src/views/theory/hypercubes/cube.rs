//! {0,1}^k: any cell of a tour too long to store, and the paper's backtracking search.

use crate::browser;
use crate::model::address::Address;
use crate::model::travel::file_name;
use crate::solver::use_job;
use crate::widgets::board::{figure, plot, use_viewpoint};
use crate::widgets::form::{self, Form};
use crate::widgets::onward::open_button;
use crate::widgets::pager::Pager;
use crate::widgets::{
    Fold, Props, button, counted, heading, how_it_works, link, prose, sentence, table, topic,
};
use quarte::board::{Board, Piece, parse_positive};
use quarte::diagram::{Ink, Marks};
use quarte::error::Result;
use quarte::notation::write;
use quarte::question::{PIECE, Question, piece_in};
use quarte::search::cube::{Backtrack, Locate, Located, Query};
use quarte::tour::{Layer, Route, View};
use quarte::words::thousands;
use std::rc::Rc;
use yew::prelude::*;

/// The dimension and the Euclidean piece, from an address that may also have the `other` options.
pub fn cube(address: &Address, other: &[&str]) -> Result<(u32, Piece)> {
    address.allow_only(&[&["k", "piece"], other].concat())?;
    let dimensions = parse_positive(address.get("k").unwrap_or("6"), "the dimension k", 64)?;
    Ok((dimensions, piece_in(address)?.with_euclidean(true)))
}

pub fn fields(address: &Address) -> Html {
    html! { <>{form::text(address, "k", "Dimensions k", "6", "")}{form::field(address, &PIECE)}</> }
}

/// A binary word, with the digits that `marked` picks out.
pub fn word(word: &str, marked: impl Fn(usize) -> bool) -> Html {
    let digit = |(axis, digit): (usize, char)| {
        if marked(axis) {
            html! { <b>{digit}</b> }
        } else {
            Html::from(digit)
        }
    };
    html! { <code class="word">{ for word.chars().enumerate().map(digit) }</code> }
}

/// Consecutive cells of a tour, a row to each word, with the digits that were just switched shaded.
pub fn words_picture(around: &[(String, String)]) -> Html {
    let length = around[0].1.len() as u32;
    let Ok(board) = Board::rectangle(around.len() as u32, length) else { return Html::default() };
    let digits = Vec::from_iter(around.iter().flat_map(|(_, word)| word.chars()));
    let digit = |cell: u32| digits[cell as usize];
    let switched =
        board.cells().filter(|&cell| cell >= length && digit(cell) != digit(cell - length));
    let marks = Marks {
        washes: switched.map(|cell| (cell, Ink::Wash(1))).collect(),
        labels: board.cells().map(|cell| (cell, digit(cell).into())).collect(),
        ..Marks::default()
    };
    let [first, last] = [0, around.len() - 1].map(|place| thousands(&around[place].0));
    let caption =
        format!("Cells {first} to {last}, a row to each. Shaded digits have just switched.");
    figure(
        &Route { board, piece: Piece::knight(), cells: Vec::new() },
        View::of(&[]),
        marks,
        caption,
    )
}

fn locate(address: &Address) -> Result<Locate> {
    let (dimensions, piece) = cube(address, &["cell", "seed"])?;
    let text = address.get("cell").unwrap_or("1").trim();
    // No cell's number has as many decimal digits as its word has bits, except on one dimension,
    // where numbers win.
    let is_word = dimensions > 1
        && text.len() == dimensions as usize
        && text.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    let query = if is_word { Query::Word(text.into()) } else { Query::Number(text.into()) };
    Ok(Locate { dimensions, piece, seed: address.seed()?, query })
}

#[component]
pub fn Lookup(Props { address }: &Props) -> Html {
    let address = address.or("k=64&piece=zebra&cell=1000000000000000000");
    let job = use_job(locate(&address));
    let contents = |located: Rc<Located>| match &*located {
        Located::None(reason) => {
            html! {
                <p class="outcome" data-testid="result" data-outcome="none">
                    {sentence(&reason.to_string())}
                </p>
            }
        }
        Located::Found { basis, total, around, at } => {
            let row = |(i, (number, cell)): (usize, &(String, String))| {
                let before = around[i.saturating_sub(1)].1.as_bytes();
                vec![
                    link("", address.with("cell", number).to_string(), &thousands(number)),
                    word(cell, |axis| before[axis] != cell.as_bytes()[axis]),
                ]
            };
            let (number, cell) = &around[*at];
            html! { <>
                <div class="outcome" data-testid="result" data-outcome="found"
                    data-value={number.clone()}>
                    <h2>{format!("Cell {} of {}", thousands(number), thousands(total))}</h2>
                    {word(cell, |_| false)}
                </div>
                <div class="digits" style={format!("--digits:{}", cell.len())}>
                    {words_picture(around)}
                </div>
                {topic("The moves around it", html! { <>
                    {prose("Each move switches the marked coordinates.")}
                    {table(
                        "Cells", &["Number", "Cell"], around.iter().enumerate().map(row).collect(),
                    )}
                </> })}
                <details>
                    <summary>{"The basis of moves"}</summary><pre class="scrolls" tabindex="0">
                        {basis.join("\n")}</pre>
                </details>
            </> }
        }
    };
    html! {
        <div class="sheet">
            {heading("Look up a cell", "Give a move’s number and get its cell, or the reverse, in \
                a tour of a *hypercube* of up to 64 dimensions.")}
            <Form address={address.clone()} submit="Look up">
                {fields(&address)}
                {form::text(&address, "cell", "A number, or a word of k bits", "1", "")}
                <Fold summary="Another tour" starts_open={address.get("seed").is_some()}>
                    {form::text(&address, "seed", "Seed", "0", "")}
                </Fold>
            </Form>
            {job.status()}
            {job.answer().map(contents).unwrap_or_default()}
            {how_it_works("The tour is the *Gray code* over $k$ independent moves. So any cell of \
                it can be worked out from its number, with nothing stored.")}
        </div>
    }
}

#[component]
pub fn Backtracking(Props { address }: &Props) -> Html {
    let address = address.or("k=11&piece=threeleaper&tours=3");
    let job = use_job(cube(&address, &["tours"]).and_then(|(dimensions, piece)| {
        Ok(Backtrack { dimensions, piece, tours: address.positive("tours", 1, u32::MAX)? })
    }));
    let (viewpoint, look_from) = use_viewpoint(&address, "");
    let strip = View { viewpoint, ..View::of(&[Layer::Strip]) };
    let answer = job.answer();
    let tours: Vec<Rc<Route>> = match &answer {
        Some(answer) => answer.tours.iter().map(|tour| Rc::new(Route::clone(tour))).collect(),
        None if job.undecided().is_some() => job.found(),
        None => Vec::new(),
    };
    let pager = Pager::in_address(&address, tours.len(), 1);
    let tour = pager.shown(&tours).next().cloned();
    html! {
        <div class="sheet">
            {heading("Backtracking", "List the closed tours of a *hypercube* in the order that Di \
                Pietro and Ripà’s search finds them.")}
            <Form address={address.clone()} submit="Search">
                {fields(&address)}{form::text(&address, "tours", "Tours", "1", "")}
            </Form>
            {job.status()}
            if answer.is_some() {
                <p class="count" data-testid="result" data-value={tours.len().to_string()}>
                    <strong>{counted(tours.len(), "closed tour")}</strong>
                    {format!(", in {}", job.elapsed())}
                </p>
            } else if !tours.is_empty() {
                <p class="count" data-testid="rows">
                    {counted(tours.len(), "closed tour")}{" so far"}
                </p>
            }
            if let Some(tour) = tour {
                <div class="stage">{plot(&tour, strip, look_from)}</div>
                <div class="buttons">
                    {pager.buttons("Tour")}
                    {open_button(&tour, View::suited_to(&tour))}
                    {button("Download as binary words", move || {
                        let texts = Vec::from_iter(tours.iter().map(|tour| write::words(tour)));
                        let question = Question::tours(tour.board.clone(), tour.piece.clone(), true);
                        let name = file_name(&question, "tours.txt");
                        browser::download(&name, texts.join("\n").as_bytes());
                    })}
                </div>
            }
            {answer.map(|answer| prose(&answer.remark.to_string())).unwrap_or_default()}
            {how_it_works("Their program, by Aldo Roberto Pessolano, starts from 00…0, always \
                takes the first move to an unvisited cell, and backs up when there is none. This \
                is the same search, made fast.")}
        </div>
    }
}
