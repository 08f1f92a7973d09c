//! The text in which every game outlasts the tab.

use super::game::Writing;
use super::kept::Kept;
use super::ladder;
use quarte::puzzle::Genre;

/// The first line of the kept text. `docs/methods/links.md` describes the rest.
const HEADING: &str = "quarte-puzzles 2";
/// Its games have no history, and are otherwise the same.
const FIRST_HEADING: &str = "quarte-puzzles 1";
/// Beyond so many games, the oldest that holds no unfinished work and is no rung is forgotten.
const MAX_GAMES: usize = 200;

/// How much an address says of its puzzle, from the least. A game is filed under the most telling
/// one at which it has been opened.
#[derive(PartialEq, PartialOrd)]
enum Origin {
    Link,
    Options,
    Day,
    Rung,
}

impl Origin {
    fn of(query: &str) -> Self {
        if ladder::is_rung(query) {
            Self::Rung
        } else if query.starts_with("day=") {
            Self::Day
        } else if query.starts_with("link=") {
            Self::Link
        } else {
            Self::Options
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Newest last.
    pub games: Vec<Kept>,
    /// Lines that could not be read, which are written back as they were.
    unread: Vec<String>,
}

impl Progress {
    /// `None` for any other text, such as a later version's, which must then be left alone.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        if ![HEADING, FIRST_HEADING].contains(&lines.next()?) {
            return None;
        }
        let mut progress = Self::default();
        for line in lines {
            match Kept::parse(line) {
                Some(game) => progress.games.push(game),
                None => progress.unread.push(line.into()),
            }
        }
        Some(progress)
    }

    pub fn to_text(&self) -> String {
        let lines = self.unread.iter().cloned().chain(self.games.iter().map(Kept::to_string));
        format!("{HEADING}\n{}", String::from_iter(lines.map(|line| line + "\n")))
    }

    pub fn game(&self, link: &str) -> Option<&Kept> {
        self.games.iter().find(|game| game.link == link)
    }

    pub fn has_solved(&self, query: &str) -> bool {
        self.games.iter().any(|game| game.is_solved && game.query == query)
    }

    /// The options under which a game that is opened with these belongs.
    pub fn home<'a>(&'a self, link: &str, query: &'a str) -> &'a str {
        match self.game(link) {
            Some(earlier) if Origin::of(&earlier.query) > Origin::of(query) => &earlier.query,
            _ => query,
        }
    }

    /// A puzzle once solved stays so, even if it is played again.
    pub fn keep(&mut self, mut game: Kept) {
        game.query = self.home(&game.link, &game.query).into();
        game.is_solved |= self.game(&game.link).is_some_and(|earlier| earlier.is_solved);
        self.games.retain(|other| other.link != game.link);
        let is_spare = |game: &Kept| {
            let is_finished = game.is_solved && game.history.is_empty();
            let holds_no_work = is_finished || game.writing == Writing::default();
            holds_no_work && Origin::of(&game.query) != Origin::Rung
        };
        if self.games.len() >= MAX_GAMES
            && let Some(oldest) = self.games.iter().position(is_spare)
        {
            self.games.remove(oldest);
        }
        self.games.push(game);
    }

    /// The options of the lowest rung that is not solved, or else of the top one.
    pub fn next_rung(&self, genre: Genre) -> &'static str {
        let rungs = ladder::rungs(genre);
        rungs.iter().find(|rung| !self.has_solved(rung.1)).unwrap_or(&rungs[rungs.len() - 1]).1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quarte::notation::link::puzzle as link;

    const FIRST: &str = include_str!("../../../tests/samples/puzzles-v1.txt");
    const SECOND: &str = include_str!("../../../tests/samples/puzzles-v2.txt");

    #[test]
    fn version_1_is_read_whole() {
        let progress = Progress::from_text(FIRST).unwrap();
        assert_eq!(progress.to_text(), FIRST.replace(FIRST_HEADING, HEADING));
        assert_eq!(progress.next_rung(Genre::Knight), "board=5x5&level=easy");
        assert_eq!(progress.games[1].writing.pencilled.len(), 2);
        assert!(progress.games.iter().all(|game| link::decode(&game.link).is_ok()));
    }

    #[test]
    fn version_2_is_read_and_written_back() {
        let progress = Progress::from_text(SECOND).unwrap();
        assert_eq!(progress.to_text(), SECOND);
        let steps = progress.games[1].steps();
        let noted = Writing { entries: Vec::new(), pencilled: vec![(11, 2)] };
        assert_eq!((steps.past.len(), &steps.past[1]), (3, &noted));
        assert_eq!(steps.future, [Writing::default()]);
    }

    #[test]
    fn what_cannot_be_read_is_never_dropped() {
        assert_eq!(Progress::from_text(&SECOND.replacen(" 2\n", " 21\n", 1)), None);
        assert_eq!(Progress::from_text("{}"), None);
        for line in ["link=p1.x at= entries=1:2,3 pencilled=", "link=p1.x at= timer=7", "?"] {
            let mut progress = Progress::from_text(&format!("{SECOND}{line}\n")).unwrap();
            progress.keep(Kept { link: "p1.x".into(), ..Kept::default() });
            assert!(progress.to_text().lines().any(|kept| kept == line), "{line}");
        }
    }

    #[test]
    fn old_solved_games_are_forgotten_but_not_the_ladder_nor_unfinished_ones() {
        let mut progress = Progress::from_text(FIRST).unwrap();
        let [solved, begun] = [0, 1].map(|place| progress.games[place].clone());
        for number in 0..2 * MAX_GAMES {
            progress.keep(Kept { link: format!("s{number}"), query: "x".into(), ..solved.clone() });
        }
        assert_eq!(progress.games.len(), MAX_GAMES);
        for number in 0..2 * MAX_GAMES {
            progress.keep(Kept { link: format!("b{number}"), query: "x".into(), ..begun.clone() });
        }
        assert!(progress.has_solved("board=3x4&level=easy") && progress.game("b0").is_some());
    }
}
