//! What the page knows of one census.

use super::Model;
use quarte::magic::census::{Find, Findings, Plan};
use quarte::run::Halt;
use quarte::run::shards::Ranges;
use quarte::tour::Route;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Seconds of searching before the time left is judged.
const TRIAL_SECONDS: f64 = 2.0;

#[derive(Clone)]
pub struct Search {
    shards: u32,
    /// In milliseconds.
    began: f64,
    finished: u32,
    /// The thousandths done of each shard in flight.
    pub in_flight: BTreeMap<u32, u32>,
    /// Tours of shards that have not ended.
    pub previews: Vec<Route>,
}

impl Search {
    /// The share of its shards that is done.
    pub fn share(&self) -> f64 {
        let in_flight = f64::from(self.in_flight.values().sum::<u32>()) / 1000.0;
        (f64::from(self.finished) + in_flight) / f64::from(self.shards)
    }

    /// Shards take about equal times, but the parts of one do not. So one must have ended.
    pub fn seconds_left(&self, now: f64) -> Option<f64> {
        let seconds = (now - self.began) / 1000.0;
        (seconds > TRIAL_SECONDS && self.finished > 0)
            .then(|| seconds * (1.0 - self.share()) / self.share())
    }
}

/// What can be waited for, other than a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chore {
    Merging,
    Importing,
    Forgetting,
}

#[derive(Clone)]
pub struct Imported {
    pub findings: Findings,
    pub added: u32,
}

#[derive(Clone)]
pub struct Census {
    pub plan: Plan,
    /// The merge of what is kept, as it was last read. The next two fields are ahead of it.
    pub merged: Option<Rc<Findings>>,
    pub done: Rc<Ranges>,
    pub finds: Rc<Vec<Find>>,
    /// Every plan of which something is kept.
    pub plans: Vec<Plan>,
    pub search: Option<Search>,
    pub imported: Option<Imported>,
    pub problem: Option<Problem>,
    pub chore: Option<Chore>,
    /// Whether the store has changed in a way that only a merge can tell.
    is_stale: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Chore(Halt),
    Search(Halt),
    /// The store could not be read on opening the census.
    Load(Halt),
    /// The store could not be read for an export.
    Export(Halt),
}

pub enum Action {
    Began(Chore),
    Ended,
    Failed(Problem),
    Merged {
        findings: Findings,
        plans: Vec<Plan>,
    },
    Imported(Imported),
    StoreChanged,
    Started {
        shards: u32,
        now: f64,
    },
    Paused,
    Advanced {
        index: u32,
        thousandths: u32,
    },
    Previewed(Route),
    Finished {
        index: u32,
        finds: Vec<Find>,
    },
    /// Another tab has searched a shard, and it has no tour.
    FinishedElsewhere(u32),
}

impl Census {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            merged: None,
            done: Rc::default(),
            finds: Rc::default(),
            plans: Vec::new(),
            search: None,
            imported: None,
            problem: None,
            chore: None,
            is_stale: true,
        }
    }

    fn is_free(&self) -> bool {
        self.chore.is_none() && self.search.is_none()
    }

    /// Whether the stored shards have been read, and nothing is under way.
    pub fn is_idle(&self) -> bool {
        self.merged.is_some() && self.is_free()
    }

    /// Only a merge may call the census complete.
    pub fn is_complete(&self) -> bool {
        self.merged.as_ref().is_some_and(|merged| {
            merged.coverage.missing.is_empty() && merged.coverage.conflicting.is_empty()
        })
    }

    /// Whether the store should be merged now: it has changed, or the last shard is in.
    pub fn needs_merge(&self) -> bool {
        let had_gaps =
            self.merged.as_ref().is_some_and(|merged| !merged.coverage.missing.is_empty());
        let may_be_complete =
            had_gaps && self.problem.is_none() && self.done.len() == self.plan.shards;
        self.is_free() && (self.is_stale || may_be_complete)
    }

    fn finish(&mut self, index: u32, finds: Vec<Find>) {
        if let Some(search) = &mut self.search {
            search.finished += 1;
            search.in_flight.remove(&index);
            search.previews.retain(|route| finds.iter().all(|find| *find.tour != *route));
        }
        Rc::make_mut(&mut self.done).insert(index);
        for find in finds {
            if !self.finds.contains(&find) {
                Rc::make_mut(&mut self.finds).push(find);
            }
        }
    }
}

impl Model for Census {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Began(Chore::Merging) => {
                self.chore = Some(Chore::Merging);
                self.is_stale = false;
            }
            Action::Began(chore) => {
                self.chore = Some(chore);
                self.imported = None;
                self.problem = None;
            }
            Action::Ended => self.chore = None,
            Action::Failed(problem) => self.problem = Some(problem),
            Action::Merged { findings, plans } => {
                self.done = Rc::new(findings.coverage.done.clone());
                self.finds = Rc::new(findings.finds.clone());
                self.merged = Some(Rc::new(findings));
                self.plans = plans;
            }
            Action::Imported(imported) => self.imported = Some(imported),
            Action::StoreChanged => self.is_stale = true,
            Action::Started { shards, now } => {
                let in_flight = BTreeMap::new();
                self.search = Some(Search {
                    shards,
                    began: now,
                    finished: 0,
                    in_flight,
                    previews: Vec::new(),
                });
                self.problem = None;
            }
            Action::Paused => self.search = None,
            Action::Advanced { index, thousandths } => {
                self.search
                    .iter_mut()
                    .for_each(|search| _ = search.in_flight.insert(index, thousandths));
            }
            Action::Previewed(route) => {
                self.search.iter_mut().for_each(|search| search.previews.push(route.clone()));
            }
            Action::Finished { index, finds } => self.finish(index, finds),
            Action::FinishedElsewhere(index) => Rc::make_mut(&mut self.done).insert(index),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quarte::magic::census::add_up;
    use quarte::run::Control;
    use quarte::run::shards::Merge;

    /// A census of two shards, opened on an empty store.
    fn opened() -> Census {
        let plan = Plan { shards: 2, class: None };
        let findings =
            add_up(&Merge::default(), Some(plan), &Control::silent(), |_, _| {}).unwrap();
        let mut census = Census::new(plan);
        assert!(census.needs_merge() && !census.is_idle());
        census.apply(Action::Began(Chore::Merging));
        census.apply(Action::Merged { findings, plans: Vec::new() });
        census.apply(Action::Ended);
        assert!(!census.needs_merge() && census.is_idle());
        census
    }

    #[test]
    fn the_last_shard_calls_for_a_merge_and_does_not_itself_complete_the_census() {
        let mut census = opened();
        census.apply(Action::Started { shards: 1, now: 0.0 });
        census.apply(Action::FinishedElsewhere(2));
        census.apply(Action::Finished { index: 1, finds: Vec::new() });
        assert!(!census.needs_merge(), "the solver is not free yet");
        census.apply(Action::Paused);
        assert!(census.needs_merge() && !census.is_complete());
    }

    #[test]
    fn the_time_left_waits_for_a_whole_shard() {
        let mut census = opened();
        let left = |census: &Census| census.search.as_ref().unwrap().seconds_left(10_000.0);
        census.apply(Action::Started { shards: 2, now: 0.0 });
        census.apply(Action::Advanced { index: 1, thousandths: 500 });
        assert_eq!(left(&census), None);
        census.apply(Action::Finished { index: 1, finds: Vec::new() });
        assert_eq!(left(&census), Some(10.0));
    }
}
