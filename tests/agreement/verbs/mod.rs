//! What each verb must answer.

use crate::brute::{Path, Truth, diagram, is_nonsense};
use crate::draw::{self, Dice};
use crate::measure::{MEASURES, measure};
use crate::question::{Question, RIDING};
use crate::shape::Shape;
use serde_json::Value;
use std::collections::BTreeSet;

pub const MUST_BE_SEEN: &[&str] = &[
    "find: found",
    "find: none",
    "find: a circuit instead",
    "find: refused",
    "count: some",
    "count: none",
    "count: only circuits",
    "count: refused",
    "families: agree",
    "tables: agree",
    "range: agrees",
    "shards: add up",
    "list: some",
    "list: none",
    "solve: none",
    "solve: unique",
    "solve: several",
    "puzzle: found",
    "puzzle: none",
    "game: none",
    "game: unique",
    "game: several",
    "checkpoint path: found",
    "word tour: found",
    "word tour: always ambiguous",
    "measures: some",
    "measures: none",
    "best: proved",
    "best: none",
    "longest: proved",
    "longest: none",
];

/// A longer list is checked only as far as this.
const MOST_LISTED: usize = 40;

/// How a verb ended, or what was wrong.
type Outcome = Result<&'static str, String>;
type Verb = fn(&Question, &Truth, &mut Dice) -> Outcome;

macro_rules! demand {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err(format!($($fault)*));
        }
    };
}

mod counts;
mod measures;
mod puzzles;

/// Each verb is asked the whole question, which it may refuse, and then what it honours of it.
pub fn ask_all(
    question: &Question,
    truth: &Truth,
    dice: &mut Dice,
) -> Vec<(&'static str, Outcome)> {
    let counted = Question { begun: Vec::new(), ..question.clone() };
    let unclued = Question { clues: Vec::new(), ..counted.clone() };
    let solved = Question { symmetry: None, ..counted.clone() };
    let mut ends = Question { symmetry: None, ..unclued.clone() };
    let Question { through, avoid, through_one_way, avoid_one_way, .. } = &mut ends;
    [through, avoid, through_one_way, avoid_one_way].into_iter().for_each(Vec::clear);
    let walled = Question { avoid: question.avoid.clone(), ..ends.clone() };
    let verbs: [(&str, &str, &Question, Verb); 15] = [
        ("find", "find", question, find),
        ("best", "best", question, best),
        ("count", "count", &counted, counts::count),
        ("list", "list", &counted, counts::list),
        ("shards", "count", &solved, counts::shards),
        ("families", "count", &unclued, counts::families),
        ("tables", "count", &unclued, counts::tables),
        ("range", "count", &unclued, counts::range),
        ("solve", "solve", &solved, puzzles::solve),
        ("puzzle", "puzzle", &walled, puzzles::puzzle),
        ("longest", "longest", &ends, longest),
        ("game", "solve", &solved, puzzles::game),
        ("checkpoint path", "puzzle", &walled, puzzles::checkpoint_path),
        ("word tour", "puzzle", &walled, puzzles::word_tour),
        ("measures", "count", &counted, measures::measures),
    ];
    let mut judge = |name: &str, command: &str, honoured: &Question, verb: Verb| {
        let more = if command == "best" { "&most=turns" } else { "" };
        if name == command && honoured.to_string() != question.to_string() {
            let answer = ask(command, question, more);
            let is_named =
                answer["kind"] == "condition-not-honoured" || answer["kind"] == "one-way-wall";
            demand!(is_named, "ignored a condition: {answer}");
        }
        if is_nonsense(honoured) {
            let answer = ask(command, honoured, more);
            demand!(answer["error"].is_string(), "did not refuse: {answer}");
            return Ok("refused");
        }
        verb(honoured, truth, dice)
    };
    verbs.map(|(name, command, honoured, verb)| (name, judge(name, command, honoured, verb))).into()
}

fn call(command: &str, query: &str, text: Option<&str>) -> Value {
    serde_json::from_str(&quarte::command::call::answer(command, query, text)).unwrap()
}

/// `solve` takes its board as a blank grid.
fn ask(command: &str, question: &Question, more: &str) -> Value {
    if command != "solve" {
        return call(command, &format!("{question}{more}"), None);
    }
    let [.., ranks, files] = question.sides[..] else { unreachable!() };
    let is_outside =
        |place: usize| question.shape.as_ref().is_some_and(|it| it.middles[place].is_none());
    let marks =
        Vec::from_iter((0..ranks * files).map(|place| if is_outside(place) { "#" } else { "." }));
    let layer = String::from_iter(marks.chunks(files).map(|rank| rank.join(" ") + "\n"));
    let layers = vec![layer; question.size() / (ranks * files)].join("\n");
    let grid = format!("# quarte board={} piece=knight\n{layers}", question.board());
    call(command, &(question.conditions() + more), Some(&grid))
}

fn list_of(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn numbers(value: &Value) -> Vec<usize> {
    list_of(value).iter().map(|number| number.as_u64().unwrap() as usize).collect()
}

fn path(question: &Question, answer: &Value) -> Path {
    list_of(&answer["path"]).iter().map(|coords| question.cell(&numbers(coords))).collect()
}

fn is_count(value: &Value, expected: usize) -> bool {
    value.as_str() == Some(&expected.to_string())
}

fn find(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let answers = truth.answers(question);
    let answer = ask("find", question, &format!("&seed={}", dice.below(100)));
    if answers.is_empty() {
        demand!(answer["outcome"] == "none", "there is none: {answer}");
        return Ok("none");
    }
    let path = path(question, &answer);
    demand!(answers.contains(&&path), "{:?} would do: {answer}", answers[0]);
    Ok(if truth.admitted(question).is_empty() { "a circuit instead" } else { "found" })
}

/// Whether the measure was refused, as it must be on some boards and may be for some pieces.
fn is_not_measured(question: &Question, name: &str, answer: &Value) -> Result<bool, String> {
    let wraps = question.wraps.contains(&true);
    let is_slope = name.starts_with("slope");
    if (name == "crossings" || is_slope) && !question.is_planar()
        || is_slope && question.has_hexagons()
        || question.is_surface()
        || wraps && question.has(RIDING)
    {
        demand!(answer["error"].is_string(), "it has no such measure: {answer}");
        return Ok(true);
    }
    Ok(wraps && answer["kind"] == "wraps-too-tightly"
        || answer["kind"] == "no-such-slope"
        || answer["kind"] == "no-such-angle")
}

fn best(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let name = dice.pick(&MEASURES);
    let way = dice.pick(&["fewest", "most"]);
    let answer = ask("best", question, &format!("&{way}={name}&seed={}", dice.below(100)));
    if is_not_measured(question, name, &answer)? {
        return Ok("not measured");
    }
    let answers = truth.answers(question);
    let value = |path: &Path| measure(question, path, path.len() > 2 && truth.closes(path), name);
    let values = answers.iter().map(|path| value(path));
    let Some(extreme) = (if way == "most" { values.max() } else { values.min() }) else {
        demand!(answer["outcome"] == "none", "there is none: {answer}");
        return Ok("none");
    };
    let path = path(question, &answer);
    demand!(answers.contains(&&path), "{way} {name}: no answer to it: {answer}");
    let is_right = value(&path) == extreme && answer["value"] == extreme;
    demand!(is_right && answer["proved"] == true, "{way} {name} is {extreme}: {answer}");
    Ok("proved")
}

fn longest(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let is_reversible = question.pieces.len() == 1 && !question.is_one_way();
    let is_uncrossed = question.is_planar()
        && is_reversible
        && question.start.or(question.end).is_none()
        && dice.one_in(2);
    let closed = question.closed;
    let shortest_circuit = question.cells().len().clamp(2, 3);
    let fits = |path: &Path| {
        (!closed || path.len() >= shortest_circuit && truth.closes(path))
            && question.start.is_none_or(|start| path[0] == start)
            && question.end.is_none_or(|end| path[path.len() - 1] == end)
            && (!is_uncrossed || measure(question, path, closed, "crossings") == 0)
    };
    let answer = ask("longest", question, if is_uncrossed { "&uncrossed" } else { "" });
    // The paths are in order of length.
    let Some(longest) = truth.paths.iter().rfind(|path| fits(path)) else {
        demand!(answer["outcome"] == "none", "there is none: {answer}");
        return Ok("none");
    };
    let path = path(question, &answer);
    demand!(truth.paths.contains(&path) && fits(&path), "no answer to it: {answer}");
    let moves = longest.len() - usize::from(!closed);
    let is_right = path.len() == longest.len() && answer["moves"] == moves;
    demand!(
        is_right && answer["proved"] == true,
        "it is {moves}, uncrossed {is_uncrossed}: {answer}"
    );
    Ok("proved")
}
