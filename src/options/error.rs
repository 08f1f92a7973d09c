//! Options that are wrong in themselves, or wrong together.

use crate::error::Refusal;
use crate::words::{listed, quote};
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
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
    BadSeed {
        text: String,
    },
    BadTimeout,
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

impl Refusal for OptionError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownOption { name, known } if known.is_empty() => {
                write!(f, "{} is not an option here; there are none", quote(name))
            }
            Self::UnknownOption { name, known } => {
                write!(
                    f,
                    "{} is not an option here; the options are {}",
                    quote(name),
                    known.join(", ")
                )
            }
            Self::MissingOption { one_of } => {
                write!(f, "{} is required", listed(one_of.iter(), "or"))
            }
            Self::ConflictingOptions { first, second } => {
                write!(f, "{first} cannot be used with {second}")
            }
            Self::InapplicableOption { option, forms } => {
                write!(f, "{option} applies only to {}", listed(forms.iter(), "and"))
            }
            Self::WrongType { option, is_flag: true } => {
                write!(f, "{option} must be true or false")
            }
            Self::WrongType { option, is_flag: false } => {
                write!(f, "{option} must be a text, a number or an array of them")
            }
            Self::NotAChoice { text, choices } => {
                write!(f, "{} is not a choice: write {}", quote(text), listed(choices.iter(), "or"))
            }
            Self::BadSeed { text } => {
                write!(
                    f,
                    "the seed must be a whole number from 0 to 4,294,967,295, not {}",
                    quote(text)
                )
            }
            Self::BadTimeout => f.write_str("give a number of seconds above 0, like 2.5"),
            Self::BadShards => f.write_str("write I/N or I..J/N, like 7/1000 or 1..50/1000"),
            Self::ShardsBackwards { first, last } => {
                write!(
                    f,
                    "the range runs backwards: the first shard, {first}, comes after the last, \
                     {last}"
                )
            }
            Self::Usage { message } => f.write_str(message),
        }
    }
}

#[derive(Clone, Debug)]
pub struct OptionName {
    pub name: String,
    /// Whether it was given on the command line.
    pub has_dashes: bool,
}

impl fmt::Display for OptionName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.has_dashes { "--" } else { "the option " }, self.name)
    }
}
