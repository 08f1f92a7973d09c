//! `quarte count`, `list` and `merge`, run as a script runs them.
#![cfg(feature = "cli")]

use serde_json::Value;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quarte"));
    command.args(arguments.split_whitespace());
    command
}

fn run_in(folder: &Path, arguments: &str) -> Output {
    command(arguments).current_dir(folder).output().unwrap()
}

/// The exit status and the JSON.
fn json_in(folder: &Path, arguments: &str) -> (i32, Value) {
    let output = run_in(folder, &format!("{arguments} --json"));
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

fn json(arguments: &str) -> (i32, Value) {
    json_in(Path::new("."), arguments)
}

fn new_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn the_tours_from_a_corner_are_one_command_and_all_differ() {
    let folder = new_folder("corner");
    fs::write(folder.join("all.txt"), run_in(&folder, "list 5x5 --start a1").stdout).unwrap();
    let (status, checked) = json_in(&folder, "check all.txt");
    assert_eq!((status, &checked["summary"]["diagrams"]), (0, &Value::from(304)));

    let all = json("list 5x5 --start a1").1;
    let one = json("list 5x5 --start a1 --from 200 --limit 1").1;
    assert_eq!((&one["tours"][0], &one["count"]), (&all["tours"][199], &Value::from("304")));
    assert_eq!(one["tours"][0]["number"], "200");
}

#[test]
fn a_random_list_follows_its_seed_and_not_its_threads() {
    let drawn = |more: &str| json(&format!("list 6x6 --closed --random --limit 3 {more}")).1;
    assert_eq!(drawn("--seed 1 --threads 1"), drawn("--seed 1 --threads 3"));
    assert_ne!(drawn("--seed 1"), drawn("--seed 2"));
    assert_eq!(json("list 4x6 --random").1["tours"].as_array().unwrap().len(), 1);
}

#[test]
fn an_endless_list_stops_with_its_reader_or_its_time() {
    let mut child = command("list 10x10").stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    assert!(child.wait().unwrap().success());

    let (status, cut) = json("list 10x10 --timeout 0.3");
    assert_eq!((status, &cut["outcome"]), (3, &Value::from("undecided")));
}

#[test]
fn an_empty_list_gives_its_reason() {
    let (status, list) = json("list 6x6 --symmetry quarter");
    assert_eq!((status, &list["kind"]), (1, &Value::from("only-closed-tours")));
    assert_eq!(list["tours"], serde_json::json!([]));
}

#[test]
fn counts_are_broken_down_by_start_and_by_symmetry() {
    let starts = run_in(Path::new("."), "count 5x5 --by-start").stdout;
    assert!(starts.starts_with(b"304   0  56   0  304\n"), "{}", String::from_utf8_lossy(&starts));
    assert_eq!(json("count 5x5 --by-start").1["starts"][12]["count"], "64");
    let table = json("count 6x7 --closed --by-symmetry").1;
    let row = &table["symmetries"][0];
    assert_eq!([&row["eulerian"], &row["half"], &row["geometric"]], ["526", "564", "267183"]);
}

#[test]
fn clues_are_a_condition_of_count_list_and_find() {
    let clues = "5x5 --clues a1:1,c3:25";
    let count = json("count 5x5 --start a1 --end c3").1["count"].clone();
    assert_eq!(json(&format!("count {clues}")).1["count"], count);
    let all = json(&format!("list {clues}")).1;
    assert_eq!(all["count"], count);
    let drawn = &json(&format!("list {clues} --random")).1["tours"][0];
    assert!(all["tours"].as_array().unwrap().contains(drawn));
    let many = json("list 6x6 --clues a1:1 --random").1;
    assert_eq!((&many["count"], &many["tours"][0]["number"]), (&"524486".into(), &Value::Null));
    let found = json(&format!("find {clues}")).1;
    assert!(all["tours"].as_array().unwrap().iter().any(|tour| tour["path"] == found["path"]));
    assert_eq!(json("find 5x5 --clues a1:1,b3:3").1["kind"], "clues-unmet");
}

#[test]
fn what_would_be_ignored_is_refused() {
    for (arguments, kind) in [
        ("count 5x5 --by-start --geometric", "conflicting-options"),
        ("count 5x5 --by-start --start a1", "conflicting-options"),
        ("count 5x1..5 --by-start", "range-by-start"),
        ("count 6x6 --by-symmetry --symmetry half", "conflicting-options"),
        ("count 6x6 --geometric --shard 1/2", "not-sharded"),
        ("count 6x6 --shard 3/2", "no-such-shard"),
        ("count 6x6 --out x", "missing-option"),
        ("count 6x6 --through a1-a2", "not-a-move"),
        ("count 6x6 --through a1", "bad-move"),
        ("find 6x6 --through a1-b3 --avoid b3-a1", "move-made-and-avoided"),
        ("count 2^6 --piece wazir --closed --geometric", "too-many-symmetries"),
        ("count 5x5 --clues a1:1 --geometric", "clues-with-more"),
        ("count 5x5 --clues a1:26", "bad-clue"),
        ("list 5x5 --seed 3", "missing-option"),
        ("list 5x5 --random --from 2", "conflicting-options"),
        ("list 5x5 --from 865", "tour-number-too-large"),
        ("list 5x5 --from 0", "bad-tour-number"),
    ] {
        let (status, refusal) = json(arguments);
        assert_eq!((status, refusal["kind"].as_str()), (2, Some(kind)), "{arguments}");
    }
}

#[test]
fn shards_resume_mend_their_damage_and_merge() {
    let folder = new_folder("count-shards");
    let count = |shards: &str| json_in(&folder, &format!("count 5x8 --closed --shard {shards}")).1;
    let merge = || json_in(&folder, "merge shards");
    assert_eq!(count("1..3/4")["searched"], 3);
    let (status, partial) = merge();
    assert_eq!((status, &partial["count"]), (1, &Value::Null));
    assert_eq!(partial["missing"], serde_json::json!([[4, 4]]));

    let file = fs::read_dir(folder.join("shards")).unwrap().next().unwrap().unwrap().path();
    fs::write(&file, &fs::read(&file).unwrap()[..70]).unwrap();
    assert_eq!(merge().1["damaged"][0]["kind"], "cut-off");
    let resumed = count("1..4/4");
    assert_eq!((&resumed["searched"], &resumed["skipped"]), (&2.into(), &2.into()));
    assert_eq!((merge().0, &merge().1["count"]), (0, &resumed["count"]));
    assert_eq!(resumed["count"], "44202");
}

#[test]
fn the_stored_shards_of_nine_by_ten_give_the_published_count() {
    // KeyTo9_Fans, 2015, in thread 3231 of bbs.emath.ac.cn.
    const PUBLISHED: &str = "19381952998732022416892";
    // Knuth's counts for the mirror, and the Eulerian and the Bergholtian half turn.
    const SYMMETRIC: u128 = 56_275_825_112 + 49_470_226_538 + 19_308_979_910;
    let (status, merged) = json("merge src/count/closed-9x10.jsonl");
    assert_eq!((status, &merged["count"]), (0, &PUBLISHED.into()));
    let all: u128 = merged["count"].as_str().unwrap().parse().unwrap();
    assert_eq!((all + SYMMETRIC) % 4, 0);
}

const NINE_BY_NINE_HALF_TURN: u128 = 72_711_372_096;

/// The total of one of the long counts' files.
fn stored(name: &str) -> String {
    let (status, merged) = json(&format!("merge src/count/computed/{name}.jsonl"));
    assert_eq!(status, 0, "{name}");
    merged["count"].as_str().unwrap().into()
}

#[test]
fn the_open_tours_of_nine_by_nine_suit_burnside_the_approximation_and_the_manual() {
    let all: u128 = stored("knight-9x9").parse().unwrap();
    // No open tour of 9×9 has a symmetry but the half turn.
    assert_eq!((all + NINE_BY_NINE_HALF_TURN) % 8, 0);
    // The 95% interval of `count 9x9 --approximate --effort 16`.
    assert!((7.288e21..7.320e21).contains(&(all as f64)));
    let manual = fs::read_to_string("docs/methods/long-counts.md").unwrap().replace(',', "");
    for count in [all, 2 * all, (all + NINE_BY_NINE_HALF_TURN) / 8] {
        assert!(manual.contains(&count.to_string()), "{count}");
    }
}

#[test]
#[ignore = "long"]
fn folding_gives_the_open_tours_of_nine_by_nine_that_a_half_turn_keeps() {
    assert_eq!(json("count 9x9 --symmetry half").1["count"], NINE_BY_NINE_HALF_TURN.to_string());
}

#[test]
fn the_kings_long_counts_are_the_same_twice_and_as_the_manual_gives_them() {
    let manual = fs::read_to_string("docs/methods/long-counts.md").unwrap();
    for (first, second) in [("king-12x12", "in-parts"), ("king-13x13", "turned")] {
        let count = stored(first);
        assert_eq!(count, stored(&format!("{first}-{second}")));
        assert!(manual.contains(&format!("| {count} |")), "{first}");
    }
}

#[test]
#[ignore = "long"]
fn the_shards_of_published_counts_add_up() {
    for (board, shards, count) in [("8x8", 9, "13267364410532"), ("8x9", 9, "7112881119092574")] {
        let folder = new_folder(board);
        json_in(&folder, &format!("count {board} --closed --shard 1..{shards}/{shards}"));
        assert_eq!(json_in(&folder, "merge shards").1["count"], count);
    }
}

#[test]
fn a_board_too_wide_to_count_is_estimated_on_request() {
    let refusal = json("count 10x10 --closed").1.to_string();
    assert!(refusal.contains("--approximate gives an estimate"), "{refusal}");

    let (status, answer) = json("count 2x4x4 --closed --approximate --seed 1");
    let [low, about, high] =
        ["low", "about", "high"].map(|key| answer[key].as_str().unwrap().parse::<f64>().unwrap());
    assert_eq!((status, &answer["exact"]), (0, &Value::from(false)));
    assert!(low < about && about < high && high < 1.01 * about, "{answer}");
    assert!((about / 325_092_944.0 - 1.0).abs() < 0.02, "{answer}");

    let exact = json("count 5x5..6 --closed --approximate").1;
    let last = &exact["approximations"][1];
    assert_eq!((&last["low"], &last["exact"]), (&Value::from("8"), &Value::from(true)));
    for options in
        ["--seed 1", "--effort 2", "--approximate --by-start", "--approximate --effort 0"]
    {
        assert_eq!(json(&format!("count 6x6 {options}")).0, 2, "{options}");
    }
}

#[test]
fn an_estimate_that_runs_out_of_time_is_kept() {
    let stopped = |seconds| {
        json(&format!("count 8x8 --approximate --effort 10000 --by turns --timeout {seconds}"))
    };
    let (status, answer) =
        [0.3, 2.0, 10.0].into_iter().map(stopped).find(|run| run.1["about"].is_string()).unwrap();
    assert_eq!((status, &answer["kind"]), (3, &Value::from("out-of-time")));
    assert_eq!(answer["by"][0]["example"]["path"].as_array().unwrap().len(), 64);
}
