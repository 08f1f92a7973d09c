use super::part::Part;
use crate::options::Options;
use crate::question::{Question, Verb};
use crate::records::sweep::{Aim, Bands, sweep};
use crate::run::{Control, Random};

/// The length by a sweep that has this room for its bands and drops nothing, and the bands' bound.
fn swept(part: &Part, is_closed: bool, room: u64) -> (usize, Option<i16>) {
    let (window, files, control) = (part.window(), part.files(), &Control::silent());
    let band =
        |own: std::ops::Range<u32>| window.steps::<6>(Some(&|cell| own.contains(&(cell % files))));
    let mut bands = Bands::new(files, if is_closed { 0 } else { 2 }, band);
    let bound = bands.widen(room, control).unwrap();
    let aim = Aim { is_closed, least: 2, most: 1000, most_a_cell: 2, width: usize::MAX, seed: 0 };
    let found = sweep(&window.steps(None), &mut bands, aim, control).unwrap();
    assert!(found.most <= 2 * found.moves.len() as i16);
    (found.moves.len(), bound)
}

#[test]
fn the_sweep_agrees_with_backtracking_whatever_room_its_bands_have() {
    let mut random = Random::new(1);
    let mut bounded = 0;
    for round in 0..90 {
        let pieces = [
            ("knight", 30),
            ("zebra", 49),
            ("camel", 49),
            ("king", 12),
            ("knight%2Bwazir", 12),
            ("rook", 9),
        ];
        let (piece, most_cells) = pieces[round % pieces.len()];
        let ranks = 2 + random.below(if most_cells > 12 { 6 } else { 2 });
        let files = (most_cells / ranks - random.below(2)).min(12);
        let is_closed = random.below(2) == 0;
        let hole = format!("&holes=({},{})", random.below(ranks), random.below(files));
        let query = format!(
            "board={ranks}x{files}&piece={piece}{}{}",
            ["", "&closed"][usize::from(is_closed)],
            ["", &hole][random.below(2)]
        );
        let question = Question::asked_of(Verb::Longest, &Options::from_query(&query)).unwrap();
        let part =
            Part::new(&question, &Vec::from_iter(question.board.cells()), &Control::silent())
                .unwrap();
        let (path, _) = part.backtracker().unwrap().longest(u64::MAX, &Control::silent()).unwrap();
        let moves = path.len().saturating_sub(usize::from(!is_closed));
        for room in [300, 1 << 20] {
            let (length, bound) = swept(&part, is_closed, room);
            assert_eq!(length, moves, "{query}");
            assert!(bound.is_none_or(|bound| bound >= 2 * moves as i16), "{query}");
            bounded += usize::from(bound.is_some() && moves > 5);
        }
    }
    assert!(bounded > 40, "{bounded}");
}
