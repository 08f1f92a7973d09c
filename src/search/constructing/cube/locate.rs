//! One cell of a tour too long to store.
//!
//! Cell i, counted from 0, is the sum of the masks that the bits of `i ^ (i >> 1)` select. Going
//! back, elimination over GF(2) gives the bits that select a word, and their running XOR from the
//! left gives i.

use super::{Cube, Obstacle, Task};
use crate::board::Piece;
use crate::error::{Result, refuse};
use crate::run::{Control, Outcome, Undecided};
use crate::search::SearchError;
use crate::words::thousands;
use serde::{Deserialize, Serialize};

/// How many cells are shown on either side.
const CONTEXT: u64 = 4;

/// Find one cell of the closed tour of {0,1}^k that a seed gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Locate {
    pub dimensions: u32,
    pub piece: Piece,
    pub seed: u32,
    pub query: Query,
}

impl Locate {
    pub const MAX_DIMENSIONS: u32 = 64;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// In decimal, from 1.
    Number(String),
    Word(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Located {
    Found {
        /// The moves as words, most used first.
        basis: Vec<String>,
        /// The number of cells.
        total: String,
        /// The number and word of the cell, and of up to four on either side.
        around: Vec<(String, String)>,
        /// The cell's place in `around`.
        at: usize,
    },
    /// Why there is no tour.
    None(Obstacle),
}

pub fn locate(task: &Locate, control: &Control) -> Outcome<Located> {
    control.check()?;
    let cube = Cube::for_task(Task::Locate, task.dimensions, &task.piece)?;
    if let Some(obstacle) = cube.obstacle() {
        return Ok(Located::None(obstacle));
    }
    let basis = cube.basis(task.seed);
    let total = 1u128 << cube.k;
    let cell = |index: u64| basis.combine(index ^ index >> 1);
    let (index, asked) = match &task.query {
        Query::Number(text) => (parse_index(text, cube.k)?, None),
        Query::Word(text) => {
            let word = parse_word(text, cube.k)?;
            let code = basis.reduce(word).1;
            ((0..cube.k).fold(0, |index, shift| index ^ code >> shift), Some(word))
        }
    };
    let first = index.saturating_sub(CONTEXT);
    let last = index.saturating_add(CONTEXT).min((total - 1) as u64);
    if asked.is_some_and(|word| word != cell(index))
        || (first..last).any(|i| !cube.connects(cell(i), cell(i + 1)))
    {
        return Err(Undecided::Crashed("its Gray code has a fault".into()).into());
    }
    Ok(Located::Found {
        basis: basis.masks.iter().map(|&mask| cube.word(mask)).collect(),
        total: total.to_string(),
        around: (first..=last)
            .map(|i| ((u128::from(i) + 1).to_string(), cube.word(cell(i))))
            .collect(),
        at: (index - first) as usize,
    })
}

/// Reads a number from 1, with or without commas between thousands, as an index from 0.
fn parse_index(text: &str, dimensions: u32) -> Result<u64> {
    let text = text.trim();
    let is_well_grouped = |number: u128| !text.contains(',') || text == thousands(number);
    match text.replace(',', "").parse::<u128>() {
        Ok(number) if (1..=1 << dimensions).contains(&number) && is_well_grouped(number) => {
            Ok((number - 1) as u64)
        }
        _ => refuse!(SearchError::BadCellNumber { text: text.into(), dimensions }),
    }
}

fn parse_word(text: &str, dimensions: u32) -> Result<u64> {
    let text = text.trim();
    if let Some(index) = text.chars().position(|digit| !matches!(digit, '0' | '1')) {
        refuse!(SearchError::WordNotBinary { text: text.into(), index });
    }
    if text.len() != dimensions as usize {
        refuse!(SearchError::WrongWordLength { text: text.into(), dimensions });
    }
    Ok(text.bytes().fold(0, |word, digit| word << 1 | u64::from(digit - b'0')))
}
