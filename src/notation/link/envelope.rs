//! What a tour's link and a puzzle's have in common: bytes and their CRC-32, in base64url. The
//! checksum lets a link be read through what mail and chat programs do to it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use percent_encoding::percent_decode_str;
use std::borrow::Cow;

const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
/// Markdown and chat programs take these for punctuation at the end of an address, and drop them.
const DROPPED_ENDINGS: [&str; 9] = ["", "_", "-", "__", "--", "_-", "-_", "___", "____"];
/// Markdown's emphasis, or a dash, may follow a link with so many of the same characters.
const MOST_ADDED: usize = 3;
/// A mail may break a link over so many lines. At 72 columns that holds any puzzle's.
const MOST_LINES: usize = 100;

pub fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

/// A text without the escapes of an address. A mail's filter may have added a second layer.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    match percent_decode_str(text).decode_utf8_lossy() {
        Cow::Borrowed(same) => same.into(),
        Cow::Owned(once) => percent_decode_str(&once).decode_utf8_lossy().into_owned().into(),
    }
}

/// The bytes that were sealed in the word with which an [`unescaped`] text begins.
pub fn unseal(text: &str) -> Option<Vec<u8>> {
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    // A line's end, the quoting of a reply, or an unseen place for a break.
    let is_break = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}');
    let text = text.replace("\\_", "_").replace("\\-", "-");
    let mut word = String::new();
    for piece in text.split(is_break).filter(|piece| !piece.is_empty()).take(MOST_LINES) {
        let end = piece.find(|c| !is_base64(c));
        word += &piece[..end.unwrap_or(piece.len())];
        let bytes = with_any_ending(&word);
        if bytes.is_some() || end.is_some() {
            return bytes;
        }
    }
    None
}

fn with_any_ending(word: &str) -> Option<Vec<u8>> {
    let added = word.len() - word.trim_end_matches(['_', '-']).len();
    let longer = DROPPED_ENDINGS.iter().map(|ending| format!("{word}{ending}"));
    let shorter = (1..=added.min(MOST_ADDED)).map(|cut| word[..word.len() - cut].to_owned());
    longer.chain(shorter).find_map(|word| checked(&word))
}

/// The bytes before the checksum, if that agrees with them.
fn checked(word: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(word).ok()?;
    let (payload, &check) = bytes.split_last_chunk()?;
    let is_sound = !payload.is_empty() && CRC.checksum(payload) == u32::from_le_bytes(check);
    is_sound.then(|| payload.to_vec())
}
