//! The question in an address, and how it goes along from one screen to another.
//!
//! It goes whole, as it was typed. A screen that cannot honour a part of it says so.

use super::address::{Address, Screen};
use super::ladder;
use super::sections::Role;
use quarte::board::{Board, Piece};
use quarte::command::count::MEMORY;
use quarte::command::family::FAMILIES;
use quarte::command::find::BOARD;
use quarte::command::puzzle::{IN_ORDER, LEVEL, WALLS};
use quarte::command::records::FEWEST;
use quarte::options::{Input, Parameter};
use quarte::puzzle::Genre;
use quarte::question::{CONDITIONS, Condition, PIECE, Question, Verb};
use quarte::tour::Measure;

/// The option that holds the length of the board, in the chapter on four ranks.
pub const LENGTH: &str = "n";
/// For a question that comes from the table of sizes, which needs none.
const USUAL_BOARD: &str = "8x8";

/// The conditions that a screen honours.
#[derive(Clone, Copy)]
enum Honours {
    ThoseOf(Verb),
    Only(&'static [&'static str]),
}

/// Each screen that answers a question, and what it is called in a sentence.
const ASKERS: &[(Screen, Honours, &str)] = &[
    (Screen::Find, Honours::ThoseOf(Verb::Find), "the search for a tour"),
    (Screen::Best, Honours::ThoseOf(Verb::Best), "the search for the best tour"),
    (Screen::Longest, Honours::ThoseOf(Verb::Longest), "the search for the longest path"),
    (Screen::Sizes, Honours::Only(&["piece", "closed"]), "the table of sizes"),
    (Screen::MagicFind, Honours::ThoseOf(Verb::MagicFind), "the search for a magic tour"),
    (Screen::Count, Honours::ThoseOf(Verb::Count), "a count"),
    (Screen::List, Honours::ThoseOf(Verb::Count), "a list"),
    (Screen::MagicCount, Honours::Only(&[]), "the count of magic tours"),
    (Screen::Play, Honours::ThoseOf(Verb::Puzzle), "a puzzle"),
    (Screen::Worksheet, Honours::ThoseOf(Verb::Puzzle), "a worksheet"),
];

impl Screen {
    fn asker(self) -> Option<&'static (Screen, Honours, &'static str)> {
        ASKERS.iter().find(|asker| asker.0 == self)
    }

    /// What it does with a question, as the subject of a sentence, if it takes one.
    pub fn undertaking(self) -> Option<&'static str> {
        self.asker().map(|asker| asker.2)
    }

    pub fn honours(self, condition: &Condition) -> bool {
        match self.asker().map(|asker| asker.1) {
            Some(Honours::ThoseOf(verb)) => condition.verbs.contains(&verb),
            Some(Honours::Only(names)) => names.contains(&condition.parameter.name),
            None => false,
        }
    }

    fn is_of_four_ranks(self) -> bool {
        self == Self::Four || self.role() == Role::Tool(Self::Four)
    }

    /// Whether an option that is no part of the question means the same on both screens.
    fn shares(self, other: Self, name: &str) -> bool {
        match (self, other) {
            (Self::Count, Self::List) | (Self::List, Self::Count) => {
                name == MEMORY.name || FAMILIES.iter().any(|named| named.parameter.name == name)
            }
            (Self::Play, Self::Worksheet) | (Self::Worksheet, Self::Play) => {
                [LEVEL, Genre::PARAMETER, IN_ORDER, WALLS].iter().any(|option| option.name == name)
            }
            _ => false,
        }
    }
}

fn is_of_the_question(name: &str) -> bool {
    name == BOARD.name || CONDITIONS.iter().any(|condition| condition.parameter.name == name)
}

impl Address {
    /// Where a tab, a section's link or a button that leads to a screen goes from here. A worked
    /// example and a rung of the ladder are not the visitor's questions, and stay behind.
    pub fn carried_to(&self, screen: Screen) -> Self {
        if self.screen.is_of_four_ranks() && screen.is_of_four_ranks() {
            return Self { screen, options: self.filtered(|name| name == LENGTH) };
        }
        let is_of_cubes = |screen: Screen| screen.role() == Role::Tool(Screen::CubeChapter);
        if is_of_cubes(self.screen) && is_of_cubes(screen) {
            return Self { screen, options: self.filtered(|name| matches!(name, "k" | "piece")) };
        }
        if !self.has_question() || screen.asker().is_none() {
            return screen.into();
        }
        if screen == self.screen {
            return self.clone();
        }
        let goes = |name: &str| is_of_the_question(name) || self.screen.shares(screen, name);
        Self { screen, options: self.filtered(goes) }.completed()
    }

    fn has_question(&self) -> bool {
        let query = self.own_options().to_query();
        let is_rung = self.screen == Screen::Play && ladder::is_rung(&query);
        let has_any = self.pairs().any(|(name, _)| is_of_the_question(name));
        self.screen.asker().is_some() && has_any && !is_rung
    }

    /// With whatever its screen needs before it can answer.
    fn completed(mut self) -> Self {
        if !self.has(&BOARD) && self.screen != Screen::Sizes {
            self = self.with(BOARD.name, USUAL_BOARD);
        }
        match self.screen {
            Screen::Best => {
                let is_planar = self.question().is_none_or(|question| question.board.is_planar());
                let measure = if is_planar { Measure::Crossings } else { Measure::Turns };
                self.with(FEWEST.name, measure.name())
            }
            Screen::MagicCount if self.names_the_knight() => self.without(PIECE.name),
            _ => self,
        }
    }

    fn names_the_knight(&self) -> bool {
        let piece = self.get(PIECE.name).and_then(|text| text.parse::<Piece>().ok());
        piece.is_some_and(|piece| piece.is_knight())
    }

    /// Its question, if that can be read.
    pub fn question(&self) -> Option<Question> {
        Question::parse(self.get(BOARD.name)?.parse::<Board>().ok()?, self).ok()
    }

    /// With the options that name this board, its holes and edges, and this piece with its rules.
    pub fn asking_about(&self, board: &Board, piece: &Piece) -> Self {
        let named = self.with(BOARD.name, board).with(PIECE.name, piece);
        // Whirling takes out the central cell by itself, and gives it back when it goes.
        let centre = board.central_cell().filter(|_| piece.whirls());
        let holes = board.taken_out().into_iter().filter(|&hole| Some(hole) != centre);
        let board = board.clone().with_holes(holes.collect()).unwrap_or_else(|_| board.clone());
        let options = Question::tours(board, piece.clone(), false).options();
        options.pairs().fold(named, |address, (name, value)| address.with(name, value))
    }

    pub fn sets(&self, condition: &Condition) -> bool {
        let Parameter { name, input, .. } = condition.parameter;
        if input == Input::Flag {
            return self.flag(name);
        }
        self.get(name).is_some_and(|value| !value.is_empty())
    }

    /// The conditions that it sets, and that its screen cannot honour.
    pub fn unhonoured(&self) -> Vec<Parameter> {
        let set = CONDITIONS.iter().filter(|condition| self.sets(condition));
        let unhonoured = set.filter(|condition| !self.screen.honours(condition));
        unhonoured.map(|condition| condition.parameter).collect()
    }

    /// With only the conditions that its screen honours.
    pub fn honoured(&self) -> Self {
        self.unhonoured().iter().fold(self.clone(), |rest, each| rest.without(each.name))
    }
}

/// A file's name, which says what question its contents answer: `6x6-closed-plate.svg`.
pub fn file_name(question: &Question, ending: &str) -> String {
    let board = question.board.to_string().replace('^', "-");
    [vec![board], question.tags(), vec![ending.into()]].concat().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn carried(from: &str, to: Screen) -> String {
        Address::parse(from).unwrap().carried_to(to).to_string()
    }

    #[test]
    fn every_condition_reaches_every_verb_and_is_honoured_or_named() {
        for condition in CONDITIONS {
            let name = condition.parameter.name;
            for (from, to) in ASKERS.iter().flat_map(|a| ASKERS.iter().map(move |b| (a.0, b.0))) {
                let there = from.with("board", "6x7").with(name, "x").carried_to(to);
                assert_eq!((there.get("board"), there.get(name)), (Some("6x7"), Some("x")));
                assert_eq!(there.unhonoured().is_empty(), to.honours(condition));
                assert_eq!(there.honoured().get(name).is_some(), to.honours(condition));
            }
        }
    }

    #[test]
    fn a_verbs_own_options_go_only_where_they_mean_the_same() {
        let count = "#/count?board=5x5&start=a1&directed&seed=3";
        assert_eq!(carried(count, Screen::List), "#/list?board=5x5&start=a1&directed");
        assert_eq!(carried(count, Screen::Best), "#/find/best?board=5x5&start=a1&fewest=crossings");
        assert_eq!(carried(count, Screen::Count), count);
        assert_eq!(carried(count, Screen::Theory), "#/theory");
        let torus = carried("#/find?board=5x5&wrap=both", Screen::Best);
        assert_eq!(torus, "#/find/best?board=5x5&wrap=both&fewest=turns");
        let sizes = "#/find/sizes?piece=zebra&largest=9";
        assert_eq!(carried(sizes, Screen::Find), "#/find?piece=zebra&board=8x8");
    }

    #[test]
    fn an_example_stays_behind_and_a_length_stays_in_its_chapter() {
        assert_eq!(carried("#/find", Screen::Best), "#/find/best");
        assert_eq!(carried("#/puzzle?board=3x4&level=easy", Screen::Find), "#/find");
        assert_eq!(carried("#/4xn/cards?n=6", Screen::Four), "#/4xn?n=6");
        assert_eq!(carried("#/4xn?n=6", Screen::MagicChapter), "#/theory/magic");
    }
}
