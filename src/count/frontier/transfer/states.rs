//! Every state that a sweep can reach in the middle of a long board, and which feeds which.
//!
//! This is a plain sweep with hash tables. It shares no step with the engines, so it can check them.

use super::network::{Layer, Link, Network};
use crate::count::frontier::budget::Budget;
use crate::count::frontier::order::{MAX_WIDTH, Order, Turn};
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// For each place on the frontier: [`BARE`], [`FULL`], or the place at the other end of its path.
type State = [u8; MAX_WIDTH];
const BARE: u8 = 254;
const FULL: u8 = 255;

/// In a list and a hash table, with their room to grow.
const STATE_BYTES: u64 = 130;
/// With its copies while the network is reduced.
const LINK_BYTES: u64 = 40;

#[derive(Clone, Copy)]
pub struct Room {
    /// In one layer.
    pub most_states: usize,
    pub budget: Budget,
}

/// The states before one turn, numbered as they are met.
#[derive(Default)]
struct Met {
    states: Vec<State>,
    numbers: FxHashMap<State, u32>,
}

impl Met {
    fn number(&mut self, state: State) -> u32 {
        *self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.states.len() as u32 - 1
        })
    }
}

struct Explorer<'a> {
    turns: &'a [Turn],
    /// From this turn on, no vertex is still to join the frontier.
    all_met: usize,
    /// Before each turn, and after the last.
    met: Vec<Met>,
    /// For each turn, from the states that have been followed through it.
    layers: Vec<Layer>,
    room: Room,
}

/// The `repeated` turns must leave the frontier as they found it, but for the names of its vertices.
/// `None` if the states are too many.
pub fn network(
    order: &Order,
    repeated: Range<usize>,
    room: Room,
    control: &Control,
) -> Outcome<Option<Network>> {
    let mut explorer = Explorer::new(&order.turns, room);
    let Range { start: first, end: after } = repeated;
    let last = order.turns.len();
    for turn in 0..first {
        if !explorer.follow(turn, turn, turn + 1, control)? {
            return Ok(None);
        }
        explorer.met[turn] = Met::default();
    }
    while explorer.layers[first].states < explorer.met[first].states.len() {
        for turn in repeated.clone() {
            let next = if turn + 1 == after { first } else { turn + 1 };
            if !explorer.follow(turn, turn, next, control)? {
                return Ok(None);
            }
        }
    }
    let states = explorer.met[first].states.len();
    explorer.met[first + 1..after].fill_with(Met::default);
    for turn in after..last {
        let source = if turn == after { first } else { turn };
        if !explorer.follow(turn, source, turn + 1, control)? {
            return Ok(None);
        }
        explorer.met[source] = Met::default();
    }

    let layers = explorer.layers;
    let sizes = layers[1..first].iter().map(|layer| layer.states).chain([states]);
    let forwards = |counts: Vec<UBig>, (layer, size): (&Layer, _)| layer.forwards(&counts, size);
    let start = layers[..first].iter().zip(sizes).fold(vec![UBig::ONE], forwards);
    let backwards = |counts: Vec<UBig>, layer: &Layer| layer.backwards(&counts);
    let finish = layers[after..].iter().rev().fold(vec![UBig::ONE], backwards);
    Ok(Some(Network { layers: layers[repeated].to_vec(), start, finish }))
}

impl<'a> Explorer<'a> {
    fn new(turns: &'a [Turn], room: Room) -> Self {
        let mut seen = FxHashSet::default();
        let mut sees_all = |turn: &Turn| {
            seen.extend(turn.frontier.iter().map(|digit| digit.vertex));
            seen.len() == turns.len()
        };
        let all_met = turns.iter().position(&mut sees_all).expect("every vertex has a turn");
        let mut met = Vec::from_iter((0..=turns.len()).map(|_| Met::default()));
        met[0].number([BARE; MAX_WIDTH]);
        Self { turns, all_met, met, layers: vec![Layer::default(); turns.len()], room }
    }

    /// Takes the states of `source` that are new to this turn into `target`. Returns whether they
    /// are within the limit.
    fn follow(
        &mut self,
        turn: usize,
        source: usize,
        target: usize,
        control: &Control,
    ) -> Outcome<bool> {
        let step = Step::new(&self.turns[turn], self.turns.get(turn + 1), turn >= self.all_met);
        let layer = &mut self.layers[turn];
        while let Some(&state) = self.met[source].states.get(layer.states) {
            control.check()?;
            let from = layer.states as u32;
            let met = &mut self.met[target];
            step.each_successor(state, |next| {
                layer.links.push(Link { from, to: met.number(next) })
            });
            if met.states.len() > self.room.most_states {
                return Ok(false);
            }
            layer.states += 1;
        }
        let states = self.met.iter().map(|met| met.states.len() as u64).sum::<u64>();
        let links = self.layers.iter().map(|layer| layer.links.len() as u64).sum::<u64>();
        self.room.budget.afford(states * STATE_BYTES + links * LINK_BYTES)?;
        Ok(true)
    }
}

/// One turn, as it acts on a state.
struct Step<'a> {
    /// The place of the vertex whose turn it is, which is the last.
    own: usize,
    /// By the number of edges that it lacks: each set of places to which they may go.
    choices: [Vec<Vec<usize>>; 3],
    may_close: bool,
    next: Option<&'a Turn>,
    /// Where each other place is on the next frontier.
    moved: Vec<u8>,
}

impl<'a> Step<'a> {
    fn new(turn: &Turn, next: Option<&'a Turn>, may_close: bool) -> Self {
        let places = Vec::from_iter(turn.forward.iter().map(|to| to.0));
        let mut choices = [vec![Vec::new()], Vec::new(), Vec::new()];
        for (i, &first) in places.iter().enumerate() {
            choices[1].push(vec![first]);
            choices[2].extend(places[..i].iter().map(|&second| vec![first, second]));
        }
        for (forced, _) in turn.forward.iter().filter(|to| to.1.is_forced) {
            choices.iter_mut().for_each(|sets| sets.retain(|set| set.contains(forced)));
        }
        let own = turn.frontier.len() - 1;
        let later = next.map_or(&[][..], |next| &next.frontier);
        let moved = turn.frontier[..own].iter().map(|digit| {
            let place = later.iter().position(|other| other.vertex == digit.vertex);
            place.expect("a vertex stays on the frontier until its turn") as u8
        });
        Self { own, choices, may_close, next, moved: moved.collect() }
    }

    fn each_successor(&self, state: State, mut visit: impl FnMut(State)) {
        for places in &self.choices[2 - usize::from(degree(state[self.own]))] {
            let joined = places.iter().try_fold(state, |state, &place| self.join(state, place));
            joined.and_then(|state| self.carry(&state)).map(&mut visit);
        }
    }

    /// Adds the edge to a place, unless that is full or it closes a circuit too soon.
    fn join(&self, mut state: State, place: usize) -> Option<State> {
        if state[place] == FULL {
            return None;
        }
        let far_end = |end: usize| if state[end] == BARE { end } else { usize::from(state[end]) };
        let [near, far] = [self.own, place].map(far_end);
        (state[self.own], state[place]) = (FULL, FULL);
        if near == place {
            let is_whole = self.may_close && state[..self.own].iter().all(|&mate| mate == FULL);
            return is_whole.then_some(state);
        }
        (state[near], state[far]) = (far as u8, near as u8);
        Some(state)
    }

    /// On the next frontier, unless some vertex there has too few edges or too many.
    fn carry(&self, state: &State) -> Option<State> {
        let mut next = [BARE; MAX_WIDTH];
        for (&mate, &place) in state.iter().zip(&self.moved) {
            next[usize::from(place)] = *self.moved.get(usize::from(mate)).unwrap_or(&mate);
        }
        let mut digits = self.next.iter().flat_map(|turn| &turn.frontier).zip(next);
        digits
            .all(|(digit, mate)| (digit.least..=digit.most).contains(&degree(mate)))
            .then_some(next)
    }
}

fn degree(mate: u8) -> u8 {
    match mate {
        BARE => 0,
        FULL => 2,
        _ => 1,
    }
}
