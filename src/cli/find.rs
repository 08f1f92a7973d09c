//! `quarte find`.

use super::session::{Session, Status};
use super::{Arguments, Terminal};
use crate::notation::write;
use crate::search::{Answer, Request};

impl Terminal for Request {
    const EXAMPLES: &'static str = "\
Examples:
  quarte find 8x8 --closed
  quarte find 8x8 --start a1 --end h1 --holes d4,e4
  quarte find 8x8 --begun a1,b3,c5 --closed
  quarte find 10x10 --symmetry quarter
  quarte find 50x50 --poster
  quarte find 4x5 --wrap files --closed
  quarte find 6x6 --wrap klein --closed
  quarte find hexagon:5 --closed
  quarte find surface:8x8x8 --closed
  quarte find 8x8 --piece knight/wazir --closed
  quarte find 8x8 --whirling --closed
  quarte find 10x10 --piece zebra --closed --seed 7
  quarte find 2^10 --piece threeleaper --euclidean --closed";

    fn status(&self, answer: &Self::Answer) -> Status {
        Status::yes_if(matches!(answer, Answer::Found { .. }))
    }

    fn print(&self, answer: &Self::Answer, _: &Arguments, session: &mut Session) {
        match answer {
            Answer::None(obstruction) => {
                session.print_line(format_args!("No such tour exists. {obstruction}"));
                obstruction
                    .legend(&self.question.board)
                    .iter()
                    .for_each(|legend| session.remark(legend));
            }
            Answer::Found { tour, method } => {
                let in_words = tour.board.is_hypercube() && tour.board.sides().len() > 2;
                session.print(if in_words { write::words(tour) } else { write::grid(tour) });
                let kind = if tour.is_closed() { "A closed" } else { "An open" };
                let board = tour.board.description();
                session.remark(format_args!(
                    "{kind} tour of {board} by the {}. {method}",
                    tour.piece.title()
                ));
            }
        }
    }
}
