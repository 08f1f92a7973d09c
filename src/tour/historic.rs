//! Published tours, each with its source. `historic.txt` holds them in order of date.

use super::Route;
use crate::board::{Board, Piece};
use std::sync::LazyLock;

pub struct Historic {
    /// In addresses and JSON, so it never changes.
    pub id: &'static str,
    /// As it stands in a sentence.
    pub name: &'static str,
    pub date: &'static str,
    /// Why it matters.
    pub note: &'static str,
    pub source: &'static str,
    pub route: Route,
}

pub static HISTORIC: LazyLock<Vec<Historic>> =
    LazyLock::new(|| read_all(include_str!("historic.txt")));

/// The records are parted by blank lines.
fn read_all(text: &'static str) -> Vec<Historic> {
    let lines = Vec::from_iter(text.lines());
    let records = lines.split(|line| line.is_empty());
    records.map(|record| read(record).expect("a test reads each record")).collect()
}

/// Six lines of `name: value`, and then the numbered grid.
fn read(record: &[&'static str]) -> Option<Historic> {
    let mut lines = record.iter().copied();
    let mut field = || Some(lines.next()?.split_once(": ")?.1);
    let id = field()?;
    let name = field()?;
    let date = field()?;
    let board: Board = field()?.parse().ok()?;
    let note = field()?;
    let source = field()?;
    let mut cells = vec![0; board.size() as usize];
    for (cell, number) in (0..).zip(lines.flat_map(str::split_whitespace)) {
        *cells.get_mut(number.parse::<usize>().ok()? - 1)? = cell;
    }
    let route = Route { board, piece: Piece::knight(), cells };
    Some(Historic { id, name, date, note, source, route })
}

impl Historic {
    pub fn year(&self) -> u32 {
        let mut numbers = self.date.split(|c: char| !c.is_ascii_digit());
        numbers.find_map(|number| number.parse().ok()).unwrap_or_default()
    }
}

/// The tour with an id that the code names.
pub fn route(id: &str) -> Route {
    HISTORIC.iter().find(|tour| tour.id == id).expect("the id is in the file").route.clone()
}

/// The first magic knight's tour: William Beverley, 1848.
pub fn beverley() -> Route {
    route("beverley")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Symmetry;
    use crate::magic::Sums;
    use crate::tour::Facts;

    #[test]
    fn each_is_a_tour_with_a_source_in_order_of_date() {
        assert_eq!(HISTORIC.len(), 17);
        assert!(HISTORIC.is_sorted_by_key(Historic::year));
        for tour in HISTORIC.iter() {
            assert_eq!(tour.route.check().fault, None, "{}", tour.id);
            assert!(tour.year() > 800 && tour.source.len() > 10 && tour.note.ends_with('.'));
        }
    }

    #[test]
    fn the_file_reads_the_same_with_the_line_ends_of_windows() {
        let text = Vec::from_iter(include_str!("historic.txt").lines()).join("\r\n");
        let tours = read_all(text.leak());
        assert_eq!(tours.len(), HISTORIC.len());
        for (tour, known) in tours.iter().zip(HISTORIC.iter()) {
            assert_eq!((tour.id, tour.source, &tour.route), (known.id, known.source, &known.route));
        }
    }

    #[test]
    fn each_has_the_properties_that_it_is_known_for() {
        let those = |has: &dyn Fn(&Route) -> bool| {
            let those = HISTORIC.iter().filter(|tour| has(&tour.route));
            let mut ids = Vec::from_iter(those.map(|tour| tour.id));
            ids.sort_unstable();
            ids.join(" ")
        };
        let is_magic = |route: &Route| Sums::of(route).is_some_and(|sums| sums.is_magic());
        let turns = |route: &Route| {
            Facts::of(route).is_some_and(|facts| facts.symmetries.contains(&Symmetry::HALF_TURN))
        };
        let is_in_halves = |route: &Route| {
            route.board == Board::chess() && route.cells[..32].iter().all(|&cell| cell >= 32)
        };
        assert_eq!(those(&is_magic), "beverley jaenisch kumar mackay-meyrignac-stertenbrink");
        assert_eq!(those(&turns), "euler-6x6 euler-halves euler-symmetric roget-halves");
        assert_eq!(those(&is_in_halves), "euler-halves euler-symmetric roget-halves");
        assert_eq!(
            those(&|route| route.check().closed),
            "al-adli euler-6x6 euler-halves euler-method euler-symmetric jaenisch \
             mackay-meyrignac-stertenbrink nakamura roget-halves roget-squares"
        );
    }
}
