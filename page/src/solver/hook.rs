//! A component's job: started when its task changes, cancelled when the component goes.

use super::client::{self, News, Ticket};
use super::finished::Finished;
use super::pace::forecast;
use super::stopped;
use crate::browser::{history, scroll};
use crate::widgets::{button_if, once, problem};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Date;
use quarte::count::Row;
use quarte::error::Result;
use quarte::job::{Job, Portable};
use quarte::run::{Halt, Packed, Progress, Undecided};
use quarte::tour::Route;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::rc::Rc;
use yew::prelude::*;

/// Answers are kept, so that going back to a view does not repeat its work.
const REMEMBERED_ANSWERS: usize = 24;
const MAX_REMEMBERED_BYTES: usize = 4 << 20;
/// Milliseconds between redraws while a job runs.
const REDRAW_INTERVAL: u32 = 40;

#[derive(Clone)]
struct Answered {
    job: Rc<Job>,
    answer: Rc<dyn Any>,
    microseconds: f64,
}

thread_local! {
    static MEMORY: RefCell<VecDeque<Answered>> = RefCell::default();
}

#[derive(Default)]
enum Status {
    #[default]
    Unasked,
    Running {
        stage: Option<String>,
        thousandths: Option<u32>,
    },
    Answered,
    Halted(Halt),
}

#[derive(Default)]
struct State {
    job: Option<Result<Rc<Job>>>,
    status: Status,
    /// The latest answer, which may be to an earlier job.
    latest: Option<Answered>,
    this_run: Finished,
    /// What the same job had finished when it was last stopped.
    earlier_run: Finished,
    note: Option<String>,
    /// When the present stage began, in milliseconds.
    stage_began: f64,
    ticket: Option<Ticket>,
    redraw_timer: Option<Timeout>,
}

impl State {
    /// An earlier run's work stands until this one has caught up.
    fn finished(&self) -> &Finished {
        let is_behind = self.this_run.amount() < self.earlier_run.amount();
        if is_behind { &self.earlier_run } else { &self.this_run }
    }

    /// If it `waits`, the job is not run again by Back or a reload.
    fn keep_work(&self, waits: bool) {
        if let Some(Ok(job)) = &self.job {
            stopped::keep(job, self.finished(), waits);
        }
    }

    fn leave(&self) {
        if matches!(self.status, Status::Running { .. }) {
            self.keep_work(false);
        }
    }
}

/// The part of [`Run`] that does not depend on the type of the answer, so that its code exists
/// once.
#[derive(Clone)]
struct Runner {
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
    decode: fn(&[u8]) -> Option<Rc<dyn Any>>,
}

pub struct Run<T> {
    runner: Runner,
    task: PhantomData<T>,
}

/// Runs the task; an error in its place is shown as the job's refusal.
#[hook]
pub fn use_job<T: Portable>(task: Result<T>) -> Run<T> {
    let decode = |bytes: &[u8]| {
        postcard::from_bytes::<T::Answer>(bytes).ok().map(|answer| Rc::new(answer) as Rc<dyn Any>)
    };
    Run { runner: use_runner(task.map(|task| Rc::new(task.into())), decode), task: PhantomData }
}

#[hook]
fn use_runner(job: Result<Rc<Job>>, decode: fn(&[u8]) -> Option<Rc<dyn Any>>) -> Runner {
    let runner = Runner { state: use_mut_ref(State::default), redraw: use_force_update(), decode };
    use_effect_with((), {
        let runner = runner.clone();
        move |()| {
            let state = runner.state.clone();
            let hidden = EventListener::new(&window(), "pagehide", {
                let state = state.clone();
                move |_| state.borrow().leave()
            });
            let asked = EventListener::new(&window(), history::ASKED_AGAIN, move |_| {
                runner.forget_if_undecided()
            });
            move || {
                drop((hidden, asked));
                let left = state.take();
                left.leave();
            }
        }
    });
    use_effect(scroll::reveal);
    if runner.state.borrow().job.as_ref() != Some(&job) {
        runner.state.borrow().leave();
        runner.state.borrow_mut().job = Some(job);
        runner.start(true);
    }
    runner
}

impl Runner {
    fn start(&self, from_memory: bool) {
        let state = &mut *self.state.borrow_mut();
        state.ticket = None;
        if matches!(state.status, Status::Halted(_)) {
            state.latest = None;
        }
        (state.this_run, state.earlier_run) = Default::default();
        (state.note, state.stage_began) = (None, Date::now());
        let job = match state.job.clone() {
            Some(Ok(job)) => job,
            Some(Err(error)) => return state.status = Status::Halted(error.into()),
            None => return,
        };
        let waits;
        (state.earlier_run, waits) = stopped::find(&job).unwrap_or_default();
        match MEMORY.with_borrow(|memory| {
            memory.iter().find(|known| from_memory && known.job == job).cloned()
        }) {
            Some(known) => (state.latest, state.status) = (Some(known), Status::Answered),
            None if waits && from_memory => {
                state.status = Status::Halted(Undecided::Cancelled.into());
            }
            None => {
                let runner = self.clone();
                let asked = job.clone();
                state.status = Status::Running { stage: None, thousandths: None };
                state.ticket = Some(client::submit(
                    job,
                    Callback::from(move |news| runner.hear(&asked, news)),
                ));
            }
        }
    }

    fn hear(&self, job: &Rc<Job>, news: News) {
        let state = &mut *self.state.borrow_mut();
        let progress = match news {
            News::Progress(progress) => progress,
            News::Done { outcome, microseconds } => {
                state.status = match outcome.map(|bytes| ((self.decode)(&bytes), bytes.len())) {
                    Ok((Some(answer), size)) => {
                        let answered = state.latest.insert(Answered {
                            job: job.clone(),
                            answer,
                            microseconds,
                        });
                        MEMORY.with_borrow_mut(|memory| {
                            memory.retain(|known| known.job != *job);
                            if size <= MAX_REMEMBERED_BYTES {
                                memory.truncate(REMEMBERED_ANSWERS - 1);
                                memory.push_front(answered.clone());
                            }
                        });
                        stopped::forget(job);
                        Status::Answered
                    }
                    Ok(_) => Status::Halted(
                        Undecided::Crashed("its answer could not be read".into()).into(),
                    ),
                    Err(halt) => Status::Halted(halt),
                };
                if matches!(state.status, Status::Halted(Halt::Undecided(_))) {
                    state.keep_work(false);
                }
                return self.redraw.force_update();
            }
        };
        match (state.this_run.take_in(progress), &mut state.status) {
            (Some(Progress::Note(note)), _) => state.note = Some(note),
            (Some(Progress::Stage(name)), Status::Running { stage, thousandths }) => {
                (*stage, *thousandths, state.stage_began) = (Some(name), None, Date::now())
            }
            (Some(Progress::Thousandths(done)), Status::Running { thousandths, .. }) => {
                *thousandths = Some(done)
            }
            _ => {}
        }
        let runner = self.clone();
        state.redraw_timer.get_or_insert_with(|| {
            Timeout::new(REDRAW_INTERVAL, move || {
                runner.state.borrow_mut().redraw_timer = None;
                runner.redraw.force_update();
            })
        });
    }

    /// So that the next drawing starts it afresh, unless the question has changed by then.
    fn forget_if_undecided(&self) {
        stopped::end_waiting();
        let state = &mut *self.state.borrow_mut();
        if matches!(state.status, Status::Halted(Halt::Undecided(_))) {
            state.job = None;
            self.redraw.force_update();
        }
    }

    fn cancel(&self) {
        let state = &mut *self.state.borrow_mut();
        (state.ticket, state.status) = (None, Status::Halted(Undecided::Cancelled.into()));
        // These two are found again by the value that their address gains.
        let is_search = |job: &Job| matches!(job, Job::Best(_) | Job::Longest(_));
        state.keep_work(!matches!(&state.job, Some(Ok(job)) if is_search(job)));
        self.redraw.force_update();
    }

    fn again(&self, label: &str) -> Html {
        let runner = self.clone();
        let start = move || {
            runner.start(false);
            runner.redraw.force_update();
        };
        button_if(true, label, once(start))
    }

    fn status(&self, cancel: &str) -> Html {
        let state = self.state.borrow();
        match &state.status {
            Status::Unasked | Status::Answered => Html::default(),
            Status::Running { stage, thousandths } => {
                let runner = self.clone();
                let is_steady = matches!(&state.job, Some(Ok(job)) if job.has_steady_pace());
                let left = thousandths
                    .filter(|_| is_steady)
                    .and_then(|done| forecast(Date::now() - state.stage_began, done));
                let details: Vec<String> = state.note.clone().into_iter().chain(left).collect();
                html! {
                    <div class="running">
                        <label>{stage.as_deref().unwrap_or("Working")}{"…"}
                            if let Some(done) = thousandths {
                                <progress max="1000" value={done.to_string()} />
                            } else {
                                <progress />
                            }
                            <small data-testid="details">{details.join(" · ")}</small>
                        </label>
                        <button type="button" data-testid="cancel"
                            onclick={once(move || runner.cancel())}>{cancel}</button>
                    </div>
                }
            }
            Status::Halted(Halt::Refused(error)) => problem(&error.to_string()),
            Status::Halted(Halt::Undecided(why)) => html! {
                <div class="undecided" role="status" data-testid="result" data-outcome="undecided">
                    if matches!(why, Undecided::Crashed(_) | Undecided::OutOfMemory) {
                        {problem(&format!("undecided: {why}. It is ready for the next job"))}
                    } else {
                        <p><strong>{"Undecided: "}</strong>{why.to_string()}{"."}</p>
                    }
                    {self.again("Try again")}
                </div>
            },
        }
    }
}

impl<T: Portable> Run<T> {
    /// The answer to the current task.
    pub fn answer(&self) -> Option<Rc<T::Answer>> {
        self.latest().filter(|_| matches!(self.runner.state.borrow().status, Status::Answered))
    }

    /// The answer, or while there is yet to be one, the answer before it. That keeps a picture from
    /// flickering as its text is typed. It never stands beside a refusal.
    pub fn latest(&self) -> Option<Rc<T::Answer>> {
        let state = self.runner.state.borrow();
        let latest =
            state.latest.as_ref().filter(|_| !matches!(state.status, Status::Halted(_)))?;
        latest.answer.clone().downcast().ok()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.runner.state.borrow().status, Status::Running { .. })
    }

    /// What the current task has streamed so far.
    pub fn found(&self) -> Vec<Rc<Route>> {
        self.runner.state.borrow().finished().found.clone()
    }

    /// The rows of a range that the current task has streamed so far.
    pub fn rows(&self) -> Vec<Row> {
        let row =
            |(n, count): &(u32, String)| Row { n: *n, counts: vec![count.clone()], reason: None };
        self.runner.state.borrow().finished().counts.iter().map(row).collect()
    }

    /// The table entries that the current task has streamed so far.
    pub fn entries(&self) -> Vec<(u32, u32)> {
        self.runner.state.borrow().finished().entries.clone()
    }

    /// The parts that the current task has handed over so far, of the type that it names.
    pub fn parts<Part: DeserializeOwned>(&self) -> Vec<Part> {
        let state = self.runner.state.borrow();
        state.finished().parts.iter().filter_map(Packed::open).collect()
    }

    /// Why the task ended without an answer, unless it was refused.
    pub fn undecided(&self) -> Option<Undecided> {
        match &self.runner.state.borrow().status {
            Status::Halted(Halt::Undecided(why)) => Some(why.clone()),
            _ => None,
        }
    }

    /// Why the task ended without an answer.
    pub fn halt(&self) -> Option<Halt> {
        match &self.runner.state.borrow().status {
            Status::Halted(halt) => Some(halt.clone()),
            _ => None,
        }
    }

    pub fn is_refused(&self) -> bool {
        matches!(&self.runner.state.borrow().status, Status::Halted(Halt::Refused(_)))
    }

    /// Whether the task was refused for a place that its list does not have.
    pub fn is_off_the_list(&self) -> bool {
        matches!(&self.runner.state.borrow().status, Status::Halted(Halt::Refused(error))
            if matches!(error.kind(), "tour-number-too-large" | "bad-tour-number"))
    }

    /// The cap on memory at which the task ended, in megabytes. It might finish with a higher one.
    pub fn cap_reached(&self) -> Option<u32> {
        match self.undecided() {
            Some(Undecided::MemoryCap { megabytes, .. }) => Some(megabytes),
            _ => None,
        }
    }

    /// Progress and Cancel, or why there is no answer; nothing once there is one.
    pub fn status(&self) -> Html {
        self.status_with("Cancel")
    }

    /// [`Self::status`], with another name for Cancel.
    pub fn status_with(&self, cancel: &str) -> Html {
        self.runner.status(cancel)
    }

    pub fn was_cancelled(&self) -> bool {
        self.undecided() == Some(Undecided::Cancelled)
    }

    /// A button that runs the task afresh.
    pub fn again(&self, label: &str) -> Html {
        self.runner.again(label)
    }

    /// How long the last answer took, in words.
    pub fn elapsed(&self) -> String {
        match self
            .runner
            .state
            .borrow()
            .latest
            .as_ref()
            .map_or(0, |latest| (latest.microseconds / 1000.0) as u32)
        {
            0 => "under a millisecond".into(),
            milliseconds @ ..1000 => format!("{milliseconds} ms"),
            milliseconds => format!("{}.{} s", milliseconds / 1000, milliseconds / 100 % 10),
        }
    }
}
