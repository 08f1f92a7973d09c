use super::browse::{Browse, Collection, Page, Pick, browse};
use super::constructions::{Construction, construct};
use super::halves::{HalfTour, domino_set, is_outer};
use super::tables::{Case, Tables, Tabulate, tabulate};
use super::tests::{FAMILIES, paths};
use crate::board::{Board, Piece, Symmetry};
use crate::count::{Family, Request, count};
use crate::magic::QuarteKind;
use crate::magic::forms::arithmetic_form;
use crate::question::Question;
use crate::run::{Control, Halt};
use crate::tour::{Route, Tour};
use std::collections::{BTreeMap, BTreeSet};

fn page(files: u32, collection: Collection, pick: Pick, size: u32) -> Page {
    browse(&Browse { files, collection, pick, size }, &Control::silent()).unwrap()
}

fn everything(files: u32, collection: Collection) -> Vec<Route> {
    let page = page(files, collection, Pick::From("1".into()), 100_000);
    assert_eq!(page.total, page.members.len().to_string());
    page.members.into_iter().map(|member| member.1).collect()
}

fn tables(files: u32) -> Tables {
    tabulate(&Tabulate { files }, &Control::silent()).unwrap()
}

fn built(construction: Construction) -> Vec<Route> {
    construct(&construction, &Control::silent()).unwrap()
}

/// Directed routes over the cells that pass the test, by backtracking.
fn backtracked(files: u32, keep: impl Fn(u32) -> bool) -> Vec<Route> {
    let squares: Vec<_> = (0..4 * files)
        .filter(|&cell| keep(cell))
        .map(|c| ((c / files) as i32, (c % files) as i32))
        .collect();
    let route = |path: Vec<(i32, i32)>| Route {
        board: Board::rectangle(4, files).unwrap(),
        piece: Piece::knight(),
        cells: path.into_iter().map(|(row, file)| row as u32 * files + file as u32).collect(),
    };
    paths(&squares).into_iter().map(route).collect()
}

/// The cells of each route's form. `repeats` says whether two may have the same.
fn forms<'a>(
    routes: impl IntoIterator<Item = &'a Route>,
    form: fn(&Route) -> Route,
    repeats: bool,
) -> BTreeSet<Vec<u32>> {
    let all: Vec<_> = routes.into_iter().map(|route| form(route).cells).collect();
    let set: BTreeSet<_> = all.iter().cloned().collect();
    assert!(repeats || set.len() == all.len());
    set
}

fn is_symmetric(tour: &Route) -> bool {
    tour.transformed(Symmetry::HALF_TURN) == tour.reversed()
}

fn hugs_the_edge(tour: &Route) -> bool {
    let files = tour.board.size() / 4;
    let on_braid = |step: &&[u32]| {
        step[0] / files / 2 == step[1] / files / 2
            || [1, 2 * files - 3].contains(&(step[0] % files + step[1] % files))
    };
    tour.cells.len() - 1 - tour.cells.windows(2).filter(on_braid).count()
        == if files % 2 == 1 { 1 } else { 3 }
}

#[test]
fn numbering_a_collection_lists_exactly_what_backtracking_finds() {
    for files in 1..=7 {
        let all = backtracked(files, |_| true);
        let assert_lists =
            |collection, form: fn(&Route) -> Route, keep: &dyn Fn(&Route) -> bool| {
                let expected = forms(all.iter().filter(|tour| keep(tour)), form, true);
                assert_eq!(
                    forms(&everything(files, collection), form, false),
                    expected,
                    "{collection:?} on 4x{files}"
                );
            };
        let undirected = |route: &Route| {
            if route.cells.first() < route.cells.last() { route.clone() } else { route.reversed() }
        };
        assert_lists(Collection::Family(Family::Directed), Route::clone, &|_| true);
        assert_lists(Collection::Family(Family::Diagrams), undirected, &|_| true);
        assert_lists(Collection::Family(Family::Geometric), arithmetic_form, &|_| true);
        assert_lists(Collection::Family(Family::Symmetric), arithmetic_form, &is_symmetric);
        if files > 4 {
            assert_lists(Collection::Family(Family::EdgeHugging), arithmetic_form, &hugs_the_edge);
        }
        let file = |tour: &Route, index: u32| tour.cells[index as usize] % files;
        for i in 0..files {
            if i + 2 < files {
                assert_lists(Collection::Linked(i), arithmetic_form, &|tour| {
                    [file(tour, 2 * files - 1), file(tour, 2 * files)] == [i, i + 2]
                });
            }
            for j in 0..files {
                assert_lists(Collection::Between(i, j), arithmetic_form, &|tour| {
                    [file(tour, 0), file(tour, 4 * files - 1)] == [i, j]
                });
                let listed = page(files, Collection::Between(i, j), Pick::Random(0), 0).total;
                assert_eq!(tables(files).tours[i as usize][j as usize], listed);
            }
        }
    }
}

#[test]
fn half_tours_are_those_of_backtracking_and_each_has_a_dual() {
    for files in 1..=8 {
        let mut all = backtracked(files, |cell| domino_set(files, cell) == 0);
        all.retain(|half| is_outer(files, half.cells[0]));
        assert!(all.iter().all(|half| all.contains(&HalfTour::first_of(half).dual().route(0))));
        let tables = tables(files);
        for (inner, outer) in (0..files)
            .flat_map(|inner| (0..files).map(Some).chain([None]).map(move |outer| (inner, outer)))
        {
            let fits = |half: &&Route| {
                half.cells[half.cells.len() - 1] % files == inner
                    && outer.is_none_or(|outer| half.cells[0] % files == outer)
            };
            let expected = forms(all.iter().filter(fits), Route::clone, false);
            assert_eq!(
                forms(
                    &everything(files, Collection::HalfTours { inner, outer }),
                    Route::clone,
                    false
                ),
                expected
            );
            let row =
                outer.map_or(&tables.by_inner_end, |outer| &tables.half_tours[outer as usize]);
            assert_eq!(row[inner as usize], expected.len().to_string());
        }
    }
}

#[test]
fn squares_and_diamonds_tours_are_what_they_say() {
    let tours = everything(12, Collection::Family(Family::SquaresAndDiamonds));
    assert_eq!(forms(&tours, arithmetic_form, false).len(), 2048);
    let kinds = tours.iter().flat_map(|tour| QuarteKind::all_of(tour).unwrap());
    assert!(kinds.into_iter().all(|kind| matches!(kind, QuarteKind::Square | QuarteKind::Diamond)));
}

#[test]
fn jellisss_tables_come_out_as_printed() {
    let rows =
        |table: &[Vec<String>]| table[..4].iter().map(|row| row.join(" ")).collect::<Vec<_>>();
    let eight = tables(8);
    assert_eq!(
        rows(&eight.half_tours),
        ["22 8 8 16 13 8 10 33", "8 4 3 5 3 3 6 10", "8 3 2 2 3 3 3 8", "16 5 2 6 6 3 3 13"]
    );
    let g = [
        "930 672 518 772 752 502 682 936",
        "672 116 180 284 276 174 120 682",
        "518 180 67 208 214 68 174 502",
        "772 284 208 149 152 214 276 752",
    ];
    assert_eq!(rows(&eight.tours), g);
    let working = |files| {
        tables(files).links.iter().map(|link| (link.case, link.tours.clone())).collect::<Vec<_>>()
    };
    let printed = |lines: &[(Case, &str)]| {
        lines.iter().map(|&(case, line)| (case, line.to_owned())).collect::<Vec<_>>()
    };
    assert_eq!(working(5), printed(&[(Case::Plain, "16"), (Case::AcrossMiddle, "6")]));
    assert_eq!(
        working(7),
        printed(&[(Case::Plain, "918"), (Case::Plain, "532"), (Case::AcrossMiddle, "153")])
    );
    assert_eq!(
        working(8),
        printed(&[(Case::Plain, "3776"), (Case::Plain, "2268"), (Case::Plain, "1728")])
    );
    for files in 5..=20 {
        assert_eq!(
            tables(files).relations.iter().filter(|relation| relation.holds).count(),
            4,
            "4x{files}"
        );
    }
}

#[test]
fn every_total_is_the_count_on_long_boards_too() {
    for files in [3, 4, 9, 16, 65, 200] {
        let request = Request {
            families: FAMILIES.to_vec(),
            ..Request::new(Question::tours(
                Board::rectangle(4, files).unwrap(),
                Piece::knight(),
                false,
            ))
        };
        let counts = count(&request, &Control::silent()).unwrap().remove(0).counts;
        for (family, total) in FAMILIES.into_iter().zip(&counts) {
            let last = page(files, Collection::Family(family), Pick::From(total.clone()), 3);
            assert_eq!(
                (&last.total, last.members.len(), last.next),
                (total, usize::from(total != "0"), None)
            );
            assert_eq!(last.reason.is_some(), total == "0");
        }
        let Tables { diagrams, distinct, symmetric, .. } = tables(files);
        assert_eq!([&diagrams, &distinct, &symmetric], [&counts[0], &counts[2], &counts[3]]);
    }
}

#[test]
fn random_tours_are_uniform_and_can_be_found_again_by_number() {
    let mut seen = BTreeMap::<String, f64>::new();
    for (number, _) in page(5, Collection::Family(Family::Diagrams), Pick::Random(1), 8200).members
    {
        *seen.entry(number).or_default() += 1.0;
    }
    let chi_squared: f64 = seen.values().map(|times| (times - 100.0).powi(2) / 100.0).sum();
    // The 99.9th percentile for 81 degrees of freedom.
    assert!(seen.len() == 82 && chi_squared < 126.0, "{chi_squared}");
    let random = page(201, Collection::Family(Family::Geometric), Pick::Random(7), 1).members;
    assert_eq!(
        page(201, Collection::Family(Family::Geometric), Pick::From(random[0].0.clone()), 1)
            .members,
        random
    );
}

#[test]
fn bad_requests_name_the_cause() {
    let diagrams = Collection::Family(Family::Diagrams);
    for (files, collection, number, cause) in [
        (8, diagrams, "31,089", "the last is “31088”"),
        (8, diagrams, "0", "from 1 up"),
        (8, diagrams, "1.5", "whole number"),
        (4001, diagrams, "1", "limit of 4×4,000"),
        (8, Collection::Linked(6), "1", "no file 9"),
        (8, Collection::Between(0, 8), "1", "no file 9"),
    ] {
        let outcome = browse(
            &Browse { files, collection, pick: Pick::From(number.into()), size: 1 },
            &Control::silent(),
        );
        assert!(
            matches!(&outcome, Err(Halt::Refused(error)) if error.to_string().contains(cause)),
            "{outcome:?}"
        );
    }
}

#[test]
fn braid_extension_reaches_every_length_by_legal_stages() {
    for (files, times) in [(3, 1), (3, 40), (5, 1), (6, 1), (6, 7), (31, 2)] {
        let stages = built(Construction::Extend { files, times, seed: times });
        let longer = (files + 2 * times) as usize;
        assert!(
            stages
                .iter()
                .map(|stage| stage.cells.len())
                .eq((4 * longer - 8..=4 * longer).step_by(2))
        );
        assert!(stages.iter().all(|stage| stage.check().legal) && stages[4].check().complete);
    }
    assert!(
        construct(&Construction::Extend { files: 4, times: 1, seed: 0 }, &Control::silent())
            .is_err()
    );
}

#[test]
fn the_circling_tours_are_the_symmetric_edge_hugging_ones() {
    for files in (5..=21).step_by(2) {
        let hugging = everything(files, Collection::Family(Family::EdgeHugging));
        let expected =
            forms(hugging.iter().filter(|tour| is_symmetric(tour)), arithmetic_form, false);
        assert_eq!(forms(&built(Construction::Circle { files }), arithmetic_form, false), expected);
    }
}

#[test]
fn six_edge_hugging_tours_join_their_own_half_turn() {
    assert_eq!(built(Construction::Join(Family::EdgeHugging)).len(), 6);
    let joined = built(Construction::Join(Family::Geometric));
    assert!(joined.iter().all(|tour| tour.transformed(Symmetry::HALF_TURN) == tour.renumbered(32)));
    assert!(joined.iter().all(|tour| Tour::new(tour.clone()).unwrap().is_closed()));
    // Jelliss's G(1,6) + G(2,5) + G(3,4): the ends whose files differ by two after a half-turn.
    assert_eq!(joined.len(), 502 + 276 + 208);
}

#[test]
fn the_card_puzzle_has_44_solutions_and_the_published_one_is_among_them() {
    let solutions = built(Construction::Cards);
    assert_eq!((solutions.len(), forms(&solutions, arithmetic_form, true).len()), (44, 6));
    let published = [4, 3, 5, 2, 6, 1, 7, 13, 8, 12, 9, 11, 10];
    assert!(
        solutions.iter().any(|tour| tour.numbers()[..13]
            .iter()
            .map(|number| (number - 1) % 13 + 1)
            .eq(published))
    );
}
