//! The paper's step from k to k + 1, stage by stage.

use super::cube::{cube, fields, word};
use crate::solver::use_job;
use crate::widgets::board::figure;
use crate::widgets::form::Form;
use crate::widgets::{Props, heading, link, prose, ramp, table, topic};
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::search::cube::{Double, Stage, Step};
use quarte::tour::{Layer, View};
use yew::prelude::*;

/// A stage as it is drawn.
pub struct Coloured {
    pub view: View,
    pub marks: Marks,
    pub key: &'static str,
}

/// Until they are joined, each copy is coloured as a tour of its own.
pub fn coloured(Stage { step, route, .. }: &Stage) -> Coloured {
    let half = route.cells.len() / 2;
    let as_one = View::of(&[Layer::Heat]);
    match step {
        Step::Tour => Coloured { view: as_one, marks: Marks::default(), key: "Coloured by move." },
        Step::Join => {
            let joins = [[half - 1, half], [2 * half - 1, 0]];
            let join = |ends: [usize; 2]| Stroke::heavy(&ends.map(|i| route.cells[i]), Ink::Text);
            let marks = Marks { strokes: joins.map(join).into(), ..Marks::default() };
            Coloured { view: as_one, marks, key: "The lines are the two joining moves." }
        }
        _ => {
            let colour = |(index, &cell)| (cell, Ink::heat((index % half) as u32 + 1, half));
            let washes = route.cells.iter().enumerate().map(colour).collect();
            let key = "The copies take alternate columns, and each is coloured by its own moves.";
            Coloured { view: View::of(&[]), marks: Marks { washes, ..Marks::default() }, key }
        }
    }
}

fn stage((number, stage @ Stage { route, changed, .. }): (usize, &Stage)) -> Html {
    let title = stage.title();
    let Coloured { view, marks, key } = coloured(stage);
    let length = route.cells.len();
    // The two ends, and the middle, where two copies meet.
    let mut indices = vec![
        0,
        1,
        (length / 2).saturating_sub(1),
        length / 2,
        length.saturating_sub(2),
        length - 1,
    ];
    indices.retain(|&index| index < length);
    indices.sort_unstable();
    indices.dedup();
    let mut rows = Vec::new();
    for (i, &index) in indices.iter().enumerate() {
        rows.extend((i > 0 && index > indices[i - 1] + 1).then(|| vec!["⋮".into()]));
        let bits: String =
            route.board.coords(route.cells[index]).iter().map(u32::to_string).collect();
        rows.push(vec![(index + 1).into(), word(&bits, |axis| changed.contains(&(axis as u32)))]);
    }
    topic(
        &format!("{number}. {title}"),
        html! { <>
            {prose(&stage.text())}
            <div class="pair">
                <div class="inset">
                    {figure(route, view, marks, key.into())}
                    {ramp()}
                </div>
                {table(title, &["Number", "Cell"], rows)}
            </div>
        </> },
    )
}

#[component]
pub fn Doubling(Props { address }: &Props) -> Html {
    let address = address.or("k=6&piece=knight");
    let request = cube(&address, &["seed"])
        .and_then(|(dimensions, piece)| Ok(Double { dimensions, piece, seed: address.seed()? }));
    let job = use_job(request.clone());
    html! {
        <div class="sheet">
            {heading("Doubling", "Turn a closed tour of one *hypercube* into a closed tour of the \
                next, stage by stage. The digits that each stage changes are marked.")}
            <Form address={address.clone()} submit="Double">{fields(&address)}</Form>
            {job.status()}
            if let (Some(stages), Ok(request)) = (job.answer(), request) {
                { for (1..).zip(stages.iter()).map(stage) }
                <div class="buttons" data-testid="result">
                    {link("button", address.with("k", request.dimensions + 1)
                        .to_string(), "The next dimension")}
                </div>
            }
        </div>
    }
}
