//! `quarte check`.

use super::explain::EXPLAIN;
use super::report::Report;
use super::session::{Session, Status};
use super::{Arguments, Terminal, input};
use crate::command::check::{Check, Judge};
use crate::command::input::hints;
use crate::error::Result;
use crate::notation::{Account, Hints, Reading, read_each, read_with_account};
use crate::options::Parameter;
use crate::run::Outcome;
use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

/// Readings pass between the two threads when they hold so many cells.
const BATCH_CELLS: u32 = 1 << 15;

/// How long the reader is waited for before the clock is looked at.
const PATIENCE: Duration = Duration::from_millis(50);

impl Terminal for Check {
    const EXAMPLES: &'static str = "\
Examples:
  quarte check tour.txt
  echo a1 b3 c1 a2 | quarte check - --board 4x3
  quarte check out/*.txt --explain
  quarte check all.txt --closed --expect 9862
  quarte check shaped.txt --blanks holes";

    const OWN_PARAMETERS: &'static [Parameter] = &[EXPLAIN];

    /// Prints each verdict as soon as it is known, so that memory does not follow the file.
    fn execute(arguments: Arguments, session: &mut Session) -> Outcome<Status> {
        let hints = hints(&arguments.options)?;
        let explains = arguments.options.has(&EXPLAIN);
        let paths = arguments.paths;
        let mut report = Report::new(session, Judge::new(&arguments.options)?);
        // One thread reads while this one judges and prints. Out of time, it is left behind.
        let (sender, receiver) = sync_channel(1);
        let its_paths = paths.clone();
        let reader = thread::spawn(move || read_all(&its_paths, &hints, explains, &sender));
        loop {
            match receiver.recv_timeout(PATIENCE) {
                Ok((file, readings)) => {
                    report.file = (paths.len() > 1).then(|| paths[file].display().to_string());
                    let added = readings.into_iter().try_for_each(|reading| report.add(reading));
                    if let Err(error) = added {
                        return Err(report.break_off(error.into()));
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if let Err(halt) = report.check_clock() {
                return Err(report.break_off(halt));
            }
        }
        match reader.join().unwrap_or_else(|panic| resume_unwind(panic)) {
            Ok(account) => report.end(explains.then_some(&account)),
            Err(error) => Err(report.break_off(error.into())),
        }
    }
}

/// Sends the readings in batches, each with the index of its file. Among several files, one that
/// holds no route counts as a faulty one.
fn read_all(
    paths: &[PathBuf],
    hints: &Hints,
    explains: bool,
    sender: &SyncSender<(usize, Vec<Reading>)>,
) -> Result<Account> {
    let mut account = Account::default();
    let mut count = 0;
    for (file, path) in paths.iter().enumerate() {
        let first = count;
        let mut batch = Vec::new();
        let mut cells = 0;
        let mut take = |reading: Reading| {
            count += 1;
            cells += reading.route.board.size();
            batch.push(reading);
            if cells > BATCH_CELLS {
                cells = 0;
                _ = sender.send((file, std::mem::take(&mut batch)));
            }
        };
        let mut outcome = if explains {
            read_with_account(&input::read(path)?, hints, &mut take)
                .map(|more| account.append(more, first))
        } else {
            read_each(&mut input::open(path)?, hints, &mut take)
        };
        if paths.len() > 1 {
            std::mem::replace(&mut outcome, Ok(()))
                .unwrap_or_else(|error| take(Reading::unreadable(error)));
        }
        _ = sender.send((file, batch));
        outcome?;
    }
    Ok(account)
}
