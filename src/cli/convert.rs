//! `quarte convert`.

use super::session::Session;
use super::{Arguments, Terminal};
use crate::command::CommandError;
use crate::command::convert::{Convert, Subject};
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
  quarte convert tour.txt --to pdf --width 85mm > tour.pdf
  quarte find 1000x1000 | quarte convert - --to svg --plotter --width 800mm > line.svg
  quarte convert puzzle.txt --to pdf --answer > answer.pdf
  quarte magic regular | quarte convert - --to tikz --plate --style quartes > plate.tex
  quarte magic regular | quarte convert - --tour 12 --to link";

    fn allow(&self, _: &Arguments, session: &Session) -> Outcome<()> {
        if self.export.form.is_binary() && !session.json && io::stdout().is_terminal() {
            refuse!(CommandError::ImageToTerminal);
        }
        Ok(())
    }

    fn print(&self, written: &Vec<Written>, _: &Arguments, session: &mut Session) {
        let readings = match &self.subject {
            Subject::Tours(readings) | Subject::Plate(readings) => readings,
            Subject::Puzzle { how, .. } => {
                session.remark(how);
                return written.iter().for_each(|written| print(written, session));
            }
        };
        for (number, reading) in readings {
            if let Some(flaw) = reading.flaw_text() {
                session.remark(format_args!("warning: {} is not a tour: {flaw}", which(*number)));
            }
        }
        // A header holds until the next one, so every tour after it needs its own.
        let mut is_declaring = false;
        for (place, ((_, reading), written)) in readings.iter().zip(written).enumerate() {
            if place > 0 && !matches!(self.export.form, Form::Json | Form::Link) {
                session.print("\n");
            }
            if matches!(written, Written::Text { text, .. } if text.starts_with(write::HEADER)) {
                is_declaring = true;
            } else if is_declaring {
                session.print(write::header(&reading.route));
            }
            print(written, session);
        }
    }
}

fn print(written: &Written, session: &mut Session) {
    match written {
        Written::Binary(bytes) => session.print_bytes(bytes),
        Written::Text { text, warning } => {
            warning.iter().for_each(|warning| session.remark(format_args!("warning: {warning}")));
            session.print(text);
        }
    }
}
