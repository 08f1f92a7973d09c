use super::*;
use crate::count::Request;
use crate::count::frontier::counter::list_moves;
use crate::count::frontier::course::Setting;
use crate::count::frontier::dense::{MATCHINGS, Splice};
use crate::count::frontier::shard::{Record, Shards, count_all};
use crate::count::frontier::split;
use crate::count::frontier::tests::request;
use crate::graph::Group;
use crate::question::Question;
use crate::run::shards::{Ranges, Record as _};

const ROOMY: Budget = Budget { megabytes: 1000, held: 0, drawing: false };
/// A cut with more middle cells is slow.
const WIDEST: usize = 12;

/// Visits the meeting across each side, with its problem and the whole sweep's count.
fn each_meeting(request: &Request, mut visit: impl FnMut(&Problem, Meeting, &UBig)) {
    let control = Control::silent();
    let moves = list_moves(request, &control).unwrap();
    for fold in moves.folds(&Group::generated(moves.cells.len(), &[]), &Control::silent()).unwrap()
    {
        let setting = Setting::of(request, &moves, &fold);
        let whole = setting.in_slices(false, &control).unwrap().unwrap();
        let expected = whole.count(ROOMY, Share::WHOLE, &control).unwrap();
        let cuts = (0..2).filter_map(|axis| setting.cut(axis));
        for cut in cuts.filter(|cut| cut.middle.cells() <= WIDEST) {
            let meeting = Meeting::new(Arc::new(cut), Vec::new(), &control).unwrap().unwrap();
            visit(&fold.problem, meeting, &expected);
        }
    }
}

#[test]
fn the_halves_make_as_many_circuits_as_the_whole_sweep_counts() {
    let closed =
        ["5x6", "6x6", "5x8", "5x10", "6x7", "8x6", "4x6", "7x6"].map(|board| (board, true));
    let open = ["4x5", "4x6", "8x4", "5x6", "6x6", "5x8", "10x5", "5x5", "5x7", "3x9", "7x5"]
        .map(|board| (board, false));
    let mut with_circuits = 0;
    for (board, closed) in closed.into_iter().chain(open) {
        each_meeting(&request(board, "knight", closed), |_, meeting, expected| {
            let count = meeting.count(ROOMY, Share::WHOLE, &Control::silent()).unwrap();
            assert_eq!(count, *expected, "{board}, closed: {closed}");
            with_circuits += usize::from(!count.is_zero());
        });
    }
    assert_eq!(with_circuits, 25);
}

#[test]
fn fixed_ends_are_met_only_if_they_are_mirror_images() {
    // The fourth pair are the two middle cells of a rank, and the last are on the middle rank.
    let pairs = [(0, 5, 1), (0, 1, 0), (7, 10, 1), (14, 15, 1), (0, 24, 1), (12, 13, 0)];
    for (start, end, cuts) in pairs {
        let whole = request("5x6", "knight", false);
        let fixed =
            whole.varied(|question| Question { start: Some(start), end: Some(end), ..question });
        let mut met = 0;
        each_meeting(&fixed, |_, meeting, expected| {
            assert_eq!(meeting.count(ROOMY, Share::WHOLE, &Control::silent()).unwrap(), *expected);
            met += 1;
        });
        assert_eq!(met, cuts, "{start} to {end}");
    }
}

#[test]
fn the_parts_add_up_however_many_they_are() {
    let control = Control::silent();
    for (board, closed) in [("6x6", true), ("5x8", true), ("4x6", false), ("5x5", false)] {
        each_meeting(&request(board, "knight", closed), |problem, meeting, expected| {
            for shards in [2, 9, 40] {
                let parts = |index| {
                    split::shard(problem, &meeting, Vec::new(), 0..shards, index, &control).unwrap()
                };
                let count = |gates| {
                    let part = meeting.gated(problem, gates, &control).unwrap();
                    part.count(ROOMY, Share::WHOLE, &control).unwrap()
                };
                let sum: UBig = (0..shards).flat_map(parts).map(count).sum();
                assert_eq!(sum, *expected, "{board} in {shards}");
            }
        });
    }
}

#[test]
fn a_forked_sweep_counts_what_the_whole_does() {
    let control = Control::silent();
    for (board, closed) in [("6x7", true), ("5x5", false), ("4x6", false), ("3x9", false)] {
        each_meeting(&request(board, "knight", closed), |problem, meeting, expected| {
            let thirds = meeting.thirds(problem, &[], &control).unwrap().unwrap();
            let forked = |gates: Part| {
                let cut = meeting.cut.clone();
                let mut first = Leg::new(&cut, &gates, 0, &control).unwrap().unwrap();
                first.fork(&cut, &gates, FORKED_GATES, |_, _| true, &control).unwrap();
                let part =
                    Meeting { first, ..Meeting::new(cut, gates, &control).unwrap().unwrap() };
                part.count(ROOMY, Share::WHOLE, &control).unwrap()
            };
            assert_eq!(forked(Vec::new()), *expected, "{board}");
            let sum: UBig = thirds.into_iter().map(|third| forked(third.0)).sum();
            assert_eq!(sum, *expected, "{board} in thirds");
        });
    }
}

#[test]
fn a_part_that_a_gate_bars_is_not_swept() {
    let control = Control::silent();
    each_meeting(&request("6x6", "knight", true), |problem, meeting, _| {
        // The first gate is on the board's edge, at a cell with only one move in the far half.
        let [(no_moves, work), ..] = meeting.thirds(problem, &[], &control).unwrap().unwrap();
        let part = meeting.gated(problem, no_moves, &control).unwrap();
        assert_eq!((work, part.outlook().size.states), (0.0, 0.0));
    });
}

#[test]
fn a_meeting_over_the_cap_is_run_in_parts() {
    let control = Control::silent();
    let tight = Budget { megabytes: 2, ..ROOMY };
    each_meeting(&request("6x6", "knight", false), |problem, meeting, expected| {
        assert!(meeting.count(tight, Share::WHOLE, &control).is_err());
        let count = split::count(problem, &meeting, tight, Share::WHOLE, &control).unwrap();
        assert_eq!(count, *expected);
    });
}

/// Each shard's gates are moved to the middle rank, and the board is cut along that. It takes 7×7,
/// or with `QUARTE_RECOUNT` the stored 9×9, which needs 45 minutes and 14 GB.
#[test]
#[ignore = "long"]
fn the_other_cut_of_an_odd_square_gives_every_shard() {
    let control = Control::silent();
    let side = if std::env::var_os("QUARTE_RECOUNT").is_some() { 9 } else { 7 };
    let request = request(&format!("{side}x{side}"), "knight", false);
    let text = if side == 9 {
        include_str!("../../computed/knight-9x9.jsonl").into()
    } else {
        let task = Shards { request: request.clone(), indexes: Ranges::span(1, 3), of: 3 };
        count_all(&task, &control).unwrap().text
    };
    let moves = list_moves(&request, &control).unwrap();
    let problem = moves.problem();
    let cut = Arc::new(Setting::whole(&request, &moves, &problem).cut(0).unwrap());
    let budget = Budget { megabytes: 14_000, ..ROOMY };
    let turned =
        |gate: &Gate| Gate { vertex: gate.vertex % side * side + gate.vertex / side, ..*gate };
    let count = |gates: &Part| {
        let part = Meeting::new(cut.clone(), gates.iter().map(turned).collect(), &control);
        split::count(&problem, &part.unwrap().unwrap(), budget, Share::WHOLE, &control).unwrap()
    };
    for record in text.lines().map(|line| Record::parse(line).unwrap()) {
        let sum: UBig = record.parts.iter().map(count).sum();
        assert_eq!(sum, record.count, "shard {}", record.shard);
    }
}

#[test]
fn a_splice_does_to_one_matching_what_its_table_says() {
    for were_ends in [[false, false], [false, true], [true, false], [true, true]] {
        for places in [[0, 0], [0, 5], [2, 3], [6, 6]] {
            let splice = Splice::new(8, places, were_ends);
            let mut table = vec![0; MATCHINGS[splice.pairs()[0] as usize] as usize];
            splice.tabulate(0, &mut table, &[]);
            assert!((0..).zip(table).all(|(number, image)| splice.image(number) == image));
        }
    }
}
