//! Jelliss's tables for one board: H(i,j), H(i), G(i,j), their relations, and the total link by
//! link.

use super::automaton::Automaton;
use super::browse::{between, check_length, triangle};
use super::restriction::Restriction;
use super::sweep;
use crate::run::{Control, Outcome};
use dashu_int::IBig;
use serde::{Deserialize, Serialize};

/// The longest board that gets the two square tables.
pub const MAX_SQUARE_FILES: u32 = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tabulate {
    pub files: u32,
}

/// Counts are in decimal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    /// H(i), with mirror images on the middle file counted apart.
    pub by_inner_end: Vec<String>,
    /// H(i,j), by outer and then inner end. Empty on a long board, as are `tours` and `relations`.
    pub half_tours: Vec<Vec<String>>,
    /// G(i,j).
    pub tours: Vec<Vec<String>>,
    pub relations: Vec<Relation>,
    /// From the left of the board to the middle.
    pub links: Vec<Link>,
    pub distinct: String,
    pub symmetric: String,
    pub diagrams: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Relation {
    /// Entries of H, with files from 1: the first equals the second, less the third if there is
    /// one.
    pub entries: Vec<(u32, u32)>,
    pub holds: bool,
}

/// The distinct tours whose link joins file i to file i + 2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub case: Case,
    pub tours: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Case {
    /// H(i)·H(i+2).
    Plain,
    /// H(i)·(H(i)+1)/2, since both halves come from one list.
    AcrossMiddle,
}

pub fn tabulate(&Tabulate { files }: &Tabulate, control: &Control) -> Outcome<Tables> {
    check_length(files)?;
    control.stage("Sweeping the files");
    let automaton = Automaton::new(Restriction::Free);
    let by_inner_end = sweep::row(&automaton, files, None, control)?;
    let squared = if files <= MAX_SQUARE_FILES { 0..files } else { 0..0 };
    let h = squared
        .clone()
        .map(|outer| sweep::row(&automaton, files, Some(outer), control))
        .collect::<Outcome<Vec<_>>>()?;
    let g = |i: u32| {
        squared
            .clone()
            .map(|j| between(i, j, [&h[i as usize], &h[j as usize]]).to_string())
            .collect()
    };
    let (links, counts): (Vec<Link>, Vec<IBig>) =
        (0..(files as usize - 1) / 2).map(|left| link(&by_inner_end, left)).unzip();
    let distinct = counts.iter().sum::<IBig>();
    let symmetric = sweep::symmetric(&by_inner_end);
    let decimals = |row: &Vec<IBig>| row.iter().map(IBig::to_string).collect();
    Ok(Tables {
        by_inner_end: decimals(&by_inner_end),
        half_tours: h.iter().map(decimals).collect(),
        tours: squared.clone().map(g).collect(),
        relations: relations(&h),
        links,
        diagrams: (&distinct * 4u8 - &symmetric * 2u8).to_string(),
        distinct: distinct.to_string(),
        symmetric: symmetric.to_string(),
    })
}

fn link(by_inner_end: &[IBig], left: usize) -> (Link, IBig) {
    let first = &by_inner_end[left];
    let second = &by_inner_end[left + 2];
    let (case, tours) = match by_inner_end.len() - 2 * left {
        3 => (Case::AcrossMiddle, triangle(first)),
        _ => (Case::Plain, first * second),
    };
    (Link { case, tours: tours.to_string() }, tours)
}

/// Those of the four whose files are on the board.
fn relations(h: &[Vec<IBig>]) -> Vec<Relation> {
    let stated: [&[(u32, u32)]; 4] = [
        &[(1, 3), (1, 2)],
        &[(2, 4), (1, 2), (2, 3)],
        &[(3, 4), (3, 3)],
        &[(3, 5), (2, 4), (3, 4)],
    ];
    let relation = |entries: &[(u32, u32)]| {
        let value = |&(i, j): &(u32, u32)| h.get(i as usize - 1)?.get(j as usize - 1);
        let values: Vec<&IBig> = entries.iter().map(value).collect::<Option<_>>()?;
        Some(Relation {
            entries: entries.to_vec(),
            holds: values[0] + values[2..].iter().copied().sum::<IBig>() == *values[1],
        })
    };
    stated.into_iter().filter_map(relation).collect()
}
