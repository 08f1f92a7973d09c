//! `quarte magic find`, `regular`, `catalogue`, `complete` and `count`.

use super::session::{Session, Status};
use super::{Arguments, Terminal};
use crate::command::catalogue::{Catalogue, Regular, forms};
use crate::command::complete::Complete;
use crate::command::magic_count::MagicCount;
use crate::magic::boards::words::magic_sums;
use crate::magic::boards::{self, Answer, Reason};
use crate::magic::complete::Completions;
use crate::magic::semi::{Grade, MAX_LISTED, Tally};
use crate::magic::{Entry, catalogue};
use crate::notation::write;
use crate::options::{Input, Parameter};
use crate::run::Outcome;
use crate::tour::Tour;

const COMPACT: Parameter = Parameter::new(
    "compact",
    Input::Flag,
    "Print each tour as one line of squares, as the catalogue is stored",
);

pub fn ends(tour: &Tour) -> &'static str {
    if tour.is_closed() { "closed" } else { "open" }
}

fn print_forms(entries: &[Entry], session: &mut Session) {
    let forms = forms(entries);
    for (form, (geometric, Entry { class, .. }, tour)) in (1..).zip(&forms) {
        session.print_line(format_args!(
            "Form {form}: geometric tour {geometric}, class {class}, {}",
            ends(tour)
        ));
        session.print_line(write::grid(tour));
    }
    session.remark(format_args!(
        "{} arithmetic forms of {} geometric tours.",
        forms.len(),
        entries.len()
    ));
}

impl Terminal for boards::Request {
    const EXAMPLES: &'static str = "\
Examples:
  quarte magic find 12x12 --seed 7
  quarte magic find 8x10 | quarte check -
  quarte magic find 16x16 --diagonal
  quarte magic find 8x8 --piece king";

    fn status(&self, answer: &Self::Answer) -> Status {
        Status::yes_if(matches!(answer, Answer::Found { .. }))
    }

    fn print(&self, answer: &Self::Answer, _: &Arguments, session: &mut Session) {
        match answer {
            Answer::None(reason) => {
                session.print_line(format_args!("No such tour exists. {reason}"));
                if let Reason::NoTour(obstruction) = reason {
                    let legend = obstruction.legend(&self.question.board);
                    legend.iter().for_each(|legend| session.remark(legend));
                }
            }
            Answer::Found { tour, method } => {
                session.print(write::grid(tour));
                session.remark(format_args!(
                    "{} magic tour of {} by the {}. {} {method}",
                    if tour.is_closed() { "A closed" } else { "An open" },
                    tour.board.title(),
                    tour.piece.title(),
                    magic_sums(tour)
                ));
            }
        }
    }
}

impl Terminal for Regular {
    const EXAMPLES: &'static str = "\
Examples:
  quarte magic regular
  quarte magic regular | quarte check -";

    fn print(&self, entries: &Vec<Entry>, _: &Arguments, session: &mut Session) {
        print_forms(entries, session);
    }
}

impl Terminal for Catalogue {
    const EXAMPLES: &'static str = "\
Examples:
  quarte magic catalogue
  quarte magic catalogue --search --compact";

    const OWN_PARAMETERS: &'static [Parameter] = &[COMPACT];

    fn allow(&self, arguments: &Arguments, session: &Session) -> Outcome<()> {
        if session.json && arguments.options.has(&COMPACT) {
            return Err(arguments.options.conflict(COMPACT.name, "json").into());
        }
        Ok(())
    }

    fn print(&self, entries: &Vec<Entry>, arguments: &Arguments, session: &mut Session) {
        if arguments.options.has(&COMPACT) {
            session.print(catalogue::to_text(entries));
        } else {
            print_forms(entries, session);
        }
    }
}

impl Terminal for Complete {
    const EXAMPLES: &'static str = "\
Examples:
  quarte magic complete grid.txt
  quarte magic complete grid.txt --timeout 60 | quarte check -";

    fn status(&self, answer: &Completions) -> Status {
        Status::yes_if(answer.reason.is_none())
    }

    fn print(&self, answer: &Completions, _: &Arguments, session: &mut Session) {
        if let Some(reason) = &answer.reason {
            return session.print_line(format_args!("No magic tour fits: {reason}."));
        }
        for (number, tour) in (1..).zip(&answer.tours) {
            session.print_line(format_args!("Completion {number}: {}", ends(tour)));
            session.print_line(write::grid(tour));
        }
        session.remark(match answer.tours.len() {
            1 => "Exactly one magic tour fits.".to_owned(),
            count => format!("Exactly {count} magic tours fit."),
        });
    }
}

impl Terminal for MagicCount {
    const EXAMPLES: &'static str = "\
Examples:
  quarte magic count 4x12 --lines short          608 semi-magic tours
  quarte magic count 4x18 --lines both --list    the 16 magic tours";

    fn print(&self, tally: &Tally, _: &Arguments, session: &mut Session) {
        if self.lists {
            for (number, (grade, tour)) in (1..).zip(&tally.tours) {
                session.print_line(format_args!("Tour {number}: {}", grade.name()));
                session.print_line(write::grid(tour));
            }
        } else {
            session.print_line(tally.count);
        }
        for &(grade, count) in tally.by_grade.iter().filter(|entry| entry.1 > 0) {
            let is_cut = self.lists && count > MAX_LISTED as u64;
            let note =
                if is_cut { format!(", of which {MAX_LISTED} are listed") } else { String::new() };
            let only = if grade == Grade::Semi { "only " } else { "" };
            session.remark(format_args!("{only}{}: {count}{note}", grade.name()));
        }
        tally.reason.iter().for_each(|reason| session.remark(reason));
    }
}
