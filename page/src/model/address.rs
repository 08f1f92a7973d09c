//! The page's addresses, which are in the fragment: `#/find?board=2^10&piece=threeleaper&closed`.

use percent_encoding::percent_encode_byte;
use quarte::error::Result;
use quarte::notation::link;
use quarte::options::Options;
use std::fmt;
use std::ops::Deref;

/// Options that any screen may have: the size of the pool, the place in a list, the order of a
/// gallery, and how a tour in many dimensions is looked at.
const EVERYWHERE: [&str; 5] = ["threads", "page", SORT, "picture", "viewpoint"];
pub const SORT: &str = "sort";
/// Markdown and chat programs take these at the end of an address for punctuation, and drop them.
const PUNCTUATION: [char; 11] = ['.', ',', ';', ':', '!', '?', '_', '-', '*', '~', '\''];

/// Paths that screens once had: each with the screen that has taken its place, and the options that
/// it showed when it was given none.
const FORMER_PATHS: [(&str, Screen, &str); 1] = [("4xn/count", Screen::Count, "board=4x8")];

/// Each is named by what stands between `#/` and `?`. A released name that goes is kept in
/// [`FORMER_PATHS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Screen {
    #[strum(serialize = "")]
    Home,
    /// The tour last shown.
    #[strum(serialize = "explore")]
    Explore,
    /// A tour too long for a link, which only its own tab holds.
    #[strum(serialize = "explore/unlinked")]
    Unlinked,
    #[strum(serialize = "open")]
    Open,
    #[strum(serialize = "draw")]
    Draw,
    #[strum(serialize = "puzzle")]
    Play,
    #[strum(serialize = "solve")]
    Solve,
    #[strum(serialize = "puzzle/set")]
    SetPuzzle,
    #[strum(serialize = "puzzle/sheet")]
    Worksheet,
    #[strum(serialize = "watch")]
    Watch,
    #[strum(serialize = "library")]
    Library,
    #[strum(serialize = "4xn")]
    Four,
    #[strum(serialize = "4xn/tables")]
    FourTables,
    #[strum(serialize = "4xn/browse")]
    FourBrowse,
    #[strum(serialize = "4xn/constructions")]
    FourConstructions,
    #[strum(serialize = "4xn/cards")]
    FourCards,
    #[strum(serialize = "magic")]
    Analyse,
    #[strum(serialize = "magic/catalogue")]
    Catalogue,
    #[strum(serialize = "magic/regular")]
    Regular,
    #[strum(serialize = "magic/quads")]
    Quads,
    #[strum(serialize = "magic/procedure")]
    Procedure,
    #[strum(serialize = "magic/beverley")]
    Beverley,
    #[strum(serialize = "magic/semiregular")]
    Semiregular,
    #[strum(serialize = "magic/find")]
    MagicFind,
    /// [`Self::Solve`], for magic tours.
    #[strum(serialize = "magic/complete")]
    Complete,
    #[strum(serialize = "magic/census")]
    Census,
    #[strum(serialize = "magic/count")]
    MagicCount,
    #[strum(serialize = "find")]
    Find,
    #[strum(serialize = "find/best")]
    Best,
    #[strum(serialize = "find/longest")]
    Longest,
    #[strum(serialize = "find/sizes")]
    Sizes,
    #[strum(serialize = "find/cube")]
    Cube,
    #[strum(serialize = "find/backtrack")]
    Backtrack,
    #[strum(serialize = "find/double")]
    Double,
    #[strum(serialize = "count")]
    Count,
    #[strum(serialize = "list")]
    List,
    #[strum(serialize = "compare")]
    Compare,
    #[strum(serialize = "theory")]
    Theory,
    #[strum(serialize = "theory/finding")]
    Finding,
    #[strum(serialize = "learn")]
    Lessons,
    #[strum(serialize = "practice")]
    Practice,
    #[strum(serialize = "theory/magic")]
    MagicChapter,
    #[strum(serialize = "theory/hypercubes")]
    CubeChapter,
    #[strum(serialize = "atlas")]
    Historic,
    #[strum(serialize = "atlas/records")]
    Records,
    #[strum(serialize = "about")]
    About,
}

impl Screen {
    pub fn with(self, name: &str, value: impl ToString) -> Address {
        Address::from(self).with(name, value)
    }

    pub fn with_query(self, query: &str) -> Address {
        Address { screen: self, options: Options::from_query(query) }
    }
}

/// Whatever a fragment may name.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// A permalink, sound or not.
    Tour(String),
    Screen(Address),
    /// A path that no screen has.
    Unknown(String),
}

impl Place {
    pub fn parse(fragment: &str) -> Self {
        if link::is_link(fragment) {
            return Self::Tour(fragment.into());
        }
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_start_matches('#').trim_matches('/');
        if let Some(&(_, screen, example)) = FORMER_PATHS.iter().find(|former| former.0 == path) {
            return Self::Screen(screen.with_query(query).or(example));
        }
        match path.parse::<Screen>() {
            Ok(screen) => Self::Screen(screen.with_query(query)),
            Err(_) => Self::Unknown(path.into()),
        }
    }
}

/// A screen and its options. It displays as its fragment.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub screen: Screen,
    pub options: Options,
}

impl Address {
    pub fn parse(fragment: &str) -> Option<Self> {
        if let Place::Screen(address) = Place::parse(fragment) { Some(address) } else { None }
    }

    pub fn with(&self, name: &str, value: impl ToString) -> Self {
        let mut address = self.without(name);
        address.options.push(name, value.to_string());
        address
    }

    /// Another question has another list, so the place in the list goes too.
    pub fn without(&self, name: &str) -> Self {
        Self {
            screen: self.screen,
            options: self.options.filtered(|other| other != name && other != "page"),
        }
    }

    /// A name for the list that it shows a part of, which is the same on every page of it.
    pub fn collection(&self) -> String {
        let is_place = |name: &str| matches!(name, "from" | "limit" | "random" | "seed");
        let options = self.own_options().filtered(|name| !is_place(name));
        let mut pairs = Vec::from_iter(options.pairs());
        pairs.sort_unstable();
        let pairs = pairs.iter().map(|(name, value)| format!("{name}={value}"));
        format!("{}?{}", Self::from(self.screen), Vec::from_iter(pairs).join("&"))
    }

    /// The same question with the next seed.
    pub fn reseeded(&self) -> Self {
        self.with("seed", self.seed().unwrap_or(0).wrapping_add(1))
    }

    /// The worked example's options, if this address has none of its own.
    pub fn or(&self, example: &str) -> Self {
        if self.pairs().any(|(name, _)| name != SORT) {
            return self.clone();
        }
        let example = self.screen.with_query(example);
        self.get(SORT).map_or(example.clone(), |sort| example.with(SORT, sort))
    }

    /// Refuses a misspelt option, which would otherwise answer another question than the one meant.
    pub fn allow_only(&self, names: &[&str]) -> Result<()> {
        self.own_options().allow_only(names)
    }

    /// Those that are not about the page as a whole.
    pub fn own_options(&self) -> Options {
        self.options.filtered(|name| !EVERYWHERE.contains(&name))
    }
}

impl From<Screen> for Address {
    fn from(screen: Screen) -> Self {
        Self { screen, options: Options::default() }
    }
}

impl Deref for Address {
    type Target = Options;

    fn deref(&self) -> &Options {
        &self.options
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", <&str>::from(self.screen))?;
        let query = self.options.to_query();
        match query.strip_suffix(PUNCTUATION) {
            _ if query.is_empty() => Ok(()),
            Some(head) => write!(f, "?{head}{}", percent_encode_byte(query.as_bytes()[head.len()])),
            None => write!(f, "?{query}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    #[test]
    fn every_address_reads_back_as_it_was_printed() {
        for &screen in Screen::VARIANTS {
            for value in ["", "knight+wazir", "2^10", "a & b #1 100%", ". 7\n× .", "t1.Ab_"] {
                let address = screen.with("first", value).with("last", value);
                let fragment = address.to_string();
                assert!(fragment.is_ascii() && !fragment.ends_with(PUNCTUATION), "{fragment}");
                assert_eq!(Place::parse(&fragment), Place::Screen(address));
            }
        }
    }

    #[test]
    fn a_fragment_is_a_tour_a_screen_or_unknown() {
        assert_eq!(Place::parse(""), Place::Screen(Screen::Home.into()));
        assert_eq!(Place::parse("#/find/?closed"), Place::Screen(Screen::Find.with("closed", "")));
        assert_eq!(Place::parse("#t1.x"), Place::Tour("#t1.x".into()));
        assert_eq!(Place::parse("#/find/it?k=1"), Place::Unknown("find/it".into()));
    }

    #[test]
    fn a_former_path_leads_to_the_screen_that_took_its_place() {
        let now = |fragment| Address::parse(fragment).unwrap().to_string();
        assert_eq!(now("#/4xn/count"), "#/count?board=4x8");
        assert_eq!(now("#/4xn/count?board=4x7&symmetric"), "#/count?board=4x7&symmetric");
    }

    #[test]
    fn the_pages_of_one_list_are_one_collection() {
        let name = |query| Screen::List.with_query(query).collection();
        assert_eq!(name("board=6x6&closed"), name("closed&from=25&board=6x6&sort=turns"));
        assert_ne!(name("board=6x6&closed"), name("board=6x6"));
        assert!(Address::parse(&name("board=6x6&closed")).unwrap().question().unwrap().closed);
    }

    #[test]
    fn a_changed_question_starts_on_its_first_page() {
        let address = Screen::Count.with_query("board=5x1..99&page=2");
        assert_eq!(address.with("closed", "").to_string(), "#/count?board=5x1..99&closed");
    }
}
