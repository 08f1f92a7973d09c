//! `quarte best` and `quarte longest`.

use super::session::{Session, Status};
use super::{Arguments, Terminal};
use crate::notation::write;
use crate::records::best::{self, Answer};
use crate::records::longest;

impl Terminal for best::Request {
    const EXAMPLES: &'static str = "\
Examples:
  quarte best 8x8 --closed --fewest crossings
  quarte best 8x8 --closed --most 53
  quarte best 12x12 --closed --fewest turns
  quarte best 6x6 --start a1 --most right
  quarte best 30x30 --closed --fewest turns --effort 100 --timeout 60";

    fn status(&self, answer: &Self::Answer) -> Status {
        Status::yes_if(matches!(answer, Answer::Found(_)))
    }

    fn print(&self, answer: &Self::Answer, _: &Arguments, session: &mut Session) {
        match answer {
            Answer::None(obstruction) => {
                session.print_line(format_args!("No such tour exists. {obstruction}"));
            }
            Answer::Found(extreme) => {
                session.print(write::grid(&extreme.route));
                let headline = self.headline(extreme);
                session.remark(format_args!("{headline}. {}", self.standing(extreme)));
            }
        }
    }
}

impl Terminal for longest::Request {
    const EXAMPLES: &'static str = "\
Examples:
  quarte longest 4x4
  quarte longest 8x8 --piece camel --closed
  quarte longest 8x8 --holes a1,h8
  quarte longest 7x7 --uncrossed
  quarte longest 10x10 --uncrossed --closed --effort 4";

    fn status(&self, extreme: &Self::Answer) -> Status {
        match extreme.route.cells.is_empty() {
            true if !extreme.ending.is_proof() => Status::Undecided,
            is_empty => Status::yes_if(!is_empty),
        }
    }

    fn print(&self, extreme: &Self::Answer, _: &Arguments, session: &mut Session) {
        let text = format!("{}. {}", self.headline(extreme), self.standing(extreme));
        if extreme.route.cells.is_empty() {
            session.print_line(text);
        } else {
            session.print(write::grid(&extreme.route));
            session.remark(text);
        }
    }
}
