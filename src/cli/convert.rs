//! `quarte convert`.

use super::session::Session;
use super::{Arguments, Terminal};
use crate::command::CommandError;
use crate::command::convert::Convert;
use crate::command::error::which;
use crate::error::refuse;
use crate::export::{Form, Written};
use crate::notation::write;
use crate::run::Outcome;
use std::io::{self, IsTerminal};

impl Terminal for Convert {
    const EXAMPLES: &'static str = "\
Examples:
  quarte convert tour.txt --to moves
  quarte convert tour.txt --to svg > tour.svg
  quarte convert tour.txt --to png --width 1200 --layers path,quartes --print > tour.png
  quarte magic regular | quarte convert - --to tikz --plate --style quartes > plate.tex
  quarte magic regular | quarte convert - --tour 12 --to link";

    fn allow(&self, _: &Arguments, session: &Session) -> Outcome<()> {
        if self.export.form.is_image() && !session.json && io::stdout().is_terminal() {
            refuse!(CommandError::ImageToTerminal);
        }
        Ok(())
    }

    fn print(&self, written: &Vec<Written>, _: &Arguments, session: &mut Session) {
        for (number, reading) in &self.readings {
            if let Some(flaw) = reading.flaw_text() {
                session.remark(format_args!("warning: {} is not a tour: {flaw}", which(*number)));
            }
        }
        // A header holds until the next one, so every tour after it needs its own.
        let mut is_declaring = false;
        for (place, ((_, reading), written)) in self.readings.iter().zip(written).enumerate() {
            let (text, warning) = match written {
                Written::Image(bytes) => return session.print_bytes(bytes),
                Written::Text { text, warning } => (text, warning),
            };
            warning.iter().for_each(|warning| session.remark(format_args!("warning: {warning}")));
            if place > 0 && !matches!(self.export.form, Form::Json | Form::Link) {
                session.print("\n");
            }
            if text.starts_with(write::HEADER) {
                is_declaring = true;
            } else if is_declaring {
                session.print(write::header(&reading.route));
            }
            session.print(text);
        }
    }
}
