//! What a remark says of the size of the board.

use crate::board::{Board, file_name};

/// What a remark says of the board.
#[derive(Clone, PartialEq)]
pub enum Size {
    /// In any order.
    Sides(Vec<u32>),
    /// The side of a square, or the number of cells.
    One(u32),
    Ranks(u32),
    Files(u32),
    /// A line of bare numbers: the sides, and then perhaps a count of the cells or the clues.
    Bare(Vec<u32>),
}

impl Size {
    /// `counts` are those of the places, the cells and the clues.
    pub fn agrees(&self, board: &Board, counts: &[u32; 3]) -> bool {
        let sides = board.sides();
        let sorted = |sides: &[u32]| {
            let mut sides = sides.to_vec();
            sides.sort_unstable();
            sides
        };
        let is_side = |side: &u32| sides.iter().all(|other| other == side);
        let are_counts = |numbers: &[u32]| numbers.iter().all(|number| counts.contains(number));
        match self {
            Self::Sides(given) => sorted(given) == sorted(sides),
            Self::One(size) => is_side(size) || counts[..2].contains(size),
            Self::Ranks(ranks) => sides.iter().rev().nth(1) == Some(ranks),
            Self::Files(files) => sides.last() == Some(files),
            Self::Bare(numbers) => {
                let (given, rest) = numbers.split_at(sides.len().min(numbers.len()));
                let is_square = is_side(&numbers[0])
                    && are_counts(&numbers[1..])
                    && (numbers.len() != 2 || numbers[1] > numbers[0] + 1);
                is_square || (sorted(given) == sorted(sides) && are_counts(rest))
            }
        }
    }
}

/// How many there are, if they are the letters of the files.
pub fn letters(words: &[String]) -> Option<u32> {
    let are_files =
        words.len() > 1 && (0..).zip(words).all(|(file, word)| *word == file_name(file));
    are_files.then_some(words.len() as u32)
}

pub fn size_word(word: &str) -> Option<fn(u32) -> Size> {
    match word {
        "size" | "side" | "n" | "dim" | "dimension" | "dimensions" | "order" => Some(Size::One),
        "rows" | "ranks" | "height" | "nrows" | "h" | "m" | "r" => Some(Size::Ranks),
        "cols" | "columns" | "files" | "width" | "ncols" | "w" | "c" => Some(Size::Files),
        _ => None,
    }
}

pub fn sizes(words: &[String], is_whole_line: bool) -> Vec<Size> {
    let numbers = Vec::from_iter(words.iter().map(|word| word.parse::<u32>().ok()));
    if let Some(files) = letters(words) {
        return vec![Size::Files(files)];
    }
    let bare: Option<Vec<u32>> = numbers.iter().copied().collect();
    if let Some(bare) = bare {
        return Vec::from_iter((is_whole_line && !bare.is_empty()).then_some(Size::Bare(bare)));
    }
    let number = |i: usize| numbers.get(i).copied().flatten();
    let is_times = |i: usize| words.get(i).is_some_and(|word| word == "x" || word == "by");
    let mut sizes = Vec::new();
    let mut i = 0;
    while i < words.len() {
        let named = |i: usize| size_word(words.get(i)?);
        if let (Some(first), true, Some(_)) = (number(i), is_times(i + 1), number(i + 2)) {
            let mut sides = vec![first];
            while is_times(i + 1)
                && let Some(side) = number(i + 2)
            {
                sides.push(side);
                i += 2;
            }
            sizes.push(Size::Sides(sides));
        } else if let (Some(size), Some(first), false) = (named(i), number(i + 1), is_times(i + 2))
        {
            i += 1;
            sizes.push(match number(i + 1) {
                Some(second) if size(0) == Size::One(0) => Size::Sides(vec![first, second]),
                _ => size(first),
            });
        } else if let (Some(count), Some(size)) = (number(i), named(i + 1))
            && matches!(words[i + 1].as_str(), "rows" | "ranks" | "cols" | "columns" | "files")
        {
            i += 1;
            sizes.push(size(count));
        }
        i += 1;
    }
    sizes
}
