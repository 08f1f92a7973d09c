//! The best tours, and what no search takes.

use super::*;

fn every_tour(tours: &Question) -> Vec<Facts> {
    let Question { board, piece, start, begun, .. } = tours;
    let mut all = Vec::new();
    each_path(board, piece, &mut |cells| {
        if cells.len() == board.cell_count() as usize {
            let route = tours.route(cells.into());
            if tours.some_reading_admits(&route) {
                all.extend(Facts::of(&route));
            }
        }
        start.is_none_or(|start| cells[0] == start) && cells.iter().zip(begun).all(|(a, b)| a == b)
    });
    all
}

#[test]
fn every_extreme_of_a_small_question_is_that_of_all_its_tours() {
    let queries = [
        "board=3x4",
        "board=4x5",
        "board=3x7&end=a1",
        "board=5x5&start=a1",
        "board=5x5&start=a1&end=c3",
        "board=5x5&holes=c3",
        "board=5x5&holes=a1&closed",
        "board=3x10&closed&start=b2&end=d1",
        "board=5x6&begun=a1,b3",
        "board=3x4&piece=king&closed&start=a1&through=b2-c2&avoid=c1-d2",
        "board=3x3&piece=king",
        "board=3x4&piece=king&closed",
        "board=4x4&piece=wazir",
        "board=2x4&piece=wazir+dabbaba+knight&through=a1-c2",
        "board=3x3&holes=b2",
        "board=1x3&piece=wazir",
        "board=3x3&piece=king&avoid=a1-b2,b1-c1",
        "board=3x3&piece=king&avoid=a1-a2&end=a1",
        "board=3x3&holes=b2&avoid=a1-b3",
        "board=5x5&symmetry=half",
        "board=4x4&piece=king&holes=a1,d4,b2,c3&symmetry=half",
        "board=3x10&closed&symmetry=mirror",
        "board=3x10&closed&symmetry=bergholtian",
        "board=3x4&piece=king&symmetry=mirror",
        "board=3x4&piece=king&symmetry=half",
        "board=3x4&piece=king&symmetry=eulerian",
        "board=3x4&piece=king&symmetry=bergholtian&through=a1-b2",
        "board=3x4&piece=king&symmetry=half&start=a1&avoid=a1-b2",
        "board=3x3&piece=king&holes=b2&symmetry=mirror",
        "board=3x3&piece=king&holes=b2&symmetry=quarter",
        "board=4x4&piece=wazir&symmetry=mirror&begun=a1,b1",
        "board=5x5&clues=a1:1,c3:25",
        "board=3x4&piece=king&closed&clues=a1:3,c2:8&avoid=a1-b2",
        "board=3x4&piece=king&clues=a1:1&symmetry=half",
        "board=2x2x3&piece=wazir",
        "board=2x2x2&piece=king&closed",
        "board=3x5&wrap=files&start=a1",
        "board=3x5&wrap=files&clues=a1:1,c2:4",
        "board=3x4&piece=wazir&wrap=both",
        "board=4x4&piece=wazir&wrap=both&closed&symmetry=half",
    ];
    for query in queries {
        assert_has_extremes_of(&every_tour(&question(query)), query);
    }
}

fn assert_has_extremes_of(all: &[Facts], query: &str) {
    assert!(!all.is_empty(), "{query}");
    let tours = question(query);
    let angles = match tours.board.flat() {
        Some(_) => angles_of(&tours.piece),
        None => Vec::from_iter(all[0].angles().into_keys()),
    };
    let angles = angles.into_iter().map(Measure::Angle);
    for measure in Measure::NAMED.map(|named| named.0).into_iter().chain(angles) {
        if !measure.applies_to(&tours.board, &tours.piece) {
            continue;
        }
        let values = || all.iter().map(|facts| facts.value(measure).unwrap());
        for (is_most, expected) in [(false, values().min()), (true, values().max())] {
            let goal = Goal { measure, is_most };
            let found = best_of(&tours, goal, Budget::default(), &Control::silent());
            assert_eq!(Some(found.value), expected, "{query}, {goal}");
            assert!(found.ending.is_proof() && found.bound == found.value, "{query}, {goal}");
        }
    }
}

/// These are too many for the slow twin, so they come from the list of a count.
#[test]
fn symmetric_extremes_are_those_of_the_listed_tours() {
    for query in [
        "board=6x6&closed&symmetry=quarter",
        "board=6x7&closed&symmetry=mirror",
        "board=6x7&closed&symmetry=half",
        "board=6x8&closed&symmetry=half",
        "board=6x6&piece=king&closed&symmetry=quarter&avoid=a1-b2,b2-c3,b1-b2,a2-b2",
    ] {
        let options = Options::from_query(query);
        let board = options.get("board").unwrap().parse().unwrap();
        let request = crate::count::Request::new(Question::parse(board, &options).unwrap());
        let all = List { request, pick: Pick::From("1".into()), limit: u32::MAX };
        let members = list::page(&all, &Control::silent()).unwrap().members;
        let all = Vec::from_iter(members.iter().map(|member| Facts::of(&member.tour).unwrap()));
        assert_has_extremes_of(&all, query);
    }
}

/// Neither search can finish, so the gain is the patches'. Each tour is checked against the question.
#[test]
fn large_symmetric_and_clued_tours_improve_and_are_not_called_proved() {
    let goal = Goal { measure: Measure::Crossings, is_most: false };
    for query in ["board=10x10&closed&symmetry=half", "board=10x10&clues=a1:1,e5:31,j9:70"] {
        let tours = question(query);
        let budget = Budget { effort: 1, until: Some(120) };
        let found = best_of(&tours, goal, budget, &Control::silent());
        assert!(found.ending == Ending::GoodEnough && found.history[0].1 > 125, "{query}");
        let tour = Tour::new(found.route).unwrap();
        assert!(tours.admits(&tour));
    }
}

/// Crossings are proved only at a greater effort, so those two are just reached.
#[test]
fn knuths_extremes_are_reached_and_those_of_angles_proved() {
    let is_knuths =
        |record: &Record| record.side == 8 && matches!(record.contest, Contest::Best(_));
    for record in records().into_iter().filter(is_knuths) {
        let is_crossings = record.query().contains("crossings");
        let found = search_for(&record, &record.query(), is_crossings.then_some(record.value));
        assert_eq!(
            (found.value, found.ending.is_proof()),
            (record.value, !is_crossings),
            "{record:?}"
        );
    }
    // CP-SAT proves the same.
    let goal = Goal { measure: Measure::Obtuse, is_most: true };
    let found = best_of(&question("board=8x8&closed"), goal, Budget::default(), &Control::silent());
    assert_eq!((found.value, found.bound), (46, 46));
}

/// The counts by crossings come from another sweep.
#[test]
fn the_bound_on_crossings_holds_and_at_some_effort_is_a_proof() {
    for query in [
        "board=5x8&closed",
        "board=3x14&closed",
        "board=6x7&closed&avoid=c3-d5",
        "board=4x5&closed&piece=king",
    ] {
        let tours = question(query);
        let task = ByMeasure {
            request: crate::count::Request::new(tours.clone()),
            measure: Measure::Crossings,
        };
        let bars = by_measure(&task, &Control::silent()).unwrap().bars;
        for (is_most, extreme) in [(false, bars[0].0), (true, bars[bars.len() - 1].0)] {
            let goal = Goal { measure: Measure::Crossings, is_most };
            let found =
                best_of(&tours, goal, Budget { effort: 16, until: None }, &Control::silent());
            assert_eq!((found.value, found.bound), (extreme, extreme), "{query}");
        }
    }
}

#[test]
fn the_published_fewest_turns_are_reached_and_twelve_by_twelve_needs_77() {
    for record in records().into_iter().filter(|record| record.query().contains("fewest=turns")) {
        let until = (record.side != 12).then_some(record.value);
        let found = search_for(&record, &record.query(), until);
        if record.side == 12 {
            assert_eq!((found.value, found.ending), (77, Ending::SearchedEverything));
        } else {
            assert_eq!(found.value, record.value, "{record:?}");
        }
    }
}

#[test]
fn a_stopped_search_keeps_its_best_and_until_comes_back_to_it_on_any_pool() {
    let tours = question("board=14x14&closed");
    let goal = Goal { measure: Measure::Crossings, is_most: false };
    let flag = AtomicI32::new(signal::RUN);
    let listener = |news| {
        if matches!(news, Progress::Entry { index: 2..1000, .. }) {
            flag.store(signal::CANCEL, Relaxed);
        }
    };
    let stopped = best_of(&tours, goal, Budget::default(), &Control::new(&flag, &listener));
    assert_eq!(stopped.ending, Ending::Stopped);
    assert!(stopped.bound < stopped.value && stopped.value < stopped.history[0].1);
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let budget = Budget { effort: 1, until: Some(stopped.value) };
        let again = pool.install(|| best_of(&tours, goal, budget, &Control::silent()));
        assert_eq!((&again.route, again.ending), (&stopped.route, Ending::GoodEnough));
    }
}

#[test]
fn what_cannot_be_searched_is_refused_by_kind() {
    let best = |query, measure| {
        let goal = Goal { measure, is_most: false };
        let request =
            best::Request { question: question(query), goal, seed: 0, budget: Budget::default() };
        best::best(&request, &Control::silent()).unwrap_err().kind()
    };
    assert_eq!(best("board=8x8", Measure::Angle(45)), "no-such-angle");
    assert_eq!(best("board=4x4x4", Measure::Angle(65)), "no-such-angle");
    assert_eq!(best("board=4x4x4", Measure::Crossings), "no-plane-to-measure-in");
    assert_eq!(best("board=8x8&wrap=files", Measure::Crossings), "no-plane-to-measure-in");
    assert_eq!(best("board=8x4&wrap=files", Measure::Turns), "wraps-too-tightly");
    assert_eq!(best("board=51x50", Measure::Turns), "too-large-to-improve");
    let longest =
        |query| longest::longest(&path_request(query), &Control::silent()).unwrap_err().kind();
    assert_eq!(longest("board=8x8&uncrossed&start=a1"), "uncrossed-with-ends");
    assert_eq!(longest("board=33x33&uncrossed"), "too-large-to-improve");
    assert_eq!(longest("board=4x4&holes=a1&start=a1"), "end-on-hole");
}
