//! When two magic tours are the same, and how they are classed, after Jelliss's catalogue.
//!
//! An arithmetic form is a numbering, up to the board's symmetries and reversal. A geometric tour
//! is a diagram up to symmetry, a closed tour taken with its closing move; so a closed tour that is
//! magic from several origins may be one geometric tour with several arithmetic forms.

use super::{Line, Sums};
use crate::board::{Cell, Symmetry};
use crate::tour::{Route, Tour};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One geometric tour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its arithmetic forms, in the order of their cells. Never empty.
    pub forms: Vec<Tour>,
    /// See [`class`].
    pub class: String,
}

/// Of the route's images and their reversals, the one whose cells come first in reading order.
pub fn arithmetic_form(route: &Route) -> Route {
    least_image(route, &[0], &[route.cells.len()])
}

/// A route that two tours share exactly when they have the same diagram. It need not be magic when
/// the tour is.
pub fn geometric_form(tour: &Tour) -> Route {
    if !tour.is_closed() {
        return arithmetic_form(tour);
    }
    // The least numbering begins on the board's first cell, so before a symmetry it begins on an
    // image of that cell.
    let first = tour.board.cells().next().unwrap_or(0);
    let corners: Vec<Cell> =
        Symmetry::of(&tour.board).map(|symmetry| symmetry.cell(&tour.board, first)).collect();
    let before: Vec<usize> =
        (0..tour.cells.len()).filter(|&index| corners.contains(&tour.cells[index])).collect();
    let after: Vec<usize> = before.iter().map(|index| index + 1).collect();
    least_image(tour, &before, &after)
}

/// The least image of the route, read round forwards or backwards from the given cuts. Cut i lies
/// before `cells[i]`.
fn least_image(route: &Route, forwards: &[usize], backwards: &[usize]) -> Route {
    // Images are computed lazily, since most lose at their first or second cell.
    fn offer(least: &mut Vec<Cell>, image: impl Iterator<Item = Cell> + Clone) {
        if image.clone().lt(least.iter().copied()) {
            least.clear();
            least.extend(image);
        }
    }
    let mut least = route.clone();
    let from = |cut: usize| route.cells[cut..].iter().chain(&route.cells[..cut]);
    for symmetry in Symmetry::of(&route.board) {
        let image = |&cell: &Cell| symmetry.cell(&route.board, cell);
        forwards.iter().for_each(|&cut| offer(&mut least.cells, from(cut).map(image)));
        backwards.iter().for_each(|&cut| offer(&mut least.cells, from(cut).rev().map(image)));
    }
    least
}

/// Every `first`, ascending, for which [`Route::renumbered`] gives a magic tour. An open tour can
/// only have 0.
pub fn magic_origins(tour: &Tour) -> Vec<usize> {
    let (Some(sums), Some((_, width))) = (Sums::of(tour), tour.board.flat()) else {
        return Vec::new();
    };
    if !tour.is_closed() {
        return if sums.is_magic() { vec![0] } else { Vec::new() };
    }
    let mut ranks = slide(tour, &sums.ranks, |cell| cell / width);
    let files = slide(tour, &sums.files, |cell| cell % width);
    ranks.retain(|origin| files.binary_search(origin).is_ok());
    ranks
}

/// The origins from which some parallel lines all have one sum. Moving the origin on by one lowers
/// every number by 1, and raises the old origin's by the tour's length.
fn slide(tour: &Tour, lines: &[Line], line_of: impl Fn(Cell) -> u32) -> Vec<usize> {
    let mut raised: Vec<u64> = lines.iter().map(|line| line.sum()).collect();
    let mut sizes = vec![0u64; lines.len()];
    tour.cells.iter().for_each(|&cell| sizes[line_of(cell) as usize] += 1);
    let mut origins = Vec::new();
    for (origin, &cell) in tour.cells.iter().enumerate() {
        let sum = |line: usize| raised[line] - origin as u64 * sizes[line];
        if (1..lines.len()).all(|line| sum(line) == sum(0)) {
            origins.push(origin);
        }
        raised[line_of(cell) as usize] += tour.cells.len() as u64;
    }
    origins
}

/// The offset between the tour's ends, smaller part first: "27", or "2,11" if a part has two
/// digits. A closed tour with more than one magic arithmetic form is of class "00"; origins that
/// differ only by a symmetry give one form.
pub fn class(tour: &Tour) -> String {
    let mut forms =
        magic_origins(tour).into_iter().map(|origin| arithmetic_form(&tour.renumbered(origin)));
    if forms.next().is_some_and(|first| forms.any(|form| form != first)) {
        return "00".to_owned();
    }
    let [first, last] = [0, tour.cells.len() - 1].map(|index| tour.board.coords(tour.cells[index]));
    let mut offset: Vec<u32> = first.iter().zip(last).map(|(a, b)| a.abs_diff(b)).collect();
    offset.sort_unstable();
    let separator = if offset.iter().all(|&part| part < 10) { "" } else { "," };
    offset.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

/// Gathers tours of one piece on one board into geometric tours, ordered by class and then by first
/// form. Repeats are dropped, and no form is added.
pub fn group(tours: impl IntoIterator<Item = Tour>) -> Vec<Entry> {
    let mut diagrams = BTreeMap::<_, Vec<Tour>>::new();
    for tour in tours {
        let form = Tour::new(arithmetic_form(&tour)).expect("an image of a tour is a tour");
        diagrams.entry(geometric_form(&tour).cells).or_default().push(form);
    }
    let entry = |mut forms: Vec<Tour>| {
        forms.sort_unstable_by(|a, b| a.cells.cmp(&b.cells));
        forms.dedup();
        Entry { class: class(&forms[0]), forms }
    };
    let mut entries: Vec<Entry> = diagrams.into_values().map(entry).collect();
    entries
        .sort_unstable_by(|a, b| (&a.class, &a.forms[0].cells).cmp(&(&b.class, &b.forms[0].cells)));
    entries
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Piece};
    use crate::magic::regular;
    use crate::run::Control;
    use crate::tour::beverley;

    fn images(route: &Route) -> Vec<Route> {
        let images = Symmetry::of(&route.board).map(|symmetry| route.transformed(symmetry));
        images.flat_map(|image| [image.reversed(), image]).collect()
    }

    fn wazir(board: Board, cells: impl IntoIterator<Item = Cell>) -> Tour {
        Tour::new(Route {
            board,
            piece: Piece::new([(0, 1)]).unwrap(),
            cells: cells.into_iter().collect(),
        })
        .unwrap()
    }

    /// Checks each function against its definition.
    fn assert_as_defined(tour: &Tour) {
        let origins = 0..if tour.is_closed() { tour.cells.len() } else { 1 };
        let least =
            |routes: Vec<Route>| routes.into_iter().min_by(|a, b| a.cells.cmp(&b.cells)).unwrap();
        let numberings: Vec<Route> =
            origins.clone().flat_map(|origin| images(&tour.renumbered(origin))).collect();
        let diagram = least(numberings.clone());
        for numbering in numberings.into_iter().step_by(7) {
            assert_eq!(arithmetic_form(&numbering), least(images(&numbering)));
            assert_eq!(geometric_form(&Tour::new(numbering).unwrap()), diagram);
        }
        let magic =
            origins.filter(|&origin| Sums::of(&tour.renumbered(origin)).unwrap().is_magic());
        assert_eq!(magic_origins(tour), magic.collect::<Vec<_>>());
    }

    #[test]
    fn forms_and_origins_are_as_defined_on_the_regular_tours() {
        for tour in
            regular::search(&Control::silent()).unwrap().iter().flat_map(|entry| &entry.forms)
        {
            assert_as_defined(tour);
            if tour.is_closed() {
                assert_as_defined(&Tour::new(tour.renumbered(5)).unwrap());
            }
        }
    }

    #[test]
    fn forms_and_origins_are_as_defined_on_other_boards() {
        let board = |ranks, files| Board::rectangle(ranks, files).unwrap();
        assert_as_defined(&wazir(board(1, 1), [0]));
        assert_as_defined(&wazir(board(2, 3), [5, 2, 1, 4, 3, 0]));
        assert_as_defined(&wazir(board(2, 4), [6, 7, 3, 2, 1, 0, 4, 5]));
        assert_as_defined(&wazir(
            board(3, 3).with_holes(vec![0]).unwrap(),
            [4, 1, 2, 5, 8, 7, 6, 3],
        ));
        let empty = beverley().with_cells(Vec::new());
        assert_eq!(arithmetic_form(&empty), empty);
    }

    #[test]
    fn beverleys_tour_is_one_entry_of_class_27_however_it_is_turned() {
        let entries = group(images(&beverley()).into_iter().map(|image| Tour::new(image).unwrap()));
        assert_eq!(
            entries,
            [Entry { forms: vec![Tour::new(beverley()).unwrap()], class: "27".to_owned() }]
        );
    }

    #[test]
    fn a_long_offset_is_written_with_a_comma() {
        assert_eq!(class(&wazir(Board::rectangle(1, 12).unwrap(), 0..12)), "0,11");
    }
}
