//! The puzzles that are offered to a newcomer, and the text in which every game outlasts the tab.

use super::game::Writing;
use crate::error::{PuzzleError, Result};
use crate::options::Options;
use crate::puzzle::Clue;

/// The first line of the kept text. `docs/puzzles.md` describes the rest.
const HEADING: &str = "quarte-puzzles 1";
/// The oldest games are forgotten, except those of the ladder.
const MAX_GAMES: usize = 200;

/// Each rung's label and options.
pub const LADDER: [(&str, &str); 7] = [
    ("3×4", "board=3x4&level=easy"),
    ("5×5", "board=5x5&level=easy"),
    ("6×6", "board=6x6&level=easy"),
    ("6×6, medium", "board=6x6&level=medium"),
    ("7×7, medium", "board=7x7&level=medium"),
    ("8×8, medium", "board=8x8&level=medium"),
    ("8×8, hard", "board=8x8&level=hard"),
];

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// The options of the puzzle of a day, written as 2027-01-31.
pub fn of_the_day(day: &str) -> Result<Options> {
    let parts: Option<Vec<u32>> = day.trim().split('-').map(|part| part.parse().ok()).collect();
    let not_a_day = || Err(PuzzleError::NotADay { text: day.into() }.into());
    let Some(&[year @ 1000..=9999, month @ 1..=12, date @ 1..=31]) = parts.as_deref() else {
        return not_a_day();
    };
    if date > days_in(year, month) {
        return not_a_day();
    }
    Ok(Options::from_query(&format!("board=8x8&level=medium&seed={year}{month:02}{date:02}")))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    /// The puzzle's link.
    pub link: String,
    /// The options of the address at which it was played.
    pub query: String,
    pub is_solved: bool,
    pub writing: Writing,
}

/// Newest last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(pub Vec<Kept>);

fn clues_text(clues: &[Clue]) -> String {
    Vec::from_iter(clues.iter().map(|(cell, number)| format!("{cell}:{number}"))).join(",")
}

fn clues_in(text: &str) -> Vec<Clue> {
    let clue = |pair: &str| {
        let (cell, number) = pair.split_once(':')?;
        cell.parse().ok().zip(number.parse().ok())
    };
    text.split(',').filter_map(clue).collect()
}

impl Progress {
    /// `None` for a text of another version, which is then left alone.
    pub fn from_text(text: &str) -> Option<Self> {
        let game = |line: &str| {
            let field = |name: &str| line.split(' ').find_map(|word| word.strip_prefix(name));
            Some(Kept {
                link: field("link=")?.into(),
                query: field("at=")?.into(),
                is_solved: field("solved").is_some(),
                writing: Writing {
                    entries: clues_in(field("entries=")?),
                    pencilled: clues_in(field("pencilled=")?),
                },
            })
        };
        let body = text.strip_prefix(HEADING)?.strip_prefix('\n')?;
        Some(Self(body.lines().filter_map(game).collect()))
    }

    pub fn to_text(&self) -> String {
        let line = |Kept { link, query, is_solved, writing }: &Kept| {
            format!(
                "link={link} at={query} entries={} pencilled={}{}\n",
                clues_text(&writing.entries),
                clues_text(&writing.pencilled),
                if *is_solved { " solved" } else { "" }
            )
        };
        format!("{HEADING}\n{}", String::from_iter(self.0.iter().map(line)))
    }

    pub fn game(&self, link: &str) -> Option<&Kept> {
        self.0.iter().find(|game| game.link == link)
    }

    pub fn has_solved(&self, query: &str) -> bool {
        self.0.iter().any(|game| game.is_solved && game.query == query)
    }

    /// A puzzle once solved stays so, even if it is played again.
    pub fn keep(&mut self, mut game: Kept) {
        let is_rung = |game: &Kept| LADDER.iter().any(|rung| rung.1 == game.query);
        if let Some(earlier) = self.game(&game.link) {
            game.is_solved |= earlier.is_solved;
            if is_rung(earlier) {
                game.query.clone_from(&earlier.query);
            }
        }
        self.0.retain(|other| other.link != game.link);
        if game.is_solved || game.writing != Writing::default() {
            self.0.push(game);
        }
        let oldest = self.0.iter().position(|game| !is_rung(game));
        if let Some(oldest) = oldest.filter(|_| self.0.len() > MAX_GAMES) {
            self.0.remove(oldest);
        }
    }

    /// The options of the lowest rung that is not solved, or else of the top one.
    pub fn next_rung(&self) -> &'static str {
        let mut queries = LADDER.iter().map(|rung| rung.1);
        queries.find(|query| !self.has_solved(query)).unwrap_or(LADDER[LADDER.len() - 1].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::link;

    const SAMPLE: &str = include_str!("../../tests/samples/puzzles-v1.txt");

    #[test]
    fn version_1_is_read_and_written_back() {
        let progress = Progress::from_text(SAMPLE).unwrap();
        assert_eq!(progress.to_text(), SAMPLE);
        assert_eq!(progress.next_rung(), LADDER[1].1);
        assert_eq!(progress.0[1].writing.pencilled.len(), 2);
        assert!(progress.0.iter().all(|game| link::decode(&game.link).is_ok()));
        assert_eq!(Progress::from_text(&SAMPLE.replacen(" 1\n", " 12\n", 1)), None);
    }

    #[test]
    fn old_games_are_forgotten_but_the_ladder_is_not() {
        let mut progress = Progress::from_text(SAMPLE).unwrap();
        let other = progress.0[1].clone();
        for number in 0..2 * MAX_GAMES {
            progress.keep(Kept { link: number.to_string(), query: "x".into(), ..other.clone() });
        }
        assert_eq!(progress.0.len(), MAX_GAMES);
        assert!(progress.has_solved(LADDER[0].1));
    }

    #[test]
    fn a_day_is_a_seed() {
        assert_eq!(of_the_day("2027-01-31").unwrap().seed(), Ok(20270131));
        assert!(of_the_day("2028-02-29").is_ok());
        for day in ["2027-13-01", "2027-02-29", "2027-04-31"] {
            assert_eq!(of_the_day(day).unwrap_err().kind(), "not-a-day");
        }
    }
}
