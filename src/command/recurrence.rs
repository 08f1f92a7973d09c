//! `recurrence`.

use super::count::{MAX_MEGABYTES, MEMORY};
use super::report::reports;
use super::{Command, File, Operand, Spec, family};
use crate::count::recurrence::{Found, RecurrenceError, Request, Strip};
use crate::error::{Result, refuse};
use crate::options::{Input, Options, Parameter};
use crate::question::Verb;

const BOARD: Parameter = Parameter::new(
    "board",
    Input::Text("BOARD"),
    "A board with n for its length, such as 3xn, 2x2xn or rhombus:3xn",
);

pub const PROVE: Parameter = Parameter::new(
    "prove",
    Input::Flag,
    "Prove it by the size of the sweep however long that takes, and not only if it is quick",
);

reports! {
    pub struct Recurrence {
        order: u32,
        /// In decimal: a(n) is the first times a(n − 1), plus the second times a(n − 2), and so on.
        coefficients: Vec<String>,
        /// The least length from which it holds.
        from: u32,
        /// For each file, to five places.
        growth: f64,
        proved: bool,
        remark: String,
        kind: &'static str,
    }
}

/// The boards whose name, without the length, is `across`.
pub fn strip(across: &str, options: &Options) -> Result<Strip> {
    let memory = options.number(MEMORY.name, MAX_MEGABYTES)?;
    Strip::new(across, options, family::chosen(options)?, memory)
}

impl Request {
    pub fn asked(options: &Options) -> Result<Self> {
        let text = options.get(BOARD.name).unwrap_or_default().trim();
        let across = text.strip_suffix(['n', 'N']).map(str::trim_end);
        let is_sound = |across: &&str| {
            across.ends_with(['x', 'X', '×', '*']) && !across.contains(['n', 'N', '.'])
        };
        let Some(across) = across.filter(is_sound) else {
            refuse!(RecurrenceError::NotAStrip { text: text.into() });
        };
        Ok(Self { strip: strip(across, options)?, must_prove: options.has(&PROVE) })
    }
}

impl Command for Request {
    type Report = Recurrence;

    fn spec() -> Spec {
        Spec {
            name: "recurrence",
            about: "Find the least linear recurrence of the counts on boards of one width, and their growth",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Count),
            parameters: [vec![PROVE, MEMORY], family::flags()].concat(),
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        Self::asked(options)
    }

    fn report(&self, Found { coefficients, from, growth, standing }: Found) -> Recurrence {
        Recurrence {
            order: coefficients.len() as u32,
            coefficients,
            from,
            growth,
            proved: standing.is_proof(),
            remark: standing.to_string(),
            kind: standing.into(),
        }
    }
}
