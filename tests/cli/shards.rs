//! A folder of shards is trusted no further than a merge of it would be.

use super::*;
use std::fs;
use std::path::{Path, PathBuf};

fn new_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("shards-{name}"));
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn count_in(folder: &Path, arguments: &str) -> (Option<i32>, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quarte"));
    command.args(arguments.split(' ')).arg("--json").arg("--out").arg(folder);
    let output = command.output().unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    files.sort();
    files
}

#[test]
fn shards_without_clues_are_not_taken_for_those_with() {
    let folder = new_folder("clues");
    let plain = "count 6x6 --closed --shard 1..2/2";
    assert_eq!(count_in(&folder, plain).1["count"], "9862");
    let (_, clued) = count_in(&folder, &format!("{plain} --clues a1:1,b3:2,c5:3"));
    assert_eq!((&clued["count"], &clued["skipped"]), (&json!("636"), &json!(0)));
}

#[test]
fn a_sound_shard_that_was_cut_another_way_is_refused_and_left_alone() {
    for (field, other) in [("order", json!("00000000")), ("parts", json!([[[0, 1, 2]]]))] {
        let folder = new_folder(field);
        let arguments = "count 5x8 --closed --shard 1..2/2";
        assert_eq!(count_in(&folder, arguments).1["count"], "44202");
        let file = &files(&folder)[0];
        let mut shard: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        shard[field] = other;
        let checked =
            ["question", "order", "shard", "shards", "parts", "count"].map(|key| &shard[key]);
        let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
        shard["check"] =
            json!(format!("{:08x}", crc.checksum(json!(checked).to_string().as_bytes())));
        fs::write(file, shard.to_string()).unwrap();

        let (status, answer) = count_in(&folder, arguments);
        assert_eq!((status, &answer["kind"]), (Some(2), &json!("another-shard-in-the-way")));
        assert_eq!(fs::read_to_string(file).unwrap(), shard.to_string());
    }
}

#[test]
fn resuming_removes_what_a_killed_run_left() {
    for (name, arguments) in [
        ("count", "count 5x6 --closed --shard 1/1"),
        ("census", "magic census --shard 1/1000000 --class 67"),
    ] {
        let folder = new_folder(name);
        for _ in 0..2 {
            fs::write(folder.join(".quarte-unfinished-0123456789abcdef"), "{").unwrap();
            assert_eq!(count_in(&folder, arguments).0, Some(0));
            assert_eq!(files(&folder).len(), 1);
        }
    }
}

#[test]
fn a_merge_names_only_the_first_of_many_faults() {
    for command in ["merge -", "magic merge -"] {
        let run = piped(&"{\"format\":1\n".repeat(20_000), command);
        assert!(
            run.out.lines().count() < 110 && run.out.contains("and 19,900 more"),
            "{}",
            run.out
        );
    }
}
