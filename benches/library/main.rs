//! The Rust library's door, and the plain backtracking that it is raced against. `benches/doors`
//! sends it a question on each line; start that with `scripts/bench`.

mod plain;

use quarte::{Answer, Control, Goal, Level, Lines, Measure, Paths, Question};
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::error::Error;
use std::ops::ControlFlow;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// A list is of so many tours.
const LISTED: usize = 12;

#[derive(Deserialize)]
struct Trial {
    verb: String,
    board: String,
    conditions: BTreeMap<String, String>,
    #[serde(default)]
    uncrossed: bool,
    threads: usize,
    seconds: f64,
    /// If it is given, the question is for the plain program.
    graph: Option<plain::Graph>,
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let trial: Trial = serde_json::from_str(&line?)?;
        let patience = Duration::from_secs_f64(trial.seconds);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(trial.threads).build()?;
        let control = Control::new();
        let (done, finished) = channel::<()>();
        let alarm = control.clone();
        std::thread::spawn(move || {
            if finished.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
                alarm.cancel();
            }
        });
        let (answer, took) = pool.install(|| {
            let began = Instant::now();
            let answer = match &trial.graph {
                Some(graph) => plain::settle(&trial.verb, graph, trial.uncrossed, patience),
                None => settle(&trial, &control).ok().flatten(),
            };
            (answer, began.elapsed())
        });
        drop(done);
        println!("{}", json!({ "answer": answer, "milliseconds": took.as_secs_f64() * 1000.0 }));
    }
    Ok(())
}

/// As much of the answer as any right program must agree with. `None` if it is not proved.
fn settle(trial: &Trial, control: &Control) -> Result<Option<String>, quarte::Error> {
    let mut question = Question::new(trial.board.parse()?);
    for (name, value) in &trial.conditions {
        question = question.with(name, value)?;
    }
    let question = &question;
    let one_if = |is_found: bool| u8::from(is_found).to_string();
    Ok(Some(match trial.verb.as_str() {
        "find" => one_if(quarte::find(question, 0, control)?.found().is_some()),
        "count" => quarte::count(question, control)?.to_string(),
        "solve" => quarte::solve(question, control)?.found().map_or(0, |all| all.len()).to_string(),
        "puzzle" => one_if(quarte::puzzle(question, Level::Medium, 0, control)?.found().is_some()),
        "magic find" => one_if(
            quarte::find_magic(question, Lines::RanksAndFiles, 0, control)?.found().is_some(),
        ),
        "list" => {
            let mut tours = 0;
            quarte::list(question, control, |_| {
                tours += 1;
                if tours < LISTED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            tours.to_string()
        }
        "best" => match quarte::best(question, Goal::Fewest(Measure::Turns), 0, control)? {
            Answer::Found(best) if !best.is_proved => return Ok(None),
            Answer::Found(best) => best.value.to_string(),
            Answer::None(_) => "none".into(),
        },
        _ => {
            let paths = if trial.uncrossed { Paths::Uncrossed } else { Paths::Any };
            let longest = quarte::longest(question, paths, 0, control)?;
            return Ok(longest.is_proved.then(|| longest.value.to_string()));
        }
    }))
}
