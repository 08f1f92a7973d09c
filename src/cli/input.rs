//! The file that a command reads.

use super::session::Session;
use crate::command::find::BOARD;
use crate::command::input::{HOLE_MARK, with_picture};
use crate::command::{CommandError, Spec};
use crate::error::{Error, Result};
use crate::notation::{self, MAX_INPUT_BYTES, ReadError};
use crate::options::Options;
use crate::question::{is_condition, parse_range};
use crate::run::Outcome;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    CommandError::CannotRead { path: path.display().to_string(), cause: error.to_string() }.into()
}

fn is_link(name: &str) -> bool {
    if name.contains(['#', '%']) {
        return !notation::link::find(name).is_empty()
            || notation::link::puzzle::find(name).is_some();
    }
    // A missing file may well be called `t1.txt`.
    notation::link::decode(&format!("#{name}")).is_ok()
        || notation::link::puzzle::decode(name).is_ok()
}

/// A file, standard input for `-`, or a link given in a file's place.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    let name = path.to_string_lossy();
    if name == "-" {
        return Ok(Box::new(io::stdin()));
    }
    if is_link(&name) && !path.exists() {
        return Ok(Box::new(io::Cursor::new(name.into_owned())));
    }
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?, file)));
    match opened.map_err(|error| unreadable(path, &error))? {
        (facts, _) if facts.is_dir() => Err(unreadable(path, &io::ErrorKind::IsADirectory.into())),
        (facts, _) if facts.len() > MAX_INPUT_BYTES as u64 => Err(ReadError::InputTooLong.into()),
        (_, file) => Ok(Box::new(file)),
    }
}

/// At most one byte over the limit, which is enough for the reader to refuse.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = open(path)?.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
    outcome.map(|_| bytes).map_err(|error| unreadable(path, &error))
}

/// If BOARD is a file or `-`, puts the board that is drawn there in its place, and says how that was
/// read. A text that spells a board is never a file's name.
pub fn take_picture(spec: &Spec, options: &mut Options, session: &mut Session) -> Outcome<()> {
    let (true, Some(name)) = (spec.takes_board(), options.get(BOARD.name)) else { return Ok(()) };
    let path = Path::new(name);
    let has_extension = path.extension().is_some_and(|ending| {
        ending.as_encoded_bytes().iter().all(u8::is_ascii_lowercase) && ending.len() > 1
    });
    let is_file = name == "-" || path.exists() || name.contains(['/', '\\']) || has_extension;
    if is_file && parse_range(name).is_err() {
        let how;
        (*options, how) = with_picture(options, &read(path)?)?;
        // A command with no question would not look at the picture's holes.
        spec.allow(&options.filtered(is_condition), &[])?;
        session.remark(how);
    } else if options.has(&HOLE_MARK) {
        return Err(options.conflict(HOLE_MARK.name, BOARD.name).into());
    }
    Ok(())
}
