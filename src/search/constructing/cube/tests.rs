use super::*;
use crate::question::Question;
use crate::run::{Control, Halt, Outcome, Undecided};
use crate::search::searching::queue;
use crate::search::{Answer, find};
use crate::tour::Tour;

fn piece(name: &str) -> Piece {
    name.parse().unwrap()
}

fn question(board: &str, name: &str) -> Question {
    Question::tours(board.parse().unwrap(), piece(name).with_euclidean(true), false)
}

fn found(question: &Question, seed: u32) -> Option<Tour> {
    match find(question, seed, &Control::silent()).unwrap() {
        Answer::Found { tour, .. } => Some(tour),
        Answer::None(_) => None,
    }
}

fn refusal<T: std::fmt::Debug>(outcome: Outcome<T>) -> String {
    match outcome {
        Err(Halt::Refused(error)) => error.to_string(),
        other => panic!("{other:?}"),
    }
}

fn located(dimensions: u32, name: &str, seed: u32, query: Query) -> Outcome<Located> {
    locate(&Locate { dimensions, piece: piece(name), seed, query }, &Control::silent())
}

fn backtracked(dimensions: u32, name: &str, tours: u32) -> Outcome<Backtracked> {
    backtrack(&Backtrack { dimensions, piece: piece(name), tours }, &Control::silent())
}

#[test]
fn locating_agrees_with_find() {
    for name in ["wazir", "ferz", "knight", "threeleaper", "king", "knight+ferz", "zebra"] {
        for (k, seed) in (1..=14).flat_map(|k| [(k, 0), (k, k)]) {
            let Some(tour) = found(&question(&format!("2^{k}"), name), seed) else {
                assert!(matches!(
                    located(k, name, seed, Query::Number("1".into())),
                    Ok(Located::None(_))
                ));
                continue;
            };
            let size = tour.cells.len();
            let entry =
                |i: usize| ((i + 1).to_string(), format!("{:01$b}", tour.cells[i], k as usize));
            for i in (0..size).step_by(size / 37 + 1).chain([size - 1]) {
                let expected = Vec::from_iter((i.saturating_sub(4)..size.min(i + 5)).map(entry));
                for query in [Query::Number(entry(i).0), Query::Word(entry(i).1)] {
                    let Ok(Located::Found { around, at, total, .. }) =
                        located(k, name, seed, query)
                    else {
                        panic!()
                    };
                    assert_eq!(
                        (&around, at, total),
                        (&expected, i.min(4), size.to_string()),
                        "{name} {k}"
                    );
                }
            }
        }
    }
}

#[test]
fn locating_reaches_64_dimensions() {
    for number in ["1", "9223372036854775808", "12345678901234567890", "18,446,744,073,709,551,616"]
    {
        let answer = located(64, "5,6", 3, Query::Number(number.into())).unwrap();
        let Located::Found { around, at, basis, .. } = &answer else { panic!() };
        assert_eq!(around[*at].0, number.replace(',', ""));
        assert!(basis.len() == 64 && basis.iter().all(|mask| mask.matches('1').count() == 61));
        assert_eq!(located(64, "5,6", 3, Query::Word(around[*at].1.clone())).unwrap(), answer);
    }
}

#[test]
fn bad_input_is_refused() {
    for number in ["0", "65", "", "-1", "1,2", "six"] {
        assert!(
            refusal(located(6, "knight", 0, Query::Number(number.into()))).contains("from 1 to 64")
        );
    }
    assert!(refusal(located(6, "knight", 0, Query::Word("01201".into()))).contains("character 3"));
    assert!(refusal(located(6, "knight", 0, Query::Word("01".into()))).contains("length 2"));
    assert!(
        refusal(located(65, "knight", 0, Query::Number("1".into()))).contains("1 to 64 dimensions")
    );
    assert!(refusal(backtracked(0, "knight", 1)).contains("1 to 22 dimensions"));
    assert!(refusal(backtracked(20, "knight", 7)).contains("from 1 to 6"));
    let doubled = |dimensions| {
        double(&Double { dimensions, piece: piece("knight"), seed: 0 }, &Control::silent())
    };
    assert!(refusal(doubled(5)).contains("opposite corners"));
    assert!(refusal(doubled(17)).contains("1 to 16 dimensions"));
}

/// The slow twin: depth-first search of the whole cube, with no pruning.
fn plain_search(k: u32, name: &str, wanted: usize) -> Vec<Vec<Cell>> {
    let places = |mask: &Cell| Vec::from_iter((0..k).filter(|place| mask >> place & 1 == 1));
    let lengths = Vec::from_iter(piece(name).squared_lengths());
    let mut masks =
        Vec::from_iter((0..1 << k).filter(|mask: &Cell| lengths.contains(&mask.count_ones())));
    masks.sort_by_key(|mask| (mask.count_ones(), places(mask)));
    let mut tours = Vec::new();
    let mut path = vec![(0, 0)];
    let mut seen = vec![false; 1 << k];
    seen[0] = true;
    while tours.len() < wanted
        && let Some((at, tried)) = path.pop()
    {
        let Some(next) = masks.get(tried).map(|mask| at ^ mask) else {
            seen[at as usize] = false;
            continue;
        };
        path.push((at, tried + 1));
        if next == 0 && path.len() == 1 << k {
            tours.push(path.iter().map(|entry| entry.0).collect());
        } else if !std::mem::replace(&mut seen[next as usize], true) {
            path.push((next, 0));
        }
    }
    tours
}

#[test]
fn backtracking_agrees_with_plain_search() {
    let small = (1..=7).flat_map(|k| [(k, "wazir", 3000), (k, "king", 3000)]);
    let knights =
        [(5, "knight", 1), (5, "knight+ferz", 500), (6, "knight", 3000), (8, "knight", 3000)];
    let large = [
        (7, "knight+wazir", 500),
        (10, "threeleaper", 300),
        (11, "threeleaper", 300),
        (15, "zebra", 20),
    ];
    for (k, name, wanted) in small.chain(knights).chain(large) {
        let tours = backtracked(k, name, wanted).unwrap().tours;
        let cells = Vec::from_iter(tours.into_iter().map(|tour| tour.into_route().cells));
        assert!(cells == plain_search(k, name, wanted as usize), "{name} {k}");
    }
}

#[test]
fn backtracking_gives_the_published_values() {
    // The 4-cube has 1344 Hamiltonian cycles, each found both ways round.
    let all = backtracked(4, "wazir", 3000).unwrap();
    assert!(all.tours.len() == 2 * 1344 && all.remark.to_string().contains("no more"));
    let zebra = &backtracked(15, "zebra", 1).unwrap().tours[0].cells;
    assert_eq!((zebra[1], zebra[32767]), (0b001111111111111, 0b011111111111110));
    assert!(backtracked(14, "zebra", 1).unwrap().remark.to_string().contains("cannot finish"));
    for name in ["wazir", "knight", "king"] {
        assert_eq!(backtracked(7, name, 50_000).unwrap().tours.len(), 50_000);
    }
    let task = Backtrack { dimensions: 4, piece: piece("wazir"), tours: 1 };
    assert_eq!(backtrack(&task, &Control::cancelled()), Err(Undecided::Cancelled.into()));
}

#[test]
fn doubling_follows_the_paper() {
    for (k, name, d) in [
        (1, "wazir", 1),
        (3, "king", 1),
        (5, "knight+ferz", 2),
        (11, "threeleaper", 9),
        (16, "zebra", 13),
    ] {
        let stages =
            double(&Double { dimensions: k, piece: piece(name), seed: 5 }, &Control::silent())
                .unwrap();
        assert_eq!(stages[0].route, *found(&question(&format!("2^{k}"), name), 5).unwrap());
        assert_eq!(stages[2].changed, Vec::from_iter(0..d - 1));
        let last = &stages[4].route;
        assert!(last.check().closed && last.cells.len() == 2 << k);
        let end = "1".repeat(d as usize - 1) + &"0".repeat((k + 1 - d) as usize) + "1";
        assert_eq!(last.cells.last(), Some(&Cell::from_str_radix(&end, 2).unwrap()));
    }
}

fn queued(question: &Question, seed: u32) -> Tour {
    match queue::search(question, seed, &Control::silent()).unwrap() {
        Some(Answer::Found { tour, .. }) => tour,
        other => panic!("{other:?} for {question:?}"),
    }
}

#[test]
fn ternary_cubes_have_open_tours_only() {
    let reason = |question: Question| match find(&question, 0, &Control::silent()).unwrap() {
        Answer::None(obstruction) => obstruction.to_string(),
        Answer::Found { .. } => panic!("a tour for {question:?}"),
    };
    for (name, d, most) in [("knight", 5, 9), ("threeleaper", 9, 10)] {
        for (k, seed) in (d..=most).flat_map(|k| (0..3).map(move |seed| (k, seed))) {
            let open = question(&format!("3^{k}"), name);
            assert!(
                !if k > 6 { queued(&open, seed) } else { found(&open, seed).unwrap() }.is_closed()
            );
            assert!(reason(Question { closed: true, ..open }).contains("equal numbers"));
        }
    }
    for (board, name) in [("3^4", "knight"), ("3^8", "threeleaper"), ("3^12", "zebra")] {
        assert!(reason(question(board, name)).contains("no move to or from (1,1,1,1"));
    }
}

#[test]
fn the_queue_honours_ends_and_closes_tours() {
    let ternary = question("3^8", "knight");
    let centre = Some(ternary.board.size() / 2);
    for (start, end) in [(centre, None), (None, Some(2)), (Some(4), centre), (centre, Some(0))] {
        let tour = queued(&Question { start, end, ..ternary.clone() }, 1);
        assert!(
            start.is_none_or(|start| tour.cells[0] == start)
                && end.is_none_or(|end| tour.cells[6560] == end)
        );
    }
    for (board, name) in
        [("3^7", "gnu"), ("2x3^7", "knight"), ("4^6", "knight"), ("5x1x6x7x4x3", "zebra")]
    {
        let closed = Question { closed: true, end: Some(7), ..question(board, name) };
        assert!(queued(&closed, 2).is_closed());
    }
    assert_eq!(queued(&ternary, 1), queued(&ternary, 1));
    assert_ne!(queued(&ternary, 1), queued(&ternary, 2));
}

#[test]
fn the_zebra_tours_thirteen_ternary_dimensions() {
    assert_eq!(found(&question("3^13", "zebra"), 0).unwrap().cells.len(), 1_594_323);
}
