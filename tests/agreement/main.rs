//! Every verb is held to one brute force, on small questions that combine every condition.
//!
//! The verbs are asked as users ask them, by their options, and judged by their JSON. The brute force
//! is written from the manual's definitions, and uses nothing of the crate. A new board, piece or
//! condition joins [`question`], [`brute`] and [`draw`].

mod brute;
mod draw;
mod measure;
mod question;
mod shape;
mod verbs;

use draw::{Dice, Kind, any_other, leaper_in_a_box};
use std::collections::BTreeMap;
use std::ops::Range;

/// Each seed gives one question. A failure names its seed, which `QUARTE_SEED` then tries alone.
fn agree(kind: Kind, seeds: Range<u64>) -> BTreeMap<String, u32> {
    let only = std::env::var("QUARTE_SEED").ok().map(|seed| seed.parse().unwrap());
    let mut seen = BTreeMap::new();
    let mut failures = Vec::new();
    for seed in only.map_or(seeds, |seed| seed..seed + 1) {
        let mut dice = Dice(seed);
        let (question, truth) = draw::question(kind, &mut dice);
        for (verb, outcome) in verbs::ask_all(&question, &truth, &mut dice) {
            match outcome {
                Ok(what) => *seen.entry(format!("{verb}: {what}")).or_default() += 1,
                Err(fault) => failures.push(format!("seed {seed}: {verb} {question}: {fault}")),
            }
        }
    }
    println!("{seen:#?}");
    let shown = failures.iter().take(40).cloned().collect::<Vec<_>>().join("\n");
    assert!(failures.is_empty(), "{} disagreements:\n{shown}", failures.len());
    seen
}

/// The questions must reach each way in which a verb can end.
fn agree_in_every_way(kind: Kind) {
    let seen = agree(kind, 0..600);
    for what in verbs::MUST_BE_SEEN {
        assert!(seen.contains_key(*what), "no question gave “{what}”");
    }
}

#[test]
fn every_verb_agrees_with_the_brute_force_for_leapers_in_boxes() {
    agree_in_every_way(leaper_in_a_box);
}

#[test]
fn every_verb_agrees_with_the_brute_force_for_other_boards_and_pieces() {
    agree_in_every_way(any_other);
}

#[test]
fn every_verb_finds_no_path_that_ends_on_its_start() {
    for seed in [1_000_593, 1_000_916, 1_001_324, 1_002_796] {
        assert!(agree(leaper_in_a_box, seed..seed + 1).contains_key("solve: none"));
    }
}

#[test]
fn pieces_by_turns_may_share_a_move_that_a_hole_takes_away() {
    for seed in [1_000_036, 1_000_156, 1_000_340] {
        assert!(agree(any_other, seed..seed + 1).keys().any(|it| it.starts_with("solve: ")));
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_verb_agrees_on_a_hundred_thousand_questions() {
    agree(leaper_in_a_box, 1_000_000..1_100_000);
}

#[test]
#[ignore = "takes minutes"]
fn every_verb_agrees_on_thirty_thousand_other_boards_and_pieces() {
    agree(any_other, 1_000_000..1_030_000);
}
