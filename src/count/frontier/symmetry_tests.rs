//! Symmetric and distinct counts, lists and searches, against every tour found by backtracking.

use super::tests::{numbered_tours, request, swept};
use super::{BySymmetry, Column, by_symmetry};
use crate::board::{Board, Cell, Orientation, Symmetry};
use crate::count::list::{List, Page, Pick, page};
use crate::count::{Family, Request};
use crate::question::{Question, Turn, Verb};
use crate::run::{Control, Random};
use std::collections::{BTreeMap, BTreeSet};

type Diagram = BTreeSet<[Cell; 2]>;

fn pairs(moves: impl IntoIterator<Item = [Cell; 2]>, image: impl Fn(Cell) -> Cell) -> Diagram {
    moves.into_iter().map(|ends| ends.map(&image)).map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

fn diagram(cells: &[Cell], closed: bool) -> Diagram {
    let closing = closed.then(|| [cells[0], cells[cells.len() - 1]]);
    pairs(cells.windows(2).map(|step| [step[0], step[1]]).chain(closing), |cell| cell)
}

fn has(turn: Turn, request: &Request, cells: &[Cell]) -> bool {
    let board = &request.question.board;
    let own = diagram(cells, request.question.closed);
    let keeps = |way: &Symmetry| {
        way.board(board) == *board && pairs(own.clone(), |cell| way.cell(board, cell)) == own
    };
    let opposite = |place: usize| cells[(place + cells.len() / 2) % cells.len()];
    let rotates = request.question.closed
        && (0..cells.len()).all(|at| Symmetry::HALF_TURN.cell(board, cells[at]) == opposite(at));
    turn.symmetries().iter().any(keeps) && turn.rotates().is_none_or(|wanted| wanted == rotates)
}

/// The diagrams that meet the request, in classes that a symmetry of the whole question joins.
fn classes(request: &Request) -> Vec<BTreeSet<Diagram>> {
    let Question { board, closed, start, end, through, avoid, symmetry, .. } = &request.question;
    let is_wanted = |cells: &Vec<Cell>| {
        let own = diagram(cells, *closed);
        through.iter().all(|made| own.contains(made))
            && !avoid.iter().any(|avoided| own.contains(avoided))
            && symmetry.is_none_or(|turn| has(turn, request, cells))
    };
    let tours = numbered_tours(request).into_iter().filter(is_wanted);
    let all = BTreeSet::from_iter(tours.map(|cells| diagram(&cells, *closed)));
    let closing = start.zip(*end).filter(|_| *closed).map(<[Cell; 2]>::from);
    let made = Vec::from_iter(through.iter().copied().chain(closing));
    let ends = Vec::from_iter(start.iter().chain(end).map(|&end| [end; 2]));
    let keeps_question = |way: &Orientation| {
        let is_kept = |moves: &&Vec<_>| {
            pairs(moves.to_vec(), |cell| way.cell(board, cell)) == pairs(moves.to_vec(), |c| c)
        };
        way.board(board) == *board && [&made, avoid, &ends].iter().all(is_kept)
    };
    let ways = Vec::from_iter(Orientation::all(board).filter(keeps_question));
    let class = |own: &Diagram| {
        BTreeSet::from_iter(ways.iter().map(|way| pairs(own.clone(), |cell| way.cell(board, cell))))
    };
    Vec::from_iter(BTreeSet::from_iter(all.iter().map(class)))
}

fn listed(request: &Request, pick: Pick, limit: u32) -> Page {
    page(&List { request: request.clone(), pick, limit }, &Control::silent()).unwrap()
}

fn random_request(round: usize, random: &mut Random) -> Request {
    let kinds = [
        ("knight", "3x4", 0),
        ("knight", "3x4", 2),
        ("knight", "3x3", 0),
        ("wazir", "4x4", 0),
        ("wazir", "3x5", 0),
        ("wazir", "3x3", 3),
        ("wazir", "2x2", 0),
        ("wazir", "2x3", 0),
        ("wazir", "2x2x2", 0),
        ("wazir", "2x2x3", 0),
        ("king", "2x2", 0),
        ("king", "3x3", 0),
        ("knight+wazir", "2x4", 0),
    ];
    let (piece, board, wraps) = kinds[round % kinds.len()];
    let mut request = request(board, piece, random.below(3) > 0);
    let size = request.question.board.size();
    let hole = random.below(size as usize) as Cell;
    let holes = [vec![], vec![], vec![hole, size - 1 - hole], vec![size / 2]];
    let holes = holes[if size > 8 && board != "2x2x3" { random.below(4) } else { 0 }].clone();
    request.question.board =
        Board::with_holes(request.question.board, holes).unwrap().with_wraps(wraps).unwrap();
    let cells = Vec::from_iter(request.question.board.cells());
    let is_move = |&[a, b]: &[Cell; 2]| {
        a < b && request.question.piece.connects(&request.question.board, a, b)
    };
    let moves = Vec::from_iter(
        cells.iter().flat_map(|&a| cells.iter().map(move |&b| [a, b])).filter(is_move),
    );
    match random.below(8) {
        0 => request.question.start = Some(random.pick(&cells)),
        1 => [request.question.start, request.question.end] = random.pick(&moves).map(Some),
        2 => request.question.through = vec![random.pick(&moves)],
        3 => request.question.avoid = vec![random.pick(&moves)],
        _ => {}
    }
    request.question.symmetry = Turn::ALL.get(random.below(7)).copied();
    // The symmetries of a box need not keep those of its layers.
    request.question.symmetry =
        request.question.symmetry.filter(|_| request.question.board.flat().is_some());
    request
}

#[test]
fn counts_and_lists_agree_with_backtracking() {
    let mut random = Random::new(5);
    let mut with_tours = 0;
    for round in 0..520 {
        let request = random_request(round, &mut random);
        if request.question.check(Verb::Count).is_err() {
            continue;
        }
        let classes = classes(&request);
        let all = BTreeSet::from_iter(classes.iter().flatten().cloned());
        with_tours += usize::from(!all.is_empty());
        let distinct = Request { families: vec![Family::Geometric], ..request.clone() };
        assert_eq!(swept(&request), [all.len().to_string()], "{request:?}");
        assert_eq!(swept(&distinct), [classes.len().to_string()], "{request:?}");

        let diagrams = |request| {
            let members = listed(request, Pick::From("1".into()), 2000).members;
            Vec::from_iter(
                members.iter().map(|member| diagram(&member.tour.cells, request.question.closed)),
            )
        };
        if all.len() < 400 {
            let every = diagrams(&request);
            assert_eq!((every.len(), BTreeSet::from_iter(every)), (all.len(), all.clone()));
            let kinds = diagrams(&distinct);
            let has_one = |class: &BTreeSet<_>| kinds.iter().any(|kind| class.contains(kind));
            assert!(kinds.len() == classes.len() && classes.iter().all(has_one), "{request:?}");
        }
    }
    assert!(with_tours > 200, "{with_tours}");
}

#[test]
fn a_number_names_one_tour_however_it_is_reached() {
    for (board, piece, closed, family) in [
        ("5x6", "knight", true, Family::Directed),
        ("5x4", "knight", false, Family::Geometric),
        ("3x7", "knight", false, Family::Geometric),
        ("2x2x3", "wazir", true, Family::Diagrams),
        ("9x10", "giraffe", true, Family::Diagrams),
    ] {
        let request = Request { families: vec![family], ..request(board, piece, closed) };
        let whole = listed(&request, Pick::From("1".into()), 1000);
        let total = whole.members.len();
        assert_eq!((whole.total.as_slice(), whole.next), (&swept(&request)[..], None));
        assert_eq!(Some(total.to_string()), whole.total);
        assert!(whole.members.iter().all(|member| member.tour.board == request.question.board));
        let later = listed(&request, Pick::From("4".into()), 2);
        assert_eq!(later.members, whole.members[3..5]);
        let [previous, next, last] = [2, 6, total - 1].map(|number| Some(number.to_string()));
        assert_eq!((later.previous, later.next, later.last), (previous, next, last));
        for member in listed(&request, Pick::Random(1), 3).members {
            let own = whole.members.iter().find(|other| other.tour == member.tour).unwrap();
            assert!(member.number.is_none() || member.number == own.number, "{board}");
        }
        let beyond = List { request, pick: Pick::From((total + 1).to_string()), limit: 1 };
        assert_eq!(page(&beyond, &Control::silent()).unwrap_err().kind(), "tour-number-too-large");
    }
}

#[test]
fn each_distinct_tour_is_drawn_as_often_whatever_its_symmetry() {
    let request = Request { families: vec![Family::Geometric], ..request("3x10", "knight", true) };
    let mut draws = BTreeMap::new();
    for member in listed(&request, Pick::Random(0), 600).members {
        *draws.entry(member.tour.cells.clone()).or_insert(0) += 1;
    }
    assert!(
        draws.len() == 6 && draws.values().all(|times| (70..=130).contains(times)),
        "{draws:?}"
    );
}

#[test]
fn a_board_too_wide_to_count_is_still_listed_from_its_start() {
    let page = listed(&request("12x12", "knight", true), Pick::From("3".into()), 2);
    assert_eq!((page.total, page.next), (None, Some("5".into())));
    assert!(page.members.len() == 2 && page.members[0] != page.members[1]);
}

#[test]
fn the_table_holds_the_counts_that_are_asked_one_by_one() {
    for (board, closed) in [("3x1..10", true), ("3x3..7", false), ("6x6", true)] {
        let request = request(board, "knight", closed);
        let task = BySymmetry { request: request.clone(), diagrams: None };
        let rows = by_symmetry(&task, &Control::silent()).unwrap();
        for (place, column) in Column::of(&request).into_iter().enumerate() {
            let tabled = Vec::from_iter(rows.iter().filter_map(|row| row.counts[place].clone()));
            assert_eq!(tabled, swept(&column.request(&request)), "{board} {column:?}");
        }
    }
}
