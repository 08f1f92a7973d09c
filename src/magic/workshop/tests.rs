use super::*;
use crate::magic::analysis::irregular_quartes;
use crate::magic::forms::{arithmetic_form, group, magic_origins};
use crate::magic::matrix::quads_of;
use crate::magic::{QuarteKind, Sums, regular};
use crate::run::{Control, Halt, Outcome, Undecided};
use crate::tour::{Tour, beverley};
use std::collections::BTreeSet;

fn run(quads: [u16; 4], formula: Option<&[u8]>, shift: u8) -> Outcome<Tested> {
    test(&Procedure { quads, formula: formula.map(<[u8]>::to_vec), shift }, &Control::silent())
}

#[test]
fn there_are_322_cards_in_45_classes_of_which_15_are_used() {
    let cards = quads();
    let firsts: Vec<_> = cards.iter().filter(|card| card.is_representative).collect();
    assert_eq!(cards.len(), 322);
    assert!(firsts.iter().map(|card| card.class).eq(1..=45));
    assert_eq!(firsts.iter().filter(|card| card.used_in_magic).count(), 15);
    for card in cards {
        let n = |line: &dyn Fn(u8) -> bool| {
            card.quartes
                .iter()
                .flat_map(|q| q.iter().zip(1..))
                .filter(|(cell, _)| line(**cell))
                .map(|(_, n)| n)
                .sum::<i8>()
        };
        assert_eq!([0, 1, 2, 3].map(|row| n(&|cell| cell / 4 == row) - 10), card.ranks);
        assert_eq!([0, 1, 2, 3].map(|column| n(&|cell| cell % 4 == column) - 10), card.files);
    }
}

#[test]
fn murrays_three_examples_come_out_as_printed() {
    let Example { quads, formulae } = worked(&Worked, &Control::silent()).unwrap();
    let chosen =
        |which: usize, shift| run(quads, Some(&formulae[which]), shift).unwrap().chosen.unwrap();
    let results =
        [0, 1, 2].map(|which| chosen(which, 0).0).map(|formula| (formula.closed, formula.sums));
    assert_eq!(results, [(true, (36, 68)), (false, (65, 70)), (false, (60, 60))]);
    assert_eq!(
        [0, 1, 2].map(|which| chosen(which, 0).0.magic_shifts),
        [vec![5, 13], vec![], vec![0]]
    );
    let (formula, route) = chosen(0, 5);
    assert_eq!((formula.quartes[0], formula.sums), (11, (60, 60)));
    assert!(Sums::of(&Tour::new(route).unwrap()).unwrap().is_magic());
}

#[test]
fn the_procedure_finds_every_regular_magic_tour_on_its_matrix() {
    let forms: Vec<Tour> =
        regular::search(&Control::silent()).unwrap().into_iter().flat_map(|e| e.forms).collect();
    let mut found = BTreeSet::new();
    for quads in forms.iter().map(|tour| quads_of(tour).unwrap()).collect::<BTreeSet<_>>() {
        let tested = run(quads, None, 0).unwrap();
        assert_eq!([tested.n_ranks, tested.n_files], [[20; 8]; 2]);
        assert!(tested.formulae.len() <= procedure::MAX_FORMULAE.min(tested.total as usize));
        for formula in tested.formulae {
            let cells =
                |quarte: &u8| tested.matrix.drawing.chains[usize::from(quarte - 1)].0.clone();
            let tour =
                Tour::new(on_chessboard(formula.quartes.iter().flat_map(cells).collect())).unwrap();
            let origins: Vec<usize> =
                formula.magic_shifts.iter().map(|&shift| 4 * usize::from(shift)).collect();
            assert_eq!((tour.is_closed(), &magic_origins(&tour)), (formula.closed, &origins));
            found.extend(
                origins.iter().map(|&origin| arithmetic_form(&tour.renumbered(origin)).cells),
            );
        }
    }
    assert_eq!(found, forms.iter().map(|tour| tour.cells.clone()).collect());
}

#[test]
fn bad_input_is_refused_and_a_matrix_may_have_no_tour() {
    let Example { quads, formulae } = worked(&Worked, &Control::silent()).unwrap();
    let refusal = |outcome| match outcome {
        Err(Halt::Refused(error)) => error.to_string(),
        other => panic!("{other:?}"),
    };
    assert!(refusal(run([0, 0, 0, 322], None, 0)).contains("no quad 322"));
    assert!(refusal(run(quads, None, 16)).contains("0 to 15"));
    assert!(refusal(run(quads, Some(&[0; 16]), 0)).contains("once"));
    assert!(
        refusal(run(quads, Some(&Vec::from_iter(1..=16)), 0))
            .contains("quarte 1 does not link to quarte 2")
    );
    assert!(refusal(run(quads, Some(&formulae[1]), 1)).contains("open"));
    assert_eq!(
        test(&Procedure { quads, formula: None, shift: 0 }, &Control::cancelled()),
        Err(Undecided::Cancelled.into())
    );
    let tested = run([0; 4], None, 0).unwrap();
    assert_eq!((tested.total, tested.chosen), (0, None));
    assert_eq!(quads_of(&beverley().reversed()), quads_of(&beverley()));
}

#[test]
fn eighteen_half_boards_give_the_fourteen_tours_of_the_beverley_class() {
    let sections = beverley_class(&BeverleyClass, &Control::silent()).unwrap().sections;
    assert_eq!([sections[0].figures.len(), sections[1].figures.len()], [18, 14]);
    let entries =
        group(sections[1].figures.iter().map(|figure| Tour::new(figure.route.clone()).unwrap()));
    assert_eq!(entries.iter().filter(|entry| entry.class == "27").count(), 14);
    assert_eq!(entries.iter().filter(|entry| irregular_quartes(&entry.forms[0]) == 4).count(), 4);
    assert!(entries.iter().any(|entry| *entry.forms[0] == beverley()));
}

#[test]
fn the_substitution_gives_00j_05a_and_27f() {
    let sections = substitution(&Substitution, &Control::silent()).unwrap().sections;
    let names: Vec<_> =
        sections[1..].iter().map(|section| section.figures[1].caption.as_str()).collect();
    assert_eq!(names, ["After: 00j", "After: 05a", "After: 27f"]);
    for section in &sections[1..] {
        let [before, after] =
            [0, 1].map(|which| Tour::new(section.figures[which].route.clone()).unwrap());
        assert!(Sums::of(&after).unwrap().is_magic());
        assert_eq!(before.cells.iter().zip(&after.cells).filter(|(a, b)| a != b).count(), 8);
        let kinds = QuarteKind::all_of(&after).unwrap();
        assert_eq!(kinds.iter().filter(|&&kind| kind == QuarteKind::Semiregular).count(), 4);
    }
}
