use super::*;
use crate::count::frontier::tests::{request, swept};
use crate::run::shards::{Merge, Record as _};

const SAMPLE: &str = include_str!("../../../../tests/samples/count-shards-v1.jsonl");

fn lines(request: &Request, of: u32) -> Vec<String> {
    let task = Shards { request: request.clone(), indexes: Ranges::span(1, of), of };
    let text = count_all(&task, &Control::silent()).unwrap().text;
    text.lines().map(|line| format!("{line}\n")).collect()
}

fn merged(texts: &[String]) -> Findings {
    let mut merge = Merge::default();
    texts
        .iter()
        .enumerate()
        .for_each(|(name, text)| merge.add(&name.to_string(), Ok(text.clone())));
    add_up(&merge, &Control::silent()).unwrap()
}

#[test]
fn shards_add_up_to_the_count_with_every_engine() {
    for (board, piece, closed) in [
        ("5x8", "knight", true),
        ("5x5", "knight", false),
        ("6x6", "wazir", true),
        ("2x3x4", "knight", true),
        ("9x10", "giraffe", true),
        ("5x5", "knight", true),
        ("1x2", "wazir", false),
    ] {
        let request = request(board, piece, closed);
        for shards in [1, 2, 7] {
            let count = merged(&lines(&request, shards)).count;
            assert_eq!(count.as_slice(), swept(&request), "{board} in {shards}");
        }
    }
}

#[test]
fn a_count_over_the_cap_is_run_in_parts() {
    let whole = request("6x7", "knight", true);
    let tight = Request { memory: Some(2), ..whole.clone() };
    let cost = super::super::estimate::cost(&tight, &Control::silent()).unwrap();
    assert!(matches!(cost, Cost::Sweep { exceeded_cap: Some(2), is_split: true, .. }), "{cost:?}");
    let Cost::Sweep { uncapped_time, .. } = cost else { unreachable!() };
    assert!(cost.to_string().ends_with(&format!("it would take {uncapped_time}.")));
    assert_eq!(swept(&tight), swept(&whole));
}

#[test]
fn a_lost_or_damaged_shard_loses_only_itself_and_withholds_the_total() {
    let mut texts = lines(&request("5x8", "knight", true), 4);
    texts[1] = texts[1].replace(r#""count":""#, r#""count":"1"#);
    texts[2].truncate(60);
    let findings = merged(&texts);
    let reasons = Vec::from_iter(findings.coverage.damaged.iter().map(|fault| fault.reason.kind()));
    assert_eq!(reasons, ["checksum-wrong", "cut-off"]);
    assert_eq!((findings.coverage.missing.brief(9), findings.count), ("2..3".into(), None));
}

#[test]
fn shards_that_disagree_or_do_not_fit_give_no_total() {
    let texts = lines(&request("5x8", "knight", true), 3);
    let altered = |change: fn(&mut Record)| {
        let mut record = Record::parse(&texts[0]).unwrap();
        change(&mut record);
        record.line()
    };
    let kinds = |texts: &[String]| {
        let findings = merged(texts);
        assert_eq!(findings.count, None);
        let faults = findings.coverage.faults().into_iter().flat_map(|kind| kind.1);
        Vec::from_iter(faults.map(|fault| fault.reason.kind()))
    };
    let with = |text| [&texts[..], &[text]].concat();
    assert_eq!(kinds(&with(altered(|record| record.count += 1u8))), ["counts-differ"]);
    assert_eq!(kinds(&with(altered(|record| record.plan.order += "0"))), ["other-count"]);
    let partless = [&[altered(|record| record.parts.clear())], &texts[1..]].concat();
    assert_eq!(kinds(&partless), ["parts-do-not-fit"]);
    assert_eq!(merged(&with(texts[0].clone())).count, Some("44202".into()));
}

#[test]
fn the_stored_shards_of_long_meetings_hold_the_parts_that_they_would_now() {
    for (board, closed, text) in [
        ("10x9", true, include_str!("../../closed-9x10.jsonl")),
        ("9x9", false, include_str!("../../computed/knight-9x9.jsonl")),
    ] {
        let records = Vec::from_iter(text.lines().map(|line| Record::parse(line).unwrap()));
        let of = records[0].plan.shards;
        let task =
            Shards { request: request(board, "knight", closed), indexes: Ranges::span(1, of), of };
        let sharing = Sharing::new(&task, &Control::silent()).unwrap();
        for record in records {
            assert_eq!(record.plan, sharing.plan());
            assert!(sharing.audit(&record).is_ok(), "{board}, shard {}", record.shard);
        }
    }
}

#[test]
fn version_1_is_read_and_written() {
    assert_eq!(merged(&[SAMPLE.into()]).count, Some("44202".into()));
    assert_eq!(lines(&request("5x8", "knight", true), 3).concat(), SAMPLE);
}
