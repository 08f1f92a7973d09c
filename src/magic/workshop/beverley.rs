//! Murray's half-board method for the tours that, like Beverley's, are two pairs of contiguous
//! contraparallel chains.
//!
//! The upper half holds 1–8 beside 48–41 and 25–32 beside 56–49, facing numbers sharing an upright
//! half-block. Taking each number from 65 and turning the half over gives a lower half.

use super::{is_leap, on_chessboard};
use crate::board::{Board, Cell};
use crate::magic::analysis::Index;
use crate::magic::forms::group;
use crate::magic::report::{Drawing, Figure, Report, Section};
use crate::magic::{QuarteKind, Sums};
use crate::run::{Control, Outcome};
use crate::tour::{Route, Tour};
use crate::words::counted;
use serde::{Deserialize, Serialize};

/// Build the Beverley class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeverleyClass;

/// Exchanges the two cells of an upright half-block.
const BESIDE: Cell = 8;
const LEFT_TO_RIGHT: Cell = 7;
const TOP_TO_BOTTOM: Cell = 56;

/// The cells of 1–8 and of 25–32.
#[derive(Clone, Copy)]
struct Half([[Cell; 8]; 2]);

impl Half {
    /// Each number with its cell.
    fn numbers(self) -> impl Iterator<Item = (u32, Cell)> {
        let pair = |(chain, (first, facing)): ([Cell; 8], (u32, u32))| {
            (0..)
                .zip(chain)
                .flat_map(move |(i, cell)| [(first + i, cell), (facing - i, cell ^ BESIDE)])
        };
        self.0.into_iter().zip([(1, 48), (25, 56)]).flat_map(pair)
    }
}

pub fn beverley_class(_: &BeverleyClass, control: &Control) -> Outcome<Report> {
    control.check()?;
    let halves = halves();
    let mut upper = Section::new(
        "The half-boards",
        "Two chains are *contiguous* and *contraparallel* if they run side by side in opposite \
         directions. Murray lays 1–8 beside 48–41 and 25–32 beside 56–49 on the upper half of the \
         board. Every rank must add up to 260, 48 must link to 49, and each chain that goes on \
         into the lower half must end within reach of it.",
    );
    upper.note(
        format!("{}, mirror images counted as one", counted(halves.len(), "arrangement")),
        Drawing::default(),
    );
    for (number, half) in (1..).zip(&halves) {
        let beside = half.0.map(|chain| chain.map(|cell| cell ^ BESIDE));
        let mut drawing = Drawing::of_chains(
            (0..2).flat_map(|i| [half.0[i].as_slice(), &beside[i]].map(|c| (c, i as u8))),
        );
        drawing.labels = half.numbers().map(|(number, cell)| (cell, number.to_string())).collect();
        let route = Route { board: Board::rectangle(4, 8)?, ..on_chessboard(Vec::new()) };
        upper.figures.push(Figure { route, drawing, caption: format!("Arrangement {number}") });
    }

    let mut found = Vec::new();
    for (top, above) in (1..).zip(&halves) {
        control.check()?;
        for (bottom, below) in (1..).zip(&halves) {
            for mirror in [0, LEFT_TO_RIGHT] {
                let lower = below
                    .numbers()
                    .map(|(number, cell)| (65 - number, cell ^ TOP_TO_BOTTOM ^ mirror));
                let mut cells = vec![0; 64];
                above
                    .numbers()
                    .chain(lower)
                    .for_each(|(number, cell)| cells[number as usize - 1] = cell);
                let tour = Tour::new(on_chessboard(cells)).ok();
                let magic = tour.filter(|tour| Sums::of(tour).is_some_and(|sums| sums.is_magic()));
                // The same two halves the other way up are the same tour reversed.
                found.extend(magic.filter(|_| top <= bottom).map(|tour| (tour, top, bottom)));
            }
        }
    }
    let mut whole = Section::new(
        "The tours",
        "Taking each number from 65 turns an upper half into a lower one. The halves whose chains \
         link up, and whose files add up to 260, give the *Beverley class*: 1–16 beside 48–33, \
         and 17–32 beside 64–49.",
    );
    let count = group(found.iter().map(|(tour, ..)| tour.clone())).len();
    let is_regular = |tour: &Tour| {
        QuarteKind::all_of(tour).is_some_and(|kinds| kinds.iter().all(|k| k.is_regular()))
    };
    let regular = found.iter().filter(|(tour, ..)| is_regular(tour)).count();
    whole.note(
        format!("{}, of which {regular} are regular", counted(count, "magic tour")),
        Drawing::default(),
    );
    for (tour, top, bottom) in found {
        let washes = (0..).zip(&tour.cells).map(|(place, &cell)| (cell, place / 16 % 2)).collect();
        let place = Index::get()
            .place_of(&tour)
            .map(|place| format!(": no. {}", place + 1))
            .unwrap_or_default();
        let caption = format!("Halves {top} and {bottom}{place}");
        whole.figures.push(Figure {
            route: tour.into_route(),
            drawing: Drawing { washes, ..Drawing::default() },
            caption,
        });
    }
    Ok(Report { sections: vec![upper, whole] })
}

/// Of two mirror images, the one that has 1 on the colour of a8.
fn halves() -> Vec<Half> {
    let chains = chains();
    let blocks: Vec<u32> =
        chains.iter().map(|chain| chain.iter().map(|cell| 1 << (cell & !BESIDE)).sum()).collect();
    let reaches_down = |cell: Cell| cell >= 16;
    let mut halves = Vec::new();
    for (&low, used) in
        chains.iter().zip(&blocks).filter(|(low, _)| (low[0] / 8 + low[0]).is_multiple_of(2))
    {
        for (&high, _) in chains.iter().zip(&blocks).filter(|&(_, other)| used & other == 0) {
            let half = Half([low, high]);
            let mut ranks = [0; 4];
            half.numbers().for_each(|(number, cell)| ranks[cell as usize / 8] += number);
            let is_linked = is_leap(low[0] ^ BESIDE, high[7] ^ BESIDE);
            if ranks == [260; 4]
                && is_linked
                && [low[7], high[0], high[7]].into_iter().all(reaches_down)
            {
                halves.push(half);
            }
        }
    }
    halves
}

/// The chains of eight cells on the upper half that leave room for another beside them.
fn chains() -> Vec<[Cell; 8]> {
    let mut chains: Vec<[Cell; 8]> = (0..32).map(|cell| [cell; 8]).collect();
    for place in 1..8 {
        for mut chain in std::mem::take(&mut chains) {
            let last = chain[place - 1];
            for next in
                (0..32).filter(|&next| is_leap(last, next) && is_leap(last ^ BESIDE, next ^ BESIDE))
            {
                if chain[..place].iter().all(|cell| cell | BESIDE != next | BESIDE) {
                    chain[place] = next;
                    chains.push(chain);
                }
            }
        }
    }
    chains
}
