//! Changing the question by pointing at the board.

use quarte::board::{Board, Cell};

use crate::model::address::Address;
use crate::model::picking;
use quarte::search::Request;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Look,
    Holes,
    Start,
    End,
    Route,
}

impl Tool {
    pub const ALL: [(Self, &str); 5] = [
        (Self::Look, "Look"),
        (Self::Holes, "Paint holes"),
        (Self::Start, "Set start"),
        (Self::End, "Set end"),
        (Self::Route, "Begin a route"),
    ];

    /// The address after using the tool on a cell. Using it on the same cell again undoes that.
    pub fn apply(self, address: &Address, request: &Request, cell: Cell) -> Option<Address> {
        let unless_it_is = |old: Option<Cell>| Vec::from_iter((old != Some(cell)).then_some(cell));
        let (option, cells) = match self {
            Self::Look => return None,
            _ if !request.question.board.is_within_outline(cell) => return None,
            Self::Holes => return picking::with_hole_toggled(address, cell),
            Self::Start => ("start", unless_it_is(request.question.start)),
            Self::End => ("end", unless_it_is(request.question.end)),
            Self::Route => match request.question.begun.iter().position(|&visited| visited == cell)
            {
                Some(place) => ("begun", request.question.begun[..place].to_vec()),
                None => ("begun", [&request.question.begun[..], &[cell]].concat()),
            },
        };
        let names: Vec<String> =
            cells.into_iter().map(|cell| request.question.board.name(cell)).collect();
        Some(if names.is_empty() {
            address.without(option)
        } else {
            address.with(option, names.join(","))
        })
    }
}

/// The address without the cells that its board lacks, if it names any. They are left over when a
/// board is made smaller.
pub fn trimmed(address: &Address) -> Option<Address> {
    let board: Board = address.get("board")?.parse().ok()?;
    let is_off = |name: &&str| {
        board.parse_square(name).is_err_and(|error| error.kind() == "square-off-board")
    };
    let mut trimmed = address.clone();
    for option in ["start", "end", "holes", "begun"] {
        let names = Vec::from_iter(Board::square_names(address.get(option).unwrap_or_default()));
        let kept = match option {
            "begun" => Vec::from_iter(names.iter().copied().take_while(|name| !is_off(name))),
            _ => Vec::from_iter(names.iter().copied().filter(|name| !is_off(name))),
        };
        if kept.is_empty() && !names.is_empty() {
            trimmed = trimmed.without(option);
        } else if kept != names {
            trimmed = trimmed.with(option, kept.join(","));
        }
    }
    Some(trimmed).filter(|trimmed| trimmed != address)
}
