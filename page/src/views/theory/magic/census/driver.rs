//! Carries out what is done to a census, with the solver and the store, and tells its model.

use super::share::Share;
use super::{outbox, store};
use crate::browser;
use crate::model::Model;
use crate::model::census::{Action, Census, Chore, Imported, Problem};
use crate::solver::{Ticket, submit_task};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Date;
use quarte::job::{MergeShards, Merged};
use quarte::magic::census::{Batch, Finished, Plan};
use quarte::magic::forms::arithmetic_form;
use quarte::run::shards::Ranges;
use quarte::run::{Halt, Outcome, Progress, Undecided};
use quarte::tour::Route;
use serde_bytes::ByteBuf;
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};
use yew::platform::spawn_local;
use yew::prelude::*;

/// Milliseconds between redraws while shards are ending.
const REDRAW_INTERVAL: u32 = 100;
const STORED: &str = "this browser’s store";

pub type Files = Vec<(String, ByteBuf)>;

/// What lasts only as long as the view.
#[derive(Default)]
struct Resources {
    is_open: bool,
    search: Option<Ticket>,
    redraw_timer: Option<Timeout>,
    other_tabs: Option<(BroadcastChannel, EventListener)>,
}

#[derive(Clone)]
pub struct Driver {
    pub plan: Plan,
    census: Rc<RefCell<Census>>,
    resources: Rc<RefCell<Resources>>,
    redraw: UseForceUpdateHandle,
}

/// Reads what is kept of the plan. The search stops when the component goes.
#[hook]
pub fn use_census(plan: Plan) -> Driver {
    let driver = Driver {
        plan,
        census: use_mut_ref(|| Census::new(plan)),
        resources: use_mut_ref(Resources::default),
        redraw: use_force_update(),
    };
    use_effect_with((), {
        let driver = driver.clone();
        move |()| {
            driver.resources.borrow_mut().is_open = true;
            driver.listen();
            driver.merge_if_due();
            move || _ = driver.resources.take().other_tabs.inspect(|(channel, _)| channel.close())
        }
    });
    driver
}

impl Driver {
    pub fn census(&self) -> Ref<'_, Census> {
        self.census.borrow()
    }

    fn act(&self, action: Action) {
        self.census.borrow_mut().apply(action);
        self.redraw.force_update();
    }

    /// For news that comes many times a second.
    fn act_unhurried(&self, action: Action) {
        self.census.borrow_mut().apply(action);
        self.redraw_soon();
    }

    fn redraw_soon(&self) {
        let driver = self.clone();
        let redraw = move || {
            driver.resources.borrow_mut().redraw_timer = None;
            driver.redraw.force_update();
        };
        self.resources
            .borrow_mut()
            .redraw_timer
            .get_or_insert_with(|| Timeout::new(REDRAW_INTERVAL, redraw));
    }

    /// Other tabs on this plan send the index of each shard that ends without a tour, and `null`
    /// for any other change.
    fn listen(&self) {
        let name = format!("quarte-census/{}", store::prefix(self.plan));
        let Ok(channel) = BroadcastChannel::new(&name) else { return };
        let driver = self.clone();
        let listener = EventListener::new(&channel, "message", move |event| {
            let index = event.unchecked_ref::<MessageEvent>().data().as_f64();
            driver.act_unhurried(
                index.map_or(Action::StoreChanged, |index| Action::FinishedElsewhere(index as u32)),
            );
            driver.merge_if_due();
        });
        self.resources.borrow_mut().other_tabs = Some((channel, listener));
    }

    fn tell_other_tabs(&self, index: Option<u32>) {
        if let (Some((channel, _)), None) = (&self.resources.borrow().other_tabs, outbox::failure())
        {
            _ = channel.post_message(&index.into());
        }
    }

    fn note_change_of_store(&self) {
        self.tell_other_tabs(None);
        self.act(Action::StoreChanged);
    }

    fn merge_if_due(&self) {
        if self.resources.borrow().is_open && self.census().needs_merge() {
            self.run_chore(Chore::Merging, async |driver| driver.load().await);
        }
    }

    fn run_chore(&self, chore: Chore, work: impl AsyncFnOnce(&Self) -> Outcome<()> + 'static) {
        self.act(Action::Began(chore));
        let driver = self.clone();
        spawn_local(async move {
            if let Err(halt) = work(&driver).await {
                driver.act(Action::Failed(Problem::Chore(halt)));
            }
            driver.act(Action::Ended);
            driver.merge_if_due();
        });
    }

    async fn merge(&self, files: Files, held: Ranges) -> Outcome<Merged> {
        let (_ticket, answer) = submit_task(MergeShards { files, plan: self.plan, held }, |_| {});
        answer.await
    }

    async fn load(&self) -> Outcome<()> {
        let (bytes, failure) = outbox::read(self.plan).await;
        let plans = outbox::plans().await;
        let files = if bytes.is_empty() { Vec::new() } else { vec![(STORED.into(), bytes.into())] };
        let Merged { findings, .. } = self.merge(files, Ranges::span(1, self.plan.shards)).await?;
        self.act(Action::Merged { findings, plans });
        if let Some(error) = failure {
            self.act(Action::Failed(Problem::Load(error.into())));
        }
        Ok(())
    }

    /// Searches those of these shards that are not done.
    pub fn start(&self, first: u32, last: u32) {
        let indexes = self.census().done.gaps(first, last);
        if !self.census().is_idle() || indexes.is_empty() {
            return;
        }
        self.act(Action::Started { shards: indexes.len(), now: Date::now() });
        let hearer = self.clone();
        let (ticket, end) =
            submit_task(Batch { plan: self.plan, indexes }, move |news| hearer.hear(news));
        self.resources.borrow_mut().search = Some(ticket);
        let driver = self.clone();
        spawn_local(async move {
            match end.await {
                Err(Halt::Undecided(Undecided::Cancelled)) => return,
                Err(halt) => driver.act(Action::Failed(Problem::Search(halt))),
                Ok(()) => {}
            }
            driver.pause();
        });
    }

    pub fn pause(&self) {
        self.resources.borrow_mut().search = None;
        self.act(Action::Paused);
        self.merge_if_due();
    }

    fn hear(&self, progress: Progress) {
        match progress {
            Progress::Entry { index, value } => {
                self.act_unhurried(Action::Advanced { index, thousandths: value })
            }
            Progress::Found(route) if let Some(route) = route.open::<Route>() => {
                self.act_unhurried(Action::Previewed(arithmetic_form(&route)))
            }
            Progress::Part(part) if let Some(finished) = part.open() => self.keep(finished),
            _ => {}
        }
    }

    fn keep(&self, Finished { index, line, finds, .. }: Finished) {
        let news = finds.is_empty().then_some(index);
        self.act_unhurried(Action::Finished { index, finds });
        let kept = outbox::keep(self.plan, line);
        let driver = self.clone();
        spawn_local(async move {
            kept.await;
            driver.tell_other_tabs(news);
            driver.redraw_soon();
        });
    }

    /// Adds the files' sound shards. If all are of other plans, they go to `elsewhere` with the
    /// chief one.
    pub fn import(
        &self,
        files: impl Future<Output = Outcome<Files>> + 'static,
        elsewhere: Callback<(Plan, Files)>,
    ) {
        self.run_chore(Chore::Importing, async move |driver| {
            let files = files.await?;
            let held = Ranges::clone(&driver.census().done);
            let Merged { findings, fresh } = driver.merge(files.clone(), held.clone()).await?;
            if let Some(plan) = findings.plan.filter(|&plan| plan != driver.plan) {
                elsewhere.emit((plan, files));
                return Ok(());
            }
            if !fresh.is_empty() {
                outbox::keep(driver.plan, fresh).await;
                driver.note_change_of_store();
                Share::last_of(driver.plan).note_as_latest();
            }
            let added =
                findings.coverage.done.iter().filter(|&index| !held.contains(index)).count() as u32;
            driver.act(Action::Imported(Imported { findings, added }));
            Ok(())
        });
    }

    pub async fn export(self) {
        let (bytes, failure) = outbox::read(self.plan).await;
        let class = self.plan.class.map(|class| format!("class-{class}-")).unwrap_or_default();
        let done = self.census().done.clone();
        let span = done.iter().next().zip(done.iter().last());
        let span = span.map(|(first, last)| format!("-{first}-to-{last}")).unwrap_or_default();
        let name = format!("quarte-{class}shards{span}-of-{}.jsonl", self.plan.shards);
        browser::download(&name, &bytes);
        if let Some(error) = failure {
            self.act(Action::Failed(Problem::Export(error.into())));
        }
    }

    pub fn forget(&self) {
        self.run_chore(Chore::Forgetting, async |driver| {
            let outcome = outbox::forget(driver.plan).await;
            driver.note_change_of_store();
            Ok(outcome?)
        });
    }
}
