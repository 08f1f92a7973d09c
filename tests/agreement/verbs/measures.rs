//! Counts by a measure, lists in its order, and its value as a condition of the other verbs.

use super::*;
use crate::brute::Diagram;
use std::collections::BTreeMap;

pub fn measures(question: &Question, truth: &Truth, dice: &mut Dice) -> Outcome {
    let mut question = question.clone();
    // The second measure is counted among the tours that have a value of the first.
    for _ in 0..1 + dice.below(2) {
        let name = dice.pick(&MEASURES);
        let answer = ask("count", &question, &format!("&by={name}"));
        if is_not_measured(&question, name, &answer)? {
            continue;
        }
        let values = values(&question, truth, name);
        demand!(bars(&answer) == tallied(&values), "by {name}, they are {values:?}: {answer}");
        sorted(&question, name, values.clone(), dice)?;
        if question.clues.is_empty() && !name.starts_with("slope") {
            distinct(&question, truth, name)?;
        }
        let is_any = values.is_empty() || dice.one_in(4);
        question.with.push((name, if is_any { dice.below(8) } else { dice.pick(&values) }));
    }
    if question.with.is_empty() {
        return Ok("not measured");
    }
    let unclued = Question { clues: Vec::new(), ..question.clone() };
    let verbs: [(&Question, Verb); 5] = [
        (&question, find),
        (&question, counts::count),
        (&question, counts::list),
        (&unclued, counts::families),
        (&unclued, counts::tables),
    ];
    for (question, verb) in verbs {
        verb(question, truth, dice)
            .map_err(|fault| format!("with {:?}: {fault}", question.with))?;
    }
    Ok(if truth.admitted(&question).is_empty() { "none" } else { "some" })
}

fn by_diagram(question: &Question, truth: &Truth, name: &str) -> BTreeMap<Diagram, usize> {
    let valued = |path| (diagram(question, path), measure(question, path, question.closed, name));
    truth.admitted(question).into_iter().map(|path| valued(&path[..])).collect()
}

/// Of each tour that is counted. With clues, that is each numbering.
fn values(question: &Question, truth: &Truth, name: &str) -> Vec<usize> {
    if question.clues.is_empty() {
        return by_diagram(question, truth, name).into_values().collect();
    }
    let paths = truth.admitted(question).into_iter();
    paths.map(|path| measure(question, path, question.closed, name)).collect()
}

fn tallied(values: &[usize]) -> Option<Vec<(usize, String)>> {
    let count = |value| values.iter().filter(|&&other| other == value).count().to_string();
    Some(BTreeSet::from_iter(values).into_iter().map(|&value| (value, count(value))).collect())
}

fn bars(answer: &Value) -> Option<Vec<(usize, String)>> {
    let bar = |bar: &Value| Some((bar["value"].as_u64()? as usize, bar["count"].as_str()?.into()));
    answer["by"].as_array()?.iter().map(bar).collect()
}

fn distinct(question: &Question, truth: &Truth, name: &str) -> Outcome {
    let value = by_diagram(question, truth, name);
    let classes = truth.classes(question);
    let values = Vec::from_iter(classes.iter().map(|class| value[class.first().unwrap()]));
    let answer = ask("count", question, &format!("&by={name}&geometric"));
    demand!(bars(&answer) == tallied(&values), "distinct by {name}: {values:?}: {answer}");
    Ok("agree")
}

fn sorted(question: &Question, name: &str, mut values: Vec<usize>, dice: &mut Dice) -> Outcome {
    let sign = dice.pick(&["", "-"]);
    values.sort();
    if sign == "-" {
        values.reverse();
    }
    let first = dice.below(values.len().max(1));
    let options = format!("&sort={sign}{name}&from={}&limit={MOST_LISTED}", first + 1);
    let answer = ask("list", question, &options);
    let paths = Vec::from_iter(list_of(&answer["tours"]).iter().map(|tour| path(question, tour)));
    let listed = paths.iter().map(|path| measure(question, path, question.closed, name));
    let expected = values[first..].iter().copied().take(MOST_LISTED);
    demand!(answer["tours"].is_array() && listed.eq(expected), "{options}: {values:?}: {answer}");
    demand!(BTreeSet::from_iter(&paths).len() == paths.len(), "{options}: a tour twice: {answer}");
    Ok("agree")
}
