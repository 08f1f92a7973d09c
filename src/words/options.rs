//! What is wrong with the options.

use crate::error::{OptionError, OptionName, quote};
use std::fmt;

/// "a, b or c".
fn listed(items: &[impl ToString], conjunction: &str) -> String {
    let items = Vec::from_iter(items.iter().map(ToString::to_string));
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

impl fmt::Display for OptionName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.has_dashes { "--" } else { "the option " }, self.name)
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
            Self::MissingOption { one_of } => write!(f, "{} is required", listed(one_of, "or")),
            Self::ConflictingOptions { first, second } => {
                write!(f, "{first} cannot be used with {second}")
            }
            Self::InapplicableOption { option, forms } => {
                write!(f, "{option} applies only to {}", listed(forms, "and"))
            }
            Self::WrongType { option, is_flag: true } => {
                write!(f, "{option} must be true or false")
            }
            Self::WrongType { option, is_flag: false } => {
                write!(f, "{option} must be a text, a number or an array of them")
            }
            Self::NotAChoice { text, choices } => {
                write!(f, "{} is not a choice: write {}", quote(text), listed(choices, "or"))
            }
            Self::ConditionNotHonoured { verb, condition } => {
                write!(f, "{verb} cannot honour the condition {}: leave it out", quote(condition))
            }
            Self::BadSeed { text } => {
                write!(
                    f,
                    "the seed must be a whole number from 0 to 4,294,967,295, not {}",
                    quote(text)
                )
            }
            Self::BadTimeout => f.write_str("give a number of seconds above 0, like 2.5"),
            Self::NotARange { cause } => write!(f, "{cause}; write a range like 4x1..30"),
            Self::RangeNotOnLastSide { text } => {
                write!(
                    f,
                    "in {}, only the last side may be a range: write it like 4x1..30",
                    quote(text)
                )
            }
            Self::RangeBackwards { text } => {
                write!(
                    f,
                    "the range {} runs backwards: write the shorter length first",
                    quote(text)
                )
            }
            Self::NoRanksToWrap { board } => {
                write!(f, "the board {} has only files to wrap", board.title())
            }
            Self::BadMove { text } => {
                write!(f, "{} is not a move: join two cells with a dash, like a1-b3", quote(text))
            }
            Self::BadClue { text, cells } => write!(
                f,
                "{} is not a clue: write a cell and a number from 1 to {cells}, like a1:1",
                quote(text)
            ),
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
