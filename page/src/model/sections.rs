//! The map of the page: where each screen stands, and what it is called.

use super::address::{Address, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Explore,
    Find,
    Count,
    Puzzles,
    Theory,
    Atlas,
    Yours,
    About,
}

/// The links of the masthead.
pub const SECTIONS: [(Section, &str, Screen); 8] = [
    (Section::Explore, "Explore", Screen::Explore),
    (Section::Find, "Find", Screen::Find),
    (Section::Count, "Count", Screen::Count),
    (Section::Puzzles, "Puzzles", Screen::Play),
    (Section::Theory, "Theory", Screen::Theory),
    (Section::Atlas, "Atlas", Screen::Historic),
    (Section::Yours, "Your tours", Screen::Open),
    (Section::About, "About", Screen::About),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of the section's tabs.
    Tab(Section),
    /// A tool of a chapter, which leads to it.
    Tool(Screen),
    /// Another address for a screen.
    Alias(Screen),
}

/// In the order of the tabs.
const SCREENS: &[(Screen, Role, &str)] = &[
    (Screen::Explore, Role::Tab(Section::Explore), "Explore"),
    (Screen::Home, Role::Alias(Screen::Explore), ""),
    (Screen::Unlinked, Role::Alias(Screen::Explore), ""),
    (Screen::Find, Role::Tab(Section::Find), "Find a tour"),
    (Screen::Best, Role::Tab(Section::Find), "The best tour"),
    (Screen::Longest, Role::Tab(Section::Find), "The longest path"),
    (Screen::Sizes, Role::Tab(Section::Find), "Which sizes?"),
    (Screen::MagicFind, Role::Tab(Section::Find), "A magic tour"),
    (Screen::Count, Role::Tab(Section::Count), "All tours"),
    (Screen::List, Role::Tab(Section::Count), "List them"),
    (Screen::MagicCount, Role::Tab(Section::Count), "Magic tours"),
    (Screen::Play, Role::Tab(Section::Puzzles), "Play"),
    (Screen::Draw, Role::Tab(Section::Puzzles), "Draw"),
    (Screen::Solve, Role::Tab(Section::Puzzles), "Solve"),
    (Screen::Complete, Role::Alias(Screen::Solve), ""),
    (Screen::SetPuzzle, Role::Tab(Section::Puzzles), "Set"),
    (Screen::Worksheet, Role::Tab(Section::Puzzles), "Worksheet"),
    (Screen::Watch, Role::Tab(Section::Puzzles), "Watch"),
    (Screen::Theory, Role::Tab(Section::Theory), "Contents"),
    (Screen::Finding, Role::Tab(Section::Theory), "Finding a tour"),
    (Screen::Lessons, Role::Tool(Screen::Finding), "First lessons"),
    (Screen::Practice, Role::Tool(Screen::Finding), "Practice"),
    (Screen::Four, Role::Tab(Section::Theory), "Four ranks"),
    (Screen::FourTables, Role::Tool(Screen::Four), "Tables"),
    (Screen::FourBrowse, Role::Tool(Screen::Four), "Browse"),
    (Screen::FourConstructions, Role::Tool(Screen::Four), "Constructions"),
    (Screen::FourCards, Role::Tool(Screen::Four), "Card puzzle"),
    (Screen::MagicChapter, Role::Tab(Section::Theory), "Magic tours"),
    (Screen::Analyse, Role::Tool(Screen::MagicChapter), "Analyse"),
    (Screen::Quads, Role::Tool(Screen::MagicChapter), "Quads"),
    (Screen::Procedure, Role::Tool(Screen::MagicChapter), "Murray’s test"),
    (Screen::Beverley, Role::Tool(Screen::MagicChapter), "Beverley class"),
    (Screen::Semiregular, Role::Tool(Screen::MagicChapter), "Semiregular"),
    (Screen::Regular, Role::Tool(Screen::MagicChapter), "Regular tours"),
    (Screen::Census, Role::Tool(Screen::MagicChapter), "Census"),
    (Screen::CubeChapter, Role::Tab(Section::Theory), "Hypercubes"),
    (Screen::Backtrack, Role::Tool(Screen::CubeChapter), "Backtracking"),
    (Screen::Double, Role::Tool(Screen::CubeChapter), "Doubling"),
    (Screen::Cube, Role::Tool(Screen::CubeChapter), "Look up a cell"),
    (Screen::Historic, Role::Tab(Section::Atlas), "Historic tours"),
    (Screen::Catalogue, Role::Tab(Section::Atlas), "Magic tours of the chessboard"),
    (Screen::Records, Role::Tab(Section::Atlas), "Records"),
    (Screen::Open, Role::Tab(Section::Yours), "Open"),
    (Screen::Library, Role::Tab(Section::Yours), "Library"),
    (Screen::Compare, Role::Tab(Section::Yours), "Compare"),
    (Screen::About, Role::Tab(Section::About), "About"),
];

impl Screen {
    fn entry(self) -> (Screen, Role, &'static str) {
        match SCREENS.iter().find(|entry| entry.0 == self).expect("a test finds each screen") {
            (_, Role::Alias(screen), _) => screen.entry(),
            &entry => entry,
        }
    }

    /// Itself, unless it is an alias.
    pub fn canonical(self) -> Self {
        self.entry().0
    }

    pub fn role(self) -> Role {
        self.entry().1
    }

    pub fn label(self) -> &'static str {
        self.entry().2
    }

    pub fn section(self) -> Section {
        match self.role() {
            Role::Tab(section) => section,
            Role::Tool(screen) | Role::Alias(screen) => screen.section(),
        }
    }
}

impl Address {
    /// The screen's label, with the board and the piece if it names them: `List them: 6×6, zebra`.
    pub fn title(&self) -> String {
        let label = self.screen.label();
        match self.question() {
            Some(question) => {
                format!("{label}: {}, {}", question.board.description(), question.piece.title())
            }
            None => label.into(),
        }
    }
}

impl Role {
    pub fn screens(self) -> impl Iterator<Item = Screen> {
        SCREENS.iter().filter(move |entry| entry.1 == self).map(|entry| entry.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    #[test]
    fn every_screen_has_one_place_and_every_section_opens_on_its_first_tab() {
        assert_eq!(SCREENS.len(), Screen::VARIANTS.len());
        for screen in Screen::VARIANTS {
            assert!(screen.role().screens().any(|other| other == screen.canonical()));
            assert!(!screen.label().is_empty());
        }
        for (section, _, screen) in SECTIONS {
            assert_eq!(
                (Role::Tab(section).screens().next(), screen.section()),
                (Some(screen), section)
            );
        }
    }
}
