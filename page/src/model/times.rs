//! The timer's stored text: whether it is shown, and how long each game has been timed.
//! `docs/methods/links.md` describes it.

const HEADING: &str = "quarte-timer 1";
const SHOWN: &str = "shown";
/// Beyond so many games, the one that was timed longest ago is forgotten.
const MAX_GAMES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Times {
    pub is_shown: bool,
    /// Each game's link and seconds, newest last.
    games: Vec<(String, u32)>,
}

impl Times {
    /// `None` for any other text, such as a later version's, which must then be left alone.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        lines.next().filter(|&heading| heading == HEADING)?;
        let mut times = Self::default();
        for line in lines {
            match line.split_once(' ') {
                None if line == SHOWN => times.is_shown = true,
                Some((link, seconds)) => times.games.push((link.into(), seconds.parse().ok()?)),
                None => return None,
            }
        }
        Some(times)
    }

    pub fn to_text(&self) -> String {
        let shown = self.is_shown.then(|| format!("{SHOWN}\n"));
        let games = self.games.iter().map(|(link, seconds)| format!("{link} {seconds}\n"));
        format!("{HEADING}\n{}", String::from_iter(shown.into_iter().chain(games)))
    }

    pub fn seconds(&self, link: &str) -> u32 {
        self.games.iter().find(|game| game.0 == link).map_or(0, |game| game.1)
    }

    pub fn set(&mut self, link: &str, seconds: u32) {
        self.games.retain(|game| game.0 != link);
        self.games.push((link.into(), seconds));
        self.games.drain(..self.games.len().saturating_sub(MAX_GAMES));
    }
}

/// 0:07, 12:30, 1:02:03.
pub fn on_a_clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = include_str!("../../../tests/samples/timer-v1.txt");

    #[test]
    fn version_1_is_read_and_written_back_and_no_other_is() {
        let times = Times::from_text(FIRST).unwrap();
        assert_eq!((times.to_text().as_str(), times.is_shown), (FIRST, true));
        assert_eq!(on_a_clock(times.seconds("p1.AgMEAAABAQIAAAMAAQkGCwyMZvZ_")), "1:02:03");
        assert_eq!(Times::from_text(&FIRST.replace("timer 1", "timer 2")), None);
    }
}
