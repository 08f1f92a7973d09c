//! Exporting, importing and forgetting shards, and what the merge says of them.

use super::driver::{Driver, Files};
use super::share::Share;
use quarte::words::{counted, thousands};

use crate::browser;
use crate::model::census::Imported;
use crate::widgets::durability::Durability;
use crate::widgets::{
    button, button_if, files_button, in_view, link, note, once, sentence, verdicts,
};
use quarte::magic::census::words::{discoveries, tally};
use quarte::magic::census::{Findings, Plan};
use web_sys::File;
use yew::prelude::*;

const MOST_FAULTS: usize = 8;
const MOST_RANGES: usize = 12;

/// A crossed statement for each fault, or for the first few of each kind.
pub fn faults(findings: &Findings) -> Vec<(bool, String)> {
    let mut statements = Vec::new();
    for (kind, faults) in findings.coverage.faults() {
        statements.extend(
            faults
                .iter()
                .take(MOST_FAULTS)
                .map(|fault| (false, sentence(&format!("{kind}: {fault}")))),
        );
        if faults.len() > MOST_FAULTS {
            statements.push((
                false,
                format!("And {} more {kind}.", thousands(faults.len() - MOST_FAULTS)),
            ));
        }
    }
    statements
}

fn report(Imported { findings, added }: &Imported) -> Html {
    let sound = findings.coverage.done.len();
    let mut statements = Vec::new();
    statements.push(match sound {
        0 => (false, "Nothing was imported.".into()),
        _ => {
            let old = if sound == *added {
                String::new()
            } else {
                format!("; {} here already", thousands(sound - added))
            };
            let sound = counted(sound as usize, "shard");
            let added = thousands(added);
            (
                true,
                format!("Verified {sound}, with {}: {added} added{old}.", tally(&findings.finds)),
            )
        }
    });
    if !findings.coverage.repeated.is_empty() {
        let repeated = findings.coverage.repeated.brief(MOST_RANGES);
        statements.push((
            findings.coverage.conflicting.is_empty(),
            format!("Repeated, and counted once: {repeated}."),
        ));
    }
    statements.extend(discoveries(&findings.finds).map(|news| (true, news)));
    statements.extend(faults(findings));
    in_view(html! {
        <div class="outcome" role="status" data-testid="imported">{verdicts(statements)}</div>
    })
}

async fn contents(files: Vec<File>) -> quarte::run::Outcome<Files> {
    let files = browser::all_contents(files).await?;
    Ok(files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect())
}

/// `is_sure` is whether forgetting has been asked for once. `elsewhere` takes files of another
/// plan.
pub fn panel(
    census: &Driver,
    is_sure: &UseStateHandle<bool>,
    elsewhere: &Callback<(Plan, Files)>,
) -> Html {
    let state = census.census();
    let is_idle = state.is_idle();
    let [exporter, importer, forgetter] = [(); 3].map(|()| census.clone());
    let elsewhere = elsewhere.clone();
    let import = Callback::from(move |files| importer.import(contents(files), elsewhere.clone()));
    let [ask, relent, answered] = [(); 3].map(|()| is_sure.setter());
    let forget = move || {
        answered.set(false);
        forgetter.forget();
    };
    let can_forget = is_idle && (!state.done.is_empty() || state.plans.contains(&census.plan));
    let missing = state.done.gaps(1, census.plan.shards);
    let others = Vec::from_iter(state.plans.iter().filter(|&&plan| plan != census.plan));
    html! { <>
        <div class="buttons">
            {button_if(!state.done.is_empty(), "Export",
                Callback::from(move |_| yew::platform::spawn_local(exporter.clone().export())))}
            {files_button(is_idle, "Import", import)}
            {button_if(can_forget, "Forget…", Callback::from(move |_| ask.set(true)))}
        </div>
        if **is_sure && can_forget {
            <div class="outcome" role="alert">
                <p>
                    {format!("Delete {} from this browser? Only an exported file can undo it.",
                        counted(state.done.len() as usize, "searched shard"))}
                </p>
                <div class="buttons">
                    {button("Keep them", move || relent.set(false))}
                    {button_if(true, "Delete them", once(forget))}
                </div>
            </div>
        }
        if !state.done.is_empty() { <Durability what="these shards" /> }
        {state.imported.as_ref().map(report).unwrap_or_default()}
        if state.search.is_some() { {note("Pause to import or forget.")} }
        if !missing.is_empty() && !state.done.is_empty() {
            <p class="note" data-testid="missing">
                {format!("Missing: {}.", missing.brief(MOST_RANGES))}
            </p>
        }
        if !others.is_empty() {
            <ul>{ for others.into_iter().map(|&plan| html! {
                <li class="note">
                    {"Also kept here: "}
                    {link("", Share::last_of(plan).address(), &plan.to_string())}
                </li>
            }) }</ul>
        }
    </> }
}
