//! What `quarte check` prints.

use super::explain::{explanation, tokens};
use super::session::{Session, Status};
use crate::atlas::recognise;
use crate::board::{Cell, Shape, file_name};
use crate::command::check::{Closing, Judge, Judged, Passed, Verdict, measures};
use crate::command::report::{halted, json};
use crate::error::Result;
use crate::magic::{Diagonals, Line, Sums};
use crate::notation::{Account, Reading, write};
use crate::run::{Halt, Outcome};

/// The longest side of a board that is printed with its sums.
const MAX_SHOWN: u32 = 20;

/// The answer, written as the readings come. The first waits, since one alone is told at length.
pub struct Report<'a> {
    session: &'a mut Session,
    judge: Judge,
    first: Option<(Judged, Option<String>)>,
    /// The name of the file in hand, if there are several.
    pub file: Option<String>,
    /// What was last said of a file, and of how a route was read.
    last_file: Option<String>,
    last_how: String,
}

impl<'a> Report<'a> {
    pub fn new(session: &'a mut Session, judge: Judge) -> Self {
        Self { session, judge, first: None, file: None, last_file: None, last_how: String::new() }
    }

    pub fn add(&mut self, reading: Reading) -> Result<()> {
        let judged = self.judge.add(reading)?;
        if self.judge.count() == 1 {
            self.first = Some((judged, self.file.clone()));
            return Ok(());
        }
        if let Some((first, file)) = self.first.take() {
            self.list(1, &first, file);
        }
        self.list(self.judge.count(), &judged, self.file.clone());
        Ok(())
    }

    fn list(&mut self, number: usize, judged: &Judged, file: Option<String>) {
        if self.session.json {
            let file = file.map_or(String::new(), |file| format!(r#""file":{},"#, json(&file)));
            let opening = if number == 1 { r#"{"tours":["# } else { "," };
            return self
                .session
                .print(format_args!("{opening}{{{file}{}", &json(&Verdict::of(judged))[1..]));
        }
        if let Some(name) = &file
            && file != self.last_file
        {
            self.session.print_line(format_args!("{name}:"));
        }
        let how = judged.reading.how_text();
        if how != self.last_how {
            self.session.print_line(&how);
        }
        self.last_file = file;
        self.last_how = how;
        self.session.print_line(format_args!("{number}: {}", verdict(judged)));
    }

    pub fn check_clock(&self) -> Outcome<()> {
        self.session.check_clock()
    }

    /// A halt after some of the answer has been printed goes into that same JSON object.
    pub fn break_off(self, halt: Halt) -> Halt {
        if self.session.json && self.judge.count() > 1 {
            self.session.end_list(&halted(&halt));
        }
        halt
    }

    pub fn end(self, account: Option<&Account>) -> Outcome<Status> {
        let Self { session, judge, first, .. } = self;
        let closing = session.watch(|control| Ok(judge.closing(control)))?;
        let first = first.map(|first| first.0);
        if session.json {
            print_json(session, first.as_ref(), &closing, account);
        } else {
            print_words(session, first.as_ref(), &closing, account);
        }
        Ok(Status::yes_if(closing.passes()))
    }
}

/// `only` is the route, if there is just one.
fn print_json(
    session: &mut Session,
    only: Option<&Judged>,
    closing: &Closing,
    account: Option<&Account>,
) {
    let tokens = account.map(|account| format!(r#""tokens":{},"#, tokens(account)));
    let all = format!("{}{}", tokens.unwrap_or_default(), &json(&Passed::of(closing))[1..]);
    match only {
        Some(judged) => {
            let object = json(&Verdict::of(judged));
            session.print_answer(format_args!("{},{all}", &object[..object.len() - 1]));
        }
        None => session.end_list(&format!(r#"{{"summary":{},{all}"#, json(&closing.summary))),
    }
}

fn print_words(
    session: &mut Session,
    only: Option<&Judged>,
    closing: &Closing,
    account: Option<&Account>,
) {
    if let Some(judged @ Judged { reading, .. }) = only {
        session.print_line(format_args!("{}\n{}", reading.how_text(), verdict(judged)));
        if reading.may_have_holes() {
            session.print_line("If the blanks are holes in the board, add --blanks holes.");
        }
        if reading.flaw.is_none()
            && let Some(measures) = measures(&reading.route, reading.route.check().closed)
        {
            let measures = measures.iter().map(|(name, value)| format!("{name} {value}"));
            session.print_line(format_args!("Measures: {}.", Vec::from_iter(measures).join(", ")));
        }
        session.print(table(reading).unwrap_or_default());
    } else {
        session.print_line(closing.summary);
    }
    session.print(closing);
    if let Some(missing) = &closing.missing {
        session.print(format_args!("This one is missing:\n{}", write::grid(missing)));
    }
    if let Some(account) = account {
        session.print(explanation(account));
    }
}

fn verdict(Judged { reading, unmet }: &Judged) -> String {
    let route = &reading.route;
    let mut tour = reading.verdict();
    if reading.flaw.is_some() {
        return tour;
    }
    if let Some(unmet) = unmet {
        return format!("{tour} It does not meet {}.", unmet.option);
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
    let word = |cell: Cell| {
        let is_lit = flaw.as_ref().is_some_and(|flaw| flaw.cells(route).contains(&cell));
        let star = if is_lit { "*" } else { "" };
        match numbers[cell as usize] {
            0 => format!("{star}{}", if route.board.is_hole(cell) { '#' } else { '.' }),
            number => format!("{star}{number}"),
        }
    };
    if route.board.shape() != Shape::Box {
        let words = Vec::from_iter((0..route.board.size()).map(word));
        return Some(format!("\n{}", write::in_place(&route.board, &words, 1)));
    }
    let sums = Sums::of(route).filter(|_| flaw.is_none());
    let parts = |line: &Line| [line.sum(), line.x, line.n].map(|part| part.to_string());
    let mut rows =
        vec![Vec::from_iter([String::new()].into_iter().chain((0..files).map(file_name)))];
    for row in 0..ranks {
        let cells = (row * files..(row + 1) * files).map(word);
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
