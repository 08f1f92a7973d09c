//! The measures of a path, from its cells' coordinates.

use crate::brute::steps;
use crate::question::{Cell, Move, Question};

pub const MEASURES: [&str; 12] = [
    "crossings",
    "crossings",
    "turns",
    "acute",
    "right",
    "obtuse",
    "straight",
    "wide",
    "90",
    "slope:0",
    "slope:1/2",
    "slope:-1",
];

/// Over a join, a move takes the shorter way.
fn vector(question: &Question, [from, to]: Move) -> Vec<i32> {
    let [from, mut to] = [from, to].map(|cell| question.coords(cell));
    if question.has_hexagons() {
        // These three are the same length in every direction.
        let [row, column] = [0, 1].map(|axis| to[axis] as i32 - from[axis] as i32);
        return vec![row, column, -row - column];
    }
    if question.is_twisted && 2 * from[1].abs_diff(to[1]) > question.sides[1] {
        to[0] = question.sides[0] - 1 - to[0];
    }
    let along = |axis: usize| {
        let side = question.sides[axis] as i32;
        let gap = to[axis] as i32 - from[axis] as i32;
        if question.wraps[axis] && 2 * gap.abs() > side { gap - side * gap.signum() } else { gap }
    };
    (0..from.len()).map(along).collect()
}

fn crosses(question: &Question, one: Move, other: Move) -> bool {
    let straddles = |line: Move, ends: Move| {
        let along = vector(question, line);
        let [a, b] = ends.map(|end| vector(question, [line[0], end]));
        (along[0] * a[1] - along[1] * a[0]) * (along[0] * b[1] - along[1] * b[0]) < 0
    };
    straddles(one, other) && straddles(other, one)
}

/// Whether the measure is a slope, and the move has it. Rows go downwards.
pub fn counts_move(question: &Question, step: Move, name: &str) -> bool {
    let Some(slope) = name.strip_prefix("slope:") else { return false };
    let (rise, run) = slope.split_once('/').unwrap_or((slope, "1"));
    let [down, right] = vector(question, step)[..] else { return false };
    -down * run.parse::<i32>().unwrap() == right * rise.parse::<i32>().unwrap()
}

pub fn measure(question: &Question, path: &[Cell], is_circuit: bool, name: &str) -> usize {
    let moves = Vec::from_iter(steps(path, is_circuit));
    if name.starts_with("slope") {
        return moves.iter().filter(|&&step| counts_move(question, step, name)).count();
    }
    if name == "crossings" {
        let crossings =
            |i: usize| moves[..i].iter().filter(|&&m| crosses(question, m, moves[i])).count();
        return (0..moves.len()).map(crossings).sum();
    }
    let counts = |&i: &usize| {
        let [before, here] = moves[(i + moves.len() - 1) % moves.len()];
        let back = vector(question, [here, before]);
        let forth = vector(question, moves[i]);
        let dot = |a: &[i32], b: &[i32]| a.iter().zip(b).map(|(x, y)| x * y).sum::<i32>();
        let cosine = dot(&back, &forth);
        let is_straight = cosine < 0 && cosine * cosine == dot(&back, &back) * dot(&forth, &forth);
        match name {
            "turns" => !is_straight,
            "acute" => cosine > 0,
            "right" | "90" => cosine == 0,
            "obtuse" => cosine < 0 && !is_straight,
            "straight" => is_straight,
            _ => cosine < 0,
        }
    };
    (usize::from(!is_circuit)..moves.len()).filter(counts).count()
}
