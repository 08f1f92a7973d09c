//! `quarte count`.

use super::count_shards::{self, OUT, out};
use super::session::{Session, Status};
use super::{Arguments, Terminal};
use crate::board::Board;
use crate::command::Command;
use crate::command::count::{Answer, B_FILE, Count, MEMORY, SHARD, Way};
use crate::control::Outcome;
use crate::count::frontier::{Column, Forecast, MEGABYTE, SymmetryRow};
use crate::count::listing::BFile;
use crate::options::Parameter;
use std::sync::Arc;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

impl Terminal for Count {
    const EXAMPLES: &'static str = "\
Examples:
  quarte count 4x8                             31088 diagrams
  quarte count 6x6 --closed --geometric        1245 distinct tours
  quarte count 6x7 --closed --by-symmetry      a table of every symmetry
  quarte count 4x1..500 --bfile                a table for the OEIS
  quarte count 6x1..20 --closed                twenty boards in one sweep
  quarte count 5x5 --by-start                  304 from each corner
  quarte count 10x10 --piece zebra --closed    80320
  quarte count 8x8 --closed --shard 1/30       a part, for quarte merge";

    const OWN_PARAMETERS: &'static [Parameter] = &[OUT];

    fn fill_in(arguments: &mut Arguments) {
        cap_memory(arguments);
    }

    fn solve(count: &Arc<Self>, arguments: &Arguments, session: &mut Session) -> Outcome<Answer> {
        let options = &arguments.options;
        if options.has(&OUT) {
            options.required(SHARD.name, options.get(SHARD.name))?;
        }
        session.watch(|control| match &count.way {
            Way::InShards(task) if !count.is_estimate => {
                count_shards::count(task, out(arguments), control)
            }
            _ => count.run(control),
        })
    }

    fn status(&self, answer: &Answer) -> Status {
        if let Answer::Rows { undecided: Some(_), .. } = answer {
            Status::Undecided
        } else {
            Status::Yes
        }
    }

    fn print(&self, answer: &Answer, arguments: &Arguments, session: &mut Session) {
        let (rows, undecided) = match answer {
            Answer::Forecast(Forecast { cost, oeis: None }) => return session.print_line(cost),
            Answer::Forecast(Forecast { cost, oeis: Some(oeis) }) => {
                return session
                    .print_line(format_args!("{cost} The counts are in the OEIS as {oeis}."));
            }
            Answer::Starts(counts) => {
                return print_starts(&self.request.question.board, counts, session);
            }
            Answer::Symmetries(rows) => {
                return print_symmetries(&Column::of(&self.request), rows, session);
            }
            Answer::Shards { counted, .. } => {
                session.print_line(&counted.count);
                let shards = arguments.options.get(SHARD.name).unwrap_or_default();
                let folder = out(arguments);
                let folder = folder.display();
                return session.remark(format_args!(
                    "That is the count of {shards} alone. It is kept in {folder}, for quarte merge."
                ));
            }
            Answer::Rows { rows, undecided } => (rows, undecided),
        };
        if arguments.options.has(&B_FILE) {
            let b_file = BFile::new(&self.request, rows);
            session.print(&b_file);
            b_file.warnings().iter().for_each(|warning| session.remark(warning));
        } else if self.request.from.is_none() {
            session.print_line(&rows[0].counts[0]);
            rows[0].reason.iter().for_each(|reason| session.remark(reason));
        } else {
            let width = rows.last().map_or(0, |row| row.n.to_string().len());
            rows.iter().for_each(|row| {
                session.print_line(format_args!("{:width$}  {}", row.n, row.counts[0]))
            });
        }
        undecided.iter().for_each(|why| session.remark(format_args!("undecided: {why}")));
    }
}

/// A grid on a flat board, and otherwise a line for each cell.
fn print_starts(board: &Board, counts: &[String], session: &mut Session) {
    let count = |cell| if board.is_hole(cell) { "#".into() } else { counts[cell as usize].clone() };
    let lines = match board.flat() {
        Some((ranks, files)) => {
            let rank = |rank| (rank * files..(rank + 1) * files).map(count).collect();
            (0..ranks).map(rank).collect()
        }
        None => board.cells().map(|cell| vec![board.name(cell), count(cell)]).collect(),
    };
    print_aligned(lines, session);
}

fn print_symmetries(columns: &[Column], rows: &[SymmetryRow], session: &mut Session) {
    let head = ["n"].into_iter().chain(columns.iter().map(|column| column.key()));
    let line = |row: &SymmetryRow| {
        let counts = row.counts.iter().map(|count| count.clone().unwrap_or("?".into()));
        [row.n.to_string()].into_iter().chain(counts).collect()
    };
    print_aligned(
        [head.map(String::from).collect()].into_iter().chain(rows.iter().map(line)).collect(),
        session,
    );
    if rows.iter().any(|row| row.counts.contains(&None)) {
        session.remark("A question mark stands where the board is too wide to count.");
    }
}

fn print_aligned(lines: Vec<Vec<String>>, session: &mut Session) {
    let width = |column: usize| lines.iter().map(|line| line[column].len()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..lines[0].len()).map(width));
    for line in &lines {
        let cells = line.iter().zip(&widths).map(|(text, &width)| format!("{text:>width$}"));
        session.print_line(Vec::from_iter(cells).join("  "));
    }
}

/// Sets the cap, if it was left out, to what the machine can spare.
pub fn cap_memory(arguments: &mut Arguments) {
    if !arguments.options.has(&MEMORY)
        && let Some(megabytes) = spare_megabytes()
    {
        arguments.options.push(MEMORY.name, megabytes.to_string());
    }
}

/// Four fifths of the memory of the machine, or of its container, which leaves the system room to
/// run.
fn spare_megabytes() -> Option<u64> {
    let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(ram);
    let bytes = system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory);
    Some(bytes / 5 * 4 / MEGABYTE).filter(|&megabytes| megabytes > 0)
}
