//! Whole numbers as people write them.

use crate::board::BoardError;
use crate::error::{Result, refuse};

/// Reads a whole number from 1 to `limit`, with or without commas between thousands. `what` names
/// it in messages.
pub fn parse_positive(text: &str, what: &str, limit: u32) -> Result<u32> {
    let text = text.trim();
    if text.is_empty() {
        refuse!(BoardError::NumberMissing { what: what.into() });
    }
    let grouped = !text.starts_with(',') && text.split(',').skip(1).all(|group| group.len() == 3);
    let digits = if grouped { text.replace(',', "") } else { text.to_owned() };
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        refuse!(BoardError::NotAWholeNumber { what: what.into(), text: text.into() });
    }
    match digits.parse() {
        Ok(0) => refuse!(BoardError::NumberIsZero { what: what.into() }),
        Ok(number) if number <= limit => Ok(number),
        _ => refuse!(BoardError::NumberTooLarge { what: what.into(), text: text.into(), limit }),
    }
}
