//! Rarer spellings, markup and damage.

use super::{all, flaw, grid_of, is_sound, line, list_of, one, plain, reads_as};
use crate::board::Board;
use crate::notation::{Hints, link, write};
use crate::tour::beverley;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use rayon::prelude::*;

fn grid(cell: fn(u32) -> String, between: &str, rank: fn(usize, String) -> String) -> String {
    grid_of(&beverley(), cell, between, rank)
}

fn spellings() -> Vec<String> {
    let squares = list_of(|_, square, _, _| square, " ");
    let names = Vec::from_iter(squares.split(' '));
    let block = |files: std::ops::Range<usize>| {
        let rank = |rank: &[u32]| {
            Vec::from_iter(rank[files.clone()].iter().map(u32::to_string)).join(" ") + "\n"
        };
        String::from_iter(beverley().numbers().chunks(8).map(rank))
    };
    vec![
        list_of(|_, square, _, _| square.chars().rev().collect(), " "),
        list_of(|_, square, _, _| format!("{}-{}", &square[..1], &square[1..]), ", "),
        list_of(|_, _, y, x| format!("r{}c{}", y + 1, x + 1), " "),
        list_of(|_, _, y, x| format!("{y}:{x}"), " "),
        list_of(
            |i, _, y, x| format!("{}{}{}", y + 1, x + 1, if i % 8 == 0 { "\n" } else { " " }),
            "",
        ),
        list_of(
            |i, _, y, x| {
                format!(
                    "{}{} ",
                    if i % 25 == 1 { format!("\n[{i}] ") } else { "".into() },
                    8 * y + x
                )
            },
            "",
        ),
        list_of(
            |i, _, y, x| {
                if i % 63 == 1 { plain(8 * y + x) } else { format!("{0}, {0}", 8 * y + x) }
            },
            " -> ",
        ),
        format!("Starting at a8:\n{}", &squares[3..]),
        format!(
            "Start: {}",
            list_of(|i, _, y, x| format!("({y}, {x}){}", if i == 1 { "\n" } else { "" }), " ")
        ),
        (0..32)
            .map(|i| format!("{}. {}   {}. {}\n", i + 1, names[i], i + 33, names[i + 32]))
            .collect(),
        (0..)
            .zip(beverley().numbers())
            .map(|(cell, n)| format!("{},{n}\n", Board::chess().name(cell)))
            .collect(),
        (1..).zip(beverley().numbers()).map(|(i, n)| format!("{i} {n}\n")).collect(),
        format!(
            "x: {}\ny: {}",
            list_of(|_, _, y, _| plain(y), " "),
            list_of(|_, _, _, x| plain(x), " ")
        ),
        format!("Columns 1 through 7\n\n{}\nColumn 8\n\n{}", block(0..7), block(7..8)),
        grid(|n| format!("{n},0"), ";", line),
        grid(|n| format!("{n:.>3}"), "", line),
        grid(|n| format!("{n:2}"), "", line),
        grid(plain, " ", |_, rank| format!("[1] {rank}\n")),
        grid(plain, " ", |_, rank| format!(".  {rank}\n")),
        grid(|n| if n == 1 { "S".into() } else { plain(n) }, " ", line),
        grid(|n| if n == 64 { "N".into() } else { plain(n) }, " ", line),
    ]
}

#[test]
fn rarer_spellings_are_read() {
    spellings().iter().for_each(|text| reads_as(text, &beverley()));
    let pair = all(&grid(plain, " ", |_, rank| format!("{rank}    {rank}\n")));
    assert_eq!(
        Vec::from_iter(pair.into_iter().map(|reading| reading.route)),
        [beverley(), beverley()]
    );
}

#[test]
fn a_rarer_spelling_hides_no_fault() {
    let rank_first = list_of(|_, square, _, _| square.chars().rev().collect(), "\n");
    assert!(flaw(&rank_first.replace("4e", "4d")).starts_with("on line 9,"));
    assert!(flaw(&write::moves(&beverley())[3..]).contains("misses a8"));
    assert!(one("1 -> 7 -> 9 -> 2 -> 8 -> 8 -> 10 -> 3 -> 12 -> 6 -> 4 -> 11 -> 5").flaw.is_some());
    assert!(flaw("1 4 7 10 . .\n12 9 2 5 . .\n3 6 11 8 . .").contains("12 of the 18"));
}

#[test]
fn markup_is_left_out() {
    for text in [
        grid(|n| format!("\x1b[1;32m{n}\x1b[0m"), " ", line),
        grid(plain, "&nbsp;", line),
        grid(plain, " & ", |_, rank| format!("{rank} \\\\[2pt]\n")),
        grid(plain, " || ", |_, rank| format!("|-\n| {rank}\n")),
        grid(|n| format!("[td]{n}[/td]"), "", |_, rank| format!("[tr]{rank}[/tr]\n")),
        grid(|n| format!("  <td>{n}</td>\n"), "", |_, rank| format!("<tr>\n{rank}</tr>\n")),
        list_of(|_, square, _, _| format!("К{square}"), " "),
    ] {
        reads_as(&text, &beverley());
    }
}

#[test]
fn an_unreadable_grid_leaves_the_others_readable() {
    let whole = grid(plain, " ", line);
    let readings = all(&format!("{whole}\n{}\n{whole}", whole.replace("45 ", "")));
    assert_eq!(
        (readings.len(), &readings[0].route, &readings[2].route),
        (3, &beverley(), &beverley())
    );
    assert!(readings[1].flaw_text().unwrap().starts_with("line 13 has 7 cells"));
    assert_eq!([readings[1].how.kind(), readings[1].flaw_kind().unwrap()], ["unreadable"; 2]);
}

#[test]
fn blanks_are_said_to_be_ambiguous() {
    let blank = one("1 4 7\n6 - 2\n3 8 5");
    assert!(blank.may_have_holes() && blank.how_text().contains("unvisited cells or holes"));
    assert!(!one("1 4 7\n6 # 2\n3 8 5").how.doubtful_blanks);
}

#[test]
#[ignore = "long"]
fn mutated_samples_are_read_or_refused() {
    let mut samples = spellings();
    samples.extend(super::solver::samples());
    for file in ["beverley.txt", "beverley-ends.txt", "version-1.json", "library-v1.json"] {
        samples.push(
            std::fs::read_to_string(format!("{}/tests/samples/{file}", env!("CARGO_MANIFEST_DIR")))
                .unwrap(),
        );
    }
    for sample in include_str!("../../../tests/samples/links-v1.txt").lines() {
        let link = sample.split(' ').next().unwrap();
        let route = link::decode(link).unwrap().0;
        samples.extend([link.into(), write::grid(&route), write::csv(&route), write::json(&route)]);
    }
    let scraps = [
        "\n",
        "\n\n",
        " ",
        "0",
        "4294967295",
        "999",
        "#",
        "é",
        "-1",
        "end",
        "(",
        "]]",
        "<tr>",
        "\\\\",
        ",",
        "\x1b[",
    ];
    let failure = |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound: usize| rng.next_u32() as usize % bound;
        let mut bytes = samples[below(samples.len())].clone().into_bytes();
        for _ in 0..=below(6) {
            let at = below(bytes.len() + 1);
            let other = samples[below(samples.len())].as_bytes();
            let insert = match below(4) {
                0 => vec![below(256) as u8],
                1 => other[below(other.len())..].iter().take(below(80)).copied().collect(),
                2 => scraps[below(scraps.len())].into(),
                _ => Vec::new(),
            };
            let cut = [0, 1, 3, 40][below(4)];
            bytes.splice(at..bytes.len().min(at + cut), insert);
        }
        let board = ["8x8", "3x4", "2^4", "3x3x3", "1x5"]
            .get(below(20))
            .map(|board| board.parse().unwrap());
        let hints = Hints {
            board,
            blanks_are_holes: [true, false].get(below(8)).copied(),
            ..Hints::default()
        };
        let checked = std::panic::catch_unwind(|| is_sound(&bytes, &hints));
        checked.err().map(|_| format!("{hints:?}\n{}\n", bytes.escape_ascii()))
    };
    let failures = Vec::from_par_iter((0..500_000).into_par_iter().filter_map(failure));
    assert!(failures.is_empty(), "{}", failures[..failures.len().min(12)].concat());
}
