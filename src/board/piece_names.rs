//! A piece as text: `knight+wazir` to be read back, and `whirling knight` for prose.

use super::{BoardError, Leap, Piece};
use crate::error::{Error, Result, refuse};
use std::fmt;
use std::str::FromStr;

/// The named leapers, as tabulated by Di Pietro and Ripà after Dickins.
pub const LEAPERS: [(&str, Leap); 14] = [
    ("wazir", (0, 1)),
    ("ferz", (1, 1)),
    ("dabbaba", (0, 2)),
    ("knight", (1, 2)),
    ("alfil", (2, 2)),
    ("threeleaper", (0, 3)),
    ("camel", (1, 3)),
    ("zebra", (2, 3)),
    ("tripper", (3, 3)),
    ("fourleaper", (0, 4)),
    ("giraffe", (1, 4)),
    ("stag", (2, 4)),
    ("antelope", (3, 4)),
    ("commuter", (4, 4)),
];

/// The compounds that have names of their own.
pub const COMPOUNDS: [(&str, [Leap; 2]); 3] =
    [("king", [(0, 1), (1, 1)]), ("gnu", [(1, 2), (1, 3)]), ("fiveleaper", [(0, 5), (3, 4)])];

/// The other pieces that have names, each with its definition. The silver and the gold are shogi's.
pub const OTHER_PIECES: [(&str, &str); 6] = [
    ("rook", "wazir-rider"),
    ("bishop", "ferz-rider"),
    ("queen", "wazir-rider+ferz-rider"),
    ("nightrider", "knight-rider"),
    ("silver", "ferz+wazir-up"),
    ("gold", "wazir+ferz-up"),
];

/// What follows the name of a leap that is made once, that is repeated, and that only goes up.
const ENDINGS: [&str; 3] = ["", "-rider", "-up"];

impl Piece {
    /// The piece as prose writes it: `knight`, `Euclidean zebra`, `(2,5)-leaper`.
    pub fn title(&self) -> String {
        let whirling = if self.whirls() { "whirling " } else { "" };
        let rule = if self.is_euclidean() { "Euclidean " } else { "" };
        let name = self.spell(|(a, b)| format!("({a},{b})-leaper"));
        format!("{whirling}{rule}{}", name.replace("-leaper-rider", "-rider"))
    }

    fn spell(&self, unnamed: fn(Leap) -> String) -> String {
        if let Some([first, second]) = self.by_turns() {
            return format!("{}/{}", first.spell(unnamed), second.spell(unnamed));
        }
        let mut parts = Vec::new();
        for (leaps, ending) in [self.leaps(), self.rides(), self.upward()].iter().zip(ENDINGS) {
            let compound = COMPOUNDS.iter().find(|named| ending.is_empty() && named.1 == **leaps);
            parts.extend(compound.map(|named| named.0.to_owned()));
            for &leap in leaps.iter().filter(|_| compound.is_none()) {
                let named = LEAPERS.iter().find(|named| named.1 == leap);
                parts.push(named.map_or_else(|| unnamed(leap), |named| named.0.into()) + ending);
            }
        }
        let name = |text: String| {
            OTHER_PIECES.iter().find(|named| named.1 == text).map_or(text, |named| named.0.into())
        };
        name(parts.join("+")).split('+').map(|part| name(part.into())).collect::<Vec<_>>().join("+")
    }
}

/// Its moves, as [`FromStr`] reads them. The Euclidean rule and whirling are options of their own.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(|(a, b)| format!("{a},{b}")))
    }
}

/// Adds one term of a sum to the lists of leaps, which are in the order of [`ENDINGS`].
fn add_term(lists: &mut [Vec<Leap>; 3], text: &str) -> Result<()> {
    let name = match text.trim().to_ascii_lowercase().as_str() {
        "hidato" | "hidoku" => "king".into(),
        "numbrix" => "wazir".into(),
        name => name.to_owned(),
    };
    if let Some((_, sum)) = OTHER_PIECES.iter().find(|named| named.0 == name) {
        return sum.split('+').try_for_each(|term| add_term(lists, term));
    }
    let kind = ENDINGS.iter().rposition(|ending| name.ends_with(ending)).unwrap_or(0);
    let name = &name[..name.len() - ENDINGS[kind].len()];
    let pair = name.trim_end_matches("-leaper").trim_matches(['(', ')']).split_once(',');
    if let Some((_, leap)) = LEAPERS.iter().find(|named| named.0 == name) {
        lists[kind].push(*leap);
    } else if let Some((_, compound)) = COMPOUNDS.iter().find(|named| named.0 == name) {
        lists[kind].extend(compound);
    } else if let Some((Ok(a), Ok(b))) = pair.map(|(a, b)| (a.trim().parse(), b.trim().parse())) {
        lists[kind].push((a, b));
    } else {
        refuse!(BoardError::NotAPiece { text: text.trim().into() });
    }
    Ok(())
}

/// Reads a name (`zebra`), the name of its puzzle (`hidato`), a pair (`2,3`), a sum (`knight+wazir`),
/// or two of those by turns (`knight/wazir`).
impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((first, second)) = text.split_once('/') {
            if second.contains('/') {
                refuse!(BoardError::CannotTakeTurns);
            }
            return Self::taking_turns([first.parse()?, second.parse()?]);
        }
        let mut lists = Default::default();
        text.split('+').try_for_each(|term| add_term(&mut lists, term))?;
        let [leaps, rides, upward] = lists;
        Self::compound(leaps, rides, upward)
    }
}
