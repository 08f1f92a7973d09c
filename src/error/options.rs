//! Options that are wrong in themselves, or wrong together.

use super::Error;
use crate::board::Board;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OptionName {
    pub name: String,
    /// Whether it was given on the command line.
    pub has_dashes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum OptionError {
    UnknownOption {
        name: String,
        known: Vec<String>,
    },
    MissingOption {
        one_of: Vec<OptionName>,
    },
    ConflictingOptions {
        first: OptionName,
        second: OptionName,
    },
    /// The option applies only when converting to one of these forms.
    InapplicableOption {
        option: OptionName,
        forms: Vec<String>,
    },
    /// A JavaScript value that the option cannot take.
    WrongType {
        option: OptionName,
        is_flag: bool,
    },
    NotAChoice {
        text: String,
        choices: Vec<String>,
    },
    ConditionNotHonoured {
        verb: String,
        condition: String,
    },
    BadSeed {
        text: String,
    },
    BadTimeout,
    NotARange {
        cause: Box<Error>,
    },
    RangeNotOnLastSide {
        text: String,
    },
    RangeBackwards {
        text: String,
    },
    NoRanksToWrap {
        board: Board,
    },
    BadMove {
        text: String,
    },
    BadClue {
        text: String,
        cells: u32,
    },
    BadShards,
    ShardsBackwards {
        first: u32,
        last: u32,
    },
    /// The command line's parser has refused the arguments, in its own words.
    Usage {
        message: String,
    },
}

impl crate::error::Refusal for OptionError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
