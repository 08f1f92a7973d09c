use super::search::root;
use super::space::{DEPTH, Opening, Space, offset, standard_image};
use super::*;
use crate::board::{Board, Piece, Symmetry};
use crate::magic::exact::tests::{assert_survives, grid_of};
use crate::magic::forms::arithmetic_form;
use crate::magic::{catalogue, knight_moves};
use crate::run::Control;
use crate::run::shards::MOST_SHARDS;
use crate::tour::{Route, Tour};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::collections::{BTreeMap, BTreeSet};

fn forms() -> Vec<Tour> {
    catalogue::stored().into_iter().flat_map(|entry| entry.forms).collect()
}

fn route(cells: &[u8]) -> Route {
    Route {
        board: Board::chess(),
        piece: Piece::knight(),
        cells: cells.iter().map(|&cell| cell.into()).collect(),
    }
}

/// The sixteen images of any list of cells, by the board's own symmetries.
fn images(cells: &[u8]) -> BTreeSet<Vec<u8>> {
    let turned = Symmetry::all().map(|symmetry| route(cells).transformed(symmetry));
    let both = turned.flat_map(|image| [image.reversed(), image]);
    both.map(|image| image.cells.iter().map(|&cell| cell as u8).collect()).collect()
}

/// Every knight's path of an opening's length that begins with these cells.
fn walks(path: Vec<u8>) -> Vec<Vec<u8>> {
    if path.len() == DEPTH {
        return vec![path];
    }
    let next = (0..64)
        .filter(|&cell| offset(path[path.len() - 1], cell) == [1, 2] && !path.contains(&cell));
    next.flat_map(|cell| walks([&path[..], &[cell]].concat())).collect()
}

/// The opening's cells in the order of their numbers, with a8 for the others.
fn padded([head, tail]: Opening) -> [u8; 64] {
    std::array::from_fn(|i| head.get(i).or(tail.get(63 - i)).copied().unwrap_or(0))
}

#[test]
fn the_knights_moves_are_as_defined() {
    for (from, to) in (0..64).flat_map(|from| (0..64).map(move |to| (from, to))) {
        assert_eq!(knight_moves(from.into()) >> to & 1 == 1, offset(from, to) == [1, 2]);
    }
}

#[test]
fn the_space_has_a_place_for_each_pair_of_walks_from_each_pair_of_ends_up_to_symmetry() {
    let pairs = (0..64).flat_map(|first| (0..64).map(move |last| [first, last]));
    let unlike = pairs.filter(|&[first, last]| offset(first, last).iter().sum::<u8>() % 2 == 1);
    let ends: BTreeSet<Vec<u8>> = unlike.map(|ends| images(&ends).pop_first().unwrap()).collect();
    let counts: Vec<u64> = (0..64).map(|cell| walks(vec![cell]).len() as u64).collect();
    let places: u64 =
        ends.iter().map(|ends| counts[usize::from(ends[0])] * counts[usize::from(ends[1])]).sum();
    assert_eq!((ends.len(), Space::new(None).places), (136, places));
    let classes = Class::all().map(|class| Plan { shards: 1, class: Some(class) }.space().places);
    assert_eq!(classes.sum::<u64>(), places);
    // Released shard files depend on this.
    assert_eq!(places, 1_161_703_958);
}

/// Between a8 and h8, which a reflection exchanges, and between a8 and g1, which nothing does.
#[test]
fn the_openings_between_two_ends_are_listed_once_each_up_to_symmetry() {
    for (class, last) in [([0, 7], 7), ([6, 7], 55)] {
        let space = Space::new(Some(class));
        let heads = walks(vec![0]);
        let tails = walks(vec![last]);
        let listed =
            (0..(heads.len() * tails.len()) as u64).filter_map(|place| space.opening(place));
        let mut all = Vec::new();
        for [head, tail] in listed {
            let image = [tail, head].map(|walk| walk.map(|cell| cell ^ 7));
            all.extend((last == 7 && image != [head, tail]).then_some(image));
            all.push([head, tail]);
        }
        all.sort_unstable();
        let pairs =
            heads.iter().flat_map(|head| tails.iter().map(move |tail| [&head[..], &tail[..]]));
        let apart = pairs.filter(|[head, tail]| !head.iter().any(|cell| tail.contains(cell)));
        assert!(
            all.len() > 100_000 && apart.eq(all.iter().map(|[head, tail]| [&head[..], &tail[..]]))
        );
    }
}

#[test]
fn of_the_images_of_any_opening_exactly_one_is_listed() {
    let space = Space::new(None);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let walks: Vec<_> = (0..64).map(|cell| walks(vec![cell])).collect();
    let mut tried = 0;
    while tried < 5000 {
        let [head, tail] = [(); 2].map(|()| {
            let from = &walks[random.next_u32() as usize % 64];
            <[u8; DEPTH]>::try_from(&from[random.next_u32() as usize % from.len()][..]).unwrap()
        });
        if offset(head[0], tail[0]).iter().sum::<u8>() % 2 == 1
            && !head.iter().any(|cell| tail.contains(cell))
        {
            let images = images(&padded([head, tail]));
            let places: BTreeSet<_> =
                images.iter().map(|image| space.place_of(&image[..].try_into().unwrap())).collect();
            assert_eq!(places.len(), 1);
            let listed = padded(space.opening(places.first().unwrap().unwrap()).unwrap());
            let ends = |cells: &[u8]| [&cells[..DEPTH], &cells[64 - DEPTH..]].concat();
            assert!(images.iter().any(|image| ends(image) == ends(&listed)));
            tried += 1;
        }
    }
}

#[test]
fn every_known_tour_survives_below_its_opening() {
    let space = Space::new(None);
    for tour in forms() {
        let cells = standard_image(&std::array::from_fn(|i| tour.cells[i] as u8));
        let opening = space.opening(space.place_of(&cells).unwrap()).unwrap();
        assert_survives(root(opening).unwrap(), &grid_of(&route(&cells)));
    }
}

/// The tree below a root is fixed, so equal sums of nodes show that no root is lost or searched
/// twice.
#[test]
fn a_shard_is_the_sum_of_its_parts_on_any_number_of_threads() {
    let class = Some(Class::parse("67").unwrap());
    let nodes = |shards: u32, index: u32, threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            search(&Shard { plan: Plan { shards, class }, index }, &Control::silent())
                .unwrap()
                .nodes
        })
    };
    for index in [1, 1000] {
        let parts = (0..7).map(|part| nodes(7000, index + 1000 * part, 1));
        assert_eq!(nodes(1000, index, 3), parts.sum::<u64>());
    }
}

fn assert_shards_find_their_tours(forms: &[Tour], every: usize) {
    let plan = Plan { shards: MOST_SHARDS, class: None };
    let mut shards = BTreeMap::<_, BTreeSet<_>>::new();
    for (index, form) in plan.shards_of(forms).into_iter().zip(forms) {
        shards.entry(index.unwrap()).or_default().insert(form.cells.clone());
    }
    for (index, expected) in shards.into_iter().step_by(every) {
        let tours = search(&Shard { plan, index }, &Control::silent()).unwrap().tours;
        assert_eq!(tours.len(), expected.len());
        assert_eq!(
            tours.iter().map(|tour| arithmetic_form(tour).cells).collect::<BTreeSet<_>>(),
            expected
        );
    }
}

#[test]
fn some_shards_find_exactly_the_tours_that_the_catalogue_has_there() {
    assert_shards_find_their_tours(&forms(), 8);
}

#[test]
#[ignore = "long"]
fn the_shards_of_the_catalogue_find_all_of_it() {
    assert_shards_find_their_tours(&forms(), 1);
}
