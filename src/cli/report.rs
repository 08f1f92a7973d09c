//! What `quarte check` prints.

use super::explain::{explanation, tokens};
use super::session::{Session, Status};
use crate::atlas::recognise;
use crate::board::file_name;
use crate::command::check::Verdict;
use crate::command::report::{halted, json};
use crate::magic::{Diagonals, Line, Sums};
use crate::notation::{Account, Reading};
use crate::run::{Halt, Outcome};
use crate::tour::tally::Tally;

/// The longest side of a board that is printed with its sums.
const MAX_SHOWN: u32 = 20;

/// The answer, written as the readings come. The first waits, since one alone is told at length.
pub struct Report<'a> {
    session: &'a mut Session,
    tally: Tally,
    first: Option<(Reading, Option<String>)>,
    /// The name of the file in hand, if there are several.
    pub file: Option<String>,
    /// What was last said of a file, and of how a route was read.
    last_file: Option<String>,
    last_how: String,
}

impl<'a> Report<'a> {
    pub fn new(session: &'a mut Session) -> Self {
        Self {
            session,
            tally: Tally::default(),
            first: None,
            file: None,
            last_file: None,
            last_how: String::new(),
        }
    }

    fn count(&self) -> usize {
        self.tally.summary().routes
    }

    pub fn add(&mut self, reading: Reading) {
        self.tally.add(&reading.route, reading.flaw.is_none());
        if self.count() == 1 {
            return self.first = Some((reading, self.file.clone()));
        }
        if let Some((first, file)) = self.first.take() {
            self.list(1, &first, file);
        }
        self.list(self.count(), &reading, self.file.clone());
    }

    fn list(&mut self, number: usize, reading: &Reading, file: Option<String>) {
        if self.session.json {
            let file = file.map_or(String::new(), |file| format!(r#""file":{},"#, json(&file)));
            let opening = if number == 1 { r#"{"tours":["# } else { "," };
            return self
                .session
                .print(format_args!("{opening}{{{file}{}", &json(&Verdict::of(reading))[1..]));
        }
        if let Some(name) = file.as_ref().filter(|_| file != self.last_file) {
            self.session.print_line(format_args!("{name}:"));
        }
        let how = reading.how_text();
        if how != self.last_how {
            self.session.print_line(&how);
        }
        self.last_file = file;
        self.last_how = how;
        self.session.print_line(format_args!("{number}: {}", verdict(reading)));
    }

    pub fn check_clock(&self) -> Outcome<()> {
        self.session.check_clock()
    }

    /// A halt after some of the answer has been printed goes into that same JSON object.
    pub fn break_off(self, halt: Halt) -> Halt {
        if self.session.json && self.count() > 1 {
            self.session.end_list(&halted(&halt));
        }
        halt
    }

    pub fn end(self, account: Option<&Account>) -> Status {
        let Self { session, tally, first, .. } = self;
        let summary = tally.summary();
        let tokens =
            account.map(|account| format!(r#","tokens":{}"#, tokens(account))).unwrap_or_default();
        match (&first, session.json) {
            (Some((reading, _)), true) => {
                let object = json(&Verdict::of(reading));
                session.print_line(format_args!("{}{tokens}}}", &object[..object.len() - 1]));
            }
            (None, true) => {
                session.print_line(format_args!(r#"],"summary":{}{tokens}}}"#, json(&summary)))
            }
            (Some((reading, _)), false) => {
                session.print_line(format_args!("{}\n{}", reading.how_text(), verdict(reading)));
                if reading.may_have_holes() {
                    session.print_line("If the blanks are holes in the board, add --blanks holes.");
                }
                session.print(table(reading).unwrap_or_default());
            }
            (None, false) => session.print_line(summary),
        }
        if let Some(account) = account.filter(|_| !session.json) {
            session.print(explanation(account));
        }
        Status::yes_if(summary.tours == summary.routes)
    }
}

fn verdict(reading: &Reading) -> String {
    let route = &reading.route;
    let mut tour = reading.verdict();
    if reading.flaw.is_some() {
        return tour;
    }
    if let Some(known) = recognise(route) {
        tour += &format!(" This is {known}.");
    }
    let Some(sums) = Sums::of(route) else { return tour };
    let rank = sums.ranks[0].sum();
    let file = sums.files[0].sum();
    let diagonals = Diagonals::of(route).map(|both| format!(" {both}")).unwrap_or_default();
    match sums.first_failure() {
        None if rank == file => {
            format!("{tour} Magic: every rank and file adds up to {rank}.{diagonals}")
        }
        None => format!("{tour} Magic: every rank adds up to {rank} and every file to {file}."),
        Some(failure) if sums.ranks_are_magic() => {
            format!("{tour} Semi-magic, in its ranks: {failure}.")
        }
        Some(failure) if sums.files_are_magic() => {
            format!("{tour} Semi-magic, in its files: {failure}.")
        }
        Some(failure) => format!("{tour} Not magic: {failure}."),
    }
}

/// A small flat board with its numbers. A tour has its sums round it; a flaw's cells are starred.
fn table(Reading { route, flaw, numbers, .. }: &Reading) -> Option<String> {
    let (ranks, files) =
        route.board.flat().filter(|&(ranks, files)| ranks.max(files) <= MAX_SHOWN)?;
    let numbers = numbers.clone().unwrap_or_else(|| route.numbers());
    let sums = Sums::of(route).filter(|_| flaw.is_none());
    let parts = |line: &Line| [line.sum(), line.x, line.n].map(|part| part.to_string());
    let mut rows =
        vec![Vec::from_iter([String::new()].into_iter().chain((0..files).map(file_name)))];
    for row in 0..ranks {
        let cells = (row * files..(row + 1) * files).map(|cell| {
            let star = if flaw.as_ref().is_some_and(|flaw| flaw.cells(route).contains(&cell)) {
                "*"
            } else {
                ""
            };
            match numbers[cell as usize] {
                0 => format!("{star}{}", if route.board.is_hole(cell) { '#' } else { '.' }),
                number => format!("{star}{number}"),
            }
        });
        rows.push([(ranks - row).to_string()].into_iter().chain(cells).collect());
    }
    if let Some(sums) = &sums {
        rows[0].extend(["", "sum", "X", "N"].map(String::from));
        for (row, line) in rows[1..].iter_mut().zip(&sums.ranks) {
            row.extend([String::new()].into_iter().chain(parts(line)));
        }
        rows.push(Vec::new());
        for (i, name) in ["sum", "X", "N"].into_iter().enumerate() {
            rows.push(
                [name.into()]
                    .into_iter()
                    .chain(sums.files.iter().map(|line| parts(line)[i].clone()))
                    .collect(),
            );
        }
    }
    let width = rows.iter().flatten().map(String::len).max()? + 1;
    let line = |row: &Vec<String>| {
        row.iter().map(|field| format!("{field:>width$}")).collect::<String>() + "\n"
    };
    let key = "\nWith each number written 4x + n, n from 1 to 4, X and N are the sums \
               of x and n along a line.\n";
    Some(format!(
        "\n{}{}",
        String::from_iter(rows.iter().map(line)),
        if sums.is_some() { key } else { "" }
    ))
}
