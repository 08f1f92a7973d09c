//! What a line is made of.

// A value holds a number, a mark (see [`Value::mark`]), or one of these.
/// Nothing between two delimiters.
pub const EMPTY: u32 = u32::MAX - 1;
/// In place of the first number, of the last, and (the piece's letter) of whichever is missing.
pub const START: u32 = u32::MAX - 3;
pub const END: u32 = u32::MAX - 4;
pub const PIECE: u32 = u32::MAX - 5;
/// Any other word that stands among numbers.
pub const WORD: u32 = u32::MAX - 6;
/// A blank in a grid, and a fault in a list.
pub const MINUS_ONE: u32 = u32::MAX - 7;
/// Any other number that is negative, not whole, or over [`MAX_NUMBER`].
pub const UNFIT: u32 = u32::MAX - 8;

pub const MAX_NUMBER: u32 = 999_999_999;

/// A mark has this bit, its symbol in the lowest bits, and its width above them.
const MARK: u32 = 1 << 30;
const SYMBOL_BITS: u32 = 21;
/// The symbol of every word for nothing: null, None, NA.
pub const NULL: char = '∅';
const HOLES: [char; 7] = ['#', 'X', '■', '█', '▓', '▒', '░'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub number: u32,
    /// The offset in the text at which it ends. This is its name in the account of the reading.
    pub end: u32,
}

/// An empty field, which has no place in the text.
pub const NOTHING: Value = Value { number: EMPTY, end: 0 };

impl Value {
    /// A cell without a number, written as a symbol that is repeated to this width.
    pub fn mark(symbol: char, width: usize, end: u32) -> Self {
        let width = width.min(u8::MAX.into()) as u32;
        Self { number: MARK | width << SYMBOL_BITS | u32::from(symbol), end }
    }

    pub fn symbol(&self) -> Option<char> {
        if !(MARK..2 * MARK).contains(&self.number) {
            return None;
        }
        char::from_u32(self.number % (1 << SYMBOL_BITS))
    }

    pub fn is_hole(&self) -> bool {
        self.symbol().is_some_and(|symbol| HOLES.contains(&symbol))
    }

    /// How many characters it takes, as near as its value tells, and how many bytes more than that.
    pub fn extent(&self) -> (u32, u32) {
        match self.symbol() {
            Some(symbol) => {
                let width = (self.number - MARK) >> SYMBOL_BITS;
                let extra = if symbol == NULL { 0 } else { symbol.len_utf8() as u32 - 1 };
                (width, width * extra)
            }
            None if self.is_positive() => (self.number.ilog10() + 1, 0),
            None if self.number == MINUS_ONE => (2, 0),
            None => (1, 0),
        }
    }

    /// Whether it is a dot, a dash or the like.
    pub fn is_blank(&self) -> bool {
        self.symbol().is_some() && !self.is_hole()
    }

    pub fn is_whole(&self) -> bool {
        self.number <= MAX_NUMBER
    }

    /// Whether it is written as a number, fit or not.
    pub fn is_numeral(&self) -> bool {
        self.is_whole() || matches!(self.number, MINUS_ONE | UNFIT)
    }

    /// Whether it could be the number of a move in a grid that counts from 1.
    pub fn is_positive(&self) -> bool {
        (1..=MAX_NUMBER).contains(&self.number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Value(Value),
    /// The file counts from 0. `dashed` is for `a-1`, whose dash may be a sign.
    Square {
        file: u32,
        rank: Value,
        dashed: bool,
    },
    /// A binary word and its length.
    Bits(Value, u8),
    Word {
        hash: u16,
        end: u32,
        cue: Cue,
    },
    /// A word such as `row` or `x=` before a number.
    Axis(Axis),
    /// A mark with a digit on each side, as in `2,3` or `2:3`.
    Joint,
    /// The comma, or any other mark between fields that has no token of its own.
    Delimiter,
    Semicolon,
    Bar,
    Colon,
    Arrow,
    Open,
    Close,
    /// The `\\` of LaTeX, or the `</tr>` of HTML.
    RowEnd,
    /// A long stroke.
    Rule,
}

/// What a word says about the values near it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    #[default]
    None,
    /// They are where the route ends.
    End,
    /// They are where the route starts.
    Start,
    /// More columns of the same grid follow, as MATLAB prints them.
    Columns,
}

impl Token {
    pub fn word(word: &str, end: u32) -> Self {
        let opens_with = |stems: &[&str]| {
            let opens = |stem: &&str| {
                word.get(..stem.len()).is_some_and(|head| head.eq_ignore_ascii_case(stem))
            };
            stems.iter().any(opens)
        };
        let cue = match () {
            _ if opens_with(&["start", "from", "begin", "initial", "origin"]) => Cue::Start,
            _ if opens_with(&["end", "fin", "last"]) => Cue::End,
            _ if word.starts_with("Column") => Cue::Columns,
            _ => Cue::None,
        };
        let hash = word.bytes().fold(0, |hash: u16, byte| hash.rotate_left(5) ^ u16::from(byte));
        Self::Word { hash: hash | 1, end, cue }
    }

    pub fn value(&self) -> Option<Value> {
        match *self {
            Self::Value(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_numeral(&self) -> bool {
        self.value().is_some_and(|value| value.is_numeral())
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// Its place in the order of the sides. Axes of equal place stay as they are written.
    pub place: u8,
    pub initial: u8,
    /// It is the rank, which counts from the bottom.
    pub is_upward: bool,
}

impl Axis {
    pub fn named(name: &str) -> Option<Self> {
        let is = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let place = match () {
            _ if is(&["layer", "level"]) => 0,
            _ if is(&["row", "rank", "r", "x", "y", "z", "i", "j"]) => 1,
            _ if is(&["column", "col", "file", "c"]) => 2,
            _ => return None,
        };
        Some(Self {
            place,
            initial: name.as_bytes()[0].to_ascii_lowercase(),
            is_upward: is(&["rank"]),
        })
    }
}
