//! `quarte count`.

use super::count_shards::{self, OUT, out};
use super::session::{Session, Status};
use super::{Arguments, Terminal};
use crate::board::{Board, Cell, Shape};
use crate::command::Command;
use crate::command::count::{Answer, B_FILE, COMMENTS, Count, SHARD, Way};
use crate::command::stop::Ended;
use crate::count::frontier::{Column, Distribution, Forecast, SymmetryRow};
use crate::count::listing::{self, BFile};
use crate::count::recurrence::Remainder;
use crate::count::{Reason, Request, Row};
use crate::notation::write;
use crate::options::Parameter;
use crate::run::{Control, Outcome, Progress, Task};

impl Terminal for Count {
    const EXAMPLES: &'static str = "\
Examples:
  quarte count 4x8                             31088 diagrams
  quarte count 6x6 --closed --geometric        1245 distinct tours
  quarte count 6x7 --closed --by-symmetry      a table of every symmetry
  quarte count 4x1..500 --bfile                a table for the OEIS
  quarte count 6x1..20 --closed                twenty boards in one sweep
  quarte count 6x6 --closed --by crossings     from 14 with 52 to 8 with 66
  quarte count 8x8 --closed --with right=39    48
  quarte count 10x10 --closed --approximate    about 1.07e26, to within 1%
  quarte count 1..6^2 --piece king --start top-left --end bottom-right
  quarte count 3x10^18 --closed --modulo 1000000007
  quarte count 6x6 --closed --twice            and by a second method
  quarte count 5x5 --by-start                  304 from each corner
  quarte count 10x10 --piece zebra --closed    80320
  quarte count 8x8 --closed --whirling         1120 directed tours
  quarte count triangle:3..6 --piece wazir --closed
  quarte count 8x8 --closed --shard 1/30       a part, for quarte merge";

    const OWN_PARAMETERS: &'static [Parameter] = &[OUT];

    /// The rows of a range are printed as they come.
    fn execute(arguments: Arguments, session: &mut Session) -> Outcome<Status> {
        let count: Self = super::read(&arguments, session)?;
        if arguments.options.has(&OUT) {
            arguments.options.required(SHARD.name, arguments.options.get(SHARD.name))?;
        }
        let is_range = count.request.from.is_some() && matches!(count.way, Way::Whole);
        if session.json || !is_range || count.is_estimate {
            return super::answer(&count, &arguments, session);
        }
        let request = &count.request;
        let (outcome, printed) = session.stream(|control, print| {
            let listener = |news| match news {
                Progress::Counted { n, count } => {
                    print(line(request, Row { n, counts: vec![count], reason: None }, &arguments));
                }
                news => control.tell(news),
            };
            request.run(&control.heard_by(&listener))
        });
        if session.is_closed() {
            return Ok(Status::Yes);
        }
        let rows = outcome.map_err(|halt| count.advised(halt))?;
        for row in &rows[printed as usize..] {
            session.print(line(request, row.clone(), &arguments));
        }
        remark_on_range(request, &rows, &arguments, session);
        Ok(Status::Yes)
    }

    fn solve(&self, arguments: &Arguments, control: &Control) -> Ended<Answer> {
        match &self.way {
            Way::InShards(task) if !self.is_estimate => {
                count_shards::count(task, out(arguments), control)
            }
            _ => self.run_keeping(control),
        }
    }

    fn print(&self, answer: &Answer, arguments: &Arguments, session: &mut Session) {
        let request = &self.request;
        match answer {
            Answer::Forecast(Forecast { cost, oeis: None }) => session.print_line(cost),
            Answer::Forecast(Forecast { cost, oeis: Some(oeis) }) => {
                session.print_line(format_args!("{cost} The counts are in the OEIS as {oeis}."));
            }
            Answer::Starts(counts) => print_starts(&request.question.board, counts, session),
            Answer::Symmetries(rows) => print_symmetries(request, rows, session),
            Answer::Bars(Distribution { reason: Some(reason), .. }) => {
                session.remark(with_advice(reason));
            }
            Answer::Bars(Distribution { bars, .. }) => {
                let line = |(value, count): &(u32, String)| vec![value.to_string(), count.clone()];
                print_aligned(bars.iter().map(line).collect(), session);
            }
            Answer::Approximations(all) => {
                if let Way::Approximately(task) = &self.way {
                    super::approximate::print(task, all, session);
                }
            }
            Answer::Shards(shared) => count_shards::print(shared, arguments, session),
            Answer::Rows(rows) => print_rows(request, rows, arguments, session),
            Answer::Confirmed(rows, comparisons) => {
                print_rows(request, rows, arguments, session);
                comparisons.iter().for_each(|comparison| session.remark(comparison));
            }
            Answer::Remainders(remainders) if request.from.is_none() => {
                session.print_line(&remainders[0].count);
                session.remark(remainders[0].reduction);
            }
            Answer::Remainders(remainders) => {
                let width = request.last_side().to_string().len();
                for Remainder { length, count, .. } in remainders {
                    session.print_line(format_args!("{length:>width$}  {count}"));
                }
            }
        }
    }
}

fn print_rows(request: &Request, rows: &[Row], arguments: &Arguments, session: &mut Session) {
    if request.from.is_none() && !arguments.options.has(&B_FILE) {
        session.print_line(&rows[0].counts[0]);
        return rows[0].reason.iter().for_each(|reason| session.remark(with_advice(reason)));
    }
    rows.iter().for_each(|row| session.print(line(request, row.clone(), arguments)));
    remark_on_range(request, rows, arguments, session);
}

/// The reason, with the flag that it speaks of.
pub fn with_advice(reason: &Reason) -> String {
    let advice = if *reason == Reason::OnlyClosedTours { " Add --closed for those." } else { "" };
    format!("{reason}{advice}")
}

/// A row of a range. It is empty if a b-file has no term for it.
fn line(request: &Request, row: Row, arguments: &Arguments) -> String {
    if arguments.options.has(&B_FILE) {
        let is_first = request.from.is_none_or(|first| first == row.n);
        let comments =
            (is_first && arguments.options.has(&COMMENTS)).then(|| listing::comments(request));
        return comments.unwrap_or_default() + &BFile::new(request, &[row]).to_string();
    }
    let width = request.last_side().to_string().len();
    format!("{:width$}  {}\n", row.n, row.counts[0])
}

fn remark_on_range(request: &Request, rows: &[Row], arguments: &Arguments, session: &mut Session) {
    if arguments.options.has(&B_FILE) {
        BFile::new(request, rows).warnings().iter().for_each(|warning| session.remark(warning));
    }
    let only_closed = Reason::OnlyClosedTours;
    if let Some(row) = rows.iter().find(|row| row.reason.as_ref() == Some(&only_closed)) {
        session.remark(format_args!("At length {}: {}", row.n, with_advice(&only_closed)));
    }
}

/// A grid on a flat board, and otherwise a line for each cell. One that was not reached has a
/// question mark.
fn print_starts(board: &Board, counts: &[(Cell, String)], session: &mut Session) {
    let count = |cell| match counts.iter().find(|entry| entry.0 == cell) {
        Some((_, count)) => count.clone(),
        None if board.is_hole(cell) => "#".into(),
        None => "?".into(),
    };
    if board.shape() != Shape::Box {
        return session.print(write::in_place(
            board,
            &Vec::from_iter((0..board.size()).map(count)),
            1,
        ));
    }
    let lines = match board.flat() {
        Some((ranks, files)) => {
            let rank = |rank| (rank * files..(rank + 1) * files).map(count).collect();
            (0..ranks).map(rank).collect()
        }
        None => board.cells().map(|cell| vec![board.name(cell), count(cell)]).collect(),
    };
    print_aligned(lines, session);
}

fn print_symmetries(request: &Request, rows: &[SymmetryRow], session: &mut Session) {
    let heading = |column: Column| match column {
        Column::All if request.question.is_one_way() => "directed",
        _ => column.key(),
    };
    let head = ["n"].into_iter().chain(Column::of(request).into_iter().map(heading));
    let line = |row: &SymmetryRow| {
        let counts = row.counts.iter().map(|count| count.clone().unwrap_or("?".into()));
        [row.n.to_string()].into_iter().chain(counts).collect()
    };
    print_aligned(
        [head.map(String::from).collect()].into_iter().chain(rows.iter().map(line)).collect(),
        session,
    );
    if rows.iter().any(|row| row.counts.contains(&None)) {
        session.remark("A question mark stands where the board is too wide to count, or the count was stopped.");
    }
}

pub fn print_aligned(lines: Vec<Vec<String>>, session: &mut Session) {
    let width = |column: usize| lines.iter().map(|line| line[column].len()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..lines[0].len()).map(width));
    for line in &lines {
        let cells = line.iter().zip(&widths).map(|(text, &width)| format!("{text:>width$}"));
        session.print_line(Vec::from_iter(cells).join("  "));
    }
}
