//! The terms that the page uses, each defined in one sentence.

pub struct Term {
    pub name: &'static str,
    /// How prose writes it, in lower case and in the singular. The first names it in an address.
    pub spellings: &'static [&'static str],
    pub definition: &'static str,
}

pub const TERMS: &[Term] = &[
    Term {
        name: "tour",
        spellings: &["tour"],
        definition: "A route that visits every cell of a board exactly once.",
    },
    Term {
        name: "closed",
        spellings: &["closed", "open"],
        definition: "A tour is closed if one more move leads from its last cell to \
                     its first, and open if not.",
    },
    Term {
        name: "rank and file",
        spellings: &["rank", "file"],
        definition: "A rank is a row of the board, and a file is a column.",
    },
    Term {
        name: "leaper",
        spellings: &["leaper"],
        definition: "A piece that jumps a fixed number of cells one way and a fixed number the \
                     other, as the knight jumps 1 and 2.",
    },
    Term {
        name: "wazir",
        spellings: &["wazir"],
        definition: "A piece that steps one cell up, down, left or right, as in Numbrix, or \
                     to any hexagon that touches.",
    },
    Term {
        name: "king",
        spellings: &["king"],
        definition: "A piece that steps one cell in any of the eight directions, as in Hidato.",
    },
    Term {
        name: "rider",
        spellings: &["rider", "nightrider"],
        definition: "A piece that may repeat its leap along a line, as the rook repeats the \
                     wazir’s and the nightrider the knight’s, over any cell but a hole.",
    },
    Term {
        name: "silver",
        spellings: &["silver"],
        definition: "A piece from shogi that steps one cell diagonally, or one straight up the \
                     board but never straight down.",
    },
    Term {
        name: "by turns",
        spellings: &["by turns"],
        definition: "Two pieces move by turns, as in knight/wazir, if each makes every other move.",
    },
    Term {
        name: "whirling",
        spellings: &["whirling"],
        definition: "A piece is whirling if its every move goes anticlockwise about the middle of \
                     the board.",
    },
    Term {
        name: "cylinder and torus",
        spellings: &["torus", "cylinder"],
        definition: "A cylinder is a board with one pair of opposite edges joined, and a torus \
                     has both pairs joined.",
    },
    Term {
        name: "Möbius strip and Klein bottle",
        spellings: &["klein bottle", "möbius strip"],
        definition: "A Möbius strip has its left edge joined to its right upside down, and a \
                     Klein bottle also has its top joined to its bottom.",
    },
    Term {
        name: "surface",
        spellings: &["surface", "net"],
        definition: "The squares on the outside of a box, which are drawn unfolded, as its net.",
    },
    Term {
        name: "directed",
        spellings: &["directed"],
        definition: "A directed tour is run one way, so a tour and its reversal count as two.",
    },
    Term {
        name: "diagram",
        spellings: &["diagram"],
        definition: "A tour as a line on a fixed board, without its direction or, if it is closed, \
                     its start.",
    },
    Term {
        name: "distinct",
        spellings: &["distinct"],
        definition: "Tours are distinct if no turn or reflection of the board makes \
                     one into the other.",
    },
    Term {
        name: "symmetric",
        spellings: &["symmetric", "centrosymmetric"],
        definition: "A tour is symmetric if a turn or a reflection of the board \
                     leaves its picture as it was.",
    },
    Term {
        name: "Warnsdorff’s rule",
        spellings: &["warnsdorff’s rule"],
        definition: "Always move to the free cell that has the fewest exits.",
    },
    Term {
        name: "outer and inner",
        spellings: &["outer", "inner"],
        definition: "On a board of four ranks, the top and bottom ranks are outer, \
                     and the other two are inner.",
    },
    Term {
        name: "domino set",
        spellings: &["domino set"],
        definition: "One of the two zigzags of dominoes into which a board of four \
                     ranks divides.",
    },
    Term {
        name: "half-tour",
        spellings: &["half-tour"],
        definition: "A route through every cell of one domino set, from an outer \
                     cell to an inner one.",
    },
    Term {
        name: "link",
        spellings: &["link"],
        definition: "The move that joins one part of a tour to the next, such as its \
                     two half-tours.",
    },
    Term {
        name: "dual",
        spellings: &["dual"],
        definition: "The half-tour that crosses the same files as another, in the \
                     opposite order.",
    },
    Term {
        name: "braid",
        spellings: &["braid"],
        definition: "The moves that plait along two neighbouring ranks or files, at \
                     an edge of the board.",
    },
    Term {
        name: "edge-hugging",
        spellings: &["edge-hugging"],
        definition: "A tour of four ranks is edge-hugging if it keeps to the braid round the edge \
                     for all but one move, or all but three on a board of even length.",
    },
    Term {
        name: "magic",
        spellings: &["magic"],
        definition: "A tour is magic if its move numbers have one sum in every rank, \
                     and one in every file.",
    },
    Term {
        name: "semi-magic",
        spellings: &["semi-magic"],
        definition: "A tour is semi-magic if its ranks all have one sum, or its \
                     files do, but not both.",
    },
    Term {
        name: "quarte",
        spellings: &["quarte"],
        definition: "A chain of four cells of a tour: numbers 1 to 4, or 5 to 8, and \
                     so on.",
    },
    Term {
        name: "regular",
        spellings: &["regular", "regular quarte"],
        definition: "A quarte is regular if it takes one cell from each rank and \
                     each file of a 4×4 quarter of the board.",
    },
    Term {
        name: "square, diamond and beverley",
        spellings: &["square", "diamond", "beverley"],
        definition: "The three shapes of a regular quarte, of which only the \
                     beverley cannot be closed into a ring.",
    },
    Term {
        name: "quad",
        spellings: &["quad"],
        definition: "Four regular quartes that together fill a quarter of the \
                     chessboard.",
    },
    Term {
        name: "matrix",
        spellings: &["matrix", "matrice"],
        definition: "Sixteen quartes that fill the chessboard, without the moves that would link \
                     them into a tour.",
    },
    Term {
        name: "X and N",
        spellings: &["x", "n"],
        definition: "When each move number is written as $4x + n$, with $n$ from 1 to 4, $X$ and \
                     $N$ are the sums of $x$ and of $n$ along a line.",
    },
    Term {
        name: "contraparallel",
        spellings: &["contraparallel"],
        definition: "Two chains are contraparallel if they cross the same files, or \
                     the same ranks, in opposite orders.",
    },
    Term {
        name: "form",
        spellings: &["form"],
        definition: "A numbering that makes a tour magic, where turning, reflecting or reversing \
                     it makes no new one.",
    },
    Term {
        name: "class",
        spellings: &["class"],
        definition: "How far apart a magic tour’s ends are, where 27 means two cells one way and \
                     seven the other; or 00 if it is magic from several starts.",
    },
    Term {
        name: "hypercube",
        spellings: &["hypercube"],
        definition: "A board two cells long in each of its dimensions, whose cells \
                     are named by words of 0s and 1s.",
    },
    Term {
        name: "Euclidean",
        spellings: &["euclidean"],
        definition: "Under the Euclidean rule a leaper may make any jump of its own \
                     length, however many coordinates change.",
    },
    Term {
        name: "Gray code",
        spellings: &["gray code"],
        definition: "An order of all the words of 0s and 1s in which each differs \
                     from the last in one place.",
    },
];

/// Words that mean nothing to a newcomer, and only one thing in the page. They are linked unasked.
const JARGON: [&str; 12] = [
    "centrosymmetric",
    "diagram",
    "directed",
    "distinct",
    "edge-hugging",
    "euclidean",
    "half-tour",
    "nightrider",
    "quarte",
    "symmetric",
    "wazir",
    "whirling",
];

/// The term that a word stands for, if it is one that is linked wherever it is first met.
pub fn jargon(word: &str) -> Option<&'static Term> {
    let is_the_project = word == "Quarte";
    let singular = word.strip_suffix('s').unwrap_or(word).to_ascii_lowercase();
    term(word).filter(|_| !is_the_project && JARGON.contains(&singular.as_str()))
}

/// The term that a word of prose stands for, in either case or number.
pub fn term(word: &str) -> Option<&'static Term> {
    let word = word.to_ascii_lowercase();
    let is_it = |&spelling: &&str| word == spelling || word.strip_suffix('s') == Some(spelling);
    TERMS.iter().find(|term| term.spellings.iter().any(is_it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_leads_to_its_own_term_and_one_sentence() {
        for entry in TERMS {
            assert!(entry.spellings.iter().all(|word| term(word).unwrap().name == entry.name));
            assert_eq!(entry.definition.matches('.').count(), 1, "{}", entry.name);
        }
        assert_eq!(term("Matrices").unwrap().name, "matrix");
        assert!(term("tourney").is_none());
        assert!(JARGON.iter().all(|word| jargon(word).is_some()));
        assert!(jargon("Quarte").or(jargon("open")).is_none());
    }
}
