//! A random puzzle is written in any form and dress. It must be read as what it is, or refused for
//! a doubt that its text really leaves. Damaged in any one way, it must be refused, or read as just
//! what the damaged text says: never as a board that a plain model of the text does not have.

use super::damage::Dice;
use crate::notation::{Clues, Hints, read_clues};
use rayon::prelude::*;

#[derive(Clone, Debug, PartialEq)]
enum Square {
    Clue(usize),
    Blank,
    Hole,
    /// Damage, which is none of these.
    Junk(String),
}

type Grid = Vec<Vec<Square>>;

/// What comes before a rank's cells (`%` is its number), between them and after them; what stands
/// between two ranks, and round them all; the width of a cell; and the blanks and holes that suit.
struct Dress {
    rank: [&'static str; 3],
    joint: &'static str,
    round: [&'static str; 2],
    width: usize,
    marks: &'static [[&'static str; 2]],
}

const SPACED: &[[&str; 2]] = &[
    [".", "#"],
    ["-", "X"],
    ["0", "x"],
    ["_", "#"],
    ["?", "■"],
    ["-1", "0"],
    ["0", "-1"],
    ["__", "."],
];
const DELIMITED: &[[&str; 2]] = &[["", "#"], ["0", "X"], [".", "#"], ["NA", "X"], ["0", "-1"]];
const BOXED: &[[&str; 2]] = &[["", "##"], ["", "X"]];
const CODED: &[[&str; 2]] = &[["0", "-1"], ["null", "0"], ["-1", "0"]];

const fn dress(
    rank: [&'static str; 3],
    joint: &'static str,
    round: [&'static str; 2],
    width: usize,
    marks: &'static [[&'static str; 2]],
) -> Dress {
    Dress { rank, joint, round, width, marks }
}

const DRESSES: [Dress; 16] = [
    dress(["", " ", ""], "\n", ["", "\n"], 0, SPACED),
    dress(["", " ", ""], "\n", ["", ""], 3, SPACED),
    dress(["", " ", ""], "\r\n\r\n", ["", "\r\n"], 2, SPACED),
    dress(["Row %: ", " ", ""], "\n", ["", "\n"], 2, SPACED),
    dress(["", "\t", ""], "\n", ["", "\n"], 0, DELIMITED),
    dress(["", ",", ""], "\r\n", ["", "\r\n"], 0, DELIMITED),
    dress(["\"", "\";\"", "\""], "\n", ["", "\n"], 0, DELIMITED),
    dress(["|", " |", " |"], "\n+----+----+\n", ["+----+----+\n", "\n+----+----+\n"], 3, BOXED),
    dress(["│", "│", "│"], "\n├──┼──┤\n", ["┌──┬──┐\n", "\n└──┴──┘\n"], 2, BOXED),
    dress(["|  |\n|", "|", "|\n|  |"], "\n-------\n", ["-------\n", "\n-------\n"], 3, BOXED),
    dress(["|", "|", "|"], "\n", ["", "\n"], 0, BOXED),
    dress(["[", ", ", "]"], ",\n ", ["[", "]\n"], 0, CODED),
    dress(["[", ",", "]"], ",", ["{\"grid\": [", "]}"], 0, CODED),
    dress(["{", ",", "}"], ",\n", ["int b2[][] = {\n", "\n};\n"], 2, CODED),
    dress(["", ", ", ""], "\n|", ["given = [|", " |];\n"], 0, &[["0", "-1"], ["_", "0"]]),
    dress(["<tr><td>", "</td><td>", "</td></tr>"], "\n", ["<table>\n", "\n</table>"], 0, BOXED),
];

/// `R` and `F` are the numbers of ranks and files.
const HEADS: [&str; 6] =
    ["", "", "R F\n", "A puzzle, RxF\n", "rows = R\ncols = F\n\n", "Puzzle no. 7\n\n"];

fn random_grid(dice: &mut Dice) -> Grid {
    let [ranks, files] = [0; 2].map(|_| 3 + dice.below(6));
    let mut squares = vec![Square::Blank; ranks * files];
    let holes = dice.pick(&[0, 0, 1, 2, 3]);
    let cells = squares.len() - holes;
    let mut numbers = Vec::from_iter(1..cells);
    dice.shuffle(&mut numbers);
    numbers.insert(0, cells);
    let clues = numbers.iter().skip(dice.below(2)).take(1 + dice.below(cells / 2));
    let marked = clues.map(|&number| Square::Clue(number)).chain(vec![Square::Hole; holes]);
    squares.iter_mut().zip(marked).for_each(|(square, mark)| *square = mark);
    dice.shuffle(&mut squares);
    squares.chunks(files).map(Vec::from).collect()
}

fn text(head: &str, grid: &Grid, dress: &Dress, [blank, hole]: [&str; 2]) -> String {
    let [before, between, after] = dress.rank;
    let cell = |square: &Square| {
        let written = match square {
            Square::Clue(number) => &number.to_string(),
            Square::Blank => blank,
            Square::Hole => hole,
            Square::Junk(junk) => junk,
        };
        format!("{written:>0$}", dress.width)
    };
    let rank = |(y, rank): (usize, &Vec<Square>)| {
        let cells = Vec::from_iter(rank.iter().map(cell)).join(between);
        format!("{}{cells}{after}", before.replace('%', &y.to_string()))
    };
    let ranks = Vec::from_iter((1..).zip(grid).map(rank)).join(dress.joint);
    format!("{head}{}{ranks}{}", dress.round[0], dress.round[1])
}

const DAMAGES: [&str; 9] = [
    "lost cell",
    "extra cell",
    "lost rank",
    "repeated rank",
    "joined ranks",
    "typo",
    "touch",
    "word",
    "stray line",
];

fn damage(dice: &mut Dice, how: &str, grid: &mut Grid) {
    let last = grid.len() - 1;
    let anywhere = dice.below(last + 1);
    let y = dice.pick(&[0, last, anywhere]);
    let anywhere = dice.below(grid[y].len());
    let x = dice.pick(&[0, grid[y].len() - 1, anywhere]);
    let number = 2 + dice.below(40);
    match how {
        "lost cell" => _ = grid[y].remove(x),
        "extra cell" => {
            grid[y].insert(x, [Square::Blank, Square::Clue(number)][dice.below(2)].clone())
        }
        "lost rank" => _ = grid.remove(y),
        "repeated rank" => grid.insert(y, grid[y].clone()),
        "joined ranks" => {
            let rank = grid.remove(y.max(1));
            grid[y.max(1) - 1].extend(rank);
        }
        "typo" => grid[y][x] = Square::Clue(number),
        "touch" => {
            let touched = dice.pick(&["@½", "-@", "@.5", "<@", "@%", "\u{fffd}@", "@?", "@kg"]);
            grid[y][x] = Square::Junk(touched.replace('@', &number.to_string()));
        }
        "word" => grid[y][x] = Square::Junk(dice.pick(&["oops", "l2", "A", "TODO"]).into()),
        _ => grid.insert(y, vec![Square::Junk(dice.pick(&["H,C,4,4", "hex", "2 9"]).into())]),
    }
}

/// The board and the clues that were read.
fn grid_of(clues: &Clues) -> Grid {
    let square = |cell: u32| match clues.entries.iter().find(|entry| entry.cell == cell) {
        Some(entry) => Square::Clue(entry.number as usize),
        None if clues.board.is_hole(cell) => Square::Hole,
        None => Square::Blank,
    };
    let squares = Vec::from_iter((0..clues.board.size()).map(square));
    squares.chunks(*clues.board.sides().last().unwrap() as usize).map(Vec::from).collect()
}

fn read(text: &str) -> Result<(Grid, String), &'static str> {
    let clues = read_clues(text.as_bytes(), &Hints::default()).map_err(|error| error.kind())?;
    let puzzle = clues.puzzle().map_err(|error| error.kind())?;
    Ok((grid_of(&clues), clues.how_text(&puzzle.route(Vec::new()))))
}

/// Whether the two differ only in which of their cells without a clue are holes.
fn has_same_clues(read: &Grid, grid: &Grid) -> bool {
    let clues = |grid: &Grid| {
        let unmarked =
            |square: &Square| if *square == Square::Hole { Square::Blank } else { square.clone() };
        Vec::from_iter(grid.iter().map(|rank| Vec::from_iter(rank.iter().map(unmarked))))
    };
    clues(read) == clues(grid)
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    /// Even the sound text could be read in two ways.
    Doubtful,
    Refused,
    /// The damaged text is a sound one of another puzzle.
    ReadAsWritten,
    /// It was read otherwise, and the answer says which decision did that.
    Said,
}

fn case(seed: u64) -> Result<Fate, String> {
    let dice = &mut Dice::new(seed);
    let mut grid = random_grid(dice);
    let dress = &DRESSES[dice.below(DRESSES.len())];
    let marks = dice.pick(dress.marks);
    let head = dice.pick(&HEADS);
    let is_sized = head.contains('R');
    let head = head.replace('R', &grid.len().to_string()).replace('F', &grid[0].len().to_string());
    let sides = [grid.len(), grid[0].len()];
    let sound = text(&head, &grid, dress, marks);
    let has_usual_holes = !["0", "-1", "."].contains(&marks[1]);
    // Other holes are known only by the highest clue, and a lone 0 may be a first clue.
    let is_said = |read: &Grid, grid: &Grid, how: &str| {
        let is_settled =
            !has_usual_holes && has_same_clues(read, grid) && how.contains("Only this reading");
        let has_its_sides = (read.len(), read[0].len()) == (grid.len(), grid[0].len());
        is_settled
            || (has_its_sides && how.contains("numbered from 0"))
            || how.contains("Left out beside it")
    };
    match read(&sound) {
        Ok((read, _)) if read == grid => {}
        Ok((read, how)) if is_said(&read, &grid, &how) => return Ok(Fate::Doubtful),
        Err("marks-ambiguous" | "clue-out-of-range") if !has_usual_holes => {
            return Ok(Fate::Doubtful);
        }
        Err("board-ambiguous") if marks[0].is_empty() && !is_sized => return Ok(Fate::Doubtful),
        other => {
            return Err(format!("seed {seed}: misread {sound:?}\n{:?}", other.map(|read| read.1)));
        }
    }
    let how = dice.pick(&DAMAGES);
    damage(dice, how, &mut grid);
    let damaged = text(&head, &grid, dress, marks);
    // In MiniZinc that opens a comment.
    let damaged = if damaged.contains("[|") { damaged.replace('%', "½") } else { damaged };
    let Ok((read, said)) = read(&damaged) else { return Ok(Fate::Refused) };
    let [ranks, files] = [read.len(), read[0].len()];
    // An empty row is the same with a delimiter more or less.
    for rank in grid.iter_mut().filter(|rank| rank.len().abs_diff(files) == 1) {
        if marks[0].is_empty() && rank.iter().all(|square| *square == Square::Blank) {
            *rank = vec![Square::Blank; files];
        }
    }
    let breaks_size = is_sized && [ranks, files] != sides && [files, ranks] != sides;
    let is_junk = |rank: &Vec<Square>| rank.iter().any(|square| matches!(square, Square::Junk(_)));
    let sound_ranks = Vec::from_iter(grid.iter().filter(|rank| !is_junk(rank)).cloned());
    if !breaks_size && read == grid {
        Ok(Fate::ReadAsWritten)
    } else if !breaks_size
        && (is_said(&read, &grid, &said) || (read == sound_ranks && [ranks, files] == sides))
    {
        Ok(Fate::Said)
    } else {
        Err(format!("seed {seed}: {how} {damaged:?}\n{said}"))
    }
}

fn run(cases: u64) {
    let fates = Vec::from_par_iter((0..cases).into_par_iter().map(case));
    let failures = Vec::from_iter(fates.iter().filter_map(|fate| fate.clone().err()));
    let [doubtful, refused, as_written, said] =
        [Fate::Doubtful, Fate::Refused, Fate::ReadAsWritten, Fate::Said]
            .map(|wanted| fates.iter().filter(|&fate| *fate == Ok(wanted)).count());
    println!(
        "{cases} cases: {doubtful} doubtful when sound; damaged, {refused} refused, {as_written} read \
         as written, {said} otherwise and said so; {} failures",
        failures.len()
    );
    assert!(failures.is_empty(), "{}", failures[..failures.len().min(12)].join("\n"));
    assert!(as_written > 0 && refused > fates.len() / 2 && doubtful + said < fates.len() / 4);
}

#[test]
fn a_damaged_grid_is_never_silently_another_board() {
    run(20_000);
}

#[test]
#[ignore = "long"]
fn a_damaged_grid_is_never_silently_another_board_in_a_million_cases() {
    run(1_000_000);
}
