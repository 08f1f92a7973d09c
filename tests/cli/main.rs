//! The `quarte` command, run as a script runs it.
#![cfg(feature = "cli")]

mod boards;
mod check;
mod closing;
mod conventions;
mod convert;
mod count;
mod cube;
mod find;
mod magic;
mod methods;
mod reading;
mod records;
mod sequences;
mod shards;
mod stopping;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

const BEVERLEY: &str = include_str!("../samples/beverley.txt");

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quarte"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn piped(input: &str, arguments: &str) -> Run {
    let mut child = spawn(arguments);
    // The command may refuse its arguments, and close the pipe, before it reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn quarte(arguments: &str) -> Run {
    piped("", arguments)
}
