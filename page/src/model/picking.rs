//! Choosing a board and a piece by pictures. Each choice is a change of a question's options.

use super::address::{Address, Screen};
use super::brought::ON_THE_BOARD;
use super::clues;
use super::ladder::genre_in;
use quarte::board::{Board, Cell, Join, Piece, Shape, Sides};
use quarte::command::find::BOARD;
use quarte::command::input;
use quarte::command::puzzle::FIT;
use quarte::error::Result;
use quarte::notation::write;
use quarte::puzzle::Genre;
use quarte::question::{EUCLIDEAN, PIECE, Question, WHIRLING, WRAP, parse_range};

const HOLES: &str = "holes";
const GRID: &str = "grid";
/// The options that say which board it is, and those that say which piece.
const OF_THE_BOARD: [&str; 3] = [BOARD.name, HOLES, WRAP.name];
const OF_THE_PIECE: [&str; 3] = [PIECE.name, EUCLIDEAN.name, WHIRLING.name];

pub struct Kind {
    pub name: &'static str,
    /// The options of the board that choosing it gives.
    usual: &'static str,
    /// Those of one that is small enough for its picture.
    small: &'static str,
}

const fn kind(name: &'static str, usual: &'static str, small: &'static str) -> Kind {
    Kind { name, usual, small }
}

pub const KINDS: [Kind; 12] = [
    kind("Rectangle", "board=8x8", "board=4x5"),
    kind("Cross", "board=cross:9", "board=cross:6"),
    kind("Diamond", "board=diamond:9", "board=diamond:7"),
    kind("Hexagon", "board=hexagon:4", "board=hexagon:3"),
    kind("Triangle", "board=triangle:8", "board=triangle:5"),
    kind("Rhombus", "board=rhombus:5x6", "board=rhombus:4x4"),
    kind("Box", "board=3x4x4", "board=2x3x3"),
    kind("Box’s surface", "board=surface:3x3x3", "board=surface:3x3x3"),
    kind("Cylinder", "board=5x8&wrap=files", "board=3x10&wrap=files"),
    kind("Torus", "board=6x8&wrap=both", "board=6x12&wrap=both"),
    kind("Möbius strip", "board=4x8&wrap=mobius", "board=2x12&wrap=mobius"),
    kind("Klein bottle", "board=6x8&wrap=klein", "board=6x12&wrap=klein"),
];

/// Each one's label, and its name as an option.
pub const PIECES: [(&str, &str); 15] = [
    ("Knight", "knight"),
    ("King", "king"),
    ("Wazir", "wazir"),
    ("Ferz", "ferz"),
    ("Camel", "camel"),
    ("Zebra", "zebra"),
    ("Giraffe", "giraffe"),
    ("Antelope", "antelope"),
    ("Fiveleaper", "fiveleaper"),
    ("Rook", "rook"),
    ("Bishop", "bishop"),
    ("Queen", "queen"),
    ("Nightrider", "nightrider"),
    ("Silver", "silver"),
    ("Knight/wazir", "knight/wazir"),
];

fn board_of(query: &str) -> Board {
    board(&Screen::Find.with_query(query)).unwrap_or_else(|_| Board::chess())
}

impl Kind {
    pub fn specimen(&self) -> Board {
        board_of(self.small)
    }

    pub fn includes(&self, board: &Board) -> bool {
        let traits = |board: &Board| {
            let join =
                board.join().map(|join| if join == Join::Ranks { Join::Files } else { join });
            (board.shape().name(), board.sides().len(), join)
        };
        traits(board) == traits(&self.specimen())
    }
}

/// The question's board, with its holes and edges. Of a range, it is the longest.
pub fn board(draft: &Address) -> Result<Board> {
    let named = draft.get(BOARD.name).filter(|&board| board != FIT);
    let whole = named.map_or(Ok(Board::chess()), |text| parse_range(text).map(|range| range.0))?;
    Ok(Question::parse(whole, &draft.filtered(|name| OF_THE_BOARD.contains(&name)))?.board)
}

/// The board and the piece, and no condition. It is refused if they do not suit each other.
pub fn setting(draft: &Address) -> Result<Question> {
    let of_the_piece = draft.filtered(|name| OF_THE_PIECE.contains(&name));
    let setting = Question::parse(board(draft)?, &of_the_piece)?;
    setting.piece.check_on(&setting.board)?;
    Ok(setting)
}

/// The numbers in the board's name, each with what it measures. A hypercube has too many.
pub fn measures(board: &Board) -> Vec<(&'static str, u32)> {
    let shape = board.shape();
    let numbers = if shape == Shape::Box { board.sides() } else { shape.measures() };
    let names: &[&str] = match (shape, numbers.len()) {
        (Shape::Box, 1) => &[],
        (_, 1) => &["Side"],
        (_, 2) => &["Rows", "Columns"],
        (_, 3) => &["Layers", "Rows", "Columns"],
        _ => &[],
    };
    names.iter().copied().zip(numbers.iter().copied()).collect()
}

fn without(draft: &Address, names: &[&str]) -> Address {
    names.iter().fold(draft.clone(), |draft, name| draft.without(name))
}

fn with_holes(draft: &Address, names: &[String]) -> Address {
    if names.is_empty() { draft.without(HOLES) } else { draft.with(HOLES, names.join(",")) }
}

/// The Euclidean rule has no picture, so it gives way to a choice that it does not suit.
fn suited(draft: Address) -> Address {
    if setting(&draft).is_ok() { draft } else { draft.without(EUCLIDEAN.name) }
}

/// The cells that were named go with the old board. Hidato stays Hidato, whose piece may differ.
pub fn with_kind(draft: &Address, kind: &Kind) -> Address {
    let bare = without(&without(draft, &ON_THE_BOARD), &OF_THE_BOARD);
    let usual = draft.screen.with_query(kind.usual);
    let chosen = usual.pairs().fold(bare, |draft, (name, value)| draft.with(name, value));
    let is_a_game = matches!(
        draft.screen,
        Screen::Play | Screen::Solve | Screen::SetPuzzle | Screen::Worksheet
    );
    if is_a_game && genre_in(draft) == Genre::Hidato {
        return chosen.with(PIECE.name, Genre::Hidato.piece_on(&kind.specimen()));
    }
    suited(chosen)
}

/// With one of the [`measures`] changed, and the holes that still fit. `None` if that is no board.
pub fn with_measure(draft: &Address, place: usize, length: u32) -> Option<Address> {
    let old = board(draft).ok()?;
    let mut numbers = Vec::from_iter(measures(&old).into_iter().map(|measure| measure.1));
    *numbers.get_mut(place)? = length;
    let name = match (old.shape(), &numbers[..]) {
        (Shape::Box, sides) => Sides(sides).to_string(),
        (shape, [side]) => format!("{}:{side}", shape.name()),
        (shape, sides) => format!("{}:{}", shape.name(), Sides(sides)),
    };
    let new: Board = name.parse().ok()?;
    let mut holes = Vec::from_iter(old.taken_out().into_iter().map(|hole| old.name(hole)));
    holes.retain(|hole| new.parse_square(hole).is_ok_and(|cell| new.is_within_outline(cell)));
    Some(with_holes(&draft.with(BOARD.name, name), &holes)).filter(|draft| board(draft).is_ok())
}

/// With the cell taken out, or put back. `None` if it is outside the outline, or the only cell.
pub fn with_hole_toggled(draft: &Address, cell: Cell) -> Option<Address> {
    let old = board(draft).ok().filter(|old| cell < old.size() && old.is_within_outline(cell))?;
    let mut holes = old.taken_out();
    match holes.binary_search(&cell) {
        Ok(place) => _ = holes.remove(place),
        Err(place) => holes.insert(place, cell),
    }
    let names = Vec::from_iter(holes.into_iter().map(|hole| old.name(hole)));
    // A range, or a board that was left unnamed, becomes the one that is shown.
    let is_named = draft.get(BOARD.name).is_some_and(|text| text.parse::<Board>().is_ok());
    let named = if is_named { draft.clone() } else { draft.with(BOARD.name, &old) };
    Some(with_holes(&named, &names)).filter(|draft| board(draft).is_ok())
}

pub fn without_holes(draft: &Address) -> Address {
    draft.without(HOLES)
}

pub fn with_piece(draft: &Address, name: &str) -> Address {
    suited(draft.with(PIECE.name, name))
}

pub fn with_whirling_toggled(draft: &Address) -> Address {
    if draft.flag(WHIRLING.name) {
        return draft.without(WHIRLING.name);
    }
    suited(draft.with(WHIRLING.name, ""))
}

/// The board and the piece of Solve's grid, with its options.
fn grid_setting(typed: &Address) -> Option<(Board, Piece)> {
    let grid = clues::read(typed).ok()?.0.question();
    let whole = input::question(grid, typed).ok()?;
    Some((whole.board, whole.piece))
}

/// The draft with which the pictures open. On Solve, the board is the grid's.
pub fn opened(typed: &Address) -> Address {
    match (typed.screen == Screen::Solve).then(|| grid_setting(typed)).flatten() {
        Some((board, piece)) => typed.asking_about(&board, &piece),
        None => typed.clone(),
    }
}

/// Where a draft leads. On Solve, the grid stays unless the board has changed.
pub fn settled(typed: &Address, draft: &Address) -> Address {
    if typed.screen != Screen::Solve {
        return draft.clone();
    }
    if board(&opened(typed)) != board(draft) {
        let empty = clues::uncorrected(draft).without(GRID);
        return empty.with(BOARD.name, draft.get(BOARD.name).unwrap_or_default());
    }
    let of_the_piece = draft.filtered(|name| OF_THE_PIECE.contains(&name));
    let mut bare = without(typed, &OF_THE_PIECE);
    // An option can add to the rules in a grid's header, but cannot take one away.
    if let Ok((read, _)) = clues::read(&bare)
        && (read.piece.whirls() || read.piece.is_euclidean())
    {
        let piece = read.piece.clone().with_rules_of(&Piece::knight());
        let text = write::clues(&Question { piece, ..read.question() }, true);
        bare = clues::uncorrected(&bare).with(GRID, text.trim_end());
    }
    of_the_piece.pairs().fold(bare, |address, (name, value)| address.with(name, value))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(query: &str) -> Address {
        Screen::Find.with_query(query)
    }

    fn named(name: &str) -> &'static Kind {
        KINDS.iter().find(|kind| kind.name == name).unwrap()
    }

    #[test]
    fn each_kind_gives_a_board_of_that_kind_alone_at_any_size() {
        for kind in &KINDS {
            let chosen = with_kind(&find("board=9x9&wrap=ranks&start=i9&closed"), kind);
            let resized = board(&with_measure(&chosen, 0, 5).unwrap()).unwrap();
            let kinds = KINDS.iter().filter(|other| other.includes(&resized));
            assert_eq!(Vec::from_iter(kinds.map(|kind| kind.name)), [kind.name]);
            assert_eq!(measures(&resized)[0].1, 5);
            assert!(chosen.flag("closed") && chosen.get("start").is_none());
        }
    }

    #[test]
    fn only_the_painted_cells_are_holes_and_they_go_with_their_row() {
        let painted = with_hole_toggled(&find("board=cross:5&whirling"), 2).unwrap();
        assert_eq!(painted.get(HOLES), Some("c5"));
        assert_eq!(with_hole_toggled(&painted, 0), None);
        assert_eq!(with_hole_toggled(&painted, 2), Some(find("board=cross:5&whirling")));
        let shrunk = with_measure(&find("board=4x4&holes=a1,a4"), 0, 3);
        assert_eq!(shrunk, Some(find("board=3x4&holes=a1")));
    }

    #[test]
    fn hidato_stays_hidato_among_hexagons() {
        let squares = Screen::Play.with_query("board=5x5&piece=king");
        let hexagons = with_kind(&squares, named("Hexagon"));
        assert_eq!(hexagons.get(PIECE.name), Some("wazir"));
        assert_eq!(with_kind(&hexagons, named("Cross")).get(PIECE.name), Some("king"));
        let tour = with_kind(&find("board=5x5&piece=king"), named("Hexagon"));
        assert_eq!(tour.get(PIECE.name), Some("king"));
    }

    #[test]
    fn a_grid_outlasts_another_piece_but_not_another_board() {
        let typed = Screen::Solve.with(GRID, "1 . #\n. . .");
        let draft = opened(&typed);
        assert_eq!(settled(&typed, &with_piece(&draft, "rook")), typed.with(PIECE.name, "rook"));
        let other = settled(&typed, &with_kind(&draft, named("Torus")));
        assert_eq!((other.get(GRID), other.get(BOARD.name)), (None, Some("6x8")));
    }

    #[test]
    fn whirling_can_be_taken_from_a_grid_that_declares_it() {
        let whirling = setting(&find("board=rhombus:2x4&piece=wazir&whirling")).unwrap();
        let typed = Screen::Solve.with(GRID, write::clues(&whirling, true));
        let plain = settled(&typed, &with_whirling_toggled(&opened(&typed)));
        assert_eq!(grid_setting(&plain), Some((whirling.board, "wazir".parse().unwrap())));
    }
}
