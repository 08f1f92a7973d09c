use super::{Asked, Budget, Setting, Share, Way};
use crate::count::frontier::counter::Counter;
use crate::count::frontier::terms::Kind;
use crate::count::frontier::{ByMeasure, by_measure};
use crate::count::list::{List, Pick, page};
use crate::count::{Request, count};
use crate::options::Options;
use crate::question::{Question, parse_range};
use crate::run::{Control, Outcome};
use crate::search::{self, Answer};
use crate::tour::Measure;
use dashu_int::UBig;
use std::collections::{BTreeMap, BTreeSet};

fn request(board: &str, query: &str) -> Request {
    let (board, from) = parse_range(board).unwrap();
    let question = Question::parse(board, &Options::from_query(query)).unwrap();
    Request { from, ..Request::new(question) }
}

fn bars(request: Request, measure: &str) -> Outcome<Vec<(u32, String)>> {
    let task = ByMeasure { request, measure: measure.parse()? };
    Ok(by_measure(&task, &Control::silent())?.bars)
}

fn total(request: &Request) -> String {
    count(request, &Control::silent()).unwrap().remove(0).counts.remove(0)
}

fn listed(request: Request, pick: Pick, limit: u32) -> Vec<crate::tour::Tour> {
    let members = page(&List { request, pick, limit }, &Control::silent()).unwrap().members;
    members.into_iter().map(|member| member.tour).collect()
}

/// The values are those of an independent program.
#[test]
fn closed_six_by_six_has_its_known_distributions() {
    let from =
        |first: u32, counts: &[u32]| (first..).zip(counts.iter().map(u32::to_string)).collect();
    let crossings = [14, 168, 340, 1008, 1500, 1736, 1648, 1024, 1266, 360, 500, 144, 114, 32, 8];
    assert_eq!(bars(request("6x6", "closed"), "crossings"), Ok(from(52, &crossings)));
    assert_eq!(bars(request("6x6", "closed"), "turns"), Ok(from(32, &[18, 344, 1816, 4504, 3180])));
}

#[test]
fn the_bars_are_those_of_every_tour_measured_alone() {
    for (board, query) in [
        ("5x5", ""),
        ("5x6", "closed&piece=wazir"),
        ("3x4", "piece=king&start=a1"),
        ("6x6", "closed&symmetry=half"),
        ("7x7", "closed&whirling"),
        ("4x4", "closed&piece=knight/wazir"),
        ("9x10", "closed&piece=giraffe"),
        ("5x5", "with=right=7"),
    ] {
        let request = request(board, query);
        let Question { board, piece, closed, .. } = request.question.clone();
        let tours = listed(request.clone(), Pick::From("1".into()), u32::MAX);
        assert!(tours.len() > 1, "{board} {query}");
        for measure in Measure::offered(&board, &piece).into_iter().step_by(2) {
            let mut expected = BTreeMap::<u32, u32>::new();
            for tour in &tours {
                *expected.entry(measure.of(tour, closed).unwrap()).or_default() += 1;
            }
            let expected = expected.into_iter().map(|(value, count)| (value, count.to_string()));
            let bars = bars(request.clone(), &measure.name());
            assert_eq!(bars, Ok(expected.collect()), "{board} {query} {measure:?}");
        }
    }
}

#[test]
fn counts_of_several_words_add_up_to_the_total() {
    let long = request("3x90", "closed");
    let bars = bars(long.clone(), "crossings").unwrap();
    assert!(bars.iter().any(|(_, count)| count.len() > 39));
    let sum: UBig = bars.iter().map(|(_, count)| count.parse::<UBig>().unwrap()).sum();
    assert_eq!(sum.to_string(), total(&long));
}

/// D. E. Knuth, pre-fascicle 8A. His slopes are any of the four.
#[test]
fn the_extremes_of_the_chessboard_have_their_published_counts() {
    for (value, tours) in [("37=29", 136), ("straight=19", 112), ("slope=34", 4116 / 4)] {
        assert_eq!(total(&request("8x8", &format!("closed&with={value}"))), tours.to_string());
    }
    assert_eq!(total(&request("8x8", "closed&with=straight=20")), "0");
}

#[test]
#[ignore = "takes seconds"]
fn the_longer_extremes_of_the_chessboard_have_their_published_counts() {
    for (value, tours) in [("right=39", 48), ("slope:-2=2", 59124 / 4)] {
        assert_eq!(total(&request("8x8", &format!("closed&with={value}"))), tours.to_string());
    }
}

#[test]
fn a_value_on_a_board_too_wide_to_count_is_still_listed() {
    for value in ["turns=56", "crossings=100", "straight=19"] {
        let request = request("8x8", &format!("closed&with={value}"));
        let tours = listed(request.clone(), Pick::From("1".into()), 12);
        assert!(tours.iter().all(|tour| request.question.admits(tour)));
        assert_eq!(BTreeSet::from_iter(tours.iter().map(|tour| &tour.cells)).len(), 12);
    }
}

#[test]
fn a_list_of_billions_is_sorted_whole() {
    let request = request("5x12", "closed");
    let goal = "-crossings".parse().unwrap();
    let values = |first: &str| {
        let tours = listed(request.clone(), Pick::Sorted(goal, first.into()), 9);
        Vec::from_iter(tours.iter().map(|tour| Measure::Crossings.of(tour, true).unwrap()))
    };
    let bars = bars(request.clone(), "crossings").unwrap();
    let last = &bars[bars.len() - 1];
    assert_eq!(last.1, "8");
    assert_eq!(values("1"), [&[last.0; 8][..], &[last.0 - 1]].concat());
    assert_eq!(values(&total(&request)), [bars[0].0]);
}

#[test]
fn a_range_takes_a_value() {
    let rows = count(&request("3x10..12", "closed&with=straight=0"), &Control::silent()).unwrap();
    let alone = |n| total(&request(&format!("3x{n}"), "closed&with=straight=0"));
    assert!(rows.iter().map(|row| row.counts[0].clone()).eq((10..=12).map(alone)));
}

#[test]
fn what_cannot_be_measured_is_refused_by_name() {
    for (board, query, measure, kind) in [
        ("8x8", "closed", "crossings", "too-wide-to-measure"),
        ("3x4..9", "", "turns", "range-by-measure"),
        ("5x5", "wrap=both", "crossings", "no-plane-to-measure-in"),
        ("hexagon:3", "", "slope", "no-slopes-here"),
        ("5x5", "", "slope:1", "no-such-slope"),
        ("5x5", "", "45", "no-such-angle"),
        ("3x2000", "", "crossings", "too-large-to-measure"),
    ] {
        assert_eq!(bars(request(board, query), measure).unwrap_err().kind(), kind);
    }
}

#[test]
fn a_tour_is_found_with_any_value_that_is_not_rare() {
    for (board, query) in [
        ("8x8", "closed&with=crossings=80"),
        ("8x8", "with=right=30,crossings=90"),
        ("8x8", "closed&with=straight=19"),
        ("20x20", "closed&with=crossings=700"),
        ("10x10", "closed&symmetry=quarter&with=turns=80"),
        ("8x8", "closed&whirling&with=turns=60"),
    ] {
        let question = request(board, query).question;
        let answer = search::find(&question, 0, &Control::silent());
        assert!(
            matches!(answer, Ok(Answer::Found { tour, .. }) if question.admits(&tour)),
            "{query}"
        );
    }
    let beyond = request("8x8", "closed&with=straight=20").question;
    assert!(matches!(search::find(&beyond, 0, &Control::silent()), Ok(Answer::None(_))));
}

#[test]
fn a_graded_meeting_agrees_with_the_weighed_sweep() {
    let control = Control::silent();
    for (board, query, slope) in
        [("6x6", "closed", "slope:1/2"), ("4x8", "", "slope:-2"), ("6x4", "", "slope:-1/2")]
    {
        let request = request(board, query);
        let mut counter = Counter::new(&request, &control).unwrap().unwrap();
        counter.terms(Kind::default(), &control).unwrap().unwrap();
        let (moves, case) = (&counter.moves, &counter.cases[0]);
        let cut = Setting::of(&request, moves, &case.fold).cut_by_turning().unwrap();
        let asked = Asked { by: slope.parse().ok(), request: &request };
        let room = (Budget::of(&request), Share::WHOLE);
        let met = Way::Meeting(Box::new(cut)).bars(asked, (moves, case), room, &control).unwrap();
        let met = Vec::from_iter(met.into_iter().map(|(value, count)| (value, count.to_string())));
        assert!(met.len() > 3);
        assert_eq!(Ok(met), bars(request.clone(), slope), "{board}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_slopes_of_the_chessboard_have_their_published_ends_and_total() {
    let bars = bars(request("8x8", "closed"), "slope").unwrap();
    assert_eq!(
        [&bars[0], &bars[32]],
        [&(2, (59124 / 4).to_string()), &(34, (4116 / 4).to_string())]
    );
    let counts =
        || bars.iter().map(|(value, count)| (u64::from(*value), count.parse::<u64>().unwrap()));
    let tours = 13_267_364_410_532;
    assert_eq!(counts().map(|bar| bar.1).sum::<u64>(), tours);
    // The four slopes are alike, and share the 64 moves.
    assert_eq!(counts().map(|(value, count)| value * count).sum::<u64>(), 16 * tours);
}
