//! The library as its view shows it, which runs ahead of the store while a name is being typed.

use super::Model;
use serde::{Deserialize, Serialize};

/// The key that the store gave a tour. Keys grow with time, and are never used twice.
pub type Key = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub name: String,
    /// A permalink's fragment, which carries its own version.
    pub link: String,
    /// When, in ISO 8601.
    #[serde(default)]
    pub saved: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Skips those that are there already under the same name.
    Add(Vec<Saved>),
    Rename(Key, String),
    Delete(Key),
    /// Puts a deleted tour back in its place.
    Restore(Key, Saved),
}

/// The tours that are to be added. Two of them that are alike but for their times are both kept,
/// so that a backup comes back whole.
pub fn not_yet_held(tours: Vec<Saved>, held: &[(Key, Saved)]) -> Vec<Saved> {
    let mut new = Vec::new();
    for tour in tours {
        let is_held = held.iter().any(|(_, old)| old.name == tour.name && old.link == tour.link);
        if !is_held && !new.contains(&tour) {
            new.push(tour);
        }
    }
    new
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub key: Key,
    pub tour: Saved,
    /// A deleted tour keeps its place, so that no other comes under the pointer, and it can be
    /// restored.
    pub is_deleted: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    /// Oldest first. `None` until the store has been read.
    pub cards: Option<Vec<Card>>,
    /// Names that have been typed, and that the store has yet to list.
    typed: Vec<(Key, String)>,
    deleted_here: Vec<Key>,
}

pub enum Action {
    /// The change is on its way to the store.
    Sent(Change),
    /// What the store holds.
    Listed(Vec<(Key, Saved)>),
}

impl Library {
    /// The tours that are not deleted, oldest first.
    pub fn tours(&self) -> impl Iterator<Item = &Saved> {
        self.cards.iter().flatten().filter(|card| !card.is_deleted).map(|card| &card.tour)
    }

    fn list(&mut self, records: Vec<(Key, Saved)>) {
        let is_stored = |(key, name): &(Key, String)| {
            records.iter().any(|record| record.0 == *key && record.1.name == *name)
        };
        self.typed.retain(|typed| !is_stored(typed));
        let mut cards = Vec::from_iter(records.into_iter().map(|(key, tour)| Card {
            key,
            tour,
            is_deleted: false,
        }));
        for old in self.cards.take().into_iter().flatten() {
            if let Err(place) = cards.binary_search_by_key(&old.key, |card| card.key)
                && self.deleted_here.contains(&old.key)
            {
                cards.insert(place, Card { is_deleted: true, ..old });
            }
        }
        self.cards = Some(cards);
    }
}

impl Model for Library {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Sent(Change::Rename(key, name)) => {
                self.typed.retain(|typed| typed.0 != key);
                self.typed.push((key, name));
            }
            Action::Sent(Change::Delete(key)) => self.deleted_here.push(key),
            Action::Sent(Change::Restore(key, _)) => {
                self.deleted_here.retain(|&other| other != key)
            }
            Action::Sent(Change::Add(_)) => {}
            Action::Listed(records) => self.list(records),
        }
        for card in self.cards.iter_mut().flatten() {
            if let Some((_, name)) = self.typed.iter().find(|typed| typed.0 == card.key) {
                card.tour.name.clone_from(name);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(records: &[(Key, &str)]) -> Action {
        let saved =
            |name: &str| Saved { name: name.into(), link: String::new(), saved: String::new() };
        Action::Listed(records.iter().map(|&(key, name)| (key, saved(name))).collect())
    }

    fn names(library: &Library) -> Vec<&str> {
        library.tours().map(|tour| tour.name.as_str()).collect()
    }

    #[test]
    fn a_typed_name_stands_until_the_store_catches_up() {
        let mut library = Library::default();
        library.apply(listed(&[(1, "a")]));
        library.apply(Action::Sent(Change::Rename(1, "ab".into())));
        library.apply(Action::Sent(Change::Rename(1, "abc".into())));
        library.apply(listed(&[(1, "ab")]));
        assert_eq!(names(&library), ["abc"]);
        library.apply(listed(&[(1, "abc")]));
        library.apply(listed(&[(1, "from another tab")]));
        assert_eq!(names(&library), ["from another tab"]);
    }

    #[test]
    fn a_backup_with_twins_comes_back_whole_and_only_once() {
        let twin = |saved: &str| Saved { name: "a".into(), link: "b".into(), saved: saved.into() };
        let backup = vec![twin("Monday"), twin("Tuesday")];
        assert_eq!(not_yet_held([&backup[..], &backup].concat(), &[]), backup);
        assert_eq!(not_yet_held(backup, &[(1, twin("Friday"))]), []);
    }

    #[test]
    fn every_tour_deleted_here_keeps_its_place() {
        let mut library = Library::default();
        library.apply(listed(&[(1, "a"), (2, "b"), (3, "c"), (4, "d")]));
        library.apply(Action::Sent(Change::Delete(3)));
        library.apply(Action::Sent(Change::Delete(1)));
        library.apply(listed(&[(2, "b")]));
        let cards = library.cards.iter().flatten().map(|card| (card.key, card.is_deleted));
        assert_eq!(Vec::from_iter(cards), [(1, true), (2, false), (3, true)]);
        assert_eq!(names(&library), ["b"]);
    }
}
