//! Feeds text to serde_json, and carries back what serde cannot: the place, and our refusals.

use crate::error::{Error, Result};
use crate::notation::scan::text::{Place, Text};
use serde::de;
use std::cell::{Cell, RefCell};
use std::io;

/// The text as bytes, for serde_json, with the place that it has reached.
pub struct Bytes<'s, 't> {
    pub text: &'s mut Text<'t>,
    pub shared: &'s Shared,
}

#[derive(Default)]
pub struct Shared {
    pub place: Cell<Place>,
    /// Our own refusal, which serde cannot carry.
    pub refusal: RefCell<Option<Error>>,
}

impl Shared {
    pub fn pass<T, E: de::Error>(&self, result: Result<T>) -> Result<T, E> {
        result.map_err(|error| {
            self.refusal.replace(Some(error));
            E::custom("refused")
        })
    }
}

impl io::Read for Bytes<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let byte = self.shared.pass::<_, de::value::Error>(self.text.next_byte());
        let Some(byte) = byte.map_err(io::Error::other)? else { return Ok(0) };
        buffer[0] = byte;
        self.shared.place.set(self.text.place);
        Ok(1)
    }
}
