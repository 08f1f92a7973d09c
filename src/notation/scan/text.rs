//! The input as a stream of text, in which every line ends with `\n`.

use crate::error::{Result, refuse};
use crate::notation::not_text::NotText;
use crate::notation::{MAX_INPUT_BYTES, ReadError};
use std::io::Read;

const CHUNK_BYTES: u64 = 1 << 16;

/// A whole file as text.
pub fn decode(mut bytes: &[u8]) -> Result<String> {
    Ok(Text::new(&mut bytes).ahead(usize::MAX)?.to_owned())
}

/// A place in the text. Lines count from 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub offset: u32,
    pub line: u32,
}

pub struct Text<'a> {
    source: &'a mut dyn Read,
    decoder: encoding_rs::Decoder,
    bytes_read: usize,
    ended: bool,
    after_return: bool,
    buffer: String,
    /// How much of the buffer lies behind `place`.
    passed: usize,
    pub place: Place,
}

impl<'a> Text<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source,
            decoder: encoding_rs::UTF_8.new_decoder(),
            bytes_read: 0,
            ended: false,
            after_return: false,
            buffer: String::new(),
            passed: 0,
            place: Place { offset: 0, line: 1 },
        }
    }

    /// What comes next: at least so many bytes, unless the input ends first.
    pub fn ahead(&mut self, wanted: usize) -> Result<&str> {
        while !self.ended && self.buffer.len() - self.passed < wanted {
            self.buffer.drain(..std::mem::take(&mut self.passed));
            self.read_chunk()?;
        }
        Ok(&self.buffer[self.passed..])
    }

    pub fn advance(&mut self, length: usize) {
        let passed = &self.buffer.as_bytes()[self.passed..][..length];
        self.place.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.place.offset += length as u32;
        self.passed += length;
    }

    pub fn next_byte(&mut self) -> Result<Option<u8>> {
        if self.passed == self.buffer.len() {
            self.ahead(1)?;
        }
        let byte = self.buffer.as_bytes().get(self.passed).copied();
        self.advance(byte.is_some().into());
        Ok(byte)
    }

    fn read_chunk(&mut self) -> Result<()> {
        let mut bytes = Vec::with_capacity(CHUNK_BYTES as usize);
        let outcome = self.source.take(CHUNK_BYTES).read_to_end(&mut bytes);
        outcome.map_err(|error| ReadError::InputFailed { cause: error.to_string() })?;
        if self.bytes_read == 0
            && let Some(file) = signature(&bytes)
        {
            refuse!(ReadError::NotText(file));
        }
        self.ended = bytes.is_empty();
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut chunk = String::with_capacity(room);
        _ = self.decoder.decode_to_string(&bytes, &mut chunk, self.ended);
        self.bytes_read += bytes.len();
        if self.bytes_read > MAX_INPUT_BYTES {
            refuse!(ReadError::InputTooLong);
        }
        self.buffer.try_reserve(chunk.len()).map_err(|_| ReadError::InputExceedsMemory)?;
        if chunk.is_ascii() && !chunk.contains('\r') && !self.after_return {
            self.buffer += &chunk;
        } else {
            chunk.chars().for_each(|c| self.push(c));
        }
        Ok(())
    }

    fn push(&mut self, c: char) {
        const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
        match c {
            '\n' if self.after_return => {}
            '\r' => self.buffer.push('\n'),
            '\u{a0}' | '\u{feff}' => self.buffer.push(' '),
            '！'..='～' => self.buffer.push(char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8)),
            _ => self.buffer.push(c),
        }
        self.after_return = c == '\r';
    }
}

/// The files that people give in place of text, so that we can say what to do with them.
fn signature(bytes: &[u8]) -> Option<NotText> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Some(NotText::SpreadsheetOrArchive)
        }
        [0x1f, 0x8b, ..] => Some(NotText::Gzip),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'%', b'P', b'D', b'F', ..] => {
            Some(NotText::PictureOrPdf)
        }
        [1..0x80, 0, 1..0x80, 0, ..] | [0, 1..0x80, 0, 1..0x80, ..] => Some(NotText::UnmarkedUtf16),
        _ => None,
    }
}
