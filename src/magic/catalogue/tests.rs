use super::family::is_regular;
use super::layout::{LIGHT, Layout};
use super::*;
use crate::board::Symmetry;
use crate::magic::quad::Quarte;
use crate::magic::{QuarteKind, Sums};
use crate::run::{Halt, Progress, signal};
use crate::tour::{Route, beverley};
use std::collections::BTreeSet;
use std::sync::atomic::AtomicI32;

fn forms() -> Vec<Tour> {
    stored().into_iter().flat_map(|entry| entry.forms).collect()
}

fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().collect()
}

/// The quartes of each image of the tour, reversed if need be to begin on light cells.
fn matrices(tour: &Route) -> Vec<Vec<Quarte>> {
    let images = Symmetry::of(&tour.board).map(|symmetry| tour.transformed(symmetry));
    let images =
        images.map(|image| if LIGHT >> image.cells[0] & 1 == 1 { image } else { image.reversed() });
    images
        .map(|image| {
            image.cells.as_chunks().0.iter().map(|quarte| quarte.map(|cell| cell as u8)).collect()
        })
        .collect()
}

#[test]
fn every_stored_form_is_a_magic_tour_without_magic_diagonals() {
    for form in forms() {
        let numbers = form.numbers();
        let sum =
            |first: usize, step: usize| (0..8).map(|i| numbers[first + i * step]).sum::<u32>();
        assert_eq!(form.cells.iter().collect::<BTreeSet<_>>().len(), 64);
        let leap = |a: Cell, b: Cell| (a / 8).abs_diff(b / 8) * (a % 8).abs_diff(b % 8) == 2;
        assert!(form.cells.windows(2).all(|step| leap(step[0], step[1])));
        assert!((0..8).all(|line| sum(8 * line, 1) == 260 && sum(line, 8) == 260));
        assert_ne!([sum(0, 9), sum(7, 7)], [260; 2]);
    }
}

#[test]
fn the_stored_file_is_in_order_and_has_no_repeats() {
    assert_eq!(to_text(&stored()), include_str!("forms.txt"));
    assert_eq!(
        forms().iter().map(|form| arithmetic_form(form).cells).collect::<BTreeSet<_>>().len(),
        140
    );
    assert_eq!(
        forms().iter().map(|form| geometric_form(form).cells).collect::<BTreeSet<_>>().len(),
        108
    );
}

#[test]
fn the_totals_are_as_jelliss_gives_them() {
    let entries = stored();
    assert_eq!(entries.len(), 108);
    assert_eq!(tally(forms().iter().map(Tour::is_closed)), [(false, 77), (true, 63)]);
    let classes = ["00", "01", "03", "05", "07", "12", "14", "16", "23", "25", "27", "34"];
    let sizes = [15, 9, 7, 7, 1, 16, 6, 1, 17, 2, 20, 7];
    assert_eq!(
        tally(entries.iter().map(|entry| &*entry.class)),
        classes.into_iter().zip(sizes).collect::<Vec<_>>()
    );
    assert_eq!(
        entries
            .iter()
            .filter(|entry| entry.class == "00")
            .map(|entry| entry.forms.len())
            .sum::<usize>(),
        47
    );
    let irregular = |tour: &Tour| {
        QuarteKind::all_of(tour).unwrap().into_iter().filter(|kind| !kind.is_regular()).count()
    };
    let by_irregular = tally(entries.iter().map(|entry| irregular(&entry.forms[0])));
    assert_eq!(by_irregular, [(0, 78), (4, 9), (6, 1), (8, 9), (10, 1), (12, 3), (16, 7)]);
    assert!(forms().iter().any(|form| form.cells == beverley().cells));
}

#[test]
fn a_damaged_line_is_not_read() {
    let line = include_str!("forms.txt").lines().next().unwrap();
    assert!(store::read(line).is_some());
    // The first line is a closed tour, so moving its origin by one leaves a tour that is not magic.
    let shifted = format!("{}{}", &line[2..], &line[..2]);
    for damaged in [
        "",
        &line[2..],
        &line[..127],
        &line.replace("a1", "a9"),
        &line.replace("a1", "h8"),
        &shifted,
    ] {
        assert_eq!(store::read(damaged), None, "{damaged}");
    }
}

#[test]
fn no_part_of_a_magic_tour_is_pruned() {
    for form in forms() {
        let sums = Sums::of(&form).unwrap();
        let normal = sums.ranks.iter().chain(&sums.files).all(|line| line.n == 20);
        for (matrix, step) in matrices(&form).into_iter().zip((1..).step_by(2)) {
            let mut laid = Layout::default();
            for i in 0..16 {
                laid = laid.with(Layout::of(matrix[i * step % 16]));
                assert!(
                    laid.has_n_in_reach(normal)
                        && laid.may_link(!form.is_closed())
                        && laid.may_fill()
                );
            }
        }
    }
}

/// The twin of [`link::link`]: every order, summed only at the end.
fn link_plainly(matrix: &[Quarte], cells: &mut Vec<u8>, tours: &mut BTreeSet<Vec<u8>>) {
    if cells.len() == 64 && magic_tour(cells.iter().map(|&cell| cell.into()).collect()).is_some() {
        tours.insert(cells.clone());
    }
    for quarte in matrix {
        let leap = |&last: &u8| {
            (last / 8).abs_diff(quarte[0] / 8) * (last % 8).abs_diff(quarte[0] % 8) == 2
        };
        if cells.last().is_none_or(leap) && !cells.contains(&quarte[0]) {
            cells.extend(quarte);
            link_plainly(matrix, cells, tours);
            cells.truncate(cells.len() - 4);
        }
    }
}

#[test]
fn linking_finds_what_trying_every_order_does() {
    for entry in stored() {
        let matrix = matrices(&entry.forms[0]).swap_remove(0);
        let mut linked = BTreeSet::new();
        let mut plain = BTreeSet::new();
        let mut keep = |cells: &[u8]| {
            assert!(linked.insert(cells.to_vec()));
            Ok(())
        };
        link::link(matrix[..].try_into().unwrap(), &mut keep).unwrap();
        link_plainly(&matrix, &mut Vec::new(), &mut plain);
        assert!(plain.contains(matrix.as_flattened()));
        assert_eq!(linked, plain);
    }
}

/// Whether the quartes split into the family's pairs, at least `regular` of them regular.
fn splits(quartes: &[Quarte], family: &Family, regular: usize) -> bool {
    let Some((&a, others)) = quartes.split_first() else { return regular == 0 };
    others.iter().filter(|&&b| (family.pairs)(a, b)).any(|&b| {
        let rest: Vec<Quarte> = others.iter().copied().filter(|&other| other != b).collect();
        splits(&rest, family, regular.saturating_sub(usize::from(is_regular(a) && is_regular(b))))
    })
}

/// The stored catalogue has the published size, so it holds every tour that a family's search
/// should find.
fn assert_exhaustive(family: &Family) {
    let belongs = |matrix: &Vec<Quarte>| {
        let laid =
            matrix.iter().fold(Layout::default(), |laid, &quarte| laid.with(Layout::of(quarte)));
        laid.has_n_in_reach(family.normal) && splits(matrix, family, family.regular_pairs)
    };
    let mut expected = stored();
    expected.retain(|entry| {
        entry.forms.iter().flat_map(|form| matrices(form)).any(|matrix| belongs(&matrix))
    });
    assert!(!expected.is_empty());
    assert_eq!(extend(Vec::new(), family, &Control::silent()).unwrap(), expected);
}

#[test]
fn a_familys_search_finds_exactly_the_stored_tours_that_belong_to_it() {
    assert_exhaustive(&FAMILIES[0]);
    assert_exhaustive(&FAMILIES[1]);
    assert_exhaustive(&Family { regular_pairs: 5, ..FAMILIES[2] });
    assert_exhaustive(&Family { regular_pairs: 4, ..FAMILIES[3] });
}

#[test]
fn a_search_stops_when_cancelled() {
    let flag = AtomicI32::new(signal::RUN);
    let listener = |progress| {
        if matches!(progress, Progress::Found(_)) {
            flag.store(signal::CANCEL, Relaxed);
        }
    };
    let cancelled = Err(Halt::Undecided(Undecided::Cancelled));
    assert_eq!(extend(Vec::new(), &FAMILIES[0], &Control::new(&flag, &listener)), cancelled);
    assert_eq!(search(&Control::cancelled()), cancelled);
}

#[test]
#[ignore = "long"]
fn the_search_reproduces_the_stored_file_and_streams_each_tour_once() {
    let flag = AtomicI32::new(signal::RUN);
    let streamed = Mutex::new(Vec::new());
    let listener = |progress| {
        if let Progress::Found(route) = progress {
            streamed.lock().unwrap().push(Tour::new(route.open().unwrap()).unwrap());
        }
    };
    assert_eq!(
        to_text(&search(&Control::new(&flag, &listener)).unwrap()),
        include_str!("forms.txt")
    );
    let streamed = streamed.into_inner().unwrap();
    assert_eq!((streamed.len(), group(streamed).len()), (108, 108));
}
