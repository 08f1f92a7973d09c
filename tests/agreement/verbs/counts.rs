//! What the verbs that count and list must answer.

use super::*;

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

pub fn count(question: &Question, truth: &Truth, _: &mut Dice) -> Outcome {
    let expected = diagrams(question, truth);
    let answer = ask("count", question, "");
    demand!(is_count(&answer["count"], expected), "it is {expected}: {answer}");
    let directed = ask("count", question, "&directed");
    let numbered = truth.directed(question);
    demand!(is_count(&directed["count"], numbered), "directed, it is {numbered}: {directed}");
    if expected == 0 { check_emptiness(question, truth, &answer) } else { Ok("some") }
}

pub fn families(question: &Question, truth: &Truth, _: &mut Dice) -> Outcome {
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

pub fn tables(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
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
pub fn range(question: &Question, _: &Truth, dice: &mut Dice) -> Outcome {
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

pub fn shards(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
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

pub fn list(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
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
