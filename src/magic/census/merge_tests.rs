//! Shard files, and what a merge makes of them.

use super::audit::catalogue_forms;
use super::*;
use crate::board::{Board, Piece, Symmetry};
use crate::error::Statement;
use crate::magic::census::words::{discoveries, tally};
use crate::run::Control;
use crate::run::shards::{MOST_SHARDS, Merge, Ranges, Record as _, file};
use crate::tour::{Route, Tour, beverley};
use std::collections::BTreeSet;
use std::sync::Mutex;

const SAMPLE: &str = include_str!("../../../tests/samples/shards-v1.jsonl");
const MILLION: Plan = Plan { shards: MOST_SHARDS, class: None };
const FIVE: Plan = Plan { shards: 5, class: None };

/// The records that a census would leave if these were all the magic tours.
fn census_of(plan: Plan, forms: &[Tour]) -> Vec<Record> {
    let empty = |index| Record { shard: Shard { plan, index }, nodes: 10, routes: Vec::new() };
    let mut records = Vec::from_iter((1..=plan.shards).map(empty));
    for (form, shard) in forms.iter().zip(plan.shards_of(forms)) {
        shard
            .into_iter()
            .for_each(|shard| records[shard as usize - 1].routes.push(form.cells.clone()));
    }
    records
}

fn text(records: &[Record]) -> String {
    records.iter().map(Record::line).collect()
}

fn merge_knowing(forms: Vec<Tour>, files: &[&str]) -> Findings {
    let mut merge = Merge::default();
    (1..)
        .zip(files)
        .for_each(|(number, text)| merge.add(&format!("file {number}"), Ok(text.to_string())));
    super::merge::add_up_knowing(&merge, forms, None, &Control::silent(), |_, _| {}).unwrap()
}

fn records(text: &str) -> impl Iterator<Item = (usize, Result<Record, Statement>)> {
    file::objects(text).map(|(line, object)| (line, Record::parse(object)))
}

fn merge(files: &[&str]) -> Findings {
    merge_knowing(catalogue_forms(), files)
}

fn beverleys_shard(plan: Plan) -> u32 {
    plan.shards_of([&Tour::new(beverley()).unwrap()])[0].unwrap()
}

#[test]
fn ranges_agree_with_a_set() {
    let mut ranges = Ranges::default();
    let mut set = BTreeSet::new();
    for index in (0..150u32).map(|i| (i * i * i + 7 * i) % 59 + 1) {
        ranges.insert(index);
        set.insert(index);
        assert!(ranges.iter().eq(set.iter().copied()) && ranges.len() as usize == set.len());
        assert!(
            Vec::from_iter(ranges.within(1, 60)).windows(2).all(|pair| pair[0].1 + 1 < pair[1].0)
        );
        assert!(ranges.gaps(5, 50).iter().eq((5..=50).filter(|index| !set.contains(index))));
        assert!((1..=60).all(|index| ranges.contains(index) == set.contains(&index)));
    }
    let ranges = Ranges::from_iter([9, 1, 3, 2, 5, 10]);
    assert_eq!([ranges.brief(3), ranges.brief(1)], ["1..3, 5, 9..10", "1..3 and 3 more"]);
}

#[test]
fn the_sample_of_version_1_holds_what_a_search_of_its_shards_finds() {
    let indexes = Ranges::from_iter([1, 2, beverleys_shard(MILLION)]);
    let findings = merge(&[SAMPLE]);
    assert_eq!(
        findings.coverage.done,
        indexes,
        "the sample should hold shards {} of a million",
        indexes.brief(3)
    );
    assert!(findings.coverage.faults().iter().all(|kind| kind.1.is_empty()));
    let lines = Mutex::new(String::new());
    let keep = |finished: Finished| {
        lines.lock().unwrap().push_str(&finished.line);
        Ok(())
    };
    Batch { plan: MILLION, indexes }.search(&Control::silent(), &keep).unwrap();
    let afresh = merge(&[&lines.into_inner().unwrap()]);
    assert_eq!((&afresh.coverage.done, &afresh.finds), (&findings.coverage.done, &findings.finds));
    assert!(afresh.finds.iter().any(|find| *find.tour == beverley()));
}

#[test]
fn no_cut_or_changed_character_is_misread() {
    let plan = Plan { shards: 1000, class: Some(Class::parse("27").unwrap()) };
    let record =
        Record { shard: Shard { plan, index: 17 }, nodes: 123, routes: vec![beverley().cells] };
    let line = record.line();
    assert!(records(&line).eq([(1, Ok(record.clone()))]));
    for at in 1..line.len() - 1 {
        assert!(records(&line[..at]).all(|read| read.1.is_err()), "cut at {at}");
        for character in
            ["0", "3", "x", "\"", "{", "é"].into_iter().filter(|&new| new != &line[at..=at])
        {
            let changed = [&line[..at], character, &line[at + 1..]].concat();
            assert!(records(&changed).all(|read| read.1.is_err()), "{changed}");
        }
    }
}

#[test]
fn a_file_may_be_laid_out_afresh() {
    let records = census_of(FIVE, &catalogue_forms());
    let values = Vec::from_iter(
        records.iter().map(|record| record.line().parse::<serde_json::Value>().unwrap()),
    );
    for text in [
        text(&records).replace('\n', "\r\n\r\n\u{feff}"),
        text(&records).replace('\n', ""),
        format!("[{}]", text(&records).trim_end().replace('\n', ",")),
        values.iter().map(|value| format!("{value:#}\n")).collect(),
        records.iter().map(|record| format!("```json\n{}```\n\n", record.line())).collect(),
    ] {
        assert!(merge(&[&text]).coverage.is_complete());
    }
}

#[test]
fn a_census_is_complete_only_with_every_shard() {
    let records = census_of(FIVE, &catalogue_forms());
    let whole = merge(&[&text(&records[3..]), &text(&records[..3])]);
    assert!(whole.coverage.is_complete());
    assert_eq!(
        (tally(&whole.finds).as_str(), whole.nodes),
        ("140 arithmetic forms of 108 geometric tours", 50)
    );
    let part = merge(&[&text(&records[2..4])]);
    assert_eq!(
        (part.coverage.is_complete(), part.coverage.missing.brief(9).as_str()),
        (false, "1..2, 5")
    );
    assert!(!merge(&[]).coverage.is_complete() && !merge(&[""]).coverage.is_complete());
}

#[test]
fn the_classes_add_up_to_the_catalogue() {
    let of_class = |class| {
        merge(&[&text(&census_of(Plan { shards: 3, class: Some(class) }, &catalogue_forms()))])
    };
    let all = Vec::from_iter(Class::all().map(of_class));
    assert!(all.iter().all(|findings| findings.coverage.is_complete()));
    assert_eq!(all.iter().map(|findings| findings.finds.len()).sum::<usize>(), 140);
}

#[test]
fn a_repeat_is_harmless_whatever_its_nodes_and_orientation() {
    let records = census_of(FIVE, &catalogue_forms());
    let turned = |cells: &Vec<_>| {
        let route =
            Route { board: Board::chess(), piece: Piece::knight(), cells: Vec::clone(cells) };
        route.reversed().transformed(Symmetry::all().last().unwrap()).cells
    };
    let again = Record {
        nodes: 99,
        routes: records[1].routes.iter().rev().map(turned).collect(),
        ..records[1]
    };
    let findings = merge(&[&text(&records), &again.line()]);
    assert!(findings.coverage.is_complete());
    assert_eq!(
        (findings.coverage.repeated, findings.finds.len(), findings.nodes),
        (Ranges::span(2, 2), 140, 50)
    );
}

#[test]
fn damage_is_placed_and_spares_the_next_shard() {
    let lines = Vec::from_iter(census_of(FIVE, &catalogue_forms()).iter().map(Record::line));
    let altered = lines[3].replace("\"10\"", "\"11\"");
    let later = r#"{"format":"quarte-shard","version":2,"shard":[]}"#;
    let findings = merge(&[
        &[&lines[0], "\n", &lines[1][..90], &lines[2], &altered, later].concat(),
        "hello",
        " \n",
    ]);
    assert_eq!(findings.coverage.done.brief(9), "1, 3");
    assert_eq!(
        Vec::from_iter(findings.coverage.damaged.iter().map(ToString::to_string)),
        [
            "file 1, line 3: it is cut off",
            "file 1, line 4: it does not match its checksum, so it has been altered",
            "file 1, line 5: it is version 2 of the shard format, and only 1 is known: update \
             Quarte",
            "file 2, line 1: it is not a shard of a census",
            "file 3, line 1: it is empty",
        ]
    );
    assert_eq!(
        Vec::from_iter(findings.coverage.damaged.iter().map(|fault| fault.reason.kind())),
        ["cut-off", "checksum-wrong", "version-unknown", "not-a-shard", "file-empty"]
    );
    let with_stray = merge(&[&lines.concat(), "hello"]);
    assert!(with_stray.coverage.missing.is_empty() && !with_stray.coverage.is_complete());
}

#[test]
fn a_false_tour_is_caught_under_a_true_checksum() {
    let home = beverleys_shard(FIVE);
    let magic = beverley().cells;
    // Euler's rule: reversing what follows a cell that is a move from the end gives another tour.
    let mut pivots =
        (0..62).filter(|&i| Piece::knight().connects(&Board::chess(), magic[i], magic[63]));
    let mut plain = magic.clone();
    plain[pivots.next().unwrap() + 1..].reverse();
    let class_14 = Plan { shards: 1, class: Some(Class::parse("14").unwrap()) };
    for (plan, index, routes, cause) in [
        (FIVE, home, vec![Vec::new()], "is not a tour"),
        (FIVE, home, vec![magic[..63].to_vec()], "is not a tour"),
        (FIVE, home, vec![(0..64).collect()], "is not a tour"),
        (FIVE, home, vec![vec![64]], "not on the 8×8 board"),
        (FIVE, home, vec![plain], "is not magic"),
        (FIVE, home, vec![magic.clone(), beverley().reversed().cells], "twice"),
        (FIVE, home % 5 + 1, vec![magic.clone()], "belongs in shard"),
        (FIVE, 6, Vec::new(), "there is no shard 6"),
        (class_14, 1, vec![magic.clone()], "another class, 27"),
    ] {
        let findings = merge(&[&Record { shard: Shard { plan, index }, nodes: 1, routes }.line()]);
        assert!(findings.coverage.damaged[0].to_string().contains(cause), "{cause}: {findings:?}");
        assert!(findings.coverage.done.is_empty() && findings.finds.is_empty());
    }
}

#[test]
fn a_shard_without_its_catalogue_tour_does_not_count() {
    let mut records = census_of(FIVE, &catalogue_forms());
    let home = beverleys_shard(FIVE);
    records[home as usize - 1].routes.retain(|cells| *cells != beverley().cells);
    let findings = merge(&[&text(&records)]);
    assert_eq!(findings.coverage.missing, Ranges::span(home, home));
    assert!(findings.coverage.lacking[0].to_string().contains("class 27 from a8"));
}

#[test]
fn a_tour_that_the_catalogue_lacks_is_announced_and_a_copy_without_it_conflicts() {
    let others = Vec::from_iter(catalogue_forms().into_iter().filter(|form| **form != beverley()));
    let [with, without] = [&catalogue_forms(), &others].map(|forms| text(&census_of(FIVE, forms)));
    let findings = merge_knowing(others.clone(), &[&with]);
    assert!(findings.coverage.is_complete());
    assert!(matches!(&Vec::from_iter(discoveries(&findings.finds))[..],
            [news] if news.contains("class 27")));
    let findings = merge_knowing(others, &[&without, &with]);
    assert_eq!(
        (
            findings.coverage.is_complete(),
            findings.coverage.conflicting.len(),
            findings.finds.len()
        ),
        (false, 1, 140)
    );
    let shard = beverleys_shard(FIVE);
    assert_eq!(
        findings.coverage.conflicting[0].reason.to_string(),
        format!("shard {shard} differs from file 1, line {shard}: one of them has missed a tour")
    );
}

#[test]
fn shards_of_another_plan_fill_no_gap() {
    let [five, four] =
        [5, 4].map(|shards| census_of(Plan { shards, class: None }, &catalogue_forms()));
    let of_class = census_of(Plan { shards: 5, class: Class::all().next() }, &catalogue_forms());
    let findings = merge(&[&text(&four[..2]).repeat(3), &text(&five[1..]), &text(&of_class[..1])]);
    assert_eq!((findings.plan, &findings.coverage.missing), (Some(FIVE), &Ranges::span(1, 1)));
    assert_eq!(
        Vec::from_iter(findings.coverage.mismatched.iter().map(ToString::to_string)),
        [
            "file 1, line 1: shards 1..2 are of another census, that of all tours in 4 shards",
            "file 3, line 1: shard 1 is of another census, that of class 01 in 5 shards",
        ]
    );
}

#[test]
fn a_million_shards_merge_in_any_order() {
    let mut records = census_of(MILLION, &catalogue_forms());
    records.reverse();
    let findings = merge(&[&text(&records)]);
    assert_eq!((findings.coverage.is_complete(), findings.finds.len()), (true, 140));
}
