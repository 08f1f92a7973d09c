//! Options as they were typed. Flags, an address's query and a JavaScript object all become these.

mod error;
mod parameter;

pub use error::{OptionError, OptionName};
pub use parameter::{Input, Parameter};

use crate::board::parse_positive;
use crate::error::{Error, Result, refuse};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

/// What may not stand as itself in a query.
const RESERVED: &AsciiSet =
    &CONTROLS.add(b'%').add(b'&').add(b'#').add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// Names and values. A flag's value is empty.
    pairs: Vec<(String, String)>,
    /// Whether messages should spell a name with its dashes.
    has_dashes: bool,
}

impl Options {
    pub fn for_command_line() -> Self {
        Self { pairs: Vec::new(), has_dashes: true }
    }

    /// Unlike in a form's query, `+` is itself, so that `knight+wazir` can be typed.
    pub fn from_query(query: &str) -> Self {
        let query = query.replace('+', "%2B");
        Self {
            pairs: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
            has_dashes: false,
        }
    }

    pub fn to_query(&self) -> String {
        let pair = |(name, value): &(String, String)| {
            let sign = if value.is_empty() { "" } else { "=" };
            format!(
                "{}{sign}{}",
                utf8_percent_encode(name, RESERVED),
                utf8_percent_encode(value, RESERVED)
            )
        };
        Vec::from_iter(self.pairs.iter().map(pair)).join("&")
    }

    pub fn push(&mut self, name: impl Into<String>, value: impl Into<String>) {
        self.pairs.push((name.into(), value.into()));
    }

    /// Gives the option this value and no other.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.pairs.retain(|pair| pair.0 != name);
        self.push(name, value);
    }

    pub fn filtered(&self, keep: impl Fn(&str) -> bool) -> Self {
        Self { pairs: self.pairs.iter().filter(|pair| keep(&pair.0)).cloned().collect(), ..*self }
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(name, value)| (&**name, &**value))
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// The last value given for the name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().rev().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !matches!(value, "0" | "false"))
    }

    /// Whether the option has a value, or is a flag that is set.
    pub fn has(&self, parameter: &Parameter) -> bool {
        if parameter.input == Input::Flag {
            self.flag(parameter.name)
        } else {
            self.get(parameter.name).is_some()
        }
    }

    /// The name as this front end spells it.
    pub fn spell(&self, name: &str) -> OptionName {
        OptionName { name: name.into(), has_dashes: self.has_dashes }
    }

    /// The value, if there is one, as `parse` reads it. A refusal names the option.
    pub fn parsed<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(name).map(parse).transpose().map_err(|error| error.within(self.spell(name)))
    }

    pub fn required<T>(&self, name: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| OptionError::MissingOption { one_of: vec![self.spell(name)] }.into())
    }

    /// A whole number from 1 to `limit`.
    pub fn number(&self, name: &str, limit: u32) -> Result<Option<u32>> {
        self.get(name)
            .map(|text| parse_positive(text, &self.spell(name).to_string(), limit))
            .transpose()
    }

    pub fn positive(&self, name: &str, default: u32, limit: u32) -> Result<u32> {
        Ok(self.number(name, limit)?.unwrap_or(default))
    }

    pub fn seed(&self) -> Result<u32> {
        let text = self.get("seed").unwrap_or("0");
        text.trim().parse().map_err(|_| OptionError::BadSeed { text: text.into() }.into())
    }

    /// The value of a choice, as one of `meanings`, which are in the order of its values.
    pub fn choice<T: Copy>(&self, parameter: &Parameter, meanings: &[T]) -> Result<Option<T>> {
        self.parsed(parameter.name, |text| choose(parameter, text, meanings))
    }

    /// Which of these options is given, by its place. More than one is refused.
    pub fn at_most_one(&self, parameters: &[Parameter]) -> Result<Option<usize>> {
        let mut given = (0..parameters.len()).filter(|&place| self.has(&parameters[place]));
        match (given.next(), given.next()) {
            (Some(first), Some(second)) => {
                Err(self.conflict(parameters[first].name, parameters[second].name))
            }
            (first, _) => Ok(first),
        }
    }

    pub fn conflict(&self, first: &str, second: &str) -> Error {
        OptionError::ConflictingOptions { first: self.spell(first), second: self.spell(second) }
            .into()
    }

    /// Refuses a misspelt option, which would otherwise answer another question than the one meant.
    pub fn allow_only(&self, names: &[&str]) -> Result<()> {
        if let Some((name, _)) = self.pairs.iter().find(|pair| !names.contains(&pair.0.as_str())) {
            let known = names.iter().map(|&name| name.into()).collect();
            refuse!(OptionError::UnknownOption { name: name.clone(), known });
        }
        Ok(())
    }
}

/// The one of `meanings` that is in the place of `text` among the values of a choice.
pub fn choose<T: Copy>(parameter: &Parameter, text: &str, meanings: &[T]) -> Result<T> {
    let choices = parameter.input.choices();
    choose_among(&Vec::from_iter(choices.iter().map(|choice| choice.0)), text, meanings)
}

pub fn choose_among<T: Copy>(values: &[&str], text: &str, meanings: &[T]) -> Result<T> {
    match values.iter().position(|value| value.eq_ignore_ascii_case(text.trim())) {
        Some(place) => Ok(meanings[place]),
        None => {
            let choices = values.iter().map(|&value| value.into()).collect();
            refuse!(OptionError::NotAChoice { text: text.into(), choices })
        }
    }
}
