//! The Rust library, as another crate sees it. Its doc tests have the ordinary cases.

use quarte::{Answer, Board, Control, Figure, Form, Piece, Question, Tour};
use std::sync::{Arc, Mutex};

fn found(question: &Question) -> Tour {
    match quarte::find(question, 0, &Control::new()).unwrap() {
        Answer::Found(tour) => tour,
        Answer::None(reason) => panic!("{reason}"),
    }
}

#[test]
fn every_form_reads_back_as_the_same_tour() {
    let torus = Board::new(4, 5).unwrap().with_wraps([0, 1]).unwrap().with_holes([[0, 0]]).unwrap();
    let zebra = Piece::leaper(2, 3).unwrap();
    for question in [Question::new(torus), Question::new("10x10".parse().unwrap()).piece(zebra)] {
        let tour = found(&question);
        assert_eq!(quarte::check(&tour.board(), &tour.piece(), tour.path()).as_ref(), Ok(&tour));
        for form in [Form::Grid, Form::Moves, Form::Csv, Form::Json, Form::Link] {
            let readings = quarte::read(quarte::write(&tour, form).unwrap()).unwrap();
            assert_eq!(readings[0].tour(), Ok(&tour), "{form:?}");
        }
        assert_eq!(quarte::write(&tour, Form::Words).unwrap_err().kind(), "no-words");
        assert!(quarte::draw(&tour, &Figure::tikz()).unwrap().contains("tikzpicture"));
    }
}

#[test]
fn any_path_gets_a_verdict() {
    let board = Board::new(3, 4).unwrap();
    let flaw = |path: &[&[u32]]| {
        let flaw = quarte::check(&board, &Piece::knight(), path).unwrap_err();
        assert!(!flaw.to_string().is_empty());
        (flaw.kind(), flaw.index())
    };
    assert_eq!(flaw(&[]), ("missed", None));
    assert_eq!(flaw(&[&[0, 0], &[1, 2]]), ("missed", None));
    assert_eq!(flaw(&[&[0, 0], &[1, 2], &[0, 0]]), ("revisit", Some(2)));
    assert_eq!(flaw(&[&[0, 0], &[1, 1], &[9, 9]]), ("illegal-move", Some(1)));
    for cell in [&[0, 4][..], &[u32::MAX, 0], &[0], &[0, 0, 0]] {
        assert_eq!(flaw(&[&[1, 2], cell]), ("off-board", Some(1)));
    }
    let endless = quarte::check(&board, &Piece::knight(), std::iter::repeat([0, 0]));
    assert_eq!(endless.unwrap_err().kind(), "revisit");
}

#[test]
fn bad_input_is_refused_by_kind() {
    let board = || Board::new(6, 6).unwrap();
    let question = || Question::new(board());
    let begun = question().with("begun", "a1").unwrap();
    for (error, kind) in [
        (Board::new(0, 3).unwrap_err(), "empty-board"),
        (Board::new(u32::MAX, u32::MAX).unwrap_err(), "board-too-large"),
        (board().with_holes([[6, 0]]).unwrap_err(), "square-off-board"),
        (board().with_wraps([usize::MAX]).unwrap_err(), "no-such-side-to-wrap"),
        (Piece::leaper(0, 0).unwrap_err(), "piece-never-moves"),
        (question().start([0]).unwrap_err(), "square-off-board"),
        (question().with("colsed", "").unwrap_err(), "unknown-option"),
        (quarte::count(&begun, &Control::new()).unwrap_err(), "condition-not-honoured"),
        (quarte::read("").unwrap_err(), "input-empty"),
        (Figure::svg().layers("paths").unwrap_err(), "not-a-choice"),
    ] {
        assert_eq!((error.kind(), error.is_undecided()), (kind, false), "{error}");
    }
}

#[test]
fn progress_rises_within_a_stage() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let listener = heard.clone();
    let control = Control::new().on_progress(move |progress| {
        listener.lock().unwrap().push(progress.fraction());
    });
    quarte::count(&Question::new(Board::new(6, 8).unwrap()).closed(), &control).unwrap();
    let heard = heard.lock().unwrap();
    assert!(heard.iter().flatten().count() > 3);
    assert!(heard.split(Option::is_none).all(|stage| stage.is_sorted()));
}

#[test]
fn its_values_can_cross_threads() {
    fn shared(_: impl Send + Sync + 'static) {}
    let question = Question::new(Board::new(5, 5).unwrap());
    shared((quarte::find(&question, 0, &Control::new()), quarte::read(""), Control::new()));
    assert_eq!(std::thread::spawn(move || found(&question)).join().unwrap().path().len(), 25);
}

#[test]
fn a_twisted_board_and_a_whirling_piece_are_asked_for_by_method() {
    let count = |question: Question| quarte::count(&question.closed(), &Control::new()).unwrap();
    let strip = Board::new(3, 5).unwrap().twisted().unwrap();
    assert_eq!(count(Question::new(strip)).to_u128(), Some(240));

    let (board, piece) = (Board::new(7, 7).unwrap(), Piece::knight().whirling());
    let question = Question::new(board.clone()).piece(piece.clone());
    assert_eq!(count(question.clone()).to_u128(), Some(142));
    let tour = found(&question);
    assert_eq!(quarte::check(&board, &piece, tour.path()).as_ref(), Ok(&tour));
    assert_eq!(
        quarte::check(&board, &piece, tour.path().rev()).unwrap_err().kind(),
        "illegal-move"
    );

    let surface = "surface:1x1x1".parse().unwrap();
    assert_eq!(
        quarte::check(&surface, &piece, [[1, 1]]).unwrap_err().kind(),
        "piece-does-not-suit"
    );
}
