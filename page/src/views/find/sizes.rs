//! Which rectangles a piece can tour.

use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::form::{self, Form};
use crate::widgets::travel::unless_refused;
use crate::widgets::{Props, counted, heading, note};
use quarte::board::parse_positive;
use quarte::command::find::BOARD;
use quarte::error::Result;
use quarte::question::piece_in;
use quarte::search::sizes::{FOUND, NONE, Request, UNDECIDED};
use quarte::words::thousands;
use yew::prelude::*;

fn request(address: &Address) -> Result<Request> {
    // The board only waits here, for the next screen.
    address.allow_only(&[BOARD.name, "piece", "closed", "largest"])?;
    Ok(Request {
        piece: piece_in(address)?,
        closed: address.flag("closed"),
        largest: parse_positive(address.get("largest").unwrap_or("20"), "the longest side", 64)?,
    })
}

/// One rank of the table. It is a component so that only the ranks that have changed are redrawn.
#[derive(Properties, PartialEq)]
struct RowProps {
    ranks: usize,
    values: Vec<u32>,
    /// The finder's address, but for the board.
    finder: Address,
}

#[component]
fn Row(RowProps { ranks, values, finder }: &RowProps) -> Html {
    let entry = |(files, &value): (usize, &u32)| {
        let (class, sign, meaning) = match value {
            FOUND => ("found", "●", "a tour"),
            NONE => ("none", "·", "no tour"),
            UNDECIDED => ("unknown", "?", "undecided"),
            _ => return html! { <td /> },
        };
        let title = format!("{ranks}×{files}: {meaning}");
        html! {
            <td {class}>
                <a href={finder.with("board", format!("{ranks}x{files}")).to_string()}
                    aria-label={title.clone()} {title}>
                    {sign}
                </a>
            </td>
        }
    };
    html! { <tr><th scope="row">{*ranks}</th>{ for (1..).zip(values).map(entry) }</tr> }
}

#[component]
pub fn Sizes(Props { address }: &Props) -> Html {
    let address = address.or("piece=giraffe&largest=20&closed");
    let request = request(&address);
    let job = use_job(request.clone());
    let table = |request: &Request| {
        let side = request.largest as usize;
        let mut values =
            job.answer().map_or_else(|| vec![0; side * side], |values| values.to_vec());
        job.entries().into_iter().for_each(|(index, value)| values[index as usize] = value);
        let finder = Screen::Find.with("piece", &request.piece);
        let finder = if request.closed { finder.with("closed", "") } else { finder };
        let row = |(ranks, values): (usize, &[u32])| {
            html! {
                <Row {ranks} values={values.to_vec()} finder={finder.clone()} />
            }
        };
        let count = |wanted| values.iter().filter(|&&value| value == wanted).count();
        let undecided = match count(UNDECIDED) {
            0 => String::new(),
            1 => ", and 1 more is undecided".into(),
            boards => format!(", and {} more are undecided", thousands(boards)),
        };
        html! { <>
            if job.answer().is_some() {
                <p class="count" data-testid="result" data-value={count(FOUND).to_string()}>
                    <strong>{count(FOUND)}</strong>{format!(
                        " of {} can be toured{}{undecided}. That took {}.",
                        counted(values.len(), "board"),
                        if request.closed { " in a closed loop" } else { "" },
                        job.elapsed()
                    )}
                </p>
            }
            <div class="scrolls"><table class="heat sizes">
                <tr><td />{ for (1..=side).map(|files| html! {
                    <th scope="col">{files}</th>
                }) }</tr>
                { for (1..).zip(values.chunks(side)).map(row) }
            </table></div>
            {note(format!("A filled square has a tour of the {} and a pale one has none; ? marks a \
                board that needs a longer search. Ranks run down, and files across.",
                request.piece.title()))}
        </> }
    };
    html! {
        <div class="sheet">
            {heading("Which sizes can it tour?", "Name a piece to see every rectangle that it can \
                tour. Choose an entry for its tour, or the reason that there is none.")}
            <Form address={address.clone()} submit="Fill in">
                {form::text(&address, "largest", "Longest side", "20", "")}
                {form::asked_conditions(&address, "", &[])}
                if let Some(board) = address.get(BOARD.name) {
                    <input type="hidden" name={BOARD.name} value={board.to_owned()} />
                }
            </Form>
            {unless_refused(&address, job.status())}
            {request.ok().as_ref().map(table).unwrap_or_default()}
        </div>
    }
}
