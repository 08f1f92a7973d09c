//! What the verbs that solve and set puzzles must answer.

use super::*;

const MOST_TRIED_FOR_WORDS: usize = 2000;

pub fn solve(question: &Question, truth: &Truth, _: &mut Dice) -> Outcome {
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

pub fn puzzle(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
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
pub fn game(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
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

pub fn checkpoint_path(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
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

pub fn word_tour(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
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
