//! What a count is of: its question, and the columns of its table.

use crate::board::Shape;
use crate::count::frontier::Column;
use crate::count::{Family, Request};
use crate::question::{Question, Turn};
use crate::words::listed_all;

impl Column {
    /// Its field in the JSON. For a symmetry, it is the value of the option too.
    pub fn key(self) -> &'static str {
        match self {
            Self::All => "diagrams",
            Self::Having(turn) => turn.name(),
            Self::Distinct => "geometric",
        }
    }

    /// A heading, and what is under it.
    pub fn title(self) -> (&'static str, &'static str) {
        match self {
            Self::All => ("All", "Every diagram."),
            Self::Having(Turn::Half) => ("Half-turn", "They look the same upside down."),
            Self::Having(Turn::Eulerian) => {
                ("Eulerian", "Of those, the turn carries the tour along itself.")
            }
            Self::Having(Turn::Bergholtian) => ("Bergholtian", "Of those, the turn reverses it."),
            Self::Having(Turn::Quarter) => ("Quarter-turn", "They look the same from each side."),
            Self::Having(Turn::Mirror) => {
                ("Mirror", "They look the same left for right, or top for bottom.")
            }
            Self::Distinct => {
                ("Distinct", "A tour, its rotations and its reflections count as one.")
            }
        }
    }
}

impl Request {
    /// "closed distinct tours of the knight on 6×6, with a quarter turn".
    pub fn subject(&self, is_one: bool) -> String {
        let family = match self.families[0] {
            Family::Diagrams if self.question.is_one_way() => "directed ",
            Family::Diagrams => "",
            Family::Directed => "directed ",
            Family::Geometric => "distinct ",
            Family::Symmetric => "distinct centrosymmetric ",
            Family::EdgeHugging => "distinct edge-hugging ",
            Family::SquaresAndDiamonds => "distinct squares-and-diamonds ",
        };
        self.question.in_words(&format!("{family}{}", if is_one { "tour" } else { "tours" }))
    }

    /// [`Self::subject`], for a range: "closed tours of the knight on 6×n".
    pub fn range_subject(&self) -> String {
        let board = &self.question.board;
        let own = board.description();
        let mut any = board.in_words("n");
        if self.grows_every_side {
            any = any.replace(&format!("{}×", self.last_side()), "n×");
        }
        // A plain box goes by its sides alone.
        let bare = any.strip_prefix("the ").and_then(|name| name.strip_suffix(" board"));
        let mut boards = bare.unwrap_or(&any).to_owned();
        // A whirling piece leaves out a centre unasked.
        let centre = board.central_cell().filter(|_| self.question.piece.whirls());
        let holes = board.taken_out().into_iter().filter(|&hole| Some(hole) != centre);
        let holes = listed_all(holes.map(|hole| board.name(hole)));
        if !holes.is_empty() {
            boards += &format!(" without {holes}");
        }
        self.question.naming_corners(&self.subject(false).replacen(&own, &boards, 1))
    }

    /// [`Question::tags`], as they hold on every board of its range.
    pub fn tags(&self) -> Vec<String> {
        self.question.tags().iter().map(|tag| self.for_every_board(tag)).collect()
    }

    pub(super) fn for_every_board(&self, text: &str) -> String {
        if self.from.is_some() { self.question.naming_corners(text) } else { text.into() }
    }

    /// The name of its board without the length, as in `5x` or `triangle:`.
    pub fn across(&self) -> String {
        let board = &self.question.board;
        let shape = board.shape();
        let (name, sides) = match shape {
            Shape::Box => (String::new(), board.sides()),
            _ => (format!("{}:", shape.name()), shape.measures()),
        };
        name + &String::from_iter(sides[..sides.len() - 1].iter().map(|side| format!("{side}x")))
    }

    /// A name for a column of a range, from that of its family: "closed half-turn diagrams".
    pub fn column_name(&self, family: &str) -> String {
        let Question { piece, closed, symmetry, .. } = &self.question;
        let mut name = String::new();
        if *closed {
            name += "closed ";
        }
        match symmetry.map(|turn| (turn, Column::Having(turn).title().0)) {
            Some((Turn::Eulerian | Turn::Bergholtian, title)) => name += &format!("{title} "),
            Some((_, title)) => name += &format!("{} ", title.to_lowercase()),
            None => {}
        }
        name += family;
        if !piece.is_knight() || piece.is_euclidean() {
            name += &format!(" of the {}", piece.title());
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use crate::command::count::Count;
    use crate::options::Options;

    #[test]
    fn a_range_and_its_column_say_which_tours_they_count() {
        for (query, subject, column) in [
            ("6x1..20&closed", "closed tours of the knight on 6×n", "closed diagrams"),
            (
                "6x1..20&closed&symmetry=half",
                "closed tours of the knight on 6×n, unchanged by the half turn",
                "closed half-turn diagrams",
            ),
            (
                "3x1..9&piece=wazir&wrap=ranks&symmetry=mirror",
                "tours of the wazir on the 3×n cylinder, unchanged by the reflection in a median",
                "mirror diagrams of the wazir",
            ),
        ] {
            let request = Count::request(&Options::from_query(&format!("board={query}"))).unwrap();
            assert_eq!(request.range_subject(), subject);
            assert_eq!(request.column_name("diagrams"), column);
        }
    }
}
