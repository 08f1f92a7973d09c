//! From what the reader made of a text to the grid that is to be completed.

use crate::board::Board;
use crate::error::{Result, refuse};
use crate::magic::MagicError;
use crate::notation::{Flaw, Form, Reading};
use crate::puzzle::PuzzleError;

/// The numbers of an 8×8 grid in reading order, with 0 for a blank. Gaps and repeats stay as they
/// were typed.
pub fn numbers_of(reading: &Reading) -> Result<Vec<u32>> {
    let route = &reading.route;
    let board = &route.board;
    if board.sides() != Board::chess().sides() {
        refuse!(MagicError::CompletionOnOtherBoard { board: board.clone() });
    }
    if let Some(&hole) = board.holes().first() {
        refuse!(MagicError::CompletionWithHole { hole });
    }
    if board.wraps() != 0 {
        refuse!(MagicError::CompletionWithWrapping);
    }
    let is_numbering = matches!(reading.how.form, Form::Grid { .. })
        && !matches!(reading.flaw, Some(Flaw::NumberUnfit { .. }));
    if !reading.is_whole() && !is_numbering {
        refuse!(PuzzleError::NoOrder { flaw: reading.flaw_text().unwrap_or_default() });
    }
    if let Some(numbers) = &reading.numbers {
        return Ok(numbers.clone());
    }
    let numbers = route.numbers();
    for (again, &cell) in (1..).zip(&route.cells) {
        let first = numbers[cell as usize];
        if first != again {
            refuse!(MagicError::CompletionWithRevisit { cell, first, again });
        }
    }
    Ok(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Symmetry;
    use crate::notation::{Hints, read};
    use crate::tour::beverley;
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{RngCore, SeedableRng};

    fn numbers_in(text: &str) -> Result<Vec<u32>> {
        let readings = read(text.as_bytes(), &Hints::default())?;
        assert_eq!(readings.len(), 1, "{text}");
        numbers_of(&readings[0])
    }

    fn typed(numbers: &[u32], blank: &str, between: &str) -> String {
        let cell = |&number: &u32| {
            format!("{:>2}", if number == 0 { blank.to_owned() } else { number.to_string() })
        };
        numbers
            .chunks(8)
            .map(|rank| Vec::from_iter(rank.iter().map(cell)).join(between) + "\n")
            .collect()
    }

    #[test]
    fn a_sparse_grid_is_kept_as_typed() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut kept = vec![0, u64::MAX];
        kept.extend((0..64).flat_map(|i| {
            [1 << i, (1 << i) - 1, u64::MAX << i, !(0x0101_0101_0101_0101 << (i % 8))]
        }));
        kept.extend((0..400).map(|i| (0..=i % 5).fold(u64::MAX, |set, _| set & random.next_u64())));
        for (&set, symmetry) in kept.iter().zip(Symmetry::all().cycle()) {
            let tour = beverley().transformed(symmetry).numbers();
            let by_cell: Vec<u32> =
                (0..).zip(&tour).map(|(cell, &n)| n * (set >> cell & 1) as u32).collect();
            let by_number: Vec<u32> =
                tour.iter().map(|&n| n * (set >> (n - 1) & 1) as u32).collect();
            for numbers in [by_cell, by_number] {
                // A lone 0 is the start of a tour that is numbered from 0.
                let zeros = (set.count_zeros() > 1).then_some(("0", " "));
                for (blank, between) in [(".", " "), (".", ",")].into_iter().chain(zeros) {
                    let text = typed(&numbers, blank, between);
                    assert_eq!(numbers_in(&text).as_ref(), Ok(&numbers), "\n{text}");
                }
            }
        }
    }

    #[test]
    fn other_boards_are_refused() {
        let mut numbers = vec![0; 64];
        numbers[1..4].copy_from_slice(&[10, 21, 30]);
        for (text, cause) in [
            ("1 4 7 10\n8 11 2 5\n3 6 9 12".to_owned(), "3×4"),
            (typed(&numbers, ".", " ").replace("21", " X"), "c8 is marked as a hole"),
            ("a1 b3 c5 d7 f8 h7 f8".to_owned(), "f8 is visited twice, as 5 and as 7"),
        ] {
            let outcome = numbers_in(&text);
            assert!(
                outcome.as_ref().is_err_and(|error| error.to_string().contains(cause)),
                "{outcome:?}"
            );
        }
    }
}
