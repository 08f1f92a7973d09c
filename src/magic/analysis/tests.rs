use super::sums::Axis;
use super::*;
use crate::board::{Board, Piece, Symmetry};
use crate::magic::report::{COLOURS, Finding};
use crate::run::Undecided;
use crate::tour::beverley;
use std::collections::{BTreeMap, BTreeSet};

/// Also checks that the report is short, and draws only on the board.
fn findings(route: &Route) -> Vec<Finding> {
    let report = analyse(&Analyse { route: route.clone() }, &Control::silent()).unwrap().report;
    let findings: Vec<Finding> =
        report.sections.into_iter().flat_map(|section| section.findings).collect();
    assert!(findings.len() < 700);
    for Finding { drawing, .. } in &findings {
        let chains = drawing
            .chains
            .iter()
            .flat_map(|(cells, colour)| cells.iter().map(|&cell| (cell, *colour)));
        let mut marks = drawing.washes.iter().copied().chain(chains);
        assert!(
            marks.all(|(cell, colour)| cell < route.board.size() && usize::from(colour) < COLOURS)
        );
        assert!(drawing.washes.len() <= MAX_DRAWN as usize);
    }
    findings
}

#[track_caller]
fn assert_says(route: &Route, expected: &[&str]) {
    let texts: Vec<String> = findings(route).into_iter().map(|finding| finding.text).collect();
    for text in expected {
        assert!(
            texts.iter().any(|other| other.starts_with(text)),
            "{text:?} is not among {texts:#?}"
        );
    }
}

/// The wazir's tour along each rank in turn.
fn zigzag(ranks: u32, files: u32) -> Route {
    let rank =
        |row| (0..files).map(move |i| row * files + if row % 2 == 0 { i } else { files - 1 - i });
    let board = Board::rectangle(ranks, files).unwrap();
    let piece = Piece::new([(0, 1)]).unwrap();
    Route { board, piece, cells: (0..ranks).flat_map(rank).collect() }
}

fn forms() -> impl Iterator<Item = &'static Tour> {
    Index::get().entries.iter().flat_map(|entry| &entry.forms)
}

#[test]
fn beverleys_tour_is_as_he_and_murray_describe_it() {
    assert_says(
        &beverley(),
        &[
            "An open tour",
            "Every rank adds up to 260",
            "The diagonals add up to 282 and 210",
            "Class 27",
            "The diagram has no symmetry",
            "Murray's theorem holds",
            "Quadrant a8–d5: Q = 30",
            "Quadrant e4–h1 is magic: ranks 130; files 130",
            "Every block adds up to 130",
            "The upright half-blocks add up to 49 and 81",
            "By files, 2 contiguous pairs: 1–16/48–33 (49), 17–32/64–49 (81)",
        ],
    );
}

#[test]
fn a_fault_is_named_by_its_move_or_its_line() {
    let mut magic_only = beverley();
    magic_only.cells.iter_mut().filter(|cell| **cell < 16).for_each(|cell| *cell ^= 8);
    assert_says(&magic_only, &["Not a tour: the step from 2 on c8 to 3 on b5", "Magic"]);

    let closed = forms().find(|tour| tour.is_closed() && irregular_quartes(tour) == 0).unwrap();
    let origin =
        (4..64).step_by(4).find(|origin| !forms::magic_origins(closed).contains(origin)).unwrap();
    let shifted = closed.renumbered(origin);
    assert_says(&shifted, &["A closed tour", "Not magic, by Murray's theorem: ", "Magic from "]);
    let offers: Vec<_> = findings(&shifted)
        .into_iter()
        .filter(|finding| finding.text.starts_with("From "))
        .collect();
    assert_eq!(offers.len(), forms::magic_origins(closed).len());
    assert!(offers.iter().all(|offer| Sums::of(offer.opens.as_ref().unwrap()).unwrap().is_magic()));
}

#[test]
fn other_boards_and_unfinished_routes_get_what_applies() {
    assert_says(
        &zigzag(2, 4),
        &["Quasi-magic", "Rank 2 adds up to 10, not 18", "Quarte analysis does not apply"],
    );
    assert_says(
        &zigzag(2, 4),
        &["By files, 1 contiguous pair: 1–4/8–5 (9)", "Symmetric under reflection from left"],
    );
    assert_says(&zigzag(600, 600), &["Semi-magic", "Chains are sought on boards of up to 65,536"]);
    assert_says(&zigzag(64, 4), &["By files: over 100,000 analyses"]);
    for (ranks, files) in (1..=6).flat_map(|ranks| (1..=6).map(move |files| (ranks, files))) {
        let tour = zigzag(ranks, files);
        assert_says(&tour, &["Class "]);
        assert_says(
            &Route { piece: Piece::knight(), ..tour },
            &["The diagonals"][..usize::from(ranks == files)],
        );
    }
    for length in [0, 3, 10, 63] {
        assert_says(
            &beverley().with_cells(beverley().cells[..length].to_vec()),
            &["Not a tour: it visits"],
        );
    }
    assert_says(&beverley().with_cells(beverley().cells.repeat(40)), &["Not a tour"]);
    let holed = Board::rectangle(2, 2).unwrap().with_holes(vec![2]).unwrap();
    assert_says(
        &Route { board: holed, cells: vec![0, 1, 3], ..zigzag(2, 2) },
        &["Every rank adds up to 3"],
    );
    let cube = Route {
        board: "2^3".parse().unwrap(),
        cells: vec![0, 1, 3, 2, 6, 7, 5, 4],
        ..zigzag(1, 1)
    };
    assert_says(&cube, &["A closed tour", "Ranks and files are added up only"]);
    assert_eq!(
        analyse(&Analyse { route: cube }, &Control::cancelled()),
        Err(Undecided::Cancelled.into())
    );
}

/// Counts the ways to pair off the quartes, straight from the definition.
fn pairings(quartes: &[&[u32]], line: fn(u32) -> u32) -> usize {
    let Some((first, rest)) = quartes.split_first() else { return 1 };
    let faces =
        |&i: &usize| first.iter().zip(rest[i].iter().rev()).all(|(&a, &b)| line(a) == line(b));
    (0..rest.len())
        .filter(faces)
        .map(|i| pairings(&[&rest[..i], &rest[i + 1..]].concat(), line))
        .sum()
}

#[test]
fn every_analysis_of_a_catalogue_tour_is_found_and_listed() {
    for tour in forms() {
        let quartes: Vec<_> = tour.cells.chunks(4).collect();
        for (axis, line) in Axis::BOTH.into_iter().zip([|cell| cell / 8, |cell| cell % 8]) {
            let found = chains::find(tour, axis, &Control::silent()).unwrap();
            assert_eq!(found.total, pairings(&quartes, line));
            assert_eq!(found.best.len(), found.total);
        }
        assert_says(&tour.transformed(Symmetry::QUARTER_TURN).reversed(), &["Magic", "Tour "]);
    }
}

#[test]
fn the_survey_has_the_published_totals() {
    let Survey { cards, facets, summary, .. } = survey(&Catalogue, &Control::silent()).unwrap();
    assert!(cards.iter().all(|card| card.tags.len() == facets.len()));
    assert!(
        summary.sections[3]
            .findings
            .iter()
            .any(|line| line.text == "32 matrices, made of 15 different quads")
    );
    assert_eq!(cards.len(), 108);
    let having = |tags: &[(usize, &str)]| {
        cards
            .iter()
            .filter(|card| {
                tags.iter().all(|&(facet, tag)| card.tags[facet].iter().any(|t| t == tag))
            })
            .count()
    };
    let published: [(&[(usize, &str)], usize); 14] = [
        (&[(2, "regular")], 78),
        (&[(2, "squares and diamonds")], 34),
        (&[(2, "with beverley")], 44),
        (&[(2, "4 irregular")], 9),
        (&[(2, "4 irregular"), (2, "with semiregular")], 3),
        (&[(2, "6 irregular")], 1),
        (&[(2, "8 irregular")], 9),
        (&[(2, "10 irregular")], 1),
        (&[(2, "12 irregular")], 3),
        (&[(2, "16 irregular")], 7),
        (&[(1, "closed")], 31),
        (&[(5, "none"), (0, "01")], 2),
        (&[(5, "none")], 4),
        (&[(5, "2 pairs"), (5, "contiguous"), (0, "27")], 15),
    ];
    for (tags, count) in published {
        assert_eq!(having(tags), count, "{tags:?}");
    }
}

#[test]
fn no_letter_is_given_twice_and_forms_share_their_kinds_of_quartes() {
    let mut codes = BTreeMap::new();
    for entry in &Index::get().entries {
        assert!(code(entry).is_none_or(|code| codes.insert(code, entry).is_none()));
        let irregular: BTreeSet<_> =
            entry.forms.iter().map(|form| irregular_quartes(form)).collect();
        assert_eq!(irregular.len(), 1);
    }
    let pinned = ["00j", "01e", "01i", "05a", "07a", "14e", "14f", "16a", "27e", "27f", "27t"];
    assert!(codes.keys().eq(pinned));
}

fn magic_tour(board: &str, diagonal: bool) -> Route {
    use crate::magic::boards::{Answer, Request, find};
    let request = Request {
        question: crate::question::Question::new(board.parse().unwrap()),
        diagonal,
        seed: 0,
    };
    let Ok(Answer::Found { tour, .. }) = find(&request, &Control::silent()) else {
        panic!("{board}")
    };
    tour.into_route()
}

#[test]
fn magic_tours_of_other_boards_are_analysed() {
    assert_says(&magic_tour("8x10", false), &["Magic", "By shape: ", "In the ranks, X is "]);
    assert_says(
        &magic_tour("24x24", true),
        &["Magic, in both diagonals", "The diagonals add up to 6,924 and 6,924", "In the files, X"],
    );
}

#[test]
fn one_division_into_chains_is_found_exactly_when_there_is_any() {
    let mut outcomes = BTreeSet::new();
    for tour in crate::magic::catalogue::stored_forms() {
        for axis in Axis::BOTH {
            let all = chains::find(&tour, axis, &Control::silent()).unwrap().best;
            let one = chains::find_one(&tour, axis);
            outcomes.insert(one.is_some());
            assert!(one.map_or(all.is_empty(), |one| all.contains(&one)));
        }
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn ranks_and_files_are_drawn_as_such_though_their_sums_are_equal() {
    let tour = crate::tour::beverley();
    let mut section = crate::magic::report::Section::new("", "");
    super::sums::judge(&tour, &crate::magic::Sums::of(&tour).unwrap(), &mut section);
    for (text, stride) in [("Every rank", 1), ("Every file", 8)] {
        let finding = section.findings.iter().find(|each| each.text.starts_with(text)).unwrap();
        let bars = &finding.drawing.chains;
        assert_eq!(bars.len(), 8);
        assert!(bars.iter().all(|bar| bar.0.windows(2).all(|pair| pair[1] - pair[0] == stride)));
    }
}
