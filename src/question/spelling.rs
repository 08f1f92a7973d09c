//! The one spelling of a question. Its arguments, its address, its files' names and its words are
//! all made from its [`Question::terms`], so none can leave a condition out.

use super::lists::ARROWS;
use super::{Clue, Question, Value, WRAP};
use crate::board::{Board, Cell};
use crate::options::Options;
use crate::words::counted;

/// A file's name gives a longer list by its length and a checksum.
const MOST_IN_A_NAME: usize = 4;
/// A sentence gives a longer list by its length.
const MOST_IN_WORDS: usize = 8;
static CRC: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_IBM_SDLC);

/// One condition that a question sets.
pub(super) struct Term<'a> {
    /// The option that sets it.
    pub name: &'static str,
    /// What leads to the value in a sentence. It is empty where the board's or the piece's own name
    /// tells the condition.
    lead: &'static str,
    value: Setting<'a>,
}

enum Setting<'a> {
    Flag(bool),
    Word(Option<String>),
    Cells(&'a [Cell]),
    Holes(Vec<Cell>),
    /// Those in either direction, and those in one.
    Moves(&'a [[Cell; 2]], &'a [[Cell; 2]]),
    Clues(&'a [Clue]),
    Values(&'a [Value]),
    /// A user's own text, with what a sentence calls it. It may be a puzzle's answer, so no name or
    /// sentence quotes it.
    Text(String, &'static str),
}

impl Term<'_> {
    /// Whether it says only which moves there are, and whether they make a path or a circuit.
    pub fn is_of_the_graph(&self) -> bool {
        self.lead.is_empty()
    }
}

impl Setting<'_> {
    fn is_set(&self) -> bool {
        match self {
            Self::Flag(is_set) => *is_set,
            Self::Word(word) => word.is_some(),
            Self::Cells(cells) => !cells.is_empty(),
            Self::Holes(cells) => !cells.is_empty(),
            Self::Moves(moves, one_way) => !moves.is_empty() || !one_way.is_empty(),
            Self::Clues(clues) => !clues.is_empty(),
            Self::Values(values) => !values.is_empty(),
            Self::Text(text, _) => !text.is_empty(),
        }
    }

    /// Each as it is typed.
    fn items(&self, board: &Board) -> Vec<String> {
        let name = |cell: Cell| board.name(cell);
        match self {
            Self::Flag(_) => Vec::new(),
            Self::Word(word) => word.iter().cloned().collect(),
            Self::Cells(cells) => cells.iter().copied().map(name).collect(),
            Self::Holes(cells) => cells.iter().copied().map(name).collect(),
            Self::Moves(moves, one_way) => {
                let one_way = one_way.iter().map(|ends| ends.map(name).join(ARROWS[0]));
                moves.iter().map(|ends| ends.map(name).join("-")).chain(one_way).collect()
            }
            Self::Clues(clues) => clues.iter().map(|&(c, n)| format!("{}:{n}", name(c))).collect(),
            Self::Values(values) => values
                .iter()
                .map(|(measure, value)| format!("{}={value}", measure.name()))
                .collect(),
            Self::Text(text, _) => vec![text.clone()],
        }
    }

    fn noun(&self) -> &'static str {
        match self {
            Self::Moves(..) => "move",
            Self::Clues(_) => "clue",
            Self::Values(_) => "measure",
            Self::Text(_, noun) => noun,
            Self::Flag(_) | Self::Word(_) | Self::Cells(_) | Self::Holes(_) => "cell",
        }
    }
}

impl Question {
    /// The conditions that are set. Stored shards are known by this order, so a new one goes last.
    pub(super) fn terms(&self) -> impl Iterator<Item = Term<'_>> {
        let Self {
            board,
            piece,
            closed,
            start,
            end,
            begun,
            symmetry,
            through,
            avoid,
            clues,
            checkpoints,
            letters,
            words,
            through_one_way,
            avoid_one_way,
            with,
        } = self;
        let other_piece = Some(piece.to_string()).filter(|name| name != "knight");
        let terms = [
            ("piece", "", Setting::Word(other_piece)),
            ("euclidean", "", Setting::Flag(piece.is_euclidean())),
            ("closed", "", Setting::Flag(*closed)),
            ("start", "from", Setting::Cells(start.as_slice())),
            ("end", "to", Setting::Cells(end.as_slice())),
            ("holes", "", Setting::Holes(board.taken_out())),
            ("wrap", "", Setting::Word(wrap(board))),
            ("through", "through", Setting::Moves(through, through_one_way)),
            ("avoid", "avoiding", Setting::Moves(avoid, avoid_one_way)),
            ("begun", "beginning with", Setting::Cells(begun)),
            ("clues", "with", Setting::Clues(clues)),
            ("symmetry", "unchanged by", Setting::Word(symmetry.map(|turn| turn.name().into()))),
            ("checkpoints", "by way of", Setting::Cells(checkpoints)),
            ("letters", "over", Setting::Text(letters.join(" "), "a grid of letters")),
            ("words", "spelling", Setting::Text(words.clone(), "a text")),
            ("whirling", "", Setting::Flag(piece.whirls())),
            ("with", "with", Setting::Values(with)),
        ];
        let terms = terms.into_iter().map(|(name, lead, value)| Term { name, lead, value });
        terms.filter(|term| term.value.is_set())
    }

    /// The conditions as options, which [`Self::parse`] reads back.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        for term in self.terms() {
            options.push(term.name, term.value.items(&self.board).join(","));
        }
        options
    }

    /// The board and the conditions, as the command takes them. The piece is always named.
    pub fn arguments(&self) -> String {
        let mut text = format!("{} --piece {}", self.board, self.piece);
        for (name, value) in self.options().pairs().filter(|&(name, _)| name != "piece") {
            let space = if value.is_empty() { "" } else { " " };
            text += &format!(" --{name}{space}{value}");
        }
        text
    }

    /// What sets it apart from the knight's paths on a plain board, in words that are safe in a
    /// file's name and in a CSV heading: `closed`, `wazir`, `from-a1`, `holes-d4-e4`.
    pub fn tags(&self) -> Vec<String> {
        let mut tags = Vec::new();
        tags.extend(self.closed.then(|| "closed".to_owned()));
        if !self.piece.is_knight() || self.piece.is_euclidean() {
            tags.push(self.piece.title());
        }
        for Term { name, lead, value } in self.terms() {
            let items = value.items(&self.board);
            let checksum = || format!("{:04x}", CRC.checksum(items.join(",").as_bytes()));
            let value = if matches!(value, Setting::Text(..)) {
                checksum()
            } else if items.len() <= MOST_IN_A_NAME {
                items.join(" ")
            } else {
                format!("{} {}", items.len(), checksum())
            };
            match name {
                "piece" | "euclidean" | "whirling" | "closed" => {}
                "symmetry" => tags.push(value),
                "with" => tags.push(format!("with {}", value.replace('/', " in "))),
                "start" | "end" => tags.push(format!("{lead} {value}")),
                _ => tags.push(format!("{name} {value}")),
            }
        }
        tags.iter().map(|tag| hyphenated(tag)).collect()
    }

    /// "closed tours of the knight on 6×6, from a1, unchanged by the quarter turn", where `tours`
    /// is what is spoken of.
    pub fn in_words(&self, tours: &str) -> String {
        let closed = if self.closed { "closed " } else { "" };
        let board = self.board.description();
        let mut text = format!("{closed}{tours} of the {} on {board}", self.piece.title());
        for Term { name, lead, value } in self.terms().filter(|term| !term.is_of_the_graph()) {
            let items = value.items(&self.board);
            let comma = if matches!(name, "start" | "end") { "" } else { "," };
            let value = match self.symmetry {
                Some(turn) if name == "symmetry" => format!("the {}", turn.title()),
                _ if name == "with" => values_in_words(&self.with),
                _ if matches!(value, Setting::Text(..)) => value.noun().into(),
                _ if items.len() > MOST_IN_WORDS || name == "clues" => {
                    counted(items.len(), value.noun())
                }
                _ => items.join(", "),
            };
            text += format!("{comma} {lead} {value}").trim_end();
        }
        text
    }
}

/// "52 crossings and 32 turns".
pub fn values_in_words(values: &[Value]) -> String {
    Vec::from_iter(values.iter().map(|&(measure, value)| measure.counted(value))).join(" and ")
}

/// The option `wrap` joins only the last two sides. Any others are named by their places.
fn wrap(board: &Board) -> Option<String> {
    if let Some(join) = board.join().filter(|_| board.is_twisted()) {
        return Some(WRAP.input.choices()[join as usize].0.into());
    }
    let last = board.sides().len() - 1;
    let name = |axis: usize| match last - axis {
        0 => "files".to_owned(),
        1 => "ranks".to_owned(),
        _ => format!("side-{}", axis + 1),
    };
    let names = Vec::from_iter((0..=last).filter(|&axis| board.wraps_on(axis)).map(name));
    (!names.is_empty()).then(|| names.join("+").replace("ranks+files", "both"))
}

/// `(2,5)-leaper` gives `2-5-leaper`.
fn hyphenated(text: &str) -> String {
    text.trim()
        .to_lowercase()
        .replace(['(', ')'], "")
        .replace([' ', ',', ':', '='], "-")
        .replace('/', "-then-")
}
