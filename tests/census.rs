//! `quarte magic census` and `quarte magic merge`, each test in a folder of its own.
#![cfg(feature = "cli")]

use serde_json::{Value, json};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

const SAMPLE: &str = include_str!("samples/shards-v1.jsonl");

struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("census-{name}"));
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quarte"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command
    }

    /// The exit status, and both streams.
    fn text(&self, arguments: &str) -> (i32, String) {
        let output = self.command(arguments).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    fn json(&self, arguments: &str) -> (i32, Value) {
        let output = self.command(arguments).arg("--json").output().unwrap();
        (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }
}

/// A shard's file, written from `docs/formats.md` alone.
fn shard_file(shard: u32, shards: u32, class: Option<&str>, paths: &[&Value]) -> String {
    let values = json!([shard, shards, class, "1", paths]).to_string();
    let check =
        format!("{:08x}", crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(values.as_bytes()));
    let tours = Vec::from_iter(paths.iter().map(|path| json!({ "sides": [8, 8], "path": path })));
    let object = json!({
        "format": "quarte-shard", "version": 1, "shard": shard, "shards": shards, "class": class, "nodes": "1",
        "tours": tours, "check": check,
    });
    format!("{object}\n")
}

#[test]
fn a_shard_finds_its_tour_and_is_not_searched_twice() {
    let here = Scratch::new("tour");
    here.write("sample.jsonl", SAMPLE);
    let known = here.json("magic merge sample.jsonl").1["tours"].clone();
    let index = &known[0]["shard"];
    let search = format!("magic census --shard {index}/1000000");
    let (status, first) = here.json(&search);
    assert_eq!(
        (status, &first["tours"], &first["searched"], &first["skipped"]),
        (0, &known, &json!(1), &json!(0))
    );
    let again = here.json(&format!("{search} --threads 1")).1;
    assert_eq!(
        (&again["tours"], &again["nodes"], &again["searched"]),
        (&known, &first["nodes"], &json!(0))
    );
    assert!(here.text(&search).1.contains("finished before"));
    let checked = here.json(&format!("check census/shard-{index}-of-1000000.json")).1;
    assert_eq!(checked.get("tours").map_or(&checked, |tours| &tours[0])["magic"], true);
    let (status, merged) = here.json("magic merge census sample.jsonl");
    assert_eq!(
        (status, &merged["repeated"], &merged["conflicting"]),
        (1, &json!([[index, index]]), &json!([]))
    );
}

#[test]
fn a_killed_run_leaves_whole_shards_and_resumes() {
    let here = Scratch::new("kill");
    let mut run = here
        .command("magic census --shard 1..1000000/1000000")
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !here.0.join("census/shard-2-of-1000000.json").exists() {
        assert!(run.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    run.kill().unwrap();
    run.wait().unwrap();
    here.write("census/.quarte-unfinished-0", &SAMPLE[..40]);
    let (status, merged) = here.json("magic merge census census/.quarte-unfinished-0");
    assert_eq!((status, &merged["damaged"]), (1, &json!([])));
    let (status, resumed) = here.json("magic census --shard 1..6/1000000");
    assert!(status == 0 && resumed["skipped"].as_u64() >= Some(1));
    assert!(here.json("magic merge census").1["missing"][0][0].as_u64() > Some(6));
}

#[test]
fn a_time_limit_leaves_no_file_for_the_unfinished_shard() {
    let here = Scratch::new("timeout");
    assert_eq!(here.json("magic census --shard 1/1 --timeout 0.2").0, 3);
    assert_eq!(fs::read_dir(here.0.join("census")).unwrap().count(), 0);
    assert!(
        matches!(here.text("magic merge census"), (1, text) if text.contains("no shard was found"))
    );
}

#[test]
fn a_damaged_file_is_replaced_but_other_work_is_not() {
    let here = Scratch::new("replace");
    let search = "magic census --shard 3/1000000 --class 14 --out a/b";
    let name = "a/b/class-14-shard-3-of-1000000.json";
    here.write(name, &SAMPLE[..40]);
    assert_eq!(here.json(search).1["searched"], 1);
    let merged = here.json("magic merge a").1;
    assert_eq!(
        (&merged["class"], &merged["missing"]),
        (&json!("14"), &json!([[1, 2], [4, 1_000_000]]))
    );
    for (text, cause) in
        [(SAMPLE, "another shard"), (r#"{"format":"quarte-shard","version":2}"#, "update Quarte")]
    {
        here.write(name, text);
        assert!(matches!(here.text(search), (2, message) if message.contains(cause)), "{cause}");
        assert_eq!(here.read(name), text);
    }
}

#[test]
fn merge_succeeds_only_for_a_whole_and_faultless_census() {
    let here = Scratch::new("whole");
    let catalogue = here.json("magic catalogue").1;
    let of_class =
        catalogue["tours"].as_array().unwrap().iter().filter(|tour| tour["class"] == "14");
    let paths = Vec::from_iter(of_class.map(|tour| &tour["path"]));
    let whole = shard_file(1, 1, Some("14"), &paths);
    let utf16 = format!("\u{feff}{whole}\n").replace('\n', "\r\n");
    here.write("census/one.json", &whole);
    here.write(
        "census/friend/two.JSONL",
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    here.write("census/job.log", "not a shard");
    let (status, merged) = here.json("magic merge census");
    assert_eq!(
        (status, &merged["complete"], &merged["repeated"]),
        (0, &json!(true), &json!([[1, 1]]))
    );
    assert_eq!(merged["tours"].as_array().unwrap().len(), paths.len());
    assert!(here.text("magic merge census").1.contains("there is no other magic tour of class 14"));
    for (text, line) in [
        (whole[..200].to_owned(), "damaged: bad.json, line 1: it is cut off"),
        (shard_file(1, 1, Some("14"), &paths[1..]), "lacking: bad.json, line 1: shard 1 lacks"),
        (
            shard_file(1, 1, Some("01"), &[]),
            "mismatched: bad.json, line 1: shard 1 is of another census",
        ),
    ] {
        here.write("bad.json", text);
        let (status, report) = here.text("magic merge census bad.json");
        assert!(status == 1 && report.contains(line) && report.contains("Incomplete"), "{report}");
    }
}

#[test]
fn bad_input_is_refused_before_any_search() {
    let here = Scratch::new("refusals");
    here.write("file", "");
    for (arguments, cause) in [
        ("census --shard 7", "write I/N"),
        ("census --shard 0/5", "at least 1"),
        ("census --shard 6/5", "no shard 6"),
        ("census --shard 4..2/5", "backwards"),
        ("census --shard 1/1000001", "1,000,000"),
        ("census --shard 1/1 --class 22", "not a class"),
        ("census --shard 1/1 --out file/census", "cannot write"),
        ("merge nowhere", "cannot read “nowhere”"),
    ] {
        let (status, message) = here.text(&format!("magic {arguments}"));
        assert!(status == 2 && message.contains(cause), "{arguments}: {message}");
    }
}

const WHOLE: &str = include_str!("../src/magic/census/census.jsonl");

#[test]
fn the_stored_census_is_complete_and_has_the_catalogues_tours_and_no_other() {
    let folder = Scratch::new("stored");
    folder.write("whole.jsonl", WHOLE);
    let (status, merged) = folder.json("magic merge whole.jsonl");
    let tours = merged["tours"].as_array().unwrap();
    assert_eq!(
        (status, &merged["class"], &merged["geometric"], tours.len()),
        (0, &Value::Null, &json!(108), 140)
    );
    assert!(tours.iter().all(|tour| tour["new"] == false));
}

#[test]
#[ignore = "long"]
fn a_shard_of_the_stored_census_is_what_the_search_gives() {
    let folder = Scratch::new("again");
    let lines = Vec::from_iter(WHOLE.lines());
    for index in [1, 1 + lines.iter().position(|line| line.contains("path")).unwrap()] {
        assert_eq!(folder.json(&format!("magic census --shard {index}/1000")).0, 0);
        let name = format!("census/shard-{index}-of-1000.json");
        assert_eq!(folder.read(&name).trim_end(), lines[index - 1]);
    }
}
