//! A game in one tab. All tabs share the stored game: each catches up with it before a move, and
//! stores the move at once.

use super::Model;
use super::game::{Game, Move, Writing};
use super::kept::{History, Kept};
use super::progress::Progress;
use quarte::notation::link::puzzle as link;
use quarte::question::Question;
use std::rc::Rc;

pub struct Sitting {
    pub game: Game,
    link: String,
    /// The options under which the game is filed, such as its rung's or its day's.
    pub home: String,
    /// The stored game, as this tab last read or wrote it.
    seen: Option<Kept>,
}

impl Sitting {
    /// `query` is that of the address at which the puzzle is opened.
    pub fn new(puzzle: Rc<Question>, query: &str, progress: &Progress) -> Self {
        let link = link::encode(&puzzle);
        let home = progress.home(&link, query).into();
        let game = Game::new(puzzle, &Writing::default());
        let mut sitting = Self { game, link, home, seen: None };
        sitting.catch_up(progress);
        sitting
    }

    /// The stored game under its new home, if it was begun at a less telling address.
    pub fn refiled(&self) -> Option<Kept> {
        let kept = self.seen.as_ref().filter(|kept| kept.query != self.home)?;
        Some(Kept { query: self.home.clone(), ..kept.clone() })
    }

    /// Takes up what another tab has stored since.
    pub fn catch_up(&mut self, progress: &Progress) {
        if let Some(kept) = progress.game(&self.link)
            && self.seen.as_ref() != Some(kept)
        {
            self.game.resume(&kept.writing, &kept.steps());
            self.seen = Some(kept.clone());
        }
    }

    /// Returns what is to be stored, if the move has changed that.
    pub fn play(&mut self, action: Move) -> Option<Kept> {
        let before = self.game.writing.clone();
        self.game.apply(action);
        let Game { writing, steps, .. } = &self.game;
        if *writing == before {
            return None;
        }
        let is_solved = self.game.finished().is_some();
        Some(Kept {
            link: self.link.clone(),
            query: self.home.clone(),
            is_solved,
            writing: writing.clone(),
            history: if is_solved { History::default() } else { History::of(steps, writing) },
        })
    }

    /// For when storage has taken this tab's game.
    pub fn has_stored(&mut self, progress: &Progress) {
        self.seen = progress.game(&self.link).cloned();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::clues::puzzle_in;
    use crate::model::steps::Way;

    const UNDO: Move = Move::Travel(Way::Undo);
    /// The cells that solve the puzzle, in order.
    const SOLUTION: [u32; 9] = [6, 8, 1, 9, 2, 4, 10, 3, 5];

    /// A browser's storage, which holds only text.
    struct Browser(String);

    impl Browser {
        fn new() -> Self {
            Self(Progress::default().to_text())
        }

        fn progress(&self) -> Progress {
            Progress::from_text(&self.0).unwrap()
        }

        fn open(&self, query: &str) -> Sitting {
            let puzzle = puzzle_in("1 . . .\n. . . 5\n. . . 12").unwrap();
            Sitting::new(puzzle.into(), query, &self.progress())
        }

        fn play(&mut self, tab: &mut Sitting, moves: &[Move]) {
            for &action in moves {
                let mut progress = self.progress();
                tab.catch_up(&progress);
                if let Some(kept) = tab.play(action) {
                    progress.keep(kept);
                    self.0 = progress.to_text();
                    tab.has_stored(&progress);
                }
            }
        }
    }

    #[test]
    fn undo_and_redo_are_the_same_after_a_reload() {
        let moves = [
            Move::SetPencil(true),
            Move::Pick(6),
            Move::Pick(2),
            Move::SetPencil(false),
            Move::Pick(6),
            Move::Pick(8),
            Move::Erase(6),
            Move::Restart,
            UNDO,
            UNDO,
        ];
        let mut browser = Browser::new();
        let mut tab = browser.open("link=p1");
        for action in moves {
            browser.play(&mut tab, &[action]);
            let reloaded = browser.open("link=p1").game;
            assert_eq!((&reloaded.writing, &reloaded.steps), (&tab.game.writing, &tab.game.steps));
        }
    }

    #[test]
    fn two_tabs_play_one_game() {
        let mut browser = Browser::new();
        let [mut one, mut other] = [browser.open("link=p1"), browser.open("link=p1")];
        browser.play(&mut one, &[6, 8].map(Move::Pick));
        browser.play(&mut other, &[11, 5].map(Move::Pick));
        browser.play(&mut one, &[Move::Write((1, 4))]);
        assert_eq!(browser.open("link=p1").game.writing.entries, [(6, 2), (8, 3), (5, 11), (1, 4)]);
        browser.play(&mut other, &[Move::Restart]);
        browser.play(&mut one, &[UNDO]);
        assert_eq!(one.game.writing.entries.len(), 4);
    }

    #[test]
    fn moves_that_storage_refused_are_not_taken_back() {
        let mut browser = Browser::new();
        let mut tab = browser.open("link=p1");
        browser.play(&mut tab, &[Move::Pick(6)]);
        tab.play(Move::Pick(8));
        tab.catch_up(&browser.progress());
        assert_eq!(tab.game.writing.entries.len(), 2);
    }

    #[test]
    fn a_game_that_is_resumed_by_its_link_is_still_its_days_or_its_rungs() {
        for home in ["day=2027-01-31", "board=3x4&level=easy", "board=3x4&seed=9"] {
            let mut browser = Browser::new();
            browser.play(&mut browser.open(home), &[Move::Pick(6)]);
            let mut resumed = browser.open("link=p1");
            assert_eq!(resumed.home, home);
            browser.play(&mut resumed, &SOLUTION.map(Move::Pick)[1..]);
            assert!(browser.progress().has_solved(home));
        }
    }

    #[test]
    fn a_game_begun_at_its_link_is_refiled_under_its_day() {
        let mut browser = Browser::new();
        browser.play(&mut browser.open("link=p1"), &SOLUTION.map(Move::Pick));
        assert_eq!(browser.open("link=p1").refiled(), None);
        let refiled = browser.open("day=2027-01-31").refiled().unwrap();
        assert!(refiled.is_solved && refiled.query == "day=2027-01-31");
    }
}
