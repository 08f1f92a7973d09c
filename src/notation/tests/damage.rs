//! A random tour is written in any form and dress, and damaged in any one way. The reader may then
//! say "a tour" only if a checker that shares no code with it agrees about the damaged figures.

use crate::board::{Board, Piece};
use crate::notation::{Hints, Reading, read};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use rayon::prelude::*;
use std::collections::BTreeSet;

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|i| items.swap(i, self.below(i + 1)));
    }
}

/// The figures of one rank, cell or move.
type Record = Vec<f64>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Meaning {
    Grid,
    Cells,
    Squares,
    StepThenCell,
    CellThenStep,
    Moves,
    ShuffledMoves,
    Indices,
    Successors,
}

/// A text's opening, a record with `@` for each figure (`&` for a file's letter, `%` for the record's
/// number, `*` for all figures with what follows it between them), the joint and the ending.
type Dress = (Meaning, [&'static str; 4]);

const DRESSES: &[Dress] = {
    use Meaning::*;
    &[
        (Grid, ["", "* ", "\n", "\n"]),
        (Grid, ["", "*,", "\r\n", ""]),
        (Grid, ["", "*\t", "\n", "\n"]),
        (Grid, ["Size? 5\nSolution 1:\n", "* ", "\n\n", "\n\nFound in 0.25 s\n"]),
        (Grid, ["[", "[*,]", ",\n ", "]\n"]),
        (Grid, ["{\"n\": 3, \"board\": [", "[*,]", ",", "], \"ms\": 12}"]),
        (Grid, ["", "|*||", "\n", "\n"]),
        (Grid, ["", "Row %: * ", "\n", "\n"]),
        (Grid, ["\\begin{tabular}{c}\n", "*& \\\\", "\n", "\n\\end{tabular}"]),
        (Cells, ["[", "(@, @)", ", ", "]\n"]),
        (Cells, ["", "(@,@)", " -> ", ""]),
        (Cells, ["", "@ @", "\n", "\n"]),
        (Cells, ["", "@,@", " ", "\n"]),
        (Cells, ["row,col\n", "@,@", "\n", "\n"]),
        (Cells, ["Searching...\n", "Move %: row @, col @", "\n", "\nDone in 3 ms\n"]),
        (Cells, ["{\"result\": {\"ok\": true, \"route\": [", "[@, @]", ", ", "]}}"]),
        (Cells, ["{\"path\": [\n", " {\"x\": @,\n  \"y\": @}", ",\n", "\n]}\n"]),
        (Squares, ["", "&@", " ", "\n"]),
        (Squares, ["", "&@", "\n", "\n"]),
        (Squares, ["", "%. N&@", " ", " *\n"]),
        (Squares, ["[", "\"&@\"", ", ", "]"]),
        (StepThenCell, ["", "@,@,@", "\n", "\n"]),
        (StepThenCell, ["step;row;col\n", "@;@;@", "\n", "\n"]),
        (StepThenCell, ["", "@: (@, @)", "\n", "\n"]),
        (StepThenCell, ["[", "{\"step\": @, \"row\": @, \"col\": @}", ", ", "]"]),
        (CellThenStep, ["", "Square @,@ was reached on turn @", "\n", "\n"]),
        (CellThenStep, ["", "@ @ @", "\n", "\n"]),
        (CellThenStep, ["Answer: 1\n", "at(@,@,@)", " ", "\nSATISFIABLE\n"]),
        (Moves, ["", "(@,@) -> (@,@)", "\n", "\n"]),
        (Moves, ["", "hop(@,@,@,@).", " ", "\n"]),
        (Moves, ["r,c,to_r,to_c\n", "@,@,@,@", "\n", "\n"]),
        (ShuffledMoves, ["Answer: 1\n", "arc(@,@,@,@)", " ", "\n"]),
        (ShuffledMoves, ["{\"edges\": [", "[[@, @], [@, @]]", ", ", "]}"]),
        (ShuffledMoves, ["digraph {\n", "\"@,@\" -> \"@,@\";", "\n", "\n}\n"]),
        (Indices, ["", "@", " -> ", "\n"]),
        (Indices, ["[", "@", ", ", "]"]),
        (Indices, ["NAME : a.tour\nTYPE : TOUR\nTOUR_SECTION\n", "@", "\n", "\n-1\nEOF\n"]),
        (Successors, ["next = [", "@", ", ", "];\n"]),
    ]
};

/// Ranks, files and leaps.
type Problem = (i64, i64, &'static [(i64, i64)]);

const KNIGHT: &[(i64, i64)] = &[(1, 2)];
const PROBLEMS: [Problem; 10] = [
    (3, 4, KNIGHT),
    (4, 5, KNIGHT),
    (5, 5, KNIGHT),
    (7, 3, KNIGHT),
    (5, 6, KNIGHT),
    (6, 6, KNIGHT),
    (8, 8, KNIGHT),
    (8, 8, KNIGHT),
    (9, 12, KNIGHT),
    (6, 5, &[(0, 1), (1, 1)]),
];

fn is_leap(leaps: &[(i64, i64)], from: [i64; 2], to: [i64; 2]) -> bool {
    let [a, b] = [0, 1].map(|axis| (from[axis] - to[axis]).abs());
    leaps.contains(&(a.min(b), a.max(b)))
}

/// By Warnsdorff's rule with random ties, tried until it succeeds.
fn random_tour(dice: &mut Dice, (ranks, files, leaps): Problem) -> Vec<[i64; 2]> {
    loop {
        let mut free = vec![true; (ranks * files) as usize];
        let onward = |[y, x]: [i64; 2], free: &[bool]| {
            let near = (y - 2..=y + 2).flat_map(|y| (x - 2..=x + 2).map(move |x| [y, x]));
            let on_board = near.filter(|[y, x]| (0..ranks).contains(y) && (0..files).contains(x));
            let is_open = |to: &[i64; 2]| free[(to[0] * files + to[1]) as usize];
            Vec::from_iter(on_board.filter(|&to| is_leap(leaps, [y, x], to)).filter(is_open))
        };
        let mut next = Some([ranks, files].map(|side| dice.below(side as usize) as i64));
        let mut path = Vec::new();
        while let Some(cell) = next {
            path.push(cell);
            free[(cell[0] * files + cell[1]) as usize] = false;
            let mut exits = onward(cell, &free);
            dice.shuffle(&mut exits);
            next = exits.into_iter().min_by_key(|&exit| onward(exit, &free).len());
        }
        if path.len() == free.len() {
            return path;
        }
    }
}

fn records(
    dice: &mut Dice,
    meaning: Meaning,
    path: &[[i64; 2]],
    [ranks, files]: [i64; 2],
) -> Vec<Record> {
    let base = dice.below(2) as i64;
    let first = dice.below(2) as i64;
    let step = |cell: [i64; 2]| path.iter().position(|&other| other == cell).unwrap() as i64;
    let index = |[y, x]: [i64; 2]| y * files + x + base;
    let board = (0..ranks).flat_map(|y| (0..files).map(move |x| [y, x]));
    let moves = path.windows(2).map(|m| Vec::from_iter(m.concat().iter().map(|x| x + base)));
    let mut records: Vec<Vec<i64>> = match meaning {
        Meaning::Grid => {
            (0..ranks).map(|y| (0..files).map(|x| step([y, x]) + first).collect()).collect()
        }
        Meaning::Cells => path.iter().map(|[y, x]| vec![y + base, x + base]).collect(),
        Meaning::Squares => path.iter().map(|[y, x]| vec![*x, ranks - y]).collect(),
        Meaning::StepThenCell => {
            (first..).zip(path).map(|(i, [y, x])| vec![i, y + base, x + base]).collect()
        }
        Meaning::CellThenStep => {
            board.map(|[y, x]| vec![y + base, x + base, step([y, x]) + first]).collect()
        }
        Meaning::Moves | Meaning::ShuffledMoves => moves.collect(),
        Meaning::Indices => path.iter().map(|&cell| vec![index(cell)]).collect(),
        Meaning::Successors => {
            let next = |cell| path.get(step(cell) as usize + 1).map_or(-1, |&next| index(next));
            board.map(|cell| vec![next(cell)]).collect()
        }
    };
    if meaning == Meaning::ShuffledMoves {
        dice.shuffle(&mut records);
    }
    records.into_iter().map(|record| record.into_iter().map(|x| x as f64).collect()).collect()
}

/// The text, and where in it each record's last figure ends.
fn text(records: &[Record], [opening, pattern, joint, ending]: [&str; 4]) -> (String, Vec<usize>) {
    let mut text = opening.to_owned();
    let mut ends = Vec::new();
    for (i, record) in records.iter().enumerate() {
        text += if i > 0 { joint } else { "" };
        let mut figures = record.iter();
        let mut marks = pattern.chars();
        let mut end = text.len();
        while let Some(mark) = marks.next() {
            match mark {
                '@' => text.extend(figures.next().map(f64::to_string)),
                '&' => text.extend(figures.next().map(|&file| char::from(b'a' + file as u8))),
                '%' => text += &(i + 1).to_string(),
                '*' => {
                    let between = marks.next().unwrap().to_string();
                    text += &Vec::from_iter(record.iter().map(f64::to_string)).join(&between);
                }
                _ => text.push(mark),
            }
            end = if matches!(mark, '@' | '*') { text.len() } else { end };
        }
        ends.push(end);
    }
    (text + ending, ends)
}

const DAMAGES: [&str; 9] =
    ["sign", "fraction", "off", "swap", "swap figures", "repeat", "copy", "omission", "cut"];

fn damage(dice: &mut Dice, how: &str, records: &mut Vec<Record>, meaning: Meaning) {
    // The ends are where a reader is most tempted to drop something.
    let last = records.len() - 1;
    let anywhere = dice.below(last + 1);
    let i = dice.pick(&[0, last, anywhere, anywhere]);
    let j = dice.below(last + 1);
    let x = if meaning == Meaning::Squares { 1 } else { dice.below(records[i].len()) };
    let greatest = records.iter().map(|record| record[x]).fold(0.0, f64::max);
    match how {
        "sign" => records[i][x] = -records[i][x].max(1.0),
        "fraction" => records[i][x] += 0.5,
        "off" => records[i][x] = dice.pick(&[greatest + 1.0, greatest + 2.0, 99.0, 1e12, 0.0]),
        "swap" => records.swap(i, j),
        "swap figures" => (records[i][x], records[j][x]) = (records[j][x], records[i][x]),
        "repeat" => records.insert(dice.pick(&[i, j, last + 1]), records[i].clone()),
        "copy" => records[i][x] = records[j][x],
        "omission" if meaning == Meaning::Grid && j.is_multiple_of(2) => _ = records[i].remove(x),
        "omission" => _ = records.remove(i),
        _ => {}
    }
}

/// The cells in order, if the figures name a route at all.
fn route_of(
    records: &[Record],
    meaning: Meaning,
    base: i64,
    [ranks, files]: [i64; 2],
) -> Option<Vec<[i64; 2]>> {
    let whole =
        |record: &Record| record.iter().map(|&x| (x.fract() == 0.0).then_some(x as i64)).collect();
    let records: Vec<Vec<i64>> = records.iter().map(whole).collect::<Option<_>>()?;
    let cell = |pair: &[i64]| [pair[0] - base, pair[1] - base];
    let indexed = |index: i64| [(index - base).div_euclid(files), (index - base).rem_euclid(files)];
    let by_step = |mut cells: Vec<(i64, [i64; 2])>| {
        cells.sort_unstable();
        let counts =
            cells.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0) && cells.first()?.0 >= 0;
        counts.then(|| cells.iter().map(|cell| cell.1).collect())
    };
    let joined = |mut moves: Vec<[[i64; 2]; 2]>| {
        let start =
            moves.iter().find(|m| moves.iter().all(|other| other[1] != m[0])).or(moves.first())?[0];
        let mut path = vec![start];
        while let Some(next) = moves.iter().position(|m| m[0] == path[path.len() - 1]) {
            path.push(moves.remove(next)[1]);
        }
        moves.is_empty().then_some(path)
    };
    let each = records.iter();
    match meaning {
        Meaning::Grid => {
            let rank = |(y, rank): (i64, &Vec<i64>)| {
                Vec::from_iter((0..).zip(rank).map(|(x, &n)| (n, [y, x])))
            };
            by_step((0..).zip(each).flat_map(rank).collect())
        }
        Meaning::Cells => Some(each.map(|record| cell(record)).collect()),
        Meaning::Squares => {
            Some(each.map(|record| [ranks - 1 + base - record[1], record[0]]).collect())
        }
        Meaning::StepThenCell => {
            by_step(each.map(|record| (record[0], cell(&record[1..]))).collect())
        }
        Meaning::CellThenStep => by_step(each.map(|record| (record[2], cell(record))).collect()),
        Meaning::Moves | Meaning::ShuffledMoves => {
            joined(each.map(|m| [cell(m), cell(&m[2..])]).collect())
        }
        Meaning::Indices => Some(each.map(|record| indexed(record[0])).collect()),
        Meaning::Successors => {
            let moves =
                (base..).zip(each).filter(|(from, to)| ![-1, base - 1, *from].contains(&to[0]));
            let moves = moves.map(|(from, to)| [indexed(from), indexed(to[0])]).collect();
            joined(moves).filter(|_| records.len() as i64 == ranks * files)
        }
    }
}

/// Whether the figures are a tour of the board and by the piece that the reading names.
fn agrees(records: &[Record], meaning: Meaning, board: &Board, piece: &Piece) -> bool {
    let &[ranks, files] = board.sides() else { return false };
    let sides = [ranks, files].map(i64::from);
    let leaps = Vec::from_iter(piece.leaps().iter().map(|&(a, b)| (a.into(), b.into())));
    let is_tour = |mut path: Vec<[i64; 2]>| {
        let legal = path.windows(2).all(|step| is_leap(&leaps, step[0], step[1]));
        if path.len() > 2 && path.first() == path.last() {
            path.pop();
        }
        let on_board =
            path.iter().all(|cell| (0..2).all(|axis| (0..sides[axis]).contains(&cell[axis])));
        let size = (ranks * files) as usize;
        legal && on_board && path.len() == size && BTreeSet::from_iter(&path).len() == size
    };
    board.is_plain()
        && (0..2).filter_map(|base| route_of(records, meaning, base, sides)).any(is_tour)
}

/// What is wrong with the reader in this case, if anything; else whether it said "a tour".
fn case(seed: u64) -> Result<bool, String> {
    let mut dice = Dice::new(seed);
    let problem = dice.pick(&PROBLEMS);
    let (meaning, dress) = dice.pick(DRESSES);
    let path = random_tour(&mut dice, problem);
    let mut records = records(&mut dice, meaning, &path, [problem.0, problem.1]);
    // Bare indices tell their board only by a simple leaper's moves.
    let is_indexed = matches!(meaning, Meaning::Indices | Meaning::Successors);
    let sound = text(&records, dress).0;
    let cells = Vec::from_iter(path.iter().map(|[y, x]| (y * problem.1 + x) as u32));
    match read(sound.as_bytes(), &Hints::default()).as_deref() {
        Ok([Reading { route, flaw: None, .. }]) if route.cells == cells => {}
        // A king that hardly ever steps diagonally is taken for a wazir that slips.
        Ok([Reading { route, .. }]) if route.piece.leaps() == [(0, 1)] && problem.2 != KNIGHT => {}
        _ if is_indexed && problem.2 != KNIGHT => {}
        Err(error) if is_indexed && cells.len() < 25 && error.kind().starts_with("numbers-") => {}
        other => return Err(format!("seed {seed}: misread\n{sound}\n{:?}", other.map(verdicts))),
    }
    let how = dice.pick(&DAMAGES);
    damage(&mut dice, how, &mut records, meaning);
    let (mut damaged, ends) = text(&records, dress);
    if how == "cut" {
        let lost = dice.pick(&[8, 40, damaged.len()]).min(damaged.len());
        damaged.truncate(damaged.len() - 1 - dice.below(lost));
        records.truncate(
            ends.partition_point(|&end| end <= damaged.len() + usize::from(damaged.ends_with('-'))),
        );
    }
    match read(damaged.as_bytes(), &Hints::default()).as_deref() {
        Ok(all) if all.iter().all(|reading| reading.flaw.is_none()) => {
            let is_right = matches!(all, [Reading { route, .. }] if agrees(&records, meaning, &route.board, &route.piece));
            is_right
                .then_some(true)
                .ok_or(format!("seed {seed}: {how}\n{damaged}\n{:?}", verdicts(all)))
        }
        _ => Ok(false),
    }
}

fn verdicts(readings: &[Reading]) -> Vec<String> {
    readings.iter().map(|reading| format!("{} {}", reading.how_text(), reading.verdict())).collect()
}

fn run(cases: u64) {
    let outcomes = Vec::from_par_iter((0..cases).into_par_iter().map(case));
    let failures = Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.clone().err()));
    let tours = outcomes.iter().filter(|outcome| **outcome == Ok(true)).count();
    println!("{cases} cases: {tours} still tours, {} failures", failures.len());
    assert!(failures.is_empty(), "{}", failures[..failures.len().min(12)].join("\n\n"));
    assert!(tours > 0 && tours < outcomes.len() / 4);
}

#[test]
fn no_damage_earns_a_false_tick() {
    run(10_000);
}

#[test]
#[ignore = "long"]
fn no_damage_earns_a_false_tick_in_a_million_cases() {
    run(1_000_000);
}
