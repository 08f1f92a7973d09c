//! A text that is typed without hyphens, for a grid of syllables.

use crate::question::Question;
use crate::question::text::{self, Cut};
use std::collections::BTreeMap;

/// Steps, after which the text is left as it was typed.
const PATIENCE: u32 = 20_000;

struct Search<'a> {
    /// The keys of the text's letters.
    letters: &'a [String],
    /// Each syllable of the grid as such keys, with how many of it are not yet used.
    stock: Vec<(Vec<String>, usize)>,
    /// Where each syllable so far begins.
    starts: Vec<usize>,
    found: Vec<Vec<usize>>,
    steps: u32,
}

impl Search<'_> {
    fn go_on(&mut self, place: usize) {
        self.steps += 1;
        if place == self.letters.len() && self.stock.iter().all(|kind| kind.1 == 0) {
            self.found.push(self.starts.clone());
        }
        for kind in 0..self.stock.len() {
            let (syllable, left) = &self.stock[kind];
            if *left > 0 && self.steps < PATIENCE && self.letters[place..].starts_with(syllable) {
                let next = place + syllable.len();
                self.stock[kind].1 -= 1;
                self.starts.push(place);
                self.go_on(next);
                self.starts.pop();
                self.stock[kind].1 += 1;
            }
        }
    }
}

/// If the words do not fit as they are, but the grid's syllables make them up in just one way, they
/// get hyphens that show it.
pub fn with_syllables_marked(puzzle: Question) -> Question {
    if puzzle.words.len() > text::MAX_BYTES || !puzzle.syllables().is_empty() {
        return puzzle;
    }
    let keys =
        |text: &str| Vec::from_iter(Cut::Letters.apply(text).iter().map(|l| text::key(l.text)));
    let mut stock = BTreeMap::new();
    puzzle.letters.iter().for_each(|syllable| *stock.entry(keys(syllable)).or_default() += 1);
    let letters = &keys(&puzzle.words);
    let stock = stock.into_iter().collect();
    let mut search = Search { letters, stock, starts: Vec::new(), found: Vec::new(), steps: 0 };
    search.go_on(0);
    let ([starts], ..PATIENCE) = (&search.found[..], search.steps) else { return puzzle };
    let mut words = String::new();
    for (place, letter) in Cut::Letters.apply(&puzzle.words).iter().enumerate() {
        if place > 0 && starts.contains(&place) {
            words.push(if letter.starts_word { ' ' } else { '-' });
        }
        words += letter.text;
    }
    Question { words, ..puzzle }
}
