//! A text, cut into what the cells of a word tour hold. A letter is a whole grapheme cluster, so an
//! accent or a vowel sign never leaves its consonant.

use super::Question;
use crate::board::Cell;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Some twenty bytes for each cell of the largest puzzle.
pub const MAX_BYTES: usize = 20_000;
/// What may stand between two syllables of a word.
const SYLLABLE_MARKS: [char; 6] = ['-', '\u{2010}', '\u{ad}', '·', '|', '/'];
/// With fewer marks than this, a text only has a hyphenated word in it.
const FEWEST_SYLLABLE_MARKS: usize = 2;

/// What one cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Syllable<'a> {
    pub text: &'a str,
    pub starts_word: bool,
}

/// A way to cut a text. Spaces never take a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// Without the punctuation.
    Letters,
    /// At spaces and hyphens.
    Syllables,
    /// Letters and punctuation alike.
    Characters,
}

impl Cut {
    /// As far as the text alone shows.
    pub fn meant_by(text: &str) -> Self {
        let has_syllables = text.matches(SYLLABLE_MARKS).count() >= FEWEST_SYLLABLE_MARKS;
        if has_syllables { Self::Syllables } else { Self::Letters }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Letters => "letter",
            Self::Syllables => "syllable",
            Self::Characters => "character",
        }
    }

    pub fn apply(self, text: &str) -> Vec<Syllable<'_>> {
        let mut syllables = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || c.is_control()) {
            let mut parts = match self {
                Self::Letters | Self::Characters => Vec::from_iter(letters(word)),
                Self::Syllables => Vec::from_iter(word.split(SYLLABLE_MARKS).map(bare)),
            };
            parts.retain(|part| self == Self::Characters || !bare(part).is_empty());
            let syllable = |(place, text)| Syllable { text, starts_word: place == 0 };
            syllables.extend(parts.into_iter().enumerate().map(syllable));
        }
        syllables
    }
}

/// The grapheme clusters.
pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// Of the Latin, Arabic, Indic and East Asian scripts, with the marks that are not seen.
fn is_punctuation(c: char) -> bool {
    c.is_ascii_punctuation()
        || "¡¿«»·\u{ad}،؛؟۔।॥、。！，：；？（）\u{200b}\u{200e}\u{200f}\u{feff}".contains(c)
        || matches!(c, '\u{2010}'..='\u{206f}' | '\u{3008}'..='\u{3011}')
}

fn bare(text: &str) -> &str {
    text.trim_matches(is_punctuation)
}

/// Two cells hold the same if they have the same key. Capitals and punctuation make no difference,
/// nor does the way in which an accent is encoded.
pub fn key(letter: &str) -> String {
    let bare = bare(letter);
    if bare.is_empty() {
        return letter.into();
    }
    bare.to_lowercase().replace('ς', "σ").nfd().collect()
}

impl Question {
    /// The words, cut in the first way that gives each cell a part. Empty if none does.
    pub fn syllables(&self) -> Vec<Syllable<'_>> {
        let cuts = [Cut::Letters, Cut::Syllables, Cut::Characters];
        let fits = |parts: &Vec<_>| parts.len() == self.board.cell_count() as usize;
        cuts.into_iter().map(|cut| cut.apply(&self.words)).find(fits).unwrap_or_default()
    }

    /// Each cell with its letter.
    pub fn lettered(&self) -> impl Iterator<Item = (Cell, &str)> {
        self.board.cells().zip(self.letters.iter().map(String::as_str))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(text: &str, cells: u32) -> String {
        let board = crate::board::Board::rectangle(1, cells).unwrap();
        let question = Question { words: text.into(), ..Question::new(board) };
        Vec::from_iter(question.syllables().iter().map(|part| part.text)).join(" ")
    }

    #[test]
    fn the_number_of_cells_tells_how_a_text_is_cut() {
        assert_eq!(cut("Rös-sel, go!", 8), "R ö s s e l g o");
        assert_eq!(cut("Rös-sel, go!", 3), "Rös sel go");
        assert_eq!(cut("Rös-sel, go!", 11), "R ö s - s e l , g o !");
        assert_eq!(cut("Rös-sel, go!", 9), "");
    }

    #[test]
    fn a_letter_is_a_whole_cluster() {
        assert_eq!(cut("सेना लीली।", 4), "से ना ली ली");
        assert_eq!(cut("e\u{301}👩‍👩‍👧🇳🇱马。", 4), "e\u{301} 👩‍👩‍👧 🇳🇱 马");
    }

    #[test]
    fn capitals_and_punctuation_make_no_difference() {
        assert_eq!([key("Mund."), key("Σ"), key("!")], [key("MUND"), key("ς"), "!".into()]);
        assert_eq!([key("É"), key("ệ")], [key("e\u{301}"), key("ê\u{323}")]);
        assert_ne!(key("é"), key("e"));
    }
}
