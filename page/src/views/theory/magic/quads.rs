//! The regular quadrants, and a matrix put together from four of them.

use super::procedure::{matrix_board, quads_in, quads_option};
use crate::model::address::Screen;
use crate::solver::use_job;
use crate::widgets::board::figure;
use crate::widgets::{Props, counted, group, heading, how_it_works, link, note, tiles, toggle};
use quarte::board::{Board, Cell, Piece};
use quarte::diagram::{Marks, Stroke};
use quarte::magic::QuarteKind;
use quarte::magic::workshop::{Procedure, QuadCard, Quads, Worked};
use quarte::tour::{Route, View};
use yew::prelude::*;

const QUADRANTS: [&str; 4] = ["Top left", "Top right", "Bottom left", "Bottom right"];

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Fitting,
    Distinct,
    InMagicTours,
    All,
}

const CHOICES: [(Shown, &str); 4] = [
    (Shown::Distinct, "Up to symmetry"),
    (Shown::InMagicTours, "Used in magic tours"),
    (Shown::All, "All"),
    (Shown::Fitting, "Those that make N = 20 here"),
];

fn signed(excess: [i8; 4]) -> String {
    excess
        .map(|by| {
            if by == 0 {
                "0".into()
            } else {
                format!("{}{}", if by > 0 { '+' } else { '−' }, by.abs())
            }
        })
        .join(" ")
}

pub fn picture(card: &QuadCard) -> Html {
    let Ok(board) = Board::rectangle(4, 4) else { return Html::default() };
    let quartes = card.quartes.map(|quarte| quarte.map(Cell::from));
    let strokes = quartes
        .iter()
        .map(|quarte| Stroke::heavy(quarte, QuarteKind::of(*quarte, 4).ink()))
        .collect();
    let labels = quartes
        .iter()
        .flat_map(|quarte| [(quarte[0], "1".into()), (quarte[3], "4".into())])
        .collect();
    let caption =
        format!("Quad {}\nranks {}\nfiles {}", card.class, signed(card.ranks), signed(card.files));
    figure(
        &Route { board, piece: Piece::knight(), cells: Vec::new() },
        View::of(&[]),
        Marks { strokes, labels, ..Marks::default() },
        caption,
    )
}

#[component]
pub fn QuadTable(Props { address }: &Props) -> Html {
    let cards = use_job(Ok(Quads));
    let worked = use_job(Ok(Worked));
    let quads = address.allow_only(&["quads"]).and(quads_in(address, worked.answer().as_deref()));
    let tested = use_job(quads.clone().map(|quads| Procedure { quads, formula: None, shift: 0 }));
    let slot = use_state(|| 0);
    let shown = use_state(|| Shown::Distinct);
    let choose = |cards: &[QuadCard], quads: [u16; 4]| {
        let cancels = |a: [i8; 4], b: [i8; 4]| a.iter().zip(b).all(|(a, b)| a + b == 0);
        let beside = cards.get(usize::from(quads[*slot ^ 1]))?;
        let across = cards.get(usize::from(quads[*slot ^ 2]))?;
        let wanted = |card: &QuadCard| match *shown {
            Shown::Fitting => {
                cancels(card.ranks, beside.ranks) && cancels(card.files, across.files)
            }
            Shown::Distinct => card.is_representative,
            Shown::InMagicTours => card.is_representative && card.used_in_magic,
            Shown::All => true,
        };
        let option = |(index, card): (u16, &QuadCard)| {
            let mut next = quads;
            next[*slot] = index;
            let href = address.with("quads", quads_option(next)).to_string();
            html! {
                <a class="choice" {href} aria-current={(next == quads).then_some("true")}>
                    {picture(card)}
                </a>
            }
        };
        let options: Vec<Html> =
            (0..).zip(cards).filter(|(_, card)| wanted(card)).map(option).collect();
        let slots = QUADRANTS.iter().enumerate().map(|(i, name)| {
            let slot_setter = slot.setter();
            toggle(name, *slot == i, Callback::from(move |_| slot_setter.set(i)))
        });
        let kinds = CHOICES.iter().map(|&(kind, name)| {
            let setter = shown.setter();
            toggle(name, *shown == kind, Callback::from(move |_| setter.set(kind)))
        });
        Some(html! { <>
            {group("Choose a quadrant", html! { <div class="buttons">{ for slots }</div> })}
            {group("Then a quad for it", html! { <>
                <div class="buttons">{ for kinds }</div>
                <div data-testid="result" data-value={options.len().to_string()}>
                    {note(format!("{} of the {}.", counted(options.len(), "quad"), cards.len()))}
                </div>
                {tiles(8, options)}
            </> })}
        </> })
    };
    html! {
        <div class="spread follows pinned">
            <div class="heading">
                {heading("Quads and matrices", "Build a *matrix* from four *quads*, so that *N* \
                    is 20 on every line.")}
                {how_it_works("Number each *quarte* from 1 to 4. Under each quad is how far every \
                    line’s total is above or below 10. Quads side by side must cancel on their \
                    ranks, and quads one above the other on their files.")}
                {cards.status()}
                {if worked.answer().is_some() { tested.status() } else { worked.status() }}
            </div>
            if let (Some(tested), Ok(quads)) = (tested.latest(), &quads) {
                <div class="stage">
                    {matrix_board(&tested)}
                    <div class="buttons">
                        {link("button", Screen::Procedure.with("quads",
                            quads_option(*quads)), "Test this matrix")}
                    </div>
                </div>
            }
            <div class="panel">
                {cards.answer().zip(quads.ok()).and_then(|(cards, quads)| choose(&cards, quads))}
            </div>
        </div>
    }
}
