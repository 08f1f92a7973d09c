use super::tally::Moments;
use super::*;
use crate::count::frontier::{Budget, Counter, Terms, by_measure, kind};
use crate::count::list::{List, Pick, page};
use crate::count::{Family, count};
use crate::graph::Group;
use crate::options::Options;
use crate::question::Question;
use crate::run::{Progress, Random, signal};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// About a hundredth of a second.
const FEW_STEPS: u64 = 15_000_000;

fn request(board: &str, query: &str) -> Request {
    let options = Options::from_query(query);
    let families = [("directed", Family::Directed), ("geometric", Family::Geometric)];
    let family = families
        .iter()
        .find(|named| options.flag(named.0))
        .map_or(Family::Diagrams, |named| named.1);
    let question = Question::parse(board.parse().unwrap(), &options).unwrap();
    Request { families: vec![family], ..Request::new(question) }
}

fn task(board: &str, query: &str) -> Approximate {
    Approximate::new(request(board, query))
}

fn finding(task: &Approximate, steps: u64) -> Finding {
    within(task, steps, &Control::silent()).unwrap().remove(0).finding
}

fn sampled(task: &Approximate, steps: u64) -> Sampled {
    match finding(task, steps) {
        Finding::Sampled(sampled) => sampled,
        exact => panic!("{exact:?}"),
    }
}

fn float(number: Large) -> f64 {
    number.over(Large::ONE)
}

fn covers(figure: Figure, truth: f64) -> Option<bool> {
    figure.interval().map(|[low, high]| (float(low)..=float(high)).contains(&truth))
}

/// From so many runs of one block, however few the tours are.
fn mean_of_runs(request: &Request, runs: u64) -> Option<Figure> {
    let control = &Control::silent();
    let unclued = request.varied(|question| question.with_clues(Vec::new()));
    let moves = Counter::new(&unclued, control).unwrap().ok()?.moves;
    let task = &Approximate::new(request.clone());
    let estimator = board::Estimator { task, request, steps: 0, control };
    let sampler = estimator.sampler(&moves).unwrap();
    let mut moments = Moments::default();
    let mut add = |run: &_| {
        moments.add(sampler.estimate(run));
        Ok(ControlFlow::Continue(()))
    };
    sampler.each_run(0, 0..runs, 1, &mut add, control).unwrap();
    Some(moments.figure(runs))
}

fn assert_agrees(request: &Request, runs: u64) -> bool {
    let exact: f64 = count(request, &Control::silent()).unwrap()[0].counts[0].parse().unwrap();
    let Some(figure) = mean_of_runs(request, runs).filter(|figure| !figure.about.is_zero()) else {
        assert_eq!(exact, 0.0, "{request:?}");
        return false;
    };
    // Nearly five standard errors.
    let allowed = 2.5 * figure.error.unwrap_or_else(|doubt| panic!("{doubt} {request:?}"));
    assert!((float(figure.about) / exact - 1.0).abs() < allowed, "{exact} {figure:?} {request:?}");
    true
}

#[test]
fn every_kind_of_question_is_estimated_near_its_count() {
    for (board, query) in [
        ("6x6", "closed"),
        ("6x6", "directed"),
        ("5x5", ""),
        ("5x7", "start=a1&end=g5"),
        ("6x6", "start=a1&through=c3-d5&avoid=c4-e5"),
        ("6x6", "closed&through=c3>d5"),
        ("6x7", "closed&geometric"),
        ("6x7", "closed&symmetry=mirror"),
        ("6x7", "closed&symmetry=eulerian"),
        ("5x7", "symmetry=half"),
        ("6x6", "closed&symmetry=quarter"),
        ("5x30", "closed"),
        ("5x5", "closed&holes=a1"),
        ("3x5", "closed&wrap=mobius"),
        ("5x5", "piece=king"),
        ("3x4", "piece=rook"),
        ("8x8", "piece=wazir&closed"),
        ("8x8", "whirling&closed"),
        ("4x6", "piece=silver"),
        ("4x4", "piece=knight/wazir&start=a1"),
        ("hexagon:3", "piece=wazir&closed&geometric"),
        ("triangle:4", "piece=wazir&geometric"),
        ("surface:1x1x2", "closed"),
        ("5x5", "clues=c3:13"),
        ("6x6", "closed&clues=a1:3,b3:4"),
        ("4x4", "piece=knight/wazir&clues=b2:2"),
        ("4x4", "piece=silver&clues=a1:1"),
        ("6x6", "closed&with=turns=34"),
        ("1x2", "piece=wazir"),
    ] {
        assert!(assert_agrees(&request(board, query), 60), "{board} {query}");
    }
}

#[test]
fn conditions_at_random_are_estimated_near_their_counts() {
    let mut random = Random::new(1);
    let mut with_tours = 0;
    for _ in 0..150 {
        let board = random.pick(&["2x2", "2x3", "3x3", "3x4", "4x4"]);
        let piece = random.pick(&["wazir", "king", "knight%2Bwazir", "silver", "wazir/ferz"]);
        let conditions = ["closed", "start=a1", "end=b2", "holes=a2", "symmetry=half", "geometric"];
        let chosen = conditions.into_iter().filter(|_| random.below(3) == 0);
        let query = format!("piece={piece}&{}", Vec::from_iter(chosen).join("&"));
        with_tours += u32::from(assert_agrees(&request(board, &query), 40));
    }
    assert!(with_tours > 50, "{with_tours}");
}

/// How many of so many seeds give an interval, and how many of those cover the truth; and the mean of
/// their estimates over the truth.
fn coverage(board: &str, query: &str, truth: f64, seeds: u32, steps: u64) -> (u32, u32, f64) {
    let (mut given, mut covered, mut sum) = (0, 0, 0.0);
    for seed in 0..seeds {
        let figure = sampled(&Approximate { seed, ..task(board, query) }, steps).tally.figure();
        given += u32::from(covers(figure, truth).is_some());
        covered += u32::from(covers(figure, truth) == Some(true));
        sum += float(figure.about) / truth;
    }
    (given, covered, sum / f64::from(seeds))
}

#[test]
fn the_interval_covers_a_known_count_as_often_as_it_claims() {
    let (given, covered, mean) = coverage("7x8", "closed", 34_524_432_316.0, 120, FEW_STEPS);
    assert!(given == 120 && (107..120).contains(&covered), "{covered} of {given}");
    assert!((mean - 1.0).abs() < 0.007, "{mean}");
}

#[test]
#[ignore = "takes a minute"]
fn the_interval_covers_the_published_counts() {
    const SEEDS: u32 = 100;
    for (board, query, truth) in [
        ("8x8", "closed", 13_267_364_410_532.0),
        ("8x8", "", 9_795_914_085_489_952.0),
        ("9x10", "closed", 1.938_195_3e22),
        ("6x20", "closed", 2.764_535_2e29),
        ("2x4x4", "closed", 325_092_944.0),
        ("8x8", "piece=wazir&wrap=both", 93_784_124_187_136.0),
        ("10x10", "piece=giraffe&closed", 1_018_865_516_976.0),
        ("9x10", "closed&symmetry=mirror", 56_275_825_112.0),
    ] {
        let (given, covered, mean) = coverage(board, query, truth, SEEDS, 3 * FEW_STEPS);
        println!("{board} {query}: {covered} of {given}, and a mean of {mean:.4}");
        assert!(given > SEEDS / 2 && covered * 100 >= given * 87 && (mean - 1.0).abs() < 0.01);
    }
}

#[test]
fn no_interval_is_given_where_a_few_runs_carry_the_weight() {
    let figure = |estimates: &[f64]| {
        let mut moments = Moments::default();
        estimates.iter().for_each(|&estimate| moments.add(estimate.into()));
        moments.figure(estimates.len() as u64)
    };
    assert_eq!(figure(&[0.0; 100]).error, Err(Doubt::NoTourSampled));
    assert_eq!(figure(&[1.0; 5]).error, Err(Doubt::TooFewRuns));
    let skewed = figure(&[&[1.0; 997][..], &[1000.0; 3]].concat());
    assert_eq!((skewed.error, skewed.ends()), (Err(Doubt::FewCarryTheWeight), None));
    let even = figure(&[90.0, 110.0].repeat(50));
    assert_eq!(even.ends().unwrap().map(|end| end.to_string()), ["9.802e1", "1.021e2"]);
    assert_eq!(
        (even.rounded().to_string(), even.margin()),
        ("1.000e2".into(), Some("±2.0%".into()))
    );
}

#[test]
fn a_count_beyond_any_float_is_estimated() {
    // The exact count is 1.0255… × 10^372.
    let figure = sampled(&task("5x300", "closed"), 20 * FEW_STEPS).tally.figure();
    let (digits, power) = (figure.about * 2.0).decimal();
    assert!(power == 372 && (1.5..2.6).contains(&digits), "{figure}");
}

#[test]
fn few_tours_or_none_are_counted_exactly() {
    for (board, query, expected) in [
        ("6x6", "closed", "9862"),
        ("51x51", "closed", "0"),
        ("8x8", "closed&symmetry=mirror", "0"),
        ("12x12", "piece=zebra&closed", "0"),
        ("4x12", "", "36486328"),
        ("9x10", "piece=giraffe&closed", "8"),
        ("6x6", "closed&with=crossings=52", "14"),
        ("5x5", "clues=a1:1", "304"),
        ("1x1", "", "1"),
    ] {
        let Finding::Exact { count, reason } = finding(&task(board, query), FEW_STEPS) else {
            panic!("{board} {query}")
        };
        assert_eq!((&*count, reason.is_some()), (expected, expected == "0"));
    }
}

#[test]
fn a_seed_gives_one_answer_at_any_threads_and_memory() {
    let task = Approximate { by: Some(Measure::Turns), ..task("8x8", "closed") };
    let on = |threads, task: &Approximate| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| finding(task, 2 * FEW_STEPS))
    };
    let capped = |memory| Approximate {
        request: Request { memory, ..task.request.clone() },
        ..task.clone()
    };
    assert_eq!(on(1, &task), on(3, &capped(Some(1))));
    assert_ne!(on(1, &task), on(1, &Approximate { seed: 1, ..task.clone() }));

    let wide = Approximate::new(Request { memory: Some(1), ..request("30x30", "") });
    assert_eq!(within(&wide, FEW_STEPS, &Control::silent()).unwrap_err().kind(), "memory-cap");
}

#[test]
fn a_stopped_estimate_is_kept_and_goes_on_to_the_same_answer() {
    let task = Approximate { by: Some(Measure::Crossings), effort: 2, ..task("7x8", "closed") };
    let steps = 4 * FEW_STEPS;
    let flag = AtomicI32::new(signal::RUN);
    let parts = Mutex::new(Vec::new());
    let listener = |news| match news {
        Progress::Part(part) => parts.lock().unwrap().extend(part.open::<Approximation>()),
        Progress::Thousandths(400..) => flag.store(signal::CANCEL, Relaxed),
        _ => {}
    };
    assert_eq!(
        within(&task, steps, &Control::new(&flag, &listener)),
        Err(Undecided::Cancelled.into())
    );
    let earlier = task.so_far(parts.into_inner().unwrap());
    let whole = sampled(&task, steps);
    let Finding::Sampled(kept) = &earlier[0].finding else { panic!() };
    assert!(whole.samples() / 3 < kept.samples() && kept.samples() < whole.samples());
    assert_eq!(sampled(&Approximate { earlier, ..task.clone() }, steps), whole);

    let earlier =
        within(&Approximate { effort: 1, ..task.clone() }, steps, &Control::silent()).unwrap();
    assert_eq!(sampled(&Approximate { earlier, ..task }, steps), whole);
}

#[test]
fn a_sampled_distribution_covers_the_exact_one() {
    let (mut given, mut covered) = (0, 0);
    for (board, query, measure) in [
        ("6x6", "closed", Measure::Crossings),
        ("6x6", "closed&geometric", Measure::Right),
        ("5x6", "directed", Measure::Turns),
        ("5x6", "start=a1", Measure::Acute),
    ] {
        let task = Approximate { by: Some(measure), ..task(board, query) };
        let exact = ByMeasure { request: task.request.clone(), measure };
        let exact = BTreeMap::from_iter(by_measure(&exact, &Control::silent()).unwrap().bars);
        let Sampled { tally, examples, .. } = sampled(&task, 8 * FEW_STEPS);
        for (value, figure) in tally.figures() {
            let is_covered = covers(figure, exact[&value].parse().unwrap());
            given += u32::from(is_covered.is_some());
            covered += u32::from(is_covered == Some(true));
            assert_eq!(measure.of(&examples[&value], task.request.question.closed), Some(value));
        }
    }
    assert!(given > 25 && covered * 100 >= given * 85, "{covered} of {given}");
}

#[test]
fn drawn_tours_are_evenly_spread() {
    const TOURS: usize = 82;
    const EACH: usize = 25;
    let (request, control) = (request("4x5", ""), &Control::silent());
    let moves = Counter::new(&request, control).unwrap().unwrap().moves;
    let terms =
        Terms::new(&request.question, &moves, kind(&request, Family::Diagrams).unwrap()).unwrap();
    let group: &Group = &terms.alternatives[0];
    let mut sampler =
        Sampler::new(&request.question, &moves, Budget::of(&request), 0).keeping_tours(true);
    sampler.add(group, &moves.folds(group, control).unwrap()[0], 1.0, control).unwrap();
    let mut drawn = Vec::new();
    let mut keep = |sample: &Sample| {
        drawn.push(sample.cells());
        Ok(if drawn.len() < TOURS * EACH {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        })
    };
    assert_eq!(draw(&sampler, 0, &mut keep, control), Ok(true));
    drawn.sort();
    let times = Vec::from_iter(drawn.chunk_by(|a, b| a == b).map(|same| same.len() as f64));
    let squares: f64 = times.iter().map(|times| (times - EACH as f64).powi(2) / EACH as f64).sum();
    // χ² with 81 degrees of freedom passes 126 once in a thousand times.
    assert!(times.len() == TOURS && squares < 126.0, "{squares}");
}

#[test]
fn a_wide_board_gives_tours_at_random_in_a_few_megabytes() {
    for (board, query) in [
        ("8x8", "closed"),
        ("12x12", "start=a1&directed"),
        ("8x8", "closed&geometric&with=turns=60"),
    ] {
        let request = Request { memory: Some(5), ..request(board, query) };
        let list = List { request, pick: Pick::Random(0), limit: 2 };
        let page = page(&list, &Control::silent()).unwrap();
        assert_ne!(page.members[0].tour, page.members[1].tour);
        assert_eq!((page.total, page.members[0].number.as_ref()), (None, None));
    }
}
