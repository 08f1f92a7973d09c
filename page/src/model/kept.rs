//! One game as it is stored: a line of text, with its history. `docs/methods/links.md`
//! describes it.

use super::game::Writing;
use super::steps::Steps;
use quarte::puzzle::Clue;
use std::fmt;

/// Steps stored for Undo, and for Redo.
const MAX_STEPS: usize = 300;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kept {
    /// The puzzle's link.
    pub link: String,
    /// The options of the address at which it was found.
    pub query: String,
    pub is_solved: bool,
    pub writing: Writing,
    pub history: History,
}

/// The states for Undo and Redo, nearest first, each as a change to the one before it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    past: Vec<Change>,
    future: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq)]
struct Change {
    entries: Patch,
    pencilled: Patch,
}

/// A list, as the start of another and then the rest.
#[derive(Clone, Debug, PartialEq)]
struct Patch {
    shared: usize,
    rest: Vec<Clue>,
}

fn clues_text(clues: &[Clue]) -> String {
    Vec::from_iter(clues.iter().map(|(cell, number)| format!("{cell}:{number}"))).join(",")
}

fn clues_in(text: &str) -> Option<Vec<Clue>> {
    let clue = |pair: &str| {
        let (cell, number) = pair.split_once(':')?;
        cell.parse().ok().zip(number.parse().ok())
    };
    text.split_terminator(',').map(clue).collect()
}

impl Patch {
    fn between(old: &[Clue], new: &[Clue]) -> Self {
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        Self { shared, rest: new[shared..].into() }
    }

    fn applied_to(&self, old: &[Clue]) -> Vec<Clue> {
        old.iter().take(self.shared).chain(&self.rest).copied().collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let (shared, rest) = text.split_once('+').unwrap_or((text, ""));
        Some(Self { shared: shared.parse().ok()?, rest: clues_in(rest)? })
    }
}

impl fmt::Display for Patch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.rest.is_empty() { "" } else { "+" };
        write!(f, "{}{sign}{}", self.shared, clues_text(&self.rest))
    }
}

fn changes_text(changes: &[Change]) -> String {
    let text = |Change { entries, pencilled }: &Change| format!("{entries}/{pencilled}");
    Vec::from_iter(changes.iter().map(text)).join(";")
}

fn changes_in(text: &str) -> Option<Vec<Change>> {
    let change = |text: &str| {
        let (entries, pencilled) = text.split_once('/')?;
        Some(Change { entries: Patch::parse(entries)?, pencilled: Patch::parse(pencilled)? })
    };
    text.split_terminator(';').map(change).collect()
}

/// The states are as in [`Steps`], with the nearest last.
fn changes_to(states: &[Writing], present: &Writing) -> Vec<Change> {
    let outwards = states.iter().rev().take(MAX_STEPS);
    let pairs = [present].into_iter().chain(outwards.clone()).zip(outwards);
    let change = |(old, new): (&Writing, &Writing)| Change {
        entries: Patch::between(&old.entries, &new.entries),
        pencilled: Patch::between(&old.pencilled, &new.pencilled),
    };
    pairs.map(change).collect()
}

fn states_after(changes: &[Change], present: &Writing) -> Vec<Writing> {
    let mut states = Vec::<Writing>::new();
    for Change { entries, pencilled } in changes {
        let old = states.last().unwrap_or(present);
        states.push(Writing {
            entries: entries.applied_to(&old.entries),
            pencilled: pencilled.applied_to(&old.pencilled),
        });
    }
    states.reverse();
    states
}

impl History {
    pub fn of(steps: &Steps<Writing>, present: &Writing) -> Self {
        Self { past: changes_to(&steps.past, present), future: changes_to(&steps.future, present) }
    }

    pub fn is_empty(&self) -> bool {
        self.past.is_empty() && self.future.is_empty()
    }
}

impl Kept {
    pub fn steps(&self) -> Steps<Writing> {
        Steps {
            past: states_after(&self.history.past, &self.writing),
            future: states_after(&self.history.future, &self.writing),
        }
    }

    /// `None` unless every word of the line is understood.
    pub fn parse(line: &str) -> Option<Self> {
        let mut kept = Self::default();
        for word in line.split(' ') {
            match word.split_once('=').unwrap_or((word, "")) {
                ("link", link) => kept.link = link.into(),
                ("at", query) => kept.query = query.into(),
                ("entries", text) => kept.writing.entries = clues_in(text)?,
                ("pencilled", text) => kept.writing.pencilled = clues_in(text)?,
                ("past", text) => kept.history.past = changes_in(text)?,
                ("future", text) => kept.history.future = changes_in(text)?,
                ("solved", "") => kept.is_solved = true,
                _ => return None,
            }
        }
        (!kept.link.is_empty()).then_some(kept)
    }
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { link, query, is_solved, writing, history } = self;
        write!(f, "link={link} at={query} entries={}", clues_text(&writing.entries))?;
        write!(f, " pencilled={}", clues_text(&writing.pencilled))?;
        for (name, changes) in [("past", &history.past), ("future", &history.future)] {
            if !changes.is_empty() {
                write!(f, " {name}={}", changes_text(changes))?;
            }
        }
        f.write_str(if *is_solved { " solved" } else { "" })
    }
}
