//! Reads the files that a visitor has brought, with all that the page says about them.

use crate::notation::{self, Account, Hints, Reading};
use crate::run::{Control, Outcome};
use crate::tour::tally::{Summary, Tally};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A longer text is judged, but not shown token by token.
const MAX_ACCOUNTED_BYTES: usize = 300_000;

/// Later routes are counted, and kept only while they are the first faulty ones.
const MOST_KEPT: usize = 5_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Examine {
    pub files: Vec<ByteBuf>,
    pub hints: Hints,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Examined {
    /// Each with its number among all, from 1.
    pub readings: Vec<(usize, Reading)>,
    pub summary: Summary,
    pub account: Option<Account>,
}

pub fn examine(Examine { files, hints }: &Examine, control: &Control) -> Outcome<Examined> {
    let is_short = files.iter().map(|file| file.len()).sum::<usize>() <= MAX_ACCOUNTED_BYTES;
    let mut account = is_short.then(Account::default);
    let mut tally = Tally::default();
    let mut readings = Vec::new();
    for file in files {
        control.check()?;
        let first = tally.summary().routes as u32;
        let mut take = |reading: Reading| {
            tally.add(&reading.route, reading.flaw.is_none());
            let room = if reading.flaw.is_some() { 2 * MOST_KEPT } else { MOST_KEPT };
            if readings.len() < room {
                readings.push((tally.summary().routes, reading));
            }
        };
        let outcome = match &mut account {
            Some(account) => notation::read_with_account(file, hints, &mut take)
                .map(|more| account.append(more, first)),
            None => notation::read_each(&mut &file[..], hints, &mut take),
        };
        match outcome {
            Err(error) if files.len() > 1 => take(Reading::unreadable(error)),
            outcome => outcome?,
        }
    }
    Ok(Examined { readings, summary: tally.summary(), account })
}
