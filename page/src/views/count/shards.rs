//! A count in shards: some of them counted here, and their files added up.

use crate::browser;
use crate::counts::headline;
use crate::model::address::Address;
use crate::model::travel::file_name;
use crate::solver::{Run, use_job};
use crate::widgets::{button, files_button, in_view, large_count, link, note, prose, verdicts};
use quarte::command::count::SHARD;
use quarte::count::Row;
use quarte::count::frontier::shard::Shards;
use quarte::diagram::Marks;
use quarte::error::Result;
use quarte::job::MergeCounts;
use quarte::run::shards::{Fault, Ranges};
use yew::prelude::*;

/// Of the missing shards, and of the faults.
const MOST_NAMED: usize = 20;
/// From `quarte count 10x9 --closed --shard 1..3/3`, which is too large for a tab.
const NINE_BY_TEN: &[u8] = include_bytes!("../../../../src/count/closed-9x10.jsonl");

#[derive(Properties, PartialEq)]
pub struct ShardProps {
    pub address: Address,
    pub task: Shards,
}

/// "shards 1–3 of 100", and a button that saves their file.
fn file(Shards { request, of, .. }: &Shards, indexes: &Ranges, text: String) -> (String, Html) {
    let shards = if indexes.len() == 1 { "shard" } else { "shards" };
    let which = indexes.brief(1);
    let name =
        format!("count-{}", file_name(&request.question, &format!("shard-{which}-of-{of}.jsonl")));
    let save = button("Download the shard file", move || browser::download(&name, text.as_bytes()));
    (format!("{shards} {which} of {of}"), save)
}

/// The shards that are finished, of a run that is not. They are counted in order.
fn so_far(job: &Run<Shards>, address: &Address, task: &Shards) -> Html {
    let lines = job.parts::<String>();
    if lines.is_empty() {
        return Html::default();
    }
    let finished = Ranges::from_iter(task.indexes.iter().take(lines.len()));
    let (shards, save) = file(task, &finished, lines.concat());
    let rest = task.indexes.iter().nth(lines.len()).zip(task.indexes.iter().last());
    html! { <>
        <p class="count" data-testid="rows" data-value={lines.len().to_string()}>
            {format!("Finished: {shards}")}
        </p>
        <div class="buttons">
            {save}
            if let Some((next, last)) = rest && !job.is_running() {
                {link("button", address.with(SHARD.name, format!("{next}..{last}/{}", task.of)),
                    "Count the rest, for a second file")}
            }
        </div>
    </> }
}

#[component]
pub fn InShards(ShardProps { address, task }: &ShardProps) -> Html {
    let job = use_job(Ok(task.clone()));
    let Shards { request, indexes, .. } = task;
    let answer = job.answer().map(|counted| {
        let row = Row { n: request.last_side(), counts: vec![counted.count.clone()], reason: None };
        let (shards, save) = file(task, indexes, counted.text.clone());
        let what = format!("of the {} are in {shards}", request.subject(false));
        headline(&row, &what, &job.elapsed(), save)
    });
    html! { <>
        <div class="answer">
            {job.status()}{answer.unwrap_or_else(|| so_far(&job, address, task))}
        </div>
        <div class="stage">
            {super::extras::board(request, Marks::default(), "The board being counted.")}
        </div>
    </> }
}

#[component]
pub fn AddUp() -> Html {
    let chosen = use_state(|| None::<Result<MergeCounts>>);
    let choose = chosen.setter();
    let on_files = Callback::from(move |files| {
        let choose = choose.clone();
        yew::platform::spawn_local(async move {
            let as_task = |files: Vec<(String, Vec<u8>)>| {
                MergeCounts(files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect())
            };
            choose.set(Some(browser::all_contents(files).await.map(as_task)));
        });
    });
    let choose = chosen.setter();
    let add_ours = move || {
        let file = ("closed-9x10.jsonl".into(), NINE_BY_TEN.to_vec().into());
        choose.set(Some(Ok(MergeCounts(vec![file]))));
    };
    html! { <>
        {prose("A count that is too large for one machine can be shared. Give each a shard, such \
            as 3/100, in the form’s fold. Then choose all their files here, and get the total.")}
        <div class="buttons">
            {files_button(true, "Add up shard files", on_files)}
            {button("Add up ours, for closed 9×10", add_ours)}
        </div>
        if let Some(task) = Option::clone(&chosen) { <Sum {task} /> }
    </> }
}

/// A shard's file spells its question with the command's flags.
fn in_words(statement: &impl ToString) -> String {
    statement.to_string().replace(" --", ", ")
}

#[derive(Properties, PartialEq)]
struct SumProps {
    task: Result<MergeCounts>,
}

#[component]
fn Sum(SumProps { task }: &SumProps) -> Html {
    let job = use_job(task.clone());
    let Some(findings) = job.answer() else { return job.status() };
    let faults = findings.coverage.faults().into_iter().flat_map(|kind| kind.1).take(MOST_NAMED);
    in_view(html! {
        <div class="outcome" role="status" data-testid="total" data-value={findings.count.clone()}>
            if let Some(count) = &findings.count {
                <p class="count">{large_count(count, 45)}</p>
            }
            <p>{in_words(&findings)}</p>
            if !findings.coverage.missing.is_empty() {
                {note(format!("Missing: {}.", findings.coverage.missing.brief(MOST_NAMED)))}
            }
            {verdicts(faults.map(|fault: &Fault| (false, in_words(fault))).collect())}
        </div>
    })
}
