//! Running a command by its name, for a caller that wants only its JSON.

use super::find::BOARD;
use super::report::halted;
use super::{Command, Operand, Spec, for_each_command, input};
use crate::command::CommandError;
use crate::error::Result;
use crate::options::Options;
use crate::run::{Control, Outcome};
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

    /// `text` is its file.
    pub fn call(
        &self,
        mut options: Options,
        text: Option<&[u8]>,
        control: &Control,
    ) -> Outcome<String> {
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
        (self.run)(&options, text, control)
    }
}

/// The JSON of the command with this name, whose options are written as in an address.
pub fn answer(name: &str, query: &str, text: Option<&str>) -> String {
    let call = || {
        let options = Options::from_query(query);
        Callable::named(name)?.call(options, text.map(str::as_bytes), &Control::silent())
    };
    call().unwrap_or_else(|halt| halted(&halt))
}
