use super::*;
use crate::model::clues::puzzle_in;
use crate::model::objection::Objection;

/// Its solution is 1 4 7 10 / 8 11 2 5 / 3 6 9 12.
fn played(moves: &[Move]) -> Game {
    let puzzle = puzzle_in("1 . . .\n. . . 5\n. . . 12").unwrap();
    let mut game = Game::new(puzzle.into(), &Writing::default());
    moves.iter().for_each(|&action| game.apply(action));
    game
}

#[test]
fn the_pen_runs_on_past_clues_until_the_board_is_full() {
    let game = played(&[6, 8, 1, 9, 2, 4, 10, 3, 5].map(Move::Pick));
    assert!(game.is_full());
    assert_eq!(game.writing.entries[3], (9, 6));
}

#[test]
fn the_pen_runs_backwards_from_the_last_number_or_from_a_clue_chosen_twice() {
    assert_eq!(played(&[11, 5].map(Move::Pick)).writing.entries, [(5, 11)]);
    assert_eq!(played(&[7, 7, 1].map(Move::Pick)).writing.entries, [(1, 4)]);
}

#[test]
fn a_cell_out_of_reach_is_refused_but_may_be_pencilled() {
    let objection = Objection::NoMove { wanted: (1, 2), neighbour: (0, 1) };
    assert_eq!(played(&[Move::Pick(1)]).objection, Some(Foul::Number(objection)));
    assert_eq!(played(&[]).openings(), [6, 9]);
    let game = played(&[Move::SetPencil(true), Move::Pick(1), Move::Pick(2), Move::Pick(1)]);
    assert_eq!(game.writing, Writing { entries: Vec::new(), pencilled: vec![(2, 2)] });
}

#[test]
fn every_change_can_be_undone_and_redone() {
    let [undo, redo] = [Way::Undo, Way::Redo].map(Move::Travel);
    let start = [Move::Pick(6), Move::Pick(8)];
    for change in [Move::Pick(8), Move::Erase(6), Move::KeepFirst(1), Move::Restart] {
        let after = |more: &[Move]| played(&[&start, &[change][..], more].concat()).writing;
        assert_ne!(after(&[]), played(&start).writing);
        assert_eq!(after(&[undo]), played(&start).writing);
        assert_eq!(after(&[undo, redo]), after(&[]));
    }
}

#[test]
fn a_double_tap_on_a_free_cell_writes_once_and_on_a_number_it_erases_or_turns() {
    let twice =
        |before: &[Move], cell| played(&[before, &[Move::Pick(cell), Move::Repeat(cell)]].concat());
    assert_eq!(twice(&[], 6).writing.entries, [(6, 2)]);
    assert_eq!(twice(&[Move::SetPencil(true)], 6).writing.pencilled, [(6, 2)]);
    assert!(twice(&[], 1).objection.is_some());
    let two = [6, 8].map(Move::Pick);
    assert_eq!(twice(&two, 6).writing.entries, [(8, 3)]);
    assert_eq!(twice(&two, 8).writing.entries, [(6, 2)]);
    assert!(twice(&[], 7).is_backwards);
}

#[test]
fn a_number_is_not_written_twice() {
    let game = played(&[Move::Pick(6), Move::SetPen(2), Move::Pick(9)]);
    assert_eq!(game.objection, Some(Foul::Number(Objection::Taken((6, 2)))));
    assert_eq!(game.writing.entries, [(6, 2)]);
}

#[test]
fn the_cell_that_a_hint_rings_takes_the_hints_number() {
    use quarte::command::puzzle::SetPuzzle;
    use quarte::puzzle::advice::{self, Advice};
    use quarte::puzzle::set::{Setting, set};
    use quarte::run::Control;
    let options = quarte::options::Options::from_query("board=6x6&level=medium");
    let setting = set(&SetPuzzle::from_options(&options).unwrap(), &Control::silent());
    let Ok(Setting::Made(made)) = setting else { panic!() };
    let mut game = Game::new(made.puzzle.clone().into(), &Writing::default());
    while !game.is_full() {
        let entries = game.writing.entries.clone();
        let request = advice::Request { puzzle: made.puzzle.clone(), entries };
        let advice = advice::advise(&request, &Control::silent());
        let Ok(Advice::Next(hint)) = advice else { panic!("{advice:?}") };
        game.apply(Move::Heed(hint.number));
        game.apply(Move::Pick(hint.cell));
        assert_eq!(game.writing.entries.last(), Some(&(hint.cell, hint.number)));
    }
}

#[test]
fn undoing_a_kept_entry_leaves_the_notes() {
    let kept = Writing { entries: vec![(6, 2), (8, 3)], pencilled: vec![(2, 7)] };
    let mut game = Game::new(played(&[]).puzzle, &kept);
    game.apply(Move::Travel(Way::Undo));
    assert_eq!(game.writing, Writing { entries: vec![(6, 2)], ..kept });
}

#[test]
fn kept_entries_that_do_not_fit_are_left_out() {
    let kept = Writing { entries: vec![(6, 2), (99, 3), (1, 3), (2, 0)], pencilled: vec![(1, 13)] };
    assert_eq!(Game::new(played(&[]).puzzle, &kept).writing, played(&[Move::Pick(6)]).writing);
}

fn after(puzzle: Question, moves: &[Move]) -> Game {
    let mut game = Game::new(puzzle.into(), &Writing::default());
    moves.iter().for_each(|&action| game.apply(action));
    game
}

fn dragged(cells: &[Cell]) -> Vec<Move> {
    [Move::Grab(cells[0])].into_iter().chain(cells[1..].iter().copied().map(Move::Drag)).collect()
}

#[test]
fn a_drag_writes_a_run_through_clues_and_passes_over_cells_out_of_reach() {
    let game = played(&dragged(&[0, 1, 5, 6, 5, 9, 8, 4, 1, 2, 7, 6, 10, 9]));
    assert_eq!(game.writing.entries, [(6, 2), (8, 3), (1, 4), (9, 6)]);
    assert_eq!(played(&dragged(&[11, 5, 3])).writing.entries, [(5, 11), (3, 10)]);
}

#[test]
fn a_drag_back_takes_back_only_the_end_of_a_run() {
    assert_eq!(played(&dragged(&[0, 6, 8, 1, 8, 6])).writing.entries, [(6, 2)]);
    let twice = |second: &[Cell]| played(&[dragged(&[0, 6, 8]), dragged(second)].concat());
    assert_eq!(twice(&[8, 6]).writing.entries, [(6, 2)]);
    assert_eq!(twice(&[6, 0, 6, 8]).writing.entries, [(6, 2), (8, 3)]);
}

#[test]
fn a_note_goes_when_its_cell_its_number_or_its_reach_does() {
    let notes = [(6, 9), (9, 2), (2, 3), (8, 3), (2, 7)];
    let pencil = notes.map(|(cell, number)| [Move::SetPen(number), Move::Pick(cell)]).concat();
    let game = played(&[&[Move::SetPencil(true)], &pencil[..], &[Move::Write((6, 2))]].concat());
    assert_eq!(game.writing.pencilled, [(8, 3), (2, 7)]);
}

/// Its solution winds along the ranks.
fn checkpoint_path() -> Question {
    puzzle_in("# quarte board=3x3 piece=wazir in-order walls=b3-b2\n1 . 2\n. . .\n3 . 4").unwrap()
}

#[test]
fn a_line_keeps_to_its_checkpoints_and_walls() {
    let foul = |cells: &[Cell]| {
        after(checkpoint_path(), &Vec::from_iter(cells.iter().copied().map(Move::Pick))).objection
    };
    assert_eq!(foul(&[1, 4]), Some(Foul::Wall([1, 4])));
    assert_eq!(foul(&[3, 6]), Some(Foul::OutOfTurn { reached: 3, due: 2 }));
    assert_eq!(foul(&[1, 2, 5, 8]), Some(Foul::EndsEarly));
    assert_eq!(foul(&[4]), Some(Foul::OutOfReach([0, 4])));
    assert!(after(checkpoint_path(), &dragged(&[0, 1, 2, 5, 4, 3, 6, 7, 8])).finished().is_some());
}

#[test]
fn a_line_is_cut_back_to_the_cell_that_is_chosen() {
    let cut = |more: &[Move]| after(checkpoint_path(), &[&dragged(&[0, 1, 2, 5]), more].concat());
    assert_eq!(cut(&[Move::Pick(1)]).writing.entries, [(1, 2)]);
    assert_eq!(cut(&[Move::Pick(5)]).writing.entries, [(1, 2), (2, 3)]);
    assert_eq!(cut(&[Move::Grab(5)]).writing.entries.len(), 3);
    assert_eq!(cut(&[Move::Erase(2)]).pen, 3);
    assert_eq!(cut(&[Move::Pick(0), Move::Travel(Way::Undo)]).anchor, Some(5));
}

#[test]
fn a_word_tour_is_won_only_by_its_text() {
    let options = quarte::options::Options::from_query("piece=wazir&letters=A B D C&words=abcd");
    let puzzle = Question::parse("2x2".parse().unwrap(), &options).unwrap();
    let wrong = after(puzzle.clone(), &dragged(&[0, 2, 3, 1]));
    assert!(wrong.is_full() && wrong.finished().is_none());
    assert!(after(puzzle, &[0, 1, 3, 2].map(Move::Pick)).finished().is_some());
}

#[test]
fn a_number_keeps_to_the_direction_and_the_turns_of_the_piece() {
    let openings = |piece: &str, clues: &[Clue], pen| {
        let (board, piece) = ("3x3".parse().unwrap(), piece.parse().unwrap());
        let puzzle = Question::clued(board, piece, false, clues.into());
        let mut game = Game::new(puzzle.into(), &Writing::default());
        game.apply(Move::SetPen(pen));
        game.openings()
    };
    assert_eq!(openings("silver", &[(4, 5)], 6), [0, 1, 2, 6, 8]);
    assert_eq!(openings("silver", &[(4, 5)], 4), [0, 2, 6, 7, 8]);
    assert_eq!(openings("knight/wazir", &[(0, 1), (5, 2)], 3), [2, 4, 8]);
    assert_eq!(openings("knight/wazir", &[(0, 1), (5, 2), (1, 5)], 6), [6, 8]);
}
