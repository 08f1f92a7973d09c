//! The file that a command reads.

use crate::command::CommandError;
use crate::error::{Error, Result};
use crate::notation::{self, MAX_INPUT_BYTES, ReadError};
use crate::puzzle;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    CommandError::CannotRead { path: path.display().to_string(), cause: error.to_string() }.into()
}

fn is_link(name: &str) -> bool {
    if name.contains(['#', '%']) {
        return !notation::link::find(name).is_empty() || puzzle::link::find(name).is_some();
    }
    // A missing file may well be called `t1.txt`.
    notation::link::decode(&format!("#{name}")).is_ok() || puzzle::link::decode(name).is_ok()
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
