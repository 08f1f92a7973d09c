//! Why there is no tour.

use crate::board::Board;
use crate::question::End;
use crate::question::values_in_words;
use crate::search::Obstruction;
use crate::search::ruling_out::{Argument, Lines, Reason, Shortage, Subject};
use crate::words::{counted, thousands};
use std::fmt;

/// The most cells that a legend names: a chessboard's worth.
const MOST_NAMED: usize = 64;

/// A few sentences.
impl fmt::Display for Obstruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentences(&self.reason, &self.subject))?;
        if self.is_schwenk_exception {
            let board = self.subject.board.title();
            write!(f, " The {board} board is one of the exceptions in Schwenk's theorem.")?;
        }
        Ok(())
    }
}

impl Obstruction {
    /// Names the cells that the reason calls lit, for where there is no board to light.
    pub fn legend(&self, board: &Board) -> Option<String> {
        if self.lit.is_empty() || !speaks_of_lit_cells(&self.reason) {
            return None;
        }
        let named = self.lit.iter().take(MOST_NAMED).map(|&cell| board.name(cell));
        let mut legend = format!("The lit cells: {}", Vec::from_iter(named).join(" "));
        if self.lit.len() > MOST_NAMED {
            legend += &format!(" and {} more", thousands(self.lit.len() - MOST_NAMED));
        }
        Some(legend)
    }

    /// The reason, and its legend if it needs one.
    pub fn in_words(&self, board: &Board) -> String {
        match self.legend(board) {
            Some(legend) => format!("{self} {legend}."),
            None => self.to_string(),
        }
    }
}

fn speaks_of_lit_cells(reason: &Reason) -> bool {
    match reason {
        Reason::TooManyDeadEnds { .. }
        | Reason::SeparateParts { .. }
        | Reason::TooFewNeighbours(_)
        | Reason::CutOff
        | Reason::TooManyParts { .. }
        | Reason::Tolls
        | Reason::ForcedMoves
        | Reason::AsymmetricHoles { .. } => true,
        Reason::CannotFinish { rest, .. } => speaks_of_lit_cells(rest),
        Reason::NoSymmetricTour { arguments, .. } => arguments.iter().any(|step| match step {
            Argument::CrowdedAxis => true,
            Argument::CannotBeClosed(reason) => speaks_of_lit_cells(reason),
            _ => false,
        }),
        _ => false,
    }
}

fn sentences(reason: &Reason, subject: &Subject) -> String {
    let piece = subject.piece.title();
    let board = subject.board.title();
    let dimensions = subject.board.sides().len();
    let name = |cell| subject.board.name(cell);
    let one_move = if subject.piece.is_one_way() { "neighbour at" } else { "move from" };
    let alternates = if subject.piece.is_leaper() && subject.board.is_square_lattice() {
        format!("The {piece} changes colour at every move")
    } else {
        format!(
            "The cells can be given two colours so that the {piece} changes colour at every move"
        )
    };
    let tally = |more: u32, fewer: u32| {
        format!("{} cells of one colour and {} of the other", thousands(more), thousands(fewer))
    };
    match *reason {
        Reason::SingleCell => {
            "A closed tour ends with a move back to its start, and on a single cell there is no \
             move."
                .into()
        }
        Reason::SameEnds { cell } => {
            format!(
                "A tour visits each cell once, so it cannot both start and end on {}.",
                name(cell)
            )
        }
        Reason::EndsApart { start, end } => format!(
            "A closed tour ends one move from its start, and {} is not one move from {}.",
            name(end),
            name(start)
        ),

        Reason::KeepsColour => format!(
            "The {piece} leaps (a, b) with a + b even, so it always lands on the colour it left. \
             It can never reach the cells of the other colour."
        ),
        Reason::UnequalColours { more, fewer, closed } => {
            let need = if closed {
                "a closed tour needs equal numbers"
            } else {
                "the numbers of cells of the two colours can differ by one at most"
            };
            format!("{alternates}, so {need}. This board has {}.", tally(more, fewer))
        }
        Reason::EndOnRarerColour { more, fewer, end, cell } => format!(
            "{alternates}, and with {} a tour must start and end on the commoner colour. The \
             {end} {} is on the wrong one.",
            tally(more, fewer),
            name(cell)
        ),
        Reason::EndsOfOneColour { start, end } => format!(
            "{alternates}, so a tour of an even number of cells ends on the opposite colour to \
             its start. But {} and {} have the same colour.",
            name(start),
            name(end)
        ),
        Reason::FourRanks { lines, inner_end } => {
            let lines = match lines {
                Lines::Ranks => "ranks",
                Lines::Files => "files",
            };
            let tour = match inner_end {
                Some((end, cell)) => {
                    format!("a tour with its {end} on the inner cell {}", name(cell))
                }
                None => "a closed tour".into(),
            };
            format!(
                "From the two outer {lines} a knight can only move to the two inner ones, so \
                 {tour} would have to alternate between outer and inner cells. It also alternates \
                 colours, so it would visit outer cells of only one colour."
            )
        }

        Reason::LeapDoesNotFit => {
            let may_have_one = dimensions > 2 && !subject.piece.is_euclidean();
            let hint = if may_have_one { " Under the Euclidean rule it may have one." } else { "" };
            format!("The {piece} has no move on {board}: its leap does not fit on the board.{hint}")
        }
        Reason::OppositeCorners => format!(
            "The only move of the {piece} on {board} changes all {dimensions} coordinates, so it \
             can only go to and fro between opposite corners."
        ),
        Reason::EvenMoves => format!(
            "Every move of the {piece} that fits changes an even number of coordinates, so it \
             never leaves its colour."
        ),

        Reason::IsolatedCell { cell } => {
            format!("The {piece} has no move to or from {}, so no tour can include it.", name(cell))
        }
        Reason::DeadEnd { cell } => format!(
            "The {piece} has only one {one_move} {}, but a closed tour needs one way in and \
             another out.",
            name(cell)
        ),
        Reason::TooManyDeadEnds { cell, fixed } => {
            let but = match fixed {
                0 => "a tour has only two ends",
                1 => "only one end is free",
                _ => "both ends are fixed elsewhere",
            };
            format!(
                "The {piece} has only one {one_move} each lit cell, such as {}, so each would have \
                 to be an end of the tour. But {but}.",
                name(cell)
            )
        }
        Reason::OneWayDeadEnd { cell, end, instead } => {
            let way = if end == End::First { "to" } else { "from" };
            let but = match instead {
                Some(other) => {
                    format!("so it would have to be the {end}. But so must {}", name(other))
                }
                None => "and a closed tour must both enter and leave every cell".into(),
            };
            format!("The {piece} has no move {way} {}, {but}.", name(cell))
        }
        Reason::OddCellsByTurns { cells } => format!(
            "A closed tour by two pieces in turn has as many moves of one as of the other, so it \
             needs an even number of cells. This board has {}.",
            thousands(cells)
        ),
        Reason::SeparateParts { parts } => format!(
            "The moves of the {piece} split the board into {} separate parts. No move leads from \
             the lit part to another.",
            thousands(parts)
        ),
        Reason::TooFewNeighbours(shortage) => too_few_neighbours(shortage),
        Reason::CutOff => {
            "Every way of giving each cell the moves it needs leaves the lit cells joined only to \
             one another, cut off from the rest."
                .into()
        }
        Reason::TooManyParts { parts, crossings } => format!(
            "The board has {} parts, one of them lit, and joining them takes {} moves from one \
             part to another. But if every cell is to have the moves that it needs, at most {} can \
             go between parts.",
            thousands(parts),
            thousands(parts - 1),
            thousands(crossings)
        ),
        Reason::Tolls => {
            "Charge a toll for each move into or out of a cell, highest on the lit cells. Every \
             tour would pay the same, but any set of moves that joins up the board pays more \
             (Held and Karp's bound)."
                .into()
        }
        Reason::ForcedMoves => {
            "The lit cells have only two moves each, and the ways of joining up those forced \
             moves were exhausted by exact search."
                .into()
        }
        Reason::Exhausted => "Every possibility was exhausted by exact search.".into(),

        Reason::EndVisitedEarly { end } => {
            format!("The route begun visits {} too soon for the tour to end there.", name(end))
        }
        Reason::NoWayBack { start } => {
            format!("The route begun leaves no way back to {} for the closing move.", name(start))
        }
        Reason::CannotFinish { from, back_to, ref rest } => {
            let back = back_to.map(|start| format!(" that ends one move from {}", name(start)));
            format!(
                "What remains is a tour of the free cells from {}{}. {}",
                name(from),
                back.unwrap_or_default(),
                sentences(rest, subject)
            )
        }

        Reason::BoardLacksSymmetry { turn } => {
            format!("A {} changes the board itself.", turn.title())
        }
        Reason::NotSquare => {
            format!("A quarter turn needs as many ranks as files, so it changes the {board} board.")
        }
        Reason::AsymmetricHoles { turn, hole } => format!(
            "A {} changes the board itself: it takes holes, such as {}, to the lit cells.",
            turn.title(),
            name(hole)
        ),
        Reason::CluesUnmet => "An exact search shows that no such tour fits the clues.".into(),
        Reason::ValuesUnmet(ref values) => {
            format!("An exact search shows that no such tour has {}.", values_in_words(values))
        }
        Reason::ConditionsUnmet { turn, has_moves } => {
            let moves = has_moves.then(|| "makes and avoids the moves named".into());
            let symmetry = turn.map(|turn| format!("is left unchanged by the {}", turn.title()));
            let conditions = Vec::from_iter([moves, symmetry].into_iter().flatten()).join(" and ");
            format!("An exact search shows that no such tour {conditions}.")
        }
        Reason::NoSymmetricTour { turn, ref arguments } => {
            let claim = format!("A {} cannot leave the tour unchanged.", turn.title());
            arguments.iter().fold(claim, |text, step| text + " " + &argument(step, subject))
        }
    }
}

fn too_few_neighbours(shortage: Shortage) -> String {
    let claim =
        "A tour passes through each cell only once, and the lit cells have too few neighbours";
    if shortage.need() <= shortage.supply() {
        return format!("{claim} between them for it to enter and leave them all.");
    }
    let ends = match shortage.ends {
        0 => "",
        1 => ", as at most one can be an end of the tour",
        _ => ", even if the tour starts and ends on them",
    };
    let neighbour_ends = match shortage.neighbour_ends {
        0 => "",
        1 => ", less one where the tour must end",
        _ => ", less two where the tour must start and end",
    };
    format!(
        "{claim}. Entering and leaving {} takes {}{ends}. But only {} such moves can be made, \
         because the lit cells have just {}: {} that can make two each, and {} that can make \
         one{neighbour_ends}.",
        counted(shortage.cells, "lit cell"),
        counted(shortage.need(), "move"),
        thousands(shortage.supply()),
        counted(shortage.neighbours, "neighbour"),
        thousands(shortage.double_neighbours),
        thousands(shortage.neighbours - shortage.double_neighbours),
    )
}

fn argument(argument: &Argument, subject: &Subject) -> String {
    match argument {
        Argument::MustBeClosed => "It would have to be closed.".into(),
        Argument::CrowdedAxis => {
            "The turn leaves the lit cells in place, and a tour has room for only two such cells."
                .into()
        }
        Argument::TooFewPivots => {
            "There are too few central moves or cells for the turn to reverse it about.".into()
        }
        Argument::CannotBeClosed(reason) => {
            format!("It cannot be closed. {}", sentences(reason, subject))
        }
        Argument::CentreStays => {
            "The turn cannot carry it along itself, since it leaves a central cell in place.".into()
        }
        Argument::WrongColour { moves } => {
            let clash = match moves % 2 {
                0 => "Those keep the colour, but the turn changes it",
                _ => "Those change the colour, but the turn keeps it",
            };
            format!(
                "To carry it along itself, the turn would take each cell {} moves on or back. \
                 {clash}.",
                thousands(moves)
            )
        }
        Argument::Exhausted => "Exact search exhausted the possibilities that remain.".into(),
    }
}
