//! The census of magic tours: searched here shard by shard, kept in the browser, and shared by link
//! and file.

mod driver;
mod files;
mod map;
mod outbox;
mod share;
mod store;

use crate::widgets::onward::analysis_link;
use quarte::words::{counted, thousands};

use crate::browser::pasting::{self, use_arrivals};
use crate::browser::{self, history, scroll};
use crate::model::address::{Address, Screen};
use crate::model::census::{Chore, Problem, Search};
use crate::solver::time_left;
use crate::widgets::board::figure;
use crate::widgets::form::{self, Form};
use crate::widgets::{
    Props, button, button_if, fold, gallery, group, heading, link, note, once, problem, topic,
    verdicts,
};
use driver::{Files, use_census};
use map::Map;
use quarte::diagram::Marks;
use quarte::magic::census::words::{discoveries, tally};
use quarte::magic::census::{Class, Find, Plan, WHOLE};
use quarte::tour::{Layer, Route, View};
use share::{Share, Split, USUAL_SHARDS};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

fn introduction() -> Html {
    heading(
        "The census",
        "Check for yourself that no *magic* tour of the chessboard has been missed, a *shard* at a time.",
    )
}

fn own_run() -> Html {
    let (name, text) = WHOLE;
    let shards = text.lines().count();
    html! { <>
        {note(format!("Quarte has searched all {} shards of one census, and found the catalogue’s \
            tours and no other. To have its record checked, download it, and import it under Shard \
            files. To check the search itself, search one of its shards and export that: the record \
            has the same line.", thousands(shards)))}
        <div class="buttons">
            {button("Download the record", move || browser::download(name, text.as_bytes()))}
            <span class="asks">
                {link("button", Screen::Census.with("shards", shards), "Choose a shard")}
            </span>
        </div>
    </> }
}

fn choices(address: &Address) -> Html {
    let classes = Vec::from_iter(Class::all().map(|class| class.to_string()));
    let classes = Vec::from_iter(
        [("", "all")].into_iter().chain(classes.iter().map(|class| (&**class, &**class))),
    );
    let address = if address.get("shards").is_some() {
        address.clone()
    } else {
        address.with("shards", USUAL_SHARDS)
    };
    html! { <>
        <Form address={address.clone()} submit="Choose">
            {form::select(&address, "class", "Class", &classes)}
            {form::text(&address, "shards", "Cut into shards", "", "")}
            {form::text(&address, "from", "From shard", "the first", "")}
            {form::text(&address, "to", "To shard", "the last", "")}
        </Form>
        {note("A class is the offset between a tour’s ends: 14 is one rank and four files. Shards \
            add up only if their class and number are the same.")}
    </> }
}

#[component]
pub fn CensusView(Props { address }: &Props) -> Html {
    let brought = use_mut_ref(|| None);
    // A visitor who comes back by the tab finds the range that they left.
    let address = &*use_memo(address.clone(), |address| match Share::last() {
        Some(share) if address.options.is_empty() => share.address(),
        _ => address.clone(),
    });
    use_effect_with(address.clone(), history::amend);
    match Share::of(address) {
        Ok(share) => {
            html! {
                <OnePlan key={store::prefix(share.plan)}
                    address={address.clone()} {share} {brought} />
            }
        }
        Err(error) => {
            html! {
                <div class="sheet">
                    {introduction()}{problem(&error.to_string())}{choices(address)}
                </div>
            }
        }
    }
}

#[derive(Properties, PartialEq)]
struct OnePlanProps {
    address: Address,
    share: Share,
    /// Files that were chosen under another plan, and are to be imported under their own.
    brought: Rc<RefCell<Option<Files>>>,
}

#[component]
fn OnePlan(OnePlanProps { address, share, brought }: &OnePlanProps) -> Html {
    let census = use_census(share.plan);
    let is_sure = use_state(|| false);
    let share = *share;
    let elsewhere = use_callback((), {
        let brought = brought.clone();
        move |(plan, files): (Plan, Files), ()| {
            brought.replace(Some(files));
            history::navigate(&Share::last_of(plan).address());
        }
    });
    let is_idle = census.census().is_idle();
    let arrivals = use_arrivals();
    use_effect_with((is_idle, arrivals), {
        let census = census.clone();
        let brought = brought.clone();
        let elsewhere = elsewhere.clone();
        let plan = share.plan;
        move |&(is_ready, _)| {
            // The view that took the files also falls idle, just before it goes.
            let is_current = history::address()
                .and_then(|now| Share::of(&now).ok())
                .is_some_and(|now| now.plan == plan);
            let dropped = || {
                let files = pasting::take_brought(Screen::Census)?.into_iter();
                Some(files.map(|(name, bytes)| (name, bytes.into())).collect())
            };
            if (is_ready && is_current)
                && let Some(files) = brought.take().or_else(dropped)
            {
                census.import(async { Ok(files) }, elsewhere);
            }
        }
    });
    use_effect_with(share, {
        let census = census.clone();
        move |_| census.pause()
    });
    use_effect(scroll::reveal);
    let search = use_callback(share, {
        let census = census.clone();
        move |(first, last), share: &Share| {
            share.note_as_latest();
            census.start(first, last);
        }
    });
    let state = census.census();
    let landmarks =
        state.merged.as_ref().map(|merged| merged.landmarks.clone()).unwrap_or_default();
    let done = state.done.len();
    let left = state.done.gaps(share.first, share.last).len();
    let is_complete = state.is_complete();
    let unfound = || landmarks.iter().copied().filter(|&index| !state.done.contains(index));
    let marked =
        unfound().find(|index| (share.first..=share.last).contains(index)).or(unfound().next());
    let pauser = census.clone();
    let starter = search.clone();
    let onclick = match state.search {
        Some(_) => once(move || pauser.pause()),
        None => once(move || starter.emit((share.first, share.last))),
    };
    let label = match state.search {
        Some(_) => "Pause",
        None if left < share.size() && left > 0 => "Resume",
        None => "Start",
    };
    let previews = state.search.as_ref().map(|search| search.previews.clone()).unwrap_or_default();
    let scope = share.plan.class.map(|class| format!(" of class {class}")).unwrap_or_default();
    html! { <div class="sheet">
        <div class="spread census">
            <div class="heading">
                {introduction()}
                if state.merged.is_some() {
                    <p class="count" data-testid="result" data-value={done.to_string()}
                        data-complete={is_complete.to_string()}>
                        <strong>{thousands(done)}</strong>
                        {format!(" of {}{scope} searched",
                            counted(share.plan.shards as usize, "shard"))}
                    </p>
                }
                if is_complete {
                    {verdicts(vec![(true, format!("The census{scope} is complete: {}, and no \
                        other.", tally(&state.finds)))])}
                } else if share.size() < share.plan.shards {
                    {note(format!("Your share: {}, {}.", share.name().to_lowercase(),
                        if left == 0 {
                            "all searched. Now export the file".into()
                        } else { format!("with {} to go", thousands(left)) }))}
                }
                <div class="buttons">
                    <button type="button" class="primary"
                        data-testid={state.search.is_some().then_some("cancel")} {onclick}
                        disabled={state.search.is_none() && !(is_idle && left > 0)}>{label}</button>
                    {button_if(is_idle && marked.is_some(), "Search a marked shard",
                        search.reform(move |_| marked.map_or((1, 0), |index| (index, index))))}
                </div>
                if state.search.is_none() && !is_complete {
                    {note("Trying everything takes hours, so the search is cut into shards. Each \
                        is kept as it ends, and you can leave and come back.")}
                }
                {state.search.as_ref().map(progress).unwrap_or_default()}
                {state.chore.map(waiting).unwrap_or_default()}
                if let Some(error) = outbox::failure() {
                    {problem(&format!("{error}, so the latest shards are held only in this tab: \
                        export them before you close it"))}
                } else if let Some(trouble) = &state.problem {
                    {problem(&in_words(trouble))}
                }
                {state.merged.as_deref().map(files::faults).filter(|faults| !faults.is_empty())
                    .map(verdicts).unwrap_or_default()}
                {Html::from_iter(discoveries(&state.finds).map(|news| html! {
                    <p class="problem" role="alert">{news}</p>
                }))}
            </div>
            <div class="stage">
                <Map {share} done={state.done.clone()} {landmarks}
                    search={is_idle.then(|| search.clone())}
                    in_flight={Vec::from_iter(state.search.iter()
                    .flat_map(|search| search.in_flight.keys().copied()))}
                    found={Vec::from_iter(state.finds.iter().map(|find| find.shard))} />
            </div>
            <div class="panel"><Found finds={state.finds.clone()} {previews} /></div>
        </div>
        {topic("Divide the work", html! { <div class="census-tools">
            {group("What to search", choices(address))}
            {group("Quarte’s own run", own_run())}
            {group("With friends", html! { <Split {share} /> })}
            {group("Shard files", html! { <>
                {files::panel(&census, &is_sure, &elsewhere)}
                {fold("From the command line", html! {
                    <p class="note">
                        {"It reads and writes the same files: "}<code>{share.command()}</code>
                    </p>
                })}
            </> })}
        </div> })}
    </div> }
}

fn waiting(chore: Chore) -> Html {
    let what = match chore {
        Chore::Merging => "Checking the stored shards…",
        Chore::Importing => "Checking the files…",
        Chore::Forgetting => "Forgetting the shards…",
    };
    html! { <div class="running"><label>{what}<progress /></label></div> }
}

fn in_words(problem: &Problem) -> String {
    match problem {
        Problem::Chore(cause) => cause.to_string(),
        Problem::Search(cause) => format!("the search stopped: {cause}. Finished shards are kept"),
        Problem::Load(cause) => format!("{cause}, so shards will last only as long as this tab"),
        Problem::Export(cause) => {
            format!("{cause}, so the file holds only the shards that this tab could not store")
        }
    }
}

fn progress(search: &Search) -> Html {
    let left =
        search.seconds_left(js_sys::Date::now()).map_or("judging the time left".into(), time_left);
    html! {
        <div class="running">
            <label>{"Searching…"}
                <progress max="10000" value={((search.share() * 10_000.0) as u32).to_string()} />
                <small data-testid="details">{left}{" · going to another view pauses it"}</small>
            </label>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FoundProps {
    finds: Rc<Vec<Find>>,
    previews: Vec<Route>,
}

#[component]
fn Found(FoundProps { finds, previews }: &FoundProps) -> Html {
    let card = |route: &Route, caption| {
        let link_to = analysis_link(route);
        html! {
            <div class="card" data-testid="found" key={link_to.clone()}>
                {figure(route, View::of(&[Layer::Path]), Marks::default(), caption)}
                {link("", link_to.clone(), "Analyse")}
            </div>
        }
    };
    let early =
        previews.iter().rev().filter(|&route| finds.iter().all(|find| *find.tour != *route));
    let verified = finds.iter().rev().map(|Find { tour, class, shard, is_new, .. }| {
        card(
            tour,
            format!(
                "{} {class}\nshard {}",
                if *is_new { "NEW, class" } else { "Class" },
                thousands(shard)
            ),
        )
    });
    let cards = Vec::from_iter(early.map(|route| card(route, "Just found".into())).chain(verified));
    let caption = match (finds.is_empty(), cards.is_empty()) {
        (_, true) => {
            "None yet. The rings on the map show where the catalogue’s tours lie. The search is \
            not told, and must find them for itself."
                .into()
        }
        (true, false) => "Their shard is still being searched.".into(),
        (false, _) => {
            format!("{}. A form is a numbering, and a geometric tour a diagram.", tally(finds))
        }
    };
    group(
        "Tours found",
        html! { <>{note(caption)}<div class="census-finds">{gallery(6, cards)}</div></> },
    )
}
