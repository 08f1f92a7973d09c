//! How many of a file's routes are tours, and how many of those differ: what a programmer checks an
//! enumerator by.

use super::Route;
use crate::board::{Board, Cell, Orientation};
use crate::run::scrambled;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub routes: usize,
    pub tours: usize,
    /// Tours that are an earlier one, cell for cell.
    pub repeated: usize,
    /// Different sets of moves, so that neither the direction nor a closed tour's start counts.
    pub diagrams: usize,
    /// Diagrams that no rotation or reflection makes alike. `None` beyond three dimensions.
    pub distinct: Option<usize>,
}

/// Keeps 128 bits of each different tour. Among a billion, two would collide once in 10²⁰ files.
#[derive(Default)]
pub struct Tally {
    routes: usize,
    tours: usize,
    numberings: FxHashSet<u128>,
    diagrams: FxHashSet<u128>,
    classes: FxHashSet<u128>,
    unoriented: bool,
    /// The images of the last small board, since the next tour is mostly on it too.
    images: Option<(Board, Vec<Image>)>,
}

struct Image {
    board: u64,
    orientation: Orientation,
    /// Empty on a large board.
    cells: Vec<Cell>,
}

/// A larger board's images are worked out cell by cell: a table of each would be 48 boards' worth.
const MOST_TABLED_CELLS: u32 = 1 << 12;

impl Tally {
    pub fn add(&mut self, route: &Route, is_tour: bool) {
        self.routes += 1;
        self.tours += usize::from(is_tour);
        if !is_tour {
            return;
        }
        let setting = setting(route);
        if !self.numberings.insert(numbering(route, setting)) {
            return;
        }
        let moves = Vec::from_iter(route.moves());
        if !self.diagrams.insert(diagram(&moves, setting, |cell| cell)) {
            return;
        }
        let piece = digest(&route.piece);
        self.images.take_if(|(board, _)| *board != route.board);
        let (_, images) =
            self.images.get_or_insert_with(|| (route.board.clone(), images(&route.board)));
        let of_image = |image: &Image| {
            let turned = |cell: Cell| match image.cells.get(cell as usize) {
                Some(&tabled) => tabled,
                None => image.orientation.cell(&route.board, cell),
            };
            diagram(&moves, spread(image.board, piece), turned)
        };
        match images.iter().map(of_image).min() {
            Some(class) => _ = self.classes.insert(class),
            None => self.unoriented = true,
        }
    }

    /// Whether this tour has been added, cell for cell.
    pub fn has(&self, route: &Route) -> bool {
        self.numberings.contains(&numbering(route, setting(route)))
    }

    pub fn has_diagram(&self, route: &Route) -> bool {
        let moves = Vec::from_iter(route.moves());
        self.diagrams.contains(&diagram(&moves, setting(route), |cell| cell))
    }

    pub fn summary(&self) -> Summary {
        Summary {
            routes: self.routes,
            tours: self.tours,
            repeated: self.tours - self.numberings.len(),
            diagrams: self.diagrams.len(),
            distinct: (!self.unoriented).then_some(self.classes.len()),
        }
    }
}

fn setting(route: &Route) -> u128 {
    spread(digest(&route.board), digest(&route.piece))
}

fn numbering(route: &Route, setting: u128) -> u128 {
    let places = (0..).zip(&route.cells).map(|(place, &cell)| spread(place, cell.into()));
    places.fold(setting, u128::wrapping_add)
}

fn diagram(moves: &[[Cell; 2]], setting: u128, image: impl Fn(Cell) -> Cell) -> u128 {
    let ends = moves.iter().map(|ends| ends.map(&image));
    ends.map(|[a, b]| spread(a.min(b).into(), a.max(b).into())).fold(setting, u128::wrapping_add)
}

fn images(board: &Board) -> Vec<Image> {
    let tabled = if board.size() <= MOST_TABLED_CELLS { board.size() } else { 0 };
    let image = |orientation: Orientation| Image {
        board: digest(&orientation.board(board)),
        cells: (0..tabled).map(|cell| orientation.cell(board, cell)).collect(),
        orientation,
    };
    Orientation::all(board).map(image).collect()
}

fn digest(item: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    item.hash(&mut hasher);
    hasher.finish()
}

/// 128 bits that look random, so that a sum of them stands for a set of pairs.
fn spread(first: u64, second: u64) -> u128 {
    let low = scrambled(first.rotate_left(32) ^ second);
    u128::from(scrambled(low)) << 64 | u128::from(low)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Piece, Symmetry};
    use crate::tour::historic;

    fn summary<'a>(routes: impl IntoIterator<Item = &'a Route>) -> Summary {
        let mut tally = Tally::default();
        routes.into_iter().for_each(|route| tally.add(route, route.check().fault.is_none()));
        tally.summary()
    }

    fn extend(route: &mut Route, all: &mut Vec<Route>) {
        if route.check().complete {
            all.push(route.clone());
        }
        for cell in 0..route.board.size() {
            route.cells.push(cell);
            if route.check().legal {
                extend(route, all);
            }
            route.cells.pop();
        }
    }

    /// The published counts, in Jelliss's Knight's Tour Notes.
    #[test]
    fn every_tour_of_a_small_board_gives_its_published_counts() {
        for (board, tours, diagrams, distinct) in [("3x4", 16, 8, 3), ("4x5", 164, 82, 22)] {
            let mut all = Vec::new();
            extend(
                &mut Route { board: board.parse().unwrap(), piece: Piece::knight(), cells: vec![] },
                &mut all,
            );
            let expected =
                Summary { routes: tours, tours, repeated: 0, diagrams, distinct: Some(distinct) };
            assert_eq!(summary(&all), expected);
        }
    }

    #[test]
    fn a_large_board_has_no_tables_and_the_same_classes() {
        let board: Board = "1x5000".parse().unwrap();
        assert!(images(&board).iter().all(|image| image.cells.is_empty()));
        let tour = Route { board, piece: "wazir".parse().unwrap(), cells: (0..5000).collect() };
        let expected = Summary { routes: 2, tours: 2, repeated: 0, diagrams: 2, distinct: Some(1) };
        assert_eq!(summary([&tour, &tour.transformed(Symmetry::TRANSPOSE)]), expected);
    }

    #[test]
    fn a_closed_tour_is_one_diagram_from_any_start() {
        let tour = historic::route("al-adli");
        let faulty = tour.with_cells(tour.cells[1..].to_vec());
        let turned = tour.transformed(Symmetry::QUARTER_TURN);
        let routes = [&tour, &tour, &tour.renumbered(5), &tour.reversed(), &turned, &faulty];
        let expected = Summary { routes: 6, tours: 5, repeated: 1, diagrams: 2, distinct: Some(1) };
        assert_eq!(summary(routes), expected);
    }
}
