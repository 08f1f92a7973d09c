//! Running a command by its name, for a caller that wants only its JSON.

use super::find::BOARD;
use super::list::{List, ListEnd, ListedTour};
use super::report::{halted, json};
use super::{Command, Operand, Spec, for_each_command, input, object};
use crate::command::CommandError;
use crate::error::Result;
use crate::notation::write;
use crate::options::{Input, Options, Parameter};
use crate::question::{Question, Verb};
use crate::run::{Control, Outcome};
use serde_json::{Value, json};
use std::ops::ControlFlow;
use web_time::Instant;

/// The option that takes the place of a command's file.
const TEXT: &str = "text";

/// A command, whatever its type.
pub struct Callable {
    pub spec: Spec,
    run: fn(&Options, Option<&[u8]>, &Control) -> Outcome<String>,
}

fn callable<C: Command>() -> Callable {
    let run = |options: &Options, text: Option<&[u8]>, control: &Control| {
        let command = C::read(options, &|| options.required(TEXT, text.map(<[u8]>::to_vec)))?;
        let began = Instant::now();
        let ended = command.run_keeping(control);
        Ok(command.json(ended, options, began.elapsed()))
    };
    Callable { spec: C::spec(), run }
}

impl Callable {
    pub fn all() -> impl Iterator<Item = Self> {
        for_each_command!(callable).into_iter()
    }

    pub fn named(name: &str) -> Result<Self> {
        let found = Self::all().find(|callable| callable.spec.name == name);
        Ok(found.ok_or(CommandError::UnknownCommand { name: name.into() })?)
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.spec.operand, Operand::File(_) | Operand::Files(_))
    }

    /// From an object in JSON.
    pub fn options(&self, object: &str) -> Result<Options> {
        object::options(&self.spec, object)
    }

    /// `text` is its file.
    pub fn call(
        &self,
        options: Options,
        text: Option<&[u8]>,
        control: &Control,
    ) -> Outcome<String> {
        (self.run)(&self.allowed(options, text)?, text, control)
    }

    /// The same, but a list gives the JSON of each tour as it comes, and leaves them out of its answer.
    pub fn stream(
        &self,
        options: Options,
        text: Option<&[u8]>,
        take: &mut dyn FnMut(String) -> ControlFlow<()>,
        control: &Control,
    ) -> Outcome<String> {
        if self.spec.name != List::spec().name {
            return self.call(options, text, control);
        }
        let list = List::read(&self.allowed(options, text)?, &|| Ok(Vec::new()))?;
        let end = list.each(|member| take(json(&ListedTour::from(member))), control)?;
        Ok(json(&ListEnd::from(end)))
    }

    /// With any picture of a board read.
    fn allowed(&self, mut options: Options, text: Option<&[u8]>) -> Result<Options> {
        if text.is_some() && !self.takes_text() {
            options.push(TEXT, "");
        }
        // No board's name has two lines.
        if self.spec.takes_board()
            && let Some(picture) =
                options.get(BOARD.name).filter(|board| board.trim().contains('\n'))
        {
            options = input::with_picture(&options, picture.as_bytes())?.0;
        }
        self.spec.allow(&options, &[])?;
        Ok(options)
    }
}

/// Every command and its options, from which each library's functions and types are made.
pub fn describe() -> Value {
    let command = |command: Callable| {
        let spec = &command.spec;
        json!({
            "name": spec.name,
            "about": spec.about,
            "takesText": command.takes_text(),
            "operand": spec.operand.parameter().map(described),
            "options": Vec::from_iter(spec.options().into_iter().map(described)),
        })
    };
    Callable::all().map(command).collect()
}

fn described(Parameter { name, input, help, .. }: Parameter) -> Value {
    let input = match input {
        Input::Flag => json!("flag"),
        Input::Text(_) => json!("text"),
        Input::Number(_) => json!("number"),
        Input::List(_) => json!("list"),
        Input::Choice(choices) => choices.iter().map(|choice| choice.0).collect(),
    };
    json!({ "name": name, "input": input, "help": help })
}

/// The JSON of the route of no cells, on the board that an object of `find`'s options names.
pub fn board(object: &str) -> Result<String> {
    let find = callable::<crate::search::Request>();
    let options = find.allowed(find.options(object)?, None)?;
    Ok(write::json(&Question::asked_of(Verb::Find, &options)?.route(Vec::new())))
}

/// The JSON of the command with this name, whose options are written as in an address.
pub fn answer(name: &str, query: &str, text: Option<&str>) -> String {
    let call = || {
        let options = Options::from_query(query);
        Callable::named(name)?.call(options, text.map(str::as_bytes), &Control::silent())
    };
    call().unwrap_or_else(|halt| halted(&halt))
}
