//! What is known of a text without its font.

use super::{Picture, Shape};
use crate::words::{listed_all, quote};

/// About how wide it is in Helvetica, as a multiple of its size.
pub fn breadth(text: &str) -> f64 {
    let of_letter = |letter: char| match letter {
        ' ' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' | '.' | ',' | ':' | '’' | '-' | '(' | ')' => {
            0.3
        }
        'm' | 'w' | 'M' | 'W' => 0.86,
        // Accents stand over the letter before.
        '\u{300}'..='\u{36f}' => 0.0,
        // Chinese, Japanese, Korean and pictographs.
        '\u{2e80}'.. => 1.0,
        'A'..='Z' | 'Α'..='Ω' | 'Ѐ'..='Я' => 0.72,
        _ => 0.57,
    };
    text.chars().map(of_letter).sum()
}

/// Whether it is of Hebrew, Arabic or one of their neighbours.
pub fn runs_leftwards(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}')
}

/// "“क”, “ख” and 3 more".
pub fn named(letters: &[impl ToString]) -> String {
    const MOST_NAMED: usize = 12;
    let quoted = letters.iter().take(MOST_NAMED).map(|letter| quote(&letter.to_string()));
    let others = letters.len().saturating_sub(MOST_NAMED);
    listed_all(quoted.chain((others > 0).then(|| format!("{others} more"))))
}

impl Picture {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// Each character beyond ASCII, once, in the order of the picture.
    pub fn rare_letters(&self) -> Vec<char> {
        let mut letters = Vec::new();
        for letter in self.texts().flat_map(str::chars) {
            if !letter.is_ascii() && !letter.is_control() && !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        letters
    }
}
