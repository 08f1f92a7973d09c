//! Recognising a historic tour, or one of the magic catalogue, in any orientation, direction and
//! starting cell.

mod words;

use crate::board::{Board, Orientation};
use crate::magic::catalogue;
use crate::tour::Route;
use crate::tour::compare::Placing;
use crate::tour::historic::HISTORIC;
use std::sync::LazyLock;

/// No known tour has more cells.
const MOST_CELLS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Original {
    /// Its place in [`HISTORIC`].
    Historic(usize),
    /// Its number in the catalogue, from 1.
    Magic(usize),
}

/// Which tour a route is, and how it differs from the tour as published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub original: Original,
    pub placing: Placing,
    pub is_reversed: bool,
    /// It is closed, and starts on another cell.
    pub is_renumbered: bool,
}

/// One known tour in one orientation.
struct Image {
    fingerprint: u64,
    original: Original,
    placing: Placing,
    route: Route,
}

static HISTORIC_IMAGES: LazyLock<Vec<Image>> = LazyLock::new(|| {
    let tours = HISTORIC.iter().enumerate();
    tours.flat_map(|(place, tour)| images(Original::Historic(place), &tour.route)).collect()
});

/// The forms of one tour stand together in the catalogue, so each new diagram is the next number.
/// Grouping them afresh, as `catalogue::stored` does, would add much to the page's first download.
static MAGIC_IMAGES: LazyLock<Vec<Image>> = LazyLock::new(|| {
    let mut all: Vec<Image> = Vec::new();
    let mut number = 0;
    for form in catalogue::stored_forms() {
        if !all.iter().rev().take(8).any(|image| image.matching(&form).is_some()) {
            number += 1;
            all.extend(images(Original::Magic(number), &form));
        }
    }
    all
});

/// Equal for equal diagrams, since a sum takes no notice of the order of the moves.
fn fingerprint(route: &Route) -> u64 {
    /// 2⁶⁴ ÷ the golden ratio, which spreads small numbers over the word.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let scrambled = |[from, to]: [u32; 2]| {
        let spread = (u64::from(from) << 8 | u64::from(to)).wrapping_mul(SPREAD);
        spread ^ spread >> 29
    };
    route.moves().map(scrambled).fold(0, u64::wrapping_add)
}

fn images(original: Original, tour: &Route) -> impl Iterator<Item = Image> {
    Orientation::all(&tour.board).map(move |orientation| {
        let route = tour.oriented(&orientation);
        let placing = Placing::of(&orientation);
        Image { fingerprint: fingerprint(&route), original, placing, route }
    })
}

impl Image {
    /// If the route follows this image cell for cell, one way or the other.
    fn matching(&self, route: &Route) -> Option<Known> {
        let cells = &self.route.cells;
        let length = cells.len();
        if self.route.board != route.board || length != route.cells.len() {
            return None;
        }
        let first = cells.iter().position(|&cell| cell == route.cells[0])?;
        let is_reversed = cells[(first + 1) % length] != route.cells[1];
        let stride = if is_reversed { length - 1 } else { 1 };
        let follows = (0..length).all(|i| route.cells[i] == cells[(first + i * stride) % length]);
        let is_renumbered = first != if is_reversed { length - 1 } else { 0 };
        let Self { original, placing, .. } = *self;
        (follows && (!is_renumbered || self.route.returns_to_start())).then_some(Known {
            original,
            placing,
            is_reversed,
            is_renumbered,
        })
    }
}

/// A tour that is both historic and in the catalogue is known by its historic name. A symmetric
/// tour matches in several ways, and the simplest is given.
pub fn recognise(route: &Route) -> Option<Known> {
    if route.cells.len() > MOST_CELLS
        || !route.piece.is_knight()
        || !route.board.is_square_lattice()
    {
        return None;
    }
    let fingerprint = fingerprint(route);
    let among = |images: &[Image]| {
        let alike = images.iter().filter(|image| image.fingerprint == fingerprint);
        let changes = |known: &Known| (known.is_renumbered, known.is_reversed, known.placing);
        alike.filter_map(|image| image.matching(route)).min_by_key(changes)
    };
    let may_be_magic = route.board == Board::chess() && route.cells.len() == 64;
    among(&HISTORIC_IMAGES).or_else(|| may_be_magic.then(|| among(&MAGIC_IMAGES))?)
}

impl Original {
    /// A name in lower case with hyphens, which never changes.
    pub fn id(self) -> String {
        match self {
            Self::Historic(place) => HISTORIC[place].id.into(),
            Self::Magic(number) => format!("magic-{number}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Symmetry;
    use crate::tour::historic::route;

    fn disguises(route: &Route) -> Vec<Route> {
        let starts = if route.returns_to_start() { vec![0, 1, 17] } else { vec![0] };
        let turned = Orientation::all(&route.board).map(|way| route.oriented(&way));
        let started = turned
            .flat_map(|route| Vec::from_iter(starts.iter().map(|&start| route.renumbered(start))));
        started.flat_map(|route| [route.reversed(), route]).collect()
    }

    #[test]
    fn every_historic_tour_is_recognised_in_every_disguise() {
        for (place, tour) in HISTORIC.iter().enumerate() {
            assert!(tour.route.cells.len() <= MOST_CELLS);
            assert_eq!(recognise(&tour.route).unwrap().to_string(), tour.name);
            for route in disguises(&tour.route) {
                assert_eq!(recognise(&route).unwrap().original, Original::Historic(place));
            }
        }
    }

    #[test]
    fn every_form_of_the_catalogue_is_recognised() {
        let mut historic = 0;
        for (number, entry) in (1..).zip(catalogue::stored()) {
            let original = recognise(&entry.forms[0]).unwrap().original;
            historic += usize::from(original != Original::Magic(number));
            for route in entry.forms.iter().flat_map(|form| disguises(form)) {
                assert_eq!(recognise(&route).unwrap().original, original);
            }
        }
        // Beverley's, Jaenisch's, and that of 2003.
        assert_eq!(historic, 3);
    }

    #[test]
    fn it_says_what_was_done_to_the_tour() {
        let said = |route: Route| recognise(&route).unwrap().to_string();
        let tour = route("al-adli");
        assert_eq!(said(tour.transformed(Symmetry::MIRROR)), "al-Adli’s tour, reflected");
        assert_eq!(
            said(tour.transformed(Symmetry::QUARTER_TURN).renumbered(5).reversed()),
            "al-Adli’s tour, turned, reversed and started on another cell"
        );
    }

    #[test]
    fn a_route_that_differs_at_all_is_unknown() {
        let tour = route("beverley");
        let mut rotated = tour.clone();
        rotated.cells[19..].reverse();
        let king = Route { piece: "king".parse().unwrap(), ..tour.clone() };
        let short = tour.with_cells(tour.cells[..63].into());
        for route in [rotated, king, short, tour.renumbered(1), tour.with_cells(Vec::new())] {
            assert_eq!(recognise(&route), None);
        }
    }
}
