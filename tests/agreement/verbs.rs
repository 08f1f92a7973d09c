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
    "best: proved",
    "best: none",
    "longest: proved",
    "longest: none",
];

/// A longer list is checked only as far as this.
const MOST_LISTED: usize = 40;
const MOST_TRIED_FOR_WORDS: usize = 2000;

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
    let verbs: [(&str, &str, &Question, Verb); 14] = [
        ("find", "find", question, find),
        ("best", "best", question, best),
        ("count", "count", &counted, count),
        ("list", "list", &counted, list),
        ("shards", "count", &solved, shards),
        ("families", "count", &unclued, families),
        ("tables", "count", &unclued, tables),
        ("range", "count", &unclued, range),
        ("solve", "solve", &solved, solve),
        ("puzzle", "puzzle", &walled, puzzle),
        ("longest", "longest", &ends, longest),
        ("game", "solve", &solved, game),
        ("checkpoint path", "puzzle", &walled, checkpoint_path),
        ("word tour", "puzzle", &walled, word_tour),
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

fn best(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let name = dice.pick(&MEASURES);
    let way = dice.pick(&["fewest", "most"]);
    let answer = ask("best", question, &format!("&{way}={name}&seed={}", dice.below(100)));
    let wraps = question.wraps.contains(&true);
    if name == "crossings" && !question.is_planar()
        || question.is_surface()
        || wraps && question.has(RIDING)
    {
        demand!(answer["error"].is_string(), "it has no such measure: {answer}");
        return Ok("not measured");
    }
    if wraps && answer["kind"] == "wraps-too-tightly" {
        return Ok("not measured");
    }
    let answers = truth.answers(question);
    let value = |path: &Path| measure(question, path, truth.closes(path), name);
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

/// With clues, each numbering counts.
fn diagrams(question: &Question, truth: &Truth) -> usize {
    if question.clues.is_empty() {
        truth.diagrams(question).len()
    } else {
        truth.directed(question)
    }
}

/// An empty count or list of paths must say so if there are circuits, and only then.
fn check_emptiness(question: &Question, truth: &Truth, answer: &Value) -> Outcome {
    let has_circuits = !truth.admitted(&Question { closed: true, ..question.clone() }).is_empty();
    demand!(answer["reason"].is_string(), "no reason: {answer}");
    demand!((answer["kind"] == "only-closed-tours") == has_circuits, "wrong reason: {answer}");
    Ok(if has_circuits { "only circuits" } else { "none" })
}

fn count(question: &Question, truth: &Truth, _: &mut Dice) -> Outcome {
    let expected = diagrams(question, truth);
    let answer = ask("count", question, "");
    demand!(is_count(&answer["count"], expected), "it is {expected}: {answer}");
    let directed = ask("count", question, "&directed");
    let numbered = truth.directed(question);
    demand!(is_count(&directed["count"], numbered), "directed, it is {numbered}: {directed}");
    if expected == 0 { check_emptiness(question, truth, &answer) } else { Ok("some") }
}

fn families(question: &Question, truth: &Truth, _: &mut Dice) -> Outcome {
    let classes = truth.classes(question);
    let answer = ask("count", question, "&geometric");
    demand!(is_count(&answer["count"], classes.len()), "{} distinct: {answer}", classes.len());
    if classes.len() <= MOST_LISTED {
        let answer = ask("list", question, "&geometric");
        let tours = list_of(&answer["tours"]).iter().map(|tour| path(question, tour));
        let listed = Vec::from_iter(tours.map(|path| diagram(question, &path)));
        let has_one = |class: &BTreeSet<_>| listed.iter().any(|each| class.contains(each));
        demand!(listed.len() == classes.len() && classes.iter().all(has_one), "distinct: {answer}");
    }
    if question.symmetry.is_none() {
        let expected =
            truth.classes(&Question { symmetry: Some("half"), ..question.clone() }).len();
        let answer = ask("count", question, "&symmetric");
        demand!(is_count(&answer["count"], expected), "{expected} symmetric: {answer}");
    }
    Ok("agree")
}

fn tables(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    if dice.one_in(2) {
        let free = Question { symmetry: None, ..question.clone() };
        let answer = ask("count", &free, "&by-symmetry");
        let row = &answer["symmetries"][0];
        demand!(is_count(&row["diagrams"], diagrams(&free, truth)), "by symmetry: {answer}");
        for symmetry in ["half", "quarter", "mirror", "eulerian", "bergholtian"] {
            let expected = diagrams(&Question { symmetry: Some(symmetry), ..free.clone() }, truth);
            let is_needless =
                expected == 0 || !free.closed && matches!(symmetry, "bergholtian" | "quarter");
            let is_left_out = row.get(symmetry).is_none() && is_needless;
            demand!(is_left_out || is_count(&row[symmetry], expected), "{symmetry}: {answer}");
        }
        return Ok("agree");
    }
    let answer = ask("count", &Question { start: None, ..question.clone() }, "&by-start");
    for (place, cell) in question.cells().into_iter().enumerate() {
        let expected = truth.admitted(&Question { start: Some(cell), ..question.clone() }).len();
        let count = &answer["starts"][place]["count"];
        demand!(is_count(count, expected), "{expected} from place {place}: {answer}");
    }
    Ok("agree")
}

/// A range takes no condition that names a cell.
fn range(question: &Question, _: &Truth, dice: &mut Dice) -> Outcome {
    let Question { sides, wraps, shape, is_twisted, pieces, euclidean, whirling, .. } =
        question.clone();
    let Question { closed, symmetry, .. } = *question;
    let board = Question { sides, wraps, shape, is_twisted, ..Default::default() };
    let longest = Question { pieces, euclidean, whirling, closed, symmetry, ..board };
    let measures = longest.shape.as_ref().map_or(&longest.sides, |shape| &shape.measures);
    let (&last, across) = measures.split_last().unwrap();
    if !question.holes.is_empty() || !dice.one_in(4) {
        return Ok("not asked");
    }
    let of_length = |n: usize| match &longest.shape {
        Some(shape) => draw::with_shape(&longest, Shape::new(shape.name, &[across, &[n]].concat())),
        None => Question { sides: [across, &[n]].concat(), ..longest.clone() },
    };
    let boards = Vec::from_iter((1..=last).map(of_length));
    let is_unsuited = |board: &Question| {
        board.cells().is_empty() || Truth::of(board).is_some_and(|truth| truth.shares_a_move())
    };
    let query = format!("board={}..{last}&{}", boards[0].board(), longest.conditions());
    let answer = call("count", &query, None);
    if boards.iter().any(|board| is_nonsense(board) || is_unsuited(board)) {
        demand!(answer["error"].is_string(), "did not refuse: {answer}");
        return Ok("refused");
    }
    for (place, board) in boards.iter().enumerate() {
        let Some(truth) = Truth::of(board) else { continue };
        let expected = diagrams(board, &truth);
        let count = &answer["counts"][place]["count"];
        demand!(is_count(count, expected), "{} has {expected}: {answer}", board.board());
    }
    Ok("agrees")
}

fn shards(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let expected = diagrams(question, truth);
    let shards = 1 + dice.below(4);
    let answer = ask("count", question, &format!("&shard=1..{shards}/{shards}"));
    demand!(is_count(&answer["count"], expected), "it is {expected}: {answer}");
    let merged = call("merge", "", answer["text"].as_str());
    demand!(is_count(&merged["count"], expected), "merged, it is {expected}: {merged}");

    // The shards must name the question that they answer.
    let named = merged["question"].as_str().unwrap().replace(" --", "&").replace(' ', "=");
    let again = call("count", &format!("board={named}"), None);
    demand!(is_count(&again["count"], expected), "its shards are of {named}");
    Ok("add up")
}

fn list(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let is_directed = dice.one_in(2);
    let family = if is_directed { "&directed" } else { "" };
    let total = if is_directed { truth.directed(question) } else { diagrams(question, truth) };
    let answer = ask("list", question, &format!("{family}&limit={MOST_LISTED}"));
    let paths = Vec::from_iter(list_of(&answer["tours"]).iter().map(|tour| path(question, tour)));
    demand!(paths.len() == total.min(MOST_LISTED), "there are {total}: {answer}");
    if total == 0 {
        return check_emptiness(question, truth, &answer);
    }
    let admitted = truth.admitted(question);
    demand!(paths.iter().all(|path| admitted.contains(&path)), "a stranger: {answer}");
    let distinct = if is_directed || !question.clues.is_empty() {
        BTreeSet::from_iter(&paths).len()
    } else {
        BTreeSet::from_iter(paths.iter().map(|path| diagram(question, path))).len()
    };
    demand!(distinct == paths.len(), "a tour twice: {answer}");
    let drawn = ask("list", question, &format!("{family}&random&seed={}", dice.below(100)));
    demand!(admitted.contains(&&path(question, &drawn["tours"][0])), "drew a stranger: {drawn}");
    Ok("some")
}

fn solve(question: &Question, truth: &Truth, _: &mut Dice) -> Outcome {
    let admitted = truth.admitted(question);
    let is_unnumbered = question.clues.is_empty()
        && question.start.or(question.end).is_none()
        && question.checkpoints.is_empty()
        && question.letters.is_empty();
    // A loop with no numbers is one solution, from whichever cell and in whichever direction.
    let cells = question.cells().len();
    let directions = if question.is_one_way() { 1 } else { (cells - 1).clamp(1, 2) };
    let numberings = if question.closed && is_unnumbered { cells * directions } else { 1 };
    let solutions = admitted.len() / numberings;
    let answer = ask("solve", question, "&count&limit=3");
    let outcome = ["none", "unique", "several"][solutions.min(2)];
    let is_right = answer["outcome"] == outcome && is_count(&answer["count"], solutions);
    demand!(is_right, "it has {solutions}: {answer}");
    let paths = BTreeSet::from_iter(list_of(&answer["tours"]).iter().map(|t| path(question, t)));
    let are_solutions = paths.iter().all(|path| admitted.contains(&path));
    demand!(are_solutions && paths.len() == solutions.min(3), "its tours: {answer}");
    Ok(outcome)
}

fn puzzle(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let level = dice.pick(&["easy", "easy", "easy", "easy", "easy", "easy", "medium", "hard"]);
    let answer = ask("puzzle", question, &format!("&level={level}&seed={}", dice.below(100)));
    let admitted = truth.admitted(question);
    if admitted.is_empty() {
        demand!(answer["outcome"] == "none", "there is none: {answer}");
        return Ok("none");
    }
    let solution = path(question, &answer);
    demand!(admitted.contains(&&solution), "its solution: {answer}");
    let clue = |clue: &Value| {
        let numbers = numbers(clue);
        (question.cell(&numbers[..numbers.len() - 1]), numbers[numbers.len() - 1])
    };
    let clues = list_of(&answer["clues"]).iter().map(clue).collect();
    let set = Question { clues, start: None, end: None, ..question.clone() };
    demand!(truth.admitted(&set) == [&solution], "it has another solution: {answer}");
    Ok("found")
}

/// Checkpoints and letters are solved, and the other verbs refuse them.
fn game(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let game = draw::game(question, truth, dice);
    let command = dice.pick(&["find", "count", "list", "best", "longest", "puzzle"]);
    let refused = ask(command, &game, if command == "best" { "&most=turns" } else { "" });
    demand!(refused["kind"] == "condition-not-honoured", "{command} took {game}: {refused}");
    if is_nonsense(&game) {
        let answer = ask("solve", &game, "");
        demand!(answer["error"].is_string(), "did not refuse {game}: {answer}");
        return Ok("refused");
    }
    solve(&game, truth, dice).map_err(|fault| format!("as {game}, {fault}"))
}

/// The cell of a clue or a letter, which follows its coordinates.
fn cell_of(question: &Question, entry: &Value) -> usize {
    let coords = &list_of(entry)[..question.sides.len()];
    question.cell(&numbers(&Value::from(coords)))
}

fn checkpoint_path(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let level = dice.pick(&["easy", "easy", "easy", "easy", "medium", "hard"]);
    let kind = dice.pick(&["in-order", "walls"]);
    let answer =
        ask("puzzle", question, &format!("&{kind}&level={level}&seed={}", dice.below(100)));
    let admitted = truth.admitted(question);
    if admitted.is_empty() {
        demand!(answer["outcome"] == "none", "there is none: {answer}");
        return Ok("none");
    }
    let solution = path(question, &answer);
    demand!(admitted.contains(&&solution), "its solution: {answer}");
    let checkpoints =
        list_of(&answer["clues"]).iter().map(|clue| cell_of(question, clue)).collect();
    let wall = |wall: &Value| [0, 1].map(|end| cell_of(question, &wall[end]));
    let avoid = list_of(&answer["walls"]).iter().map(wall).collect();
    let set = Question { checkpoints, avoid, start: None, end: None, ..question.clone() };
    demand!(truth.admitted(&set) == [&solution], "it has another solution: {answer}");
    Ok("found")
}

fn word_tour(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let cells = question.cells();
    let words = Vec::from_iter(cells.iter().map(|_| dice.pick(&['a', 'b', 'é'])));
    let worded = Question { words, ..question.clone() };
    let answer = ask("puzzle", &worded, &format!("&seed={}", dice.below(100)));
    let admitted = truth.admitted(question);
    let routes =
        |letters| truth.admitted(&Question { letters, start: None, end: None, ..worded.clone() });
    if answer["outcome"] == "found" {
        let letter = |entry: &Value| list_of(entry).last()?.as_str()?.chars().next();
        let letters = list_of(&answer["letters"]).iter().filter_map(letter).collect();
        let solution = path(question, &answer);
        demand!(
            admitted.contains(&&solution) && routes(letters) == [&solution],
            "{worded}: {answer}"
        );
        return Ok("found");
    }
    // The manual states this limit, which is met only where there are thousands of tours.
    if answer["kind"] == "no-unique-grid-found" && admitted.len() > MOST_TRIED_FOR_WORDS {
        return Ok("undecided");
    }
    demand!(answer["outcome"] == "none", "{worded} is not decided: {answer}");
    for tour in admitted.iter().take(MOST_LISTED) {
        let letter = |cell| worded.words[tour.iter().position(|other| other == cell).unwrap()];
        let is_ambiguous = routes(cells.iter().map(letter).collect()).len() > 1;
        demand!(is_ambiguous, "{tour:?} would do for {worded}: {answer}");
    }
    Ok(if admitted.is_empty() { "none" } else { "always ambiguous" })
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
