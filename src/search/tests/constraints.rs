//! Routes begun and symmetric tours.

use super::*;
use std::collections::BTreeSet;

fn symmetric(board: &str, piece: &str, closed: bool, turn: Turn) -> Question {
    Question { symmetry: Some(turn), ..question(board, piece, closed) }
}

/// Judges a whole numbering by the definitions.
fn satisfies(question: &Question, cells: &[Cell]) -> bool {
    let Question { board, piece, closed, start, end, begun, symmetry, .. } = question;
    let first = cells[0];
    let last = cells[cells.len() - 1];
    let closes = piece.connects(board, last, first);
    let diagram = |map: &dyn Fn(Cell) -> Cell| -> BTreeSet<(Cell, Cell)> {
        let moves =
            cells.windows(2).map(|pair| (pair[0], pair[1])).chain(closes.then_some((last, first)));
        moves.map(|(p, q)| (map(p).min(map(q)), map(p).max(map(q)))).collect()
    };
    (closes || !closed)
        && start.is_none_or(|start| start == first)
        && end.is_none_or(|end| end == last)
        && cells.starts_with(begun)
        && symmetry.is_none_or(|turn| {
            diagram(&|cell| turn.symmetry().cell(board, cell)) == diagram(&|cell| cell)
        })
}

/// The slow twin: tries every numbering. `None` if there are too many.
fn enumerate(question: &Question) -> Option<bool> {
    fn extend(
        question: &Question,
        moves: &[Vec<Cell>],
        cells: &mut Vec<Cell>,
        steps: &mut u32,
    ) -> Option<bool> {
        *steps = steps.checked_sub(1)?;
        if cells.len() == question.board.cell_count() as usize {
            *steps = steps.checked_sub(20)?;
            return Some(satisfies(question, cells));
        }
        for &next in &moves[cells.last().map_or(moves.len() - 1, |&at| at as usize)] {
            if !cells.contains(&next) {
                cells.push(next);
                if extend(question, moves, cells, steps)? {
                    return Some(true);
                }
                cells.pop();
            }
        }
        Some(false)
    }
    let Question { board, piece, start, .. } = question;
    let from = |at| board.cells().filter(|&to| piece.connects(board, at, to)).collect();
    let firsts = board.cells().filter(|&cell| start.is_none_or(|start| start == cell)).collect();
    let moves: Vec<Vec<Cell>> = (0..board.size()).map(from).chain([firsts]).collect();
    extend(question, &moves, &mut question.begun.clone(), &mut 20_000)
}

fn begin(question: &mut Question, random: &mut Random) {
    let mut onward: Vec<Cell> =
        question.start.map_or_else(|| question.board.cells().collect(), |start| vec![start]);
    let longest = random.pick(&[3, 5, 20]);
    for _ in 0..random.below(longest) {
        onward.retain(|cell| !question.begun.contains(cell));
        if onward.is_empty() {
            break;
        }
        let cell = random.pick(&onward);
        question.begun.push(cell);
        question.piece.moves_from(&question.board, cell, &mut onward);
    }
    question.end = question.end.filter(|end| question.begun.first() != Some(end));
}

#[test]
fn routes_begun_and_symmetries_agree_with_enumeration() {
    let oblongs = [
        "1x1", "1x2", "3x1", "2x2", "2x3", "3x3", "3x4", "2x5", "3x5", "4x4", "2x2x3", "2x1x3",
        "2x3x3", "7^1",
    ];
    let squares = ["2x2", "3x3", "4x4", "2^3", "3x2x2", "3x1x1"];
    let pieces = [
        "knight",
        "wazir",
        "king",
        "gnu",
        "knight+dabbaba",
        "wazir+alfil",
        "knight+ferz",
        "wazir+dabbaba",
    ];
    let mut random = Random::new(4);
    let mut tally = [[0; 2]; 3];
    for round in 0..12_000 {
        let symmetry = [None, Some(Turn::Half), Some(Turn::Quarter)][round % 3];
        let boards: &[&str] = if symmetry == Some(Turn::Quarter) { &squares } else { &oblongs };
        let mut question = Question { symmetry, ..random_question(boards, &pieces, &mut random) };
        if let Some(turn) = symmetry.map(Turn::symmetry) {
            let mut holes: Vec<Cell> = question.board.holes().iter().copied().take(1).collect();
            (0..3 * holes.len()).for_each(|i| holes.push(turn.cell(&question.board, holes[i])));
            let Ok(board) = question.board.clone().with_holes(holes) else { continue };
            if turn.board(&board) != board
                || question.fixed_ends().any(|(_, cell)| board.is_hole(cell))
            {
                continue;
            }
            question.board = board;
        }
        begin(&mut question, &mut random);
        let found = match answer(&question) {
            Answer::Found { tour, .. } => {
                assert!(satisfies(&question, &tour.cells), "{question:?}");
                true
            }
            Answer::None(Obstruction { lit, contrast, .. }) => {
                let on_board =
                    |&cell: &Cell| cell < question.board.size() && !question.board.is_hole(cell);
                assert!(lit.iter().chain(&contrast).all(on_board), "{question:?}");
                let Some(expected) = enumerate(&question) else { continue };
                assert!(!expected, "{question:?}");
                false
            }
        };
        tally[round % 3][usize::from(found)] += 1;
    }
    assert!(tally.as_flattened().iter().all(|&count| count > 200), "{tally:?}");
}

#[test]
fn square_boards_have_quarter_turn_tours_when_the_side_is_twice_an_odd_number() {
    // Dejter's theorem.
    for side in (2..=30).chain([102]) {
        let question = symmetric(&format!("{side}x{side}"), "knight", false, Turn::Quarter);
        assert_eq!(exists(&question), side % 4 == 2 && side >= 6, "{side}");
    }
}

/// No knight's move is its own mirror image, so the mirror must carry the tour half way round. It
/// changes each cell's colour, and so that must be an odd number of moves.
#[test]
fn a_mirror_or_an_eulerian_turn_that_the_colours_forbid_is_seen_at_once() {
    for (board, is_odd) in [("8x8", false), ("9x12", false), ("9x10", true), ("50x50", false)] {
        assert_eq!(exists(&symmetric(board, "knight", true, Turn::Mirror)), is_odd, "{board}");
    }
    assert!(!exists(&symmetric("9x12", "knight", false, Turn::Eulerian)));
}

#[test]
fn half_turn_tours_exist_where_jelliss_finds_them() {
    for files in 3..=14 {
        assert_eq!(
            exists(&symmetric(&format!("4x{files}"), "knight", false, Turn::Half)),
            files % 2 == 1,
            "{files}"
        );
    }
    for (board, closed) in [
        ("5x5", false),
        ("7x7", false),
        ("6x6", true),
        ("8x8", true),
        ("3x10", true),
        ("6x7", true),
    ] {
        assert!(exists(&symmetric(board, "knight", closed, Turn::Half)), "{board}");
    }
    // Both sides even: the turn keeps colours, so no move is central, and the tour must be closed.
    let Answer::Found { tour, .. } = answer(&symmetric("8x8", "knight", false, Turn::Half)) else {
        panic!("none")
    };
    assert!(tour.is_closed() && (0..32).all(|i| tour.cells[i] + tour.cells[i + 32] == 63));
}

#[test]
fn constructions_give_way_to_a_route_begun_or_a_symmetry() {
    for plain in [question("2^6", "wazir", true), question("40x40", "knight", true)] {
        let begun = tour(&plain)[3..9].to_vec();
        for question in
            [Question { begun, ..plain.clone() }, Question { symmetry: Some(Turn::Half), ..plain }]
        {
            assert!(satisfies(&question, &tour(&question)));
        }
    }
}

#[test]
fn bad_routes_are_refused_and_lopsided_boards_told_so() {
    let begun = |squares| Question {
        begun: Board::chess().parse_squares(squares).unwrap(),
        ..question("8x8", "knight", true)
    };
    let refusal = |question: Question| match find(&question, 0, &Control::silent()) {
        Err(Halt::Refused(error)) => error.to_string(),
        outcome => panic!("{outcome:?}"),
    };
    assert!(refusal(begun("a1,b3,b4")).contains("from 2 on b3 to 3 on b4"));
    assert!(refusal(begun("a1,b3,a1")).contains("a1 is visited twice"));
    assert!(refusal(Question { start: Some(0), ..begun("a1,b3") }).contains("the start is a8"));
    assert!(refusal(Question { begun: vec![0, 64], ..begun("") }).contains("number 2 is off"));
    assert_eq!(obstruction(&begun("b3,d4,c2,e3")).lit, [56]);
    assert!(
        obstruction(&symmetric("6x8", "knight", true, Turn::Quarter))
            .to_string()
            .contains("as many ranks as files")
    );
    let board = Board::chess().with_holes(vec![0, 1]).unwrap();
    assert_eq!(
        obstruction(&Question { board, symmetry: Some(Turn::Half), ..begun("") }).lit,
        [62, 63]
    );
    let board = Board::chess().with_wraps(1).unwrap();
    assert!(
        refusal(Question { board, symmetry: Some(Turn::Quarter), ..begun("") })
            .contains("cylinder")
    );
}
