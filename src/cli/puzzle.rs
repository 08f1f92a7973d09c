//! `quarte solve` and `quarte puzzle`.

use super::explain::{EXPLAIN, explanation, tokens};
use super::session::{Session, Status};
use super::{Arguments, Terminal, input};
use crate::command::input::hints;
use crate::command::solve::Solve;
use crate::notation::write;
use crate::options::Parameter;
use crate::puzzle::Genre;
use crate::puzzle::set::{self, Made, Setting};
use crate::run::Outcome;
use crate::words::counted;

impl Terminal for Solve {
    const EXAMPLES: &'static str = "\
Examples:
  quarte solve grid.txt
  quarte solve hidato.txt --piece king
  quarte solve grid.txt --closed --through a1-b3 --limit 10
  quarte solve grid.txt --count
  quarte solve path.txt --piece wazir --in-order
  quarte solve letters.txt --words 'look before you leap'
  quarte solve shaped.txt --hole-mark 0 --explain
  quarte puzzle 8x8 | quarte solve -";

    const OWN_PARAMETERS: &'static [Parameter] = &[EXPLAIN];

    /// Says how the grid was read before the search, which may be long.
    fn execute(arguments: Arguments, session: &mut Session) -> Outcome<Status> {
        let options = &arguments.options;
        hints(options)?;
        let (clues, account) = session.watch(|_| {
            let bytes = arguments.file.as_deref().map_or(Ok(Vec::new()), input::read)?;
            if !options.has(&EXPLAIN) {
                return Ok((Self::clues(&bytes, options)?, None));
            }
            let (clues, account) = Self::clues_with_account(&bytes, options)?;
            Ok((clues, Some(account)))
        })?;
        let mut command = Self::of(clues, options)?;
        session.remark(command.how_text());
        if let Some(account) = account {
            session.remark(explanation(&account));
            command.tokens = Some(tokens(&account));
        }
        super::answer(&command, &arguments, session)
    }

    /// A count of 0 is an answer like any other.
    fn status(&self, (solved, _): &Self::Answer) -> Status {
        Status::yes_if(self.request.wants_count || !solved.tours.is_empty())
    }

    fn print(&self, (solved, _): &Self::Answer, _: &Arguments, session: &mut Session) {
        let verdict =
            format!("{}. {}", solved.headline(), solved.explanation(&self.request.puzzle));
        match solved.count.filter(|_| self.request.wants_count) {
            Some(count) => session.print_line(count),
            None if solved.tours.is_empty() => session.print_line(verdict),
            None => {
                session
                    .print(Vec::from_iter(solved.tours.iter().map(|t| write::grid(t))).join("\n"));
                session.remark(verdict.trim_end());
            }
        }
    }
}

impl Terminal for set::Request {
    const EXAMPLES: &'static str = "\
Examples:
  quarte puzzle 5x5 --level easy
  quarte puzzle 8x8 --level hard --seed 7
  quarte puzzle 9x9 --game numbrix
  quarte puzzle 7x7 --game hidato --holes d4
  quarte puzzle hexagon:4 --game hidato
  quarte puzzle 6x6 --game checkpoints --walls
  quarte puzzle 3x4 --words 'no pain, no gain'
  quarte puzzle fit --words 'Mor-gen-stund hat Gold im Mund'";

    fn status(&self, setting: &Setting) -> Status {
        Status::yes_if(matches!(setting, Setting::Made(_)))
    }

    fn print(&self, setting: &Setting, _: &Arguments, session: &mut Session) {
        match setting {
            Setting::None(obstruction) => {
                session.print_line(format_args!("No such tour exists. {obstruction}"));
            }
            Setting::Ambiguous(why) => {
                session.print_line(format_args!("No grid spells it by only one route. {why}"));
            }
            Setting::Made(Made { puzzle, level, .. }) => {
                session.print(write::clues(puzzle, true));
                let clues = match Genre::of(puzzle) {
                    Genre::Words => counted(puzzle.letters.len(), "lettered cell"),
                    Genre::Checkpoints => counted(puzzle.checkpoints.len(), "checkpoint"),
                    _ => counted(puzzle.clues.len(), "clue"),
                };
                let tour = if puzzle.closed { "closed tour" } else { "tour" };
                let piece = puzzle.piece.title();
                session.remark(format_args!(
                    "{clues}, which one {tour} by the {piece} fits. Level: {}.",
                    level.name()
                ));
                if *level < self.level {
                    session.remark("No harder puzzle was found on this board.");
                }
            }
        }
    }
}
